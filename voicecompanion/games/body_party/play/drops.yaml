# Cards that fall.
commands:
  drop:
    sentences:
    - say: we dropped the new card
      slots: {which: new}
      bare: always
      hear: |
        the new <one_card> fell
        (<dropper>|dropped) (the|our|their) new <one_card>
    - say: "{colour} dropped an old card"
      slots: {which: old}
      bare: always
      hear: (<dropper>|dropped) (an|the) (old|older) <one_card>
    - say: "{colour} dropped everything"
      slots: {which: all}
      bare: always
      hear: |
        (<dropper>|dropped) (everything|them all|all of them|the lot|all the cards|all our cards)
        everything fell
    - bare: always
      hear: |
        (<dropper>|dropped) (a card|the card|it)
        [<we>|<the_team>] dropped
        (it|a card) fell
        (<dropper>|dropped) {fallen:count} [[old] card[s]]
    - bare: always
      odds: 0.3
      hear: (<dropper>|dropped) (<a_part>|<two_parts>) <one_card>
    - bare: always
      terse: true
      shouted_in: placing
      odds: 0.5
      hear: (oops|whoops) [it fell]
    - say: "{colour} dropped the old {part} and {other}"
      slots: {which: old}
      odds: 0.05
      hear: <dropper> the old {part} [and {part:other}]
    buttons:
    - {slots: {which: new}, whose: turn}
    - {each: falls, whose: named}
    lines:
      dropped.new?: Did the new card fall, to leave {colour:who} on {count}?
      dropped.old?: &fell Is that a drop, to leave {colour:who} on {count}?
      dropped.all?: *fell
      dropped.new:
        say: |
          {colour:who} dropped the new card, and {colour:holds/hold} {count:#card}.
          Bad luck. {colour:who} {colour:stays/stay} on {count}.
          Down it goes. {colour:who} {colour:stays/stay} on {count}.
          So close. {colour:who} still {colour:has/have} {count:#card}.
      dropped.old:
        say: |
          {colour:who} {colour:is/are} down to {count}.
          {colour:who} {colour:drops/drop} to {count}.
          Ouch. {colour:who} {colour:holds/hold} {count}.
          That leaves {colour:who} with {count}.
      dropped.all:
        say: |
          {colour:who} {colour:is/are} back to zero.
          Oh dear. {colour:who} {colour:is/are} down to zero.
      may_still_place:
        first: You can still place the new card.
        say: |
          Keep going.
          The new card is still in play.
      new_or_old: "{colour:who}, new or old?"
      which_team: "Which team dropped it: {colours:who-or}?"
      no_new_card: "{colour:who} {colour:isn't/aren't} placing a new card."
      nothing_to_drop: "{colour:who} {colour:holds/hold} no earlier card to drop."
      cannot_drop: "{colour:who} {colour:holds/hold} {held:#card}, so can't have dropped {count}."
      no_such_card: "{colour:who} {colour:holds/hold} no card with {faces}."
      undone.drop: "{colour:who}'s drop"
    own_words:
    - as: new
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
    - as: old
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
    - as: all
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
    - plain: [we dropped a card, "{who} dropped a card", "we dropped the {part} card", "{who} dropped the {part} card", "we dropped the {part} and {part} card", "{who} dropped the {part} and {part} card"]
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

  fell:
    sentences:
    - say: it was {part} and {other} that {colour} dropped
      odds: 0.05
      hear: it was (<a_part>|<two_parts>) [<one_card>] that (fell|<dropper>)
    buttons:
    - {each: cards_in_doubt, whose: named, main: false}
    lines:
      fell: So {colour:who} dropped {faces}.
      fell.which: "That could be {cards:or}. Give me both faces."
      fell.not_in_doubt: No card with {faces} is in doubt.
      fell.dealt_again: That was too long ago to tell.
      needs.some_card_is_in_doubt: I know which cards have fallen.
      undone.fell: which card fell

  correct:
    sentences:
    - say: no, {colour}
      bare: reply
      odds: 0.5
      hear: |
        no [it was|that was] <the_team>
        (it|that) was <the_team>
    lines:
      corrected: Corrected.
      already_theirs: That drop is already down to {colour:who}.
      needs.just_dropped: I can only correct a drop that was just reported.
      undone.correct: the correction to {colour:who}
    own_words:
    - plain: ["it was {who}"]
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
    sentences:
    - odds: 0.5
      hear: |
        (<what>|what are) <the_team> holding
        what [cards] (does|do) <the_team> (have|hold)
        how many [cards] (does|do) <the_team> have
        what are we holding
        what are our cards
    lines:
      holding: "{colour:who} {colour:holds/hold} {count:#card}."
      holding.sure: "{cards}."
      holding.maybe: "{count} of these: {cards:or}."
      unknown_cards: "{count:#card} that I wasn't told about"
    own_words:
    - plain: [what are we holding, "what is {who} holding"]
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

  new_card:
    only_answers: true
    sentences:
    - say: the new one
      bare: reply
      terse: true
      hear: "[the] new [<one_card>]"
    own_words:
    - answer: true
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
    only_answers: true
    sentences:
    - say: an old one
      bare: reply
      terse: true
      hear: "[an|the] old [<one_card>]"
    own_words:
    - answer: true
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
    only_answers: true
    sentences:
    - say: "{colour}"
      bare: reply
      terse: true
      hear: <the_team> [did]
    own_words:
    - plain: ["{who}"]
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
