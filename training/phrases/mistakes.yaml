# What the transcriber writes in place of what was said, for the classifier to learn from.
<name>: {he: 6, that: 5, queue you: 4, man: 4, tomorrow: 4, wobbling: 4, black us: 3, a little: 3, heaven: 3,
  a belly: 3, red: 3, to say: 3, some: 3, him: 2, for a: 2, for us: 2, what: 2, top: 2, tall: 2, hell: 2,
  oh: 2, you're: 2, drag: 2, yellow: 2, sunny: 2, the: 1, the east: 1, the eighth: 1, queue we've: 1,
  crackers: 1, I: 1, over: 1, her: 1, lower: 1, lore: 1, long: 1, many: 1, nobody: 1, change: 1, shotgun: 1,
  shall gone: 1, I've got: 1, I've done: 1, silence: 1, time: 1, time of: 1, she: 1, men: 1, wrong: 1,
  epic: 1, fatigue: 1, the team: 1, fresh: 1, work: 1, why: 1, pretty: 1, critical: 1, quick: 1, critic: 1,
  pretty good: 1, broad thought: 1, shroud: 1, charada: 1, sharrad: 1, sharrador: 1, please: 1, place: 1,
  plus: 1, lately: 1, later: 1, as he: 1, rather: 1, 'on': 1, are rather: 1, or rather: 1, on a: 1, and I: 1,
  and I've: 1, rightly: 1, righty: 1, I've: 1, still: 1, steel: 1, steal: 1, belly: 1, ask our: 1, orange: 1,
  but: 1, first: 1, uh: 1, let's: 1, the room: 1, out: 1, a: 1, loop: 1, some vessel: 1, hell in: 1}
<number>: {well: 15, free: 10, please: 6, once: 5, sand: 5, for: 4, floor: 4, bullet: 4, we've: 4, when: 3,
  for the: 3, too: 3, would: 3, say that: 2, long: 2, green: 2, not: 2, for me: 2, second: 2, from: 2,
  creative: 2, arm: 1, wow: 1, been: 1, alarm: 1, 'on': 1, saving: 1, volume: 1, said and: 1, sad and: 1,
  say it: 1, swell: 1, word: 1, world: 1, said in: 1, turn: 1, will it: 1, all the: 1, lost: 1, what: 1,
  the sea: 1, the scene: 1, the ceiling: 1, the sleep: 1, we're: 1, say them: 1, save them: 1}
a: {the: 94, to: 7, it: 5, her: 2, too: 1, of: 1, at: 1, up: 1, and: 1, his: 1}
able: {table: 1}
about: {at: 2, up at: 2, by: 1, by the: 1}
above: {of our: 1}
absolutely: {actually: 1}
accept: {checked: 1}
accepted: {accept it: 6, accept: 1}
acting: {action: 1}
actor: {tattoo: 1}
actress: {actor: 1, actors: 1}
actually: {absolutely: 1}
add: {at: 6, bad: 4, that's: 4, and: 4, I: 3, that: 2, a: 2, after: 1, uh: 1, up: 1, have: 1, of: 1, that was: 1}
adding: {at it: 2, honest: 1, at: 1}
adjust: {it's: 3, if just: 1, of just: 1, have just: 1}
after: {glad we're: 1}
again: {together: 4, against: 4, game: 1, the game: 1}
against: {again: 3}
age: {inch: 2, engine: 1, ancient: 1}
aged: {hit: 1, age: 1}
ago: {I go: 1}
agree: {leaving: 3, agreed: 2}
ah: {oh: 4, I'll: 2, um: 2, uh: 2, but: 1, fuck: 1, I: 1, 'off': 1, I've: 1, I'm: 1, wow: 1, my: 1}
ahead: {a head: 1}
airport: {air what: 2}
all: {oh: 7, our: 5, 'on': 2, go: 1}
allow: {love: 1, along: 1, a lot: 1}
already: {all ready: 1, off red: 1, off right: 1, off that: 1}
alright: {all right: 8, oh right: 5, I'll write: 1}
always: {only: 1}
am: {are: 1}
amazing: {a busy: 1}
an: {a: 5, our: 2}
and: {I: 6, I'm: 5, 'on': 5, don't: 5, in: 4, yet: 4, we: 3, them: 2, after: 2, of: 1, that: 1, hand: 1,
  end: 1}
announcements: {announcement: 2}
another: {an other: 2, the difference: 1, not: 1, a lot: 1, a bottle: 1}
answer: {aunt so: 2, dancer: 1}
answers: {answer: 1, answered: 1}
any: {in the: 4, and the: 3, on the: 2, and we: 1, anything: 1, the: 1, the main: 1}
anyone: {everyone: 2}
apart: {a card: 2}
apology: {apologies: 1}
appeal: {people: 2}
are: {were: 5, not: 2, our: 2, other: 1}
aren't: {aren: 2}
argue: {fire target: 2, are do: 1, are you: 1}
around: {our own: 1}
arrived: {alright: 1}
as: {has: 8, that: 5, at: 3, last: 3, is: 2, 'on': 2, and: 2, that's: 1, our: 1, an: 1}
at: {that: 9, and: 6, like: 2, add: 2, us: 1, it's: 1, with: 1, to: 1, as: 1}
ate: {said: 2}
august: {office: 3}
autocorrect: {auto correct: 1}
aw: {oh: 12, 'off': 4, all: 3, oi: 1}
away: {a vote: 1}
aye: {I: 4}
back: {bank: 3, black: 2, of that: 1, bag: 1, dad: 1, rank: 1, big: 1, neck: 1, bed: 1, leg: 1, bad: 1}
backtrack: {back track: 1, backtrek: 1}
backwards: {by quarter: 1, by course: 1, by far: 1}
bad: {by: 2, gang: 2, back: 1, game: 1, band: 1, grand: 1}
bag: {glass: 1}
bail: {deal: 2}
ban: {bend: 3}
bang: {back: 3}
banged: {bumped: 2, have done: 1, banked: 1}
banister: {back mister: 2, pan mister: 1}
banter: {band: 2, plant: 1}
bar: {bars: 3}
barking: {matching: 1, marking: 1, back in: 1, by him: 1}
basics: {basic: 1, basic's: 1}
bat: {fat: 1, bad: 1}
bath: {back: 2, bathroom: 2}
bathroom: {fast food: 3, that will: 1}
battery: {battery's: 1}
battery's: {batter is: 1}
be: {we: 6, the: 4, leave: 2, pay: 1, me: 1, we're: 1}
beat: {be: 1, pick: 1, abuse: 1}
beaten: {begin: 5}
beating: {big to: 1}
been: {seen: 3, be: 1}
beep: {be: 4, be it: 1}
beer: {here: 4, ear: 3, hair: 2, dear: 1, fear: 1, book: 1, bear: 1, breath: 1}
beg: {hate: 2, had: 1, make: 1, about: 1}
begin: {book in: 3, look in: 3, the game: 1, the good: 1}
believe: {brave: 1}
bell: {bill: 5}
belly: {telling: 1}
bendy: {badly: 3}
bet: {bed: 6, get: 2, have got: 1}
better: {bet to: 1}
big: {mid: 2, many: 2, next: 1}
bin: {bring: 2, read: 1, been: 1, in: 1}
bit: {big: 3, fit: 2, vote: 2, bullet: 1, least: 1, place: 1, hit: 1}
bitcoin: {that fine: 1, dead fine: 1, this fine: 1, that point: 1, dead boy: 1}
blabbed: {laughed: 1}
black: {like: 4, blank: 2, log: 1}
blind: {glad: 1}
bloke: {block: 3}
bloodbath: {lot back: 1, lot better: 1}
bloodier: {bloody a: 5, bloody ugly: 2}
bloodthirsty: {blue thirsty: 5}
blue: {who: 4, you: 3, we're: 1, do you: 1}
blue's: {blues: 2}
board: {ball: 1, boy: 1}
boat: {vote: 4}
bodies: {parties: 3, buildings: 2, body: 1, zombies: 1, do: 1}
body: {party: 5, dirty: 2, button: 2, building: 1, boutique: 1, double: 1, couple: 1, the new: 1, guardian: 1,
  guilty: 1, dog he: 1, dog in: 1, do you: 1, don't you: 1, don't do: 1, card: 1, going: 1, looking: 1,
  to get: 1, to be: 1, to keep: 1, naughty: 1, golf: 1, golly: 1}
bombed: {turned: 1}
bonus: {thorns: 1}
bony: {bone: 2, bold: 2, body: 1, boy: 1, bow in: 1, badly: 1, tall: 1, bally: 1, bawling: 1, call me: 1,
  burning: 1, bonny: 1, bolly: 1}
boss: {host: 6, bus: 2, pass: 1, past: 1}
both: {vote: 1}
bound: {going: 1, back: 1}
box: {dog's: 2}
brave: {great: 1, brief: 1, grateful to: 1}
bread: {red: 2}
break: {make: 4, parade: 3, great: 3, rate: 3, grade: 2, mate: 1, switch: 1, breaks: 1, pray: 1}
breath: {back: 1}
breathed: {breathing: 1, left: 1}
breathing: {screaming: 1, is leaving: 1, a squealer: 1, breathe them: 1, break them: 1}
brightness: {bright list: 3, break was: 1, break list: 1}
bring: {green: 3, trade: 1, ring: 1}
bro: {pro: 5, for all: 4, draw: 1}
buddy: {lovely: 2, bloody: 1, volumes: 1, won: 1, lucky: 1, love you: 1}
buffering: {bothering: 1, buttering: 1, buttery: 1, butter in: 1}
bullet: {kill: 1, duel: 1}
bullets: {bills: 1, billips: 1, billbs: 1, billaps: 1}
bump: {look: 1, put: 1, flip: 1, what's: 1}
bumped: {bump: 1}
bumping: {pumping: 1, something: 1, bump in: 1}
bumpy: {own be: 3, go is: 1, bumper: 1, bumping: 1, bumpie: 1}
burn: {oh: 1}
bus: {house: 1, boss: 1}
but: {up: 3, left: 2}
butler's: {blah less: 2, wobbles: 2}
button: {welcome: 2}
buy: {find: 3}
buzzer: {quiz are: 2, quiz: 1}
buzzkill: {buzz kill: 1, boss kill: 1}
by: {my: 7}
cake: {head: 2, gate: 1, gig: 1}
call: {card: 2, count: 1, hold: 1, follow: 1, car: 1}
called: {call: 2}
calling: {holding: 1}
calm: {come: 4, cut: 1, pop: 1}
can: {can't: 5, cut: 1, and: 1, come: 1, com: 1, calm: 1}
cancel: {can't solve: 5}
captain: {cat team: 1, cap in: 1}
car: {card: 2, cow: 1}
card: {cards: 4, probably: 2, car: 2, third: 2, guard: 2, story: 1, father: 1, call is: 1, plan is: 1,
  knock: 1, follow: 1, follow me: 1, cut: 1, calm: 1, count: 1, cloud: 1, clock: 1}
card's: {cards: 2}
cards: {parts: 6, card: 3, size: 2, card to: 2, card for: 2, clouds: 2, found: 1, thoughts of: 1, thought to: 1,
  thoughts and: 1, cars: 1, cops: 1, drops: 1, crops: 1, count: 1}
carpet: {card: 2, party: 2}
carrying: {counting: 1}
cat: {cut: 1}
cat's: {catch: 1}
caught: {hope: 7, got: 1}
cents: {seconds: 1}
chair: {shower: 1}
challenge: {cell and: 1, shell and: 1, towel and: 1, cell in: 1, telling: 1, counting: 1}
challenged: {challenge: 1}
challenges: {challenge as: 5}
charger: {time kill: 1, time go: 1, time yeah: 1}
chases: {chaseers: 2}
chatty: {chatting: 1, check: 1, check it: 1}
cheek: {cheat: 1, cheap: 1}
cheering: {feeling: 5}
cheers: {chairs: 2}
chin: {just: 2, choose: 1, turn: 1}
chuck: {chop: 4, jump: 1}
clarinet: {clever add: 1}
classic: {plastic: 1}
clean: {cooling: 2, pulling: 1}
clicks: {points: 5, plates: 3, please: 2, bullets: 1, likes: 1}
clipboard: {point: 1, clip lower: 1, flip lower: 1, foot lower: 1, flip level: 1}
clock: {club: 4, plot: 3, floor: 2, for us: 1}
clock's: {bloke's: 1}
clogs: {thoughts: 1}
close: {pause: 2, paused: 2, closed: 1}
closer: {people: 2, too many: 1, kills though: 1, too old: 1, too early: 1}
closing: {close of: 1, clothes and: 1}
clue: {blue: 2}
coast: {guard: 1, door: 1}
coat: {go: 2, count: 1, vote: 1}
code: {go: 1}
coffee: {call to: 5, coffin: 1}
coke: {vote: 3, talk: 2}
colleagues: {calling it: 2}
collect: {left: 2}
colourblind: {more blank: 1}
colours: {puller: 2}
come: {comes: 4, cut: 1, calm: 1}
commands: {special cards: 1}
commentate: {common tape: 1, carbon tape: 1}
conceded: {concede: 5}
conceding: {competing: 2, concealing: 2, considering: 1}
congratulations: {the graduation's: 1}
contest: {caught this: 5}
cool: {could: 6, 'no': 5, you're: 3, do: 3, pool: 2, kill: 1, you'll: 1, can you: 1, tu'll: 1, can: 1}
cor: {call: 6, core: 1, can: 1}
corpse: {course: 4, court: 1}
corpses: {courses: 1, kills: 1}
correct: {polite: 1}
could: {did: 5, couldn't: 5, can: 2, if: 1, good: 1}
couldn't: {could: 1, could't: 1, couldnt: 1}
count: {pal: 2, party: 2, cow: 2, time: 2, account: 1, kind: 1, trust: 1, find: 1}
countdown: {craft gun: 2, count down: 2, kill no: 1, kill now: 1, kill though: 1, kill down: 1}
counted: {conquered: 1, answered: 1, gambed: 1, gamb it: 1, can't have: 1}
counter: {count up: 2, count to: 2, candy: 1, count: 1}
couples: {purple's: 1, couple's: 1}
crack: {crowd: 1, cry: 1, card: 1}
cracking: {fracking: 1}
cramp: {threatened: 1, present: 1, thrown: 1}
crank: {rank: 2, print: 1, craft: 1, press: 1}
credits: {credit's: 1}
crikey: {strike: 3, strike an: 3, I'm keeping: 3, drinking: 2, quietly: 1, I can: 1, I think: 1, tricky: 1}
crocodile: {crocodiles: 2, crocket I'll: 1, crocket I've: 1, crockin I'll: 1}
cross: {close: 3, pause: 1}
crying: {ground: 3, cry: 2, grand: 1}
crypto: {quick total: 1}
cupboard: {convert: 1}
curious: {cure just: 4}
current: {cut: 1, count: 1}
curry: {parry: 3, carry: 2, car: 1, volume: 1, party: 1, par: 1}
curtain's: {currently: 1, cut me: 1, cut them: 1, cut the: 1}
curtains: {curtain: 2, carton's: 1, front of: 1}
cushion: {caution: 11, cookie on: 4, cushy on: 4, goose is: 1, goose's: 1, collection: 1}
cut: {put: 1, get: 1, hit: 1}
d'you: {do you: 1}
damn: {time: 3, I'm: 2, tell: 1, now: 1, how: 1, down: 1, that: 1, them: 1}
dead: {death: 8, left: 2, down: 2, the: 2, that: 2, there: 1, deck: 1, deaths: 1}
deaf: {death: 2, there: 1, deft: 1}
deal: {take: 1, leave: 1}
dear: {there: 5, due: 3, they're: 2, pal: 2, 'no': 2, they'll: 1, beer: 1, their: 1, do: 1, go: 1, here: 1}
death: {dead: 11, that: 5, deck: 4, guess: 4, this: 2, that's: 2, bed: 2, big: 1, enough: 1, day: 1, bit: 1,
  back: 1, detect: 1, the: 1, their: 1}
deaths: {bits: 1}
deck: {back: 2, net: 1, neck: 1, bed: 1}
decline: {declined: 2}
decrease: {decreased: 1}
default: {the vault: 5}
definitely: {I firmly: 1, carefully: 1}
delay: {delete: 3, believe: 1}
delete: {the lead: 1}
demote: {denote: 1, devote: 1, do not: 1}
dial: {dire: 1, die: 1}
did: {didn't: 2, is: 1, ain't: 1, that: 1, do: 1}
die: {died: 2}
died: {dark: 4, now: 3, dying: 1}
dies: {does: 1}
difference: {preference: 1, different: 1}
difficulty: {physicalities: 1}
dim: {take: 1}
dinner: {silver: 3, the film: 2, below: 1, there: 1, digger: 1}
dip: {bit: 3, bits: 1}
disable: {the fatal: 2}
discount: {the count: 2, this count: 1, be count: 1}
dismissed: {to space: 1}
disputed: {dispute it: 1}
ditch: {its: 1, the: 1, it: 1, this: 1, it's: 1}
divide: {the fire: 1}
do: {didn't: 3}
dock: {knock: 3, drop: 2, dark: 1, talk: 1}
docks: {dogs: 2, dock: 2}
does: {goes: 2, has: 1, is: 1, do: 1, goes to: 1}
doesn't: {don't: 2, didn't: 1, needs to: 1}
don't: {vote: 3, go: 2, thought: 2, no a: 1, won't: 1, both: 1, oops: 1, oh: 1}
done: {dumped: 2, hmm: 2, none: 2, good: 2, gun: 1, down: 1, gonna: 1}
door: {board: 3, dog: 2, ball: 1, old adult: 1}
door's: {doors: 3}
doorbell: {dark now: 1, dark down: 1, dark out: 1, dark thou: 1, pause now: 1, pause hell: 1}
double: {have all: 1}
doubt: {dropped: 2, don't: 1}
down: {by: 7, done: 5, comes: 3, time: 3, up: 3, fell: 1, died: 1, then: 1, time to: 1, time for: 1, in: 1,
  'on': 1, out: 1, count: 1, have: 1}
downwards: {down words: 2, thou woods: 1, thou words: 1}
draw: {drawn: 3, drop: 1, try: 1, have: 1, run: 1}
drawn: {strong: 1, so: 1}
dream: {green: 1}
drink: {break: 2, great: 1}
drinks: {friends: 1}
driver: {dry but: 1}
drop: {dropped: 6, got: 3, wrong: 2, real: 1, lost: 1, dropped a: 1, dropped the: 1, not: 1, draw: 1,
  top: 1, doff: 1}
dropped: {drop: 2, drops: 1, rough: 1, rock: 1, wrong: 1}
dropping: {going: 4, roughly: 1, dropped in: 1, drop the: 1, what the: 1, drop them: 1}
dropt: {drop: 4, dropped: 3}
drown: {down: 2, dance: 2, done: 1}
drowned: {dropped: 2}
drunk: {bright: 1, wrong: 1}
dude: {don't: 5, you: 3, do: 3, yeah: 1, did: 1, too: 1, dudes: 1}
duels: {we'll: 1}
dunno: {stop now: 1, don't know: 1}
during: {doing: 5}
dusted: {adjusted: 2, lasted: 1, dusty: 1, busted: 1}
dying: {tying: 1, tired: 1}
each: {if: 2, in: 1}
ear: {air: 5, car truck: 2, child's brother: 2, a: 1, dear: 1, beer: 1}
earlier: {yellow: 1}
early: {only: 3, hardly: 1, sorry: 1, really: 1, already: 1, ugly: 1}
earring: {early: 1, alien: 1, airy: 1}
easy: {teasing: 1}
eh: {be: 1, head: 1, a: 1}
eileen's: {I mean's: 1}
ejected: {exactly: 1}
electrocuted: {elected: 1, erected: 1}
else: {tells: 4}
end: {and: 3, in: 1, ad: 1}
ended: {injured: 1, and did: 1}
ending: {end: 3, ended: 2, end of: 2, engine: 1, random: 1}
ends: {tends: 1}
engine: {temperature: 2, tank: 1, to enjoy: 1}
entry: {exchange: 4}
erase: {erased: 2, raise: 1}
erm: {are: 4}
even: {evening: 1, evenly: 1}
every: {a very: 7, everybody: 2, the very: 2, nobody: 1}
everybody: {every body: 2}
everyone: {anyone: 3, I'm winning: 2, everywhere: 1, end win: 1, end when: 1, everybody: 1}
everyone's: {every one's: 1, heavy one's: 1}
everything: {every that: 2, every thing: 1, every bit: 1}
exciting: {excited: 2}
excuse: {that skewed: 2}
exit: {statement: 1}
explosions: {explosion: 1}
facing: {chasing: 2, taking: 1, fishing: 1}
fairies: {ferries: 1, fairy's: 1}
fake: {big: 1}
faking: {fading: 2, failing: 1, taking: 1}
fall: {go: 3, full: 1, all: 1, fallen: 1}
far: {long: 1}
fast: {passed: 3, pass: 1, back: 1, first: 1}
favour: {favor: 1}
fed: {head: 2}
fell: {have: 1, fail: 1}
fewer: {here: 5, here are: 1}
fidgeting: {continuing: 1, fittingly: 1, fitting in: 1, hitting me: 1}
fifth: {kids: 3}
fight: {find: 1, try: 1}
figure: {picture: 1, sticker: 1}
film: {kill: 3, fill: 1, feel: 1}
film's: {film: 2, films: 1}
films: {buildings: 1}
filter: {fell though: 2}
finally: {I have: 1, I haven't: 1, kindly: 1}
fine: {find: 3, ah: 3, hmm: 3, playing: 1, find an: 1}
finish: {finished: 1, finishing: 1, dish: 1, did: 1, movie: 1, film was: 1, film is: 1}
fire: {hi: 1, fine: 1, fired: 1}
first: {class: 5, clock: 1}
fit: {good: 1}
flibber: {fly over: 2, fly driver: 1}
flies: {clock: 2}
flights: {bites: 4}
fly: {flight: 2, quiet: 1}
fold: {hold: 5}
folks: {course: 5, books: 2, ghost: 2, post: 1}
food: {foot: 1}
footage: {foot which: 1}
for: {or: 6, to: 3, walk: 3, through: 3, work: 2, pour: 1}
force: {forced: 1, forest: 1}
forehead: {corner: 1, phone: 1, floor: 1}
forget: {forgot: 2, hear it: 2, hear them: 1, hear: 1}
forgive: {forget: 4}
forgot: {forget: 1}
fork: {foot: 1}
foul: {pal: 3, down: 1}
fourth: {pause: 1}
freeze: {please: 1, three's: 1}
freezing: {breathing: 4, free for: 1}
french: {challenge: 2, advantage: 1, brother: 1}
fresh: {scratch: 1}
fried: {fright: 4, frightened: 1}
friend: {hand: 1, try: 1, treasure: 1, friends: 1}
from: {for: 4}
full: {fill: 2, film: 1, fell: 1}
funny: {many: 1, firmly: 1, early: 1, lovely: 1}
furniture: {permission: 1, television: 1}
further: {for the: 1}
fyi: {green: 1}
game: {day: 8, gate: 2, building: 1, journey: 1, gale: 1, giver: 1, big: 1}
garden: {bottom: 1}
get: {give: 2, gets: 1}
getting: {get them: 4}
gig: {get: 2, kid: 2, good: 1}
giggling: {good: 1}
gimme: {give it: 1, any: 1}
gist: {list: 2, dish: 1, jokes: 1}
give: {get: 3, spin: 3, if: 3, poor: 1}
glad: {why: 1}
go: {for: 4, going: 2, kill: 1, pull: 1, put: 1, bill: 1, 'no': 1, goal: 1, from: 1}
gobbledygook: {couple deeper: 1}
god: {guard: 2}
going: {go: 6, coming: 1}
gone: {god: 3, done: 3, fallen: 2, all: 1}
goner: {gomer: 4, grown up: 2, timer: 1, grownup: 1, growner: 1}
goners: {moments: 1, bonus: 1, opponents: 1, golden: 1, grownups: 1}
gonna: {does I: 3, does a: 1, going to: 1, gun the: 1, gunna: 1, gunner: 1}
good: {could: 6, could you: 3, hold: 2, take: 2, don't: 2, goodbye: 2, god: 2, big: 1, cool: 1, keep: 1,
  to: 1, got: 1}
gorgeous: {pretty good: 3, finished: 1}
gory: {glory: 4, blurry: 2, glorious: 2}
got: {not: 6, out: 3, gut: 2, stop: 2, wanna: 1, dare: 1, want to: 1, god: 1, though: 1, go: 1, count: 1,
  shot: 1}
gotcha: {got the: 2}
gotta: {got in: 5, got a: 1}
grab: {rob: 1, rub: 1, draw: 1, drop: 1}
gran: {brand: 2}
grand: {ground: 1}
grandma's: {drank but: 2, grandmas: 1, grant us: 1, grandmars: 1}
great: {grid: 4}
green: {bring: 4, breathe: 2, for you: 2, dream: 2, break: 1, breathing: 1, breath: 1, br: 1}
gross: {grow: 3, goes: 2, course: 1, grows: 1, yo: 1, go as: 1}
ground: {drums: 5, throne: 2, grand: 2}
grown: {cool: 1}
gtg: {duty: 3, jitter jitter: 3}
guard: {guards: 4}
guards: {cards: 5, guys: 2}
guess: {get: 2, gas: 1}
guessed: {guess: 2}
guesses: {this is: 2, gadgets: 1, dishes: 1, guests: 1, gash of: 1, guess is: 1}
gun: {film: 1, kill: 1}
gunfire: {gun fire: 2, gun fight: 1}
gunned: {killed: 1, kills: 1, kill: 1}
guns: {hands: 1, pants: 1, hand: 1, band: 1, nuts: 1, gun: 1}
gunshot: {gun shot: 1, good shot: 1}
guy: {thigh: 2, vibe: 1, guys: 1, by: 1, violin: 1, I: 1}
guy's: {guy: 2, guys: 1}
guys: {by: 6, nice: 5, ago: 2, by a: 2, bye: 1, by it: 1, final: 1, dice: 1, dies: 1, my: 1}
ha: {hmm: 5, how: 1, hall: 1}
had: {have: 8, should: 1, happened: 1, got: 1, add: 1, has: 1, make: 1}
haha: {pop a: 4, hop: 2, either: 1, but: 1, ha ha: 1, pop: 1, half: 1, half a: 1, half an: 1, half of: 1,
  half far: 1, are far: 1, hot: 1}
half: {that: 5, hath: 3, have: 3, an hour: 2, part: 2, mouth: 1, cap: 1, back: 1, had: 1}
halftime: {half time: 7, passed by: 1}
hammer: {hamburger: 1}
hand: {head: 1, hang: 1, them: 1, hunt: 1}
hand's: {hand is: 1, hands: 1, hunch: 1}
handicap: {handy half: 1}
hands: {them's: 3, times: 1}
hang: {hand: 1, time: 1}
hanged: {hand: 1}
happen: {have: 2}
happened: {happens: 1}
happens: {I've had: 2, I reckon: 1, I'd like: 1}
hard: {card: 2}
harsh: {far: 1}
has: {does: 7, have: 7, as: 2, not: 2, I've: 1, that's: 1}
hat: {have: 2, abs: 1, pad: 1}
hate: {had: 1}
have: {had: 16, has: 5, how do: 4, how: 3, that: 1, the: 1, say: 1, get: 1, half: 1, not: 1, and: 1, got: 1,
  of: 1, I've: 1}
haven't: {have: 2, had: 1, have it: 1, are out: 1, haven: 1, live and: 1, live in: 1, live at: 1}
having: {hard it: 1}
he: {we: 9}
he'll: {people: 1}
he's: {who's: 5, he was: 2, we've: 1, use: 1, these: 1}
head: {hair: 2, hip: 1, hand: 1}
heads: {then: 2, hands: 1, minutes: 1}
heard: {got: 1}
hello: {how long: 2}
help: {health: 6, I'll: 1}
henchman: {entry: 1, pendulum: 1, headline: 1, henchmen: 1}
her: {for: 5, the: 2, oh: 1, who: 1, our: 1}
herb's: {and: 1}
here: {there: 14, he'll: 5, dear: 4, to be: 3, to give: 2, pal: 1, carefully: 1, dude: 1, we're: 1}
hero: {heroes: 2}
hey: {he: 3, can: 3, if: 2, help: 1, okay: 1}
hi: {my: 6, I: 5, fine: 1, hmm: 1, high: 1}
higher: {pires: 1, harder: 1}
him: {them: 3}
hip: {it: 4}
his: {this: 2}
hit: {ditch: 1, hipped: 1}
hits: {heads: 1, in: 1}
hmm: {whom: 2, who: 1, oh: 1, ooh: 1, um: 1, each mm: 1}
hold: {those: 4, held: 3, go to: 2, have: 1, go: 1, roll: 1, little: 1, full: 1, build: 1}
holding: {pulled of: 2}
holds: {owns: 1}
home: {to: 1}
honestly: {obviously: 1}
hop: {knock: 1}
hope: {vote: 1, purple: 1, coke: 1}
horse: {voice: 4}
houseplants: {husband's: 2}
how: {I: 2, um: 2, alive: 1, oh: 1}
huh: {must: 3}
hype: {height: 3, light: 2}
i: {my: 13, I've: 4, I'd: 2, 'on': 2, I'll: 2, mind: 1, die: 1, hide: 1, we: 1, hi: 1, he my: 1, by: 1}
i'd: {I: 2, I'm: 2, a: 1, I'll: 1, I've: 1}
i'll: {I: 15, I'm: 6, I'd: 3, mine: 2, mine'll: 2, I will: 1, a: 1, I don't: 1, mine will: 1}
i'm: {I am: 13, I've: 4, mind: 3, am: 3, are you: 2, in: 2, I'd: 2, are: 1, you: 1, time: 1}
i've: {I: 7, I'm: 3, hush: 3}
ice: {eyes: 1}
if: {did: 6, the: 3, as: 2, could: 1, of: 1, make: 1, he's: 1, it's: 1, it: 1}
ignore: {ignored: 1, if you're: 1}
immunity: {interview: 1, opinion: 1}
impaled: {a kill: 1, a pill: 1, and pale: 1, it fell: 1, and pal: 1}
in: {and: 27, an: 3, it: 2, inn: 1, innit: 1, has: 1, the: 1, at: 1, 'on': 1}
increase: {increased: 2}
increment: {increase: 3}
innit: {in it: 5, it: 2, admit: 2, minute: 2, him in: 1, him at: 1, it in: 1, admit it: 1, in bit: 1,
  in that: 1, in: 1, there: 1}
instead: {and step: 2, in stead: 1, it's dead: 1}
intermission: {permission: 3, the mission: 1, themission: 1}
interval: {interment: 2}
interview: {interval: 1}
into: {until: 1, and to: 1, to: 1, in the: 1}
ironing: {idea: 2}
is: {has: 9, does: 9, it's: 5, if: 4, in: 4, was: 3, as: 3, just: 2, his: 1, he's: 1, the: 1, stay's: 1,
  isn't: 1}
isn't: {is a: 5, I'm: 2, am: 1, I am: 1}
it: {that: 10, this: 7, at: 4, in: 3, it's: 2, the: 2, a: 2, to: 2, hit: 1, fit: 1, there: 1, hit is: 1,
  you: 1}
it's: {that's: 8, it: 7, dip's: 1, lives: 1, its: 1, is: 1}
jammed: {just: 1}
jar: {door: 5}
jazz: {gels: 1, just: 1}
jeez: {do: 4, geez: 1}
joking: {joke on: 1, joke will: 1}
judge: {the arch: 1}
just: {dust: 2, does: 1}
kaput: {put: 2, complete: 1, completely: 1, put to: 1}
keep: {he: 1, he's: 1}
keeping: {capable: 1, capable of: 1}
kick: {take: 6, come: 4, get: 1}
kid: {the: 5}
kidding: {get them: 1, give them: 1, skip them: 1, kill them: 1}
kids: {quiz: 1}
kill: {killed: 4, villain: 3, kills: 3, pill: 2, your: 2, hit: 1, field: 1, feeling: 1, cool: 1, queue: 1}
killed: {kill: 7, gild: 3, talk: 2, top: 2, count: 2, going: 2, bitten: 1}
killer: {killower: 1, kill though: 1}
kills: {count: 2, killed: 2, kill: 2, chips: 1, film: 1, other children: 1}
knackered: {gathered: 1, echoed: 1}
knee: {knees: 2, lead: 1, mean: 1, name: 1, sleep: 1, league: 1, meet: 1}
kneeling: {knee: 2}
knife: {night: 2, leg: 1, neck: 1, 'no': 1}
knives: {died: 4, higher: 1}
knock: {not: 5, aren't: 1, mark: 1, number: 1, milk: 1, know the: 1, nah: 1}
knocked: {nodged: 2, nodped: 2}
know: {don't: 2, say: 1, blow: 1, go: 1}
lamp: {lamb: 1}
language: {lead: 1, end: 1}
lap: {lab: 1}
laptop: {red top: 2, wet top: 1}
lasagne: {engineer: 1, thumbnail: 1, mania: 1}
last: {leg: 2, left: 2, less: 1, next: 1, this: 1}
late: {later: 1}
lately: {later: 2}
later: {better: 1, greater: 1}
laugh: {have: 1}
laughed: {left: 5}
laughing: {lessen: 1}
laura's: {lovers: 1, lowerest: 1, lovelest: 1}
lay: {leave: 2, play: 1}
leaderboard: {we forgot: 5, leader more: 2}
leave: {believe: 1, live: 1, wait: 1}
leaving: {waiting: 1}
lecture: {left: 1}
lecturing: {lectureing: 1}
leg: {like: 3, luck if: 2, letter: 2, lead: 1, wall: 1, likes: 1, legs: 1, life: 1, leg's: 1}
lengthen: {listen: 1}
less: {left: 2, lives: 2}
let: {black cried: 3, to take: 1}
let's: {black: 5, let us: 1, black's: 1, let: 1}
levels: {level: 3}
licence: {license: 1}
lid: {list: 1}
lid's: {legs: 5}
lift: {list: 1}
lightning: {light no: 1, light there: 1, light they're: 1}
lights: {black's: 3, ice: 1}
like: {light: 3, right: 1, life: 1}
list: {use: 4, let's have: 1}
listen: {lift and: 1}
listening: {listen and: 1}
lived: {wouldn't: 2}
lmao: {tell now: 1}
lobby: {buddy: 2, bloody: 1, lovely: 1}
lock: {log: 2, lot: 1, look: 1, walk: 1, lost: 1}
log: {we'll have: 2, swap: 1, walk: 1, loud: 1}
logged: {loved: 1, log: 1}
lol: {while: 5, love: 4, wow: 2, well: 1, whoa: 1, now: 1, us: 1, allow: 1}
long: {all: 3, longer: 2, hold: 1, a little: 1, more: 1, worse: 1, louder: 1}
longer: {along the: 4}
loo: {blue: 4, lift: 1, loot: 1, lose: 1, movie: 1}
look: {blue: 7, what: 3, looks: 2, luck: 1, looked: 1}
looking: {blickham: 2, like a: 1}
looks: {look: 1, rocks: 1, walks: 1, locks: 1}
loose: {lose: 1, blues: 1, blue: 1, blue's: 1}
lop: {log: 1, lock: 1, lob: 1, love: 1}
lose: {use: 2, loose: 1}
lost: {last: 1}
lot: {block: 2, lock: 1, luck: 1}
loud: {long: 5, like: 1, low: 1}
louder: {lower: 1, blue: 1}
love: {rob: 2, loved: 1, got: 1, blue: 1, want: 1}
loved: {want a: 1}
lovely: {lonely: 1}
low: {lol: 2, old: 1, love: 1}
lower: {will: 5, where are: 1}
lowest: {lose: 2, loads: 2, loss: 1}
lucie's: {Lucy's: 5}
madness: {memories: 1, memory: 1, lovely: 1, men: 1}
majority: {neutrality: 1}
make: {made: 3, it's made: 3}
makes: {make: 1, meant: 1, missed: 1}
man: {a minute: 5, add: 5, and: 2, my: 1, mind: 1, 'no': 1}
managed: {mattered: 1, maddened: 1}
mark: {not: 2}
match: {march: 3, matter: 2}
mate: {make: 8, made: 6, there: 4, later: 3, mid: 3, you: 2, may: 2, late: 1, mates: 1, next: 1, meat: 1,
  man: 1, hey: 1, maid: 1, bit: 1, red: 1, that: 1}
max's: {max his: 2, make this: 1, make sis: 1}
may: {made: 2, make: 1, find it: 1}
maybe: {make the: 1, may be: 1}
me: {we: 4, meaning: 3, meeting: 2, you: 2, the: 2, meet: 1, my: 1, a minute: 1, mean: 1, knee: 1, a bit: 1}
means: {needs: 1}
meeting: {meet on: 3, beating: 1}
mental: {meant to: 2, meant for: 1}
merge: {mark: 3}
midnight: {like: 1, mid like: 1}
mike's: {might's: 1}
mind: {fine: 2, hi: 1}
mine: {my: 2, mind: 1}
minimal: {minimum: 1}
minimum: {appointment: 1}
minor: {miner: 1, mile either: 1}
minus: {mine was: 4, mind the: 3, mind those: 3, by: 2, mine: 1, mind: 1, mine of: 1, mine is: 1, mind us: 1}
minute: {little strength: 1, little: 1}
misheard: {miss her: 3, mister: 1, mister and: 1, miss our: 1, missed her: 1}
misremembered: {must remember: 3, must remembered: 1}
missed: {miss: 3, risk: 2}
mm: {and then: 4, and in: 2, I'm in: 2, end of: 1}
mo: {moment: 2}
mode: {old: 2, look: 1, gulp: 1, won't: 1, mood: 1}
month: {time: 1}
moon: {mood: 1}
moot: {rude: 1, very: 1, really: 1, ridiculous: 1, a: 1}
more: {card: 2, cards: 1}
move: {who's: 4, do: 4, movie: 1, dude: 1, wait: 1, you: 1, use: 1, give: 1, if: 1, you have: 1, you've: 1,
  loop: 1}
moved: {me: 1, may: 1, mood: 1}
moves: {move: 1}
movie: {new game: 3}
moving: {movement: 1}
much: {modern: 1, long: 1, well done: 1, well married: 1, long now: 1, little: 1, wrong: 1}
murders: {more: 1}
music: {use of: 1, news so: 1}
mustn't: {must: 2}
mute: {move: 1}
my: {in that: 3, mine: 2, by: 1}
nap: {back: 1}
nape: {leg: 1}
narrator: {narrate her: 1, merry to: 1}
neck: {van: 3, middle: 1, room: 1}
need: {leave: 3, have: 1, make: 1, mean: 1}
needed: {neither: 1, nape: 1}
needs: {seems: 3, means: 1, need: 1}
neighbours: {neighbors: 6, neighbor: 1}
new: {you: 2, in: 2, good: 1, go: 1}
next: {necks: 1}
nice: {wise: 3, ice: 1, knife: 1}
nick's: {next: 4, Nick's: 1}
nicola's: {the coolest: 2, gonna lose: 1}
nipping: {been in: 2, looking: 1, begun: 1}
'no': {nor: 1, note: 1}
noes: {notes: 2, no wait: 2, 'no': 1}
nope: {'no': 2, don't: 1, good: 1, what: 1}
normal: {more: 1, north: 1, more more: 1, more or: 1, kill: 1, no rule: 1}
not: {knocked about: 1, knock: 1, that: 1, at: 1}
notch: {dodge: 2, though: 1, glitch: 1}
notches: {gar is: 2, options: 2, matches: 1}
notion: {solution: 1}
now: {'no': 16, not: 6, pal: 2, top: 1, known: 1, I'm: 1, more: 1, up: 1}
nowhere: {over: 1, home: 1, home where: 1}
nu: {new: 2}
nudge: {not: 3, notch: 1, 'no': 1}
number: {the score: 2, the burden: 1, the story: 1, the spelling: 1, him by: 1, them by: 1}
numbers: {members: 3, number: 2, member: 1}
obviously: {honestly: 1}
occur: {for: 1, my turn: 1}
of: {to: 7, up: 6, 'on': 2, 'off': 1}
'off': {more: 5, of: 3, up: 3, mob: 2, 'on': 2, out: 2, mark: 1, already: 1, half: 1, oh: 1, all: 1, lol: 1,
  though: 1, not: 1, left: 1}
offence: {offense: 5, if I'm: 2, a fence: 2, it was: 1, it from: 1, it's in: 1, thanks: 1}
oh: {yo: 6, 'no': 5, go: 4, you're: 4, will: 2, all: 2, old: 1, you: 1, it'll: 1, I'll: 1, but: 1, ooh: 1}
oi: {boy: 6, I: 1, I'm: 1, oh: 1}
ok: {okay: 14, oh can: 4, in case: 3, oh hey: 1}
okay: {ok: 5, again: 2, all: 2, no kidding: 1, oh hey: 1, awful: 1}
old: {hold: 1}
older: {elder: 1}
omit: {om it: 5}
'on': {'off': 13, and: 10, in: 7, up: 4, under up: 3, of: 3, eye: 3, have: 2, press: 2, under: 2, won: 1,
  for: 1, home: 1, um: 1, to: 1, it's: 1, hour: 1, I: 1, a: 1, over: 1, from: 1, onto: 1, don: 1}
once: {ones: 3, going's: 2, all ends: 1, wants: 1}
online: {on line: 1, on like: 1, off like: 1, all like: 1}
only: {pull me: 2, lonely: 1, leave: 1, no wait: 1}
onto: {on to: 2, none to: 1, up to: 1, guns to: 1}
oof: {whose: 3}
ooh: {a: 1, we: 1}
oops: {whoops: 5}
open: {go and: 3, ordered: 1, altered: 1, over: 1, go in: 1}
opened: {open: 2}
option: {up to: 1}
or: {our: 3, more: 2, over: 2, all: 1, are: 1, 'on': 1}
orange: {corn: 1}
orange's: {orange has: 3}
ordinary: {order is: 1, order it: 1}
originals: {middle: 1}
others: {other: 2}
our: {out of: 4, third: 3, mother: 2, ahead: 1, however: 1, out a: 1, vote: 1, purple: 1, out: 1, the: 1,
  that: 1, another: 1}
ours: {fellows: 2, follow: 2, those: 2, them: 1, that: 1}
out: {I've: 3, night: 2, so: 2, now: 2, I: 1, talk: 1, go: 1, up: 1, sort: 1, south: 1, a sort: 1}
over: {go for: 4, though: 3, is: 2, open: 2, of a: 1, although: 1, moving: 1}
overcounted: {oh recounted: 1}
owns: {owes: 1}
painkillers: {pain killers: 1, paint killers: 1, paint gills: 1, pain gills: 1}
pal: {sorry: 2, died: 2, died all: 2, half: 1, pile: 1, badly: 1, died on: 1}
pam's: {Pat's: 2}
part: {card: 3, pause: 1}
parts: {cards: 5}
party: {body: 3}
pass: {passed: 4, guess: 1}
passed: {pass: 4, past: 1, have: 1}
pause: {thought: 2, paused: 1, close: 1, pls: 1}
pause's: {cause is: 1, card is: 1, call is: 1, court is: 1, car is: 1}
paused: {pause: 2, got: 1, pulled: 1}
pawn: {phone: 1, bump: 1}
paying: {paid: 1}
peace: {be: 1}
penalise: {panel to: 1, panel's: 1}
penalties: {player three's: 1, player two's: 1, pebble teams: 1, pangles: 1, pangles he's: 1}
pencil: {tenth: 1}
penny's: {pennies: 2}
people: {pizza: 1}
person: {fearsome: 1}
persons: {birds have: 1}
petrol's: {cut rolled: 2, have dropped: 1}
pg: {bg: 1, BG: 1}
phone: {point: 4, floor: 4, goal: 2, own: 2, call: 1, so: 1}
phone's: {phones: 1}
pic: {bit: 5}
picked: {get: 1, hit: 1, kept: 1, dip: 1, got: 1}
picks: {bits: 1, lips: 1, pits: 1}
picture: {bit short: 1}
pictures: {picture: 3, picture's: 2}
pizza: {beautiful: 2, peace: 1}
pizzas: {bits of: 1, pizza's: 1}
place: {blaze: 1}
placing: {blessing: 2, place: 1, blazing: 1}
plain: {plane: 3, play: 3, playing: 2}
plane: {play: 4, plain: 1, clean: 1, player: 1}
plant: {plan: 5}
plates: {place: 2}
play: {blame: 2, the flick: 1, player: 1, for: 1, for you: 1, please: 1, game: 1, flame: 1, length: 1,
  playing: 1}
played: {play: 1, placed: 1}
player: {higher: 2, period: 1, area: 1}
players: {player: 2, player's: 2}
playing: {play is: 1, play: 1, player: 1, clearing: 1, playery: 1}
please: {points: 3, point: 3, wait: 2, with wins: 1, with wings: 1, and green's: 1, and blue's: 1, plays: 1,
  play it: 1, played indeed: 1, the police: 1, police: 1, blue's: 1, place: 1}
plot: {most: 3, block: 1, blob: 1, the lot: 1}
pls: {kill: 2, yeah yes: 1, dear less: 1, pl: 1, pl less: 1}
plug: {clock: 3}
plus: {lost: 2, lasts: 1, clock: 1, at last: 1}
points: {choice: 2, nights: 2, choices: 1, blanks: 1, black's: 1, times: 1, boy: 1, point: 1, boy in: 1,
  voyages: 1, wood's: 1}
poker: {book of: 1}
poor: {third: 2}
popcorn's: {pub calls: 2, bob calls: 1, pub cards: 1, bad cards: 1}
popped: {caught: 1}
pose: {post: 5, rules: 3}
poster: {ghost: 1}
power: {tower: 1, cover: 1}
practically: {drastically: 1, radically: 1, roughly: 1, relatively: 1, might tickly: 1}
praying: {cheering: 1, breathing: 1, clearing: 1, prudent: 1}
prediction: {presentation: 2, perspective: 2, previous: 2, creative: 1, description: 1, preduction: 1,
  predictions: 1, predict: 1, future: 1, feet: 1}
predictions: {prefections: 1}
pressed: {press: 5}
pretty: {really: 4}
priya's: {creative: 1}
programmes: {programs: 1}
promote: {I'm not: 2, than what: 2}
proper: {further: 1, brother: 1}
pros: {close: 2, prob: 2, closed: 1}
protest: {hope it's: 1}
prove: {proves: 1}
proved: {dropped: 4, moved: 2, broke: 1}
pub: {pump: 1}
pull: {hold: 3, fall: 1, throw: 1, so: 1, though: 1, fill: 1}
pulled: {filled: 2, killed: 1, build: 1}
punch: {bump: 2}
punched: {touched: 1}
puppy: {flipping: 1, thing: 1}
purple: {her: 1, that will: 1, though will: 1, er both: 1, thou: 1, those both: 1, the whole: 1, not to: 1}
purple's: {couple: 1, purple: 1}
pushed: {we should: 4}
put: {good: 5, this: 5, boot: 2, got: 1, with: 1, be: 1, move: 1, moved: 1, to: 1, took: 1, tilt: 1}
putting: {hooked on: 1, put in: 1}
question: {questioned: 1, listen: 1, quest to: 1, quiz to: 1}
questions: {question: 2}
quick: {if: 4, could not: 4, big: 1, great: 1, good: 1, break: 1, click: 1, could we: 1}
quid: {quit: 3, oi: 2, could: 1, who it: 1, for it: 1}
quiet: {right: 3, to see: 1, to eat: 1, to I: 1, quieter: 1, fine: 1, blind: 1, quite: 1}
quieter: {quiet are: 2}
quietly: {quiet please: 1, quieter please: 1}
quit: {put: 2, put it: 2, who's: 1, who is: 1, what's: 1, could: 1, point: 1}
rack: {rank: 2, wrap: 1, write: 1, mark: 1, back: 1, knock: 1}
raining: {breathing: 1, freely: 1}
raise: {rates: 1, is: 1, age: 1, it's: 1}
rank: {bank: 4}
read: {reckon: 4, red: 1}
ready: {red: 1}
really: {early: 4, rarely: 3, are only: 3, already: 2, rally: 1, merely: 1}
reboot: {remove: 4}
reckon: {rented: 1, recommend: 1, rank the: 1}
reclassify: {we classify: 4, replassify: 1, replacify: 1, we'd classify: 1}
recline: {red line: 1}
record: {rest of: 2, run card: 1, mention: 1}
red: {where it: 4, that: 4, my: 2, and: 1, ref: 1}
ref: {right: 13, red: 9, let's: 2, that: 2, guys: 1, refer: 1, break: 1, rest: 1}
referee's: {referee: 2}
refill: {break allow: 2}
refusal: {visual: 2, regular: 2}
refused: {refuse: 3}
regret: {forgot: 2}
reject: {object: 1}
release: {really: 1, realise: 1}
reloaded: {wounded: 1, been wounded: 1, been ordered: 1, already did: 1, reointed: 1}
remaining: {remain on: 1}
remember: {remembered: 1}
remove: {leave me: 5, we have: 1, we moved: 1, renew: 1, we do: 1, the new: 1, we did: 1, we knew: 1,
  dude: 1, interview: 1, convenient: 1, removes: 1, we've been: 1}
rename: {relate: 3, relay: 2}
repeat: {monkey: 1, rugby: 1}
reset: {we said: 2, we say: 1, say: 1, red said: 1, ready set: 1}
result: {central drizzle: 1}
retract: {we've got: 1, we've left: 1, we've brought: 1, we's right: 1, we've dropped: 1}
return: {refer: 1}
revealed: {reveal: 2}
reverse: {reduce: 1, results: 1, revamped: 1}
reversed: {went first: 3}
rewrite: {regret: 1, regretted: 1}
riddled: {rainbow: 3, regular: 2}
right: {ref: 3, ready: 1}
ring: {I'm covering: 5, wring: 1}
ringer: {rate: 1, way: 1, rig: 1, ring: 1}
rob: {rock: 1}
rob's: {drop: 2, drop's: 2}
roll: {old: 1}
roof: {move: 1, road: 1, group: 1, rooms: 1}
rotten: {broken: 4, rockin: 1}
round: {around: 2, right: 1, time: 1, morning: 1}
roundabout: {wrong amount: 1, wrong map: 1, wrong spot: 1}
rug: {road: 3, rough: 2, road the: 1}
ruin: {ruined: 1}
rule: {real: 1, we'll: 1}
rules: {who: 4, roots: 2, mood: 2, rule: 2, real: 2, rooms: 1, reload: 1}
runner: {roller: 1, wrong: 1, roll no: 1}
running: {coming: 1, 'on': 1, winning: 1}
said: {say: 6, says: 1, to: 1, set: 1}
salsa: {answer: 2, stairs: 1, sensor: 1}
same: {take: 1}
sassy: {sausage: 5}
sat: {said: 3}
saved: {same: 1}
saving: {didn't: 3, I didn't: 2}
saw: {thought of: 1, sold: 1}
say: {said: 6, stay: 4, state: 2, see: 2, set: 2, expected: 1, have: 1, save: 1}
saying: {seeing: 1, seen: 1, still: 1, so: 1, being: 1}
says: {said: 1, say: 1}
scene: {thing: 3, suit: 2}
score: {story: 1}
scoreboard: {score lower: 1}
scores: {score: 6, score is: 2, score was: 1}
scoring: {school: 1}
scrap: {scratch: 2}
scratched: {clashed: 1, clutched: 1, clasped: 1}
sean's: {sounds: 1, charge: 1, shards: 1, sure it's: 1, shard's: 1}
searching: {search of: 1, search on: 1, search them: 1}
seat: {feet: 2, see: 1}
sec: {said: 1}
seconds: {second: 4}
see: {shoot: 1, seems: 1, stay: 1, sleep: 1}
seek: {speak: 2}
seen: {see: 9}
sequel: {people: 1}
sergeant: {sword: 1, sword and: 1}
seriously: {obviously: 1}
set: {sat: 2, said: 2, say: 1, sat in: 1, second: 1, says: 1, save: 1}
shakes: {shake: 5}
shall: {kill: 2}
share: {show: 1}
shark: {shot: 1, shop: 1, short: 1, charge: 1}
shave: {shake: 1}
she: {he: 2, it: 2, sheep: 1}
she'll: {shield: 1, you: 1, you'll: 1, you'd: 1}
she's: {she: 1, he's: 1}
shed: {shut: 2}
shift: {just: 1}
shoe: {few: 1, huge: 1}
shoes: {ships: 1}
shooting: {shootout: 4, shooter: 1}
shootout: {shoe that: 1}
shorten: {short is: 1, short with: 1, short in: 1, short and: 1}
shot: {chopped: 1, dropped: 1, shouted: 1, shout: 1, shouts: 1, shoved: 1, should: 1, luck: 1}
should: {choose to: 2, shall: 2}
should've: {should have: 7, should be: 2, shall be: 2}
shouldn't: {should: 3}
shout: {shut: 2, shud: 1}
shove: {should of: 2, shut up: 1}
show: {soul: 2, so are: 1}
showtime: {so quiet: 1}
shut: {shop: 4, shot: 2}
sides: {signs: 1, size: 1}
silver: {so far: 1}
since: {says: 1, is: 1}
sinner: {singer: 1, single: 1}
skip: {stick: 5, get: 3, give: 3, speak: 3, keep: 1, spit: 1, shift: 1}
skipped: {skip: 1}
skirt: {card: 6, curtain: 1}
sleeve: {sleep: 1}
slid: {slipped: 1, slip: 1}
slide: {decide: 1}
slipped: {slip: 1, select: 1}
slow: {slower: 3, full of: 2}
slowly: {louder: 1, loudly: 1, love: 1}
snappy: {now: 2, now be: 2, nappy: 1}
sneeze: {need: 1, sneez: 1, seize: 1}
sneezed: {seems: 3, sneeze: 3, means: 1, needs: 1, sneez: 1}
snores: {smoked: 3, smokes: 1}
so: {go: 4, still: 2, sir: 2, sauce: 1}
softer: {louder: 1, more: 1, more kills: 1, of them: 1}
solo: {so low: 1}
some: {sounds: 1, the: 1}
somebody's: {some bodies: 1, some zombies: 1, some doggies: 1}
soon: {in: 1}
sorry: {buddy: 3}
sorted: {softer: 1, solved: 1, sort of: 1}
sound: {scent: 2, sand: 1, time: 1}
soundtrack: {over: 1, started black: 1, over black: 1}
speak: {repeat: 3, fix: 1}
speaker: {stick: 1}
specials: {special: 1}
speeches: {speech as: 1, speech is: 1}
speeding: {a speed: 1}
spend: {stand: 2, spent: 1, end: 1}
spiel: {feel: 1}
splattered: {flattered: 2, clattered: 2, clouded: 1}
spoiler: {squealer: 2, spoil or: 1, squeal: 1, squeal or: 1, square word: 1, scoreboard: 1}
spoilers: {spoiler: 1}
spoiling: {pulling: 1, falling: 1}
spot: {foot: 1, but: 1}
squeal: {squealer: 3}
squealer: {screen: 1, squeal: 1}
stack: {start: 1, stop: 1}
stairs: {spare: 1, terror: 1, spares: 1}
stall: {hold: 4}
standard: {stand up: 2, spend of: 1}
standing: {stand him: 1, stand up: 1}
start: {stopped: 2, spot: 2, status: 1, put: 1, swap: 1, spark: 1}
starter: {start: 2, start of: 2}
starts: {stops: 2}
status: {start a: 1, snap his: 1}
stay: {state: 3}
step: {dip: 1, steps: 1}
stick: {skip: 5, take: 2}
sticking: {stick them: 5}
still: {film: 1, spill: 1}
stitching: {tickling: 2, tip for: 1, stiff from: 1, tiffing: 1}
stomachs: {stomach: 1}
stop: {sculpt: 3, pause: 2, clock: 2, lock: 1, swap: 1}
story: {score: 1}
stretched: {touched: 1, searched: 1}
strewth: {should: 3, set up: 2, stratific: 2, spread out: 1, screws: 1, to: 1, 'true': 1}
stuff: {still: 5}
sunset: {sun set: 3}
supposed: {suppose: 2}
sure: {short: 1}
survive: {survived: 1}
suspense: {suspect: 1}
swaps: {slots: 1, swapped: 1}
tack: {tap: 2, top: 2, tough: 1}
take: {get: 3, keep: 3, save: 2, say: 2, fix: 1}
taking: {taken: 2, take: 1}
tall: {old: 2}
tally: {family: 2, crowd: 2, count: 2, fatty: 1, telling: 1, towel: 1, telly: 1}
tape: {tail: 2, table: 2}
target: {closet: 1, clock: 1}
team: {teeth: 1}
team's: {team is: 1}
teams: {team: 2, teens: 1, team's: 1}
telly: {tell: 3, telling: 1}
terrible: {gentle: 2, terribly: 1}
terrorists: {tatters: 4, tutors: 1}
than: {not: 4}
thank: {would: 2, would like: 2, we'd like: 1, and: 1}
thanks: {that's: 5, aren't: 2, nothing: 1, shall we: 1, done they: 1, done we: 1, don't think: 1, don't leave: 1,
  than: 1, then: 1, finally: 1}
that: {the: 23, last: 5, I've: 4, it: 4, let's: 3, up: 2, out: 1, that's: 1, and it: 1, and there: 1,
  a: 1, at: 1, next: 1, back: 1}
that'll: {I'll: 2, mental: 1, I can: 1}
that's: {that was: 5, that: 3, likes: 2, thanks: 1, that is: 1, less: 1}
thats: {that's: 5}
the: {a: 36, to: 7, this: 4, them: 3, of: 2, I'll: 2, that: 2, with: 2, by: 1, an: 1, does: 1, we: 1,
  your: 1, his: 1, those: 1, in: 1}
their: {there: 3, that: 2, our: 1, about that: 1}
theirs: {mad: 2}
them: {that: 9, the: 2, then: 1, now: 1, man: 1, me: 1, make: 1, their: 1}
then: {than: 2, end: 1, and: 1, there: 1, down: 1}
there: {dear: 6, that: 3, dead: 2, 'no': 2, third: 2, now: 1, death: 1, here: 1, deaths: 1, though: 1,
  later: 1, them: 1, they: 1, their: 1}
there's: {that's: 1}
they: {the: 1, then: 1, hey: 1}
they'd: {they: 1, they're: 1, made: 1, may: 1}
they're: {they were: 4, there: 3, they are: 2, they would: 1, thing of: 1, think of: 1, later: 1, here: 1}
they've: {they: 1}
thigh: {back: 4, my: 1}
thing: {think: 7, say: 1, big: 1, dead: 1}
things: {of us: 2}
think: {need to: 1}
thinking: {sitting: 2, sick then: 2}
third: {foot: 3, first: 2, hood: 1, death: 1}
this: {the: 12, it: 3, goes: 2, I: 2, of a: 1, as: 1, for: 1, it's: 1}
though: {for: 2, full: 1, go: 1}
thought: {for: 1, till: 1}
thoughts: {thought: 4, drops: 1, oops: 1, lots: 1}
throat: {sword: 4}
thrown: {throw: 3, throw them: 1}
thugs: {focus: 3, focused: 3}
tie: {time: 2, dime: 2, guy: 1}
till: {until: 1}
time: {point: 1, party: 1, for me: 1, timer: 1, timing: 1, timer in: 1}
timer: {time: 3, time or: 1, time when: 1, time were: 1, time we're: 1, timers: 1, time of: 1, time a: 1}
timer's: {timer: 2}
timers: {time must: 2, timer's: 2, time us: 1}
times: {time: 1}
timing: {finding: 2, fighting: 1}
tipping: {taking: 1}
tired: {tire: 1}
titles: {tattoos: 1}
to: {the: 10, for: 8, into: 3, but: 3, so: 2, till: 1, or: 1, up: 1, is: 1, with: 1, said: 1, into a: 1,
  from: 1, through: 1, have: 1}
toast: {tossed: 2, toasted: 1}
toaster: {toast: 7, door: 1, door stuff: 1, ghost door: 1}
token: {talking: 1, talk and: 1}
tokens: {token: 1}
toll: {total: 3, someone: 1, toast: 1, torch: 1, tilt: 1, tot: 1}
tomorrow: {to viral: 2, to borrow: 1, to lower: 1, to firewall: 1}
tongue: {time: 2}
tonight: {to night: 1, to knight: 1, the knight: 1}
too: {to: 7, to the: 3, dude: 2, do: 2, to you: 1, still: 1}
took: {turned: 1, turn: 1}
total: {count: 2, totals: 1, article: 1, circle: 1, timer: 1, countdown: 1, total's: 1}
totals: {total: 1}
tough: {short: 5, shot: 1, cut: 1}
town: {time: 4}
trade: {train: 1}
traffic: {treasure: 1}
train: {trend: 4, twin: 2, trim: 1}
treat: {tweet: 1, tree: 1}
trips: {drops: 2}
trombone: {trouble: 4}
trouble: {total: 4, struggle: 1}
trucks: {drugs: 2}
trust: {go is: 1}
try: {ground: 4, why: 2, I'm: 2, can I: 2, round: 1, sorry: 1}
tulip: {who is: 2}
tummy: {thigh: 2, toe: 1, thumb: 1}
turn: {card: 5, hand: 2, minute off: 1, down: 1}
tv: {t v: 1}
twice: {for us: 2, boys: 2, for our: 1, to: 1, it: 1, voice: 1, wisely: 1}
twist: {quiz: 2, just: 1, put it: 1}
twister: {toast: 1, just a: 1, toast to: 1, a story: 1, just the: 1}
type: {tell: 1, say: 1, find: 1, tell you: 1}
typed: {packed: 2}
tyres: {knives: 5}
u: {you: 12}
ugh: {it: 4, 'no': 3, god: 2, but: 1, are: 1, ah: 1, I doubt: 1, odd: 1, look: 1, help: 1, uh: 1}
uh: {so: 2, 'yes': 1, the: 1, a: 1}
um: {I'm: 12, at: 5, erm: 3, in: 3, and: 3, ah: 3, hmm: 2, a: 2, am: 1, uh: 1}
umpire: {on fire: 1}
under: {and got: 2, 'on': 1, on for: 1, on our: 1, on where: 1, on we're: 1, on to: 1, onto: 1}
undignified: {simplifying: 1, simplified: 1, indifference: 1}
undo: {and doing: 5, I'm doing: 5, and do: 3, do: 2, I do: 2, of doom: 1, of do: 1, of dude: 1, up do: 1,
  up dude: 1}
undone: {done: 1, an done: 1, been done: 1, undid: 1}
unfreeze: {increase: 1, indeed: 1, and yes: 1, and please: 1}
unless: {the last: 3, the blast: 1, um less: 1, I'm less: 1, um let's: 1}
until: {till: 1, in kill: 1}
up: {out: 6, a: 6, of: 5, 'on': 3, 'off': 3, not: 1, but: 1, upp: 1, cut: 1, over: 1, dumped: 1, at: 1,
  the: 1, them: 1, back: 1}
update: {of day: 3, of days: 2}
upper: {other: 5}
upping: {dumping: 1}
us: {left: 1, death: 1, the first: 1, the bus: 1, the: 1, those: 1, this: 1, the set: 1}
use: {lose: 1}
used: {use: 1}
velvet: {the lead: 1}
vending: {venom: 1, bentham: 1, bendy: 1}
very: {belly: 1}
veto: {be on: 1, be of: 1}
victim: {like the: 1, like a: 1, lift him: 1, we have: 1, we've been: 1, we've got: 1}
villain: {film: 2, bill in: 1}
villain's: {film's: 2}
void: {avoid: 1, point: 1}
volume: {go dude: 4, I'll go: 2, bottom: 1, go you: 1}
volume's: {volumes: 1}
volunteers: {volunteered: 3}
vote: {go up: 3, 'no': 1, old: 1}
wait: {way: 3, weight: 1, wake: 1, rate: 1}
waiting: {later: 1, rating: 1}
wake: {play for: 3, wakes: 1}
wall: {ball: 2, little: 2, old: 1}
wanna: {want to: 7}
want: {walked: 1, wants: 1}
wants: {lost: 2, last: 1, want: 1}
war: {more: 1}
warehouse: {sofa twice: 1, floor twice: 1}
was: {wasn't: 3, what's: 3, while: 2, were: 1, wants: 1, got: 1, wow: 1}
wasn't: {was: 3, lost: 1, was a: 1}
watch: {wash: 1, lot: 1, flush: 1}
wats: {what's: 1}
way: {leg: 1}
we: {we've: 28, he: 2, you: 2, when he: 2, we'll: 1}
we'd: {we've: 3, we: 2, we're: 1, we'll: 1}
we'll: {in: 3, we: 3, we don't: 3, what: 1}
we're: {we were: 13, we are: 8, were: 6, what's: 3, they're: 3, what are: 1, world: 1, worth: 1, well: 1,
  we'll: 1}
we've: {we: 2, we will: 1}
wearing: {where: 1, where are: 1}
wedge: {write: 4, wet: 2, wear: 1, work: 1}
week: {can we: 1, move: 1}
well: {wait: 2, 'no': 2, red: 1}
weren't: {heard: 1}
whack: {last in: 3}
what: {would: 7, wow: 2, why: 1, when: 1, was: 1}
what'd: {what: 6, what do: 1, what did: 1}
what's: {that's: 3, what: 2, it's: 2, let's see: 1, let's: 1}
when: {no way: 5, what: 4, where: 3, went: 2, man: 2, went to: 1}
when's: {went to: 2}
where's: {who has: 2, where was: 1}
whether: {the weather: 5, where the: 2, weather: 1}
while: {the why: 1}
who: {do: 1, dude: 1, oof: 1, he: 1}
who's: {use: 1, he's: 1}
whoa: {more: 3, well: 1}
whole: {colonel: 3}
wholesome: {host: 1, host some: 1, total some: 1, hostals: 1, whole some: 1, hostals in: 1}
whoops: {it's: 2, who's: 1, whoop: 1, oof: 1, oops: 1}
whose: {who's: 2, use: 1, lose: 1}
why: {I: 2}
wibble: {with the: 1, whip the: 1}
will: {need: 4, won't: 4, don't: 3, we'll: 2, would: 2, when: 1, 'no': 1}
win: {mean: 4, will: 2, do: 1, go: 1, may: 1}
windows: {when go: 1, when you're: 1, when don't: 1}
wine: {right: 2}
winning: {living: 2, maybe: 2, midday: 1, count: 1, tim: 1, game: 1, second grenade: 1, name: 1, win them: 1,
  in the: 1}
wipe: {by: 4, why: 3, white: 2, quiet: 2, whack: 1, like: 1}
wisecracks: {white ref: 4, white vest: 1}
with: {the: 5, of: 3, in: 1, for: 1, to: 1, up: 1}
withdraw: {we dropped: 2, am going: 1, we've lost: 1}
within: {with in: 1}
wobbly: {wobbling: 3}
woke: {rolled: 1}
wonder: {wound up: 2, want her: 1}
work: {where: 1, pork: 1, up: 1, mark: 1, like: 1, back: 1}
work's: {that's: 1}
worth: {for: 2, work: 1}
would: {will: 6, what: 3, what do: 3, with: 2, won't: 1, which: 1, know: 1}
wow: {now: 7, well: 3, why did: 2, wild: 2, while: 2, weld: 1, world: 1, blood: 1}
wrap: {ref: 1}
wrecked: {right: 1, ready: 1, left: 1}
wriggling: {ringing: 1}
wrong: {long: 3, run: 2, all: 2, real: 2, round: 1, rod: 1, rob: 1, you wanna: 1, go on: 1, you want: 1,
  'on': 1, around: 1, warm: 1, own: 1}
yeah: {you are: 10, I'm: 5, I'm not: 5, 'no': 3, yet: 2, hey: 2, god: 1}
year: {minute: 1}
yep: {'yes': 5, oh yeah: 3, yeah: 2, let: 2, yup: 1, red: 1, where: 1, let's: 1}
'yes': {yeah: 2, as: 1, just: 1, yeah so: 1, the rest: 1}
yet: {yeah: 2, here: 1, right: 1, it: 1}
yikes: {nice: 4, Mike's: 2, guys: 1, can: 1, kind: 1, can I: 1, kikes: 1}
yo: {your: 3, you'll: 2, we'll: 2, you: 2, the old: 1, you off: 1}
yoga: {you could: 1, you can: 1, you'd: 1, you think: 1, you'd could: 1}
you: {u: 17, we: 12, who: 8, he: 3, ooh: 3, your: 1, you'll: 1, do: 1, he's: 1, would: 1}
you'll: {you will: 5}
you're: {you are: 11, you aren't: 1}
you've: {you: 7}
your: {our: 4, you're: 3, the: 1}
