# Guests' own words in Body Party. Model-written.
kinds:
  who: [team, person]
  part: [part]
also_words: [back, hand, head, arm, chair, table, wall, floor, door]

rules:
  we: (we|we|we|I|we've|I've|we just|we've just|we have)
  team: ({who}|{who}|{who}|team {who}|the {who} team|{who} team|the {who}s|{who}'s team|{who} and {who:aside})
  team_has: (<team>|<team>|{who}'s|<team> has|<team> have|<team> just|{who}'s just)
  it: (it|it|that|that one|this one|this|the card|this card|that card)
  dropped: (dropped|dropped|lost|let go of|fumbled|let slip|shed|spilled|drop|dropt)
  fell: (fell|fell off|fell out|fell down|slipped|slipped out|dropped|came out|came loose|hit the floor|went|has gone|is on the floor|slid out|popped out|is down|just fell|has fallen|hit the deck|got away|fell on the floor|came off|went flying|tumbled|is gone|dropped out|slid off)
  new: (the new one|the new card|our new card|the one we were placing|the one we just took|the latest one|the newest card|the one we were putting in|this new one|the current card|the card we just got|the fresh one|the one we just picked up|the card we were trying to wedge|the one we were working on|the one we just drew)
  old: (an old one|an old card|one of the old ones|an earlier card|one of our old cards|one from before|an older one|a previous card|one we already had|one of the earlier ones|our first card|the old one|one of the others|one from earlier|one from last round|one we were already holding|the first one|an existing card|one of our other cards)
  all: (everything|the lot|the whole lot|all of them|them all|all our cards|every card|every single one|all the cards|all of it|every last one|the whole stack|the entire lot|the whole thing)
  parts: ({part}|the {part}|{part}s|the {part} cards|the {part} card|the {part} ones|{part} and {part}|the {part} and the {part}|{part}s or {part}s|{part} {part} and {part}|anything with the {part}|{part} stuff)
  special: (the special cards|special cards|the specials|the furniture cards|the object cards|the extra cards|the furniture|the objects|the bonus cards|the special ones|the props|the wall and floor cards|specials|the table and chair cards)

asides: |
  (I've got cramp|my leg's gone dead|this is so awkward|I can't breathe|stop wriggling|hold still|don't move|I'm sweating|I'm going to sneeze|in these trousers|in this skirt|we're not that flexible|we're professionals|we're pros|I'm too old for this|no hands|what a position|it tickles|I can't stop laughing|butterfingers|ouch my back|we've got this|careful now)
  {who:aside} (laughed|sneezed|wobbled|moved|is giggling|is too tall|twitched|can't bend)

commands:
  replace:
    plain: ["{name} replaces {who}"]
    risk: grave
    said: |
      {name} (is taking over from|is stepping in for|subs in for|is coming on for|will play instead of) {who}
      {who:name} (takes over from|steps in for|is replacing|subs in for) {who}
      (replace|swap|swap out) {who} (with|for) {name}
      {name} (takes|is taking|will take) {who}'s (place|spot)
  child:
    plain: ["{who} is a child"]
    said: |
      {who}['s| is] (only a kid|just a child|a minor|under age|one of the children|a little kid)
      (treat|count|mark) {who} as a (child|kid|minor)
  countdown.on:
    plain: [add a countdown, "countdown of {time}"]
    said: |
      (give|allow) (us|them|each team|everyone) {time} (to place a card|per card|for each card|a card|a go|to get it in)
      (put|add|set|use|we want) a (time limit|shot clock|countdown) [on each card|for placing|on every turn]
      (put|set|make) (a|the) time limit [of|to|at] {time}
      <lets> (play against the clock|time each go|have a time limit|time the turns)
  countdown.off:
    plain: [no countdown]
    said: |
      (turn off|switch off|get rid of|lose|drop|remove|no more|we don't want) the (countdown|time limit|shot clock)
      (no time limit|stop timing us|stop rushing us no countdown|let us take as long as we like)
  recount:
    plain: ["{who} really has {n}"]
    said: |
      (<team> is|<team> are|{who}'s) (on|at|holding) {n} [cards]
      <team> (actually has|has actually got|should have|should be on|is really on|are really holding|only has|have only got|is only holding) {n} [cards]
      (set|correct|change|put|fix) {who}'s (count|score|total) (to|at) {n}
      (put|set) <team> (on|back to) {n} [cards]
      {who}'s (count|score|total) (should be|is really|is actually) {n}
  starts:
    plain: ["{who} starts"]
    said: |
      <team> (can|will|should|gets to|get to|is going to|are gonna|wants to|had better) (start|go first|begin|kick off|lead|open|kick us off|lead off|start us off|have the first go)
      <team> (is|are|goes|go|is going|are going|is up|are up|plays) first
      <team> (first|to start|to begin|to go first|kicks off|leads|opens|kick things off|up first|leads the way|starts us off)
      (let|let's have|have) <team> (start|go first|begin|kick off)
      <lets> (start|begin|kick off|open|go) with <team>
      (it's|that's|that'd be|that would be|definitely|probably|clearly|has to be|got to be|must be|easily) <team>
      <team> (has|have|has got|have got) the (biggest|greatest|largest|most) (height difference|difference|gap|height gap|difference in height)
      (the biggest|the greatest|biggest) (height difference|gap|difference) (is|goes to|belongs to) <team>
      <team> (are|is) (the most mismatched|the odd couple|little and large|the most different in height|furthest apart in height)
      (first up is|first go to|first turn goes to|starting team is|give the first turn to|first is|we're starting with) <team>
      <team> (by a mile|for sure|obviously|no contest|hands down)
      {who} goes first
      {who} will start
      let {who} begin
      start with {who}
      {who} can go first
      we'll begin with {who}
      first up is {who}
      {who} to kick off
      {who} are kicking things off
      {who} leads off
      give {who} the first card
      deal to {who} first
      the first turn goes to {who}
      {who} wants to go first
      {who} volunteered to begin
      I nominate {who} to start
      can {who} have the first go
      how about {who} starts us off
      why don't we let {who} open
      {who} is up first
      {who} first please
      it's {who} to start
      we've agreed that {who} begins
      {who} won the toss and will go first
      {who} is the youngest so they start
      it's her birthday so {who} goes first
      {who} lost last time so they can open
      {who} will get the ball rolling
      {who} can break the ice
      {who} will do the honours
      {who} opens the batting
      {who} is first cab off the rank
      {who} is first up to bat
      put {who} on first
      throw {who} in at the deep end first
      {who} can be the guinea pigs and go first
      {who} bagsed first go
      {who} called dibs on going first
      {who} drew the short straw so they begin
      sure let {who} have first crack
      ah go on {who} can start so
      {who} reckon they'll lead the way
      {who} take the opening turn
      the starting team is {who}
      our first player is {who}
      make {who} go first
      have {who} start the game
      begin the round with {who}
      get us going with {who}
      kick it off with {who} please
      we're ready and {who} is starting
      off we go {who} first
      {who} then everyone else
      {who} before the rest of us
      {who} gets first dibs
      {who} will set us off
      {who} has the honour of the first card
      I think {who} should be first
      I'm {who} and I'll start
      we're {who} and we're going first
      {who:aside} is too scared so {who} will begin
      {who:aside} says {who} should start
      ladies first so that's {who}
      age before beauty {who} goes first
      {who} are first out of the gate
      {who} to get us under way
      would you mind starting with {who}
      {who} can show us how it's done and go first
      the opening card is for {who}
      {who} is the first victim
      pick on {who} first
      let's have {who} up to begin with
  easy.on:
    plain: [easy game]
    said: |
      (make|keep|let's make|can you make|let's keep) (it|this|the game|things) (easy|easier|simple|short|shorter|quick|simpler|gentle|nice and easy|a quick one|a short one)
      [<lets> (play|do|have|try)|give us|we want|switch to|put it on|use] [the|an|a] (easy|easier|beginner|short|quick|simple|kids|beginners) (mode|version|game|one|rules|level|setting|variant)
      (go easy on us|take it easy on us|easy please|nothing too hard|easy does it for the first game|lower the target|turn on easy mode)
      [let's do|make it|play|we'll play] (first to four|only four cards to win|four to win|up to four cards)
      (we're beginners|there are kids playing|we're not very bendy) [so] (make it easy|easy mode|keep it short)
      make it easy
      can we play the easy version
      go easy on us
      let's do beginner mode
      switch to the simple game
      we'd like the gentler rules
      put it on easy please
      we're all new so keep it simple
      there are little ones playing so make it easier
      nothing too hard we're not very bendy
      turn the difficulty down
      give us the kiddie level
      training wheels on please
      we're too old for the hard one so easy it is
      I want the easier variant
      the cruisy version thanks mate
      give us the handy version we're wrecked
      is there a less difficult setting we could use
      easy mode on
      start us on the lowest level
      {who:aside} has never played so let's have it easy
  easy.off:
    plain: [normal game]
    said: |
      [<lets> (play|do|have)|give us|we want|switch to|back to|use] [the|a] (normal|full|regular|standard|proper|real|long|hard|ordinary|full length) (mode|version|game|rules|difficulty|thing)
      (turn off|switch off|no|cancel|forget|not the|we don't want|we don't need|drop the|no more) easy (mode|game|version)
      (make it|keep it|put it back to) (harder|normal|the full game|longer|regular)
      (don't make it easy|don't go easy on us|that's too easy make it normal|easy mode off)
      let's play the normal version
      turn off easy mode
      regular rules please
      we want the standard game
      don't go easy on us
      back to the usual difficulty
      give us the proper game
      no more beginner stuff
      take the training wheels off
      that was too easy so make it normal
      we can handle the real thing
      make it harder again
      the ordinary game will do
      full difficulty please
      bog standard rules for us
      cancel the easy setting
      gloves off we're playing it properly
      we don't need the simple version
      switch to the grown up rules
      not the easy one the regular one
      give us the fair dinkum version not the baby one
  special.on:
    plain: [add the special cards]
    said: |
      [<can_you>] (add|include|use|throw in|put in|mix in|shuffle in|bring in|chuck in|turn on|enable|add in|bring on|deal in) <special> [too|as well]
      <lets> (use|have|add|include|try|play with) <special>
      (we want|we'd like|I want|give us|yes to|with) <special> [in|too|as well]
      (put|throw|mix|chuck|shuffle|turn|switch) <special> (in|on|in too|back in|into the deck)
      <special> (on|in|too|as well|included)
      let's use the special cards
      put the specials in
      we want the special ones too
      include the specials please
      can we play with special cards
      turn the specials on
      shuffle in the extra cards
      throw in the wild cards
      spice it up with the specials
      bring on the fancy cards
      chuck the bonus cards in as well
      we're ready for the special ones now
      give us the full deck specials and all
      mix in those action cards
      specials yes please
      bung in the specials for a laugh
      lash in the special cards sure
      enable the special cards
      {who:aside} wants the specials so add them
      don't leave the specials out this time
      bring the special cards back
  special.off:
    plain: [no special cards]
    said: |
      [<can_you>] (remove|skip|drop|lose|ditch|take out|get rid of|turn off|disable|exclude|forget|scrap|leave out) <special>
      (we don't want|we don't need|don't use|don't add|don't include|let's not use|none of|no more|we'll do without|let's play without|not) <special>
      (take|leave|turn|switch|keep) <special> (out|off|out again|out of it)
      (just|only) (body parts|the normal cards|the regular cards|the ordinary cards)
      take the special cards out
      no specials please
      let's play without the special ones
      turn the specials off
      leave out the special cards
      just the plain cards thanks
      we don't want any wild cards
      get rid of the extra cards
      skip the fancy ones this time
      the specials are confusing so remove them
      body part cards only
      ditch the bonus cards
      none of those gimmick cards
      can we lose the specials
      keep the action cards in the box
      give the specials the flick
      stick to the basic deck
      disable special cards
      {who:aside} hates the specials so bin them
      we've had enough of the special cards
      don't bother with the specials
  team_size:
    plain: ["teams of {n}"]
    said: |
      <lets> (play|go|be|do it|split|split up|work) (in|into|as) (teams of {many}|groups of {many}|threes|twos|pairs|trios|couples)
      (put us|split us|divide us|group us|sort us) (in|into) (teams of {many}|groups of {many}|threes|twos|pairs|trios)
      {many} (per team|to a team|a side|in each team|people per team|on each team|players a team|in a group|on a team)
      (make|we want|we'd like|let's have|let's do|switch to|back to|make it) (teams of {many}|groups of {many}|{many} person teams|{many} man teams|trios|pairs|threes)
      (make the teams|team size|teams should be) {many} [people|each]
      we'll play in teams of {n}
      {n} to a team
      {n} per team please
      put us in groups of {many}
      split us into teams of {many}
      make each team {many} people
      can we have {many} on each side
      {many} a side
      let's do {many} players in every team
      team size is {n}
      we want {many} in a group
      divide us up {many} to a group
      each side gets {n}
      change it to {many} person teams
      there's loads of us so make it {many} each
      there are {n:aside} of us so teams of {many}
      how about squads of {many}
      bunch us into lots of {many}
      I reckon {many} per side works best
      bump the teams up to {many} people each
      every team should have {n} in it
  leave_out:
    plain: ["leave out the {part}", "leave out the {part} and the {part}"]
    each: true
    said: |
      [<can_you>] (skip|remove|exclude|ditch|lose|cut|avoid|ban|get rid of|take away|scrap|omit|leave off|take out|leave out|cut out|bin|drop) <parts> [from the deck|from the game|for tonight]
      (no|no more|nothing with|nothing involving|none with|not the|nothing on the|nothing near the|no cards with|anything but the) ({part}|{part}s|{part}s or {part}s|{part} cards|{part} or {part}|{part} stuff)
      (we|I) (don't want|would rather not do|would rather skip|can't do|won't do|are not doing|'d rather not have|don't want any|aren't comfortable with|can't use) <parts> [in the game|in the deck|at all]
      (don't|do not|let's not|please don't) (use|include|do|give us|deal|have) <parts>
      (I've got|I have|{who:aside} has|{who:aside}'s got) a (bad|sore|dodgy|injured|broken|bruised|gammy|sprained) {part} [so] (leave it out|skip it|take it out|leave that out|none of those|can we skip that|remove those|so avoid that)
      (my|{who:aside}'s) {part} (hurts|is sore|is injured|is playing up|is bad) [so] (leave it out|skip those|take that out|no cards for that|can we lose it)
      (keep|leave|take|cut) <parts> (out|out of it|out of the game|out of this|off)
      ({part}s are|the {part} is|{part} is) (off limits|out|banned|a no go|out of bounds|too intimate take it out|not allowed)
      <lets> (play without|do without|go without|skip|lose|leave out) <parts>
      (we don't have|there's no|we haven't got|there isn't) [a] {part} (in here|in this room|so leave it out|to use)
      leave the {part} out
      no {part}s please
      can we skip the {part}
      take out the {part} cards
      remove the {part}
      we don't want any {part} cards
      let's play without the {part}
      don't use the {part}
      nothing with the {part} please
      get rid of the {part} ones
      exclude the {part}
      ban the {part}
      {part}s are off limits
      the {part} is out of bounds
      keep {part}s out of it
      I'd rather not do the {part}
      I'm not comfortable with {part} cards
      could you avoid the {part} tonight
      steer clear of the {part}
      cut the {part} from the deck
      ditch the {part}
      scrap the {part} cards
      bin anything with a {part} on it
      let's give the {part} a miss
      give the {part} cards the flick
      nix the {part}
      lose the {part} would you
      cross the {part} off the list
      strike the {part} from the game
      omit the {part} if you would
      we can do without the {part}
      drop the {part} from the deck before we start
      switch off the {part} cards
      never deal us the {part}
      anything but the {part}
      everything's fine except the {part}
      the {part} is a no go
      I've got a bad {part} so leave that out
      my {part} is sore so none of those cards
      {who:aside} has a dodgy {part} so can we not use it
      me {part} is banjaxed so take it out
      I've got a crook {part} so skip those
      there are kids here so no {part}
      grandma's playing so let's not have the {part}
      these are my coworkers so please pull the {part} cards
      nobody's touching my {part} so count that out
      I'm too ticklish for the {part} so remove it
      spare us the {part}
      we'll have none of that {part} business
      is there a way to block the {part}
      do you mind not including the {part}
      I veto the {part} for the whole game
      filter out the {part}
      make it a {part} free game
      the {part} has to go
      set the {part} cards aside
      hold the {part} cards back tonight
      rule out the {part}
      no {part} and no {part}
      take out the {part} and the {part}
      skip both the {part} and the {part}
      we'd like to play without {part}s or {part}s
      neither the {part} nor the {part} thanks
      {part} and {part} are off the table
      chuck out the {part} and also the {part}
      please don't give anyone the {part} or the {part}
      can you axe the {part} along with the {part}
      I've just had surgery so keep away from the {part} and {part}
      lose the {part} and while you're at it the {part}
      the {part} is a bit too personal so leave it off
      weed out the {part} ones
      also not the {part}
  put_back:
    plain: ["put back the {part}", "put back the {part} and the {part}"]
    each: true
    said: |
      [<can_you>] (put|add|bring|let|stick|throw|shuffle) <parts> (back|back in|in again|back in the deck|back into the game)
      [<can_you>] (restore|reinstate|include|allow|add back|re add|bring back|unban|return|put back) <parts> [again|after all]
      ({part}s are|the {part} is|{part} is|my {part} is) (fine|okay|allowed|back on|back in|alright) (again|after all|put it back|now so include it)
      (we can|let's|we'll|we want to) (do|use|have|keep|include) <parts> (after all|again)
      (we want|I want|we'll have) <parts> back [in]
      put the {part} back in
      bring back the {part}
      we can use the {part} after all
      add the {part} again
      include the {part} this time
      {part}s are allowed again
      restore the {part} cards
      I've changed my mind the {part} is fine
      unban the {part}
      let's have the {part} back
      my {part} is better now so deal those again
      return the {part} to the deck
      stop leaving out the {part}
      the {part} is back on the menu
      chuck the {part} ones back in
      the kids are in bed so the {part} is fair game again
      {who:aside} doesn't mind the {part} now so reinstate it
      turn the {part} cards back on
      we want the {part} and the {part} back
      shuffle the {part} and {part} in again
      allow both the {part} and the {part} after all
      I didn't mean to take out the {part} so pop it back
  take:
    plain: [take it]
    said: |
      (we'll|we will|I'll|we're gonna|let's|we can|we'd like to|we want to|we're going to|I guess we'll|we'd better|happy to) (take|have|do|try|go for|go with|keep|accept|grab|risk|play|attempt|chance|tackle|manage) <it>
      (we're|we are|I'm) (taking|having|keeping|doing|going for|going with|up for|game for|happy with|fine with|good with|okay with|down for|accepting) <it>
      (we|I) (want|accept|like|fancy|choose|pick) <it>
      (give|hand|pass|gimme|send|bring) (it|that|that one) (here|over|to us|to me|on|our way)
      (give us|give me|gimme|hand us|hand over|let's have) (it|that|that one|the card|that card)
      (we're in|we're game|deal|sold|bring it on|go on then|why not|let's do it|let's go|let's go for it|count us in|challenge accepted|we accept|accept|accepted|taken|keep it|go for it|here goes|hit us with it|we're up for it|taking it|I'm in|do it|lay it on us)
      (that'll do|that works|that'll work|sounds good|sounds fine|looks good|that's fine|fine by us|that's doable|works for us|suits us|good enough|that one's fine|that one will do|that one's good|looks easy enough|no problem|we can manage that) [we'll take it|let's have it|for us]
      (yes|yeah|yep|sure|ok|okay|alright|oh yes) (we'll have it|go on|go on then|that one|why not|let's try|we will|we do|fine|sure|give it here|let's have a go)
      (we'll|let's|we can) (give|have) (it a go|it a shot|it a try|a go|a crack at it|a stab at it|it a whirl|a bash|that a go)
      (we'll take|we'll do|we'll have|we can do|we'll go with|let's do|happy with|yes to) [the] {part:aside} [one|card]
      [the] {part:aside} (is fine|works|is good|it is|sounds good|is easy we'll take it|will do)
      {who:aside} (takes|will take|accepts|is taking|wants) <it>
      (tick it|take kit|taking that|take take take|we'll take a chance on it)
      we'll take that one
      yes we want it
      I'll have it please
      we accept the card
      go on then hand it over
      give it here
      we're keeping this one
      let's go for it
      we'll give it a try
      that'll do nicely
      deal us that one
      we'll have a crack at it
      bring it on
      we're up for that
      sounds doable so we'll play it
      hit me with it
      gimme that card
      we'll give it a burl
      ah sure we'll give it a lash
      we'll chance it
      I reckon we can manage that so yes
      we'll risk it for a biscuit
      in for a penny in for a pound
      challenge accepted
      count us in for that one
      sign us up
      don't mind if we do
      that one's got our name on it
      chuck it over here mate
      lay it on us
      we'll grab that
      can we have that card please
      we'd love that one thank you
      it would be rude not to
      how could we say no to that
      we're not turning that down
      no way are we passing on that
      {part:aside} is easy so we're taking it
      my {part:aside} is free so we'll have it
      {who:aside} says yes so we're doing it
      we're on {n:aside} and we want another so give it to us
      we've decided to go with it
      happy with that card
      that suits us fine
      we're game
      fire away we'll do it
      you've twisted my arm we'll have it
      what the heck let's do this one
      flip it over we're going for it
      send it our way
      we'll snap that up
      I'll bite
      sold to the pair in the corner
      you've got yourself a deal
      we're gonna roll with that one
      too right we'll have it
      that's grand we'll go with that
      we'll have a bash
      we'll take a punt on it
      we'll give it a shot
      against my better judgement we accept
      I'm going to regret this but give us the card
      nothing ventured nothing gained let's have it
      bung it here
      we want to attempt this one
      we'll stick with the card you offered
      yep that works for us
      it's a yes from us
      thumbs up to that card
      taking it
      piece of cake pass it here
      heck yeah we're playing that
      I suppose we'd better have it
      let's see the other side we're committed
      put us down for that one
      we'll give that a whirl
  refuse:
    plain: [refuse it]
    said: |
      (we'll|we will|I'll|we're gonna|let's|we'd like to|we want to|we'd rather|I think we'll|can we|we have to) (skip|refuse|pass on|decline|reject|swap|leave|change|ditch|bin|turn down|veto|sit out|dodge|avoid|trade) <it>
      (we|I) (do not want|don't fancy|don't like|won't take|can't do|aren't taking|are not doing|won't do|don't wanna do|really don't want|reject|decline|would rather not do|can't face|hate) (it|that|this|this one|this card|that card)
      (we're|I'm|we are) (not doing|not taking|not having|not touching|skipping|passing on|refusing|not keen on|not up for|turning down|rejecting) <it>
      (give us|give me|can we have|can we get|we want|we'd like|deal us|draw|let's have|show us|try|get us|we'll take|we'll have) (another|another one|a different one|a different card|another card|the next one|something else|a new card|the next card|a new one|the other one) [instead]
      (no thanks|no thank you|nah|no way|no chance|not a chance|absolutely not|hard pass|not that one|not this one|not happening|next|next one|skip|reject|decline|veto|hell no|not likely|no deal|rather not|we'd rather not|I'll pass|we'll pass|I pass|refused|not for us|not on your life|forget it|nope not that|anything but that) [next|next card|give us another|skip it]
      (skip|swap|bin|ditch|reject|change|chuck|decline|toss|lose|scrap|get rid of|pass on|discard|burn) (it|that one|this one|this card|that card|the card)
      (put|stick|send) (it|that one|that card|this one) (under the deck|on the bottom|at the bottom|away|back in the pile|back in the deck)
      (too hard|too awkward|that's impossible|too intimate|that's too tricky|ew no|not with my back|too risky) (next|skip it|pass|give us another|we refuse|another one|no thanks)
      (not|no not|no way not|anything but) the {part:aside} (next card|give us another|skip it|we pass|this time)
      (we'll pass on|we'll skip|we refuse|we're not taking|we'll say no to) the {part:aside} [one]
      {who:aside} (refuses|passes|declines|skips it|doesn't want it|says no)
      (we'll give|we're giving|let's give) <it> a miss
      (we'll|let's) (take our chances|try our luck|gamble) (with|on) the next [one|card]
      (refuse|refuge it|we refuse to do that|refuse that card|refuse this one|we say no)
      we don't want that one
      no thanks
      we'll pass on that
      we're refusing this card
      not that one please
      we decline
      skip this card
      give us a different one
      can we have another card instead
      we're not taking it
      I reject that
      we'll turn that down
      no way are we doing that
      not a chance
      hard pass
      yeah nah not that one
      you can keep it
      get that card away from us
      take that back we don't want it
      bin it
      chuck that one out
      get rid of it
      we'd rather not
      I think we'll give that a miss
      we'll leave that one thanks
      not on your nelly
      not in a million years
      over my dead body
      you must be joking we're not having that
      jog on with that card
      stuff that for a joke
      ah here we will not
      get away out of that with your {part:aside} card
      my {part:aside} is already busy so no
      we can't reach that so we're saying no
      {who:aside} won't do it so we'll pass
      we've got {n:aside} to worry about so we'll skip it
      too risky for us
      that's a no from me
      thanks but no thanks
      we're chickening out of this one
      we'll swerve that
      count us out on that card
      I don't fancy that one at all
      anything but that
      deal us something else
      swap it for the next card
      next card please this one's awful
      we veto that
      forget it that's impossible
      we're knocking that one back
      back in the deck with it
      somebody else can have that
      let the others suffer that one
      not touching that with a barge pole
      I'm not putting a card there
      that's not happening
      we respectfully say no
      no deal
      no dice pal
      nope try another
      we're gonna have to nix that
      discard it please
      thumbs down to that
      that card can get in the sea
      not for all the tea in china
      we're not keen on that one
      we won't be accepting that
      I draw the line at that card
      we'll wait for a better one
      absolutely not we've only just met
      toss it and draw again
      we're ducking this one
      not for us thank you
      I'd sooner not attempt that if it's all the same to you
  card:
    plain: ["the card is {part} and {part}", "the card is the {part}"]
    said: |
      (it says|the card says|ours says|this one says|it reads|we drew|we got|we've got|we picked|we pulled|this one's|this one is|ours is|we have|it shows|we've drawn|I drew|our card says|the next one is) {part} (and|to|on|with|against) {part}
      (it says|the card says|we drew|we picked|the top card is|it shows|this one says|the front says) [the] {part}
      {part} (and|to|against|on) {part} [this time|on this one|is the card]
      {part} on (one side|the front) [and] {part} on the other
      it says {part} and {part}
      we've got {part} to {part}
      this one is {part} and {part}
      I drew {part} and {part}
      our card shows the {part} and the {part}
      it's {part} on one side and {part} on the other
      {part} against {part} this time
      we turned over {part} and {part}
      the card reads {part} to {part}
      it's a {part} with a {part} on the back
      we pulled {part} plus {part}
      the picture's a {part} and the other's a {part}
      oh lord it's {part} and {part}
      we've copped {part} and {part}
      this card has to go between {part} and {part}
      it's the {part}
      the top card shows a {part}
      we picked up the {part} card
      the side facing up is the {part}
      there's a {part} on this one
      {who:aside} has drawn the {part}
      looks like we got a {part} card
  hold:
    plain: ["we have {n}", got it, "{who} has {n}"]
    said: |
      (it's|that's|the card's|it is|card's|this one's|that one's|the card is|the new one's|it's finally) (in|in place|wedged|stuck|holding|on|staying|secure|placed|in there|wedged in|staying put|locked in|up|solid|in position|sorted|done|held|tucked in|sticking|not going anywhere|jammed in|secured)
      <we> (got|did|done|nailed|managed|placed|wedged|made|cracked|secured|stuck|smashed|landed|fitted) (it|that|that one|this one|the card|it in|it in place|it wedged)
      (done|nailed it|sorted|success|ta da|there we go|there|made it|managed it|in place|wedged|placed|holding|all set|did it|got it in|and it's in|voila|boom done|done it|we're good|we're done|we're set|finished|it worked|it stayed|it holds|it stuck|job done|got this one|card placed|mission accomplished|stuck it|gotcha|god it)
      (we're|we are|I'm) (holding it|holding steady|holding that one|stable|steady|in position|there|holding on to it)
      (we're|we are|we're now|that puts us|that takes us|that brings us|now we're|we're already) (on|at|up to|to|holding) {n} [cards] [now]
      (that's|that is|that makes|makes|it's|this makes|and that's|that'll be|that makes it|this is) {n} [cards] (for us|now|in total|altogether|in place|held|total|so far|wedged|in|all together|between us)
      (we've got|we have|we got|we now have|we've|we're holding|holding|got|I count|we hold|we've now got|now holding|we have got|we've managed) {n} [cards|of them] [now|on us|in place|in total|between us|wedged]
      {n} [cards] (in|now|held|in place|wedged|for us|and holding|and counting|up|on board|stuck|total|it is|baby)
      (that's|there's|there goes|got|we've placed|in goes) (our|the) {nth} [one|card] [in|done|in place]
      (card number|number|that's number|card) {n} (is in|in|done|is holding|is on|placed)
      {nth} (one's|card's|card is|one is|card|one) (in|on|holding|done|wedged)
      (it's in|got it|done|nailed it|there|it's holding|wedged) [and] (that's|we have|we're on|that makes|we're at) {n}
      (<team> is|<team> are|{who}'s) (on|at|up to|holding|now on) {n} [cards]
      (<team> has got|{who}'s got|<team> now has|<team> got) {n} [cards|now]
      (that's|that makes|make it) {n} [cards] for <team>
      ({who:aside}|they|{who:aside}'s|they've) (got it|did it|got it in|managed it|nailed it|done it)
      (one more|another one|another card|another) (in|wedged|in place|for us|done|in the bag|on)
      (it's|we've got it|got it) (between|wedged between|stuck between) (our|my|the) {part:aside} and [her|his|the] {part:aside}
      (nothing fell|didn't drop it|no drops|we didn't drop anything) (it's in|we got it|it's holding|done)
      that's {n}
      we've got {n} now
      it's in
      okay it's in place
      we're holding {n}
      that makes {n} for us
      we're up to {n}
      card number {n} is in
      that's our {nth}
      {nth} card wedged
      {n} cards and nothing's moving
      {n} and counting
      we're on {n} now referee
      put us down for {n}
      our total is {n}
      that brings us to {n}
      {many} altogether
      all {many} are staying put
      hands off and it's holding
      look no hands that's {n}
      we did it
      nailed it
      we've managed it
      done and dusted
      it's stuck fast
      got it wedged
      the card's secure
      that's it on
      it's staying there you can move on
      snug as a bug that's {n}
      sorted that's {n} on the go
      bob's your uncle {n} cards
      easy peasy {n}
      boom {n} baby
      get in that's {n}
      you beauty we've got {n}
      she's in there mate
      that's her in now so it is
      grand so that's {n} we have
      locked and loaded with {n}
      it's jammed in good and tight
      we've squeezed it in
      safely tucked in
      it's sandwiched nicely
      we have it pinned between us
      clamped and steady
      solid as a rock at {n}
      that one's going nowhere
      mission accomplished
      we pulled it off
      by some miracle it stayed
      took a while but it's on there
      wobbly but it's in so {n}
      phew made it to {n}
      it nearly went but we've got it and that's {n}
      nothing dropped and we have {n}
      it's between my {part:aside} and her {part:aside} and it's holding
      it's on my {part:aside} now which gives us {n}
      {who:aside} and I have {n} between us
      chalk up another one for us
      add that to our tally it's in
      one more in place so {n} in all
      {who} have {n} now
      {who} just got it in
      {who} are up to {n}
      that's {n} for {who}
      {who} has the {nth} one in position
      mark {who} down as holding {n}
      they've done it that's {n}
      we're balancing {many} of the things
      I make that {n}
      we're sitting pretty on {n}
      hurry up it's in and my {part:aside} is killing me
      card's where it should be
      smashed it {n} cards up
      we've let go and it's sticking
      that's our first one on
      successfully placed
  drop.new:
    plain: [we dropped the new card, "{who} dropped the new card"]
    said: |
      [<we>] <dropped> <new>
      <new> <fell>
      <team_has> <dropped> (the new one|their new card|the new card|the one they were placing|the one they just took|their latest)
      (we|I) (couldn't|can't|didn't manage to|failed to|could not|just can't) (get it in|place it|wedge it|get it to stay|make it stick|get this one in|get the new one in|hold the new one|get it to hold)
      (it|the card|this one) (fell|slipped|dropped) (before we got it in|as we were placing it|while we were putting it in|on the way in|straight away|before we could wedge it)
      (it|this one|the new one) (wouldn't stay|didn't stick|won't stay in|didn't stay|never went in|didn't hold|didn't make it)
      (there goes|so much for|down goes|bye bye|we blew|we botched|we messed up) <new>
      (dropped it|it fell|lost one|we dropped one) (the new one|it was the new one|just the new one|the one we were placing)
      <new> <fell> (but the rest are fine|the others are still there|but we kept the old ones)
      we dropped the (knew|nu|news) (card|one|cart)
      we dropped the new one
      the new card fell
      the one we just took is on the floor
      we lost the card we were putting in
      it fell before we could wedge it
      we couldn't get the new one to stay
      the latest card slipped out
      our newest one just went
      we fumbled the one you just gave us
      dropped it while we were placing it
      it never went in and now it's on the carpet
      only the new card came down
      the old ones are fine but the new one's gone
      we've dropped this turn's card
      the fresh one hit the deck
      there goes the one we just picked
      the card we just drew has fallen
      I let go of the new one too soon and it fell
      new card down
      new one's a goner
      butterfingers here lost the new card
      we botched the new one and it's on the ground
      we stuffed up the new card it fell straight out
      we made a hames of the new one and dropped it
      I'm after dropping the one we just got
      the new fella's after falling
      it slid out as we were getting it into position
      it fell on the way in
      we tried to add it and it dropped
      the one we were adding got away from us
      the most recent card has come off
      our brand new card is under the sofa already
      that new one didn't stick
      it popped out the second we took our hands away
      we failed to place it and it's down
      the card you just dealt bit the dust
      lost the current card but kept the rest
      we've still got the other {n:aside} but the new one fell
      the new one slid right off my {part:aside}
      {who:aside} sneezed and the new card went flying
      oh bother the one we were working on has dropped
      darn it we whiffed on the new card
      so much for the new one it's on the rug
      sorry referee the incoming card has hit the floor
      it wasn't an old one that fell it was the new one
      we didn't even get it on before it fell
      the new card has done a runner
      we accepted it and promptly dropped it
      couldn't reach and the new one tumbled
      mark the new card as dropped
      that's the new one gone
      the one from this go fell off
      we just spilled the card we were trying to fit
      strewth the new one's come a cropper
      the newest addition has left us
      we were halfway to wedging it and it fell
      dropped the one I had in my hand before it was in
      the card we only just said yes to is down
      {who} dropped the new one
      {who} lost the card they just took
      {who} couldn't get theirs in and it fell
      the new card got away from {who}
      {who} fumbled it while putting it on
      {who} have let their latest one fall
      that's the newest card down for {who}
      {who} muffed the fresh card and it's on the floor
      {who} never got it wedged it fell straight down
      the one {who} were just dealt has slipped
      I saw {who} drop the one they were adding
      they've dropped the card they only just got
      their new one just fell out
      {who} blew it the new card's on the ground
  drop.old:
    plain: [we dropped an old card, "{who} dropped an old card", "we dropped {n} cards", "{who} dropped {n} cards"]
    said: |
      [<we>] <dropped> <old>
      <old> <fell>
      <team_has> <dropped> (<old>|one of their old ones|one they already had|one of their earlier cards)
      (one of {who}'s old cards|{who}'s old card|an old one of {who}'s) <fell>
      (there goes|down goes|bye bye) <old>
      [<we>] <dropped> {many} [cards|of them|old ones|of our cards|old cards|of ours|of the old ones|at once]
      {many} [cards|of them|old ones|of our cards|of ours|of the old ones] (fell|fell off|slipped|just fell|hit the floor|came out|have gone|fell out|dropped|are on the floor|came loose|slid out|went flying)
      <team_has> <dropped> {many} [cards|of them|of theirs|old ones]
      {many} of {who}'s [cards] (fell|slipped|hit the floor|came out|just went)
      (there go|down go|we're down|that's us down) {many} [cards|of them]
      (take|knock) {n} [card|cards] (off|from|away from) <team>
      <old> <fell> (but the new one's fine|but we still have the new one|not the new one)
      (dropped one|one fell|lost one) (an old one|it was an old one|from before|not the new one)
      we dropped an old one
      one of our earlier cards fell
      an older card just slipped out
      we lost one we already had
      one from before has come off
      our first card just went
      the very first one we put in has fallen
      there goes the card from last round
      one of the previous ones is on the floor
      the new one's fine but an old one dropped
      we knocked an earlier one out reaching over
      old card down
      one that was already wedged came loose and fell
      the one we've had for ages just gave up
      our oldest card has hit the deck
      a card from a few turns ago slid off
      we've lost one of the originals
      one of the existing cards fell out
      not the new card but one of the others fell
      I forgot about the old one and let it go
      I'm after losing one of the old ones
      one of the early ones has carked it
      bugger that's one from earlier gone
      shoot we dropped one we'd been holding all game
      the one we started with is on the rug
      last turn's card has escaped
      we dislodged an old card and it's down
      one we'd already counted has fallen off
      {who:aside} moved and an earlier card fell
      my {part:aside} cramped and we lost an old one
      take one of our old cards off it's dropped
      sorry referee a previous card has come away
      an old faithful just bit the dust
      the card from our first go has tumbled
      we dropped {many} cards
      {many} of ours just fell
      we've lost {many}
      that's {many} on the floor
      there go {many} of them
      {many} cards slipped out at once
      oh no {many} came off together
      knock {many} off our total they fell
      we spilled {many} but kept the rest
      we just shed {many} of the old ones
      {n} of the earlier cards came down
      we let {n} of our older ones fall
      {many} went flying when I laughed
      crikey {many} have hit the ground
      we're after dropping {many} of them
      I sneezed and it cost us {many} cards
      {many} fell off my {part:aside}
      we had {n:aside} and {many} of them just dropped
      {who} dropped an old one
      {who} lost one from earlier
      one of the cards {who} already had just fell
      {who} let their first card slip
      an older card has fallen off {who}
      that's an old one down for {who}
      {who} have dropped the one from last time
      {who} just knocked out a card they placed before
      I saw one of the previous cards fall from {who}
      {who} kept the new card but lost an earlier one
      the one {who} have had since the start is on the carpet
      {who} dropped {many}
      {who} have just lost {many} cards
      {many} cards fell off {who}
      that's {many} down on the floor for {who}
      ha {who} fumbled {many} at once
      {who} wobbled and {many} came out
      dock {who} {many} cards they're on the ground
      {who} let {n} of their old ones go
      they've dropped one of their older cards
  drop.all:
    plain: [we dropped everything, "{who} dropped everything"]
    said: |
      [<we>] <dropped> <all>
      (everything|the lot|the whole lot|all of them|they all|all our cards|every card|all the cards|it all|the whole thing|every single card) (fell|fell off|fell down|came down|collapsed|went|hit the floor|came out|slipped|went flying|came crashing down|fell apart|just fell|dropped)
      <team_has> <dropped> (<all>|all their cards|all of theirs)
      (all of {who}'s cards|all {who}'s cards) (fell|are on the floor|came down|have gone)
      (we|<team>) (collapsed|fell over|toppled over|wiped out|came apart|went down) [and] (lost everything|lost the lot|they all fell|it's all gone|dropped them all)
      (total|complete|utter) (collapse|wipeout|disaster they all fell|wipe out)
      (they're|it's|our cards are|the cards are) all (on the floor|gone|down|over the floor|over the carpet)
      (everything's|the lot's) (on the floor|gone|down|fallen)
      (there goes|down goes|down came) <all>
      (we're|<team> is|<team> are) back to (zero|nothing|square one|none)
      (we've got|we have) (nothing|no cards|none) left
      (all gone|cards everywhere|not a single card left)
      we dropped them all
      everything fell
      we've lost the lot
      they're all on the floor
      all our cards just came down
      every single card has gone
      the whole lot went
      we've got nothing left they all fell
      there goes everything
      all of them slipped out at once
      we came apart and lost every card
      total collapse over here
      complete wipeout
      we fell over and the cards all went with us
      that's the entire stack on the carpet
      not one card survived that
      we're back to zero they've all dropped
      the whole shebang hit the floor
      we dropped the whole kit and caboodle
      there goes the whole enchilada
      the full set has fallen
      every last one is down
      we've stacked it and lost them all
      the whole bloody lot's come off
      we're after dropping the whole lot of them
      it's all gone arse over tit not a card left
      it all came crashing down
      clean sweep every card on the ground
      I sneezed and everything went flying
      {who:aside} made me laugh and we lost all of them
      my {part:aside} gave way and the lot fell
      all {n:aside} of them are on the floor
      we had {n:aside} and now we've none
      old and new they've all gone
      the new one fell and took all the rest with it
      wipe our cards we dropped every one
      put us back to nothing it all fell
      none of ours are still up
      we aren't holding anything any more it all dropped
      sorry referee we've spilled the entire collection
      disaster all cards down
      we've shed our whole load
      an avalanche took every card we had
      we toppled over and there's nothing left on us
      all gone
      that's all of ours in a heap
      we let go of everything
      we just dumped every card on the rug
      well that's us cleaned out
      lock stock and barrel on the floor
      we wiped out and lost the works
      everything we had is under the table
      our whole house of cards has caved in
      we managed to drop absolutely all of it
      each and every one has fallen off
      {who} dropped the lot
      {who} have lost all their cards
      everything just fell off {who}
      {who} collapsed and nothing stayed on
      that's every card gone for {who}
      {who} are down to nothing after that tumble
      all the cards {who} had are on the ground
      {who} just spilled the whole bunch
      total wipeout for {who}
      {who} fell apart and the whole pile went
      ha {who} haven't a single card left on them
      reset {who} to zero they dropped it all
      {who} went down like a sack of spuds and lost everything
      the entire lot has come off {who}
      they've dropped every one of theirs
      {who} let them all go
      it's raining cards {who} lost the whole set
  drop:
    plain: [we dropped a card, "{who} dropped a card", "we dropped the {part} card", "{who} dropped the {part} card", "we dropped the {part} and {part} card", "{who} dropped the {part} and {part} card"]
    said: |
      [<we>] <dropped> (it|one|a card|that|that one|the card|something|one of them|one of ours|one of our cards|the thing|the damn thing)
      (it|one|a card|the card|something|that one|one of them|one of ours|one of our cards) <fell>
      (it's|one's|the card's|a card's) (gone|fallen|on the floor|down|dropped|slipped out|fallen out|on the ground|on the carpet|come out)
      (card down|man down|there it goes|there goes one|down it goes|butterfingers we dropped it|that's a drop|we had a drop|drop|dropped it|lost it|lost one|one down|there goes a card|we're down a card|gravity wins)
      <team_has> <dropped> (one|a card|it|one of theirs|something|one of their cards|another|another one)
      (one of {who}'s|one of {who}'s cards|{who}'s card|a card of {who}'s|a {who} card) <fell>
      (a card|one) (fell|slipped|dropped|came) (off|from|out from) <team>
      (that's a drop|card down|one down|a drop|minus one) (for|from|on) <team>
      (<team> is|<team> are|{who}'s) (down one|down a card|a card down)
      (I saw|we saw) <team> (drop|lose) (one|a card)
      [<we>] <dropped> (the {part} one|the {part} card|our {part} card|the one on my {part}|the {part}|the {part} and {part} one|the one between {part} and {part})
      (the {part} one|the {part} card|our {part} card|the one on my {part}|the one by her {part}|the {part} to {part} one|the card on our {part}s) <fell>
      <team_has> <dropped> (the {part} one|their {part} card|the {part} card|the one on the {part}|their {part} and {part} card)
      ({who}'s {part} card|{who}'s {part} one) <fell>
      we dropped one
      oops it fell
      a card just fell
      we've lost a card
      one's on the floor
      card down
      it slipped out
      there goes one
      I dropped it
      one of ours has come off
      that's a drop
      we had a card fall
      it's hit the deck
      oh no it's gone
      one got away from us
      we let one slip
      I fumbled a card
      butterfingers I've dropped one
      man overboard we've lost one
      another one bites the dust
      a card has made a break for it
      bollocks it's fallen out
      dang it one slid off
      ah feck it's on the ground
      I'm after dropping a card
      bugger me one's come adrift and landed on the rug
      we've come a cropper and lost one
      gravity got one of ours
      I have to confess we dropped something
      sorry referee one has fallen
      I'd like to report a dropped card
      knock one off for us it fell
      we couldn't hold it and down it went
      it popped out when I breathed
      {who:aside} tickled me and a card fell
      I moved my {part:aside} to scratch and we lost a card
      that card on the carpet is ours
      we're a card short one just fell
      something's fallen off us
      it just fluttered to the floor
      we dropped the {part} card
      the {part} one fell
      we've lost the one on my {part}
      the card between our {part}s has gone
      there goes the {part} card
      the one under my {part} slipped out
      it fell off my {part}
      {part} card's on the floor
      the {part} and {part} card came down
      we lost the one between my {part} and his {part}
      our {part} to {part} card just slid out
      my {part} let go of its card
      {who} dropped one
      {who} just lost a card
      a card fell off {who}
      that's a drop for {who}
      I saw {who} drop one
      oi {who} have let one fall
      {who} have a card on the ground
      one just slid out from between {who}
      {who} fumbled it
      hey ref {who} spilled a card
      {who} are pretending they didn't but they dropped one
      I hate to dob them in but {who} lost one
      mark a drop against {who}
      one down for {who}
      {who} are after letting one go
      {who} dropped the {part} one
      the {part} card has fallen off {who}
      {who} lost the card between their {part}s
      {who} let the {part} and {part} one slip
      they dropped a card
      one of theirs has hit the floor
      it didn't stay it's on the lino
      whoops a daisy there's a card gone
      we've shed one
  correct:
    plain: ["it was {who}"]
    answer: true
    said: |
      [no|nope|sorry|no no] (that was|it was|that one was|I meant|I mean|we meant|that drop was|make that|it's|that should be) (<team>|{who}'s|{who}'s card|{who}'s drop) [not us|not ours|who dropped it|that dropped it]
      (not us|wasn't us|that wasn't us|it wasn't ours|wrong team|not our card|not them|you've got the wrong team) [it was|that was|it's] (<team>|{who}'s)
      (put|give|charge|count|move) (that|it|that drop) (on|to|against|down to) <team> [instead]
      <team> (not us|not them|was the one who dropped it|dropped it not us)
      no it was {who}
      actually that was {who}
      not us it was {who}
      you've got the wrong team it was {who}
      I meant {who}
      that should be {who}
      sorry I should have said {who}
      it wasn't {who:aside} it was {who}
      that was {who} not {who:aside}
      put that on {who} instead
      wrong pair it's {who}
      don't blame us that was {who}
      change that to {who}
      correction it was {who}
      nah mate that one was {who}
      you misheard it was {who} who did it
      that belongs to {who} not to us
      hang on it was really {who}
      ah no 'twas {who}
      you've mixed us up with {who} it was them
      in fact {who} were the ones
  holding:
    plain: [what are we holding, "what is {who} holding"]
    risk: none
    said: |
      (what|which) (cards|ones|parts|body parts) (do we have|have we got|are we holding|do we hold|are ours|have we placed|are on us|should we have) [again|so far]
      (what|which) [cards|ones] (has <team> got|have <team> got|is <team> holding|are <team> holding|does <team> have|does <team> hold) [again|so far|left]
      (list|read out|tell us|remind us of|go through|run through|name) (our cards|{who}'s cards|what we're holding|what <team> has|what we've got|the cards we have)
      how many [cards] (do we have|have we got|are we holding|are we on|does <team> have|has <team> got|is <team> on|is <team> holding)
      (what have we got|what do we have|what's {who} got|where are our cards meant to be|what are {who}'s cards) [so far|again]
      what have we got on us
      which cards do we have
      remind us what we're holding
      where are our cards meant to be
      can you list our cards
      read out what we've got wedged
      which body parts are we using
      what are we supposed to be holding again
      I've lost track of which cards are ours
      run through our cards for us
      tell me where each of our cards goes
      what's stuck between us at the moment
      what have we got on the go
      which bits of us should be touching
      what cards do {who} have
      what's {who} got wedged
      tell us what {who} are holding
      where should the cards be on {who}
      give us a rundown of the cards on {who}
      which parts are {who} using right now
      what are {who} meant to have between them
      go over what we're carrying would you
  leave:
    plain: ["{who} is leaving"]
    risk: grave
    said: |
      <team> (is|are) (out|off|going home|heading off|heading home|dropping out|quitting|done for the night|pulling out|bowing out|calling it a night|retiring|sitting out|giving up|not playing any more|out of the game|taking off)
      <team> (has to|have to|needs to|need to|must|wants to|want to|has got to|gotta) (go|leave|go home|head off|drop out|quit|stop playing|bail|get going)
      <team> (quits|quit|left|went home|gave up|gives up|forfeits|forfeit|withdraws|retires|bailed|has gone home|dropped out|drops out)
      (take|count|leave|pull) <team> out [of the game]
      (remove|withdraw|carry on without|play on without|say goodbye to) <team> [from the game]
      {who} has to go
      {who} is going home
      {who} is dropping out
      take {who} out of the game
      {who} doesn't want to play any more
      {who} has left
      count {who} out from here on
      we're carrying on without {who}
      {who} is calling it a night
      remove {who} please
      the taxi's here for {who} so they're off
      {who} is heading off
      {who} has to shoot through
      {who} is bailing on us
      {who} is bowing out with a sore {part:aside}
      {who} quits
      {who} is away home
      {who} has had enough and is retiring
      say goodbye to {who} they're out of here
      {who} has gone to bed so take them off the list
      {who} needs to split
      {who} is pulling out of the game
  referees:
    plain: ["{who} referees"]
    said: |
      {who} (will|can|should|wants to|is going to|volunteers to|is gonna|would like to) (referee|ref|be the referee|be the helper|help|hand out the cards|sit out|be ref|do it|deal|judge|sit this one out|be the judge) [this time|next]
      (make|let|let's make|we pick|we choose) {who} (the referee|the helper|ref|referee|help|the judge)
      {who}['s| is] (the ref|refereeing|helping|reffing|sitting out|our helper|the new helper|the new referee|on cards|dealing)
      (the new|the next|our|the) (helper|referee|ref) (is|will be) {who}
      (it's|it'll be|that'll be) {who}['s turn to help|'s turn to referee]
      {who} will be the referee
      {who} is reffing
      let {who} judge
      make {who} the ref
      {who} can umpire this one
      {who} will sit out and referee
      {who} wants to be the judge
      our referee is {who}
      put {who} in charge of judging
      {who} is the odd one out so they'll ref
      give {who} the whistle
      {who} volunteers to referee
      {who} has a bad {part:aside} and will judge instead
      can {who} be umpire
      we've picked {who} as the ref
      {who} is going to officiate
      {who} will watch for drops instead of playing
      {who} can be the ump
      it's {who} on referee duty
      have {who} adjudicate this round
      {who} will do the refereeing so
  choose:
    plain: ["I choose {who}"]
    said: |
      (I'll|I will|I want to|I'd like to|let me|I'm going to|can I) (go with|take|have|pick|team up with|partner|partner with|pair up with|be with|play with|join|grab|pair with) {who}
      (I'm|I am) (with|going with|picking|taking|choosing|teaming up with|partnering|playing with) {who}
      (give me|I'd like|it has to be|my partner is|my pick is|my choice is|put me with|pair me with|me and|I'm having) {who}
      {who} (is my partner|is with me|you're with me|can be my partner|and me|come be my partner|is my pick|will be my teammate)
      {who:aside} (picks|chooses|wants|takes|goes with|will play with) {who}
      I pick {who}
      we choose {who}
      I'll have {who}
      I want {who}
      I'm going with {who}
      give me {who}
      my choice is {who}
      it has to be {who}
      let's go for {who}
      I'll take {who} please
      {who} is my pick
      I'd like {who} as my partner
      pair me with {who}
      bags {who}
      dibs on {who}
      we've settled on {who}
      sorry {who:aside} but I'm picking {who}
      I select {who}
      I reckon I'll grab {who}
      we'll plump for {who}
      {who} is the lucky one I'm choosing
      can I have {who}
  we_are_right:
    plain: [we're right]
    answer: true
    said: |
      [no] (we're|we are|I'm) (correct|right about this|sure|certain|positive|definitely right|not wrong|telling the truth)
      [no] (our|my) (count|number|total) (is right|is correct|stands|is the right one)
      (you're wrong|you miscounted|you've lost count|you missed one|you got it wrong|you are mistaken|you're off|your count is wrong)
      (trust us|trust me|believe us|go with ours|use our number|go with our count|take our word for it|we counted twice|we can count|we know what we have|ours|us|we are|ours is right|we insist|what we said)
      [no] we (really|definitely|honestly|do|really do) have (that many|{n:aside})
      no we're right
      our count is correct
      we counted and it's what we said
      trust us on this
      you've got it wrong
      you miscounted
      go with our number
      we're sticking with what we said
      I'm sure of our total
      we really do have that many
      your count is off
      I've double checked and we're correct
      take our word for it
      I know what I'm holding
      you missed one ref
      nah mate you're mistaken
      you're away with the fairies ours is the right number
      the mistake is yours not ours
      believe me I can see them
      use our figure please
      we stand by our count
      I meant what I said
  you_are_right:
    plain: [you're right]
    answer: true
    said: |
      [yes|oh] (you're|you are|the referee is|ref's) (correct|probably right|quite right|spot on|right after all|absolutely right|the boss)
      (your|the referee's) (count|number|total) (is right|is correct|stands)
      (we|I) (miscounted|lost count|were wrong|was wrong|got it wrong|counted wrong|can't count|stand corrected|must have miscounted|got mixed up)
      (go with yours|use your number|go with your count|yours|you|you are|yours is right|we trust you|what you said|if you say so|fair enough|we'll take your word for it|our mistake|our bad|you win|have it your way|my mistake|my bad)
      oh you're right
      our mistake
      my bad
      we miscounted
      go with your number
      fair enough you've got it right
      I stand corrected
      your count is the correct one
      sorry we were wrong
      we'll take your word for it
      good catch ref
      fair cop
      yeah I can't count
      whatever you say you're the referee
      I said the wrong number
      you're spot on actually
      right you are
      we checked and it's as you say
      keep your total
      ah you have it right so you do
      we stuffed up the count
      I'll defer to you
  new_card:
    plain: [the new one]
    answer: true
    said: |
      [it was|it's|that was|just|only] <new>
      (it was new|a new one|new new|brand new|the latest|the newest|this turn's|the one from this turn|this one|newest)
      it was the new one
      the new card
      the one we just took
      the latest one
      the one we were putting in
      our newest
      the one you just gave us
      this turn's card
      the fresh one
      only the one we were adding
      the most recent
      the one that wasn't in yet
      not an old one the new one
      brand new I'm afraid
      the current card
      the one we'd only just drawn
      'twas the new fella
      the one we were still trying to wedge
      just the new
      the one they just picked up
      new one worse luck
  old_card:
    plain: [an old one]
    answer: true
    said: |
      [it was|it's|that was|just|only] <old>
      (it was old|older|earlier|from before|from earlier|a previous one|not the new one|one of the first ones|an oldie)
      it was an old one
      an earlier card
      one from before
      one we already had
      an older one
      one of the previous ones
      the first one we put in
      the one from last round
      not the new one
      one that was already wedged
      an oldie
      one of the originals
      our oldest
      one from a few turns back
      an existing card
      one we've had for ages
      one of the others not the latest
      old I'm sorry to say
      it's been there since the start that one
      'twas one of the auld ones
      one they'd placed earlier
  team:
    plain: ["{who}"]
    answer: true
    said: |
      (it was|that was|it's|that'd be|that would be|I'm afraid it was|sadly) <team>
      <team> (did it|I'm afraid|sadly|of course|it was)
      team {who}
      the {who} team
      that's {who}
      {who} I think
      that would be {who}
      we're {who}
      this is {who} speaking
      {who} over here
      it's us {who}
      {who} of course
      {who} I'm afraid
      the {who} pair
      our team is {who}
      the {who} lot
      {who} again
      {who} mate
      definitely {who}
      the answer is {who}
      {who} unfortunately
      the side with {who} on it
      {who} who else

remarks: |
  (we|I|they|{who}) (nearly|almost|very nearly|just about|practically) (dropped|lost) (it|one|that|everything|the new one|a card|the lot)
  (it|that|one|the new one|everything|the {part} card) (nearly|almost) (fell|slipped|went|came out)
  (it's|one's|the card's|this one is|they're|the {part} one is|the old one is|everything's) (slipping|sliding|going to fall|about to fall|about to go|wobbling|gonna drop|coming loose|hanging by a thread|not going to stay|barely holding|starting to slip|going to go)
  (we're|I'm|{who} is|{who}'s|they're|you're) (going to|gonna|about to|bound to|sure to) (drop|lose) (it|one|everything|them all|a card|that)
  (don't|do not|try not to|careful not to|you'd better not|please don't|mind you don't|let's not) (drop|lose|let go of) (it|that|them|anything|the card|the new one|everything|one)
  (we|I|they|{who}) (didn't|did not|haven't|never|have not|hasn't) (drop|dropped|lose|lost) (it|anything|one|a card|any|that|a single one|the new one) [yet]
  (nothing|no card|none of them|not one|nobody) (fell|dropped|has fallen|slipped|moved) [yet]
  (it|that|the card) (didn't|hasn't|did not|never) (fall|fallen|drop|dropped|touch the floor|slip|fell) [yet]
  (did|has|have) (it|one|something|anything|a card|that|the new one) (fall|fallen|drop|slip|just fall|come out)
  (did|have|has) (we|you|they|{who}|anyone|someone) (drop|dropped|lose|lost) (one|it|anything|a card|something)
  (who dropped that|whose card is that|whose card fell|was that ours|is that ours on the floor|which one fell|was that a drop|does that count as a drop|is it still there|is it in|is it holding|have we got it|did we get it|is that three|can you see it|is it in yet)
  if (we|they|{who}|you) (drop|drops|lose|loses|get|gets|take|refuse) (this|it|one|another|this one|one more|that) (we're done|we lose|we win|they win|it's over|that's {n}|we'll have {n}|I'll cry|we're out|what then)
  if (it|this|that|this one) (falls|stays|holds|slips|goes in) (we're done|we lose|we win|that's {n}|we have {n}|we'll be on {n}|I give up)
  (we need|we only need|they need|{who} needs|just|only|we want|I wish we had|we'd have had|we should have|we could have had) {n} (more|more cards|more to win|to win|to go|by now)
  (we had|they had|last time we had|my record is|we once held|last game we got|we got to) {many} [cards] (last time|before|once|last game|earlier|at Christmas)
  (we haven't|we have not|we've not|haven't|we still haven't) (got it|got it in|done it|placed it|managed it|decided|taken it|finished|got {n}) [yet]
  (it's not|it isn't|that's not|not) (in|in yet|holding yet|wedged|there yet|quite in|done yet|in place|quite there|secure)
  (nearly|almost|just about|we've nearly|we've almost|we almost|so close to) (there|got it|in|done|have it|had it|got it in)
  (we don't have|we haven't got|we're not on|that's not|it isn't) {n} [yet|cards]
  (should|shall|do|would|must) (we|I|you) (take|refuse|skip|keep|want|risk|try|swap) (it|that|this one|that one) [or not|or refuse|do you think]
  (do you want|what do you think about|are you okay with|can you manage|are we taking|are we doing|are you up for) (it|this one|that one|that|the {part})
  (I'm not sure|I don't know|not sure|can't decide|I wonder) (about this one|if we should take it|whether to take it|whether to refuse|if we can do that|about that)
  (we should have|we shouldn't have|I wish we'd|why didn't we|why did we|we could have|you should have) (taken|refused|skipped|take|refuse) (it|that|that one|the last one)
  (don't|do not|wait don't|let's not) (take|refuse|skip|swap) (it|that|that one|the card) [yet]
  (we're not|we aren't|I'm not|nobody is|we never said we were) (refusing|skipping|passing) [it|yet]
  (we might|maybe we'll|we may|we could|perhaps we should) (take|refuse|skip) (it|the next one|this one) [or maybe not|I don't know]
  (move|lift|bend|lower|raise|turn|mind|watch|shift|straighten|press|use|give me|get|tilt|push) your {part} [a bit|up|down|left|closer|over here|this way|towards me]
  (put|press|hold|stick|slide|wedge|try) it (on|against|under|between|by|behind|near) (your|my|his|her|the) {part} [and my {part}]
  (my|your|his|her|{who}'s) {part} (hurts|is killing me|itches|is cold|is sweaty|has gone to sleep|is cramping|is in my face|is in the way|doesn't bend that way|is so bony|is shaking|has gone numb|tickles)
  (that's|get off|ow|ouch|you're on|you're squashing|that's not|is that|where's|which) (my|your) {part}
  (hold still|stay still|don't move|stop wriggling|stop laughing|keep still|lean in|lean left|squeeze|press harder|careful|steady|easy now|gently|slowly|closer|a bit higher|lower|left a bit|bend down|breathe in|hold it there|don't breathe|hold tight|don't let go|keep pressing|come closer|other side|stop tickling me|don't make me laugh|hang in there) [{who}]
  (this is|that's|that looks|this looks|that one's|it's) [so|really|going to be] (awkward|uncomfortable|painful|impossible|tricky|intimate|cosy|like twister|a workout|undignified|ticklish|harder than it looks)
  (I|we) (can't|cannot) (reach|breathe|see|move|feel my {part}|stop laughing|hold this much longer|bend that far|stay like this|keep this up)
  (I've got|I'm getting|I have) (cramp|a cramp|an itch|pins and needles|a stitch|the giggles)
  (I'm going to|I need to|I'm gonna|I'm about to) (sneeze|fall over|fall|cough|collapse|scratch my {part})
  (look at|you should see|get a picture of) (them|{who}|{who} and {who}|those two|their faces|the {who} team)
  ({who}|the {who} team|they) (is|are) (cheating|wobbling|struggling|so good at this|going to win|using their hands|doing well|in trouble|really bendy|shaking|taller|shorter than me|never going to make it)
  (I|{who}|he|she) (dropped|lost|spilled|knocked over) (my|his|her|the|a) (phone|drink|glass|keys|earring|glasses|shoe|sock|fork|balance|contact lens|wallet)
  (my|the|his|her) (phone|glass|drink|hat|lamp|picture|sock|cushion|trousers|glasses) (fell|fell off|fell down|fell over|slipped|is on the floor)
  (who's taller|how tall are you|I'm {n} foot|who should start|who wants to start|who's the tallest|stand back to back|are you taller than me|does {who} start|should {who} go first|is {who} starting|who wants to be with me|who's my partner)
  {who} (doesn't|shouldn't|can't|won't|isn't going to|didn't|never gets to) (start|go first|leave|referee|begin)
  {who} (started|went first|won|refereed|left early) (last time|last game|before|yesterday)
  {who} (isn't|is not|aren't|are not|might be|may be) (leaving|going home|out|quitting|starting|first)
  (is|are) {who} (leaving|going home|out|still playing|quitting)
  (don't|do not|no need to|let's not) (leave out|remove|take out|exclude|skip) the {part}
  (I like|I love|I don't mind|what's a|where's the|what is the|is there a|I hope we get|I hope it's not|please not|I bet it's) [the] {part} [card|one]
  (the special cards|the furniture cards|easy mode|teams of {many}) (sounds|sound|was|were|is|are|looks) (weird|silly|hard|for babies|chaos|too much last time)
  (these cards are|the cards are|this card is|the deck is) (slippery|sticky|bent|tiny|so thin|in French|huge|new)
  (take your time|take it easy|take it slow|take off your shoes|take my hand|take a step back|hold my drink|hold my hand|drop your shoulder|drop the act|drop it {who}|got it from the shop|I got it for Christmas)
  don't drop it
  don't you dare let go
  we nearly dropped that
  I almost lost it there
  that was so close to falling
  it's slipping it's slipping
  I think it's going to fall
  we're about to lose one
  if you sneeze we'll drop the lot
  nothing fell
  we didn't drop anything
  {who} haven't dropped a card all night
  did something just fall
  did you drop it
  was that a card or a coaster
  who dropped that crisp
  I thought it had fallen but it hadn't
  I dropped my phone
  {who} dropped a glass in the kitchen
  I dropped the kids at my mum's
  can you drop me home later
  drop your {part} a little
  I'll have a drop of red
  the temperature's really dropped
  the penny's finally dropped
  my jaw dropped when she told me
  last time we dropped everything on the first go
  at christmas {who} dropped {many} cards in a row
  I bet {who} drop one next
  I hope they drop the lot
  please don't fall please don't fall
  I'm terrified of losing the {part} one
  the old one is starting to slide
  keep an eye on the new card
  mind the old ones when you turn
  the new one's going to be tricky
  imagine if they all fell now
  one more laugh and it's all coming down
  it would be so funny if {who} fell over
  we'd have won if that hadn't slipped last week
  I always drop the {part} card
  {who} never drops anything
  try not to knock the others out
  that card is hanging by a thread
  it's only the corner that's loose
  it moved but it didn't fall
  how has that not fallen
  I can't believe they haven't lost one yet
  stop trying to make us drop it
  you'd love it if we dropped one wouldn't you
  my trousers are falling down
  I fell off my bike on tuesday
  I nearly fell asleep on the bus
  they fell out over money
  my sock's slipping off
  it completely slipped my mind
  I've lost an earring somewhere
  we lost {n} nil on saturday
  I've lost all feeling in my {part}
  there's popcorn all over the floor
  the cushions have all fallen off the sofa
  everything hurts
  all the dip has gone
  there goes my dignity
  there goes the doorbell
  watch the dog he'll eat anything that falls
  somebody's spilled wine on the rug
  she dropped everything and moved to spain
  their new album dropped yesterday
  I lost my bank card again
  my new card came in the post
  that's an old photo of {who}
  I liked your old haircut
  is that a new shirt
  the old ones are the best jokes
  should we take it
  what do you think {who} take it or not
  I can't decide whether we want it
  hmm let me think about this one
  do you reckon we could reach
  would you have taken that
  why did you take that one
  we should never have taken it
  I wish we'd refused
  they'll never take that
  I bet {who} refuse
  {who} always says no to the {part}
  if it's the {part} next I might pass
  it depends what's on the other side
  it's up to you partner
  are you sure you want it
  I'm in two minds here
  last week we refused nearly every card
  take your shoes off first
  take your time
  take a deep breath
  somebody take a photo of this
  take my glasses before they break
  it takes {many} hours to get there
  I take milk and no sugar
  I can't take you anywhere
  don't take it personally
  did anyone take the bins out
  my {part} refuses to bend
  the cat refuses to come in
  they refused my card at the petrol station
  she turned down a job in dublin
  pass the crisps {who}
  I passed my driving test on the {nth} try
  {who} can you grab me a beer
  I don't want any more pizza
  give me your {part}
  give us a bit of room {who}
  do they accept cash at the chippy
  hold still
  hold my drink
  hold your breath a second
  can you hold it there while I turn
  I can't hold this much longer
  stop wriggling {who}
  it's not in yet
  we haven't got it yet
  almost there just a bit higher
  is it in
  have you got it on your side
  I can't tell whether it's wedged
  press harder with your {part}
  lean towards me
  left a bit no your other left
  bend your {part} more
  try sliding it up from underneath
  squeeze but don't push
  you go low and I'll go high
  put your {part} against my {part}
  let me get my {part} round first
  on the count of {many} we both turn
  ready when you are {who}
  move your hand away slowly
  wait I need to swap feet
  how on earth do we get it in there
  if this stays we'll have {n}
  we need {n} more to catch them
  I wish we had {many}
  we'll never get to {many}
  our record is {many} cards
  we held {many} at the office party
  my cousin once managed {many}
  I doubt anyone could hold {many}
  {many} would be a miracle
  I've had {n} already so I'm not driving
  we have {many} kids
  we've got {many} pizzas coming
  she's turning {many} in march
  they live at number {n}
  the train's at {n}
  I was up at {n} this morning
  it cost {many} quid
  that's my {nth} slice
  it's their {nth} anniversary
  we're on the {nth} floor
  we've been married {many} years
  I'm a size {n}
  there are {many} beers left in the fridge
  I got it in the sales
  I got it from my mother
  {who} has got a new job
  we got stuck in traffic
  the door's wedged open with a shoe
  are there any potato wedges left
  I was on hold for {many} minutes
  who's holding the baby
  {who} is holding up surprisingly well
  the wine's in the fridge door
  my {part} is killing me
  your {part} is so bony
  that's not my {part}
  whose {part} is that
  get your {part} out of my face
  I've got cramp in my {part}
  my {part} has gone to sleep
  I've got an itch on my {part}
  that tickles
  you're standing on my foot
  you've got lovely warm {part}s
  I didn't know a {part} could do that
  I broke my {part} skiing when I was {many}
  {who} has a tattoo on his {part}
  the physio says my {part} is fine
  there's sauce on your {part}
  mind your {part} on the table
  I banged my {part} on the cupboard
  I'll have a bruise on my {part} tomorrow
  the {part} is always the funniest
  I wonder if we'll get the {part} next
  {part} and {part} would be a nightmare
  remember when we had {part} to {part} at the wedding
  my {part} doesn't reach your {part}
  that sofa cost an arm and a leg
  he's a pain in the neck
  you're pulling my leg
  give {who} a hand with the plates
  we'll play it by ear
  I got sunburnt on both {part}s
  I should have stretched first
  I'm not as bendy as I used to be
  this is worse than yoga
  you're too tall for me
  we look ridiculous
  I hope the neighbours can't see in
  I've never been this close to my boss
  have you been eating garlic
  stop making me laugh
  don't look at me or I'll giggle
  I need to sneeze
  I really should have gone to the loo
  it's boiling in here
  I'm sweating buckets
  look at the state of {who}
  {who} looks like a pretzel
  they're wobbling
  come on {who} you can do it
  {who} are annoyingly good at this
  no pressure {who}
  good luck with that
  rather you than me
  that had better not end up online
  {who} started it
  don't start {who}
  {who} starts a new job on monday
  my car wouldn't start this morning
  school starts again next week
  {who} went first last time and hated it
  I'm glad it isn't me going first
  going first is overrated
  does anybody actually want to go first
  I'm starting to regret these jeans
  first things first where's my drink
  {who} was first to arrive
  {who} came {nth} in the marathon
  what did you have as a starter
  the match kicks off at {n}
  leave the window open
  leave it out {who} you're such a wind up
  leave some cake for me
  I left the milk out all night
  I hate feeling left out
  we left out the {part} at my sister's and it was dull
  I'm glad we kept the {part} in
  don't leave your {part} sticking out
  I can't believe there's a card for the {part}
  take your {part} out of my ribs
  put your {part} back where it was
  put the lid back on
  put the beer back in the fridge
  I put my back out gardening
  bring back my charger next time
  I'll be back in a second
  {who} isn't leaving yet
  don't go {who} it's still early
  are you leaving already
  {who} left early last time
  what time do you have to leave
  {who} is leaving her job in june
  nobody's going home until we've eaten
  {who} left a coat here last month
  I could never leave a party before the cake
  that's easy for you to say
  easy does it
  easy tiger
  they make it look so easy
  it's harder than it looks
  the parking was easy enough
  we played the easy one with the kids on sunday
  this is not a normal way to spend a friday
  is it normal for a {part} to click like that
  nobody in this family is normal
  what's the special occasion
  I wore my special socks
  the specials at that pub are great
  I got a special card last time and it was chaos
  aren't you special
  did you sign the birthday card
  these cards are a bit sticky
  whose deck of cards is this
  that card's got a bent corner
  we make a good team
  what team do you support
  there are {many} people on my team at work
  go team
  we were in teams of {many} at the pub quiz
  I was always picked last at school
  why did you choose {who}
  I don't know who to pick
  I nearly picked {who}
  you can't choose your family
  who chose this wallpaper
  pick your feet up
  I'm picking {who} up from the airport tomorrow
  {who} used to referee school football
  the ref on saturday was a disgrace
  I'd make a terrible umpire
  don't judge me
  this referee doesn't miss a thing
  {who} always thinks he's right
  your right {part} not your left
  it's right behind you
  we're right next to the lamp so be careful
  are you all right down there
  am I doing this the wrong way round
  I was never any good at maths
  was it {who} who brought the brownies
  it was {who} who told me about this place
  I thought {who} was driving
  {who} really suits you as a colour
  has anyone seen {who}
  {who} and {who} met at university
  {who} says hello by the way
  we could do with a bigger living room
  shift the coffee table before someone trips
  if we go down I'm taking you with me
  I'd rather lose than let go of my wine
  suppose we knelt down would that help
  maybe it'd stay if you stopped talking
  I dreamt I dropped all my teeth
  good save
  that was a near thing
  I caught my sleeve on your button
  what was that noise
  did theirs touch the ground
  I didn't see whether it fell
  that was just my hair clip falling
  it's only a beer mat on the floor
  nobody has lost anything yet
  they're bound to lose the old one when they turn
  we can't afford another drop
  knowing us it'll fall straight away
  sooner or later the whole lot will go
  pretend you're glued to me
  whatever happens don't stand up
  I can feel your heart going
  we'll laugh about this one day
  who invented this game
  my nan would love this
  it's basically twister with cards
  loser does the washing up
  the pizza's here somebody get the door
  could someone scratch my {part}
  tell me if I'm hurting you
  sorry was that your {part}
  breathe in and I'll try again
  I'm holding my stomach in
  I'm ready to drop after that shift
  at the drop of a hat he'd be on a plane
  drop by any time you're passing
  the lot next door is up for sale
  we took the {nth} exit and got lost
  it'll take more than that to beat us
  you take the left side and I'll twist round
  I never said I was flexible
  {who} refused to dance at the wedding
