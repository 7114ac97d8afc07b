# What all of Body Party shares.
rules:
  the_team: "([team] {team:colour}|[the] {team:colour} team)"
  we: (we|we've|I)
  dropped: "[just|have|has] (dropped|lost)"
  dropper: "(<we>|<the_team>) <dropped>"
  exclamation: (oh [no]|ow|ouch|wow|whoa|go [on]|come on|nice|what|lower|higher|{team:colour})
  one_card: (card|one)
  a_part: "[the] {part}"
  two_parts: "({part}|the {part}) (and|to) ({part:other}|the {part:other})"

lines:
  lesson.intro: >-
    Each team wedges cards between its players' bodies, and keeps them there.
    The first team to hold {target} at once wins.
  target: First to {target} wins.
  wins:
    cue: fanfare
    say: |
      {colour:who} {colour:wins/win}, with {count:#card}!
      And that's the game. {colour:who} {colour:wins/win}!
      You can all untangle. {colour:who} {colour:wins/win}!
  record: The most cards ever held to win is {total}.
  record.by: The most cards ever held to win is {total}, by {people}.
  won: "{colour:who} {colour:has/have} won."
  again: "Say: {wake}, play again, or play {other_games:or}."
  standings: "{teams}."
  standing: "{colour:who} {colour:has/have} {count}"
  card: "{faces}"

commands:
  cannot:
    lines:
      cannot: "I can't do that. I can change the teams, correct their cards, leave out a body part, or count down. For what fits now, say: {wake}, help."
      cannot.person: I can't do that. I can leave out body parts for one person. Tell me which parts, and for whom.
    own_words:
    - risk: none
      said: |
        (make it|let's play|change it to|set it to) first to {n}
        (set|change|make|raise|lower) the target (to|by) {n}
        (move|give|pass|transfer) (a card|{n} cards|one) from {who} to {who}
        put me with {who}
        move {who} to the other team
        make it boys against girls
        split up the couples
        pair the tall people together
        rotate partners every round
        I want to switch sides
        make the teams fairer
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
        put {who} with {who}
        can I change sides
        boys against girls
        make it couples versus singles
        kids against the grown ups pls
        we've been together all night so mix us up
        rotate partners after every card
        split up the married couples
        put the tall ones on the same team
        sort the teams by height
        can {who} and {who} trade places
        my partner's useless get me another
        I'd like to be on {who}'s team instead
        take {who} off that team and put her on ours
        move me over to {who}
        can we borrow a player from {who}
        trade {who} for {who} and {who} for {who}
        they're too good together break them up
        let the captains pick sides
        balance the teams
        swap one player from each team
        winners have to split up
        make the teams more even
        can I play for both teams
        pair the oldest with the youngest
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
        {who} really should miss a go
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
        can i be on {who}'s team instead
        let's play to {n} cards
        let {who} go before us
        give {who} a handicap they're too good
        double {who}'s cards
        {who} deserves a bonus point
        make {who} miss a go
        take a photo of us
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
    - as: person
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
