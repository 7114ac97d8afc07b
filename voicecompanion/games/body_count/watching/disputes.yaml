# Squeals, disputes and votes.
commands:
  vote:
    sentences:
    - say: "{for} for and {against} against"
      bare: reply
      hear: |
        {votes:for} [vote[s]] (for|in favour) [and] {votes:against} against
        {votes:against} against [and] {votes:for} (for|in favour)
    - slots: {against: 0}
      bare: reply
      odds: 0.5
      hear: "{votes:for} for [and] (none|nobody) against"
    - slots: {for: 0}
      bare: reply
      odds: 0.5
      hear: (none|nobody) for [and] {votes:against} against
    buttons:
    - title: Count the vote
      each: the_vote
      blanks:
        for: {label: "For: {backing}", span: [0, most_votes]}
        against: {label: "Against: {opposing}", span: [0, most_votes]}
    - title: End the vote now
      detail: "{for} for, {against} against"
      each: the_ballots_so_far
    lines:
      kill.stands: It stands. The count is {count}.
      kill.struck:
        topic: count
        say: Struck off. The count is {count}.
      squeal.cleared: "{colour:who} {colour:is/are} let off."
      vote.for: The vote backs {colour:who}.
      vote.tied: A tie, which backs {colour:who}.
      vote.against: The vote goes against {colour:who}. No move.
      ballots_stand: Votes already cast stand, and they are {backers} for and {opponents} against. Count those too.
      impossible_vote: Votes can't be fewer than zero.
      too_many_votes: That's {votes} votes, and there are {people} of you.
      needs.kill_is_disputed: &no_vote "No vote is open. To question a kill or a squeal, say: I dispute that."
      needs.disputed: *no_vote
      undone.vote: the vote
    own_words:
    - plain: ["{n} for and {n:against} against", "{n} for and none against", "none for and {n:against} against"]
      said: |
        [it's|that's|we have|we've got|the vote is|I count|we got|result is] {n} [votes|people|hands|of us] (for|in favour|in favor|yes|say yes|agree|ayes|yeses|for it|back her|support him|say right|believe her|four|with {who:aside}|for {who:aside}|voted yes|vote for|thumbs up) [and|but] {n:against} [votes|people|of us] (against|no|say no|disagree|noes|nays|opposed|don't|say wrong|not|against it|voted no|thumbs down)
        [it's|that's|we have|we've got] {n:against} [votes|people|of us] (against|no|say no|disagree|opposed|nays|say wrong|voted no) [and|but] {n} [votes|people] (for|in favour|in favor|yes|say yes|agree|ayes|say right|for it|voted yes)
        [it's|that's|the vote is|it went|vote's] {n} (to|versus|against|vs) {n:against} (in favour|in favor|for|for {who:aside}|in her favour|for yes)
        [it's|that's|the vote is|it went] {n:against} to {n} against [her|him|it]
        (it's|the vote is|the vote was|it went|it's a tie|tied at|split) {n} [to] {n:against}
        (for|ayes|yes|in favour|yes votes) {n} [and] (against|noes|no votes|nays|opposed) {n:against}
        (all {many}|all {many} of us|{many} of us all) (are for|in favour|vote yes|say yes|are in favor|back her)
        (all {many:against}|all {many:against} of us) (are against|against|vote no|say no)
        {n} (for|in favour|yes) [and] (nobody|no one|none) (against|opposed|says no)
        (nobody|no one|none) (for|in favour|says yes) [and] {n:against} (against|opposed|no)
        {n} for {n:against} against
        {n} yes and {n:against} no
        {n} in favour and {n:against} opposed
        it's {n} to {n:against} in favour
        {n:against} against and {n} for
        {n:against} said no and {n} said yes
        the ayes have {n} and the noes have {n:against}
        we've got {n} agreeing and {n:against} disagreeing
        {n} thumbs up {n:against} thumbs down
        {n} voted for it and {n:against} voted against
        the vote came out {n} for and {n:against} against
        {n} say right {n:against} say wrong
        hands up gave us {n} yeas and {n:against} nays
        {n} backing it and {n:against} not
        {n} in support with {n:against} objecting
        against {n:against} in favour {n}
        {n} for and nobody against
        all {many} of us voted yes
        unanimous {n} in favour
        {n} yes and not a single no
        nobody for and {n:against} against
        no one in favour {n:against} opposed
        all {n:against} voted no
        not one yes and {n:against} against it
        I count {n} pro and {n:against} con
        {n} reckon yeah and {n:against} reckon nah

  ballot:
    sentences:
    - say: "{colour:who} votes for"
      slots: {backs: true}
      odds: 0.1
      hear: <somebody> votes for
    - say: "{colour:who} votes against"
      slots: {backs: false}
      odds: 0.1
      hear: <somebody> votes against
    - say: "{person} votes yes"
      slots: {backs: true}
      odds: 0.05
      hear: <somebody> votes yes
    - say: "{person} votes no"
      slots: {backs: false}
      odds: 0.05
      hear: <somebody> votes no
    buttons:
    - title: "{name} votes {side}"
      detail: "{meaning}"
      each: voters
      main: false
    lines:
      ballot:
        level: normal
        topic: ballot
        settle: 1.5
        say: "{count} of {people} so far."
      ballot.all:
        topic: ballot
        say: "{backers} for and {opponents} against."
      needs.vote_is_open: *no_vote
      undone.ballot: "{colour:who}'s vote"
      undone.ballot.person: "{person}'s vote"

  squeal:
    sentences:
    - say: "{colour:who} squealed"
      hear: |
        {player:colour} [just] squealed
        {player:colour} is (a|the) squealer
    - odds: 0.2
      hear: |
        {player:colour} spoiled it
        (I|somebody) squealed
    buttons:
    - {each: suspects, steady: true, place: 1, main: [movie, second_half]}
    lines:
      squealed:
        level: normal
        say: |
          {colour:who} {colour:takes/take} the Squealer card.
          The Squealer card goes to {colour:who}.
        lively: |
          Loose lips, {colour:who}. The Squealer card is yours.
          {colour:who} {colour:is/are} the squealer. Shame.
          Thank you for the preview, {colour:who}. Have the Squealer card.
          The Squealer card has a new home with {colour:who}.
          {colour:who} just couldn't help it. Squealer.
          One Squealer card for {colour:who}, richly deserved.
          Some of us were watching that, {colour:who}. You're the squealer.
          {colour:who} talked. {colour:who} {colour:is/are} the squealer.
      squealer.already: "{colour:who} already {colour:has/have} the Squealer card."
      who.squealed: Who squealed?
      undone.squeal: "{colour:who} squealing"
    own_words:
    - plain: ["{who} squealed", somebody squealed]
      said: |
        {who} [just|totally|has|has just] (spoiled|spoilt|ruined|gave away|given away|revealed|leaked|blurted out|wrecked|let slip) (it|the ending|the twist|the plot|that|what happens|the next bit|the film|the movie|who dies|the surprise|the whole thing|the next scene)
        {who}'s [just] (spoiled|spoilt|ruined|given away|spoiling|giving away|ruining|revealed) (it|the ending|the twist|the plot|what happens|the film|everything|who dies)
        {who} [just] (told us|told everyone|said|announced|is telling us|keeps telling us|keeps saying) (what happens|what happens next|the ending|who dies|how it ends|what's coming|who the killer is|he's about to die|the twist|what's going to happen)
        {who} [just] (blabbed|snitched|squeaked|spilled the beans|let the cat out of the bag|gave it away|gave the game away|dropped a spoiler|did a spoiler|ratted|grassed|squealed again|squeals|squeeled|sealed|squeal|squilled|tattled|let it slip|blew it for everyone|opened his big mouth|couldn't keep her mouth shut)
        (spoiler|spoilers|spoiler alert|that's a spoiler|big spoiler|that's squealing|squeal|squealer|a squeal) (from|by|on|for) {who}
        (spoiler|spoilers|spoiler alert|squealer|no spoilers) {who}
        {who} (you squealer|you snitch|that's a spoiler|you spoiled it|you gave it away|you ruined it|you just squealed|spoilers|you blabbermouth)
        (give|hand|pass|slap|award) {who} the (squealer|squealer card|spoiler card|snitch card|squeal card)
        (give|hand|pass|move) the (squealer|squealer card|spoiler card) [over] to {who}
        {who} (gets|takes|deserves|has earned|should get|can have|earns) the (squealer|squealer card|spoiler card)
        the (squealer|squealer card) (goes to|is now|moves to|for) {who}
        ({who}'s|{who} is) (a snitch|a blabbermouth|squealing|our squealer|the new squealer|a squealer|the squealer now|a spoiler|a rat|a grass|dropping spoilers|giving things away)
        (mark|make|put down|flag|penalise|report|punish) {who} (as the squealer|the squealer|for squealing|for spoilers|for spoiling it|as a squealer)
        {who:aside} (says|reckons|heard that|caught that) {who} (squealed|spoiled it|gave it away)
        (someone|somebody|I|he|she) [just] (spoiled it|gave it away|gave away the ending|blabbed|spoiled the twist|squealed just now)
        (that's a spoiler|we have a squealer|spoiler alert|that was a spoiler|we've got a snitch)
        {who} spoiled it
        {who} just gave away the ending
        {who} is squealing
        spoiler from {who}
        that's a spoiler {who}
        {who} told us what happens next
        {who} ruined the twist
        {who} let it slip
        {who} blabbed
        {who} spilled the beans
        {who} let the cat out of the bag
        {who} gave the game away
        {who} just said who dies
        {who} revealed the killer
        I'm reporting {who} for spoilers
        I accuse {who} of squealing
        give {who} the squealer card
        the squealer card goes to {who}
        make {who} the squealer
        {who} is the squealer now after that
        penalise {who} for giving away the plot
        book {who} for that spoiler
        I'm dobbing {who} in for spoiling it
        {who} has gone and wrecked the surprise
        {who} is after telling us the ending
        {who} grassed on the plot
        {who} snitched about the next scene
        {who} ratted out the ending
        {who} sang like a canary
        {who} can't stop giving things away
        big mouth {who} just blew the twist
        thanks a lot {who} now we know how it ends
        nice one {who} you've spoilt it
        dude {who} totally dropped a spoiler
        {who} blurted out the finale
        {who} leaked the plot
        {who} whispered the ending to {who:aside}
        {who} tipped off {who:aside} about the next death
        {who} warned us the partner's a traitor that's squealing
        I heard {who} say he gets killed later
        we caught {who} squealing
        that counts as a squeal by {who}
        squeal on {who}
        I regret to say that {who} has divulged the plot
        could you note that {who} gave a spoiler
        {who} opened their big gob about the ending
        oink oink {who} just squealed
        someone just spoiled the film
        we've got a squealer
        spoiler alert somebody blabbed
        that was a spoiler
        I want to report a squeal
        somebody's given the ending away
        hey that's squealing
        one of this lot just ruined the plot
        I'm calling a spoiler foul
        there's been a squeal over here
        someone couldn't keep the twist to themselves
        a spoiler just came from the sofa
        {who} called that death before it happened and has seen it
        {who} needs punishing for that spoiler
        {who} is narrating the plot ahead of time
        shame on {who} for telling us who survives
        {who} ran their mouth about the last scene
        {who} squealed
        {who} just squealed
        {who} squealed again
        {who} has squealed
        somebody squealed
        someone squealed
        someone just squealed
        squeal
        that's a squeal
        we have a squealer
        squeal from {who}
        {who} is a squealer
        {who}'s the squealer now
        spoiler
        spoiler alert
        that's a spoiler
        {who} spoilt it
        {who} spoiled the movie
        {who} spoiled the ending
        {who} spoiled the twist
        {who} just spoiled the plot
        {who} gave a spoiler
        {who} dropped a spoiler
        {who} said a spoiler
        {who} keeps spoiling things
        {who} is spoiling the film
        {who} ruined it
        {who} ruined the ending
        {who} ruined the surprise
        {who} gave it away
        {who} gave away the ending
        {who} gave away the plot
        {who} gave the twist away
        {who} told us the ending
        {who} told us what happens
        {who} told us who dies
        {who} said who the killer is
        {who} just said what happens next
        {who} revealed the twist
        {who} revealed who the traitor is
        {who} let slip that the cop dies
        {who} blurted out the ending
        {who} blabbed about the finale
        {who} whispered the ending to me
        {who} told everyone the hero survives
        {who} announced that the partner is the mole
        {who} warned us about the next death
        {who} has disclosed a plot point
        {who} divulged the conclusion
        {who} can't keep a secret and told us the twist
        {who} snitched on the plot
        somebody spoiled it
        someone gave away the ending
        somebody just told us who dies
        someone let a spoiler slip
        we've had a spoiler
        there's been a squeal
        I heard a spoiler
        I'm calling squeal on {who}
        mark {who} as the squealer
        put {who} down for squealing
        log a squeal for {who}
        record that {who} squealed
        {who} gets the squealer card
        {who} deserves the squealer card for that
        penalise {who} for that spoiler
        hey {who} that's a spoiler
        oi {who} you squealed
        {who} you squealer
        {who} you just spoiled it
        thanks a lot {who} you ruined the ending
        cheers {who} now we know who dies
        great {who} just gave away the whole thing
        ugh {who} spoiled it again
        omg {who} spoilers
        wow {who} way to spoil it
        {who} u spoiled it
        {who} squealed lol
        bruh {who} leaked the ending
        {who} totally squealed
        {who} literally just told us the twist
        not cool {who} that was a spoiler
        shame on you {who} for telling us the end
        oh {who} you've gone and spoiled it
        oh dear {who} has told us how it ends
        naughty {who} gave away the story
        I hadn't seen this and {who} spoiled it
        I was enjoying that until {who} squealed
        {who} should've kept quiet that's a squeal
        too much wine and {who} blabbed the ending
        {who} googled the plot and read it out
        {who} has seen it before and just told us who dies
        did you hear that {who} squealed
        ref {who} is giving spoilers
        excuse me but {who} just squealed
        for the record {who} spoiled that scene
        that counts as squealing {who}
        caught {who} squealing
        we all heard {who} spoil it
        it was {who} who squealed
        {who} did a spoiler
        {who} make spoiler
        {who} tell the end of film
        {who} is say what will happen
        {who} spoil the story for us
        {who} sqealed
        squealer alert {who}
        spoiler by {who}
        that's a squeal {who}
        {who} squealed like a pig
        {who} ran their gob about the ending
        {who} tipped us off about the ambush
        {who} told us the villain comes back
        only {time:aside} in and {who} spoiled it
        {who} told {who:aside} the ending
        {who:aside} heard {who} give away the twist
        {who} told us who the traitor is report him
        {who} blabbed about the twist
        mark {who} as a squealer
        {who} just told everyone the partner dies
        {who}'s spoiling the plot again
        {who} ruined the twist put that on record
        spoiler alert {who} told us who the mole is
        {who} has told what will happen in the story
        {who} blabbed the twist
        mark {who} as a spoiler he won't stop
        {who} just ruined the next scene for everyone
        {who} leaked who dies at the end
        uncle {who}'s spoiling the plot again
        {who} just told us how it ends
        {who} (told us|just said|gave away|revealed) (who dies|who the traitor is|the twist|the ending|who did it) [report him|mark her as the squealer|give him the card]

  dispute:
    sentences:
    - say: I dispute that
      odds: 0.5
      hear: |
        (I|we|{player:colour}) (dispute|disputes) (that|it)
    - say: I didn't squeal
      slots: {about: squeal}
      odds: 0.3
      hear: |
        I (didn't|did not) squeal
        (I|we) dispute (the|that) squeal
    - slots: {about: kill}
      odds: 0.1
      hear: (I|we) dispute (the|that) kill
    - say: I dispute kill {number}
      slots: {about: kill}
      odds: 0.05
      hear: ((I|we) dispute|[take a] vote on) <a_kill>
    - say: I dispute report {report}
      slots: {about: kill}
      odds: 0.02
      hear: (I|we) dispute <an_entry>
    buttons:
    - {each: disputes, place: 1, main: [movie, second_half]}
    - title: Put it to a vote
      slots: {about: kill}
      blanks: {report: {label: Which report, span: [1, reports]}}
      each: reports
      main: false
    lines:
      kill.vote?: Put {kills} to a vote?
      kill.vote:
        first: "Hands up: who is for counting {kills}, and who is against? Tell me like this: {wake}, one for and one against."
        say: Vote for counting {kills}, or against, and tell me the numbers.
      squeal.vote:
        first: "Hands up: who is for letting {colour:who} off, and who is against? Then tell me, like this: {wake}, two for and one against."
        say: Vote for letting {colour:who} off, or against, and tell me the numbers.
      not_now.dispute.movie: &no_call There's no squeal to dispute, and no kill.
      not_now.dispute.second_half: *no_call
      needs.squealed: There's no squeal to dispute.
      undone.dispute: the dispute
    own_words:
    - as: squeal
      plain: [I didn't squeal]
      negative: true
      said: |
        (I|he|she|{who:aside}) (didn't|did not|never) (spoil|spoiled|give away|gave away|reveal|ruin) (anything|it|a thing|the ending)
        (I|he|she) (never squealed|didn't squeal at all|didn't say anything|said nothing|was only guessing|was just guessing|didn't give anything away|never said a word)
        (that|it) (wasn't|was not|isn't|is not|was hardly|doesn't count as) (a spoiler|squealing|a squeal|spoiling)
        (that's not|that's no|that's hardly) (a spoiler|squealing|spoiler|a squeal)
        (I|we) (deny it|deny that|dispute the squeal|contest the squeal|plead not guilty|demand an appeal)
        {who:aside} (objects|protests|denies it|contests that|appeals|disputes the squeal|says it wasn't a spoiler|wants to appeal)
        (not guilty|I'm innocent|I'm no squealer|I'm not a squealer|I've been framed|I don't deserve that card|unfair I was guessing|it was only a guess|it's in the trailer that's no spoiler)
        that wasn't a spoiler
        I didn't squeal
        I want to appeal that squeal
        that's not fair I gave nothing away
        I was only guessing it's no squeal
        I never said a word about the plot
        not guilty
        that accusation is rubbish
        I'm being framed
        I'm not having that I spoiled nothing
        it's in the trailer so it doesn't count as squealing
        get stuffed that was no spoiler
        ah come off it I didn't spoil anything
        we disagree with that squeal
        {who:aside} is stitching me up I never squealed
        overturn that it was no squeal
    - said: |
        (objection|I object|we object|I protest|I contest that|I want to appeal|I'd like to dispute that|that's disputed|I'm contesting that call)
        (I|we) (dispute|contest|object to|question) (that kill|the last kill|that death|that one)
        (I want|we need|let's have) a vote on (that kill|whether he died|the last kill|that death)
        I dispute that
        I dispute that kill
        I contest that kill
        I challenge that kill
        dispute
        dispute that
        disputed
        I dispute it
        we dispute that one
        I object to that kill
        I dispute the last kill
        I contest the last death
        challenge the last kill
        dispute the latest call
        I'm disputing that death
        I want to contest that call
        I'd like to challenge that last death
        I appeal that call
        I protest that kill
        objection to that death
        vote on that kill
        let's vote on that death
        can we vote on that last kill
        put that kill to a vote
        I want a vote on that call
        we should vote on whether he died
        show of hands on that last death
        let's vote on whether that counts
        I call a vote on the latest kill
        that kill needs a vote
        I don't think he's dead
        I don't think that counts
        I'm not sure he died
        I doubt that was a kill
        I'm not convinced she's dead
        I don't buy that kill
        I disagree with that call
        I don't agree that was a death
        I question that last kill
        I don't accept that kill
        that kill is debatable
        that's a dodgy call
        that death is questionable
        that kill's sus
        that last one is doubtful
        iffy kill let's vote
        that's a bogus call I dispute it
        that one's up for debate
        contested kill
        that call is controversial let's vote
        we never saw a body so I dispute that
        it was off screen so I contest that death
        he could've survived let's vote on it
        she might be alive so I challenge that call
        he only fell in the river I dispute that
        people survive those in films so let's vote on it
        the car blew up but was he in it I want a vote
        he was wearing a vest I think so I contest it
        the guard may just be knocked out let's put it to the room
        nobody checked his pulse so I dispute the kill
        I dispute that he was still twitching
        I contest that one the camera cut away
        I challenge that death it looked like a flesh wound
        let's vote on that one I saw her move
        I object to that call we didn't see him land
        dispute that one it's a robot isn't it
        I want that kill reviewed
        can we get a ruling on that death
        let the room decide if that was a kill
        I demand a review of that call
        hang on I dispute that
        whoa I'm contesting that kill
        no way I challenge that call
        oi ref I dispute that one
        excuse me I must contest that death
        I wish to formally dispute the latest kill
        I am not agree with this kill we vote
        pls can we vote on that kill
        gonna have to dispute that
        I'm not so sure that man died dear shall we vote
        {who:aside} disputes that
        {who:aside} wants a vote on that kill
        I dispute what {who:aside} just called
        {who:aside} is padding the count I contest that kill
        he only got hit in the {part:aside} I dispute that
        we can't agree if he's dead
        half of us don't think that was a kill
        we're arguing about that last death
        some of us say she lived let's vote
        there's a disagreement over that kill
        does that really count let's vote
        was that really a kill I dispute it
        is he actually dead I want a vote
        I'm calling that kill into question
        open a dispute on that
        raise a dispute
        I have a problem with that last call
        I take issue with that death
        hands up who thinks that guy really died
        I dispute those kills
        objection no way that one counts
        i want to contest that call
        put that kill to a vote i don't buy it
        nah i'm disputing that one
        i formally object to that call
        objection that man was merely wounded
        i don't accept that last kill let's vote
        (objection|no way) [no way] (that counts|that one counts|that's a kill|he's dead) (I object|let's vote|I dispute it)
        (I'm|we're) (disputing|contesting|challenging|appealing) (that|that one|that call|the last one)
        I object
        objection your honour
        I contest that
        I deny it
        I protest
        I'd like to formally dispute the call
        that's a bogus call and I'm fighting it
    - as: kill
      plain: ["I dispute kill {n}"]
      said: |
        (I|we) [want to|would like to] (dispute|contest|object to|question|challenge|appeal) <which_kill>
        [<lets>|I want a|we need a|take a|call a|have a] vote on <which_kill>
        [<can_you>] put <which_kill> to (a|the) vote
        I dispute kill {n}
        I contest the {nth} kill
        let's vote on kill {n}
        put the {nth} kill to a vote
        I challenge kill number {n}
        I object to the {nth} death
        can we vote on death {n}
        kill {n} is disputed
        I'm not convinced by kill {n}
        I want a vote on the {nth} one
        objection to kill {n}
        I disagree with the {nth} kill
        call a vote on body number {n}
        I question kill {n}
        show of hands on the {nth} death
        I'd like to appeal kill {n}
        we need a ruling on the {nth} kill
        I protest kill {n}
        kill {n} is dodgy let's vote
        I don't buy the {nth} kill
        open a dispute on death number {n}
        ask the room about kill {n}
        I'm contesting victim {n}
        the {nth} kill is debatable
        take a poll on kill {n}
        I have doubts about the {nth} death
        let the group decide on kill {n}
        I demand a vote over the {nth} kill
        raise a challenge against kill {n}
        I'm calling foul on the {nth} kill
        kill {n} should go to a vote
        may I query the {nth} death
        I take issue with kill {n}
        hands up whether kill {n} counts
        we're arguing about the {nth} kill so vote
        I'm disputing number {n}
        the {nth} kill looks suss let's have a vote
        I don't accept kill {n}
        put death {n} to the jury
        could everyone vote on the {nth} body
        dispute kill {n}
        I contest kill {n}
        challenge kill {n}
        I object to kill {n}
        dispute death {n}
        contest number {n}
        vote on kill {n}
        appeal kill {n}
        I dispute the {nth} kill
        I contest the {nth} death
        I challenge the {nth} kill
        let's vote on the {nth} one
        I have doubts about the {nth} victim
        put the {nth} death to a vote
        I don't think the {nth} guy died
        I'm not sure the {nth} one counts
        can we vote on kill number {n}
        I want a vote on death {n}
        I'd like to dispute kill number {n}
        we should vote on whether kill {n} counts
        show of hands on kill {n}
        let the room decide on death {n}
        kill {n} needs a vote
        open a dispute on kill {n}
        I want kill {n} reviewed
        can we get a ruling on number {n}
        I disagree with kill {n}
        I don't buy kill {n}
        I doubt victim {n} is dead
        I don't accept death number {n}
        kill {n} is questionable
        kill {n} was a dodgy call
        kill {n} is sus
        death {n} seems doubtful to me
        we never saw the body so I dispute kill {n}
        it was off screen so I contest death {n}
        the guard might be alive let's vote on kill {n}
        he had armour on so I challenge kill {n}
        she could've swum away so I dispute the {nth} death
        the camera cut away so vote on number {n}
        it's been bugging me I dispute kill {n}
        while it's paused I want to contest kill {n}
        the driver may have jumped so I question death {n}
        we can't agree about kill {n}
        I dispute kill {n} he was still moving
        I contest death {n} it was only a flesh wound
        vote on kill {n} I think she blinked
        I challenge the {nth} death that looked like a dummy
        kill {n} is iffy let's have a vote
        was kill {n} really dead let's vote
        does number {n} really count I dispute it
        I'm disputing victim {n} nobody checked his pulse
        half of us think kill {n} survived let's vote
        we're arguing over the {nth} kill
        I wish to formally contest the {nth} fatality
        pls vote on kill {n}
        gonna dispute number {n}
        oi ref I'm challenging kill {n}
        I am not agree with the kill {n}
        I'm not sure about the {nth} death dear can we vote
        objection to death number {n}
        kill {n} disputed
        going back a bit I contest kill {n}
        I'm calling kill {n} into question
        {who:aside} disputes kill {n}
        {who:aside} wants a vote on the {nth} kill
        I dispute kill {n} that {who:aside} called
        kill {n} only got it in the {part:aside} so I contest it
        I dispute kill {n} from {time:aside} ago
        I have a problem with kill {n}
        we contest body number {n}
        raise a dispute about death {n}
        hands up who thinks kill {n} was real
        kill {n} is up for debate
        i don't think the {nth} guy died i'm contesting it
        i'm challenging death number {n}
        i contest the {nth} death
        i want a vote on whether number {n} really died
        i take issue with kill {n}
        put number {n} to a vote i doubt he died
    - as: creative
      plain: [I dispute the last creative kill, "I dispute creative kill number {n}"]
      said: |
        (I|we) [want to] (dispute|contest|object to|question|challenge) <creative_kill>
        [<lets>|I want a|take a|call a] vote on <creative_kill>
        put <creative_kill> to a vote
        I dispute the last creative kill
        let's vote on the creative kill
        I contest that creative death
        put the latest creative kill to a vote
        I challenge the last creative one
        I object to the previous creative kill
        can we vote on the most recent creative kill
        I'm not convinced by that creative kill
        show of hands on the last creative
        I disagree with the creative kill
        I'd like to appeal the last creative death
        we need a ruling on that creative one
        I protest the latest creative kill
        the last creative kill is dodgy let's vote
        I don't buy that creative kill
        ask the room about the creative kill
        take a poll on our last creative death
        I question the last creative kill
        that creative kill is debatable
        open a dispute over the last creative one
        dispute the creative kill
        I contest the creative one
        challenge that creative kill
        I object to the last creative death
        vote on the creative kill
        I question the latest creative kill
        I dispute that creative kill
        creative kill disputed
        I appeal the previous creative kill
        can we vote on the last creative kill
        put the most recent creative death to a vote
        I want the creative kill reviewed
        I disagree with the last creative call
        the last creative one is questionable
        I don't buy that creative death
        show of hands on the last creative one
        we can't agree about the creative kill
        I have doubts about the earlier creative kill
        I dispute creative kill number {n}
        I contest the {nth} creative kill
        let's vote on the {nth} creative death
        challenge creative kill number {n}
        the {nth} creative one is dodgy I want a vote
        I object to creative death number {n}
        {who:aside} disputes the last creative kill
        I contest the creative kill from {time:aside} ago
        pls vote on last creative
        I wish to formally challenge the latest creative fatality
        he might have survived the fall so I dispute the creative kill
        we never saw her drown so I contest the creative death
        the stabbing was off screen let's vote on that creative kill
        I challenge the creative kill he could've escaped the explosion
        I dispute the last creative one the poison may not have worked
        that creative kill is sus let's vote
        gonna contest that creative one
        I am not agree with the creative kill we vote
        let the room decide on the last creative kill
        hang on I protest that creative kill
        i object to that creative kill from before
        i'm formally challenging the creative one
        i wish to appeal the most recent creative kill

  squealer:
    sentences:
    - say: who is the squealer
      hear: |
        (who is|who's) the squealer
        who has the squealer card
    lines:
      squealer: "{colour:who} {colour:has/have} the Squealer card."
      squealer.none: Nobody has the Squealer card.
    own_words:
    - risk: none
      said: |
        (who's got|who has|who holds|who's holding|who got|who ended up with|who currently has|where's|where is) the (squealer|squealer card|spoiler card|snitch card|squeal card) [now|at the moment|again]
        (who's|who is|who was) (our|the current|the last|the) (squealer|snitch|spoiler|blabbermouth) [now|again|at the moment]
        who (squealed|spoiled it|blabbed) [last|most recently]
        (am I|is {who:aside}|is anyone) [still] the squealer
        (do I|does {who:aside}|does anyone) [still] have the squealer [card]
        (has anyone|did anybody|has somebody) (squealed|squeal) [yet]
        <tell_us> who (the squealer is|has the squealer card|squealed)
        who's got the squealer card
        who squealed last
        which of us is the squealer
        who's the current squealer
        am I the squealer
        is {who:aside} still the squealer
        does anyone have the squealer card
        remind me who the squealer is
        tell us who's holding the spoiler card
        where's the squealer card now
        who got done for spoilers
        who's the snitch at the moment
        name the squealer
        who's the blabbermouth right now
        has anybody squealed yet
        who was the last one to spoil something
        who's stuck with the squeal penalty
        I forget who has the squealer card
        who's the rat
        do we have a squealer at present
        who's in the doghouse for spoiling
        who is the squealer
        who's the squealer
        whos the squealer
        who squealed
        who's the squealer now
        who is the current squealer
        who was the squealer
        who has the squealer card
        who's holding the squealer card
        who got the squeal card
        where's the squealer card
        who has squealed
        has anyone squealed
        did anyone squeal
        is there a squealer
        do we have a squealer
        any squealers so far
        is anyone the squealer
        current squealer
        squealer who
        which one is the squealer
        which player squealed
        tell me who squealed
        tell us who the squealer is
        can you say who squealed
        who's down as the squealer
        who did you mark as squealer
        who spoiled it
        who spoiled the plot
        who gave away the ending
        who's the snitch
        who's the blabbermouth
        am I still the squealer
        is it me who has the squealer card
        is {who:aside} the squealer
        does {who:aside} still have the squealer card
        I forgot who squealed
        I was in the kitchen who squealed
        before the quiz who's the squealer
        just checking who has the squealer card
        may I ask who the squealer is at present
        who is squealer pls
        who is the person that made spoiler
        go on then who's our squealer
        who was it that spoiled it
        has anyone been done for squealing
        who's our snitch
        did anyone squeal in the first half
        which one of us is the snitch
        who's wearing the squealer hat
        did anyone get caught spoiling
