# The referee's voice.
commands:
  hush:
    sentences:
    - say: be quiet
      hear: |
        be quiet
        stop talking
        shut up
    - odds: 0.2
      hear: (hush|stop)
    buttons:
    - {kind: referee, main: false}
    own_words:
    - risk: none
      said: |
        (shush|shh|shhh|sh|hush now|quiet|silence|zip it|pipe down|button it|shut it|can it|put a sock in it|give it a rest|knock it off|shut your mouth|shut your face|shut the hell up|cut it out|stop it|stop stop|quiet you|stop right there)
        [<can_you>] (stop|quit) (talking|speaking|yapping|blabbering|going on|rambling|droning on|babbling|reading|jabbering) [for <a_moment>]
        [<can_you>] (be quiet|shut up|hush|keep quiet|be silent|shush) [for <a_moment>|we're watching|we're trying to listen]
        (that's enough|enough|enough already|okay enough|that'll do) [talking|out of you|from you]
        (we heard you|yes yes we heard|all right we heard you|not now we're watching)
        shut up
        stop talking
        shush now
        quiet please
        that's enough out of you
        zip it
        put a sock in it
        pipe down a second
        hush a moment
        give it a rest
        button it referee
        shut your gob
        whisht will you
        can it
        okay okay stop speaking
        silence please
        you can stop there we heard
        don't finish that sentence
        shh I'm on the phone
        would you please be quiet for a second
        belt up
        enough already
        shut your trap mate
        stop reading that out
        shush
        hush
        shh
        shhh
        quiet
        silence
        stop speaking
        please stop talking
        be quiet please
        oh be quiet
        oh do shut up
        shut it
        button it
        pipe down
        enough
        that's enough
        enough talking
        ok ok we get it
        yeah yeah we heard you
        alright stop talking now
        stfu
        shut up ref
        shut up pls
        hush now dear
        quiet for a sec
        not now ref
        not another word
        say no more
        no need to finish that sentence
        you can stop talking now
        stop yapping
        quit yapping
        stop rambling
        stop babbling
        cut the speech
        spare us the rest
        will you shut up
        would you please be quiet
        can u shut up
        kindly stop speaking
        please no speak now
        be silent please
        shh this is the good bit
        shut up we're trying to hear this scene
        quiet the villain's explaining his plan
        hush I can't hear the film
        stop talking I'm trying to think
        shush we're concentrating
        be quiet my mum's calling
        quiet someone's at the door
        shh you'll wake the baby
        hush {who:aside} is trying to say something
        stop talking over {who:aside}
        omg stop talking
        oi shut it robot
        wheesht
        shut your trap
        thank you that will do
        blah blah blah shut up
        we know already be quiet
        oh do stop talking
        zip it ref
        not now hush
        shut up we're concentrating
        oh do hush a moment
        zip it for a sec
        shush this is a good bit
        stop talking please
        oh put a sock in it ref
        quiet we're conferring
        shut up i'm concentrating

  louder:
    sentences:
    - say: louder
      odds: 0.5
      hear: |
        [a bit|speak] louder
        speak up
        (volume|turn it) up
    - say: volume up {steps}
      odds: 0.02
      hear: (volume|turn it) up [by] {volume:steps}
    buttons:
    - {kind: referee, main: false}
    lines:
      louder: Louder. Volume {level}.
      louder?: Turn my volume up to {level}?
      louder.limit: That's as loud as I go.
    own_words:
    - plain: [louder, "volume up {n}"]
      way: up
      said: |
        [<can_you>] (speak|talk|be|go|say it|get) [<a_bit>] (louder|more loudly)
        [<can_you>] (turn|crank|pump|bump|whack|put|bring|jack) (it|yourself|the volume|your volume|the sound|your voice) up [<a_bit>]
        [<can_you>] (turn up|raise|increase|boost|crank up|pump up|up) (the volume|your volume|your voice|the sound) [<a_bit>]
        (I|we) (can't|can barely|can hardly|cannot|struggle to) hear (you|a thing|a word|anything you say) [over the film|back here|speak up]
        (you're|you are|it's|that's|your voice is) (too|a bit|way too|very|really|so|far too) (quiet|soft|faint|low)
        (more volume|higher volume|not loud enough|you're not loud enough|stop mumbling|stop whispering|volume higher|nice and loud|too quiet)
        [<can_you>] speak up [<a_bit>]
        speak up
        turn it up
        volume up please
        we can't hear you very well
        you're too quiet
        a bit louder please
        can you raise your voice
        crank it up
        pump up the volume
        I can barely hear you over the film
        increase the volume
        stop whispering
        you're very faint from over here
        give it some welly we can't hear
        more volume
        whack the sound up
        grandad's a bit deaf so talk louder
        boost your voice a notch
        you'll have to shout in this room
        higher it up a bit
        {who:aside} can't hear you from the kitchen so go up a bit
        the sound's too low
        [<can_you>] (turn|crank|bump|put|bring|nudge|take) (it|yourself|<volume>) up [by] {n} [<notches>]
        [<can_you>] (turn up|raise|increase|boost|up) <volume> [by] {n} <notches>
        [<can_you>] (turn up|raise|increase|boost|up) <volume> by {n}
        (volume up [by]|volume plus|louder by|up the volume by) {n} [<notches>]
        {n} [<notches>] louder
        add {n} [<notches>] to <volume>
        (we|I) (can't|cannot|can hardly) hear you [at all|from here|over the explosions|over the telly]
        we can't hear you
        turn yourself up
        raise your voice a little
        could you talk more loudly
        more volume ref
        crank your voice up a tad
        I can barely make out what you say
        pump up your volume
        speak up love I'm a bit deaf
        you're very faint over here
        boost your voice a touch
        the film is drowning you out
        stop whispering we need to hear you
        would you mind increasing your volume
        give it a bit more volume mate
        project so the back of the room can hear
        your volume is way too low
        up a notch with your voice
        it's noisy in here so be louder
        ah speak up would you
        you're hard to hear over the music
        slightly higher volume thanks
        don't talk so softly
        you're not loud enough
        much louder buddy
        louder by {n}
        volume up by {n}
        turn yourself up {n} notches
        go {n} levels louder
        raise your voice {n} steps
        increase your volume by {n}
        bump the volume up {n} clicks
        add {n} to your volume
        volume plus {n}
        {n} notches louder please
        could you speak up by {n} levels
        crank it up {n} notches
        boost your sound by {n}
        we can't hear so go up {n} steps
        give us {n} more on the volume
        whack your voice up by {n} mate
        I'd like you {n} steps louder
        nudge your volume {n} higher
        you're too faint come up {n} levels
        put your speaker up another {n}
        dial yourself up by {n} would you
        make your announcements {n} notches louder
        amp up your voice by {n}
        it's rowdy in here so volume up {n}
        kindly lift your loudness by {n} steps
        your voice needs to be {n} levels higher
        kick the volume up {n} bars
        louder please
        be louder
        turn up your voice
        the film's so noisy we need you louder
        can you talk loud enough to beat the music
        volume up
        talk louder
        speak louder
        a bit louder
        can't hear you
        raise your voice
        up the volume
        louder ref
        little louder pls
        much louder
        still too quiet
        even louder
        higher volume
        don't mumble speak up
        could you speak up a little
        can you turn your volume up
        we can barely hear you
        please make your voice louder
        your voice is too low
        I can hardly hear the referee
        turn the referee up a bit
        would you mind talking a bit louder
        can u be louder
        you need to be louder than that
        your voice is very faint
        please speak more loud
        make the narrator louder
        put your sound up a notch
        you're a bit soft turn up
        stop whispering and speak up
        I can't hear you over the film
        the movie's drowning you out
        speak up the music's really loud
        the telly's blaring so turn yourself up
        can't hear you over the explosions
        too much gunfire talk louder
        the film is louder than you so speak up
        you're getting lost under the soundtrack
        we've got music on so you'll have to be louder
        the tv is so loud we can't hear your voice
        louder please this car chase is deafening
        leave the film alone just turn your own voice up
        not the movie you get louder
        the stereo's pumping raise your volume
        you'll have to shout over the music
        the baby's awake now so you can speak up
        baby's up from her nap turn your voice back up
        the kids aren't sleeping any more so go louder
        the baby's crying and I can't hear you
        speak up dear my hearing aid's playing up
        everyone's chatting so turn your volume up
        we can't hear you from the kitchen
        it's noisy in here give us more volume
        {who:aside} can't hear you at the back
        the fan's on so you need to speak up
        the band next door is so loud turn yourself up
        with the surround sound on you're way too quiet
        the bass is thumping can you go louder
        I keep missing what you say because of the movie be louder
        the laptop's across the room so raise your voice
        oi speak up nobody can hear ya
        the dishwasher's running a touch louder please
        you're inaudible during the fight scenes
        the party's getting rowdy so up your volume
        turn up your voice the dialogue covers it
        the helicopter's so noisy speak louder
        we turned the film up so you need to go up too
        the speakers are blasting and we can't make you out
        the dog's barking talk a bit louder
        project your voice over the playlist please
        it's hard to hear you with the film going
        your volume's too low for this crowd
        I didn't mean that quiet come up a bit
        the song's too loud to hear you so speak up
        can't hear u over the tv louder pls
        the rain's hammering down turn your sound up
        {who:aside} says you're too quiet next to the film
        the music is loud please increase your voice
        nobody's asleep so don't be shy louder
        turn the volume up {n}
        {n} louder
        up {n} on the volume
        {n} notches louder
        turn yourself up {n}
        raise the volume by {n}
        increase volume by {n}
        speak up by {n}
        add {n} to the volume
        {n} more on the volume
        turn it up {n} notches
        voice up {n}
        sound up {n} pls
        can you go up {n} on your volume
        please raise your voice by {n} steps
        bump your volume up by {n}
        make yourself {n} louder
        could you be {n} clicks louder
        crank your voice up {n} notches
        put the referee's volume up {n}
        I'd like your volume {n} higher
        boost the volume by {n}
        can u turn up by {n} levels
        nudge your sound up {n} points
        give us {n} more notches of volume
        talk {n} steps louder please
        the film's loud so turn yourself up by {n}
        can't hear you over the music volume up {n}
        go {n} louder the shooting's drowning you out
        the baby's awake so raise your volume by {n}
        the telly's too loud for you go up {n} notches
        your voice up {n} please the movie's noisy
        we put a record on so speak {n} levels louder
        gran can't hear so increase your volume by {n}
        {who:aside} is hard of hearing turn your voice up {n}
        you're too faint add {n} to your volume
        big battle coming so get louder by {n}
        it's a racket in here volume up by {n}
        the kids woke up so you can go {n} notches louder
        still can't hear you another {n} louder
        the soundtrack's booming boost your voice by {n}
        not the tv your own volume up {n}
        we're out on the patio so turn up {n} levels
        the dj's started whack your volume up by {n}
        can barely hear you over the gunfire
        crank your voice up by {n}
        you can speak up now the film's off
        speak up the music's on
        my {part:aside}'s squashed talk louder
        up {n} notch on your volume
        speak up i can't hear you over the gunfire
        crank yourself up by {n}
        {n} notch up on your voice
        bit louder we're all arguing
        a touch louder for my old {part:aside}'s
        go up {n} on the volume
        speak up my {part:aside}'s against {who:aside}'s back
        {n} steps louder

  softer:
    sentences:
    - say: softer
      odds: 0.5
      hear: |
        [a bit|speak] (softer|quieter)
        (volume|turn it) down
    - say: volume down {steps}
      odds: 0.02
      hear: (volume|turn it) down [by] {volume:steps}
    buttons:
    - {kind: referee, main: false}
    lines:
      softer: Softer. Volume {level}.
      softer?: Turn my volume down to {level}?
      softer.limit: That's as soft as I go.
    own_words:
    - plain: [softer, "volume down {n}"]
      way: down
      said: |
        [<can_you>] (speak|talk|be|go) [<a_bit>] (softer|quieter|more quietly|more softly|less loud|lower)
        [<can_you>] (turn|bring|dial|take|keep|knock) (it|yourself|the volume|your volume|the sound|your voice|the noise) down [<a_bit>]
        [<can_you>] (turn down|lower|reduce|decrease|drop) (the volume|your volume|your voice|the sound) [<a_bit>]
        (you're|you are|it's|that's|your voice is) (too|a bit|way too|very|really|so|far too) (loud|noisy|deafening)
        (not so loud|less volume|too loud|stop shouting|no need to shout|stop yelling|inside voice|indoor voice|volume lower|easy on the volume|don't shout|quieten down|a bit less loud)
        you'll wake (the baby|the kids|the neighbours|everyone) [up] [keep it down]
        you're (hurting my ears|deafening us|blasting our ears|shouting)
        turn it down
        volume down please
        you're too loud
        not so loud
        lower your voice
        a bit quieter please
        stop shouting
        speak more softly
        keep it down the baby's asleep
        you'll wake the neighbours
        use your indoor voice
        bring the sound down a notch
        reduce the volume
        you're deafening us
        ow my ears take it down a bit
        less volume
        no need to yell
        can you whisper
        lower it down there would you
        knock the volume back a touch
        you're blasting {who:aside} out of the chair ease it off
        the speaker's way too high
        drop the volume a little
        [<can_you>] (turn|knock|put|bring|nudge|take|dial) (it|yourself|<volume>) down [by] {n} [<notches>]
        [<can_you>] (turn down|lower|reduce|decrease|drop|cut) <volume> [by] {n} <notches>
        [<can_you>] (turn down|lower|reduce|decrease|drop|cut) <volume> by {n}
        (volume down [by]|volume minus|quieter by|softer by) {n} [<notches>]
        {n} [<notches>] (quieter|softer|less loud|less volume)
        (take|knock) {n} [<notches>] off <volume>
        (remove|subtract|strike) {n} [<notches>] from <volume>
        turn yourself down
        stop shouting at us
        less volume ref
        could you talk a little more quietly
        bring your volume down a tad
        keep your voice down the baby's asleep
        ease off on the volume mate
        you'll wake the neighbours at that volume
        would you mind reducing your volume
        your voice is hurting my ears
        down a notch with your voice
        soften your voice a touch
        your volume is way too high
        ah lower it a wee bit would you
        you're drowning out the film
        slightly lower volume thanks
        dial your voice back some
        you're blaring over here
        it's late so speak lower
        much quieter buddy
        softer by {n}
        volume down by {n}
        turn yourself down {n} notches
        go {n} levels quieter
        lower your voice {n} steps
        decrease your volume by {n}
        knock the volume down {n} clicks
        take {n} off your volume
        volume minus {n}
        {n} notches softer please
        could you quieten down by {n} levels
        bring it down {n} notches
        reduce your sound by {n}
        you're booming so go down {n} steps
        give us {n} less on the volume
        drop your voice by {n} mate
        I'd like you {n} steps quieter
        nudge your volume {n} lower
        that's too loud come down {n} levels
        put your speaker down another {n}
        dial yourself back by {n} would you
        make your announcements {n} notches softer
        cut your loudness by {n}
        the kids are in bed so volume down {n}
        kindly ease your voice down {n} steps
        your voice needs to be {n} levels lower
        shave {n} bars off the volume
        quieter
        quieter please
        softer please
        turn down your voice
        the baby's just gone to sleep so talk lower
        go a bit softer we're trying to follow the movie
        volume down
        too loud
        speak softer
        talk quieter
        a bit softer
        lower the volume
        decrease the volume
        keep your voice down
        little quieter pls
        much quieter
        still too loud
        indoor voice please
        less loud
        could you speak more quietly
        can you turn your volume down
        there's no need to yell
        please make your voice softer
        your voice is way too loud
        turn the referee down a bit
        would you mind lowering your volume
        can u be a bit less loud
        please speak more low
        reduce your volume a little
        bring your sound down a notch
        the narrator's voice is too loud
        ease off the volume mate
        you're blasting our ears off
        drop your voice a touch
        the baby's sleeping so speak softly
        you'll wake the baby turn it down
        we just got the baby down lower your voice
        quieter please the kids are in bed
        the little one's napping so not so loud
        there's a baby asleep upstairs volume down
        talk softer my toddler's finally dropped off
        baby's dozing off can you go quieter
        don't wake the children speak lower
        the twins are asleep next door so turn yourself down
        baby sleeping less volume pls
        you're louder than the movie turn yourself down
        I can't hear the film over you go softer
        we can't hear the dialogue so lower your voice
        it's a quiet scene talk more softly
        leave the tv alone just turn your own voice down
        not the film you get quieter
        we turned the telly down so you should come down too
        the music's off now so you needn't shout
        we can't hear the music because you're so loud
        speak softer so we can enjoy the song
        you're booming over the soundtrack
        the movie's really soft so drop your volume
        your voice is much louder than the tv bring it down
        the shooting's stopped you can lower your volume now
        stay under the music please a bit quieter
        the actors are whispering and you're bellowing turn down
        the neighbours will complain turn your voice down
        it's late so keep the volume down
        I've got a headache speak more gently
        ouch that's loud take it down a notch
        grandma's nodded off so a little softer
        {who:aside} is asleep on the sofa lower your volume
        you're scaring the dog not so loud
        you made me jump turn yourself down
        my flatmate's studying so talk quieter
        we're right next to the speaker less volume please
        keep talking but quieter
        I'm hungover please lower your voice
        the walls are thin so go softer
        {who:aside} is on a call so reduce your volume
        blimey we're not deaf turn it down
        my hearing aid's whistling you're too loud dear
        omg why are u so loud
        that's too much volume for this little room
        the film is quiet please decrease your voice
        mum's trying to sleep so speak low
        the stereo's low now so soften your voice
        you'll wake the whole house quieter
        turn the volume down {n}
        quieter by {n}
        {n} quieter
        down {n} on the volume
        {n} notches softer
        turn yourself down {n}
        lower the volume by {n}
        decrease volume by {n}
        take {n} off the volume
        {n} less on the volume
        turn it down {n} notches
        voice down {n}
        sound down {n} pls
        can you come down {n} on your volume
        please lower your voice by {n} steps
        knock your volume down by {n}
        make yourself {n} quieter
        could you be {n} clicks softer
        reduce your volume by {n}
        put the referee's volume down {n}
        I'd like your volume {n} lower
        drop the volume by {n}
        can u turn down by {n} levels
        nudge your sound down {n} points
        subtract {n} from your volume
        talk {n} steps softer please
        the baby's asleep so turn yourself down by {n}
        you'll wake the kids volume down {n}
        go {n} quieter we can't hear the film
        baby's napping lower your volume by {n}
        you're louder than the telly come down {n} notches
        your voice down {n} please it's a quiet movie
        the music's stopped so speak {n} levels softer
        it's nearly midnight decrease your volume by {n}
        {who:aside} has a migraine turn your voice down {n}
        you're shouting knock {n} off your volume
        we're missing the dialogue so get quieter by {n}
        think of the neighbours volume down by {n}
        the newborn's in her cot so go {n} notches lower with your voice
        still too loud another {n} quieter
        you're spoiling the soundtrack drop your voice by {n}
        not the tv your own volume down {n}
        my ears are ringing turn down {n} levels
        I want to hear this song so bring your volume down by {n}
        you're drowning out the film turn yourself down
        take your voice down {n} notches
        a touch quieter please
        go down {n} on the volume
        no need to shout bring it down a bit
        come down {n} notches you're deafening
        {n} clicks quieter please ref
        no need to shout dear
        lower your voice by {n}
        down by {n} on the voice baby's asleep
        you're way too loud fam
        take yourself down {n} of notches
        little bit less loud please

  set_volume:
    sentences:
    - say: set the volume to {level}
      odds: 0.1
      hear: (set <the_volume> to|volume) {volume:level}
    buttons:
    - title: Set the volume
      blanks: {level: {label: Volume, span: [least, most]}}
      each: the_volume
      kind: referee
      main: false
    lines:
      volume.set?: Set my volume to {level}?
      volume.set: Volume {level}.
      volume.range: My volume goes from {least} to {most}.
    own_words:
    - plain: ["set the volume to {n}"]
      way: set
      said: |
        [<can_you>] (set|put|change|turn|make|switch|adjust|bring|take) (<volume>|yourself|your level|your loudness) (to|at|on|to level|up to|down to|back to) {n}
        [<can_you>] (lower|raise|reduce|increase|drop|turn up|turn down) <volume> to {n}
        (volume|volume level|volume to|volume at|volume on|go to volume|speak at volume|talk at level|make the volume|the volume should be) {n}
        turn it (up|down) to {n}
        volume {n}
        set your volume to {n}
        volume to {n} please
        put your voice at {n}
        turn yourself up to {n}
        turn yourself down to {n}
        make the volume {n}
        change your volume to {n}
        speak at level {n}
        talk at volume {n}
        go to volume {n}
        can you do volume level {n}
        I'd like your volume on {n}
        let's try the volume at {n}
        drop your voice to {n}
        raise your volume to {n}
        lower the volume to {n}
        crank your voice up to {n}
        stick your volume on {n} mate
        pop the volume on {n} would you
        adjust your loudness to {n}
        referee volume {n}
        bring your voice down to level {n}
        bump the volume up to {n}
        you're too loud go down to {n}
        we can't hear you go up to {n}
        the baby's asleep so use volume {n}
        could you kindly set your speaking volume at {n}
        dial your voice to {n}
        your volume should be {n}
        keep your volume at {n}
        switch to loudness {n}
        reset the volume to {n}
        back to volume {n}
        {n} on the volume
        give us volume {n}
        whack yourself up to level {n}
        knock the volume down to {n}
        reduce your sound level to {n}
        increase your volume to {n}
        I reckon volume {n} would be better
        volume {n} would be grand
        how about {n} for your volume
        make your announcements at level {n}
        narrator volume to {n}
        it's noisy in here so put yourself on {n}
        would you mind speaking at volume {n}
        I want your voice set to {n}
        turn the volume to exactly {n}
        have your speaker at {n}
        quieten down to level {n}
        get louder up to {n}
        soften your voice to {n}
        boost your audio to {n}
        move the volume to setting {n}
        hey ref take your volume to {n}
        think of the neighbours and go to volume {n}
        just leave your voice on {n}
        we need you at volume {n} thanks
        okay slide your volume over to {n}
        volume to {n}
        set volume {n}
        volume at {n}
        volume level {n}
        volume on {n} please
        voice to {n}
        sound to {n}
        loudness {n}
        vol {n}
        change volume to {n}
        volume up to {n}
        volume down to {n}
        your volume to {n}
        volume {n} pls
        ref volume {n}
        volume back to {n}
        try volume {n}
        speak at {n}
        louder to {n}
        quieter to {n}
        sound level {n}
        volume number {n}
        can you set your volume to {n}
        put the volume on {n}
        turn the volume to {n}
        turn it up to {n}
        turn it down to {n}
        I'd like the volume at {n}
        please lower your volume to {n}
        please raise your volume to {n}
        could you talk at volume {n}
        let's have your voice on level {n}
        adjust your volume to {n}
        the volume should be {n}
        bring your voice down to a {n}
        crank the volume up to {n}
        increase the volume to {n}
        reduce the volume to {n}
        drop your sound to {n}
        can u put ur volume on {n}
        would you kindly set your loudness at {n}
        please to make volume {n}
        set the referee's voice to {n}
        switch to volume {n}
        I want you on volume {n}
        how about volume {n}
        reset your volume to {n}
        set the narrator volume to {n}
        use volume {n} from now on
        pop your voice on {n} dear
        give us a volume of {n}
        the baby's asleep so volume {n}
        the film's loud set your volume to {n}
        can't hear you over the music go up to volume {n}
        you're too quiet go up to {n}
        volume {n} please the kids are in bed
        it's late so put your voice on {n}
        gran can't hear so set the volume at {n}
        {who:aside} wants your volume on {n}
        that's deafening make your volume {n}
        we turned the telly down so volume to {n}
        set yourself to level {n} the movie's noisy
        not the tv your own volume to {n}
        volume {n} was perfect go back to that
        I think {n} is the right volume for you
        think of the neighbours turn your voice down to {n}
        the party's getting loud so take your volume to {n}
        I've a headache put the volume at {n}
        big shootout coming speak at volume {n}
        baby's awake again so back up to volume {n}
        you're on {n:aside} change the volume to {n}
        put your sound on {n} so we can hear the dialogue
        we're in the garden now so volume level {n}
        the music's off so you can talk at level {n}
        let's try you at volume {n} and see
        {who:aside} is napping so lower your voice to {n}
        whoa too much set volume to {n}
        somewhere in the middle say volume {n}
        okay ref volume to {n} thanks
        set it to {n} your volume I mean
        you're a bit loud go down to {n}
        volume at {n} please
        baby's asleep go down to volume {n}
        set your voice to {n}
        voice level {n} please
        drop your voice to a {n}
        you're drowning out the film go down to {n}
        ref volume {n} pls
        film's off so you can drop to volume {n}
        set yourself to {n}
        pipe down to about {n}
        volume to {n} ref
    - as: full
      plain: [set the volume to ten]
      way: up
      said: |
        (full|max|maximum|top) volume
        (set|turn|put|crank) (<volume>|yourself) (to max|to maximum|to full|all the way up|right up to the top)
        full volume
        maximum volume please
        max out your voice
        turn yourself all the way up
        speak as loud as you can
        go full blast
        set your volume to the highest level
        crank it to the max
        use your loudest setting
        top volume mate
        talk at the top of your voice
        whack your volume up as far as it goes
        it's so noisy we need you on full
        could you be as loud as possible
        volume to maximum
        max volume
        volume all the way up
        as loud as you can
        full blast
        loudest setting
        volume to the max
        set your volume to maximum
        put your voice on the highest level
        speak as loud as possible
        can u go to ur loudest
        crank your volume up to the top
        the film's deafening so go to full volume
        can't hear you over the music max it out
        grandad's deaf so use your loudest voice
        give it all the volume you've got we're outside
        highest volume please the party's roaring
        turn it up as far as it goes
    - as: least
      plain: [set the volume to one]
      way: down
      said: |
        (minimum|min|lowest) volume
        (set|turn|put) (<volume>|yourself) (to minimum|to the lowest|all the way down)
        minimum volume
        lowest volume please
        speak as softly as you can
        use your quietest setting
        turn your voice down to the minimum
        set your volume to the lowest level
        volume to min
        talk as quietly as possible
        go to your softest voice
        put your volume on the bottom notch
        the baby's asleep so go as low as you go
        drop to the faintest volume you have
        could we have the least volume possible
        bare minimum on the volume mate
        turn yourself all the way down but keep talking
        volume to the minimum
        as quiet as possible
        quietest setting
        min volume
        turn yourself down as low as you go
        set your voice to the lowest level
        use your softest voice
        volume all the way down but not off
        the baby's asleep so go to your lowest volume
        be as quiet as you can while still talking
        kids are in bed put your voice on minimum
        it's really late so the quietest volume you have
        we want to hear the film so bare minimum volume

  volume:
    sentences:
    - say: what's the volume
      odds: 0.05
      hear: <what> <the_volume>
    lines:
      volume: My volume is {level}, out of {most}.
    own_words:
    - risk: none
      said: |
        (what's|what is|<tell_us>) <volume> [at|on|set to|level|now]
        (how loud are you|what volume are you on|what volume is this|what level are you at|volume check)
        what's your volume
        how loud are you
        what volume are you on
        tell me your volume level
        what is your voice set to
        volume check
        current volume please
        which volume setting is this
        are you on full volume
        is that your loudest
        is this as quiet as you go
        how high is your volume right now
        where's the volume at
        what level are you speaking at
        could you tell us how loud you're set
        remind me what the volume is
        what number is your volume on
        what did we set your volume to
        I'd like to know your current loudness
        do you know what volume you're at
        how far up are you turned
        read out your volume setting
        what's your sound level mate
        just wondering what your volume is
        say what volume you're using
        how low is your voice set
        what notch is the volume on
        are you at minimum volume at the moment
        check your volume for me
        what's the referee's volume now
        report your speaker level
        what volume have we got you on
        may I ask how loudly you're talking
        what did the volume end up at
        let me know your audio level
        what volume
        current volume
        volume level
        check the volume
        which volume is this
        volume status
        what's the volume at
        what's the volume now
        tell me the volume
        whats ur volume
        how loud are you set
        what is the volume set to
        what level is your voice at
        can you tell me your current volume
        how high is your volume
        how low is your volume right now
        are you at maximum volume
        are you on the lowest volume
        which sound level are we using
        might I ask what your volume setting is
        please how much is the volume
        where's your volume at
        what did we set the volume to
        is your volume still on {n:aside}
        just curious what volume is that
        don't change it just tell me the volume
        before the film starts what's your volume on
        the baby's going to bed soon what volume are you at
        you sound different what's the volume set at
        {who:aside} fiddled with it so what's the volume now
        that's perfect what volume level is it
        I forgot how loud we set you
        before I put music on how loud is your voice set
        I can't see the screen what number is the volume
        how loud are you set right now
        what level's your volume on
        how loud are you set at present
        what number's your volume on
        what's your loudness set to

  narrator:
    sentences:
    - say: quiet narrator
      slots: {level: quiet}
      odds: 0.5
      hear: (quiet|silent) (narrator|narration)
    - say: normal narrator
      slots: {level: normal}
      odds: 0.5
      hear: normal (narrator|narration)
    - say: lively narrator
      slots: {level: lively}
      odds: 0.5
      hear: (lively|chatty) (narrator|narration)
    buttons:
    - {each: other_narrators, kind: referee, main: false}
    lines:
      narrator: "{level} narrator."
    own_words:
    - as: quiet
      negative: true
      said: |
        (less|no more|no|fewer|enough|enough of the|enough with the|cut the|drop the|skip the|lose the|spare us the|go easy on the|tone down the|ease off the|lay off the|cut out the|minimal|not so much|turn off the|stop the|mute the|kill the|cut down on the|dial back the) <comments>
        [<can_you>] (talk|say|comment|chat|narrate) [<a_bit>] less [often]
        (just|only) (beep|ding|chime|a beep|the beeps|the chime|make a sound|sound effects|a ding) [from now on|when we report|for kills|will do|no talking]
        (you talk|you're talking|you chat|you comment) too much
        (you're|you are|stop being so|don't be so|be less) [too] (chatty|talkative|wordy)
        (we|I) (don't need|don't want|can do without|could do without) (the|your|all the|a running) <comments>
        (keep|make) (the|your) <comments> (to a minimum|to yourself|short|minimal|brief)
        [switch to|go to|put it on|use] (quiet|silent|minimal) (mode|commentary)
        (stop|quit) (commenting|narrating|commentating|announcing) [on everything|every kill|all the time]
        (set|put|make|switch|turn) the (narrator|commentary|narration) [to] (quiet|off|silent|down)
        don't (talk|comment|say) so much
        less commentary please
        talk less
        keep it brief from now on
        cut the chatter
        you don't need to say so much
        just the chime is fine
        only beep from now on
        turn the commentary off
        switch the narrator to quiet
        put the narration on minimal
        we don't need the running commentary
        stop narrating everything
        no more jokes just keep score
        stick to the essentials
        just the facts please
        fewer words would be nice
        be less chatty
        you talk too much
        can you be a bit less talkative
        tone down the banter
        dial back the remarks
        lose the wisecracks
        spare us the colour commentary
        keep your comments to yourself for the rest of the game
        only speak when you have to
        don't announce every little thing
        short answers only
        make your announcements shorter
        we'd prefer a quieter narrator
        give us the strong silent type of referee
        go into quiet mode
        minimal talking please
        bare bones announcements will do
        less of the waffle
        enough with the rabbiting on all game
        stop wittering between turns
        less yapping more refereeing
        ease up on the yabbering mate
        you could talk the ear off a donkey so cut it down
        less of the blather from here on
        quit the play by play
        skip the small talk from now on
        no need for the speeches
        keep it short and sweet
        get to the point in future
        we're trying to watch so just ding when you hear us
        your comments are spoiling the film so keep them down to a minimum
        don't talk over the movie any more
        a ping is all we need
        chimes only
        sound effects instead of talking please
        count silently from now on
        just keep track without commenting
        no need to read it back every time
        stop confirming everything out loud
        we know the game so you can drop the patter
        the commentary is getting on my nerves
        {who:aside} finds the narration annoying so cut it back
        could you pipe up less often
        I'd like you to interrupt less
        say as little as possible
        be a referee of few words
        can we have the terse version
        set the chattiness to low
        turn the personality down
        rein in the quips
        kill the commentary
        narrator off
        mute the side remarks but keep refereeing
        knock off the comedy routine
        we can do without the asides
        trim the talking right down
        stay in the background from now on
        speak only when spoken to
        no frills just the calls
        all business from here please no chat
        quiet mode
        quiet narrator please
        narrator quiet
        make the narrator quiet
        set the narrator to quiet
        use the quiet narration
        talk less please
        say less from now on
        can you talk a bit less
        could u talk less
        less talking
        less chat
        less chatter please
        less commentary
        less narration
        fewer comments
        fewer jokes please
        no more jokes
        no commentary
        no more commentary thanks
        turn off the commentary
        switch the banter off
        cut the banter
        drop the wisecracks
        lose the quips
        skip the witty remarks
        enough with the puns from now on
        keep it brief
        keep it short from now on
        be brief
        be more concise
        don't be so chatty
        you're too chatty
        you're way too talkative
        you're a bit wordy
        shorter answers please
        use fewer words
        just the facts
        just the essentials please
        stick to the basics when you talk
        minimal commentary
        minimal narration please
        terse mode
        brief mode pls
        only say what's necessary
        only talk when we ask you something
        don't comment on everything
        stop commenting on every little thing
        tone down the commentary
        dial back the jokes
        just keep score without the chat
        we want to watch the film so talk less
        it's a serious movie keep the remarks to a minimum
        the jokes are getting old keep it short
        your comments are distracting say less
        {who:aside} finds you annoying so less chatter
        {who:aside} wants the quiet narrator
        kindly confine yourself to the essentials
        you do go on dear fewer words please
        please speak not so much
        too many words make shorter please
        less yapping from now on
        bro you yap too much
        can we have a less talkative narrator
        be the strong silent type for the rest of the night
        drop the jokes and just give us the facts
        keep the commentary to a minimum
        less banter from you please
        just the numbers from now on no quips
        tone down the wisecracks
        cut the colour commentary
        less of the chit chat just the essentials
        keep the commentary to a minimum tonight
        enough with the jokes after every kill
        just numbers from now on no banter
    - as: normal
      plain: [normal narrator]
      said: |
        (normal|regular|standard|ordinary|default|usual|medium) (<comments>|mode|narrator|amount of talking) [again|is fine]
        (go|switch|put it|set it|get) back to (normal|regular|the usual|standard|default) [<comments>|narrator|talking]
        (set|put|make|switch) the (narrator|commentary|narration) [back] [to] (normal|regular|default|standard)
        [<can_you>] (talk|narrate|speak|commentate) (normally|like normal|like before|as usual) [again]
        just (tell us|say|give us) the (totals|numbers) from now on
        (<comments>|narrator) back to normal
        go back to the normal narrator
        regular commentary please
        talk the usual amount
        standard narration is fine
        put the narrator back to default
        just your ordinary amount of chat
        not too chatty and not silent either
        somewhere in the middle with the talking
        medium commentary
        you can announce things normally again
        come out of quiet mode
        we'd like words again instead of only beeps
        reset the commentary to how it was at the start
        be your usual self again
        bog standard narrator thanks
        the everyday narration will do
        switch the chattiness to normal
        a happy medium on the commentary please
        speak as much as you normally would
        plain old narrator again
        back to your regular style
        moderate amount of talking please
        normal narrator please
        narrator normal
        default narrator
        standard narrator
        regular narration please
        set the narrator to normal
        go back to the normal commentary
        talk normally again
        usual amount of chat please
        reset the narrator
        back to your usual self
        ordinary narration is fine
        not too chatty and not too quiet
        somewhere between quiet and lively
        moderate amount of talking pls
        commentary like it was at the start
        the jokes were fun but go back to the standard narrator
        {who:aside} prefers the regular narrator
        please speak the normal amount like before
    - as: lively
      plain: [lively narrator]
      said: |
        (more|lots of|lots more|give us more|give us some|we want more|bring on the|turn on the|full|let's have some|a bit more|extra|ramp up the|we'd love some) (<comments>|personality|energy|enthusiasm|drama|excitement|colour|sass|hype)
        [<can_you>] (be|get|sound) [<a_bit>] (more lively|livelier|chattier|more chatty|more fun|funnier|more exciting|more talkative|more entertaining|more enthusiastic|more dramatic|more animated|chatty|lively)
        [<can_you>] (talk|say|comment|chat|commentate) [<a_bit>] more [often]
        (liven|spice|jazz|pep|hype|ham) (it|things|the commentary) up [<a_bit>]
        (you're|you are) [a bit|so|too] (boring|dull|dry) (liven up|say more|be more fun)
        [switch to|go to|put it on|use] (lively|chatty|fun|party|commentator) (mode|commentary)
        (set|put|make|switch) the (narrator|commentary|narration) [to] (lively|chatty|livelier|fun)
        (commentate|talk) like a sports (commentator|announcer)
        more commentary please
        be more chatty
        liven it up a bit
        give us some banter
        switch to the lively narrator
        talk more we like it
        crack a few jokes as we go
        can you be more entertaining
        turn the personality up
        ham it up
        give us the full sports commentator treatment
        don't be shy chip in whenever you like
        add some colour to the narration
        bring a bit of craic to the commentary
        put some oomph into it
        we want the sassy version of you
        feel free to comment during the slow bits
        you're a bit dull so jazz it up
        let's have the play by play with all the trimmings
        set the chattiness to maximum
        throw in some remarks now and then
        have a bit of a yarn with us as we play
        more enthusiasm please
        lively mode
        lively narrator please
        narrator lively
        make the narrator lively
        set the narrator to lively
        go into lively mode
        be lively
        be more lively
        livelier please
        talk more
        talk more pls
        can you talk a bit more
        say more from now on
        more commentary
        more chat
        more banter
        more jokes
        more narration
        more personality please
        more energy
        be chatty
        be more talkative
        chatty mode
        chatty narrator
        fun narrator
        be more fun
        be funnier
        be more entertaining
        be more dramatic
        sound more excited
        hype it up
        hype us up
        hype mode
        jazz it up a bit
        spice up the commentary
        pep it up
        give us the full commentary
        full commentary on
        turn on the banter
        bring on the wisecracks
        we want the quips
        crack some jokes as we go
        throw in some funny remarks
        comment on everything
        give us a running commentary
        commentate like it's a football match
        do it like a game show host
        put some life into it
        show a bit of spirit
        don't hold back on the commentary
        go all out with the narration
        you're boring liven up
        you're a bit dull give us some banter
        you're so dry have some fun with it
        it's a party so be more lively
        this film's slow so chat more
        the kids love your jokes do more of them
        everyone's falling asleep bring some energy
        {who:aside} wants the lively narrator
        {who:aside} likes the banter so more of it
        might we have a more animated narration
        don't be shy dear chatter away
        please make more funny comments
        we like when you speak more
        yap all u want
        can we have the most talkative narrator
        ham it up a bit tonight
        you're a bit dull give us some personality
        commentate like you mean it
        give us a bit more personality
        ham it up a bit it's a party
        you're a bit dull spice it up
