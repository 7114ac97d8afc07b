# Talk that is no command, and the pieces that own words are made of. Model-written.
kinds:
  game: [game]
  who: [regular, person]

# Names that are also words.
also_words: [will, mark, cat, pat, sue, bill, rob, may, max, don, hope, art, jack, guy, chuck, nick, drew]

rules:
  can_you: (can you|could you|would you|will you|can we|could we|please|I need you to|I'd like you to|do us a favour and|just|go ahead and|we need to|you can)
  lets: (let's|let's|let us|we'll|we want to|we'd like to|can we|shall we|I want to|we wanna|how about we|time to|we're gonna|I think we should|why don't we|we should)
  tell_us: (tell me|tell us|remind me|remind us|can you tell me|could you tell us|do you know|I forget|I've forgotten|let us know|any idea|I want to know|I've lost track of)
  a_bit: (a bit|a little|a touch|a tad|a notch|a smidge|a little bit|slightly|a lot|some)
  a_moment: (a sec|a second|a minute|a moment|a mo|a tick|a bit|a while|a few minutes|a min|a jiffy|two ticks)
  timer: (the timer|the timer|the clock|the countdown|the time|timer|our timer|that timer|the stopwatch)
  game: (the game|the game|this game|this|the whole thing|the match|everything)
  errand: (the pizza's here|I need the loo|someone's at the door|bathroom break|I need a wee|phone's ringing|we're getting drinks|I need to pee|the baby's crying|food's arrived|{who:aside}'s in the toilet|we need more snacks|I'm putting the kettle on|doorbell|{who:aside} needs the restroom|I've got to take this call|we're topping up our glasses)
  comments: (commentary|comments|chatter|chat|remarks|narration|banter|jokes|chit chat|quips|waffle|talk|wisecracks|announcements|commentating|narrating)
  rule: (bumping|bumping cards|the squealer|the squealer card|squealing|creative kills|a creative kill|the intermission|the break|a duel|duels|challenges|challenging|voting|the centre|the center|the quiz|predictions|penalties|the tie break|special cards|refusing|dropping|the easy game|winning|the last round|the sand timer|teams|the helper|bluffing|undo|the wake word|scoring|a bump|a squealer|turns|old cards|the winning question)
  thing: (pizza|beer|wine|popcorn|crisps|chips|remote|blanket|dip|salsa|cake|nachos|bottle opener|napkins|charger|cushion|sweets|ice|menu|coffee|tea|biscuits|ketchup)
  gadget: (lights|telly|TV|heating|music|oven|radio|fan|lamp|air con|kettle|subtitles)
  someone: (he|she|{who}|{who}|that guy|my mum|your brother|my boss|the neighbour|my sister|somebody)
  volume: (the volume|the volume|your volume|volume|the sound|your voice)
  notches: (notches|notch|steps|levels|clicks|points)
  jumble: (blorp|flibber|zzz|wibble|asdfgh|mumble|gobbledygook|xyzzy|fnord|frobnicate|blah|florp|banana|monkey|dishwasher|elephant|pineapple|teapot|giraffe|marmalade|velvet|ideas|colourless|furiously|sleep|quantum|lettuce|trombone|purple|umbrella|cheese|wobbly|lorem|ipsum|foo|bar|sausage|window|cloud|penguin|carpet|gravel|noodle|biscuit|ladder|tulip|walrus|spoon|nonsense|gibberish|rhubarb|mountain|pickle|sideways|{who})

# Put before and after any sentence.
openers: |
  (ok|okay|OK so|okay then|alright|all right|right|right then|so|well|now|and|righto|anyway)
  (um|uh|er|erm|hmm|ah|oh|ooh|uh so|um like|like|oh right|oh well|oh hey|mm)
  (hey|oi|yo|hey you|listen|look|excuse me|hello|hi|ref|hey ref|mate|dude|guys|come on)
  (wow|whoa|oh my god|oh man|crikey|jeez|gosh|damn|bloody hell|oh dear|yikes|holy cow|ha|haha|good grief|christ|ugh|oof|oh no|oh god|oh crap|argh|oops|whoops|aw|cor|golly|good lord|strewth)
  (I think|I reckon|I guess|honestly|basically|actually|seriously|you know what|tell you what|for the record|just so you know|FYI|looks like|pretty sure|sorry|please|quick)
  (yeah|yeah so|yep|yes|oh yeah|yeah okay|fine|cool|great|nice|good|wait|hang on)

closers: |
  (please|please|thanks|thank you|cheers|ta|pretty please|if you would|if you don't mind|if that's okay|would you|will you|for us|for me)
  (mate|buddy|pal|man|dude|love|guys|folks|ref|my friend|bro|old chap|everyone)
  (then|now|right now|just now|there|here|again|already|though|this time|at last|finally)
  (I think|I reckon|I guess|I suppose|I'm afraid|actually|honestly|obviously|apparently|for sure|definitely|to be honest|by the way|you know|innit|yeah|okay|eh|lol|haha|sorry|wow|unfortunately)

# Said beside a command, or beside a remark, and changing neither.
asides: |
  <errand>
  (this is|that's|that was|it's) (ridiculous|hilarious|mad|brilliant|amazing|awful|so good|insane|typical|too funny|unbelievable|a shame)
  (I'm|we're|{who:aside}'s) (starving|knackered|so tired|nervous|dying here|freezing|a bit drunk|having a great time|losing the plot|so bad at this|getting competitive)
  (it's getting late|it's past midnight|I've got work tomorrow|the kids are asleep|the neighbours are in|it's my birthday|we've only just met|we've been here all night|while we're at it|before I forget|for what it's worth|between you and me|no offence|if you ask me|mark my words|believe it or not|what a night|I can't believe it|you saw it|everyone saw|would you believe it|for crying out loud|god help us|here we go|just my luck|told you so|long story)
  {who:aside} (is in the kitchen|is laughing|is on the phone|isn't looking|sneezed|is getting drinks|wasn't listening|is cheering|looks worried)
  (well done|nice one|bad luck|sorry|thanks|come on|stop laughing|calm down) ({who:aside}|everyone|guys)
  (be a dear|be a pal|do me a favour|when you get a chance|when you're ready|if it's not too much trouble|listen up|quick one|one thing|question for you|help me out)

# Each makes a near miss of any command that changes something.
near_misses: |
  (don't|do not|please don't|no don't|don't you dare|let's not|never|we shouldn't|you mustn't|no need to|I don't want to|better not|whatever you do don't|we're not going to) {command}
  (if|what if|suppose|imagine if|in case|unless|only if|even if|as soon as|once|when) {command}
  if {command} (then we win|I'll scream|we're in trouble|I'm going home|what happens|that would be great|I'll be amazed|we lose|you owe me a drink|it's all over)
  (I hope|I wish|I bet|if only|I doubt|I don't think|I wonder if|I wonder whether|it's not like|I'm not sure|I'm not saying|I dreamt|hopefully|let's hope) {command}
  (I never said|I didn't say|nobody said|who said|did you say|did someone say|I nearly said|I was going to say|last time we said|should I say|do I have to say|why did you say|he always says|you have to say|what happens if I say) {command}
  (last time|yesterday|last week|in the last game|next time|later on|tomorrow|maybe later|one day) {command}
  {command} (later|later on|tomorrow|next time|last time|in a bit but not yet|but not yet|last week|is what you say|would be nice|or not|yesterday)
  {command} (never mind|no never mind|actually never mind|just kidding|only joking|actually don't|wait no don't|no I didn't mean that|oh wait no)

remarks: |
  {name} (might join later|is coming later|isn't playing|doesn't want to play|is just watching|is running late|couldn't make it|says hello|played last time|is in the kitchen|was going to join but left)
  (is|does) {name} (joining|playing|want to play|coming)
  (nobody|no one|who) (is joining|wants to join|else is playing)
  (pass|hand|give|get|grab|fetch|bring|throw) (me|us) (the|some|another|a) <thing>
  (can|could) (you|someone|somebody|I) (pass|get|grab|have|take|open|order|bring) (the|some|more|another) <thing>
  (who|anyone|does anyone|who else) (wants|want|ate|took|has|finished|ordered|needs) (the|some|more|my|another|the last) <thing>
  (where's|where is|where did you put|have you seen|has anyone seen|I can't find|we're out of|I dropped|I've spilled|I lost|we need more|I love this|don't touch my|I'll take the|I'll have the|I don't want the|no more) <thing>
  (I'll have|I've had|we ordered|get me|there are|I ate|we've got|we have|I'll take|that's|bring|we need|I've got|{who} had|{who} drank) {n} [more] (beers|slices|pizzas|drinks|glasses|biscuits|cookies|bottles|cans|shots of tequila|sausages|tacos|chairs|kids|cats|emails|pounds|dollars|quid)
  (who turned off|is that) the <gadget>
  the <gadget> (is|are) (broken|on|off|too bright)
  (what time is it|what's the weather like|what day is it|is it raining|what's for dinner|what's the wifi password|when's the last train|who's driving|where's the bathroom|where's the loo|whose phone is that|whose drink is this|whose coat is this|who's at the door|how much was the pizza|how long does the oven take|what's the football score|how old is he|how was work|how's your mum)
  (you're|you are|this thing is|that thing is|the referee is|this app is|the ref is|it's) [so|really|pretty|quite|a bit] (clever|funny|stupid|useless|great|amazing|creepy|biased|strict|rubbish|brilliant|weird|smart|harsh|unfair|cool|slow|blind)
  (are you|is it|is this thing) (listening|a robot|real|on|alive|recording us|there|awake|working|human|having fun|okay)
  (thanks|thank you|cheers|nice one|well done|good job|good work|bravo|well played|good game|nice try|bad luck|unlucky|hard luck|good luck|congratulations|good effort|way to go) [{who}|everyone|mate|referee]
  (hello|hi|hey|good evening|good morning|hiya|howdy|what's up|how are you|testing testing|nice to meet you|hello there)
  (this|that|this game|it) (is|was) [so|really|such|absolutely|pretty] (fun|hilarious|ridiculous|hard|silly|awful|great|boring|intense|close|amazing|mad|insane|embarrassing|tense|weird|a laugh|good|stupid|terrible|brilliant|exciting)
  (I|we) (love|hate|like|adore|really like|am rubbish at|am good at|used to play|enjoy) (this|this game|this bit|this song|party games|it here|board games|that)
  (I'm|I am|we're|{who}'s|{who} is|he's|she's|you're) [so|really|a bit|getting] (hungry|tired|thirsty|cold|hot|drunk|tipsy|sleepy|full|starving|knackered|nervous|excited|late|old|bored|cheating|competitive|asleep|annoying|funny|ready for bed|sweating|laughing|scared|dying of laughter|dead tired)
  (wow|whoa|oh my god|ha ha ha|oh dear|ouch|yikes|blimey|jeez|oh no|oh come on|ooh|aha|hmm|um|uh|er|meh|phew|ew|gross|yay|woohoo|boo|lol|oh well|good grief|no kidding|seriously|unbelievable|typical|what a night|oh for goodness sake|damn it|bless you|achoo)
  (I|we)('m| am|'re| are) (going to|gonna) (win|lose|beat you|win this|crush you|regret this|be sick|get a drink|the kitchen|need a bigger sofa)
  (I|we|{who}) (always|never|usually) (win|wins|lose|loses|cheat|cheats|get this wrong|goes first|pass|challenge|drop them|quit|give up)
  {who} (come here|sit down|move over|budge up|stop it|be careful|look at this|watch this|hurry up|your phone's ringing|stop cheating|put that down|are you okay|do you want a drink|what do you think|you're in the way|stop laughing|wake up|shift your feet|get the door|you're mad|it's for you)
  (come on|go on|go|hurry up|nice one|oh|poor|thanks|sorry|where's|ask|look at|I love you|shut up|be quiet|stop talking|speak up) {who}
  {who} (is|was|looks|seems) (in the kitchen|in the loo|on the phone|getting drinks|driving|my sister|a nurse|tall|happy|here|outside|lovely|on fire tonight|having fun|wearing my jumper|coming later|running late|not happy|a vegetarian)
  {who} (likes|loves|hates|made|brought|wants|bought|owes me|forgot|spilled|dropped|took) (the|some|a|my) <thing>
  {who} and {who} (are getting married|went to Spain|are so competitive|live next door|came by bus|brought wine|are cheating|make a good couple)
  <someone> (said|told me|thinks|reckons|says) (it's going to rain|hello|the shop was shut|it's a good film|we should get a dog|this is silly|you were here|so)
  (I|we) (went|drove|walked|flew|moved) (to|up to|down to|back to) (London|the shops|Spain|work|town|the coast|number {n}|the pub) [yesterday|last week|in June]
  (I|we|he|she) (have|has|had|'ve got) (work|a meeting|an exam|the dentist|a flight|an early start) (tomorrow|at {n}|on Monday|in {time})
  (it's|it is|it's nearly|it's gone|it's almost|see you at|we ate at|the taxi's at) {n} (o'clock|pm|in the morning|degrees|degrees outside|miles away)
  (he's|she's|I'm|my son is|she turns|the dog is) {many} (years old|next week|today|in March)
  (the pizza|the taxi|dinner|the bus|{who}) (will be here|arrives|is ready|is coming|takes) [in] {time}
  (it took|we waited|I slept for|the drive was|I was stuck for|it's been|that lasted|I ran for|bake it for) {time}
  (it costs|I paid|that's|it was|you owe me) {many} (pounds|dollars|quid|bucks|euros|percent)
  (I|we) (wasn't|weren't|am not|'m not) talking to you
  (not you|nothing|ignore us|I was talking to {who}|just talking|no not you|it's nothing|just thinking out loud|doesn't matter|don't mind me|don't do anything|leave it as it is|don't change anything|do nothing)
  (let me think|let me see|I'm thinking|thinking|hmm let me think about it|I'm not sure yet|I haven't decided|still deciding|we're still thinking|we're discussing it|tough one|that's a tricky one|good question|decisions decisions|maybe|perhaps|possibly|it depends|could be|who knows|hard to say|we'll see|not sure)
  (should|shall|do|would) (I|we) (or not|do it or not|risk it|bother|go for it or not)
  what do you (think|reckon|guys think|all reckon) [{who}]
  (don't|do not|please don't|no need to|let's not|you'd better not|I didn't ask you to|nobody asked you to) (undo|undo that|undo anything|take that back|take it back|go back|cancel that|scratch that|reverse that|remove that|delete it|change the narrator|change that|touch the timer|stop|stop the clock)
  (I|we) (don't want to|won't|aren't going to|didn't|didn't mean to|don't need to|refuse to|would never) (quit|stop|pause|undo that|end the game|play again|give up|start over|leave|resume|take it back|go back)
  (we're not|I'm not|nobody's|no one is) (quitting|stopping|pausing|finished|done yet|ready|ready yet|leaving|playing again|giving up|going anywhere)
  (did you|have you|why did you|did it|who|did someone|did we) (undo that|pause it|pause the game|stop the timer|take that back|reset the timer|quit|save that|get that|hear that|count that)
  (is|was) (the game|it|the timer|the clock) (paused|running|stopped|on|saved|still going)
  (can you|is it possible to|could we in theory|are you able to) (cook|see us|dance|speak French|feel things|swim)
  (we could|we might|maybe we'll|we may|we can always|perhaps we'll|we should probably|remind me to) (pause|quit|play again|stop|play {game}|undo it|take a break) (later|after this|in a bit|tomorrow|next week|some time|if it gets late|when the food comes)
  (I|we|my cousin|they) (played|have played|bought|hated|loved|heard of|won at|lost at) {game} [last week|at Christmas|once|before|years ago]
  ({game} is|{game} was|{game} sounds|is {game}) (hard|French|weird|a silly name|too long|expensive|rude|any good)
  (I don't want to play|let's not play|not|anything but|we're not playing|I hate) {game}
  (there were|last time there were|we used to be|I invited|we were meant to be|I wish there were) {many} (of us|people|players)
  (the|a|my|your) (dog|cat|baby|neighbour|phone|car|sofa|carpet|door|window|battery|laptop|plant) (is barking|is asleep|just died|is dead|fell over|needs charging|is ringing|is filthy|has gone|is stuck|is open|wants out|is broken)
  (my feet are|my back is|this heat is|these shoes are|work is|you're|the suspense is) killing me
  (blah blah blah|la la la|asdf|qwerty|banana|purple monkey dishwasher|the|and|a|of the|it|is|you|I|we|so um|and then|but|well I|that|this|to be or not to be|lorem ipsum dolor|foo bar|xyzzy|flibber jabber|wibble|fish|gibberish|nonsense words here)
  (thanks for watching|thank you for watching|please subscribe|see you next time|subtitles by the community|music|applause|laughter|bye bye|blank audio|inaudible)
  (make me a sandwich|do a barrel roll|open the pod bay doors|dance for us|fly to the moon|beam me up|self destruct|do my homework|paint the fence|wash the dishes)
  (that's|that is|it's|this is) (not fair|so unfair|cheating|outrageous|life|a shame|a pity|interesting|odd|what she said|the spirit|typical|a good point|a first|my seat|my drink|mine|yours|news to me)
  (I|we) (can't believe|didn't expect|didn't see|never knew|remember|forgot about|saw|knew) (that|it|this|that coming)
  (did you see that|look at that|watch this|check this out|listen to this|guess what|you'll never guess|here we go|wait for it|any minute now|here it comes|told you|there you go|who cares|so what|why not me|how come|why)
  (take|taking|get|we need) a (photo|picture|selfie|video|seat|look|nap|bow|deep breath|sip)
  (the rules|the instructions|the timer|the score|the narrator|the volume|the commentary) (is|are|was|seems) (fine|good|okay|perfect|just right|funny|great)
  I can't undo this knot
  undo your top button if you're hot
  I wish I could undo that haircut
  what's done is done
  don't undo anything it was right
  good thing we didn't cancel that
  they cancelled my train again
  I need to cancel my gym membership
  I took the jacket back to the shop
  you take that back {who}
  we should go back to that restaurant
  marrying him was a mistake she says
  everybody makes mistakes {who}
  last time we had to undo about {many} things
  did you mean to say that {who}
  I reversed into a bollard
  I deleted all my photos by accident
  scratch my back would you
  the cat scratched my {part}
  I always forget your birthday
  ignore him he's showing off
  {who} misheard and brought a cake
  if only life had a rewind button
  I went the wrong way at the roundabout
  roll the rug back a bit
  it hasn't got one wrong yet
  {who} scored twice on sunday
  the score for this film is gorgeous
  I scored some cheap tickets
  my credit score is a joke
  I don't care about the score
  don't tell me the score I'm recording the match
  it's not about winning
  I never win anything
  {who} won last time
  we lost by {n} at the quiz
  I hope we win
  I bet {who} wins again
  winner buys the next round
  {who} is such a sore loser
  you've got a point there {who}
  it's rude to point
  I've got {many} points on my licence
  who played the lead in that musical
  where's the dog's lead
  I'm way behind on that series
  how's your mum doing
  how are you getting on at the new place
  I've got an old score to settle with {who}
  we'll catch them up don't worry
  my legs ache from standing all day
  I like your tie
  there was a really awkward pause
  he paused and then just walked off
  look at the dog's little paws
  no need to pause I can see from here
  don't stop on my account
  we paused for an hour last time and never finished
  I hate it when people pause films
  I've paused my subscription
  I didn't get a lunch break today
  we had a city break in lisbon
  don't break that glass
  did you hear they broke up
  break a leg {who}
  give me a break {who} you never cook
  the brakes on my bike are shot
  I can't wait for the holidays
  we waited {time} for a table
  wait till you hear what {who} did
  hold my beer
  hold the door for {who}
  hang your coat on the banister
  stop tickling me
  stop hogging the blanket
  the bus stop is just outside
  it's freezing in here
  you can freeze the leftovers
  we might want a break later on
  the kitchen clock has stopped
  I need to update my resume
  they resumed the cricket after the rain
  I only brought a carry on
  what a carry on that wedding was
  carry these plates through for me
  if it carries on raining we'll get a cab
  {who} does go on a bit
  keep going straight and it's on your left
  I'm back at work on monday
  my back is playing up
  is {who} back from the shop yet
  we're not all back yet
  I don't know how she keeps going
  the story continues in the sequel
  are the sausage rolls ready
  my gran used to crack on with the ironing at midnight
  I'll pick up some milk on the way home
  onions always repeat on me
  it's all repeats on telly these days
  don't repeat this but she's pregnant
  I've had that song on repeat all week
  history repeats itself
  {who} had to repeat a year
  you can say that again {who}
  never again am I drinking tequila
  it's raining again
  lovely to see you again
  I heard it fine the first time
  what did your boss say to that
  what did you say to her after the party
  I missed the last bus
  I didn't catch a single fish
  did you hear about {who}
  pardon my french
  I've told you {many} times to shut that gate
  I've missed you lot
  help yourself to snacks
  I can't help laughing
  {who} helped us move house
  do you need any help in the kitchen
  that's not helping {who}
  thanks for your help earlier
  I had a second helping
  we managed without any help
  the help desk kept me waiting all morning
  a coffee might help
  god help whoever marries him
  I don't know what to wear tomorrow
  what do you do for a living
  what shall we do for new year
  we got lost on the way here
  the lid's stuck on this jar
  I never know what to say at funerals
  there weren't many vegetarian options
  give {who} a hand with the chairs
  I know exactly what I'm doing
  you're very quiet tonight {who}
  it's a lovely quiet street
  we had a quiet weekend
  work's been quiet lately
  it's always the quiet ones
  keep it quiet but he's been promoted
  the narrator in that audiobook sent me to sleep
  who narrates those nature programmes
  the narrator turns out to be unreliable
  my sister talks too much
  {who} never shuts up about crossfit
  the commentary on the football was dreadful
  we had it on quiet at my dad's house
  I quite like its voice
  it sounds a bit like my satnav
  that pub gets lively on a friday
  your toddler's a lively one
  the taxi driver was very chatty
  things are back to normal at the office
  I'll just have a regular coke
  that's a loud shirt
  the neighbours were so loud last night
  {who} snores louder than a tractor
  actions speak louder than words
  I laughed out loud on the train
  the volume's just right
  I'm on the {nth} volume of the series
  what time did {who} turn up
  turn the heating up {who}
  he turned down the offer
  can somebody dim the lights
  this cushion's softer than that one
  are there any soft drinks
  you big softie
  my ears were ringing after that gig
  shut the window {who}
  the shop shuts at {n}
  my zip is stuck
  it's all very hush hush
  I've got a hole in my sock
  we sat in silence the whole drive
  we played {game} at christmas
  {who} is scarily good at {game}
  my brother hates {game}
  I first heard of {game} from a friend at work
  have you ever played {game} {who}
  {game} nearly ended our marriage
  maybe we'll try {game} some other weekend
  I used to play the clarinet
  the kids are playing upstairs
  we saw a play on thursday
  who's playing at the festival this year
  did you watch the game last night
  play nicely you two
  I'd never play again with my in laws
  the rematch is on pay per view
  anyone want another drink
  one more slice and I'll burst
  I'll have the same again if you're going to the fridge
  there were {many} of us in one tent
  we had {many} people round for lunch on sunday
  they had {many} players sent off
  {names} are coming to the wedding
  I went to school with {names}
  {names} send their love
  I got a postcard from {names}
  is this seat taken
  we need {n} more chairs
  I'm terrible with names
  they named the baby after {who}
  budge up a bit
  remind me to ring the dentist {who}
  you remind me of my uncle
  that reminds me I owe you a tenner
  he finally popped the question
  that's a good question actually
  a holiday is out of the question
  they asked me {many} questions at the interview
  don't ask how the date went
  whose coat is this
  whose turn was it to buy milk
  it's your turn to do the dishes
  take the next turn on the left
  it turned out fine in the end
  who's up for a curry next week
  who lives next door
  the weather's taken a turn
  I'm glad it's not my go
  long time no see
  how long have you lived here
  how long does the lasagne need
  how much cake is left
  there's no wine left
  time flies doesn't it
  we had a great time in portugal
  I never have time to read
  it took me {time} to park
  I ran it in {time}
  the flight was delayed by {time}
  the rice needs {many} minutes
  the oven timer's broken
  I set my alarm for {n}
  the heating's on a timer
  timers make me so nervous
  last time the buzzer went just as I spoke
  could you set the table
  that clock's {many} minutes fast
  that explains a lot
  explain yourself {who}
  I can't explain why I like it
  he tried to explain crypto to me for an hour
  rules are rules
  my house my rules
  {who} never reads the rules
  as a rule I don't eat after {n}
  I bumped into {who} at the shops
  the tie break at wimbledon went on forever
  the kids squealed when they saw the puppy
  how does your new job work with the commute
  {who} teaches year {n}
  that'll teach you
  my dad taught me to drive
  you can't teach an old dog new tricks
  I've got a piano lesson tomorrow
  I've learned my lesson about cheap wine
  I'm trying to learn italian
  we used to skip lessons and go to the park
  I skipped breakfast
  there's a skip outside their house
  I followed a tutorial and it still fell down
  I'm glad we sat through the lesson
  I joined a gym in january
  {who} might join us for brunch
  did you get an invite to the wedding
  who invited {who}
  my phone's nearly dead
  has anyone got a charger
  I'll send you the link to that recipe
  what's your new address
  I missed my connection in frankfurt
  I quit smoking {many} years ago
  {who} quit her job
  quit poking me
  I'm no quitter
  we're not giving up now
  I don't want this to end
  we nearly gave up last time
  I've given up chocolate for lent
  they live at the end of the road
  have you finished with that bowl
  I still need to pack for tomorrow
  the exit was blocked by a van
  {who} always wants to stop when he's losing
  she said yes and they're getting married in may
  he never takes no for an answer
  I can never say no to cheese
  my boss is surrounded by yes men
  there's no place like home
  no wonder you're tired
  I'm not sure what I think about that yet
  maybe maybe not
  is that a yes or a no {who}
  are you okay over there
  the main course was a bit cold
  it's right at the back of the cupboard
  these shoes are killing me
  we had {time} to kill at the airport
  I'd kill for a cup of tea
  I'm dying for some chips
  what else has that actor been in
  she looks so young in this
  that car is gorgeous
  I read the book years ago
  the special effects haven't aged well
  I bet the sequel is worse
  who's sitting on the remote
  this popcorn's a bit burnt
  count yourself lucky
  I'm counting the days till summer
  my {part} has been stiff all week
  you've got glitter on your {part}
  get your feet off the table
  {who} makes the best guacamole
  does this have nuts in it
  where did you put the bottle opener
  is the loo upstairs
  cheers everybody
  happy birthday {who}
  the traffic was murder
  who ordered the pineapple one
  it's meant to snow on tuesday
  where did you buy that speaker
  my nephew would love this thing
  I wonder who does the voice
  it's cleverer than my last boyfriend
  it must think we're all mad
  I wasn't going to come but I'm glad I did
  if it gets any later I'll need a taxi
  suppose we'd stayed in and watched telly instead
  I was afraid it would be too loud but it's fine
  nobody asked for the score {who}
  I almost asked for help and then it clicked
  {who} kept shouting undo at the toaster
  my mum says pause when she means mute
  we never needed the timer at {who}'s place
  imagine if it could do the washing up
  it took weeks to undo the damage from that leak
  we nearly paused when the smoke alarm went off last week
  I dread to think what the score was at half time
  did {who} just ask you for help
  I hope it never goes quiet on us
  they repeat that advert every {many} minutes
  the builders resume on the {nth}
  he's gonna die
  she's so gonna die
  he's dead meat
  that guy is a dead man walking
  I bet he dies next
  I bet she's dead before the end
  he won't last {time}
  I give him {time} tops
  someone's about to die
  somebody's going to get killed in a minute
  they're all gonna die
  he's about to get shot
  this one's definitely getting stabbed later
  the partner always dies
  he showed a photo of his kids he's doomed
  he retires next week so he's a goner soon
  I hope the dog doesn't die
  please don't kill the dog
  I hope he dies horribly
  I hope they kill off the annoying one
  I really want that guy to die
  don't you dare die
  please don't die
  kill him already
  just shoot him
  go on finish him off
  push him off the roof
  throw him off the train
  why doesn't she just kill him
  he should've killed him when he had the chance
  if that car blows up that's {n}
  if the helicopter crashes that's {many} more
  if he falls that's a creative kill
  if she uses the axe it'll be creative
  if they all drown we're at {many}
  if that bomb goes off it'll be {many} at least
  if he dies I'm going to cry
  if the bridge goes that'll be {many} dead
  if the sniper hits that makes {n}
  if that plane goes down I've won
  if nobody else dies I'm in trouble
  if only he'd shot those {many} as well
  when that grenade goes off we'll get {many} more
  once he reaches the warehouse there'll be loads of kills
  unless he's wearing a vest he's going to die
  that would've been {many} kills
  that could have been a creative kill
  that would have killed a normal person
  in real life he'd be dead
  he nearly died there
  she almost got killed
  that was nearly a kill
  so close to a kill
  he missed all {many} of them
  how is he not dead
  how did she survive that
  this guy just won't die
  nobody ever dies in these car chases
  no one's died for ages
  still nobody dead
  I need {many} more to die
  come on just {n} more kills
  I'm hoping for {many} more before the end
  I wish they'd kill a few more
  we could do with a massacre about now
  there's gonna be a bloodbath
  here come {many} more guards
  there are {many} guys on the roof
  {many} henchmen and not one can aim
  those {many} are about to get it
  I reckon those {many} by the van are next
  he's got {n} bullets left
  he fired {many} shots without reloading
  they've got {many} hostages in the bank
  the bomb's got {time} on it
  maybe the shark will eat somebody
  that chainsaw is going to get used
  I smell a creative kill coming
  wait till he finds the flamethrower
  I wonder who dies next
  do you think she'll die
  is he gonna kill her
  he's probably going to get blown up
  might be a few deaths in this next scene
  imagine if the whole ship sank
  suppose the lift drops they'd all be dead
  {who} thinks the cop is going to die
  {who} is praying for more deaths
  {who} always looks away when people die
  {who} screamed louder than the victim
  the sequel has way more kills
  in the book he dies
  the last film we watched had {many} deaths
  that actor dies in everything
  isn't that actor dead in real life
  he's got a licence to kill
  he said drop the gun
  she said drop dead ha
  dead or alive what a line
  it's a dead end mate turn around
  he's dressed to kill
  she's drop dead gorgeous
  if looks could kill
  what a killer soundtrack
  this dip is killer
  I'd kill for a cup of tea
  I could murder a curry
  these shoes are killing me
  the suspense is killing me
  you're killing me {who}
  {who} is killing it tonight
  my mum's gonna kill me
  I'll kill you if you ate the last slice
  don't be a buzzkill
  we're just killing time
  my phone's dead
  my battery's about to die
  the remote's batteries are dead
  I'm dead tired
  I'm dead serious
  that's dead funny
  lol I'm dead
  I'm dying of laughter
  I'm dying for a drink
  this cake is to die for
  over my dead body
  the pub was dead last night
  {who} is dead to the world
  my houseplants all died
  work was murder today
  I've got a deadline on monday
  who wants a shot of tequila
  {who} has had {many} shots already
  what a beautiful camera shot
  that stunt was insane
  the blood looks like ketchup
  that's so fake
  the effects are terrible
  cars don't explode like that
  nice explosion
  what a cool motorbike
  that's a big knife
  ooh that's gotta hurt
  ouch
  yikes
  wow
  haha
  lmao
  oh my god
  ew gross
  I can't watch
  behind you
  don't go in the basement
  run you idiot
  why do they always split up
  who's that guy again
  what else has she been in
  is that his brother
  I don't follow the plot at all
  this dialogue is awful
  I love this bit
  he does his own stunts you know
  they filmed this in prague
  this came out {many} years ago
  he must be {many} by now
  it won {n} oscars
  I'd give it {n} stars
  this is his {nth} film this year
  that's the {nth} time he's lost his shirt
  they made {many} of these movies
  my dad had this on video
  the villain has a lovely house
  that accent is way off
  he's showing off now
  the plane's about to take off
  he ripped that off from another film
  {who} has dozed off
  {who} get off the blanket
  get the cat off the table
  take your shoes off
  I'm taking my jumper off
  did I turn the oven off
  this milk smells off
  I've got {n} days off next week
  it was {many} percent off
  the wedding's off apparently
  oh knock it off {who}
  buzz off {who}
  I'm off sugar this month
  my diet starts tomorrow
  pass the popcorn
  pass the crisps {who}
  anyone want more pizza
  more wine anyone
  is there any more dip
  one more slice won't hurt
  I'll have one more beer
  no more for me I'm driving
  there's {many} more in the fridge
  we need more ice
  grab {many} more glasses
  {many} sugars please
  I've eaten {many} cookies
  we ordered {many} pizzas
  the food will be here in {time}
  the lasagne needs {time} more
  who ate all the nachos
  who's having tea
  whose drink is this
  whose coat is on the stairs
  these wings are spicy
  just a drop for me thanks
  there's not a drop left
  I dropped my phone
  I dropped popcorn down the sofa
  {who} dropped a sausage roll
  oops I dropped my fork
  can you drop me home later
  I'll drop it off tomorrow
  {who} might drop by next week
  I dropped the kids at school
  the temperature's really dropped
  wait for the bass to drop
  that's a long drop from that window
  they dropped a new trailer
  I'm fit to drop
  the penny's finally dropped
  I'll pay by card
  has anyone seen my bank card
  my card got declined
  did you sign {who}'s birthday card
  I got a gift card for christmas
  he needs a key card for that door
  the ref should've sent him off on saturday
  you're such a card {who}
  a holiday's not on the cards
  these cards are slippery
  these cards are getting sweaty
  this card is all bent
  the card's tickling me
  the corner of the card is poking me
  nice artwork on these cards
  where did you buy these cards
  don't drop it
  don't you dare drop that card
  careful you'll drop it
  we're gonna drop it
  they're going to drop one any moment
  I bet {who} drops it
  I hope they drop the lot
  if we drop this we're done for
  if that card falls we're down to {n}
  if they get this one that's {many}
  if I sneeze they'll all fall
  if you move we'll lose {many} cards
  it's slipping
  it's about to fall
  that card's wobbling
  we nearly dropped it
  phew that almost fell
  that'll never stay
  no way they'll manage {many}
  last time we played we dropped everything
  imagine holding {many} of these
  don't move
  stay still {who}
  stop wriggling
  stop making me laugh
  lean in a bit more
  a bit more to the left
  bend down more
  squeeze harder
  press your {part} against mine
  move your {part} a bit
  lift your {part} up
  get your {part} off my {part}
  your {part} is freezing
  that's my {part} you fool
  mind my {part}
  watch your {part} on the table
  my {part} is killing me
  my {part}'s gone dead
  my {part} itches
  I can't reach your {part}
  you've got a bony {part}
  how is my {part} supposed to get there
  that tickles
  you're squashing me
  we look ridiculous
  this is worse than twister
  I'm too old for this
  I should've done more yoga
  I'll feel this tomorrow
  {who} is so bendy
  {who} is sweating buckets
  look at {who} wobbling
  come on {who} you can do it
  {who} and {who} look like a pretzel
  you smell of garlic
  this is going on instagram
  at least buy me dinner
  budge up {who}
  {who} you're blocking the telly
  happy birthday {who}
  cheers everyone
  bless you
  how's your mum {who}
  {who} got a new job
  {who} turns {many} next month
  I was stuck in traffic for {time}
  I only slept {time}
  I'm up at {n} tomorrow
  the bus is the number {n}
  we won {n} nil at football
  it's {many} degrees outside
  you owe me {many} quid
  they live at number {n}
  it's raining again
  this sofa's so comfy
  where's the bathroom
  good boy who's a good dog
  if the tank fires that's {many} more dead
  I bet the ninja kills all {many} of them
  she'd better not die after all that
  any moment now that pilot's toast
  hopefully the boss gets fed to the crocodiles
  if he drops off that ledge he's dead
  one more wobble and that card's coming off
  if {who} laughs that card will drop
  my sock's coming off
  <jumble>
  <jumble> <jumble>
  <jumble> <jumble> <jumble> [<jumble>]
  [the|a|some] <jumble> (and|of|in|with|on) [the|a] <jumble> [<jumble>]
  (one|just a|half a) (sec|second|moment|mo)
