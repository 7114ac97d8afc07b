# Guests' own words for what can be said in any game. Model-written. docs/development.md gives the
# form, and `python -m training.phrases` learns it.
kinds:
  game: [game]
  who: [regular]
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

commands:
  play:
    plain: ["play {game}"]
    risk: final
    said: |
      <lets> (play|do|try|have|start|go for|go with|have a go at|get going with|kick off|give it a go with) {game}
      (we'll have|we'll take|we fancy|I fancy|we choose|we pick|I vote for|we're playing|we're doing|it's|I'd like|we want|how about|what about) {game}
      (fire up|load|load up|open|launch|boot up|put on|set up|begin|bring on|get|cue up|run|switch to) {game}
      {game} (it is|sounds good|sounds fun|for us|tonight|please|first|is the one|would be great|let's go)
      (a game of|a round of|time for|time for some|up for some|we're up for|in the mood for) {game}
      <lets> (have|play) a (game|round|quick game) of {game}
      [let's do|let's play|we want] the {game} (one|game|thing)
      <can_you> (start|set up|run|referee|put on) {game} [for us]
      (get|set) {game} (going|started|up)
      give us {game}
      let's play {game}
      start {game}
      we want to play {game}
      can we have a game of {game}
      fire up {game}
      put on {game}
      how about {game}
      I fancy a round of {game}
      load {game} please
      set up {game} for us
      time for {game}
      we're doing {game} tonight
      let's have a crack at {game}
      give us a go of {game}
      kick off {game}
      launch {game}
      everyone's voted for {game}
      {who:aside} wants {game} so let's do that
      would you referee {game} for us
      we're in the mood for {game}
      switch over to {game}
      bust out {game}
      {game} it is
      deal us in for {game}
      get {game} going
  play_again:
    plain: [play again]
    risk: final
    said: |
      <lets> (go|play|do it|do that|start) (again|once more|one more time|all over again)
      <lets> (have|do|play|start) (another|one more|a new|a second|a fresh) (game|go|round|match|one)
      (same again|again again|once more|one more time|encore|run it back|go again|round two|rack them up|deal us in again|best of three|best two out of three|double or nothing|one more round|another round|another go)
      (we want|I want|I demand|we demand|time for|how about|give us|we'd like|fancy) (a rematch|revenge|another go|another game|another round|one more)
      (set up|start|line up) (another|the next|a new) (one|game|round|film)
      that was (fun|great|brilliant) (let's go again|another one|again|let's have another)
      (same teams|same players|same people) [and] (again|new game|go again)
      (restart|reset) (the game|it) for another (go|round)
      let's play again
      another game please
      one more round of that
      we want a rematch
      same game again
      run it back
      let's go again
      can we have another go
      start a fresh game with the same people
      best of three
      rack them up again
      that was brilliant let's do it all again
      I demand a chance at revenge
      deal us a new game
      go on one more for the road
      reset it and we'll have another
      we'll go again so
      give it another burl from the top
      I'm not ending on a loss so start another
      encore let's have a second game
      we're up for another
      replay the game
      double or nothing
  seat:
    plain: ["{n} players", "the players are {names}"]
    said: |
      (there's|there are|there'll be|we've got|we have|we're|it's|we got|make it|there is|I count|it'll be) {many} (of us|players|people|playing|of us playing|of us tonight|in total|altogether|here|in the room|guests|folks|contestants)
      (just|only) [the] {many} of us [tonight|playing|today]
      {many} (people|of us|players|friends|adults|guys) (are playing|playing|want to play|are in|tonight|will play|here|this time|in all)
      (we're a|it's a) (group|party|gang|crowd) of {many}
      (set it up|set up|a game|table|deal|make it) for {many} [people|players]
      (there's|there are|we're|we are|we'll be) {many}
      (count us as|put us down as|put down) {many} [players]
      (it's|we've got|we have|there's|we're|we are|playing tonight are|tonight it's|the people playing are|we're called|playing are|this is|our players are) {names}
      {names} (are playing|will be playing|want to play|are the players|playing)
      (sign up|put down|the line up is|our names) {names}
      there are {many} of us
      we've got {many} players
      {many} people are playing
      it's {many} of us tonight
      set it up for {many}
      we're a group of {many}
      make it a {many} player game
      {many} including me
      I count {many} heads
      there'll be {many} playing altogether
      just the {many} of us
      deal in {many} people
      put down {n} for the number of players
      we have {many} victims this evening
      table for {many} please
      there's {many} of us in it so
      {names} are playing
      it's {names}
      we've got {names} here
      our names are {names}
      going round the room it's {names}
      tonight's lineup is {names}
      sign up {names}
      put down {names} as the players
      from left to right we have {names}
      say hello to {names}
      the game is between {names}
      playing today are {names}
  same_players:
    plain: [same players]
    said: |
      [it's|we've got|we're|use|keep|with] the same (people|players|lot|crowd|gang|group|bunch|crew|names|faces|line up|team) [as last time|as before|as last week|again|as the last game]
      (the usual suspects|the usual crowd|the usual lot|same as before|same as last week|same old faces|us again|it's just us again|nobody's changed|everyone from last time|the regulars|you know who we are)
      (use|load|bring back|seat|get) (last time's|last week's|the last|the previous|our usual) (players|group|names|line up)
  champion:
    plain: [who is the champion]
    risk: none
    said: |
      (who's|who is) [the|our] (overall|all time|reigning|current|undisputed) (champion|champ|winner|leader|best)
      (who's|who has|who) won (the most|most often|the most games|more games) [overall|ever|of all time|tonight|this year]
      [<tell_us>|read out|show us] the (hall of fame|league table|all time standings|overall record|all time leaderboard|season standings)
      (who's the champ|who's the goat|who holds the crown|who's got the best record|who's champion|who's top of the league|who wins most|who's the best of all time)
  wins:
    plain: ["how many games has {who} won"]
    risk: none
    said: |
      how many (wins|victories|titles) (does {who} have|has {who} got|is {who} on|for {who}) [altogether|ever|tonight|overall]
      how (often|many times|many games) (has {who} won|did {who} win) [before|ever|in all|tonight]
      (what's|what is|tell me|give us) {who}'s (record|win count|track record|all time record|number of wins)
      (has {who} ever won|has {who} won before|has {who} won a game yet|did {who} ever win)
  family.on:
    plain: [family game]
    said: |
      (keep|make|let's keep|can you keep) (it|things|the game|the questions|the cards) (clean|family friendly|kid friendly|suitable for children|child friendly|PG|wholesome|safe for the kids)
      [<can_you>] (turn on|switch on|use|switch to|go into|enable|put it in) [the] (family|kids|child friendly|clean) (mode|setting|version|filter)
      (there are|we've got|we have) (kids|children|little ones) (here|in the room|listening) [so] (keep it clean|nothing rude|tone it down|family mode)
      (nothing rude|nothing gory|nothing inappropriate|no adult stuff|family version please|grandma's here keep it clean)
  family.off:
    plain: [adults only]
    negative: true
    said: |
      [<can_you>] (turn off|switch off|disable|drop|cancel|lose) [the] (family|kids|child friendly) (mode|setting|filter)
      (the kids|the children) (are in bed|have gone|have left) [so] (anything goes|adult mode|no more family mode|back to the grown up version)
      (adult mode|grown up mode|it's just adults now|no need to keep it clean|back to the adult version|we're all adults now)
  join:
    plain: ["{name} is joining"]
    said: |
      {name} (is going to play|would like to play|wants in|is playing too|has arrived and wants to play|is in|fancies a game|will join us|is joining in|wants to play too|just got here and is playing|is going to join|wants a go too)
      {name}'s (joining|playing too|in|joining us|going to join in|here and wants to play|jumping in|playing as well)
      [<can_you>] (add|deal in|include|sign up|make room for|squeeze in|bring in) {name} [to the game|as a player|as well|too]
      (deal|count|let|put) {name} in [too|as well|the game]
      (we've got|we have|there's|add) (a new player|another player|a latecomer|one more player|an extra player|a newcomer) [called|named|it's|her name's|his name is] {name}
      (can|could) {name} (join|join in|play too|join us|get in on this)
      add {name}
      add {name} please
      add {name} to the game
      add player {name}
      new player {name}
      {name} joins
      {name} is in
      {name}'s in
      {name} is playing
      {name} is playing too
      {name} is joining us
      {name} is joining the game
      {name}'s joining in
      {name} wants to play
      {name} wants to join
      {name} wants in
      {name} would like to play
      {name} wants a go too
      {name} will play as well
      {name} is gonna play
      {name} wanna join
      can {name} join
      can {name} play
      can {name} play too
      can you add {name}
      can u add {name} pls
      could we add {name} to the players
      let {name} join
      let {name} play
      let {name} in on the game
      count {name} in
      deal {name} in
      put {name} in
      put {name} in the game
      put {name} on the player list
      sign {name} up
      include {name}
      include {name} as well
      bring {name} into the game
      register {name} as a player
      enter {name} as a new player
      pop {name} on the list
      stick {name} in too
      make room for {name} in the game
      we have a new player called {name}
      we've got one more player {name}
      there's a new player her name is {name}
      another player his name is {name}
      one more joining it's {name}
      extra player {name}
      we have a latecomer {name}
      late entry {name}
      say hello to our new player {name}
      welcome {name} to the game
      {name} just arrived and wants to play
      {name} has turned up add her
      {name} just walked in add him
      {name} is here now deal them in
      {name} finally made it so put her in
      {name} got off work and is joining
      {name} has finished the dishes and wants in
      {name} changed his mind and will play
      {name} was only watching but wants to join now
      we talked {name} into playing
      we forgot to add {name}
      you missed {name} she's playing too
      don't forget {name} he's playing
      my friend {name} is joining
      my sister {name} wants to play
      my cousin {name} is gonna join in
      our neighbour {name} has popped round and wants a go
      my boyfriend {name} is here add him
      my grandson {name} would like to join in
      I'm {name} and I want to play
      hi I'm {name} can I join
      my name is {name} add me
      this is {name} count me in
      it's {name} here deal me in
      is it too late for {name} to join
      is there room for {name} to play
      {who:aside} brought {name} along so add her
      {who:aside}'s mate {name} is playing too
      {name} is joining {who:aside} and the rest of us
      kindly enrol {name} in the game
      {name} shall be participating as well
      please {name} also want to play
      {name} is coming in the game now
      yo add {name}
      {name} is hopping in
      {name} is jumping in on this one
  undo:
    plain: [undo]
    said: |
      [<can_you>] (undo|cancel|scrap|scratch|strike|delete|erase|remove|reverse|revert|ignore|disregard|forget|retract|wipe|bin|nix|void|scrub) (that|that last one|the last one|that last bit|the last thing|what I just said|my last command|the last entry|the last move|that last thing I said|the previous one|the last call)
      [<can_you>] (take|roll|wind|put|change|switch) (that|it|the last one|that last one|the last move) back
      [<can_you>] (go|step|roll|back up|rewind|jump) back (one|a step|one step|a move|to before that|to how it was|to where we were)
      (go back|back up|back one|roll back|control z|ctrl z|take backs|takesies backsies|undo undo|un do|and do that|undue|undue that|undo it|backtrack|do over|belay that)
      (that was|that's|it was) (a mistake|my mistake|an accident|an error|a false alarm|not what I said|not what I meant|a slip of the tongue|a misclick|a typo) [undo it|take it back|cancel it|go back]
      (I|we) (made a mistake|messed up|screwed up|misspoke|didn't mean that|didn't mean to say that|said the wrong thing|take that back|take it back|goofed|said that by accident|shouldn't have said that|spoke too soon)
      you (misheard|misheard me|heard wrong|heard that wrong|got that wrong|got it wrong|misunderstood|counted that twice|shouldn't have counted that) [take it back|undo that|go back]
      (my bad|my mistake|oops|whoops|wrong|no no no|false alarm|hang on that's wrong|that's not right) (take that off|go back|undo|cancel that|scratch that|take it back|reverse it|forget that|rub that out)
      (don't count|do not count|discount|uncount) (that|that one|the last one|that last one)
      (that|that one|the last one|that last one) (didn't count|doesn't count|shouldn't count|was wrong|was a mistake|shouldn't be there)
      (pretend|act like) (I didn't say that|I never said that|you didn't hear that)
      (take|knock|strike|cross|rub) (that|that one|the last one) (off|out|away|off the list|from the record)
      (false alarm|my bad|my mistake)
      (he's not dead|he's alive|he got up|she survived) [after all] [so] (take that back|undo that)
      (put it|put things|set it|get it) back (how|the way|as) it was
      <lets> (undo|take back|reverse|cancel) (that|the last one|the last thing|my last move)
      undo that please
      take that back
      cancel that last one
      scratch that
      go back a step
      that was a mistake
      I didn't mean to say that
      that's not what I said
      you misheard me
      you got that wrong so take it off
      reverse the last thing
      can we roll that back
      forget what I just said
      ignore that last call
      delete the last entry
      strike that from the record
      that shouldn't have counted
      don't count that
      put it back how it was
      wrong call wipe it
      oops I take it back
      revert that
      erase what you just did
      rub that one out
      scrub that
      disregard my last
      belay that
      control z
      back up one move
      rewind that last call
      pretend I never said it
      that never happened so remove it
      I spoke too soon cancel it
      false alarm take it off
      I was only joking don't record that
      we weren't talking to you so cancel that
      that was the telly not us take it back
      {who:aside} was messing about so undo it
      I said {n:aside} by accident can you unsay it
      nobody said that get rid of it
      you've put down the wrong thing
      you've got the wrong end of the stick go back
      no no no that's not what happened change it back
      whoops wrong command
      my bad nix that
      can I get a mulligan on that call
      I need a do over on what I just told you
      I retract that
      I'd like to withdraw what I just said
      would you kindly reverse that decision
      void the last one
      yeah nah scrap that last bit
      I stuffed that up take it back a step
      ah I made a hames of that call cancel it
      I've cocked that up can you back it out
      you're after hearing me wrong take that off
      bin that last one
      knock that last thing off again
      return to where we were before that
      restore it to how it stood a moment ago
      you counted that by mistake
      the last thing you logged is wrong
      is there any way to take that back
      can you unmark that
      never mind that didn't happen
      hang on that wasn't meant for you wipe it
      cross that out
      step back one
      backtrack a bit that was an error
      overturn that last ruling
      I hit the wrong word there go back
      fix that you heard something I didn't say
      walk that one back
      slip of the tongue please cancel
      unwind the last move
      that one doesn't count
      throw out the last call
      undo that
      undo it
      undo please
      undo pls
      please undo that
      can you undo that
      can u undo
      undo the last thing
      undo my last command
      undo what I just said
      I take it back
      take back what I just said
      cancel that
      cancel the last thing
      cancel what I said
      scrap that
      ignore that
      ignore what I just said
      forget I said that
      forget that last bit
      disregard that
      reverse that
      revert the last change
      roll that back
      one step back please
      oops undo
      whoops take that back
      oops I didn't mean that
      that was a mistake undo it
      my mistake cancel that
      sorry ignore me I misspoke
      no no no undo
      wait no undo that
      ctrl z that
      hit undo
      press undo for me
      change it back
      set it back the way it was before
      go back to how things were before I spoke
      I wasn't talking to you undo that
      that wasn't meant for you take it back
      we were only chatting so cancel that
      you heard the telly not us undo it
      that was the tv talking ignore it
      you got that wrong undo it
      that's not what I said take it back
      nobody asked you to do that reverse it
      I never said that undo
      you weren't supposed to record that
      you shouldn't have done that change it back
      I was joking undo it
      just kidding scratch that
      only messing take that back
      pretend I didn't say that
      pretend that never happened
      I'd like to retract my last statement
      kindly disregard my previous instruction
      please reverse the most recent action
      would you be a dear and undo that
      oh dear I've said the wrong thing can you take it back
      please cancel my last words
      I said wrong please cancel
      is mistake please undo
      make it like before please
      nvm undo
      never mind cancel that
      ugh undo
      bruh undo that
      my bad undo
      lol no undo
      typo undo pls
      I hit send by accident undo
      wrong button take it back
      the toddler got my phone undo that
      the dog barked and you did something undo it
      {who:aside} was being silly so cancel that
      {who:aside} didn't mean it take it back
      ignore what {who:aside} just said
      undo what {who:aside} just did
      I spoke too soon undo
      we jumped the gun scratch that
      hang on that's wrong undo it
      hold on take that last thing back
      delete that last command
      wipe that last entry
      void that
      nix that
      belay that order
      can we take that back
      is it too late to undo that
      could you unwind what you just did
      back that out please
      undo the previous action
      undo one more step
      and undo the thing before that too
      undo again
      keep undoing
      that shouldn't have gone in undo
      too much wine I said the wrong thing scrap it
      argh I messed up put it back as it was
      you misunderstood me so undo it
      oops undo what you just did
      go back a step please
      whoops undo that last thing
      take back that last move
      undo we didn't mean to take it
      take back that last entry
      reverse what you just did
      oops ignore what i just told you
      roll back my last command
      wrong move take it back
      i didn't mean that go back a step
      we didn't mean to take it undo that
  repeat:
    plain: [repeat]
    risk: none
    said: |
      [<can_you>] (say|repeat|read|tell us|tell me|give us|run) (that|it|that bit|the last bit|all that) (again|once more|one more time|by me again|back)
      (pardon|pardon me|sorry what|come again|say again|say what|what|huh|eh|you what|what was that|beg your pardon|I beg your pardon|what's that|sorry|wait what|excuse me what|one more time|once again|again please|how's that)
      (I|we) (didn't|did not|couldn't|didn't quite) (catch|hear|get|make out|understand) (that|you|it|a word|what you said|the last bit|any of that)
      (I|we) missed (that|it|what you said|the last bit|the end of that)
      what (did you just say|was that you said|were you saying|was the last thing you said|was that last bit|did it say|did she say|was that again)
      (I|we) (wasn't|weren't) (listening|paying attention) [say it again|what was that]
      <can_you> repeat [that|yourself|it|what you said]
      (mind repeating that|repeat yourself|repeat it|go over that again|we were talking over you)
      say that again
      can you repeat that
      what did you say
      sorry what
      come again
      pardon me
      I didn't catch that
      one more time please
      I missed that
      what was that last bit
      could you say it once more
      we couldn't hear you just then
      run that by me again
      I beg your pardon
      you what
      say what now
      again please
      tell us again
      go over that again would you
      repeat what you just said
      what did the referee just say
      everyone was talking so we missed it
      I wasn't listening say it again
      the dog barked right over you what was it
      {who:aside} was laughing and I didn't hear
      {who:aside} needs to hear that again
      did you say {n:aside} or something else
      was that {part:aside} you said
      sorry I zoned out what was that
      that went straight over my head once more
      in one ear and out the other say it again
      give us that again
      hit me with that one more time
      play that back
      replay your last message
      let's hear it again
      didn't get a word of that
      I only caught half of it
      what was the end of that sentence
      what were you saying
      would you mind repeating yourself
      once more for the people at the back
      say again over
      how's that again
      what's that you said mate
      sorry pet I didn't hear you
      what was that you were after saying
      eh what was that
      huh say it over
      excuse me I didn't quite get that
      can I hear that a second time
      read that out again
      you'll have to say that again
      we talked over you sorry go again
      the film drowned you out what did you say
      I was in the kitchen what did you just announce
      remind me what you just said
      I've already forgotten what you told us
      what did you just call out
      could you restate that
      same again please I missed it
      spit that out again
      do that last line over
      repeat the announcement
      back up and say that last part again
      hang on what did you just tell me
      wait what
      none of us heard that
      that was a bit garbled try saying it again
      I didn't make that out
      my hearing's not great could I have that again
      be a love and say it again
      tell me that last thing one more time
      you said what sorry
      lost you there what was it
      mind going through that once more
      repeat that
      repeat please
      repeat pls
      please repeat
      could you repeat that please
      can u repeat
      repeat what you said
      repeat yourself
      say again
      say it again please
      pardon
      pardon me what was that
      what was that
      what did you just say
      what'd you say
      what did it say
      what did she just say
      what did the referee say
      wait what did u say
      say what
      huh what was that
      eh what's that dear
      once more please
      sorry I didn't catch that
      didn't catch that
      I didn't hear you
      we didn't hear that
      couldn't hear you say it again
      I didn't get that
      we missed what you said
      I missed the last bit
      what was the last bit
      what was that last part
      what was the last thing you said
      run that past us once more
      go over that last sentence again
      can I hear that again
      let's hear that again
      read that last message again
      repeat your last announcement
      would you mind repeating that
      would you kindly say that once more
      please restate what you just said
      could you reiterate
      please can you say again
      sorry my english is slow say again
      I not hear please repeat
      tell again please
      everyone was talking say that again
      we were all laughing what did you say
      the explosion drowned you out say it again
      the gunfire was too loud what was that
      the dog was barking can you repeat it
      I was in the kitchen what did you say
      sorry I was miles away what was that
      I zoned out repeat that
      my hearing aid was off say that again
      I'm a bit deaf love once more
      {who:aside} was talking over you repeat that
      {who:aside} didn't hear so say it again
      say it again for {who:aside}
      {who:aside} sneezed what did you say
      the doorbell went and we missed that
      I was crunching crisps what was that
      the blender was going repeat please
      you cut out say again
      you broke up there what did you say
      that was garbled repeat it
      that went too fast say it again
      you mumbled something what was it
      did you say something
      sorry you were saying
      what were you saying just now
      what was that you said
      didn't quite get the end of that
      I only heard half of that
      none of us heard you
      nobody caught that
      wat did u say
      sry say again
      rpt pls
      hang on what did you just tell us
      shh everyone ref say that again
      oi say that again mate
      repeat the last line
      same sentence again please
      could you say that one more time for the people in the kitchen
      what did you say [it was too noisy|I missed it|it's so loud in here]
  remind:
    plain: [repeat the question]
    risk: none
    said: |
      [<can_you>] (read|say|repeat|give us|ask|tell me|give me) (the|my|our|that) (question|card) (again|once more|one more time|out again)
      (what was|what's|what is|which was) (the|my|our|that) (question|card) [again]
      (I|we) (forgot|missed|didn't hear|didn't catch|have forgotten|can't remember) (the|my|our) (question|card)
      (remind me|remind us) (of|what) (the|our|my) (question|card) [was|is]
      (which|what) (body parts|parts|two parts|bits) (was it|were they|is it|do we need|are we doing) [again]
      what (did you ask|am I being asked|were you asking|are we waiting for|are you waiting for|was on the card|does the card say|card are we on)
      where (does|do we put|do we stick) (it|this one|this card) [go] [again]
      (question|card) again
      what was the question
      read the question again
      can I hear the question once more
      remind me what the question is
      I've forgotten what you asked
      what were you asking us
      ask me that again
      give us the question one more time
      what am I meant to be answering
      sorry what's the question again
      run the question by me again
      I missed the question
      could you reread the question
      how did the question go
      go back over the question please
      {who:aside} didn't hear the question
      what did you want to know again
      hit me with that question again
      the question's gone clean out of my head
      tell us again what was asked
      same question again please I wasn't listening
      what was the wording of the question
      what's the question
      what's the question again
      question again please
      say the question again
      can you repeat the question
      repeat the question pls
      ask me the question again
      ask it again
      reread the question
      remind me of the question
      remind us what the question was
      what did you ask
      what was I asked
      what am I supposed to be answering
      what are we answering
      I forgot the question
      I didn't hear the question
      sorry I didn't catch the question
      one more time with the question
      could you restate the quiz question
      how was the question worded
      give me the exact wording of the question
      please say again the question
      wait what was the q
      I was getting a drink what's the question
      everyone was shouting so read the question again
      {who:aside} needs the question again
      my mind's gone blank what did you ask me
      what's the current question
      let's hear that trivia question again
      too much beer what was the question
      read the question out for {who:aside} again
      what was the card
      what's the card again
      what's the card
      repeat the card
      read the card again
      say the card again please
      card again pls
      remind us of the card
      what does the card say
      what's on this card
      what card is on offer
      which card are we being offered
      what card did we just get
      which body parts
      which parts was it
      what were the body parts again
      say the parts again
      repeat the body parts please
      where does this card go
      where does it go again
      where are we meant to put this one
      what goes to what again
      what's it go between
      which bits have to touch
      {part:aside} and what
      was it {part:aside} or something else on this card
      I forgot where this card goes
      we didn't hear the card
      we were laughing too much what was the card
      remind me which parts we're wedging it between
      what's the new card say again
      please tell again which parts of the body
      hang on where am I sticking this
      before we decide read us the card once more
      what's the card we're trying to place
      (what to what|what and what|which parts|which body parts did you say|what were the parts|what's it between|where does it go)
  score:
    plain: [what's the score]
    risk: none
    said: |
      (who's|who is|which team is|which of us is|who's currently|who's actually) (winning|leading|ahead|on top|losing|last|in front|closest|nearest|behind|doing best|out in front|in first place|coming last|closest to winning) [right now|at the moment|so far]
      [<can_you>] (give us|read out|tell us|show us|read us|run through|go through|let's hear|give me) the (score|scores|standings|leaderboard|scoreboard|positions|rankings|state of play|points|results)
      how (are we doing|am I doing|is everyone doing|are we getting on|are the scores looking|do we stand|do things stand|is it looking|are the teams doing|is {who:aside} doing|is everybody getting on|are things looking|far behind am I|close is it|we doing)
      (score|scores|standings|status|leaderboard) (check|update|please|report|so far|now)
      <tell_us> (the score|the scores|who's winning|who's ahead|what the score is|where everyone is|where we all stand|how we're doing)
      (what's|what are|whats) the (scores|score now|current score|state of play|situation|standings|scores on the doors|latest|positions|score at the moment|score looking like)
      where (is everyone|is everybody|does everyone stand|do we stand|do I stand|am I|are we all|is my token|is {who:aside}|are we at|am I on the board)
      (am I|are we|is {who:aside}) (winning|losing|ahead|in front|still in the lead|last|behind)
      what (space|number|position|square) (am I|is {who:aside}|is everyone) on
      (who has|who's got) the (most|lead|most cards|fewest|most points)
      how many [cards] (has everyone got|does each team have|has each team got|does everybody have)
      (who won|who's the winner|scores on the doors|quick recap)
      what's the score now
      who's winning
      how are we doing
      who's in the lead
      give us the scores
      where do we stand
      read out the standings
      can we have a score update
      how many points have we got
      what's everyone on
      who's ahead at the moment
      who's losing
      who's coming last
      are we winning
      am I still in front
      how far behind are we
      is it close
      what's the tally
      tell me the totals
      scores on the doors please
      what's the state of play
      how's the leaderboard looking
      run through the points for us
      I've lost track of the score
      remind me who's on top
      score check
      let's hear the rankings
      what place am I in
      how's everybody getting on points wise
      who's out in front
      what's the damage so far
      how badly are we getting beaten
      are we getting thrashed
      is anyone beating me
      are we tied
      is it still neck and neck
      what does the scoreboard say
      how do things stand
      give me the rundown on who has what score
      I'd love to know who's leading
      would you mind telling us the score
      how are we travelling on points mate
      who's got the wooden spoon so far
      what's the story with the scores
      who's top of the table
      where are we on the ladder
      what's the gap between first and second
      how much are they up by
      put us out of our misery who's ahead
      go on tell them how much we're winning by
      {who:aside} wants to know the score
      is {who:aside} still in the lead
      how many points is {who:aside} on
      are we beating {who:aside}
      what's my score
      points please
      current standings
      update us on the points
      who has the most so far
      who's got the upper hand
      if we stopped now who would win
      I just came back in what are the scores
      let's have the numbers for each team
      announce the positions
      how's it stacking up between us
      who's kicking whose butt here
      are we level or what
      what's the running total for everyone
      who's the one to beat right now
      break down the scores for me
      have we caught up yet
      tot up the points would you
      give us the latest on who's winning
      who's bringing up the rear
      can you recap the scoring so far
      how's the game going who's up
      (who's|who is) (the leader|leading|first|closest right now|nearest the count|doing best|ahead now|winning now)
      who is in the lead
      who's ahead right now
      which team is leading
      am I in front
      tell us who's on top
      how do the scores stand
      what are the standings
      who's out in front mate
      give us the leaderboard
      who's doing best so far
      could you say who the leader is
      which side has the upper hand
      who's closest to winning
      is anybody ahead yet
      are we ahead or behind
      remind me who's beating who
      who's got the lead at the moment
      score
      score please
      scores
      scores pls
      the score
      what is the score
      what are the scores
      whats the score
      wats the score
      what's the current score
      tell me the score
      tell us the scores please
      give us the score
      read out the scores
      can we have the scores
      can u say the score
      score update
      scores on the doors
      show the scoreboard
      leaderboard
      leaderboard please
      read us the leaderboard
      standings
      current standings please
      give me the rankings
      who is winning right now
      whos winning
      who's winning so far
      who's leading
      who is the leader
      who's ahead
      who's in front
      who's on top
      who's top at the moment
      who's in the top spot
      who's last
      who's behind
      who's at the bottom
      who's trailing
      which team is winning
      which team's ahead
      which side is in the lead
      which pair is doing best
      who's doing best
      am I winning
      are we losing
      am I last
      are we ahead
      am I still in the lead
      are we behind
      how far behind am I
      how far ahead are we
      how big is the lead
      is it a tie
      are we level
      is it still even
      how am I doing
      how's everyone doing in the game
      how do we stand
      where does everybody stand
      how's the game going so far
      what position are we in
      what's our score
      what's everyone's score
      how many points do I have
      how many points has everyone got
      who has the most points
      what are the points
      run through the scores
      remind us of the score
      say the scores again
      I forgot who's winning
      I just got back from the loo who's winning
      been in the kitchen what's the score
      I nodded off who's ahead
      before we eat give us the scores
      quick score check before the next round
      settle an argument who's in the lead
      go on tell them who's winning
      I dread to ask but what's the score
      put me out of my misery are we losing
      is {who:aside} winning
      is {who:aside} still ahead
      am I beating {who:aside}
      tell {who:aside} who's in the lead
      would you kindly announce the scores
      might I enquire as to the current standings
      please who is winner for now
      how is the score please
      who has more points now
      yo who's winning rn
      score rn
      oi ref what's the score
      what's the score looking like
      how's the scoreboard looking
      give us a rundown of where everyone is
      who would win if we stopped now
      are we catching up on points
      give us the standings
      who's beating who
      how are the standings
      how's the match standing
      (who's|who is) (closest|nearest) [now|so far|at the moment|as it stands|to the count]
  whose_turn:
    plain: [whose turn is it]
    risk: none
    said: |
      (whose|who's|whos) (turn|go|move|shot) [is it] [now|next|again|this time|anyway]
      (who's|who is|which team is|which team's) (up|on|next|playing|going|up next|up now|on now|meant to go|supposed to be going|to play|answering|on deck|at bat)
      who (goes|plays|is it|moves|should go) (now|next)
      is it (my|our|your|their|{who:aside}'s) (turn|go|move) [yet|now|again]
      (is it|is that) (me|us|{who:aside}) (now|next|to go|to play)
      (am I|are we|is {who:aside}) (up|next|on|up next)
      <tell_us> (whose turn it is|whose go it is|who's next|who's up|who goes next)
      who are we (waiting for|waiting on|on|up to)
      (which|what) (team|player|colour) (goes|is on|plays|is up) [now|next]
      whose go is it
      who's up
      who's next
      is it my turn
      is it our go
      who's meant to be playing now
      who are we waiting for
      which team is up now
      am I up
      I've lost track of whose turn it is
      remind us who's on
      who goes now
      is it {who:aside} now or me
      who's at bat
      whose move
      who's it on
      tell me who plays next
      has it come round to us yet
      who's got the next go
      whose shot is it
      where have we got to in the turn order
      is it me or them
      who should be going
      whose turn
      whose go
      whose turn is it now
      who's turn is it
      whos turn
      whos go is it
      whose turn now
      whose move is it
      who's up next
      who's up now
      who is next
      who goes next
      who plays now
      who plays next
      who's on
      who's going now
      who's playing this turn
      who's to play
      who is to move
      is it my go
      is it me
      is it us
      is it me now
      is it our turn
      is it our turn yet
      is it my turn again
      is it still my turn
      is it still their go
      is it their turn
      am I next
      are we up
      are we next
      do I go now
      do we go next
      is it back to us
      has it come round to me yet
      when's my turn
      when is it our go
      which team is up
      which team's turn is it
      which team goes now
      which pair is next
      which player is up
      which of us is next
      who are we waiting on
      are you waiting for me
      who's meant to be going
      who's supposed to be playing
      who should be moving now
      who answers this one
      who's answering now
      who is this card for
      who gets the next card
      who's this question for
      tell me whose turn it is
      remind us whose go it is
      can you say who's up
      I forgot whose turn it is
      we've lost track of whose go it is
      nobody knows whose turn it is
      sorry I was chatting is it me
      I went to get a beer whose go is it
      back from the toilet who's up
      pizza's finished so whose turn was it
      we're arguing over who goes next
      everyone's staring at me is it my go
      hang on whose turn are we on
      is it {who:aside}'s turn
      is {who:aside} up next
      is it me or {who:aside}
      {who:aside} just went so who's next
      who comes after {who:aside}
      whose turn might it be dear
      kindly tell us whose move it is
      to whom does the turn pass
      who must play now please
      now is turn of who
      it is my turn or no
      yo who's up
      whose turn rn
      turn check
      oi ref whose go
      who's meant to be moving
      is it {who:aside}'s go
      is this card for us or them
      is it me who must guess now
      who's answering at the moment
      is this ours or {who:aside}'s go
      is (this one|this card|it|this) for {who:aside} or {who:aside}
  time_left:
    plain: [how much time is left]
    risk: none
    said: |
      how (long|much time|much longer|many minutes|many seconds) (have we got|do we have|do I have|have I got|is there|is left|to go|remains|left|we got|has {who:aside} got|is remaining) [left|on the clock]
      how (long|much longer|many minutes|far) (till|until|before|to) (the break|the intermission|half time|the interval|time's up|the timer goes|we stop|the buzzer)
      (what's|what is|how much is) (left on|on) <timer>
      (time check|time remaining|timer check|check the timer|check the clock|how's the time|how much longer|how long now|minutes left)
      (are we|am I) (nearly|almost|running) out of time
      (is it|is it nearly|is it almost|are we near) (time for the break|half time|the intermission|time for the interval|break time) [yet]
      when (is|'s) the (break|intermission|interval)
      when's (the break|the intermission|half time|the interval)
      <tell_us> (how long is left|how long we've got|the time left|how much time we have|the time remaining)
      how are we (doing for|for|on) time
      what does <timer> say
      (is there|have we got|do I have) (much|any|enough) time left
      how (far|long) (are we into|have we been watching) [the film|the movie]
      how long have we got
      how long is left
      what's on the clock
      how many seconds do I have
      how many minutes to go
      time check please
      are we nearly out of time
      is there much time left
      how are we doing for time
      when does the timer run out
      how much longer
      what's the timer at
      have I still got time
      how long until the buzzer
      tell me the time remaining
      where's the countdown up to
      how long before time's up
      have we long to go
      is the clock about to run out
      how much time does {who:aside} still have
      give us the remaining time
      do we have ages or is it nearly up
      when's the break
      how much longer until the intermission
      is it nearly time for the interval
      what does the timer say
      are we almost out of time
      how long to go
      could you tell us the time remaining
      when do we stop for snacks
      is the break coming up soon
      I need the loo how long till the break
      much time left mate
      how many minutes do we still have
      how far off is the intermission
      remind me when the buzzer goes
      time left
      how long left
      how much time
      time remaining
      time check
      minutes left
      any time left
      how long now
      timer status
      check the timer
      how many seconds left
      time left pls
      is time nearly up
      what's left on the timer
      how much time do we have left
      how long do I have
      how many minutes are left
      can you tell me the remaining time
      how long until the timer goes off
      have we still got time
      are we running out of time
      how much time have I got to answer
      when does the timer end
      when does our time run out
      could you tell us how long remains
      where's the clock at
      how much is left on the countdown
      how long till the buzzer
      can u tell me how long we have
      how many time is remaining please
      do we have long left
      read me the timer
      what time have we got left
      how many mins we got
      give us a time update
      I wonder how long is left
      how far along is the timer
      how long has {who:aside} got left
      I can't see the screen how much time is left
      I've lost track how long have we got
      quick how many seconds do I have
      before I get a drink how long's left on the clock
      sorry I wasn't listening how much time remains
      I'm panicking how long do we have
      what's the timer on I haven't got my glasses
      this is dragging how much longer on the timer
      the taxi's outside how many minutes left
      don't rush me how much time is there still
      just curious what's left on the clock
      my arm's aching how many more seconds
      hey ref how we doing on time
      {who:aside} is asking how much time we've got
      surely time's up by now how long is left
      I'm still thinking have I got much time
      no need to change it just tell me the time left
      remind me how long is on the timer
      when is the intermission
      when's the interval
      how long till the break
      how long until intermission
      time to the break
      break soon
      is the break soon
      when's half time
      intermission when
      when do we break
      how long to the interval
      minutes until the break
      nearly break time yet
      when's the next break
      time till intermission
      how far off is the break
      what time is the break
      is it nearly the intermission
      how much longer until the break
      how many minutes before the intermission
      when do we get a break
      when are we stopping for the interval
      is the intermission coming up
      are we close to the break
      how much time is left before the break
      when is the intermission due
      could you tell me when the interval is
      how long do we have to wait for the break
      when does the intermission start
      when will we have the break
      are we almost at half time
      how much film is left before the break
      is the break far away
      do you know when the intermission is
      what time is the interval planned for
      when is the break scheduled
      please when comes the pause in the middle
      can u say how long til the break
      how soon is the intermission
      how much more do we watch before the interval
      is there long to go until the break
      remind me when the break is
      at what point is the intermission
      how long before the break ends
      how much of the intermission is left
      I need the loo when's the break
      I'm starving how long until the intermission
      my glass is empty is the break soon
      when's the interval I want to put the kettle on
      dying for a smoke how long till half time
      should I order pizza now when is the break
      I can hold on if it's close how far away is the break
      {who:aside} wants to know when the intermission is
      how long to the break I have to call my mum
      the dog needs a walk when do we stop for the interval
      we're out of popcorn how many minutes to the break
      I want to move my token so when's the intermission
      the kids keep asking when the break is
      my back's stiff is the interval much longer away
      just wondering how long until we get a breather
      when's the bathroom break I'm bursting
      feels like ages are we near the intermission yet
      oven's on so tell me how long before the break
      we've watched {time:aside} already when's the break
      how many seconds have we got
      what's left on the clock
      is the clock nearly out
      how long to decide
      how long (do we have|have we got|do I get) to (decide|answer|think|challenge|place it|get it in)
      (minutes|time|much longer|long) (to|till|until) (the break|the interval|half time|halftime|the intermission)
  help:
    plain: [help]
    risk: none
    said: |
      what (do|should|can|must|shall) (I|we) (do|say|tell you|ask you) (now|next|here|at this point|again)
      what (am I|are we) (supposed|meant|allowed) to (do|say|be doing) [now|here]
      (I'm|we're|I am) [a bit|totally|so|completely] (lost|confused|stuck|clueless) [here]
      what (are|'re) (my|our|the) (options|choices|commands)
      (what now|now what|what next|what's next|what happens now|what happens next|what's going on|then what|what comes next|where do we go from here)
      (I|we) (need|could use|want) (help|some help|a hand|a hint|a pointer|some guidance)
      [<can_you>] (help us out|help me out|give us a hand|give me a hint|give us a clue what to do|list the commands|tell us what to do|tell me what to say)
      (I|we) (don't know|have no idea|am not sure|dunno) what to (do|say) [now|next]
      what (commands|words|things|phrases) (do you know|do you understand|can I use|work)
      (what can you do|how do I use you|how do I talk to you|a little help|what do you want from us|what do you need from me)
      how do (I|we) (tell you|report|log|record) (that|it|a kill|a drop|something)
      help me out
      I need some help
      what can I say
      what do I do now
      what are my options
      we're stuck
      I'm lost
      what are we supposed to do here
      what commands do you know
      how do I talk to you
      what words do you understand
      tell me what to say
      what happens next
      give us a hand referee
      I haven't a clue what to do
      what are you waiting for us to say
      what do you need from us
      can you list the commands
      I don't know how to work this thing
      how do I use you
      what can you do
      a little assistance please
      point us in the right direction
      what's the next step
      we're all a bit confused here
      I'm stumped what now
      any hints on what to say
      what are the magic words
      give me a prompt
      what am I meant to tell you
      how do we move this along
      I've forgotten the commands
      remind me what I can ask for
      what choices have we got at this point
      is there a menu or something
      read me the options
      what's the go here mate
      I haven't the foggiest what you want
      I've no notion what to say to you
      what's the craic what do we do
      throw me a bone here
      we're all at sea can you guide us
      I'm completely bamboozled what do I say
      somebody tell me how to operate this referee
      sos referee
      could you possibly tell us how to proceed
      where do we go from here
      now what
      so what's expected of me
      are we supposed to say something
      do I need to tell you anything now
      how should I phrase it
      what's the right thing to say here
      you're not understanding me what should I say
      nothing I say works what are the phrases
      give me some examples of what to say
      what kind of things can I ask
      {who:aside} doesn't know what to say to you
      I've never used one of these what do I do
      help us we're clueless
      can I get some guidance
      bail us out here
      clue me in on the commands
      what's available right now
      what can we do from here
      how do I answer you
      how do I tell you what happened
      I could use a pointer
      we need a nudge on what comes next
      what's the drill now
      I'm drawing a blank on what to say
      show me the voice commands
      what are you listening for
      how does this gadget work
      please help we don't know what's going on
      I'm out of my depth what do I tell it
      help me
      help please
      help pls
      help us out
      I need help
      we need some help
      can you help
      a little help here
      what can we say
      what can we say now
      what do I say
      what am I supposed to say
      what should I type
      what can I type here
      what can I ask you
      what can we do now
      what do we do now
      what do I do
      what now
      what are we meant to do next
      what should we be doing
      what are our choices here
      options please
      commands
      list commands
      what are the commands
      show me the commands
      which commands work right now
      what phrases do you recognise
      how do I use this thing
      how do I work this gadget
      what do you want us to say
      what are you waiting to hear
      I'm stuck what do I say
      we're lost what do we do
      I'm confused what now
      I don't know what to say to you
      no idea what to do next
      idk what to say
      wat do i do
      what can u do
      tell us what we can do at this point
      is there a help menu
      help menu
      it's my go but what can I do
      I'm no good with technology what do I tell it
      {who:aside} handed me the phone what do I type
      please which words I can use
      kindly list the available instructions
      you keep ignoring me so what can I say
      we've all gone quiet what are we supposed to do
      what sort of things can i say to you
      i don't know what to say to this thing
      what commands do you understand
      i'm lost give me a hand here
      what are my options here ref
      i'm lost what are my options
      what do i type to you i'm new at this
      not sure what i'm supposed to say to you
  explain:
    plain: ["explain {topic}", explain the rules]
    risk: none
    said: |
      (what's|what is|what are|what exactly is|what on earth is|what the heck is|what's this about|what's the deal with|what's the point of|what's all this about) <rule> [again|for|all about|exactly]
      what (does|do) <rule> (mean|do|involve)
      what do you mean by <rule>
      how (does|do) <rule> (work|go|happen) [again|exactly]
      (what's|what are|remind me of|go over) the (rule|rules) (for|on|about|around|with) <rule>
      [<can_you>] (explain|describe|clarify|go over|talk us through|run through|define|remind me about|tell us more about) <rule> [to me|to us|again]
      (I|we) don't (get|understand|follow) <rule>
      (I'm|we're) (confused|not clear|unsure) (about|on) <rule>
      <tell_us> (how <rule> works|what <rule> means|what <rule> is)
      what happens (if|when) (we drop a card|you drop one|there's a tie|I challenge|someone squeals|I get bumped|we refuse|I lose a duel|time runs out|a card falls|I get it wrong|I reach the centre)
      (what counts as|how do you get|when do you get) <rule>
      how do (you|we|I) (win|bump someone|challenge|score|get to the centre|get cards)
      (are we allowed|am I allowed|is it legal|is it okay) to (refuse twice|bluff|use our hands|take notes|rewind|bump|challenge)
      how many (cards do we need|do you need) to win
      how does bumping work
      what does the squealer do
      explain the tie break
      what are the rules again
      what counts as a creative kill
      tell me about the special cards
      what happens if we drop a card
      how do you win
      how does the scoring work
      what's the deal with the intermission
      I don't understand the challenge rule
      can you clarify what squealing means
      are we allowed to use our hands
      what's the rule on refusing a card
      what happens when it's a tie
      remind me how predictions work
      what's the penalty for a spoiler
      go over the rules for us
      what's different about the easy game
      what's the story with bumping
      how does the quiz part go
      break down the voting rule for me
      what do you mean by a kill
      when does the game end
      what's the point of the squealer card
      is it against the rules to touch the card
      spell out how disputes are settled
      what do the rules say about the last round
      how many times are you allowed to refuse
      give me a quick summary of the rules
      rules
      rules please
      the rules pls
      what are the rules
      tell us the rules
      read the rules
      read out the rules
      explain the game
      explain the rules again
      can you explain the rules
      can u explain the rules
      go over the rules
      run through the rules quickly
      remind me of the rules
      recap the rules
      summarise the rules for us
      give us the gist of the rules
      how does this game work
      how does the game work again
      what's this game about
      what's the point of the game
      what's the aim of the game
      what is the object of this game
      how does somebody win this
      how does scoring work
      I don't understand the rules
      I don't get this game
      I've forgotten the rules
      we need a refresher on the rules
      what r the rules
      rules recap
      {who:aside} just arrived so explain the rules
      tell {who:aside} the rules
      I've had a few drinks what are the rules again
      before we argue any more read us the rules
      would you kindly outline the regulations
      please explain me the rules
      how is working this game
      describe the game in a nutshell
      explain {topic} please
      explain {topic} again
      explain {topic} to me
      can you explain {topic}
      could you explain {topic} for us
      pls explain {topic}
      what is {topic}
      what's {topic}
      what are {topic}
      what exactly is {topic}
      what does {topic} mean
      what do you mean by {topic}
      what is meant by {topic}
      how does {topic} work
      how do {topic} work
      tell me about {topic}
      tell us more about {topic}
      what's the rule on {topic}
      what's the rule for {topic}
      what are the rules about {topic}
      what do the rules say about {topic}
      rules for {topic}
      is there a rule about {topic}
      define {topic}
      describe {topic}
      clarify {topic} please
      go over {topic} again
      remind me how {topic} works
      I don't understand {topic}
      I don't get {topic}
      I'm confused about {topic}
      what's the deal with {topic}
      what's all this about {topic}
      what's the point of {topic}
      what happens with {topic}
      what on earth is {topic}
      wtf is {topic}
      eli5 {topic}
      break down {topic} for me
      help me understand {topic}
      question about {topic} how does it work
      we're arguing about {topic} what's the rule
      I've never played so what is {topic}
      sorry dear what's {topic} when it's at home
      {who:aside} doesn't understand {topic}
      explain {topic} to {who:aside}
      what means {topic}
      please what is the meaning of {topic}
      kindly give the official ruling on {topic}
      you mentioned {topic} what's that
      how (do you|do we|does one) (win|score|play this again)
  teach:
    plain: [teach us]
    said: |
      (we've|I've|we have) never played [this|this game|it] [before] [teach us|show us how|how does it go|talk us through it]
      [<can_you>] (walk|talk|take|guide) (us|me) through (it|the game|the rules|this|how to play|everything) [step by step|as we go]
      (we're|I'm) (new|beginners|newbies|first timers|new to this|total noobs) [here] [help us learn|show us how|teach us]
      (start|give us|we need|we want|run|can we have|turn on) (a|the) (tutorial|lesson|walkthrough|crash course|instructions)
      (we|I) (don't know|have no idea|want to learn|need to learn) (how to play|the rules|this game)
      (it's our first time|first time playing|tutorial please|tutorial mode|coach us)
      teach us how to play
      we've never played before
      show us the ropes
      can you walk us through the game
      give us the tutorial
      we're all beginners so talk us through it
      start the lesson
      I'm new to this can you teach me
      take us through it step by step
      we need a practice run with instructions
      coach us as we go
      it's our first time so show us how it's done
      {who:aside} has never played so give us the lesson
      give us a crash course
      learn us the game there
  skip_lesson:
    plain: [skip the lesson]
    negative: true
    said: |
      [<can_you>] (skip|stop|end|drop|cut|quit|ditch|turn off|cancel|lose) (the|this) (tutorial|lesson|lessons|instructions|explanations|walkthrough|teaching|lecture|rules|intro)
      (we|I) [already] (know|get|understand|remember) (how to play|the rules|how it works|this game|what we're doing|the idea|the gist) [now|already]
      (no more|enough|enough with the|we don't need the|no need for the|spare us the) (lessons|explaining|instructions|teaching|tutorial|explanations)
      (stop|quit|no need to keep|you can stop) (explaining|teaching|teaching us|lecturing) [everything|things]
      (we've|we have) (played before|played this before|got the hang of it|figured it out|got the idea)
      (we can take it from here|just let us play|skip ahead to the game)
      skip the tutorial
      we already know how to play
      no need to teach us
      that's enough instructions
      stop the lesson and let's play
      cut to the game
      we get it let's just start
      we've played before so skip this
      can we jump past the intro
      spare us the walkthrough
      we'll pick it up as we go
      end the tutorial please
      yeah yeah we know the rules
      fast forward through the teaching
      don't bother with the lesson
      we'll wing it from here
      class dismissed get on with the game
      give the tutorial a miss
      ah we know all this move on
      she'll be right we don't need the lesson
      no more hand holding
      I've heard this spiel before skip it
  hush:
    plain: [be quiet]
    risk: none
    said: |
      (shush|shh|shhh|sh|hush now|quiet|silence|zip it|pipe down|button it|shut it|can it|put a sock in it|give it a rest|knock it off|shut your mouth|shut your face|shut the hell up|cut it out|stop it|stop stop|quiet you|stop right there)
      [<can_you>] (stop|quit) (talking|speaking|yapping|blabbering|going on|rambling|droning on|babbling|reading|jabbering) [for <a_moment>]
      [<can_you>] (be quiet|shut up|hush|keep quiet|be silent|shush) [for <a_moment>|we're watching|we're trying to listen]
      (that's enough|enough|enough already|okay enough|that'll do) [talking|out of you|from you]
      (we heard you|yes yes we heard|all right we heard you|not now we're watching)
      shut up
      stop talking
      shush now
      quiet please
      that's enough out of you
      zip it
      put a sock in it
      pipe down a second
      hush a moment
      give it a rest
      button it referee
      shut your gob
      whisht will you
      can it
      okay okay stop speaking
      silence please
      you can stop there we heard
      don't finish that sentence
      shh I'm on the phone
      would you please be quiet for a second
      belt up
      enough already
      shut your trap mate
      stop reading that out
      shush
      hush
      shh
      shhh
      quiet
      silence
      stop speaking
      please stop talking
      be quiet please
      oh be quiet
      oh do shut up
      shut it
      button it
      pipe down
      enough
      that's enough
      enough talking
      ok ok we get it
      yeah yeah we heard you
      alright stop talking now
      stfu
      shut up ref
      shut up pls
      hush now dear
      quiet for a sec
      not now ref
      not another word
      say no more
      no need to finish that sentence
      you can stop talking now
      stop yapping
      quit yapping
      stop rambling
      stop babbling
      cut the speech
      spare us the rest
      will you shut up
      would you please be quiet
      can u shut up
      kindly stop speaking
      please no speak now
      be silent please
      shh this is the good bit
      shut up we're trying to hear this scene
      quiet the villain's explaining his plan
      hush I can't hear the film
      stop talking I'm trying to think
      shush we're concentrating
      be quiet my mum's calling
      quiet someone's at the door
      shh you'll wake the baby
      hush {who:aside} is trying to say something
      stop talking over {who:aside}
      omg stop talking
      oi shut it robot
      wheesht
      shut your trap
      thank you that will do
      blah blah blah shut up
      we know already be quiet
      oh do stop talking
      zip it ref
      not now hush
      shut up we're concentrating
      oh do hush a moment
      zip it for a sec
      shush this is a good bit
      stop talking please
      oh put a sock in it ref
      quiet we're conferring
      shut up i'm concentrating
  louder:
    plain: [louder, "volume up {n}"]
    way: up
    said: |
      [<can_you>] (speak|talk|be|go|say it|get) [<a_bit>] (louder|more loudly)
      [<can_you>] (turn|crank|pump|bump|whack|put|bring|jack) (it|yourself|the volume|your volume|the sound|your voice) up [<a_bit>]
      [<can_you>] (turn up|raise|increase|boost|crank up|pump up|up) (the volume|your volume|your voice|the sound) [<a_bit>]
      (I|we) (can't|can barely|can hardly|cannot|struggle to) hear (you|a thing|a word|anything you say) [over the film|back here|speak up]
      (you're|you are|it's|that's|your voice is) (too|a bit|way too|very|really|so|far too) (quiet|soft|faint|low)
      (more volume|higher volume|not loud enough|you're not loud enough|stop mumbling|stop whispering|volume higher|nice and loud|too quiet)
      [<can_you>] speak up [<a_bit>]
      speak up
      turn it up
      volume up please
      we can't hear you very well
      you're too quiet
      a bit louder please
      can you raise your voice
      crank it up
      pump up the volume
      I can barely hear you over the film
      increase the volume
      stop whispering
      you're very faint from over here
      give it some welly we can't hear
      more volume
      whack the sound up
      grandad's a bit deaf so talk louder
      boost your voice a notch
      you'll have to shout in this room
      higher it up a bit
      {who:aside} can't hear you from the kitchen so go up a bit
      the sound's too low
      [<can_you>] (turn|crank|bump|put|bring|nudge|take) (it|yourself|<volume>) up [by] {n} [<notches>]
      [<can_you>] (turn up|raise|increase|boost|up) <volume> [by] {n} <notches>
      [<can_you>] (turn up|raise|increase|boost|up) <volume> by {n}
      (volume up [by]|volume plus|louder by|up the volume by) {n} [<notches>]
      {n} [<notches>] louder
      add {n} [<notches>] to <volume>
      (we|I) (can't|cannot|can hardly) hear you [at all|from here|over the explosions|over the telly]
      we can't hear you
      turn yourself up
      raise your voice a little
      could you talk more loudly
      more volume ref
      crank your voice up a tad
      I can barely make out what you say
      pump up your volume
      speak up love I'm a bit deaf
      you're very faint over here
      boost your voice a touch
      the film is drowning you out
      stop whispering we need to hear you
      would you mind increasing your volume
      give it a bit more volume mate
      project so the back of the room can hear
      your volume is way too low
      up a notch with your voice
      it's noisy in here so be louder
      ah speak up would you
      you're hard to hear over the music
      slightly higher volume thanks
      don't talk so softly
      you're not loud enough
      much louder buddy
      louder by {n}
      volume up by {n}
      turn yourself up {n} notches
      go {n} levels louder
      raise your voice {n} steps
      increase your volume by {n}
      bump the volume up {n} clicks
      add {n} to your volume
      volume plus {n}
      {n} notches louder please
      could you speak up by {n} levels
      crank it up {n} notches
      boost your sound by {n}
      we can't hear so go up {n} steps
      give us {n} more on the volume
      whack your voice up by {n} mate
      I'd like you {n} steps louder
      nudge your volume {n} higher
      you're too faint come up {n} levels
      put your speaker up another {n}
      dial yourself up by {n} would you
      make your announcements {n} notches louder
      amp up your voice by {n}
      it's rowdy in here so volume up {n}
      kindly lift your loudness by {n} steps
      your voice needs to be {n} levels higher
      kick the volume up {n} bars
      louder please
      be louder
      turn up your voice
      the film's so noisy we need you louder
      can you talk loud enough to beat the music
      volume up
      talk louder
      speak louder
      a bit louder
      can't hear you
      raise your voice
      up the volume
      louder ref
      little louder pls
      much louder
      still too quiet
      even louder
      higher volume
      don't mumble speak up
      could you speak up a little
      can you turn your volume up
      we can barely hear you
      please make your voice louder
      your voice is too low
      I can hardly hear the referee
      turn the referee up a bit
      would you mind talking a bit louder
      can u be louder
      you need to be louder than that
      your voice is very faint
      please speak more loud
      make the narrator louder
      put your sound up a notch
      you're a bit soft turn up
      stop whispering and speak up
      I can't hear you over the film
      the movie's drowning you out
      speak up the music's really loud
      the telly's blaring so turn yourself up
      can't hear you over the explosions
      too much gunfire talk louder
      the film is louder than you so speak up
      you're getting lost under the soundtrack
      we've got music on so you'll have to be louder
      the tv is so loud we can't hear your voice
      louder please this car chase is deafening
      leave the film alone just turn your own voice up
      not the movie you get louder
      the stereo's pumping raise your volume
      you'll have to shout over the music
      the baby's awake now so you can speak up
      baby's up from her nap turn your voice back up
      the kids aren't sleeping any more so go louder
      the baby's crying and I can't hear you
      speak up dear my hearing aid's playing up
      everyone's chatting so turn your volume up
      we can't hear you from the kitchen
      it's noisy in here give us more volume
      {who:aside} can't hear you at the back
      the fan's on so you need to speak up
      the band next door is so loud turn yourself up
      with the surround sound on you're way too quiet
      the bass is thumping can you go louder
      I keep missing what you say because of the movie be louder
      the laptop's across the room so raise your voice
      oi speak up nobody can hear ya
      the dishwasher's running a touch louder please
      you're inaudible during the fight scenes
      the party's getting rowdy so up your volume
      turn up your voice the dialogue covers it
      the helicopter's so noisy speak louder
      we turned the film up so you need to go up too
      the speakers are blasting and we can't make you out
      the dog's barking talk a bit louder
      project your voice over the playlist please
      it's hard to hear you with the film going
      your volume's too low for this crowd
      I didn't mean that quiet come up a bit
      the song's too loud to hear you so speak up
      can't hear u over the tv louder pls
      the rain's hammering down turn your sound up
      {who:aside} says you're too quiet next to the film
      the music is loud please increase your voice
      nobody's asleep so don't be shy louder
      turn the volume up {n}
      {n} louder
      up {n} on the volume
      {n} notches louder
      turn yourself up {n}
      raise the volume by {n}
      increase volume by {n}
      speak up by {n}
      add {n} to the volume
      {n} more on the volume
      turn it up {n} notches
      voice up {n}
      sound up {n} pls
      can you go up {n} on your volume
      please raise your voice by {n} steps
      bump your volume up by {n}
      make yourself {n} louder
      could you be {n} clicks louder
      crank your voice up {n} notches
      put the referee's volume up {n}
      I'd like your volume {n} higher
      boost the volume by {n}
      can u turn up by {n} levels
      nudge your sound up {n} points
      give us {n} more notches of volume
      talk {n} steps louder please
      the film's loud so turn yourself up by {n}
      can't hear you over the music volume up {n}
      go {n} louder the shooting's drowning you out
      the baby's awake so raise your volume by {n}
      the telly's too loud for you go up {n} notches
      your voice up {n} please the movie's noisy
      we put a record on so speak {n} levels louder
      gran can't hear so increase your volume by {n}
      {who:aside} is hard of hearing turn your voice up {n}
      you're too faint add {n} to your volume
      big battle coming so get louder by {n}
      it's a racket in here volume up by {n}
      the kids woke up so you can go {n} notches louder
      still can't hear you another {n} louder
      the soundtrack's booming boost your voice by {n}
      not the tv your own volume up {n}
      we're out on the patio so turn up {n} levels
      the dj's started whack your volume up by {n}
      can barely hear you over the gunfire
      crank your voice up by {n}
      you can speak up now the film's off
      speak up the music's on
      my {part:aside}'s squashed talk louder
      up {n} notch on your volume
      speak up i can't hear you over the gunfire
      crank yourself up by {n}
      {n} notch up on your voice
      bit louder we're all arguing
      a touch louder for my old {part:aside}'s
      go up {n} on the volume
      speak up my {part:aside}'s against {who:aside}'s back
      {n} steps louder
  softer:
    plain: [softer, "volume down {n}"]
    way: down
    said: |
      [<can_you>] (speak|talk|be|go) [<a_bit>] (softer|quieter|more quietly|more softly|less loud|lower)
      [<can_you>] (turn|bring|dial|take|keep|knock) (it|yourself|the volume|your volume|the sound|your voice|the noise) down [<a_bit>]
      [<can_you>] (turn down|lower|reduce|decrease|drop) (the volume|your volume|your voice|the sound) [<a_bit>]
      (you're|you are|it's|that's|your voice is) (too|a bit|way too|very|really|so|far too) (loud|noisy|deafening)
      (not so loud|less volume|too loud|stop shouting|no need to shout|stop yelling|inside voice|indoor voice|volume lower|easy on the volume|don't shout|quieten down|a bit less loud)
      you'll wake (the baby|the kids|the neighbours|everyone) [up] [keep it down]
      you're (hurting my ears|deafening us|blasting our ears|shouting)
      turn it down
      volume down please
      you're too loud
      not so loud
      lower your voice
      a bit quieter please
      stop shouting
      speak more softly
      keep it down the baby's asleep
      you'll wake the neighbours
      use your indoor voice
      bring the sound down a notch
      reduce the volume
      you're deafening us
      ow my ears take it down a bit
      less volume
      no need to yell
      can you whisper
      lower it down there would you
      knock the volume back a touch
      you're blasting {who:aside} out of the chair ease it off
      the speaker's way too high
      drop the volume a little
      [<can_you>] (turn|knock|put|bring|nudge|take|dial) (it|yourself|<volume>) down [by] {n} [<notches>]
      [<can_you>] (turn down|lower|reduce|decrease|drop|cut) <volume> [by] {n} <notches>
      [<can_you>] (turn down|lower|reduce|decrease|drop|cut) <volume> by {n}
      (volume down [by]|volume minus|quieter by|softer by) {n} [<notches>]
      {n} [<notches>] (quieter|softer|less loud|less volume)
      (take|knock) {n} [<notches>] off <volume>
      (remove|subtract|strike) {n} [<notches>] from <volume>
      turn yourself down
      stop shouting at us
      less volume ref
      could you talk a little more quietly
      bring your volume down a tad
      keep your voice down the baby's asleep
      ease off on the volume mate
      you'll wake the neighbours at that volume
      would you mind reducing your volume
      your voice is hurting my ears
      down a notch with your voice
      soften your voice a touch
      your volume is way too high
      ah lower it a wee bit would you
      you're drowning out the film
      slightly lower volume thanks
      dial your voice back some
      you're blaring over here
      it's late so speak lower
      much quieter buddy
      softer by {n}
      volume down by {n}
      turn yourself down {n} notches
      go {n} levels quieter
      lower your voice {n} steps
      decrease your volume by {n}
      knock the volume down {n} clicks
      take {n} off your volume
      volume minus {n}
      {n} notches softer please
      could you quieten down by {n} levels
      bring it down {n} notches
      reduce your sound by {n}
      you're booming so go down {n} steps
      give us {n} less on the volume
      drop your voice by {n} mate
      I'd like you {n} steps quieter
      nudge your volume {n} lower
      that's too loud come down {n} levels
      put your speaker down another {n}
      dial yourself back by {n} would you
      make your announcements {n} notches softer
      cut your loudness by {n}
      the kids are in bed so volume down {n}
      kindly ease your voice down {n} steps
      your voice needs to be {n} levels lower
      shave {n} bars off the volume
      quieter
      quieter please
      softer please
      turn down your voice
      the baby's just gone to sleep so talk lower
      go a bit softer we're trying to follow the movie
      volume down
      too loud
      speak softer
      talk quieter
      a bit softer
      lower the volume
      decrease the volume
      keep your voice down
      little quieter pls
      much quieter
      still too loud
      indoor voice please
      less loud
      could you speak more quietly
      can you turn your volume down
      there's no need to yell
      please make your voice softer
      your voice is way too loud
      turn the referee down a bit
      would you mind lowering your volume
      can u be a bit less loud
      please speak more low
      reduce your volume a little
      bring your sound down a notch
      the narrator's voice is too loud
      ease off the volume mate
      you're blasting our ears off
      drop your voice a touch
      the baby's sleeping so speak softly
      you'll wake the baby turn it down
      we just got the baby down lower your voice
      quieter please the kids are in bed
      the little one's napping so not so loud
      there's a baby asleep upstairs volume down
      talk softer my toddler's finally dropped off
      baby's dozing off can you go quieter
      don't wake the children speak lower
      the twins are asleep next door so turn yourself down
      baby sleeping less volume pls
      you're louder than the movie turn yourself down
      I can't hear the film over you go softer
      we can't hear the dialogue so lower your voice
      it's a quiet scene talk more softly
      leave the tv alone just turn your own voice down
      not the film you get quieter
      we turned the telly down so you should come down too
      the music's off now so you needn't shout
      we can't hear the music because you're so loud
      speak softer so we can enjoy the song
      you're booming over the soundtrack
      the movie's really soft so drop your volume
      your voice is much louder than the tv bring it down
      the shooting's stopped you can lower your volume now
      stay under the music please a bit quieter
      the actors are whispering and you're bellowing turn down
      the neighbours will complain turn your voice down
      it's late so keep the volume down
      I've got a headache speak more gently
      ouch that's loud take it down a notch
      grandma's nodded off so a little softer
      {who:aside} is asleep on the sofa lower your volume
      you're scaring the dog not so loud
      you made me jump turn yourself down
      my flatmate's studying so talk quieter
      we're right next to the speaker less volume please
      keep talking but quieter
      I'm hungover please lower your voice
      the walls are thin so go softer
      {who:aside} is on a call so reduce your volume
      blimey we're not deaf turn it down
      my hearing aid's whistling you're too loud dear
      omg why are u so loud
      that's too much volume for this little room
      the film is quiet please decrease your voice
      mum's trying to sleep so speak low
      the stereo's low now so soften your voice
      you'll wake the whole house quieter
      turn the volume down {n}
      quieter by {n}
      {n} quieter
      down {n} on the volume
      {n} notches softer
      turn yourself down {n}
      lower the volume by {n}
      decrease volume by {n}
      take {n} off the volume
      {n} less on the volume
      turn it down {n} notches
      voice down {n}
      sound down {n} pls
      can you come down {n} on your volume
      please lower your voice by {n} steps
      knock your volume down by {n}
      make yourself {n} quieter
      could you be {n} clicks softer
      reduce your volume by {n}
      put the referee's volume down {n}
      I'd like your volume {n} lower
      drop the volume by {n}
      can u turn down by {n} levels
      nudge your sound down {n} points
      subtract {n} from your volume
      talk {n} steps softer please
      the baby's asleep so turn yourself down by {n}
      you'll wake the kids volume down {n}
      go {n} quieter we can't hear the film
      baby's napping lower your volume by {n}
      you're louder than the telly come down {n} notches
      your voice down {n} please it's a quiet movie
      the music's stopped so speak {n} levels softer
      it's nearly midnight decrease your volume by {n}
      {who:aside} has a migraine turn your voice down {n}
      you're shouting knock {n} off your volume
      we're missing the dialogue so get quieter by {n}
      think of the neighbours volume down by {n}
      the newborn's in her cot so go {n} notches lower with your voice
      still too loud another {n} quieter
      you're spoiling the soundtrack drop your voice by {n}
      not the tv your own volume down {n}
      my ears are ringing turn down {n} levels
      I want to hear this song so bring your volume down by {n}
      you're drowning out the film turn yourself down
      take your voice down {n} notches
      a touch quieter please
      go down {n} on the volume
      no need to shout bring it down a bit
      come down {n} notches you're deafening
      {n} clicks quieter please ref
      no need to shout dear
      lower your voice by {n}
      down by {n} on the voice baby's asleep
      you're way too loud fam
      take yourself down {n} of notches
      little bit less loud please
  narrator.quiet:
    plain: [quiet narrator]
    negative: true
    said: |
      (less|no more|no|fewer|enough|enough of the|enough with the|cut the|drop the|skip the|lose the|spare us the|go easy on the|tone down the|ease off the|lay off the|cut out the|minimal|not so much|turn off the|stop the|mute the|kill the|cut down on the|dial back the) <comments>
      [<can_you>] (talk|say|comment|chat|narrate) [<a_bit>] less [often]
      (just|only) (beep|ding|chime|a beep|the beeps|the chime|make a sound|sound effects|a ding) [from now on|when we report|for kills|will do|no talking]
      (you talk|you're talking|you chat|you comment) too much
      (you're|you are|stop being so|don't be so|be less) [too] (chatty|talkative|wordy)
      (we|I) (don't need|don't want|can do without|could do without) (the|your|all the|a running) <comments>
      (keep|make) (the|your) <comments> (to a minimum|to yourself|short|minimal|brief)
      [switch to|go to|put it on|use] (quiet|silent|minimal) (mode|commentary)
      (stop|quit) (commenting|narrating|commentating|announcing) [on everything|every kill|all the time]
      (set|put|make|switch|turn) the (narrator|commentary|narration) [to] (quiet|off|silent|down)
      don't (talk|comment|say) so much
      less commentary please
      talk less
      keep it brief from now on
      cut the chatter
      you don't need to say so much
      just the chime is fine
      only beep from now on
      turn the commentary off
      switch the narrator to quiet
      put the narration on minimal
      we don't need the running commentary
      stop narrating everything
      no more jokes just keep score
      stick to the essentials
      just the facts please
      fewer words would be nice
      be less chatty
      you talk too much
      can you be a bit less talkative
      tone down the banter
      dial back the remarks
      lose the wisecracks
      spare us the colour commentary
      keep your comments to yourself for the rest of the game
      only speak when you have to
      don't announce every little thing
      short answers only
      make your announcements shorter
      we'd prefer a quieter narrator
      give us the strong silent type of referee
      go into quiet mode
      minimal talking please
      bare bones announcements will do
      less of the waffle
      enough with the rabbiting on all game
      stop wittering between turns
      less yapping more refereeing
      ease up on the yabbering mate
      you could talk the ear off a donkey so cut it down
      less of the blather from here on
      quit the play by play
      skip the small talk from now on
      no need for the speeches
      keep it short and sweet
      get to the point in future
      we're trying to watch so just ding when you hear us
      your comments are spoiling the film so keep them down to a minimum
      don't talk over the movie any more
      a ping is all we need
      chimes only
      sound effects instead of talking please
      count silently from now on
      just keep track without commenting
      no need to read it back every time
      stop confirming everything out loud
      we know the game so you can drop the patter
      the commentary is getting on my nerves
      {who:aside} finds the narration annoying so cut it back
      could you pipe up less often
      I'd like you to interrupt less
      say as little as possible
      be a referee of few words
      can we have the terse version
      set the chattiness to low
      turn the personality down
      rein in the quips
      kill the commentary
      narrator off
      mute the side remarks but keep refereeing
      knock off the comedy routine
      we can do without the asides
      trim the talking right down
      stay in the background from now on
      speak only when spoken to
      no frills just the calls
      all business from here please no chat
      quiet mode
      quiet narrator please
      narrator quiet
      make the narrator quiet
      set the narrator to quiet
      use the quiet narration
      talk less please
      say less from now on
      can you talk a bit less
      could u talk less
      less talking
      less chat
      less chatter please
      less commentary
      less narration
      fewer comments
      fewer jokes please
      no more jokes
      no commentary
      no more commentary thanks
      turn off the commentary
      switch the banter off
      cut the banter
      drop the wisecracks
      lose the quips
      skip the witty remarks
      enough with the puns from now on
      keep it brief
      keep it short from now on
      be brief
      be more concise
      don't be so chatty
      you're too chatty
      you're way too talkative
      you're a bit wordy
      shorter answers please
      use fewer words
      just the facts
      just the essentials please
      stick to the basics when you talk
      minimal commentary
      minimal narration please
      terse mode
      brief mode pls
      only say what's necessary
      only talk when we ask you something
      don't comment on everything
      stop commenting on every little thing
      tone down the commentary
      dial back the jokes
      just keep score without the chat
      we want to watch the film so talk less
      it's a serious movie keep the remarks to a minimum
      the jokes are getting old keep it short
      your comments are distracting say less
      {who:aside} finds you annoying so less chatter
      {who:aside} wants the quiet narrator
      kindly confine yourself to the essentials
      you do go on dear fewer words please
      please speak not so much
      too many words make shorter please
      less yapping from now on
      bro you yap too much
      can we have a less talkative narrator
      be the strong silent type for the rest of the night
      drop the jokes and just give us the facts
      keep the commentary to a minimum
      less banter from you please
      just the numbers from now on no quips
      tone down the wisecracks
      cut the colour commentary
      less of the chit chat just the essentials
      keep the commentary to a minimum tonight
      enough with the jokes after every kill
      just numbers from now on no banter
  narrator.normal:
    plain: [normal narrator]
    said: |
      (normal|regular|standard|ordinary|default|usual|medium) (<comments>|mode|narrator|amount of talking) [again|is fine]
      (go|switch|put it|set it|get) back to (normal|regular|the usual|standard|default) [<comments>|narrator|talking]
      (set|put|make|switch) the (narrator|commentary|narration) [back] [to] (normal|regular|default|standard)
      [<can_you>] (talk|narrate|speak|commentate) (normally|like normal|like before|as usual) [again]
      just (tell us|say|give us) the (totals|numbers) from now on
      (<comments>|narrator) back to normal
      go back to the normal narrator
      regular commentary please
      talk the usual amount
      standard narration is fine
      put the narrator back to default
      just your ordinary amount of chat
      not too chatty and not silent either
      somewhere in the middle with the talking
      medium commentary
      you can announce things normally again
      come out of quiet mode
      we'd like words again instead of only beeps
      reset the commentary to how it was at the start
      be your usual self again
      bog standard narrator thanks
      the everyday narration will do
      switch the chattiness to normal
      a happy medium on the commentary please
      speak as much as you normally would
      plain old narrator again
      back to your regular style
      moderate amount of talking please
      normal narrator please
      narrator normal
      default narrator
      standard narrator
      regular narration please
      set the narrator to normal
      go back to the normal commentary
      talk normally again
      usual amount of chat please
      reset the narrator
      back to your usual self
      ordinary narration is fine
      not too chatty and not too quiet
      somewhere between quiet and lively
      moderate amount of talking pls
      commentary like it was at the start
      the jokes were fun but go back to the standard narrator
      {who:aside} prefers the regular narrator
      please speak the normal amount like before
  narrator.lively:
    plain: [lively narrator]
    said: |
      (more|lots of|lots more|give us more|give us some|we want more|bring on the|turn on the|full|let's have some|a bit more|extra|ramp up the|we'd love some) (<comments>|personality|energy|enthusiasm|drama|excitement|colour|sass|hype)
      [<can_you>] (be|get|sound) [<a_bit>] (more lively|livelier|chattier|more chatty|more fun|funnier|more exciting|more talkative|more entertaining|more enthusiastic|more dramatic|more animated|chatty|lively)
      [<can_you>] (talk|say|comment|chat|commentate) [<a_bit>] more [often]
      (liven|spice|jazz|pep|hype|ham) (it|things|the commentary) up [<a_bit>]
      (you're|you are) [a bit|so|too] (boring|dull|dry) (liven up|say more|be more fun)
      [switch to|go to|put it on|use] (lively|chatty|fun|party|commentator) (mode|commentary)
      (set|put|make|switch) the (narrator|commentary|narration) [to] (lively|chatty|livelier|fun)
      (commentate|talk) like a sports (commentator|announcer)
      more commentary please
      be more chatty
      liven it up a bit
      give us some banter
      switch to the lively narrator
      talk more we like it
      crack a few jokes as we go
      can you be more entertaining
      turn the personality up
      ham it up
      give us the full sports commentator treatment
      don't be shy chip in whenever you like
      add some colour to the narration
      bring a bit of craic to the commentary
      put some oomph into it
      we want the sassy version of you
      feel free to comment during the slow bits
      you're a bit dull so jazz it up
      let's have the play by play with all the trimmings
      set the chattiness to maximum
      throw in some remarks now and then
      have a bit of a yarn with us as we play
      more enthusiasm please
      lively mode
      lively narrator please
      narrator lively
      make the narrator lively
      set the narrator to lively
      go into lively mode
      be lively
      be more lively
      livelier please
      talk more
      talk more pls
      can you talk a bit more
      say more from now on
      more commentary
      more chat
      more banter
      more jokes
      more narration
      more personality please
      more energy
      be chatty
      be more talkative
      chatty mode
      chatty narrator
      fun narrator
      be more fun
      be funnier
      be more entertaining
      be more dramatic
      sound more excited
      hype it up
      hype us up
      hype mode
      jazz it up a bit
      spice up the commentary
      pep it up
      give us the full commentary
      full commentary on
      turn on the banter
      bring on the wisecracks
      we want the quips
      crack some jokes as we go
      throw in some funny remarks
      comment on everything
      give us a running commentary
      commentate like it's a football match
      do it like a game show host
      put some life into it
      show a bit of spirit
      don't hold back on the commentary
      go all out with the narration
      you're boring liven up
      you're a bit dull give us some banter
      you're so dry have some fun with it
      it's a party so be more lively
      this film's slow so chat more
      the kids love your jokes do more of them
      everyone's falling asleep bring some energy
      {who:aside} wants the lively narrator
      {who:aside} likes the banter so more of it
      might we have a more animated narration
      don't be shy dear chatter away
      please make more funny comments
      we like when you speak more
      yap all u want
      can we have the most talkative narrator
      ham it up a bit tonight
      you're a bit dull give us some personality
      commentate like you mean it
      give us a bit more personality
      ham it up a bit it's a party
      you're a bit dull spice it up
  pause:
    plain: [pause the game]
    said: |
      [<can_you>] (pause|freeze|hold|halt|suspend|paws) (<game>|<timer>|it|things|the timers) [for <a_moment>]
      [<can_you>] stop (<timer>|the timers|the clocks) [for <a_moment>]
      [<can_you>] stop (<game>|it) for <a_moment>
      (hold on|hang on|wait|hold up|hold it|hang fire|hold fire|pause|pause for|give us|give me|gimme|bear with us|just) <a_moment> [<errand>]
      (time out|timeout|hold everything|hold the phone|hold your horses|freeze|take five|hit pause|press pause|pause pause|be right back|brb)
      <lets> (pause|take a breather|take five|have a time out|stop for <a_moment>|take a quick break|hold it there|pause for <a_moment>)
      <errand> (pause|pause it|hold on|stop the clock|hang on|hold the game|wait for us|time out|freeze the timer|can you wait)
      (pause|pause it|hold on|stop the clock|hang on|time out|wait up) <errand>
      (put|stick) (<game>|it|<timer>|things) on (hold|pause|ice)
      (we need|I need|can we have|calling|we're taking) a (pause|time out|breather|quick break|toilet break|bathroom break|loo break|snack break|minute|moment)
      (toilet|bathroom|loo|pee|snack|smoke|drinks|comfort|bio) break
      pause please
      can we pause for a bit
      hold the game
      let's take a break
      time out
      stop the clock
      put the game on hold
      hang on a minute referee
      give us a moment
      we need a breather
      freeze everything
      wait for us we're not ready
      stop for a second
      hold your horses
      let's take five
      hit pause would you
      suspend play
      halt the game for now
      can you wait while I get the door
      pizza's here so hold everything
      I need the loo so stop the game a minute
      bathroom break
      tea break everybody so stop the timer
      smoko time hold the game
      hang fire a sec
      hold on a tick
      half a mo referee
      hang about we need a minute
      hold up a second
      bear with us for a bit
      stall the ball a minute
      hold on there now till I get a drink
      park it for a moment
      put it on ice
      let's put a pin in the game
      we'll be right back so keep our place
      don't go on until we're back
      nothing counts until we say so we're having a break
      stand by while we top up our glasses
      my phone's ringing can we stop briefly
      the baby's awake so we need to break off for a bit
      {who:aside} has nipped out so wait
      wait until {who:aside} gets back
      give us {n:aside} minutes to sort ourselves out
      I've got cramp in my {part:aside} time out
      could we possibly have a short rest
      would you mind holding off for a while
      I'm calling a timeout
      we're stepping away for a moment
      stop but don't end the game
      let's stop here and pick it up after dinner
      quick pit stop
      snack break
      freeze the timer please
      whoa whoa hold it a minute
      can everything just stop for a sec
      take a rest ref we'll be back
      sit tight while we clean this up
      someone's spilled a drink so pause it
      pausing for a minute
      we're going to break for food
      let me catch my breath before we go on
      rest the game a while
      put us on standby
      chill for a minute we're getting refills
      cool your jets we need a sec
      I need to duck out so hold the clock
      call a temporary halt
      let's have a wee break
      keep the game waiting a moment
      can we have a little recess
      press pause on all this
      one moment please there's someone at the door
      we're off to put the kettle on so hang on
      hold that thought referee back shortly
      let's down tools for a bit
      pause
      pause pls
      pause it
      pause game
      pause now
      please pause
      pause everything
      can we pause
      can you pause
      can u pause
      could you pause the game please
      let's pause
      let's pause here
      hit pause
      press pause
      put it on pause
      pause for a sec
      pause for a bit
      pause for a moment
      quick pause
      we need to pause
      I need a pause
      timeout please
      I'm calling a time out
      can we have a time out
      hold on
      hold on a sec
      hang on
      hang on a moment
      hang on a tick
      hold up
      hold it
      hold everything
      hang fire
      wait a sec
      wait a moment please
      wait wait wait
      one sec
      one moment
      just a sec
      just a moment please
      gimme a sec
      give me a mo
      bear with us
      freeze the game
      suspend the game
      suspend play for now
      stop for a moment
      stop the game for a bit
      can we stop for a sec
      pause the clock
      pause the timer
      freeze the timer
      hold the countdown
      brb pause
      brb hold the game
      afk pause pls
      pause I need the loo
      pause I need to pee
      I need the bathroom can we pause
      toilet run pause it
      pizza's here pause
      the takeaway's arrived hold the game
      dinner's ready let's pause
      doorbell hang on
      someone's knocking pause please
      phone's ringing pause it
      I've got to take this call hold on
      my boss is calling can we pause
      the baby's crying pause the game
      got to put the kids to bed so pause
      the dog needs to go out pause please
      the cat's been sick hold everything
      I spilled my drink pause
      wine on the carpet time out
      someone broke a glass stop for a sec
      the oven's beeping hang on
      smoke alarm's going pause
      pause while I get more popcorn
      pause while we refill our drinks
      hold on while I put the kettle on
      wait while I grab a beer
      pause it I'm going for a smoke
      let me find my glasses pause please
      pause I need my charger
      I've got cramp time out
      I need to catch my breath pause
      pause we're laughing too hard
      we need a breather pause the game
      hold on while we move the coffee table
      the wifi's gone pause it
      the stream's buffering so pause the game
      I have to move my car put it on hold
      neighbour's at the door hold on
      pause we're doing the cake
      pause so we can take a photo
      pause for {who:aside}
      wait for {who:aside} to get back
      {who:aside} is in the toilet so pause
      hold on {who:aside} has gone to the kitchen
      {who:aside} needs a moment pause it
      pause until {who:aside} is off the phone
      pause for {time:aside}
      hold the game we'll be back in {time:aside}
      pause my {part:aside} has gone numb
      pause till we're back
      don't go on without me pause it
      pause we'll carry on shortly
      stop for now we'll come back to it
      let's put this on ice for a bit
      park the game for a moment
      can you wait for us a little
      please make pause
      we make small pause please
      wait please I come back soon
      would you kindly suspend proceedings
      might we pause briefly
      be a love and pause it
      yo pause
      oi ref pause it
      whoa whoa pause
      pause pause pause
      we've paused the film so pause the game
      hold the game while we get the pizza
      put the game on hold {who:aside}'s parking the car
      hang on freeze the game someone's at the door
      stop the clock i need the loo
      time out everyone pause it ref
      hold everything i spilled my drink
      can you pause things for a sec
      pause while we talk it over
      wait up pause phone's ringing
      cramp pause the game a sec
      hold everything pizza's at the door
      hang on while i make the tea put the game on hold
      freeze it somebody's at the door
      put the game on ice for a minute
      time out wine on the carpet
      stop the clock phone's ringing
      hold the game while i find my glasses
      a sec freeze the game
      hold on need a breather
      cramp time out
      (time out|hold everything|hold it|freeze|hold up|hang fire) [<errand>|I spilled my drink|I need water]
  resume:
    plain: [resume the game]
    said: |
      (we're|I'm|everyone's|everybody's|{who:aside}'s|we are all) back [now] [carry on|let's go|keep going|continue|start the clock|go on|unpause]
      <lets> (carry on|continue|resume|keep going|get back to it|crack on|get going again|pick up where we left off|keep playing|get on with it|play on|press on|go on)
      [<can_you>] (unpause|unfreeze|resume|restart|continue|un pause|release) [<timer>|it|things|the timers|play]
      [<can_you>] (start|get|set) (<timer>|the timers) (again|going again|running again|back up|ticking again)
      (game on|play on|back to it|back to the game|as you were|time in|off we go again|back in business|on we go|where were we|onwards|keep going|and we're back|back on)
      (pause|time out|timeout|the pause)['s| is] (over|done|finished)
      (take|get) (it|us|the game) off (pause|hold)
      (ready|we're ready|good) to (carry on|continue|go on|resume|keep going)
      resume please
      let's carry on
      okay we're back
      unpause it
      continue the game
      keep going now
      start it up again from where we stopped
      pick up where we left off
      break's over
      game on
      back to the game
      we're ready to go on
      you can carry on now
      start the clock again
      get the timer running again
      take it off pause
      unfreeze it
      time in
      play on
      let's crack on
      right let's get back to it
      on with the show
      back in business
      everyone's here again so continue
      {who:aside} is back so off we go
      drinks are topped up let's keep playing
      sorry about that go ahead
      thanks for waiting we can go on
      shall we get on with it
      can we get going again
      proceed please
      as you were
      where were we let's go
      let's get this show back on the road
      back into it mate
      smoko's over let's go
      right so on we go
      drive on there we're all back
      fire it back up
      get the ball rolling again
      wake up referee we're playing again
      we've finished our break
      enough resting let's play
      that's dinner done so back to it
      we're good to go again
      all set to continue
      press on
      onwards then
      let's get stuck back in
      hit play on the game again
      end the pause
      timeout's finished
      stop waiting we're here
      no need to hold any longer
      take us off hold
      bring the game back
      let's finish what we started
      return to play
      kick it off again from where it was
      we'd like to recommence if you please
      I'm back from the loo so carry on
      phone call's done let's roll
      the baby's asleep so we can keep going
      my {part:aside} is fine now let's continue
      false alarm nobody at the door keep playing
      resuming now
      and we're back on
      let the game run again
      go on from the same spot
      everybody's sat down again so away you go
      rested and ready ref
      we've had our {n:aside} minutes let's get back at it
      back to the action
      let's dive back in
      get cracking again
      move it along the break's done
      resume
      resume pls
      resume game
      resume play
      resume now
      please resume
      can we resume
      let's resume
      you can resume now
      unpause
      unpause the game
      unpause pls
      can u unpause
      unfreeze the game
      pause is over
      time out's over
      continue
      continue please
      let's continue
      we can continue now
      carry on
      carry on please
      carry on with the game
      ok carry on ref
      keep going
      let's keep playing
      game back on
      let's get back to it
      back to it
      we're back
      ok we're back
      I'm back let's go on
      everyone's back
      we're all here again carry on
      ready to continue
      ready to play on now
      let's pick it back up
      go on from where we stopped
      continue from where we paused
      get the game moving again
      on we go
      proceed
      please proceed with the game
      resume the timer
      unpause the clock
      let the clock run again
      back from the loo carry on
      pizza's sorted let's continue
      we've finished eating resume
      drinks are topped up play on
      I'm off the phone unpause
      sorry about that carry on
      false alarm keep going
      nobody at the door so resume
      baby's asleep again let's continue
      kids are in bed back to the game
      the dog's back in unpause
      spill's mopped up on we go
      got my tea you can carry on
      cramp's gone let's play on
      we've had our breather resume
      wifi's working again continue
      thanks for waiting let's go on
      done with the pause
      no need to wait any longer continue
      {who:aside} is back so resume
      {who:aside} has finally sat down carry on
      {who:aside} is ready now unpause
      shall we resume proceedings
      you may continue dear
      we can to continue please
      pause is finish we play
      yo unpause
      aight resume
      right where were we carry on
      that's enough standing around resume the game
      ok we're back carry on
      right get the game going again
      we're back carry on
      all mopped up unpause
      ok cramp's gone let's continue
  set_timer:
    plain: ["set the timer to {time}", "set the timer to {n} minutes"]
    way: set
    said: |
      [<can_you>] (set|change|put|make|reset|adjust|correct|fix|switch|move|update) (<timer>|a timer|the alarm|an alarm|a countdown) (to|for|at|on|back to) {time}
      [<can_you>] (set|change|put|reset) <timer> (to|at) {many}
      (put|leave|I want|we need) {time} on <timer>
      <timer> (should say|should be|should be at|should read|needs to be|ought to be on|should show) {time}
      (there's|there is|there should be|we have|we've got|we should have|it should be) [only|actually|really|about] {time} (left|to go|remaining|on the clock|until the break)
      (give us|give me|give them|give {who:aside}) {time} (on the clock|on the timer)
      (make the timer|timer|timer for|timer to|clock to|countdown) {time}
      (start|run|we want|I need) a {time} (timer|countdown)
      (start|run) a (timer|countdown) (for|of) {time}
      {time} (on the clock|on the timer|left on the timer|timer)
      (<timer> is wrong|your clock's off) (it's|it should be|make it) {time}
      count down (from|for) {time}
      make the timer {time}
      give us {time} on the clock
      change the time limit to {time}
      can we have {time} per turn
      put {time} on the timer
      set the clock for {time}
      let's do {time} each go
      we want a {time} limit
      the countdown should be {time}
      allow {time} for every answer
      shorten the timer to {time}
      bump the clock up to {time}
      timer to {time} please
      I reckon {time} is plenty so set that
      everybody gets {time} from now on
      make it {many} minutes on the timer
      set a {n} minute countdown
      could the turns last {many} minutes
      extend the limit to {many} minutes
      {who:aside} is slow so change the timer to {time}
      [<can_you>] (lower|raise|reduce|increase|extend|shorten|cut|drop) <timer> [down|up] to {time}
      [<can_you>] (take|bring|put|knock|turn|move) <timer> (down|up|back) to {time}
      set the clock to {time}
      timer for {time}
      change the timer to {time}
      put the clock at {time}
      reset the timer to {time}
      start a {time} timer
      I want exactly {time} on the clock
      the timer should say {time}
      cut the timer down to {time}
      extend the timer to {time}
      could you set a timer for {time} please
      leave just {time} on the clock
      make it so there's {time} left
      adjust the remaining time to {time}
      stick the timer on {time} mate
      let's have the clock at {time}
      give us {time} in total
      have the timer run out {time} from now
      restart the clock at {time}
      correct the timer to {time}
      reduce the time left to {time}
      increase our time to {time}
      timer to {time} thanks
      count down from {time} on the timer
      the clock's wrong it ought to read {time}
      would you mind switching the timer to {time}
      it's late so drop the clock to {time}
      we need a fresh timer of {time}
      pop the timer to {time} there
      wind the clock back to {time}
      time us for {time} starting now
      round the timer off to {time} flat
      timer {time}
      set timer {time}
      {time} timer
      timer to {time}
      {time} on the clock
      clock to {time}
      set a timer for {time}
      reset timer to {time}
      timer at {time} pls
      {time} on the timer
      change timer to {time}
      timer {n} minutes
      {n} minute timer
      {n} minutes on the clock
      set timer to {n}
      timer to {n} mins
      set the time to {time}
      timer equals {time}
      clock at {time}
      new timer {time}
      put {time} on the clock
      can you set the timer for {time}
      please change the timer to {time}
      I'd like the timer set to {time}
      put the timer on {time}
      let's make the clock {time}
      could you reset the clock to {time}
      set the remaining time to {time}
      give us exactly {time} on the clock
      start the timer over at {time}
      restart the clock with {time} on it
      adjust the timer to {time}
      bring the timer down to {time}
      put the timer up to {time}
      cut the clock to {time}
      reduce the timer to {time}
      increase the timer to {time} in total
      shorten the time left to {time}
      drop the timer to {time}
      put the timer back to {time}
      can u set the timer to {n} minutes
      set the clock for {n} minutes please
      make the timer read {n} minutes
      we want a {n} minute timer
      would you kindly set the timer at {time}
      please to put timer for {time}
      have the buzzer go in {time}
      the timer should run out in {time}
      let the clock count down from {time}
      I want {time} left on the timer
      switch the timer to {time}
      correct the clock to {time}
      pop the timer to {time} dear
      it's getting late set the timer to {time}
      that's too long make the timer {time}
      that's too short change the clock to {time}
      pizza's on its way so set the timer for {time}
      set the timer to {time} that should be plenty
      the clock's wrong it should show {time} left
      we got interrupted reset the timer to {time}
      {who:aside} wants the timer at {time}
      let's be strict and put the clock on {time}
      put the timer at {time} we're in a hurry
      we all agreed so timer to {time}
      I need a proper think set the clock to {time}
      forget what's left just make the timer {time}
      the kids are tired so take the timer down to {time}
      taxi's booked so set it for {time} on the timer
      right then {time} on the clock and no more
      {who:aside} wasn't ready so reset the clock to {time}
      no rush set the timer to {n} minutes
      dinner's almost up so {n} minutes on the timer
      set the timer to like {time} I guess
      sorry I messed up the timer set it to {time}
      to keep it fair set the clock at {time} again
      set the timer to {time} not {time:aside}
      whatever it's on now change the timer to {time}
      I'm making tea so put the clock to {time}
      okay ref timer for {time} from now
      we only need {time} so set the timer to that
      {time} is enough set the clock to that
      make the timer say {time}
      clock's off it should have {time} left
      (timer|clock|the timer) (to|at|on) {time}
      make <timer> (say|read|show) {time}
  invite:
    plain: [how do we join]
    risk: none
    said: |
      how (do|can) (I|we) (connect|get on|log on|join in|get this|see the board|get the scoreboard|sign in) [on my phone|with our phones|from my mobile]
      (what's|what is|give us|read out|say|tell me|where's) the (link|URL|web address|website|QR code|join code|room code|pin|address for the board) [again]
      (I want|we want|I'd like) to (use|join on|join from|connect) (my phone|our phones|my tablet)
      (can I|can we) (use|play on|follow on|join with) (my phone|our phones)
      where do (I|we) (go to join|find the board|scan)
      how do I join on my phone
      what's the link
      how can we connect
      give us the address for the board
      is there a code to scan
      where's the qr code
      how do I get this on my mobile
      can I follow along on my phone
      what website do we go to
      read out the url
      how do I get the scoreboard on my screen
      what's the join code
      tell {who:aside} how to connect
      send us the invite
      how do the others log in
      I want to hook my phone up to the game
      where do I sign in
      how do we get onto the game page
      what do I type into my browser
      can my tablet join too
      share the link with everyone
      how do I hop on with my phone
  quit:
    plain: [quit the game]
    risk: final
    said: |
      <lets> (quit|stop playing|call it a day|call it a night|pack it in|pack up|call it quits|give up on this game|knock it on the head|wrap it up|end it here|finish here|stop here|bail on this|jack it in)
      [<can_you>] (quit|end|abandon|exit|cancel|close|scrap|kill|abort|ditch|terminate|bin|shut down|call off) (the game|this game|the whole game|the whole thing|the match|this whole game)
      (we're|we are|I'm) (done|finished|through|fed up|bored) (playing|with this game|with the game|for tonight|for the night|for today)
      (we|I) (don't want to|don't wanna|no longer want to) (play|keep playing) [any more|anymore|this game]
      (we've|we have) had enough [of this game|for tonight|of this]
      (that's enough for tonight|no more playing|game's off|shut it all down|enough of this game|we all quit|we quit)
      <lets> (play something else|switch games|start over from scratch|play a different game)
      end the game
      we want to stop playing
      let's call it a night
      we're finished with this game
      exit the game
      shut it down we're done
      abandon the game
      that's enough for tonight
      let's pack it in
      game over we give up
      stop the game for good
      cancel the whole game
      let's knock it on the head
      we're throwing in the towel
      pull the plug on this one
      wrap it up everyone's going home
      nobody wants to play any more
      scrap this game
      let's call it quits
      pull up stumps mate we're done
      we'll leave it there so and finish up
      close the game please
      I'm bored of this let's ditch it altogether
      jack it in we're off to the pub
  "yes":
    plain: ["yes"]
    answer: true
    said: |
      (yes|yeah|yep|yup|aye|yah|ya|yea|uh huh|mhm|sure|ok|okay|alright|absolutely|definitely|certainly|indeed|affirmative|of course|totally|exactly|precisely|you bet|for sure|sure thing|bingo|spot on|roger|righto|yessir|naturally|obviously|positive|confirmed|confirm|quite right)
      [yes|yeah|yep|sure|ok] (do it|go ahead|go on|go for it|please do|that's it|that's the one|that's correct|that's what I said|that's what I meant|I did|we do|I'm sure|we're sure|you got it|you heard right|make it so|it is|it has|I confirm|sounds right|why not|afraid so|I think so|I said so)
      (yes|yeah|yep|yup) (yes|yeah|really|indeed|definitely|of course|sir|mate|absolutely)
      (yes|yeah|yep|yup) (it's over|it's finished|it's done|it's ended|we're done|end it|quit|abandon it|the credits are rolling|we've had enough|all done|it really is|stop the game)
      (a hundred percent|without a doubt|no doubt|damn right|too right|hell yes|that is so|quite sure|sure is|it sure is)
      yes please
      yeah go ahead
      yep that's right
      sure thing
      of course
      absolutely yes
      that's correct
      okay do it
      go for it
      please do
      I'm sure
      you bet
      aye go on
      too right
      nah yeah
      ah go on so
      that's grand
      sounds good
      fine by me
      definitely mate
      by all means
      you got it
      affirmative referee
      uh huh
      that's what I said
      I suppose so
      why not
      spot on
      we do indeed
      damn straight
  "no":
    plain: ["no"]
    negative: true
    answer: true
    said: |
      (no|nope|nah|naw|nay|negative|no way|not at all|absolutely not|definitely not|certainly not|of course not|not really|hell no|god no|uh uh|no no|no no no|not quite|wrong|incorrect|not just yet|no sir|no chance)
      [no|nope|nah] (don't|don't do that|don't do it|leave it|forget it|cancel that|that's not it|that's not what I said|I didn't|I didn't say that|I didn't mean it|I changed my mind|as you were|not that|ignore me|my mistake|I was joking|scrap that|hold off)
      (no|nope|nah) (keep going|keep playing|carry on|it's still going|it isn't|it's not over|there's more|we're still playing|we're still watching|not finished|don't quit|we'll play on|wait|sorry|false alarm)
      (it's still going|it's not over yet|there's still a bit left|there's another scene|we want to keep playing|don't end it|on second thoughts no)
      no thanks
      nope not that
      nah leave it
      no don't
      definitely not
      that's not right
      not at all
      no way
      please don't
      I don't think so
      yeah nah
      not now
      absolutely not
      negative referee
      god no
      not a chance
      better not
      I'd rather you didn't
      we do not
      ah no you're grand
      on second thoughts no
      not really
      heck no
      certainly not
      that's incorrect
      not on your life
      afraid not
      no need
  set_volume:
    plain: ["set the volume to {n}"]
    way: set
    said: |
      [<can_you>] (set|put|change|turn|make|switch|adjust|bring|take) (<volume>|yourself|your level|your loudness) (to|at|on|to level|up to|down to|back to) {n}
      [<can_you>] (lower|raise|reduce|increase|drop|turn up|turn down) <volume> to {n}
      (volume|volume level|volume to|volume at|volume on|go to volume|speak at volume|talk at level|make the volume|the volume should be) {n}
      turn it (up|down) to {n}
      volume {n}
      set your volume to {n}
      volume to {n} please
      put your voice at {n}
      turn yourself up to {n}
      turn yourself down to {n}
      make the volume {n}
      change your volume to {n}
      speak at level {n}
      talk at volume {n}
      go to volume {n}
      can you do volume level {n}
      I'd like your volume on {n}
      let's try the volume at {n}
      drop your voice to {n}
      raise your volume to {n}
      lower the volume to {n}
      crank your voice up to {n}
      stick your volume on {n} mate
      pop the volume on {n} would you
      adjust your loudness to {n}
      referee volume {n}
      bring your voice down to level {n}
      bump the volume up to {n}
      you're too loud go down to {n}
      we can't hear you go up to {n}
      the baby's asleep so use volume {n}
      could you kindly set your speaking volume at {n}
      dial your voice to {n}
      your volume should be {n}
      keep your volume at {n}
      switch to loudness {n}
      reset the volume to {n}
      back to volume {n}
      {n} on the volume
      give us volume {n}
      whack yourself up to level {n}
      knock the volume down to {n}
      reduce your sound level to {n}
      increase your volume to {n}
      I reckon volume {n} would be better
      volume {n} would be grand
      how about {n} for your volume
      make your announcements at level {n}
      narrator volume to {n}
      it's noisy in here so put yourself on {n}
      would you mind speaking at volume {n}
      I want your voice set to {n}
      turn the volume to exactly {n}
      have your speaker at {n}
      quieten down to level {n}
      get louder up to {n}
      soften your voice to {n}
      boost your audio to {n}
      move the volume to setting {n}
      hey ref take your volume to {n}
      think of the neighbours and go to volume {n}
      just leave your voice on {n}
      we need you at volume {n} thanks
      okay slide your volume over to {n}
      volume to {n}
      set volume {n}
      volume at {n}
      volume level {n}
      volume on {n} please
      voice to {n}
      sound to {n}
      loudness {n}
      vol {n}
      change volume to {n}
      volume up to {n}
      volume down to {n}
      your volume to {n}
      volume {n} pls
      ref volume {n}
      volume back to {n}
      try volume {n}
      speak at {n}
      louder to {n}
      quieter to {n}
      sound level {n}
      volume number {n}
      can you set your volume to {n}
      put the volume on {n}
      turn the volume to {n}
      turn it up to {n}
      turn it down to {n}
      I'd like the volume at {n}
      please lower your volume to {n}
      please raise your volume to {n}
      could you talk at volume {n}
      let's have your voice on level {n}
      adjust your volume to {n}
      the volume should be {n}
      bring your voice down to a {n}
      crank the volume up to {n}
      increase the volume to {n}
      reduce the volume to {n}
      drop your sound to {n}
      can u put ur volume on {n}
      would you kindly set your loudness at {n}
      please to make volume {n}
      set the referee's voice to {n}
      switch to volume {n}
      I want you on volume {n}
      how about volume {n}
      reset your volume to {n}
      set the narrator volume to {n}
      use volume {n} from now on
      pop your voice on {n} dear
      give us a volume of {n}
      the baby's asleep so volume {n}
      the film's loud set your volume to {n}
      can't hear you over the music go up to volume {n}
      you're too quiet go up to {n}
      volume {n} please the kids are in bed
      it's late so put your voice on {n}
      gran can't hear so set the volume at {n}
      {who:aside} wants your volume on {n}
      that's deafening make your volume {n}
      we turned the telly down so volume to {n}
      set yourself to level {n} the movie's noisy
      not the tv your own volume to {n}
      volume {n} was perfect go back to that
      I think {n} is the right volume for you
      think of the neighbours turn your voice down to {n}
      the party's getting loud so take your volume to {n}
      I've a headache put the volume at {n}
      big shootout coming speak at volume {n}
      baby's awake again so back up to volume {n}
      you're on {n:aside} change the volume to {n}
      put your sound on {n} so we can hear the dialogue
      we're in the garden now so volume level {n}
      the music's off so you can talk at level {n}
      let's try you at volume {n} and see
      {who:aside} is napping so lower your voice to {n}
      whoa too much set volume to {n}
      somewhere in the middle say volume {n}
      okay ref volume to {n} thanks
      set it to {n} your volume I mean
      you're a bit loud go down to {n}
      volume at {n} please
      baby's asleep go down to volume {n}
      set your voice to {n}
      voice level {n} please
      drop your voice to a {n}
      you're drowning out the film go down to {n}
      ref volume {n} pls
      film's off so you can drop to volume {n}
      set yourself to {n}
      pipe down to about {n}
      volume to {n} ref
  set_volume.full:
    plain: [set the volume to ten]
    way: up
    said: |
      (full|max|maximum|top) volume
      (set|turn|put|crank) (<volume>|yourself) (to max|to maximum|to full|all the way up|right up to the top)
      full volume
      maximum volume please
      max out your voice
      turn yourself all the way up
      speak as loud as you can
      go full blast
      set your volume to the highest level
      crank it to the max
      use your loudest setting
      top volume mate
      talk at the top of your voice
      whack your volume up as far as it goes
      it's so noisy we need you on full
      could you be as loud as possible
      volume to maximum
      max volume
      volume all the way up
      as loud as you can
      full blast
      loudest setting
      volume to the max
      set your volume to maximum
      put your voice on the highest level
      speak as loud as possible
      can u go to ur loudest
      crank your volume up to the top
      the film's deafening so go to full volume
      can't hear you over the music max it out
      grandad's deaf so use your loudest voice
      give it all the volume you've got we're outside
      highest volume please the party's roaring
      turn it up as far as it goes
  set_volume.least:
    plain: [set the volume to one]
    way: down
    said: |
      (minimum|min|lowest) volume
      (set|turn|put) (<volume>|yourself) (to minimum|to the lowest|all the way down)
      minimum volume
      lowest volume please
      speak as softly as you can
      use your quietest setting
      turn your voice down to the minimum
      set your volume to the lowest level
      volume to min
      talk as quietly as possible
      go to your softest voice
      put your volume on the bottom notch
      the baby's asleep so go as low as you go
      drop to the faintest volume you have
      could we have the least volume possible
      bare minimum on the volume mate
      turn yourself all the way down but keep talking
      volume to the minimum
      as quiet as possible
      quietest setting
      min volume
      turn yourself down as low as you go
      set your voice to the lowest level
      use your softest voice
      volume all the way down but not off
      the baby's asleep so go to your lowest volume
      be as quiet as you can while still talking
      kids are in bed put your voice on minimum
      it's really late so the quietest volume you have
      we want to hear the film so bare minimum volume
  volume:
    plain: [what's the volume]
    risk: none
    said: |
      (what's|what is|<tell_us>) <volume> [at|on|set to|level|now]
      (how loud are you|what volume are you on|what volume is this|what level are you at|volume check)
      what's your volume
      how loud are you
      what volume are you on
      tell me your volume level
      what is your voice set to
      volume check
      current volume please
      which volume setting is this
      are you on full volume
      is that your loudest
      is this as quiet as you go
      how high is your volume right now
      where's the volume at
      what level are you speaking at
      could you tell us how loud you're set
      remind me what the volume is
      what number is your volume on
      what did we set your volume to
      I'd like to know your current loudness
      do you know what volume you're at
      how far up are you turned
      read out your volume setting
      what's your sound level mate
      just wondering what your volume is
      say what volume you're using
      how low is your voice set
      what notch is the volume on
      are you at minimum volume at the moment
      check your volume for me
      what's the referee's volume now
      report your speaker level
      what volume have we got you on
      may I ask how loudly you're talking
      what did the volume end up at
      let me know your audio level
      what volume
      current volume
      volume level
      check the volume
      which volume is this
      volume status
      what's the volume at
      what's the volume now
      tell me the volume
      whats ur volume
      how loud are you set
      what is the volume set to
      what level is your voice at
      can you tell me your current volume
      how high is your volume
      how low is your volume right now
      are you at maximum volume
      are you on the lowest volume
      which sound level are we using
      might I ask what your volume setting is
      please how much is the volume
      where's your volume at
      what did we set the volume to
      is your volume still on {n:aside}
      just curious what volume is that
      don't change it just tell me the volume
      before the film starts what's your volume on
      the baby's going to bed soon what volume are you at
      you sound different what's the volume set at
      {who:aside} fiddled with it so what's the volume now
      that's perfect what volume level is it
      I forgot how loud we set you
      before I put music on how loud is your voice set
      I can't see the screen what number is the volume
      how loud are you set right now
      what level's your volume on
      how loud are you set at present
      what number's your volume on
      what's your loudness set to
  shift_timer.up:
    plain: ["add {time} to the timer"]
    way: up
    said: |
      [<can_you>] (add|put|stick|throw|tack|add on|chuck) (another {time}|an extra {time}|{time} more) [on|to <timer>|on <timer>|onto <timer>]
      [<can_you>] (add|add on|tack on|plus) {time} [to <timer>|on <timer>|onto <timer>]
      [<can_you>] (extend|increase|raise|lengthen|bump|bump up|top up|boost|put up) <timer> by {time}
      [<can_you>] (put|turn|bump|move|push) <timer> up [by] {time}
      (give us|give me|give them|we need|I need|can we have|can we get|we want|we'd like) (another {time}|an extra {time}|{time} more|{time} extra|{time} longer) [on <timer>]
      ({time} more|another {time}|an extra {time}|{time} extra) [on <timer>]
      (timer|clock) (plus|up|up by) {time}
      make <timer> {time} longer
      add {time} to the clock
      give us {time} more
      put another {time} on the timer
      extend the timer by {time}
      we need an extra {time}
      can we have {time} longer
      stick {time} more on the clock
      bump the timer up {time}
      increase the time by {time}
      tack on {time}
      top up the clock with {time}
      timer plus {time}
      another {time} please
      lengthen the timer by {time}
      chuck an extra {time} on mate
      bung another {time} on would you
      could you kindly allow us a further {time}
      throw in {time} more
      make the timer {time} longer
      let the clock run an additional {time}
      pad the timer by {time}
      stretch it by {time}
      I'd like a {time} extension
      the pizza's late so add {time}
      we were chatting so give us {time} back
      raise the clock by {time}
      boost our remaining time by {time}
      pop {time} extra on there
      whack another {time} onto the timer
      ah go on give us another {time}
      any chance of {time} more on the clock
      prolong the timer by {time}
      grant us an additional {time}
      buy us {time} more
      we're not ready so extend it {time}
      slap {time} more on that thing
      timer up by {time}
      more time please about {time} extra
      would you mind adding {time}
      the timer needs {time} added
      that's too short add on {time}
      let's have {time} of extra time
      have the timer go off {time} later
      delay the buzzer by {time}
      hold the alarm off for another {time}
      credit the clock with {time}
      put {time} back on the clock
      I reckon we need {time} more
      hey ref spot us another {time}
      add {time} for the toilet trip
      the doorbell went so can we get {time} extra
      nudge the timer up by {time}
      crank the clock up another {time}
      keep the timer going {time} longer
      {time} more
      {time} extra on the timer thanks
      plus {time} on the clock
      just add {time}
      please increase what's left by {time}
      we could do with a further {time}
      be a dear and add {time} to our time
      gimme {time} more on the timer
      toss another {time} on the clock dude
      we lost time buffering so add {time}
      extend our time limit by {time}
      {time} added time please referee
      allow {time} on top of what's left
      is it possible to get {time} added
      the clock should have {time} more on it
      I want the timer extended by {time}
      we're running out so put on {time} more
      feed the timer another {time}
      sure throw an extra {time} on it there
      everyone agrees to add {time}
      still making tea give us {time} longer
      up the timer by {time}
      sneak {time} more onto the clock
      let us carry on for an extra {time}
      time's tight so lengthen it by {time}
      push the timer out by {time}
      add an additional {time} to the countdown timer
      okay increment the timer by {time}
      we deserve {time} extra after that interruption
      may we please have {time} more time
      how about adding {time} to the stopwatch
      the baby woke up so we'll need another {time}
      jack the timer up by {time}
      sorry we're slow tack {time} onto the end
      give the clock a {time} top up
      go ahead and build in {time} more
      add {time}
      another {time}
      plus {time}
      extra {time} please
      {time} longer
      add on {time}
      extend by {time}
      {time} extra
      need {time} more
      gimme {time} more
      timer up {time}
      clock up by {time}
      {time} more pls
      just another {time}
      extend the timer {time}
      add another {time}
      put {time} more on
      an additional {time}
      top up {time}
      more time {time} more
      add {time} extra time
      {time} of overtime please
      a further {time}
      chuck on another {time}
      timer {time} longer
      allow {time} more
      give {time} extra
      plz add {time}
      increase timer {time}
      add time {time}
      stick another {time} on
      {time} more ref
      snooze the timer {time}
      can you add {time} to the clock
      give us another {time}
      please put an extra {time} on the timer
      we need {time} more on the clock
      could we have {time} longer
      I'd like to extend the countdown by {time}
      can I get an extra {time}
      let the clock run {time} longer
      bump the timer up by {time}
      would you kindly add a further {time}
      top the timer up with {time}
      can u add {time} to the timer
      put the timer up by {time}
      let's add {time} to what's left
      increase the remaining time by {time}
      please to give more {time} on the clock
      we're gonna need another {time}
      stretch the clock by {time}
      have the alarm go off {time} later
      push the timer back by {time}
      give them {time} more
      let me have {time} more to think
      I want {time} added to the timer
      the timer needs an extra {time}
      whack another {time} on the clock
      could you spare us {time} more
      raise the timer by {time}
      prolong the time by {time} please
      any chance of another {time}
      how about {time} extra on the clock
      add {time} onto the countdown that's running
      grant us an extension of {time}
      give us {time} back on the timer
      extend our time by {time}
      can we get {time} added on
      let's go {time} longer on the timer
      slap an extra {time} on there
      pop {time} more on the timer dear
      be a sport and give us {time} more
      wind the timer up by another {time}
      {time} on top of what we have
      add {time} of stoppage time
      give {who:aside} another {time}
      let {who:aside} have an extra {time} on the clock
      pizza's here add {time} to the timer
      we got interrupted so give us {time} more
      I'm still thinking add {time}
      the doorbell rang put another {time} on the clock
      we're not ready yet {time} more please
      add {time} the kettle's still boiling
      that's not long enough add another {time}
      I was in the loo so add {time}
      give us an extra {time} this one's hard
      {who:aside} is on the phone so add {time} to the clock
      we're nearly there just {time} more
      the dog got out stick {time} extra on the timer
      hang on hang on we need another {time}
      we started late so extend the timer by {time}
      somebody spilled the wine give us {time} longer
      add {time} to the timer we're getting snacks
      grandma needs longer add {time} please
      it's on the tip of my tongue give me {time} more
      we lost time arguing so put {time} back on
      oh come on another {time} won't hurt
      time's nearly up quick add {time}
      the baby woke up so we'll need {time} extra
      can't find the remote add {time} on
      we're running out of time extend it by {time}
      no rush tonight make the clock {time} longer
      {time} more on the timer I'm pouring drinks
      the wifi froze so it's only fair to add {time}
      I didn't hear the start can we have {time} more
      still looking for the scene another {time} please
      {who:aside} isn't back yet so top up the timer by {time}
      we were all laughing too hard add {time}
      don't buzz yet give it {time} more
      the clock's too tight increase it by {time}
      add like {time} we're so slow lol
      sorry we need more time maybe {time} more
      popcorn's not done so extend the countdown {time}
      give the timer another {time}
      stick {time} on the timer
      stick another {time} on the clock
      {time} more on the timer please
      we lost {time} buffering put them back on the timer
      {time} extra on the timer
      (stick|throw|tack|chuck|whack|bung) {time} [back] on <timer>
      put {time} back on <timer>
  shift_timer.down:
    plain: ["take {time} off the timer"]
    way: down
    said: |
      [<can_you>] (take|knock|shave|cut|chop|trim|lop|dock|strike) {time} off [<timer>|of <timer>]
      [<can_you>] (remove|subtract|deduct|take|take away|take off|knock off|cut|drop|strike|lose|minus) {time} from <timer>
      [<can_you>] (take off|knock off|subtract|remove|deduct|minus|shave off) {time}
      [<can_you>] (shorten|reduce|lower|cut|decrease|drop|trim) <timer> by {time}
      [<can_you>] (put|turn|bring|take|knock) <timer> down [by] {time}
      {time} (less|fewer|off) [on <timer>]
      {time} off <timer>
      (timer|clock) (minus|down|down by) {time}
      make <timer> {time} shorter
      take {time} off the clock
      knock {time} off
      shorten the timer by {time}
      cut {time} from the timer
      subtract {time}
      timer minus {time}
      reduce the time by {time}
      shave {time} off the clock
      give us {time} less
      remove {time} from what's left
      trim the timer by {time}
      drop {time} off the timer
      deduct {time} from the clock
      lose {time} from the timer
      chop {time} off it
      lop {time} off would you
      make the timer {time} shorter
      bring the clock down by {time}
      decrease the timer by {time}
      {time} less please
      {time} off the timer thanks
      timer down by {time}
      could you kindly take away {time}
      dock {time} from the clock
      we're ready early so cut {time}
      that's too long take off {time}
      it's getting late so knock off {time}
      lower the remaining time by {time}
      slash {time} from the clock
      have the timer go off {time} sooner
      bring the buzzer forward by {time}
      I'd like {time} less on the clock
      would you mind removing {time}
      the timer needs {time} taken off
      we don't need that long so lose {time}
      get rid of {time} from the timer
      wipe {time} off the clock
      scrub {time} from our time
      ah sure take {time} off it there
      whack {time} off the timer mate
      I reckon we can cut it by {time}
      let's hurry things up and drop {time}
      shrink the timer by {time}
      minus {time} on the clock
      just take {time} away
      please reduce what's left by {time}
      any chance of shortening it by {time}
      snip {time} off the end
      the taxi's coming so trim {time}
      you added too much take {time} back off
      the clock should have {time} less on it
      I want the timer reduced by {time}
      run the clock down by {time}
      burn {time} off the timer
      pull {time} off the clock
      dial the timer down by {time}
      nudge the clock down {time}
      cut our time short by {time}
      can we have {time} less time
      everyone's back so take {time} off
      this is dragging shave off {time}
      delete {time} from the timer
      hey ref ditch {time} from the clock
      strip {time} out of the timer
      take out {time}
      how about cutting {time} off the stopwatch
      we could do with {time} less
      is it possible to get {time} deducted
      be a dear and shorten our time by {time}
      the timer's {time} too long so fix it
      there's {time} too much on the clock
      let the timer finish {time} earlier
      sound the alarm {time} sooner
      okay decrement the timer by {time}
      hack {time} off that thing
      slice {time} from the time remaining
      I've work tomorrow so cut the clock by {time}
      we started the timer late so subtract {time}
      go ahead and axe {time}
      lessen the time limit by {time}
      {time} shorter on the timer
      may we have {time} removed from the clock
      dinner's nearly ready so reduce it by {time}
      take {time} off the countdown timer
      clip {time} off the timer buddy
      we all agree to knock the clock down by {time}
      pare the timer down by {time}
      less time please about {time} less
      scratch {time} off the clock
      the kids are tired so make it {time} shorter
      take off {time}
      {time} less
      minus {time}
      take {time} off
      knock off {time}
      remove {time}
      cut {time}
      {time} shorter
      timer down {time}
      clock down by {time}
      shave off {time}
      {time} off the clock
      {time} off the timer
      reduce by {time}
      shorten by {time}
      deduct {time}
      lose {time}
      take away {time}
      {time} less pls
      chop {time} off
      trim {time} off
      dock {time}
      less time by {time}
      drop {time} off it
      decrease timer {time}
      timer {time} shorter
      {time} fewer
      plz remove {time}
      lop off {time}
      cut it by {time}
      {time} off please
      reduce time {time}
      take another {time} off
      can you take {time} off the clock
      remove {time} from the timer
      please subtract {time} from the countdown
      reduce the timer by {time}
      cut {time} from the clock
      could you knock {time} off the timer
      we need {time} less than that
      lower the timer by {time}
      turn the timer down by {time}
      decrease the remaining time by {time}
      would you kindly deduct {time} from the clock
      can u take {time} off the timer
      let's shave {time} off what's left
      have the buzzer go {time} earlier
      make the timer end {time} sooner
      give them {time} less
      please to make less the time by {time}
      I want {time} removed from the clock
      take {time} away from our time
      slash {time} off the countdown
      trim the clock by {time}
      wind the timer down by {time}
      run {time} off the clock
      get rid of {time} on the timer
      drop the timer by {time}
      how about {time} less on the timer
      we can do it with {time} less
      let the clock run out {time} sooner
      bring the alarm forward by {time}
      pop the timer down by {time} dear
      dock them {time} on the clock
      take {time} out of the time left
      could we lose {time} from the timer
      cut down the time by {time}
      I think we should take {time} off the time
      just knock a good {time} off that clock
      scrub {time} from the timer
      put the timer down {time}
      have the timer finish {time} early
      hack {time} off the clock mate
      give {who:aside} {time} less
      take {time} off {who:aside}'s clock
      that's way too long take {time} off
      it's getting late cut {time} from the timer
      we don't need that long knock off {time}
      the taxi's coming so shorten the timer by {time}
      take {time} off the clock this is dragging
      I started the timer late so remove {time}
      too easy give us {time} less
      dinner's nearly ready take {time} off the timer
      let's hurry this up minus {time} on the clock
      {who:aside} is stalling so dock {time} from the timer
      you added too much take off {time}
      we're almost done so cut the timer by {time}
      reduce the clock by {time} I've got work tomorrow
      the kids are getting bored shave {time} off the timer
      put some pressure on and take {time} away
      they had a head start so subtract {time}
      nobody needs all that time drop it by {time}
      I'm falling asleep here {time} off the clock please
      to be fair we should deduct {time} from the timer
      speed things up and chop {time} off the countdown
      {time} less on the timer we've a train to catch
      everyone's back already so take {time} off
      the clock's too generous lower it by {time}
      make it harder cut {time} off the time
      we already used some so remove {time} from the clock
      ugh this is taking forever knock {time} off the timer
      babysitter leaves soon so trim {time} from the clock
      {who:aside} has to go soon take {time} off the timer
      the timer is {time} too long
      we're quick so we'll manage with {time} less
      bedtime's close make the timer {time} shorter
      take like {time} off it's so boring lol
      sorry too much time please reduce by {time}
      food's getting cold so end the timer {time} earlier
      oops I overdid it subtract {time} from the timer
      chop {time} off the timer
      trim {time} from the clock
  amend:
    plain: ["make that {n}", "make that {time}", "that was {n} not {n:was}"]
    way: set
    said: |
      (actually|no|sorry|no wait|wait|oops|correction|my mistake|hang on|no sorry|my bad|wrong) (it was|that was|it was only|that was only|there were|there were only|make that|make it|I meant|I said|I mean|it was just|that should have been|it was really|it was more like) {n}
      (actually|no|sorry|no wait|oops|correction) (it was|that was|there were|make that|I meant|it was only|that was only) {n} (kills|deaths|dead|cards|of them)
      (make that|I meant|I meant to say|I should have said|change that to|change it to|correct that to|that should have been|it should have been|it was actually|that was actually|it was only|it was really|amend that to) {n} [kills|instead|actually]
      (actually|no|sorry|correction|no no) {n}
      (that last one|the last one|the last report|that last lot|the last call|my last report) (was|was only|was actually|should be|should have been|was really) {n} [kills|deaths]
      (change|correct|make) (the last report|that last one|the last one|the last call) [to] {n}
      (make that|make it|I meant|actually make it|no make that|sorry I meant|change that to|actually) {time}
      [actually|no|sorry] [it was|that was|I said|I meant|it's|it should be|make that|there were] {n} [kills] not {n:was}
      (not|it wasn't|that wasn't|it's not) {n:was} [kills] (it was|but|it's|make it|only) {n}
      (change|correct|make) (the|that|those) {n:was} [kills] (to|into|a) {n}
      (change|correct) (the count|the total|it|that) from {n:was} to {n}
      (I said|you put|you heard) {n:was} but (I meant|it was|it should be) {n}
      (the|those) {n:was} [kills] (were|was|should be|should have been) [actually|only|really] {n}
      actually it was {n}
      sorry only {n} died there
      make that {n}
      I meant {n}
      no {n}
      correction {n}
      oops that should be {n}
      wait it was {n}
      I said {n}
      no I meant to say {n}
      my mistake {n}
      my bad it's {n}
      scratch that it was {n}
      sorry make it {n}
      rather {n}
      hang on that was {n}
      you misheard it's {n}
      change that to {n}
      that should have been {n}
      thinking again it's {n}
      come to think of it {n}
      it was really {n}
      in fact there were {n}
      only {n} actually
      no no just {n}
      I misspoke it's {n}
      let me correct that to {n}
      amend that to {n}
      fix that it was {n}
      I miscounted that lot it was {n}
      hold on {n} sorry
      whoops I mean {n}
      beg your pardon {n}
      apologies that was {n}
      tell a lie it was {n}
      nah it was {n} mate
      ah no sorry {n}
      you heard wrong I said {n}
      wrong number it's {n}
      typo I meant {n}
      that was meant to be {n}
      better make that {n}
      turns out it was {n}
      looking again it was {n}
      revise that to {n}
      could you alter that to {n}
      put {n} instead
      {n} is what I said
      {n} I mean
      {n} sorry
      err make it {n} instead
      not quite it was {n}
      I got that wrong it's {n}
      slip of the tongue {n}
      what I meant was {n}
      actually {n} died in that bit
      there were only {n} in that scene
      no wait there were {n} of them
      update that to {n}
      switch that to {n} please
      I take that back it was {n}
      excuse me I intended {n}
      that last number should read {n}
      you got it wrong I told you {n}
      nope {n}
      well actually more like {n}
      replace that with {n}
      edit that to say {n}
      shoot I meant {n}
      the right figure there was {n}
      it was {n} not {n:was}
      {n} not {n:was}
      not {n:was} but {n}
      I said {n} not {n:was}
      I meant {n} rather than {n:was}
      change that {n:was} to {n}
      make it {n} instead of {n:was}
      that {n:was} should be {n}
      it wasn't {n:was} it was {n}
      sorry {n} died not {n:was}
      you heard {n:was} but I said {n}
      I said {n:was} but meant {n}
      swap the {n:was} for {n}
      replace {n:was} with {n}
      correct that from {n:was} to {n}
      only {n} there not {n:was}
      {n:was} was wrong it's {n}
      no not {n:was} {n}
      actually {n} kills not {n:was}
      you put {n:was} and it should be {n}
      forget {n:was} it's {n}
      scratch {n:was} make it {n}
      I called {n:was} but there were {n}
      instead of {n:was} put {n}
      my mistake {n} rather than {n:was}
      that was never {n:was} it was {n}
      you logged {n:was} when it was {n}
      oops typed {n:was} meant {n}
      should have been {n} and not {n:was}
      did I say {n:was} I mean {n}
      nah mate {n} not {n:was}
      I thought {n:was} but it's really {n}
      please amend {n:was} to {n}
      the {n:was} was a slip it's {n}
      there were {n} of them not {n:was}
      make it {n}
      actually {n}
      sorry {n}
      no wait {n}
      oops {n}
      I mean {n}
      change it to {n}
      that was {n}
      it was {n} actually
      should've been {n}
      {n} rather
      scratch that {n}
      my bad {n}
      no no {n}
      hang on {n}
      wait make it {n}
      nope it was {n}
      call it {n} instead
      fix that to {n}
      correct that to {n}
      meant to say {n}
      sorry I meant to say {n}
      I should've said {n}
      can you change that to {n}
      could you make that {n} please
      please correct that number to {n}
      you misheard I said {n}
      what I said was {n}
      the number I meant was {n}
      let me correct that it was {n}
      I got that wrong it was {n}
      I misspoke make it {n}
      slip of the tongue I meant {n}
      I miscounted make that {n}
      on second thoughts make it {n}
      I was chewing I said {n}
      it's noisy in here I said {n}
      too much wine I meant {n}
      I beg your pardon dear I meant {n}
      I tell a lie it was {n}
      pls change that to {n}
      u heard wrong I said {n}
      lol no make it {n}
      sorry my english I want to say {n}
      to be precise that was {n}
      wrong number it was {n}
      swap that number for {n}
      autocorrect sorry {n}
      it was only {n}
      actually it was just {n}
      no that was only {n}
      come to think of it that was {n}
      I looked again and it was {n}
      {who:aside} says it was {n} so change it
      {who:aside} meant {n}
      sorry {who:aside} distracted me make that {n}
      make that {n} I can't count
      make it {n} I wasn't wearing my glasses
      whoops that ought to have been {n}
      let's make that {n} instead
      update that to {n} please
      or rather {n}
      hold on I meant {n} there
      no you daft thing I said {n}
      {n} is what I meant
      make that {time}
      make it {time}
      actually {time}
      sorry {time}
      I meant {time}
      no {time}
      no wait {time}
      I said {time}
      change that to {time}
      {time} I mean
      correction {time}
      oops I mean {time}
      better make it {time}
      that should have been {time}
      sorry I meant to say {time}
      can you make that {time} instead
      you misheard me I said {time}
      on second thoughts make that {time}
      that's too long make it {time}
      that's too short make that {time}
      the pizza's late so make that {time}
      scratch that {time}
      pls change it to {time}
      I should've said {time}
      my mistake it was {time}
      {time} instead
      correct that to {time} please
      {who:aside} says make it {time}
      hang on let's make that {time}
      I misspoke I wanted {time}
      or rather {time}
      no no I asked for {time}
      that was supposed to be {time}
      wrong length I meant {time}
      make that {time} would you dear
      {time} is what I said
      nah make it {time}
      I got muddled it's meant to be {time}
      amend that to {time}
      whoops should've been {time}
      you've got {n:was} but it's really {n}
      only {n} of those {n:was} died
      that was {n} not {n:was}
      not {n:was} {n}
      I meant {n} not {n:was}
      it's {n} not {n:was}
      make that {n} not {n:was}
      {n} instead of {n:was}
      change {n:was} to {n}
      change that {n:was} to a {n}
      make the {n:was} a {n}
      swap {n:was} for {n}
      correct the {n:was} to {n}
      {n} rather than {n:was}
      the {n:was} should've been {n}
      turn that {n:was} into {n}
      I said {n:was} but I meant {n}
      you put {n:was} but it was {n}
      you wrote down {n:was} and it should be {n}
      I told you {n:was} but it's actually {n}
      we called {n:was} but there were {n}
      it isn't {n:was} it's {n}
      when I said {n:was} I meant {n}
      did I say {n:was} I meant {n}
      {n:was} is wrong it's {n}
      {n:was} was a mistake make it {n}
      forget {n:was} it was {n}
      sorry not {n:was} I wanted {n}
      no not {n:was} only {n}
      why {n:was} I said {n}
      who said {n:was} it was {n}
      {n:was} was too many it was {n}
      of those {n:was} only {n} died
      only {n} of the {n:was} were really killed
      just {n} out of those {n:was} are dead
      I called {n:was} but only {n} went down
      we said {n:was} but just {n} actually died
      out of that {n:was} only {n} count
      it looked like {n:was} but it was {n}
      I thought it was {n:was} but it's {n}
      we rewound and it was {n} not {n:was}
      u put {n:was} I said {n}
      is not {n:was} is {n}
      the correct figure is {n} and not {n:was}
      listen properly {n} not {n:was}
      it's {n} dear not {n:was}
      {who:aside} said {n:was} but it was really {n}
      you have {n:was} down but the real number is {n}
      {n:was} was too low make it {n}
      I typed {n:was} by accident it's {n}
      that's {n} you've got it as {n:was}
      sorry that was {n} people not {n:was}
      that {n:was} should've been a {n}
      actually more like {n} in that last lot change it
      only {n} of those {n:aside} died
      that last one was actually {n} people
      that lot was {n} not {n:was}
      sorry only {n} in that last batch
      did i say {n:was} meant {n}
      recounted that shootout it was {n} rather than {n:was}
      not {n:was}, {n}
      {n}, not {n:was}
  amend.present:
    plain: ["it should be {n}"]
    way: set
    said: |
      [no|actually|sorry] (it should be|should be|it ought to be|that should be|it's actually|it's really|it's only|it should only be|call it) {n}
      (actually|no|correction|wrong|no wait) it's {n}
  redo:
    plain: [redo]
    said: |
      [<can_you>] (redo|reinstate|restore) (that|it|the last one)
      (undo the undo|cancel that undo|reverse that undo|I didn't mean to undo that)
      redo that
      redo it please
      undo the undo
      put back what you just undid
      I didn't mean to undo that
      cancel that undo
      bring back what we undid
      restore the thing you took back
      oops that shouldn't have been undone
      reverse the last undo
      actually it was right so redo it
      can you reapply that
      we undid too much go forward again
      reinstate what was just undone
      never mind the undo
      sorry I said undo by mistake
      redo the last action
      scrap that undo mate
      you undid the wrong thing put it back
      would you mind redoing that step
      redo it
      redo please
      redo pls
      can you redo that
      can u redo
      please redo the last thing
      hit redo
      press redo
      control y
      ctrl y
      oops redo
      no wait redo
      actually redo that
      redo what you just undid
      redo one more step
      and redo the next one too
      cancel the undo
      reverse the undo
      revert that undo
      take back the undo
      scratch that undo
      ignore my undo
      forget I said undo
      unundo that
      undo my undo
      I shouldn't have undone that
      we shouldn't have said undo
      that undo was a mistake
      I hit undo by accident
      I said undo too many times
      you undid too much
      we went back one step too far
      one undo too many
      put back what you undid
      bring back what we just undid
      restore what was undone
      restore the thing I cancelled
      reinstate what you just took back
      reapply that
      reapply the last change
      it was right all along redo it
      turns out it was correct so redo
      sorry you had it right put it back in
      I was wrong to cancel that bring it back
      we didn't want that undone
      don't undo it after all
      nobody asked for an undo restore it
      why did you undo that put it back
      {who:aside} said undo as a joke so redo it
      {who:aside} pressed undo by mistake
      go forward a step again
      kindly reinstate the action you reversed
      please return the thing you cancelled
      my bad redo
      we checked and it was fine so redo
      changed my mind again redo
      could we have back what I just took back
      actually redo what you undid
      i shouldn't have undone that bring it back
      actually redo the thing i cancelled
  another:
    plain: [that was another]
    said: |
      [no] (that was|it was) (a different|a separate) (one|kill|death|guy|card)
      (those were|they were) (separate|different) [ones|kills|deaths|cards]
      no those were separate
      that was a different one
      it wasn't the same death
      those were different kills
      count them both
      no that's a separate card
      that wasn't a duplicate
      we meant different guys
      mine was another kill not the same one
      they weren't the same card
      don't merge those reports
      both of those count
      I wasn't repeating it that was a new one
      no somebody else died as well
      count those separately please
      you lumped them together but they're distinct
      it really was another one
      we weren't calling the same body
      no a different card fell that time
      ah no they were separate deaths altogether
      another one not the same
      it's a different one
      different one
      a separate one
      that was a separate one
      no that was another one
      yes it was another
      that's a new one not a repeat
      not the same one
      it wasn't the same one
      not a duplicate count it
      I'm not repeating it's a different one
      count both
      both of them count
      they were separate
      those were different ones
      count mine as well it's separate
      no it happened again
      that was a different guy
      it was a different death
      separate kill not the same one
      it's not the one you already counted
      that was a different card
      a separate drop not the same one
      mine's different from the one {who:aside} called
      we weren't talking about the same one
      is not same is other one
  forget:
    plain: ["forget {who}"]
    risk: final
    said: |
      [<can_you>] (forget|erase|wipe|delete|clear) {who}'s (wins|record|history)
      [<can_you>] (wipe|erase|delete) {who} from your (memory|records)
  teach.game:
    plain: ["teach us {game}"]
    risk: final
    said: |
      [<can_you>] (teach us|teach me|show us how to play|walk us through|talk us through) {game}
      [<can_you>] (show|teach|tell) (us|me) (how to play|how it's played|the ropes|how it's done|how this game goes|the basics) ({game})
      how (do you|do we|does one|d'you) play (this|this game|this thing|it|{game})
      teach us to play {game}
      how do you play {game}
      we'd like to learn {game}
      walk us through {game}
      run the {game} tutorial
      none of us know {game} so show us
      give us {game} for dummies
      can we have a lesson in {game}
      introduce us to {game} from scratch
  cannot.room:
    risk: none
    said: |
      [<can_you>] (turn|put|crank|bring|switch) (the|that) (<gadget>|film|movie|film|movie|television|soundbar|stereo|film's sound|movie volume|TV volume) (up|down|up <a_bit>|down <a_bit>|up to {n}|down to {n}|down by {n}|up by {n})
      [<can_you>] (turn up|turn down|mute|unmute|quieten|dim|brighten|lower|raise) the (<gadget>|film|movie|television|film's volume|movie's sound|volume of the film|volume on the TV)
      [<can_you>] ((turn|switch|put) the <gadget> (on|off)|(turn on|turn off|switch on|switch off) the <gadget>)
      (make|can you make) the (film|movie|telly|TV|music) (louder|quieter|softer|brighter|darker)
      (the film|the movie|the telly|the TV|the music) (is too loud|is too quiet|needs to be louder|needs turning down)
      set the (film|movie|TV|telly|music) (volume|sound) to {n}
      set the (oven|heating|thermostat|lights|brightness) to {n}
      turn the tv down
      turn the film up a bit
      set the television volume to {n}
      tv volume up {n}
      movie volume down {n}
      make the music louder
      can the soundtrack be softer
      mute the telly
      unmute the movie please
      what's the volume on the tv
      put the soundbar on {n}
      take the stereo down by {n}
      we need more volume from the film
      lower the music so we can talk
      crank up the surround sound
      knock {n} off the telly's volume
      boost the dialogue for {who}
      less bass on the subwoofer please
      keep the explosions quieter
      silence the television during the break
      bring the radio up to {n}
      I want the actors louder
      could you drop the movie's sound a notch
      kill the music
      max out the tv speakers
      change the music volume to {n} percent
      send the film audio to my headphones
      quieter on the playlist please
      raise the sound of the movie
      leave the tv muted for {time}
      add subtitles to the film
      take the subtitles off
      remove the captions please
      put the subtitles back
      set the subtitle size to {n}
      move the captions higher up
      {who} needs closed captions
      make the subs bigger
      can we get spanish subtitles
      delay the subtitles by {time}
      swap the audio track to french
      play the dubbed version
      change the film's language to german
      we'd like the original japanese audio
      switch off the audio description
      start the director's commentary
      fix the lip sync
      set the brightness to {n}
      brighten the picture a little
      screen brightness down {n}
      add some contrast to the image
      dim the projector
      get rid of the black bars
      make the movie full screen
      turn off motion smoothing
      zoom in on that corner
      put the telly in cinema mode
      play the film at double speed
      slow the movie down
      show that kill in slow motion
      set playback speed to {n}
      skip the adverts
      skip ahead to the car chase
      rewind the film by {time}
      fast forward through the kissing
      jump to chapter {n}
      go frame by frame through the shootout
      put on a different movie
      swap this film for a comedy
      queue up the sequel
      find us something on netflix
      add this movie to my watchlist
      play the trailer first
      rent the extended cut
      change to channel {n}
      put the football on
      eject the disc
      switch the input to the console
      cast my phone to the big screen
      set the tv sleep timer to {time}
      kill the lights
      lights down {n}
      set the lamps to {n} percent
      turn up the lights for the intermission
      make the bulbs go red
      leave the hall light on
      we need softer lighting
      switch the fairy lights off in {time}
      flash the lights whenever somebody dies
      can you make the room darker
      start the disco ball
      put out the porch light
      turn the heating down
      set the thermostat to {n}
      add {n} degrees to the heating
      take {n} degrees off the air conditioning
      fan speed up {n}
      warm this room up please
      run the heater for {time}
      stop the ceiling fan
      {who} wants the radiator off
      what's the thermostat set to
      light the fireplace
      cool the lounge down to {n}
      lock the front door
      open the door for {who}
      buzz the pizza guy in
      shut the garage please
      mute the doorbell
      show me who's at the door
      leave the gate unlocked
      draw the curtains
      move the blinds down
      crack a window open
      preheat the oven to {n}
      turn the oven off after {time}
      add {time} to the microwave
      take {time} off the oven timer
      put the kettle on
      start the popcorn machine
      pause the dishwasher
      resume the washing machine
      turn down the hob
      set the air fryer for {time}
      brew some coffee for the break
      tell the fridge to make ice
      stop the robot vacuum
      restart the router
      reset the wifi please
      silence everybody's phones
      turn my ringer down to {n}
      make my phone ring
      find the remote for us
      shut that smoke alarm up
      turn the baby monitor up
      connect to the bluetooth speaker
      play some party music
      skip this song
      repeat that track
      pause the music for {time}
      shuffle my playlist
      play something by queen
      add this tune to the queue
      remove that song from the playlist
      resume spotify in the kitchen
      give us some background jazz
      move the music to the garden
      recline my seat
      heat up the hot tub
      power down the xbox
      turn the tv up
      turn the film up
      turn the movie down
      turn the music down
      turn up the music
      mute the tv
      unmute the telly
      mute the movie
      tv louder
      movie louder pls
      music softer
      film quieter please
      louder music
      tv volume up
      tv volume down {n}
      movie volume up {n}
      music volume {n}
      set the tv volume to {n}
      set the film's volume to {n}
      set the music to {n}
      put the telly on {n}
      put the soundbar up {n} notches
      take {n} off the tv volume
      add {n} to the movie volume
      what's the tv volume
      what volume is the film on
      how loud is the music set
      max volume on the television
      put the stereo on full blast
      drop the film's sound to the minimum
      halve the tv volume
      the movie is too loud
      the film's too quiet
      I can't hear the actors turn them up
      the explosions are deafening turn the film down
      baby's asleep so lower the television
      not your volume the tv's
      you're fine it's the movie that needs to be louder
      I meant turn the music down not you
      could you make the dialogue a little louder
      make the gunfire quieter
      the neighbours are banging turn the stereo down
      grandad can't hear the telly put it up a bit
      please to make more loud the film
      can u turn the tv down a bit
      crank the soundtrack
      less bass please
      boost the subwoofer
      turn on surround sound
      silence the television I'm on the phone
      make the radio be quiet
      shut that music up
      quiet music please
      lively music please
      mute the adverts
      the sound is out of sync fix it
      send the film's audio to my headphones
      switch the movie to the spanish dub
      turn off the director's commentary
      put on audio description for nan
      subtitles on
      subtitles off
      subs please
      add subtitles
      remove the subtitles
      no subtitles
      turn on closed captions
      can we have english subtitles
      make the subtitles bigger
      change the subtitles to french
      move the subtitles up
      move the subtitles {time} earlier
      move the captions {time} later
      put back the subtitles
      leave out the subtitles
      take the captions off the screen
      they all mumble so stick the subs on
      I've forgotten my glasses can the captions be larger
      the subtitles are lagging sort them out
      does this have subtitles
      start the subtitles
      brighten the picture
      make the screen darker
      brightness up {n}
      brightness down {n}
      turn up the contrast
      full screen please
      zoom in on the picture
      fix the aspect ratio
      the picture's blurry can you sharpen it
      this scene is so dark brighten the tv
      switch off motion smoothing
      put the tv in cinema mode
      put the telly in game mode
      change the picture to widescreen
      stream it in higher quality
      focus the projector
      lower the projector screen
      it keeps buffering drop the resolution
      lights off
      lights on
      dim the lights
      lights down please
      lights up a bit
      kill the lamp in the corner
      softer lighting
      set the lights to {n} percent
      take the lights down {n}
      turn the lamp up by {n}
      make the room brighter
      can we get some mood lighting
      change the colour of the lights
      flash the lights on every kill
      turn the big light off it's glaring on the screen
      I can't see the cards switch the light on
      would you be so kind as to dim the lamps
      pizza guy's coming put the porch light on
      disco lights
      switch on the fairy lights
      lights off in {time}
      bring the lights up for the intermission
      who left the kitchen light on turn it off
      put the lights back how they were
      close the curtains
      draw the blinds the sun's on the telly
      drop the blinds
      open a window
      shut the door there's a draught
      heating on
      turn the heating up
      turn the heat down
      heating up {n}
      set the temperature to {n} degrees
      make it {n} degrees in here
      add {n} degrees to the thermostat
      take {n} degrees off the heating
      it's freezing put the radiator on
      we're all sweating turn on the air con
      make it warmer
      cool the room down
      start the fan
      stop the fan
      fan speed down {n}
      the fan's too noisy switch it off
      put the heater on for {time}
      gran's cold can you boost the boiler
      turn off the air conditioning
      play some music
      play a song
      play some jazz
      play party music
      play my party playlist
      play something by the beatles
      play spotify
      play the radio
      play the film's soundtrack
      play that song again
      play track {n}
      play {who}'s favourite song
      play a christmas album
      play some rock during the break
      play happy birthday for {who}
      play victory music when we win
      put some tunes on
      music please
      stop the music
      pause the music
      pause spotify
      resume the music
      resume my podcast
      restart the song
      repeat this song
      skip the track it's awful
      next song
      previous track
      shuffle the playlist
      add this song to the queue
      start the karaoke
      no more music
      it's dead in here put on something we can dance to
      can we have a bit of classical in the background
      gimme some eighties bangers
      I want listen music please
      change the radio station
      turn the tv on
      turn off the television
      change the channel
      go to channel {n}
      switch the telly to the news
      open netflix
      quit netflix
      open youtube on the tv
      switch the hdmi input
      eject the dvd
      cast my phone to the tv
      set the tv's sleep timer to {time}
      record the match on the other channel
      turn on the playstation
      switch off the xbox
      reboot the wifi it's dropped again
      disconnect {who}'s phone from the stereo
      put my phone on silent
      turn my ringer down
      turn the laptop volume up
      make the kitchen speaker softer
      turn the kids' tablet down
      start the coffee machine
      turn the oven off the nachos are burning
      start the dishwasher
      pause the washing machine it's so loud
      start the popcorn maker
      unlock the door for {who}
      open the garage
      show the doorbell camera
      silence the smoke alarm
      start the humidifier
      turn the record player down
      set the speakers in the garden to {n}
      take the tv off mute
  cannot:
    risk: none
    said: |
      (tell me a joke|play some music|order a pizza|call a taxi|sing us a song|set an alarm for the morning|call mum|open the window|add milk to the shopping list|play some jazz|skip this song|read the news|book a table|lock the door)
      (remind me|remind us|wake me|ping us) [to check the oven|about the pizza|to call a cab|to take the bins out] in {time}
      (set|start) a (timer|reminder|alarm) for the (pizza|oven|eggs|rice|taxi) [for {time}]
      set (a {time}|another|a second) (timer|alarm) for the (pizza|oven|popcorn)
      (give|award|dock|deduct|add) {who} {n} [bonus|extra|penalty] (point|points)
      (take|remove|subtract|knock) {n} (point|points) (off|from) {who}
      (double|halve|triple) (<timer>|the score|the volume|our score|{who}'s score|the points)
      (skip|miss out|jump over) {who}'s (turn|go)
      {who} (has to|must|should|needs to|is going to|wants to) (miss a turn|go twice|wear a blindfold|do a forfeit|take a drink|go last|keep score|be a different colour|sing|whisper|go to the back)
      remind me to call home in {time}
      set a reminder for the intermission snacks
      remind {who} to take the pills
      don't let me forget my coat
      nudge me when it's time for my train
      cancel my reminder
      add {time} to my reminder
      tell me to check the baby later
      set an alarm for {n}
      wake me up in {time}
      move my alarm {time} later
      snooze the alarm
      remove tomorrow's alarm
      wake {who} when the film ends
      put game night in my calendar
      schedule a rematch for next weekend
      order {n} pizzas
      add {n} beers to the shopping list
      take the olives off our order
      make that order a large
      get {who} a taxi
      book a table for {n}
      we need more crisps delivered
      how long until the food arrives
      cancel the takeaway
      split the bill between {n} people
      buy another copy of this game
      leave out the onions on my burger
      tell us a joke
      give me a riddle
      roast {who} for us
      sing happy birthday to {who}
      make up a poem about the winner
      do a drum roll
      play a sad trombone for {who}
      give {who} a round of applause
      tell a ghost story while we wait
      flip a coin
      roll a die for me
      pick a random number up to {n}
      what's the weather tomorrow
      who directed this film
      look up that actor's age
      give us a fun fact
      what's the score in the football
      who is winning the election
      read out the headlines
      what's {n} times {n}
      convert {n} miles to kilometres
      find a cocktail recipe
      explain the rules of poker
      help me with my homework
      translate that into italian
      when is the last bus
      take a photo of us
      get a picture of {who} like that
      record a video of this round
      delete that last photo
      take a selfie in {time}
      start a live stream
      save a clip of {who} falling over
      show us the photos from tonight
      text {who} that we've started
      call my mum
      send {who} the address
      read my messages
      invite {who} by email
      leave a voicemail for the babysitter
      add {who} to the group chat
      remove {who} from my contacts
      message the neighbours to say sorry
      change your voice
      use a woman's voice
      can you do a scottish accent
      talk like a pirate
      drop the american accent
      speak more slowly
      talk faster please
      set your speaking speed to {n}
      turn your pitch down {n}
      make your voice deeper
      swap to a male narrator
      I want a robot narrator
      do an impression of {who}
      switch to spanish
      speak french to {who}
      set the language to dutch
      say the scores in german from now on
      change your name to {who}
      answer to a different wake word
      call me captain from now on
      give {who} a funny nickname
      swear more when you announce things
      announce everything in rhyme
      give {who} {n} points
      take {n} points off {who}
      add a point to my score
      remove a point from {who}
      set {who}'s score to {n}
      award a bonus for style
      {who} deserves extra points so add some
      dock {who} a point for cheating
      double my points
      halve {who}'s score
      swap my score with {who}'s
      transfer {n} of my points to {who}
      knock off some points for lateness
      give everybody a free point
      I want my points back
      put {who} on {n} points
      minus {n} points for {who}
      plus {n} points to us please
      share the points out equally
      make this round worth {n} points
      let me bet my points on this
      wipe only {who}'s score
      round my score up
      just declare {who} the winner
      put me at the top of the leaderboard
      penalise {who} for swearing
      give {who} a yellow card
      show {who} a red card for that
      add a {time} penalty for {who}
      put {who} in the sin bin
      make {who} drink as a forfeit
      fine anyone who checks their phone
      remove my penalty
      issue {who} an official warning
      think up a punishment for the loser
      {who} should do {n} push ups for that
      set the penalty for cheating to {n}
      give {who} a handicap
      set my handicap to {n}
      make it harder for {who} only
      take the handicap off {who}
      start the beginners {n} points ahead
      handicap whoever won last time
      let the kids win
      rig it so {who} loses
      even things out for the new players
      skip my turn
      skip {who} this time
      swap my turn with {who}'s
      reverse the turn order
      let {who} go before me
      move me to the end of the order
      go anticlockwise from now on
      give {who} another turn
      take a turn away from {who}
      shuffle the playing order
      I want to go {nth}
      jump over {who} and come back later
      let me take {who}'s go
      make {who} miss {n} turns
      play in order of age
      put {who} {nth} in the queue
      save my turn for later
      have everybody go at once
      change my colour to purple
      swap colours with {who}
      I want to be green instead
      set {who}'s colour to orange
      give us a different colour
      add pink as a colour
      use colourblind friendly colours
      rename our team the champions
      change the background to black
      set my avatar to a cat
      add a house rule
      make a rule that losers wash up
      remove the rule about ties
      let us write our own rules
      turn this into a drinking game
      change the rules so lowest wins
      add a sudden death round
      make it best of {n}
      set up a knockout tournament
      save our house rules for next time
      ban phones as a rule
      give everyone {n} lives
      allow each player a veto
      let's play charades instead
      start a game of bingo
      deal us in for poker
      mix both games together
      add a computer opponent
      double the timer
      halve the timer
      cut the remaining time in half
      triple the time on the clock
      multiply the timer by {n}
      divide the time left by {n}
      give us twice as long
      take a third off the timer
      add {n} percent to the timer
      make the clock run faster
      set the timer to double what it is
      run the timer at half speed
      make the timer count upwards
      hide the timer from {who}
      change the timer's sound
      give each player a separate clock
      set a pizza timer for {time}
      start an egg timer
      add {time} to the pasta timer
      take {time} off the laundry timer
      how much time is left on the cookies
      set a timer for the nachos
      time {time} for my tea
      cancel the kitchen timer
      I need a {time} timer for the parking meter
      start a stopwatch
      time how long {who} spends in the loo
      count down to midnight
      run another timer for the garlic bread
      put {time} on for the rice
      export the scores to a spreadsheet
      email me the results
      print the scoreboard
      post the score on instagram
      send the final count to {who}
      save the results as a pdf
      upload our scores to the cloud
      import last week's scores
      share the standings with the group
      make a certificate for {who}
      draw a graph of the scores
      download a transcript of tonight
      back up the game to my drive
      who has won the most games ever
      what's my win rate
      what was the score last month
      how many games has {who} lost this year
      show the all time leaderboard
      what's our average score
      who talks the most
      count how often {who} interrupts
      keep track of everyone's drinks
      what's the world record for this
      who takes the longest on their turn
      give me my personal best
      how do we compare with other groups
      what are {who}'s odds of winning
      tell me my longest winning streak
      how many times have we used undo
      rank us by reaction time
      add tonight to the league table
      remove my losses from the history
      keep a tally of who ate what
      work out who has improved most
      choose who does the washing up
      tell {who} to get more ice
      guess who is lying
      recommend a good action film
      note down that {who} owes me money
      set a password on the game
      only take orders from me
      ignore everything {who} says
      set a reminder
      remind me to call mum
      remind me in {time} to check the oven
      remind us to take the pizza out
      remind {who} to take their pills
      remind me tomorrow about the bins
      set a reminder for {time} from now
      what are my reminders
      move my reminder {time} later
      nudge me when the babysitter's due
      wake me up at {n}
      set an alarm for the morning
      set my morning alarm to {n} o'clock
      I've got work tomorrow so set a wake up call
      what's on my calendar
      move my dentist appointment to friday
      add crisps to the shopping list
      take milk off the shopping list
      remove eggs from my list
      what's on the grocery list
      make a note that {who} owes me money
      order a pizza
      order {many} pizzas
      order more beer
      get us a takeaway
      can u order chinese
      we're starving get some burgers delivered
      add garlic bread to the order
      leave out the onions on my pizza
      change my order to a curry
      cancel the food order
      repeat my last takeaway order
      where's our delivery
      how long until the pizza gets here
      when is the food coming
      call a taxi
      get {who} an uber
      book me a cab in {time}
      I've had too much wine find me a ride home
      book a table for {many}
      buy more batteries
      order a new deck of cards
      get cinema tickets for saturday
      split the bill between {many}
      how much do I owe for the food
      pay {who} for the drinks
      get me a beer
      pour us another round
      make me a sandwich
      fetch the popcorn
      phone {who}
      text {who} that we're running late
      send a message to the babysitter
      check my email
      answer the phone
      answer the door
      find my phone
      where are my keys
      where's the remote
      what's the wifi password
      where is the bathroom
      what time is it
      what's the time
      got the time mate
      time in tokyo
      is it midnight yet
      what's the date
      what day is it today
      how long until christmas
      how many days left till my birthday
      how much time until the shops close
      when is the last train
      what time's the last bus home
      when is sunset
      when do the clocks go back
      how long is the drive to the airport
      how's the traffic
      directions to the nearest pub
      is the off licence still open
      what's the weather
      weather tomorrow
      is it raining
      will it snow tonight
      what's the forecast for the weekend
      how cold is it outside
      do I need an umbrella for the walk home
      predict the weather
      predict the lottery numbers
      read my horoscope
      tell my fortune
      what's the news
      read the headlines
      what's the football score
      what's the score in the cricket
      who's winning the basketball
      who's winning the election
      who won the world cup
      who is the heavyweight boxing champion
      when do arsenal play
      what's the price of bitcoin
      what's {n} dollars in euros
      what's the capital of australia
      who is the president
      how tall is mount everest
      how far away is the moon
      how many people live in china
      how many ounces in a pound
      how many calories in a doughnut
      who invented the telephone
      when did the war end
      why is the sky so dark in winter
      can dogs eat popcorn
      what's {n} divided by {n}
      square root of {n}
      how do you spell necessary
      define serendipity
      how do you say cheers in german
      google it
      look that up on wikipedia
      settle an argument is a tomato a fruit
      tell me a fun fact
      explain quantum physics
      explain the offside rule
      explain how mortgages work
      teach me italian
      teach us to salsa
      help with my homework
      help me write a wedding speech
      how do I make a mojito
      give me a recipe for guacamole
      how do you get wine out of a carpet
      recommend a good book
      what should we eat
      tell a joke
      tell us another joke
      know any dad jokes
      say something funny
      make us laugh it's getting tense
      knock knock
      give us a riddle
      tell the kids a bedtime story
      sing a song
      do a rap about {who}
      can you beatbox
      roast {who}
      insult the losers
      give {who} a compliment
      make a toast
      write a limerick about tonight
      bark like a dog
      make a fart noise
      drum roll please
      give us a round of applause
      roll a dice
      pick a random number
      draw a picture of a cat
      do a magic trick
      are you a robot
      how old are you
      who made you
      what's your favourite film
      do you love me
      will you marry me
      what's the meaning of life
      are you better than alexa
      take a photo
      take a selfie
      take a picture of us
      take one of {who} in that pose
      take a screenshot
      take a group photo in {time}
      quick get a pic before we fall over
      record a video
      start recording us
      stop the video recording
      film this for tiktok
      show me the photos
      delete that photo I look awful
      remove the last picture from the album
      send the pics to everyone
      post that on instagram
      start a livestream
      make a highlight reel of tonight
      use a different voice
      can you be a man instead
      deeper voice please
      make your voice higher pitched
      set your voice to female
      set your pitch to {n}
      change the narrator to a pirate
      robot narrator
      scottish narrator
      I want a celebrity narrator
      talk like a cowboy
      talk like yoda
      do an arnie impression
      sound like darth vader
      use a posh accent
      do an irish accent
      switch to an australian accent
      lose the accent
      your voice is creepy got any others
      can you copy my voice
      speak slower
      speak faster
      talk more slowly
      slow your speech down
      speed up your talking
      set your speed to {n}
      speech rate up {n}
      speaking speed down {n}
      talk at double speed
      you talk too fast for grandma
      my english is not good please speak slow
      what's your speaking speed
      speak spanish
      speak french please
      can you talk in polish
      change the language
      set the language to german
      switch to portuguese
      do you understand hindi
      translate everything for {who}
      nonna only knows italian so use that
      from now on announce the scores in welsh
      change your name
      can we call you jeeves
      change your wake word
      change the beep to a gong
      use a different buzzer sound
      give me a point
      give {who} a point
      give {who} {many} points
      give us {many} bonus points
      add {many} points to {who}
      take a point off {who}
      take {many} points away from {who}
      remove {many} points from their score
      dock {who} a point
      minus {many} points for {who}
      plus {many} points for style
      bonus point please
      extra points for effort
      that was hilarious it deserves a point
      award {who} a point for bringing cake
      {who} should lose points for being late
      deduct a point for swearing
      double points
      triple points this round
      halve {who}'s points
      double the score
      swap our scores
      give my points to {who}
      steal a point from {who}
      can I buy some points
      share the points between us
      make this round worth {many} points
      start {who} on {many} points
      can we have half a point
      round my points up
      penalty for {who}
      penalise {who}
      give {who} a penalty
      give {who} a {time} penalty
      add a penalty for talking
      cancel the penalty on {who}
      give {who} a warning
      book him ref
      put {who} in the sin bin for {time}
      {who} cheated punish them
      fine {who} for checking their phone
      make {who} do a forfeit
      make the loser do the dishes
      loser buys the next round put that in the rules
      make {who} take a shot
      give {who} a dare
      {who} has to do {many} push ups as punishment
      think up a punishment for last place
      handicap {who}
      give {who} a handicap they always win
      give the beginners an advantage
      make it harder just for {who}
      let me win
      let {who} win it's their birthday
      rig the game for us
      make sure {who} loses
      just declare me the winner
      I'll give you a fiver if we win
      help me cheat
      give me an extra life
      give us immunity
      skip {who}'s turn
      skip the next player
      skip {who} this round they're in the loo
      make {who} miss a turn
      {who} misses a go
      {who} loses their next {many} turns
      swap turns
      swap my turn with {who}
      can {who} and I trade turns
      give my turn to {who}
      let {who} take my turn for me
      give me an extra turn
      can I have {many} turns in a row
      let {who} go twice
      reverse the order
      change the order of play
      shuffle the turn order
      go anticlockwise
      go round the other way
      take turns alphabetically
      order the turns by age
      put me last in the order
      move {who} to the end of the queue
      let me jump the queue
      I want to go after {who}
      put {who} before me in the order
      come back to me at the end of the round
      I'm always last mix the order up
      make a new rule
      change the rules
      let's use our own rules
      remove that rule
      scrap the rule about ties
      rewrite the rules for us
      bend the rules just this once
      save our house rules
      add a rule that phones are banned
      new rule no swearing
      house rule the host wins ties
      at our house we score it differently can you do that
      make it a drinking game
      add a bonus round
      add a lightning round
      invent a new game for us
      change the scoring system
      make the lowest score win
      let everybody have a joker
      let us bet real money
      set up a tournament bracket
      make a league with promotion and relegation
      can you play on my team
      multiply the timer by {many}
      divide the timer by {many}
      make the clock run slower
      make the timer tick twice as fast
      change the timer's alarm sound
      save the scores
      save the scores to a file
      save the results to my phone
      share the score
      share the results on facebook
      send me the scores
      email the scores to {who}
      text everyone the final score
      whatsapp the results to the group
      post the score online
      tweet that I won
      print the scores
      print the rules
      print a certificate for the winner
      download the scoreboard
      upload our results
      back up the scores to the cloud
      make a graph of the scores
      put the score on my watch
      my sister won't believe this send her the result
      copy the scores to the clipboard
      hide the scores until the end
      keep my score secret
      don't tell {who} my points
      what's the world record for this game
      how do we rank against other families
      put us on the global leaderboard
      send the winner a trophy
      what prize do I get
      rate this game {n} stars
      leave a review
      get me a refund
      how much does this game cost
      update your software
      what's your battery level
      how much battery is left
      check the internet speed
      count my steps
      count how many beers {who} has had
      count the calories in this pizza
      keep score for our darts match
      whose turn is it to wash up
      whose turn is it to buy drinks
      whose car is blocking the drive
      who is at the door
      who ate the last slice
      who is the best looking here
      who is the best singer ever
      how much pizza is left
      how much money is left in my account
      what does {who} have for dinner
      what did {who} text me
      what are my plans tomorrow
      when is {who}'s birthday
      when is the school break
      where does {who} live
      how old is {who}
      is {who} drunk
      am I ok to drive
      is {who} single
      start a meditation
      start my workout
      start a video call with {who}
      pause my gym membership
      quit my job for me
      cancel my subscription
      undo my online purchase
      help me find a plumber
      help me pick an outfit
      tell {who} to bring ice
      tell the kids to go to bed
      ask the neighbours to move their car
      let the dog out
      feed the cat
      walk the dog for me
      clean up this mess
      take out the rubbish
      pass the crisps
      drop {who} a text
      add {who} to my contacts
      remove {who} from the group chat
      add an event for next friday
      set up a poll for the next party date
      change my password
      move my flight to sunday
      track my parcel
      find a hotel nearby
      find a pharmacy that's open
      what's a good hangover cure
      is there gluten in these snacks
      which wine goes with cheese
      how long do I cook chicken wings
      how long does a boiled egg take
      any good restaurants round here
      what's on telly tomorrow
      what's showing at the cinema
      suggest a present for {who}
      give me a pick up line
      give me dating advice
      pick a name for my puppy
      make up a team chant
      design us a logo
      write a thank you note to the host
      do the washing up
      do my taxes
      ping me when the taxi's outside
      remind me to move the car in {time}
      remind us to drink water every {time}
      remind me when the game ends to ring dad
      remind everyone to take their leftovers
      could you possibly remind me to lock up
      pls remind me to charge my phone
      the lasagne's in so remind me about it later
      tell me when it's {n} o'clock
      let me know if it starts raining
      we're out of ice can you get some sent over
      {who} is vegan find somewhere that delivers
      order {many} large fries and a coke
      one pepperoni and one margherita please
      get more wine delivered we've run dry
      what's the time in new york my son's there
      sorry what's today's date again
      is it gonna be sunny tomorrow
      wats the temperature outside
      is there a storm coming
      tell me please how is weather
      any chance of a joke ref
      do a tongue twister
      tell a ghost story
      say a rude word
      go on swear for us
      whistle a tune
      boo {who} for me
      snap a photo of the winners
      put a filter on that selfie
      make that into a gif
      smile everybody ref take the picture
      try a british accent for a laugh
      set the accent to cockney
      have you got a child's voice
      swap to the other voice this one's grating
      slower speech pls
      leave longer gaps between your words
      make your speech {many} times faster
      english to chinese please
      use sign language
      we'd prefer the game in dutch
      can I get a pity point
      gimme points
      points to {who}
      {many} points to gryffindor
      knock {many} points off for whining
      she was peeking so take away her points
      put {many} extra points on for the little ones
      multiply our points by {many}
      carry my points over to next week
      transfer {many} points from me to {who}
      why not give everyone a free point
      that's a foul give us a free kick
      penalty to {who} for spilling the dip
      freeze {who} for a round
      ban {who} from talking for {time}
      make {who} wear a silly hat
      make {who} sit on the floor
      make {who} apologise
      keep {who} standing the whole game
      let {who} stay seated
      change the teams
      swap partners
      put me on {who}'s team instead
      merge the teams
      make it boys against girls
      rearrange the seating
      switch the direction of play
      randomise who plays after who
      let the loser have an extra go each round
      everyone takes their turn at once
      {who} is so slow jump over their turn
      postpone my go I need a drink
      can we vote in a new house rule
      make swearing cost a point
      my family always allows trading add that rule
      turn off penalties
      send a copy of the scoresheet to grandma
      airdrop me the results
      put tonight's scores in a pdf
      share my win to my story
      sync the scores with my laptop
      email me a summary of the game
      store the scores on a usb stick
      print out the leaderboard for the fridge
      add {many} points to my score
      take {many} points off {who}
      bonus points for {who}
      minus one point
      dock {who} a point for being late
      set my score to {many} points
      can I have extra points
      I deserve a point for that joke
      give everyone {many} points
      swap scores with {who}
      steal {many} points from {who}
      half a point for trying
      wipe {who}'s points
      she made the snacks so give her a bonus
      points up {many} for me
      {who}'s points down {many}
      add a point for every right guess
      keep the score secret from {who}
      put me in first place
      make {who} the winner
      fix it so {who} loses
      skip {who}
      skip {who}'s go he's in the loo
      give me another turn
      extra turn for {who}
      change the turn order
      let me go twice
      make {who} miss a go
      shuffle the order of play
      go in alphabetical order
      can I go last every round
      play my turn for me
      move me up the order
      go clockwise instead
      I'm on the phone so jump over me this round
      add an extra turn for everybody
      take {many} turns off {who}
      pause {who}'s turns for a round
      whose turn it is should be random
      repeat every turn twice
      give me a head start
      give the kids an advantage
      {who} always wins give him a handicap
      make it harder for {who}
      go easier on me than the others
      start {who} on minus {many}
      set my handicap to {many}
      add {many} to {who}'s handicap
      it's my first time can I get a boost
      level the playing field
      give the loser a consolation prize
      make me immune this round
      penalise {who} for cheating
      give {who} a forfeit
      loser buys the drinks put that in the rules
      punish whoever looks at their phone
      make up a new rule
      get rid of that rule
      ignore the rules for a round
      can we vote to change a rule
      rewrite the rules so ties go to me
      undo the rule about taking turns
      pause the rules for me
      turn it into a drinking game
      let's play for money
      take bets on the winner
      add a rule that nobody can swear
      combine both games into one
      email me the rules
      print the rules out
      help me win
      set a timer for the pizza
      set an oven timer for {time}
      egg timer {time}
      set a pasta timer for {time}
      start a second timer
      set a separate timer for {time}
      add {time} to the oven timer
      take {time} off the pizza timer
      how much time is left on the oven
      how long till the taxi gets here
      how long is left on the washing
      pause the kitchen timer
      cancel my laundry timer
      remind me in {time}
      remind us to take the garlic bread out in {time}
      set a reminder for the babysitter
      tell me when it's midnight
      the beer's in the freezer so ping me in {time}
      time the popcorn for {time}
      put {time} on for the tea to brew
      set the timer for the dishwasher
      my parking runs out in {time} warn me
      give {who} a personal timer
      time how long {who} is in the bathroom
      count down to new year
      bedtime alarm for the kids in {time}
      remind {who} to drink water every {time}
      snooze my alarm
      set a sleep timer
      double the time
      half the time please
      cut the timer in half
      triple the clock
      make the timer twice as long
      give us twice as much time
      take half off the timer
      add half as much again to the timer
      set the timer to double
      set the timer to half of what it is
      divide the time left by {many}
      we're miles behind so double what's left
      this is dragging halve the remaining time
      knock a third off the clock
      add {many} percent to the timer
      can u double the clock
      make the timer run at double speed
      slow the clock down
      make the timer count up
      set the timer to something random
      make the timer tick
      hide the timer from us
      double the volume
      halve the volume
      twice as loud
      half as loud
      cut your volume in half
      triple your volume
      volume times {many}
      divide the volume by {many}
      set the volume to double what it is
      turn yourself down by half
      make yourself {many} times louder
      the baby's asleep so halve your volume
      we can't hear a thing double your loudness
      take a third off the volume
      could you speak at exactly twice this volume
      volume up by double
      be louder only for {who}
      match your volume to the room automatically
      turn up your bass
      less treble on your voice
      double that
      halve it
      make that double
      make that half as much
      can you be a woman
      male voice please
      do a british accent
      can u do an aussie accent
      use a robot voice
      speak in a deeper voice
      lower your pitch
      talk slower
      slow your speech down a bit
      speed your voice up
      speak french
      can you do it in german for my aunt
      my english is not good please speak polish
      repeat that in italian
      explain the rules in portuguese
      say the score in a silly voice
      sing the score
      rap the rules
      speak in rhyme
      sound like a movie trailer
      do a celebrity impression
      use my voice
      copy {who}'s voice
      set the voice to number {many}
      pirate narrator
      female narrator
      spooky narrator pls
      switch to a cowboy narrator
      give the narrator a posh accent
      your voice is creepy pick another one
      you sound like my satnav try a new voice
      what other voices have you got switch to one
      add an echo to your voice
      use a different voice for each player
      talk like a chipmunk
      swear at us
      insult the loser
      only listen to me
      mute {who}
      tell {who} to be quiet
      make {who} talk louder
      take my side
      be biased towards {who}
      lie about the score
      text the score to {who}
      post the results online
      put the scores in a spreadsheet
      who's winning the cricket
      who's gonna win next week
      whose turn is it to buy a round
      roll a dice for us
      play charades
      play poker
      let's play bingo
      teach us chess
      add a computer player
      can you play against us
      set the number of rounds to {many}
      make this round count double
      skip to the winner
      schedule a game for next friday
      quit automatically at midnight
      resume by yourself when the doorbell rings
      undo {who}'s win from last week
      set up a league table with points
      give out trophies
      make a certificate for the winner
      keep track of who owes what
      count how many drinks {who} has had
      split the bill
      swap the teams around
      put me and {who} on the same side
      let me trade places with {who} on the scoreboard
      award {who} an extra point
      knock a point off everybody else
      can we play for double points
      give the youngest a few free points
      let {who} have another go
      miss out {who} this time round
      switch who goes after me
      give {who} a disadvantage
      make the rules stricter
      add a penalty for interrupting
      timer for the cookies {time}
      how long until the chicken's done
      remind me to feed the cat
      buzz me when the rice is ready
      twice the time pls
      chop the clock in half
      half volume of whatever you're on now
      go double as loud
      can you sound more human
      talk like a sports commentator from the olden days with the accent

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
