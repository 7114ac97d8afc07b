# Answers, challenges and duels.
lines:
  prompt.judging:
    first: "Opponents, you have {sand:time}. Say: we accept. Or say who challenges."
    lesson: An answer that nobody challenges is correct, even if it was a bluff.
    say: |
      Accept, or challenge?
      Do you accept, or challenge?
      Opponents: accept, or challenge?
    lively: |
      Said with confidence. Accept, or challenge?
      Truth or bluff? Accept, or challenge?
      Do we believe that? Accept, or challenge?
      Bold. Accept, or challenge?
      Watch that face. Accept, or challenge?
      Over to the jury. Accept, or challenge?
      I couldn't possibly comment. Accept, or challenge?
  prompt.no_incident:
    first: "Opponents, if you agree, say: new question. If not, say who challenges."
    say: New question, or challenge?
  prompt.challenged:
    first: "{challenger:who} {challenger:challenges/challenge}. {colour:who}, say: I concede. Or, for a duel: I stand by it."
    lesson: Conceding costs only the turn. Whoever loses a duel goes back {ring_penalty} spaces, or {centre_penalty} in the centre.
    say: "{challenger:who} {challenger:challenges/challenge}. {colour:who}, concede, or stand by it?"
  prompt.challenged.timed:
    first: "{challenger:who} {challenger:challenges/challenge}. {colour:who}, that's no move, unless you say at once: I stand by it."
    lesson: Whoever loses a duel goes back one move.
    say: "{challenger:who} {challenger:challenges/challenge}. Stand by it, {colour:who}?"
  prompt.duel:
    first: "A duel! {challenger:who} {challenger:gets/get} {duel:time} to find the scene. Either of you can still withdraw. Otherwise say: start the search."
    say: A duel. Withdraw, or start the search?
  prompt.search:
    first: "{duel:time}, {challenger:who}. Then say: {wake}, {colour:who} was right. Or: {colour:who} was wrong. If it's unclear, say: take a vote."
    lesson: "I may help now. Ask me, for example: when was kill three."
    say: "{duel:time}, {challenger:who}. Tell me if {colour:who} {colour:was/were} right or wrong."
  prompt.search.followed:
    first: "{duel:time}, {challenger:who}. I'll work the film. Say, for example: {wake}, go to the first kill. Go to ten minutes. Back ten seconds. Or: stop there. Then tell me if {colour:who} {colour:was/were} right or wrong."
    say: "{duel:time}, {challenger:who}. Tell me where to go, then if {colour:who} {colour:was/were} right or wrong."
  prompt.search.told: "So tell me: {wake}, {colour:who} was right. Or: {colour:who} was wrong."
  prompt.vote:
    first: "Hands up: who is for {colour:who}, and who is against? Tell me like this: two for and one against."
    say: How many for {colour:who}, and how many against?
  answer.call: &call
    priority: timer
    cue: timer
    topic: timer
    say: "{seconds:time} left."
  challenge.call: *call
  duel.call: *call
  time_up.answer: &expiry
    priority: timer
    cue: timer
    say: Time's up. No move for {colour:who}.
  time_up.accepted: {<<: *expiry, say: Time's up. The answer stands.}
  time_up.discarded: {<<: *expiry, say: Time's up. That question is discarded.}
  time_up.search: {<<: *expiry, say: "Time's up, and no scene."}
  time_up.stand: No move for {colour:who}.
  hold_timers: That's two questions with no answer.
  not_challenged: It's {turn:who} who {turn:was/were} challenged, not {colour:who}.
  needs.is_for_the_room: I judge this one, so tell me the answer itself, or pass.
  during.judging: Not now. The opponents must accept, or challenge.
  during.no_incident: Not now. The opponents must ask for a new question, or challenge.
  during.challenged: Not now. {turn:who} must concede, or stand by the answer.
  during.duel: Not now. Withdraw, or start the search.
  during.search: Not now. Tell me whether {turn:who} {turn:was/were} right or wrong.
  during.vote: Not now. I need the votes for and against.
  undone.time_up: the timer running out

commands:
  new_question:
    sentences:
    - say: new question
      bare: always
      hear: new question
    - odds: 0.3
      hear: |
        (another|different) question
        discard (it|the question)
    - say: next question
      slots: {next: true}
      odds: 0.3
      hear: next question
    buttons:
    - {slots: {next: true}, when: [results]}
    - {when: [no_incident], whose: others}
    lines:
      discarded: |
        Discarded.
        Another, then.
      undone.new_question.next: going on to the next question
      undone.new_question: discarding the question
    own_words:
    - said: |
        (give|ask|get|read|deal|find) (me|us|him|her|them|{who:aside}) (another|a different|a new|a fresh|some other) (question|one) [instead]
        (can I|can we|could I|let's|I'd like to) (have|get|try|do) (another|a different|a new|a fresh) (question|one)
        (swap|change|replace|discard|bin|scrap|ditch|toss|throw out|chuck|switch|redraw|dump) (the question|this question|that question|the question for another)
        (throw|chuck|toss) (it|that one|this one|the question) (out|away)
        (fresh question|a different one|different one|try another|pick another|draw another question|ask something else|ask another|another one please|knew question|new one)
        (agreed|true|fair enough|she's right|he's right|yeah it never happened|we agree) (new question|give her another|ask another|swap it|bin it|another one)
        give us another question
        different question please
        ask something else
        can we have a new one
        swap this question
        change the question
        we've had that one already
        that's a repeat pick another
        this question's rubbish give us a fresh one
        scrap that question
        bin that and ask another
        read a different one
        got any other questions
        try another question
        replace that question please
        that question makes no sense get another
        throw this one out and ask again with a new one
        could I get a fresh question
        dud question chuck us another
        let's have a replacement
        ditch the question and find a better one

  accept:
    sentences:
    - say: we accept
      bare: reply
      hear: |
        (we|I) accept [it|that|the answer]
        accepted
        no challenge
    buttons:
    - {when: [reading, answering, judging], main: not is_judged, whose: others}
    lines:
      accepted:
        say: |
          Accepted.
          Correct.
          That stands.
        lively: |
          Correct, as far as anyone knows.
          They bought it.
          True or not, it counts.
          The jury is satisfied.
          A trusting crowd. Correct.
          No objections. It stands.
      undone.accept: accepting the answer
    own_words:
    - said: |
        (we'll|I'll|we|let's|we can|we're happy to|I guess we) (accept|allow|take|buy|believe|go with|go along with|count|trust|okay) <answer>
        (we'll|I'll|let's) (give|let) (it to you|it to him|it to her|you that|him that one|her that|you have it|him have it|her have that one|it go|it slide|it stand|that pass|{who:aside} have it|it to {who:aside}|you the point)
        (sounds|seems|looks|that sounds|that seems|that's|it's) (right|good|fine|correct|legit|plausible|about right|fair|okay|true|reasonable|good enough|believable|spot on|close enough|acceptable) [to me|to us|by me|by us]
        (fair enough|fair play|good answer|correct|right answer|well remembered|spot on|close enough|good enough|fine by me|fine by us|fine|no objections|no objection|no arguments|no complaints|no argument here|agreed|we agree|I agree|allowed|approved|checks out|that checks out|can't argue with that|works for me|all good|accept|we except|yeah that's right|yep that's it|you got it|point given|true|that'll do|give it to her|give him the point|go on then|we're good with that|no contest)
        (we|I) (believe|trust|agree with) (you|him|her|{who:aside}|them)
        (nobody|no one|none of us) (is challenging|challenges|objects|wants to challenge|disagrees|is going to challenge|disputes it)
        (we're|I'm|we are) (not challenging|happy with that|fine with that|okay with that|satisfied|convinced|not going to challenge|not gonna argue|not contesting it|good with it)
        (we|I) (won't|don't|don't want to|will not) (challenge|contest|argue with|dispute|fight) [that|it|this one]
        (no challenges|no challenge from us|no challengers|no challenge here|nobody's challenging)
        (he's|she's|{who:aside}'s|{who:aside} is|you're) (right|correct|got it|got it right|spot on) [we accept|on that one|there]
        (we'll take|I'll take) (your|his|her) word for it
        I accept
        answer accepted
        we accept that answer
        that's fine by us
        we believe you
        I believe it
        sounds right
        sounds good to me
        that's correct as far as we know
        we'll take it
        we'll allow it
        allow it
        let it stand
        let him have it
        give it to her
        give them the point
        fair enough
        fair play that's right
        fair dinkum we'll pay that
        we'll pay that one
        no challenge
        no challenges here
        nobody's challenging
        no one wants to challenge
        I'm not going to challenge
        no objections
        no arguments from us
        can't argue with that
        we're all happy with that answer
        we all agree
        we're good with it
        we buy it
        I'll buy that
        I'll take your word for it
        we trust {who:aside} on this
        we'll go along with that
        that checks out
        that's how I remember it too
        spot on
        bang on we accept
        dead right
        that's grand let it go through
        ah go on we'll give you that
        good enough for us
        close enough
        works for me
        we'll let that slide
        benefit of the doubt
        probably a bluff but we'll let it go
        not worth challenging
        I smell a rat but I'll accept
        the answer's approved
        thumbs up from everyone
        wave it through
        we have no quarrel with that
        the table is satisfied
        seems legit
        yeah you got it no contest from us
        we're not calling that one
        {who:aside} can have that one
        we're content to accept the answer
        no worries that answer's fine
        accept
        accepted
        we accept it
        we accept the answer
        we all accept
        we'll accept that
        everyone accepts
        I accept that answer
        no challenges
        no challenge from us
        nobody challenges
        we won't challenge
        we're not challenging
        I'm not gonna challenge that
        no objection here
        I believe him
        we believe her
        I'll allow that
        we trust you
        we'll take your word for it
        let the answer stand
        sounds right to me
        that sounds about right
        good answer
        that's the right answer
        correct answer
        the answer's fine
        that answer is good enough
        fair answer
        we agree with the answer
        I agree with that answer
        we're happy with that answer
        give him that one
        let her have it
        we'll give you that
        no argument from me
        no complaints here
        nobody is disputing that answer
        none of us doubts it
        we have no reason to challenge
        the table accepts the answer
        we find that answer acceptable
        I see no grounds for a challenge
        we are accepting this answer
        for us the answer is ok
        yeah we believe u
        ok we accept lol
        I remember that scene too so we accept
        that's how I remember it no challenge
        I was asleep so I'll accept
        not worth the risk we accept
        too tired to argue we accept
        he sounds sure so no challenge
        go on then we believe you
        well remembered dear we accept
        it was the helicopter yes good answer
        she's right that's what happened
        he's got it we accept
        I can't prove otherwise so I accept
        close enough we'll allow it
        we accept now pass the pizza
        none of us was watching so we'll trust that
        rings a bell no challenge
        I'd have said the same so accepted
        we'll let that one slide
        nobody's calling your bluff
        we grudgingly accept
        we've talked it over and we accept
        I don't think she's bluffing
        he isn't lying we accept
        we accept {who:aside}'s answer
        we believe {who:aside}
        no challenge from {who:aside} or me
        {who:aside} always knows so we accept
        nice one {who:aside} we'll accept that
        it was {n:aside} alright we accept
        fine by us
        no objections here
        we all agree with {who:aside}
        give it to him he's correct
        sounds right nobody's challenging
        yeah fair enough he's right
        we'll give him that one
        for us the answer is okay
        sounds right to all of us dear
        let him have it it's correct
        (nobody's|no one's) (objecting|challenging|arguing)
        (he|she|they) can have (that|it|that one)

  pass:
    sentences:
    - say: I pass
      bare: always
      hear: (I|we) pass
    - odds: 0.3
      hear: |
        pass
        (I|we) (don't know|give up)
    buttons:
    - {each: the_answerer}
    lines:
      passes:
        say: |
          No move for {colour:who}.
          {colour:who} {colour:stays/stay} put.
        lively: |
          {colour:who} {colour:stays/stay} put, with honour intact.
          Not even a bluff? {colour:who} {colour:stays/stay} put.
          {colour:who} must have blinked. No move.
          Honest, at least. No move for {colour:who}.
          {colour:who} {colour:was/were} watching the popcorn. No move.
          A dignified silence. {colour:who} {colour:stays/stay} put.
          {colour:who} {colour:pleads/plead} ignorance, and {colour:stays/stay} put.
      undone.pass: the pass
    own_words:
    - negative: true
      said: |
        (no idea|no clue|not a clue|dunno|beats me|not the foggiest|haven't the foggiest|haven't a clue|search me|you got me|you've got me there|god knows|not a scooby|no earthly idea|pass pass|I'm out of ideas|stumped|nothing|I'm blank|total blank|got nothing) [pass|sorry|I pass|skip me|next|next question|move on]
        (I|we) (have no idea|haven't a clue|haven't got a clue|have no clue|don't remember|can't remember|do not know|really don't know|can't recall|forget|dunno|give in|can't answer that|couldn't tell you|don't know that one|wasn't watching|don't have an answer|can't think|got nothing|surrender|don't know the answer|missed that bit|was asleep for that) [pass|so pass|I'll pass|next|move on]
        (I've|I have|we've) (no idea|no clue|got nothing|got no idea|forgotten|drawn a blank|not got a clue|absolutely no idea)
        (I'm|I am|we're) (stumped|passing|drawing a blank|blanking|giving up|gonna pass|going to have to pass|clueless on this one|beaten)
        <i_will> (pass|skip|pass on this one|skip this one|sit this one out|have to pass|pass on that|give this one a miss|forfeit this one|give up on this one|take the loss)
        (skip me|skip my turn|skip my go|pass on this one|pass on that|move on to the next person|my mind's gone blank|it's gone I can't remember|I give up next question|go to the next player)
        {who:aside} (passes|gives up|doesn't know|has no idea|is passing|can't remember|hasn't a clue)
        (I past|eye pass|I'll pass thanks|I parse)
        pass please
        I'll pass on this one
        I don't know
        no idea
        I haven't a clue
        not a clue sorry
        dunno mate
        beats me
        I've got nothing
        I can't remember
        I can't answer that
        I'm stumped
        you've got me there
        my mind's gone blank
        I'm drawing a blank
        I haven't the foggiest
        not the faintest idea
        haven't got a scooby
        I haven't a notion
        not a baldy
        buggered if I know
        stuffed if I know mate
        wouldn't have a clue
        search me
        god only knows I'll pass
        your guess is as good as mine
        hell if I know
        damned if I can remember
        skip me
        skip my go I don't know it
        I'll sit this question out
        I'm not answering that one
        no answer from me
        I'm going to have to pass
        I'd rather pass thanks
        may I pass
        hard pass
        that's a pass
        put me down as a pass
        pass it along
        give it to the next person
        let {who:aside} have it I don't know
        someone else can take this one
        I give up on this question
        I was in the toilet for that bit so pass
        I slept through that part no idea
        I wasn't paying attention so I can't say
        I can't even bluff this one
        I won't even guess
        too hard for me
        it's beyond me
        I couldn't tell you
        it escapes me
        I'm afraid I don't recall
        nope nothing's coming
        I'll give this one a miss
        I'm clueless here
        I got zilch
        I decline to answer
        don't waste the clock I don't know
        it's on the tip of my tongue but no I pass
        I'll take a pass on that
        pass
        I'll pass
        I have to pass
        gonna pass on this one
        no clue
        dunno
        idk pass
        I haven't got a clue
        I don't know the answer
        not the foggiest
        I'll skip this one I don't know
        I'm passing
        we pass
        I'm afraid I must pass
        sorry I am not knowing this
        I was in the loo for that bit so pass
        I slept through that scene I pass
        too much wine can't remember pass
        pass I was on my phone
        haven't the faintest idea dear
        that's too hard I pass
        I won't even guess pass
        couldn't tell you
        {who:aside} was talking over that part so I pass
        pass on that question

  challenge:
    sentences:
    - say: "{colour:who} challenges"
      bare: reply
      hear: |
        {player:colour} challenges [that|it]
        (I|we) challenge [that|it]
    buttons:
    - {each: opponents, whose: named}
    lines:
      who.challenges: Who challenges?
      challenges_self: "{colour:who} gave the answer, and can't challenge it."
      undone.challenge: the challenge
    own_words:
    - plain: ["{who} challenges", I challenge]
      said: |
        {who} (wants to|would like to|is going to|will|is gonna|'d like to) (challenge|contest|dispute|call|question|fight) [<answer>]
        ({who}'s|{who} is) (challenging|contesting|calling|disputing|not buying|not having|calling bluff on|objecting to) [<answer>]
        {who} (objects|disagrees|calls bluff|calls it|calls bullshit|contests it|doesn't believe it|doesn't buy it|says that's wrong|thinks that's wrong|thinks it's a bluff|calls BS|smells a bluff|says no way|doubts it|challenge|challenged|doesn't accept|reckons that's rubbish|calls her bluff|says prove it|begs to differ) [that|it]
        (challenge|a challenge|objection|that's a challenge) (from|by) {who}
        (this is {who}|it's {who}|{who} here) [and] (I challenge|I'm challenging|I don't buy it|I object|I call bluff)
        {who} (challenges|is challenging|calls out|takes on|doesn't believe) {who:aside}
        <i_will> (challenge|contest|dispute|call|have to challenge) [<answer>]
        (I'm|we're) (challenging|calling|contesting|not buying|not having|not accepting|disputing) <answer>
        (I|we) (call bluff|call bullshit|call BS|object|disagree|don't believe you|don't buy it|don't believe that|don't accept that|call your bluff|doubt that|beg to differ|smell a bluff|don't think that's right|do not accept|reject that|contest that|think you're bluffing|call shenanigans)
        (challenge|objection|bullshit|rubbish|nonsense|liar|prove it|no way|bollocks|you're bluffing|that's a bluff|that's wrong|that's not right|that's a lie|you made that up|wrong answer|not true|that's not what happened|she's bluffing|he's making it up|you're lying|baloney) [I challenge|challenge|prove it]
        challenge that
        I challenge that
        I'm challenging that answer
        I want to challenge
        I'd like to challenge please
        I call your bluff
        I'm calling that bluff
        you're bluffing
        that's a bluff
        I don't believe you
        I don't buy it
        I'm not accepting that
        we don't accept that answer
        that's wrong and I'll challenge it
        prove it
        you liar
        you made that up
        I call bull
        I call shenanigans
        that is bullshit
        bollocks that's not what happened
        what a load of codswallop
        pull the other one
        you're telling porkies
        you're having a laugh I challenge
        tell him he's dreaming that's a challenge
        don't come the raw prawn I'm calling it
        you're talking shite and I challenge
        would you go away that's never right
        baloney I'm calling you on it
        no way is that the answer
        I beg to differ
        with respect I think that answer is false
        I'll take you on over that
        I demand a duel
        pistols at dawn
        I'm throwing down the gauntlet
        put me down as a challenger
        count me in on the challenge
        I challenge {who:aside}
        {who:aside} is lying and I'm calling it
        it was {n:aside} not {n:aside} so I challenge
        nice try but I'm not letting that through
        that's cap I challenge
        {who} is challenging
        {who} wants to challenge
        challenge from {who}
        {who} calls the bluff
        {who} doesn't believe it
        {who} isn't buying that answer
        {who} says that's wrong
        {who} reckons it's a bluff
        {who} is calling {who:aside} a liar
        {who} challenges {who:aside}
        {who} would like to contest the answer
        put {who} down for a challenge
        {who} is taking that one on
        {who} wants a duel
        {who} challenges as well
        we've got a challenger it's {who}
        {who} demands proof
        this is {who} and I'm calling it
        {who} has thrown down the gauntlet
        {who} cries foul on that answer
        {who} challenges
        {who} challenges that
        {who} challenges the answer
        {who} would like to challenge
        {who} will challenge
        {who}'s gonna challenge
        challenge by {who}
        that's a challenge from {who}
        {who} has a challenge
        {who} makes a challenge
        {who} raises a challenge
        {who} is the challenger
        put {who} down as challenging
        {who} says challenge
        {who} wants to challenge it
        {who} has challenged
        {who} challenges too
        {who} calls bluff
        {who} is calling your bluff
        {who} calls bull
        {who} calls bs
        {who} calls cap
        {who} says that's rubbish
        {who} says that's nonsense
        {who} says it's a lie
        {who} thinks it's a bluff
        {who} disagrees with the answer
        {who} doubts that answer
        {who} doesn't believe you
        {who} isn't buying it
        {who} doesn't accept that
        {who} won't accept the answer
        {who} rejects that answer
        {who} objects to the answer
        {who} disputes the answer
        {who} contests that answer
        {who} thinks that's wrong
        {who} says the answer is wrong
        {who} reckons you made it up
        {who} thinks she's lying
        {who} says he's bluffing
        {who} isn't convinced by the answer
        {who} wants proof
        {who} says prove it
        {who} begs to differ
        {who} wishes to lodge a formal challenge
        please record a challenge from {who}
        {who} is making challenge to this answer
        {who} wanna challenge
        pls note {who} challenges
        {who} is having none of that answer
        {who} smells a bluff
        {who} questions that answer
        {who} is calling you out
        we have a challenge from {who}
        hang on {who} wants to challenge
        wait {who} is challenging that
        not so fast {who} challenges
        {who} remembers it differently and challenges
        {who} is shaking her head she challenges
        {who} says it was a knife so he's challenging
        {who} challenges because the car never exploded
        {who} was actually paying attention and challenges
        the rest of us accept but {who} challenges
        I'm fine with it but {who} wants to challenge
        uh oh {who} is challenging
        {who} put down his beer to challenge that
        {who} challenges as usual
        {who} swears it was on the roof and calls bluff
        {who} is shouting challenge from the kitchen
        {who} has nothing to lose so she challenges
        {who} challenges {who:aside}'s answer
        {who} thinks {who:aside} is bluffing
        {who} says it wasn't {n:aside} and challenges
        {who} is calling {who:aside}'s bluff
        challenge
        I challenge the answer
        I'm challenging
        I'd like to challenge that answer
        we challenge
        gonna challenge that one
        that answer is wrong
        I don't accept that answer
        nah that's cap I challenge
        rubbish I challenge
        no way that's the right answer
        I doubt that answer very much
        I remember that scene and I challenge
        it was a crossbow not a pistol so I challenge
        sorry dear but I must challenge
        you can't keep a straight face I'm calling bluff
        I am not agree with this answer
        liar that never happened I challenge
        I'll risk a challenge
        I challenge {who:aside}'s answer
        {who:aside} is bluffing I challenge
        nice try {who:aside} but I challenge
        {who}'s calling that wrong
        this is {who} i challenge that answer
        {who}'s not having it she's contesting
        {who}'s calling bs on that
        {who} wishes to contest the answer
        this is {who} i challenge him

  answer:
    sentences:
    - say: that's my answer
      bare: always
      hear: |
        (that's|that is) (my|our) [final] answer
        final answer
    buttons:
    - {main: not is_timed, whose: turn}
    lines:
      undone.answer: "{turn:who}'s answer"
    own_words:
    - said: |
        (that's|that is|this is|and that's|there's|that was|that'll be) (my guess|my final word|what I'm going with|my answer done|my story|all I've got|what I think|my best guess|what I say|my reply|it from me|it|my response|the answer|what I remember|my lot)
        (lock|log|put|pencil) (it|that|that one|my answer|me) in
        (I'm|I am|we're) (done answering|finished answering|going with that|sticking with that|locking that in|locking it in|done talking|happy with that answer|all done|finished now|done with my answer)
        (I've|I have|we've|{who:aside} has|{who:aside}'s|she's|he's) (answered|given my answer|given an answer|said my piece|finished answering|answered it|given their answer)
        (answered|answer given|locked in|final|that's final|done answering|answer's in|submit|submit that|end of answer|there you have it|my final answer|I rest my case|judge away|done|finished)
        <i_will> (go with|stick with|lock in|submit|leave it at|settle on) (that|that answer|this)
        (it was|he used|I think it was|the answer is|I'd say|she had) (<weapon>|the guard|the villain|in the kitchen|a red car|{n:aside}|the blonde one|on the roof) [and] (final answer|that's my answer|lock it in|that's my final answer)
        (that's|thats) my (ants are|and sir|answers|anser)
        final answer
        that's my final answer
        I've answered
        lock that answer in
        I'm going with that
        that's what I'm saying and that's my answer
        there's my answer
        I've given my answer
        answer given
        that's my response
        take that as my answer
        I'll submit that
        stop the clock I've answered
        I'm done answering
        you have my answer
        lock it in eddie
        that's the one I'm going for
        put that down as my reply
        and that's all I've got for an answer
        I'll make that my official answer
        he's given his answer
        {who:aside} has answered
        that is my answer
        lock in my answer
        that's what I'm answering
        I've finished my answer
        my answer is in
        submit my answer
        I'll go with that answer
        that's our answer
        I've said my answer
        answered
        ok that's my answer
        that completes my answer
        this is my answer finished
        I just answered out loud
        I told them my answer
        thats my answer lol
        I'm not sure but that's my answer
        right or wrong that's my answer
        he fell off the crane and that's my answer
        it was the butler final answer
        best I can do that's my answer
        that's my reply to the question dear
        I've answered so pass the crisps
        stop laughing {who:aside} that's my answer
        I say {n:aside} and that's my final answer

  no_incident:
    sentences:
    - say: no such incident
      bare: always
      hear: |
        [there was] no such incident
        (that|it|the question) (doesn't|does not) apply
    - odds: 0.3
      hear: (that|it) never happened
    buttons:
    - whose: turn
    lines:
      undone.no_incident: the claim that it never happened
    own_words:
    - negative: true
      said: |
        (that|this|it|that thing|that scene) (didn't|did not|never|doesn't|does not) (happen|occur|come up|take place|even happen) [in <film>|in this one|at all]
        (nothing like that|no such thing|none of that|nothing of the sort|nothing of the kind) [happened|ever happened|in <film>|came up|happens|was in it]
        there (wasn't|was no|weren't any|were no|was never a|isn't a|wasn't a|wasn't any|is no|are no) (car chase|explosion|helicopter|dog|such scene|sword fight|scene like that|such thing|kiss|boat|explosions|one|villain speech|animals|knife) [in <film>|in it|in this one|at all]
        (that|it|this) (wasn't|isn't|was not|is not|was never) (in <film>|in it|in this one|shown|a thing in this film)
        (that's|it's|this is|the question is|the question's|this question is) (not applicable|irrelevant|not relevant|not in <film>|a trick question|not about this film|n a|moot)
        (this|that|the) (question|one) (doesn't|does not) (fit|apply|work|match|make sense) [here|for <film>|to <film>]
        (not applicable|doesn't apply|never happened|didn't happen|trick question|not in this film|not in this movie|no such scene|no such incidents|no such accident)
        (nobody|no one) (did that|ever did that|does that|drove anything|got stabbed|said that|fell) in <film>
        <film> (didn't have|doesn't have|had no|has no) (one|any|that|any of those|such scene)
        that never happened
        that didn't happen in the film
        there was no such scene
        nothing like that happened
        that's not in this movie
        there wasn't one
        no such thing in the film
        nobody died that way
        there was never an incident like that
        the film doesn't have one of those
        I say it never occurred
        trick question it never happened
        there was no car chase in this film
        that scene doesn't exist
        my answer is that there wasn't any
        it didn't come up at all in the movie
        sure that never happened at all
        yeah nah nothing of the sort in this one
        I'm claiming no incident
        at no point did that take place
        no one did that in the whole picture

  stand:
    sentences:
    - say: I stand by it
      bare: reply
      hear: |
        (I|we) stand [by it|by that|by my answer]
        {player:colour} stands [by it]
    buttons:
    - whose: turn
    lines:
      undone.stand: the duel
    own_words:
    - said: |
        (I'm|I am|we're) (sticking|standing|staying) (with it|by it|to it|with my answer|to my guns|firm|my ground|by my answer|with that|to my story|by that|by what I said)
        (I'm|I am) (sure|certain|positive|right|not backing down|not bluffing|not budging|telling the truth|not conceding|confident|dead sure|absolutely sure|not giving in|not changing my answer|doubling down|a hundred percent sure) [about it|of it|check it|and you know it]
        (I|we) (know what I saw|insist|stand firm|stand my ground|hold firm|stick by it|know I'm right|won't back down|don't concede|won't concede|swear it's true|double down|meant what I said|maintain it|stick with it|refuse to concede|stand behind it|stand buy it)
        (bring it on|bring it|let's duel|duel|duel me|it's a duel|you're on|game on|prove me wrong|go ahead and check|try me|challenge accepted|my answer stands|no way I'm right|see you in the duel|fight me|go on then prove it|check the tape|never I'm right|I accept the challenge|to the duel)
        <i_will> (stand by it|stick with it|stand firm|duel|fight it|defend it|stick to my guns|take the duel|stand my ground|stick with my answer)
        {who:aside} (stands firm|insists|is sticking with it|won't back down|stands by her answer|sticks to his guns|wants a duel|is sure|doubles down)
        I'm sticking with my answer
        I stand by my answer
        I'm not backing down
        my answer stands
        I know I'm right
        I'm standing firm
        I'll stick to my guns
        I'm holding my ground
        I won't concede
        bring it on
        it's no bluff
        I wasn't bluffing and I'll prove it
        I meant what I said
        I'm doubling down
        challenge all you like I'm not changing it
        I'll defend that answer
        I'll die on this hill
        I said what I said
        you're on {who:aside} I'm sure of it
        I'm dead set it's right
        I respectfully maintain my answer
        not a chance I'm giving in
        I swear that's what happened and I'm keeping it
        I stand by that
        I'm standing by it
        I stand by what I said
        we stand by it
        I stand firm
        I'm sticking with it
        I'm sticking to my answer
        sticking to my guns
        I insist
        I'm sure I'm right
        I'm certain of it
        I'm not conceding
        I refuse to back down
        I'm not budging
        I'll hold my ground
        I'm not bluffing
        I maintain that my answer is correct
        I keep my answer it is true
        I'll defend my answer
        no way am I giving in
        challenge all you like I'm right
        I saw it with my own eyes I stand by it
        check the film if you want I'm not changing it
        I know what I saw
        I'd bet my beer on it I stand by it
        nah I'm right and u know it
        I may be old but I'm sure of my answer
        I swear it happened I'm sticking with it
        sorry {who:aside} I stand by my answer
        it was {n:aside} and I'm not backing down

  start_search:
    sentences:
    - say: start the search
      bare: reply
      hear: (start|begin) [the] (search|duel)
    buttons:
    - {}
    lines:
      not_now.start_search.search: The search has started.
      undone.start_search: the search
    own_words:
    - said: |
        <lets> (check|look|find it|find the scene|rewind|go to the tape|check the tape|see the replay|search|start looking|go back and look|look it up|settle this|check the footage|see the scene|have a look|rewind and see|start searching|go and find it|watch it back|hunt for it)
        (start|begin|kick off|commence|run|open) (searching|looking|the hunt|the five minutes|the duel clock|the search timer|the clock on the search|rewinding|the search now|the countdown)
        (I'm|we're|{who:aside}'s|{who:aside} is|she's|he's) (searching|looking|rewinding|looking for it|ready to search|going to find it|starting the search|looking for the scene|ready to look|scrubbing back) [now]
        (to the tape|roll the tape|search time|search|go search|get searching|let the search begin|let the duel begin|rewind it|find the scene|go find it|instant replay|VAR|time to look|got the remote start the clock|ready go|duel on|start the surge)
        (give me|hand me|I've got) the remote (I'll find it|and start the clock|let's look)
        begin the search
        let's find the scene
        we're going to look for it now
        start the search clock
        I've got the remote so start the hunt
        let's check the footage
        go to the tape
        we're rewinding to find it now
        time me while I find the scene
        ready to search
        searching now
        let's go back and look
        I'll find it start my time
        get the search going
        could you begin the search timer
        let the hunt begin
        let's go to the replay
        send it to the video ref
        we'll have a gander at the scene now
        {who:aside} is ready to look for the clip
        off I go looking for the proof

  concede:
    sentences:
    - say: I concede
      bare: reply
      hear: |
        (I|we) concede
        {player:colour} concedes
    buttons:
    - whose: turn
    lines:
      concedes: "{colour:who} {colour:concedes/concede}. No move."
      undone.concede: "{turn:who} conceding"
    own_words:
    - said: |
        (you|ya|okay you) (got me|caught me|win|win this one|have me|rumbled me|found me out|called it|are right I was wrong|got me there)
        (I|we) (was bluffing|made it up|made that up|admit it|give in|give up|fold|surrender|yield|back down|was lying|lied|was guessing|was wrong|admit defeat|confess|own up|cave|admit I was wrong|got it wrong|can't back it up|throw in the towel|concede the point|can seed|conceded) [you got me|you win|I concede]
        (busted|fair cop|it's a fair cop|guilty|guilty as charged|caught|rumbled|caught red handed|it was a bluff|total bluff|concede|conceding|white flag|hands up I was bluffing|not worth a duel|no duel I give in)
        <i_will> (concede|fold|give in|back down|admit it|come clean|take the loss|give up|hold my hands up)
        (I'm|I am) (conceding|folding|backing down|giving in|not going to fight it|not sure enough to duel)
        {who:aside} (gives in|gives up|folds|admits it|backs down|was bluffing|admits she was wrong|is conceding|caves|yields|owns up)
        you got me
        okay I was bluffing
        I made it up
        I admit it I lied
        I give in
        I surrender
        fine my answer was wrong
        it's a fair cop
        okay busted
        caught red handed
        you win I had no idea
        I fold my answer was rubbish
        I'll concede that
        I yield to the challenge
        I take my answer back
        I can't defend that answer
        I'm throwing in the towel
        white flag from me
        hands up it was a bluff
        ah you have me I was only codding
        yeah righto I was having you on
        well called {who:aside} I was faking
        I've been rumbled
        concede
        I'll concede
        ok I concede
        we concede
        I concede the point
        I admit it
        I admit I was wrong
        I was bluffing
        you caught me
        busted
        fine I was wrong
        I back down
        I'm backing down
        I yield
        I fold
        I retract my answer
        ok I lied
        fair cop I invented it
        guilty it was a bluff
        you win I concede
        I won't fight the challenge
        I can't prove it so I concede
        no need to check I was wrong
        don't bother rewinding I give in
        it was worth a try I concede
        it was only a guess so I'll back down
        lol yeah I was bluffing
        I must concede that my answer was mistaken
        sorry my answer was not true
        you're quite right dear I muddled it up
        alright {who:aside} you got me
        {who:aside} is right I concede

  withdraw:
    sentences:
    - say: "{colour:who} withdraws"
      bare: reply
      hear: |
        {player:colour} withdraws
        (I|we) withdraw [it|the challenge]
    buttons:
    - {each: duellists, whose: named}
    lines:
      withdraws.challenger: "{colour:who} {colour:withdraws/withdraw}, so the answer stands."
      withdraws.player: "{colour:who} {colour:withdraws/withdraw}. No move."
      not_in_duel: "{colour:who} {colour:isn't/aren't} in this duel. It's between {duellists:who}."
      not_now.withdraw.search: The search has started, so it's too late to withdraw.
      undone.withdraw: "{colour:who} withdrawing"
    own_words:
    - plain: ["{who} withdraws", I withdraw]
      said: |
        {who} (takes back|drops|withdraws|retracts|cancels|calls off|is dropping|is withdrawing|pulls|abandons|wants to drop|takes away) (the|his|her|their) challenge
        {who} (backs out|pulls out|backs off|is backing out|chickens out|chickened out|bows out|wants out of the duel|is withdrawing|withdrew|wants to withdraw|retracts|bottled it|steps back|has changed his mind|changed her mind|takes it back|is pulling out|with draws|no longer challenges) [of the duel|of the challenge]
        (I|we|I'll|I'd like to|I want to|let me) (take back|drop|withdraw|retract|cancel|call off|pull|abandon) (my|the|our) challenge
        (I|I'll|I want to|I'd like to|we) (back out|pull out|back off|withdraw then|retract|bow out|chicken out|retract that) [of the duel|of the challenge]
        (I'm|I am|we're) (backing out|pulling out|withdrawing|dropping the challenge|not challenging any more|chickening out|calling it off)
        (challenge withdrawn|call off the duel|cancel the challenge|drop the challenge|forget the challenge|the duel's off|withdraw|withdrawn|never mind the challenge)
        (cancel|drop|withdraw|forget) {who}'s challenge
        I take back my challenge
        I withdraw the challenge
        I'm dropping my challenge
        cancel my challenge
        never mind I won't challenge after all
        forget I challenged
        I'm backing out of the challenge
        I retract my objection
        on second thoughts I'll back off
        he looks too sure so I'm pulling out
        I'm chickening out
        I've bottled it no challenge from me after all
        call off the duel
        scratch my challenge
        I'd like to rescind my challenge please
        {who} takes back the challenge
        {who} is backing off
        {who} drops the challenge
        {who} has chickened out
        {who} doesn't want to challenge any more
        take {who} off the challenge
        {who} has got cold feet and pulls out
        {who} is withdrawing

  verdict:
    sentences:
    - say: "{colour:who} was right"
      slots: {right: true}
      hear: "{player:colour} (was|is) (right|correct)"
    - say: "{colour:who} was wrong"
      slots: {right: false}
      hear: "{player:colour} (was|is) wrong"
    buttons:
    - each: verdicts
    lines:
      duel.lost: "{colour:who} {colour:loses/lose} the duel, and {colour:goes/go} back {spaces}."
      duel.lost.point: "{colour:who} {colour:loses/lose} the duel, and a point."
      undone.verdict: the result of the duel
    own_words:
    - as: right
      plain: ["{who} was right"]
      said: |
        [turns out|looks like|it seems|we checked and|found it and|the scene shows|the tape says|the replay shows|there it is] {who} (was right|got it right|had it right|was correct|was spot on|was telling the truth|wasn't bluffing|called it|nailed it|wasn't lying|remembered right|wasn't wrong|had it|was bang on|was write|is vindicated) [after all|all along]
        {who} (wins|won|takes|gets) (the duel|it|this one|the challenge|that one|the point)
        (the scene|the film|the tape|the footage|the replay|the movie|it) (backs|backs up|proves|supports|agrees with|confirms|vindicates|bears out|sides with) {who} [right|up]
        (point|duel|win|victory|it|that one) (to|goes to|for) {who}
        {who}'s (right|correct|answer was right|answer is correct|answer holds up|answer stands|got it right|won the duel|the winner|answer checks out)
        (it's just like|it's exactly as|it happened like|just as) {who} said
        {who} is right
        {who} was correct
        {who} got it right
        turns out {who} had it
        the film backs {who} up
        the footage proves {who} right
        {who} wins the duel
        {who} was telling the truth
        {who} was spot on
        {who} nailed it
        {who} was bang on the money
        fair play {who} had it right all along
        the replay agrees with {who}
        we rule in favour of {who}
        the verdict goes to {who}
        {who} is vindicated
        it's just as {who} said
        we found the scene and {who} wins
        give it to {who} it's there on screen
        {who} wasn't wrong after all
        I hate to say it but {who} called it correctly
        {who} was right and {who:aside} owes an apology
    - as: wrong
      plain: ["{who} was wrong"]
      said: |
        [turns out|looks like|it seems|we checked and|found it and|the scene shows|the tape says|the replay shows|there it is] {who} (was wrong|got it wrong|had it wrong|was mistaken|was bluffing|was lying|made it up|wasn't right|blew it|misremembered|was way off|was incorrect|messed up|was talking rubbish|was full of it|lied|was not correct) [after all|all along]
        {who} (loses|lost) [the duel|it|this one|the challenge|that one]
        (the scene|the film|the tape|the footage|the replay|the movie|it) (proves|shows|proved) {who} (wrong|was wrong|was bluffing)
        (the scene|the film|the tape|the footage) (contradicts|goes against|disagrees with|doesn't back) {who}
        {who}'s (wrong|mistaken|answer was wrong|answer is incorrect|answer doesn't hold up|busted|got it wrong|lost the duel|been caught out)
        (it's not what|it's nothing like|that isn't what) {who} said
        {who} is wrong
        {who} got it wrong
        {who} was incorrect
        {who} was mistaken
        the film proves {who} wrong
        {who} loses the duel
        turns out {who} was lying
        {who} was bluffing all along the tape shows it
        {who} was way off
        {who} was talking rubbish
        {who} stuffed it up
        {who} blew it
        the replay goes against {who}
        we rule against {who}
        it's nothing like what {who} said
        {who} wasn't right
        {who} had it backwards
        bad luck {who} the scene says otherwise
        {who} couldn't find it and loses
        {who} has been caught out by the footage
        {who} made a hames of that one
        I'm afraid {who} misremembered

  take_vote:
    sentences:
    - say: take a vote
      hear: |
        [<lets>] (take|have) a vote
        <lets> vote
    buttons:
    - when: [search]
    lines:
      not_now.take_vote: In the quiz, a vote is possible only once a search has started.
      undone.take_vote: the call for a vote
    own_words:
    - said: |
        <lets> (vote|vote on it|put it to a vote|put it to the vote|have a show of hands|do a vote|take a poll|let the room decide|call a vote|settle it by vote|ask the room|go to a vote|decide by vote|just vote|vote on this)
        (show of hands|hands up|vote|vote time|voting time|time to vote|put it to a vote|put it to the room|call a vote|majority rules|let the people decide|democracy time|we need a vote|I call for a vote|I demand a vote|take a boat|this needs a vote|poll the room|start a vote)
        (we can't tell|it's unclear|can't find it|it's too close to call|we can't agree|it's inconclusive|the scene doesn't settle it|hard to say) [so] (let's vote|vote|we'll vote|put it to a vote|show of hands)
        (we can't tell from the scene|it's inconclusive|we can't agree|the scene doesn't settle it|too close to call)
        let's vote
        put it to a vote
        we need a vote
        vote on it
        show of hands
        can we vote on this
        I call for a vote
        let the room decide
        we can't agree so let's vote
        majority rules let's do it
        ask the jury
        time for a ballot
        poll the room
        let's settle it democratically
        open the voting
        throw it to the floor
        the scene's unclear so we'll have to vote
        hands up time let's see who agrees
        could we hold a vote please
        leave it to the others to judge
        I demand a referendum

  last_round:
    sentences:
    - say: last round
      hear: "[call the|this is the] (last|final) round"
    buttons:
    - main: false
    lines:
      last_round: Last round. One more turn each, from {first:who} to {last:who}.
      needs.not_last_round: This is already the last round.
      undone.last_round: the last round
    own_words:
    - risk: grave
      said: |
        (make|let's make|can we make|call|we'll make) (this|it|this one) the (last|final) (round|one|lap|go round|time round)
        (one more|one last|one final|just one more|a final|only one more) (round|lap|question each|go each|turn each|time around) [and we're done|then we stop|then bed|and that's it|then we finish|and then we'll call it]
        (last|final) (lap|questions|orders|go round|turns|round everyone|round now|time around|question each|go each)
        <lets> (do|play|have|call|start|go to|go into) (the|a|one) (last|final) round
        <lets> (finish|stop|end|wrap up|wrap it up|call it) after (this|the next|one more) round
        (it's getting late|we're tired|the taxi's coming|it's nearly midnight) [so] (last round|one more round|final round|one more each)
        (this is|it's|this'll be|time for) (our|the) (last|final) (round|lap|go round)
        (everyone gets|everybody has) one (more|last) (turn|go|question)
        make this the last round
        final round
        one more round and we're done
        let's finish after this round
        this is the last time round
        call the final round
        we're tired so wrap it up after this round
        one more question each then we stop
        it's getting late so last round please
        last orders on the quiz
        can we make this our final lap
        once more round the table and that's it
        end the quiz when this round's over
        let's wind it up with one last round
        I'm knackered make it the last one
        one for the road and then the scores
        everyone gets one more go then we finish
        no more rounds after this
        the taxi's coming so this round's the last
        ring the bell for the closing round
        we'll call it a night after this go around
        last round please
        this is the final round
        let's make it the last round
        one last round
        one more round then finish
        call last round
        last round everyone
        last lap
        finish after this round
        end the quiz after this round
        we'll stop when this round ends
        let's wrap up after this round
        no more rounds after this one
        can this be the final round
        go to the last round
        time for the final round
        announce the last round
        pls make this round the last
        one more question each and then we finish
        everyone gets one last turn
        I propose that this be the concluding round
        this round is last one ok
        start the final round
        it's getting late so last round
        I've got work tomorrow make this the final round
        the babysitter's waiting so one last round
        we're all yawning let's end after this round
        beer's run out last round folks
        last round then bed
        gonna call it after this round
        {who:aside} has a train to catch so last round
        we've only got {time:aside} so make it the last round
        let's make this the final round

  player:
    only_answers: true
    sentences:
    - say: "{colour:who}"
      bare: reply
      terse: true
      hear: "[it's] {player:colour} [does|did]"
    own_words:
    - plain: ["{who}"]
      answer: true
      said: |
        (it was|that was|that's|it is|that'd be|that would be|me|this is|I'm|I am|it's me|definitely|obviously|I mean|blame) {who}
        {who} (did it|here|of course|is|was|obviously|that's who|is the one|again|speaking)
        it was {who}
        it's {who}
        that was {who}
        that would be {who}
        {who} did
        {who} of course
        {who} obviously
        I mean {who}
        I said {who}
        {who} please
        definitely {who}
        {who} I think
        the player is {who}
        I'm talking about {who}
        that'd be our {who}
        {who} over there
        {who} as usual
        who else but {who}
        it's me {who}
        not {who:aside} it's {who}
        {who} is the one
        I'm afraid it's {who}
