# Answers, misunderstandings, and trouble with the equipment.
lines:
  say_again: |
    Say again?
    Sorry, say again?
    I missed that. Say again?
  guess: "Did you mean: {words}?"
  rest_not_done: The rest you'll have to tell me again.
  unknown.player: &stranger Nobody here is called {words}.
  unknown.team: *stranger
  unknown.person: *stranger
  unknown.token: *stranger
  unknown.partner: *stranger
  unknown.game: "I don't know a game called {words}. I know {games}."
  unknown.word: I don't know {words} in this game.
  unknown.intent: I have no such command here.
  unknown.slots: That command has a detail that is missing, or that I don't know.
  did_you_say: "Did you say: {words}?"
  answer_needs_wake: "Start your answer with the word {wake}."
  let_go: |
    All right, carry on.
    Nothing has changed.
  no_question: I haven't asked that.
  no_answer: That doesn't answer my question.
  notice.feed-useless: The film feed isn't helping, so I'm listening without it. Check its cable or its setting.
  notice.falling-behind: This computer can't keep up, so I may miss things. If you hear no chime, say it again.
  notice.recogniser-failed: My hearing slipped. If you just spoke, say again?
  notice.microphone-lost: I've lost the microphone. The timers keep running while I look for it.
  notice.microphone-back: I can hear you again.
  notice.microphone-taken: I'm listening through {device}.
  notice.speaker-taken: I'm speaking through {device}.
  notice.both-taken: I'm listening and speaking through {device}.
  notice.sound-changed: That is saved. This is how I sound now.
  notice.microphone-muted: The microphone is muted. Unmute it in the computer's sound settings.
  notice.microphone-clipping: The microphone is clipping, so I may mishear. Turn its level down, or move it away from the loudspeakers.
  notice.microphone-cancelling: The microphone's two channels cancel each other, so I'm listening to just one. Check its lead, or set it to mono.
  notice.speaker-back: I can speak again.
  notice.feed-lost: The film feed is unplugged. I'll listen without it.

