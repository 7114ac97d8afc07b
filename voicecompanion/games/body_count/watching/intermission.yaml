# The break in the film.
lines:
  intermission.call:
    priority: timer
    cue: timer
    say: "{seconds:time} to the break."
  intermission.due:
    priority: timer
    cue: timer
    topic: intermission
    first: "Intermission! Pause the film, and say: {wake}, start the intermission."
    say: |
      It's time for the intermission. Say: {wake}, start the intermission.
      The intermission is waiting. Start it, or say: {wake}, skip the intermission.
  break.at: The break comes {hour:time} into the film.
  break.none: There is no intermission to come.
  adjust: "{colour:who}, you're on {space}, with {hand}."
  adjust.box: "{colour:who}, you're on {space}."
  adjust.how:
    first: "Say up {value}, down {value}, or move to a number. When you're happy, say: I'm done."
    say: |
      Up, down, or done?
      Move, or done?
  adjust.more: |
    Any more?
    More, or done?
  prompt.break_over: "Everyone has moved. As you press play, say: {wake}, restart the movie."
  prompt.break_over.followed: "Everyone has moved. Press play, or say: {wake}, restart the movie."
  film.range: That must be from one to {most} minutes.
  during.intermission: Not now. It's the intermission, and {turn:who} may move.
  during.break_over: "The film is stopped. Say: {wake}, restart the movie."

