# The timers, and correcting an amount.
lines:
  no_amount: That must be by one or more.
  negative_time: A time can't be less than zero.
  wait.live: Time passes by itself here. Waiting is only for commands from a pipe.
  wait.range: "Give the seconds to wait, from zero to {most}, such as: /wait 60"

commands:
  pause:
    sentences:
    - say: pause the game
      hear: |
        pause (<the_game>|<the_timer>)
        (stop|hold) <the_timer>
    - odds: 0.3
      hear: pause [the (movie|film)]
    buttons:
    - {when: is_ticking, kind: referee, steady: true}
    lines:
      paused: "Paused. To go on, say: {wake}, resume the game."
      still_paused: "The timers are paused. To release them, say: {wake}, resume the game."
    own_words:
    - said: |
        [<can_you>] (pause|freeze|hold|halt|suspend|paws) (<game>|<timer>|it|things|the timers) [for <a_moment>]
        [<can_you>] stop (<timer>|the timers|the clocks) [for <a_moment>]
        [<can_you>] stop (<game>|it) for <a_moment>
        (hold on|hang on|wait|hold up|hold it|hang fire|hold fire|pause|pause for|give us|give me|gimme|bear with us|just) <a_moment> [<errand>]
        (time out|timeout|hold everything|hold the phone|hold your horses|freeze|take five|hit pause|press pause|pause pause|be right back|brb)
        <lets> (pause|take a breather|take five|have a time out|stop for <a_moment>|take a quick break|hold it there|pause for <a_moment>)
        <errand> (pause|pause it|hold on|stop the clock|hang on|hold the game|wait for us|time out|freeze the timer|can you wait)
        (pause|pause it|hold on|stop the clock|hang on|time out|wait up) <errand>
        (put|stick) (<game>|it|<timer>|things) on (hold|pause|ice)
        (we need|I need|can we have|calling|we're taking) a (pause|time out|breather|quick break|toilet break|bathroom break|loo break|snack break|minute|moment)
        (toilet|bathroom|loo|pee|snack|smoke|drinks|comfort|bio) break
        pause please
        can we pause for a bit
        hold the game
        let's take a break
        time out
        stop the clock
        put the game on hold
        hang on a minute referee
        give us a moment
        we need a breather
        freeze everything
        wait for us we're not ready
        stop for a second
        hold your horses
        let's take five
        hit pause would you
        suspend play
        halt the game for now
        can you wait while I get the door
        pizza's here so hold everything
        I need the loo so stop the game a minute
        bathroom break
        tea break everybody so stop the timer
        smoko time hold the game
        hang fire a sec
        hold on a tick
        half a mo referee
        hang about we need a minute
        hold up a second
        bear with us for a bit
        stall the ball a minute
        hold on there now till I get a drink
        park it for a moment
        put it on ice
        let's put a pin in the game
        we'll be right back so keep our place
        don't go on until we're back
        nothing counts until we say so we're having a break
        stand by while we top up our glasses
        my phone's ringing can we stop briefly
        the baby's awake so we need to break off for a bit
        {who:aside} has nipped out so wait
        wait until {who:aside} gets back
        give us {n:aside} minutes to sort ourselves out
        I've got cramp in my {part:aside} time out
        could we possibly have a short rest
        would you mind holding off for a while
        I'm calling a timeout
        we're stepping away for a moment
        stop but don't end the game
        let's stop here and pick it up after dinner
        quick pit stop
        snack break
        freeze the timer please
        whoa whoa hold it a minute
        can everything just stop for a sec
        take a rest ref we'll be back
        sit tight while we clean this up
        someone's spilled a drink so pause it
        pausing for a minute
        we're going to break for food
        let me catch my breath before we go on
        rest the game a while
        put us on standby
        chill for a minute we're getting refills
        cool your jets we need a sec
        I need to duck out so hold the clock
        call a temporary halt
        let's have a wee break
        keep the game waiting a moment
        can we have a little recess
        press pause on all this
        one moment please there's someone at the door
        we're off to put the kettle on so hang on
        hold that thought referee back shortly
        let's down tools for a bit
        pause
        pause pls
        pause it
        pause game
        pause now
        please pause
        pause everything
        can we pause
        can you pause
        can u pause
        could you pause the game please
        let's pause
        let's pause here
        hit pause
        press pause
        put it on pause
        pause for a sec
        pause for a bit
        pause for a moment
        quick pause
        we need to pause
        I need a pause
        timeout please
        I'm calling a time out
        can we have a time out
        hold on
        hold on a sec
        hang on
        hang on a moment
        hang on a tick
        hold up
        hold it
        hold everything
        hang fire
        wait a sec
        wait a moment please
        wait wait wait
        one sec
        one moment
        just a sec
        just a moment please
        gimme a sec
        give me a mo
        bear with us
        freeze the game
        suspend the game
        suspend play for now
        stop for a moment
        stop the game for a bit
        can we stop for a sec
        pause the clock
        pause the timer
        freeze the timer
        hold the countdown
        brb pause
        brb hold the game
        afk pause pls
        pause I need the loo
        pause I need to pee
        I need the bathroom can we pause
        toilet run pause it
        pizza's here pause
        the takeaway's arrived hold the game
        dinner's ready let's pause
        doorbell hang on
        someone's knocking pause please
        phone's ringing pause it
        I've got to take this call hold on
        my boss is calling can we pause
        the baby's crying pause the game
        got to put the kids to bed so pause
        the dog needs to go out pause please
        the cat's been sick hold everything
        I spilled my drink pause
        wine on the carpet time out
        someone broke a glass stop for a sec
        the oven's beeping hang on
        smoke alarm's going pause
        pause while I get more popcorn
        pause while we refill our drinks
        hold on while I put the kettle on
        wait while I grab a beer
        pause it I'm going for a smoke
        let me find my glasses pause please
        pause I need my charger
        I've got cramp time out
        I need to catch my breath pause
        pause we're laughing too hard
        we need a breather pause the game
        hold on while we move the coffee table
        the wifi's gone pause it
        the stream's buffering so pause the game
        I have to move my car put it on hold
        neighbour's at the door hold on
        pause we're doing the cake
        pause so we can take a photo
        pause for {who:aside}
        wait for {who:aside} to get back
        {who:aside} is in the toilet so pause
        hold on {who:aside} has gone to the kitchen
        {who:aside} needs a moment pause it
        pause until {who:aside} is off the phone
        pause for {time:aside}
        hold the game we'll be back in {time:aside}
        pause my {part:aside} has gone numb
        pause till we're back
        don't go on without me pause it
        pause we'll carry on shortly
        stop for now we'll come back to it
        let's put this on ice for a bit
        park the game for a moment
        can you wait for us a little
        please make pause
        we make small pause please
        wait please I come back soon
        would you kindly suspend proceedings
        might we pause briefly
        be a love and pause it
        yo pause
        oi ref pause it
        whoa whoa pause
        pause pause pause
        we've paused the film so pause the game
        hold the game while we get the pizza
        put the game on hold {who:aside}'s parking the car
        hang on freeze the game someone's at the door
        stop the clock i need the loo
        time out everyone pause it ref
        hold everything i spilled my drink
        can you pause things for a sec
        pause while we talk it over
        wait up pause phone's ringing
        cramp pause the game a sec
        hold everything pizza's at the door
        hang on while i make the tea put the game on hold
        freeze it somebody's at the door
        put the game on ice for a minute
        time out wine on the carpet
        stop the clock phone's ringing
        hold the game while i find my glasses
        a sec freeze the game
        hold on need a breather
        cramp time out
        (time out|hold everything|hold it|freeze|hold up|hang fire) [<errand>|I spilled my drink|I need water]

  resume:
    sentences:
    - say: resume the game
      hear: |
        (resume|continue|unpause) (<the_game>|<the_timer>)
        resume
        carry on
    buttons:
    - {when: not between_games, steady: true, place: -2}
    lines:
      not_paused: The game isn't paused.
      resumed: The game goes on.
    own_words:
    - said: |
        (we're|I'm|everyone's|everybody's|{who:aside}'s|we are all) back [now] [carry on|let's go|keep going|continue|start the clock|go on|unpause]
        <lets> (carry on|continue|resume|keep going|get back to it|crack on|get going again|pick up where we left off|keep playing|get on with it|play on|press on|go on)
        [<can_you>] (unpause|unfreeze|resume|restart|continue|un pause|release) [<timer>|it|things|the timers|play]
        [<can_you>] (start|get|set) (<timer>|the timers) (again|going again|running again|back up|ticking again)
        (game on|play on|back to it|back to the game|as you were|time in|off we go again|back in business|on we go|where were we|onwards|keep going|and we're back|back on)
        (pause|time out|timeout|the pause)['s| is] (over|done|finished)
        (take|get) (it|us|the game) off (pause|hold)
        (ready|we're ready|good) to (carry on|continue|go on|resume|keep going)
        resume please
        let's carry on
        okay we're back
        unpause it
        continue the game
        keep going now
        start it up again from where we stopped
        pick up where we left off
        break's over
        game on
        back to the game
        we're ready to go on
        you can carry on now
        start the clock again
        get the timer running again
        take it off pause
        unfreeze it
        time in
        play on
        let's crack on
        right let's get back to it
        on with the show
        back in business
        everyone's here again so continue
        {who:aside} is back so off we go
        drinks are topped up let's keep playing
        sorry about that go ahead
        thanks for waiting we can go on
        shall we get on with it
        can we get going again
        proceed please
        as you were
        where were we let's go
        let's get this show back on the road
        back into it mate
        smoko's over let's go
        right so on we go
        drive on there we're all back
        fire it back up
        get the ball rolling again
        wake up referee we're playing again
        we've finished our break
        enough resting let's play
        that's dinner done so back to it
        we're good to go again
        all set to continue
        press on
        onwards then
        let's get stuck back in
        hit play on the game again
        end the pause
        timeout's finished
        stop waiting we're here
        no need to hold any longer
        take us off hold
        bring the game back
        let's finish what we started
        return to play
        kick it off again from where it was
        we'd like to recommence if you please
        I'm back from the loo so carry on
        phone call's done let's roll
        the baby's asleep so we can keep going
        my {part:aside} is fine now let's continue
        false alarm nobody at the door keep playing
        resuming now
        and we're back on
        let the game run again
        go on from the same spot
        everybody's sat down again so away you go
        rested and ready ref
        we've had our {n:aside} minutes let's get back at it
        back to the action
        let's dive back in
        get cracking again
        move it along the break's done
        resume
        resume pls
        resume game
        resume play
        resume now
        please resume
        can we resume
        let's resume
        you can resume now
        unpause
        unpause the game
        unpause pls
        can u unpause
        unfreeze the game
        pause is over
        time out's over
        continue
        continue please
        let's continue
        we can continue now
        carry on
        carry on please
        carry on with the game
        ok carry on ref
        keep going
        let's keep playing
        game back on
        let's get back to it
        back to it
        we're back
        ok we're back
        I'm back let's go on
        everyone's back
        we're all here again carry on
        ready to continue
        ready to play on now
        let's pick it back up
        go on from where we stopped
        continue from where we paused
        get the game moving again
        on we go
        proceed
        please proceed with the game
        resume the timer
        unpause the clock
        let the clock run again
        back from the loo carry on
        pizza's sorted let's continue
        we've finished eating resume
        drinks are topped up play on
        I'm off the phone unpause
        sorry about that carry on
        false alarm keep going
        nobody at the door so resume
        baby's asleep again let's continue
        kids are in bed back to the game
        the dog's back in unpause
        spill's mopped up on we go
        got my tea you can carry on
        cramp's gone let's play on
        we've had our breather resume
        wifi's working again continue
        thanks for waiting let's go on
        done with the pause
        no need to wait any longer continue
        {who:aside} is back so resume
        {who:aside} has finally sat down carry on
        {who:aside} is ready now unpause
        shall we resume proceedings
        you may continue dear
        we can to continue please
        pause is finish we play
        yo unpause
        aight resume
        right where were we carry on
        that's enough standing around resume the game
        ok we're back carry on
        right get the game going again
        we're back carry on
        all mopped up unpause
        ok cramp's gone let's continue

  time_left:
    sentences:
    - say: how much time is left
      hear: |
        how much time [is left|do we have]
        how long (is left|until the intermission)
        time left
    lines:
      time_left: "{seconds:time} left."
      no_timer: No timer is running.
    own_words:
    - risk: none
      said: |
        how (long|much time|much longer|many minutes|many seconds) (have we got|do we have|do I have|have I got|is there|is left|to go|remains|left|we got|has {who:aside} got|is remaining) [left|on the clock]
        how (long|much longer|many minutes|far) (till|until|before|to) (the break|the intermission|half time|the interval|time's up|the timer goes|we stop|the buzzer)
        (what's|what is|how much is) (left on|on) <timer>
        (time check|time remaining|timer check|check the timer|check the clock|how's the time|how much longer|how long now|minutes left)
        (are we|am I) (nearly|almost|running) out of time
        (is it|is it nearly|is it almost|are we near) (time for the break|half time|the intermission|time for the interval|break time) [yet]
        when (is|'s) the (break|intermission|interval)
        when's (the break|the intermission|half time|the interval)
        <tell_us> (how long is left|how long we've got|the time left|how much time we have|the time remaining)
        how are we (doing for|for|on) time
        what does <timer> say
        (is there|have we got|do I have) (much|any|enough) time left
        how (far|long) (are we into|have we been watching) [the film|the movie]
        how long have we got
        how long is left
        what's on the clock
        how many seconds do I have
        how many minutes to go
        time check please
        are we nearly out of time
        is there much time left
        how are we doing for time
        when does the timer run out
        how much longer
        what's the timer at
        have I still got time
        how long until the buzzer
        tell me the time remaining
        where's the countdown up to
        how long before time's up
        have we long to go
        is the clock about to run out
        how much time does {who:aside} still have
        give us the remaining time
        do we have ages or is it nearly up
        when's the break
        how much longer until the intermission
        is it nearly time for the interval
        what does the timer say
        are we almost out of time
        how long to go
        could you tell us the time remaining
        when do we stop for snacks
        is the break coming up soon
        I need the loo how long till the break
        much time left mate
        how many minutes do we still have
        how far off is the intermission
        remind me when the buzzer goes
        time left
        how long left
        how much time
        time remaining
        time check
        minutes left
        any time left
        how long now
        timer status
        check the timer
        how many seconds left
        time left pls
        is time nearly up
        what's left on the timer
        how much time do we have left
        how long do I have
        how many minutes are left
        can you tell me the remaining time
        how long until the timer goes off
        have we still got time
        are we running out of time
        how much time have I got to answer
        when does the timer end
        when does our time run out
        could you tell us how long remains
        where's the clock at
        how much is left on the countdown
        how long till the buzzer
        can u tell me how long we have
        how many time is remaining please
        do we have long left
        read me the timer
        what time have we got left
        how many mins we got
        give us a time update
        I wonder how long is left
        how far along is the timer
        how long has {who:aside} got left
        I can't see the screen how much time is left
        I've lost track how long have we got
        quick how many seconds do I have
        before I get a drink how long's left on the clock
        sorry I wasn't listening how much time remains
        I'm panicking how long do we have
        what's the timer on I haven't got my glasses
        this is dragging how much longer on the timer
        the taxi's outside how many minutes left
        don't rush me how much time is there still
        just curious what's left on the clock
        my arm's aching how many more seconds
        hey ref how we doing on time
        {who:aside} is asking how much time we've got
        surely time's up by now how long is left
        I'm still thinking have I got much time
        no need to change it just tell me the time left
        remind me how long is on the timer
        when is the intermission
        when's the interval
        how long till the break
        how long until intermission
        time to the break
        break soon
        is the break soon
        when's half time
        intermission when
        when do we break
        how long to the interval
        minutes until the break
        nearly break time yet
        when's the next break
        time till intermission
        how far off is the break
        what time is the break
        is it nearly the intermission
        how much longer until the break
        how many minutes before the intermission
        when do we get a break
        when are we stopping for the interval
        is the intermission coming up
        are we close to the break
        how much time is left before the break
        when is the intermission due
        could you tell me when the interval is
        how long do we have to wait for the break
        when does the intermission start
        when will we have the break
        are we almost at half time
        how much film is left before the break
        is the break far away
        do you know when the intermission is
        what time is the interval planned for
        when is the break scheduled
        please when comes the pause in the middle
        can u say how long til the break
        how soon is the intermission
        how much more do we watch before the interval
        is there long to go until the break
        remind me when the break is
        at what point is the intermission
        how long before the break ends
        how much of the intermission is left
        I need the loo when's the break
        I'm starving how long until the intermission
        my glass is empty is the break soon
        when's the interval I want to put the kettle on
        dying for a smoke how long till half time
        should I order pizza now when is the break
        I can hold on if it's close how far away is the break
        {who:aside} wants to know when the intermission is
        how long to the break I have to call my mum
        the dog needs a walk when do we stop for the interval
        we're out of popcorn how many minutes to the break
        I want to move my token so when's the intermission
        the kids keep asking when the break is
        my back's stiff is the interval much longer away
        just wondering how long until we get a breather
        when's the bathroom break I'm bursting
        feels like ages are we near the intermission yet
        oven's on so tell me how long before the break
        we've watched {time:aside} already when's the break
        how many seconds have we got
        what's left on the clock
        is the clock nearly out
        how long to decide
        how long (do we have|have we got|do I get) to (decide|answer|think|challenge|place it|get it in)
        (minutes|time|much longer|long) (to|till|until) (the break|the interval|half time|halftime|the intermission)

  set_timer:
    sentences:
    - say: set the timer to {minutes:#minute}
      odds: 0.3
      hear: <set_timer> <a_length>
    - slots: {minutes: 60}
      odds: 0.1
      hear: <set_timer> (an|one) hour
    - slots: {minutes: 30}
      odds: 0.1
      hear: <set_timer> half an hour
    - slots: {minutes: 15}
      odds: 0.1
      hear: <set_timer> [a] quarter of an hour
    - slots: {minutes: 45}
      odds: 0.1
      hear: <set_timer> three quarters of an hour
    - slots: {minutes: 90}
      odds: 0.1
      hear: <set_timer> (an|one) hour and a half
    buttons:
    - title: Set the timer
      slots: {minutes: 20}
      blanks: {minutes: {label: Minutes left, span: [0, 180]}}
      when: has_a_timer
      kind: referee
      main: false
    - title: Set the timer
      slots: {minutes: 20}
      blanks: {minutes: {label: Minutes of the film played, span: [0, 180]}}
      when: not has_a_timer
      kind: referee
      main: false
    lines:
      undone.set_timer: the change to the timer
      timer_set: The timer is set to {seconds:time}.
      timer_set?: Set the timer to {seconds:time}?
      timer.range: A timer can be set to anything from zero to {seconds:time}.
    own_words:
    - plain: ["set the timer to {time}", "set the timer to {n} minutes"]
      way: set
      said: |
        [<can_you>] (set|change|put|make|reset|adjust|correct|fix|switch|move|update) (<timer>|a timer|the alarm|an alarm|a countdown) (to|for|at|on|back to) {time}
        [<can_you>] (set|change|put|reset) <timer> (to|at) {many}
        (put|leave|I want|we need) {time} on <timer>
        <timer> (should say|should be|should be at|should read|needs to be|ought to be on|should show) {time}
        (there's|there is|there should be|we have|we've got|we should have|it should be) [only|actually|really|about] {time} (left|to go|remaining|on the clock|until the break)
        (give us|give me|give them|give {who:aside}) {time} (on the clock|on the timer)
        (make the timer|timer|timer for|timer to|clock to|countdown) {time}
        (start|run|we want|I need) a {time} (timer|countdown)
        (start|run) a (timer|countdown) (for|of) {time}
        {time} (on the clock|on the timer|left on the timer|timer)
        (<timer> is wrong|your clock's off) (it's|it should be|make it) {time}
        count down (from|for) {time}
        make the timer {time}
        give us {time} on the clock
        change the time limit to {time}
        can we have {time} per turn
        put {time} on the timer
        set the clock for {time}
        let's do {time} each go
        we want a {time} limit
        the countdown should be {time}
        allow {time} for every answer
        shorten the timer to {time}
        bump the clock up to {time}
        timer to {time} please
        I reckon {time} is plenty so set that
        everybody gets {time} from now on
        make it {many} minutes on the timer
        set a {n} minute countdown
        could the turns last {many} minutes
        extend the limit to {many} minutes
        {who:aside} is slow so change the timer to {time}
        [<can_you>] (lower|raise|reduce|increase|extend|shorten|cut|drop) <timer> [down|up] to {time}
        [<can_you>] (take|bring|put|knock|turn|move) <timer> (down|up|back) to {time}
        set the clock to {time}
        timer for {time}
        change the timer to {time}
        put the clock at {time}
        reset the timer to {time}
        start a {time} timer
        I want exactly {time} on the clock
        the timer should say {time}
        cut the timer down to {time}
        extend the timer to {time}
        could you set a timer for {time} please
        leave just {time} on the clock
        make it so there's {time} left
        adjust the remaining time to {time}
        stick the timer on {time} mate
        let's have the clock at {time}
        give us {time} in total
        have the timer run out {time} from now
        restart the clock at {time}
        correct the timer to {time}
        reduce the time left to {time}
        increase our time to {time}
        timer to {time} thanks
        count down from {time} on the timer
        the clock's wrong it ought to read {time}
        would you mind switching the timer to {time}
        it's late so drop the clock to {time}
        we need a fresh timer of {time}
        pop the timer to {time} there
        wind the clock back to {time}
        time us for {time} starting now
        round the timer off to {time} flat
        timer {time}
        set timer {time}
        {time} timer
        timer to {time}
        {time} on the clock
        clock to {time}
        set a timer for {time}
        reset timer to {time}
        timer at {time} pls
        {time} on the timer
        change timer to {time}
        timer {n} minutes
        {n} minute timer
        {n} minutes on the clock
        set timer to {n}
        timer to {n} mins
        set the time to {time}
        timer equals {time}
        clock at {time}
        new timer {time}
        put {time} on the clock
        can you set the timer for {time}
        please change the timer to {time}
        I'd like the timer set to {time}
        put the timer on {time}
        let's make the clock {time}
        could you reset the clock to {time}
        set the remaining time to {time}
        give us exactly {time} on the clock
        start the timer over at {time}
        restart the clock with {time} on it
        adjust the timer to {time}
        bring the timer down to {time}
        put the timer up to {time}
        cut the clock to {time}
        reduce the timer to {time}
        increase the timer to {time} in total
        shorten the time left to {time}
        drop the timer to {time}
        put the timer back to {time}
        can u set the timer to {n} minutes
        set the clock for {n} minutes please
        make the timer read {n} minutes
        we want a {n} minute timer
        would you kindly set the timer at {time}
        please to put timer for {time}
        have the buzzer go in {time}
        the timer should run out in {time}
        let the clock count down from {time}
        I want {time} left on the timer
        switch the timer to {time}
        correct the clock to {time}
        pop the timer to {time} dear
        it's getting late set the timer to {time}
        that's too long make the timer {time}
        that's too short change the clock to {time}
        pizza's on its way so set the timer for {time}
        set the timer to {time} that should be plenty
        the clock's wrong it should show {time} left
        we got interrupted reset the timer to {time}
        {who:aside} wants the timer at {time}
        let's be strict and put the clock on {time}
        put the timer at {time} we're in a hurry
        we all agreed so timer to {time}
        I need a proper think set the clock to {time}
        forget what's left just make the timer {time}
        the kids are tired so take the timer down to {time}
        taxi's booked so set it for {time} on the timer
        right then {time} on the clock and no more
        {who:aside} wasn't ready so reset the clock to {time}
        no rush set the timer to {n} minutes
        dinner's almost up so {n} minutes on the timer
        set the timer to like {time} I guess
        sorry I messed up the timer set it to {time}
        to keep it fair set the clock at {time} again
        set the timer to {time} not {time:aside}
        whatever it's on now change the timer to {time}
        I'm making tea so put the clock to {time}
        okay ref timer for {time} from now
        we only need {time} so set the timer to that
        {time} is enough set the clock to that
        make the timer say {time}
        clock's off it should have {time} left
        (timer|clock|the timer) (to|at|on) {time}
        make <timer> (say|read|show) {time}

  shift_timer:
    sentences:
    - say: add {minutes:#minute} to the timer
      slots: {direction: up}
      odds: 0.1
      hear: |
        add <a_length> [to <the_timer>]
        give us {minutes} more minute[s]
    - say: take {minutes:#minute} off the timer
      slots: {direction: down}
      odds: 0.1
      hear: take <a_length> off [<the_timer>]
    buttons:
    - slots: {direction: up, minutes: 1}
      when: has_a_timer
      kind: referee
      main: false
    - slots: {direction: down, minutes: 1}
      when: has_a_timer
      kind: referee
      main: false
    lines:
      timer.raised: "{by:time} more, to leave {seconds:time}."
      timer.lowered: "{by:time} off, to leave {seconds:time}."
      timer.raised?: Add {by:time}, to leave {seconds:time}?
      timer.lowered?: Take {by:time} off, to leave {seconds:time}?
      timer.too_little: I can't take {by:time} off, with {seconds:time} left.
    own_words:
    - as: up
      plain: ["add {time} to the timer"]
      way: up
      said: |
        [<can_you>] (add|put|stick|throw|tack|add on|chuck) (another {time}|an extra {time}|{time} more) [on|to <timer>|on <timer>|onto <timer>]
        [<can_you>] (add|add on|tack on|plus) {time} [to <timer>|on <timer>|onto <timer>]
        [<can_you>] (extend|increase|raise|lengthen|bump|bump up|top up|boost|put up) <timer> by {time}
        [<can_you>] (put|turn|bump|move|push) <timer> up [by] {time}
        (give us|give me|give them|we need|I need|can we have|can we get|we want|we'd like) (another {time}|an extra {time}|{time} more|{time} extra|{time} longer) [on <timer>]
        ({time} more|another {time}|an extra {time}|{time} extra) [on <timer>]
        (timer|clock) (plus|up|up by) {time}
        make <timer> {time} longer
        add {time} to the clock
        give us {time} more
        put another {time} on the timer
        extend the timer by {time}
        we need an extra {time}
        can we have {time} longer
        stick {time} more on the clock
        bump the timer up {time}
        increase the time by {time}
        tack on {time}
        top up the clock with {time}
        timer plus {time}
        another {time} please
        lengthen the timer by {time}
        chuck an extra {time} on mate
        bung another {time} on would you
        could you kindly allow us a further {time}
        throw in {time} more
        make the timer {time} longer
        let the clock run an additional {time}
        pad the timer by {time}
        stretch it by {time}
        I'd like a {time} extension
        the pizza's late so add {time}
        we were chatting so give us {time} back
        raise the clock by {time}
        boost our remaining time by {time}
        pop {time} extra on there
        whack another {time} onto the timer
        ah go on give us another {time}
        any chance of {time} more on the clock
        prolong the timer by {time}
        grant us an additional {time}
        buy us {time} more
        we're not ready so extend it {time}
        slap {time} more on that thing
        timer up by {time}
        more time please about {time} extra
        would you mind adding {time}
        the timer needs {time} added
        that's too short add on {time}
        let's have {time} of extra time
        have the timer go off {time} later
        delay the buzzer by {time}
        hold the alarm off for another {time}
        credit the clock with {time}
        put {time} back on the clock
        I reckon we need {time} more
        hey ref spot us another {time}
        add {time} for the toilet trip
        the doorbell went so can we get {time} extra
        nudge the timer up by {time}
        crank the clock up another {time}
        keep the timer going {time} longer
        {time} more
        {time} extra on the timer thanks
        plus {time} on the clock
        just add {time}
        please increase what's left by {time}
        we could do with a further {time}
        be a dear and add {time} to our time
        gimme {time} more on the timer
        toss another {time} on the clock dude
        we lost time buffering so add {time}
        extend our time limit by {time}
        {time} added time please referee
        allow {time} on top of what's left
        is it possible to get {time} added
        the clock should have {time} more on it
        I want the timer extended by {time}
        we're running out so put on {time} more
        feed the timer another {time}
        sure throw an extra {time} on it there
        everyone agrees to add {time}
        still making tea give us {time} longer
        up the timer by {time}
        sneak {time} more onto the clock
        let us carry on for an extra {time}
        time's tight so lengthen it by {time}
        push the timer out by {time}
        add an additional {time} to the countdown timer
        okay increment the timer by {time}
        we deserve {time} extra after that interruption
        may we please have {time} more time
        how about adding {time} to the stopwatch
        the baby woke up so we'll need another {time}
        jack the timer up by {time}
        sorry we're slow tack {time} onto the end
        give the clock a {time} top up
        go ahead and build in {time} more
        add {time}
        another {time}
        plus {time}
        extra {time} please
        {time} longer
        add on {time}
        extend by {time}
        {time} extra
        need {time} more
        gimme {time} more
        timer up {time}
        clock up by {time}
        {time} more pls
        just another {time}
        extend the timer {time}
        add another {time}
        put {time} more on
        an additional {time}
        top up {time}
        more time {time} more
        add {time} extra time
        {time} of overtime please
        a further {time}
        chuck on another {time}
        timer {time} longer
        allow {time} more
        give {time} extra
        plz add {time}
        increase timer {time}
        add time {time}
        stick another {time} on
        {time} more ref
        snooze the timer {time}
        can you add {time} to the clock
        give us another {time}
        please put an extra {time} on the timer
        we need {time} more on the clock
        could we have {time} longer
        I'd like to extend the countdown by {time}
        can I get an extra {time}
        let the clock run {time} longer
        bump the timer up by {time}
        would you kindly add a further {time}
        top the timer up with {time}
        can u add {time} to the timer
        put the timer up by {time}
        let's add {time} to what's left
        increase the remaining time by {time}
        please to give more {time} on the clock
        we're gonna need another {time}
        stretch the clock by {time}
        have the alarm go off {time} later
        push the timer back by {time}
        give them {time} more
        let me have {time} more to think
        I want {time} added to the timer
        the timer needs an extra {time}
        whack another {time} on the clock
        could you spare us {time} more
        raise the timer by {time}
        prolong the time by {time} please
        any chance of another {time}
        how about {time} extra on the clock
        add {time} onto the countdown that's running
        grant us an extension of {time}
        give us {time} back on the timer
        extend our time by {time}
        can we get {time} added on
        let's go {time} longer on the timer
        slap an extra {time} on there
        pop {time} more on the timer dear
        be a sport and give us {time} more
        wind the timer up by another {time}
        {time} on top of what we have
        add {time} of stoppage time
        give {who:aside} another {time}
        let {who:aside} have an extra {time} on the clock
        pizza's here add {time} to the timer
        we got interrupted so give us {time} more
        I'm still thinking add {time}
        the doorbell rang put another {time} on the clock
        we're not ready yet {time} more please
        add {time} the kettle's still boiling
        that's not long enough add another {time}
        I was in the loo so add {time}
        give us an extra {time} this one's hard
        {who:aside} is on the phone so add {time} to the clock
        we're nearly there just {time} more
        the dog got out stick {time} extra on the timer
        hang on hang on we need another {time}
        we started late so extend the timer by {time}
        somebody spilled the wine give us {time} longer
        add {time} to the timer we're getting snacks
        grandma needs longer add {time} please
        it's on the tip of my tongue give me {time} more
        we lost time arguing so put {time} back on
        oh come on another {time} won't hurt
        time's nearly up quick add {time}
        the baby woke up so we'll need {time} extra
        can't find the remote add {time} on
        we're running out of time extend it by {time}
        no rush tonight make the clock {time} longer
        {time} more on the timer I'm pouring drinks
        the wifi froze so it's only fair to add {time}
        I didn't hear the start can we have {time} more
        still looking for the scene another {time} please
        {who:aside} isn't back yet so top up the timer by {time}
        we were all laughing too hard add {time}
        don't buzz yet give it {time} more
        the clock's too tight increase it by {time}
        add like {time} we're so slow lol
        sorry we need more time maybe {time} more
        popcorn's not done so extend the countdown {time}
        give the timer another {time}
        stick {time} on the timer
        stick another {time} on the clock
        {time} more on the timer please
        we lost {time} buffering put them back on the timer
        {time} extra on the timer
        (stick|throw|tack|chuck|whack|bung) {time} [back] on <timer>
        put {time} back on <timer>
    - as: down
      plain: ["take {time} off the timer"]
      way: down
      said: |
        [<can_you>] (take|knock|shave|cut|chop|trim|lop|dock|strike) {time} off [<timer>|of <timer>]
        [<can_you>] (remove|subtract|deduct|take|take away|take off|knock off|cut|drop|strike|lose|minus) {time} from <timer>
        [<can_you>] (take off|knock off|subtract|remove|deduct|minus|shave off) {time}
        [<can_you>] (shorten|reduce|lower|cut|decrease|drop|trim) <timer> by {time}
        [<can_you>] (put|turn|bring|take|knock) <timer> down [by] {time}
        {time} (less|fewer|off) [on <timer>]
        {time} off <timer>
        (timer|clock) (minus|down|down by) {time}
        make <timer> {time} shorter
        take {time} off the clock
        knock {time} off
        shorten the timer by {time}
        cut {time} from the timer
        subtract {time}
        timer minus {time}
        reduce the time by {time}
        shave {time} off the clock
        give us {time} less
        remove {time} from what's left
        trim the timer by {time}
        drop {time} off the timer
        deduct {time} from the clock
        lose {time} from the timer
        chop {time} off it
        lop {time} off would you
        make the timer {time} shorter
        bring the clock down by {time}
        decrease the timer by {time}
        {time} less please
        {time} off the timer thanks
        timer down by {time}
        could you kindly take away {time}
        dock {time} from the clock
        we're ready early so cut {time}
        that's too long take off {time}
        it's getting late so knock off {time}
        lower the remaining time by {time}
        slash {time} from the clock
        have the timer go off {time} sooner
        bring the buzzer forward by {time}
        I'd like {time} less on the clock
        would you mind removing {time}
        the timer needs {time} taken off
        we don't need that long so lose {time}
        get rid of {time} from the timer
        wipe {time} off the clock
        scrub {time} from our time
        ah sure take {time} off it there
        whack {time} off the timer mate
        I reckon we can cut it by {time}
        let's hurry things up and drop {time}
        shrink the timer by {time}
        minus {time} on the clock
        just take {time} away
        please reduce what's left by {time}
        any chance of shortening it by {time}
        snip {time} off the end
        the taxi's coming so trim {time}
        you added too much take {time} back off
        the clock should have {time} less on it
        I want the timer reduced by {time}
        run the clock down by {time}
        burn {time} off the timer
        pull {time} off the clock
        dial the timer down by {time}
        nudge the clock down {time}
        cut our time short by {time}
        can we have {time} less time
        everyone's back so take {time} off
        this is dragging shave off {time}
        delete {time} from the timer
        hey ref ditch {time} from the clock
        strip {time} out of the timer
        take out {time}
        how about cutting {time} off the stopwatch
        we could do with {time} less
        is it possible to get {time} deducted
        be a dear and shorten our time by {time}
        the timer's {time} too long so fix it
        there's {time} too much on the clock
        let the timer finish {time} earlier
        sound the alarm {time} sooner
        okay decrement the timer by {time}
        hack {time} off that thing
        slice {time} from the time remaining
        I've work tomorrow so cut the clock by {time}
        we started the timer late so subtract {time}
        go ahead and axe {time}
        lessen the time limit by {time}
        {time} shorter on the timer
        may we have {time} removed from the clock
        dinner's nearly ready so reduce it by {time}
        take {time} off the countdown timer
        clip {time} off the timer buddy
        we all agree to knock the clock down by {time}
        pare the timer down by {time}
        less time please about {time} less
        scratch {time} off the clock
        the kids are tired so make it {time} shorter
        take off {time}
        {time} less
        minus {time}
        take {time} off
        knock off {time}
        remove {time}
        cut {time}
        {time} shorter
        timer down {time}
        clock down by {time}
        shave off {time}
        {time} off the clock
        {time} off the timer
        reduce by {time}
        shorten by {time}
        deduct {time}
        lose {time}
        take away {time}
        {time} less pls
        chop {time} off
        trim {time} off
        dock {time}
        less time by {time}
        drop {time} off it
        decrease timer {time}
        timer {time} shorter
        {time} fewer
        plz remove {time}
        lop off {time}
        cut it by {time}
        {time} off please
        reduce time {time}
        take another {time} off
        can you take {time} off the clock
        remove {time} from the timer
        please subtract {time} from the countdown
        reduce the timer by {time}
        cut {time} from the clock
        could you knock {time} off the timer
        we need {time} less than that
        lower the timer by {time}
        turn the timer down by {time}
        decrease the remaining time by {time}
        would you kindly deduct {time} from the clock
        can u take {time} off the timer
        let's shave {time} off what's left
        have the buzzer go {time} earlier
        make the timer end {time} sooner
        give them {time} less
        please to make less the time by {time}
        I want {time} removed from the clock
        take {time} away from our time
        slash {time} off the countdown
        trim the clock by {time}
        wind the timer down by {time}
        run {time} off the clock
        get rid of {time} on the timer
        drop the timer by {time}
        how about {time} less on the timer
        we can do it with {time} less
        let the clock run out {time} sooner
        bring the alarm forward by {time}
        pop the timer down by {time} dear
        dock them {time} on the clock
        take {time} out of the time left
        could we lose {time} from the timer
        cut down the time by {time}
        I think we should take {time} off the time
        just knock a good {time} off that clock
        scrub {time} from the timer
        put the timer down {time}
        have the timer finish {time} early
        hack {time} off the clock mate
        give {who:aside} {time} less
        take {time} off {who:aside}'s clock
        that's way too long take {time} off
        it's getting late cut {time} from the timer
        we don't need that long knock off {time}
        the taxi's coming so shorten the timer by {time}
        take {time} off the clock this is dragging
        I started the timer late so remove {time}
        too easy give us {time} less
        dinner's nearly ready take {time} off the timer
        let's hurry this up minus {time} on the clock
        {who:aside} is stalling so dock {time} from the timer
        you added too much take off {time}
        we're almost done so cut the timer by {time}
        reduce the clock by {time} I've got work tomorrow
        the kids are getting bored shave {time} off the timer
        put some pressure on and take {time} away
        they had a head start so subtract {time}
        nobody needs all that time drop it by {time}
        I'm falling asleep here {time} off the clock please
        to be fair we should deduct {time} from the timer
        speed things up and chop {time} off the countdown
        {time} less on the timer we've a train to catch
        everyone's back already so take {time} off
        the clock's too generous lower it by {time}
        make it harder cut {time} off the time
        we already used some so remove {time} from the clock
        ugh this is taking forever knock {time} off the timer
        babysitter leaves soon so trim {time} from the clock
        {who:aside} has to go soon take {time} off the timer
        the timer is {time} too long
        we're quick so we'll manage with {time} less
        bedtime's close make the timer {time} shorter
        take like {time} off it's so boring lol
        sorry too much time please reduce by {time}
        food's getting cold so end the timer {time} earlier
        oops I overdid it subtract {time} from the timer
        chop {time} off the timer
        trim {time} from the clock

  amend:
    sentences:
    - say: make that {number}
      odds: 0.1
      hear: |
        (make that|I meant) {amount:number}
        (actually|no) (it|that) was {amount:number}
    - slots: {maybe_in_all: true}
      odds: 0.02
      hear: it should be {amount:number}
    - odds: 0.02
      hear: |
        (it|that) was {amount:number} not {amount:was}
        make that <a_length>
    lines:
      undone.amend: the correction
      amend.what: &amend_what I don't know what that corrects. Say the whole command.
      not_now.amend: *amend_what
    own_words:
    - plain: ["make that {n}", "make that {time}", "that was {n} not {n:was}"]
      way: set
      said: |
        (actually|no|sorry|no wait|wait|oops|correction|my mistake|hang on|no sorry|my bad|wrong) (it was|that was|it was only|that was only|there were|there were only|make that|make it|I meant|I said|I mean|it was just|that should have been|it was really|it was more like) {n}
        (actually|no|sorry|no wait|oops|correction) (it was|that was|there were|make that|I meant|it was only|that was only) {n} (kills|deaths|dead|cards|of them)
        (make that|I meant|I meant to say|I should have said|change that to|change it to|correct that to|that should have been|it should have been|it was actually|that was actually|it was only|it was really|amend that to) {n} [kills|instead|actually]
        (actually|no|sorry|correction|no no) {n}
        (that last one|the last one|the last report|that last lot|the last call|my last report) (was|was only|was actually|should be|should have been|was really) {n} [kills|deaths]
        (change|correct|make) (the last report|that last one|the last one|the last call) [to] {n}
        (make that|make it|I meant|actually make it|no make that|sorry I meant|change that to|actually) {time}
        [actually|no|sorry] [it was|that was|I said|I meant|it's|it should be|make that|there were] {n} [kills] not {n:was}
        (not|it wasn't|that wasn't|it's not) {n:was} [kills] (it was|but|it's|make it|only) {n}
        (change|correct|make) (the|that|those) {n:was} [kills] (to|into|a) {n}
        (change|correct) (the count|the total|it|that) from {n:was} to {n}
        (I said|you put|you heard) {n:was} but (I meant|it was|it should be) {n}
        (the|those) {n:was} [kills] (were|was|should be|should have been) [actually|only|really] {n}
        actually it was {n}
        sorry only {n} died there
        make that {n}
        I meant {n}
        no {n}
        correction {n}
        oops that should be {n}
        wait it was {n}
        I said {n}
        no I meant to say {n}
        my mistake {n}
        my bad it's {n}
        scratch that it was {n}
        sorry make it {n}
        rather {n}
        hang on that was {n}
        you misheard it's {n}
        change that to {n}
        that should have been {n}
        thinking again it's {n}
        come to think of it {n}
        it was really {n}
        in fact there were {n}
        only {n} actually
        no no just {n}
        I misspoke it's {n}
        let me correct that to {n}
        amend that to {n}
        fix that it was {n}
        I miscounted that lot it was {n}
        hold on {n} sorry
        whoops I mean {n}
        beg your pardon {n}
        apologies that was {n}
        tell a lie it was {n}
        nah it was {n} mate
        ah no sorry {n}
        you heard wrong I said {n}
        wrong number it's {n}
        typo I meant {n}
        that was meant to be {n}
        better make that {n}
        turns out it was {n}
        looking again it was {n}
        revise that to {n}
        could you alter that to {n}
        put {n} instead
        {n} is what I said
        {n} I mean
        {n} sorry
        err make it {n} instead
        not quite it was {n}
        I got that wrong it's {n}
        slip of the tongue {n}
        what I meant was {n}
        actually {n} died in that bit
        there were only {n} in that scene
        no wait there were {n} of them
        update that to {n}
        switch that to {n} please
        I take that back it was {n}
        excuse me I intended {n}
        that last number should read {n}
        you got it wrong I told you {n}
        nope {n}
        well actually more like {n}
        replace that with {n}
        edit that to say {n}
        shoot I meant {n}
        the right figure there was {n}
        it was {n} not {n:was}
        {n} not {n:was}
        not {n:was} but {n}
        I said {n} not {n:was}
        I meant {n} rather than {n:was}
        change that {n:was} to {n}
        make it {n} instead of {n:was}
        that {n:was} should be {n}
        it wasn't {n:was} it was {n}
        sorry {n} died not {n:was}
        you heard {n:was} but I said {n}
        I said {n:was} but meant {n}
        swap the {n:was} for {n}
        replace {n:was} with {n}
        correct that from {n:was} to {n}
        only {n} there not {n:was}
        {n:was} was wrong it's {n}
        no not {n:was} {n}
        actually {n} kills not {n:was}
        you put {n:was} and it should be {n}
        forget {n:was} it's {n}
        scratch {n:was} make it {n}
        I called {n:was} but there were {n}
        instead of {n:was} put {n}
        my mistake {n} rather than {n:was}
        that was never {n:was} it was {n}
        you logged {n:was} when it was {n}
        oops typed {n:was} meant {n}
        should have been {n} and not {n:was}
        did I say {n:was} I mean {n}
        nah mate {n} not {n:was}
        I thought {n:was} but it's really {n}
        please amend {n:was} to {n}
        the {n:was} was a slip it's {n}
        there were {n} of them not {n:was}
        make it {n}
        actually {n}
        sorry {n}
        no wait {n}
        oops {n}
        I mean {n}
        change it to {n}
        that was {n}
        it was {n} actually
        should've been {n}
        {n} rather
        scratch that {n}
        my bad {n}
        no no {n}
        hang on {n}
        wait make it {n}
        nope it was {n}
        call it {n} instead
        fix that to {n}
        correct that to {n}
        meant to say {n}
        sorry I meant to say {n}
        I should've said {n}
        can you change that to {n}
        could you make that {n} please
        please correct that number to {n}
        you misheard I said {n}
        what I said was {n}
        the number I meant was {n}
        let me correct that it was {n}
        I got that wrong it was {n}
        I misspoke make it {n}
        slip of the tongue I meant {n}
        I miscounted make that {n}
        on second thoughts make it {n}
        I was chewing I said {n}
        it's noisy in here I said {n}
        too much wine I meant {n}
        I beg your pardon dear I meant {n}
        I tell a lie it was {n}
        pls change that to {n}
        u heard wrong I said {n}
        lol no make it {n}
        sorry my english I want to say {n}
        to be precise that was {n}
        wrong number it was {n}
        swap that number for {n}
        autocorrect sorry {n}
        it was only {n}
        actually it was just {n}
        no that was only {n}
        come to think of it that was {n}
        I looked again and it was {n}
        {who:aside} says it was {n} so change it
        {who:aside} meant {n}
        sorry {who:aside} distracted me make that {n}
        make that {n} I can't count
        make it {n} I wasn't wearing my glasses
        whoops that ought to have been {n}
        let's make that {n} instead
        update that to {n} please
        or rather {n}
        hold on I meant {n} there
        no you daft thing I said {n}
        {n} is what I meant
        make that {time}
        make it {time}
        actually {time}
        sorry {time}
        I meant {time}
        no {time}
        no wait {time}
        I said {time}
        change that to {time}
        {time} I mean
        correction {time}
        oops I mean {time}
        better make it {time}
        that should have been {time}
        sorry I meant to say {time}
        can you make that {time} instead
        you misheard me I said {time}
        on second thoughts make that {time}
        that's too long make it {time}
        that's too short make that {time}
        the pizza's late so make that {time}
        scratch that {time}
        pls change it to {time}
        I should've said {time}
        my mistake it was {time}
        {time} instead
        correct that to {time} please
        {who:aside} says make it {time}
        hang on let's make that {time}
        I misspoke I wanted {time}
        or rather {time}
        no no I asked for {time}
        that was supposed to be {time}
        wrong length I meant {time}
        make that {time} would you dear
        {time} is what I said
        nah make it {time}
        I got muddled it's meant to be {time}
        amend that to {time}
        whoops should've been {time}
        you've got {n:was} but it's really {n}
        only {n} of those {n:was} died
        that was {n} not {n:was}
        not {n:was} {n}
        I meant {n} not {n:was}
        it's {n} not {n:was}
        make that {n} not {n:was}
        {n} instead of {n:was}
        change {n:was} to {n}
        change that {n:was} to a {n}
        make the {n:was} a {n}
        swap {n:was} for {n}
        correct the {n:was} to {n}
        {n} rather than {n:was}
        the {n:was} should've been {n}
        turn that {n:was} into {n}
        I said {n:was} but I meant {n}
        you put {n:was} but it was {n}
        you wrote down {n:was} and it should be {n}
        I told you {n:was} but it's actually {n}
        we called {n:was} but there were {n}
        it isn't {n:was} it's {n}
        when I said {n:was} I meant {n}
        did I say {n:was} I meant {n}
        {n:was} is wrong it's {n}
        {n:was} was a mistake make it {n}
        forget {n:was} it was {n}
        sorry not {n:was} I wanted {n}
        no not {n:was} only {n}
        why {n:was} I said {n}
        who said {n:was} it was {n}
        {n:was} was too many it was {n}
        of those {n:was} only {n} died
        only {n} of the {n:was} were really killed
        just {n} out of those {n:was} are dead
        I called {n:was} but only {n} went down
        we said {n:was} but just {n} actually died
        out of that {n:was} only {n} count
        it looked like {n:was} but it was {n}
        I thought it was {n:was} but it's {n}
        we rewound and it was {n} not {n:was}
        u put {n:was} I said {n}
        is not {n:was} is {n}
        the correct figure is {n} and not {n:was}
        listen properly {n} not {n:was}
        it's {n} dear not {n:was}
        {who:aside} said {n:was} but it was really {n}
        you have {n:was} down but the real number is {n}
        {n:was} was too low make it {n}
        I typed {n:was} by accident it's {n}
        that's {n} you've got it as {n:was}
        sorry that was {n} people not {n:was}
        that {n:was} should've been a {n}
        actually more like {n} in that last lot change it
        only {n} of those {n:aside} died
        that last one was actually {n} people
        that lot was {n} not {n:was}
        sorry only {n} in that last batch
        did i say {n:was} meant {n}
        recounted that shootout it was {n} rather than {n:was}
        not {n:was}, {n}
        {n}, not {n:was}
    - as: present
      plain: ["it should be {n}"]
      way: set
      said: |
        [no|actually|sorry] (it should be|should be|it ought to be|that should be|it's actually|it's really|it's only|it should only be|call it) {n}
        (actually|no|correction|wrong|no wait) it's {n}
