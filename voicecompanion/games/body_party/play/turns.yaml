# Taking a card, and placing it.
lines:
  offer:
    first: "{colour:who}, your card shows {face}. Take it, or refuse it?"
    lesson: You hear one face only. If you refuse this card, you must take the next, whatever it is.
    say: |
      {colour:who}: {face}.
      {colour:who}, yours is {face}.
      {colour:who}, I have {face}.
      Over to {colour:who}: {face}.
      For {colour:who}: {face}.
      {colour:who}, how about {face}?
      {colour:who} {colour:is/are} up: {face}.
      Next, {colour:who}: {face}.
  offer.box:
    first: "{colour:who}, look at the top card. Take it, or refuse it?"
    lesson: Look at one face only. If you refuse this card, you must take the next, whatever it is.
    say: |
      {colour:who}, your card.
      Over to {colour:who}.
      {colour:who} {colour:is/are} up.
      Your turn, {colour:who}.
      Next, {colour:who}.
  taken:
    first: "{faces}. Wedge it, then call out how many you hold."
    lesson: &wedging >-
      Hold the card between those two body parts, one from each player, along with all your others.
      If anything falls, just say: dropped.
    say: |
      {faces}.
      It's {faces}.
      {faces}. Go!
      That's {faces}.
      {faces}. Good luck.
      You've got {faces}.
      {faces}. Steady now.
      {faces} it is.
  taken.box:
    first: Wedge it, then call out how many you hold.
    lesson: *wedging
    say: |
      Go ahead.
      Wedge it.
      Good luck.
      Steady now.
  forced:
    first: Refused. You must take the next, which is {faces}. Wedge it, then call out how many you hold.
    lesson: *wedging
    say: |
      Then it's {faces}.
      Instead, {faces}.
      No choice now: {faces}.
      You get {faces} instead.
      Then you must take {faces}.
  forced.box: |
    Under the deck with it. You must take the next.
    Then the next card is yours.
  against_object: That's one player and the {object}.
  last_chance: "{chasers:who} can still draw level with {leaders:who}."
  tie_break:
    say: Tie-break between {colours:who}! Keep taking cards. Any drop puts you out.
  tie_break.on: It's a tie-break between {colours:who}.
  out: "{colour:who} {colour:is/are} out."
  during.offer: Not now. {turn:who} {turn:has/have} a card to take or refuse.
  during.placing: Not now. {turn:who} {turn:is/are} placing a card.