commands:
  start_intermission:
    sentences:
    - say: start the intermission
      hear: (start|begin) [the] (intermission|break|interval)
    - odds: 0.3
      hear: intermission
    buttons:
    - {when: is_overdue, steady: true, place: -1}
    lines:
      intermission.early?: It isn't due yet. Take the intermission now? Yes or no.
      intermission:
        topic: count
        say: Intermission. The count so far is {count}.
        lesson: This is your one chance to mend your prediction. Each card moves you up or down by its number, and any that you keep will help in the quiz.
      intermission.cards: Creative kills have earned you {count:#card} each.
      intermission.cards.but: Creative kills have dealt up to {count:#card}, but {fewer}.
      intermission.cards.box: You have a card for each creative kill that you were here for.
      holds: "{colour:who} {colour:has/have} {count:#card}"
      intermission.draw: There were no creative kills, so I've dealt one card each.
      intermission.draw.box: There were no creative kills, so draw one card each.
      needs.is_skipped: There is only one intermission.
      undone.start_intermission: starting the intermission
    own_words:
    - said: |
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

  early_intermission:
    sentences:
    - say: early intermission
      odds: 0.1
      hear: |
        [an] early (intermission|interval|break)
        (start|take|have) <the_break> (now|early)
    buttons:
    - {when: not is_overdue, main: false}
    lines:
      undone.early_intermission: starting the intermission
    own_words:
    - said: |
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

  skip_intermission:
    sentences:
    - say: skip the intermission
      odds: 0.2
      hear: |
        (skip|cancel) <the_break>
        no (intermission|interval)
    buttons:
    - {main: is_overdue, steady: true, place: 2}
    lines:
      intermission.skipped: No intermission, then. Your cards will keep for the quiz.
      not_now.skip_intermission.second_half: There is no intermission to come.
      not_now.skip_intermission.intermission: "It has begun. To cut it short, say: restart the movie."
      undone.skip_intermission: skipping the intermission
    own_words:
    - risk: grave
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

  place_intermission:
    sentences:
    - say: intermission in {delay:#minute}
      odds: 0.05
      hear: "[the] (intermission|interval) in {minutes:delay} minute[s] [[and] {seconds} second[s]]"
    - say: move the intermission to {minutes:#minute}
      odds: 0.05
      hear: "[move|put] <the_break> (to|at|after) {minutes} minute[s]"
    buttons:
    - title: Move the break
      slots: {delay: 10}
      blanks: {delay: {label: Minutes from now, span: [1, longest_film]}}
      main: false
    lines:
      intermission.placed: I'll call the break after {minutes:#minute} of film from here.
      intermission.placed?: Call the break after {minutes:#minute} of film from here?
      undone.place_intermission: moving the intermission
    own_words:
    - as: in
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
    - as: at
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

  shift_intermission:
    sentences:
    - say: move the intermission {minutes:#minute} later
      slots: {direction: up}
      odds: 0.05
      hear: move <the_break> <a_length> later
    - say: move the intermission {minutes:#minute} earlier
      slots: {direction: down}
      odds: 0.05
      hear: move <the_break> <a_length> earlier
    lines:
      break.later: "{by:time} more, to leave {seconds:time} until the break."
      break.earlier: "{by:time} off, to leave {seconds:time} until the break."
      break.later?: Put the break off by {by:time}, to leave {seconds:time}?
      break.earlier?: Bring the break forward by {by:time}, to leave {seconds:time}?
      not_now.shift_intermission.second_half: There is no intermission to come.
      undone.shift_intermission: moving the intermission
    own_words:
    - as: up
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
    - as: down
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

  film_length:
    sentences:
    - say: the film is {minutes:#minute} long
      odds: 0.1
      hear: |
        <movie> (is|lasts|runs for) {minutes} minutes [long]
        <movie> (is|lasts|runs for) {hours} hour[s] [[and] {minutes} minutes] [long]
    - slots: {minutes: 90}
      odds: 0.05
      hear: <movie> (is|lasts|runs for) an hour and a half [long]
    buttons:
    - title: Give its length
      slots: {minutes: 90}
      blanks: {minutes: {label: Minutes of film, span: [1, longest_film]}}
      main: false
    lines:
      film.length?: Take the film to last {seconds:time}, with the break halfway?
      film.length: A film of {seconds:time}.
      not_now.film_length.second_half: There is no intermission to come, so I needn't know.
      undone.film_length: the film's length
    own_words:
    - plain: ["the film is {time} long"]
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

  shift:
    sentences:
    - say: up {value}
      slots: {direction: up}
      bare: reply
      hear: "[go|move|{player:colour} goes|{player:colour} moves] up [by] {value}"
    - say: down {value}
      slots: {direction: down}
      bare: reply
      hear: "[go|move|{player:colour} goes|{player:colour} moves] down [by] {value}"
    - slots: {direction: down}
      terse: true
      odds: 0.1
      hear: (minus {value}|subtract {value}|take {value} off)
    buttons:
    - title: Up
      slots: {direction: up, value: 3}
      blanks: {value: {label: Card, span: [1, highest_card]}}
      when: with_box
      whose: turn
    - title: Down
      slots: {direction: down, value: 3}
      blanks: {value: {label: Card, span: [1, highest_card]}}
      when: with_box
      whose: turn
    - {each: shifts, whose: turn}
    lines:
      past_the_end: From {space}, that would go past the end of the ring.
      undone.shift: "{turn:who} going {direction} {value}"
    own_words:
    - as: up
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
    - as: down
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

  done:
    sentences:
    - say: I'm done
      bare: reply
      hear: |
        (I'm|I am|we're|we are|{player:colour} is) (done|finished)
        (I|I'll|we|we'll) stay
    - bare: reply
      terse: true
      odds: 0.5
      hear: (done|that's all|I pass|no)
    buttons:
    - {when: [intermission], whose: turn}
    lines:
      stays: "{colour:who} {colour:ends/end} on {space}."
      undone.done: saying done
      undone.done.colour: "{colour:who} being done"
    own_words:
    - said: |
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

  move_to:
    sentences:
    - say: move to {space}
      bare: reply
      hear: |
        (move|move me|go|{player:colour} moves|move {player:colour}) to {ring:space}
        (move|go) to the count
    buttons:
    - title: Move to
      blanks: {space: {label: Space, span: [0, ring_end]}}
      each: a_space_in_reach
      whose: turn
    lines:
      nearest?: The cards can't make {space}. The nearest is {nearest}. Move there?
      spends: That takes {hand}.
      already_there: "{turn:who} {turn:is/are} already on {space}."
      out_of_reach: "{turn:who} can't get from {start} to {space}, or any nearer, with {hand}."
      undone.move_to: "{turn:who}'s move"
    own_words:
    - plain: ["move to {n}"]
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
    - as: count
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

  hand:
    sentences:
    - say: what are my cards
      hear: |
        what are (my|our) cards
        what cards do (I|we) have
        what [cards] does {player:colour} (have|hold)
    lines:
      hand: "{colour:who} {colour:holds/hold} {hand}."
      needs.without_box: You hold your own cards in this game, so I can't see them.
    own_words:
    - plain: [what are my cards, "what does {who} have"]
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
