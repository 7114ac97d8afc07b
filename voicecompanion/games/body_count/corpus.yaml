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
  break: (the intermission|the intermission|the break|the interval|half time|halftime|the half time break|our break)
  i_will: (I'll|I will|I'm going to|I'm gonna|let me|I want to|I'd like to|we'll|I think I'll|I wanna|I'd better|can I|let's|I choose to|I'd rather)
  card: (a {n}|my {n}|the {n}|my {n} card|the {n} card|a {n} card|the number {n}|that {n})
  bumping: (bumping|bumping|bump|bumper|bumpy|pumping|bumpin)
  answer: (that|it|the answer|that answer|that one|{who:aside}'s answer|his answer|her answer|this one)
  remove: (remove|remove|strike|strike|delete|cancel|scrap|scratch|subtract|deduct|take off|take away|take back|knock off|strike off|cross off|erase|get rid of|drop|discount|wipe|void|uncount)
  which_kill: (kill {n}|kill {n}|kill number {n}|death {n}|death number {n}|the {nth} kill|the {nth} kill|the {nth} death|the {nth} one|number {n}|victim {n}|our {nth} kill)
  last_kill: (the last kill|that last kill|that kill|the last death|the latest kill|the previous kill|that death|the most recent kill|the last body|that last death)
  creative_kill: (the last creative kill|the last creative kill|that creative kill|the creative kill|the last creative one|the creative one|the latest creative kill|that creative one|the most recent creative kill|the {nth} creative kill|creative kill [number] {n})
  was_plain: (wasn't creative|was not creative|isn't creative|shouldn't be creative|wasn't really creative|wasn't a creative kill|was just a gun|was a gun|was only a shooting|was a normal kill|was an ordinary kill|was plain|was actually a gunshot)
  plain: (plain|normal|a normal kill|an ordinary kill|not creative|a regular kill|a gun kill|ordinary|regular)
  prediction: (prediction|prediction|guess|guess|number|bet|estimate)

asides: |
  (what a scene|what a film|this film is mental|that was brutal|so much blood|that's got to hurt|poor guy|he had it coming|this guy's unstoppable|I love this bit|did you see that|what a shootout|nice shot|gross|that was quick|I didn't see that coming|it's a bloodbath|it's Stallone|it's only a PG|the action's heating up)
  (in the warehouse|on the roof|in that last scene|during the car chase|in the van|by the pool|in the lift|back there|at the docks|in the background|on the stairs|in the bar)
  (I'm feeling lucky|I've got a good feeling|I wasn't paying attention|I'm miles off|I'm catching up|I need the points|it's a gamble|I'm so close|my memory's terrible|I was in the loo|tough call)

commands:
  replace:
    plain: ["{name} replaces {who}"]
    risk: final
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
    negative: true
    said: |
      (that|it|that one|the last one|that last kill) (wasn't|was not|isn't|shouldn't be|doesn't count as|wasn't really|wasn't actually) (creative|a creative kill|a creative one) [after all|it was a gun|he was shot]
      (that|it|the last one|that last kill) was (just a gun|only a shooting|an ordinary kill|a regular kill|a gun after all|actually a bullet|a plain kill not a creative one)
      (make|change|switch|downgrade|mark) (that|it|the last one|that kill) (to|back to|as) (a normal kill|an ordinary kill|not creative|a regular one|a gun kill)
      (downgrade that|not creative after all|no cards for that one it was a gun|take the creative off that one|he was shot so it's not creative)
      that wasn't creative
      not creative
      that's not creative
      it wasn't creative
      that one wasn't creative
      that isn't a creative kill
      that was not a creative one
      no not creative
      nothing creative about that
      wasn't creative at all
      that was a normal kill
      that was a regular one
      that was just a plain kill
      make that normal
      make it a regular kill
      mark that as plain
      change that to ordinary
      count that as a normal death
      downgrade that one
      switch it to a standard kill
      that was a gun
      no he was shot
      that one was a gun kill
      it was just a bullet
      actually she got shot
      that was a gunshot not a knife
      he was shot not stabbed
      no that was a pistol
      it was a rifle actually
      they used a gun for that one
      the last kill wasn't creative
      last one wasn't creative
      that last death was just an ordinary one
      the one we just called isn't creative
      the latest kill should be normal
      make the last kill plain
      the most recent death was not creative
      that last guy was simply shot
      change the last one to a gun kill
      the previous kill was a regular shooting
      please unmark that as creative
      can you make that not creative
      take the creative off that one
      remove the creative tag from that
      that shouldn't count as creative
      don't count that as creative
      that doesn't qualify as creative
      keep the kill but it wasn't creative
      he's dead but it's not creative
      still a death just not creative
      he used a shotgun so that wasn't creative
      a sniper got him so it's not creative
      it was a machine gun so make it normal
      the bullet killed him before the fall so not creative
      she had a revolver so that's a regular one
      a silencer is still a gun so it isn't creative
      we rewound and he was shot so make that plain
      I heard the bang so that wasn't creative
      there's a bullet hole so change it to normal
      an uzi is a gun so that one's ordinary
      that wasn't creative he got gunned down
      not creative it was a handgun
      make it plain the cop shot him
      that's a normal one she pulled the trigger
      it isn't creative that was a firing squad
      mark it regular it was a drive by
      that was ordinary he just shot the guard
      no cards for that it was a gun
      that doesn't earn a card he was shot
      put that down as normal it was a musket
      sorry I didn't mean creative
      I never said creative just a kill
      you heard creative but it was normal
      oops that was a plain one
      my bad not a creative kill
      I shouldn't have said creative
      that should've been a regular kill
      I meant a normal kill
      wait no that was gunfire
      on second thoughts it wasn't creative
      nah that ain't creative
      not creative lol he just shot him
      pls make that a normal kill
      u marked it creative but it was a gun
      this was no creative it was with gun
      strictly speaking that was a firearm
      that was only a shooting dear
      bog standard kill that one not creative
      that's hardly creative he shot her
      uncreative that one
      {who:aside} is wrong that was a gun
      {who:aside} said creative but he was shot
      that was a bullet to the {part:aside} so not creative
      {who:aside} just wants a card it wasn't creative
      those weren't creative
      they were all shot so make those normal
      those were regular kills
      regular not creative
      plain kill not a creative one
      it was a gun after all
  skip_intermission:
    plain: [skip the intermission]
    risk: grave
    negative: true
    said: |
      [<lets>] (skip|forget|ditch|scrap|cancel|do without|not bother with|bin|drop|miss out) <break>
      (we don't want|we don't need|no need for|we're not having|we're not stopping for|we won't bother with) (a break|an intermission|the interval|the intermission|half time)
      (no break|no half time|no break tonight|we'll watch it straight through|let's go straight through|keep the film going no break|stop nagging about the intermission)
      skip the break
      no break
      no intermission
      no interval please
      skip intermission
      cancel the break
      cancel the intermission
      skip the interval
      no break tonight
      forget the break
      scrap the intermission
      ditch the break
      no half time
      drop the interval
      no breaks pls
      intermission off
      remove the intermission
      without a break please
      watch straight through
      skip half time
      bin the break
      nah no break
      lose the intermission
      break's cancelled
      we don't need a break
      we don't want an intermission
      let's skip the break this time
      can we do without the interval
      let's watch it all the way through with no break
      don't stop for the intermission
      don't bother with the break
      please turn off the intermission
      get rid of the break
      I'd rather not have an interval at all
      we'll go right through without stopping for a break
      can u skip the break
      would you kindly omit the intermission
      please we want no break in the film
      we're not gonna take a break
      leave out the intermission
      call off the break
      there's no need for an intermission
      let's watch the whole movie in one go
      play the film to the end with no interval
      nobody wants a break
      let's not have half time
      delete the scheduled break
      we'll pass on the intermission
      give the interval a miss
      do away with the break
      we'll watch it in one sitting
      disable the intermission
      let's power through without a break
      we won't be having an intermission
      it's a short film so skip the break
      this is too good to stop cancel the intermission
      it's getting late so no interval
      we've all been to the loo so we don't need the break
      skip the intermission we've got enough snacks
      {who:aside} has a train to catch so no break
      we already ate so forget the intermission
      no break please it ruins the tension
      the movie's nearly over anyway scrap the break
      we're all comfy so let's not bother with the interval
      everyone voted to skip the break
      I hate intermissions take it out
      the babysitter leaves soon so drop the intermission
      stuff the break we're watching to the end
      who needs a break skip it
      we're hooked so keep going and skip half time
      no one's moving their token so cancel the break
      we paused earlier so no need for the interval
      {who:aside} says skip the intermission and I agree
      no interval dear I'll only fall asleep
      breaks are lame just skip it
      don't delay the break cancel it altogether
      we're short on time so cut the intermission out
      never mind the break we want the ending
      there's only {time:aside} left so skip the break
      school night so straight through no intermission
      we'll watch straight through no break
      don't bother with an interval tonight
      we don't need a break cancel it
      this is too good to stop forget the interval
      no half time we're powering through
      we'll watch straight through with no interval
      no need for a halftime
      scrap the break we're hooked
      don't stop us at the hour we'll power through
  early_intermission:
    plain: [early intermission]
    said: |
      <lets> (have|take|do|start) <break> (early|sooner|a bit early|ahead of time|right away instead)
      (bring|move) <break> forward [to now]
      (we want|we need|can we have) an early (break|intermission|interval|half time)
      break now
      intermission now
      early break
      take the break now
      interval now please
      early interval
      let's break early
      half time now
      break early pls
      intermission right now
      have the break early
      early intermission please
      do the break now
      break right away
      early half time
      immediate intermission
      call the break early
      intermission early
      break now not later
      we'll break here early
      emergency intermission now
      early break ref
      can we have the break now
      let's take the intermission early
      can we do the intermission now instead
      let's have the interval now rather than later
      start the break early
      I'd like to take the break right now
      bring the intermission forward to now
      move the break to now
      let's not wait for the break take it now
      could we have an early break
      we want the intermission straight away
      go to the intermission ahead of schedule
      can u start the break now instead of later
      would you kindly call the interval early
      please we make the break now before the time
      we're gonna take our break early
      let's get the intermission over with now
      jump to the break now
      skip ahead to the intermission right now
      don't wait for the timer have the break now
      take the interval before it's due
      how about having the break now
      may we have the intermission a bit early like now
      let's use our break now
      make the intermission happen now
      call half time early please
      we'd like to stop for the interval immediately
      is it okay to take the break now
      begin the intermission ahead of time
      pull the break forward to this very moment
      let's do an early intermission
      we may as well have the break now
      cut the first half short and break now
      have the intermission this instant
      pizza's here let's take the break now
      I need the loo can we have the intermission early
      food's arrived so early intermission
      I know it's not time yet but let's have the break
      it isn't due yet but start the intermission anyway
      the baby's woken up so let's do the break now
      everyone's hungry have the interval now
      we're out of beer so break early
      {who:aside} needs a smoke so take the intermission now
      this is a good spot let's have the break here instead
      I can't wait any longer intermission now
      the kids are restless let's break early
      dinner's on the table so we'll take the interval now
      someone's at the door might as well do the intermission now
      take the break now I'm bursting
      we've stopped anyway so make this the intermission
      the film's buffering so let's have the break early
      {who:aside} just arrived let's take the break early
      early break please my legs have gone to sleep
      the kettle's boiled so let's have the interval now dear
      forget the schedule we're having the break now
      the dog needs out so half time right now
      there's {time:aside} to go but let's break now
      boring bit so let's do the intermission now
      omg I'm starving can we just do the break now
      I spilled my drink let's take the intermission early
      grandad needs a stretch so have the break straight away
      the shootout's over good moment for an early interval
      why wait let's have the intermission now
      we all want the break now instead of in {time:aside}
      I've got to take this call so do the break early
      the popcorn's run out time for an early break
      sorry it's sooner than planned but we need the break now
      {who:aside} is nodding off so call the intermission early
      can we just take the break now
      food's here let's do the intermission right away
      i need a breather intermission now please
      let's go to the break straight away
      can we do the interval right now
      we all need the loo take the break now
      i can't take any more interval now please
      intermission now please
      could we take the intermission now
  place_intermission.in:
    plain: ["intermission in {time}", "intermission in {n} minutes"]
    way: set
    said: |
      [<lets> (have|take|do)|we want|we'll have] <break> in [another] {time}
      (give us|wait) {time} (before|until) <break>
      (break|half time|interval) in {time}
      intermission in {time}
      let's have the break in {time}
      break {time} from now
      put the interval {time} from now
      we'll take a break in {time}
      can we have the intermission in {time}
      schedule the break for {time} from now
      start the interval in {time} please
      call the intermission in {time}
      I want a break in about {time}
      set the break to go in {time}
      {time} from now we take the interval
      make the break happen in {time}
      half time in {time}
      the pizza comes in {time} so break then
      stop us for the intermission in {time}
      tea break in {time}
      have the interval {time} from this point
      move the break to {time} from now
      we need the intermission in {time} mate
      in {time} let's do the break
      could the interval begin in {time}
      plan a break in {time} from here
      the intermission should be in {time}
      bathroom break in {time}
      break in {time}
      interval in {time}
      intermission in {time} please
      in {time} we break
      next break in {time}
      snack break in {time}
      loo break in {time}
      smoke break in {time}
      intermission {time} from now
      break in {time} pls
      in {time} intermission
      break in about {time}
      {time} then break
      {time} more then intermission
      pee break in {time}
      let's break in {time}
      interval {time} from here
      can we take the intermission in {time}
      set the break for {time} from now
      schedule the intermission in {time}
      I'd like the interval in {time}
      start the intermission in {time}
      put the break {time} from now
      we'll stop for a break in {time}
      could we have half time in {time}
      the break should be in {time}
      can u do the break in {time}
      would you kindly hold the interval {time} from now
      please to make the break in {time}
      we're gonna take a break in {time}
      give it {time} from now and then break
      let's watch for {time} from here then have the intermission
      change the break to {time} from now
      in {time} let's have the interval
      how about a break in {time}
      I want the intermission to begin in {time}
      stop us for the break in {time}
      have the intermission {time} from this point
      make it {time} until the break
      set the time until the intermission to {time}
      plan on a breather in {time}
      book the break in for {time} from now
      we can do the interval in roughly {time}
      {time} from now is when we want the break
      reschedule the intermission so it's in {time}
      let's pause for intermission in {time}
      pizza's on its way so break in {time}
      I need the loo soon let's have the break in {time}
      dinner's nearly ready intermission in {time}
      the kids are flagging so interval in {time}
      break in {time} that's when the food comes
      {who:aside} wants a break in {time}
      let this scene finish and break in {time}
      the oven's about to ping so put the intermission {time} from now
      I've got a call coming so take the break in {time}
      we're running out of beer half time in {time}
      forget the schedule we'll break in {time}
      intermission in {time} please the dog needs walking
      the baby's due a feed so let's break in {time}
      {who:aside} is arriving soon so have the interval in {time}
      my legs are stiff can we do the break in {time}
      I'll put the kettle on so interval in {time} dear
      break in like {time} I'm starving
      not now but in {time} let's have the intermission
      this shootout's nearly done so break {time} from now
      everyone okay with it good break in {time}
      the driver just texted make the intermission in {time}
      we're all getting sleepy so a coffee break in {time}
      whatever it was before the break is now in {time}
      I'm dying for a cigarette break in {time} yeah
      popcorn's almost gone so let's do the intermission in {time}
      okay ref call half time {time} from now
      no hurry but we'd like the break in {time}
      {who:aside} has to move the car so intermission in {time}
      let's break in {n}
      pizza comes in {time} have the break then
      i need the break in {time}
      let's have the break {time} from now
      food's here in {n} so break then
      [<lets> (have|take)] (<break>|break|a break) in {many}
  place_intermission.at:
    plain: ["move the intermission to {time}", "move the intermission to {n} minutes"]
    way: set
    said: |
      (put|set|schedule|shift|have|make) <break> (at|for|to|after) {time} [in|into the film]
      <break> (should be|should come|goes) (at|after) {time}
      move the intermission to {time} into the film
      break at {time}
      have the interval at the {time} mark
      put the break {time} into the movie
      intermission {time} in
      set the intermission at {time}
      schedule the break for {time} from the start
      we want the interval {time} after the film begins
      stop for the break when the film reaches {time}
      place the intermission at {time} of running time
      half time at {time} please
      the break should come {time} into it
      can the intermission be at the {time} point
      take the break once we're {time} in
      make the interval {time} from the beginning
      break when the movie hits {time}
      change the intermission to {time} in
      let's do the break at {time} on the film clock
      pop the interval at {time} into the picture
      intermission after the opening {time} of the film
      intermission at {time}
      interval at {time} please
      half time at {time}
      break at {time} in
      break {time} into the film
      intermission {time} into the movie
      break at the {time} mark
      move the break to {time}
      set intermission to {time}
      change the interval to {time}
      break at {time} pls
      intermission at the {time} point
      put the break at {time}
      interval {time} from the start
      let's have the break at {time} into the movie
      can you set the intermission at {time}
      schedule the break for the {time} mark
      I'd like the interval {time} into the film
      we'll take the break when the film reaches {time}
      stop for intermission once we're {time} in
      the break should be at {time}
      have the break after the first {time} of the film
      make the intermission come at {time}
      can u put the break at {time} in
      would you kindly fix the interval at {time} from the beginning
      please to put the break at {time} of the movie
      push the intermission back to {time}
      bring the break forward to {time}
      delay the break until the {time} mark
      shift the interval to {time} into the picture
      call half time when the movie hits {time}
      reschedule the intermission to {time} in
      when the film clock says {time} have the break
      make the first half {time} and then break
      how about the break at {time}
      at {time} into the film we want the intermission
      stick the interval at {time} mate
      postpone the intermission to {time} into the film
      it's a long film so put the break at {time}
      it's a short one so intermission at {time} in
      there's a quiet scene at {time} put the break there
      {who:aside} says the best place for the break is {time} in
      break at the {time} mark that's about halfway
      the kids won't last so move the intermission to {time} in
      the middle is at {time} so set the interval there
      don't cut the big fight have the break at {time}
      the usual is too late make the break {time} into the movie
      we agreed on the intermission at {time}
      dinner will be ready by then so break at {time} into the film
      put the interval at {time} instead of {time:aside}
      the chapter ends at {time} so let's break there
      I checked online and the break fits best at {time}
      counting from the opening titles break at {time}
      not from now from the start intermission at {time}
      my bladder's small so set the break to the {time} mark
      {who:aside} wants half time at {time} on the film clock
      move the break to like {time} in I guess
      before we start set the intermission for {time} into the film
      let's have the break {time} in
      do the interval at the {time} mark
      have the break at the {time} mark instead
      break at {time} into the film
      let's have the interval at the {time} mark
      halftime at {time} in please
      have the break when the film hits {time}
      break at minute {n} of the film
      [put|have] (<break>|break) at minute {n}
  film_length:
    plain: ["the film is {time} long"]
    said: |
      (the film's|the movie's|<film> is|this one's|this film is) [only|about|roughly] {time} [long]
      <film> (runs|lasts|goes on for|runs to|clocks in at) [about] {time}
      (the running time is|the runtime is|it's got a runtime of|running time|film length) {time}
      (it's|this is|we're watching) a {time} (film|movie)
      the film is {time} long
      the movie lasts {time}
      it runs for {time}
      the running time is {time}
      runtime {time}
      this one's {time} long
      the box says the film is {time}
      set the film length to {time}
      the movie goes for {time}
      the whole thing is {time} start to finish
      film duration {time}
      we're watching a film that lasts {time}
      the picture runs {time}
      it clocks in at {time}
      total length of the movie is {time}
      the film's only {time}
      just so you know the movie is {time}
      this flick is about {time} long
      the director's cut runs {time}
      it's {time} including the credits
      the film takes {time} altogether
      change the runtime to {time}
      the listing says it lasts {time}
      our movie is roughly {time} in length
      the feature is {time} end to end
      the movie is {time}
      film's {time}
      it's {time} long
      movie length {time}
      running time {time}
      film length is {time}
      it runs {time}
      the film lasts {time}
      {time} long movie
      it's a {time} film
      runtime is {time}
      duration {time}
      total runtime {time}
      movie's about {time} long
      {time} running time
      the movie is {time} long
      this film runs for {time}
      the whole thing lasts {time}
      the running time is {time} in total
      our movie goes for {time}
      the picture is {time} from start to finish
      we're watching a {time} movie
      the length of the film is {time}
      the film has a duration of {time}
      this movie is during {time} in all
      it's roughly {time} including the credits
      the movie's only {time} long
      please note that the feature lasts {time}
      tonight's flick is {time} long
      put the movie down as {time} long
      the full film comes to {time}
      the extended edition is {time} long
      the theatrical cut lasts {time}
      netflix says it's {time} long
      according to imdb the runtime is {time}
      just so you know the movie runs {time}
      fyi film is {time} long
      it's a short one only {time} in total
      it's a long film {time} all told
      I looked it up and it lasts {time}
      the dvd case says {time} running time
      {who:aside} says the movie is {time} long
      heads up this film goes on for {time}
      get comfy the movie's {time} long
      I was wrong the film's actually {time} long
      the film is {time} long so plan the break around that
      in case it matters the runtime's {time}
      my goodness this picture lasts {time}
      the player shows a total length of {time}
      omg this movie is like {time} long
      the film runs {time} not {time:aside}
      we picked a different movie and it's {time} long
      without the credits the film is {time}
      the tv guide lists the film at {time} long
      the box says it runs {time}
      this movie's {time}
      the whole film's only {time} by the way
      it's a {time} movie btw
      running time is {time}
      netflix says the whole thing is {time}
      (the film's|the movie's|<film> is) {time} [long] [so] (break halfway|put the break in the middle|break in the middle)
      (break halfway|halfway break) (the film's|the movie's|it's) {time} [long]
      (the box|the case|netflix|the listing|imdb|the back of the dvd) says [it's] {time}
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
      I've seen this one
      seen it already
      I've watched it before
      I've already seen this movie
      I have seen this film before I'm afraid
      full disclosure I watched it last week
      I own the dvd I've seen it loads
      ngl I've seen it
      I know this film by heart
      I did see it already one time
      mark me as having seen it
      {who} has seen it
      {who}'s seen it
      {who} saw it
      {who} already saw this one
      {who} watched it on the plane
      {who} knows the film already
      it's {who}'s favourite she's seen it loads
      {who} admits he's seen it
      no fair {who} has already watched this
      only {who} has seen it
      put {who} down as having seen it
      it's a rewatch for {who}
      {who} streamed it last night the cheat
      {who} and {who} have seen it
      both {who} and {who} have watched it
      {who} and {who} already know this movie
      {who} and {who} went to see it at the pictures
      just so u know {who} and {who} have seen this
      {who} and {who} watched it at christmas
      I caught it on telly a while back
      it's not {who}'s first time watching it
      {who} watched this one last year
      {who} already saw it at the cinema
      oh {who}'s actually watched this before
      {who} watched this one last summer
      {who} knows this film by heart he's got the dvd
      {who}'s already seen it at the cinema
      {who} just admitted she's watched it before
      full disclosure {who} saw it on a plane
  all_told.nobody:
    plain: [nobody has seen it]
    negative: true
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
      no one has seen it
      nobody's seen it
      no one's watched it
      none of us has watched this before
      we've never seen it
      nobody saw it
      not one of us has seen this film
      no one here knows this movie
      it's everybody's first time
      nope none of us saw it
      it only came out today so nobody's seen it
      I asked around and no one has watched it
      not a soul here has seen it dear
      nobody did see this film before
      no repeat viewers here
      all of us are watching it for the first time
      noone seen it lol
      nobody has seen it not even {who:aside}
      we picked it because none of us had seen it
      none of us have watched it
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
    negative: true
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
    way: set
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
      if {who:aside} has {n:aside} then I'll go {n}
      not {n:aside} I'll guess {n}
      {who} says {n}
      {who} guesses {n}
      {who} reckons {n}
      {who} is going for {n}
      put {who} down for {n}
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
      [<can_you>] (change|set|make|move|switch|correct|update|raise|lower|put) {who}'s <prediction> (to|at|up to|down to) {n}
      {who}'s <prediction> (should be|was|is actually|is now) {n}
      (change|move|switch) {who} to {n}
      {who} predicts {n}
      change {who}'s prediction to {n}
      {who}'s guess is {n}
      set {who}'s bet to {n}
      {who} is going with {n}
      {who} thinks {n} will die
      make {who}'s guess {n}
      {who} wants {n} instead
      update {who}'s estimate to {n}
      {who} bets on {n} deaths
      write down {n} as {who}'s prediction
      {who} is switching to {n}
      {who}'s prediction should be {n}
      raise {who}'s guess to {n}
      lower {who}'s prediction to {n}
      {who} expects {n} bodies
      {who} picks {n}
      could you record {n} for {who}
      {who} tips {n}
      {who}'s forecast is {n} kills
      {who} would like to guess {n}
      correct {who}'s number to {n}
      {who} has settled on {n}
      lock {who} in at {n}
      {who}'s money is on {n}
      I predict {n}
      I say {n}
      I think {n}
      my bet is {n}
      my estimate is {n}
      I'll guess {n}
      I'm guessing {n}
      I'm predicting {n}
      I'll go with {n}
      mine is {n}
      I'd say {n}
      I'm saying {n}
      I'm betting on {n}
      I'm gonna say {n}
      gonna guess {n}
      I pick {n}
      I choose {n}
      I estimate {n}
      I forecast {n}
      I expect {many} deaths
      {n} is my guess
      {n} is my prediction
      {n} for me please
      for me it's {n}
      I'll wager {n}
      write me down for {n}
      mark me down as {n}
      sign me up for {n}
      put {n} for me
      stick me down for {n}
      chuck me in for {n}
      lock me in at {n}
      my guess {n}
      prediction {n}
      I'm thinking {n}
      imma say {n}
      I wanna guess {n}
      I think {many} people will die
      I predict {many} kills
      I bet there'll be {many} bodies
      I reckon {many} will be dead by the end
      my guess for the body count is {n}
      I predict a death toll of {n}
      I'm expecting about {many} corpses
      there will be {many} deaths I think
      I'd guess around {n}
      I'd like to predict {n} please
      I shall say {n} dear
      kindly record my prediction as {n}
      my official forecast is {many} fatalities
      I should think {n} by the closing credits
      I am thinking {many} persons will die
      for me the prediction is {n}
      please write {n} for my guess
      I make prediction of {n}
      can u put me down for {n}
      pls put my guess as {n}
      can I have {n} as my guess
      could you note {n} as my estimate
      enter {n} as my prediction
      register my bet of {n}
      I'm calling it now {many} will die
      I'm going to go for {n} as my guess
      let's say {n} for me
      I'll take a punt on {n}
      I'll have a stab at {n}
      I'd put my money on {n}
      it's a war film so I predict {n}
      looks pretty tame so I'll say {n}
      judging by the trailer I reckon {n}
      no idea honestly put me down for {n}
      never seen it but my guess is {n}
      there's a tank on the poster so I'm guessing {n}
      sequels are always bloodier I say {n}
      it's got ninjas in it so {n} for me
      I'll guess {n} and somebody pass the crisps
      I predict {n} it's going to be carnage
      shot in the dark I'll say {n}
      off the top of my head I'd guess {n}
      go on then I'll say {n}
      hmm {n} for me I think
      ok my turn I guess {n}
      idk I'll go with {n}
      tbh I think like {many} will die
      right then put me in for {n}
      I'm going big with a guess of {n}
      playing it safe I predict {n}
      my lucky number is {n} so that's my bet
      I don't know these films love put me down for {n}
      hold my beer I'm predicting {n}
      before we start my guess is {n}
      I haven't guessed yet I'll say {n}
      you forgot me I predict {n}
      zombies everywhere so I bet {n}
      it's a spy thriller I'd expect {many} dead
      I'm betting {many} henchmen get it
      I bet he kills {many} by the end
      I figure {many} will bite the dust
      my tip is {n}
      my call is {many} deaths
      my final guess is {n}
      I anticipate exactly {many} casualties
      I suspect we'll see {many} victims
      I believe it will finish on {n}
      I see it ending on about {n}
      put my name next to {n}
      have me at {n} for the prediction
      I'm in for {n}
      I'm down for {n}
      count me in for {n}
      I'll bid {n}
      I fancy {n}
      my hunch is {n}
      I'm picking {n} for the whole movie
      {who:aside} is way off I predict {n}
      same as {who:aside} I'll say {n}
      {who:aside} can laugh but my guess is {n}
      unlike {who:aside} I reckon {n}
      {n:aside} is too low I predict {n}
      forget {n:aside} my guess is {n}
      it's only {time:aside} long so I guess {n}
      the first film had {n:aside} so I'm predicting {n}
      with that many guns it has to be {n} for me
      {many} dead is what I'm predicting
      {who} thinks {n}
      {who} bets {n}
      {who} said {n}
      {who} guessed {n}
      {who}'s prediction is {n}
      {who}'s bet is {n}
      {who}'s estimate is {n}
      {who}'s number is {n}
      {who} goes for {n}
      {who} is guessing {n}
      {who} is predicting {n}
      {who}'s saying {n}
      {who} will go with {n}
      {who} chooses {n}
      {who} estimates {n}
      {who} expects {many} deaths
      write {n} for {who}
      mark {who} down as {n}
      pencil {who} in for {n}
      {who} thinks {many} people will die
      {who} reckons there'll be {many} bodies
      {who} would like to predict {n}
      please record {n} as {who}'s prediction
      {who} is betting on {many} kills
      enter a guess of {n} for {who}
      can u put {who} down for {n}
      {who} is gonna say {n}
      {n} is {who}'s guess
      {who} is in the kitchen but says {n}
      {who} just texted a guess of {n}
      on behalf of {who} I predict {n}
      {who}'s getting drinks put her down for {n}
      {who} has a mouthful of pizza but he says {n}
      {who} is feeling bloodthirsty and predicts {n}
      {who} shouted {n} from the loo
      don't forget {who} who wants {n}
      {who} says {n} which is mad if you ask me
      and for {who} the guess is {n}
      {who} is too shy to say but it's {n} for her
      {who} has gone for {n}
      {who} forecasts {many} casualties
      {who} figures about {n}
      {who} is down for {n}
      stick {who} on {n} for the prediction
      {who} he is thinking {many} dead
      after much thought {who} has settled on {n}
      {who} saw the trailer and wagers {n}
      {who} meant {n}
      {who} meant to say {n}
      {who} actually meant {n}
      sorry {who} meant {n}
      {who} actually said {n}
      no {who} said {n}
      {who} should be {n}
      {who}'s should be {n}
      {who}'s guess should be {n}
      {who}'s prediction should've been {n}
      {who} should be {n} not {n:aside}
      {who} said {n} not {n:aside}
      {who} meant {n} not {n:aside}
      {who} didn't say {n:aside} she said {n}
      change {who} from {n:aside} to {n}
      you've got {who} on {n:aside} but he guessed {n}
      {who}'s guess was {n} not {n:aside}
      not {n:aside} for {who} it's {n}
      {who} wants {n} instead of {n:aside}
      {who} predicted {n} rather than {n:aside}
      change {who}'s guess to {n}
      change {who} to {n}
      make {who}'s {n}
      make it {n} for {who}
      set {who}'s prediction to {n}
      update {who}'s guess to {n}
      correct {who}'s prediction to {n}
      fix {who}'s guess it's {n}
      switch {who}'s bet to {n}
      amend {who}'s estimate to {n}
      revise {who}'s forecast to {n}
      edit {who}'s number to {n} pls
      {who} wants to change to {n}
      {who} now says {n}
      {who} now predicts {n}
      {who} would rather guess {n}
      {who} is changing his guess to {n}
      {who} changed her mind and wants {n}
      {who} has had second thoughts and says {n}
      you misheard {who} it was {n}
      you got {who} wrong he said {n}
      correction {who} predicts {n}
      oops {who}'s guess is really {n}
      my mistake {who} wanted {n}
      I typed it wrong {who} is guessing {n}
      that's a typo {who} should have {n} as her guess
      {who} was supposed to be {n}
      {who} is meant to be down for {n}
      bump {who}'s bet up to {n}
      drop {who}'s guess down to {n}
      {who} saw the rating and wants {n} now
      hang on {who} really said {n}
      can {who} have {n} instead
      scrap {who}'s old guess and put {n}
      {who} was only joking his real guess is {n}
      i reckon about {n} people are gonna die
      hmm let's go with {n}
      {who}'s going with {n}
      it's a stallone film so {n}
      i'll say {n:aside} no wait {n}
      my guess is {n} bodies
      {who} wants to go up to {n}
      {who}'s changed her mind she wants {n}
      lower {who} to {n}
      put me down for {n} dear
      ngl gotta be like {n}
      {n} should do it
      my considered estimate is {n} fatalities
      i am thinking will die {n} persons
      {n} go big or go home
      {who} here {n} for me
      {n:aside} no wait {n}
      bump {who} up to {n}
      {who}'s shouting {n} from the kitchen
      {who}'s having second thoughts {n} instead
      {n:aside} was silly put {who} on {n}
      {who}'s was {n} you misheard
      {who}'s revised forecast is {n}
      (put|have) {who} (on|at|down for) {n}
      {who} (is shouting|shouts|yells|is calling|texted|whispered) {n} [from the kitchen|from the loo]
      (it's a war film|it's a Stallone film|looks violent|go big or go home|no clue|it's a sequel) [so] {many}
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
      start movie
      play the film
      let's start the movie
      let's watch
      roll the movie
      showtime
      the film has started
      movie's starting now
      we're starting the film
      we've started watching
      the film's begun
      get the film going
      fire up the movie
      cue the movie
      let the film begin
      time to start the movie
      ok start the show
      start the flick
      let's get this movie started
      we're ready to watch the film
      can we start the movie now
      you can start the film
      pls start the movie
      shall we begin the picture
      the feature presentation is commencing
      I'm pressing play on the movie
      we just hit play on the film
      the opening credits are rolling
      the opening scene is on
      gonna start the movie now
      we begin to watch the film now
      please make start the movie
      let's get on with the movie
      begin the screening
      start the movie from the top
      here we go the film's beginning
      film starts now
      everyone's guessed so start the movie
      predictions are in roll the film
      popcorn's ready let's start the film
      we're all sat down start the movie
      enough chat let's watch the movie
      phones away the film is starting
      got my beer start the flick
      all bets are placed so play the movie
      the kids are in bed let's put the film on
      trailers are over the movie's beginning
      start the film before the pizza gets cold
      dim the lights it's movie time
      that's the studio logo we've started
      start the movie I can't wait any longer
      I've found my glasses you may start the picture
      the disc is in and the film is starting
      no more guesses let's begin the film
      {who:aside} is finally here so start the movie
      {who:aside} just pressed play the film's starting
      we've waited {time:aside} already start the film
      ok roll the film
      pressing play now
      lights camera action film's on
      the movie is beginning now
  kill:
    plain: [one kill, another kill, "{n} kills", "{n} more kills"]
    way: up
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
      [there's|that was|got|I counted|I saw|there were|there go|we just had] {many} [more] <deaths> [there|just now|right there|in that scene|at once|in one go|in a row|in that shootout|in the car]
      (that's|we have|I make that) {many} <deaths> (there|just now|right there|in that scene|at once|in one go|in a row|in that shootout|in the car)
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
      {n:aside} (bullets|shots) [and] (he's dead|one dead|one body)
      {n} (shot|shot dead|got shot|gunned down|with a gun|by gun|by gunshot|normal|plain|regular|ordinary)
      {n} [<victims>] (in the car|on the roof|in the van|at the door|on the stairs|in the lobby) [dead|died|shot]
      [<can_you>] (increase|raise|up|boost|bump up) (<count>|the kills) by {n}
      (<count>|it) (should be|needs to be|is meant to be) {n} (higher|more)
      (<count>|you're|we're) [is] {n} (short|too low|behind|under)
      {n} (more|extra) [<death>|<deaths>]
      (that's|that makes|we have|we've got) {n} more [<deaths>]
      (count|kills|total) (plus|up|up by) {n}
      (a|another) (guy|guard|man|one) (shot|got shot|was shot|died)
      {n} shot
      increase the count by {n}
      we're {n} short
      add {n} kills
      {n} more
      he just shot {n} guys
      {n} more bodies
      put {n} more on the tally
      bump the count up by {n}
      we missed {n} kills
      someone just died
      she shot him
      add a body
      chalk up another
      {n} gunned down
      another {n} bite the dust
      count {n} more please
      log a death
      tack on {n} kills
      the count is {n} too low
      you're under by {n}
      {n} guards just got killed
      headshot add one
      {n} new deaths
      there goes another henchman
      that fella's a goner
      whack {n} more on mate
      could you add {n} to the score
      {n} extra casualties
      we forgot to count {n}
      up the total by {n}
      {n} soldiers mowed down
      he took out {n} more
      one in the chest he's gone
      she picked off {n}
      {n} cops just went down
      mark another kill
      record {n} further deaths
      throw on {n} more bodies
      {n} killed in that shootout
      the driver's been shot dead
      increment the count
      we undercounted by {n}
      {n} more baddies wasted
      got another one
      a bystander caught a bullet
      give us {n} more kills
      pop one on the count
      {n} dead by machine gun
      the boss just executed a guy with a pistol
      notch up {n} more
      one more for the pile
      {n} additional victims
      he blasted {n} with the shotgun
      top the count up by {n}
      {n} just snuffed it
      another bloke carked it
      the tally needs {n} more
      {n} fresh corpses
      a regular kill there
      {n} thugs dropped by gunfire
      she's been murdered add it
      one kill
      another kill
      {n} kills
      {n} more kills
      kill
      a kill
      one more
      one more kill
      another one
      dead
      dead guy
      {n} dead
      {n} more dead
      one dead
      one down
      {many} down
      plus one
      add one
      add {n}
      add another
      add one more
      you missed {n}
      you missed one
      we missed {n}
      we missed a kill
      missed one
      missed {many} kills
      {n} deaths
      a death
      another death
      new death
      new kill
      {many} new kills
      another body
      {many} bodies
      {many} more bodies
      he died
      she died
      someone died
      {many} people died
      {many} just died
      he got shot
      she got shot
      {many} shot
      shot dead
      {many} shot dead
      gunned down
      headshot
      {many} headshots
      gun kill
      {many} gun kills
      normal kill
      {n} normal kills
      {n} regular kills
      plain kill
      {many} ordinary kills
      count him
      count her
      count another
      count {n} more
      log a kill
      log {n} deaths
      record a death
      mark one down
      chalk one up
      tally {n} more
      he's a goner
      he's toast
      she's had it
      rip that guy
      rip henchman
      bang he's dead
      got him
      wasted
      fatality
      {many} casualties
      another casualty
      another victim
      {many} more victims
      another corpse
      {many} fresh corpses
      one more stiff
      guard down
      cop down
      {many} goons down
      sniper got one
      sniper got {many}
      and {n} more
      {n} extra kills
      another {many}
      another {many} dead
      yep dead
      omg he died
      lol another one
      add {n} pls
      one more pls
      u missed {n}
      u missed a kill
      kill plus one
      {many} more gone
      {many} killed
      one killed
      he bit it
      he snuffed it
      body count plus {n}
      {many} more bite the dust
      there go {many} more
      there's another body
      that's another kill
      that's another one dead
      that's one more
      that's {n} more
      that's a death right there
      we have a kill
      we've got another one
      we've got {many} more bodies
      I saw {many} more die
      I counted {many} more in that scene
      he just killed a guy
      he just killed {many} guys
      she just killed someone
      she killed {many} of them
      they killed the driver
      they just shot the hostage
      he shot the guard
      he shot {many} guards
      the cop shot the robber
      the robber shot the cashier
      the villain shot his own henchman
      the hero gunned down {many} thugs
      the sniper took out the lookout
      a sniper picked off {many} soldiers
      the sheriff shot the outlaw
      {many} cowboys were shot outside the saloon
      the hitman killed his target
      the assassin shot the senator
      the bodyguard took a bullet and died
      the detective's partner has been killed
      the informant just got whacked
      the mob boss got gunned down at dinner
      {many} gangsters died in the shootout
      {many} cops were killed in the raid
      the swat team shot {many} terrorists
      {many} mercenaries got mowed down
      the machine gun got {many} of them
      he killed the bartender with a shotgun
      she got him with a pistol
      he finished him off with a revolver
      {many} taken out with a rifle
      the uzi took care of {many} more
      the minigun just wiped out {many} guys
      he used a silencer on the sentry
      the firing squad shot {many} rebels
      {many} died in the drive by
      a bystander was killed in the crossfire
      a stray bullet killed the waiter
      he was riddled with bullets
      he got shot in the {part:aside}
      bullet to the {part:aside} he's dead
      the pilot has been shot dead
      the captain is dead
      the old man just passed away
      his wife has been murdered
      they murdered the witness
      the scientist didn't make it
      the sidekick just died
      the main bad guy is finally dead
      the traitor got what was coming and died
      the general has been assassinated
      the president just got shot
      the spy shot his contact
      the agent dropped {many} of them
      the marines killed {many} more
      {many} soldiers died on the beach
      {many} guys shot in the warehouse
      {many} shot on the rooftop
      {many} more dead on the stairs
      {many} killed in the nightclub
      {many} men died at the docks
      a guy got shot in the elevator
      someone was shot in the parking garage
      {many} guards killed at the gate
      {many} people were shot in the bank
      a passenger got shot on the train
      {many} hijackers were shot on the plane
      one got killed in the alley
      {many} bikers died in the bar
      {many} smugglers were shot on the boat
      {many} dead in the hotel lobby
      please add one to the count
      please add {n} to the body count
      add {n} to the total
      add {n} more to the tally
      add another to the death toll
      put one more on the count
      put {n} more on the board
      stick another one on
      stick {n} more on the total
      can you add a kill
      can you add {n} deaths
      could you count one more please
      would you kindly record another death
      I wish to report {many} further fatalities
      increase the body count by one
      the count goes up by {n}
      the toll just went up by one
      put the kill count up by {n}
      increment the kill counter
      tack on {n} more kills
      throw another body on the pile
      put down {n} more deaths
      mark {many} more as dead
      register {n} new deaths
      write down another kill
      you missed {n} in the last scene
      you missed the guy on the balcony
      you forgot to count the driver
      you didn't count the guard so add him
      we forgot {many} kills earlier
      we missed {many} during the chase
      I think we missed a death back there
      we never counted the doorman
      there were {many} more that we didn't call
      there was one more in the background
      you're {n} short add them on
      we're short by {n} kills
      you need {n} more on the count
      we should've counted the janitor too
      don't forget the one behind the counter
      count the guy in the car as well
      add the {many} from the opening scene
      {many} more died that you haven't got
      there's an extra body to add
      plus the {many} in the van
      and the one by the door
      and his mate is dead too
      also {many} more outside
      {n} more on top of that
      one more for the list
      another for the morgue
      {many} more for the undertaker
      get another body bag
      {many} more body bags please
      one man is dead now
      he is killed
      she is died
      one more person dead please
      {many} persons are killed
      the police kill {many} man
      he shoot him and he die
      please to add one dead
      is dead the boss
      they make {many} more dead
      now die another soldier
      the bad man is shooted
      I see one more dead
      more {n} kills
      put please {n} more deads
      another guy die just now
      with the gun he killed {many}
      this woman she is dead
      again one kill
      again {many} people die
      oh dear that poor man is dead
      goodness they've shot the butler
      oh my another one's been killed
      that nice young lady has died
      well that's the end of him
      I'm afraid the doctor has been shot
      the poor chap has bought it
      he's kicked the bucket
      he's pushing up daisies
      he's shuffled off this mortal coil
      another fellow has perished
      {many} more have met their maker
      the gentleman in the hat is deceased
      we've lost the sergeant
      they've done him in
      he's been bumped off
      heavens {many} more shot
      he has breathed his last
      {many} lives lost there
      the king has been slain
      bro just got smoked
      dude got clapped
      he got merked
      {many} guys got dropped
      he just got capped
      she iced him
      he offed the dealer
      he popped {many} dudes
      bruh {many} more dead
      nah he's so dead
      yo add a kill
      ayy another body
      he got lit up
      he blasted {many} of em
      pew pew {many} dead
      boom headshot add one
      he's cooked count it
      that npc just died
      ded
      he ded lol
      {many} more kills plz
      can u add another kill
      gimme one more kill
      gonna need {n} more on the count
      wow she just wasted {many} guys
      damn they shot the brother
      oof he's dead
      no way they killed her
      welp there goes the mentor
      he just got unalived
      he's not getting up from that add one
      he's definitely dead count him
      no pulse so that's a kill
      she's stopped breathing add her
      he's dead this time for real
      he finally died put it on
      the wounded guy didn't pull through add one
      they confirmed he's dead so add a kill
      he died off screen but it counts
      they found another body in the trunk
      they just found {many} more bodies
      sorry I was eating {many} more died
      I was in the loo and we missed {many}
      while you were talking {many} guys got shot
      pass the popcorn oh and one more dead
      I nearly spilled my beer he shot him
      hang on there's another one dead
      wait add {n} more
      quick add one before I forget
      blink and you miss it {many} more dead
      what a shootout {many} more kills
      that was brutal add {n}
      great scene {many} kills
      this film is mental another {many} dead
      here we go first blood
      finally somebody died
      about time we had a kill
      told you he'd get shot add one
      I liked him too but he's dead
      shame about the nurse one more
      nothing fancy just a gun kill
      just a bullet so one regular kill
      boring old gunshot add one
      {many} more all shot
      {many} kills all with guns
      another shooting nothing special
      standard kill with a handgun
      {many} plain kills with an assault rifle
      one more by gunfire
      death by gunshot
      shot at point blank range
      shot through the window
      shot through the door he's dead
      shot off his horse
      shot while running away
      shot in cold blood
      double tap he's gone
      he emptied the whole clip into him
      a hail of bullets and one more man is dead
      he lost the duel and got shot
      he shot himself
      she pulled the trigger and he's dead
      they opened fire and killed {many}
      the gunman killed {many} shoppers
      the helicopter gunner shot {many}
      {many} killed by friendly fire
      {many} died in the ambush
      {many} fell in the gunfight
      the tommy gun got {many} mobsters
      {who:aside} says we missed one
      {who:aside} spotted another body
      {who:aside} saw {many} more get shot
      {who:aside} is right add one more
      {who:aside} counted {many} extra deaths
      good eye {who:aside} that's another kill
      look {who:aside} he's dead add it
      {who:aside}'s favourite character just died
      sorry {who:aside} but that's {many} more
      {who:aside} wants you to add {n} kills
      {time:aside} in and we've got a body
      we missed one about {time:aside} ago
      {many} more dead in under {time:aside}
      add {n} from {time:aside} ago
      he took one in the {part:aside} and died
      {many} shot in the {part:aside}
      she put a bullet in his {part:aside}
      shot {n:aside} times one kill
      it took {n:aside} bullets but he's dead
      the guy in room {n:aside} just got shot
      cheers to another dead henchman
      drink up that's another kill
      down he goes
      down goes another
      and he's gone
      goodnight sunshine one more dead
      bye bye bad guy
      so long pal that's a kill
      another baddie gone
      {many} baddies shot
      {many} more minions dead
      he took out {many} ninjas with a glock
      {many} pirates shot with muskets
      {many} bandits killed
      {many} cartel guys shot in the desert
      {many} troops killed in the jungle
      the warden got shot in the prison yard
      the lawyer was murdered in his office
      {many} civilians killed at the airport
      the priest was shot in the church
      {many} security men shot in the casino
      the getaway driver is dead
      the kidnapper has been shot
      the hacker got killed
      {many} crew members died
      the girlfriend got shot on the bridge
      {many} more in the corridor
      {many} henchmen eliminated
      target neutralised add one
      ref add a kill
      referee one more death
      hey ref {many} more
      okay {n} kills
      right another one
      oh and one more
      yeah that's a kill
      um {many} more I think
      {many} kills there
      {many} kills just now
      {many} deaths in that scene
      {many} in that shootout
      {many} at once
      {many} kills in a row
      {many} in one go
      one kill please
      {n} kills please
      single kill
      just the one kill
      yet another death
      somebody else got killed
      a further {many} dead
      an additional death
      {many} additional kills
      strictly speaking that is one more fatality
      for the record {many} more men have died
      by my reckoning that scene adds {n}
      that counts as a kill
      he counts add him on
      score another kill
      henchman just took a bullet he is dead
      there goes another {n}
      that guard's a goner
      he just shot both of them dead
      {n} guys gunned down in the hallway
      chalk up one more
      we missed {n} earlier add it on
      driver and passenger both shot dead
      {n} down
      add {n} to the tally
      the count's {n} short
      another {n} mowed down
      sniper got {n}
      bang bang bang {n} dead
      another {n} bites the dust
      he just shot {n} blokes in the lift
      both guards are toast
      oh dear that poor man's been shot dead
      is dead one more man by pistol
      {n} of henchmen shot kindly record them
      bro just got sniped add him
      we missed {n} while you weren't listening
      a whole {n} with the machine gun
      omg {n} just got shot
      another {n} gentlemen have been shot
      they shoot again and {n} is dead
      we forgot {n} deaths before the break
      (both|all {many}) [of the|of those] <victims> (are <dead>|<died>|<shot>)
      (he|she|they) [just] <killed> (both|both of them|them both|the pair of them) [dead]
      (we|you) (missed|forgot|didn't count|never counted) {n} [<deaths>] [earlier|before the break|back there|a while ago] [add them|add it on]
      {n} (on the stairs|on the roof|in the hallway|in the car|outside|inside|upstairs|by the door) [shot|dead]
      {many} more (makes|that's|so that's) {n:aside}
  kill.creative:
    plain: [creative kill, another creative kill, "{n} creative kills"]
    way: up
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
      {n} [more] [got|was|guy] <slain>
      {n} (creative|creatively|with <weapon>|by <weapon>)
      (another|a guy|another one|the other one|the other) [got|was] <slain>
      (a|one) (stabbing|strangling|drowning|beheading|poisoning|decapitation|knifing)
      one stabbed
      {many} blown up
      he got strangled
      {n} drowned
      she pushed him off the roof
      {n} run over by a truck
      death by chainsaw
      he snapped that guy's neck
      {many} burned alive
      one poisoned
      {n} killed with a sword
      a guard got his throat cut
      {many} taken out by a grenade
      one electrocuted
      he's been eaten by a shark
      {n} crushed to death
      another one beheaded
      {many} died in the helicopter crash
      one impaled on a spike
      beaten to death with a bat
      add {n} by explosion
      {n} more with an axe
      she killed him with a crossbow
      one fell to his death
      {many} torched with a flamethrower
      he choked a bloke to death
      {n} thrown out of the plane
      one hanged
      {many} buried in the avalanche
      arrow through the heart add one
      a guy got hit by a train
      {n} hacked up with a machete
      one smothered with a pillow
      {many} gassed
      that fella was mauled by a tiger
      {n} killed bare handed
      one frozen solid
      {many} dead from the car bomb
      one bludgeoned with a hammer
      {n} speared
      dissolved in acid that's one more
      a landmine got {n}
      she kicked him off a cliff
      {n} suffocated
      one garrotted with piano wire
      {many} sliced up by the propeller
      killed by a snake bite
      {n} more knifed
      creative kill
      another creative kill
      {n} creative kills
      one creative kill
      a creative kill
      {many} more creative kills
      one more creative kill
      creative death
      {many} creative deaths
      add a creative kill
      add {n} creative kills
      new creative kill
      another creative one
      plus one creative
      log a creative kill
      creative kill pls
      count a creative kill
      we have a creative kill
      we've got {many} creative kills
      you missed a creative kill
      we missed {many} creative kills
      please record a creative death
      put down {n} creative kills
      no gun kill
      a kill without a gun
      {many} killed without guns
      non gun death
      another death and no gun
      ooh creative kill
      stabbed
      he got stabbed
      she stabbed him
      {many} stabbed
      stabbed to death
      {many} knife kills
      knifed
      sword kill
      strangled
      choked to death
      drowned
      {many} drowned
      poisoned
      he was poisoned
      blown up
      he blew up
      he exploded
      burned alive
      burnt to a crisp
      electrocuted
      run over
      he got run over
      crushed
      {many} crushed
      squashed flat
      impaled
      decapitated
      beheaded
      hanged
      suffocated
      smothered
      beaten to death
      eaten alive
      frozen solid
      melted
      vaporised
      skewered
      splat he's pavement pizza
      axe kill
      grenade kill
      {many} grenade kills
      death by pencil
      death by shark
      death by explosion
      death by fire
      fell off the roof
      he stabbed the guard with a knife
      she killed him with a kitchen knife
      he threw a dagger and killed the sentry
      {many} guys got cut down with a sword
      the samurai sliced up {many} with a katana
      the ninja killed {many} with throwing stars
      he hacked him up with a machete
      he got chopped with an axe
      she killed him with a hatchet
      the butcher got it with a cleaver
      he was run through with a spear
      the soldier got bayoneted
      he got shanked in the prison showers
      she slashed him with a razor and he bled out
      killed with a pair of scissors
      he killed a man with a screwdriver
      murdered with an ice pick
      he used a broken bottle to kill him
      killed with a shard of glass
      he killed {many} men with a pencil
      stabbed with a fork
      killed by a corkscrew
      the farmer got him with a pitchfork
      he was cut in half by a saw
      killed with a power drill
      an arrow killed the lookout
      {many} killed with a bow and arrow
      she got him with a crossbow
      he got harpooned
      he beat him to death with a bat
      killed with a baseball bat
      he bashed him with a hammer and he's dead
      {many} killed with a sledgehammer
      clubbed to death with a pipe
      he killed the mechanic with a wrench
      a crowbar finished him off
      she killed him with a frying pan
      killed with a shovel
      he got brained with a brick
      bludgeoned with a candlestick
      killed with a golf club
      a fire extinguisher did him in
      he killed him with a chair
      killed with a library book
      he punched him to death
      she kicked him to death
      he killed {many} guys barehanded
      karate chop and he's dead
      kung fu kill
      {many} died in the fist fight
      he snapped the guy's {part:aside} and killed him
      stabbed in the {part:aside}
      knife through the {part:aside}
      axe to the {part:aside} he's dead
      his {part:aside} got chopped off and he died
      an arrow in the {part:aside} killed him
      she broke his {part:aside} and he's dead
      rock to the {part:aside} one dead
      his {part:aside} exploded
      he strangled the driver with a wire
      she choked him with a chain
      garrotted with piano wire
      strangled with his own tie
      throttled with a phone cord
      they hanged the outlaw
      {many} prisoners were hung from the gallows
      she smothered him with a pillow
      suffocated with a plastic bag
      he was buried alive
      they drowned him in the bathtub
      he drowned in the pool
      {many} sailors drowned when the ship sank
      he was held underwater till he died
      he sank in the quicksand
      she poisoned his wine and he's dead
      the spy took a cyanide pill
      {many} died from poison gas
      nerve gas killed {many} guards
      killed by a poison dart
      lethal injection for the witness
      he died of an overdose
      the virus killed {many} scientists
      he choked on his dinner and died
      radiation killed the engineer
      he ran out of oxygen and died
      sucked out of the airlock
      she froze to death
      he died in the freezer
      dissolved in a vat of acid
      he fell off a cliff
      she fell to her death
      {many} fell to their deaths
      he got thrown off the building
      she pushed him off the balcony
      thrown out of the window
      he was kicked out of the plane
      he fell down the lift shaft
      dropped down an elevator shaft
      pushed down the stairs and died
      he plunged off the bridge
      tossed out of a helicopter
      his parachute didn't open
      the villain fell from the skyscraper
      he got kicked into a pit
      he landed on the spikes
      impaled on a fence
      he fell into the lava
      thrown into a volcano
      {many} went over the waterfall and died
      the rope snapped and he fell to his doom
      he jumped off the tower and died
      chucked overboard and drowned
      he fell in the meat grinder
      into the wood chipper he goes
      sucked into a jet engine
      chopped up by the propeller
      the rotor blades got him
      shredded by a giant fan
      mangled in the machinery
      the bomb killed {many}
      a car bomb killed the judge
      the grenade took out {many} soldiers
      he stepped on a landmine
      {many} killed by dynamite
      the missile killed {many}
      a rocket blew up {many} guys
      the truck exploded with {many} inside
      the helicopter blew up and killed the pilot
      {many} blown to bits
      blown to smithereens
      kaboom {many} dead in the blast
      the gas station went up and killed {many}
      the booby trap killed one
      the torpedo killed {many} of the crew
      the airstrike wiped out {many}
      shrapnel killed the medic
      he was set on fire and died
      {many} burned to death
      the flamethrower roasted {many}
      a molotov killed the biker
      {many} died in the house fire
      shoved into the furnace
      boiled alive
      he got fried on the electric fence
      toaster in the bath he's dead
      struck by lightning and killed
      the power lines zapped him dead
      incinerated by the fireball
      he got hit by a bus
      hit by a train
      she ran him over with a truck
      {many} got run down by a car
      he died in a car crash
      {many} killed in the pile up
      {many} died in the plane crash
      the motorbike crashed and the rider's dead
      the car went off the cliff with {many} in it
      a tank rolled over him
      killed by a forklift
      the bulldozer crushed {many}
      pushed under the subway
      the speedboat rammed him and he's dead
      a piano fell on him
      crushed by a shipping container
      the crane dropped a beam on him
      a boulder squashed {many}
      the ceiling collapsed and killed {many}
      {many} died in the earthquake
      the flood killed {many} villagers
      crushed in the compactor
      the chandelier fell and killed him
      the wrecking ball got one
      trampled by horses
      {many} killed in the stampede
      the tornado killed the farmer
      squished by the door
      eaten by a shark
      the sharks ate {many}
      a crocodile got him
      fed to the alligators
      mauled to death by a bear
      the tiger killed the keeper
      a lion ate the hunter
      the dogs tore him apart
      wolves killed {many}
      he died of a snake bite
      a scorpion killed the guide
      piranhas ate the henchman
      stung to death by bees
      gored by a bull
      the dinosaur ate the lawyer
      the monster ate {many} people
      the alien ripped him apart
      zombies ate {many} of them
      the vampire drained her dry
      the dragon torched {many} knights
      the robot crushed a cop
      sliced in half by a laser
      killed with a lightsaber
      the wizard killed him with a spell
      staked like a vampire
      the guillotine got him
      tortured to death
      stoned to death by the mob
      killed with an icicle
      death by lawnmower
      ouch he got stabbed that's a creative kill
      no gun there he drowned add one
      cards for everyone he got blown up
      everybody draw he fell off the roof
      yes a creative kill we all get a card
      free card folks the guard got strangled
      that's gross he got sawn in half
      eww {many} guys melted
      I can't look she's stabbed him to death
      oh my word they've poisoned the vicar
      good heavens he's been pushed under a tram
      oh dear the poor man has been eaten
      what a way to go crushed by a vending machine
      well that's new killed with a carrot
      never seen that before death by toilet
      put the pizza down he just got impaled
      sorry I was getting a drink {many} got blown up
      we missed the stabbing earlier add it
      you missed the guy who drowned
      don't forget the {many} who burned
      add one for the bloke who fell off the crane
      add {n} for the explosion
      one more and it was with a knife
      {many} more all with a sword
      another one dead this time by rope
      he ran out of bullets so he knifed him
      not shot but strangled one new kill
      {many} new deaths and not a gun in sight
      one more dead no firearm involved
      technically a bow isn't a gun so add a creative kill
      bro got yeeted off the roof
      dude got pancaked by a lorry
      lol he got eaten
      omg she stabbed {many} guys
      lmao killed with a spoon
      he got barbecued
      u missed a creative kill
      yo {many} creative kills
      sick a katana kill
      he's a kebab now skewered on a pole
      he is killed with knife
      she kill him by poison
      {many} man die from bomb
      he fall from building and die
      the car hit him and he is dead
      please add one creative dead
      he die in the water
      they are burned {many} persons
      {who:aside} spotted a creative kill
      {who:aside} says {many} got stabbed
      look {who:aside} he got blown up
      don't look {who:aside} he's been beheaded
      {who:aside} called it death by fire
      stabbed {n:aside} times one creative kill
      he fell {n:aside} floors to his death
      we missed a drowning {time:aside} ago
      {many} creative kills in {time:aside}
      another stabbing
      another one blown up
      {many} more strangled
      creative kill please
      one more creative
      {n} more creative
      {many} creative
      creative kill right there
      count {n} more creative deaths
      put another creative kill on the board
      can you add a creative kill
      I'd like to report a creative death
      we forgot a creative kill earlier
      car crash kill
      explosion kill
      {many} arrow kills
      death by drowning
      death by falling
      slashed to death
      hacked to pieces
      burned at the stake
      killed with a nail file
      he got killed with a pool cue
      she killed the burglar with an iron
      {many} vikings killed with axes
      {many} gladiators speared in the arena
      the maid was found strangled
      the chef was pushed in the deep fryer and died
      he was sealed in wet concrete
      a mace killed the knight
      {many} gassed in the lab
      the safe landed on the thief and killed him
      he killed him with a frying pan
      ooh pushed off the roof dead
      {n} blokes stabbed to death
      grenade killed {n} of them
      guy got eaten by the shark
      he strangled {n} of them
      {n} dead in the explosion no guns involved
      killed him with a frying pan lol
      he is killed with the knife not gun
      good heavens she's run him over stone dead
      neck snapped he's gone
      poisoned his martini and he's keeled over dead
      drowned in the fish tank that counts
      grenade took out {n} all creative
      crushed {n} under a shipping container
      chainsaw he's in bits
      fed into the wood chipper
      lad got electrocuted dead af
      {n} man is dead by falling piano
      she's done him in with a knitting needle
      harpooned right through he's a goner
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
      that was creative
      that one was creative
      that was a creative kill
      that's creative actually
      it was creative
      make that creative
      make it creative
      mark that creative
      mark it as creative
      count that as creative
      last one was creative
      the last kill was creative
      that last death was a creative one
      change that to creative
      switch it to creative
      upgrade that to creative
      flag that as creative
      that counts as creative
      should've been creative
      that wasn't a gun
      no gun on that one
      that one wasn't shot
      he wasn't shot he was stabbed
      that last one was a knife not a gun
      there was no gun in that last kill
      that was a sword not a bullet
      she was strangled not shot
      it was the fall that killed him not the gun
      the last guy died without a gun
      please mark the last kill as creative
      can you make that last one creative
      could you change the latest death to a creative kill
      put that last one down as creative
      log the previous kill as creative instead
      the one we just counted was creative
      the most recent death should be marked creative
      I'd like that recorded as creative
      reclassify that as a creative kill
      turn that into a creative kill
      he used a pencil so that was creative
      it was an axe so make that creative
      she drowned him so that one's creative
      that was a grenade so mark it creative
      he got run over so change it to creative
      poison isn't a gun so that last one was creative
      he was pushed off the roof that should be creative
      it was a crossbow so upgrade that kill
      he throttled him so the last one counts as creative
      the crocodile got him so switch that to creative
      that was creative he used a chainsaw
      make it creative she was electrocuted
      mark that creative it was a frying pan
      that one's creative he burned to death
      the last one was creative it was a car bomb
      change it to creative he got crushed
      count it as creative he was beaten with a bat
      that should be creative it was a spear
      put it as creative he fell down the lift shaft
      that last kill was creative it was a hammer
      oh and it was creative
      forgot to say it was creative
      sorry I should've said creative
      wait that was creative
      btw that one was creative
      you missed that it was creative
      you logged it as normal but it was creative
      that wasn't a regular kill it was creative
      not plain creative
      we get cards for that one it was creative
      that was definitely a creative one
      pls make that creative
      u should mark that creative
      this last dead was creative one
      technically no firearm was involved in that one
      I do think that last one was creative dear
      that was well creative mate
      that qualifies as creative
      {who:aside} says that one was creative
      {who:aside} forgot to say that was creative
      that was a knife in the {part:aside} so make it creative
      the one we just logged was a creative kill
      those were creative
      make those creative
      the ones we just called were creative
      tag the latest kill creative
      on second look that was creative
      give that last kill creative status
      that one wasn't a gun it was a crossbow
      that last one wasn't a gun it was a crossbow
      the one we just called deserves creative
  set_count:
    plain: ["set the count to {n}"]
    way: set
    said: |
      [<can_you>] (set|change|correct|make|put|fix|update|adjust|reset|move|bring|switch|take|bump|knock|drop) <count> (to|at|back to|up to|down to) {n}
      make <count> {n}
      <count> (is|should be|is actually|is really|ought to be|needs to be|must be|stands at|is now|should say|should read|is at|is supposed to be|comes to) {n} [now|by now]
      (we're|we are|we should be|we're actually|we're really|we must be|you should be) (at|on|up to) {n} [<deaths>] [now|by now|in total|so far]
      (it's|that's|that makes|I make it|there have been|we've had|I've got|I count|it's been|that brings it to|it's actually) {n} [<deaths>] (in total|total|altogether|so far|overall|all told|in all|all together|since the start|for the whole film)
      {n} [<deaths>] (in total|total|altogether|so far|overall|is the right total|is the real count)
      (<count> is wrong|you've miscounted|you're off|that's the wrong total|you lost count|your count's off|wrong number) (it's|it should be|we're on|make it|we're at) {n}
      (it should say|the real number is|the correct total is|the right count is|by my count it's|total is|new total|total|count is) {n}
      (reset|put|set) it (to|back to|at) {n}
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
      [<can_you>] (lower|raise|reduce|increase|cut) <count> to {n}
      set the count to {n}
      make the total {n}
      the body count should be {n}
      change the tally to {n}
      put the count at {n}
      reset the death toll to {n}
      update the total to {n}
      the correct count is {n}
      we're on {n} in total
      {n} dead altogether
      the running total is {n}
      bring the count down to {n}
      take the total up to {n}
      correct the kill count to {n}
      fix the tally at {n}
      count equals {n}
      the counter should read {n}
      could you set the kills to {n}
      it's {n} deaths so far
      call the total {n}
      {n} kills overall
      I recounted and the total is {n}
      the grand total ought to be {n}
      move the counter to {n}
      start the count from {n}
      let's say {n} for the whole film so far
      put us on {n} kills total
      the toll stands at {n}
      drop the tally to {n}
      bump the count to {n}
      all told we have {n} bodies
      we agreed the count is {n}
      make the scoreboard say {n} deaths
      total should be {n} mate
      please record the total as {n}
      {n} in all since the start
      the real death toll is {n}
      set count to {n}
      set count {n}
      set the body count to {n}
      set the kill count to {n}
      set the death toll to {n}
      set the total to {n}
      set the tally to {n}
      set kills to {n}
      set the counter at {n}
      change the count to {n}
      change the body count to {n}
      make the body count {n}
      make it {n} in total
      put the total to {n}
      put us on {n} kills
      update the count to {n}
      correct the count to {n}
      correct the total to {n}
      adjust the tally to {n}
      move the count to {n}
      bring the count to {n}
      take the count up to {n}
      bring the total down to {n}
      drop the count to {n}
      raise the body count to {n}
      lower the kill count to {n}
      put the count back to {n}
      record {n} as the body count
      call it {n} altogether
      that brings us to {n}
      that brings us up to {n}
      that brings the total to {n}
      that brings the count to {n}
      that brings it to {n}
      which brings us to {n} dead
      that takes us to {n}
      that takes us up to {n} kills
      that takes the toll to {n}
      that puts us at {n}
      that puts us on {n}
      that puts the count at {n}
      that gets us to {n}
      that leaves us on {n} kills
      that makes {n} in total
      that makes {n} altogether
      that's {n} in total
      that's {n} overall
      that's {n} all told
      that's {n} for the whole film
      we're on {n}
      we're on {n} now
      we're on {n} kills
      we're at {n}
      we're at {n} deaths
      we're at {n} bodies now
      we're up to {n}
      we're up to {n} dead
      we are now on {n}
      we're actually on {n}
      we should be on {n}
      we must be on {n}
      we've reached {n}
      we've hit {n} kills
      we're only on {n}
      we're already at {n}
      we've had {n} deaths in all
      the count is {n}
      the count is now {n}
      the count's {n}
      count is {n}
      count should be {n}
      the count should read {n}
      the count stands at {n}
      the count is up to {n}
      the total is {n}
      total is {n}
      total {n}
      total kills {n}
      running total {n}
      grand total of {n}
      the total should be {n}
      the total comes to {n}
      the body count is {n}
      body count {n}
      body count now {n}
      kill count {n}
      the kill count is {n}
      death toll {n}
      the death toll is {n}
      the death toll has risen to {n}
      the tally is {n}
      the real count is {n}
      the correct total is {n}
      the actual number of deaths is {n}
      {n} total
      {n} in total
      {n} altogether
      {n} kills total
      {n} deaths in total
      {n} dead in all
      {n} bodies overall
      {n} kills so far in total
      {n} is the total
      {many} people have died in the whole movie
      {many} have died since the start
      there have been {many} deaths altogether
      it's {n} all together
      it adds up to {n} overall
      all in all {n} dead
      in total we have {n}
      altogether it's {n} kills
      the whole count is {n}
      so far the total is {n}
      no the count is {n}
      no we're on {n}
      you're wrong the total is {n}
      your count's off it should be {n}
      you've lost count we're at {n}
      you're behind we're on {n}
      you're way ahead the count is only {n}
      we recounted and the total is {n}
      I've been keeping a tally and we're on {n}
      my notepad says {n} in total
      I wrote them all down and it's {n} altogether
      we all agree the count is {n}
      after that shootout we're on {n}
      after the explosion the total is {n}
      with those guards we're up to {n}
      including the pilot it's {n} in total
      counting the driver that brings us to {n}
      we lost track so just set it to {n} kills
      forget the old total make it {n}
      never mind the details the count is {n}
      we started without you and we're on {n}
      while you were paused we got to {n} total
      sorry we forgot to call them we're at {n}
      I was in the kitchen but they say we're on {n}
      to save arguing set the count at {n}
      let's just say {n} in total
      let's call the body count {n}
      let's agree on a total of {n}
      carry on counting from {n}
      can you set the count to {n}
      could you change the total to {n} please
      would you kindly amend the toll to {n}
      I'd like the count set to {n}
      please make the tally read {n}
      the screen should show {n} kills in total
      for the record the cumulative total is {n}
      to be precise the count stands at {n}
      can u set count to {n}
      pls make the total {n}
      bro we're on {n}
      nah we're at {n} kills
      were on {n} now
      total's {n} lol
      yo body count is {n}
      it should've been {n} in total
      please put total number {n}
      now total is {n} dead persons
      in all the film {n} are dead
      count must be {n}
      make please the count {n}
      oh my that brings us to {n} already
      blimey we're up to {n}
      what a bloodbath we're on {n}
      cheers everyone we've hit {n} total
      pizza's here and we're on {n} by the way
      right then the count's {n}
      okay so we're at {n}
      I think we're on {n}
      I reckon the total's {n}
      pretty sure we're up to {n}
      by my count we're on {n} overall
      I make it {n} in total
      {who:aside} says we're on {n}
      {who:aside} has the total at {n}
      {who:aside} kept count and it's {n} altogether
      go with {who:aside}'s total of {n}
      listen to {who:aside} the count is {n}
      after {time:aside} we're on {n}
      {time:aside} in and the total is {n}
      the count isn't {n:aside} it's {n} in total
      you say {n:aside} but we're on {n}
      you've got {n:aside} but it's really {n}
      put the tally back to {n}
      i've been keeping a tally and it's {n} fix yours
      the count ought to be {n}
      my notepad says {n} go with that
      wipe the tally back to {n}
      please put the counter on {n}
      the count should really be {n}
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
      what's the count
      how many dead so far
      what's the body count now
      how many kills have we got
      give me the tally
      where's the death toll at
      how many have died
      read out the total please
      current count
      remind me how many bodies
      what number are we on
      could you tell us the kill count
      how many's that now mate
      any update on the toll
      how high is the count
      how many casualties altogether
      what is the count
      the count
      body count
      body count please
      what's the kill count
      death toll
      kill count pls
      what's the total
      total so far
      count check
      how many kills
      how many dead
      how many deaths
      how many bodies
      how many so far
      how many people have died so far
      how many are dead now
      how many have been killed
      how many are we on
      how many are we up to
      how many kills are we at
      how many deaths have we had
      how many kills have you got
      how many have you counted
      how many is that now
      how many in total
      how many altogether
      how many corpses is that
      how many victims have there been
      how many casualties so far
      what are we on
      what are we up to now
      what are we at
      where are we at with kills
      where does the toll stand
      what's the count now
      what's the count at
      what's the total number of deaths
      what's our kill total
      what number are we up to
      what does that bring us to
      what does that make the total
      what have you got for the count
      what's the latest body count
      give me the count
      give us the death toll
      tell us how many have died
      read out the body count
      say the count
      show the kill count
      remind me of the count
      remind us how many are dead
      update on the body count
      can I get a body count
      can you tell me the count
      could we have the current total please
      may I ask how many have perished
      kindly state the number of fatalities
      I'd like to know the death toll
      do you know how many died
      any idea how many kills we're on
      how big is the body count now
      has the count gone up
      whats the count
      wats the body count
      how many ded
      can u tell me the kills
      yo what's the kill count
      bro how many bodies
      kills so far
      number of deaths
      how much people is dead
      how many persons died until now
      what is number of the dead
      please say me the count
      how much kills we have
      I've lost count how many is it
      I lost track what are we on
      I dozed off how many have died
      just got back from the loo what's the count
      I was getting snacks how many kills now
      sorry I wasn't listening what's the total
      I can't see the screen what's the count
      that was a bloodbath what are we up to
      after all that how many are dead
      before the pizza comes what's the body count
      out of curiosity how many deaths so far
      just checking what's the count
      hang on how many is that in total
      wait what's the count
      go on then how many have snuffed it
      how many poor souls is that dear
      ref what's the damage in bodies
      tell {who:aside} how many have died
      {who:aside} just walked in what's the body count
      how many dead after {time:aside}
      what's the death toll at
      are we on {n:aside} or {n:aside}
      i've lost track how many bodies
      have we hit {n:aside} yet
      how many died in the first half
      what was the final {game:aside}
      how many stiffs so far
      how much people is dead until now
      i've lost track how many dead
      what was the toll at halftime
      what was the final death toll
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
      {who} squealed
      {who} just squealed
      {who} squealed again
      {who} has squealed
      somebody squealed
      someone squealed
      someone just squealed
      squeal
      that's a squeal
      we have a squealer
      squeal from {who}
      {who} is a squealer
      {who}'s the squealer now
      spoiler
      spoiler alert
      that's a spoiler
      {who} spoilt it
      {who} spoiled the movie
      {who} spoiled the ending
      {who} spoiled the twist
      {who} just spoiled the plot
      {who} gave a spoiler
      {who} dropped a spoiler
      {who} said a spoiler
      {who} keeps spoiling things
      {who} is spoiling the film
      {who} ruined it
      {who} ruined the ending
      {who} ruined the surprise
      {who} gave it away
      {who} gave away the ending
      {who} gave away the plot
      {who} gave the twist away
      {who} told us the ending
      {who} told us what happens
      {who} told us who dies
      {who} said who the killer is
      {who} just said what happens next
      {who} revealed the twist
      {who} revealed who the traitor is
      {who} let slip that the cop dies
      {who} blurted out the ending
      {who} blabbed about the finale
      {who} whispered the ending to me
      {who} told everyone the hero survives
      {who} announced that the partner is the mole
      {who} warned us about the next death
      {who} has disclosed a plot point
      {who} divulged the conclusion
      {who} can't keep a secret and told us the twist
      {who} snitched on the plot
      somebody spoiled it
      someone gave away the ending
      somebody just told us who dies
      someone let a spoiler slip
      we've had a spoiler
      there's been a squeal
      I heard a spoiler
      I'm calling squeal on {who}
      mark {who} as the squealer
      put {who} down for squealing
      log a squeal for {who}
      record that {who} squealed
      {who} gets the squealer card
      {who} deserves the squealer card for that
      penalise {who} for that spoiler
      hey {who} that's a spoiler
      oi {who} you squealed
      {who} you squealer
      {who} you just spoiled it
      thanks a lot {who} you ruined the ending
      cheers {who} now we know who dies
      great {who} just gave away the whole thing
      ugh {who} spoiled it again
      omg {who} spoilers
      wow {who} way to spoil it
      {who} u spoiled it
      {who} squealed lol
      bruh {who} leaked the ending
      {who} totally squealed
      {who} literally just told us the twist
      not cool {who} that was a spoiler
      shame on you {who} for telling us the end
      oh {who} you've gone and spoiled it
      oh dear {who} has told us how it ends
      naughty {who} gave away the story
      I hadn't seen this and {who} spoiled it
      I was enjoying that until {who} squealed
      {who} should've kept quiet that's a squeal
      too much wine and {who} blabbed the ending
      {who} googled the plot and read it out
      {who} has seen it before and just told us who dies
      did you hear that {who} squealed
      ref {who} is giving spoilers
      excuse me but {who} just squealed
      for the record {who} spoiled that scene
      that counts as squealing {who}
      caught {who} squealing
      we all heard {who} spoil it
      it was {who} who squealed
      {who} did a spoiler
      {who} make spoiler
      {who} tell the end of film
      {who} is say what will happen
      {who} spoil the story for us
      {who} sqealed
      squealer alert {who}
      spoiler by {who}
      that's a squeal {who}
      {who} squealed like a pig
      {who} ran their gob about the ending
      {who} tipped us off about the ambush
      {who} told us the villain comes back
      only {time:aside} in and {who} spoiled it
      {who} told {who:aside} the ending
      {who:aside} heard {who} give away the twist
      {who} told us who the traitor is report him
      {who} blabbed about the twist
      mark {who} as a squealer
      {who} just told everyone the partner dies
      {who}'s spoiling the plot again
      {who} ruined the twist put that on record
      spoiler alert {who} told us who the mole is
      {who} has told what will happen in the story
      {who} blabbed the twist
      mark {who} as a spoiler he won't stop
      {who} just ruined the next scene for everyone
      {who} leaked who dies at the end
      uncle {who}'s spoiling the plot again
      {who} just told us how it ends
      {who} (told us|just said|gave away|revealed) (who dies|who the traitor is|the twist|the ending|who did it) [report him|mark her as the squealer|give him the card]
  dispute.squeal:
    plain: [I didn't squeal]
    negative: true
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
      I want to appeal that squeal
      that's not fair I gave nothing away
      I was only guessing it's no squeal
      I never said a word about the plot
      not guilty
      that accusation is rubbish
      I'm being framed
      I'm not having that I spoiled nothing
      it's in the trailer so it doesn't count as squealing
      get stuffed that was no spoiler
      ah come off it I didn't spoil anything
      we disagree with that squeal
      {who:aside} is stitching me up I never squealed
      overturn that it was no squeal
  dispute:
    plain: [I dispute that]
    said: |
      (objection|I object|we object|I protest|I contest that|I want to appeal|I'd like to dispute that|that's disputed|I'm contesting that call)
      (I|we) (dispute|contest|object to|question) (that kill|the last kill|that death|that one)
      (I want|we need|let's have) a vote on (that kill|whether he died|the last kill|that death)
      I dispute that
      I dispute that kill
      I contest that kill
      I challenge that kill
      dispute
      dispute that
      disputed
      I dispute it
      we dispute that one
      I object to that kill
      I dispute the last kill
      I contest the last death
      challenge the last kill
      dispute the latest call
      I'm disputing that death
      I want to contest that call
      I'd like to challenge that last death
      I appeal that call
      I protest that kill
      objection to that death
      vote on that kill
      let's vote on that death
      can we vote on that last kill
      put that kill to a vote
      I want a vote on that call
      we should vote on whether he died
      show of hands on that last death
      let's vote on whether that counts
      I call a vote on the latest kill
      that kill needs a vote
      I don't think he's dead
      I don't think that counts
      I'm not sure he died
      I doubt that was a kill
      I'm not convinced she's dead
      I don't buy that kill
      I disagree with that call
      I don't agree that was a death
      I question that last kill
      I don't accept that kill
      that kill is debatable
      that's a dodgy call
      that death is questionable
      that kill's sus
      that last one is doubtful
      iffy kill let's vote
      that's a bogus call I dispute it
      that one's up for debate
      contested kill
      that call is controversial let's vote
      we never saw a body so I dispute that
      it was off screen so I contest that death
      he could've survived let's vote on it
      she might be alive so I challenge that call
      he only fell in the river I dispute that
      people survive those in films so let's vote on it
      the car blew up but was he in it I want a vote
      he was wearing a vest I think so I contest it
      the guard may just be knocked out let's put it to the room
      nobody checked his pulse so I dispute the kill
      I dispute that he was still twitching
      I contest that one the camera cut away
      I challenge that death it looked like a flesh wound
      let's vote on that one I saw her move
      I object to that call we didn't see him land
      dispute that one it's a robot isn't it
      I want that kill reviewed
      can we get a ruling on that death
      let the room decide if that was a kill
      I demand a review of that call
      hang on I dispute that
      whoa I'm contesting that kill
      no way I challenge that call
      oi ref I dispute that one
      excuse me I must contest that death
      I wish to formally dispute the latest kill
      I am not agree with this kill we vote
      pls can we vote on that kill
      gonna have to dispute that
      I'm not so sure that man died dear shall we vote
      {who:aside} disputes that
      {who:aside} wants a vote on that kill
      I dispute what {who:aside} just called
      {who:aside} is padding the count I contest that kill
      he only got hit in the {part:aside} I dispute that
      we can't agree if he's dead
      half of us don't think that was a kill
      we're arguing about that last death
      some of us say she lived let's vote
      there's a disagreement over that kill
      does that really count let's vote
      was that really a kill I dispute it
      is he actually dead I want a vote
      I'm calling that kill into question
      open a dispute on that
      raise a dispute
      I have a problem with that last call
      I take issue with that death
      hands up who thinks that guy really died
      I dispute those kills
      objection no way that one counts
      i want to contest that call
      put that kill to a vote i don't buy it
      nah i'm disputing that one
      i formally object to that call
      objection that man was merely wounded
      i don't accept that last kill let's vote
      (objection|no way) [no way] (that counts|that one counts|that's a kill|he's dead) (I object|let's vote|I dispute it)
      (I'm|we're) (disputing|contesting|challenging|appealing) (that|that one|that call|the last one)
      I object
      objection your honour
      I contest that
      I deny it
      I protest
      I'd like to formally dispute the call
      that's a bogus call and I'm fighting it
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
      who is the squealer
      who's the squealer
      whos the squealer
      who squealed
      who's the squealer now
      who is the current squealer
      who was the squealer
      who has the squealer card
      who's holding the squealer card
      who got the squeal card
      where's the squealer card
      who has squealed
      has anyone squealed
      did anyone squeal
      is there a squealer
      do we have a squealer
      any squealers so far
      is anyone the squealer
      current squealer
      squealer who
      which one is the squealer
      which player squealed
      tell me who squealed
      tell us who the squealer is
      can you say who squealed
      who's down as the squealer
      who did you mark as squealer
      who spoiled it
      who spoiled the plot
      who gave away the ending
      who's the snitch
      who's the blabbermouth
      am I still the squealer
      is it me who has the squealer card
      is {who:aside} the squealer
      does {who:aside} still have the squealer card
      I forgot who squealed
      I was in the kitchen who squealed
      before the quiz who's the squealer
      just checking who has the squealer card
      may I ask who the squealer is at present
      who is squealer pls
      who is the person that made spoiler
      go on then who's our squealer
      who was it that spoiled it
      has anyone been done for squealing
      who's our snitch
      did anyone squeal in the first half
      which one of us is the snitch
      who's wearing the squealer hat
      did anyone get caught spoiling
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
      the movie is over
      the movie's over
      movie over
      film's over
      the film is over
      the film has ended
      the movie ended
      the movie just finished
      film finished
      movie's done
      the film is done
      end of the movie
      end of film
      that's the end
      credits
      credits are rolling
      the credits are on
      end credits now
      we've hit the credits
      we finished the movie
      we're done watching the film
      we've reached the end of the movie
      it's ended
      it says the end
      the picture has finished
      the show's over
      that's a wrap on the movie
      movie is finish
      the film is finished now please
      movies over lol
      ok film done
      and that's the movie
      the names are scrolling so it's over
      lights on the film's finished
      what a film it's over now
      well that was rubbish but it's ended
      thank goodness the movie's finally over
      film's done let's do the quiz
      the movie has ended time for the questions
      no more kills the film is over
      that was the final scene it's finished
      no post credits scene so the movie's done
      mark the film as finished
      just so you know the movie ended
      wake up {who:aside} the film's over
      the movie finished {time:aside} ago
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
      bring on the interval
      film's paused so run the intermission
      okay we'll take that intermission
      half time oranges let's go
      fire away with the interval
      get the midway break going
      the scene's over you can do the intermission
  shift.up:
    plain: ["up {n}"]
    way: up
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
      move up {n}
      up by {n}
      I'll go up {n}
      I'm going up {n}
      put me up {n}
      {n} up
      up {n} please
      up {n} for me
      go {n} higher
      raise me by {n}
      bump me up {n}
      shift me up {n}
      nudge me up by {n}
      move my token up {n}
      move my marker up by {n}
      slide my piece up {n}
      I want to go up by {n}
      I'd like to move up {n} spaces
      can I go up {n}
      gonna go up {n}
      pls move me up {n}
      I'll climb {n} spaces
      push my counter up {n}
      raise my token {n} places
      add {n} to my token
      move my pawn {n} higher
      I shall go upwards by {n}
      kindly move my marker up {n} squares
      I go {n} more up
      let's go up {n}
      imma go up {n}
      scoot me up {n}
      upward {n} spots
      I'm moving up by {n}
      my move is up {n}
      I'll use my card to go up {n}
      the big battle is still to come so up {n}
      I guessed way too low move me up {n}
      they're dropping like flies I'll go up {n}
      up {n} the finale will be carnage
      there's a whole army left so put me up {n}
      go on then whack me up {n}
      I smell a shootout up {n} for me
      he's just found the rocket launcher so up {n}
      hmm I think I'll go up {n}
      up {n} and pass the nachos
      the count's nearly caught me so move me up {n}
      feeling brave I'm going {n} higher
      {who:aside} is too close so I'll go up {n}
      still {time:aside} of film left so up {n}
      i'll go up by {n}
      take me {n} higher
      plus {n} for me
      (plus|add) {n} [to mine|on]
  shift.down:
    plain: ["down {n}"]
    way: down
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
      move down {n}
      down by {n}
      I'll go down {n}
      I'm going down {n}
      bring me down by {n}
      take me down {n}
      {n} down for my token
      down {n} please
      down {n} for me
      go {n} lower
      lower me by {n}
      knock me down {n}
      shift me down {n}
      nudge me down by {n}
      move my token down {n}
      move my marker down by {n}
      slide my piece down {n}
      I want to go down by {n}
      I'd like to move down {n} spaces
      can I go down {n}
      gonna go down {n}
      pls move me down {n}
      I'll drop {n} spaces
      pull my counter down {n}
      lower my token {n} places
      take {n} off my token
      move my pawn {n} lower
      I shall go downwards by {n}
      kindly move my marker down {n} squares
      I go {n} more down
      let's go down {n}
      imma go down {n}
      scoot me down {n}
      move me back {n} spots
      I'm moving down by {n}
      my move is down {n}
      I'll use my card to go down {n}
      it's all talking so down {n}
      I guessed way too high move me down {n}
      there's nobody left to shoot I'll go down {n}
      down {n} this film is tame
      it's turning into a romance so drop me by {n}
      go on then shove me down {n}
      I overshot down {n} for me
      he's out of bullets so down {n}
      hmm I think I'll go down {n}
      down {n} and pass the wine
      the count will never reach me so move me down {n}
      playing safe I'm going {n} lower
      {who:aside} has the right idea I'll go down {n}
      I'm on {n:aside} and I want to go down {n}
      only {time:aside} of film left so down {n}
      use my {n} to go lower
      i'll spend my {n} going down
      (take|knock) {n} off [mine|me|my number]
      (minus|subtract|less|remove) {n}
  move_to:
    plain: ["move to {n}"]
    way: set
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
      move me to {n}
      go to {n}
      put my marker on {n}
      I'm moving to {n}
      I'll move to {n}
      down to {n}
      up to {n}
      move me up to {n}
      move me down to {n}
      shift me to {n}
      slide me to {n}
      jump to {n}
      hop over to {n}
      bump me up to {n}
      to {n} please
      I'd like to move to {n}
      can I go to {n}
      gonna move to {n}
      pls move my piece to {n}
      place my counter on {n}
      set my token at {n}
      I'll land on {n}
      park me on {n}
      stick my pawn on square {n}
      I'm heading for {n}
      I'll climb to {n}
      bring me back to {n}
      get me to space {n}
      I want to end up on {n}
      kindly relocate my marker to {n}
      I go on the number {n}
      my token goes to {n}
      send me to {n}
      scoot me over to {n}
      the finale will be huge so move me to {n}
      it's slower than I thought take me down to {n}
      move to {n} that's my lucky number
      I've done the maths put my token on {n}
      plenty of goons left so I'll go up to {n}
      go on then plonk me on {n}
      nobody's on {n} so move me there
      hmm let's move to {n}
      I guessed badly so shift my marker to {n}
      move me to {n} while I get a drink
      I'll use my cards to get to {n}
      all the way up to {n} for me
      move me from {n:aside} to {n}
      I want to dodge {who:aside} so move me to {n}
      I'm on {n:aside} and I'd like to go to {n}
      i'd like to end up on {n}
      i go until {n} please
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
      done
      finished
      I am done
      ok I'm done
      that's all from me
      my turn is over
      I've finished my turn
      I'll stay here
      I'm staying put
      I'll stay where I am
      leave me where I am
      I'm not moving
      no move for me
      I don't want to move
      keep my token where it is
      I'm good here
      I'm fine on this spot
      I'll stick here
      that'll do me
      I'm done next person
      next player I'm finished
      done with my go
      that's my go over
      I'm done thanks
      im done lol
      k done
      yep all finished
      I'm sorted
      nothing more from me
      I have completed my move
      I am finish now
      I have no further moves to make
      I shall remain where I am thank you
      I've played all I want to
      I'm finished moving my token
      u can go to the next person I'm done
      I won't move any further
      no change for me
      I like my number so I'm staying put
      out of cards so I'm done
      I'm done somebody pass the chips
      that's me finished I'm off to the loo
      saving the rest of my cards I'm done
      my guess still looks good so no move
      right that's my lot
      I'm done let the next one go
      happy with that end my turn
      I'm quite content here dear
      took me a while but I'm finished
      my marker can stay there
      done now where's my beer
      I'll keep my cards and stay here
      no point moving so I'm done
      I'm done {who:aside} you're up
      finished over to you {who:aside}
      I'm happy on {n:aside} so I'm done
      that's as far as I'm going
      i'll stay where i am thanks
      happy with {n:aside} not moving
      i'm happy where i am
      sticking on {n:aside} next person
      no more moves from me
      (sticking|staying|happy|fine) (with|on|at) {n:aside} [next|not moving]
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
      what cards have I got
      my cards
      my hand
      show my cards
      what have I got
      list my cards
      tell me my cards
      check my hand
      which cards are mine
      how many cards do I have
      do I have any cards
      have I got any cards left
      what cards can I play
      remind me what cards I'm holding
      read out my hand please
      can I see my cards
      what r my cards
      cards in my hand pls
      which cards I am having
      what numbers are on my cards
      do I have a bumping card
      would you kindly tell me which cards I hold
      I've forgotten my cards what are they
      before I move what's in my hand
      I was in the loo what cards did I get
      after all those creative kills what cards have I got
      my memory's terrible dear read my hand
      what's left in my hand
      {who:aside} distracted me what are my cards
      what cards does {who} have
      what has {who} got
      {who}'s cards
      {who}'s hand please
      show {who}'s cards
      what's in {who}'s hand
      list {who}'s cards
      read out {who}'s hand
      how many cards does {who} have
      does {who} have any cards
      has {who} got any cards left
      which cards is {who} holding
      tell me what cards {who} has
      can u check {who}'s hand
      what can {who} play
      what was {who} dealt
      what are {who}'s cards
      remind {who} what cards she has
      {who} wants to know what's in his hand
      {who} has forgotten her cards what are they
      {who} looks smug what cards has he got
      just being nosy what's {who} holding
      let's see {who}'s hand
      which cards has {who} please
      I'm moving for {who} so what cards does she hold
      does {who} still have a bump card
      what have i got in my hand
      read me my cards would you
      do i have any cards yet
      which card did i get for that
      tell me what cards i'm holding
      what can i play what's in my hand
      have i got any cards yet
      which cards did i get
      read my cards out
      what have i got to play with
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
      resume the movie
      resume the film
      continue the movie
      back to the film
      unpause the movie
      put the film back on
      movie's back on
      play the second half
      on with the second half
      roll the rest of the film
      play the rest of the movie
      let's watch the rest
      let's keep watching
      carry on with the film
      start the movie again
      start the film back up
      end the intermission
      intermission is over
      the interval's finished
      intermission's done play the movie
      we're watching again
      the movie is playing again
      we've restarted the film
      the film has resumed
      get the movie going again
      fire the film back up
      can we get back to the movie
      pls resume the film
      let's finish the movie
      time for the second half
      shall we continue with the picture
      kindly recommence the film
      we continue to watch the movie now
      pick the film up where we left off
      gonna put the movie back on
      u can restart the movie now
      everyone's moved so restart the film
      drinks are topped up back to the movie
      we're all back from the loo resume the film
      tea's made let's see the rest of the picture
      enough snacking put the movie back on
      tokens are set roll the second half
      restart the movie I need to know how it ends
      sit down everybody the film's starting again
      more popcorn acquired continue the movie
      smoke break's over back to the flick
      half time's over on with the film
      I've pressed play again the movie's running
      the second half is starting
      that's the interval done let's watch
      switch the film on again
      return to the movie
      {who:aside} is back so resume the movie
      we've had {time:aside} off let's get the film back on
      {who:aside} has unpaused the film
      let's see the rest of the carnage
      everyone's back on with the second half
      we're putting the film back on
      everyone's back second half
      put the film back on we're ready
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
      that is my answer
      lock in my answer
      that's what I'm answering
      I've finished my answer
      my answer is in
      submit my answer
      I'll go with that answer
      that's our answer
      I've said my answer
      answered
      ok that's my answer
      that completes my answer
      this is my answer finished
      I just answered out loud
      I told them my answer
      thats my answer lol
      I'm not sure but that's my answer
      right or wrong that's my answer
      he fell off the crane and that's my answer
      it was the butler final answer
      best I can do that's my answer
      that's my reply to the question dear
      I've answered so pass the crisps
      stop laughing {who:aside} that's my answer
      I say {n:aside} and that's my final answer
  pass:
    plain: [I pass]
    negative: true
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
      pass
      I'll pass
      I have to pass
      gonna pass on this one
      no clue
      dunno
      idk pass
      I haven't got a clue
      I don't know the answer
      not the foggiest
      I'll skip this one I don't know
      I'm passing
      we pass
      I'm afraid I must pass
      sorry I am not knowing this
      I was in the loo for that bit so pass
      I slept through that scene I pass
      too much wine can't remember pass
      pass I was on my phone
      haven't the faintest idea dear
      that's too hard I pass
      I won't even guess pass
      couldn't tell you
      {who:aside} was talking over that part so I pass
      pass on that question
  no_incident:
    plain: [no such incident]
    negative: true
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
      accept
      accepted
      we accept it
      we accept the answer
      we all accept
      we'll accept that
      everyone accepts
      I accept that answer
      no challenges
      no challenge from us
      nobody challenges
      we won't challenge
      we're not challenging
      I'm not gonna challenge that
      no objection here
      I believe him
      we believe her
      I'll allow that
      we trust you
      we'll take your word for it
      let the answer stand
      sounds right to me
      that sounds about right
      good answer
      that's the right answer
      correct answer
      the answer's fine
      that answer is good enough
      fair answer
      we agree with the answer
      I agree with that answer
      we're happy with that answer
      give him that one
      let her have it
      we'll give you that
      no argument from me
      no complaints here
      nobody is disputing that answer
      none of us doubts it
      we have no reason to challenge
      the table accepts the answer
      we find that answer acceptable
      I see no grounds for a challenge
      we are accepting this answer
      for us the answer is ok
      yeah we believe u
      ok we accept lol
      I remember that scene too so we accept
      that's how I remember it no challenge
      I was asleep so I'll accept
      not worth the risk we accept
      too tired to argue we accept
      he sounds sure so no challenge
      go on then we believe you
      well remembered dear we accept
      it was the helicopter yes good answer
      she's right that's what happened
      he's got it we accept
      I can't prove otherwise so I accept
      close enough we'll allow it
      we accept now pass the pizza
      none of us was watching so we'll trust that
      rings a bell no challenge
      I'd have said the same so accepted
      we'll let that one slide
      nobody's calling your bluff
      we grudgingly accept
      we've talked it over and we accept
      I don't think she's bluffing
      he isn't lying we accept
      we accept {who:aside}'s answer
      we believe {who:aside}
      no challenge from {who:aside} or me
      {who:aside} always knows so we accept
      nice one {who:aside} we'll accept that
      it was {n:aside} alright we accept
      fine by us
      no objections here
      we all agree with {who:aside}
      give it to him he's correct
      sounds right nobody's challenging
      yeah fair enough he's right
      we'll give him that one
      for us the answer is okay
      sounds right to all of us dear
      let him have it it's correct
      (nobody's|no one's) (objecting|challenging|arguing)
      (he|she|they) can have (that|it|that one)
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
      {who} challenges
      {who} challenges that
      {who} challenges the answer
      {who} would like to challenge
      {who} will challenge
      {who}'s gonna challenge
      challenge by {who}
      that's a challenge from {who}
      {who} has a challenge
      {who} makes a challenge
      {who} raises a challenge
      {who} is the challenger
      put {who} down as challenging
      {who} says challenge
      {who} wants to challenge it
      {who} has challenged
      {who} challenges too
      {who} calls bluff
      {who} is calling your bluff
      {who} calls bull
      {who} calls bs
      {who} calls cap
      {who} says that's rubbish
      {who} says that's nonsense
      {who} says it's a lie
      {who} thinks it's a bluff
      {who} disagrees with the answer
      {who} doubts that answer
      {who} doesn't believe you
      {who} isn't buying it
      {who} doesn't accept that
      {who} won't accept the answer
      {who} rejects that answer
      {who} objects to the answer
      {who} disputes the answer
      {who} contests that answer
      {who} thinks that's wrong
      {who} says the answer is wrong
      {who} reckons you made it up
      {who} thinks she's lying
      {who} says he's bluffing
      {who} isn't convinced by the answer
      {who} wants proof
      {who} says prove it
      {who} begs to differ
      {who} wishes to lodge a formal challenge
      please record a challenge from {who}
      {who} is making challenge to this answer
      {who} wanna challenge
      pls note {who} challenges
      {who} is having none of that answer
      {who} smells a bluff
      {who} questions that answer
      {who} is calling you out
      we have a challenge from {who}
      hang on {who} wants to challenge
      wait {who} is challenging that
      not so fast {who} challenges
      {who} remembers it differently and challenges
      {who} is shaking her head she challenges
      {who} says it was a knife so he's challenging
      {who} challenges because the car never exploded
      {who} was actually paying attention and challenges
      the rest of us accept but {who} challenges
      I'm fine with it but {who} wants to challenge
      uh oh {who} is challenging
      {who} put down his beer to challenge that
      {who} challenges as usual
      {who} swears it was on the roof and calls bluff
      {who} is shouting challenge from the kitchen
      {who} has nothing to lose so she challenges
      {who} challenges {who:aside}'s answer
      {who} thinks {who:aside} is bluffing
      {who} says it wasn't {n:aside} and challenges
      {who} is calling {who:aside}'s bluff
      challenge
      I challenge the answer
      I'm challenging
      I'd like to challenge that answer
      we challenge
      gonna challenge that one
      that answer is wrong
      I don't accept that answer
      nah that's cap I challenge
      rubbish I challenge
      no way that's the right answer
      I doubt that answer very much
      I remember that scene and I challenge
      it was a crossbow not a pistol so I challenge
      sorry dear but I must challenge
      you can't keep a straight face I'm calling bluff
      I am not agree with this answer
      liar that never happened I challenge
      I'll risk a challenge
      I challenge {who:aside}'s answer
      {who:aside} is bluffing I challenge
      nice try {who:aside} but I challenge
      {who}'s calling that wrong
      this is {who} i challenge that answer
      {who}'s not having it she's contesting
      {who}'s calling bs on that
      {who} wishes to contest the answer
      this is {who} i challenge him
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
      concede
      I'll concede
      ok I concede
      we concede
      I concede the point
      I admit it
      I admit I was wrong
      I was bluffing
      you caught me
      busted
      fine I was wrong
      I back down
      I'm backing down
      I yield
      I fold
      I retract my answer
      ok I lied
      fair cop I invented it
      guilty it was a bluff
      you win I concede
      I won't fight the challenge
      I can't prove it so I concede
      no need to check I was wrong
      don't bother rewinding I give in
      it was worth a try I concede
      it was only a guess so I'll back down
      lol yeah I was bluffing
      I must concede that my answer was mistaken
      sorry my answer was not true
      you're quite right dear I muddled it up
      alright {who:aside} you got me
      {who:aside} is right I concede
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
      I stand by that
      I'm standing by it
      I stand by what I said
      we stand by it
      I stand firm
      I'm sticking with it
      I'm sticking to my answer
      sticking to my guns
      I insist
      I'm sure I'm right
      I'm certain of it
      I'm not conceding
      I refuse to back down
      I'm not budging
      I'll hold my ground
      I'm not bluffing
      I maintain that my answer is correct
      I keep my answer it is true
      I'll defend my answer
      no way am I giving in
      challenge all you like I'm right
      I saw it with my own eyes I stand by it
      check the film if you want I'm not changing it
      I know what I saw
      I'd bet my beer on it I stand by it
      nah I'm right and u know it
      I may be old but I'm sure of my answer
      I swear it happened I'm sticking with it
      sorry {who:aside} I stand by my answer
      it was {n:aside} and I'm not backing down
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
      move one space
      one step
      just one step
      step
      take a step
      step forward
      one space please
      move me one space
      move my token one
      just move one
      advance one
      forward one space
      go one square
      I'll just step
      a single step for me
      nudge my piece along one
      gonna move one spot
      pls move me by one
      I shall advance a single square
      no good cards so I'll move one
      saving my cards just one step
      I only need one space so move me one
      I make one step please
      I'll move one to catch {who:aside}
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
      play my {n}
      I play a {n}
      I'll play the {n}
      use my {n}
      use the {n} card
      I'm playing my {n}
      lay down the {n}
      I'll put down a {n}
      play card {n}
      spend my {n}
      I want to play my {n} card
      can I use my {n}
      gonna play the {n}
      pls play my {n}
      throw down the {n}
      I'd like to lay my {n} please
      the {n} card for me
      I use the card with {n}
      cash in my {n} card
      let's play the {n} from my hand
      I've been saving this play my {n}
      time to catch up I'll use the {n}
      read it and weep I play a {n}
      it's my only card so play the {n}
      watch out {who:aside} I'm playing my {n}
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
      draw
      draw one
      I draw a card
      I want a card
      I'd like to draw a card
      can I have a card
      gimme a new card
      draw from the deck
      I'll take one from the pile
      gonna draw
      pls draw me a card
      I choose to draw
      I'll grab a card
      I take one card please
      I shall have a card thank you
      my hand's empty so I'll draw
      I won't move I'll draw instead
      my cards are rubbish give me another
      feeling lucky let's draw a card
      {who:aside} is miles ahead so I'll draw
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
      last round please
      this is the final round
      let's make it the last round
      one last round
      one more round then finish
      call last round
      last round everyone
      last lap
      finish after this round
      end the quiz after this round
      we'll stop when this round ends
      let's wrap up after this round
      no more rounds after this one
      can this be the final round
      go to the last round
      time for the final round
      announce the last round
      pls make this round the last
      one more question each and then we finish
      everyone gets one last turn
      I propose that this be the concluding round
      this round is last one ok
      start the final round
      it's getting late so last round
      I've got work tomorrow make this the final round
      the babysitter's waiting so one last round
      we're all yawning let's end after this round
      beer's run out last round folks
      last round then bed
      gonna call it after this round
      {who:aside} has a train to catch so last round
      we've only got {time:aside} so make it the last round
      let's make this the final round
  leave:
    plain: ["{who} is leaving", I'm leaving]
    risk: final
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
      {who} left
      {who}'s leaving
      {who} went home
      {who} quits
      {who} is out of the game
      remove {who}
      {who} has gone to bed
      {who} is heading off
      {who} wants to drop out
      drop {who} from the players
      {who}'s taxi is here so she's leaving
      {who} has work early and is off home
      {who} has had enough and gone
      bye {who} he's leaving us
      {who} gotta go pls remove him
      {who} must go to his house now
      {who} is calling it a night but we're playing on
      {who} got a lift home with {who:aside}
      I'm leaving now
      I have to go
      I'm going home
      count me out
      remove me from the game
      I'm off to bed you lot carry on
      gtg play on without me
      I'm not playing any more
      my ride's here so I'm leaving
      I must take my leave do continue
      I've got a bus to catch drop me from the game
      I'm heading home
      sorry guys I gotta leave
      I'm bowing out
      {who:aside} is driving me home so I'm out of the game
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
  total:
    plain: ["that's {n}"]
    way: up
    said: |
      (that's|that's|that makes|that makes it|that'll be|that is|we have|we've got|I make that|I count|makes) {many} [<deaths>|<victims> dead|down|dead <victims>] [now]
      that's {many}
      that makes {many} dead
      that's {many} kills
      I make that {many}
      {many} now
      that'll be {many}
      so that's {many} bodies
      I count {many}
      I've got {many}
      that's {many} deaths I think
      makes {many}
      it's {many} dead
      I reckon that's {many}
      that would be {many} then
      I counted {many} bodies
      and that's {many} down
      okay that makes it {many}
      looks like {many} to me
      must be {many}
      that's got to be {many} dead
      we have {many} dead
      that comes to {many}
      right that's {many} gone
      by my reckoning {many}
      I make it {many} corpses
      wow that's {many}
      there's {many} dead
      call it {many} kills
      I believe that's {many} victims
      that's {many} of them
      sure that's {many} now
      that gives us {many}
      blimey that makes {many}
      pretty sure that's {many} casualties
      I have {many} deaths
      that's {n}
      that's {many} now
      that makes {n}
      that makes it {n}
      that makes {many} now
      so that's {n}
      and that's {n}
      okay that's {n}
      right that's {many}
      I think that's {n}
      that's {many} I reckon
      that's {many} I believe
      that would be {many}
      that is {many}
      that is {many} now
      thats {many}
      thats {many} lol
      yep that's {many}
      oh that's {many}
      well that's {many} then
      that's {many} already
      {many} already
      {many} now I think
      and now {many}
      now it's {many}
      it's {many} now
      which makes {many}
      and that makes {many}
      so that makes {many} then
      that should make {many}
      that must be {many}
      must be {many} now
      that's gotta be {many}
      I make that {many} now
      I make it {many}
      I've counted {many}
      I got {many}
      I have {many}
      that's {many} by my count
      {many} by my reckoning
      that's {many} dead
      that's {many} deaths
      that's {many} bodies
      that's {many} down
      that makes {many} kills
      bang that's {many}
      boom that makes {many}
      blimey that's {many}
      oh dear that makes {many}
      there you go that's {many}
      that's {many} ref
      that's {many} {who:aside}
      pass the crisps that's {many}
  total.nth:
    plain: ["that's kill number {n}"]
    way: up
    said: |
      (that's|that was|there's|there goes|here's|and that's|that makes|we've had|he's|we have|and) (the|our|his) {nth} (<death>|one|one dead|guy down|one down|man down|one gone)
      {nth} (<death>|one down|one dead|guy down) [of the night|of the film|already|so far]
      (that's|that was|there goes|and that's|here's) [<death>] number {n}
      <death> number {n} [just happened|right there|just now]
      that's the {nth} kill
      victim number {n}
      there goes the {nth}
      {nth} death
      and that's number {n}
      body number {n}
      the {nth} one just died
      here's our {nth} corpse
      that was the {nth} victim
      {nth} man down
      death number {n} right there
      he's the {nth} to die
      she makes the {nth}
      there's the {nth} body
      we have our {nth} casualty
      number {n} bites the dust
      that's the {nth} victim of the film
      the {nth} guy just dropped
      and down goes number {n}
      {nth} kill of the night
      that's our {nth} fatality
      say goodbye to number {n}
      just saw the {nth} death
      log the {nth} kill
      the {nth} has fallen
      casualty number {n} folks
      that'll be the {nth} one dead
      boom {nth} kill
      corpse number {n} has arrived
      rest in peace number {n}
      I make him the {nth}
      that fella's the {nth} to go
      there's kill number {n}
      {nth} body of the movie
      we just hit our {nth} death
      that poor bloke is number {n}
      the {nth} person's been killed
      chalk up the {nth}
      and the {nth} hits the floor
      that was death number {n}
      finally the {nth} kill
      number {n} just got shot
      she's the {nth} one gone
      this is the {nth} murder
      {nth} stiff of the evening
      that's kill number {n}
      kill number {n}
      that's number {n}
      number {n} is dead
      death number {n}
      that's death number {n}
      that's body number {n}
      that's victim number {n}
      there's number {n}
      there goes number {n}
      here's kill number {n}
      and there's body number {n}
      number {n} just died
      number {n} down
      down goes number {n}
      he's number {n}
      she's victim number {n}
      he makes number {n}
      that was kill number {n}
      that guy was number {n}
      we just had kill number {n}
      we've just seen death number {n}
      casualty number {n}
      say hello to body number {n}
      rip number {n}
      bang kill number {n}
      {nth} kill
      {nth} body
      {nth} victim
      {nth} one down
      {nth} guy dead
      that's the {nth}
      that's the {nth} death
      that's the {nth} body
      that's the {nth} one
      that's our {nth} kill
      that's our {nth} death tonight
      that's the {nth} kill of the film
      that's the {nth} death of the movie
      that's the {nth} one dead
      that's the {nth} guy to die
      that's the {nth} person shot
      she's the {nth} victim
      he was the {nth} one killed
      here comes our {nth} corpse
      the {nth} man just died
      the {nth} kill just happened
      we just got our {nth} kill
      we have our {nth} fatality
      this is the {nth} death
      this one is the {nth}
      that makes the {nth} kill
      that makes him the {nth} victim
      and that's the {nth} casualty
      I think that's the {nth} kill
      I believe that was the {nth} death
      by my count that's the {nth}
      for the record that is the {nth} fatality
      wow {nth} kill already
      omg that's the {nth} one
      lol {nth} body
      oh dear that's the {nth} poor soul
      goodness the {nth} death so soon
      drink up that's the {nth} kill
      cheers to kill number {n}
      the guard makes it kill number {n}
      the driver is the {nth} to go
      that cop was victim number {n}
      the sniper just got number {n}
      he shot him and that's the {nth}
      another one that's number {n}
      another dead that's the {nth} so far
      it is the {nth} dead person
      now is die the {nth} man
      thats kill number {n} bro
      log that as the {nth} kill
      count him as number {n}
      pass the nachos that's death number {n}
      look {who:aside} that's the {nth} kill
      {time:aside} in and that's the {nth} body
      farewell to victim number {n}
  remove_kills:
    plain: [remove a kill, "remove {n} kills"]
    way: down
    said: |
      [<can_you>] <remove> (a|one|one more|another) <death> [from <count>|off <count>]
      [<can_you>] <remove> {n} [<deaths>] [from <count>|off <count>]
      [<can_you>] (take|knock|strike|cross|rub|shave|wipe|scratch|chop) ({n} [<deaths>]|a <death>|one more|another|another one|{n} more) (off|off <count>|away|back|out|back off)
      [<can_you>] (lower|reduce|decrease|drop|cut) (<count>|it|the kills) by {n}
      [<can_you>] (put|take|bring|knock|turn|move) <count> (down|back) [by] {n}
      {n} (less|fewer) [<death>|<deaths>] [on <count>]
      {n} [<death>|<deaths>] (less|fewer|off|too many|off <count>)
      (minus|less|down by|count minus|count down by|kills minus) {n} [<deaths>]
      (<count> is|you're|we're|that's|you counted|we counted|you've got) {n} (too high|too many|over)
      (<count>|it) (should be|needs to be|is meant to be) {n} (lower|less|fewer)
      (he's not dead|he's alive|he got up|she survived|he's still moving|he was faking|he didn't die|that went in twice|we counted him twice|he wasn't dead|false alarm) [after all] [so] (take one off|remove one|minus one|knock one off|one less|take a kill off|remove a kill|take him off|remove him|subtract one|take him off the count)
      <remove> the last {many} [<deaths>]
      (take|knock|strike) the last {many} [<deaths>] off
      one too many
      take {n} off
      he got back up so knock one off
      subtract {n} from the count
      minus {n}
      deduct a kill please
      we overcounted by {n}
      knock {n} off the tally
      lose one
      drop the count by {n}
      that's {n} too many
      lower the body count by {n}
      reduce the total by one
      take away {n} deaths
      one less kill
      {n} fewer bodies
      she's still breathing take one off
      remove {n} from the score
      bring the toll down by {n}
      decrease the kills by {n}
      you're over by {n}
      the count is {n} too high
      shave {n} off the total
      dock a kill
      scrub {n} of those deaths
      he was only wounded so minus one
      we double counted so drop one
      could you take a body off
      kindly deduct {n} kills
      chop {n} off the count mate
      ah sure take one away he's grand
      back the count off by {n}
      roll the tally back by {n}
      they survived so remove {n}
      it was a dream so subtract {n}
      he had a vest on take a kill back
      cancel {n} kills
      delete {n} deaths
      erase a death from the tally
      wipe {n} off the board
      get rid of {n} bodies
      we've got {n} more than we should
      I counted a guy twice knock it down one
      trim the count by {n}
      cut {n} from the death toll
      she was faking so one fewer
      he's just unconscious remove a kill
      take back {n} kills
      {n} of them lived so take them off
      count down by one
      kills minus {n}
      negative one kill
      less {n} on the body count
      the tally needs to drop by {n}
      you logged {n} too many
      we went over by one
      I called too many so lose {n}
      decrement the count
      nudge the total down one
      bump the kills down by {n}
      robots don't count so take off {n}
      those were dummies deduct {n}
      the dog made it so one off
      would you mind removing a death
      can we subtract just one
      take {n} off the count they were only stunned
      the villain's alive after all minus a kill
      uncount one
      discount {n} of the deaths
      ditch {n} kills
      bin one of the kills
      scratch {n} off the tally
      strike {n} deaths from the total
      we're {n} over on the body count
      our total is high by {n}
      there's an extra kill in there take it out
      {n} surplus bodies need removing
      we both shouted so take one off
      that was a flashback so knock off {n}
      he woke up in hospital so one less
      they revived her drop a kill
      the guard's moving so deduct one
      oops remove {n}
      whoops {n} too many deaths
      sorry take one back off
      hey ref subtract a body
      go ahead and pull {n} off the count
      y'all overshot so take away {n}
      reckon we should drop {n} kills
      yeah nah he's fine knock one off
      take a wee one off the total
      would you ever take {n} off the tally
      lop {n} off
      slash the count by {n}
      wind the counter back {n}
      dial the death count down by one
      mark it down by {n} they escaped
      adjust the total downwards by {n}
      correct the count by minus {n}
      the toll should be {n} lower
      it ought to be one fewer
      make the count {n} less
      I want {n} taken off the kills
      a kill needs to come off
      {n} have to come off the total
      let's remove a casualty
      {n} fewer fatalities please
      withdraw {n} of the kills
      retract a death he's talking
      void {n} kills they were blanks
      he's playing dead so take one away
      nobody died there so knock {n} off
      they swam ashore so subtract {n}
      the pilot ejected minus one
      it's only a flesh wound one off the count
      she came back to life so deduct one
      we jumped the gun take {n} off
      I got carried away remove {n} kills
      you added {n} too many
      the count's inflated by {n}
      overcounted by one sorry
      down one kill
      {n} off the body count thanks
      one off please he blinked
      take a corpse off the pile
      rub out one of the kills
      cross {n} off the total
      eliminate {n} from the tally
      just knocked out so lower it by one
      it was a replay so reduce it by {n}
      they were already dead take {n} away
      that was a training exercise drop {n}
      I miscounted please deduct {n}
      give us one less on the count
      peel {n} off that number
      {n} duplicates need subtracting
      he pulled through so lose a kill
      they're only injured so {n} fewer
      the hostage is okay take one off
      remove a single kill cheers
      remove a kill
      remove one kill
      remove {n} kills
      take one off
      minus one
      subtract one
      subtract {n}
      {n} fewer kills
      {n} less deaths
      deduct {n} kills
      knock one off
      knock {n} off
      take away {n}
      take a kill away
      minus {n} bodies
      {n} too many
      count down by {n}
      lose {n} kills
      drop {n} deaths
      delete {n} kills
      cancel {n} deaths
      erase {n} bodies
      scratch {n} kills
      strike {many} kills
      uncount {n}
      dock {n} kills
      {n} off the count
      one off the tally
      {n} off pls
      one fewer corpse
      remove {n} dead
      shave {n} off
      scrub {many} deaths
      less {n} kills
      we counted the same guy twice
      we counted him twice
      you counted her twice
      double counted one
      we double counted {n}
      that's a duplicate take one off
      same guy got counted twice
      one got logged twice
      we both called the same death
      you put the same body down twice
      {who:aside} and I shouted the same kill so take one off
      I think we counted the driver twice
      the guard was counted double
      one of those is a duplicate
      {many} of those were duplicates
      {n} of them were already counted
      we'd already counted {n} of those
      u counted one dude twice
      the same man is counted double
      oops counted somebody twice
      we called the sniper twice by accident
      it was the same corpse from another angle take one off
      that was a slow motion replay so minus {n}
      one death went in twice
      you heard both of us and added it twice
      we've counted {many} people twice over
      there's a double in there knock one off
      I believe one gentleman has been tallied twice
      same henchman twice lol minus one
      we counted that pilot already so we're one over
      {n} of them survived
      {n} survived
      one survived
      one of them lived
      {n} of them lived
      {many} of them are still alive
      {n} got back up
      one of them got up
      {n} of those didn't die
      {many} aren't dead
      {n} weren't really dead
      {n} of those guys made it
      {n} of them were only wounded
      {many} were just knocked out
      {n} of the guards woke up
      {n} of them were faking
      {many} were playing dead
      {n} came back to life
      {n} of the hostages are alive after all
      turns out {n} pulled through
      {n} of the cops walked away
      {many} of the soldiers are still moving
      one of the thugs is still breathing
      {n} of them crawled out of the wreck
      {n} swam to shore so they're not dead
      {n} of them had parachutes
      {many} jumped clear before it blew
      {n} of them escaped the fire
      there were {many} survivors take them off
      {n} of those were only unconscious
      {n} of those don't count
      {n} of them shouldn't count
      don't count {n} of them
      {many} of those were robots take them off
      {n} were just dummies
      {n} of the bodies were mannequins
      {n} of those were already dead
      {many} were horses and animals don't count
      {n} of those were only tasered
      {n} of them not die
      we're {n} over
      you're {n} too high on the kills
      the body count is over by {n}
      we counted {n} too many
      you added one too many
      you've got {n} too many deaths
      there's one extra kill on there
      the tally has {n} extra bodies in it
      I called {n} more than actually died
      you logged {n} kills that never happened
      the death toll should be {n} lower
      it's {n} fewer deaths than you think
      we've overshot the count by {n}
      there are {n} deaths too many on the board
      you gave us an extra death
      our total is {n} kills too big
      the count needs to come down by {n}
      take {n} off the count
      take one off the body count
      take {n} kills off the total
      please remove {n} deaths from the tally
      can you take a kill off
      could you subtract {n} from the death toll
      reduce the count by {n}
      bring the count down {n}
      knock {n} off the death toll
      drop the count by one
      cut {n} from the total
      put the kill count back by {n}
      roll the count back {n}
      wipe {n} bodies off the board
      get rid of {n} kills
      we need to lose a kill
      I'd like {n} deaths removed
      kindly deduct {n} from the running total
      would you mind taking {n} off the tally dear
      pls remove {n} kills
      can u knock a death off
      gonna need {n} off the body count
      let's take {n} deaths away
      please make the count less by {n}
      you must minus {n} dead people
      take out {n} kills
      cross off {n} of the deaths
      rub out {n} kills would you
      chop {n} off the kill count
      trim the toll by {n}
      take {n} casualties off
      remove {n} victims
      subtract {n} fatalities from the record
      throw out {n} of the kills
      discount {n} of those deaths
      take a body off the pile
      go down {n} on the kill count
      the counter has to go back one
      he had a vest on take one off
      she's alive minus one
      he's not dead take one off
      it was only a flesh wound so subtract one
      the villain's back remove a kill
      he faked his death knock one off
      she's in hospital so one less
      the partner survived so deduct a kill
      they revived him take one away
      he's only in a coma minus one
      the bullet hit his badge so one off
      they were blanks take {n} off
      it was a training exercise remove {n}
      that was all a nightmare so minus {n}
      it was a flashback we'd seen so take {n} off
      they were holograms subtract {n}
      only tranquilliser darts knock {n} off
      the car was empty so take off {n}
      nobody was in the helicopter remove {n} kills
      it was a simulation so lose {n} deaths
      zombies don't count take {n} off
      the dog isn't a person so minus one
      those were drones not people remove {n}
      they surrendered actually so take {n} away
      they got arrested not killed so subtract {n}
      the crew got to the lifeboat take {n} off
      the bank tellers were just lying down minus {n}
      the ninjas are getting up again knock off {n}
      the bodyguards had armour on remove {n}
      the gangsters were only stunned so {n} fewer
      sorry I got carried away take {n} off
      my bad minus {n} kills
      whoops remove {n}
      I jumped the gun take one off
      I was joking take {n} kills off
      grandma miscounted so subtract {n}
      the kids were messing about remove {n} deaths
      you picked up the telly so take {n} off
      I was talking about pizza slices take {n} off the count
      too much beer I'm seeing double knock {n} off
      {who:aside} made those up remove {n}
      {who:aside} called it too early so minus one
      {who:aside} is padding the count take {n} off
      {who:aside} says we're {n} kills over
      {who:aside} reckons {n} of them survived
      take {n} off {who:aside} can't count
      we said {n:aside} earlier so take {n} off
      about {time:aside} ago we counted one too many
      he only got hit in the {part:aside} take one off
      it just grazed her {part:aside} so minus one
      take one off he's fine
      take {n} off they're alive
      minus one he blinked
      remove {n} they all ran away
      subtract one she just fainted
      knock one off the sheriff's still kicking
      deduct {n} those were stunt dummies
      take off {n} we never saw them die
      lose one the boss got away
      remove a death the wife is alive
      one of the earlier ones turned out to be alive
      somebody we counted before has survived
      a guy from the opening scene is back so take one off
      one of the dead guys isn't dead
      we counted one who didn't die
      {n} people we counted are walking around
      {n} from the warehouse fight are alive
      {n} from the car chase lived
      {n} of the passengers got rescued
      {n} of the prisoners weren't executed after all
      we rewound and there were {n} fewer bodies
      on a recount it's {n} less
      having checked I find we are {n} deaths over
      strictly speaking {n} of those were injuries
      to be fair {n} of them were still groaning
      hang on {n} of them are moving
      wait {many} of them just stood up
      actually {n} of them are ok
      nah {n} of those lads are grand
      omg {n} of them r alive
      {n} false alarms take them off
      {n} kills were mistakes
      {many} deaths were wrong remove them
      unkill {n} guys
      resurrect {n} of them
      negative {n} kills
      one death less please
      {n} bodies fewer
      kill count down {n}
      take a death back
      i counted the same guy twice
      knock {n} off the count
      {n} of them are still alive take them off
      we've overcounted by {n}
      minus {n} those were dummies
      {n} of them got up again take {n} away
      {n} of those {n:aside} are still moving take them off
      subtract {n} from the death toll
      tally's {n} too high
      (I|we|you) (counted|called|logged|added) (him|the same guy|that guy|the same death|one of them|that kill|one) twice
      (we|you|I) double counted [him|one|that|a kill]
      {n} of (them|those|those guys) (survived|are alive|are still moving|got back up|lived) [take them off|remove them]
      both [of them|of those guys] (survived|are alive|got back up|lived) [take them off]
  strike:
    plain: ["strike kill {n}"]
    way: down
    said: |
      [<can_you>] (<remove>|undo|forget|ignore|don't count) <which_kill> [from <count>|from the list|from the record]
      [<can_you>] (take|knock|strike|cross|rub|scratch|wipe) <which_kill> (off|out|away|back|off <count>|off the list)
      <which_kill> (didn't count|doesn't count|shouldn't count|was a mistake|didn't happen|never happened|wasn't a kill|wasn't real|wasn't dead|survived|is alive|was wrong|got back up|has to go) [<remove> it|take it off]
      strike kill {n}
      delete the {nth} kill
      remove kill number {n}
      cancel death {n}
      scratch the {nth} death
      kill {n} didn't happen
      the {nth} kill doesn't count
      take kill {n} off the list
      erase body number {n}
      get rid of the {nth} one
      victim {n} survived
      the {nth} guy is still alive
      void kill {n}
      scrub the {nth} kill please
      drop kill number {n}
      cross out death number {n}
      wipe kill {n} from the record
      kill {n} was a mistake
      the {nth} death was a duplicate
      bin the {nth} kill
      throw out kill {n}
      disallow the {nth} kill
      forget about kill {n}
      ignore the {nth} death
      kill {n} got back up
      undo kill number {n}
      could you remove the {nth} body
      take out entry {n}
      number {n} wasn't really dead
      the {nth} victim only fainted so delete it
      nix kill {n}
      scrap death {n}
      ditch the {nth} kill mate
      don't count kill {n}
      discard the {nth} death
      kill {n} shouldn't be there
      the {nth} kill was just a dream
      retract kill {n}
      I withdraw the {nth} kill
      annul death number {n}
      rub out the {nth} entry
      lose kill {n} he's walking about
      kill {n} needs deleting
      the {nth} one lived so strike it
      we logged kill {n} by accident
      please omit the {nth} death
      pull kill {n} from the log
      take back the {nth} kill
      kill {n} was a false alarm
      the {nth} corpse just woke up
      clear kill number {n}
      knock the {nth} kill off
      exclude death {n} from the tally
      toss kill {n} it was a robot
      the {nth} death was faked so remove it
      kill {n} has to go
      we all agree kill {n} is out
      rule out the {nth} kill
      unlog kill {n}
      nobody died at kill {n}
      the {nth} kill never happened
      chuck out body number {n}
      would you ever scratch kill {n}
      strike off the {nth} casualty
      death {n} was counted twice delete it
      axe the {nth} kill
      disregard kill number {n}
      go back and erase the {nth} death
      kill {n} is invalid take it away
      expunge the {nth} kill
      remove kill {n}
      delete kill {n}
      cancel kill {n}
      scratch kill {n}
      erase kill {n}
      undo kill {n}
      drop kill {n}
      scrap kill {n}
      strike death {n}
      remove death number {n}
      delete number {n}
      strike number {n}
      forget kill {n}
      ignore death {n}
      bin kill {n}
      lose kill number {n}
      uncount death {n}
      strike the {nth} kill
      remove the {nth} death
      delete the {nth} one
      cancel the {nth} kill
      scratch the {nth} body
      erase the {nth} victim
      drop the {nth} death
      forget the {nth} kill
      undo the {nth} death
      scrub the {nth} one
      take kill {n} off
      take off kill number {n}
      take out death {n}
      take away the {nth} kill
      take back kill {n}
      cross out kill {n}
      cross off number {n}
      get rid of kill {n}
      get rid of the {nth} death
      kill {n} doesn't count
      kill {n} survived
      kill {n} is alive
      number {n} lived
      number {n} isn't dead
      victim {n} got up
      death {n} was fake
      kill {n} was wrong
      body {n} is breathing
      the {nth} guy survived
      the {nth} one didn't die
      the {nth} victim is still alive
      the {nth} death never happened
      the {nth} kill shouldn't count
      the {nth} man got back up
      the {nth} person we counted is fine
      the {nth} body was a dummy
      the {nth} kill was a false alarm
      the {nth} one wasn't a real death
      don't count the {nth} one
      we shouldn't have counted kill {n}
      kill {n} should be removed
      kill number {n} needs to go
      death {n} has to come off
      kill {n} wasn't a kill at all
      kill {n} was called by accident
      number {n} was never dead
      death number {n} is an error
      kill {n} was a duplicate
      kill {n} was a double count
      the {nth} kill was one we already had
      kill {n} is the same guy as before remove it
      death {n} was counted already so delete it
      kill {n} is a repeat of kill {n:aside}
      keep kill {n:aside} but strike kill {n}
      remove kill {n} not kill {n:aside}
      the {nth} entry is a duplicate
      number {n} got logged by mistake
      please strike kill {n} from the record
      can you remove kill number {n}
      could you delete the {nth} death please
      would you take number {n} off the list
      I'd like death {n} struck off
      kindly expunge the {nth} fatality
      let's wipe kill {n} from the log
      we need to cancel death number {n}
      pls delete kill {n}
      can u get rid of number {n}
      take the {nth} kill off the count
      remove victim {n} from the tally
      knock kill {n} off the board
      rub out the {nth} one dear
      disregard the {nth} casualty
      I retract kill number {n}
      please to remove the death number {n}
      the kill {n} is not true delete it
      put a line through death {n}
      chuck out corpse number {n}
      he had a vest on so strike kill {n}
      she's back so remove death {n}
      the cop lived delete kill {n}
      it was a dream so cancel kill {n}
      the boss faked it take off kill {n}
      that was a robot so scrap number {n}
      he woke up in hospital remove the {nth} kill
      the driver jumped out so lose kill {n}
      plot twist the brother's alive strike death {n}
      we rewound and nobody died so erase kill {n}
      strike kill {n} he's walking about
      remove kill {n} she only fainted
      delete death {n} it was a horse
      scratch number {n} I misspoke
      cancel kill {n} the guard was only knocked out
      take off the {nth} one he was playing dead
      drop kill {n} it was just a flashback
      void death {n} they were blanks
      bin the {nth} kill the pilot ejected
      get rid of number {n} the sniper missed
      remember kill {n} well he's alive
      the guy from kill {n} just showed up again
      the woman from death {n} pulled through
      turns out victim number {n} made it
      looks like the {nth} guy was only wounded
      the henchman we had as number {n} survived
      whoever was kill {n} isn't dead after all
      our {nth} corpse just sat up
      kill {n} came back to life lol
      the soldier at number {n} got rescued
      {who:aside} made up kill {n} so delete it
      {who:aside} called kill {n} too soon take it off
      {who:aside} wants kill {n} removed
      kill {n} was only shot in the {part:aside} and lived
      strike kill {n} from {time:aside} ago
      sorry my fault remove kill {n}
      oops kill {n} was me sneezing
      you misheard us on kill {n} nobody died
      I was ordering pizza so kill {n} isn't real
      we all agree kill {n} comes off
      go back and delete kill {n}
      go into the list and remove the {nth} death
      about kill {n} take it out
      as for death {n} scrap it
      number {n} on the list can go
      kill {n} off the list
      kill {n} out
      kill {n} remove it
      death {n} no longer counts
      the {nth} kill is void
      no need to vote just strike kill {n}
      we checked and kill {n} is alive
      before I forget take off death number {n}
      while it's paused remove the {nth} kill
      hang on delete victim {n}
      yeah nah ditch kill {n}
      oi ref scrub number {n}
      gonna have to lose the {nth} death
      strike out the {nth} killing
      annul kill number {n}
      the {nth} guy that got shot is alive
      the {nth} bloke was faking it
      the {nth} dude ain't dead
      the {nth} lady survived the crash
      kill {n} was a mannequin so it's no death
      death {n} was a hallucination remove it
      kill {n} was only a stun gun he's fine
      number {n} was arrested not killed
      kill {n} got revived by the medic
      clear kill {n} completely
      turns out number {n} survived
      scrap the {nth} death it was a dream
      the {nth} guy is alive remove him
      get rid of death number {n}
      the {nth} guy survived scrub him
      the {nth} death was only a dream delete it
      cross out number {n}
      the {nth} is alive rub him out of the list
      delete death no {n}
      scratch the {nth} death he came back
  strike.last:
    plain: [strike the last kill]
    way: down
    said: |
      [<can_you>] (<remove>|forget|ignore|don't count) <last_kill> [from <count>]
      [<can_you>] (take|knock|strike|cross|rub|scratch|wipe) <last_kill> (off|out|away|back|off <count>|off the list)
      <last_kill> (didn't count|doesn't count|shouldn't count|was a mistake|didn't happen|wasn't real|wasn't dead|was wrong) [<remove> it|take it off]
      strike the last kill
      delete the latest death
      remove that last body
      cancel the most recent kill
      scratch that kill
      the last death doesn't count
      take back the previous kill
      erase the kill I just called
      get rid of the last death
      that last kill didn't happen
      void the latest kill
      scrub that death please
      forget the last body
      drop the newest kill
      bin that last kill
      wipe the previous death
      cross out the last kill
      ignore that last death he's alive
      the last kill was a mistake
      don't count that last body
      throw out the most recent death
      could you remove the kill you just logged
      nix the last kill
      scrap the latest body
      take the last kill off the list
      disregard the previous kill
      the last body got up so delete it
      retract my last kill
      ditch that death mate
      the latest kill was a false alarm
      lose the last death she survived
      discard the kill from just now
      undo the most recent death
      that last kill shouldn't be there
      rub out the last body
      I withdraw that kill
      clear the final kill on the list
      disallow the last death
      pull that last kill it was a duplicate
      the death we just added needs to go
      remove the last kill
      delete the last death
      cancel the last kill
      scratch the last death
      erase the latest kill
      drop the last body
      undo the last kill
      forget the last death
      strike that kill
      remove that death
      delete that kill
      cancel that death
      take that kill back
      last kill off
      bin the last kill
      scrap the latest death
      void the previous kill
      lose the last victim
      uncount the last guy
      that last guy got back up don't count him
      the last guy survived
      last guy's alive
      that last one lived
      the last one isn't dead
      that last guy didn't die
      the last kill didn't happen
      last kill doesn't count
      the last death was fake
      the last victim is still breathing
      don't count him
      don't count her she's alive
      don't count that last guy
      don't count the last death
      that guy's not dead
      he got back up
      wait he's still alive
      oh she's not dead after all
      nope he survived that
      he's getting up scratch him
      take the last kill off
      take off the most recent death
      take that last guy off the list
      please remove the most recent kill
      can you delete the kill we just called
      get rid of the latest body
      cross out the last death
      wipe the newest kill from the log
      could you strike the final victim please
      pls remove last kill
      the guy we just counted is moving
      the woman we just counted woke up
      the man I just called is only wounded
      that last guard was just knocked out
      the last henchman was playing dead
      that last cop had a vest on don't count him
      the one who just fell is climbing back up
      the last soldier crawled away alive
      that last lady only fainted
      the latest victim pulled through
      I spoke too soon remove that last kill
      my mistake strike the last death
      sorry that last kill wasn't real
      oops cancel that last body
      false alarm on the last kill
      I take back that last death
      never mind that last kill he's fine
      ignore the last death I got excited
      we shouldn't have counted that last man
      the most recent kill was a mistake
      only remove the very last kill
      just the last guy comes off
      the others are dead but the last one isn't
      keep the rest and strike the last death
      the final guy in that bunch survived
      take off just the latest victim
      of those the last man lived
      leave the others but lose that last body
      the very last one shouldn't be on the list
      strike the single most recent death
      {who:aside} jumped the gun so delete the last kill
      {who:aside} says that last guy is alive take him off
      that last guy only got it in the {part:aside} don't count him
      the last one was hit in the {part:aside} and he's up again
      remove the last kill from {time:aside} ago
      that last one was a dummy so strike it
      the last death was a dream take it off
      it was a robot so scrap that last kill
      the driver bailed out so cancel the last death
      the bullet missed so erase that kill
      that last dude ain't dead lol
      last bloke's fine take him off
      the last man he is not died please remove
      kindly disregard the most recent fatality
      I retract the latest kill
      rub out that last poor fellow dear he's alive
      yeah nah ditch the last kill
      u can delete that last death
      gonna need that last kill gone
      the previous death should come off the record
      scratch that last guy he's talking
      take her off the list she just woke up
      strike him he's still fighting
      remove that one he just coughed
      the last kill was a duplicate delete it
      that last corpse just sat up
      the villain we just counted is up and about
      that wasn't a death he's walking away
      that last one wasn't a kill at all
      the last person didn't actually die
      that last guy just got back up don't count him
      just take the very last body off
      that latest death didn't happen erase it
      only the very last guy lived cross him off
  strike.creative:
    plain: [strike the last creative kill, "strike creative kill number {n}"]
    way: down
    said: |
      [<can_you>] (<remove>|undo|forget|don't count) <creative_kill>
      [<can_you>] (take|knock|strike|cross|scratch) <creative_kill> (off|out|back|off <count>)
      <creative_kill> (didn't count|doesn't count|was a mistake|didn't happen|wasn't a death|survived) [<remove> it]
      <remove> (a|one) creative kill
      strike the last creative kill
      delete the latest creative kill
      remove that creative kill
      cancel the most recent creative death
      scratch the creative one
      the last creative kill didn't happen
      take back the creative kill
      erase the previous creative kill
      get rid of that creative death
      void the last creative
      scrub the creative kill he survived
      forget that last creative one
      drop the newest creative kill
      bin the creative kill
      wipe the latest creative death
      cross out our last creative kill
      the creative kill guy is alive so remove it
      throw out the last creative kill
      could you delete the creative kill I just called
      nix that creative kill
      scrap the previous creative one
      take the last creative kill off the list
      disregard the latest creative death nobody died
      retract my creative kill
      ditch the last creative mate
      the creative kill was a false alarm
      lose the last creative kill she got up
      discard the recent creative kill
      undo the last creative death
      rub out the creative one please
      I withdraw that creative kill
      delete the last kill without a gun
      remove the latest non gun death
      the last creative victim lived
      strike the last stabbing he's not dead
      remove the last creative kill
      delete the creative kill
      cancel the creative kill
      scratch that creative kill
      erase the last creative death
      undo the creative kill
      drop the latest creative one
      bin the creative one
      remove a creative kill
      take off the creative kill
      take back that creative death
      get rid of the last creative one
      lose the most recent creative kill
      scrap the previous creative kill
      void that creative death
      forget the creative kill altogether
      cross out the last creative kill
      wipe the creative death off the list
      minus the creative kill
      the creative kill didn't happen
      the creative kill guy survived
      the last creative victim is alive
      that creative death was fake
      the creative one got back up
      nobody died in that creative kill
      the last creative kill wasn't a death at all
      the woman from the creative kill lived
      our creative victim is still breathing
      strike creative kill number {n}
      remove creative kill number {n}
      delete the {nth} creative kill
      cancel the {nth} creative death
      take off creative death number {n}
      the {nth} creative kill never happened
      the {nth} creative victim survived
      get rid of the {nth} creative one
      creative kill number {n} is alive so scratch it
      please erase the {nth} creative kill from the log
      he survived the fall so remove the creative kill
      the stabbed guy lived strike the creative one
      she didn't drown after all delete the creative death
      the poison didn't work so cancel that creative kill
      he walked out of the explosion take off the creative kill
      the shark spat him out so lose the creative one
      he was only choked unconscious scrap the creative kill
      it was a dream so erase the last creative death
      the crushed guy was a dummy remove that creative kill
      they cut the rope in time so strike the creative death
      remove the creative kill he's fine
      delete the last creative one she woke up
      strike that creative death the knife missed
      take the creative kill off the count he landed in the pool
      cancel the last creative kill the driver jumped out
      scratch the creative kill we'd already counted him
      drop the creative death it was a robot
      bin that creative kill he's only in hospital
      take away the creative one the arrow hit his armour
      don't count the creative kill he's not dead
      can you remove the most recent creative kill
      please strike the latest creative death from the record
      could we delete that creative kill entirely
      I retract my creative kill nobody died
      kindly expunge the last creative fatality
      pls delete last creative
      u need to take that creative kill off
      the creative dead man is not dead please remove
      we counted the creative kill twice so remove one
      the last creative kill has to come off the total
      {who:aside} made up that creative kill delete it
      {who:aside} called the creative kill too early and he lived
      the creative kill only lost his {part:aside} so take him off
      strike the creative kill from {time:aside} ago
      oops no death there remove the creative kill
      sorry my bad ditch the last creative one
      that creative kill from earlier just turned up alive
      keep the shootings but delete the creative death
      throw out the last non gun kill
      remove the last kill that was creative
      the creative one didn't actually die take him off
      delete the creative kill he survived
      the creative one is alive after all remove him
      the creative death never happened take it out
  strike.report:
    plain: [strike the last report, "strike report {n}"]
    way: down
    said: |
      [<can_you>] <remove> (the|that) [whole] (last|latest|previous) (report|batch|lot|batch of kills|set of kills)
      [<can_you>] <remove> (report [number] {n}|the {nth} report)
      strike the last report
      delete that whole batch
      remove all the kills I just called
      cancel the entire last report
      scratch that whole lot
      take back all of those deaths
      erase the latest batch of kills
      get rid of that last bunch
      void the previous report
      scrub the last group of deaths
      none of those kills happened
      forget that entire set of kills
      bin the last lot of bodies
      wipe everything I just reported
      throw out the most recent report
      drop the last batch they all survived
      scrap every death in that report
      could you delete the whole last entry
      ditch all those kills from just now
      retract my last report in full
      discard that group of kills
      that whole shootout was a dream remove it all
      cross out the latest set of bodies
      disregard the last batch completely
      take off every kill we just added
      remove the last report
      delete the last batch
      cancel that batch
      scratch that whole report
      undo that whole batch
      erase the latest report
      drop the last lot
      bin that whole bunch
      scrap all those kills
      remove all of those deaths
      take all those kills off
      take that whole group off
      get rid of the last batch of kills
      wipe the whole last entry
      cancel all the kills I just called
      delete every death we just reported
      strike that entire shootout
      forget that last set of deaths
      throw out the latest bunch of bodies
      none of them died
      none of those kills count
      they all survived
      all those guys got back up
      that whole lot are alive
      not one of those people is dead
      don't count any of those
      nobody in that last batch died
      every one of them lived take them off
      the whole last group was faking
      it was a dream so remove that whole batch
      that massacre was imaginary strike all of it
      they were all blanks cancel the lot of those kills
      the bus was empty so take all of those off
      it was a drill delete all those deaths
      they were all robots scratch the entire batch
      we'd already counted that scene so remove the last report
      that was a replay so lose all those kills
      the whole squad had vests on take them all back off
      the gas only put them to sleep so strike the whole bunch
      please strike the most recent report in full
      can you delete that entire last batch
      could you take back all the deaths from that call
      I retract the whole of my last report
      kindly disregard the previous batch of casualties
      pls remove that whole lot
      u can wipe all the ones I just said
      all these last dead are mistake please remove all
      the last report was wrong take it all out
      not just one remove the whole batch
      strike report {n}
      delete report number {n}
      remove the {nth} report
      cancel the {nth} batch
      take off everything in report {n}
      report {n} never happened
      scrap batch number {n}
      {who:aside} made that whole batch up delete it
      remove all the kills {who:aside} just called
      strike all {n:aside} of those kills
      void that last round of kills
      clear the last group of deaths
      cross out everyone from that explosion just now
      that whole gunfight doesn't count
      take the last pile of bodies back off
      oops that entire batch was a mistake
      sorry ignore all of those deaths
      ditch that last wave they're all getting up
      lose the whole crowd we just added
      last batch off
      none of those {n:aside} died scrap the lot
      wipe that whole last batch
      forget all {n:aside} of those it was a flashback
      bin that whole last batch
      (none of those|not one of them|none of that lot) (died|counted|were real) [scrap the lot|take them all off|strike them]
      (forget|scrap|remove|strike) (all of those|that whole lot|those {n:aside}|all {n:aside} of those)
      (those|those {n:aside}) (were|were all) (fake|holograms|a dream|dummies) [so] take them all off
  mark.creative:
    plain: ["kill {n} was creative"]
    said: |
      <which_kill> (was|was actually|counts as|should be|should count as|should have been|was really|is) (creative|a creative one|a creative kill|with <weapon>|<weapon>|a stabbing)
      [<can_you>] (make|mark|count|upgrade|change|switch|log|flag) <which_kill> [as|to|down as|into] (creative|a creative one|a creative kill)
      <which_kill> (wasn't|was not) (a gun|with a gun|a shooting)
      kill {n} was creative
      the {nth} kill was creative
      mark kill {n} as creative
      make the {nth} one creative
      kill {n} wasn't a gun
      the {nth} death was a stabbing
      no gun in kill {n}
      change kill number {n} to creative
      death {n} should be creative
      the {nth} kill was with a knife
      upgrade kill {n} to creative
      count the {nth} as a creative kill
      victim {n} was strangled not shot
      flag death number {n} as creative
      the {nth} guy was actually drowned
      kill {n} deserves a card it was creative
      switch the {nth} kill to creative
      kill {n} was done with a sword
      there was no firearm in the {nth} kill
      please log kill {n} as creative
      the {nth} victim wasn't shot
      number {n} was a creative one
      relabel the {nth} death creative
      kill {n} was an explosion so it's creative
      I forgot to say kill {n} was creative
      the {nth} one was bare hands
      put kill {n} down as creative
      reclassify death {n} as creative
      the {nth} kill counts as creative
      kill {n} was poison actually
      could you tag the {nth} body as creative
      kill {n} didn't involve a gun
      the {nth} kill ought to be creative
      he used an axe for kill {n}
      set kill {n} to creative
      the {nth} bloke was run over so make it creative
      kill {n} was a fall not a bullet
      we missed that the {nth} was creative
      record body number {n} as a creative death
      kill {n} qualifies as creative
      nobody fired in the {nth} kill so it's creative
      turn kill {n} into a creative one
      the {nth} death was gunless
      treat kill {n} as creative
      reckon the {nth} kill was creative mate
      death {n} was creative
      number {n} was creative
      make kill {n} creative
      mark kill {n} creative
      kill {n} is creative
      change kill {n} to creative
      upgrade kill {n}
      flag death {n} as creative
      make number {n} creative
      the {nth} one was creative
      the {nth} death was a creative one
      make the {nth} kill creative
      mark the {nth} death as creative
      switch the {nth} one to creative
      the {nth} victim counts as creative
      the {nth} kill should've been creative
      upgrade the {nth} death to creative
      count the {nth} body as creative
      kill {n} was a knife
      kill {n} was a stabbing
      death {n} was an explosion
      number {n} was strangled
      victim {n} was poisoned
      kill {n} was with a sword
      kill {n} had no gun
      number {n} wasn't shot
      the {nth} guy drowned he wasn't shot
      the {nth} kill was done bare handed
      please mark kill number {n} as a creative kill
      can you make death number {n} creative
      could you change the {nth} kill to a creative one
      I'd like victim {n} recorded as creative
      reclassify kill {n} as creative
      go back and tag kill {n} creative
      turn kill {n} into a creative kill
      log number {n} as creative instead
      he used an axe so kill {n} was creative
      it was a grenade so make kill {n} creative
      she was run over so death {n} is creative
      that was a crossbow so mark number {n} creative
      he fell off the bridge so the {nth} one is creative
      we rewound and kill {n} was a machete
      no bullets involved so kill {n} counts as creative
      the tiger ate him so change kill {n} to creative
      it was the fire that did it so upgrade death {n}
      the guard was garrotted so the {nth} kill is creative
      kill {n} was creative he used a corkscrew
      make kill {n} creative she was hanged
      death {n} is creative he got electrocuted
      mark the {nth} creative it was a chainsaw
      number {n} should be creative he was crushed
      kill {n} deserves creative it was a harpoon
      the {nth} one was creative it was a car crash
      change death {n} to creative he was beheaded
      kill {n} counts as creative that was a crowbar
      make victim {n} creative he got hit by a train
      we forgot to say kill {n} was creative
      you've got kill {n} as normal but it was creative
      kill {n} wasn't plain it was creative
      kill {n} wasn't a regular one
      kill {n} was stabbed not shot
      the {nth} death didn't involve a gun
      there was no firearm in kill {n}
      we're owed cards for kill {n} it was creative
      come to think of it kill {n} was creative
      remember kill {n} that was a creative one
      pls make kill {n} creative
      u missed that number {n} was creative
      the kill number {n} is creative one
      technically the {nth} fatality qualifies as creative
      I think the {nth} poor man was a creative one dear
      oi kill {n} was well creative
      kill {n} creative pls
      creative for kill {n}
      btw death {n} was creative
      sorry kill {n} ought to be creative
      {who:aside} says kill {n} was creative
      {who:aside} spotted a knife in kill {n} so make it creative
      kill {n} was an arrow through the {part:aside}
      kill {n} from {time:aside} ago was creative
      kill {n} was creative not kill {n:aside}
      give kill {n} the creative bonus
      add the creative mark to kill {n}
      kill {n} needs to be creative
      the guy in kill {n} was blown up not shot
      promote the {nth} kill to creative
      actually number {n} was a creative kill
      body {n} was a creative death
      the {nth} henchman was killed without a gun
      kill {n} died from a punch not a pistol
      the {nth} was creative
      victim number {n} was suffocated so it's creative
      we all agree kill {n} is creative
      before we go on mark death {n} creative
      correct kill {n} to creative
      kill number {n} belongs with the creative ones
      the {nth} one was a knife mark it creative
      the very {nth} kill should count as creative
      kill {n} was with a sword so it's creative
      the {nth} one was a knife so mark it creative
      {nth} kill should've gone down as creative
      the {nth} was done with an axe make it creative
  mark.plain:
    plain: ["kill {n} wasn't creative"]
    negative: true
    said: |
      <which_kill> <was_plain>
      [<can_you>] (make|change|switch|downgrade|mark|count) <which_kill> [to|back to|as] <plain>
      kill {n} wasn't creative
      the {nth} kill was not creative
      kill {n} was a gun
      mark kill {n} as normal
      make the {nth} one a regular kill
      the {nth} death was a shooting
      change kill number {n} to ordinary
      death {n} shouldn't be creative
      victim {n} was shot not stabbed
      downgrade kill {n} to plain
      the {nth} kill was with a pistol
      take the creative off kill {n}
      unmark the {nth} kill as creative
      kill {n} was just a bullet
      nothing creative about the {nth} kill
      switch death {n} to a gun kill
      the {nth} guy was actually shot
      kill {n} isn't creative
      count the {nth} as a standard kill
      he used a rifle for kill {n}
      number {n} was a plain old shooting
      please log kill {n} as not creative
      the {nth} one was a shotgun
      remove the creative tag from kill {n}
      kill {n} doesn't count as creative
      reclassify the {nth} death as normal
      there was a gun in kill {n}
      put kill {n} down as regular
      the {nth} kill was gunfire after all
      kill {n} was a sniper so not creative
      I was wrong to call kill {n} creative
      set the {nth} kill to non creative
      death number {n} was a revolver
      the {nth} victim died of a gunshot
      could you make kill {n} uncreative
      kill {n} was bog standard
      keep kill {n} but it's not creative
      the {nth} was never creative
      kill {n} involved a firearm
      turn the {nth} kill back into a normal one
      treat kill {n} as an ordinary death
      the {nth} bloke got machine gunned so not creative
      kill {n} doesn't qualify as creative
      relabel body {n} as a gun death
      nah the {nth} kill was a handgun
      death {n} was not creative
      number {n} wasn't creative
      kill {n} not creative
      make kill {n} normal
      make kill {n} plain
      mark kill {n} regular
      downgrade kill {n}
      kill {n} was ordinary
      the {nth} kill wasn't creative
      the {nth} one isn't creative
      the {nth} death was a normal one
      make the {nth} kill plain
      change the {nth} death to regular
      the {nth} victim was just shot
      the {nth} kill was a gun
      the {nth} one shouldn't be creative
      downgrade the {nth} death
      switch the {nth} kill to normal
      kill {n} was a shooting
      death {n} was a bullet
      number {n} got shot
      victim {n} was gunned down
      kill {n} was a pistol
      kill {n} was with a rifle
      kill {n} was just gunfire
      body {n} was shot not drowned
      kill {n} was a gunshot not a knife
      please mark kill number {n} as not creative
      can you make death {n} a normal kill
      could you change kill {n} back to plain
      put kill {n} down as an ordinary one
      remove the creative tag from death {n}
      unmark kill {n} as creative
      reclassify the {nth} kill as a standard shooting
      set kill {n} to regular
      don't count kill {n} as creative
      he used a shotgun so kill {n} wasn't creative
      it was a sniper so make number {n} normal
      we rewound and kill {n} was a revolver
      she was shot before she fell so death {n} is plain
      a machine gun is a gun so kill {n} isn't creative
      the cop opened fire so the {nth} one is regular
      there was a bullet hole so downgrade kill {n}
      turns out it was a handgun so kill {n} is ordinary
      he had a silencer so change kill {n} to a gun kill
      no cards for kill {n} it was a gun
      kill {n} wasn't creative he just shot him
      make kill {n} plain it was an uzi
      death {n} is normal the guard was shot
      number {n} isn't creative she pulled a pistol
      the {nth} wasn't creative it was a drive by
      kill {n} still counts but not as creative
      kill {n} is dead alright but it wasn't creative
      leave death {n} on the list but make it normal
      you've got kill {n} as creative but it was a gun
      kill {n} should never have been creative
      pls make kill {n} normal
      kill {n} ain't creative
      u got kill {n} wrong it was a gun
      the kill number {n} is no creative
      strictly speaking the {nth} fatality involved a firearm
      the {nth} chap was only shot dear
      nothing creative about kill {n}
      sorry kill {n} should've been regular
      my mistake number {n} was a plain one
      {who:aside} says kill {n} was a gun
      {who:aside} was wrong about kill {n} being creative
      kill {n} was a bullet in the {part:aside}
      kill {n} from {time:aside} ago wasn't creative
      kill {n:aside} is fine but kill {n} wasn't creative
      kill {n} doesn't deserve the creative bonus
      demote death {n} to a regular kill
      go back and make victim {n} a gun death
      kill {n} was uncreative
      actually death number {n} was a regular kill
      remember kill {n} that was only a gun
      we all agree kill {n} isn't creative
      correct kill {n} to non creative
      the guy in kill {n} died of a gunshot
      the {nth} henchman was shot not blown up
      count number {n} as a normal death
      kill {n} normal please
      no creative on kill {n}
      turn kill {n} into an ordinary kill
      number {n} was actually a gunshot
      {n} was a regular shooting after all
      on reflection the {nth} death was by firearm
      {n} was a gunshot after all
      ({many}|<which_kill>) was (a gunshot|by gun|by firearm|a regular shooting|a bullet|shot|done with <gun>) [after all|actually]
  mark.plain.last:
    plain: [the last creative kill wasn't creative, "make creative kill number {n} plain"]
    negative: true
    said: |
      <creative_kill> <was_plain>
      [<can_you>] (make|change|switch|downgrade|mark|count) <creative_kill> [to|back to|as] <plain>
      the last creative kill wasn't creative
      that creative kill was actually a gun
      make the last creative kill normal
      the latest creative one was a shooting
      downgrade the last creative kill
      change the previous creative kill to regular
      our last creative death was really a bullet
      the most recent creative kill isn't creative
      mark the last creative one as ordinary
      the creative kill was just a pistol
      turn that creative kill into a plain one
      the last creative victim was shot after all
      switch the latest creative death to a gun kill
      unmark the last creative kill
      keep the last creative kill but as a normal death
      I was wrong the creative one was gunfire
      the previous creative shouldn't be creative
      please reclassify the last creative kill as standard
      that creative kill from earlier was a rifle
      nothing creative about the last creative one
      the last creative one was a gun
      last creative kill was normal
      make the last creative kill plain
      downgrade the creative kill
      the latest creative death was a shooting
      the previous creative kill wasn't really creative
      change the last creative one to regular
      the most recent creative kill should be ordinary
      last creative was a gun
      the creative kill earlier was actually a gunshot
      that creative one from before was just a pistol
      the guy in the last creative kill was shot
      our last creative victim died from a bullet
      the earlier creative death was only a sniper
      the one we called creative a while back was a gun
      the last one we marked creative wasn't
      the creative kill before these was a normal one
      that earlier creative kill isn't creative after all
      the last creative kill doesn't qualify as creative
      please mark the last creative kill as normal
      can you turn the latest creative kill into a regular one
      take the creative tag off the last creative kill
      keep the last creative death but make it plain
      reclassify the most recent creative kill as a shooting
      switch the previous creative one back to ordinary
      demote the last creative death
      count the last creative kill as a gun kill
      put the last creative one down as standard
      make creative kill number {n} plain
      creative kill number {n} was a gun
      the {nth} creative kill wasn't creative
      downgrade the {nth} creative kill
      change the {nth} creative death to normal
      the {nth} creative one was just a shooting
      creative death number {n} should be regular
      the {nth} creative victim was shot not stabbed
      mark creative kill number {n} as ordinary
      we rewound and the {nth} creative kill was a rifle
      he was shot before he fell so the last creative kill is plain
      it was a shotgun so downgrade the last creative one
      they found a bullet so the last creative death is normal
      the last creative kill was a revolver not a knife
      the last creative kill still died but it was by gun
      no cards for the last creative kill it was gunfire
      sorry the last creative one should've been a regular kill
      on reflection the latest creative kill involved a firearm
      my bad the previous creative was a machine gun
      turns out our last creative kill was a handgun
      pls make last creative normal
      last creative one ain't creative
      the last creative is not creative it was with gun
      u should change the last creative kill to plain
      {who:aside} says the last creative kill was a gun
      the last creative kill was a bullet to the {part:aside}
      the creative kill {time:aside} ago was really a shooting
      nothing creative about the last creative kill he got shot
      last creative kill to regular
      go back to the last creative kill and make it ordinary
      the creative one was really done with a pistol
      that creative one earlier was just a normal shooting
  dispute.kill:
    plain: ["I dispute kill {n}"]
    said: |
      (I|we) [want to|would like to] (dispute|contest|object to|question|challenge|appeal) <which_kill>
      [<lets>|I want a|we need a|take a|call a|have a] vote on <which_kill>
      [<can_you>] put <which_kill> to (a|the) vote
      I dispute kill {n}
      I contest the {nth} kill
      let's vote on kill {n}
      put the {nth} kill to a vote
      I challenge kill number {n}
      I object to the {nth} death
      can we vote on death {n}
      kill {n} is disputed
      I'm not convinced by kill {n}
      I want a vote on the {nth} one
      objection to kill {n}
      I disagree with the {nth} kill
      call a vote on body number {n}
      I question kill {n}
      show of hands on the {nth} death
      I'd like to appeal kill {n}
      we need a ruling on the {nth} kill
      I protest kill {n}
      kill {n} is dodgy let's vote
      I don't buy the {nth} kill
      open a dispute on death number {n}
      ask the room about kill {n}
      I'm contesting victim {n}
      the {nth} kill is debatable
      take a poll on kill {n}
      I have doubts about the {nth} death
      let the group decide on kill {n}
      I demand a vote over the {nth} kill
      raise a challenge against kill {n}
      I'm calling foul on the {nth} kill
      kill {n} should go to a vote
      may I query the {nth} death
      I take issue with kill {n}
      hands up whether kill {n} counts
      we're arguing about the {nth} kill so vote
      I'm disputing number {n}
      the {nth} kill looks suss let's have a vote
      I don't accept kill {n}
      put death {n} to the jury
      could everyone vote on the {nth} body
      dispute kill {n}
      I contest kill {n}
      challenge kill {n}
      I object to kill {n}
      dispute death {n}
      contest number {n}
      vote on kill {n}
      appeal kill {n}
      I dispute the {nth} kill
      I contest the {nth} death
      I challenge the {nth} kill
      let's vote on the {nth} one
      I have doubts about the {nth} victim
      put the {nth} death to a vote
      I don't think the {nth} guy died
      I'm not sure the {nth} one counts
      can we vote on kill number {n}
      I want a vote on death {n}
      I'd like to dispute kill number {n}
      we should vote on whether kill {n} counts
      show of hands on kill {n}
      let the room decide on death {n}
      kill {n} needs a vote
      open a dispute on kill {n}
      I want kill {n} reviewed
      can we get a ruling on number {n}
      I disagree with kill {n}
      I don't buy kill {n}
      I doubt victim {n} is dead
      I don't accept death number {n}
      kill {n} is questionable
      kill {n} was a dodgy call
      kill {n} is sus
      death {n} seems doubtful to me
      we never saw the body so I dispute kill {n}
      it was off screen so I contest death {n}
      the guard might be alive let's vote on kill {n}
      he had armour on so I challenge kill {n}
      she could've swum away so I dispute the {nth} death
      the camera cut away so vote on number {n}
      it's been bugging me I dispute kill {n}
      while it's paused I want to contest kill {n}
      the driver may have jumped so I question death {n}
      we can't agree about kill {n}
      I dispute kill {n} he was still moving
      I contest death {n} it was only a flesh wound
      vote on kill {n} I think she blinked
      I challenge the {nth} death that looked like a dummy
      kill {n} is iffy let's have a vote
      was kill {n} really dead let's vote
      does number {n} really count I dispute it
      I'm disputing victim {n} nobody checked his pulse
      half of us think kill {n} survived let's vote
      we're arguing over the {nth} kill
      I wish to formally contest the {nth} fatality
      pls vote on kill {n}
      gonna dispute number {n}
      oi ref I'm challenging kill {n}
      I am not agree with the kill {n}
      I'm not sure about the {nth} death dear can we vote
      objection to death number {n}
      kill {n} disputed
      going back a bit I contest kill {n}
      I'm calling kill {n} into question
      {who:aside} disputes kill {n}
      {who:aside} wants a vote on the {nth} kill
      I dispute kill {n} that {who:aside} called
      kill {n} only got it in the {part:aside} so I contest it
      I dispute kill {n} from {time:aside} ago
      I have a problem with kill {n}
      we contest body number {n}
      raise a dispute about death {n}
      hands up who thinks kill {n} was real
      kill {n} is up for debate
      i don't think the {nth} guy died i'm contesting it
      i'm challenging death number {n}
      i contest the {nth} death
      i want a vote on whether number {n} really died
      i take issue with kill {n}
      put number {n} to a vote i doubt he died
  dispute.creative:
    plain: [I dispute the last creative kill, "I dispute creative kill number {n}"]
    said: |
      (I|we) [want to] (dispute|contest|object to|question|challenge) <creative_kill>
      [<lets>|I want a|take a|call a] vote on <creative_kill>
      put <creative_kill> to a vote
      I dispute the last creative kill
      let's vote on the creative kill
      I contest that creative death
      put the latest creative kill to a vote
      I challenge the last creative one
      I object to the previous creative kill
      can we vote on the most recent creative kill
      I'm not convinced by that creative kill
      show of hands on the last creative
      I disagree with the creative kill
      I'd like to appeal the last creative death
      we need a ruling on that creative one
      I protest the latest creative kill
      the last creative kill is dodgy let's vote
      I don't buy that creative kill
      ask the room about the creative kill
      take a poll on our last creative death
      I question the last creative kill
      that creative kill is debatable
      open a dispute over the last creative one
      dispute the creative kill
      I contest the creative one
      challenge that creative kill
      I object to the last creative death
      vote on the creative kill
      I question the latest creative kill
      I dispute that creative kill
      creative kill disputed
      I appeal the previous creative kill
      can we vote on the last creative kill
      put the most recent creative death to a vote
      I want the creative kill reviewed
      I disagree with the last creative call
      the last creative one is questionable
      I don't buy that creative death
      show of hands on the last creative one
      we can't agree about the creative kill
      I have doubts about the earlier creative kill
      I dispute creative kill number {n}
      I contest the {nth} creative kill
      let's vote on the {nth} creative death
      challenge creative kill number {n}
      the {nth} creative one is dodgy I want a vote
      I object to creative death number {n}
      {who:aside} disputes the last creative kill
      I contest the creative kill from {time:aside} ago
      pls vote on last creative
      I wish to formally challenge the latest creative fatality
      he might have survived the fall so I dispute the creative kill
      we never saw her drown so I contest the creative death
      the stabbing was off screen let's vote on that creative kill
      I challenge the creative kill he could've escaped the explosion
      I dispute the last creative one the poison may not have worked
      that creative kill is sus let's vote
      gonna contest that creative one
      I am not agree with the creative kill we vote
      let the room decide on the last creative kill
      hang on I protest that creative kill
      i object to that creative kill from before
      i'm formally challenging the creative one
      i wish to appeal the most recent creative kill
  change_prediction:
    plain: ["change my prediction to {n}"]
    way: set
    said: |
      [<can_you>|I want to|can I] (change|move|switch|correct|update|raise|lower|revise) (my <prediction>|mine) (to|up to|down to) {n}
      change my prediction to {n}
      make my guess {n}
      I want to switch my bet to {n}
      update my prediction to {n}
      actually I predict {n}
      can I change mine to {n}
      put me down for {n} instead
      my new guess is {n}
      revise my estimate to {n}
      I've changed my mind I'll guess {n}
      move my prediction to {n}
      raise my guess to {n}
      lower my prediction to {n}
      bump mine up to {n}
      drop my bet to {n}
      scrap my guess I'm going with {n}
      I'd like to amend my forecast to {n}
      my prediction should be {n}
      swap my number for {n}
      correct my guess to {n}
      on reflection my prediction is {n}
      let me redo my guess {n}
      alter my pick to {n} please
      I'm changing mine to {n}
      replace my prediction with {n}
      you got my guess wrong it's {n}
      I'll predict {n} instead
      edit my entry to {n}
      reset my guess to {n}
      reckon I'll change my tip to {n}
      bring my estimate down to {n}
      is it too late to make mine {n}
      adjust my call to {n}
      I'm upping my bet to {n}
      fix my prediction it's meant to be {n}
      change my guess to {n}
      change mine to {n}
      change my bet to {n}
      make my guess {n} instead
      make mine {n} instead
      switch my guess to {n}
      correct my prediction to {n}
      edit my guess to {n}
      alter my estimate to {n}
      can I change my prediction to {n}
      I want to change my guess to {n}
      I'd like to switch my bet to {n}
      I'm changing my prediction to {n}
      new prediction for me {n}
      I've changed my mind I predict {n}
      on second thoughts my guess is {n}
      actually put me down for {n} instead
      wait I wanna guess {n} instead
      raise my prediction to {n}
      lower my guess to {n}
      bump my guess up to {n}
      bring my prediction down to {n}
      my guess should've been {n}
      I meant to predict {n}
      fix my prediction it should be {n}
      scrap my old guess I'm going with {n}
      change my guess from {n:aside} to {n}
      my prediction should be {n} not {n:aside}
      {who:aside} talked me round so change my bet to {n}
      just saw the poster change mine to {n}
      is it too late to swap my guess to {n}
      pls change my number to {n}
      I wish to revise my prediction to {n} if I may
      that was the wine talking make my guess {n}
      please I want change my prediction for {n}
      didn't know it was a war film so adjust my guess to {n}
  change_prediction.up:
    plain: ["I predict {n} more", "{who} predicts {n} more"]
    way: up
    said: |
      [<can_you>] (raise|increase|bump|up|bump up|put up|boost) (my|{who}'s|{who}'s) <prediction> by {n}
      [<can_you>] (put|move|bump|take|nudge|push) ((my|{who}'s|{who}'s) <prediction>|{who}|mine) up [by] {n}
      [<can_you>] (add|stick|put) [another] {n} [more] (to|on|onto) (my|{who}'s|{who}'s) <prediction>
      make (my|{who}'s) <prediction> {n} (higher|more)
      {who} (wants to go|goes|wants|is going) ({n} higher|up {n}|up by {n}|{n} more)
      {who} predicts {n} more
      raise {who}'s prediction by {n}
      add {n} to {who}'s guess
      bump {who} up by {n}
      {who} wants to go {n} higher
      increase {who}'s bet by {n}
      put {n} more on {who}'s prediction
      {who}'s guess goes up {n}
      up {who}'s estimate by {n}
      {who} is adding {n} to her guess
      boost {who}'s number by {n}
      plus {n} on {who}'s prediction
      make {who}'s guess {n} higher
      nudge {who}'s forecast up {n}
      {who} would like an extra {n} on his bet
      stick another {n} on {who}'s guess
      lift {who}'s prediction by {n}
      {who}'s prediction is {n} too low
      push {who}'s guess up by {n}
      tack {n} onto {who}'s estimate
      {who} reckons {n} more than before
      could you move {who} up {n}
      top up {who}'s prediction by {n}
      {who} raises by {n}
      whack {n} on {who}'s tip
      {who} is upping their guess by {n}
      hike {who}'s bet by {n}
      {who}'s number should be {n} bigger
      adjust {who}'s prediction upwards by {n}
      jack up {who}'s guess by {n}
      {who} expects {n} more deaths than he said
      give {who}'s prediction {n} extra
      crank {who}'s pick up {n}
      raise my prediction by {n}
      add {n} to my guess
      I predict {n} more
      bump mine up by {n}
      I want to go {n} higher
      increase my bet by {n} please
      put another {n} on my estimate
      my guess is {n} too low
      move my number up {n}
      I'm upping my prediction by {n}
      make mine {n} more
      stick {n} extra on my guess
      boost my forecast by {n}
      plus {n} to my prediction
      can I lift my bet by {n}
      it looks bloody so push my guess up {n}
      I'll raise mine by {n}
      add {n} to my prediction
      raise my guess by {n}
      increase my prediction by {n}
      up my guess by {n}
      put my prediction up by {n}
      my guess plus {n}
      {n} more on my guess
      make my guess {n} higher
      bump my bet up {n}
      boost my estimate by {n}
      raise mine by {n}
      add {n} to mine
      I guess {n} more than I said
      I want {n} more on my prediction
      stick another {n} on my bet
      tack {n} onto my guess
      my prediction should be {n} higher
      can I add {n} to my guess
      I'd like to raise my forecast by {n}
      pls up my prediction by {n}
      nudge my guess up by {n}
      throw an extra {n} on my prediction
      lift my estimate by {n}
      I'm upping my bet by {n}
      gonna go {n} higher with my guess
      make my prediction bigger by {n}
      I predict {n} extra deaths
      jack my guess up by {n}
      it's a sequel so add {n} to my guess
      just saw the trailer raise my prediction by {n}
      I went too low put {n} more on my bet
      there's a machine gun on the cover so my guess goes up {n}
      on second thoughts I predict {n} more
      kindly increase my estimate by {n} dear
      whack another {n} on my guess I'm feeling lucky
      please put {n} more to my prediction
      {who:aside} says it's gory so add {n} to my bet
      I said {n:aside} but raise that guess by {n}
      {who} guesses {n} more
      add {n} to {who}'s prediction
      raise {who}'s guess by {n}
      increase {who}'s prediction by {n}
      put {who}'s guess up {n}
      bump {who}'s bet up by {n}
      {who}'s guess plus {n}
      {n} more on {who}'s prediction
      {who} wants {n} more on her guess
      {who} wants to add {n} to his prediction
      {who} is raising her bet by {n}
      {who} ups his guess by {n}
      {who}'s prediction should be {n} higher
      {who}'s estimate goes up by {n}
      boost {who}'s forecast by {n}
      stick an extra {n} on {who}'s bet
      can u add {n} to {who}'s guess
      {who} reckons {n} more than he first said
      {who} would like to increase her estimate by {n}
      nudge {who}'s prediction up {n}
      tack another {n} onto {who}'s guess
      {who} bets {n} higher
      push {who}'s guess up by {n} pls
      {who} is gonna guess {n} higher
      {who} now expects {n} more deaths than she predicted
      lift {who}'s bet by {n}
      {who} heard there's a battle so add {n} to his guess
      {who} is feeling brave raise her prediction by {n}
      {who} guessed too low and wants {n} more
      you wrote {who}'s guess {n} too low
      {who} shouted from the kitchen to up his bet by {n}
      before we start put {n} more on {who}'s guess
      it's the uncut version so {who} predicts {n} extra
      {who} has changed her mind and guesses {n} higher
      {who} said {n:aside} but add {n} to that prediction
      please make bigger the guess of {who} by {n}
      bump {who}'s guess by {n}
      {who} wants another {n} on his guess
      please give to {who} {n} more in his prediction
  change_prediction.down:
    plain: ["I predict {n} fewer", "{who} predicts {n} fewer"]
    way: down
    said: |
      [<can_you>] (lower|reduce|decrease|drop|cut) (my|{who}'s|{who}'s) <prediction> by {n}
      [<can_you>] (put|move|bring|take|knock|nudge) ((my|{who}'s|{who}'s) <prediction>|{who}|mine) down [by] {n}
      [<can_you>] (take|knock|shave|remove|subtract|strike) {n} (off|from) (my|{who}'s|{who}'s) <prediction>
      make (my|{who}'s) <prediction> {n} (lower|less|fewer)
      {who} (wants to go|goes|wants|is going) ({n} lower|down {n}|down by {n}|{n} less|{n} fewer)
      {who} predicts {n} fewer
      lower {who}'s prediction by {n}
      take {n} off {who}'s guess
      knock {who} down by {n}
      {who} wants to go {n} lower
      decrease {who}'s bet by {n}
      subtract {n} from {who}'s prediction
      {who}'s guess goes down {n}
      reduce {who}'s estimate by {n}
      {who} is taking {n} off her guess
      cut {who}'s number by {n}
      minus {n} on {who}'s prediction
      make {who}'s guess {n} less
      nudge {who}'s forecast down {n}
      {who} would like {n} off his bet
      shave {n} from {who}'s guess
      drop {who}'s prediction by {n}
      {who}'s prediction is {n} too high
      bring {who}'s guess down by {n}
      deduct {n} from {who}'s estimate
      {who} reckons {n} less than before
      could you move {who} down {n}
      trim {who}'s prediction by {n}
      {who} lowers by {n}
      chop {n} off {who}'s tip
      {who} is dropping their guess by {n}
      remove {n} from {who}'s bet
      {who}'s number should be {n} smaller
      adjust {who}'s prediction downwards by {n}
      dial back {who}'s guess by {n}
      {who} expects {n} fewer deaths than he said
      slash {who}'s prediction by {n}
      take away {n} from {who}'s pick
      lower my prediction by {n}
      take {n} off my guess
      I predict {n} fewer
      knock mine down by {n}
      I want to go {n} lower
      decrease my bet by {n} please
      subtract {n} from my estimate
      my guess is {n} too high
      move my number down {n}
      I'm cutting my prediction by {n}
      make mine {n} less
      shave {n} off my bet
      reduce my forecast by {n}
      minus {n} from my prediction
      can I drop my guess by {n}
      it looks tame so bring my guess down {n}
      I'll trim mine by {n}
      I predict {n} less
      take {n} off my prediction
      lower my guess by {n}
      reduce my prediction by {n}
      put my prediction down by {n}
      my guess minus {n}
      {n} less on my guess
      make my guess {n} lower
      drop my bet by {n}
      cut my estimate by {n}
      lower mine by {n}
      knock {n} off my guess
      I guess {n} less than I said
      subtract {n} from my prediction
      decrease my guess by {n}
      my prediction should be {n} lower
      can I take {n} off my guess
      I'd like to lower my forecast by {n}
      pls drop my prediction by {n}
      nudge my guess down by {n}
      remove {n} from my prediction
      trim my estimate by {n}
      I'm cutting my bet by {n}
      gonna go {n} lower with my guess
      make my prediction smaller by {n}
      I predict {n} fewer deaths
      deduct {n} from my guess
      it's a family film so take {n} off my guess
      just saw the rating lower my prediction by {n}
      I went too high knock {n} off my bet
      it's more of a comedy so my guess goes down {n}
      on second thoughts I predict {n} less
      kindly reduce my estimate by {n} dear
      lop {n} off my guess I got carried away
      please put {n} less to my prediction
      {who:aside} says it's mostly talking so cut my bet by {n}
      I said {n:aside} but lower that guess by {n}
      {who} guesses {n} less
      take {n} off {who}'s prediction
      lower {who}'s guess by {n}
      decrease {who}'s prediction by {n}
      bring {who}'s guess down {n}
      drop {who}'s bet by {n}
      {who}'s guess minus {n}
      {n} fewer on {who}'s prediction
      make {who}'s guess {n} lower
      {who} wants {n} off her guess
      {who} wants to subtract {n} from his prediction
      {who} is lowering her bet by {n}
      {who} cuts his guess by {n}
      {who}'s prediction should be {n} lower
      {who}'s estimate goes down by {n}
      trim {who}'s forecast by {n}
      shave {n} off {who}'s bet
      can u knock {n} off {who}'s guess
      {who} reckons {n} fewer than he first said
      {who} would like to reduce her estimate by {n}
      nudge {who}'s prediction down {n}
      take away {n} from {who}'s guess
      {who} bets {n} lower
      pull {who}'s guess down by {n} pls
      deduct {n} from {who}'s prediction
      {who} is gonna guess {n} lower
      {who} now expects {n} fewer deaths than she predicted
      {who} predicts {n} less
      {who} heard it's a slow one so take {n} off his guess
      {who} has cold feet lower her prediction by {n}
      {who} guessed too high and wants {n} less
      you wrote {who}'s guess {n} too high
      {who} shouted from the kitchen to drop his bet by {n}
      before we start remove {n} from {who}'s guess
      it's the tv edit so {who} predicts {n} fewer
      {who} has changed her mind and guesses {n} lower
      {who} said {n:aside} but take {n} off that prediction
      please make smaller the guess of {who} by {n}
      knock {n} off {who}'s number
      bring {who}'s prediction down by {n}
      shave {n} off {who}'s number
      {who} would like to come down by {n}
      {who}'s chickening out knock {n} off his guess
  prediction:
    plain: [what are the predictions, "what did {who} predict"]
    risk: none
    said: |
      what did (everyone|everybody|I|we all|{who}|{who}) (predict|guess|pick|go for|say) [again]
      (what's|what was|<tell_us>) (my|{who}'s|{who}'s) <prediction> [again]
      (read out|<tell_us>|what were|list) (the|our|everyone's|all the) (predictions|guesses)
      what did {who} predict
      what's my prediction
      what are the predictions
      what was {who}'s guess
      remind me what I guessed
      read out everyone's guesses
      how many did {who} say
      what did I put down
      list the bets
      what number did {who} pick
      who predicted what
      tell me {who}'s prediction
      what did we all guess
      I forgot my number
      what's {who} down for
      could you run through the predictions
      how many deaths did I predict
      what did {who} go for
      give us everybody's estimates
      what was my bet again
      show the guesses
      what did {who} reckon
      recap the forecasts please
      what have you got for {who}
      do you remember my guess
      what's everyone gone with
      how many kills is {who} expecting
      let's hear all the predictions
      what did yous all predict
      check {who}'s guess for me
      which number is mine
      what did the others guess
      what was {who}'s tip
      say my prediction back to me
      what are people's picks
      how high did {who} guess
      can I hear {who}'s estimate
      what did each of us bet
      go over our numbers again
      what is {who} betting on
      what did everyone predict
      what did everyone guess
      what are the guesses
      what were our predictions
      read out the predictions
      predictions please
      list everyone's predictions
      who guessed what
      what did we all say for the body count
      remind us of the bets
      run through the guesses again
      can we hear all the estimates
      what numbers did people pick
      tell us what everybody bet
      recap the predictions
      go over our forecasts pls
      what's everyone down for
      what guesses have you got so far
      I've forgotten what we all predicted
      before we start read the guesses back
      I was in the kitchen what did people guess
      would you kindly recite each person's prediction
      what did I predict
      what did I guess
      what was my guess
      what am I down for
      what number did I pick
      remind me of my prediction
      tell me my guess
      how many did I predict
      how many deaths did I say there'd be
      what have you got me down for
      what did u put for my guess
      check my prediction
      I can't remember my own guess what was it
      my memory's going dear what did I predict
      too much wine what was my estimate
      did you get my prediction
      what did {who} guess
      what's {who}'s prediction
      what did {who} bet
      how many did {who} predict
      what number did {who} go for
      tell me {who}'s guess
      {who}'s prediction please
      remind me what {who} predicted
      read back {who}'s bet
      how many kills did {who} guess
      what was {who}'s estimate again
      what have you got for {who}'s prediction
      how many did {who} think would die
      can u check {who}'s guess
      whats {who}'s bet
      which number has predicted {who}
      I didn't catch it what did {who} guess
      {who} looks smug what did she predict
      just curious what was {who}'s forecast
      {who} wants to know what he guessed
      I don't want to copy so what's {who}'s guess
      has {who} made a prediction yet
      what did {who} reckon the toll would be
      remind me what {who} guessed
      what's everyone said so far
      read all the guesses back to us
      how many did {who} think it'd be
      what was {who}'s guess again
      what did we all put
      how many did {who} bet on
      where's everybody's guess at now
      what number's {who} on
      what number did {who} go for again
      read me the guesses so far
      how many {who} has said
      remind us who guessed what
      what have you got written down for {who}
      how many did {who} reckon there'd be
      list everybody's bets
      where's everyone's guess at now
      what number is {who} sitting on
      what did {who} guess at the start
      go over all the predictions for me
  best_prediction:
    plain: [who is the best predictor]
    risk: none
    said: |
      (who's|who is|who was) (the best|the top|the most accurate) (predictor|guesser)
      (whose <prediction> (is|was)|who (predicted|guessed)) [the] (best|closest|nearest)
      who (has|had|made) the (best|closest) <prediction>
      who is the best predictor
      whose guess is closest
      who predicted best
      who had the best prediction
      which of us guessed closest
      whose bet is looking best
      who was the most accurate
      whose estimate was best
      who won the prediction
      tell me the closest guess
      which prediction is winning
      who's the best guesser
      whose number is nearest right now
      who called it best
      did anyone guess it spot on
      who's leading on predictions
      name the top predictor
      whose forecast is most on target
      could you say who guessed best
      who's warmest with their guess
      which guess has the smallest gap
      who guessed best
      whose prediction was nearest
      best guess so far
      closest prediction please
      who has the best guess
      who made the most accurate prediction
      whose estimate was the best
      who came nearest to the real number
      who nailed the prediction
      who was least wrong with their guess
      whose forecast is nearest the death toll
      tell us who predicted closest
      which prediction is closest right now
      is my guess the nearest
      was my prediction the best
      did anybody guess it exactly
      who was spot on with their guess
      who's the top predictor
      name the best predictor
      can u say who guessed nearest
      who did the more close prediction
      whose number is nearest the kill count
      who's on track with the closest guess
      which guess came out best
      who takes the prize for best prediction
      credits are rolling so who guessed closest
      after that massacre whose prediction is nearest
      settle an argument who predicted best
      go on tell them who had the closest guess
      if it ended now whose guess would be closest
      I wonder whose estimate proved most accurate
      {who:aside} is bragging but who really guessed best
      we're on {n:aside} so whose guess is closest
      whose guess is closest at the moment
      who's guessed best so far
      whose prediction is looking good
      whose guess is nearest at the moment
      who's closest with their prediction
      who has guessed most good until now
  shift_intermission.up:
    plain: ["move the intermission {time} later", "move the intermission {n} minutes later"]
    way: up
    said: |
      [<can_you>] (push|put|move|shift|knock) <break> (back|later|off) [by|for] {time}
      [<can_you>] (delay|postpone|put off|push back|hold off) <break> [by|for] {time}
      [<can_you>] (move|make|have|take|put) <break> {time} later
      (add {time}|give us {time} more|another {time}|{time} more) (before|until|to the time before) <break>
      push the break back {time}
      move the intermission {time} later
      delay the break by {time}
      postpone the intermission {time}
      put the interval back {time}
      have the break {time} later
      hold off the break for another {time}
      give us {time} more before the break
      put off the intermission by {time}
      shift the interval later by {time}
      bump the break back {time}
      defer the intermission for {time}
      can the break wait an extra {time}
      make the intermission {time} later please
      add {time} before the break
      slide the break back by {time}
      we want {time} longer until the interval
      the pizza's late so delay the break {time}
      knock the intermission back {time}
      stall the break another {time}
      set the interval back by {time}
      let's break {time} later than planned
      snooze the intermission for {time}
      push out the break by {time}
      reschedule the intermission {time} later
      the break is {time} too early
      keep watching an extra {time} before the interval
      could we postpone half time by {time}
      shove the break back {time} mate
      intermission {time} later
      nudge the interval {time} later
      extend the wait for the break by {time}
      I'd like the break delayed {time}
      hold the intermission back {time}
      we're enjoying this so push the interval {time} later
      the intermission needs to be {time} later
      move back the break by {time}
      kick the intermission back {time}
      would you ever put the break off by {time}
      let the film run {time} longer before the break
      take the tea break {time} later
      delay the bathroom break {time}
      start the interval {time} after it's due
      another {time} before the intermission please
      later break by {time}
      break {time} later
      delay the interval by {time}
      interval {time} later please
      delay the break {time}
      postpone intermission {time}
      push the break {time}
      break later by {time}
      half time {time} later
      delay intermission by {time}
      push intermission back {time}
      hold the break {time} longer
      intermission plus {time}
      defer the interval {time}
      break back {time} pls
      {time} later for the break
      put the break off {time}
      stall the intermission {time}
      shift intermission {time} later
      can we have the break {time} later
      push the break back by {time}
      please delay the intermission by {time}
      postpone the break for {time}
      move the break {time} later
      let's take the interval {time} later than planned
      make the intermission {time} later
      could you put the break back by {time}
      I'd like the intermission postponed by {time}
      let's watch an extra {time} before the intermission
      can u delay the break by {time}
      would you kindly defer the intermission by {time}
      please to make the break more late by {time}
      shove the interval back {time} mate
      the break should come {time} later
      reschedule the intermission for {time} later
      slide the break {time} further into the film
      wait an extra {time} for the intermission
      the intermission can wait another {time}
      we want half time pushed back {time}
      start the break {time} later
      set the intermission back by {time}
      how about breaking {time} later
      move the interval later by {time}
      push out the intermission by {time}
      add {time} to the wait for the break
      can the break be delayed {time}
      knock the break back {time}
      kick the intermission {time} down the road
      have the snack break {time} later
      another {time} of movie before the interval please
      we're gonna do the break {time} later
      hold back the intermission by {time}
      move our break {time} after when it's due
      this is the good bit push the break back {time}
      the pizza's late so delay the intermission by {time}
      we're mid shootout move the break {time} later
      nobody needs the loo yet so break {time} later
      postpone the interval {time} the food isn't ready
      don't stop in the car chase put the break off for {time}
      we started late so shift the intermission {time} later
      {who:aside} wants the break {time} later
      it's just getting exciting hold the intermission another {time}
      we're all comfy so delay the break for {time}
      the break's too soon move it {time} later
      the intermission is too early push it back {time}
      let this fight finish and have the break {time} later
      delivery's stuck in traffic put the interval back by {time}
      break {time} later please I want to see this scene
      we paused for ages so push the intermission {time} later
      it's a long movie so make the break {time} later
      {who:aside} isn't here yet postpone the break by {time}
      the oven needs longer so move half time back {time}
      no way we're stopping now delay the break {time}
      I'm hooked give it {time} extra before the intermission
      the villain's about to show up so interval {time} later
      push the break back like {time} this is so good
      we've still got plenty of snacks so defer the break {time}
      the trailers ate some time move the intermission later by {time}
      keep the break but have it {time} later
      not yet dear put the interval off another {time}
      hardly anyone's died yet so delay the intermission {time}
      the baby's still asleep so let's break {time} later
      sorry can we bump the intermission {time} later
      {who:aside} says the big heist is next so push the break back {time}
      postpone the interval by {time}
      delay halftime {time}
      (push|put|move) <break> back [by] {n}
  shift_intermission.down:
    plain: ["move the intermission {time} earlier", "move the intermission {n} minutes earlier"]
    way: down
    said: |
      [<can_you>] (bring|move|pull|shift) <break> (forward|earlier|closer) [by] {time}
      [<can_you>] (move|make|have|take|put) <break> {time} (earlier|sooner|early)
      ({time} less|take {time} off the wait|take {time} off the time) (before|until|to) <break>
      bring the break forward {time}
      move the intermission {time} earlier
      have the break {time} sooner
      pull the interval forward by {time}
      make the intermission {time} earlier please
      advance the break by {time}
      move the break up {time}
      shift the interval earlier by {time}
      can we break {time} sooner
      take {time} off the wait for the break
      bring forward the intermission by {time}
      let's break {time} earlier than planned
      the break is {time} too late
      pull the intermission in by {time}
      I need the loo so bring the break forward {time}
      reschedule the interval {time} earlier
      intermission {time} sooner
      nudge the break {time} earlier
      cut the wait for the intermission by {time}
      I'd like the break brought forward {time}
      the intermission needs to be {time} earlier
      start the interval {time} ahead of schedule
      the food's here so break {time} early
      bump the intermission up by {time}
      could half time come {time} sooner
      slide the break earlier by {time}
      shorten the time until the break by {time}
      {time} less before the intermission
      we want the interval {time} early
      bring the break {time} closer
      knock {time} off the time till the interval
      drag the intermission forward {time}
      hurry the break up by {time}
      take the tea break {time} earlier
      would you ever bring the interval forward {time}
      earlier break by {time}
      the kids are tired so intermission {time} sooner
      set the break {time} earlier mate
      start the intermission {time} before it's due
      move up the bathroom break by {time}
      put the interval forward {time}
      get us to the break {time} quicker
      stop for the intermission {time} earlier
      any chance of the break {time} sooner
      shave {time} off the countdown to the break
      break {time} earlier
      intermission {time} earlier
      interval {time} sooner please
      break {time} sooner
      break earlier by {time}
      half time {time} earlier
      intermission minus {time}
      advance the interval {time}
      pull the break in {time}
      {time} earlier for the break
      break {time} early pls
      shift intermission {time} earlier
      intermission sooner by {time}
      bring intermission forward {time}
      interval earlier by {time}
      {time} sooner for the intermission
      prepone the break {time}
      can we have the break {time} earlier
      bring the intermission forward by {time}
      move the break {time} earlier
      please move the intermission {time} sooner
      let's take the interval {time} earlier than planned
      make the break {time} sooner
      could you pull the break forward by {time}
      I'd like the intermission brought forward {time}
      move the break up by {time} so it's sooner
      give us {time} less before the break
      take {time} off the wait for the intermission
      cut {time} off the time until the break
      can u make the break {time} earlier
      would you kindly advance the intermission by {time}
      please to make the break more early by {time}
      shove the interval {time} earlier mate
      the break should come {time} sooner
      reschedule the intermission for {time} earlier
      slide the break {time} closer
      let's stop for the break {time} ahead of schedule
      we want half time {time} sooner
      start the break {time} earlier
      how about breaking {time} earlier
      move the interval earlier by {time}
      can the intermission come {time} early
      have the snack break {time} sooner
      we're gonna do the break {time} earlier
      take our break {time} before it's due
      shorten the wait for the break by {time}
      bring half time closer by {time}
      put the intermission {time} earlier
      knock {time} off the run up to the break
      let's watch {time} less before the interval
      set the intermission {time} earlier than it is
      hurry the break along by {time}
      pull the intermission {time} nearer
      I want the break to happen {time} earlier
      the pizza's early so bring the break forward {time}
      I need the loo move the break {time} earlier
      we're starving so intermission {time} earlier
      the kids are fidgeting make the break {time} sooner
      bring the interval forward {time} the food's nearly ready
      {who:aside} wants the break {time} earlier
      the break's too far off move it {time} sooner
      the intermission is too late pull it in by {time}
      it's a short movie so make the break {time} earlier
      we're low on beer so break {time} sooner
      my back's killing me can the interval be {time} earlier
      break {time} earlier please I have to make a call
      this bit's boring shift the intermission {time} sooner
      {who:aside} has to leave so bring the break forward by {time}
      the dog needs to go out so half time {time} earlier
      I can't hold on that long move the intermission up {time}
      we skipped the opening so put the break {time} earlier
      the baby needs feeding let's break {time} sooner
      make the break like {time} earlier I'm so hungry
      gran's getting tired so advance the interval by {time}
      dying for a smoke bring the break {time} closer
      keep the break but have it {time} sooner
      tea's almost brewed dear so interval {time} earlier
      we started the film before you did so intermission {time} earlier
      the driver's round the corner pull the break forward {time}
      everyone's yawning so move the intermission earlier by {time}
      sorry can we bump the intermission {time} earlier
      I don't want to stop mid battle so break {time} sooner
      the ice cream's melting have the interval {time} early
      {who:aside} is bursting so make the intermission {time} sooner
      I pushed it too far bring the break forward by {time}
      it's a school night so take the break {time} earlier
      could the break come {time} sooner
      bring the interval forward {time}
      let's stop {time} sooner than planned
      my bladder won't last have the break {time} sooner
      bring the interval forward by {n}
      make the pause come {time} more early
      (bring|move|pull) <break> forward [by] {n}
  go_to_kill:
    plain: ["go to kill {n}"]
    said: |
      [<can_you>] (go to|jump to|skip to|rewind to|show us|take us to|find|cue up|go back to) <which_kill>
      show kill {n}
      go to the {nth} kill
      jump to kill number {n}
      rewind to the {nth} death
      replay kill {n}
      take us back to death {n}
      let's see the {nth} kill again
      skip to kill {n}
      play the {nth} death back
      can we watch kill {n} again
      cue up the {nth} kill
      find kill {n} in the film
      bring up death number {n}
      seek to the {nth} body
      wind the movie back to kill {n}
      show me where the {nth} victim died
      pull up kill {n} please
      I want another look at the {nth} kill
      put kill {n} on the screen
      rewatch the {nth} death
  go_to:
    plain: ["go to {time}"]
    said: |
      [<can_you>] (go|jump|skip|take us|move the film|wind it|seek) to {time} [in|into the film]
  wind.back:
    plain: ["back {time}"]
    said: |
      [<can_you>] (rewind|go back|skip back|jump back|wind it back|rewind <film>|wind <film> back) [by|about] {time}
  wind.forward:
    plain: ["forward {time}"]
    said: |
      [<can_you>] (fast forward|go forward|skip ahead|jump ahead|wind it on|fast forward <film>|skip <film> forward) [by|about] {time}
  cannot:
    risk: none
    said: |
      (double|halve|triple|multiply|divide|square|round|average) (<count>|the kills|everyone's predictions|{who}'s <prediction>|my <prediction>) [by {n}]
      (<remove>|make|dispute) the (second last|second to last|next to last|penultimate|third from last) (kill|death) [creative]
      (<remove>|dispute) (the kill before last|the one before last|the kill with <weapon>|the kill on the roof|all the creative kills|every other kill)
      (add {time} to|take {time} off) (the quiz|<film>|the length of the break)
      make (the break|the intermission) (last {time}|{time} long|{time} longer|{time} shorter)
      (give|deal) {who} ({n} cards|a card|an extra card|another card|a {n})
      (take|remove) (a card|{n} cards|the squealer card) (from|off) {who}
      {who} (has to|must|needs to|wants to) (stay sitting down|stay quiet|sit at the back|close their eyes|stay up late|go and get the pizza|go to the loo)
      double the count
      halve the body count
      multiply the kills by {n}
      divide the count by {n}
      triple the death toll
      cut the total in half
      set the count to twice that
      take half the kills off
      add {n} percent to the count
      times the tally by {n}
      square the number of deaths
      knock a third off the body count
      round the count to something even
      double that last report
      make the count half of what it is
      add half a kill
      count that as half a death
      remove half a kill
      {n} and a half kills please
      give us a quarter kill for the wounded guy
      make kill {n} only a half
      zombies should count half
      let us use fractions for maybe deaths
      put down a partial kill for the coma
      make creative kills count double
      make the boss worth {n} kills
      headshots should be worth extra
      set knife kills to {n} points each
      count every death twice from now on
      kill {n} should be worth triple
      add a bonus for main characters dying
      make henchmen worth less
      double kills for the next {time}
      weight the deaths by importance
      give {n} cards for every creative kill
      turn on a multiplier for the finale
      make the {nth} kill worth more
      count the animals separately
      start a separate tally for horses
      add {n} to the dog count
      keep robots on their own list
      how many of the dead were animals
      count the explosions too
      add an explosion to the explosion counter
      set the explosion count to {n}
      how many explosions have there been
      keep a swear count
      add {n} swear words
      take {n} off the swearing tally
      track the car crashes as well
      count the bullets fired
      log the injuries in another column
      tally up the cheesy catchphrases
      what's the count of broken windows
      count kills for each character
      how many has the hero killed
      what's the villain's body count
      split the count into goodies and baddies
      move {n} kills from the hero to the sidekick
      which character has the most kills
      keep civilians apart from soldiers
      break the deaths down by weapon
      list the victims by name
      how many women have died so far
      give me a count for each scene
      credit that kill to {who}
      give me the credit for kill {n}
      put that death under my name
      move the last kill to {who}'s tally
      take that kill off {who} and give it to me
      record that {who} spotted it first
      how many kills has {who} called
      reward whoever shouts first
      assign the {nth} kill to {who}
      who has spotted the most deaths
      keep a personal kill score for each of us
      give my card to {who}
      swap cards with {who}
      let me discard my {n}
      steal a card from {who}
      trade my {n} for {who}'s {n}
      I want to exchange my whole hand
      throw away my lowest card
      remove the {n} from my hand
      take {who}'s best card away
      pass all hands to the left
      give {who} my {n}
      reshuffle and deal new hands
      change my {n} card into a {n}
      lend {who} a card for the quiz
      let me buy a card with points
      pool our cards together
      make {who} discard a card
      put my {n} back in the deck
      duplicate my highest card
      only give me the creative kill card
      leave {who} out of the creative kill reward
      add jokers to the deck
      set a hand limit of {n}
      deal everyone {n} bonus cards
      let me pick from the discard pile
      donate my hand to whoever is last
      swap my prediction with {who}'s
      copy {who}'s prediction for me
      hide my prediction
      keep the predictions secret until the end
      average all the predictions
      set my guess to the group average
      give me whatever {who} guessed
      double my prediction
      halve {who}'s guess
      shuffle the predictions between us
      let me have a backup prediction
      I want to predict a range
      don't tell {who} what I predicted
      what's the average of our guesses
      make the guesses anonymous
      pick a prediction for me
      merge my guess with {who}'s
      trade guesses between {who} and {who}
      multiply everybody's predictions by {n}
      stop anyone guessing near my number
      put my prediction halfway between theirs
      move {who}'s token back {n}
      push {who}'s marker up by {n}
      put {who}'s token on {n} for me
      swap my token with {who}'s
      use my card to move {who} instead
      send {who}'s piece back to the start
      freeze {who}'s token
      drag everyone else's marker down {n}
      knock {who} off that space
      block {who} from moving
      give my moves to {who}
      shift all the tokens up {n}
      let me move somebody else's token
      bump {who}'s counter further from the count
      add a second intermission
      give us another break later as well
      schedule {n} intermissions
      have an intermission every {time}
      split the break into {n} shorter ones
      we want an extra intermission before the finale
      put a second break at {time}
      repeat the intermission near the end
      make the break last {time}
      set the length of the intermission to {time}
      make the intermission {time} longer
      shorten the break by {time}
      we need a longer intermission
      keep the break under {time}
      double the length of the interval
      limit the intermission to {time} long
      let the break run for {time}
      cut the break down to half its length
      add {time} to the quiz
      give us more time for the quiz
      extend the quiz by {time}
      take {time} off the quiz
      set the quiz length to {time}
      give {who} longer to answer
      put another {time} on the quiz clock
      make the quiz last all night
      allow {time} for each question
      remove the time limit on the quiz
      add {n} more rounds to the quiz
      give me an easier question
      make the questions harder
      set the quiz difficulty to {n}
      turn the difficulty of the questions down
      swap this question for a simpler one
      ask {who} only the tough ones
      leave out the questions about actors
      can we have multiple choice
      let me choose the category
      add our own questions to the quiz
      use children's questions for {who}
      make this question worth double
      hand my question over to {who}
      take the hard questions out
      give me a hint
      can {who} have a clue
      tell me the first letter
      remove some of the wrong answers
      let me phone a friend
      whisper the answer to me
      I'd like to trade a card for a hint
      say whether I'm getting warm
      narrow it down for us
      give everyone {n} lifelines
      change the penalty for squealing
      set the squealer penalty to {n}
      double the punishment for spoilers
      make the squealer lose all their cards
      go easier on squealers
      turn off the squealing penalty
      let everyone have a free squeal
      make squealers buy the drinks
      add {n} to the squealer's penalty
      split the squeal penalty between {who} and {who}
      squealing should cost a turn instead
      move kill {n} to {time} into the film
      change the time of the last kill
      put that death {time} earlier
      set kill {n}'s timestamp to {time}
      backdate that kill by {time}
      move the {nth} kill to before the intermission
      swap the order of kills {n} and {n}
      shift the creative kill {time} later
      log that death as happening in the opening scene
      correct when kill {n} happened
      take {time} off the time of that death
      how many people will die
      who dies next
      tell me the final count in advance
      what will the count be at the end
      when is the next kill
      does the hero survive
      how many kills are still to come
      look up the real body count online
      warn me before the next death
      predict the total for us
      will there be another creative kill
      give away how the villain dies
      what number should I guess to win
      is the dog going to die
      estimate the deaths in the last {time} of the film
      whose prediction is going to be right
      watch the film and count for us
      spot the kills automatically
      tell us whether that guy really died
      compare this count with the sequel's
      carry the count over to the next film
      make the count run backwards
      cap the count at {n}
      hide the count until the credits
      play a gong for every kill
      make it so going over loses
      let us predict in teams
      ban {who} from disputing kills
      limit everyone to {n} challenges
      who directed this
      who's that actor
      who is the lead actress
      who plays the villain
      who plays the cop
      what's this film called
      what's the hero's name
      what year did this come out
      when was this movie made
      where was this filmed
      what city is this set in
      what else has he been in
      what do I know her from
      is that bruce willis
      is that the guy from john wick
      how old is stallone now
      how tall is the main guy
      is that actor still alive
      is that actor dead in real life
      when did the director die
      did he do his own stunts
      did anyone die making this film
      who wrote the script
      who composed the score
      what's the imdb score
      what's the score on rotten tomatoes
      what's the age rating
      is this film any good
      did it win an oscar
      what was the budget
      how much did this movie make
      is there a sequel
      how many sequels are there
      is this a remake
      is it based on a true story
      was it a book first
      read out the cast
      give us some movie trivia
      what gun is that
      what kind of car is he driving
      what's the song in this scene
      is that explosion real or cgi
      what martial art is that
      what did the bad guy just say
      explain the plot
      explain the ending
      summarise the story so far
      I nodded off who's the bloke in the suit
      why is he after the briefcase
      is she his wife or his sister
      recommend a film with more kills
      which movie has the highest body count
      what's the body count in rambo
      what's the official body count
      look up the real death toll online
      what does the internet say the count is
      how many kills are in the sequel
      how many people have seen this film worldwide
      who dies at the end
      does the dog die
      will she make it
      is the partner gonna die
      how does it end
      spoil the ending
      give me a spoiler
      what's the twist
      who is the killer
      who is the traitor in the film
      who's the murderer
      is the captain secretly the bad guy
      what happens next
      how does the villain die
      when does the boss get killed
      when is the next death
      how long until the next kill
      when's the next shootout
      when is the car chase
      how many kills are left
      how many more people will die
      what will the final count be
      are there any creative kills coming up
      is the next kill creative
      warn me before the next kill
      warn us before the gory bits
      I hate jump scares tell me when one's coming
      is there a scene after the credits
      is there a massacre at the end
      just between us how many die in this
      does the kid get rescued
      will the hostages live
      does he come back from the dead later
      how many kills does the villain have
      how many did the sniper get
      how many people has john wick shot
      what's the hero's count
      what's the count for the bad guys
      what's rambo's personal tally
      who killed the most
      who killed the guard
      who is the deadliest character
      is the cop ahead of the assassin on kills
      count kills per character
      keep a separate count for the hero
      track the sidekick's kills separately
      start a separate tally for the villain
      split the count by character
      rank the characters by kills
      move {many} kills from the hero to the sidekick
      credit that kill to the girl instead of the cop
      keep score of good guys versus bad guys
      how many cops have died
      how many henchmen are dead
      how many women were killed
      how many civilians so far
      how many of the dead were soldiers
      how many ninjas has he got through
      how many animals died
      how many gangsters are still alive
      what's the count for just the zombies
      count the robots separately
      keep the aliens on their own list
      only count the bad guys from now on
      leave the extras out of the count all film
      how many were stabbed
      how many knife kills
      how many died in explosions
      how many headshots so far
      how many drowned
      how many fell off buildings
      how many kills with a shotgun
      how many were strangled or poisoned
      what's the count for grenades only
      break the kills down by weapon
      sort the deaths by type
      which weapon has killed the most
      what's the most common cause of death
      what weapon was kill {n}
      what was the name of victim {n}
      which actor played the {nth} victim
      count the bullets
      count the swear words
      keep a tally of crashed cars
      count the wounded separately
      how many shots were fired
      how many punches has he thrown
      how many kills in the last {time}
      how many died in the first {time}
      how many kills in that scene alone
      how many died in the opening scene
      how many deaths in the warehouse fight
      how many were killed on the train
      what was the count for the nightclub bit
      how many kills since the intermission
      how many died while I was in the kitchen
      what was the count at {time}
      how many kills between the chase and the rooftop
      which scene had the most deaths
      which half was bloodier
      compare the first half with the second
      kills per minute
      what's the average time between kills
      what's the longest stretch without a death
      keep a count for each scene
      count the second half separately
      graph the kills over time
      what percentage were shot
      halve the count
      triple the count
      double the kills
      halve the kills
      double the body count
      multiply the count by {many}
      divide the count by {many}
      times the total by {many}
      cut the count in half
      quadruple the death toll
      square the count
      set the count to double
      set the count to half what it is
      make the count {many} times bigger
      take {n} percent off the count
      remove half the kills
      strike every other kill
      we've been counting everybody twice so halve the total
      it's a bloodbath just double whatever we've got
      round the count to the nearest {many}
      halve my prediction
      triple {who}'s guess
      multiply my prediction by {many}
      divide {who}'s prediction by {many}
      cut my guess in half
      double everyone's predictions
      raise my guess by {n} percent
      change my prediction to twice that
      double my move
      double the value of my card
      halve the time until the break
      that kill counts double
      make that kill worth {many}
      make kill {n} worth double
      count the last kill triple
      the boss should be worth {many} kills
      make the villain worth {many}
      creative kills count double
      make creative kills worth {many}
      headshots are worth extra
      sword kills should count twice
      henchmen only count as half
      count that as half a kill
      add half a kill for the wounded guy
      every kill is worth {many} from now on
      kills after the break count double
      named characters ought to be worth more
      that was so cool it should be worth extra
      bonus points for that kill
      give {who} a point for spotting that death
      add a multiplier for explosions
      make slow motion deaths worth more
      make gun kills worth less
      dogs should count as {many} people
      set the value of a kill to {many}
      award a prize for kill of the night
      rate that kill out of {many}
      which was the most creative kill
      make gun kills earn a card too
      make creative kills give {many} cards each
      only the spotter gets a card for creative kills
      no more cards for creative kills
      give {who} a card
      give {who} {many} cards
      give everyone a free card
      give me a bonus card for that
      give {who} an extra card for hosting
      give my {n} to {who}
      give all my cards away
      pass a card to {who}
      pass all cards to the left
      lend {who} one of my cards
      deal everyone {many} cards
      deal {who} {many} extra cards
      deal us all new cards
      redeal the cards
      redeal
      {who} came late so deal them some cards to catch up
      start everybody with {many} cards
      add a {n} to my cards
      add a card to {who}'s pile
      slip me a bumping card
      I want a {n} card put in my pile
      swap my cards
      swap my {n} for {who}'s {n}
      trade a card with {who}
      can I exchange this card
      trade my {many} low cards for a high one
      my cards are rubbish can I have different ones
      change my {n} into a {n}
      turn my plain card into a bumping card
      everybody swap cards
      discard a card
      discard my {n}
      discard all my cards
      bin this card I don't want it
      remove a card from {who}
      remove my {n} card
      take a card off {who}
      take {many} cards away from {who}
      take {who}'s cards they've been cheating
      let me nick {who}'s best card
      draw a card from {who}'s pile
      put my card back in the deck
      sell a card for points
      buy a card
      even out the cards
      shuffle the deck
      what's the top card of the deck
      let me peek at the next card
      let me choose which card I draw
      take the bumping cards out of the deck
      copy {who}'s card
      split my {n} into smaller cards
      keep my cards for the next film
      {n} higher than {who}
      {n} lower than {who}
      {n} more than {who}
      {n} less than {who}
      one above {who}
      one below {who}
      I predict {n} more than {who}
      I predict {n} fewer than {who}
      I predict {n} higher than {who}'s guess
      I'll go {n} under {who}
      I'll say {n} over whatever {who} said
      {who} predicts {n} more than {who}
      {who} predicts {n} fewer than me
      {who} wants {n} above mine
      put me {n} above {who}
      put me down for {n} less than {who}
      put {who} just below me
      my guess is {who}'s plus {n}
      {who}'s number minus {n} for me
      whatever {who} says add {n} and that's mine
      change my prediction to {n} more than {who}'s
      make mine {n} lower than {who}'s
      set my guess {n} higher than the highest
      I'll go one under the lowest guess
      I predict double what {who} does
      I predict half of {who}'s
      twice {who}'s guess for me
      put me halfway between {who} and {who}
      I'll take the average of everyone's guesses
      I predict more than everybody else
      just put me higher than {who}
      {who} always lowballs so I'm {n} above them
      I wanna undercut {who} by {n}
      outbid {who} for me
      same as {who}
      I predict the same as {who}
      copy {who}'s prediction
      copy my guess to {who}
      match my guess to {who}'s
      I'll have whatever {who} guessed
      {who} predicts the same as me
      change my prediction to {who}'s
      {who} knows these films so give me their number
      use my prediction from last week
      give everyone the same prediction
      swap predictions
      swap {who}'s and {who}'s guesses
      can I trade guesses with {who}
      {who} and I want to switch predictions
      give my prediction to {who}
      steal {who}'s prediction
      shuffle the predictions around
      hide the predictions
      hide my guess from {who}
      keep the guesses secret
      don't read out my prediction
      make the predictions anonymous
      can we predict in secret
      blind predictions please
      seal the bets until the credits
      they'll only copy me so keep mine private
      take the predictions off the screen
      predict for me
      pick a random prediction for me
      what should I predict
      what's a good guess for this film
      what do you predict ref
      can I have {many} separate predictions
      let me predict a range
      can {who} and I share a prediction
      let me predict last
      let me predict first
      {who} should predict first
      make {who} guess before me
      I want to guess after {who}
      change the order of predictions
      reverse the predicting order
      youngest predicts first
      predict in alphabetical order
      let's all predict at the same time
      skip me and take my prediction at the end
      ask {who} for their guess last
      I need to think so let the others predict before me
      last week's winner has to guess first
      randomise the guessing order
      move {who}'s token
      move {who}'s token up {n}
      move {who}'s token down {n}
      move {who}'s piece to {n} while they're not looking
      drag {who}'s marker down {n}
      push {who}'s token away from the count
      move everyone up {n}
      move everybody's tokens down {n}
      move all the tokens to {n}
      move the other players back {n}
      send {who}'s token to the start
      put {who}'s counter at the bottom
      swap places with {who} on the track
      switch {who}'s and {who}'s tokens
      use my move on {who}'s token instead
      can I move somebody else's piece
      let me move my opponent's token
      play my {n} on {who}'s token instead of mine
      lock my token so nobody can bump it
      give me a second token
      change my token's colour
      give my spare moves to {who}
      {who} is too close shove their marker up {n}
      reset everybody's tokens
      make the break longer
      make the break shorter
      longer intermission please
      shorter intermission
      make the intermission {time} long
      make the intermission last {time}
      the break should last {time}
      set the break's length to {time}
      set the intermission duration to {time}
      make the break {time} longer
      make the intermission {time} shorter
      extend the break by {time}
      extend the intermission
      lengthen the interval
      add {time} to the length of the break
      take {time} off the length of the intermission
      double the length of the break
      halve the intermission
      limit the break to {time}
      keep the interval under {time}
      we need a longer break the pizza isn't cooked
      there's a queue for the loo so let the break run {time} longer
      the smokers want the intermission to last {time}
      how long does the break last
      how many minutes long is the interval
      can we have {many} intermissions
      give us a break every {time}
      split the intermission into {many} parts
      more quiz time
      add time to the quiz
      add {time} to the whole quiz
      extend the quiz
      make the quiz {time} longer
      let the quiz run {time} extra
      give the quiz another {time}
      can the quiz go into overtime
      we're having fun so tack {time} onto the quiz
      push the end of the quiz {time} later
      double the quiz time
      take {time} off the overall quiz
      add {many} more rounds to the quiz
      extra quiz round please
      give {who} longer than everyone else on every question
      let the kids always have double thinking time
      bank my leftover seconds for the next question
      give my spare time to {who}
      hint
      hint please
      give us a clue
      can I have a clue
      any hints
      I need a little hint
      give {who} a hint
      drop me a hint
      gimme a clue pls
      just a tiny clue go on
      I'm stuck point me in the right direction
      it's on the tip of my tongue give me a nudge
      what's the first letter
      what does the answer start with
      what does it rhyme with
      how many words is the answer
      am I getting warm
      narrow it down for me
      make it multiple choice
      give me some answers to choose from
      remove {many} wrong answers
      can I phone a friend
      ask the audience
      use a lifeline
      can {who} help me answer
      help me with the answer
      whisper me the answer
      answer it for me
      google the answer
      trade a card for a hint
      which scene should I be thinking of
      easier questions please
      make the questions easier
      make the quiz easier
      make the quiz harder
      harder questions
      only easy questions for me
      give {who} easier questions
      give {who} the hard questions
      ask grandma simpler questions
      these questions are too hard tone them down
      lower the quiz difficulty
      set the difficulty to {n}
      quiz difficulty down {n}
      is there a beginner level for the questions
      leave out the difficult questions
      I slept through half of it so go easy on my questions
      true or false questions only
      only ask about the first half
      ask questions about the actors instead
      make the quiz about sport
      let me write my own questions
      add my question to the quiz
      show me the questions in advance
      let me choose the quiz category
      give me half marks
      can I have {many} tries at each question
      let us answer in pairs
      make {who} answer my question
      pardon the squealer
      pardon {who}
      forgive the squealer
      forgive {who} for squealing
      let the squealer off
      let {who} off for the spoiler
      have mercy on the squealer
      amnesty for the squealer
      free the squealer
      unsqueal {who}
      {who} said sorry so lift the squealer penalty
      {who} has suffered enough pardon them
      I did squeal but please forgive me
      I know I spoiled it can I have a second chance
      can I stop being the squealer now
      can I buy my way out of being squealer
      take the squealer card off {who} for good behaviour
      remove the squealer's punishment
      waive the squeal penalty
      clear {who}'s squealing record they've apologised
      let the squealer status expire after {time}
      halve the squealer's penalty
      double the squealer's punishment
      make the squealer lose a card
      make the squealer do the washing up
      give the squealer's cards to me
      give everybody one free squeal
      turn off the squealer rule
      allow spoilers tonight
      make {who} immune to squealing
      can we have {many} squealers at once
      who's that playing the sergeant
      she looks familiar what's her name
      was this before or after die hard
      didn't he play batman once
      who is the lead married to
      how much did they pay the star
      which studio made it
      what genre is this supposed to be
      was this movie banned anywhere
      what got cut from this version
      how did they film that helicopter stunt
      could you really survive that fall
      how many bullets does that pistol hold
      what accent is the villain doing
      who is the stunt double
      what did the critics think
      where can I stream the prequel
      tell me please who is this actor with beard
      any bloopers in this one
      repeat the hero's last line
      who wins the final fight
      who's left alive at the end
      do they defuse the bomb
      do they get away with the heist
      is it a happy ending
      is the mentor going to betray him
      which one's the undercover agent
      I can't take the suspense does the wife get shot
      I need the loo will I miss any kills
      is the big battle still to come
      is my prediction going to be right
      will the count go over {n}
      do most of the deaths come after the break
      predict who gets killed next
      let's bet on which character dies first
      can I predict the creative kills separately
      add a side bet on the villain surviving
      count the kills automatically
      spot the deaths yourself we're eating
      how many terrorists has mcclane taken out
      how many of those were bond's
      how many victims does the monster have
      what's the detective's kill count
      give me the total for the mercenaries only
      how many guards versus prisoners died
      how many pilots have been blown up
      how many got run over
      how many were burned alive
      how many kills were by the women
      tally the machine gun deaths on their own
      how many deaths happened off screen
      how many bodies in the bank robbery
      what was the toll for the jungle ambush
      give me the count for the last {time} only
      how many died before the title came up
      total for the finale only please
      count by chapter
      name everyone who has died
      who has called out the most kills
      how many kills did {who} spot
      keep a separate count for each of us
      the count's way too low triple it
      can u double the total
      please multiply the deaths by {many}
      knock the total down by half
      my guess looks silly now so double it
      halve {who}'s estimate they got carried away
      the chainsaw one deserves triple value
      main characters count for {many} each from here on
      weight the kills by how gory they are
      friendly fire should score minus one every time
      make the final kill worth {many}
      he was a giant so he's worth {many} normal guys
      that was extra creative so double cards for everyone
      poor {who} has no cards give them one of mine
      I'd like to donate my {n} card to {who}
      can we pool our cards
      dump my cards and deal fresh ones
      get rid of {who}'s highest card
      confiscate a card from {who}
      drop the {n} from my cards
      set my cards to {many}
      limit everyone to {many} cards
      give the loser a consolation card
      can I swap a card pls
      I'm going {n} higher than {who} just to annoy them
      {n} on top of {who}'s guess
      {n} below {who}'s prediction please
      put {who} down for {n} higher than {who}
      I reckon {n} fewer than {who} reckons
      mine is {n} more than the last person's
      keep my guess one ahead of {who}'s
      ditto {who}'s guess
      I like {who}'s number better can we swap
      cover up everyone's guesses till the break
      I always have to predict first change the order
      nudge {who}'s token along {n} for a laugh
      slide the leader's token back {n} spaces
      move their tokens not mine
      stretch the intermission out to last {time}
      cut the length of the break to {time}
      the intermission is too short make it longer
      we need more time for the quiz as a whole
      the quiz is nearly over can we prolong it
      clue pls
      throw me a bone what's it begin with
      can the little one get a hint
      dumb the questions down a bit
      simpler questions for the whole quiz
      it was an accident so excuse {who}'s squeal
      we all agree to pardon the squealer
      go on ref let {who} out of squealer jail
      can {who} guess before me
      look up the real {game} online
      what's this film rated on imdb
      give {who} a head start she's new
      can you do this in spanish
      skip me and come back later
      remind me to check the oven at {n}
      deal everybody {n} extra cards
      order us a large pepperoni
      can you talk like arnie
      fast forward to the next fight
      the movie's too loud lower it by {n}
      can we get captions
      give cat {n} points for spotting that
      keep a separate tally for the hero
      how many has the villain killed
      swap my card with {who}'s
      remind me in {time} to call mum
      cut the timer in half
      make it darker in here
      use a woman's voice instead
      take a card away from {who}
      skip past this boring scene
      triple the {game}
      halve the total
      dock {who} {n} points
      give me an extra card
      play that bit in slow motion
      count the good guys and bad guys separately
      turn the soundbar down to {n}
      double the time on the clock
      put the lamp on
      can i trade my card for a new one
      ping me at {n} to book a taxi
      let {who} move first instead
      give my {n} to cat
      put some music on for the break
      deal me a better card
      boil the kettle
      reverse the turn order
      add a minute to the quiz clock
      award {who} half a point
      google whether he's right
      skip {who}'s next turn
      take a point off {who} for shouting
      let {who} go before cat
      can you speak in portuguese
      what's this rated on imdb
      give {who} a {n} point head start
      remind me to ring my sister at {n}
      do a pirate accent
      start everyone with {n} extra cards
      order us {n} large pepperonis
      could you be a lady's voice instead
      ping me in {n} to get the garlic bread out
      double the count for a laugh
      how many has the bald one killed personally
      swap my card for a better one
      captions in spanish please
      make the screen brighter
      who is that actor
      remind me to take my pills at {n}
      confiscate one of {who}'s cards
      halve the timer
      turn the heating up {n} degrees
      track goodies and baddies separately
      skip past this kissing scene
      talk like arnold
      text my mum i'll be late
      triple the count this is mental
      cut the tally in half
      play that shootout in slow motion
      give everybody a bonus card for that
      let me trade cards with {who}
      how many of those were the villain's kills
      {n} points to {who}
      the film's too loud turn it down by {n}
      wake me in {time}
      please count in polish
      start a count of the explosions too
      handicap {who} he's too good
      multiply the timer by {n}
      turn my {n} into a {n}
      give my card to cat
      skip {who} he's in the loo
      play some music during the break
      give us another {time} for the quiz
      let cat take the next turn instead
      take {n} points off {who} for cheating
      (swap|switch|copy|trade) (my|{who}'s) (card|seven|cards|<prediction>) (with|for|into) ({who}'s|a {n})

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
  ugh i'm terrible at guessing
  {who} always goes too high
  the poster has like {n} explosions on it
  is this seat taken
  who's got the remote
  i've been looking forward to this all week
  budge up {who}
  this sofa is so comfy
  that car is gorgeous
  he's so going to die
  that's only a flesh wound
  pass the crisps {who}
  i've had {n} beers already
  this soundtrack is killer
  {n} bullets and he hit nothing
  my feet are killing me
  don't go in there you idiot
  she was in that other one with the bus
  i was {n} when this came out
  what a massacre
  he's got like {n} guns on him
  how is he not dead
  nobody ever reloads in these
  i'm dying this is so funny
  there's {n} slices left if anyone wants
  those {n} are toast in a minute just watch
  i can't look
  anyone want tea
  {n} was such a stupid guess
  where's your bathroom
  good film so far
  hmm let me think
  i was on my phone for that part
  look at his smug face
  hmm let me think
  {who} always guesses too high
  i had {n} coffees today
  ooh this sofa is comfy
  budge up {who}
  {n} he's having a laugh
  who's sitting on the remote
  they don't make them like they used to
  he's so gonna die
  {n} bullets and not one hit
  these crisps are to die for
  my knees are killing me
  there's {n} of them behind the door
  wasn't she in that hospital show
  run you idiot
  just a flesh wound
  pass us another beer {who}
  i had a car like that in {n}
  well that escalated
  who's going to clean all that up
  he never has to reload lol
  {who}'s prediction is dead in the water
  i could murder a kebab
  i'm on my {nth} glass
  tell me when i can look {who}
  bet you {n} more die before long
  anyone want a cuppa
  my leg's gone to sleep
  good film so far innit
  hmm was it the {who} car though
  look at his poker face
  i slept through that part
  my memory's not what it was
  there (must be|are|have to be) {many} (guys|guards|men|people) (in that warehouse|in there|outside|on that boat)
