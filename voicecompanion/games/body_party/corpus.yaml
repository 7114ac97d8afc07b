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
  their_total: ({who}'s (total|count|score|cards|tally)|{who}'s (total|count|score)|our (total|count|score))

asides: |
  (I've got cramp|my leg's gone dead|this is so awkward|I can't breathe|stop wriggling|hold still|don't move|I'm sweating|I'm going to sneeze|in these trousers|in this skirt|we're not that flexible|we're professionals|we're pros|I'm too old for this|no hands|what a position|it tickles|I can't stop laughing|butterfingers|ouch my back|we've got this|careful now)
  {who:aside} (laughed|sneezed|wobbled|moved|is giggling|is too tall|twitched|can't bend)

commands:
  replace:
    plain: ["{name} replaces {who}"]
    risk: final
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
      {who} is a kid
      {who}'s only a child
      treat {who} as a child
      {who} is a minor
      mark {who} down as a kid please
      {who} is underage
      just so you know {who} is a little girl
      {who} is a young boy
      {who} isn't an adult
      keep it child friendly for {who}
      {who} is only a wee one
      remember {who} is still in primary school
      {who} is one of the children
      go gently {who} is a youngster
      {who}'s not a grown up yet
      {who} is a child
      {who}'s a kid
      {who} is only little
      mark {who} as a child
      kid mode for {who}
      {who} is child
      {who}'s just a child
      {who} is a little girl
      please put {who} down as a kid
      {who} is playing as a child
      you should know that {who} is a youngster
      {who} is still in primary school
      can u set {who} as a kid
      {who} counts as one of the kids
      {who} is not a grown up yet
      use the children's rules for {who}
      register {who} as a junior player
      {who} is still small child
      keep it clean {who} is a kid
      careful with the cards {who} is only a child
      {who} is my little grandson so treat him as a child
      {who} is a kid so nothing rude for her
      before we start {who} is a child
      I forgot to say {who}'s one of the little ones
      heads up {who} is under age
      {who} is just a wee one bless her
      btw {who} is still a kid
      {who} is only {n:aside} years old
      {who} is {who:aside}'s kid and still a child
      only kid friendly cards for {who} please
      {who}'s just a kid
      treat {who} as a child he's {n:aside}
      {who}'s only {n:aside} years old
      {who}'s a kid bear that in mind
      {who}'s just a little girl remember that
  countdown.on:
    plain: [add a countdown, "countdown of {time}"]
    way: set
    said: |
      (give|allow) (us|them|each team|everyone) {time} (to place a card|per card|for each card|a card|a go|to get it in)
      (put|add|set|use|we want) a (time limit|shot clock|countdown) [on each card|for placing|on every turn]
      (put|set|make) (a|the) time limit [of|to|at] {time}
      <lets> (play against the clock|time each go|have a time limit|time the turns)
      give us {time} for each card
      set a {time} countdown
      {time} per placing
      limit each turn to {time}
      put a {time} limit on every card
      each team gets {time} to place it
      turn on a countdown of {time}
      let's play with {time} a go
      allow only {time} per move
      we want a {time} shot clock
      every card must be placed within {time}
      could we have {time} for each attempt
      make the countdown {time}
      they're too slow so cap each placement at {time}
      time every turn at {time}
      {time} max to wedge each card
      use a time limit of {time} per card
      count down {time} on each go mate
      from now on it's {time} a turn
      change the placing limit to {time}
      {time} countdown
      countdown {time}
      {time} per card
      {time} a card
      {time} each turn
      {time} to place it
      time limit {time}
      {time} per turn please
      {time} each go
      countdown to {time}
      {time} shot clock
      turn limit {time}
      {time} for each card pls
      countdown on {time}
      add a countdown
      countdown on
      turn on the countdown
      time our turns
      use a time limit
      set the countdown to {time}
      change the countdown to {time}
      give us {time} to place each card
      let's have a {time} countdown
      each team gets {time} to place a card
      allow {time} for every card
      can we have {time} per turn
      set the time limit for placing a card to {time}
      you get {time} to wedge the card in
      I'd like a limit of {time} on each turn
      change the time per card to {time}
      make each turn {time} long
      can u give us {time} a card
      would you kindly allow {time} for each placement
      please to give {time} for put every card
      lower the countdown to {time}
      raise the time for each card to {time}
      let's play with a {time} timer on every turn
      the placing time should be {time}
      count us down from {time} on each card
      teams only get {time} to get the card in position
      no more than {time} per go
      put a clock of {time} on every turn
      let's play against the clock on each card
      can we have a countdown for placing cards
      bring the countdown back
      people are too slow so {time} per card
      that's too quick give us {time} for each card
      the countdown's too short make it {time}
      the countdown's too long cut it to {time}
      let's make it harder {time} to place a card
      gran needs longer so set the countdown at {time}
      {who:aside} keeps dawdling so put a {time} limit on turns
      {time} a turn from here on that'll speed things up
      the kids can't manage so allow {time} per card
      we're all tipsy better give us {time} each go
      spice it up with a {time} countdown
      it's getting late so limit each turn to {time}
      make it {time} per card instead of {time:aside}
      new rule you've got {time} to stick the card in
      we keep running out so change the card timer to {time}
      to be fair every team has {time} to place theirs
      give us like {time} a card this is hard lol
      these are tricky so extend the countdown to {time}
      no more faffing about {time} for each placing
      {who:aside} wants a countdown of {time}
      turns take forever so switch the countdown on
      we need some pressure add a time limit to each card
      keep the countdown but make it {time}
      shorten the countdown to {time}
      put a {time} limit on each card
      give us {time} per card
      {time} limit on each go
      {time} a card from now on
      i want {time} limit for each card
      (make|set|change|shorten|lengthen|put) the (countdown|time limit) [to|at] {time}
      (we want|let's have|give us|add|start) a {time} (limit|countdown|time limit) [for placing|per card]
  countdown.off:
    plain: [no countdown]
    negative: true
    said: |
      (turn off|switch off|get rid of|lose|drop|remove|no more|we don't want) the (countdown|time limit|shot clock)
      (no time limit|stop timing us|stop rushing us no countdown|let us take as long as we like)
      no time limit
      turn the countdown off
      stop timing our turns
      let us take as long as we like
      get rid of the countdown
      play without a time limit please
      disable the shot clock
      we don't want to be timed on each card
      unlimited time for placing
      scrap the countdown it's stressful
      could you remove the limit per turn
      no more counting down mate
      countdown off
      no timer
      remove the countdown
      cancel the countdown
      no more countdown
      disable the countdown
      ditch the timer
      untimed turns please
      no clock pls
      lose the countdown
      unlimited time per card
      stop the countdowns
      timer off
      without countdown please
      let's play without a countdown
      get rid of the time limit
      we don't want a timer on our turns
      can you switch off the countdown
      don't time us any more
      let us take as long as we like on each card
      take the time limit off
      please stop counting us down
      can u drop the countdown
      I'd prefer no limit on placing the cards
      we don't need the countdown
      would you kindly do away with the clock
      please no more time limit for the card
      let everyone place cards at their own pace
      turn the turn timer off
      the countdown's making me nervous turn it off
      the kids are panicking so no time limit
      too much pressure get rid of the timer
      gran can't rush so remove the countdown
      {who:aside} hates the countdown so switch it off
      we're too drunk for a clock scrap it
      no countdown please we just want to relax
      that ticking is annoying kill the countdown
      it's more fun without the time limit so drop it
      somebody will get hurt hurrying so stop timing the cards
      forget the countdown we keep running out
      we're only learning so no timer on the turns
      enough with the countdown already
      {who:aside} has a bad back so let's not be timed
      there's no hurry tonight leave the countdown off
      stop timing us
      turn off that countdown it's stressing me out
      stop timing us it's stressful
  recount:
    plain: ["{who} really has {n}", "we really have {n}"]
    way: set
    said: |
      (<team> is|<team> are|{who}'s) (on|at|holding) {n} [cards]
      <team> (actually has|has actually got|should have|should be on|is really on|are really holding|only has|have only got|is only holding) {n} [cards]
      (set|correct|change|put|fix) {who}'s (count|score|total) (to|at) {n}
      (put|set) <team> (on|back to) {n} [cards]
      {who}'s (count|score|total) (should be|is really|is actually) {n}
      [<can_you>] (set|change|correct|put|make|fix|reset|lower|raise) (<team>|<their_total>) (to|at|on|back to|down to|up to) {n} [cards]
      <their_total> (should be|is|is meant to be|ought to be) {n}
      {who} actually has {n}
      set {who} to {n} cards
      {who}'s total should be {n}
      make {who}'s score {n}
      correct {who} to {n}
      no {who} is on {n}
      change {who}'s count to {n}
      put {who} at {n} cards
      {who} are really holding {n}
      I counted and {who} have {n}
      you've got it wrong {who} has {n} cards
      {who} only has {n}
      the right number for {who} is {n}
      update team {who} to {n}
      fix {who}'s tally it's {n}
      could you reset {who}'s total to {n}
      {who} ought to be on {n}
      recount says {n} for {who}
      bring {who}'s score down to {n}
      bump {who} up to {n} cards
      {who} have exactly {n} in total
      mark {who} as having {n}
      I make it {n} cards for {who}
      in fact the {who} team has {n}
      your score's off {who} is at {n}
      please amend {who}'s total to {n}
      stick {who} on {n} mate
      ah no {who} have {n} altogether
      {who}'s true count is {n}
      the scoreboard should show {n} for {who}
      we checked and {who} is holding {n} cards
      would you mind recording {who}'s total as {n}
      for the record {who} has {n}
      {who} is meant to have {n}
      adjust the {who} side to {n} cards
      I reckon you miscounted {who} they've got {n}
      correction {who} {n}
      lower {who}'s tally to {n}
      raise {who}'s count to {n}
      there are really {n} cards on the {who} pair
      sorry but {who}'s score is supposed to be {n}
      call it {n} in all for {who}
      override {who}'s total with {n}
      hey ref {who} definitely has {n}
      put {who} back to {n}
      you lost track {who} stands at {n}
      {who}'s cards come to {n} not what you said
      let's get it straight {who} have {n}
      correct our total to {n}
      our score should be {n}
      set our card count to {n}
      you miscounted we really have {n}
      fix our tally it's actually {n}
      score correction we're on {n}
      please change our total to {n} cards
      your count is wrong ours is {n}
      the scoreboard ought to say {n} for us
      could you reset our score to {n}
      we recounted and our true total is {n}
      amend our count to exactly {n}
      {who} really has {n}
      {who} really have {n}
      {who} actually have {n} cards
      actually {who} has {n}
      {who} have only got {n}
      {who} should have {n}
      {who} should be on {n}
      set {who} to {n}
      change {who} to {n}
      put {who} on {n}
      make {who} {n}
      fix {who} to {n}
      update {who} to {n}
      reset {who} to {n}
      no {who} has {n}
      wrong {who} have {n}
      recount {who} has {n}
      we really have {n}
      we actually have {n}
      actually we've got {n}
      we only have {n}
      we should have {n}
      we should be on {n}
      set us to {n}
      change us to {n}
      put us on {n}
      correction we have {n}
      no we're on {n}
      make our total {n}
      {who}'s real total is {n}
      {who} to {n} pls
      ours should say {n}
      {who} should read {n}
      {who} is really at {n}
      we're actually at {n}
      nah {who} got {n} really
      {who} has {n} in fact
      correct ours to {n}
      adjust {who} to {n}
      {who} still has {n} actually
      our true count is {n}
      amend {who} to {n}
      set {who}'s cards to {n}
      {who}'s count should be {n}
      it's really {n} for {who}
      fix our score it's {n}
      we've only got {n} actually
      please set {who}'s total to {n}
      change {who}'s score to {n} cards
      can you correct {who}'s count to {n}
      {who} are in fact holding {n} cards
      the {who} team actually has {n} cards
      {who} is supposed to have {n}
      you should have {who} down for {n}
      put {who} down as having {n}
      the correct total for {who} is {n} cards
      I'd like to correct our total to {n}
      could you change our card count to {n}
      our score is meant to be {n}
      we are in fact holding {n} cards
      you should have us down as {n}
      the screen ought to say {n} for us
      update the tally so {who} has {n}
      make it so {who} has {n} cards
      bring {who}'s total down to {n}
      bring {who}'s total up to {n}
      move {who} back to {n} cards
      bump {who} up to {n}
      knock {who} down to {n}
      raise our total to {n}
      lower our count to {n}
      put us back to {n} cards
      override {who}'s count with {n}
      let the record show {who} really has {n}
      {who} is having really {n} cards
      is mistake {who} has {n}
      number is wrong we have {n} cards
      please to make {who} {n} cards
      can u set {who} to {n}
      pls fix our total to {n}
      {who}'s actual number of cards is {n}
      in reality {who} are holding {n}
      it turns out {who} have {n}
      turns out we only have {n}
      there are really {many} cards on {who}
      a recount gives {who} {n} in total
      the real score for our team is {n}
      {who}'s tally needs to be {n}
      our total needs changing to {n}
      {who} have just {n} cards really
      edit {who}'s score to say {n}
      revise our count to {n} please
      strictly speaking {who} hold {n}
      {who} should've been on {n}
      you've miscounted {who} has {n}
      you got it wrong we have {n}
      that's not right {who} have {n} cards
      I just counted and {who} really has {n}
      we counted again and we've actually got {n}
      your count is off {who} are on {n}
      the score's wrong put {who} on {n}
      sorry I misspoke we really have {n}
      my mistake we only have {n} cards
      you misheard {who} should be at {n}
      hang on {who} have only got {n}
      wait a minute we should be on {n}
      look at them {who} clearly only has {n}
      they're cheating {who} only have {n}
      {who} fibbed they really have {n}
      we forgot to tell you so set us to {n}
      we lost track so just put {who} on {n}
      things got muddled so make {who}'s total {n}
      I hate to be a pedant but {who} actually has {n}
      to be honest we've only got {n}
      excuse me dear but we should have {n}
      oi ref you're wrong {who} have {n}
      bro {who} literally only has {n}
      the board is out of date {who} should have {n}
      nothing fell you just miscounted we have {n}
      count them yourself {who} really have {n}
      before we go on correct {who} to {n}
      set {who} to {n} we checked
      {who} should be on {n} you missed a turn
      change us to {n} I said the wrong number
      I've had a few and miscounted we really have {n}
      I put my glasses on and {who} actually have {n}
      there was one hiding so {who} really has {n}
      that total's too high {who} only has {n}
      that's too low we actually have {n}
      small correction {who} are holding {n}
      after a recount we have {n}
      no no no {who} are on {n}
      for the record our real total is {n}
      oops wrong score {who} should have {n}
      {who} and {who:aside} really have {n}
      {who} and {who:aside} actually have {n} cards
      {who} and {who:aside} only have {n}
      set {who} and {who:aside} to {n}
      {who} and {who:aside} should be on {n}
      change {who} and {who:aside}'s total to {n}
      you miscounted {who} and {who:aside} have {n}
      put {who} and {who:aside} on {n} cards
      that's wrong {who} and {who:aside} are holding {n}
      correct the score for {who} and {who:aside} to {n}
      {who} has {n} not {n:aside}
      we have {n} not {n:aside}
      {who} don't have {n:aside} they have {n}
      you said {n:aside} but {who} has {n}
      it says {n:aside} but we've got {n}
      change {who} from {n:aside} to {n}
      we're not on {n:aside} we're on {n}
      {who} should be on {n} instead of {n:aside}
      you've got {who} on {n:aside} but it's {n}
      not {n:aside} {who} really has {n}
      I said {n:aside} but we actually have {n} cards
      {who} are holding {n} cards rather than {n:aside}
      {who} and {who:aside} have {n} not {n:aside}
      why does it show {n:aside} when we have {n}
      the count's wrong it's {n} for {who}
      sort the score out {who} are on {n}
      we double checked and {who} have {n}
      please rectify our tally it is {n}
      you've shortchanged us we have {n} in all
      {who} only ever had {n}
      {who} is down as {n:aside} but we have just {n}
      {who}'s only got {n} actually
      we counted and {who} has {n} cards on them
      {who} are holding {n} not {n:aside}
      {who} only have the {n}
      {who} are actually holding {n}
      you said {n:aside} for {who} but it's {n}
      set {who} to {n} card
      {who}'s actually holding {n}
      you've got {who} wrong it's {n}
      {who} only have {n} on them
      {who} are on {n} not {n:aside}
      the {who} team have in truth {n} cards
      put {who} back to {n} they've got none
      i count {n} on {who} fix it
      strictly speaking {who} possesses {n} cards
      {who}'s only got {n} by the way
      the scoreboard's wrong {who} are on {n}
      please correct {who} to {n}
      before this {n} {who} only had {n}
      {who} is at {n} not {n:aside} check your sums
      <team> only (has|have|had) {n} [before this]
      (we counted and|I counted and|I make it) <team> (has|have) {n} [cards] [on them]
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
      easy game
      easy mode
      easy rules please
      play the easy version
      beginner mode
      simple rules pls
      turn on easy mode
      let's play the easy game
      can we have the easier version
      set the difficulty to easy
      we would like the simpler rules
      please make the game more easy
      can u put it on easy
      switch us to the beginner level
      we'd prefer the gentle version
      this is too hard make it easier
      we're all new so let's do the easy game
      we've had a few drinks so easy mode please
      we're not very bendy give us the easy one
      the kids are playing so use the easy rules
      at our age we'd better have the easy game
      we keep dropping them let's switch to easy
      {who:aside} wants the easy game
      should've picked easy let's do that
      can we switch to the easier version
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
      add the special cards
      special cards on
      add the specials
      include special cards
      specials please
      turn on the specials
      use the special cards
      enable special cards
      let's play with the special cards
      can we put the specials in
      shuffle the special cards into the deck
      we would like the special cards included
      please we want also special cards
      can u mix in the specials
      deal the special ones as well
      this is getting dull add the special cards
      let's spice it up with the specials
      we know the game now so throw in the special cards
      we're feeling brave switch the specials on
      go on then chuck in the special ones
      it's more fun with the special cards so put them in
      we should've had the specials add them now
      {who:aside} is asking for the special cards
      time for the special cards
      throw in the special ones
  special.off:
    plain: [no special cards]
    negative: true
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
    plain: ["leave out the {part}", "leave out the {part} and the {part}", "leave out the {part} for {who}", "leave out the {part} and the {part} for {who}"]
    negative: true
    each: true
    said: |
      [<can_you>] (skip|remove|exclude|ditch|lose|cut|avoid|ban|get rid of|take away|scrap|omit|leave off|take out|leave out|cut out|bin|drop) <parts> [from the deck|from the game|for tonight]
      (no|no more|nothing with|nothing involving|none with|not the|nothing on the|nothing near the|no cards with|anything but the) ({part}|{part}s|{part}s or {part}s|{part} cards|{part} or {part}|{part} stuff)
      (we|I) (don't want|would rather not do|would rather skip|can't do|won't do|are not doing|'d rather not have|don't want any|aren't comfortable with|can't use) <parts> [in the game|in the deck|at all]
      (don't|do not|let's not|please don't) (use|include|do|give us|deal|have) <parts>
      (I've got|I have) a (bad|sore|dodgy|injured|broken|bruised|gammy|sprained) {part} [so] (leave it out|skip it|take it out|leave that out|none of those|can we skip that|remove those|so avoid that)
      my {part} (hurts|is sore|is injured|is playing up|is bad) [so] (leave it out|skip those|take that out|no cards for that|can we lose it)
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
      {who} has a dodgy {part} so can we not use it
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
      [<can_you>] (leave out|skip|remove|exclude|avoid|take out|cut|no|drop|ban|without|don't use) <parts> for {who}
      [<can_you>] (leave out|skip|remove|exclude|take out) [the] {part} [the] {part} (and|or) [the] {part} [for {who}|for {who}|for everyone]
      for {who} (leave out|skip|no|remove|avoid|take out) <parts>
      [<can_you>] (leave|keep|take) <parts> out for {who}
      {who} (can't|cannot|won't|doesn't want to|shouldn't|would rather not) (use|do) (<parts>|her {part}|his {part}|their {part}|her {part} or {part})
      (don't give|never give|don't deal|spare) {who} (<parts>|any {part} cards)
      {who} (has|has got) a (bad|sore|dodgy|injured|broken|bruised|gammy|sprained) {part} [so] (leave it out|skip it|take it out|none of those|avoid that) [for her|for him|for them]
      {who}'s {part} (hurts|is sore|is injured|is playing up|is bad) [so] (leave it out|skip those|take that out|no cards for that) [for her|for him]
      no {part} for {who}
      skip the {part} for {who}
      leave the {part} out for {who}
      don't give {who} the {part}
      {who} can't use the {part}
      {who} has a bad {part} so leave it out
      avoid {who}'s {part}
      exclude the {part} for {who} please
      {who}'s {part} is off limits
      take the {part} out for {who} only
      {who} hurt her {part} so skip it for her
      {who} sprained his {part} so don't call it for him
      no {part} cards for {who} she's pregnant
      keep the cards away from {who}'s {part}
      {who} would rather not use their {part}
      could you spare {who} the {part}
      {who} isn't comfortable with the {part}
      remove the {part} from {who}'s options
      never call the {part} for {who}
      {who} just had surgery so no {part} for him
      {who}'s {part} is sore give it a miss
      rule out the {part} for {who}
      {who} has a dodgy {part} so steer clear of it
      {who}'s got a crook {part} leave it alone mate
      {who}'s {part} is banjaxed so don't use it
      ban the {part} for {who}
      {who} is ticklish so nothing on her {part}
      let {who} off the {part}
      please omit the {part} when it's {who}
      {who} has arthritis in the {part} so avoid that
      {who} doesn't want his {part} touched
      anything but the {part} for {who}
      {who} broke her {part} so that's out for her
      excuse {who} from using the {part}
      {who}'s {part} is in a cast don't pick it
      stop asking {who} to use the {part}
      the {part} is a no go for {who}
      {who} has sunburn so drop the {part} for them
      would you mind not choosing {who}'s {part}
      disable the {part} just for {who}
      {who} has a new tattoo so stay off the {part}
      doctor says {who} mustn't use his {part}
      {who} twisted her {part} at football so count it out
      block the {part} for {who} it's injured
      {who}'s {part} is bruised and swollen so skip that
      everyone else is fine but no {part} for {who}
      {who} is shy about the {part} so cut it for her
      {who} pulled a muscle so lay off his {part}
      no {part} or {part} for {who}
      leave out the {part} and the {part} for {who}
      skip {who}'s {part} and {part}
      {who} can't do {part} or {part}
      don't use the {part} or the {part} on {who}
      {who} has a stiff {part} and {part} so avoid both
      for {who} exclude {part} and {part}
      {who}'s {part} and {part} are out of bounds
      could {who} be excused the {part} and {part}
      neither {part} nor {part} for {who} thanks
      {who} fell off a bike so no {part} or {part} for him
      take {part} and {part} off the list for {who}
      {who} prefers to keep her {part} and {part} out of it
      give the {part} and {part} a miss for {who}
      {who} is recovering so don't pick their {part} or {part}
      nothing involving {who}'s {part} or {part}
      {who} has stitches so protect the {part} and {part}
      scrap the {part} and {part} for {who} would you
      {who} wants to opt out of {part} and {part}
      {who}'s {part} aches and so does his {part} leave them out
      kindly avoid calling {part} or {part} for {who}
      {who} wears a brace so the {part} and {part} won't work
      switch off {part} and {part} for {who} alone
      {who} is in pain so forget her {part} and {part}
      make {who} exempt from the {part} and the {part}
      ah leave poor {who}'s {part} and {part} be
      no {part} {part} or {part} for {who}
      leave out {part} {part} and {part} for {who}
      {who} can't manage the {part} the {part} or the {part}
      for {who} skip the {part} {part} and {part}
      avoid {who}'s {part} {part} and {part} please
      {who} had an accident so exclude his {part} {part} and {part}
      don't ever give {who} {part} {part} or {part}
      {who} feels awkward about {part} {part} and {part} so remove those
      the {part} {part} and {part} are off the table for {who}
      {who} has limited mobility so without {part} {part} or {part} for her
      can we drop {part} {part} and {part} just for {who}
      {who} says no to the {part} the {part} and the {part}
      keep clear of {who}'s {part} {part} and {part} they're tender
      {who} is expecting so omit her {part} {part} and {part}
      cross off {part} {part} and {part} for {who}
      {who} has a rash so nothing touching the {part} {part} or {part}
      {who} has a stiff {part} so leave that out
      {who} pulled a muscle so skip the {part} for them
      leave out the {part}
      leave out the {part} for {who}
      no {part} cards
      no {part} cards for {who}
      no {part} please
      skip the {part} cards
      skip {who}'s {part}
      remove the {part} for {who}
      take out the {part}
      take out {who}'s {part}
      exclude {who}'s {part}
      avoid the {part}
      spare {who}'s {part}
      without the {part}
      not {who}'s {part} please
      don't use {who}'s {part}
      {part} is off limits
      turn off the {part}
      {who} can't use her {part}
      ditch the {part} cards
      {who} can't do {part} cards
      no more {part} cards
      no more {part} for {who}
      block the {part}
      block the {part} for {who}
      no {part} stuff pls
      nothing on {who}'s {part}
      no {part} or {part}
      leave out {part} and {part}
      leave out {who}'s {part} and {part}
      remove {part} and {part}
      exclude {part} and {part} for {who}
      no {part} {part} or {part}
      skip {part} {part} and {part}
      avoid {who}'s {part} {part} and {part}
      disable the {part}
      {who} wants no {part}
      lose the {part} cards
      keep off {who}'s {part}
      can we leave out the {part}
      can we leave the {part} out for {who}
      let {who} play without the {part}
      please take the {part} cards out of the deck
      please don't give {who} any {part} cards
      {who} doesn't want any {part} cards
      get rid of all the {part} cards
      {who} would rather not use his {part}
      nobody wants to use the {part}
      leave the {part} out for everyone
      leave the {part} out just for {who}
      the {part} is out of bounds for all of us
      the {part} is out of bounds for {who}
      don't deal anything with the {part}
      don't deal {who} anything with the {part}
      I would like the {part} omitted from the game
      kindly omit the {part} in {who}'s case
      please we not use the {part}
      for {who} please no use the {part}
      can u cut the {part} cards
      can u skip {part} cards for {who}
      stop giving us {part} cards
      stop giving {who} {part} cards
      let's keep the {part} out of it
      keep {who}'s {part} out of it
      leave out the {part} and the {part}
      we'd rather not do the {part} or the {part}
      {who} would prefer no {part} or {part} cards
      take the {part} and the {part} out for everybody
      {who} can't use their {part} or their {part}
      the {part} and {part} are off limits tonight
      {who}'s {part} and {part} are a no go
      no cards with the {part} or the {part} please
      excuse {who} from the {part} and the {part}
      can we scrap the {part} and {part} cards
      make sure {who} never gets the {part} or the {part}
      filter out the {part} and the {part}
      stay away from {who}'s {part} and {part}
      leave out the {part} the {part} and the {part}
      leave out the {part} the {part} and the {part} for {who}
      let's do it without {part} {part} or {part}
      {who} doesn't want {part} {part} or {part}
      remove the {part} {part} and {part} cards from the game
      don't use {who}'s {part} {part} or {part}
      nothing involving the {part} the {part} or the {part}
      for {who} take out {part} and {part} and {part}
      we hardly know each other so no {part} cards
      it's a work party leave out the {part}
      there are kids here so take out the {part}
      {who} just had surgery so no {part} cards for him
      the {part} is too awkward let's remove it
      {who}'s {part} is sore please avoid it
      we're all too old for the {part} cards take them out
      {who} has arthritis so leave out the {part}
      ew no {part} cards at all
      {who} is ticklish so not the {part}
      keep it decent and lose the {part}
      {who} is pregnant so no {part} cards for her
      the in laws are here so nothing with the {part}
      {who} sprained his {part} don't use it
      everyone's sweaty so let's not use the {part}
      {who}'s got sunburn keep cards off her {part}
      that's a bit too intimate ban the {part}
      {who} is shy about the {part} so leave it out
      before we start take the {part} out of the pack
      {who} has a new tattoo so avoid his {part}
      no {part} cards we've just eaten
      doctor's orders no {part} for {who}
      drop the {part} from the game it's embarrassing
      {who}'s {part} is in a cast so exclude it
      none of us like the {part} so bin those cards
      {who} injured their {part} at football leave it out
      the {part} cards are impossible switch them off
      {who} doesn't like being touched on the {part}
      I'd rather nobody had to use the {part}
      {who} has a dodgy {part} so none of those for him
      grandma's watching so no {part} or {part}
      {who} had a fall so leave out her {part} and {part}
      let's keep it polite no {part} and no {part}
      {who} is stiff from the gym so no {part} or {part}
      {part} and {part} are too personal take them out
      {who} has a bruised {part} and {part} so skip those
      we're colleagues so leave out {part} and {part} please
      {who} wears a brace so avoid the {part} and the {part}
      we voted and the {part} and the {part} have to go
      no {part} or {part} for {who} she's in pain
      to be safe exclude the {part} the {part} and the {part}
      {who} is recovering so no {part} {part} or {part}
      it's a family do so ban {part} {part} and {part}
      {who} aches all over leave out his {part} {part} and {part}
      {part} {part} and {part} are too weird get rid of them
      poor {who} can't manage the {part} the {part} or the {part}
      {who:aside} says nobody should get {part} cards
      {who:aside} asked to leave out the {part} for {who}
      the {part:aside} is fine but leave out the {part}
      {who}'s {part:aside} is fine but leave out her {part}
      keep the {part:aside} but no {part} for anyone
      {who} can do the {part:aside} but not the {part}
      no {part} for anybody
      {part} off for {who}
      leave {who}'s {part} alone
      cut out the {part}
      no touching {who}'s {part}
      forbid the {part} and {part}
      {who} opts out of {part} cards
      could we do without the {part} altogether
      is it possible to exempt {who} from the {part}
      we should've said no {part} cards in this game
      should've mentioned {who} can't use the {part}
      we're gonna play with no {part}
      {who} is gonna need the {part} left out
      everything except the {part} please
      anything except the {part} for {who}
      no more {part} cards please
      {who}'s got a bad {part} so none of those for her
      {who} doesn't want his {part} involved
      can we not do {part}'s
      {who}'s back is playing up no {part} cards for him
      no {part}'s from now on
      no {part}'s please for anyone
      {who}'s ticklish spare him the {part}
      can we ban {part}'s
      ow no more {part}'s for {who}
      {who} doesn't want her {part} touched
      drop {part} from the game they stink
      no more {part}s [after this|from now on|please|tonight]
      no {part}s (from now on|after this|any more)
      <can_you> ban {part}s
  put_back:
    plain: ["put back the {part}", "put back the {part} and the {part}", "put back the {part} for {who}"]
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
      {who} doesn't mind the {part} now so reinstate it
      turn the {part} cards back on
      we want the {part} and the {part} back
      shuffle the {part} and {part} in again
      allow both the {part} and the {part} after all
      I didn't mean to take out the {part} so pop it back
      [<can_you>] (put back|bring back|allow|restore|include) <parts> [again] for {who}
      {who} can (use|do) (the|her|his) {part} (again|now|after all)
      {who}'s {part} is (fine|better|okay) (now|again) [so put it back]
      put the {part} back for {who}
      {who} can use the {part} again
      allow the {part} for {who} now
      {who}'s {part} is fine now
      bring back the {part} for {who}
      {who} is okay with the {part} after all
      restore {who}'s {part}
      stop skipping the {part} for {who}
      {who}'s {part} feels better so include it
      you can give {who} the {part} again
      unblock the {part} for {who} please
      {who} changed her mind the {part} is allowed
      {who}'s {part} is back in play
      lift the {part} ban for {who}
      no need to avoid {who}'s {part} anymore
      {who}'s {part} is grand again so use it
      {who} reckons his {part} has come good put it in
      could you reinstate the {part} for {who}
      {who} no longer minds the {part}
      turn the {part} back on for {who}
      put back the {part} and {part} for {who}
      {who} is happy to do {part} and {part} again
      let {who} use the {part} and the {part} now
      {who}'s {part} and {part} have healed so allow them
      add {part} and {part} back in for {who}
      enable {who}'s {part} and {part} again
      {who} wants the {part} and {part} back
      the {part} and {part} are fair game for {who} again
      don't leave out {who}'s {part} or {part} any longer
      {who} has recovered so return the {part} and {part} to her list
      allow the {part} again
      we can use the {part} now
      bring the {part} back for everyone
      the {part} is fine after all
      let's include the {part} once more
      unban the {part} please
      nobody minds the {part} now so restore it
      pop the {part} back in the mix mate
      put back the {part} and the {part}
      {part} and {part} are allowed again
      could we have the {part} and {part} back
      reinstate {part} and {part} for all of us
      start calling the {part} and {part} again
      put back the {part}
      put the {part} back
      add the {part} back
      include the {part} again
      restore the {part}
      {part} back in
      {part} is ok now
      {part} cards back pls
      enable the {part}
      reinstate the {part}
      use the {part} again
      put back {who}'s {part}
      {part} back for {who}
      allow {who}'s {part} again
      bring back {part} and {part}
      {part} and {part} back in
      return the {part} cards
      {part} allowed again
      switch the {part} back on
      put back the {part} for {who}
      can we have the {part} cards back
      let's bring the {part} back into the game
      we're happy to use the {part} after all
      you can stop leaving out the {part}
      don't leave out the {part} any more
      the {part} is no longer off limits
      lift the ban on the {part}
      shuffle the {part} cards back into the deck
      please return the {part} to play for everyone
      we want the {part} included again
      please we use again the {part}
      can u add the {part} cards back in
      start dealing {part} cards again
      the {part} and the {part} are allowed again
      let's have the {part} and {part} cards again
      put the {part} the {part} and the {part} back in
      {who} can use her {part} again
      {who} is okay with the {part} now
      give {who} the {part} cards again
      stop excluding the {part} for {who}
      you needn't avoid {who}'s {part} any longer
      {who} wants the {part} back in
      bring back the {part} and the {part} for {who}
      remove the restriction on {who}'s {part}
      {who} doesn't mind the {part} after all
      kindly reinstate the {part} for {who}
      we changed our minds put the {part} back
      the kids are in bed so bring back the {part}
      it's too easy now add the {part} back in
      we've had a few drinks so the {part} is fair game again
      grandma's gone home so allow the {part} again
      I didn't mean to ban the {part} put it back
      we're all friends now so the {part} can come back
      this is boring without the {part} bring it back
      on second thoughts keep the {part} in
      oops wrong part restore the {part}
      we're feeling brave put {part} and {part} back in
      the boss has left so {part} and {part} are back on
      ok fine the {part} is back in play
      we miss the {part} cards let's have them again
      {who}'s {part} is better so put it back
      {who} has warmed up so allow his {part} again
      the painkillers kicked in {who} can do the {part} now
      {who} was only joking put her {part} back in
      {who} changed their mind so bring back the {part} for them
      false alarm {who}'s {part} can be used again
      {who} feels better so restore the {part} and {part}
      {who}'s {part} has healed so include it again
      {who:aside} says put the {part} back for everyone
      it was the {part:aside} we meant so put the {part} back
      never mind the {part:aside} just bring back the {part}
      {who:aside} has gone so we can all use the {part} again
      cancel the {part} ban
      reactivate the {part} cards
      {part}'s are fine again
      let's have the {part} back in
      you can use {part}'s again
      allow the {part} after all
      bring {part}'s back in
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
      we'll have a go
      take it
      we'll take it
      we take it
      I'll take it
      take
      we accept
      accept it
      accept the card
      take the card
      we'll have it
      we want it
      let's take it
      we're taking it
      we'll do it
      let's do it
      we'll try it
      let's try that
      we'll go for it
      go for it
      hand it over
      we'll keep it
      yes we'll take that
      ok taking it
      we'll risk it
      that one's ours
      pass it here
      we're up for it
      we'll play it
      card accepted
      yeah we want that
      sure we'll try
      we'll attempt it
      worth a shot
      lemme have it
      we'll grab it
      take it pls
      we take this card
      we say take
      easy we'll take it
      deal we'll have it
      gonna take it
      we wanna try it
      chuck it over
      that'll do us nicely
      we would like to take this card
      we have decided to accept it
      I think we can manage that one
      we're going to give this one a go
      we'll have a crack at that
      we'll take a stab at it
      I reckon we can pull that off
      we are happy to take that card
      we choose to play this one
      our team accepts the card on offer
      we shall take it thank you very much
      we'll have a bash at this one
      let's give that one a whirl
      we're willing to try that
      please give to us this card
      yes we are wanting this one
      we can do this card no problem
      we'll go with that card
      that looks doable so we'll take it
      I'd like to have a go at it
      we're definitely having that one
      put us down as taking it
      we might as well take it
      I guess we'll have to take it
      we're not going to refuse that
      no way we're passing on this one
      we won't say no to that card
      let's see if we can do it
      we're gonna go ahead and take it
      we agree to attempt the card
      that card suits us fine
      we'll give it our best shot
      u can give us that one
      we're game for that one
      let us at that card
      we'd love to have that one
      it's a yes from us on this card
      we'll take our chances with it
      why not let's have it
      we'll tackle that one
      looks like a piece of cake we'll take it
      my partner's nodding so we'll have it
      this is going to hurt but we'll take it
      hold my beer we're taking it
      I do yoga so hand it over
      we're behind so we have to take it
      oh go on then you only live once
      nothing to lose let's try it
      it's a stretch but we'll give it a go
      I'll regret this tomorrow but give it here
      we'll take it before they nick it
      if they don't want it we'll have it
      their loss we'll take that card
      they chickened out so give it to us
      good thing we're married we'll take it
      that's a gift of course we want it
      we've talked it over and we're taking it
      sorry in advance love we're doing this one
      lol ok fine we'll take it
      let me put my drink down we'll have that one
      we need it to win so we'll go for it
      might be awkward but we're up for it
      I'm not as young as I was but we'll try
      on second thoughts we'll take it
      actually yes we do want that card
      fortune favours the brave we accept
      get the camera ready we're attempting it
      could be worse we'll take it
      finally an easy one give us that
      we're the same height so we'll have it
      no idea how but we'll try it
      stop laughing we're taking the card
      {who:aside} says we should take it
      come on {who:aside} we're taking this
      my {part:aside} is free so we'll take it
      {part:aside} to {part:aside} is easy we'll have it
      we've only got {n:aside} so we'd better take it
      alright alright we'll do the card
      bet we're taking that
      yeah go on then
      we'll have that one
      easy we can do that
      ok we'll give it a shot
      {who:aside} accepts
      go on then we'll have it
      bet give it here
      yes we want this card
      we shall attempt it
      easy peasy bring it on
      we'll give that one a whirl
      {who:aside} (takes it|accepts|will have it|says yes)
  refuse:
    plain: [refuse it]
    negative: true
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
      we're passing
      decline the card
      no we'll pass
      we're skipping it
      we aren't going to attempt this card
      that card is way out of our league we pass
      I've just eaten so we'll turn that down
      count us out for this card
      refuse it
      we refuse
      refuse
      I refuse
      we pass
      pass
      we'll pass
      pass on that
      skip it
      we'll skip that one
      reject it
      not that one
      not this card
      not taking it
      we don't want it
      we won't take it
      we'll leave it
      no thanks we pass
      next card please
      pass it on
      we can't do that
      too hard pass
      nope not doing it
      card refused
      turn it down
      not attempting that
      give it a miss
      nah skip
      pass pls
      we no want this
      don't take it
      not risking it
      veto that card
      keep your card
      they can have it
      we refuse this card
      we're going to pass on this one
      we would like to decline the card
      I don't think we can manage that one
      we're not going to take that
      there's no way we're doing that one
      we have decided not to take it
      we'll give this one a miss thanks
      let the other team have it
      offer it to the next team
      we reject the card on offer
      we're turning this one down
      that card is impossible for us
      we must respectfully decline
      we shan't be taking that one
      I'd prefer not to try this card
      we're gonna have to say no to that card
      this card we do not take
      is too difficult we refuse
      somebody else can have that one
      that one's not for us
      we don't fancy that card
      we're not even going to try it
      it's a no from us on this card
      put us down as refusing
      we choose not to play this card
      I'm not touching that one
      u can keep that one
      we'll wait for a better card
      we don't accept that card
      let's not take this one
      we'd better leave that one alone
      can we pass on this card
      we want to skip this one
      that one is too risky for us
      we aren't up for that one
      no chance we're taking that
      send that card along to the others
      we're saying no to this one
      we don't wanna do that one
      I think we should refuse it
      thanks but no thanks on that card
      we'd lose the lot so we pass
      I'm not a contortionist we refuse
      not at my age dear we'll pass
      that's my boss so I'm not taking that one
      we've only just met so we'll skip it
      ew no we're not doing that card
      we can't reach so pass it on
      I'd fall over so no we won't take it
      too many beers for that one we pass
      not in this dress we refuse
      we're tangled enough already skip it
      you must be joking we're not taking that
      my partner's shaking her head so we decline
      he's far too tall we'll have to pass
      we're in the lead so let's not risk this one
      play it safe and refuse
      on second thoughts we don't want it
      actually no we'll leave that card
      I'd end up in hospital so pass
      that's physically impossible we refuse
      call us chickens but we're passing
      lol no way skip that
      we talked about it and we're not taking it
      nice try but we don't want that card
      we'll pass and good luck to whoever gets it
      refuse it I can barely move as it is
      not with grandma watching we pass
      not worth it we'd drop everything
      absolutely not give it to someone else
      sorry that one's too awkward we decline
      I wish we could but we have to refuse
      over my dead body we pass
      tempting but we'll leave it
      we should've stretched first so we'll pass
      bruh we are not doing that one
      {who:aside} says no so we pass
      sorry {who:aside} I'm not taking that one
      my {part:aside} is already busy so we refuse this one
      {part:aside} to {part:aside} no thanks we pass
      we've got {n:aside} to protect so skip it
      let {who:aside} have it we don't want it
      no way not that one
      we'll pass on this
      not a chance no thanks
      we decline this particular card
      this one we don't want
      not at my age we'll say no to that
      {who:aside} (turns it down|refuses|declines|says no|passes)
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
    way: set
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
      ok we've done it
      it worked it's in
      we have it wedged now
      that gives us {n} altogether
      yay it stuck and we've got {n}
      got it
      we got it
      we've got it
      it's wedged
      it's holding
      it's in place
      card's in
      card is on
      done it
      it's staying
      it's stuck in
      wedged it
      placed it
      it's secure
      that's in
      ok it's on
      we managed it
      made it
      success it's in
      it holds
      locked in place
      got it in
      there it's wedged
      yes it stays
      hands off it's holding
      we have {n}
      we've got {n}
      that makes {n}
      {n} now
      we're on {n}
      we're at {n}
      up to {n}
      holding {n}
      {n} cards
      {n} cards in
      {n} for us
      got it {n}
      done that's {n}
      {n} wedged
      {n} and holding
      now we have {n}
      we got {n} now
      number {n} is in
      {nth} card in
      {nth} one's on
      {who} has {n}
      {who} is on {n}
      boom {n}
      we hold {n}
      {many} in place
      the card is in place
      we've got the card wedged
      the new card is in
      we have placed the new card
      the new one is holding nicely
      we got it to stay
      it's wedged in between us
      we've managed to get it in
      the card is staying where we put it
      we've let go and it's holding
      we have successfully wedged the card
      it's tucked in nice and tight
      we've squeezed the new one in
      the card is pinned between us
      that one is firmly in position
      we've got it sandwiched
      it's jammed in there good
      we slid it in and it stayed
      we put the card and it is staying
      card is inside now it not fall
      we pulled it off it's in
      it's balanced and nothing fell
      we've got it clamped
      that's another one in
      one more safely wedged
      we got it on without dropping any
      the new card's on and the rest are fine
      they've got it in
      {who} got it wedged
      we have {n} cards now
      we are now holding {n} cards
      that takes us up to {n} cards
      it's in and that makes {n}
      we've got {n} between us now
      our total is now {n}
      with this one we have {n}
      that's card number {n} in place
      we've wedged our {nth} card
      the {nth} one is holding
      we're up to {n} cards now
      that puts us on {n}
      there are {many} cards between us now
      we now have a grand total of {n}
      we've got {many} stuck between us
      that's {n} including the new one
      now we are having {n} cards
      we've just made it to {n}
      all {many} cards are holding
      the new one makes it {n}
      we got it so we're at {n}
      card placed and we have {n}
      {who} just got their {nth} in
      {who} are now up to {n}
      {who} wedged it and have {n}
      that's {many} on and none dropped
      we've reached {n} cards
      I'm pleased to report that we have {n}
      we're sitting on {n} now
      phew it's in
      it's wobbly but it's holding
      don't breathe it's in place
      took a while but we got it
      easy peasy it's wedged
      look no hands it's staying
      only just but the card is in
      nearly dropped it but we've got it
      it slipped a bit but it's holding now
      not pretty but it's in there
      got it now get on with it
      it's in so next team please
      we look ridiculous but it's wedged
      told you we could do it it's in
      omg it actually stayed
      quick take a photo we got it in
      it's on don't make me laugh
      finally the blasted thing is in
      not bad for a pensioner it's in place
      stand still love it's wedged
      that was a close one but it didn't fall
      sorted it's not going anywhere
      ta da the card is in
      we're done placing it thank goodness
      phew that's {n}
      yes get in that's {n} for us
      read it and weep we have {n}
      we have {n} and I can't move
      nobody sneeze we're on {n}
      that makes {n} so hurry up you lot
      wobbling like mad but we've got {n}
      piece of cake that's {n} now
      it nearly fell but we have {n}
      let's gooo {n} cards
      that's {n} and we're catching up
      we've got {many} we win
      beat that we're up to {n}
      after a lot of wriggling we have {n}
      well would you believe it that's our {nth}
      {n} now and I'm getting cramp
      ok ref it's wedged we have {n}
      lol we somehow got {n}
      hold still {who:aside} it's in
      well done {who:aside} that's {n}
      it's wedged under my {part:aside}
      got it with my {part:aside} that makes {n}
      the {part:aside} card is in
      {part:aside} to {part:aside} done we have {n}
      we had {n:aside} and with this one it's {n}
      me and {who:aside} have {n} now
      we're up to {n} now
      {nth} one's wedged
      ok it's holding {part:aside}'s off
      wedged and secure
      yes we managed it
      there card's in place
      we're holding {n} now
      {n} cards on count them
      it's staying put no {part:aside}'s
      the card is now securely in position
      ok is holding we did it
      there we are dear it's in
      wedged
      done and dusted next
  drop.new:
    plain: [we dropped the new card, "{who} dropped the new card"]
    way: down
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
      we dropped the new card
      dropped the new one
      the new one fell
      new card fell
      new card dropped
      new one's down
      the new card slipped
      lost the new one
      new one fell out
      the latest card fell
      newest card dropped
      we fumbled the new card
      new one didn't stay
      new card's on the floor
      oops new one fell
      couldn't wedge it
      we couldn't get it in
      it fell going in
      dropped it while placing
      failed to place it
      {who} dropped the new card
      {who} lost the new card
      {who}'s new card fell
      {who} fumbled the new one
      {who} couldn't wedge it
      new one slid off
      missed the new one
      I dropped the new card
      new card no stay
      the fresh card fell
      our newest just dropped
      the card we just took fell
      we dropped the one we were putting in
      the one we were trying to place fell
      the card we just drew is on the floor
      it fell while we were wedging it
      we dropped it before it was in place
      the new card wouldn't stay put
      we lost the card we were adding
      this turn's card hit the floor
      the one we just picked up slipped out
      I dropped the card I was about to wedge
      the new card fell as soon as we let go
      we didn't manage to get the new one in
      the most recent card has fallen
      our new card landed on the carpet
      the card we just accepted has dropped
      it slipped as we were sliding it in
      we tried to put it in and it fell
      the new card is fall down
      we are dropping the new card sorry
      only the new one fell
      it was just the new card that dropped
      the new one tumbled straight out
      we never got it wedged it just fell
      I regret to say the new card has fallen
      the card u just gave us fell
      {who} dropped the card they just took
      {who} dropped the one they were placing
      {who} let the new card fall
      {who} have just lost their newest card
      the new card fell for {who}
      {who} didn't get the new one to stay
      {who} dropped it while putting it in
      {who}'s latest card is on the ground
      the one {who} just drew slipped out
      {who} tried to wedge it and it fell
      {who} botched the new card
      the new one popped right out
      we messed up placing it and it dropped
      the card for this round fell off
      I sneezed and the new card fell
      she made me laugh and I dropped the new one
      the new one fell but the others are fine
      old ones are safe we only dropped the new one
      we kept the rest but lost the new card
      so close but the new one slipped
      damn it the new card's on the rug
      oh dear there goes the new one
      too slippery the new card won't hold
      we should've refused it the new one fell
      we couldn't reach and dropped it trying
      well that didn't work the new card's down
      my fault I fumbled the new card
      lol the new one fell instantly
      ugh we dropped the one we just got
      the dog barged in and the new card fell
      too much wine I've dropped the new one
      it's this silky shirt the new card slid right off
      the new card's gone under the sofa
      nearly had it but it fell on the way in
      not an old one it was the new card that fell
      he moved too early and the new one dropped
      butterfingers there goes the card we just took
      no luck the new card fell out
      ha {who} dropped the new one
      I saw that {who}'s new card hit the floor
      bad luck {who} the new one fell
      {who} got the giggles and lost the new card
      {who} still have the others but the new one fell
      {who} wobbled and the card they were adding dropped
      nice try but {who} couldn't get the new card in
      ref {who} just dropped their new card
      {who:aside} moved and we dropped the new one
      the new card slid off my {part:aside}
      new one fell so we're still on {n:aside}
      sorry {who:aside} I dropped the new card
      we dropped the new one trying to reach my {part:aside}
      we dropped our new card again
      argh the new one fell
      the one we were putting in slipped out
      we dropped the card you just gave us
      argh the new one slipped
      the one we were putting in fell
      fumbled the card you just gave us
      this latest card has hit the deck
  drop.old:
    plain: [we dropped an old card, "{who} dropped an old card", "we dropped {n} cards", "{who} dropped {n} cards"]
    way: down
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
      we dropped an old card
      {who} dropped an old card
      dropped an old one
      an old one fell
      {who} lost an old card
      old card fell
      {who}'s old card fell
      old card down for {who}
      we lost an old one
      {who} lost an older one
      an earlier card fell
      {who} dropped an earlier card
      a previous card dropped
      {who} dropped a previous one
      our first card fell
      {who}'s first card fell
      older one slipped out
      {who}'s oldest card slipped
      we dropped {many}
      {who} dropped {many} cards
      {many} cards fell
      {who} lost {many} cards
      we lost {many}
      {who} just lost {many}
      {many} fell out
      {many} fell from {who}
      {many} just dropped
      {many} of {who}'s fell
      oops {many} fell
      {who} fumbled {many}
      dropped {many} old ones
      {who} dropped {many} old ones
      {many} hit the floor
      {who} spilled {many} cards
      there go {many} cards
      {who} let {many} fall
      I dropped {many}
      {who} shed {many} cards
      one of our old cards fell out
      one of {who}'s old cards fell out
      we dropped one we already had
      {who} dropped one they already had
      a card from earlier has slipped
      {who} lost a card from earlier
      the card from last round fell
      {who} dropped the card from last round
      one that was already wedged came loose
      a card {who} had already wedged came out
      we lost one of the earlier ones
      one of {who}'s earlier cards is on the floor
      the very first one we placed has dropped
      {who} have dropped the first one they placed
      one of the cards from before fell
      {who} let one from before slip
      our oldest card just hit the carpet
      an older card has fallen from {who}
      one of our original cards slid out
      {who} lost one of their original cards
      we dropped a previously placed card
      {who} dropped one of their existing cards
      the old card is fall down
      {who} is dropping one old card
      the one we've had since the start fell
      the card {who} had for ages just fell
      a card from a few turns ago dropped
      {who} lost the one from their previous turn
      an old one worked its way loose and fell
      an old card popped out on {who}
      we've just dropped {many} of our cards
      {who} have just dropped {many} of their cards
      {many} of ours are on the floor
      {many} of {who}'s cards are on the ground
      we lost {many} cards at once
      {who} lost {many} in one go
      {many} of the old ones slipped out
      {many} old cards slipped away from {who}
      {many} cards came loose and fell
      {who} had {many} cards fall out
      I'm afraid {many} cards have fallen
      I must report that {who} dropped {many} cards
      we let {many} of them slip
      that's {many} cards dropped by {who}
      {many} cards is fall from us
      team {who} dropped {many} just now
      {many} of our earlier cards tumbled
      {who} knocked out {many} of their older cards
      we managed to drop {many} together
      {many} cards just slid off {who}
      we've gone and dropped {many}
      {who}'s gone and dropped {many}
      the new one's fine but an old one fell
      {who} kept the new one but dropped an old one
      not the new card it was an older one that fell
      it wasn't the new one {who} dropped an earlier one
      I leaned over and an old card fell out
      {who} leaned too far and an old card went
      oh no one of the old ones has gone
      ha {who} just lost one of the old ones
      we were reaching and an earlier one slipped
      {who} were stretching and an earlier card dropped
      I forgot about the first card and it fell
      {who} forgot about their first card and it fell
      sorry I coughed and an old one dropped
      I saw that {who} an old card fell
      damn we lost one we'd had all game
      bad luck {who} that's an old card on the floor
      got cramp and let an old card go
      {who} got the giggles and lost an older card
      ugh old one fell lol
      ref {who} dropped an old one pls note it
      we should've kept still an old card's fallen
      {who} should've kept still they lost an old one
      I reached for my drink and an older card fell
      {who} went for the crisps and an old card fell
      we turned round and one from earlier came out
      don't hide it {who} you dropped an old card
      oh dear that was one of our earlier cards falling
      oh dear {who} have lost one from before
      I sneezed and {many} cards fell
      {who} sneezed and {many} cards fell
      we wobbled and lost {many}
      {who} wobbled and lost {many} of them
      stop making me laugh we dropped {many}
      {who} laughed so hard they dropped {many}
      {many} fell but we've still got the rest
      {who} dropped {many} but kept the rest
      disaster we've dropped {many} cards
      look at that {who} dropped {many}
      the cat jumped up and {many} cards fell
      the dog bumped {who} and {many} cards fell
      omg {many} just fell out
      lol {who} just dropped {many}
      my fault I moved and {many} slipped out
      {who} tripped on the rug and lost {many} cards
      not just one we dropped {many}
      not just one {who} dropped {many}
      blast there's {many} of ours on the carpet
      too much beer {who} have dropped {many}
      I lost my balance and {many} came out
      we're back in it {who} lost {many} cards
      well that's {many} of our cards fallen
      caught you {who} {many} cards just fell
      {who:aside} moved and an old card fell
      {who} and {who:aside} dropped an old card
      the old one by my {part:aside} fell
      {who} lost the old card on their {part:aside}
      I moved my {part:aside} and {many} fell
      {who} and {who:aside} dropped {many} cards
      we had {n:aside} and dropped {many}
      {who} had {n:aside} but an old one fell
      thanks {who:aside} we just lost {many} cards
      {who} dropped {many} of their {n:aside}
      we've dropped an older card again
      {who} dropped another old one
      our previous card just fell off
      {who}'s previous card just fell off
      {n} of {who}'s just hit the floor
      one of our old ones just fell
      {n} just fell off {who}
      {who} just dropped all {n}
      one of the earlier ones came loose and fell
      we lost the card from last round
      {n} fell off the {who}'s
      haha {who} just lost {n}
      all {n} of {who}'s are on the carpet
      {who} sneezed and {n} came out
      one of our earlier ones fell out
      lost the card from last round
      new one's still in my hand but our first card fell
      a previously placed card of ours has come loose and fallen
  drop.all:
    plain: [we dropped everything, "{who} dropped everything"]
    way: down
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
      we dropped everything
      dropped the lot
      they all fell
      all cards down
      we lost everything
      we lost them all
      all our cards fell
      every card dropped
      all of them fell
      total collapse all dropped
      whole lot's gone
      dropped all of em
      {who} dropped everything
      {who} dropped them all
      {who} lost the lot
      {who} lost every card
      all {who}'s cards fell
      {who} dropped all
      everything's on the floor
      I dropped everything
      there goes the lot
      every single card has fallen out
      all of our cards are on the floor
      we've dropped every last one
      the whole lot came tumbling down
      we have dropped all the cards we had
      not one card stayed in
      everything came loose at once
      all the cards is fall down
      our entire collection just hit the carpet
      the new one and all the old ones fell
      we came apart and they all dropped
      we've lost the whole bunch
      they've all slipped out
      {who} have dropped all of their cards
      every one of {who}'s cards is on the ground
      {who} just lost the whole lot
      everything {who} had has fallen
      {who} let them all fall
      {who} spilled their cards all over the floor and have none left
      the whole stack fell off {who}
      we fell over and lost everything
      I sneezed and the whole lot went
      we toppled onto the sofa and they all fell
      back to nothing we dropped them all
      oh no no no they've all gone
      well that's everything on the rug
      lol we literally dropped everything
      the dog knocked us over and every card fell
      we were so close and now they've all fallen
      I got cramp and let go of everything
      wipeout all our cards are down
      oh dear me we've dropped the lot
      we couldn't stop laughing and lost every card
      should've refused that one everything fell
      it's raining cards we dropped them all
      ha {who} fell over and dropped everything
      {who} collapsed in a heap and lost them all
      timber there go all of {who}'s cards
      bad luck {who} that's every card on the floor
      omg {who} dropped literally all of them
      {who} have nothing left it all fell
      {who:aside} tripped and we lost the lot
      all {n:aside} of ours fell
      {who} dropped all {n:aside} of them
      my {part:aside} gave way and everything fell
      {who} and {who:aside} dropped the whole lot
      they've all gone every last one of ours
      we fell over and lost the lot
      all our cards are on the floor
      we collapsed the whole lot's gone
      all our cards is on the floor
  drop:
    plain: [we dropped a card, "{who} dropped a card", "we dropped the {part} card", "{who} dropped the {part} card", "we dropped the {part} and {part} card", "{who} dropped the {part} and {part} card"]
    way: down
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
      {who} just had one fall
      I heard that {who} a card dropped
      {who} dropped a card
      {who} dropped
      {who} dropped it
      {who} lost a card
      {who} lost one
      {who} just dropped one
      {who}'s card fell
      {who} fumbled one
      {who} had a drop
      card down for {who}
      drop by {who}
      one fell from {who}
      {who} let one slip
      {who} dropped another
      {who} card fell off
      team {who} dropped one
      {who} drop card
      oops {who} dropped one
      {who} dropped theirs
      there goes {who}'s card
      {who}'s dropped a card
      {who} you dropped one
      {who} spilled a card
      we dropped a card
      a card fell
      one fell out
      dropped one
      we lost a card
      one just slipped out
      card on the floor
      {who} have just dropped a card
      one of {who}'s cards fell
      a card has fallen from {who}
      {who} let a card fall to the floor
      a card just slipped out from between {who}
      I saw {who} drop a card
      that's a dropped card for {who}
      one of {who}'s just hit the carpet
      {who} has gone and dropped one
      a card came loose on {who} and fell
      I wish to report that {who} dropped a card
      the {who} team lost a card just now
      {who} is dropping one card on floor
      from {who} one card is fall down
      {who} couldn't hold on to one of them
      a card popped out on {who}
      {who} lost their grip on a card
      please record a drop for {who}
      one of the cards slid off {who}
      {who} managed to drop one
      a single card fell from {who}
      looks like {who} dropped one
      {who} dropped the {part} card
      {who} lost the {part} one
      {who}'s {part} card fell out
      {who} dropped the {part} and {part} card
      the {part} to {part} card fell off {who}
      the {part} card just fell
      we lost the {part} and {part} one
      one of our cards has fallen
      I'm afraid we've dropped a card
      we have a card on the carpet
      I felt one slip out
      one card is fall from us
      a card just fluttered to the ground
      ha {who} dropped one
      ref {who} dropped a card
      I saw that {who} you dropped one
      {who} sneezed and a card fell
      {who} were laughing and lost a card
      don't pretend {who} that card fell
      bad luck {who} a card's on the floor
      oh dear {who} have dropped one
      lol {who} just dropped a card
      {who} wobbled and one came out
      {who} reached for a drink and dropped one
      the dog bumped {who} and a card fell
      hang on {who} just lost a card
      look under the table {who} dropped one
      {who} dropped a card and hoped we wouldn't notice
      {who} dropped one but I didn't see which
      not sure which one but {who} lost a card
      too much wine {who} dropped a card
      yes {who} dropped one we're back in this
      {who} should've stood still a card fell
      butterfingers {who} let one go
      oi {who} that's your card on the rug
      uh oh {who} lost one
      excuse me but a card just fell off {who}
      {who} tripped and one slipped out
      nobody touched them {who} just dropped it
      gotcha {who} card on the floor
      sorry I moved and a card fell
      damn we dropped one
      stop tickling me I dropped a card
      no idea which but we lost one
      oh bother one of ours has fallen
      {who} and {who:aside} dropped a card
      {who} and {who:aside} just lost one
      {who:aside} made {who} laugh and they dropped one
      {who} had {n:aside} and just dropped one
      {who:aside} pushed me and we dropped a card
      {who} lost one it slid out
      {who} let one fall
      {who} sneezed and {who} lost a card
      ha one of {who}'s is on the carpet
      one slid out from {who}'s {part:aside}
      {who} laughed and one of hers fell
      from {who} is fallen one card
      {who} are down to {n:aside} one just fell
  correct:
    plain: ["it was {who}"]
    negative: true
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
      how many cards does {who} have
      how many has {who} got
      what's {who} on
      what is {who}'s total
      tell me {who}'s card count
      how many are {who} holding
      where is team {who} at
      what's the tally for {who}
      {who}'s count please
      remind us how many {who} have
      could you check {who}'s cards
      what have you got {who} down for
      how many is {who} up to now
      does {who} have any cards yet
      what number are the {who} team on
      how many cards are still on {who}
      give me {who}'s current total
      I've lost track of how many {who} has
      what are {who} sitting on mate
      how many have {who} got wedged
      do you know {who}'s number of cards
      read out what {who} is holding
      {who} has how many
      how's {who} doing for cards
      may I ask how many the {who} pair are carrying
      what are we holding
      what is {who} holding
      what are {who} holding
      how many have we got
      how many cards do we have
      what have we got
      what does {who} have
      what are we on
      {who}'s cards please
      list {who}'s cards
      our cards please
      how many for {who}
      what's {who}'s total
      what's our card count
      which cards are ours
      what's {who} got
      read out our cards
      how many we holding
      check {who}'s cards
      show our cards
      what r we holding
      how many cards are {who} holding right now
      which cards have we got wedged
      can you tell me what {who} is holding
      remind us which cards we have
      tell me how many cards {who} have got
      what cards are between us at the moment
      how many are {who} up to now
      how many do you have us down for
      what have you got {who} down as
      could you run through {who}'s cards
      where are our cards supposed to be
      where have {who} got their cards
      how many have {who} wedged so far
      what is the {who} team's current total
      I'd like to know how many cards we hold
      how much cards is having {who}
      please say which cards we are having
      can u tell us what we're holding
      go through our cards for us
      how many cards do you think we have
      give me a rundown of what {who} have
      what number is {who} at
      do you know how many {who} have
      name the cards that {who} are holding
      how many have we still got in
      how many cards have {who} got left
      which ones are {who} still holding
      what's in place for our team
      I can't see behind me what are we holding
      I've lost count how many have we got
      wait how many does {who} have
      sorry dear which cards have we got
      just checking what's {who} holding
      before we decide how many cards are we on
      we're so tangled tell us what we've got
      I was in the kitchen how many have {who} got
      that looks fishy what should {who} be holding
      after that drop how many do we have
      hang on which cards do {who} still have
      I can't turn round so read me {who}'s cards
      too much wine remind me what we're holding
      out of interest how many are {who} on
      are they close how many cards has {who} got
      settle an argument how many do {who} hold
      yo ref what's {who} at
      my memory's gone where are our cards meant to go
      I can't feel them any more how many are we holding
      quick question what cards do {who} have
      what are {who} and {who:aside} holding
      how many have {who} and {who:aside} got
      {who:aside} wants to know what we're holding
      apart from the {part:aside} what are we holding
      which cards do {who} and {who:aside} have
      what's our total so far
      how many cards are {who} on
      what's {who} got wedged so far
      how many have {who} got
      where are {who}'s cards again
      how many are the {who}'s up to
      which ones has {who} already got
      how many are {who} up to
      how much cards has the {who}
      remind me where {who}'s cards are
      {who}'s card count please
      is {who} on {n:aside} or {n:aside}
      how many are {who} on without this one
      tell me which cards {who} is keeping
      what are {who} and {who} holding
  leave:
    plain: ["{who} is leaving"]
    risk: final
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
  shift_cards.up:
    plain: ["add a card to {who}", "add {n} cards to {who}", add a card to our total, "add {n} cards to our total"]
    way: up
    said: |
      [<can_you>] (add|put|stick) (a card|another card|one more|{n} [more] [card|cards]) (to|on|onto|for) (<team>|<their_total>)
      [<can_you>] (give|credit) <team> (another card|an extra card|one more [card]|{n} more [cards]|{n} extra [cards]|a card back|{n} back)
      [<can_you>] (raise|increase|bump|bump up|up) (<team>|<their_total>) by {n}
      <team> (should have|needs|has|is owed|are owed|have) {n} more [card|cards] [than that|than you think]
      (<team> (plus|up|up by) {n}|(plus {n}|{n} more|{n} more [card|cards]) (for|to) <team>)
      add a card to {who}
      add {n} cards to {who}'s total
      give {who} one more on the score
      {who} plus {n}
      put {who} up by one
      bump {who}'s count up by {n}
      increase {who}'s total by {n}
      you missed one for {who} so add it
      {who} has one more than you think
      {who} should have {n} more cards
      credit {who} with another card
      stick {n} more on {who}'s tally
      raise team {who} by one card
      you've undercounted {who} by {n}
      {who}'s score is one too low
      correction add {n} for {who}
      could you put an extra card on {who}'s score
      tack {n} onto {who}'s count
      chuck one more on {who}'s total mate
      mark {who} up one
      {who}'s tally is {n} short
      please adjust {who} upwards by {n}
      you forgot to count one of {who}'s cards
      one more on the board for {who}
      top up {who}'s total by {n}
      the {who} team needs a card added
      fix the score by adding {n} to {who}
      give {who} back the card you wrongly took off
      nudge {who}'s number up one
      would you mind adding {n} cards for team {who}
      {who} are holding {n} more than you said
      pop another card on {who}'s count
      count {n} extra cards for {who}
      you owe {who} a card on the scoreboard
      I reckon {who}'s total needs {n} more
      plus one card to {who}
      {who}'s count should go up by {n}
      ah you left one off {who}'s score
      boost {who}'s card total by {n}
      record an additional card for {who}
      make {who}'s score {n} higher
      your count for {who} is missing {n} cards
      bung one onto {who}'s tally would you
      kindly amend {who}'s total up by one
      we forgot to tell you so add {n} to {who}
      hey ref {who} is short a card on your count
      put {n} cards back on {who}'s score
      increment {who} by one
      you shorted {who} by {n} cards
      log one extra for the {who} side
      let's add {n} to the {who} pair
      throw another one on {who}'s total there
      update {who} with {n} additional cards
      your tally has {who} one under
      I counted and {who} needs {n} adding
      score fix {who} up {n}
      can {who} have one added to their count
      there are {n} cards you never counted for {who}
      chalk up one more card for {who} as a correction
      move {who}'s total up {n} cards
      sorry my mistake add one on for {who}
      {who} ought to be {n} cards higher
      you didn't hear {who}'s last card so add it on
      to be fair {who}'s score wants another card
      correct our total by adding one
      add {n} cards to our score
      our count is one too low
      you've undercounted us by {n}
      fix our tally it needs one more
      score correction give us {n} more cards
      put our total up by {n}
      you missed a card in our score so add it
      please raise our card count by one
      our score should be {n} higher
      stick another on our total you miscounted
      the scoreboard has us {n} cards short
      bump our tally up one it's wrong
      we have {n} more than your score says
      could you adjust our total upwards by a card
      correction plus {n} on our count
      add one to {who}
      add one card to {who}
      give {who} another card
      give {who} one more
      one more for {who}
      plus one for {who}
      {who} plus one
      {who} up one
      bump {who} up one
      add {n} to {who}
      add {many} cards to {who}
      give {who} {n} more
      {who} up by {n}
      {n} more for {who}
      plus {n} to {who}
      add one to us
      add one to ours
      add a card for us
      add {n} to ours
      put us up one
      count us one more
      {who} gets an extra card
      credit {who} one card
      raise {who} by {n}
      increase {who} by one
      add one for {who} pls
      {many} extra for {who}
      up our total by {n}
      plus one for our team
      add another to {who}
      please add a card to {who}'s total
      can you add one to {who}'s score
      put one more card on {who}'s count
      add {many} more cards to the {who} team
      {who} should have one more card
      {who} should have {n} more than that
      {who} need another card on their tally
      {who} have {n} more than you've counted
      put {who} up by {n} cards
      move {who} up a card
      credit {who} with {many} extra cards
      mark one more card for {who}
      stick another one on {who}'s total
      chalk up an extra card for {who}
      {who}'s count needs to go up by {n}
      add a card to our total
      add {many} cards to our total
      could you add one to our count
      we should have one more than that
      we have {n} more than you think
      increase our score by {n}
      put an extra card on our tally
      our total should be {n} higher
      {who}'s score should be one higher
      kindly add a further card to {who}
      please put one card more to {who}
      for {who} add {n} card more
      can u add {n} to {who}'s cards
      boost {who}'s count by {n}
      top {who} up by one card
      you owe {who} a card
      you owe us {many} cards
      give {who} their card back on the scoreboard
      count an additional card for {who}
      adjust {who} upwards by {n}
      bring our count up by one
      pop one more on our score
      you missed one add it to {who}
      you missed one of ours add it on
      {who} are one short so add a card
      we're {n} short on the board so add them
      we forgot to tell you add one to {who}
      you didn't hear us so add a card to our total
      that one never fell give {who} one back
      it didn't touch the floor so add one back to ours
      you undercounted {who} by {n}
      you've got us one too low
      you've got {who} {n} too few
      the score's wrong {who} need {n} more
      I counted and {who} have one extra so add it
      fair's fair give {who} one more card
      sorry my mistake add {n} to {who}
      hang on put another on for {who}
      add one to {who} they wedged it while you were talking
      add {n} to our count we forgot to call them
      the music was loud and you missed it so plus one for {who}
      there's one you didn't count so put {who} up one
      oi ref we're missing a card add one
      be a dear and add a card to {who}
      you took off too many give {who} {n} back
      before I forget add {many} cards for {who}
      {who} got robbed add one to their score
      we should've had another so raise ours by one
      lol u skipped one add it for {who}
      to be accurate {who}'s total must rise by {n}
      found one hiding so that's an extra on {who}'s count
      not off I said add one to {who}
      add a card to {who} and {who:aside}
      give {who} and {who:aside} {n} more cards
      {who} and {who:aside} should have one more
      you've got {who} on {n:aside} so add one
      it says {n:aside} for us add {n} more
      you missed the {part:aside} card add one to {who}
      {who:aside} says add one to {who}
      throw {n} more onto {who}'s tally
      {who} are owed {many} more cards
      nudge our card count up by {n}
      you missed {n} of {who}'s add it
      {who} have {n} more than you think
      you forgot to count {n} for the {who}'s
      put {n} more on {who}'s tally we never told you
      (<their_total> is|<team> is|<team> are) {n} (short|too low|under)
      you (missed|forgot|forgot to count|didn't count|never counted) {n} (of {who}'s cards|for <team>) [earlier]
  shift_cards.down:
    plain: ["take a card off {who}", "take {n} cards off {who}", take a card off our total, "take {n} cards off our total"]
    way: down
    said: |
      [<can_you>] (take|knock|remove|subtract|deduct|strike|dock) (a card|{n} [card|cards]) (off|from|away from) (<team>|<their_total>)
      [<can_you>] (lower|reduce|decrease|cut) (<team>|<their_total>) by {n}
      <team> (should have|has|have) {n} (less|fewer|too many) [card|cards] [than that|than you think]
      (<team> (minus|down by) {n}|(minus {n}|{n} (less|fewer) [card|cards]|{n} off) (for|from) <team>)
      [<can_you>] (remove|strike|take away) {n} of {who}'s cards
      take a card off {who}
      take {n} cards off {who}'s total
      remove one from {who}'s score
      {who} minus {n}
      put {who} down by one
      knock {n} off {who}'s count
      decrease {who}'s total by {n}
      you counted an extra for {who} so remove it
      {who} has one fewer than you think
      {who} should have {n} fewer cards
      deduct a card from {who}
      subtract {n} from {who}'s tally
      lower team {who} by one card
      you've overcounted {who} by {n}
      {who}'s score is one too high
      correction take away {n} for {who}
      could you strike a card from {who}'s score
      shave {n} off {who}'s count
      scrub one from {who}'s total mate
      mark {who} down one
      {who}'s tally is {n} over
      please adjust {who} downwards by {n}
      you counted one of {who}'s cards again by mistake
      one less on the board for {who}
      trim {who}'s total by {n}
      the {who} team needs a card taken off
      fix the score by removing {n} from {who}
      take back the card you wrongly gave {who}
      nudge {who}'s number down one
      would you mind subtracting {n} cards for team {who}
      {who} are holding {n} less than you said
      cross a card off {who}'s count
      count {n} fewer cards for {who}
      you gave {who} one too many on the scoreboard
      I reckon {who}'s total needs {n} less
      minus one card from {who}
      {who}'s count should go down by {n}
      ah you've one too many on {who}'s score
      reduce {who}'s card total by {n}
      delete a card from {who}'s record
      make {who}'s score {n} lower
      your count for {who} has {n} cards too many
      lop one off {who}'s tally would you
      kindly amend {who}'s total down by one
      we told you wrong so take {n} from {who}
      hey ref {who} is over by a card on your count
      wipe {n} cards off {who}'s score
      decrement {who} by one
      you credited {who} with {n} cards they never had
      dock one from the {who} side's total
      let's cut {n} from the {who} pair's count
      get rid of one from {who}'s total there
      update {who} with {n} cards less
      your tally has {who} one over
      I counted and {who} needs {n} removing
      score fix {who} down {n}
      can {who} have one deducted from their count
      erase {n} of the cards you logged for {who}
      nothing fell but {who}'s total needs one off
      bring {who}'s total down {n} cards
      sorry my mistake take one away from {who}
      {who} ought to be {n} cards lower
      you misheard so scratch a card from {who}'s tally
      to be fair {who}'s score wants a card less
      correct our total by taking one off
      remove {n} cards from our score
      our count is one too high
      you've overcounted us by {n}
      fix our tally it needs one less
      score correction give us {n} fewer cards
      put our total down by {n}
      there's an extra card in our score so delete it
      please lower our card count by one
      our score should be {n} lower
      knock one off our total you miscounted
      the scoreboard has us {n} cards over
      to be honest our tally needs one subtracted
      we have {n} fewer than your score says
      could you adjust our total downwards by a card
      correction minus {n} on our count
      take one off {who}
      take one card off {who}
      take one from {who}
      remove a card from {who}
      remove one from {who}
      subtract one from {who}
      minus one for {who}
      {who} minus one
      one less for {who}
      knock one off {who}
      dock {who} a card
      deduct one from {who}
      take {n} off {who}
      take {many} cards off {who}
      remove {n} from {who}
      subtract {n} from {who}
      {n} fewer for {who}
      {n} less for {who}
      take one off us
      take one off ours
      take {n} off ours
      minus one for us
      reduce {who} by {n}
      lower {who} by one
      decrease {who} by {n}
      one off {who} pls
      dock us {many} cards
      cut {who} by one
      count us one less
      take another off {who}
      please take a card off {who}'s total
      can you remove one from {who}'s score
      take a card away from {who}
      remove {many} cards from the {who} team
      {who} should have one less card
      {who} should have {n} fewer than that
      {who} have {n} less than you've counted
      put {who} down by {n} cards
      move {who} down a card
      deduct {many} cards from {who}'s tally
      cross one card off {who}'s count
      knock {n} off {who}'s score
      {who}'s count needs to go down by {n}
      take a card off our total
      take {many} cards off our total
      could you subtract one from our count
      we should have one fewer than that
      we have {n} less than you think
      reduce our score by {n}
      remove a card from our tally
      our total should be {n} lower
      {who}'s score should be one lower
      kindly deduct a single card from {who}
      please put one card less to {who}
      from {who} remove {n} card
      can u take {n} off {who}'s cards
      trim {who}'s count by {n}
      delete one card from {who}'s total
      scratch a card from {who}'s tally
      adjust {who} downwards by {n}
      bring our count down by one
      take away {n} from our score
      strike one off {who}'s number
      {who} need a card taken off
      wipe {many} cards off {who}'s count
      you counted one twice take it off {who}
      you counted ours twice take one off
      {who} have one too many so remove it
      we've got {n} too many on the board
      you gave {who} an extra so take one away
      you overcounted {who} by {n}
      you've got us one too high
      you've got {who} {n} too many
      the score's wrong {who} need {n} less
      I counted and it's too high take one off {who}
      fair's fair knock a card off {who}
      sorry my mistake subtract {n} from {who}
      hang on take one back off {who}
      take one off {who} they never wedged it
      take {n} off our count we called them by mistake
      that card was never in so minus one for {who}
      nothing fell but take one off {who} you miscounted
      to be honest you should take one off us
      oi ref {who} are one over take it off
      be a dear and remove a card from {who}
      you added too many take {n} back from {who}
      before I forget deduct {many} cards from {who}
      {who} are fibbing dock them one
      we shouldn't have got that one so lower ours by one
      lol u gave us an extra take it off
      to be accurate {who}'s total must be reduced by {n}
      they were using their fingers so take a card off {who}
      that one doesn't count remove it from {who}'s score
      I didn't say add I said take one off {who}
      I spoke too soon take one off our total
      take a card off {who} and {who:aside}
      remove {n} from {who} and {who:aside}
      {who} and {who:aside} should have one fewer
      you've got {who} on {n:aside} so take one off
      it says {n:aside} for us subtract {n}
      you counted the {part:aside} card twice take one off {who}
      {who:aside} says take one off {who}
      chop {n} off {who}'s tally
      {who} are down for {many} more than they have so take them off
      nudge our card count down by {n}
      drop {who}'s score by one
      drop our total by {n}
      you've given {who} {n} too many
      {who}'s count is {n} too high
      you gave {who} {n} too many
      {who}'s score needs to come down by {n} counting error
      {who}'s been credited with {n} card too many
      (you've given|you gave|you've credited|you counted) <team> [with] {n} [card|cards] too many
      (knock|bring|put|take) <team> down [by] {n}
  rename:
    plain: ["{who} is called {name}"]
    said: |
      (call|rename) {who} {name} [instead]
      {who}'s name is really {name}
      rename {who} to {name}
      {who} is actually called {name}
      change {who}'s name to {name}
      call {who} {name} instead
      you misheard {who} should be {name}
      it's {name} not {who}
      {who} goes by {name}
      please refer to {who} as {name}
      {who} prefers to be called {name}
      correct the name {who} to {name}
      you've got {who}'s name wrong it's {name}
      the one you call {who} is named {name}
      {who} is spelled {name}
      could you put {who} down under the name {name}
  cannot:
    risk: none
    said: |
      (make it|let's play|change it to|set it to) first to {n}
      (set|change|make|raise|lower) the target (to|by) {n}
      (swap|switch) {who} (and|with|for) {who}
      (put|pair) {who} (with|on the same team as) {who}
      (move|give|pass|transfer) (a card|{n} cards|one) from {who} to {who}
      swap the teams around
      shuffle the teams
      put me with {who}
      let us choose our own partners
      move {who} to the other team
      swap {who} and {who}
      give me a different partner
      make it boys against girls
      split up the couples
      pair the tall people together
      set the team size to {n}
      merge {who} and {who} into a single team
      rotate partners every round
      I want to switch sides
      pick new pairs at random
      make the teams fairer
      take {who} off my team and give me {who}
      keep {who} and {who} on separate teams
      let {who} play for both teams
      trade my teammate for {who}
      make {who} team captain
      redraw the pairs by height
      let us play as a trio
      make it first to {n}
      set the target to {n} cards
      change the winning number to {n}
      play to {n} cards instead
      add {n} cards to the target
      take {n} off the number needed to win
      lower the goal a bit
      raise the winning total
      {who} should need {n} to win
      let {n} cards be enough for victory
      remove the card limit and keep going
      double the cards needed
      halve the target for {who}
      make us win by {n} clear cards
      last team standing should win instead
      move the finish line to {n}
      let me choose the next card
      what's the next card going to be
      give us a peek at the deck
      make the next card {part} to {part}
      give {who} a {part} card next
      show us the top {n} cards
      set the next card to {part}
      we want to pick our own body parts
      tell me what {who} will get next
      deal {who} something really awkward
      let us choose between {n} cards
      put the {part} cards on top
      stack the deck in our favour
      save that card for {who}
      warn us if a {part} is coming up
      draw from the bottom of the pile
      I'd like {part} and {part} for our next go
      sort the deck from simple to hard
      let the other team pick our card
      add the elbow as a body part
      put noses in the deck
      add some ankle cards
      can we include the wrist
      invent a few new body parts
      make a card for the armpit
      let us write custom cards
      bring in toes as well
      create an eyebrow to {part} card
      add {n} more copies of the {part} card
      make the {part} come up more often
      use only {part} cards
      specify left or right on each card
      replace every {part} with elbow
      move a card from {who} to {who}
      give our card to {who}
      take a card off {who} and give it to us
      steal {who}'s {part} card
      transfer {n} cards over to {who}
      swap our cards with {who}'s
      pass this card on to the next team
      make {who} hold our card for us
      hand {who}'s dropped card to {who}
      share the cards evenly between the teams
      let us take over all of {who}'s cards
      shift the {part} card across to {who}
      swap totals with the leading team
      lend {who} a couple of ours
      swap our {part} card for a new one
      change the card we're holding
      move this card from my {part} to my {part}
      trade in our oldest card
      replace the {nth} card we took
      let us reposition the old cards
      exchange a held card for something comfier
      switch our {part} card to the other side
      turn our {part} card into a {part} card
      let {who} and me swap ends of this card
      redraw everything that we're holding
      bank our cards so we can relax
      allow us to use our hands
      let us tape the cards on
      can we use glue
      make it legal to catch a falling card
      permit tucking cards into clothes
      let us lean on the wall
      allow a helper to place the card
      give us permission to fold the cards
      add a rule that teeth are allowed
      turn off the ban on holding with fingers
      let {who} use a rubber band
      don't count drops for the next {time}
      add a grace period for picking cards up
      make everyone play blindfolded
      give us an extra refusal
      set the refusals to {n}
      add {n} refusals for {who}
      let us refuse as often as we like
      take a refusal away from {who}
      give our refusal back
      we want to buy another pass
      ban refusing altogether
      carry our unused refusals over
      force {who} to accept every card
      double the number of refusals
      give {who} an extra go
      let us go twice in a row
      make {who} miss a turn for dropping
      skip {who}'s next go
      we'd like to sit this turn out
      let us take {n} cards each turn
      add a bonus turn for the losing team
      swap goes with the other pair
      freeze {who} for {n} rounds
      leave out {who}'s turn this round
      take away their next attempt
      let us keep going until we drop something
      give {who} a head start
      start the kids {n} cards ahead
      we want a {time} head start
      let the losers begin with a lead
      remove {who}'s head start
      set a head start of {n} for us
      make the champions start behind
      give the newcomers a practice round
      spot us {n} cards as a handicap
      give {who} immunity
      make us immune for {n} turns
      protect our {part} card from drops
      give every team a free drop
      add a shield to {who}
      take {who}'s immunity away
      let us keep our cards if they fall
      we need a get out of jail card
      lock in our total so it can't fall
      exempt {who} from the special cards
      make {part} cards count double
      count this card as {n}
      give bonus points for the funniest pose
      make {who} stand on tiptoe
      have {who} spin round before each card
      let us sabotage the other team
      allow tickling the opponents
      make a drop cost {n} cards
      knock out any team that drops
      show us a picture of the pose
      tell us the best way to hold this
      check with the camera whether they're cheating
      which body part gets dropped most
      change the teams
      swap partners
      new teams please
      mix up the pairs
      can we switch partners
      I want a different partner
      randomise the teams
      let us pick our own teams
      put {who} with {who}
      these teams aren't fair redo them
      can I change sides
      boys against girls
      make it couples versus singles
      kids against the grown ups pls
      we've been together all night so mix us up
      rotate partners after every card
      everyone swap partners now
      split up the married couples
      put the tall ones on the same team
      sort the teams by height
      merge {who} and {who} into one team
      can {who} and {who} trade places
      my partner's useless get me another
      I'd like to be on {who}'s team instead
      reshuffle the pairs
      draw the teams out of a hat
      undo the teams and pick again
      take {who} off that team and put her on ours
      move me over to {who}
      can we borrow a player from {who}
      trade {who} for {who} and {who} for {who}
      they're too good together break them up
      let the captains pick sides
      switch the teams round
      balance the teams
      is possible to change my partner please
      we would like to exchange partners with the other couple
      swap one player from each team
      winners have to split up
      make the teams more even
      can I play for both teams
      pair the oldest with the youngest
      put back the old teams
      set the teams by age
      lock the teams so nobody can swap
      can I go solo with no partner
      all of us on one big team against the clock
      first to {many} wins
      play to {many}
      make it first to {many}
      set the target to {many}
      change the target to {many} cards
      {many} cards to win
      can we win with {many}
      lower the target
      raise the target
      it's getting late so first to {many}
      let's say you need {many} to win
      add one card to the target
      take one card off the target
      take {many} off the number needed to win
      add {many} to the winning total
      make the goal {many} cards
      fewer cards to win pls
      we want more cards to win this is over too fast
      set the winning number to {many}
      whoever holds {many} first should win
      can we keep going past the winning number
      no card limit just play till someone collapses
      last team standing wins
      you have to win by {many} clear cards
      next card wins
      {who} should need {many} to win
      let {who} win at {many} cards
      make {who} hold an extra card to win
      move the finish line to {many}
      could the winning threshold be reduced to {many}
      the pizza's nearly here can we just play up to {many}
      most cards after {time} wins
      bump the goal up by {n}
      bring the goal down to {many}
      we have {n} can that count as a win
      get rid of the target
      sudden death
      best of {many} rounds
      hold them for {time} to win
      the winners must walk across the room with their cards
      let us choose our card
      can we pick the card
      peek at the next card
      what's the next card gonna be
      show us the next {many} cards
      tell me what's coming up in the deck
      can I look through the deck
      give us a choice of {many} cards
      we want to choose the body parts ourselves
      give us {part} to {part} next
      make the next card {part} and {part}
      give {who} a really hard card
      let us pick {who}'s card for them
      sneak preview pls
      what card will {who} get next turn
      shuffle the deck
      reshuffle the cards
      cut the deck
      deal from the bottom
      rig the deck for us
      stack the deck against {who}
      take the card from the bottom of the pile
      draw {many} and keep the best
      can we see the card after this before we decide
      save this card for later
      put this card in reserve for our next go
      bank that card
      fish one out of the discard pile
      only {part} cards from now on
      more {part} cards
      give both teams the same card
      let me write my own card
      change half of this card
      keep the {part} but change the other side to {part}
      can we use the {part} instead of the {part} on this one
      turn this card into a wild card
      give us a joker
      take {many} cards at once
      deal {many} cards every turn
      put the cards in order of difficulty
      hide the card from the other team
      what are the odds of a {part} card
      whisper what's on top of the pile
      add a new body part
      can we invent a body part
      let us add our own parts to the deck
      we're bored of these parts make up new ones
      add some ruder body parts
      custom body parts pls
      can my hat count as a body part
      add the wall as a body part
      put furniture in the deck
      make separate cards for left and right
      add a second {part} card to the deck
      rename the {part} to something funny
      let the {part} count as the {part}
      create a card with {many} body parts on it
      design a new special card
      add my own special card to the pack
      make every card a special card
      let us choose which special we get
      swap cards with {who}
      trade cards
      steal a card
      pass this card to the other team
      can we steal one of theirs
      swap all our cards with theirs
      {who} and {who} swap cards
      make {who} take our card
      we'll take the card that {who} refused
      transfer {many} cards from {who} to {who}
      donate one of ours to {who}
      lend them a card
      share the cards out equally
      everybody pass a card to the left
      we'll trade our {part} card for their {part} card
      can {who} hold one of ours for a bit
      let's swap totals with the leaders
      nick a card off {who} for us
      auction this card off
      sell our card to {who}
      move our old card to a comfier spot
      can we shift the {part} card to the {part}
      rearrange our cards
      let us take them all out and put them back in a better order
      dropped cards should go to the other team
      force {who} to drop a card
      make them drop everything
      can we knock their cards out
      pool our cards with {who}
      can we use our hands to keep them all up
      let us hold it with our hands
      allow tape
      can we tape it on
      let us use glue
      sticky tape should be allowed
      can I lick the card so it sticks
      we wanna use blu tack
      could we use a rubber band
      let me tuck it in my sleeve
      can I stick it under my belt
      allow clothes pegs
      can we fold the card
      let us bend the cards for grip
      can somebody help us place it
      let {who} hold it for us
      can a friend prop us up
      allow a helper for each team
      phone a friend
      can we lean on the wall
      let us use the sofa for support
      can we do it lying down
      let everybody play sitting on the floor
      can we use a cushion to wedge it
      allow a chair
      ban leaning on the furniture
      make a rule that you can catch a falling card
      can we tie ourselves together with a scarf
      this keeps sliding can we use velcro
      let the audience push the cards back in
      give us a hint on how to hold it
      tell us the best position for this card
      can we use bigger cards
      let's use balloons instead of cards
      play with beer mats instead
      extra refusal
      give us another refusal
      unlimited refusals
      can we have {many} refusals each
      let us refuse {many} times in a row
      add one refusal to {who}
      take a refusal off {who}
      reset our refusals
      no refusing allowed from now on
      ban refusals
      set the refusals to {many}
      we've used our veto can we have it back
      give everybody a free pass
      can we buy an extra veto
      let us keep refusing till we like one
      save our refusal for the next game
      give our refusal to {who}
      make refusing cost a card
      don't let {who} refuse
      more vetoes pls these cards are brutal
      let us veto the other team's card
      force {who} to take it
      make them take every card
      refusals should carry over
      give us an extra turn
      skip {who}'s turn
      skip their go
      swap turns
      can we go twice
      let {who} have {many} turns in a row
      make {who} miss a turn
      reverse the turn order
      change the order of play
      let us go again straight away
      swap our turn with {who}
      give our go to {who}
      they're in the kitchen so skip them this round
      come back to us later in the round
      move {who} to the end of the order
      can we jump the queue
      add a turn to {who}
      take a turn off {who}
      bonus go for us
      everybody plays at the same time
      losers get an extra go
      random order every round
      go anticlockwise from now on
      freeze {who} for {many} turns
      take it in turns by age
      skip the next {many} turns
      we got it so fast we deserve another go
      if you drop one you should miss a go
      steal {who}'s turn
      make it our turn now instead of theirs
      bench {who} for a round as a punishment
      give us a head start
      head start for {who}
      give {who} a {many} card head start
      start everyone on {many} cards
      the losers should start one up next time
      handicap the winners
      give {who} a handicap
      make it harder for {who} only
      easy game for us and normal for them
      special cards just for {who}
      countdown only for the leading team
      give our team longer than theirs on every card
      blindfold the other team
      they're too good make them hop
      let the beginners have a free card
      slow the leaders down
      help the losing team catch up
      give us a free drop
      extra life please
      give each team {many} lives
      let us drop one without it counting
      make drops not matter
      add a grace period for dropped cards
      if we pick it up fast it shouldn't count
      give us a shield
      protect our cards for a round
      add a checkpoint at {many} cards
      penalty for {who}
      penalise them
      give {who} a penalty for cheating
      {who} used tape punish them
      add a forfeit for dropping
      drop a card take a shot
      whoever drops has to do a dare
      make the losers wash up
      give {who} a warning for shoving
      disqualify the other team for tickling
      foul on {who}
      put {who} in the sin bin
      add a penalty for laughing
      set the penalty for a drop to {many} cards
      one drop and you're out
      dropping one should mean you lose everything
      no penalty for dropping everything
      think of a punishment for the losers
      make them do press ups
      fine {who} for being slow
      a time penalty for {who}
      make talking against the rules
      let us distract the other team
      allow tickling
      can we blow on their cards
      give us a point
      give {who} {many} points
      add one point to {who}
      take a point off {who}
      bonus points for style
      that pose deserves extra points
      score it by points instead of cards
      make hard cards worth more
      {part} cards should be worth {many} points
      set {who}'s points to {many}
      deduct points for wobbling
      marks out of {many} for that pose
      a point for every card we hold
      can we cash in our cards for points
      award a prize for the funniest position
      give them a sympathy point
      points for effort pls
      we got it first try so bonus point
      minus {many} points for swearing
      let the crowd vote on the best pose
      double our cards
      halve their cards
      double {who}'s total
      cut {who}'s total in half
      double or nothing
      make this card count double
      triple the cards
      take half of {who}'s cards away
      multiply our cards by {many}
      divide their total by {many}
      halve the target
      double the target
      double the countdown
      halve the countdown
      make the countdown twice as long
      cut the countdown in half it's too easy
      we need twice as many cards to win
      half as many cards to win
      drops count double
      special cards count twice
      double the special cards
      use half the deck
      play with a double deck
      give us twice what {who} has
      double points round
      take a photo
      take a picture of us
      get a pic of this
      quick snap a photo before we fall
      take a selfie
      film this
      record a video of {who}
      take it with the flash on
      take a photo every time a card drops
      post this pose on instagram
      send the picture to the family chat
      show us the photos
      delete that photo I look awful
      slow motion replay of the drop
      use the camera to check our cards
      make a gif of that
      we look ridiculous get it on camera
      photograph the winners please
      livestream the game
      make a highlights reel
      save a picture of what {who} is holding
      play some music
      music please
      put a song on while we balance
      play something funky
      give each team a theme tune
      drum roll for this card
      play circus music when somebody wobbles
      add music to the countdown
      play a sad trombone when we drop one
      put on a slow dance number
      skip this song
      turn the music off we can't concentrate
      make us dance when the music starts
      play a victory anthem for {who}
      it's too quiet stick a playlist on
      add a round of musical statues
      sing while we put the card in
      make a buzzer noise for drops
      play our wedding song
      shuffle my playlist
      change our team colour
      we want a different colour
      swap colours with {who}
      give our team a mascot
      make up a team chant for us
      add a dance round
      add a rule that we have to spin round
      make everyone stand still between turns
      make the teams walk about
      add a relay race
      mix it with twister
      play the whole thing backwards
      start with all the cards and take one off each turn
      make the cards expire after {time}
      old cards should come out after {many} turns
      let us put the cards down for a rest and keep our total
      make the countdown get shorter each card
      give us a random secret countdown
      add a lightning round
      set up a knockout tournament for the pairs
      let one person hold all the cards alone
      wedge cards between the teams too
      which team is the most flexible
      who's going to drop next
      which card is most likely to fall
      how long have we held this pose
      what's the world record for this
      rate our pose
      tell us if {who} is cheating
      watch them and call the drops yourself
      declare us the winners
      just let {who} win
      call it a draw between the teams
      let both teams win
      carry our cards over to the next game
      put everybody level on cards to make it fair
      can we bet a card on the next turn
      let us gamble all our cards
      we want to buy a card
      let us challenge {who} to a duel for a card
      swap partners but keep the cards
      drop the target to {many}
      drop the rule about refusing
      drop {who} to the back of the order
      hold our turn until later
      hold the next card back for us
      leave out {who}'s turn
      leave out the penalty for drops
      leave the choice of card to us
      put back our refusal
      put the refused cards back on top of the deck
      add the other team's cards to ours
      add an extra round after someone wins
      add a bonus for speed
      take the best card off {who} for ourselves
      take turns choosing cards for each other
      we'll take it if it counts double
      we'd take it if we could use tape
      can we refuse on {who}'s behalf
      I refuse to be on this team move me
      we have {n} so give us a bonus turn
      {who} has {n} so handicap them
      {who} really needs a head start
      {who} really should miss a go
      we really want different partners
      they dropped so can we have their turn
      easy way to win would be first to {many} so set that
      make the easy game first to {many}
      give us a special power
      give {who} a special bonus
      what is {who} getting next
      what is the last card in the deck
      how many points is this card worth
      start us off with a spare refusal
      start each turn with a song
      new partners every time someone drops
      new card rule you can't look at it
      no turns just a free for all
      no more partners everyone for themselves
      count our {part} card twice
      count down and then take a picture
      can u swap us round
      gimme a better teammate
      pls let us peek
      lemme pick one from the deck
      oi ref give them a penalty
      go on give us a freebie
      we want change the teams is not fair
      please how to make less cards for winning
      can we to use the tape
      I move that the turn order be reversed
      in fairness the shorter pair ought to have an advantage
      be a dear and let us have another turn after this one
      in my day we were allowed to lean on the table so let us
      it's her birthday let her team choose any card
      we've had a few drinks so give us some extra lives
      this is taking forever lower the cards needed
      that's so unfair they get all the easy ones swap decks
      my shirt's too slippery let me pin it on
      nobody's ever gonna get there make it {many} to win
      the dog bumped us so we want a free turn
      they've won all night so start them on minus {n}
      honestly just shuffle everybody
      separate the twins they're unbeatable
      can spectators throw cushions at us
      give each team its own deck
      print us a new set of cards
      choose a team captain for us
      put {who} and {who} on a team together
      can i be on {who}'s team instead
      let's play to {n} cards
      let {who} go before us
      give {who} a handicap they're too good
      double {who}'s cards
      {who} deserves a bonus point
      make {who} miss a go
      take a photo of us
      can we swap partners
      lower the target to {n}
      give us {n} points for style
      turn the fan on it's boiling
      make {who} stand up the whole time
      let us have {n} turns in a row
      do a pirate accent
      halve {who}'s cards
      put me on {who}'s team
      first to {n} instead of {n}
      make {who} do it on one {part} as a handicap
      let's play up to {n} cards
      put on some disco
      give {who} {n} turns in a row
      can you say it in french
      bonus point for style please
      take a photo of this
      swap {who} and {who} over
      can i get a different partner
      give us points for effort
      film this for tiktok
      switch the fan on i'm boiling
      blindfold {who} to make it fair
      use a deeper voice
      remind me about the taxi at {n}
      keep {who} standing the whole game
      turn the stereo down {n}
      we need a (longer|shorter|different) (countdown|time limit|game)
      (<lets> play|make it|can we play|play) (to|up to|first to|until) {n} [cards|to win] [instead]
      (make it|it's|we need) {n} to win
      first to {n} [instead|instead of {n}]
  cannot.person:
    risk: none
    said: |
      {who} (has to|needs to|must|wants to|would like to|will|is going to|can only|should) (stay sitting down|stay seated|sit down|stay in her chair|remain seated|play sitting down|stay on the sofa|lie down|lean on something|keep still|go slowly|take it easy|stay standing|use a stick|rest a moment)
      {who} (can't|cannot|mustn't|isn't able to|shouldn't) (stand|stand up|get up|bend|bend down|kneel|crouch|reach|stand for long|balance|get down there|move much|twist)
      {who} (is|'s) (in a wheelchair|pregnant|on crutches|too short|very tall|very old|not very bendy|a bit wobbly)
      {who} must stay seated
      keep {who} sitting down
      let {who} play from the sofa
      {who} needs a chair for every card
      only give {who} cards that work sitting
      don't make {who} get up
      set {who} to seated
      leave out standing for {who}
      {who} has to stay on the stool
      put {who} in sitting mode
      {who} is in a wheelchair
      make the cards wheelchair friendly for {who}
      {who} uses a wheelchair so adapt the poses
      remember that {who} is on crutches
      {who} needs to keep hold of a walking stick
      work around {who}'s mobility scooter
      allow for {who}'s walking frame
      {who} can't bend
      no bending over for {who}
      leave out anything where {who} has to crouch
      {who} can't kneel down
      take out the kneeling for {who}
      don't ask {who} to squat
      keep {who} off the floor
      {who} isn't able to get down low
      remove the twisting poses for {who}
      {who} mustn't stretch too far
      avoid making {who} reach up
      {who} has to stay upright
      skip the acrobatic ones for {who}
      {who} can't stand for long
      let {who} sit every {time}
      limit {who}'s standing to {time}
      {who} needs something to lean on
      {who} gets dizzy so no leaning
      go gently because {who} has poor balance
      {who} can't hold a pose very long
      keep {who} near the wall for support
      {who} tires quickly so pace it
      {who} needs to lie down for a bit
      let {who} rest for a round
      give {who} a breather but keep them in
      {who} is sitting out just this turn
      {who} needs {time} off and will carry on
      rest {who} for {n} turns
      hold {who}'s place while they recover
      {who} wants to play lying down
      let {who} catch their breath this round
      have somebody stand in while {who} rests
      {who} needs regular water breaks
      {who} is pregnant
      {who} is expecting so be careful
      make it safe for {who}'s pregnancy
      mark {who} as pregnant
      {who} is due soon so nothing strenuous
      no squashing {who} because she's pregnant
      {who} has to carry the baby while playing
      {who} is too short for these
      {who} can't reach that high
      adjust for {who}'s height
      let {who} stand on a box
      {who} is too tall for their partner
      give {who} cards that suit a short adult
      make {who}'s partner stoop instead
      take the height gap into account for {who}
      {who} won't touch {who}
      keep {who} away from {who}
      {who} only wants to touch their spouse
      don't put {who} up against me
      no contact between {who} and {who}
      {who} isn't comfortable touching strangers
      {who} would rather not pair with a man
      never match {who} with their ex
      {who} needs more personal space
      give {who} a no touching version
      {who} refuses to get close to {who}
      give {who} easier cards
      go easy on {who}
      only simple cards for {who} please
      set {who}'s difficulty to low
      take the hard cards out for {who}
      {who} should get the gentle ones
      turn the difficulty down just for {who}
      {who} is a beginner so pick kind cards
      make {who}'s poses less demanding
      {who} is elderly so tone it down
      {who} isn't flexible so choose accordingly
      let {who} hold fewer cards than us
      {who} needs more time
      give {who} an extra {time} each turn
      add {time} for {who} only
      make the countdown longer just for {who}
      don't rush {who}
      {who} moves slowly so wait longer
      let {who} ignore the countdown
      double the time on {who}'s turns
      {who} should get {time} more than everyone else
      slow things down when {who} is up
      {who} needs the cards written down
      {who} is deaf and needs a visual signal
      describe each pose for {who} who can't see
      {who} has asthma so keep it light
      {who} is wearing a skirt so nothing revealing
      {who} gets claustrophobic so no tight poses
      {who} mustn't lift or carry anyone
      {who} needs a helper to get into position
      allow {who} a cushion
      {who} just had surgery so take care
      let {who} stay still while the partner moves
      {who} gets the shakes so forgive small slips
      {who} needs to sit down
      {who} has to stay seated
      keep {who} seated
      keep {who} standing
      {who} can't kneel
      {who} can't crouch
      {who} can't get down on the floor
      {who} needs a chair
      let {who} sit
      {who} uses a walking stick
      {who} is on crutches
      {who} gets dizzy
      {who} has bad balance
      {who} is very short
      {who} is too tall for everyone
      {who} isn't flexible
      {who} can't twist
      no bending for {who}
      no squatting for {who} please
      don't make {who} lie down
      {who} needs to lean on something
      {who} must stay upright
      {who} can only play sitting down
      {who} would rather stand the whole time
      give {who} a stool
      {who} needs longer than the rest of us
      {who} always needs extra time to get into position
      {who} is slow so be patient with her
      {who} needs a rest between cards
      {who} tires easily
      give {who} regular breathers
      {who} has asthma so nothing strenuous for him
      {who} has vertigo
      {who} has arthritis and moves slowly
      {who} just had an operation so keep her sitting
      {who} is frail so only gentle poses for him
      {who} gets cramp if she stays still
      {who} faints if he stands too long
      {who} is a bit wobbly
      {who} has the shakes so make allowances
      {who} is drunk and needs propping up
      {who} feels sick when she's upside down
      {who} is ticklish
      {who} is shy
      {who} is claustrophobic
      {who} needs personal space
      {who} doesn't like being squashed
      {who} hates being stared at
      {who} gets anxious so warn her before each card
      ask {who} first before anyone touches her
      {who} only wants to partner with family
      {who} will only play with her husband
      {who} needs a female partner
      {who} would prefer to be paired with a man
      {who} can't be paired with strangers
      keep {who} away from his ex
      {who} needs a partner her own height
      {who} needs somebody strong to hold him up
      {who} must stay with her carer
      {who} has a cold so keep people at a distance
      {who} is hard of hearing
      {who} is deaf and needs it written down
      {who} needs the cards in big print
      {who} can't see very well
      {who} is colour blind
      {who} forgot her glasses so describe everything for her
      {who} doesn't speak english
      {who} needs the cards in spanish
      {who} is dyslexic so show him pictures
      {who} needs everything said slowly
      {who} mixes up left and right
      {who} is a lefty so mirror it for him
      {who} is wearing a skirt so no floor poses
      {who} is in heels and can't squat
      {who} has a tight dress on and can't stretch
      {who} doesn't want her makeup smudged
      {who} wants to keep his shoes on
      {who} is holding the baby so she has to sit
      {who} wants to hold his beer while he plays
      {who} needs a glass of water
      {who} needs a cushion
      {who} needs a mat to kneel on
      {who} needs a helper
      someone has to place the cards for {who}
      {who} needs a step to stand on
      let {who} hold on to the table
      let {who} use her walker
      {who} has to stay near the wall
      {who} needs to stay by the door
      {who} overheats so keep him by the window
      {who} is allergic to perfume
      {who} doesn't want to be photographed
      {who} jumps at sudden noises
      {who} can't take any weight
      nobody should lean on {who}
      don't let anyone lift {who}
      {who} bruises easily so be careful with her
      leave {who} sitting down
      leave {who} in her chair
      leave {who} standing he can't get up again
      leave out the bending for {who}
      leave out kneeling for {who}
      leave out the floor work for {who}
      leave out anything where {who} has to stretch
      leave out standing up for {who}
      leave {who} some room to breathe
      leave {who} where he is and bring the partner over
      put {who} back in his seat
      put {who} on a chair
      put back the stool for {who}
      put {who} down as seated
      put {who} somewhere she can hold the rail
      take it slow for {who}
      take it gently with {who} she's expecting
      take care with {who} he's unsteady
      take out the crouching for {who}
      take the strain off {who}
      add a rest for {who} after every card
      add a chair for {who}
      add a note that {who} can't lift things
      {who} is a pensioner
      {who} is a senior so keep him off the floor
      {who} is a wheelchair user
      {who} is a grown man but very short
      {who} is a bit stiff
      {who} is a nervous player so reassure her
      {who} is a big lad and needs more room
      {who} is elderly
      {who} is disabled and needs adapted poses
      {who} is staying but has to sit
      {who} is still playing just from the armchair
      {who} isn't leaving she only needs a seat
      {who} really has to sit
      {who} really can't stoop
      {who} really has trouble balancing
      {who} has one crutch to hang on to
      {who} can't hold a pose for long
      {who} can only hold still for {time}
      {who} can't manage more than {many} cards on her
      {who} is holding a cane so work round it
      {who} can't drop down low
      {who} can't pick up dropped cards
      {who} refuses to kneel
      {who} refuses to get out of his recliner
      {who} starts wobbling unless he's got support
      {who} starts to panic when she's boxed in
      {who} needs special treatment
      {who} needs a special seat
      make it easy for {who} to stay seated
      no tiptoes for {who}
      no lying on the carpet for {who}
      no spinning for {who} she gets queasy
      no acrobatics for {who}
      skip the lunges for {who}
      set {who} to sitting only
      mark {who} as standing only
      seated mode for {who}
      can {who} do it sitting
      could {who} remain in her seat throughout
      pls let {who} stay on the couch
      can u keep {who} off the ground
      {who} no can bend down
      {who} is old he must to sit
      doctor's orders {who} mustn't strain herself
      {who}'s not as young as he was so no crawling
      poor {who} is worn out let her play from the bench
      {who} did the gym yesterday and can barely move
      if {who} goes down he'll never get up so keep him standing
      {who}'s just eaten so no tipping him over
      {who}'s got low blood pressure no getting up quickly
      remember that {who} has limited mobility
      bear in mind {who} can't turn round
      {who}'s partner should do all the moving
      make the others come down to {who}'s level
      {who} lip reads so she has to see her partner
      {who} needs a reminder to take his pills
      {who} is diabetic and needs snacks between turns
      {who} needs to keep her phone on her she's on call
      {who} wants a safe word
      check in with {who} after each card
      {who} is autistic and needs warning before changes
      {who} gets migraines so nothing flashing for her
      {who} sweats a lot and needs a towel
      {who} slips in socks so keep him on the rug
      {who} needs her guide dog next to her
      {who} can't stay on her own without support
      {who} needs to be helped up afterwards
      {who} wants to go slowly
      {who} should never be the one underneath
      {who} has a mobility scooter
      give {who} something to hang on to
      {who} gets out of breath quickly
      {who} would like to perch on the bar stool
      {who} needs a sign language interpreter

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
  my mum would love this game
  we look ridiculous
  i should have stretched first
  {who} your {part}'s are freezing
  this is worse than twister
  i did yoga for {n} years you know
  what do you reckon {who}
  i cannot stop laughing
  left a bit left a bit
  stop wriggling {who}
  nearly there
  that tickles
  don't you dare drop it
  ow that's my {part}
  i should have stretched first
  {who} look ridiculous
  hmm what do you reckon {who}
  i did yoga twice in {n}
  mind the lamp
  this is so cringe
  left a bit left a bit
  stop wriggling {who}
  nearly nearly
  your {part}'s are freezing
  don't you dare drop it
  that tickles
  we look like {n} drunk flamingos