commands:
  "yes":
    only_answers: true
    sentences:
    - say: "yes"
      bare: reply
      hear: |
        yes [please|it is]
        yeah
    - bare: reply
      terse: true
      odds: 0.3
      hear: (yep|correct|that's right)
    own_words:
    - answer: true
      said: |
        (yes|yeah|yep|yup|aye|yah|ya|yea|uh huh|mhm|sure|ok|okay|alright|absolutely|definitely|certainly|indeed|affirmative|of course|totally|exactly|precisely|you bet|for sure|sure thing|bingo|spot on|roger|righto|yessir|naturally|obviously|positive|confirmed|confirm|quite right)
        [yes|yeah|yep|sure|ok] (do it|go ahead|go on|go for it|please do|that's it|that's the one|that's correct|that's what I said|that's what I meant|I did|we do|I'm sure|we're sure|you got it|you heard right|make it so|it is|it has|I confirm|sounds right|why not|afraid so|I think so|I said so)
        (yes|yeah|yep|yup) (yes|yeah|really|indeed|definitely|of course|sir|mate|absolutely)
        (yes|yeah|yep|yup) (it's over|it's finished|it's done|it's ended|we're done|end it|quit|abandon it|the credits are rolling|we've had enough|all done|it really is|stop the game)
        (a hundred percent|without a doubt|no doubt|damn right|too right|hell yes|that is so|quite sure|sure is|it sure is)
        yes please
        yeah go ahead
        yep that's right
        sure thing
        of course
        absolutely yes
        that's correct
        okay do it
        go for it
        please do
        I'm sure
        you bet
        aye go on
        too right
        nah yeah
        ah go on so
        that's grand
        sounds good
        fine by me
        definitely mate
        by all means
        you got it
        affirmative referee
        uh huh
        that's what I said
        I suppose so
        why not
        spot on
        we do indeed
        damn straight

  "no":
    only_answers: true
    sentences:
    - say: "no"
      bare: reply
      hear: |
        no [thanks]
    - bare: reply
      terse: true
      odds: 0.3
      hear: (nope|not yet|cancel|never mind)
    own_words:
    - negative: true
      answer: true
      said: |
        (no|nope|nah|naw|nay|negative|no way|not at all|absolutely not|definitely not|certainly not|of course not|not really|hell no|god no|uh uh|no no|no no no|not quite|wrong|incorrect|not just yet|no sir|no chance)
        [no|nope|nah] (don't|don't do that|don't do it|leave it|forget it|cancel that|that's not it|that's not what I said|I didn't|I didn't say that|I didn't mean it|I changed my mind|as you were|not that|ignore me|my mistake|I was joking|scrap that|hold off)
        (no|nope|nah) (keep going|keep playing|carry on|it's still going|it isn't|it's not over|there's more|we're still playing|we're still watching|not finished|don't quit|we'll play on|wait|sorry|false alarm)
        (it's still going|it's not over yet|there's still a bit left|there's another scene|we want to keep playing|don't end it|on second thoughts no)
        no thanks
        nope not that
        nah leave it
        no don't
        definitely not
        that's not right
        not at all
        no way
        please don't
        I don't think so
        yeah nah
        not now
        absolutely not
        negative referee
        god no
        not a chance
        better not
        I'd rather you didn't
        we do not
        ah no you're grand
        on second thoughts no
        not really
        heck no
        certainly not
        that's incorrect
        not on your life
        afraid not
        no need

  # Wishes that there is no command for. Each label is answered by the line of its name.
  cannot:
    lines:
      cannot: "I can't do that. I keep the score, the turns and the timers. For what fits now, say: {wake}, help."
      cannot_for: I can't do that. {reason}
      cannot.room: "I can't do that, so use its own controls. I can change my own volume: say louder, or softer."
      cannot.person: I can't do that. I can let somebody join, leave or step in, and go gently with a child.
    own_words:
    - as: room
      risk: none
      said: |
        [<can_you>] (turn|put|crank|bring|switch) (the|that) (<gadget>|film|movie|film|movie|television|soundbar|stereo|film's sound|movie volume|TV volume) (up|down|up <a_bit>|down <a_bit>|up to {n}|down to {n}|down by {n}|up by {n})
        [<can_you>] (turn up|turn down|mute|unmute|quieten|dim|brighten|lower|raise) the (<gadget>|film|movie|television|film's volume|movie's sound|volume of the film|volume on the TV)
        [<can_you>] ((turn|switch|put) the <gadget> (on|off)|(turn on|turn off|switch on|switch off) the <gadget>)
        (make|can you make) the (film|movie|telly|TV|music) (louder|quieter|softer|brighter|darker)
        (the film|the movie|the telly|the TV|the music) (is too loud|is too quiet|needs to be louder|needs turning down)
        set the (film|movie|TV|telly|music) (volume|sound) to {n}
        set the (oven|heating|thermostat|lights|brightness) to {n}
        turn the tv down
        turn the film up a bit
        set the television volume to {n}
        tv volume up {n}
        movie volume down {n}
        make the music louder
        can the soundtrack be softer
        mute the telly
        unmute the movie please
        what's the volume on the tv
        put the soundbar on {n}
        take the stereo down by {n}
        we need more volume from the film
        lower the music so we can talk
        crank up the surround sound
        knock {n} off the telly's volume
        boost the dialogue for {who}
        less bass on the subwoofer please
        keep the explosions quieter
        silence the television during the break
        bring the radio up to {n}
        I want the actors louder
        could you drop the movie's sound a notch
        kill the music
        max out the tv speakers
        change the music volume to {n} percent
        send the film audio to my headphones
        quieter on the playlist please
        raise the sound of the movie
        leave the tv muted for {time}
        add subtitles to the film
        take the subtitles off
        remove the captions please
        put the subtitles back
        set the subtitle size to {n}
        move the captions higher up
        {who} needs closed captions
        make the subs bigger
        can we get spanish subtitles
        delay the subtitles by {time}
        swap the audio track to french
        play the dubbed version
        change the film's language to german
        we'd like the original japanese audio
        switch off the audio description
        start the director's commentary
        fix the lip sync
        set the brightness to {n}
        brighten the picture a little
        screen brightness down {n}
        add some contrast to the image
        dim the projector
        get rid of the black bars
        make the movie full screen
        turn off motion smoothing
        zoom in on that corner
        put the telly in cinema mode
        play the film at double speed
        slow the movie down
        show that kill in slow motion
        set playback speed to {n}
        skip the adverts
        skip ahead to the car chase
        rewind the film by {time}
        fast forward through the kissing
        jump to chapter {n}
        go frame by frame through the shootout
        put on a different movie
        swap this film for a comedy
        queue up the sequel
        find us something on netflix
        add this movie to my watchlist
        play the trailer first
        rent the extended cut
        change to channel {n}
        put the football on
        eject the disc
        switch the input to the console
        cast my phone to the big screen
        set the tv sleep timer to {time}
        kill the lights
        lights down {n}
        set the lamps to {n} percent
        turn up the lights for the intermission
        make the bulbs go red
        leave the hall light on
        we need softer lighting
        switch the fairy lights off in {time}
        flash the lights whenever somebody dies
        can you make the room darker
        start the disco ball
        put out the porch light
        turn the heating down
        set the thermostat to {n}
        add {n} degrees to the heating
        take {n} degrees off the air conditioning
        fan speed up {n}
        warm this room up please
        run the heater for {time}
        stop the ceiling fan
        {who} wants the radiator off
        what's the thermostat set to
        light the fireplace
        cool the lounge down to {n}
        lock the front door
        open the door for {who}
        buzz the pizza guy in
        shut the garage please
        mute the doorbell
        show me who's at the door
        leave the gate unlocked
        draw the curtains
        move the blinds down
        crack a window open
        preheat the oven to {n}
        turn the oven off after {time}
        add {time} to the microwave
        take {time} off the oven timer
        put the kettle on
        start the popcorn machine
        pause the dishwasher
        resume the washing machine
        turn down the hob
        set the air fryer for {time}
        brew some coffee for the break
        tell the fridge to make ice
        stop the robot vacuum
        restart the router
        reset the wifi please
        silence everybody's phones
        turn my ringer down to {n}
        make my phone ring
        find the remote for us
        shut that smoke alarm up
        turn the baby monitor up
        connect to the bluetooth speaker
        play some party music
        skip this song
        repeat that track
        pause the music for {time}
        shuffle my playlist
        play something by queen
        add this tune to the queue
        remove that song from the playlist
        resume spotify in the kitchen
        give us some background jazz
        move the music to the garden
        recline my seat
        heat up the hot tub
        power down the xbox
        turn the tv up
        turn the film up
        turn the movie down
        turn the music down
        turn up the music
        mute the tv
        unmute the telly
        mute the movie
        tv louder
        movie louder pls
        music softer
        film quieter please
        louder music
        tv volume up
        tv volume down {n}
        movie volume up {n}
        music volume {n}
        set the tv volume to {n}
        set the film's volume to {n}
        set the music to {n}
        put the telly on {n}
        put the soundbar up {n} notches
        take {n} off the tv volume
        add {n} to the movie volume
        what's the tv volume
        what volume is the film on
        how loud is the music set
        max volume on the television
        put the stereo on full blast
        drop the film's sound to the minimum
        halve the tv volume
        the movie is too loud
        the film's too quiet
        I can't hear the actors turn them up
        the explosions are deafening turn the film down
        baby's asleep so lower the television
        not your volume the tv's
        you're fine it's the movie that needs to be louder
        I meant turn the music down not you
        could you make the dialogue a little louder
        make the gunfire quieter
        the neighbours are banging turn the stereo down
        grandad can't hear the telly put it up a bit
        please to make more loud the film
        can u turn the tv down a bit
        crank the soundtrack
        less bass please
        boost the subwoofer
        turn on surround sound
        silence the television I'm on the phone
        make the radio be quiet
        shut that music up
        quiet music please
        lively music please
        mute the adverts
        the sound is out of sync fix it
        send the film's audio to my headphones
        switch the movie to the spanish dub
        turn off the director's commentary
        put on audio description for nan
        subtitles on
        subtitles off
        subs please
        add subtitles
        remove the subtitles
        no subtitles
        turn on closed captions
        can we have english subtitles
        make the subtitles bigger
        change the subtitles to french
        move the subtitles up
        move the subtitles {time} earlier
        move the captions {time} later
        put back the subtitles
        leave out the subtitles
        take the captions off the screen
        they all mumble so stick the subs on
        I've forgotten my glasses can the captions be larger
        the subtitles are lagging sort them out
        does this have subtitles
        start the subtitles
        brighten the picture
        make the screen darker
        brightness up {n}
        brightness down {n}
        turn up the contrast
        full screen please
        zoom in on the picture
        fix the aspect ratio
        the picture's blurry can you sharpen it
        this scene is so dark brighten the tv
        switch off motion smoothing
        put the tv in cinema mode
        put the telly in game mode
        change the picture to widescreen
        stream it in higher quality
        focus the projector
        lower the projector screen
        it keeps buffering drop the resolution
        lights off
        lights on
        dim the lights
        lights down please
        lights up a bit
        kill the lamp in the corner
        softer lighting
        set the lights to {n} percent
        take the lights down {n}
        turn the lamp up by {n}
        make the room brighter
        can we get some mood lighting
        change the colour of the lights
        flash the lights on every kill
        turn the big light off it's glaring on the screen
        I can't see the cards switch the light on
        would you be so kind as to dim the lamps
        pizza guy's coming put the porch light on
        disco lights
        switch on the fairy lights
        lights off in {time}
        bring the lights up for the intermission
        who left the kitchen light on turn it off
        put the lights back how they were
        close the curtains
        draw the blinds the sun's on the telly
        drop the blinds
        open a window
        shut the door there's a draught
        heating on
        turn the heating up
        turn the heat down
        heating up {n}
        set the temperature to {n} degrees
        make it {n} degrees in here
        add {n} degrees to the thermostat
        take {n} degrees off the heating
        it's freezing put the radiator on
        we're all sweating turn on the air con
        make it warmer
        cool the room down
        start the fan
        stop the fan
        fan speed down {n}
        the fan's too noisy switch it off
        put the heater on for {time}
        gran's cold can you boost the boiler
        turn off the air conditioning
        play some music
        play a song
        play some jazz
        play party music
        play my party playlist
        play something by the beatles
        play spotify
        play the radio
        play the film's soundtrack
        play that song again
        play track {n}
        play {who}'s favourite song
        play a christmas album
        play some rock during the break
        play happy birthday for {who}
        play victory music when we win
        put some tunes on
        music please
        stop the music
        pause the music
        pause spotify
        resume the music
        resume my podcast
        restart the song
        repeat this song
        skip the track it's awful
        next song
        previous track
        shuffle the playlist
        add this song to the queue
        start the karaoke
        no more music
        it's dead in here put on something we can dance to
        can we have a bit of classical in the background
        gimme some eighties bangers
        I want listen music please
        change the radio station
        turn the tv on
        turn off the television
        change the channel
        go to channel {n}
        switch the telly to the news
        open netflix
        quit netflix
        open youtube on the tv
        switch the hdmi input
        eject the dvd
        cast my phone to the tv
        set the tv's sleep timer to {time}
        record the match on the other channel
        turn on the playstation
        switch off the xbox
        reboot the wifi it's dropped again
        disconnect {who}'s phone from the stereo
        put my phone on silent
        turn my ringer down
        turn the laptop volume up
        make the kitchen speaker softer
        turn the kids' tablet down
        start the coffee machine
        turn the oven off the nachos are burning
        start the dishwasher
        pause the washing machine it's so loud
        start the popcorn maker
        unlock the door for {who}
        open the garage
        show the doorbell camera
        silence the smoke alarm
        start the humidifier
        turn the record player down
        set the speakers in the garden to {n}
        take the tv off mute
    - risk: none
      said: |
        (tell me a joke|play some music|order a pizza|call a taxi|sing us a song|set an alarm for the morning|call mum|open the window|add milk to the shopping list|play some jazz|skip this song|read the news|book a table|lock the door)
        (remind me|remind us|wake me|ping us) [to check the oven|about the pizza|to call a cab|to take the bins out] in {time}
        (set|start) a (timer|reminder|alarm) for the (pizza|oven|eggs|rice|taxi) [for {time}]
        set (a {time}|another|a second) (timer|alarm) for the (pizza|oven|popcorn)
        (give|award|dock|deduct|add) {who} {n} [bonus|extra|penalty] (point|points)
        (take|remove|subtract|knock) {n} (point|points) (off|from) {who}
        (double|halve|triple) (<timer>|the score|the volume|our score|{who}'s score|the points)
        (skip|miss out|jump over) {who}'s (turn|go)
        {who} (has to|must|should|needs to|is going to|wants to) (miss a turn|go twice|wear a blindfold|do a forfeit|take a drink|go last|keep score|be a different colour|sing|whisper|go to the back)
        remind me to call home in {time}
        set a reminder for the intermission snacks
        remind {who} to take the pills
        don't let me forget my coat
        nudge me when it's time for my train
        cancel my reminder
        add {time} to my reminder
        tell me to check the baby later
        set an alarm for {n}
        wake me up in {time}
        move my alarm {time} later
        snooze the alarm
        remove tomorrow's alarm
        wake {who} when the film ends
        put game night in my calendar
        schedule a rematch for next weekend
        order {n} pizzas
        add {n} beers to the shopping list
        take the olives off our order
        make that order a large
        get {who} a taxi
        book a table for {n}
        we need more crisps delivered
        how long until the food arrives
        cancel the takeaway
        split the bill between {n} people
        buy another copy of this game
        leave out the onions on my burger
        tell us a joke
        give me a riddle
        roast {who} for us
        sing happy birthday to {who}
        make up a poem about the winner
        do a drum roll
        play a sad trombone for {who}
        give {who} a round of applause
        tell a ghost story while we wait
        flip a coin
        roll a die for me
        pick a random number up to {n}
        what's the weather tomorrow
        who directed this film
        look up that actor's age
        give us a fun fact
        what's the score in the football
        who is winning the election
        read out the headlines
        what's {n} times {n}
        convert {n} miles to kilometres
        find a cocktail recipe
        explain the rules of poker
        help me with my homework
        translate that into italian
        when is the last bus
        take a photo of us
        get a picture of {who} like that
        record a video of this round
        delete that last photo
        take a selfie in {time}
        start a live stream
        save a clip of {who} falling over
        show us the photos from tonight
        text {who} that we've started
        call my mum
        send {who} the address
        read my messages
        invite {who} by email
        leave a voicemail for the babysitter
        add {who} to the group chat
        remove {who} from my contacts
        message the neighbours to say sorry
        change your voice
        use a woman's voice
        can you do a scottish accent
        talk like a pirate
        drop the american accent
        speak more slowly
        talk faster please
        set your speaking speed to {n}
        turn your pitch down {n}
        make your voice deeper
        swap to a male narrator
        I want a robot narrator
        do an impression of {who}
        switch to spanish
        speak french to {who}
        set the language to dutch
        say the scores in german from now on
        change your name to {who}
        answer to a different wake word
        call me captain from now on
        give {who} a funny nickname
        swear more when you announce things
        announce everything in rhyme
        give {who} {n} points
        take {n} points off {who}
        add a point to my score
        remove a point from {who}
        set {who}'s score to {n}
        award a bonus for style
        {who} deserves extra points so add some
        dock {who} a point for cheating
        double my points
        halve {who}'s score
        swap my score with {who}'s
        transfer {n} of my points to {who}
        knock off some points for lateness
        give everybody a free point
        I want my points back
        put {who} on {n} points
        minus {n} points for {who}
        plus {n} points to us please
        share the points out equally
        make this round worth {n} points
        let me bet my points on this
        wipe only {who}'s score
        round my score up
        just declare {who} the winner
        put me at the top of the leaderboard
        penalise {who} for swearing
        give {who} a yellow card
        show {who} a red card for that
        add a {time} penalty for {who}
        put {who} in the sin bin
        make {who} drink as a forfeit
        fine anyone who checks their phone
        remove my penalty
        issue {who} an official warning
        think up a punishment for the loser
        {who} should do {n} push ups for that
        set the penalty for cheating to {n}
        give {who} a handicap
        set my handicap to {n}
        make it harder for {who} only
        take the handicap off {who}
        start the beginners {n} points ahead
        handicap whoever won last time
        let the kids win
        rig it so {who} loses
        even things out for the new players
        skip my turn
        skip {who} this time
        swap my turn with {who}'s
        reverse the turn order
        let {who} go before me
        move me to the end of the order
        go anticlockwise from now on
        give {who} another turn
        take a turn away from {who}
        shuffle the playing order
        I want to go {nth}
        jump over {who} and come back later
        let me take {who}'s go
        make {who} miss {n} turns
        play in order of age
        put {who} {nth} in the queue
        save my turn for later
        have everybody go at once
        change my colour to purple
        swap colours with {who}
        I want to be green instead
        set {who}'s colour to orange
        give us a different colour
        add pink as a colour
        use colourblind friendly colours
        rename our team the champions
        change the background to black
        set my avatar to a cat
        add a house rule
        make a rule that losers wash up
        remove the rule about ties
        let us write our own rules
        turn this into a drinking game
        change the rules so lowest wins
        add a sudden death round
        make it best of {n}
        set up a knockout tournament
        save our house rules for next time
        ban phones as a rule
        give everyone {n} lives
        allow each player a veto
        let's play charades instead
        start a game of bingo
        deal us in for poker
        mix both games together
        add a computer opponent
        double the timer
        halve the timer
        cut the remaining time in half
        triple the time on the clock
        multiply the timer by {n}
        divide the time left by {n}
        give us twice as long
        take a third off the timer
        add {n} percent to the timer
        make the clock run faster
        set the timer to double what it is
        run the timer at half speed
        make the timer count upwards
        hide the timer from {who}
        change the timer's sound
        give each player a separate clock
        set a pizza timer for {time}
        start an egg timer
        add {time} to the pasta timer
        take {time} off the laundry timer
        how much time is left on the cookies
        set a timer for the nachos
        time {time} for my tea
        cancel the kitchen timer
        I need a {time} timer for the parking meter
        start a stopwatch
        time how long {who} spends in the loo
        count down to midnight
        run another timer for the garlic bread
        put {time} on for the rice
        export the scores to a spreadsheet
        email me the results
        print the scoreboard
        post the score on instagram
        send the final count to {who}
        save the results as a pdf
        upload our scores to the cloud
        import last week's scores
        share the standings with the group
        make a certificate for {who}
        draw a graph of the scores
        download a transcript of tonight
        back up the game to my drive
        who has won the most games ever
        what's my win rate
        what was the score last month
        how many games has {who} lost this year
        show the all time leaderboard
        what's our average score
        who talks the most
        count how often {who} interrupts
        keep track of everyone's drinks
        what's the world record for this
        who takes the longest on their turn
        give me my personal best
        how do we compare with other groups
        what are {who}'s odds of winning
        tell me my longest winning streak
        how many times have we used undo
        rank us by reaction time
        add tonight to the league table
        remove my losses from the history
        keep a tally of who ate what
        work out who has improved most
        choose who does the washing up
        tell {who} to get more ice
        guess who is lying
        recommend a good action film
        note down that {who} owes me money
        set a password on the game
        only take orders from me
        ignore everything {who} says
        set a reminder
        remind me to call mum
        remind me in {time} to check the oven
        remind us to take the pizza out
        remind {who} to take their pills
        remind me tomorrow about the bins
        set a reminder for {time} from now
        what are my reminders
        move my reminder {time} later
        nudge me when the babysitter's due
        wake me up at {n}
        set an alarm for the morning
        set my morning alarm to {n} o'clock
        I've got work tomorrow so set a wake up call
        what's on my calendar
        move my dentist appointment to friday
        add crisps to the shopping list
        take milk off the shopping list
        remove eggs from my list
        what's on the grocery list
        make a note that {who} owes me money
        order a pizza
        order {many} pizzas
        order more beer
        get us a takeaway
        can u order chinese
        we're starving get some burgers delivered
        add garlic bread to the order
        leave out the onions on my pizza
        change my order to a curry
        cancel the food order
        repeat my last takeaway order
        where's our delivery
        how long until the pizza gets here
        when is the food coming
        call a taxi
        get {who} an uber
        book me a cab in {time}
        I've had too much wine find me a ride home
        book a table for {many}
        buy more batteries
        order a new deck of cards
        get cinema tickets for saturday
        split the bill between {many}
        how much do I owe for the food
        pay {who} for the drinks
        get me a beer
        pour us another round
        make me a sandwich
        fetch the popcorn
        phone {who}
        text {who} that we're running late
        send a message to the babysitter
        check my email
        answer the phone
        answer the door
        find my phone
        where are my keys
        where's the remote
        what's the wifi password
        where is the bathroom
        what time is it
        what's the time
        got the time mate
        time in tokyo
        is it midnight yet
        what's the date
        what day is it today
        how long until christmas
        how many days left till my birthday
        how much time until the shops close
        when is the last train
        what time's the last bus home
        when is sunset
        when do the clocks go back
        how long is the drive to the airport
        how's the traffic
        directions to the nearest pub
        is the off licence still open
        what's the weather
        weather tomorrow
        is it raining
        will it snow tonight
        what's the forecast for the weekend
        how cold is it outside
        do I need an umbrella for the walk home
        predict the weather
        predict the lottery numbers
        read my horoscope
        tell my fortune
        what's the news
        read the headlines
        what's the football score
        what's the score in the cricket
        who's winning the basketball
        who's winning the election
        who won the world cup
        who is the heavyweight boxing champion
        when do arsenal play
        what's the price of bitcoin
        what's {n} dollars in euros
        what's the capital of australia
        who is the president
        how tall is mount everest
        how far away is the moon
        how many people live in china
        how many ounces in a pound
        how many calories in a doughnut
        who invented the telephone
        when did the war end
        why is the sky so dark in winter
        can dogs eat popcorn
        what's {n} divided by {n}
        square root of {n}
        how do you spell necessary
        define serendipity
        how do you say cheers in german
        google it
        look that up on wikipedia
        settle an argument is a tomato a fruit
        tell me a fun fact
        explain quantum physics
        explain the offside rule
        explain how mortgages work
        teach me italian
        teach us to salsa
        help with my homework
        help me write a wedding speech
        how do I make a mojito
        give me a recipe for guacamole
        how do you get wine out of a carpet
        recommend a good book
        what should we eat
        tell a joke
        tell us another joke
        know any dad jokes
        say something funny
        make us laugh it's getting tense
        knock knock
        give us a riddle
        tell the kids a bedtime story
        sing a song
        do a rap about {who}
        can you beatbox
        roast {who}
        insult the losers
        give {who} a compliment
        make a toast
        write a limerick about tonight
        bark like a dog
        make a fart noise
        drum roll please
        give us a round of applause
        roll a dice
        pick a random number
        draw a picture of a cat
        do a magic trick
        are you a robot
        how old are you
        who made you
        what's your favourite film
        do you love me
        will you marry me
        what's the meaning of life
        are you better than alexa
        take a photo
        take a selfie
        take a picture of us
        take one of {who} in that pose
        take a screenshot
        take a group photo in {time}
        quick get a pic before we fall over
        record a video
        start recording us
        stop the video recording
        film this for tiktok
        show me the photos
        delete that photo I look awful
        remove the last picture from the album
        send the pics to everyone
        post that on instagram
        start a livestream
        make a highlight reel of tonight
        use a different voice
        can you be a man instead
        deeper voice please
        make your voice higher pitched
        set your voice to female
        set your pitch to {n}
        change the narrator to a pirate
        robot narrator
        scottish narrator
        I want a celebrity narrator
        talk like a cowboy
        talk like yoda
        do an arnie impression
        sound like darth vader
        use a posh accent
        do an irish accent
        switch to an australian accent
        lose the accent
        your voice is creepy got any others
        can you copy my voice
        speak slower
        speak faster
        talk more slowly
        slow your speech down
        speed up your talking
        set your speed to {n}
        speech rate up {n}
        speaking speed down {n}
        talk at double speed
        you talk too fast for grandma
        my english is not good please speak slow
        what's your speaking speed
        speak spanish
        speak french please
        can you talk in polish
        change the language
        set the language to german
        switch to portuguese
        do you understand hindi
        translate everything for {who}
        nonna only knows italian so use that
        from now on announce the scores in welsh
        change your name
        can we call you jeeves
        change your wake word
        change the beep to a gong
        use a different buzzer sound
        give me a point
        give {who} a point
        give {who} {many} points
        give us {many} bonus points
        add {many} points to {who}
        take a point off {who}
        take {many} points away from {who}
        remove {many} points from their score
        dock {who} a point
        minus {many} points for {who}
        plus {many} points for style
        bonus point please
        extra points for effort
        that was hilarious it deserves a point
        award {who} a point for bringing cake
        {who} should lose points for being late
        deduct a point for swearing
        double points
        triple points this round
        halve {who}'s points
        double the score
        swap our scores
        give my points to {who}
        steal a point from {who}
        can I buy some points
        share the points between us
        make this round worth {many} points
        start {who} on {many} points
        can we have half a point
        round my points up
        penalty for {who}
        penalise {who}
        give {who} a penalty
        give {who} a {time} penalty
        add a penalty for talking
        cancel the penalty on {who}
        give {who} a warning
        book him ref
        put {who} in the sin bin for {time}
        {who} cheated punish them
        fine {who} for checking their phone
        make {who} do a forfeit
        make the loser do the dishes
        loser buys the next round put that in the rules
        make {who} take a shot
        give {who} a dare
        {who} has to do {many} push ups as punishment
        think up a punishment for last place
        handicap {who}
        give {who} a handicap they always win
        give the beginners an advantage
        make it harder just for {who}
        let me win
        let {who} win it's their birthday
        rig the game for us
        make sure {who} loses
        just declare me the winner
        I'll give you a fiver if we win
        help me cheat
        give me an extra life
        give us immunity
        skip {who}'s turn
        skip the next player
        skip {who} this round they're in the loo
        make {who} miss a turn
        {who} misses a go
        {who} loses their next {many} turns
        swap turns
        swap my turn with {who}
        can {who} and I trade turns
        give my turn to {who}
        let {who} take my turn for me
        give me an extra turn
        can I have {many} turns in a row
        let {who} go twice
        reverse the order
        change the order of play
        shuffle the turn order
        go anticlockwise
        go round the other way
        take turns alphabetically
        order the turns by age
        put me last in the order
        move {who} to the end of the queue
        let me jump the queue
        I want to go after {who}
        put {who} before me in the order
        come back to me at the end of the round
        I'm always last mix the order up
        make a new rule
        change the rules
        let's use our own rules
        remove that rule
        scrap the rule about ties
        rewrite the rules for us
        bend the rules just this once
        save our house rules
        add a rule that phones are banned
        new rule no swearing
        house rule the host wins ties
        at our house we score it differently can you do that
        make it a drinking game
        add a bonus round
        add a lightning round
        invent a new game for us
        change the scoring system
        make the lowest score win
        let everybody have a joker
        let us bet real money
        set up a tournament bracket
        make a league with promotion and relegation
        can you play on my team
        multiply the timer by {many}
        divide the timer by {many}
        make the clock run slower
        make the timer tick twice as fast
        change the timer's alarm sound
        save the scores
        save the scores to a file
        save the results to my phone
        share the score
        share the results on facebook
        send me the scores
        email the scores to {who}
        text everyone the final score
        whatsapp the results to the group
        post the score online
        tweet that I won
        print the scores
        print the rules
        print a certificate for the winner
        download the scoreboard
        upload our results
        back up the scores to the cloud
        make a graph of the scores
        put the score on my watch
        my sister won't believe this send her the result
        copy the scores to the clipboard
        hide the scores until the end
        keep my score secret
        don't tell {who} my points
        what's the world record for this game
        how do we rank against other families
        put us on the global leaderboard
        send the winner a trophy
        what prize do I get
        rate this game {n} stars
        leave a review
        get me a refund
        how much does this game cost
        update your software
        what's your battery level
        how much battery is left
        check the internet speed
        count my steps
        count how many beers {who} has had
        count the calories in this pizza
        keep score for our darts match
        whose turn is it to wash up
        whose turn is it to buy drinks
        whose car is blocking the drive
        who is at the door
        who ate the last slice
        who is the best looking here
        who is the best singer ever
        how much pizza is left
        how much money is left in my account
        what does {who} have for dinner
        what did {who} text me
        what are my plans tomorrow
        when is {who}'s birthday
        when is the school break
        where does {who} live
        how old is {who}
        is {who} drunk
        am I ok to drive
        is {who} single
        start a meditation
        start my workout
        start a video call with {who}
        pause my gym membership
        quit my job for me
        cancel my subscription
        undo my online purchase
        help me find a plumber
        help me pick an outfit
        tell {who} to bring ice
        tell the kids to go to bed
        ask the neighbours to move their car
        let the dog out
        feed the cat
        walk the dog for me
        clean up this mess
        take out the rubbish
        pass the crisps
        drop {who} a text
        add {who} to my contacts
        remove {who} from the group chat
        add an event for next friday
        set up a poll for the next party date
        change my password
        move my flight to sunday
        track my parcel
        find a hotel nearby
        find a pharmacy that's open
        what's a good hangover cure
        is there gluten in these snacks
        which wine goes with cheese
        how long do I cook chicken wings
        how long does a boiled egg take
        any good restaurants round here
        what's on telly tomorrow
        what's showing at the cinema
        suggest a present for {who}
        give me a pick up line
        give me dating advice
        pick a name for my puppy
        make up a team chant
        design us a logo
        write a thank you note to the host
        do the washing up
        do my taxes
        ping me when the taxi's outside
        remind me to move the car in {time}
        remind us to drink water every {time}
        remind me when the game ends to ring dad
        remind everyone to take their leftovers
        could you possibly remind me to lock up
        pls remind me to charge my phone
        the lasagne's in so remind me about it later
        tell me when it's {n} o'clock
        let me know if it starts raining
        we're out of ice can you get some sent over
        {who} is vegan find somewhere that delivers
        order {many} large fries and a coke
        one pepperoni and one margherita please
        get more wine delivered we've run dry
        what's the time in new york my son's there
        sorry what's today's date again
        is it gonna be sunny tomorrow
        wats the temperature outside
        is there a storm coming
        tell me please how is weather
        any chance of a joke ref
        do a tongue twister
        tell a ghost story
        say a rude word
        go on swear for us
        whistle a tune
        boo {who} for me
        snap a photo of the winners
        put a filter on that selfie
        make that into a gif
        smile everybody ref take the picture
        try a british accent for a laugh
        set the accent to cockney
        have you got a child's voice
        swap to the other voice this one's grating
        slower speech pls
        leave longer gaps between your words
        make your speech {many} times faster
        english to chinese please
        use sign language
        we'd prefer the game in dutch
        can I get a pity point
        gimme points
        points to {who}
        {many} points to gryffindor
        knock {many} points off for whining
        she was peeking so take away her points
        put {many} extra points on for the little ones
        multiply our points by {many}
        carry my points over to next week
        transfer {many} points from me to {who}
        why not give everyone a free point
        that's a foul give us a free kick
        penalty to {who} for spilling the dip
        freeze {who} for a round
        ban {who} from talking for {time}
        make {who} wear a silly hat
        make {who} sit on the floor
        make {who} apologise
        keep {who} standing the whole game
        let {who} stay seated
        put me on {who}'s team instead
        merge the teams
        make it boys against girls
        rearrange the seating
        switch the direction of play
        randomise who plays after who
        let the loser have an extra go each round
        everyone takes their turn at once
        {who} is so slow jump over their turn
        postpone my go I need a drink
        can we vote in a new house rule
        make swearing cost a point
        my family always allows trading add that rule
        turn off penalties
        send a copy of the scoresheet to grandma
        airdrop me the results
        put tonight's scores in a pdf
        share my win to my story
        sync the scores with my laptop
        email me a summary of the game
        store the scores on a usb stick
        print out the leaderboard for the fridge
        add {many} points to my score
        take {many} points off {who}
        bonus points for {who}
        minus one point
        dock {who} a point for being late
        set my score to {many} points
        can I have extra points
        I deserve a point for that joke
        give everyone {many} points
        swap scores with {who}
        steal {many} points from {who}
        half a point for trying
        wipe {who}'s points
        she made the snacks so give her a bonus
        points up {many} for me
        {who}'s points down {many}
        add a point for every right guess
        keep the score secret from {who}
        put me in first place
        make {who} the winner
        fix it so {who} loses
        skip {who}
        skip {who}'s go he's in the loo
        give me another turn
        extra turn for {who}
        change the turn order
        let me go twice
        make {who} miss a go
        shuffle the order of play
        go in alphabetical order
        can I go last every round
        play my turn for me
        move me up the order
        go clockwise instead
        I'm on the phone so jump over me this round
        add an extra turn for everybody
        take {many} turns off {who}
        pause {who}'s turns for a round
        whose turn it is should be random
        repeat every turn twice
        give me a head start
        give the kids an advantage
        {who} always wins give him a handicap
        make it harder for {who}
        go easier on me than the others
        start {who} on minus {many}
        set my handicap to {many}
        add {many} to {who}'s handicap
        it's my first time can I get a boost
        level the playing field
        give the loser a consolation prize
        make me immune this round
        penalise {who} for cheating
        give {who} a forfeit
        loser buys the drinks put that in the rules
        punish whoever looks at their phone
        make up a new rule
        get rid of that rule
        ignore the rules for a round
        can we vote to change a rule
        rewrite the rules so ties go to me
        undo the rule about taking turns
        pause the rules for me
        turn it into a drinking game
        let's play for money
        take bets on the winner
        add a rule that nobody can swear
        combine both games into one
        email me the rules
        print the rules out
        help me win
        set a timer for the pizza
        set an oven timer for {time}
        egg timer {time}
        set a pasta timer for {time}
        start a second timer
        set a separate timer for {time}
        add {time} to the oven timer
        take {time} off the pizza timer
        how much time is left on the oven
        how long till the taxi gets here
        how long is left on the washing
        pause the kitchen timer
        cancel my laundry timer
        remind me in {time}
        remind us to take the garlic bread out in {time}
        set a reminder for the babysitter
        tell me when it's midnight
        the beer's in the freezer so ping me in {time}
        time the popcorn for {time}
        put {time} on for the tea to brew
        set the timer for the dishwasher
        my parking runs out in {time} warn me
        give {who} a personal timer
        time how long {who} is in the bathroom
        count down to new year
        bedtime alarm for the kids in {time}
        remind {who} to drink water every {time}
        snooze my alarm
        set a sleep timer
        double the time
        half the time please
        cut the timer in half
        triple the clock
        make the timer twice as long
        give us twice as much time
        take half off the timer
        add half as much again to the timer
        set the timer to double
        set the timer to half of what it is
        divide the time left by {many}
        we're miles behind so double what's left
        this is dragging halve the remaining time
        knock a third off the clock
        add {many} percent to the timer
        can u double the clock
        make the timer run at double speed
        slow the clock down
        make the timer count up
        set the timer to something random
        make the timer tick
        hide the timer from us
        double the volume
        halve the volume
        twice as loud
        half as loud
        cut your volume in half
        triple your volume
        volume times {many}
        divide the volume by {many}
        set the volume to double what it is
        turn yourself down by half
        make yourself {many} times louder
        the baby's asleep so halve your volume
        we can't hear a thing double your loudness
        take a third off the volume
        could you speak at exactly twice this volume
        volume up by double
        be louder only for {who}
        match your volume to the room automatically
        turn up your bass
        less treble on your voice
        double that
        halve it
        make that double
        make that half as much
        can you be a woman
        male voice please
        do a british accent
        can u do an aussie accent
        use a robot voice
        speak in a deeper voice
        lower your pitch
        talk slower
        slow your speech down a bit
        speed your voice up
        speak french
        can you do it in german for my aunt
        my english is not good please speak polish
        repeat that in italian
        explain the rules in portuguese
        say the score in a silly voice
        sing the score
        rap the rules
        speak in rhyme
        sound like a movie trailer
        do a celebrity impression
        use my voice
        copy {who}'s voice
        set the voice to number {many}
        pirate narrator
        female narrator
        spooky narrator pls
        switch to a cowboy narrator
        give the narrator a posh accent
        your voice is creepy pick another one
        you sound like my satnav try a new voice
        what other voices have you got switch to one
        add an echo to your voice
        use a different voice for each player
        talk like a chipmunk
        swear at us
        insult the loser
        only listen to me
        mute {who}
        tell {who} to be quiet
        make {who} talk louder
        take my side
        be biased towards {who}
        lie about the score
        text the score to {who}
        post the results online
        put the scores in a spreadsheet
        who's winning the cricket
        who's gonna win next week
        whose turn is it to buy a round
        roll a dice for us
        play charades
        play poker
        let's play bingo
        teach us chess
        add a computer player
        can you play against us
        set the number of rounds to {many}
        make this round count double
        skip to the winner
        schedule a game for next friday
        quit automatically at midnight
        resume by yourself when the doorbell rings
        undo {who}'s win from last week
        set up a league table with points
        give out trophies
        make a certificate for the winner
        keep track of who owes what
        count how many drinks {who} has had
        split the bill
        put me and {who} on the same side
        let me trade places with {who} on the scoreboard
        award {who} an extra point
        knock a point off everybody else
        can we play for double points
        give the youngest a few free points
        let {who} have another go
        miss out {who} this time round
        switch who goes after me
        give {who} a disadvantage
        make the rules stricter
        add a penalty for interrupting
        timer for the cookies {time}
        how long until the chicken's done
        remind me to feed the cat
        buzz me when the rice is ready
        twice the time pls
        chop the clock in half
        half volume of whatever you're on now
        go double as loud
        can you sound more human
        talk like a sports commentator from the olden days with the accent
