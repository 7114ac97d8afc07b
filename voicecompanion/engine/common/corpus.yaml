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
    risk: grave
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
      (don't count|do not count|discount|uncount) (that|that one|the last one|that last one|the last kill)
      (that|that one|the last one|that last one) (didn't count|doesn't count|shouldn't count|was wrong|was a mistake|shouldn't be there)
      (pretend|act like) (I didn't say that|I never said that|you didn't hear that)
      (take|knock|strike|cross|rub) (that|that one|the last one|that last kill|the last kill) (off|out|away|off the list|from the record)
      (false alarm|my bad|my mistake)
      (he's not dead|he's alive|he got up|she survived) [after all] [so] (take that back|undo that|take it off|scratch that one|cancel that kill)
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
      that went in twice so remove one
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
      what did (everyone|everybody|I|{who:aside}) (predict|guess)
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
  teach:
    plain: [teach us, "teach us {game}"]
    said: |
      (we've|I've|we have) never played [this|this game|it] [before] [teach us|show us how|how does it go|talk us through it]
      [<can_you>] (walk|talk|take|guide) (us|me) through (it|the game|the rules|this|how to play|everything) [step by step|as we go]
      [<can_you>] (show|teach|tell) (us|me) (how to play|how it's played|the ropes|how it's done|how this game goes|the basics) [{game}]
      (we're|I'm) (new|beginners|newbies|first timers|new to this|total noobs) [here] [help us learn|show us how|teach us]
      (start|give us|we need|we want|run|can we have|turn on) (a|the) (tutorial|lesson|walkthrough|crash course|instructions)
      how (do you|do we|does one|d'you) play (this|this game|this thing|it|{game})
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
      teach us to play {game}
      how do you play {game}
      we'd like to learn {game}
      walk us through {game}
      run the {game} tutorial
      none of us know {game} so show us
      give us {game} for dummies
      can we have a lesson in {game}
      introduce us to {game} from scratch
  skip_lesson:
    plain: [skip the lesson]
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
  louder:
    plain: [louder]
    said: |
      [<can_you>] (speak|talk|be|go|say it|get) [<a_bit>] (louder|more loudly)
      [<can_you>] (turn|crank|pump|bump|whack|put|bring|jack) (it|yourself|the volume|your volume|the sound|your voice) up [<a_bit>]
      [<can_you>] (turn up|raise|increase|boost|crank up|pump up|up) (the volume|your volume|your voice|the sound) [<a_bit>]
      (I|we) (can't|can barely|can hardly|cannot|struggle to) hear (you|a thing|a word|anything you say) [over the film|back here|speak up]
      (you're|you are|it's|that's|your voice is) (too|a bit|way too|very|really|so|far too) (quiet|soft|faint|low)
      (more volume|higher volume|not loud enough|you're not loud enough|stop mumbling|stop whispering|full volume|volume higher|nice and loud|too quiet)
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
      full blast please
      higher it up a bit
      {who:aside} can't hear you from the kitchen so go up a bit
      the sound's too low
  softer:
    plain: [softer]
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
  narrator.quiet:
    plain: [quiet narrator]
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
  set_timer:
    plain: ["set the timer to {time}", "set the timer to {n} minutes"]
    said: |
      [<can_you>] (set|change|put|make|reset|adjust|correct|fix|switch|move|update) (<timer>|a timer|the alarm|an alarm|a countdown) (to|for|at|on|back to) {time}
      [<can_you>] (set|change|put|reset) <timer> (to|at) {many}
      (put|stick|leave|I want|we need) {time} on <timer>
      <timer> (should say|should be|should be at|should read|needs to be|ought to be on|should show) {time}
      (there's|there is|there should be|we have|we've got|we should have|it should be) [only|actually|really|about] {time} (left|to go|remaining|on the clock|until the break)
      (give us|give me|give them|give {who:aside}) {time} (on the clock|on the timer)
      (make it|make that|make the timer|timer|timer for|timer to|clock to|countdown) {time}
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
      that's too rushed make it {time}
      shorten the timer to {time}
      bump the clock up to {time}
      timer to {time} please
      I reckon {time} is plenty so set that
      stick {time} on it
      everybody gets {time} from now on
      make it {many} minutes on the timer
      set a {n} minute countdown
      could the turns last {many} minutes
      extend the limit to {many} minutes
      {who:aside} is slow so change the timer to {time}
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

remarks: |
  {name} (might join later|is coming later|isn't playing|doesn't want to play|is just watching|is running late|couldn't make it|says hello|played last time|is in the kitchen|was going to join but left)
  (is|does) {name} (joining|playing|want to play|coming)
  (nobody|no one|who) (is joining|wants to join|else is playing)
  (pass|hand|give|get|grab|fetch|bring|throw) (me|us) (the|some|another|a) <thing>
  (can|could) (you|someone|somebody|I) (pass|get|grab|have|take|open|order|bring) (the|some|more|another) <thing>
  (who|anyone|does anyone|who else) (wants|want|ate|took|has|finished|ordered|needs) (the|some|more|my|another|the last) <thing>
  (where's|where is|where did you put|have you seen|has anyone seen|I can't find|we're out of|I dropped|I've spilled|I lost|we need more|I love this|don't touch my|I'll take the|I'll have the|I don't want the|no more) <thing>
  (I'll have|I've had|we ordered|get me|there are|I ate|we've got|we have|I'll take|that's|bring|we need|I've got|{who} had|{who} drank) {n} [more] (beers|slices|pizzas|drinks|glasses|biscuits|cookies|bottles|cans|shots of tequila|sausages|tacos|chairs|kids|cats|emails|pounds|dollars|quid)
  (turn|switch|put) (the|that) <gadget> (on|off|up|down)
  (turn on|turn off|turn up|turn down|dim|who turned off|is that) the <gadget>
  the <gadget> (is|are) (too loud|too quiet|broken|on|off|too bright)
  (what time is it|what's the weather like|what day is it|is it raining|what's for dinner|what's the wifi password|when's the last train|who's driving|where's the bathroom|where's the loo|whose phone is that|whose drink is this|whose coat is this|who's at the door|how much was the pizza|how long does the oven take|what's the football score|how old is he|how was work|how's your mum)
  (tell me a joke|play some music|order a pizza|call a taxi|sing us a song|set an alarm for the morning|what's the capital of France|call mum|open the window|shut the door|add milk to the shopping list|play some jazz|skip this song|read the news|book a table|lock the door|feed the cat|take the bins out|take the dog out)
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
  turn the oven down would you love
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
