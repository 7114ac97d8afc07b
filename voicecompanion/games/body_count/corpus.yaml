# Guests' own words in Body Count. Model-written.
kinds:
  who: [player, partner]

rules:
  film: (the movie|the film|the movie|the film|this movie|this film|the flick|the show|the picture)
  it_film: (it|it|this|this one|this film|this movie|the film|the movie|that one)
  people: ({who}|{who}|{who}|{who} and {who}|{who} and {who}|{who} {who} and {who}|both {who} and {who}|only {who}|just {who})
  victim: (he|she|that guy|the guard|the henchman|the driver|the bad guy|a cop|the villain|someone|somebody|a guy|that bloke|the sniper|the pilot|another guy|another one|the boss|a soldier|that dude|the sidekick|some goon|the woman|the bald one|one of them|the bodyguard|a thug|his partner|the old man|the hostage|one guy)
  victim_is: (he's|he's|she's|that guy's|that one's|the guard is|the villain's|someone's|that bloke is|the driver's|another one's|the boss is|the henchman is|that dude is|he is)
  victims: (guys|men|people|guards|henchmen|goons|baddies|bad guys|soldiers|cops|thugs|blokes|of them|dudes|mooks|ninjas|terrorists|gangsters|zombies|civilians|extras|mercenaries|villains|bystanders)
  deaths: (kills|kills|deaths|bodies|dead|casualties|corpses|fatalities|stiffs|victims|goners|dead guys|dead bodies|killings|murders|dead people)
  death: (kill|kill|death|body|casualty|corpse|fatality|stiff|victim|goner|dead guy|dead body|murder)
  dead: (dead|dead|toast|a goner|gone|history|done for|finished|down|dead meat|brown bread|deceased|no more|out for good|definitely dead|stone dead|not getting up|pushing up daisies|sleeping with the fishes|dead as a doornail|so dead|had it|kaput)
  died: (died|just died|bit the dust|bought it|snuffed it|croaked|kicked the bucket|got killed|bought the farm|went down|copped it|got wasted|got whacked|bit it|carked it|got it|perished|got taken out|got smoked|dropped dead|met their maker|got iced|popped their clogs|ate it|got offed|got done in)
  shot: (got shot|got gunned down|got shot dead|took a bullet|got blown away|got mown down|got sniped|was shot|got machine gunned|got shot in the head|got riddled with bullets|got capped|got popped)
  killed: (killed|shot|took out|wasted|gunned down|dropped|offed|whacked|mowed down|finished off|blew away|got|just killed|just shot|smoked|picked off|nailed|bumped off|iced)
  slain: (stabbed|strangled|blown up|run over|decapitated|impaled|drowned|electrocuted|poisoned|crushed|burned alive|thrown off the roof|pushed off a cliff|eaten by a shark|beheaded|set on fire|hit by a train|choked to death|beaten to death|skewered|knifed|squashed|chopped in half|thrown out of a window|fed to the crocodiles|kicked off the plane|hanged|torn apart|flattened|sliced up|blown to bits|bludgeoned|garrotted|melted|suffocated|harpooned)
  slew: (stabbed|strangled|blew up|ran over|decapitated|impaled|drowned|electrocuted|poisoned|crushed|beheaded|knifed|skewered|choked out|throttled|torched)
  weapon: (a knife|a sword|an axe|a chainsaw|a pencil|his bare hands|a grenade|a car|a crossbow|a hammer|a spear|a rope|a frying pan|a forklift|a bomb|a machete|a fork|a brick|an arrow|a helicopter blade|a baseball bat|piano wire|a shovel|a flamethrower|an icicle|a bus|a lawnmower|explosion|a katana|poison|a shark)
  gun: (a gun|a pistol|a shotgun|a rifle|a machine gun|one bullet|a revolver|an uzi|a sniper rifle|gunfire)
  creative: (creative|creative|inventive|imaginative|gunless|non gun|no gun|original|fancy|stylish|artistic|created)
  no_gun: (no gun|without a gun|no guns|no bullets|not with a gun|no gun involved|no firearm|and not a gun in sight|no shooting|wasn't a gun|without firing a shot|no gun used)
  add: (add|add on|count|put down|chalk up|mark|log|tally|notch up|stick on|record|score|mark down|tack on|note|put on|rack up|write down|give us|register)
  count: (the count|the count|the total|the body count|the tally|the death toll|the kill count|the counter|the number|the running total|the score|our count)
  break: (the intermission|the intermission|the break|the interval|half time|halftime|the half time break|our break|the intermission now)
  i_will: (I'll|I will|I'm going to|I'm gonna|let me|I want to|I'd like to|we'll|I think I'll|I wanna|I'd better|can I|let's|I choose to|I'd rather)
  card: (a {n}|my {n}|the {n}|my {n} card|the {n} card|a {n} card|the number {n}|that {n})
  bumping: (bumping|bumping|bump|bumper|bumpy|pumping|bumpin)
  answer: (that|it|the answer|that answer|that one|{who:aside}'s answer|his answer|her answer|this one)

asides: |
  (what a scene|what a film|this film is mental|that was brutal|so much blood|that's got to hurt|poor guy|he had it coming|this guy's unstoppable|I love this bit|did you see that|what a shootout|nice shot|gross|that was quick|I didn't see that coming|it's a bloodbath|it's Stallone|it's only a PG|the action's heating up)
  (in the warehouse|on the roof|in that last scene|during the car chase|in the van|by the pool|in the lift|back there|at the docks|in the background|on the stairs|in the bar)
  (I'm feeling lucky|I've got a good feeling|I wasn't paying attention|I'm miles off|I'm catching up|I need the points|it's a gamble|I'm so close|my memory's terrible|I was in the loo|tough call)

commands:
  replace:
    plain: ["{name} replaces {who}"]
    risk: grave
    said: |
      {name} (is taking over from|will take over from|takes over for|is stepping in for|subs in for|is filling in for|is coming on for|will play instead of|is playing for|covers for) {who}
      {name}'s (taking over from|stepping in for|in for|replacing|standing in for|subbing for) {who}
      {name} (takes|is taking|will take|can have|gets) {who}'s (place|spot|token|seat)
      (replace|swap|switch|sub out|swap out) {who} (with|for) {name}
      (put|bring|sub) {name} in (for|instead of|in place of) {who}
      {who} (hands over to|is handing over to|is being replaced by|gives her place to) {name}
  name:
    plain: ["{who} is called {name}"]
    said: |
      {who}'s (name is|real name is|name should be|actually called|really called|name is spelt|called) {name}
      (change|correct|fix|set) {who}'s name to {name}
      {who} (should be called|wants to be called|goes by|is actually called|is named|prefers to be called) {name}
      (name|rename) {who} {name}
  child:
    plain: ["{who} is a child"]
    said: |
      {who}['s| is] (only a kid|just a child|a minor|under age|still a kid|one of the children|a little kid|only {n:aside} years old so go easy|a youngster)
      (treat|count|mark|put down) {who} as a (child|kid|minor)
  not_creative:
    plain: [that wasn't creative]
    said: |
      (that|it|that one|the last one|that last kill) (wasn't|was not|isn't|shouldn't be|doesn't count as|wasn't really|wasn't actually) (creative|a creative kill|a creative one) [after all|it was a gun|he was shot]
      (that|it|the last one|that last kill) was (just a gun|only a shooting|an ordinary kill|a regular kill|a gun after all|actually a bullet|a plain kill not a creative one)
      (make|change|switch|downgrade|mark) (that|it|the last one|that kill) (to|back to|as) (a normal kill|an ordinary kill|not creative|a regular one|a gun kill)
      (downgrade that|not creative after all|no cards for that one it was a gun|take the creative off that one|he was shot so it's not creative)
  skip_intermission:
    plain: [skip the intermission]
    risk: grave
    said: |
      [<lets>] (skip|forget|ditch|scrap|cancel|do without|not bother with|bin|drop|miss out) <break>
      (we don't want|we don't need|no need for|we're not having|we're not stopping for|we won't bother with) (a break|an intermission|the interval|the intermission|half time)
      (no break|no half time|no break tonight|we'll watch it straight through|let's go straight through|keep the film going no break|stop nagging about the intermission)
  early_intermission:
    plain: [early intermission]
    said: |
      <lets> (have|take|do|start) <break> (early|sooner|a bit early|ahead of time|right away instead)
      (bring|move) <break> forward [to now]
      (we want|we need|can we have) an early (break|intermission|interval|half time)
  place_intermission.in:
    plain: ["intermission in {time}"]
    said: |
      [<lets> (have|take|do)|we want|we'll have] <break> in [another] {time}
      (give us|wait) {time} [more] (before|until) <break>
      (push|put|delay|postpone) <break> [back|off] (by|for) {time}
      (break|half time|interval) in {time}
  place_intermission.at:
    plain: ["move the intermission to {time}"]
    said: |
      (put|set|schedule|shift|have|make) <break> (at|for|to|after) {time} [in|into the film]
      <break> (should be|should come|goes) (at|after) {time}
  film_length:
    plain: ["the film is {time} long"]
    said: |
      (the film's|the movie's|<film> is|this one's|this film is) [only|about|roughly] {time} [long]
      <film> (runs|lasts|goes on for|runs to|clocks in at) [about] {time}
      (the running time is|the runtime is|it's got a runtime of|running time|film length) {time}
      (it's|this is|we're watching) a {time} (film|movie)
  timed_quiz:
    plain: ["a quiz of {time}", "{n} minute quiz", a short quiz]
    said: |
      (keep|limit|cap|make|hold) the quiz [to|at|under] {time}
      (we've only got|we only have|we have|we've got|let's allow) {time} for the (quiz|questions)
      (the quiz|the questions) (should take|should last|can last|needs to be over in) {time}
      [<lets> (do|have|play)|give us|make it] a {time} quiz
      (keep|make) the quiz (short|quick|brief|snappy|timed)
      (just a quick quiz|let's do the quick version of the quiz|put a time limit on the quiz|speed quiz|we want the short quiz)
  full_quiz:
    plain: [the full quiz]
    said: |
      [<lets> (do|play|have)|we want|give us] the (whole|long|proper|complete|normal|full length|original) quiz
      (no time limit on the quiz|take the time limit off the quiz|we've got all night for the quiz|quiz by the book)
  guess:
    plain: ["the answer is {n}", "the answer is {who}"]
    answer: true
    said: |
      (I'll say|I reckon|I'd guess|probably|must be|has to be|I make it|my guess is|maybe|roughly|it's got to be|there were|I'm going with) {n} [of them|people|deaths|kills]
      (I'll say|I reckon it was|I'd guess|probably|must have been|had to be|that was|I'm going with|I'm sure it was) {who}
  has_seen:
    plain: ["{who} has seen it", "{who} and {who} have seen it", I have seen it]
    each: true
    said: |
      <people> (has|have|has already|have already|have both) (seen|watched) <it_film> [before|already|twice|loads of times|once|years ago|a hundred times]
      {who}'s (seen|watched|already seen|already watched) <it_film> [before|already|twice|loads of times|like {n:aside} times]
      <people> (saw|watched|caught|already saw|went to see) <it_film> [last year|at the cinema|in the theater|ages ago|on a plane|before|when it came out|as a kid|last week]
      <people> (knows|know|remembers|owns) <it_film> [by heart|already|well|inside out|on DVD|backwards]
      (I've|I have|I) (already seen|watched|already watched|seen|saw) <it_film> (before|already|once|twice|years ago|ages ago)
      (just|only|that'd be|that would be|also|and also|and|plus|oh and|add|put down) {who} [has|too|as well]
      {who} (too|as well|has too|has as well|did|also|has seen it too|did too|says yes)
      (so has|so did|same for|same with) {who}
      (it's a rewatch|it's not the first time|this is old news|it's a repeat) for {who}
      {who}['s| is] (a repeat viewer|a big fan and has seen it|the only one who's seen it|rewatching it|familiar with it)
      (nobody|no one) (but|except|apart from|other than) {who} [has seen it]
      {who} (has scene it|seen it|as seen it|is seen it)
      {who} has [seen it] but {who:aside} (hasn't|has not|never has)
      {who:aside} (hasn't|has not) [seen it] but {who} has
      I've seen it
      I've seen this one before
      I've watched it already
      I saw it at the cinema
      I saw this years ago
      I know this film
      I've seen it {n:aside} times
      put me down as having seen it
      count me as a repeat viewer
      this is a rewatch for me
      I own it on dvd and know it by heart
      I caught it on telly last year
      I watched it on a plane
      guilty I've seen it
      hands up I've watched this
      I must confess I've seen the movie
      not my first time with this one
      I grew up watching this
      seen it mate
      ah I've seen it loads
      I've seen it heaps of times
      I saw it in theaters opening night
      I already know how it ends I've watched it
      I can quote the whole thing
      full disclosure I streamed it last week
      I seen it when I was a kid
      {who} has watched it
      {who} saw it already
      {who} has seen this before
      {who} knows the film
      {who} saw it when it came out
      {who} watched it last night the cheat
      mark {who} as seen it
      add {who} to the people who've seen it
      {who} is rewatching
      {who} knows it inside out
      {who} has seen it about {n:aside} times
      it's old news to {who}
      {who} admits to having watched it
      {who} went to see it at the pictures
      {who} is after seeing it only last week
      just {who} has seen it
      only {who} has watched this one
      {who} has seen it too
      oh and {who} saw it as well
      don't forget {who} has seen the movie
      it's not new to {who}
      {who} could recite the script
      please note that {who} has viewed it previously
      {who} and {who} have watched it
      {who} and {who} saw it together
      both {who} and {who} know this one
      {who} and {who} have already seen the film
      the ones who've seen it are {who} and {who}
      put {who} and {who} down as seen it
      {who} saw it and so did {who}
      {who} and {who} caught it at the drive in
      it's a second viewing for {who} and {who}
      {who} has seen it but {who:aside} hasn't
      {who} is a veteran of this movie
      this is my favourite film of course I've seen it
      me I've watched it
  all_told.nobody:
    plain: [nobody has seen it]
    said: |
      (nobody|no one|none of us|not one of us|nobody here|no one here|not a single one of us|not a soul|neither of us) (has|have|has ever|ever) [seen|watched] [<it_film>] [before|yet]
      (nobody's|no one's|none of us have|nobody here's) (watched|ever seen|seen|even heard of) <it_film> [before|yet]
      (nobody|no one|none of us) (saw|watched|knows|know) <it_film>
      (it's|this is|this one's|the film is|it's brand) new (to|for) (all of us|everyone|everybody|us all|the lot of us|us)
      [it's the|it's a] first (time|viewing|watch) for (all of us|everyone|everybody|us all)
      (we're|we are) all (new to it|first timers|going in blind|seeing it for the first time|fresh|newbies to this one|coming in cold|watching it for the first time)
      (we|we all) (haven't|have not|have never|'ve never) (seen|watched) <it_film> [before]
      (nope|nah|no) (nobody|none of us|no one|not one of us|all new)
      (not a soul|not one of us|all first timers|fresh eyes all round|nobody at all|nobody here|not any of us)
      none of us have seen it
      no one's seen it
      nobody here has watched it
      it's new to all of us
      first time for everyone
      we haven't seen it
      not one of us
      not a soul has seen it
      we're all going in blind
      we're all first timers
      none of us know this film
      it only came out today so nobody has
      no one in this room
      never seen it any of us
      zero people have watched it
      not a sinner here has seen it
      nah none of us mate
      we've never even heard of it
      fresh eyes all round
      nobody's owning up to seeing it
      ain't nobody seen this
      you can put us all down as not seen it
  all_told.everyone:
    plain: [everyone has seen it]
    said: |
      (we've all|we have all|we all|everyone's|everybody's|all of us have|every one of us has|the whole room has|we've both|everyone here has|all {n:aside} of us have) (seen|watched|already seen|already watched) <it_film> [before|already|loads of times]
      (we all|everyone|everybody|all of us) (saw|know|knows|watched) <it_film> [already|by heart]
      (all of us|everyone|everybody|the lot of us|we all have|every one of us|all of us have|the whole room|everyone has)
      (it's a rewatch|it's a repeat) for (everyone|all of us|everybody)
      we've all seen it
      everybody's watched it
      all of us have
      we all know this one
      the whole room has seen it
      every one of us has watched it before
      it's a rewatch for everybody
      the lot of us have seen it
      we saw it together last year all of us
      there's nobody here who hasn't seen it
      mark us all as having seen it
      it's a classic of course we've all watched it
      we all know it by heart
      no first timers here
      every single player has seen the film
      sure we've all seen it a hundred times
      the whole mob's seen it
      it's not new to any of us
      we're all repeat viewers
      the entire gang has watched this movie
      seen it all round
  all_told:
    plain: [that's everyone]
    said: |
      (that's|that is|I think that's|and that's) (it|the lot|all of them|the list|all who have|everyone who's seen it|about it|your lot|all there is)
      (nobody|no one|none of the rest|none of the others) (else has|else has seen it|else did|besides|apart from that|other than that|else here|else has watched it)
      (no others|no more|just them|only them|just those two|just him|just her|only those|no more names|end of list|the rest of us haven't|the rest haven't seen it|everyone else is new to it|the others haven't|it's new to the rest of us)
      <lets> (move on|get to the predictions|start guessing|do the predictions|start predicting|make our guesses|get on with the guesses)
      (on to|time for|ready for) the (predictions|guesses|guessing)
      that's all of them
      that's the lot
      nobody else
      no one else has seen it
      that's everybody who's seen it
      the rest of us haven't
      just those
      it's only them
      no more names
      that's the full list
      everyone else is new to it
      you've got them all
      that covers everybody
      there's no one else to add
      and that's your lot
      the others haven't watched it
      end of the list
      nobody apart from them
      that's all who have watched it
      we've told you everyone
      no other takers
  predict:
    plain: ["I predict {n}", "{who} predicts {n}"]
    said: |
      (I'll|I will|I'm gonna|I'm going to|let's|we'll|I'd|I wanna|let me) (say|go|go with|go for|guess|predict|take|pick|bet|try|plump for|have|do|bet on|put|stick with) [about|around] {n} [<deaths>]
      (I|we) (reckon|think|bet|figure|guess|expect|estimate|say|predict|choose|pick|call|suspect|imagine) [it's|it'll be|about|around|maybe|there'll be|roughly|like] {n} [<deaths>|people die|will die|people will die]
      (I'm|we're|I am) (going with|going for|guessing|saying|thinking|betting|predicting|feeling|going|betting on|calling) {n} [<deaths>]
      (put me down for|put me on|mark me down for|give me|sign me up for|stick me on|pencil me in for|write down|have me down for|gimme|put down|count me in for|put us down for|put me at|lock in) {n} [<deaths>]
      (my|our) (guess|bet|prediction|number|estimate|money|answer|pick|call|gut) (is|is on|says|would be|will be|'s) {n}
      (about|around|maybe|roughly|probably|say|like|make it|how about|it'll be|has to be|got to be|at least|approximately|call it|easily|a solid|a nice round|lucky|exactly|something like) {n} [<deaths>]
      {n} (for me|is my guess|is my bet|I reckon|or so|ish|sounds right|it is|on the nose|final answer|seems about right|give or take|maybe)
      {many} (<deaths>|people will die|people die|are going to die|will die) [for me|I reckon|in total|is my guess]
      (there'll be|there will be|there's gonna be|it's going to be|we'll see) {n} [<deaths>]
      {who} (reckons|thinks|goes for|goes with|bets|wants|picks|is going with|is guessing|will take|said|is saying|guessed|chooses) {n} [<deaths>]
      (put {who} down for|{who}'s guess is|{who}'s prediction is|for {who} it's|{who}'s going with|put {who} on) {n}
      {n} for {who}
      (it's a bloodbath|it looks violent|it's a kids film|no idea|wild guess|it's Stallone|I haven't a clue) [so] (I'll say|let's say|I'm going with|say) {n}
      I guess {n}
      my guess is {n}
      my prediction is {n}
      I'll say {n}
      I'm going with {n}
      put me down for {n}
      I reckon {n}
      {n} for me
      I'll take {n}
      I bet {n}
      I think {n} kills
      I'm saying {n} dead
      mine's {n}
      my number is {n}
      I'll go {n} please
      give me {n}
      lock in {n}
      lock me in at {n} bodies
      pencil me in for {n}
      stick me on {n}
      chuck me down for {n} mate
      my money's on {n}
      I'll plump for {n}
      I'll have a punt on {n}
      I'll hazard {n}
      stab in the dark {n}
      wild guess {n}
      ballpark I'd say {n}
      ah sure go on I'll say {n}
      let's try {n}
      it's a war film so I'm guessing {n}
      looks pretty tame so only {n} for me
      my gut says {n}
      I'm feeling {n} tonight
      I estimate {n} deaths
      my forecast is a body count of {n}
      I'm calling {n}
      I wager {n} corpses
      could you write down {n} as my guess
      I'd like to pick {n}
      it has to be {n} that's my bet
      {n} is my lucky number so I'll have that
      mark me for {n}
      change my guess to {n}
      if {who:aside} has {n:aside} then I'll go {n}
      not {n:aside} I'll guess {n}
      {who} says {n}
      {who} guesses {n}
      {who} reckons {n}
      {who} is going for {n}
      put {who} down for {n}
      {n} for {who}
      {who} wants {n}
      {who} bets on {n} kills
      {who} thinks it'll be {n}
      the guess from {who} is {n}
      {who} is in the kitchen but picked {n}
      {who} will take {n}
      on behalf of {who} {n}
      this is {who} and I say {n}
      {who} has gone with {n} the maniac
      sign {who} up for {n} deaths
      {who} fancies {n}
      I'm tipping {n}
      go big or go home {n} for me
      I expect a final toll of {n}
  start_movie:
    plain: [start the movie]
    said: |
      <lets> (start|watch|begin|roll|play|get on with|put on|run|fire up|kick off|press play on) (<film>|it|this thing)
      (I'm|we're|I am|just|{who:aside}'s) (pressing|hitting|pushing) play [now]
      (I've|we've|I|we|just|I just|{who:aside}) (pressed|hit|pushed) play
      (press play|hit play|roll it|roll film|roll tape|roll camera|action|lights camera action|showtime|it's showtime|and action|here we go it's on|let it roll|movie time|film time|play it|off we go|and we're off|we're rolling|let's roll|let's get started|let's begin|on with the show|start it up|start counting|begin|start|let the killing begin|let the carnage commence|let's go)
      (<film> is|the movie's|the film's|it's|movie's|film's) (on|starting|rolling|playing|beginning|started|running|begun|underway|on now|going|starting now)
      (<film>|it) (just started|has begun|starts now|begins now|just began|started)
      (we're|we are) (starting|watching|rolling|beginning) [<film>|it] [now]
      (the opening credits|the titles|the opening titles) (are on|are rolling|have started|are starting)
      (we're ready|all set|everyone's ready|ready when you are|popcorn's ready) (start it|roll it|go|let's watch|press play|start the clock)
      (get|put) <film> (going|on|started|rolling)
      (begin|run|cue|launch|start up|fire up) <film>
      start the film
      play the movie
      we're pressing play
      I've hit play
      the movie is starting
      the film has begun
      it's starting now
      roll the film
      roll it
      roll tape
      lights camera action
      and action
      it's showtime
      movie time
      let's watch the film
      let's get this movie going
      begin the movie
      kick off the film
      fire up the flick
      put the movie on
      stick the film on
      whack the movie on mate
      chuck the film on
      throw on the picture there
      we're rolling
      the opening credits are on
      the studio logo just came up so we're off
      here we go the film's on
      start the film clock
      get the movie clock running
      we're ready to watch so start it
      guesses are in let's roll
      everyone's got a drink so start the show
      could you start the movie for us please
      would you kindly begin the film
      shall we get the film under way
      on with the show
      let the carnage begin
      let the killing commence
      bring on the movie
      curtain up
      cue the film
      run the picture
      the feature presentation is beginning
      we've just started watching
      {who:aside} has just pressed play
      pushing play right now
      and we're away the movie's playing
      the film is under way
      it's on start counting
      opening scene is up start tracking
      enough chat let's see the movie
      crack on with the film
      get the flick started already
      lights are off and the movie's going
      time to start watching
      launch the movie
      we're good to go on the film
      commence the screening
      go ahead and get the movie rolling
      hit it let's watch some people die
      the trailers are done and the actual film is starting
  kill:
    plain: [one kill, another kill, "{n} kills", "{n} more kills"]
    said: |
      <victim_is> [definitely|well and truly|totally|properly] <dead>
      <victim> <died>
      <victim> [just] <shot>
      <victim> (dies|goes down|bites the dust|gets shot|is killed|gets it|buys it|gets killed)
      (he|she|they|the hero|Rambo|Bond|Arnie|John Wick|the cop) <killed> (him|her|a guy|the guard|another one|someone|one|that guy|the driver|another|one more)
      (that's|there's|we have|we've got|got|and|here's|I saw|there goes|that was) (a|another|one more|one|our first|a fresh|a new|yet another) <death>
      (another|one more|yet another|and another|first|new|fresh) (<death>|one down|down|one gone|one dead|bites the dust|one bites the dust|for the pile|for the tally|one for the count|for the morgue|one for the list|guy down|in the bag|one shot)
      (man down|one down|first blood|headshot|got him|got one|he got him|there goes another|there goes another one|there goes one|and another|down he goes|rest in peace|RIP that guy|bang he's dead|boom headshot|dead|that's one|one dead|plus one|scratch one bad guy|tango down|officer down|so long sucker he's dead|add him to the pile|count him|count that one|count it|that counts as a kill|one for the body bag|bang dead|he won't be getting up|that's him gone|he's had his chips)
      [<can_you>] <add> (one|a <death>|another|one more|another one|another <death>|that one|that guy) [to <count>|for that|to the list|on the board]
      (chalk|mark|put|notch|rack|tally|stick|count) (one|another|another one|that one|one more) (up|down|on|on the board)
      (one|a) (kill|death|body|dead guy) (there|just now|for the count|on screen|with <gun>|by gunshot)
      (shot|killed|shot dead|gunned down|killed him|shot him) (with <gun>|in the head|in the chest|point blank|in the back)
      [that's|there's|that was|we have|got|I counted|I saw|I make that|there were|there go|we just had] {many} [more] <deaths> [there|just now|right there|in that scene|at once|in one go|in a row|in that shootout|in the car]
      [that's|there's|there go|and|that was|got|make it] (another {many}|{many} more) [<deaths>|<victims>|down|gone|dead|of them|for the pile|bite the dust|just died|shot]
      {many} [more] [<victims>] (<died>|<shot>|down|dead|are dead|gone|killed|shot|are down|shot dead|are toast|wiped out|taken out|bite the dust|go down|gunned down|in body bags|on the floor dead)
      (he|she|they|the hero|Rambo|Bond|the sniper|that one guy) [just] <killed> {many} [more] [<victims>] [at once|in a row|in one go|with <gun>|in like {time:aside}]
      [<can_you>] <add> [another] {n} [more] [<deaths>] [to <count>|for that|for that scene|on the board|to the list|on top]
      (put|stick|chalk|mark|throw|tack|notch|whack) [another] {n} [more] (on|up|down|on the board|on <count>|on top)
      (bump|put|raise|increase|push|move|knock) (<count>|it) [up] by {n}
      (<count>|it) goes up [by] {n}
      (plus|up by|and another|that's plus) {n} [more|<deaths>]
      [that's a|a|what a|nice] (double|triple|quadruple) (kill|homicide|murder|headshot|tap two dead)
      (they're|those guys are|the guards are) (both|all {many}) (dead|down|gone|toast)
      (both|all {many}) [of them|guards|guys] (died|are dead|got shot|went down|bought it)
      (he|she) (got|shot|killed) (both of them|them both|all {many}|all {many} of them)
      (you missed|we missed|we forgot|don't forget|I forgot to report) {n} [<deaths>] [earlier|back there|add them]
      {n} (kill|kils|keels|kilts|chills|skills|killed|kales|gills|cills|kills kills)
      (bang bang|pow|boom|rat a tat|what a shootout|massacre) [that's] {many} (down|dead|more|gone)
      (one|a single|just one|just the one|only one|one more) (<death>|guy down|down|dead|guy dead|man dead|shot dead)
      (regular|normal|ordinary|plain|gun|standard|boring) (kill|death) [that one|nothing creative|not creative]
      the getaway driver's been shot dead
      that ambush cost {many} lives
      he's cashed in his chips
      the bodyguard is no more
      that's a kill
      somebody just died
      he's dead
      she's dead
      we've got a body
      add a kill
      add {n} to the count
      one more dead
      another one down
      {many} people just died
      that's {many} more dead
      count that one
      he just got shot
      they killed the guard
      plus {n}
      put down another death
      there goes another one
      {many} guys got shot just then
      log a death please
      can you add {many} kills
      I'd like to report a death
      we have our first casualty
      first blood
      man down
      {many} men down
      the driver just got killed
      mark one for the guy on the roof
      chalk up {n} more
      tally another
      stick {n} on the total
      another one bites the dust
      he's a goner count him
      that bloke's brown bread
      he's just snuffed it
      the old fella's carked it
      your man is stone dead
      she's popped her clogs
      that dude just got smoked
      {many} goons wasted
      he iced {many} of them
      they whacked the accountant
      scratch one henchman
      he just kicked the bucket
      he bought the farm right there
      that guy is toast
      fresh corpse for you
      {many} more for the morgue
      we need another body bag
      bring {many} more body bags
      rest in peace security guard
      pour one out for the pilot he's gone
      he won't be getting up again
      that's the last breath he'll ever take
      he's pushing up daisies now
      dead as a doornail that one
      that's him sleeping with the fishes
      the sniper got one
      the sniper picked off {many}
      headshot add it
      right between the eyes that's a death
      she gunned down {many} in the lobby
      he mowed down {many} with the machine gun
      {many} shot dead on the stairs
      I counted {many} in that shootout
      that scene was worth {n} more
      I make it {many} new bodies
      bump the count by {n}
      raise the death toll by {n}
      the tally needs another one
      increase the kills by {n}
      count goes up by {n}
      tack on {n} more
      whack another {n} on there mate
      bung one on for the barman
      pop a kill on the board would you
      throw {n} more on the pile
      notch up another
      ring up {many} stiffs
      tick off one more baddie
      would you be so kind as to record a fatality
      sorry to interrupt but someone's been killed
      I'm afraid the professor has passed away
      oi wake up somebody's dead
      did you get that he's dead
      you'll want to write that death down
      don't forget to add the guy she just shot
      you missed one the cop died too
      we missed {many} back there so add them on
      and his mate as well
      and another
      and {many} more on top of that
      make a note of {many} deaths
      {many} fatalities
      {many} casualties to report
      confirmed kill
      {many} confirmed dead
      tango down
      target eliminated
      {many} hostiles neutralised
      that's one less bad guy
      {many} fewer henchmen in the world
      we just lost the sergeant
      oh no they've killed the partner
      aw she died I liked her
      holy cow he took out {many}
      bloody hell that's {many} gone
      strewth he's dropped {many} of them
      jaysus he's after killing another one
      he's after shooting {many} lads dead
      crikey that fella's cactus
      yep he's had it stick him on the list
      he's copped it
      the lookout just bit it
      he croaked
      they've bumped off the witness
      she's done him in
      he finished off the last guard
      he blew that guy away
      {many} of them just got blown away
      he got capped
      that's curtains for the boss
      lights out for good add him
      goodnight vienna that's another body
      he's gone to meet his maker
      the grim reaper just collected {many}
      more work for the undertaker add {n}
      another customer for the coroner
      that's a toe tag
      he flatlined
      no pulse so that's a death
      he's bled out
      the hostage didn't make it
      no survivors in that car so add {many}
      the villain's finally dead
      they executed the prisoner
      we've just had a murder
      the senator's been assassinated
      {many} soldiers were killed in that ambush
      {many} cops went down in the firefight
      shot in the back and dead
      bang and he's dead
      one shot one kill
      regular kill
      just an ordinary shooting death
      {many} normal kills
      nothing creative just a guy shot dead
      plain old gun kill
      {many} by gunfire
      death by shotgun
      he's riddled with bullets put him down as dead
      pistol kill on the doorman
      that one definitely counts
      he's not moving so I'm calling it a kill
      okay now he's really dead
      that's a dead man if ever I saw one
      he has ceased to be
      one deceased gangster
      {many} dead mercenaries coming your way
      got another for you
      here's {n} more for your list
      new body just dropped
      {many} bodies just hit the floor
      they're dropping like flies add {many}
      what a bloodbath that's {many} more
      total massacre put another {many} on
      quick add {n} before I lose track
      give us a kill for that
      gimme {n} more on the counter
      click the counter he's dead
      let the record show another death
      register {many} killings
      please include the man who just died
      could we have that death counted
      mind adding the dead waiter
      {who:aside} spotted a kill
      {who:aside} says {many} died there so add them
      I saw {many} go down
      she shot him dead
      he took a bullet and that's the end of him
      so long sucker that's a kill
      say goodbye to {many} more thugs
      that did for him
      the sidekick's been offed
      he's just slotted {many} sentries
      they rubbed out the informant
      an innocent bystander got killed
      {many} civilians caught in the crossfire all dead
      there's a dead guy
      an extra {many} for that last gunfight
      he wiped out all {many} of them
      she dispatched {many} without blinking
      the hero just bagged another
      that poor sod's dead as a dodo
      another widow made add one
      the toll just rose by {n}
      he's been fatally shot
      (that's|there goes|and that's) [the|our] {nth:aside} (one dead|guy down|body|victim) [in this scene|already]
      {n:aside} (bullets|shots) [and] (he's dead|one dead|one body)
  kill.creative:
    plain: [creative kill, another creative kill, "{n} creative kills"]
    said: |
      <victim> (got|just got|was|gets|has been|just been) <slain> [to death|that's a kill|dead|that's creative|<no_gun>]
      <victim_is> (been|just been|getting) <slain>
      (he|she|they|the hero) [just] <slew> (him|her|a guy|the guard|someone|that guy|one|another one) [to death|with <weapon>]
      (he|she|they) [just] (killed|got|finished|took out|did|offed|murdered) (him|her|a guy|the guard|someone|one) with <weapon>
      (death by|killed by|killed with|kill with|one dead by|a kill with|murdered with|one down with|done in with|another one with|dead from) <weapon>
      (death by|killed by) (chainsaw|sword|explosion|drowning|fire|falling|stabbing|strangling|shark|piano|helicopter|electrocution|crocodile|decapitation)
      [that's a|there's a|a|one|another|we have a|add a|log a|chalk up a] (knife|sword|axe|explosion|melee|bare hands|chainsaw|car|grenade|stabbing) (kill|death)
      (that's a|there's a|one|another|we have a|we've got a|add a|log a|chalk up a|one more|here's a|mark a|count a|new|what a|put down a|ooh a) <creative> (kill|death|murder|killing)
      <creative> (death|murder|killing|kill there|kill for that guy|keel|kilt)
      (one|add one|another|one more|here's another|chalk up a|add a|log a|give us a) (creative|creative one)
      (one kill|a kill|one dead|he's dead|another one down|one down|someone died|one more|a death|he killed him|man down|another kill) [and|but] (<no_gun>|with <weapon>|a creative one|creative|creatively)
      (he|she) (snapped|broke|slit|cut) (his|her|the guy's|the guard's) (neck|throat)
      <victim> (fell to his death|fell off the building|drowned|burned to death|blew up|exploded|lost his head|fell into the lava|went through the wood chipper|got an axe in the face|took an arrow to the chest|went off the cliff|got a knife in the back)
      (he|she|they) (threw|pushed|kicked|chucked|dropped) (him|her|a guy|the guard) (off the roof|off a cliff|out of the plane|into the acid|under a train|out the window|into the propeller)
      [that's|there's|add|we have|another|chalk up|log] {many} [more] <creative> (kills|deaths|ones|murders)
      [that's|add] {many} [more] (creative|creatives)
      {many} [more] [<victims>] [got|were|just got] <slain> [at once|in one go]
      (he|she|they) [just] <slew> {many} [<victims>]
      [that's] {many} [more] (<deaths>|down|killed|died|<victims> killed|<victims> dead) (<no_gun>|with <weapon>|by <weapon>|in the explosion|all creative|creatively|in the fire|in the crash|in that blast)
      (the explosion|the bomb|that grenade|the crash|the fire|the shark|the avalanche) (killed|got|took out|wiped out) {n} [<victims>]
      (double|triple) (creative|creative kill|stabbing|knife kill|decapitation)
      {many} (knife|sword|explosion|grenade) (kills|deaths)
      that's a creative kill
      we've got a creative one
      add a creative death
      {many} creative ones
      one more for the creative column
      put down {n} creative
      log a kill without a gun
      new kill no gun
      {many} dead and no guns involved
      somebody died and it wasn't a shooting
      non gun kill
      {many} non firearm deaths
      he killed him with his bare hands
      she stabbed him to death
      knife kill
      sword kill add it
      {many} killed with a machete
      he snapped the guard's neck
      he just got strangled to death
      she garrotted the sentry
      he slit that guy's throat
      off with his head that's a creative kill
      we have a decapitation
      he's been impaled on a pipe
      skewered like a kebab count him
      death by forklift
      death by frying pan
      killed with a pencil
      he got fed to the sharks
      the crocodile just ate a guy
      {many} eaten by the dinosaur
      he went into the wood chipper
      straight through the propeller he's mince
      they threw him off the roof and he's dead
      he fell to his death
      {many} went over the cliff to their deaths
      she drowned him in the bath
      electrocuted stone dead
      he got fried on the power lines
      burned alive add a creative
      the flamethrower killed {many}
      he's been crushed to death by a container
      flattened by a steamroller
      run over and killed
      the train just splattered him
      blown to bits by a grenade
      {many} died in the explosion
      that bomb took out {many} so they're creative
      the poison just killed her
      he's dissolved in the acid
      frozen solid and smashed to pieces
      sucked out of the airlock and dead
      arrow through the eye that's a kill
      she got {many} with the crossbow
      harpooned to death
      axe to the skull count it
      chainsaw kill
      he sliced {many} of them in half
      beaten to death with a bowling pin
      bludgeoned with a shovel he's gone
      he just hanged the bad guy with a chain
      smothered with a pillow that's a death
      your man's after getting killed with a hurley
      the poor bloke carked it in a cement mixer
      strewth a snake just finished him off
      blimey she's done him in with a corkscrew
      dude got taken out with a nail file
      here's an inventive kill for you
      chalk up an imaginative death
      add one with style points
      fancy kill
      {many} fancy kills on the board please
      an artistic murder to report
      can you record a creative killing
      would you kindly add {many} creative deaths
      stick another creative on
      bung {n} on the creative pile
      and another without a bullet
      {many} more and not a shot fired
      one dead no firearm used
      kill of the creative variety
      {many} bodies all creative
      creative death for the chef
      oh that's horrible add a creative kill
      new body and it's a creative one
      gunless kill
      melee kill
      {many} hand to hand kills
      he kung fu'd that man to death
      a piano just landed on him and he's dead
      the lift cut him in two
      he got buried alive that's a kill
      she killed him with her stiletto
      {many} ninjas dead by throwing star
      the helicopter blades got {many} of them
      he's melted in the lava
      another stabbing victim
      he ripped the guy's heart out
      icicle through the head he's a goner
      the booby trap just killed {many}
      trampled to death by horses
      they gassed {many} guards dead
      give us a creative for the guy in the meat grinder
      plus {n} creative
      mark a new death down as creative
      no bullets needed he's dead anyway
      that's {many} more killed the creative way
      unconventional kill on the henchman
      I spy a creative kill
      he's been shanked and he's not coming back
  creative:
    plain: [that was creative]
    said: |
      (that last one|the last one|that last kill|the last kill|that kill|that death|the previous one|the one before|the one I just said|that one just now|it|that) (was|was actually|counts as|should be|should count as|should have been|was really|was definitely|is|was pretty|has to be) (creative|a creative one|creative too|a creative)
      (that last one|the last one|that last kill|the last kill|the previous kill|the one I just reported) (was|counts as|should be) (a creative kill|a knife|with <weapon>|<no_gun>|a stabbing|an explosion|not a gun)
      (make|mark|count|upgrade|change|switch|call|log|flag|put) (that|it|that one|the last one|that last kill|the last kill|that kill) [as|to|down as|into] (creative|a creative one|a creative kill)
      (that|it|that one|the last one) (wasn't|was not) (a gun|with a gun|a shooting|a gun kill|a bullet) [it was <weapon>]
      (there was no gun|he didn't use a gun|no gun was used|no gun) (in that one|for that one|on that last one|that time|on the last kill)
      (upgrade|upgrade that|upgrade the last kill|upgrade it)
      (we get|we should get|we deserve|deal us|you owe us) (cards|a card) for that [one|last one]
      (I forgot to say|I should have said|by the way) (it was|that was) creative
      that last one was creative
      make that one creative
      the last kill should be creative
      change that to a creative kill
      actually that was a creative one
      upgrade that kill to creative
      mark the previous death as creative
      the one you just counted wasn't with a gun
      that kill I gave you had no gun in it
      I forgot to say it was creative
      I meant creative
      it was a creative one by the way
      can you switch the last one to creative
      that should have gone down as creative
      hang on he used a knife for that last one
      same kill but creative
      don't add another just make it creative
      he wasn't shot so reclassify it
      that one deserves the creative bonus
      put a creative tag on the one before
      sorry that wasn't an ordinary kill it was creative
      count that last one as creative instead
  set_count:
    plain: ["set the count to {n}"]
    said: |
      [<can_you>] (set|change|correct|make|put|fix|update|adjust|reset|move|bring|switch|take|bump|knock|drop) <count> (to|at|back to|up to|down to) {n}
      make <count> {n}
      <count> (is|should be|is actually|is really|ought to be|needs to be|must be|stands at|is now|should say|should read|is at|is supposed to be|comes to) {n} [now|by now]
      (we're|we are|we should be|we're actually|we're really|it should be|we must be|you should be) (at|on|up to) {n} [<deaths>] [now|by now|in total|so far]
      (it's|that's|that makes|I make it|there have been|we've had|I've got|I count|it's been|that brings it to|it's actually) {n} [<deaths>] (in total|total|altogether|so far|overall|all told|in all|all together|since the start|for the whole film)
      {n} [<deaths>] (in total|total|altogether|so far|overall|is the right total|is the real count)
      (<count> is wrong|you've miscounted|you're off|that's the wrong total|you lost count|your count's off|wrong number) (it's|it should be|we're on|make it|we're at) {n}
      (it should be|it should say|should be|it ought to be|the real number is|the correct total is|the right count is|by my count it's|correction it's|call it|total is|new total|total|count is) {n}
      (reset|put|set|change|correct) it (to|back to|at) {n}
      (said|sit|sat|set) the (count|account|counter|cow|court) (to|two|at) {n}
      the count should be {n}
      make the count {n}
      change the total to {n}
      set the kills to {n}
      correct the tally to {n}
      the body count is actually {n}
      we're really on {n}
      we should be at {n} by now
      put the counter at {n}
      reset the count to {n}
      fix the count it's {n}
      the total is wrong it ought to be {n}
      update the death toll to {n}
      call it {n} in total
      let's say {n} altogether
      it's {n} all up mate fix it
      make it {n} dead overall
      adjust the body count to {n}
      the right total is {n}
      can you put the total back to {n}
      take the count down to {n}
      bring the tally up to {n}
      knock the count back to {n}
      bump the total up to {n}
      roll the counter back to {n}
      you've miscounted it's {n}
      you're off the real count is {n}
      it's not {n:aside} it's {n} in total
      you've got {n:aside} but the count should read {n}
      change the count from {n:aside} to {n}
      we counted some twice so the total is {n}
      we missed a few so make the total {n}
      I've been keeping track on paper and it's {n} so use that
      go with {n} for the count
      we've all agreed the toll is {n}
      override the count with {n}
      overwrite the tally with {n}
      the official figure should be {n}
      amend the total to {n} please
      would you mind correcting the count to {n}
      scrap your number and put {n}
      forget what you have we're on {n} kills
      start counting from {n}
      carry on from a total of {n}
      the counter needs to say {n}
      the board should show {n} dead
      round the count off to {n}
      stick the total on {n}
      whack the counter on {n}
      ah you're miles out the count is {n}
      yeah nah the tally's meant to be {n}
      dude the kill count is supposed to be {n}
      correction {n} deaths in total
      after a recount it's {n}
      new total {n}
      the running total wants changing to {n}
      lower the body count to {n}
      raise the count so it reads {n}
      put us on {n} bodies altogether
      {n} is the true count so change it
      {who:aside} is right the total should be {n}
      for the record the grand total is now {n}
      just set it at {n} kills and we'll move on
      he survived after all so the count goes back to {n}
  count:
    plain: [what's the count]
    risk: none
    said: |
      how many (<deaths>|people have died|have died|are dead|people died|has he killed|have been killed|have we had|have we got|is that|are we on|are we at|are we up to|have we counted|does that make|have bitten the dust) [so far|now|in total|altogether|is that|are there|have there been|do we have|are we on|are we at]
      (what's|what is|where's|how's|how high is|what was) <count> [at|now|so far|up to|at now|looking like|at the moment|again]
      (what are we|where are we|what number are we|what's it) (on|up to|at) [now] [with the kills|for deaths|body wise]
      (<tell_us>|give us|read out|give me|can I get|let's hear) (the count|the total|the body count|the tally|the death toll|the kill count|how many are dead|how many have died|the number of kills)
      (body count|kill count|death toll|count|tally|total|running total) (please|check|update|so far)
      (what's the damage|what's the butcher's bill|death toll|kill count|current count)
      (are we|is it|is the count|have we got) (at|on|past|over|up to) {n:aside} [yet|already]
      (have we|did we) (hit|reached|passed|reach) {n:aside} [yet]
      how many kills so far
      how many are dead
      what's the body count
      what's the death toll
      how many people have died
      what are we up to
      what's the total now
      give us the tally
      tell me the count
      count please
      body count check
      how many bodies have we got
      where's the count at
      what number are we on for kills
      read out the total
      can I get a kill count
      could you remind us how many have been killed
      I've lost track of the deaths
      I've lost count where are we
      how many has he killed now
      what's the damage so far
      what's the butcher's bill
      how many stiffs is that
      how many corpses all together
      how many have snuffed it
      how many have carked it so far
      how many have bitten the dust
      what's the story with the count
      how's the tally looking
      how high has the toll got
      casualty report please
      give me an update on the carnage
      what does the counter say
      how many deaths have you logged
      what have you got for kills
      what's the running total
      current kill total
      number of dead please
      hit me with the body count
      I'd love to know how many we're on
      I was in the loo what's the count now
      how many does that make
      so what does that bring us to
      what's the latest figure
      how big is the pile of bodies
      how full is the morgue
      how many fatalities to date
      have we reached {n:aside} kills yet
      is the count still {n:aside}
      are we past {n:aside} dead yet
      let's hear the death count
      shout out the number of kills
      do you have a total for us
      any idea how many are dead at this stage
      {who:aside} wants to know the count
      what was the final body count
      how many died in the end
      what's the toll stand at
      how many are we talking all up
      fill me in on the kill total
      how many goners have we had
      mind telling us the number of casualties
  squeal:
    plain: ["{who} squealed", somebody squealed]
    said: |
      {who} [just|totally|has|has just] (spoiled|spoilt|ruined|gave away|given away|revealed|leaked|blurted out|wrecked|let slip) (it|the ending|the twist|the plot|that|what happens|the next bit|the film|the movie|who dies|the surprise|the whole thing|the next scene)
      {who}'s [just] (spoiled|spoilt|ruined|given away|spoiling|giving away|ruining|revealed) (it|the ending|the twist|the plot|what happens|the film|everything|who dies)
      {who} [just] (told us|told everyone|said|announced|is telling us|keeps telling us|keeps saying) (what happens|what happens next|the ending|who dies|how it ends|what's coming|who the killer is|he's about to die|the twist|what's going to happen)
      {who} [just] (blabbed|snitched|squeaked|spilled the beans|let the cat out of the bag|gave it away|gave the game away|dropped a spoiler|did a spoiler|ratted|grassed|squealed again|squeals|squeeled|sealed|squeal|squilled|tattled|let it slip|blew it for everyone|opened his big mouth|couldn't keep her mouth shut)
      (spoiler|spoilers|spoiler alert|that's a spoiler|big spoiler|that's squealing|squeal|squealer|a squeal) (from|by|on|for) {who}
      (spoiler|spoilers|spoiler alert|squealer|no spoilers) {who}
      {who} (you squealer|you snitch|that's a spoiler|you spoiled it|you gave it away|you ruined it|you just squealed|spoilers|you blabbermouth)
      (give|hand|pass|slap|award) {who} the (squealer|squealer card|spoiler card|snitch card|squeal card)
      (give|hand|pass|move) the (squealer|squealer card|spoiler card) [over] to {who}
      {who} (gets|takes|deserves|has earned|should get|can have|earns) the (squealer|squealer card|spoiler card)
      the (squealer|squealer card) (goes to|is now|moves to|for) {who}
      ({who}'s|{who} is) (a snitch|a blabbermouth|squealing|our squealer|the new squealer|a squealer|the squealer now|a spoiler|a rat|a grass|dropping spoilers|giving things away)
      (mark|make|put down|flag|penalise|report|punish) {who} (as the squealer|the squealer|for squealing|for spoilers|for spoiling it|as a squealer)
      {who:aside} (says|reckons|heard that|caught that) {who} (squealed|spoiled it|gave it away)
      (someone|somebody|I|he|she) [just] (spoiled it|gave it away|gave away the ending|blabbed|spoiled the twist|squealed just now)
      (that's a spoiler|we have a squealer|spoiler alert|that was a spoiler|we've got a snitch)
      {who} spoiled it
      {who} just gave away the ending
      {who} is squealing
      spoiler from {who}
      that's a spoiler {who}
      {who} told us what happens next
      {who} ruined the twist
      {who} let it slip
      {who} blabbed
      {who} spilled the beans
      {who} let the cat out of the bag
      {who} gave the game away
      {who} just said who dies
      {who} revealed the killer
      I'm reporting {who} for spoilers
      I accuse {who} of squealing
      give {who} the squealer card
      the squealer card goes to {who}
      make {who} the squealer
      {who} is the squealer now after that
      penalise {who} for giving away the plot
      book {who} for that spoiler
      I'm dobbing {who} in for spoiling it
      {who} has gone and wrecked the surprise
      {who} is after telling us the ending
      {who} grassed on the plot
      {who} snitched about the next scene
      {who} ratted out the ending
      {who} sang like a canary
      {who} can't stop giving things away
      big mouth {who} just blew the twist
      thanks a lot {who} now we know how it ends
      nice one {who} you've spoilt it
      dude {who} totally dropped a spoiler
      {who} blurted out the finale
      {who} leaked the plot
      {who} whispered the ending to {who:aside}
      {who} tipped off {who:aside} about the next death
      {who} warned us the partner's a traitor that's squealing
      I heard {who} say he gets killed later
      we caught {who} squealing
      that counts as a squeal by {who}
      squeal on {who}
      I regret to say that {who} has divulged the plot
      could you note that {who} gave a spoiler
      {who} opened their big gob about the ending
      oink oink {who} just squealed
      someone just spoiled the film
      we've got a squealer
      spoiler alert somebody blabbed
      that was a spoiler
      I want to report a squeal
      somebody's given the ending away
      hey that's squealing
      one of this lot just ruined the plot
      I'm calling a spoiler foul
      there's been a squeal over here
      someone couldn't keep the twist to themselves
      a spoiler just came from the sofa
      {who} called that death before it happened and has seen it
      {who} needs punishing for that spoiler
      {who} is narrating the plot ahead of time
      shame on {who} for telling us who survives
      {who} ran their mouth about the last scene
  dispute.squeal:
    plain: [I didn't squeal]
    said: |
      (I|he|she|{who:aside}) (didn't|did not|never) (spoil|spoiled|give away|gave away|reveal|ruin) (anything|it|a thing|the ending)
      (I|he|she) (never squealed|didn't squeal at all|didn't say anything|said nothing|was only guessing|was just guessing|didn't give anything away|never said a word)
      (that|it) (wasn't|was not|isn't|is not|was hardly|doesn't count as) (a spoiler|squealing|a squeal|spoiling)
      (that's not|that's no|that's hardly) (a spoiler|squealing|spoiler|a squeal)
      (I|we) (deny it|deny that|dispute the squeal|contest the squeal|plead not guilty|demand an appeal)
      {who:aside} (objects|protests|denies it|contests that|appeals|disputes the squeal|says it wasn't a spoiler|wants to appeal)
      (not guilty|I'm innocent|I'm no squealer|I'm not a squealer|I've been framed|I don't deserve that card|unfair I was guessing|it was only a guess|it's in the trailer that's no spoiler)
      that wasn't a spoiler
      I didn't squeal
      I object
      objection your honour
      I contest that
      I want to appeal that squeal
      that's not fair I gave nothing away
      I was only guessing it's no squeal
      I never said a word about the plot
      I deny it
      not guilty
      I protest
      that accusation is rubbish
      I'm being framed
      I'm not having that I spoiled nothing
      it's in the trailer so it doesn't count as squealing
      I'd like to formally dispute the call
      get stuffed that was no spoiler
      ah come off it I didn't spoil anything
      we disagree with that squeal
      that's a bogus call and I'm fighting it
      {who:aside} is stitching me up I never squealed
      overturn that it was no squeal
  dispute:
    plain: [I dispute that]
    said: |
      (objection|I object|we object|I protest|I contest that|I want to appeal|I'd like to dispute that|that's disputed|I'm contesting that call)
      (I|we) (dispute|contest|object to|question) (that kill|the last kill|that death|that one)
      (I want|we need|let's have) a vote on (that kill|whether he died|the last kill|that death)
  squealer:
    plain: [who is the squealer]
    risk: none
    said: |
      (who's got|who has|who holds|who's holding|who got|who ended up with|who currently has|where's|where is) the (squealer|squealer card|spoiler card|snitch card|squeal card) [now|at the moment|again]
      (who's|who is|who was) (our|the current|the last|the) (squealer|snitch|spoiler|blabbermouth) [now|again|at the moment]
      who (squealed|spoiled it|blabbed) [last|most recently]
      (am I|is {who:aside}|is anyone) [still] the squealer
      (do I|does {who:aside}|does anyone) [still] have the squealer [card]
      (has anyone|did anybody|has somebody) (squealed|squeal) [yet]
      <tell_us> who (the squealer is|has the squealer card|squealed)
      who's got the squealer card
      who squealed last
      which of us is the squealer
      who's the current squealer
      am I the squealer
      is {who:aside} still the squealer
      does anyone have the squealer card
      remind me who the squealer is
      tell us who's holding the spoiler card
      where's the squealer card now
      who got done for spoilers
      who's the snitch at the moment
      name the squealer
      who's the blabbermouth right now
      has anybody squealed yet
      who was the last one to spoil something
      who's stuck with the squeal penalty
      I forget who has the squealer card
      who's the rat
      do we have a squealer at present
      who's in the doghouse for spoiling
  end_movie:
    plain: [the movie is over]
    said: |
      (the movie's|the film's|<film> is|<film> has|movie's|film's|it's|it's all) (done|finished|ended|over now|over|at an end|wrapped|all done|come to an end|through)
      (<film>|it|movie|film) [just] (ended|finished|wrapped up)
      (the credits|credits|the end credits|end credits|the closing credits) [are] (rolling|on|up|running|have started|are here|time)
      (roll credits|roll the credits|the end|that's the end|that's a wrap|fin|that's all folks|and that's the film|that's the movie|it says the end|here come the credits|we're at the credits|and credits|show's over|that was the last scene|end of film)
      (we've|we have|we|we just) (finished|got to the end of|reached the end of|finished watching|watched all of) (<film>|it)
      (we're|we are) (done|finished|through) (watching|with <film>)
      (that's|this is|it's) the end of <film>
      <lets> (start the quiz|do the quiz|move on to the questions|go to the quiz|get to the questions)
      (quiz time|time for the quiz|on to the quiz|bring on the questions|lock in the final count)
      (stop|end|finish) (<film>|counting) (it's over|it's finished|that's the end)
      the film's finished
      the movie has ended
      that's the end of the film
      the credits are rolling
      roll credits
      end the movie
      it's over the credits are up
      we've finished watching
      the end
      that's a wrap
      film's done
      movie's done and dusted
      that's all folks the movie's finished
      we got to the end
      the end credits just started
      it says the end on the screen
      we're into the closing titles
      the names are scrolling up
      show's over
      the flick's finished mate
      that's the picture over so
      and that was the film
      no more movie left
      there's nothing left but credits
      fade to black and we're finished
      final scene's done
      the last scene just ended
      we've watched the whole thing
      we made it to the credits
      you can stop counting the film's ended
      close the count the movie is finished
      lock in the final toll it's over
      wrap up the movie
      finish the film please
      mark the movie as finished
      could you note that the film has ended
      I believe the film has concluded
      the feature is complete
      thank god that film's over
      what an ending that's the movie done
      well that was rubbish but it's finished
      lights up the movie's through
      curtain's down on the film
      he's ridden off into the sunset and the credits are on
      credits time
      we've hit the credits so on to the quiz
      film's over bring on the questions
      the movie just wrapped
      it's all over bar the credits
      that's it for the film
      the screening's at an end
      the telly's off we finished it
      no post credits scene so it's properly over
      the movie's run its course
      we're through with the movie it just ended
      it's just this second finished
      the film is after ending
      the closing song's playing and the cast list is up
      the killing's over and so is the film
      call time on the movie it's ended
      {who:aside} wake up the movie's over
      end of movie
  start_intermission:
    plain: [start the intermission]
    said: |
      <lets> (have|take|do|start|begin|go to|get on with|go into|call|kick off) <break>
      (time for|it's time for|on to|bring on|ready for|we're ready for|go to|cue|begin|open|kick off|commence|now for|call) <break>
      (it's|okay it's) (half time|halftime|break time|intermission time|interval time|intermission)
      (half time|halftime|break time|intermission time|interval|intermission now|inter mission|into mission|break now|intermission go)
      (we've|I've|we) (paused|stopped) (<film>|it) (for <break>|start <break>|so let's do <break>)
      (we're|we are) (taking|starting|having|doing|on) <break> [now]
      <lets> (move our tokens|play our cards|adjust our guesses|change our predictions|have a break now|take a break now)
      <break> (starts now|can start|is on|begins)
      begin the intermission
      it's intermission time
      let's do the intermission
      intermission now please
      start the interval
      we're ready for the interval
      it's half time
      let's have the half time break
      we've stopped the film for the intermission
      go to intermission
      kick off the intermission
      open the intermission
      time to move our tokens
      let's get to the token moving bit
      could we take the intermission now
      bring on the interval
      film's paused so run the intermission
      okay we'll take that intermission
      half time oranges let's go
      fire away with the interval
      get the midway break going
      the scene's over you can do the intermission
  shift.up:
    plain: ["up {n}"]
    said: |
      [<i_will>] (go|move|shift|jump|head|nudge|climb|come|slide|hop) (up|forward|higher|upwards|forwards|ahead) [by] {n} [spaces|places|spots]
      [<i_will>] (go|move) {n} [spaces|places] (up|higher|forward|upwards|ahead)
      (move|put|take|bump|push|shift|nudge|bring|send|knock) (me|my token|my guess|my prediction|it|us|mine|my piece) (up|forward|higher) [by] {n}
      [<i_will>] (raise|increase|up|boost|lift) (me|my guess|my prediction|it|mine|my number) [by] {n}
      [<i_will>] (add|plus|add on|tack on) {n} [to mine|to my guess|to my prediction|to my number|for me]
      [<i_will>] (play|use|spend|burn|cash in) <card> (up|upwards|to go up|going up|to go higher|forward|and go up|to move up)
      {n} (up|higher|more|upwards|forward|more for me|spaces up|up for me)
      (I'm|we're) (going|moving|heading) (up|higher) [by] {n}
      (up|higher|upwards) (with|using|by) <card>
      {who:aside} (wants to go|is going|will go|is moving) up [by] {n}
      go up {n}
      move me up {n}
      I'll go up by {n}
      raise me {n}
      raise my guess by {n}
      add {n} to my prediction
      {n} higher
      {n} up please
      put my token up {n}
      move my token forward {n}
      forward {n}
      bump my guess up {n}
      nudge me up {n}
      shift me up by {n}
      slide me {n} higher
      increase mine by {n}
      I want to go {n} higher
      I'd like to move up {n} please
      could you raise my number by {n}
      take me up {n}
      push my marker up {n}
      plus {n} on my guess
      give me {n} more on my prediction
      stick another {n} on mine
      whack me up {n}
      chuck {n} more on my guess mate
      crank mine up {n}
      jack my number up by {n}
      boost me by {n}
      hike my bet {n}
      lift my prediction {n}
      I'm climbing {n}
      advance me {n}
      ahead by {n} please
      {n} north for me
      upwards {n}
      it's a bloodbath so I'm going up {n}
      I guessed way too low up {n}
      the big battle's still to come so raise me by {n}
      I'll top mine up by {n}
      ah go on put me up {n}
      scoot my token up {n}
      budge me up {n}
      {many} spaces up
      {many} steps higher for me
      hop me forward {many} places
      up {many} notches
      I'm upping my guess by {n}
      revise my estimate upward by {n}
      let's go higher by {n}
      make mine {n} bigger
      I'll have {n} extra on my number
      higher please by {n}
      I'm on {n:aside} and I want to go up {n}
      not down up {n}
      move me {n} towards the high end
      I'm using my move to go up {n}
      send my counter up the track {n}
      get me away from {who:aside} up {n}
      tack {n} onto my bet
      my token goes up {n}
      dial me up {n}
  shift.down:
    plain: ["down {n}"]
    said: |
      [<i_will>] (go|move|shift|jump|head|nudge|drop|come|slide|hop) (down|back|lower|downwards|backwards) [by] {n} [spaces|places|spots]
      [<i_will>] (go|move) {n} [spaces|places] (down|lower|back|backwards)
      (move|put|take|bump|push|shift|nudge|bring|send|knock|drop) (me|my token|my guess|my prediction|it|us|mine|my piece) (down|back|lower) [by] {n}
      [<i_will>] (lower|decrease|reduce|drop|cut) (me|my guess|my prediction|it|mine|my number) [by] {n}
      [<i_will>] (subtract|minus|take off|take away|knock off|deduct|shave off|lose) {n} [from mine|from my guess|from my prediction|for me]
      [<i_will>] (take|knock|shave) {n} (off|away|off mine|off my guess)
      [<i_will>] (play|use|spend|burn|cash in) <card> (down|downwards|to go down|going down|to go lower|backwards|and go down|to move back)
      {n} (down|lower|less|fewer|back|backwards|spaces down|spaces back)
      (I'm|we're) (going|moving|heading|dropping) (down|lower|back) [by] {n}
      (down|lower|back) (with|using|by) <card>
      {who:aside} (wants to go|is going|will go|is moving) down [by] {n}
      go down {n}
      move me down {n}
      I'll drop by {n}
      lower me {n}
      lower my guess by {n}
      take {n} off my prediction
      {n} lower
      {n} down please
      put my token back {n}
      move me backwards {n}
      back {n}
      knock {n} off mine
      nudge me down {n}
      shift my marker down by {n}
      slide me {n} lower
      decrease mine by {n}
      I want to come down {n}
      I'd like to go back {n} please
      could you reduce my number by {n}
      bring me down {n}
      pull my token back {n}
      minus {n} on my guess
      subtract {n} from my bet
      shave {n} off my number
      trim my guess by {n}
      cut mine by {n}
      dock my prediction {n}
      lop {n} off for me
      dial me back {n}
      wind me back {n} mate
      I'm retreating {n}
      I'm sinking {n}
      {n} south for me
      downwards {n}
      {n} fewer for me
      I'll have {n} less
      hardly anyone's dying so down {n}
      I was way too high drop me {n}
      it's all talking so take me down {n}
      ah sure knock me back {n}
      scoot my token down {n}
      budge me down {n}
      {many} spaces down
      {many} steps back for me
      reverse me {many} places
      down {many} notches
      I'm lowering my estimate by {n}
      revise mine downward by {n}
      let's go lower by {n}
      make my guess {n} smaller
      scale my bet back by {n}
      lower please by {n}
      I'm on {n:aside} and I want to drop {n}
      not up down {n}
      move me {n} towards the low end
      I'm spending my move going down {n}
      send my counter down the track {n}
      I'm too close to {who:aside} so down {n}
      deduct {n} from my prediction
      my token goes down {n}
      ease me off by {n}
      I overshot so take away {n}
  move_to:
    plain: ["move to {n}"]
    said: |
      [<i_will>] (go|move|jump|shift|hop|head|get|switch|change|slide|drop|climb) [up|down|over|back] (to|onto) [space|number|square] {n}
      (put|move|take|get|stick|place|bring|send|shift|land|bump|drop) (me|my token|my piece|us|my marker|mine) [up|down|back] (on|to|at|onto) [space|number] {n}
      [<i_will>] (change|switch|update|move|raise|lower|adjust|set) my (guess|prediction|number|bet) to {n}
      (I want|I'd like|I wanna|I need) to (be|end up|land|finish|sit) (on|at) {n}
      (make me|make mine|make my guess|my new guess is|my new number is|I'm going to|I'm moving to|new prediction|over to) {n}
      (use|spend|play) (my cards|whatever it takes|what I need) to (get to|reach|land on) {n}
      put me on {n}
      move my token to {n}
      I'll go to {n}
      take me to {n}
      go up to {n}
      go down to {n}
      drop me to {n}
      raise my guess to {n}
      I want to be on {n}
      shift me over to {n}
      slide my marker onto {n}
      my new number is {n}
      I'm switching to {n}
      park me at {n}
      plonk my token on {n}
      could you place me on space {n}
      land me on {n}
      from {n:aside} to {n} please
      I'll jump to {n}
      make my prediction {n} now
      I'd like to end up at {n}
      head for {n}
      relocate me to square {n}
  move_to.count:
    plain: [move to the count]
    said: |
      (put|move|take|get|land) (me|my token|us) [right] (on|to|onto) (the count|the current count|the total|the body count)
      <i_will> (go|move|jump) [straight|right] (to|onto) (the count|the current count|the total)
      (match the count|I want to match the count|same as the count)
      put me on the count
      move my token to the current count
      take me to the body count
      I'll go to wherever the count is
      match me to the death toll
      set my token to the kill total
      jump me up to the count
      same as the count please
      put me level with the tally
      I want to sit right on the current total
      bring my marker to the number dead so far
      catch me up with the count
      whatever the toll is put me there
      park me on the body count
      line me up with the kills
      make my guess equal the count
      stick me on the running total
      slide me onto the tally
      straight to the count for me
      could you move me to where the kills are now
  done:
    plain: [I'm done]
    said: |
      (I'm|I am|we're) (good|fine|happy|all set|all done|through|okay|set|sorted|staying|sticking|staying put|holding|not moving|done moving|finished moving|happy with that|standing pat|content|all good) [here|there|where I am|now|thanks|as I am|for now]
      <i_will> (stay|stick|hold|stay put|stand pat|stop|remain|leave it|sit tight|pass|keep my cards|save my cards|stay here|stick with that|leave it there|stop there|keep what I have|hang on to my cards|stay where I am|keep my guess|stick with my number|skip my turn|end my turn)
      (that's me|that's me done|that's it|that'll do|that's it for me|that's my turn|that's all from me|nothing else|no more|no more moves|no change|no changes|no move|nothing from me|stick|stay|staying put|end turn|end of my turn|next player|next person|next|all done|finished|pass|no thanks|no more cards|turn over|over to the next one)
      (leave|keep) (me|my token|it|mine) (there|here|where I am|where it is|as it is|alone)
      (I|we) (don't want to|won't|don't need to|am not going to) (move|play any|play anything|change|use my cards|play any cards|change anything)
      <i_will> (stay|stick|remain|stop) (on|at|with) {n:aside}
      {who:aside}['s| is] (staying|sticking|happy|finished moving|staying put|not moving|all done)
      {who:aside} (stays|sticks|passes|stays put)
      I'm finished
      all done
      that's me done
      that's me
      done moving
      finished my turn
      end my turn
      my go is over
      that's my move
      that's it for me
      that'll do
      that'll do me nicely
      I'm all set
      I'm good
      I'm happy with that
      I'm happy where I am
      I'll stay put
      I'm staying here
      leave my token where it is
      no more moves
      nothing else from me
      nothing more to do
      I'm through
      I'll stop there
      I'll leave it at that
      I'm sticking there
      next player
      next person please
      on to the next one I'm finished
      over to {who:aside} I'm done
      {who:aside} can go now
      you can move on from me
      I've had my go
      I've made my move
      I've finished shifting
      turn complete
      done and dusted
      sorted thanks
      I'm grand where I am
      that's grand I'm finished
      she'll be right leave me there
      I'm sweet here mate
      good as gold that's my turn
      job done
      that's my lot
      I'm wrapped up here
      I'm locked in where I am
      no further changes
      I don't want to move any more
      I don't need the rest of my moves
      I'll hold my position
      I'm fine as I am thanks
      keep me right there
      that concludes my turn
      I believe I'm finished thank you
      call that my turn
      I'm settled
      perfect stop there
      that's all I wanted to do
      let someone else have a go now
      I'm not budging any further
      okay I'm out of things to do so next
  hand:
    plain: [what are my cards, "what does {who} have"]
    risk: none
    said: |
      (what|which) (cards|numbers|values) (have I got|do I have|am I holding|do I hold|have I|can I play|are mine|did I get|are in my hand) [left|again|now]
      (what's|what is|what have I got|what do I have) in my hand
      (what have I got|what do I have|what am I holding|what can I play|what's my hand|my cards|my hand) [again|left|to play with]
      (read|tell|show|give|list|remind) [me|out|me of] my (cards|hand) [again]
      (do I have|have I got|am I holding) (any cards|a {n:aside}|a bumping card|any bumping cards|anything to play|any cards left)
      how many cards (do I have|have I got|does {who} have|has {who} got)
      (what|which) [cards] (has {who} got|is {who} holding|does {who} have left|are in {who}'s hand|can {who} play)
      (read|show|tell us|list|what's in|what's|what are) {who}'s (cards|hand)
      (what's {who} got|what's {who} holding)
      what cards do I have
      what's in my hand
      read me my cards
      tell me my hand
      what am I holding
      what have I got to play
      remind me what cards I've got
      which cards are left in my hand
      can I hear my cards again
      list my cards please
      do I have any bumping cards
      how many cards have I got
      I've forgotten my hand
      run through my cards for us
      show me my hand
      what cards has {who} got
      what's {who} holding
      read out the cards for {who}
      what's in the hand of {who}
      does {who} have any cards left
      tell us what {who} can play
      give us a look at what {who} has
      what was I dealt
  restart_movie:
    plain: [restart the movie]
    said: |
      <lets> (get back to|go back to|carry on with|continue|resume|finish|keep watching|watch the rest of|unpause|return to|get on with|crack on with) (<film>|watching)
      (on with|back to|time for|on to|roll|start|begin|play|bring on|here comes) (the second half|part two|the rest|the rest of <film>|the action|the show|the killing|the carnage|act two)
      (the movie's|the film's|<film> is|it's|we're|movie's|film's) (back on|on again|playing again|rolling again|running again|going again|starting again|resuming)
      (the break|the intermission|break|intermission|half time|the interval)['s| is] (over|done|finished)
      (end|finish|close|stop) (the break|the intermission|the interval)
      (I'm|we're) (pressing|hitting) play [again]
      (press play|hit play|roll it|play it|start it|roll the film) [again]
      (put|turn|switch|get|start) (<film>|it) (back on|on again|going again|again|back up)
      (second half|part two|unpause the film|unpausing the movie|let's keep watching|let's watch the rest|back to watching)
      restart the film
      back to the movie
      let's get back to the film
      put the movie back on
      the film's back on
      we're pressing play again
      intermission's over roll the film
      start the second half
      on with part two
      carry on with the movie
      continue the film
      resume the movie after the interval
      break's over let's watch the rest
      we're back from the interval and rolling
      fire the film up again
      let's see the rest of it
      tokens are moved so play the movie again
      could we pick the film up where we left off
      second half here we go
      whack the flick back on
      back to the bloodshed
      everyone's back so get the movie going again
  ask:
    plain: ["ask question {n}"]
    said: |
      (we'll|let's|we want to|we'd like to|I'd) (go with|take|pick|choose|have|use|ask|do|go for) (number {n}|question {n}|the {nth} one|the {nth}|the {nth} question|option {n})
      (ask|give|read|hit) (him|her|them|{who:aside}) [with] (number {n}|question {n}|the {nth} one|the {nth} question|the {nth})
      (the {nth} one|the {nth}|{nth} one|the {nth} question|{nth} question|option {n}|number {n}) [please|is the hardest|for sure|it is|is good]
      (we|I) (pick|choose|want|like|vote for|prefer) (number {n}|question {n}|the {nth} one|{many}|the {nth})
      (ask|read|use|go with|make it) (the {nth} one|the {nth}|{many}|the {nth} question)
      question {n} please
      give me question {n}
      read number {n}
      I'll take question {n}
      let's have number {n}
      I pick question {n}
      hit me with number {n}
      can I have question {n}
      ask me number {n}
      go with question {n}
      ask {who:aside} question {n}
      read out the {nth} question
      I'll have the {nth} one
      the {nth} question please
      let's try the {nth} on the card
      fire away with question {n}
      give us number {n} there
      I choose number {n} on the card
      question {n} sounds good ask that
      would you read question {n} for us
      put the {nth} question to {who:aside}
      chuck us question {n}
  start_timer:
    plain: [start the timer]
    said: |
      [<can_you>] (start|flip|turn over|begin|run|hit|kick off|set off|flip over) (the sand timer|the hourglass|the countdown|the egg timer|the clock now|the sand|timing|the time|the stopwatch)
      (I've|we've|I have|she's|he's) (read|finished reading|asked) (it|the question|the card|it out) [start the clock|go|time him]
      (time starts now|your time starts now|clock on|timer on|time him|time her|time me|get the clock going|question's been read|done reading|ready set go|clock's ticking go)
      start the clock
      timer on
      start timing
      begin the countdown
      get the timer going
      run the clock
      I've read the question so time it
      question's been read start counting down
      put them on the clock
      put {who:aside} on the clock
      your time starts now
      clock starts now
      hit the timer
      set the clock running
      flip the egg timer
      could you time this answer please
      start the stopwatch
      kick off the countdown
      let the seconds tick
      go on time him
      timer go
  answer:
    plain: [that's my answer]
    said: |
      (that's|that is|this is|and that's|there's|that was|that'll be) (my guess|my final word|what I'm going with|my answer done|my story|all I've got|what I think|my best guess|what I say|my reply|it from me|it|my response|the answer|what I remember|my lot)
      (lock|log|put|pencil) (it|that|that one|my answer|me) in
      (I'm|I am|we're) (done answering|finished answering|going with that|sticking with that|locking that in|locking it in|done talking|happy with that answer|all done|finished now|done with my answer)
      (I've|I have|we've|{who:aside} has|{who:aside}'s|she's|he's) (answered|given my answer|given an answer|said my piece|finished answering|answered it|given their answer)
      (answered|answer given|locked in|final|that's final|done answering|answer's in|submit|submit that|end of answer|there you have it|my final answer|I rest my case|judge away|done|finished)
      <i_will> (go with|stick with|lock in|submit|leave it at|settle on) (that|that answer|this)
      (it was|he used|I think it was|the answer is|I'd say|she had) (<weapon>|the guard|the villain|in the kitchen|a red car|{n:aside}|the blonde one|on the roof) [and] (final answer|that's my answer|lock it in|that's my final answer)
      (that's|thats) my (ants are|and sir|answers|anser)
      final answer
      that's my final answer
      I've answered
      lock that answer in
      I'm going with that
      that's what I'm saying and that's my answer
      there's my answer
      I've given my answer
      answer given
      that's my response
      take that as my answer
      I'll submit that
      stop the clock I've answered
      I'm done answering
      you have my answer
      lock it in eddie
      that's the one I'm going for
      put that down as my reply
      and that's all I've got for an answer
      I'll make that my official answer
      he's given his answer
      {who:aside} has answered
  pass:
    plain: [I pass]
    said: |
      (no idea|no clue|not a clue|dunno|beats me|not the foggiest|haven't the foggiest|haven't a clue|search me|you got me|you've got me there|god knows|not a scooby|no earthly idea|pass pass|I'm out of ideas|stumped|nothing|I'm blank|total blank|got nothing) [pass|sorry|I pass|skip me|next|next question|move on]
      (I|we) (have no idea|haven't a clue|haven't got a clue|have no clue|don't remember|can't remember|do not know|really don't know|can't recall|forget|dunno|give in|can't answer that|couldn't tell you|don't know that one|wasn't watching|don't have an answer|can't think|got nothing|surrender|don't know the answer|missed that bit|was asleep for that) [pass|so pass|I'll pass|next|move on]
      (I've|I have|we've) (no idea|no clue|got nothing|got no idea|forgotten|drawn a blank|not got a clue|absolutely no idea)
      (I'm|I am|we're) (stumped|passing|drawing a blank|blanking|giving up|gonna pass|going to have to pass|clueless on this one|beaten)
      <i_will> (pass|skip|pass on this one|skip this one|sit this one out|have to pass|pass on that|give this one a miss|forfeit this one|give up on this one|take the loss)
      (skip me|skip my turn|skip my go|pass on this one|pass on that|move on to the next person|my mind's gone blank|it's gone I can't remember|I give up next question|go to the next player)
      {who:aside} (passes|gives up|doesn't know|has no idea|is passing|can't remember|hasn't a clue)
      (I past|eye pass|I'll pass thanks|I parse)
      pass please
      I'll pass on this one
      I don't know
      no idea
      I haven't a clue
      not a clue sorry
      dunno mate
      beats me
      I've got nothing
      I can't remember
      I can't answer that
      I'm stumped
      you've got me there
      my mind's gone blank
      I'm drawing a blank
      I haven't the foggiest
      not the faintest idea
      haven't got a scooby
      I haven't a notion
      not a baldy
      buggered if I know
      stuffed if I know mate
      wouldn't have a clue
      search me
      god only knows I'll pass
      your guess is as good as mine
      hell if I know
      damned if I can remember
      skip me
      skip my go I don't know it
      I'll sit this question out
      I'm not answering that one
      no answer from me
      I'm going to have to pass
      I'd rather pass thanks
      may I pass
      hard pass
      that's a pass
      put me down as a pass
      pass it along
      give it to the next person
      let {who:aside} have it I don't know
      someone else can take this one
      I give up on this question
      I was in the toilet for that bit so pass
      I slept through that part no idea
      I wasn't paying attention so I can't say
      I can't even bluff this one
      I won't even guess
      too hard for me
      it's beyond me
      I couldn't tell you
      it escapes me
      I'm afraid I don't recall
      nope nothing's coming
      I'll give this one a miss
      I'm clueless here
      I got zilch
      I decline to answer
      don't waste the clock I don't know
      it's on the tip of my tongue but no I pass
      I'll take a pass on that
  no_incident:
    plain: [no such incident]
    said: |
      (that|this|it|that thing|that scene) (didn't|did not|never|doesn't|does not) (happen|occur|come up|take place|even happen) [in <film>|in this one|at all]
      (nothing like that|no such thing|none of that|nothing of the sort|nothing of the kind) [happened|ever happened|in <film>|came up|happens|was in it]
      there (wasn't|was no|weren't any|were no|was never a|isn't a|wasn't a|wasn't any|is no|are no) (car chase|explosion|helicopter|dog|such scene|sword fight|scene like that|such thing|kiss|boat|explosions|one|villain speech|animals|knife) [in <film>|in it|in this one|at all]
      (that|it|this) (wasn't|isn't|was not|is not|was never) (in <film>|in it|in this one|shown|a thing in this film)
      (that's|it's|this is|the question is|the question's|this question is) (not applicable|irrelevant|not relevant|not in <film>|a trick question|not about this film|n a|moot)
      (this|that|the) (question|one) (doesn't|does not) (fit|apply|work|match|make sense) [here|for <film>|to <film>]
      (not applicable|doesn't apply|never happened|didn't happen|trick question|not in this film|not in this movie|no such scene|no such incidents|no such accident)
      (nobody|no one) (did that|ever did that|does that|drove anything|got stabbed|said that|fell) in <film>
      <film> (didn't have|doesn't have|had no|has no) (one|any|that|any of those|such scene)
      that never happened
      that didn't happen in the film
      there was no such scene
      nothing like that happened
      that's not in this movie
      there wasn't one
      no such thing in the film
      nobody died that way
      there was never an incident like that
      the film doesn't have one of those
      I say it never occurred
      trick question it never happened
      there was no car chase in this film
      that scene doesn't exist
      my answer is that there wasn't any
      it didn't come up at all in the movie
      sure that never happened at all
      yeah nah nothing of the sort in this one
      I'm claiming no incident
      at no point did that take place
      no one did that in the whole picture
  new_question:
    plain: [new question]
    said: |
      (give|ask|get|read|deal|find) (me|us|him|her|them|{who:aside}) (another|a different|a new|a fresh|some other) (question|one) [instead]
      (can I|can we|could I|let's|I'd like to) (have|get|try|do) (another|a different|a new|a fresh) (question|one)
      (swap|change|replace|discard|bin|scrap|ditch|toss|throw out|chuck|switch|redraw|dump) (the question|this question|that question|the question for another)
      (throw|chuck|toss) (it|that one|this one|the question) (out|away)
      (fresh question|a different one|different one|try another|pick another|draw another question|ask something else|ask another|another one please|knew question|new one)
      (agreed|true|fair enough|she's right|he's right|yeah it never happened|we agree) (new question|give her another|ask another|swap it|bin it|another one)
      give us another question
      different question please
      ask something else
      can we have a new one
      swap this question
      change the question
      we've had that one already
      that's a repeat pick another
      this question's rubbish give us a fresh one
      scrap that question
      bin that and ask another
      read a different one
      got any other questions
      try another question
      replace that question please
      that question makes no sense get another
      throw this one out and ask again with a new one
      could I get a fresh question
      dud question chuck us another
      let's have a replacement
      ditch the question and find a better one
  accept:
    plain: [we accept]
    said: |
      (we'll|I'll|we|let's|we can|we're happy to|I guess we) (accept|allow|take|buy|believe|go with|go along with|count|trust|okay) <answer>
      (we'll|I'll|let's) (give|let) (it to you|it to him|it to her|you that|him that one|her that|you have it|him have it|her have that one|it go|it slide|it stand|that pass|{who:aside} have it|it to {who:aside}|you the point)
      (sounds|seems|looks|that sounds|that seems|that's|it's) (right|good|fine|correct|legit|plausible|about right|fair|okay|true|reasonable|good enough|believable|spot on|close enough|acceptable) [to me|to us|by me|by us]
      (fair enough|fair play|good answer|correct|right answer|well remembered|spot on|close enough|good enough|fine by me|fine by us|fine|no objections|no objection|no arguments|no complaints|no argument here|agreed|we agree|I agree|allowed|approved|checks out|that checks out|can't argue with that|works for me|all good|accept|we except|yeah that's right|yep that's it|you got it|point given|true|that'll do|give it to her|give him the point|go on then|we're good with that|no contest)
      (we|I) (believe|trust|agree with) (you|him|her|{who:aside}|them)
      (nobody|no one|none of us) (is challenging|challenges|objects|wants to challenge|disagrees|is going to challenge|disputes it)
      (we're|I'm|we are) (not challenging|happy with that|fine with that|okay with that|satisfied|convinced|not going to challenge|not gonna argue|not contesting it|good with it)
      (we|I) (won't|don't|don't want to|will not) (challenge|contest|argue with|dispute|fight) [that|it|this one]
      (no challenges|no challenge from us|no challengers|no challenge here|nobody's challenging)
      (he's|she's|{who:aside}'s|{who:aside} is|you're) (right|correct|got it|got it right|spot on) [we accept|on that one|there]
      (we'll take|I'll take) (your|his|her) word for it
      I accept
      answer accepted
      we accept that answer
      that's fine by us
      we believe you
      I believe it
      sounds right
      sounds good to me
      that's correct as far as we know
      we'll take it
      we'll allow it
      allow it
      let it stand
      let him have it
      give it to her
      give them the point
      fair enough
      fair play that's right
      fair dinkum we'll pay that
      we'll pay that one
      no challenge
      no challenges here
      nobody's challenging
      no one wants to challenge
      I'm not going to challenge
      no objections
      no arguments from us
      can't argue with that
      we're all happy with that answer
      we all agree
      we're good with it
      we buy it
      I'll buy that
      I'll take your word for it
      we trust {who:aside} on this
      we'll go along with that
      that checks out
      that's how I remember it too
      spot on
      bang on we accept
      dead right
      that's grand let it go through
      ah go on we'll give you that
      good enough for us
      close enough
      works for me
      we'll let that slide
      benefit of the doubt
      probably a bluff but we'll let it go
      not worth challenging
      I smell a rat but I'll accept
      the answer's approved
      thumbs up from everyone
      wave it through
      we have no quarrel with that
      the table is satisfied
      seems legit
      yeah you got it no contest from us
      we're not calling that one
      {who:aside} can have that one
      we're content to accept the answer
      no worries that answer's fine
  challenge:
    plain: ["{who} challenges", I challenge]
    said: |
      {who} (wants to|would like to|is going to|will|is gonna|'d like to) (challenge|contest|dispute|call|question|fight) [<answer>]
      ({who}'s|{who} is) (challenging|contesting|calling|disputing|not buying|not having|calling bluff on|objecting to) [<answer>]
      {who} (objects|disagrees|calls bluff|calls it|calls bullshit|contests it|doesn't believe it|doesn't buy it|says that's wrong|thinks that's wrong|thinks it's a bluff|calls BS|smells a bluff|says no way|doubts it|challenge|challenged|doesn't accept|reckons that's rubbish|calls her bluff|says prove it|begs to differ) [that|it]
      (challenge|a challenge|objection|that's a challenge) (from|by) {who}
      (this is {who}|it's {who}|{who} here) [and] (I challenge|I'm challenging|I don't buy it|I object|I call bluff)
      {who} (challenges|is challenging|calls out|takes on|doesn't believe) {who:aside}
      <i_will> (challenge|contest|dispute|call|have to challenge) [<answer>]
      (I'm|we're) (challenging|calling|contesting|not buying|not having|not accepting|disputing) <answer>
      (I|we) (call bluff|call bullshit|call BS|object|disagree|don't believe you|don't buy it|don't believe that|don't accept that|call your bluff|doubt that|beg to differ|smell a bluff|don't think that's right|do not accept|reject that|contest that|think you're bluffing|call shenanigans)
      (challenge|objection|bullshit|rubbish|nonsense|liar|prove it|no way|bollocks|you're bluffing|that's a bluff|that's wrong|that's not right|that's a lie|you made that up|wrong answer|not true|that's not what happened|she's bluffing|he's making it up|you're lying|baloney) [I challenge|challenge|prove it]
      challenge that
      I challenge that
      I'm challenging that answer
      I want to challenge
      I'd like to challenge please
      I call your bluff
      I'm calling that bluff
      you're bluffing
      that's a bluff
      I don't believe you
      I don't buy it
      I'm not accepting that
      we don't accept that answer
      that's wrong and I'll challenge it
      prove it
      you liar
      you made that up
      I call bull
      I call shenanigans
      that is bullshit
      bollocks that's not what happened
      what a load of codswallop
      pull the other one
      you're telling porkies
      you're having a laugh I challenge
      tell him he's dreaming that's a challenge
      don't come the raw prawn I'm calling it
      you're talking shite and I challenge
      would you go away that's never right
      baloney I'm calling you on it
      no way is that the answer
      I beg to differ
      with respect I think that answer is false
      I'll take you on over that
      I demand a duel
      pistols at dawn
      I'm throwing down the gauntlet
      put me down as a challenger
      count me in on the challenge
      I challenge {who:aside}
      {who:aside} is lying and I'm calling it
      it was {n:aside} not {n:aside} so I challenge
      nice try but I'm not letting that through
      that's cap I challenge
      {who} is challenging
      {who} wants to challenge
      challenge from {who}
      {who} calls the bluff
      {who} doesn't believe it
      {who} isn't buying that answer
      {who} says that's wrong
      {who} reckons it's a bluff
      {who} is calling {who:aside} a liar
      {who} challenges {who:aside}
      {who} would like to contest the answer
      put {who} down for a challenge
      {who} is taking that one on
      {who} wants a duel
      {who} challenges as well
      we've got a challenger it's {who}
      {who} demands proof
      this is {who} and I'm calling it
      {who} has thrown down the gauntlet
      {who} cries foul on that answer
  concede:
    plain: [I concede]
    said: |
      (you|ya|okay you) (got me|caught me|win|win this one|have me|rumbled me|found me out|called it|are right I was wrong|got me there)
      (I|we) (was bluffing|made it up|made that up|admit it|give in|give up|fold|surrender|yield|back down|was lying|lied|was guessing|was wrong|admit defeat|confess|own up|cave|admit I was wrong|got it wrong|can't back it up|throw in the towel|concede the point|can seed|conceded) [you got me|you win|I concede]
      (busted|fair cop|it's a fair cop|guilty|guilty as charged|caught|rumbled|caught red handed|it was a bluff|total bluff|concede|conceding|white flag|hands up I was bluffing|not worth a duel|no duel I give in)
      <i_will> (concede|fold|give in|back down|admit it|come clean|take the loss|give up|hold my hands up)
      (I'm|I am) (conceding|folding|backing down|giving in|not going to fight it|not sure enough to duel)
      {who:aside} (gives in|gives up|folds|admits it|backs down|was bluffing|admits she was wrong|is conceding|caves|yields|owns up)
      you got me
      okay I was bluffing
      I made it up
      I admit it I lied
      I give in
      I surrender
      fine my answer was wrong
      it's a fair cop
      okay busted
      caught red handed
      you win I had no idea
      I fold my answer was rubbish
      I'll concede that
      I yield to the challenge
      I take my answer back
      I can't defend that answer
      I'm throwing in the towel
      white flag from me
      hands up it was a bluff
      ah you have me I was only codding
      yeah righto I was having you on
      well called {who:aside} I was faking
      I've been rumbled
  stand:
    plain: [I stand by it]
    said: |
      (I'm|I am|we're) (sticking|standing|staying) (with it|by it|to it|with my answer|to my guns|firm|my ground|by my answer|with that|to my story|by that|by what I said)
      (I'm|I am) (sure|certain|positive|right|not backing down|not bluffing|not budging|telling the truth|not conceding|confident|dead sure|absolutely sure|not giving in|not changing my answer|doubling down|a hundred percent sure) [about it|of it|check it|and you know it]
      (I|we) (know what I saw|insist|stand firm|stand my ground|hold firm|stick by it|know I'm right|won't back down|don't concede|won't concede|swear it's true|double down|meant what I said|maintain it|stick with it|refuse to concede|stand behind it|stand buy it)
      (bring it on|bring it|let's duel|duel|duel me|it's a duel|you're on|game on|prove me wrong|go ahead and check|try me|challenge accepted|my answer stands|no way I'm right|see you in the duel|fight me|go on then prove it|check the tape|never I'm right|I accept the challenge|to the duel)
      <i_will> (stand by it|stick with it|stand firm|duel|fight it|defend it|stick to my guns|take the duel|stand my ground|stick with my answer)
      {who:aside} (stands firm|insists|is sticking with it|won't back down|stands by her answer|sticks to his guns|wants a duel|is sure|doubles down)
      I'm sticking with my answer
      I stand by my answer
      I'm not backing down
      my answer stands
      I know I'm right
      I'm standing firm
      I'll stick to my guns
      I'm holding my ground
      I won't concede
      bring it on
      it's no bluff
      I wasn't bluffing and I'll prove it
      I meant what I said
      I'm doubling down
      challenge all you like I'm not changing it
      I'll defend that answer
      I'll die on this hill
      I said what I said
      you're on {who:aside} I'm sure of it
      I'm dead set it's right
      I respectfully maintain my answer
      not a chance I'm giving in
      I swear that's what happened and I'm keeping it
  withdraw:
    plain: ["{who} withdraws", I withdraw]
    said: |
      {who} (takes back|drops|withdraws|retracts|cancels|calls off|is dropping|is withdrawing|pulls|abandons|wants to drop|takes away) (the|his|her|their) challenge
      {who} (backs out|pulls out|backs off|is backing out|chickens out|chickened out|bows out|wants out of the duel|is withdrawing|withdrew|wants to withdraw|retracts|bottled it|steps back|has changed his mind|changed her mind|takes it back|is pulling out|with draws|no longer challenges) [of the duel|of the challenge]
      (I|we|I'll|I'd like to|I want to|let me) (take back|drop|withdraw|retract|cancel|call off|pull|abandon) (my|the|our) challenge
      (I|I'll|I want to|I'd like to|we) (back out|pull out|back off|withdraw then|retract|bow out|chicken out|retract that) [of the duel|of the challenge]
      (I'm|I am|we're) (backing out|pulling out|withdrawing|dropping the challenge|not challenging any more|chickening out|calling it off)
      (challenge withdrawn|call off the duel|cancel the challenge|drop the challenge|forget the challenge|the duel's off|withdraw|withdrawn|never mind the challenge)
      (cancel|drop|withdraw|forget) {who}'s challenge
      I take back my challenge
      I withdraw the challenge
      I'm dropping my challenge
      cancel my challenge
      never mind I won't challenge after all
      forget I challenged
      I'm backing out of the challenge
      I retract my objection
      on second thoughts I'll back off
      he looks too sure so I'm pulling out
      I'm chickening out
      I've bottled it no challenge from me after all
      call off the duel
      scratch my challenge
      I'd like to rescind my challenge please
      {who} takes back the challenge
      {who} is backing off
      {who} drops the challenge
      {who} has chickened out
      {who} doesn't want to challenge any more
      take {who} off the challenge
      {who} has got cold feet and pulls out
      {who} is withdrawing
  start_search:
    plain: [start the search]
    said: |
      <lets> (check|look|find it|find the scene|rewind|go to the tape|check the tape|see the replay|search|start looking|go back and look|look it up|settle this|check the footage|see the scene|have a look|rewind and see|start searching|go and find it|watch it back|hunt for it)
      (start|begin|kick off|commence|run|open) (searching|looking|the hunt|the five minutes|the duel clock|the search timer|the clock on the search|rewinding|the search now|the countdown)
      (I'm|we're|{who:aside}'s|{who:aside} is|she's|he's) (searching|looking|rewinding|looking for it|ready to search|going to find it|starting the search|looking for the scene|ready to look|scrubbing back) [now]
      (to the tape|roll the tape|search time|search|go search|get searching|let the search begin|let the duel begin|rewind it|find the scene|go find it|instant replay|VAR|time to look|got the remote start the clock|ready go|duel on|start the surge)
      (give me|hand me|I've got) the remote (I'll find it|and start the clock|let's look)
      begin the search
      let's find the scene
      we're going to look for it now
      start the search clock
      I've got the remote so start the hunt
      let's check the footage
      go to the tape
      we're rewinding to find it now
      time me while I find the scene
      ready to search
      searching now
      let's go back and look
      I'll find it start my time
      get the search going
      could you begin the search timer
      let the hunt begin
      let's go to the replay
      send it to the video ref
      we'll have a gander at the scene now
      {who:aside} is ready to look for the clip
      off I go looking for the proof
  verdict.right:
    plain: ["{who} was right"]
    said: |
      [turns out|looks like|it seems|we checked and|found it and|the scene shows|the tape says|the replay shows|there it is] {who} (was right|got it right|had it right|was correct|was spot on|was telling the truth|wasn't bluffing|called it|nailed it|wasn't lying|remembered right|wasn't wrong|had it|was bang on|was write|is vindicated) [after all|all along]
      {who} (wins|won|takes|gets) (the duel|it|this one|the challenge|that one|the point)
      (the scene|the film|the tape|the footage|the replay|the movie|it) (backs|backs up|proves|supports|agrees with|confirms|vindicates|bears out|sides with) {who} [right|up]
      (point|duel|win|victory|it|that one) (to|goes to|for) {who}
      {who}'s (right|correct|answer was right|answer is correct|answer holds up|answer stands|got it right|won the duel|the winner|answer checks out)
      (it's just like|it's exactly as|it happened like|just as) {who} said
      {who} is right
      {who} was correct
      {who} got it right
      turns out {who} had it
      the film backs {who} up
      the footage proves {who} right
      {who} wins the duel
      {who} was telling the truth
      {who} was spot on
      {who} nailed it
      {who} was bang on the money
      fair play {who} had it right all along
      the replay agrees with {who}
      we rule in favour of {who}
      the verdict goes to {who}
      {who} is vindicated
      it's just as {who} said
      we found the scene and {who} wins
      give it to {who} it's there on screen
      {who} wasn't wrong after all
      I hate to say it but {who} called it correctly
      {who} was right and {who:aside} owes an apology
  verdict.wrong:
    plain: ["{who} was wrong"]
    said: |
      [turns out|looks like|it seems|we checked and|found it and|the scene shows|the tape says|the replay shows|there it is] {who} (was wrong|got it wrong|had it wrong|was mistaken|was bluffing|was lying|made it up|wasn't right|blew it|misremembered|was way off|was incorrect|messed up|was talking rubbish|was full of it|lied|was not correct) [after all|all along]
      {who} (loses|lost) [the duel|it|this one|the challenge|that one]
      (the scene|the film|the tape|the footage|the replay|the movie|it) (proves|shows|proved) {who} (wrong|was wrong|was bluffing)
      (the scene|the film|the tape|the footage) (contradicts|goes against|disagrees with|doesn't back) {who}
      {who}'s (wrong|mistaken|answer was wrong|answer is incorrect|answer doesn't hold up|busted|got it wrong|lost the duel|been caught out)
      (it's not what|it's nothing like|that isn't what) {who} said
      {who} is wrong
      {who} got it wrong
      {who} was incorrect
      {who} was mistaken
      the film proves {who} wrong
      {who} loses the duel
      turns out {who} was lying
      {who} was bluffing all along the tape shows it
      {who} was way off
      {who} was talking rubbish
      {who} stuffed it up
      {who} blew it
      the replay goes against {who}
      we rule against {who}
      it's nothing like what {who} said
      {who} wasn't right
      {who} had it backwards
      bad luck {who} the scene says otherwise
      {who} couldn't find it and loses
      {who} has been caught out by the footage
      {who} made a hames of that one
      I'm afraid {who} misremembered
  take_vote:
    plain: [take a vote]
    said: |
      <lets> (vote|vote on it|put it to a vote|put it to the vote|have a show of hands|do a vote|take a poll|let the room decide|call a vote|settle it by vote|ask the room|go to a vote|decide by vote|just vote|vote on this)
      (show of hands|hands up|vote|vote time|voting time|time to vote|put it to a vote|put it to the room|call a vote|majority rules|let the people decide|democracy time|we need a vote|I call for a vote|I demand a vote|take a boat|this needs a vote|poll the room|start a vote)
      (we can't tell|it's unclear|can't find it|it's too close to call|we can't agree|it's inconclusive|the scene doesn't settle it|hard to say) [so] (let's vote|vote|we'll vote|put it to a vote|show of hands)
      (we can't tell from the scene|it's inconclusive|we can't agree|the scene doesn't settle it|too close to call)
      let's vote
      put it to a vote
      we need a vote
      vote on it
      show of hands
      can we vote on this
      I call for a vote
      let the room decide
      we can't agree so let's vote
      majority rules let's do it
      ask the jury
      time for a ballot
      poll the room
      let's settle it democratically
      open the voting
      throw it to the floor
      the scene's unclear so we'll have to vote
      hands up time let's see who agrees
      could we hold a vote please
      leave it to the others to judge
      I demand a referendum
  vote:
    plain: ["{n} for and {n:against} against", "{n} for and none against", "none for and {n:against} against"]
    said: |
      [it's|that's|we have|we've got|the vote is|I count|we got|result is] {n} [votes|people|hands|of us] (for|in favour|in favor|yes|say yes|agree|ayes|yeses|for it|back her|support him|say right|believe her|four|with {who:aside}|for {who:aside}|voted yes|vote for|thumbs up) [and|but] {n:against} [votes|people|of us] (against|no|say no|disagree|noes|nays|opposed|don't|say wrong|not|against it|voted no|thumbs down)
      [it's|that's|we have|we've got] {n:against} [votes|people|of us] (against|no|say no|disagree|opposed|nays|say wrong|voted no) [and|but] {n} [votes|people] (for|in favour|in favor|yes|say yes|agree|ayes|say right|for it|voted yes)
      [it's|that's|the vote is|it went|vote's] {n} (to|versus|against|vs) {n:against} (in favour|in favor|for|for {who:aside}|in her favour|for yes)
      [it's|that's|the vote is|it went] {n:against} to {n} against [her|him|it]
      (it's|the vote is|the vote was|it went|it's a tie|tied at|split) {n} [to] {n:against}
      (for|ayes|yes|in favour|yes votes) {n} [and] (against|noes|no votes|nays|opposed) {n:against}
      (all {many}|all {many} of us|{many} of us all) (are for|in favour|vote yes|say yes|are in favor|back her)
      (all {many:against}|all {many:against} of us) (are against|against|vote no|say no)
      {n} (for|in favour|yes) [and] (nobody|no one|none) (against|opposed|says no)
      (nobody|no one|none) (for|in favour|says yes) [and] {n:against} (against|opposed|no)
      {n} for {n:against} against
      {n} yes and {n:against} no
      {n} in favour and {n:against} opposed
      it's {n} to {n:against} in favour
      {n:against} against and {n} for
      {n:against} said no and {n} said yes
      the ayes have {n} and the noes have {n:against}
      we've got {n} agreeing and {n:against} disagreeing
      {n} thumbs up {n:against} thumbs down
      {n} voted for it and {n:against} voted against
      the vote came out {n} for and {n:against} against
      {n} say right {n:against} say wrong
      hands up gave us {n} yeas and {n:against} nays
      {n} backing it and {n:against} not
      {n} in support with {n:against} objecting
      against {n:against} in favour {n}
      {n} for and nobody against
      all {many} of us voted yes
      unanimous {n} in favour
      {n} yes and not a single no
      nobody for and {n:against} against
      no one in favour {n:against} opposed
      all {n:against} voted no
      not one yes and {n:against} against it
      I count {n} pro and {n:against} con
      {n} reckon yeah and {n:against} reckon nah
  when_was:
    plain: ["when was kill {n}"]
    risk: none
    said: |
      (when|what time|where|how far in|at what point|whereabouts) (was|is|did we log|did we get|did we report) (kill {n}|death {n}|the {nth} kill|the {nth} death|kill number {n}|the {nth} one|body number {n}|number {n}) [in <film>]
      (when|what time) did (the {nth} guy|the {nth} person|number {n}|victim {n}) (die|get killed|get it)
      (when|what time) did (kill {n}|the {nth} kill|the {nth} death|death number {n}) (happen|come|occur)
      (give me|what's|tell us|find|look up|I need) the (time|timestamp|time code) (of|for|on) (kill {n}|the {nth} kill|death {n}|the {nth} death)
      when did kill {n} happen
      what time was kill number {n}
      when was the {nth} kill
      when did the {nth} person die
      how far in was the {nth} death
      where in the film is kill {n}
      give me the timestamp for kill {n}
      what minute was death number {n}
      at what point did body {n} drop
      find the time of the {nth} kill
      where do I rewind to for kill {n}
      can you tell us when number {n} died
      time of death for victim {n}
      look up kill {n} for me
      whereabouts was the {nth} body
      I need the time for the {nth} killing
      when did the {nth} bloke cop it
      what did the clock say at kill {n}
      how many minutes in did we log kill {n}
      where should we skip to for the {nth} one who died
      when did we get our {nth} casualty
  step:
    plain: [move one]
    said: |
      [<i_will>] [just] (move|go|step|advance|shuffle|inch|hop|nudge|creep|edge) (one|a space|one space|one step|a step|a square|one spot|one place|by one|a single space|one square) [forward|closer|along|ahead|in|towards the count|up]
      [<i_will>] [just] (move|go|step|advance|inch|edge) (forward|closer|ahead|along|in|up|on) [one|a space|one space|a step|by one]
      [<i_will>] [just] take (a step|the step|one step|the space|one space|the single step|the move|the one space|the free move) [forward|closer]
      (move|put|nudge|take|bump|shift|advance|scoot) (me|my token|my piece|us) (one|forward|up one|along one|one closer|a space|forward one|one space|closer|along|in one)
      (just one|just the one|one forward|one closer|a single step|step|one step closer|forward one|just a step|baby step|single space|onward one|the step|one space for me|move won|move|advance|just move)
      [<i_will>] (go|move|step|head) (into|in to|further into|towards|toward) the (centre|center|middle)
      (no card|I'll keep my cards|save the cards) [I'll] just (move|step|move one|go one)
      {who:aside} (steps forward|takes a step|goes one|moves forward|advances|moves a space|will move one)
      I'll move one
      just move one space
      move me one
      one step please
      I'll take a step
      take a single step
      I'll take the one space
      just the one move for me
      no card I'll just move one
      I'll keep my cards and step
      step my token
      shuffle me along one
      nudge my token one space
      move me a square closer
      inch me along
      one space towards the count
      I'll use the free step
      budge me along a spot
      could you move my piece by one
      a wee step for me
      I'll do the basic move
  play_card:
    plain: ["play a {n}"]
    said: |
      [<i_will>] (play|use|spend|put down|lay down|throw down|cash in|burn|go with|drop|lay|slap down|go for|use up|whip out) <card>
      (I'm|we're) (playing|using|spending|putting down|going with|cashing in) <card>
      [<i_will>] (move|go|advance|jump|go forward|move up) {many} [spaces|places|steps] [with my card|using the card|with a card]
      (move|take|jump) me {many} [spaces|closer|forward]
      (the {many}|my {many}|the {n} card|my {n} card|card {n}) [please|it is|I think]
      {who:aside} (uses|is playing|will play|spends|puts down|wants to play) (a|the|her|his) {n}
      (time for|here comes|let's have|out comes) <card>
      (played|plate|clay|player) a {many}
      I play my {n}
      I'll use the {n}
      play the {n} card
      I'm playing a {n}
      put down my {n}
      I'll lay the {n}
      use my {n} card
      let's go with the {n} from my hand
      here's a {n}
      I'm throwing down a {n}
      slap down the {n}
      I'll spend my {n}
      cash in my {n}
      chuck my {n} on the table
      I'd like to play the {n} please
      could you play my {n} for me
      time to use that {n}
      I've been saving this {n} and I'm playing it
      move me with the {n} card
      the card I'm playing is the {n}
      I'll burn my {n}
      out comes the {n}
      I'll keep the {n:aside} and play the {n}
  play_card.bumping:
    plain: ["play a bumping {n}"]
    said: |
      [<i_will>] (play|use|spend|put down|throw down|cash in|go with|lay down|hit them with) (a|my|the) (<bumping> {n}|{n} <bumping>|<bumping> {n} card|{n} bump card|{n} that bumps|{n} with the bump)
      (I'm|we're) (playing|using) (a|my|the) <bumping> {n}
      [the|my] <bumping> {n} [please|card|it is]
      [<i_will>] (bump|bump someone) (with|using) <card>
      [<i_will>] (play|use) <card> (as a bump|to bump|and bump|for the bump)
      I play my bumping {n}
      use the {n} that bumps
      I'll play the {n} with the bump
      bumping {n} please
      play my bump card the {n}
      the {n} bumper
      I'm laying down a bumper {n}
      put down the {n} the bumping one
      I'll use my {n} with bumping on it
      hit them with the bumping {n}
      look out here comes my bump {n}
      could I play the bumping version of the {n}
      not the plain {n:aside} the bumping {n}
      spend the {n} that lets me bump someone
      chuck down my bumping {n}
      I want the {n} that knocks people off
      time for the {n} with the shove
      my card is a {n} bumping
      I'm feeling mean so bumping {n}
      slap down the {n} bump card
  play_card.plain:
    plain: ["play a plain {n}"]
    said: |
      [<i_will>] (play|use|spend|put down|go with) (a|my|the) (plain|normal|regular|ordinary|standard|non bumping|plane|basic) {n} [card]
      [the|my] (plain|normal|regular|ordinary|non bumping) {n} [please|card]
      [<i_will>] (play|use) <card> (without bumping|no bump|but don't bump|not the bumping one|with no bumping)
      I play my plain {n}
      use the normal {n}
      I'll play the ordinary {n}
      regular {n} please
      play the {n} without the bump
      the non bumping {n}
      I'm laying down a standard {n}
      put down the {n} the plain one
      just a basic {n}
      a {n} with no bumping
      the bog standard {n} for me
      could I play the simple {n}
      not the bumping {n:aside} the plain {n}
      spend the {n} that doesn't bump
      chuck down my boring {n}
      I'll be nice and use the regular {n}
      vanilla {n}
      my card is a plain old {n}
      I'll save the bumper and play the normal {n}
      the {n} card no bump
  bump:
    plain: ["bump {who}"]
    said: |
      [<i_will>] (bump|knock|boot|kick|shove|barge|knock out|bump off|push|nudge|take out|dump|pump) {who} [off|back|out|out of the way|off that space|off there]
      [<i_will>] (swap|switch|trade|change) [places|spots|spaces] with {who}
      (I'm|we're) (bumping|knocking back|swapping with|coming for|booting) {who}
      (send|knock|put) {who} (back|packing|back to my space|back where I was)
      {who} (gets bumped|is getting bumped|you're bumped|you're getting bumped|gets the bump|gets the boot)
      sorry {who} (I'm bumping you|you're bumped|but I'm swapping with you)
      [<i_will>] (use|play) (my|the|a) (bumping card|bump|bump card|bumper) on {who}
      {who:aside} (bumps|is bumping|swaps with) {who}
      I bump {who}
      I'm bumping {who}
      I'll bump {who} please
      give {who} a bump
      knock {who} back
      shove {who}
      push {who} out of the way
      use the bump on {who}
      {who} gets bumped
      {who} is getting the bump
      sorry {who} I'm bumping you
      boot {who} off that space
      kick {who} off the spot
      send {who} packing
      nudge {who} away
      give {who} the elbow
      my bump target is {who}
      I'd like to bump {who} if I may
      barge {who} aside
      hip and shoulder {who}
      leave {who:aside} alone and bump {who}
      this is revenge so shunt {who}
  draw:
    plain: [draw a card]
    said: |
      [<i_will>] [just] (draw|take|pick up|grab|have|get|pick|pull|go for|collect) (a card|a new card|another card|one from the deck|the card|an extra card|from the deck|from the pile|a fresh card|one more card) [instead|and stay|and stay put|this time]
      (give|deal|hand|pass|get|toss) (me|us) (a card|another card|a new card|one from the deck|one)
      (card please|a card|hit me|new card|another card|card me|deal me one|gimme a card|card for me|the card|just a card|draw one|draw please|drawing|I'm drawing|drawer card|draw a cart|pick up|card)
      (I want|I'd like|I need|I fancy|can I have|can I get|I choose) (a card|another card|a new card|to draw|to pick up)
      <i_will> (stay|stay put|stay here|not move) and (draw|take a card|pick up|get a card)
      <i_will> (draw|pick up|draw one|draw instead|try my luck with the deck)
      (I'm|we're) (drawing|taking|picking up) (a card|one)
      {who:aside} (takes|wants|picks up|will take|is drawing|will draw) a card
      I'll draw
      give me a card
      I'll take a card
      deal me one
      deal me another card
      I'd like to draw please
      can I have a new card
      pick up a card
      I'll pick up
      hit me with a card
      card please
      one from the deck
      top card for me
      I'll grab a card instead of moving
      chuck us a card
      giz a card
      pull a card for me
      add a card to my hand
      I'm drawing this turn
      my hand's rubbish so I'll take another
      let's see what the pile gives me
  last_round:
    plain: [last round]
    risk: grave
    said: |
      (make|let's make|can we make|call|we'll make) (this|it|this one) the (last|final) (round|one|lap|go round|time round)
      (one more|one last|one final|just one more|a final|only one more) (round|lap|question each|go each|turn each|time around) [and we're done|then we stop|then bed|and that's it|then we finish|and then we'll call it]
      (last|final) (lap|questions|orders|go round|turns|round everyone|round now|time around|question each|go each)
      <lets> (do|play|have|call|start|go to|go into) (the|a|one) (last|final) round
      <lets> (finish|stop|end|wrap up|wrap it up|call it) after (this|the next|one more) round
      (it's getting late|we're tired|the taxi's coming|it's nearly midnight) [so] (last round|one more round|final round|one more each)
      (this is|it's|this'll be|time for) (our|the) (last|final) (round|lap|go round)
      (everyone gets|everybody has) one (more|last) (turn|go|question)
      make this the last round
      final round
      one more round and we're done
      let's finish after this round
      this is the last time round
      call the final round
      we're tired so wrap it up after this round
      one more question each then we stop
      it's getting late so last round please
      last orders on the quiz
      can we make this our final lap
      once more round the table and that's it
      end the quiz when this round's over
      let's wind it up with one last round
      I'm knackered make it the last one
      one for the road and then the scores
      everyone gets one more go then we finish
      no more rounds after this
      the taxi's coming so this round's the last
      ring the bell for the closing round
      we'll call it a night after this go around
  leave:
    plain: ["{who} is leaving", I'm leaving]
    risk: grave
    said: |
      ({who}'s|{who} is) (off|going home|heading off|heading home|heading out|dropping out|quitting|done for the night|bowing out|calling it a night|off to bed|going to bed|not playing any more|out of the game|taking off|gone home|leaving us|out|leaving now|off home|left)
      {who} (has to|needs to|must|wants to|has got to|gotta|had to|'s got to) (leave|go home|head off|drop out|quit|stop playing|bail|get going|run|dash|split|shoot off|catch a train|go now|go to bed)
      {who} (quits|quit|left|went home|bailed|has gone home|dropped out|drops out|just left|went to bed|retires|isn't playing any more|doesn't want to play any more|won't be back)
      (take|count|deal) {who} (out|out of the game|off the board)
      (remove|drop|delete|carry on without|play on without|we've lost|say goodbye to) {who} [from the game]
      {who}'s (taxi|ride|lift|cab|uber) is here [so she's off|so he's leaving|take her out]
      (I have to|I've got to|I need to|I gotta|I must) (go|leave|go home|head off|drop out|get going) [carry on without me]
      (count me out|deal me out|take me out of the game|I'm off home|I'm heading home|I'm dropping out|play on without me|I'm off to bed)
      I'm off
      I have to go home
      I'm heading out carry on without me
      take me out of the game
      I'm dropping out
      count me out for the rest of the night
      my taxi's here so I'm away
      I've got to shoot off sorry
      I'm going to bed you lot keep playing
      I gotta bounce
      please remove me from the players
      {who} has left
      {who} is going home
      {who} has to go
      take {who} out of the game
      {who} is dropping out
      {who} isn't playing any more
      we've lost {who} to the last train
      {who} has shot through
      {who} is after heading home
      {who} bailed
      carry on without {who}
      {who} is calling it a night
      remove {who} please
  player:
    plain: ["{who}"]
    answer: true
    said: |
      (it was|that was|that's|it is|that'd be|that would be|me|this is|I'm|I am|it's me|definitely|obviously|I mean|blame) {who}
      {who} (did it|here|of course|is|was|obviously|that's who|is the one|again|speaking)
      it was {who}
      it's {who}
      that was {who}
      that would be {who}
      {who} did
      {who} of course
      {who} obviously
      I mean {who}
      I said {who}
      {who} please
      definitely {who}
      {who} I think
      the player is {who}
      I'm talking about {who}
      that'd be our {who}
      {who} over there
      {who} as usual
      who else but {who}
      it's me {who}
      not {who:aside} it's {who}
      {who} is the one
      I'm afraid it's {who}
  kind.bumping:
    plain: [the bumping one]
    answer: true
    said: |
      [use|play|I'll use|I want|make it|go with] the (<bumping>|bumping) (one|card|version|kind)
      (with the bump|the one that bumps|bump|bump them|yes bump|I want to bump|bump away|the nasty one|let's bump)
      bumping one
      the bumper
      the bump card
      the one that bumps
      the one with the bump
      bumping please
      with the bump
      I want the bumping kind
      make it the bumping card
      the bumping version
      I meant the bumper
      not the plain one the bumping one
      the one that knocks people back
      the nasty one that shoves
      bumping obviously
      go with the bump
      it's the bump one
      I'll use the bumping sort
      the pushy one
      give us the bumpy one
  kind.plain:
    plain: [the plain one]
    answer: true
    said: |
      [use|play|I'll use|I want|make it|just|go with] the (plain|normal|regular|ordinary|standard|non bumping|plane) (one|card|version|kind)
      (no bump|no bumping|without the bump|don't bump|I don't want to bump|not the bumping one|regular|ordinary|I'll be nice|save the bumping one)
      plain one
      the normal one
      the regular card
      the ordinary one
      the one without the bump
      plain please
      no bump
      I want the plain kind
      make it the standard card
      the non bumping version
      I meant the basic one
      not the bumper the plain one
      the one that doesn't bump
      just the simple one
      the boring one
      go with the regular
      it's the bog standard one
      vanilla will do
      the harmless one
      keep the bumper I'll use the other

remarks: |
  <victim_is> (not dead|not dead yet|still alive|alive|only wounded|just unconscious|still breathing|getting up|fine|faking it|just knocked out|still moving|only stunned|going to make it|playing dead|just hurt|okay|bleeding|not quite dead|wearing a vest)
  <victim_is> (going to|gonna|about to|so going to|bound to|sure to|definitely going to|totally gonna) (die|get shot|get it|get killed|be dead|bite it|get stabbed|kill him|kill them all|blow up|snuff it|be toast) [next|soon|any second|in a minute]
  <victim> (didn't|did not|doesn't|won't|never|can't|had better not) (die|get killed|get shot|kill him|kill anyone|get hit)
  <victim> (survived|got away|escaped|lived|missed|ducked|got up again|made it|dodged it|woke up|ran off|pulled through)
  <victim> (nearly|almost|should have|could have|might have|would have|very nearly) (died|got killed|got shot|bought it|been killed|drowned|killed him|got stabbed)
  <victim> (will|might|could|should|has to|must|is sure to|deserves to|needs to) (die|be next|get shot|be killed|get it) [soon|next|at the end|eventually]
  (is|was) (he|she|that guy|the guard|the driver|anyone|that one) (dead|really dead|alive|killed|still alive|shot|actually dead|a goner) [or not|or what|yet|do you think]
  (did|has|have) (he|she|they|that guy|anyone|someone|the dog|both of them) (die|died|just die|get killed|survive|get shot|been killed|kill him)
  (does|do|would|should|did|will) (that|this|he|it|the dog|zombies|robots|animals|a horse|that one|off screen deaths|aliens) count [as a kill|as creative|as a death|as one|as {n}|or not]
  (was|is) (that|it|this) (a kill|one|creative|a creative kill|{n} or {n}|{n} kills|a death|a spoiler|a gun|a knife|{n} dead|the end|squealing|{n}) [or not|do you think]
  (that|it|this|that one) (wasn't|isn't|was not|is not|is hardly) (a kill|a death|a real death|{n} kills|fatal)
  (that's not|that's no|not) (a kill|a death|dead|{n} kills|the end)
  (nobody|no one|none of them|not one person) (died|is dead|got killed|has died|got hit|was killed|dies|got hurt) [yet|there|in that scene|so far]
  (no kills|no deaths|no bodies|still no kills|not a single death|zero deaths) [yet|there|so far|that time|in that scene]
  if (he|she|that guy|the guard|they|one more|anyone else|the driver) (dies|die|gets shot|is dead|goes down|falls|gets killed) (that's {n}|that makes {n}|I win|we're on {n}|it'll be {n}|I'm spot on|I'll cry|that's another one|add one|count it|that's creative)
  if (that|the car|the plane|the building|the bomb) (blows up|goes off|crashes|explodes) (that's|it'll be|that'll be|we get) {many} [more|kills|dead|at least]
  (that would be|that would have been|that'll be|it could be|could have been|that might be|there could be|there'll be another) {many} (kills|more|dead|deaths) (if he hits|if it blows|soon|in a minute|if they die|by the end)
  (I need|I only need|we need|I want|I'm hoping for|come on just|I could do with|{who} needs|give me just|I wish there were|I'm waiting for) {n} more [kills|deaths|bodies|to die] [to win|and I win|and I'm there]
  (I hope|I bet|I wish|hopefully|I reckon|let's hope|I think|surely|please let) (he dies|she dies|he gets shot|they all die|someone dies|he survives|she makes it|the dog lives|he gets stabbed|nobody else dies|he's next) [soon|next|at the end]
  (kill him|shoot him|get him|finish him|shoot|run|look out|behind you|don't go in there|get out of there|just shoot him already|stab him|die already|kill them all|duck|get down|don't die|jump|use the knife|take the shot|come on die)
  (so many|such a lot of|too many|not enough|hardly any|loads of|where are all the|I expected more|we need more|there aren't many) (<deaths>|explosions|guns|bullets) [in this film|in this|so far]
  (the first one|the sequel|the original|the book|Rambo|the last film|the trailer|John Wick) (had|has) [like|about|over] {many} (<deaths>|sequels|explosions)
  (there are|there's|I see|he's facing|here come|he's up against|look at those|he's got|they sent) {many} (<victims>|guns|bullets|cars|helicopters|grenades|bullets left|knives) [outside|coming|left|on the roof|behind him|in there]
  (he|she) (fired|shot|missed|punched him|hit him|reloaded|has been shot at) {many} times
  (he|she|they) (has|have|has got|pulled out|picked up|is holding|found|dropped|grabbed|needs) (<weapon>|<gun>)
  (he|she) (got shot|got stabbed|got hit|was shot|took one) in the (leg|arm|shoulder|foot|hand) [but he's fine|he'll live|only|just a scratch]
  (he|she) (punched|kicked|slapped|kissed|knocked out|arrested|tied up|chased|threatened|tasered|wounded|saved|rescued) (him|her|the guard|that guy|{n} <victims>)
  (this|that|the) (film|movie|scene|bit|actor|plot|dialogue|soundtrack|acting|villain|stunt|ending|music|script|fight|car chase) (is|was) [so|really|pretty] (great|terrible|awful|cheesy|brilliant|boring|violent|long|loud|slow|ridiculous|a classic|gory|dead boring|killer|creative|predictable|confusing|the best)
  (who's that actor|what's he been in|who's that|what's her name|is that Bruce Willis|what year is this from|who directed this|why did he do that|what did he say|where are they going|who's the bad guy|what just happened|is this the sequel|why doesn't he just shoot|how did he survive that|is this a true story|how long is this film|who is she again|what's this film called|who killed him|how did he die|who died)
  (I love|I hate|here comes|this is|wait for|I can't watch|I remember) (this bit|the best bit|the good part|this scene|the car chase|this part|the big fight)
  (that's|that looks|that was|so|how) (gross|brutal|nasty|fake|gory|disgusting|painful|unrealistic|a lot of blood|a big gun|a nice car|a huge explosion|a close one|gotta hurt|awesome|savage)
  (nice shot|what a shot|what an explosion|great stunt|big explosion|what a way to go|poor guy|he had it coming|that's got to hurt|he never reloads|they can't aim|so much blood|he missed)
  (I'll be back|yippee ki yay|hasta la vista baby|get to the chopper|drop the gun|say hello to my little friend|you're a dead man|I'm going to kill you|freeze police|we've got company|cover me|put your hands up|go ahead make my day|nobody move)
  (I'd kill for|I could murder|I'm dying for) (a beer|a pizza|a curry|a cup of tea|some chips|a wee)
  (my phone|the battery|the remote|my laptop|the wifi|my leg|the conversation) (died|is dead|just died|has died|is dying)
  (we're just killing time|you're killing it|you kill me|that joke killed|I'm dead serious|dead right|drop dead gorgeous|I nearly died laughing|over my dead body)
  {who} (has not|has never|hasn't ever|never|hasn't even|definitely hasn't|still hasn't) (seen|watched|saw|heard of) <it_film> [before|yet]
  {who} (hasn't|didn't|did not) (watched|see|watch) <it_film>
  ({who} hasn't|{who} and {who} haven't|I haven't|I have not|I've never|I don't think I've|I don't think {who} has|{who}'s never|{who}'s not) [seen this|watched it|seen this one|seen the film|seen that]
  (not me|not {who}|me neither|nor me|it's new to me|it's new to {who}|first time for me|first time for {who})
  (has|have) ({who}|you|anyone|anybody|everyone|you all|we) (seen|watched) <it_film> [before]
  (who's seen it|who has seen this|did {who} see it|I can't remember if I've seen it|{who} might have seen it|maybe {who} has seen it|{who} wants to see it)
  ({who} has|I've|{who}'s|we've) (seen|read|watched) (the trailer|the sequel|the book|the poster|the first one|the reviews|the other one)
  {who} (didn't|did not|never|hasn't|wouldn't|won't) (squeal|squealed|blab|say a word|say anything yet)
  {who} (nearly|almost|is about to|is going to|might|is dying to|wants to|always|would) (squeal|squealed|spoil it|spoiled it|give it away|gave it away|spoils things|blab)
  (don't|do not|you'd better not|please don't|try not to|nobody) (spoil it|squeal|tell me what happens|give it away|ruin it|say anything|tell us the ending|spoil the ending) [{who}]
  (no spoilers|no spoilers please|no squealing|careful {who}|shh {who}|did {who} squeal|did {who} just spoil it|was that a spoiler {who}|is {who} squealing)
  if {who} (squeals|spoils it|says anything|tells us|leaves|challenges|wins|passes) (he gets the card|I'll scream|give her the card|we stop|that's it|I'm leaving|again)
  {who} (screamed|jumped|sneezed|fell asleep|is hiding|laughed|yawned|is crying|is snoring|spilled the wine|is on her phone|can't watch|gasped|shrieked)
  (<film> isn't|it's not|<film> is not|it isn't|the film's not) (over|finished|done|started|on|starting|over yet|finished yet|on yet)
  (<film> is|it's|the film's|the movie's|it must be) (nearly|almost|about to be|practically|soon) (over|finished|done|at the end|starting)
  (is|has) (<film>|it) (over|finished|ended|nearly over|started|done|starting|on) [yet]
  (when does|when will|I wish|I can't wait for|I don't want) (<film>|it|this) (end|finish|would end|to end|start|to be over|was over)
  (don't|do not|wait don't|we can't|let's not) (start|play|restart|end|begin) (<film>|it|the intermission|the search|the timer|the break) [yet]
  (which film shall we watch|where's the DVD|is it on Netflix|it's still loading|it's buffering|these are just the trailers|I can't find the film|put the subtitles on|the picture's too dark|we're not ready yet|wait for {who})
  (don't|do not|no need to|please don't|you shouldn't) (add|log|record|mark) (that|one|a kill|any|{n} kills|anything|him|{n} more|another)
  (don't|do not|no need to|please don't) (change|set|touch|reset|correct) <count> [to {n}]
  <count> (isn't|is not|can't be|won't be|will never reach|will be|might reach|was) {n} [by the end|earlier|an hour ago]
  (<count> is|that total is|that's) (so high|really low|going up fast|way off my guess|ridiculous|too low for me|climbing|higher than I thought)
  (I|{who}) (predicted|guessed|said|should have said|should have guessed|nearly said|wish I'd said|had) {n} (earlier|last time|at the start|and I was wrong|you know|originally)
  (I should have|I wish I'd|why didn't I|I could have) (gone|guessed|said|picked|moved|played) (higher|lower|{n}|more|up {n}|my {n})
  ({n} is|{n} seems|{n} sounds|isn't {n}|{who}'s guess is) (too many|too high|too low|way too much|a lot|crazy|a bit low|mad|optimistic|a silly guess)
  (is {n} too many|is {n} a good guess|should I say {n}|what did {who} say|how many do you think|what's a normal number|what should I guess|would {n} be silly|I'm not saying {n}|not {n}|definitely not {n}|more than {who}|lots|loads|a lot|hundreds)
  (somewhere between|either|maybe|I can't decide between) {many} (and|or) {many}
  (should|shall|do|can|could|would) I (go up|go down|move|stay|play my {n}|draw|bump {who}|challenge|concede|pass|take a card|move one|go up {n}|stick|withdraw) (or not|or stay|or draw|do you think|or what|or go down|I wonder)
  (should I|should we|would you|do you want to|does anyone want to|is anyone going to|are you going to|will anyone|who wants to|is {who} going to|dare I) (challenge|accept|concede|pass|bump {who}|draw|vote|move|withdraw|stand by it|play the {n}|go up|go down) [that|it]
  (I might|maybe I'll|I could|I may|I'm tempted to|I almost want to|I'm thinking about whether to|{who} might|{who} should|you should|I nearly|I was going to) (challenge|pass|concede|bump {who}|draw|play my {n}|go up {n}|go down {n}|withdraw|move|leave|accept)
  if I (go up|go down|play|move|use) [my|the] {n} (I'll be on {n}|I'd be closer|where do I land|I overshoot|what happens|I'm ahead)
  (I'm not|I am not|we're not|{who} isn't|{who}'s not) (done|finished|done yet|passing|leaving|going home|ready|finished answering|withdrawing|drawing|bumping anyone|sure yet)
  (that's not|that isn't|that wasn't|this is not) my (answer|final answer|guess|turn) [yet]
  (don't|do not|please don't|you wouldn't|you can't|you'd better not) (bump|challenge) (me|{who}|her|him)
  (I don't have|I haven't got|I wish I had|if only I had|I need|I could use|I've only got|{who} has) (a {n}|a bumping {n}|any cards|a bumping card|good cards|rubbish cards)
  (it was|I think it was|was it|maybe it was|he used|she had|the answer is|it's|probably|I'd say) (<weapon>|<gun>|the guard|the villain|in the kitchen|a red car|the blonde one|on the roof|at night|his brother|in the warehouse|the one with the beard|a helicopter|near the start|black|a motorbike|New York)
  (I know this|I know this one|oh I know|it's on the tip of my tongue|give me a second I know it|hang on it's coming|ooh that's hard|that's an easy one|what a hard question|easy|let me remember|I should know this|these questions are hard|I think I remember)
  (are you sure|really|is that right|are you bluffing|is she bluffing|is that true|is that your final answer|was it though|how do you remember that|do we believe him|do we accept|what do we think|is that what happened|hmm I wonder|he might be bluffing|could be true)
  (was|is) {who} (right|wrong|bluffing|lying|correct|leaving|out) [or not|then]
  {who} (might be|could be|may be|is probably|is usually|is always|is never|thinks she's|had better be|can't be) (right|wrong)
  (I hope|I bet|I wonder if|let's see if|we'll see if|I doubt|maybe) {who} (was|is) (right|wrong)
  (go back a bit|fast forward|it's before that|it's after the car chase|keep going it's later|not this scene|a bit further|rewind more|too far|it's around here somewhere|I can't find it|still looking|nearly there|where's that scene|slow it down|play that bit again)
  (we don't need|no need for|let's not have|I don't want|do we need|is it time for|is this) (a vote|the last round|a duel|a break yet|a search)
  (this isn't|it's not|don't call|not) the (last|final) round [yet]
  (I voted|who did you vote for|the election is|I never vote) [last week|by post|in May]
  {who} (is going to|has gone to|went to|is just popping to|is off to|nipped to) (the loo|the kitchen|the bathroom|get a drink|get ice|the toilet|let the dog out)
  {who} (is leaving|has to go|might leave|is going home|will leave|leaves) (later|soon|at {n}|in an hour|after the film|tomorrow|in a bit|next week)
  (don't leave|don't go|stay a bit longer|are you leaving|do you have to go|when are you leaving) [{who}]
  he's not dead
  he's only wounded
  she's still breathing
  nobody died there
  that wasn't a kill
  don't count that one
  don't add anything yet
  he's just knocked out
  it's only a flesh wound
  he got shot in the leg that's all
  he's wearing a vest he's fine
  they all jumped clear in time
  that guy's just playing dead
  look he's getting back up
  all those bullets and not one hit
  {n:aside} shots and he missed every time
  somehow all {n:aside} of them survived
  no one's been killed for ages
  she's unconscious not dead
  the car was empty when it blew up
  it was a dummy that went off the roof
  he's alive I saw his hand move
  that's a stun gun
  they're only firing blanks
  the pilot bailed out with a parachute
  hold off until we see a body
  I'm not sure he's dead
  I didn't see anybody die
  he nearly died there
  that almost killed her
  how did he survive that
  he should be dead after a fall like that
  any normal person would have died
  that was a close shave
  he cheated death again
  is he dead
  did she just die
  wait who got shot
  was that the brother who died
  did anyone see what happened to the driver
  why did he kill him
  who killed the wife again
  is that guy still breathing
  did the dog make it
  was that a knife or a gun
  where did the body go
  how is he still standing
  didn't he die earlier
  do you think she survived
  what did he hit him with
  who's shooting at who
  were there people in that helicopter
  is that blood or ketchup
  why doesn't she just shoot him
  {who:aside} did you see him go down
  are they dead or sleeping
  what was he killed for
  he's going to die
  she's so dead in the next scene I can feel it
  that guy won't last {n:aside} minutes
  I bet the partner gets it next
  he showed a photo of his kids so he's doomed
  {n:aside} days from retirement so he'll never make it
  somebody's about to get shot
  here comes a massacre
  they're all going to get killed in that warehouse
  I reckon the captain's a traitor
  my money's on the butler
  I predict a car chase
  I guess they'll kiss at the end
  my guess is she's his daughter
  I bet he comes back from the dead
  that chainsaw's going to get used later
  someone's going in that shark tank before long
  the one in the red shirt is next
  any second now he'll pull the trigger
  there'll be bodies everywhere in a minute
  the count's going to rocket when the army turns up
  he'll be dead by the interval
  this can only end in a bloodbath
  I think the bomb will go off
  they'll never kill the lead
  wait for it wait for it
  he's a dead man walking
  I hope he dies
  I hope the kid doesn't die
  please don't kill the dog
  I wish someone would shoot that bloke
  just die already
  kill him kill him
  go on shoot
  come on I need more bodies
  I want {n:aside} more deaths and then peace
  if only that bus had been full
  I'd love a creative kill about now
  we could do with a big explosion
  nobody else is allowed to die
  I'm scared she's going to get killed
  I can't watch if they stab him
  I'm worried the count will go past me
  I dread to think how many will die in the finale
  please let there be a shootout
  fingers crossed for a grenade
  I'm praying they all get out alive
  {n:aside} more kills would suit me perfectly
  I only need {n:aside} to hit my number
  if he dies I'm winning
  if that plane crashes we'll be counting all night
  if she'd used a knife it would have been creative
  suppose they blew up the whole building
  imagine getting killed by a vending machine
  that would have been {n:aside} kills if he could aim
  one more death and {who:aside} is out of luck
  had he fallen that would've been a great kill
  I'd be dead in the first scene
  I would just play dead
  in real life that would kill you
  if I were the villain I'd shoot him right away
  unless someone dies soon I'm sunk
  what if he's got a twin
  say the boat sinks then I'm laughing
  my feet are killing me
  this chilli is murder
  I'm dying for a cup of tea
  my phone just died
  the remote's batteries are dead
  I'm dead tired
  you're killing me {who:aside}
  {who:aside} killed it at karaoke
  I nearly died laughing
  that joke died on its arse
  I could murder a kebab
  we killed {n:aside} bottles already
  another beer bites the dust
  that's the last of the nachos gone
  my leg's gone dead
  the wifi's dead again
  kill the lights would you {who:aside}
  we've got time to kill
  my boss is going to kill me tomorrow
  this cake is to die for
  she's drop dead gorgeous
  what a killer soundtrack
  the suspense is killing me
  I'm bored to death
  that scared me to death
  the pub was dead last night
  way to kill the mood
  he's butchering that accent
  they murdered that song
  we got slaughtered at football on sunday
  {who:aside} is dead to the world
  {who:aside} got absolutely wasted on friday
  my car died on the motorway
  I've killed {n:aside} houseplants this year
  the candle's snuffed it
  the dishwasher's carked it
  rest in peace my diet
  that's deadly so it is
  this film killed his career
  talk about overkill
  over my dead body
  he's got a dead eyed stare
  I'm dead serious
  if looks could kill
  I did {n:aside} shots at the wedding
  that's a lovely shot of the harbour
  it was shot in new zealand
  the movie bombed at the box office
  I'm drowning in emails
  work is crushing me
  I'm going to strangle my brother
  {who:aside} stabbed me in the back at monopoly
  my head's exploding
  I choked on a peanut
  pass me the knife for the pizza
  dead men tell no tales
  chivalry is dead
  that actor died a few years ago
  my nan loved a good murder mystery
  last time we had {n:aside} kills before the titles
  the sequel has {n:aside} deaths apparently
  in the book he gets poisoned
  we played this at christmas and {who:aside} won
  last week I guessed {n:aside} and was miles off
  {who:aside} predicted {n:aside} last time and got it exactly
  remember the one where the guy got killed with a carrot
  the film we did in june had hardly any deaths
  we once counted {n:aside} in a single scene
  at my cousin's we lost count completely
  {who:aside} squealed {n:aside} times at the last party
  my sister spoiled a whole series for me once
  last month the quiz went on till midnight
  I challenged everything last time and came last
  {who:aside} bluffed the entire quiz at new year
  we had a vote last time and it got ugly
  I passed on every question that night
  the other week we forgot the intermission altogether
  back then I moved up and regretted it
  {who:aside} bumped me twice last game
  we never finished the movie last time
  yesterday I killed {n:aside} zombies in a video game
  the original had far more killing
  I read that {n:aside} stuntmen got hurt making this
  the director's very creative
  that's a creative use of the budget
  {who:aside} does creative writing on tuesdays
  creative accounting is what that is
  what a creative way to park
  there's nothing creative about this script
  the kills in these films are never very imaginative
  I love it when they get inventive
  he's got a sword on the wall
  she's good with a knife
  that's a lot of guns
  he never runs out of bullets
  he killed the engine
  they blew up an empty shed
  he's shot the lock off
  he threw him through a window and he just got up
  that punch must have hurt
  they're only threatening to kill her
  he says he'll kill them all
  he just said you're a dead man
  she's talking about her dead husband
  that's the same corpse as before
  we already counted him
  it's a flashback we've had that one
  those are just mannequins
  there are {n:aside} guards on the gate
  {n:aside} more just came through the door
  another one's climbing up the ladder
  here come {n:aside} more trucks
  there's another one behind you
  he's got {n:aside} left in the clip
  the bomb says {n:aside} seconds
  they want {n:aside} million for the hostages
  he's on the top floor
  he did {n:aside} years in prison
  I'll have another one if you're going to the fridge
  {n:aside} more slices left
  one more beer and that's my limit
  add {n:aside} sugars to mine
  put me down for a curry on friday
  {n:aside} teas and a coffee
  we ordered {n:aside} pizzas
  it cost me {n:aside} quid
  I owe {who:aside} {n:aside} bucks
  she turns {n:aside} next week
  we live at number {n:aside}
  the number {n:aside} bus goes right past
  I've got work at {n:aside} tomorrow
  it's {n:aside} degrees outside
  set the oven to {n:aside}
  I did {n:aside} thousand steps today
  we've been married {n:aside} years
  I'd give this film {n:aside} out of ten
  this is part {n:aside} of the series
  he's made {n:aside} of these movies
  the baby woke up {n:aside} times
  I reckon he's about {n:aside} years old
  I guess the pizza will be {n:aside} minutes
  I'd say that car's worth {n:aside} grand
  {who:aside} says the train's at {n:aside}
  {who:aside} reckons it'll rain
  I'm terrible at guessing
  I haven't decided on my number
  don't put me down for anything yet
  give me a second to think of a guess
  {n:aside} seems like a lot for a comedy
  {who:aside} what are you going to guess
  don't copy my number
  you always guess too high
  I should have said {n:aside}
  I wish I'd gone with {n:aside}
  why on earth did I pick {n:aside}
  my prediction's looking silly now
  nobody in their right mind would say {n:aside}
  {who:aside} is going to regret that guess
  this plot is so predictable
  the forecast says snow
  I never win at guessing games
  it's hard to tell from the poster
  that's a brave number
  I can't count after {n:aside} beers
  it's the thought that counts
  don't count your chickens
  you can count on {who:aside}
  he looks like count dracula
  I'm not counting calories tonight
  the count's fine leave it
  don't change the total
  I thought the count would be higher by now
  the toll on that bridge is outrageous
  the bill came to {n:aside} in total
  how many beers are left
  how many of these films are there
  how many sugars {who:aside}
  how many times has he reloaded
  how many people are coming on saturday
  what's the total for the takeaway
  what's the damage on the pizza
  that's a respectable body count for a kids film
  he's got a great body
  I'm glad we don't have to count by hand
  no spoilers please
  don't tell me what happens
  don't you dare squeal {who:aside}
  {who:aside} hasn't given anything away
  {who:aside} has been very good about spoilers
  {who:aside} nearly let something slip
  {who:aside} is dying to tell us the ending
  if you spoil this I'll never forgive you
  I won't say a thing
  my lips are sealed
  I'm not going to ruin it for you
  I bet {who:aside} squeals before the end
  {who:aside} would never spoil a film
  careful {who:aside} you're on thin ice
  I hate spoilers
  the trailers give everything away these days
  listen to those tyres squeal
  that pig's squealing its head off
  the baby squealed with delight
  he's going to squeal to the cops
  the informant ratted out the mob
  that car's got a massive spoiler
  {who:aside} spoils that dog rotten
  the milk's spoiled
  {who:aside} spilled the dip
  {who:aside} let the cat out into the garden
  {who:aside} gave away their old sofa
  {who:aside} ruined my carpet
  {who:aside} told me about the new job
  I'd hate to be the squealer
  being the squealer cost me the game once
  I wonder how it ends
  I never saw that twist coming
  have you seen it {who:aside}
  has anyone seen my glasses
  I've seen that actor in something
  I've only seen the poster
  I saw the trailer that's all
  I've seen better acting in a nativity
  {who:aside} has seen my new kitchen
  {who:aside} saw a fox on the way here
  my dad has seen every western going
  I wish I'd seen this on the big screen
  I've been meaning to watch this for years
  now I've seen everything
  you should have seen your face
  nobody's seen the cat since lunch
  everyone's seen that photo of me
  we've all been there
  none of us can cook
  nobody saw him sneak in
  everyone's got a drink
  is everyone comfy
  everybody loves a villain
  long time no see
  I watched the rugby instead
  don't start the movie yet
  wait I'm not ready for the film
  hang on don't press play
  we'll put it on when {who:aside} gets here
  the film won't load
  where's the remote gone
  which input is the player on
  these are only the adverts
  it takes ages to get started
  it starts slow I'm told
  the start of the last one was brilliant
  I start my new job on monday
  don't get me started
  the car wouldn't start this morning
  start on the crisps if you like
  who picked this movie
  I love a good action film
  roll me one of those wraps
  is there a sausage roll left
  {who:aside} plays the drums
  he plays the same part in every movie
  it's not over yet
  the film isn't finished sit down
  I thought that was the end
  that felt like an ending but there's more
  I wish this movie was over
  this film is never going to end
  I don't want it to end
  it must be nearly finished
  I'll be asleep before the credits
  when it's over let's get chips
  I always stay for the credits
  I hope it has a happy ending
  they filmed {n:aside} different endings
  it's over between those two
  he just told her it's over
  the war's over in this bit
  the popcorn's finished
  that's the end of the wine
  credit where it's due
  my credit card's maxed out
  come over this end of the sofa
  it's not the end of the world
  the chicken's in a wrap
  it's not the intermission yet
  I'll top up the drinks at the interval
  cinemas used to have intermissions with ice cream
  they were losing at half time
  I'm saving my moves for later
  give me a break that's ridiculous
  he's trying to break in
  I do interval training now
  don't put it back on yet {who:aside} is still outside
  the second half is usually bloodier
  I had to restart my laptop {n:aside} times
  they're rebooting the franchise
  I'm going back to the office next week
  should I go up or down
  I can't decide which way to move
  I wish I'd gone up
  I should never have moved down
  if I go up {n:aside} I'll be next to {who:aside}
  going down would be madness
  {who:aside} will probably go higher
  what would you do in my place
  don't move me yet I'm thinking
  my rent went up {n:aside} percent
  petrol's down {n:aside} cents
  we were up {n:aside} at the break and still lost
  I'm down {n:aside} kilos since january
  I was up till {n:aside} last night
  he ran up {n:aside} flights of stairs
  they live {n:aside} doors down
  budge up {who:aside} you're on my coat
  sit down I can't see
  put your feet up
  calm down it's only a game
  the bathroom's up the stairs
  I got a raise at work
  lower the blind a bit {who:aside}
  we're moving to leeds in the spring
  they moved the meeting to {n:aside}
  move your head
  that was a smart move
  nobody move he said
  what a moving scene
  mind the step
  he's always one step ahead
  one of these days I'll win
  I'm not done yet
  hang on I haven't finished
  I'm nearly there give me a moment
  are you done with that bowl
  are you finished {who:aside} or still thinking
  the garlic bread's done
  well done {who:aside}
  what have you done
  I've done my back in
  he got done for speeding
  easier said than done
  I finished that book you lent me
  once I'm done I'll put the kettle on
  I like my steak well done
  I'm good at this usually
  give me a hand with these plates
  my hands are freezing
  he's got a gun in each hand
  I got it second hand
  these cards are terrible
  I never get good cards
  did you sign the birthday card
  do they take card or cash
  I left my card at the bar
  play your cards right and you'll win
  I'm saving my {n:aside} for later
  I wish I had a {n:aside}
  I shouldn't have played that {n:aside}
  if I had a bumping card you'd be in trouble
  I'm not playing a card just yet
  {who:aside} is hoarding cards
  we play five a side on thursdays
  I played {n:aside} holes this morning
  I can't draw to save my life
  the match was a draw
  draw the curtains {who:aside}
  he's quick on the draw
  they're out on the deck
  what's the big deal
  please don't bump me
  I'd never bump you {who:aside}
  I bumped into {who:aside} at the shops
  {who:aside} bumped their head on the shelf
  mind you don't bump the table
  I've got goosebumps
  someone dented my bumper
  it was a bumpy flight
  I'm scared {who:aside} is going to bump me
  getting bumped is so annoying
  I only like plain crisps
  it's plain to see he's the villain
  that's a perfectly normal thing to do
  he's a regular at my local
  that's a good question
  these questions are hard
  I hope I get an easy question
  who writes these questions
  question {n:aside} nearly finished me last time
  can I ask you something {who:aside}
  ask your mother
  that's out of the question
  they're taking him in for questioning
  I like this question keep it
  I'm hopeless at quizzes
  let me think
  hang on it's coming to me
  don't tell me I know this
  that's not my final answer
  I haven't answered yet
  I'm still working out my answer
  somebody answer the door
  she never answers her phone
  violence is never the answer
  {who:aside} has an answer for everything
  stop whispering answers
  the oven timer's beeping
  that clock on the wall is slow
  don't start the clock yet
  timers make me panic
  great timing {who:aside}
  he's an old timer
  pass the popcorn
  pass us a tinny {who:aside}
  can you pass me that cushion
  I'm not passing
  I'd never pass on an easy one
  don't pass {who:aside} just make something up
  {who:aside} passed the driving test
  I lost my bus pass
  {who:aside} has passed out on the beanbag
  what a pass that was on saturday
  it helps pass the time
  they're heading for the mountain pass
  I don't know why he took that role
  no idea where I parked
  I haven't a clue what to get mum for her birthday
  I can't remember that actress's name
  if it's about the cars I'll have to pass
  there was an incident at work today
  there's no such thing as too much cheese
  that would never happen in real life
  that never happens to me
  I got accepted on the course
  they don't accept cash any more
  apology accepted {who:aside}
  he can't accept that she's left
  should we accept it or not
  do you believe that {who:aside}
  I can't tell whether that's true
  hold on we haven't decided
  I can't believe it's so late
  this sofa's fine by the way
  the fair's in town next week
  parking round here is a challenge
  {who:aside} loves a challenge
  I'm doing a fitness challenge this month
  that was a challenging commute
  is anyone thinking of challenging
  I'm tempted but I haven't made up my mind
  if I challenge and lose I'm finished
  I should have challenged that last one
  I hope nobody challenges me
  {who:aside} always challenges everything
  {who:aside} has a great poker face
  I'm a terrible liar
  I can never tell when you're bluffing
  the villain's bluffing about the bomb
  he challenged him to a duel in the first film
  I need a lie down
  there's a bull in that field
  we conceded {n:aside} goals in the first half
  the senator refused to concede
  he'll never surrender to the police
  I gave up smoking in march
  I admit I cried at that bit
  you got me a lovely present
  fold the blanket when you get up
  I can't stand that actor
  don't stand in front of the telly
  stand by me is a great film
  the tv stand is wobbly
  my shoes are sticking to the floor
  he's making his last stand
  I need to withdraw some cash
  the troops are withdrawing
  I'm getting caffeine withdrawal
  I have to take back those library books
  is there any chicken out there
  back off my chips
  they've sent out a search party
  I searched everywhere for my keys
  have they got a search warrant
  don't go looking for it yet
  we'll never find that scene
  the job hunt's going badly
  that was my favourite scene
  {who:aside} was right about the traffic
  {who:aside} was wrong about this pizza place
  {who:aside} was right behind me in the queue
  {who:aside} took a wrong turn getting here
  {who:aside} always has to be right
  {who:aside} hates being wrong
  I wonder if {who:aside} was right
  if {who:aside} is wrong I take the lead
  it's the second door on the right
  what's wrong with the subtitles
  they've got the wrong man
  one of you has to be wrong
  did you vote in the election
  I never vote in those talent shows
  we don't need a vote for this
  I hope it doesn't come to a vote
  {who:aside} would vote against me out of spite
  we won {n:aside} to {n:aside} on saturday
  it's {n:aside} for {n:aside} at the supermarket
  it's {n:aside} against one in this fight
  I've got nothing against him
  do me a favour and shut the window
  the jury's still out on this film
  they're in a dispute with the neighbours
  what's that object on the shelf
  I don't see the appeal
  there was a protest in town
  when was this made
  when was the last time we all got together
  when did that actor die
  what time's your train
  when's the food coming
  that opening kill was my favourite
  this is my third slice
  it's their tenth anniversary
  I bought the last round at the pub
  he got knocked out in the final round
  that last round was a disaster for me
  I could play this all night
  come round for dinner next week
  who wants the last biscuit
  I'm not leaving till I win
  {who:aside} isn't going anywhere
  don't go yet {who:aside}
  {who:aside} is leaving for spain in august
  {who:aside} left the fridge open
  leave some for me
  I'm just nipping to the loo
  {who:aside} is only getting ice
  I'm on leave next week
  she's leaving him for the detective
  I'm off dairy at the moment
  I'd hate to have to leave early
  {who:aside} do you want a top up
  {who:aside} made the brownies
  {who:aside} and {who:aside} came in the same car
  that henchman looks just like {who:aside}
  {who:aside} your phone's buzzing
  happy birthday {who:aside}
  {who:aside} jumped out of their skin
  I'm coming for you {who:aside}
  {who:aside} is going to be unbearable after this
  the referee on saturday was a disgrace
  this thing's cleverer than I expected
  that explosion looked so fake
  why do they always split up
  who's that guy again
  what did she just say to him
  oh that's disgusting
  ouch that's got to sting
  look at that moustache
  the doctor says he'll pull through
  they're taking him alive
  she spared him
  he faked his own death
  the gun jammed lucky for him
  it was all a dream so nobody's dead
  that's a training exercise they're all fine
  he's got nine lives this fella
  ah he's grand it only grazed him
  she'll be right it's just a scratch
  he's dead meat once the boss finds out
  they're plotting to murder the president
  there's a hit out on him
  I'd kill for hair like that
  the mozzies are eating me alive
  that hill nearly finished me off
  my laptop's given up the ghost
  the conversation just died
  I was mortified I wanted the ground to swallow me
  they made a killing on that house
  have you got any painkillers
  my deadline's on friday
  it's a dead end he'll have to turn round
