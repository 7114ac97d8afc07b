# The options, the targets, and who starts.
lines:
  ask_starter:
    say: Which team has the biggest difference in height?
    lesson: "Any playing cards will do for wedging. Before we start you can also say: {wake}, easy game."
  needs.options_open: &too_late The game has started, so that can't be changed now.
  during.setup: "We haven't started. First tell me which team starts."
  not_now.seat.placing: *too_late

commands:
  starts:
    sentences:
    - say: "{colour} starts"
      bare: reply
      hear: |
        <the_team> (starts|start|begins|goes first|go first)
        start with <the_team>
    - say: you pick who starts
      bare: reply
      odds: 0.3
      hear: |
        you (pick|choose|decide) who (starts|goes first)
        pick a team to start
    - bare: reply
      terse: true
      hear: |
        <the_team>
        you (pick|choose|decide)
    buttons:
    - {each: teams, main: not started_unasked}
    - {main: not started_unasked}
    lines:
      starts: "{colour:who} {colour:starts/start}. First to {target} wins."
      starts.tallest: "{colour:who} {colour:has/have} the biggest difference in height, and {colour:starts/start}. First to {target} wins."
      starts.alone: "{colour:who} {colour:plays/play} alone. Hold {target} to win."
      not_now.starts.placing: *too_late
      undone.starts: who starts
      undone.starts.colour: "{colour:who} starting"
    own_words:
    - plain: ["{who} starts"]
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
    - as: any
      plain: [you pick who starts]
      said: |
        (you|why don't you|can you|just|the referee can) (pick|choose|decide|say) (who starts|who goes first|a team|the first team|which team starts|for us|one|someone to start)
        (pick|choose|start with) (a team|someone|one|anyone|any team|who starts) (at random|randomly|yourself|for us)
        (flip|toss) a coin [for who starts|to see who goes first]
        (random|anyone|any team|whoever) (can start|starts|goes first)
        (we're all the same height|we don't mind|we don't care who starts|we can't tell) [so] (you pick|you choose|just pick one|you decide)

  easy:
    sentences:
    - say: easy game
      slots: {wanted: true}
      hear: "[play an|make it an] (easy|easier|short) game"
    - say: normal game
      slots: {wanted: false}
      odds: 0.5
      hear: "[play a] (normal|full) game"
    buttons:
    - {each: the_other_target, main: [setup]}
    lines:
      not_now.easy.placing: *too_late
      undone.easy: the change of target
    own_words:
    - as: "on"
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
    - as: "off"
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

  special:
    sentences:
    - say: add the special cards
      slots: {wanted: true}
      hear: (add|use|with) [the] special cards
    - say: no special cards
      slots: {wanted: false}
      odds: 0.5
      hear: (no|without|remove|leave out|take out) [the] special cards
    buttons:
    - {each: the_other_deck, main: [setup]}
    lines:
      special.in: The special cards are in.
      special.out: The special cards are out.
      not_now.special.placing: *too_late
      undone.special: the change to the special cards
    own_words:
    - as: "on"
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
    - as: "off"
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

  target:
    sentences:
    - say: "{colour} plays to {count}"
      odds: 0.05
      hear: |
        <the_team> (plays|play) to {fallen:count} [card[s]]
        <the_team> only (needs|need) {fallen:count} [card[s]]
        give <the_team> a target of {fallen:count}
        (lower|set) the target for <the_team> to {fallen:count}
    - say: lower the target for {colour}
      odds: 0.05
      hear: |
        lower the target for <the_team>
        give <the_team> a lower target
    buttons:
    - title: Set {colour}'s target
      blanks: {count: {label: Cards to win, span: [1, target]}}
      each: targets
      main: false
    lines:
      target.own: "{colour:who} {colour:plays/play} to {count}."
      target.own?: Let {colour:who} play to {count}?
      target.offer: "For a head start, say: {wake}, lower the target for {colour}."
      target.range: A team's own target can be from one to {target}.
      undone.target: the target for {colour:who}
    own_words:
    - plain: ["{who} plays to {n}", "lower the target for {who}"]
      said: |
        [<can_you>] (give|let's give) <team> (a lower target|a smaller target|an easier target|a head start|a handicap|a target of {n}|a goal of {n} cards)
        [<can_you>] (lower|reduce|drop|cut|bring down) ({who}'s target|{who}'s team's target|the target for <team>) [to {n}]
        [<can_you>] (set|make|change) ({who}'s target|{who}'s team's target|the target for <team>) [to] {n}
        <team> (only needs|only need|needs just|should only need|only has to hold|only have to get|can win with|wins with|win at) {n} [cards] [to win]
        (let|have) <team> (win with|win at|play to|play for) {n} [cards]
        (first to {n}|{n} to win|a lower target|a smaller target|a head start) for <team>
        make it easier for <team>
