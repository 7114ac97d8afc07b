# What a right answer earns.
lines:
  prompt.move:
    first: "{colour:who}, you may {offers:or}."
    lesson: A correct answer earns one space, one card's worth of spaces, or a new card. Cards stop at the count, so the centre is always one step at a time.
    say: "{offers:or}?"
  offer.step: move one
  offer.stride: move {spaces} to reach {space}
  offer.spaces: move {spaces}
  offer.point: move one for a point
  offer.centre: move one into the centre
  offer.winning: move one to the winning position
  offer.card: play your {value} to reach {space}
  offer.reach: play your {value} to reach the count
  offer.bump: play your bumping {value} to bump {colours:who-or}
  offer.card.box: play a card
  offer.draw: draw a card
  during.move: Not now. {turn:who} may move, play a card, or draw.

commands:
  step:
    sentences:
    - say: move one
      bare: reply
      hear: |
        ([I|I'll|we] move|{player:colour} moves) (one|1) [space|step|stride]
        one (space|step)
    - say: move {spaces}
      bare: reply
      hear: ([I|I'll|we] move|{player:colour} moves) {stride:spaces} [spaces]
    buttons:
    - {each: the_step, whose: turn}
    lines:
      undone.step: "{turn:who}'s move"
    own_words:
    - said: |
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
    sentences:
    - say: play {value:a}
      bare: reply
      hear: ([I|I'll|we] (play|use)|{player:colour} plays) <a_value> {value}
    - say: play a bumping {value}
      slots: {bumping: true}
      bare: reply
      hear: |
        ([I|I'll|we] (play|use)|{player:colour} plays) <a_value> bumping {value}
        play <a_value> {value} bumping
    - say: play a plain {value}
      slots: {bumping: false}
      bare: reply
      odds: 0.5
      hear: "[I|I'll|we] (play|use) <a_value> (plain|normal) {value}"
    buttons:
    - {each: cards_to_play, whose: turn}
    - title: Play a card
      slots: {value: 7}
      blanks: {value: {label: Card, span: [1, highest_card]}}
      when: with_box
      whose: turn
    - title: Play a Bumping card
      slots: {bumping: true, value: 7}
      blanks: {value: {label: Card, span: [1, highest_card]}}
      when: with_box
      whose: turn
    lines:
      plays:
        first: "{colour:who} {colour:spends/spend} {value:a} card. To keep it, say: {wake}, undo."
        say: "{colour:who} {colour:spends/spend} {value:a} card."
      which_kind: The plain one, or the bumping one, which bumps {colours:who-or}?
      needs.on_the_way: Cards can't enter the centre, or move within it. Move one, or draw.
      not_now.play_card.intermission: In the intermission there's no bumping, and cards go either way. Say up or down, and the number.
      undone.play_card: "{turn:who} playing {value:a}"
    own_words:
    - plain: ["play a {n}"]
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
    - as: bumping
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
    - as: plain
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
    sentences:
    - say: bump {victim:who}
      bare: reply
      hear: "[I|I'll|we] bump {player:victim}"
    lines:
      bumped:
        say: "{colour:who} {colour:is/are} bumped to {space}."
      who.bumped: "Who gets bumped: {colours:who-or}?"
      cannot_bump: That wouldn't bump {colour:who}. It takes a Bumping card that lands on their space, outside the centre.
      not_now.bump.intermission: There's no bumping in the intermission.
      undone.bump: bumping {victim:who}
    own_words:
    - plain: ["bump {who}"]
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
    sentences:
    - say: draw a card
      bare: reply
      hear: |
        [I|I'll|we] draw [a card]
        [I|I'll|we] take a card
        {player:colour} draws [a card]
    buttons:
    - whose: turn
    lines:
      draws: "{colour:who} {colour:draws/draw} {hand}."
      draws.box: "{colour:who} {colour:draws/draw} a card, and {colour:stays/stay}."
      undone.draw: "{turn:who} drawing a card"
    own_words:
    - said: |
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

  kind:
    only_answers: true
    sentences:
    - say: the bumping one
      slots: {bumping: true}
      bare: reply
      terse: true
      hear: "[the] bumping [one|card]"
    - say: the plain one
      slots: {bumping: false}
      bare: reply
      terse: true
      hear: "[the] (plain|normal) [one|card]"
    own_words:
    - as: bumping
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
    - as: plain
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
