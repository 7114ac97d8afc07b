# Body parts that are left out.
lines:
  grown_up_parts: No {parts:or} cards.
  grown_up_parts.team: No {parts:or} cards for that team.
  limits: No {parts:or} for {person}.
  limits.all: Still no {parts:or} for anyone.
  swapped: Here's another card.
  empty_deck: That would leave no cards to play with.

commands:
  child:
    buttons:
    - {each: ages, main: false}
    own_words:
    - plain: ["{who} is a child"]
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

  leave_out:
    sentences:
    - say: leave out the {part}
      odds: 0.5
      hear: |
        (leave out|take out|remove|without) (<a_part>|<two_parts>)
        leave <a_part> out
        (not|leave out|I can't use) my {part}
    - say: leave out the {part} for {person}
      odds: 0.1
      hear: |
        leave out (<a_part>|<two_parts>) for {person}
        {person} (can't|cannot) use (her|his|their|the) {part}
    buttons:
    - {each: parts_in, main: false}
    - title: Leave out for {called}
      slots: {part: hand}
      blanks: {part: {label: Body part}}
      each: people
      main: false
    lines:
      left_out: Leaving out the {parts}.
      left_out.box: Take the {parts} cards out of your deck.
      left_out.for: Leaving out the {parts} for {person}.
      left_out.for.box: "{person}, put back any card with the {parts:or}, and take the next."
      left_out.held: Any such card that is already held can come out, and still counts.
      left_out?: &for_all Leave out the {parts} for everyone?
      left_out.box?: *for_all
      undone.leave_out: leaving out the {part}
    own_words:
    - plain: ["leave out the {part}", "leave out the {part} and the {part}", "leave out the {part} for {who}", "leave out the {part} and the {part} for {who}"]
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
        (not|anything but|keep off|go easy on|stay away from|nothing on) my [bad|left|right] {part}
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
    sentences:
    - say: put back the {part}
      odds: 0.3
      hear: |
        (put|bring) back (<a_part>|<two_parts>)
        put <a_part> back
    - say: put back the {part} for {person}
      odds: 0.05
      hear: (put|bring) back <a_part> for {person}
    buttons:
    - {each: parts_out, main: false}
    lines:
      put_back: Bringing back the {parts}.
      put_back.for: Bringing back the {parts} for {person}.
      undone.put_back: bringing back the {part}
    own_words:
    - plain: ["put back the {part}", "put back the {part} and the {part}", "put back the {part} for {who}"]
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

  part:
    sentences:
    - say: what's a {part}
      bare: always
      odds: 0.2
      hear: |
        <what> (a|an|the|your|my) {part}
        (where's|where is) (the|your|my) {part}
        what does {part} mean
    buttons:
    - title: Explain a body part
      slots: {part: nape}
      blanks: {part: {label: Body part}}
      main: false
    lines:
      part.knee: The knee is the joint in the middle of your leg.
      part.hand: The hand is anything from your wrist to your fingertips.
      part.thigh: The thigh is the top of your leg, between the hip and the knee.
      part.back: The back is anywhere behind you from the shoulders to the waist.
      part.hip: The hip is the side of your body, just below the waist.
      part.leg: The leg is anywhere from your hip to your ankle.
      part.ear: The ear is either ear, on the side of your head.
      part.arm: The arm is anywhere from your shoulder to your wrist.
      part.cheek: The cheek is the side of your face, below the eye.
      part.forehead: The forehead is the part of your face above the eyebrows.
      part.shoulder: The shoulder is where your arm meets your body.
      part.head: The head is anywhere on your head, hair and all.
      part.chin: The chin is the bottom of your face, below the mouth.
      part.foot: The foot is anything below your ankle.
      part.nape: The nape is the back of your neck.
      part.belly: The belly is your tummy.
      part.table: &object One player holds the card against any {part} in the room.
      part.chair: *object
      part.wall: *object
      part.floor: One player holds the card against the floor.
      part.house: The {part} is from your own deck, so the host decides.
    own_words:
    - plain: ["what's a {part}"]
      risk: none
      said: |
        (what|what on earth|what the hell|what exactly|where|where exactly|whereabouts) is (a|the|my|your) {part} [again|exactly]
        (which|what) (bit|part|body part|part of the body) is (the|a|my) {part}
        what (do you mean by|counts as|is meant by) [the|a] {part}
        (I|we) (don't know|have no idea|aren't sure) (what|where) (a|the|my) {part} is
        (explain|define|describe) [the|a] {part}
        <tell_us> (what a {part} is|where the {part} is|what {part} means)
        {part} (what's that|where's that|what does that mean)