commands:
  take:
    sentences:
    - say: take it
      bare: always
      hear: |
        [we|we'll|we will|I'll] take (it|that|that one|the card)
    - bare: always
      odds: 0.2
      hear: |
        [we] take
        (yes|yeah|no) (we'll|we will) take it
    - bare: always
      terse: true
      shouted_in: offer
      hear: (yes [please]|yeah|yep)
    buttons:
    - whose: turn
    lines:
      not_now.take.placing: "{turn:who} already {turn:has/have} the card. Call out how many you hold."
      undone.take: "{turn:who} taking the card"
    own_words:
    - said: |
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
    sentences:
    - say: refuse it
      bare: always
      hear: |
        [we|I] refuse [it|that|that one|the card]
    - odds: 0.3
      hear: |
        [we] (pass|skip it)
        (next|another) card
    - bare: always
      terse: true
      shouted_in: offer
      hear: (no [thanks]|nope)
    - {bare: always, terse: true, shouted_in: offer, decoy: true, hear: <exclamation>}
    buttons:
    - whose: turn
    lines:
      not_now.refuse.placing: "{turn:who} must play this card. It can't be refused now."
      undone.refuse: "{turn:who} refusing the card"
    own_words:
    - negative: true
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
    sentences:
    - odds: 0.5
      hear: |
        (the card is|our card is|it's) <two_parts>
        (the|our) card is <a_part>
    lines:
      card_is: "{faces}."
      needs.with_box: I'm dealing the cards in this game, so I know what they are.
      undone.card: the card's faces
    own_words:
    - plain: ["the card is {part} and {part}", "the card is the {part}"]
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
    sentences:
    - say: we have {count}
      bare: always
      hear: |
        (we have|we've got|we got|we hold|we're holding|that's|that makes) {held:count} [card[s]]
    - bare: always
      terse: true
      hear: "{held:count} [card[s]]"
    - odds: 0.3
      hear: <the_team> (has|have|holds) {held:count} [card[s]]
    - bare: always
      terse: true
      shouted_in: placing
      odds: 0.5
      hear: |
        [we're] done
        it's (in|holding|wedged)
        (yes|yeah|done|it's in) [that's] {held:count} [card[s]]
    - {bare: always, terse: true, shouted_in: placing, decoy: true, hear: <exclamation>}
    - say: got it
      hear: |
        [we|we've] got it
        it's (in|holding|wedged)
        we did it
    buttons:
    - {each: one_more, whose: turn}
    - title: Another count
      blanks: {count: {label: Cards held, span: [0, most_heard]}}
      each: one_more
      whose: turn
      main: false
    lines:
      holds?: Is it in, to make {count} for {colour:who}?
      holds:
        level: normal
        say: |
          {colour:who} {colour:holds/hold} {count}.
          {count} for {colour:who}.
          That's {count} for {colour:who}.
          {colour:who} {colour:has/have} {count}.
          {colour:who} {colour:is/are} on {count}.
          Nice. {colour:who} {colour:holds/hold} {count}.
      holds.none: "{colour:who} {colour:holds/hold} none."
      which_count:
        first: "You said {claimed}, but I make it {ours}. Which is right? Say: we're right, or: you're right."
        say: You said {claimed}, I make it {ours}. Who's right?
      # A remark is made once in a game.
      remark.streak: &remark
        level: normal
        priority: remark
        topic: race
        say: |
          {count} in a row for {colour:who}.
          Not one slip in {count} turns, {colour:who}.
          {colour:who} can't miss tonight.
        lively: |
          Has anybody checked {colour:who} for glue?
          {count} running. You've practised, {colour:who}.
      remark.comeback:
        <<: *remark
        say: |
          What a comeback, {colour:who}.
          {colour:who} {colour:has/have} caught right up.
          From behind to the front, {colour:who}.
        lively: |
          And we had written {colour:who} off.
          Look who's back: {colour:who}.
      remark.stretch:
        <<: *remark
        say: |
          {one} to {other}, and it's holding.
          That's a long way from {one} to {other}.
          Nicely folded, {colour:who}.
        lively: |
          Somebody take a photograph of {colour:who}.
          People pay for yoga like that.
        grown_up: Most people have dinner first, {colour:who}.
      remark.crowded:
        <<: *remark
        say: |
          That's {count} cards on the {part}.
          It's getting crowded at the {part}.
        lively: Is there any {part} left, {colour:who}?
        grown_up: You'll know that {part} rather well, {colour:who}.
      one_short:
        level: normal
        priority: remark
        topic: race
        say: |
          {colour:who} {colour:needs/need} just one more.
          One more for {colour:who}, and it's over.
          Nobody make {colour:who} laugh.
          Match point, {colour:who}.
          {colour:who} {colour:is/are} one card from glory.
          This would be a bad time for {colour:who} to sneeze.
          Hold that pose, {colour:who}. One to go.
        grown_up: "{colour:who} can smell victory. Among other things."
      impossible_count: No team can be holding {count} cards.
      not_now.hold.offer: "{turn:who} must first take the card, or refuse it."
      undone.hold: the last count for {colour:who}
    own_words:
    - plain: ["we have {n}", got it, "{who} has {n}"]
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

  recount:
    sentences:
    - say: "{colour} really has {count}"
      slots: {really: true}
      odds: 0.05
      hear: |
        (<the_team>|we) (really|actually) (has|have|holds) {held:count} [card[s]]
        <the_team> only (has|have|holds) {held:count} [card[s]]
        set <the_team> to {held:count} [card[s]]
    - odds: 0.2
      hear: <the_team> (has|have|holds) {held:count} [card[s]]
    buttons:
    - title: Correct {colour}
      slots: {really: true, count: 2}
      blanks: {count: {label: Cards held, span: [0, most_heard]}}
      each: teams
      main: false
    lines:
      recounted.up: "{by} more for {colour:who}, to make {count}."
      recounted.down: "{by} off for {colour:who}, to make {count}."
      recounted.up?: Add {by} for {colour:who}, to make {count}?
      recounted.down?: Take {by} off {colour:who}, to make {count}?
      undone.recount: &recount the correction for {colour:who}
    own_words:
    - plain: ["{who} really has {n}", "we really have {n}"]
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

  shift_cards:
    sentences:
    - say: add {count:#card} to {colour}
      slots: {direction: up}
      odds: 0.05
      hear: add (a card|{fallen:count} [card[s]]) to (<the_team>|our total)
    - say: take {count:#card} off {colour}
      slots: {direction: down}
      odds: 0.05
      hear: take (a card|{fallen:count} [card[s]]) off (<the_team>|our total)
    buttons:
    - {slots: {direction: up, count: 1}, each: holdings, main: false}
    - {slots: {direction: down, count: 1}, each: holdings, main: false}
    lines:
      too_few_cards: "{colour:who} {colour:holds/hold} {held:#card}, so I can't take that many off."
      undone.shift_cards: *recount
    own_words:
    - as: up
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
    - as: down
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

  countdown:
    sentences:
    - say: "{seconds:a} second countdown"
      odds: 0.1
      hear: |
        [a|an] {seconds} second countdown
        [set the|a] countdown (to|of) <a_length>
    - say: add a countdown
      slots: {seconds: 20}
      odds: 0.1
      hear: (add|use|with) (a|the) countdown
    - say: no countdown
      slots: {seconds: 0}
      odds: 0.1
      hear: (no|stop the|without a) countdown
    buttons:
    - title: Count down
      slots: {seconds: 30}
      blanks: {seconds: {label: Seconds to place a card, span: [1, longest_countdown]}}
      main: false
    - {slots: {seconds: 0}, when: counts_down, main: false}
    lines:
      countdown: You have {seconds:time} to place each card.
      countdown.off: No countdown.
      placing.call:
        priority: timer
        cue: timer
        topic: timer
        say: "{seconds:time}."
      time_up.placing:
        priority: timer
        cue: timer
        say: Time's up. {colour:who} {colour:stays/stay} on {count}.
      undone.countdown: the change to the countdown
      undone.time_up: the timer running out
    own_words:
    - as: "on"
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
    - as: "off"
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

  we_are_right:
    only_answers: true
    sentences:
    - say: we're right
      bare: reply
      hear: (we're|we are|I'm|I am) right
    own_words:
    - answer: true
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
    only_answers: true
    sentences:
    - say: you're right
      bare: reply
      hear: (you're|you are) right
    own_words:
    - answer: true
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
