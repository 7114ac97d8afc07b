# Asking where things stand, and how to play.
commands:
  repeat:
    sentences:
    - say: repeat
      hear: |
        repeat [that]
        say (that|it) again
        what did you say
    buttons:
    - {kind: referee, steady: true}
    own_words:
    - risk: none
      said: |
        [<can_you>] (say|repeat|read|tell us|tell me|give us|run) (that|it|that bit|the last bit|all that) (again|once more|one more time|by me again|back)
        (pardon|pardon me|sorry what|come again|say again|say what|what|huh|eh|you what|what was that|beg your pardon|I beg your pardon|what's that|sorry|wait what|excuse me what|one more time|once again|again please|how's that)
        (I|we) (didn't|did not|couldn't|didn't quite) (catch|hear|get|make out|understand) (that|you|it|a word|what you said|the last bit|any of that)
        (I|we) missed (that|it|what you said|the last bit|the end of that)
        what (did you just say|was that you said|were you saying|was the last thing you said|was that last bit|did it say|did she say|was that again)
        (I|we) (wasn't|weren't) (listening|paying attention) [say it again|what was that]
        <can_you> repeat [that|yourself|it|what you said]
        (mind repeating that|repeat yourself|repeat it|go over that again|we were talking over you)
        say that again
        can you repeat that
        what did you say
        sorry what
        come again
        pardon me
        I didn't catch that
        one more time please
        I missed that
        what was that last bit
        could you say it once more
        we couldn't hear you just then
        run that by me again
        I beg your pardon
        you what
        say what now
        again please
        tell us again
        go over that again would you
        repeat what you just said
        what did the referee just say
        everyone was talking so we missed it
        I wasn't listening say it again
        the dog barked right over you what was it
        {who:aside} was laughing and I didn't hear
        {who:aside} needs to hear that again
        did you say {n:aside} or something else
        was that {part:aside} you said
        sorry I zoned out what was that
        that went straight over my head once more
        in one ear and out the other say it again
        give us that again
        hit me with that one more time
        play that back
        replay your last message
        let's hear it again
        didn't get a word of that
        I only caught half of it
        what was the end of that sentence
        what were you saying
        would you mind repeating yourself
        once more for the people at the back
        say again over
        how's that again
        what's that you said mate
        sorry pet I didn't hear you
        what was that you were after saying
        eh what was that
        huh say it over
        excuse me I didn't quite get that
        can I hear that a second time
        read that out again
        you'll have to say that again
        we talked over you sorry go again
        the film drowned you out what did you say
        I was in the kitchen what did you just announce
        remind me what you just said
        I've already forgotten what you told us
        what did you just call out
        could you restate that
        same again please I missed it
        spit that out again
        do that last line over
        repeat the announcement
        back up and say that last part again
        hang on what did you just tell me
        wait what
        none of us heard that
        that was a bit garbled try saying it again
        I didn't make that out
        my hearing's not great could I have that again
        be a love and say it again
        tell me that last thing one more time
        you said what sorry
        lost you there what was it
        mind going through that once more
        repeat that
        repeat please
        repeat pls
        please repeat
        could you repeat that please
        can u repeat
        repeat what you said
        repeat yourself
        say again
        say it again please
        pardon
        pardon me what was that
        what was that
        what did you just say
        what'd you say
        what did it say
        what did she just say
        what did the referee say
        wait what did u say
        say what
        huh what was that
        eh what's that dear
        once more please
        sorry I didn't catch that
        didn't catch that
        I didn't hear you
        we didn't hear that
        couldn't hear you say it again
        I didn't get that
        we missed what you said
        I missed the last bit
        what was the last bit
        what was that last part
        what was the last thing you said
        run that past us once more
        go over that last sentence again
        can I hear that again
        let's hear that again
        read that last message again
        repeat your last announcement
        would you mind repeating that
        would you kindly say that once more
        please restate what you just said
        could you reiterate
        please can you say again
        sorry my english is slow say again
        I not hear please repeat
        tell again please
        everyone was talking say that again
        we were all laughing what did you say
        the explosion drowned you out say it again
        the gunfire was too loud what was that
        the dog was barking can you repeat it
        I was in the kitchen what did you say
        sorry I was miles away what was that
        I zoned out repeat that
        my hearing aid was off say that again
        I'm a bit deaf love once more
        {who:aside} was talking over you repeat that
        {who:aside} didn't hear so say it again
        say it again for {who:aside}
        {who:aside} sneezed what did you say
        the doorbell went and we missed that
        I was crunching crisps what was that
        the blender was going repeat please
        you cut out say again
        you broke up there what did you say
        that was garbled repeat it
        that went too fast say it again
        you mumbled something what was it
        did you say something
        sorry you were saying
        what were you saying just now
        what was that you said
        didn't quite get the end of that
        I only heard half of that
        none of us heard you
        nobody caught that
        wat did u say
        sry say again
        rpt pls
        hang on what did you just tell us
        shh everyone ref say that again
        oi say that again mate
        repeat the last line
        same sentence again please
        could you say that one more time for the people in the kitchen
        what did you say [it was too noisy|I missed it|it's so loud in here]

  remind:
    sentences:
    - odds: 0.5
      hear: |
        repeat the (question|card)
        (<what>|what was) the (question|card)
    own_words:
    - plain: [repeat the question]
      risk: none
      said: |
        [<can_you>] (read|say|repeat|give us|ask|tell me|give me) (the|my|our|that) (question|card) (again|once more|one more time|out again)
        (what was|what's|what is|which was) (the|my|our|that) (question|card) [again]
        (I|we) (forgot|missed|didn't hear|didn't catch|have forgotten|can't remember) (the|my|our) (question|card)
        (remind me|remind us) (of|what) (the|our|my) (question|card) [was|is]
        (which|what) (body parts|parts|two parts|bits) (was it|were they|is it|do we need|are we doing) [again]
        what (did you ask|am I being asked|were you asking|are we waiting for|are you waiting for|was on the card|does the card say|card are we on)
        where (does|do we put|do we stick) (it|this one|this card) [go] [again]
        (question|card) again
        what was the question
        read the question again
        can I hear the question once more
        remind me what the question is
        I've forgotten what you asked
        what were you asking us
        ask me that again
        give us the question one more time
        what am I meant to be answering
        sorry what's the question again
        run the question by me again
        I missed the question
        could you reread the question
        how did the question go
        go back over the question please
        {who:aside} didn't hear the question
        what did you want to know again
        hit me with that question again
        the question's gone clean out of my head
        tell us again what was asked
        same question again please I wasn't listening
        what was the wording of the question
        what's the question
        what's the question again
        question again please
        say the question again
        can you repeat the question
        repeat the question pls
        ask me the question again
        ask it again
        reread the question
        remind me of the question
        remind us what the question was
        what did you ask
        what was I asked
        what am I supposed to be answering
        what are we answering
        I forgot the question
        I didn't hear the question
        sorry I didn't catch the question
        one more time with the question
        could you restate the quiz question
        how was the question worded
        give me the exact wording of the question
        please say again the question
        wait what was the q
        I was getting a drink what's the question
        everyone was shouting so read the question again
        {who:aside} needs the question again
        my mind's gone blank what did you ask me
        what's the current question
        let's hear that trivia question again
        too much beer what was the question
        read the question out for {who:aside} again
        what was the card
        what's the card again
        what's the card
        repeat the card
        read the card again
        say the card again please
        card again pls
        remind us of the card
        what does the card say
        what's on this card
        what card is on offer
        which card are we being offered
        what card did we just get
        which body parts
        which parts was it
        what were the body parts again
        say the parts again
        repeat the body parts please
        where does this card go
        where does it go again
        where are we meant to put this one
        what goes to what again
        what's it go between
        which bits have to touch
        {part:aside} and what
        was it {part:aside} or something else on this card
        I forgot where this card goes
        we didn't hear the card
        we were laughing too much what was the card
        remind me which parts we're wedging it between
        what's the new card say again
        please tell again which parts of the body
        hang on where am I sticking this
        before we decide read us the card once more
        what's the card we're trying to place
        (what to what|what and what|which parts|which body parts did you say|what were the parts|what's it between|where does it go)

  score:
    sentences:
    - say: what's the score
      hear: |
        <what> the score
        (who's|who is) (winning|ahead|in the lead)
        [what are] the standings
        where are we
    - odds: 0.3
      hear: score
    lines:
      leader: "{colours:who} {colours:is/are} in the lead."
      leader.shared: "{colours:who} share the lead."
      leader.none: It's level.
    own_words:
    - risk: none
      said: |
        (who's|who is|which team is|which of us is|who's currently|who's actually) (winning|leading|ahead|on top|losing|last|in front|closest|nearest|behind|doing best|out in front|in first place|coming last|closest to winning) [right now|at the moment|so far]
        [<can_you>] (give us|read out|tell us|show us|read us|run through|go through|let's hear|give me) the (score|scores|standings|leaderboard|scoreboard|positions|rankings|state of play|points|results)
        how (are we doing|am I doing|is everyone doing|are we getting on|are the scores looking|do we stand|do things stand|is it looking|are the teams doing|is {who:aside} doing|is everybody getting on|are things looking|far behind am I|close is it|we doing)
        (score|scores|standings|status|leaderboard) (check|update|please|report|so far|now)
        <tell_us> (the score|the scores|who's winning|who's ahead|what the score is|where everyone is|where we all stand|how we're doing)
        (what's|what are|whats) the (scores|score now|current score|state of play|situation|standings|scores on the doors|latest|positions|score at the moment|score looking like)
        where (is everyone|is everybody|does everyone stand|do we stand|do I stand|am I|are we all|is my token|is {who:aside}|are we at|am I on the board)
        (am I|are we|is {who:aside}) (winning|losing|ahead|in front|still in the lead|last|behind)
        what (space|number|position|square) (am I|is {who:aside}|is everyone) on
        (who has|who's got) the (most|lead|most cards|fewest|most points)
        how many [cards] (has everyone got|does each team have|has each team got|does everybody have)
        (who won|who's the winner|scores on the doors|quick recap)
        what's the score now
        who's winning
        how are we doing
        who's in the lead
        give us the scores
        where do we stand
        read out the standings
        can we have a score update
        how many points have we got
        what's everyone on
        who's ahead at the moment
        who's losing
        who's coming last
        are we winning
        am I still in front
        how far behind are we
        is it close
        what's the tally
        tell me the totals
        scores on the doors please
        what's the state of play
        how's the leaderboard looking
        run through the points for us
        I've lost track of the score
        remind me who's on top
        score check
        let's hear the rankings
        what place am I in
        how's everybody getting on points wise
        who's out in front
        what's the damage so far
        how badly are we getting beaten
        are we getting thrashed
        is anyone beating me
        are we tied
        is it still neck and neck
        what does the scoreboard say
        how do things stand
        give me the rundown on who has what score
        I'd love to know who's leading
        would you mind telling us the score
        how are we travelling on points mate
        who's got the wooden spoon so far
        what's the story with the scores
        who's top of the table
        where are we on the ladder
        what's the gap between first and second
        how much are they up by
        put us out of our misery who's ahead
        go on tell them how much we're winning by
        {who:aside} wants to know the score
        is {who:aside} still in the lead
        how many points is {who:aside} on
        are we beating {who:aside}
        what's my score
        points please
        current standings
        update us on the points
        who has the most so far
        who's got the upper hand
        if we stopped now who would win
        I just came back in what are the scores
        let's have the numbers for each team
        announce the positions
        how's it stacking up between us
        who's kicking whose butt here
        are we level or what
        what's the running total for everyone
        who's the one to beat right now
        break down the scores for me
        have we caught up yet
        tot up the points would you
        give us the latest on who's winning
        who's bringing up the rear
        can you recap the scoring so far
        how's the game going who's up
        (who's|who is) (the leader|leading|first|closest right now|nearest the count|doing best|ahead now|winning now)
        who is in the lead
        who's ahead right now
        which team is leading
        am I in front
        tell us who's on top
        how do the scores stand
        what are the standings
        who's out in front mate
        give us the leaderboard
        who's doing best so far
        could you say who the leader is
        which side has the upper hand
        who's closest to winning
        is anybody ahead yet
        are we ahead or behind
        remind me who's beating who
        who's got the lead at the moment
        score
        score please
        scores
        scores pls
        the score
        what is the score
        what are the scores
        whats the score
        wats the score
        what's the current score
        tell me the score
        tell us the scores please
        give us the score
        read out the scores
        can we have the scores
        can u say the score
        score update
        scores on the doors
        show the scoreboard
        leaderboard
        leaderboard please
        read us the leaderboard
        standings
        current standings please
        give me the rankings
        who is winning right now
        whos winning
        who's winning so far
        who's leading
        who is the leader
        who's ahead
        who's in front
        who's on top
        who's top at the moment
        who's in the top spot
        who's last
        who's behind
        who's at the bottom
        who's trailing
        which team is winning
        which team's ahead
        which side is in the lead
        which pair is doing best
        who's doing best
        am I winning
        are we losing
        am I last
        are we ahead
        am I still in the lead
        are we behind
        how far behind am I
        how far ahead are we
        how big is the lead
        is it a tie
        are we level
        is it still even
        how am I doing
        how's everyone doing in the game
        how do we stand
        where does everybody stand
        how's the game going so far
        what position are we in
        what's our score
        what's everyone's score
        how many points do I have
        how many points has everyone got
        who has the most points
        what are the points
        run through the scores
        remind us of the score
        say the scores again
        I forgot who's winning
        I just got back from the loo who's winning
        been in the kitchen what's the score
        I nodded off who's ahead
        before we eat give us the scores
        quick score check before the next round
        settle an argument who's in the lead
        go on tell them who's winning
        I dread to ask but what's the score
        put me out of my misery are we losing
        is {who:aside} winning
        is {who:aside} still ahead
        am I beating {who:aside}
        tell {who:aside} who's in the lead
        would you kindly announce the scores
        might I enquire as to the current standings
        please who is winner for now
        how is the score please
        who has more points now
        yo who's winning rn
        score rn
        oi ref what's the score
        what's the score looking like
        how's the scoreboard looking
        give us a rundown of where everyone is
        who would win if we stopped now
        are we catching up on points
        give us the standings
        who's beating who
        how are the standings
        how's the match standing
        (who's|who is) (closest|nearest) [now|so far|at the moment|as it stands|to the count]

  whose_turn:
    sentences:
    - say: whose turn is it
      hear: |
        whose (turn|go) is it
        whose turn
        (who's|who is) (next|up)
    lines:
      turn: It's {turn:who}'s turn.
      no_turn: It's nobody's turn just now.
    own_words:
    - risk: none
      said: |
        (whose|who's|whos) (turn|go|move|shot) [is it] [now|next|again|this time|anyway]
        (who's|who is|which team is|which team's) (up|on|next|playing|going|up next|up now|on now|meant to go|supposed to be going|to play|answering|on deck|at bat)
        who (goes|plays|is it|moves|should go) (now|next)
        is it (my|our|your|their|{who:aside}'s) (turn|go|move) [yet|now|again]
        (is it|is that) (me|us|{who:aside}) (now|next|to go|to play)
        (am I|are we|is {who:aside}) (up|next|on|up next)
        <tell_us> (whose turn it is|whose go it is|who's next|who's up|who goes next)
        who are we (waiting for|waiting on|on|up to)
        (which|what) (team|player|colour) (goes|is on|plays|is up) [now|next]
        whose go is it
        who's up
        who's next
        is it my turn
        is it our go
        who's meant to be playing now
        who are we waiting for
        which team is up now
        am I up
        I've lost track of whose turn it is
        remind us who's on
        who goes now
        is it {who:aside} now or me
        who's at bat
        whose move
        who's it on
        tell me who plays next
        has it come round to us yet
        who's got the next go
        whose shot is it
        where have we got to in the turn order
        is it me or them
        who should be going
        whose turn
        whose go
        whose turn is it now
        who's turn is it
        whos turn
        whos go is it
        whose turn now
        whose move is it
        who's up next
        who's up now
        who is next
        who goes next
        who plays now
        who plays next
        who's on
        who's going now
        who's playing this turn
        who's to play
        who is to move
        is it my go
        is it me
        is it us
        is it me now
        is it our turn
        is it our turn yet
        is it my turn again
        is it still my turn
        is it still their go
        is it their turn
        am I next
        are we up
        are we next
        do I go now
        do we go next
        is it back to us
        has it come round to me yet
        when's my turn
        when is it our go
        which team is up
        which team's turn is it
        which team goes now
        which pair is next
        which player is up
        which of us is next
        who are we waiting on
        are you waiting for me
        who's meant to be going
        who's supposed to be playing
        who should be moving now
        who answers this one
        who's answering now
        who is this card for
        who gets the next card
        who's this question for
        tell me whose turn it is
        remind us whose go it is
        can you say who's up
        I forgot whose turn it is
        we've lost track of whose go it is
        nobody knows whose turn it is
        sorry I was chatting is it me
        I went to get a beer whose go is it
        back from the toilet who's up
        pizza's finished so whose turn was it
        we're arguing over who goes next
        everyone's staring at me is it my go
        hang on whose turn are we on
        is it {who:aside}'s turn
        is {who:aside} up next
        is it me or {who:aside}
        {who:aside} just went so who's next
        who comes after {who:aside}
        whose turn might it be dear
        kindly tell us whose move it is
        to whom does the turn pass
        who must play now please
        now is turn of who
        it is my turn or no
        yo who's up
        whose turn rn
        turn check
        oi ref whose go
        who's meant to be moving
        is it {who:aside}'s go
        is this card for us or them
        is it me who must guess now
        who's answering at the moment
        is this ours or {who:aside}'s go
        is (this one|this card|it|this) for {who:aside} or {who:aside}

  help:
    sentences:
    - say: help
      hear: |
        help [me|us]
        what can (I|we) (say|do)
        what do (I|we) do [now]
    lines:
      help: "You can say: {hints:or}."
      help.wake: "After the word {wake}, you can say: {hints:or}."
    own_words:
    - risk: none
      said: |
        what (do|should|can|must|shall) (I|we) (do|say|tell you|ask you) (now|next|here|at this point|again)
        what (am I|are we) (supposed|meant|allowed) to (do|say|be doing) [now|here]
        (I'm|we're|I am) [a bit|totally|so|completely] (lost|confused|stuck|clueless) [here]
        what (are|'re) (my|our|the) (options|choices|commands)
        (what now|now what|what next|what's next|what happens now|what happens next|what's going on|then what|what comes next|where do we go from here)
        (I|we) (need|could use|want) (help|some help|a hand|a hint|a pointer|some guidance)
        [<can_you>] (help us out|help me out|give us a hand|give me a hint|give us a clue what to do|list the commands|tell us what to do|tell me what to say)
        (I|we) (don't know|have no idea|am not sure|dunno) what to (do|say) [now|next]
        what (commands|words|things|phrases) (do you know|do you understand|can I use|work)
        (what can you do|how do I use you|how do I talk to you|a little help|what do you want from us|what do you need from me)
        how do (I|we) (tell you|report|log|record) (that|it|a kill|a drop|something)
        help me out
        I need some help
        what can I say
        what do I do now
        what are my options
        we're stuck
        I'm lost
        what are we supposed to do here
        what commands do you know
        how do I talk to you
        what words do you understand
        tell me what to say
        what happens next
        give us a hand referee
        I haven't a clue what to do
        what are you waiting for us to say
        what do you need from us
        can you list the commands
        I don't know how to work this thing
        how do I use you
        what can you do
        a little assistance please
        point us in the right direction
        what's the next step
        we're all a bit confused here
        I'm stumped what now
        any hints on what to say
        what are the magic words
        give me a prompt
        what am I meant to tell you
        how do we move this along
        I've forgotten the commands
        remind me what I can ask for
        what choices have we got at this point
        is there a menu or something
        read me the options
        what's the go here mate
        I haven't the foggiest what you want
        I've no notion what to say to you
        what's the craic what do we do
        throw me a bone here
        we're all at sea can you guide us
        I'm completely bamboozled what do I say
        somebody tell me how to operate this referee
        sos referee
        could you possibly tell us how to proceed
        where do we go from here
        now what
        so what's expected of me
        are we supposed to say something
        do I need to tell you anything now
        how should I phrase it
        what's the right thing to say here
        you're not understanding me what should I say
        nothing I say works what are the phrases
        give me some examples of what to say
        what kind of things can I ask
        {who:aside} doesn't know what to say to you
        I've never used one of these what do I do
        help us we're clueless
        can I get some guidance
        bail us out here
        clue me in on the commands
        what's available right now
        what can we do from here
        how do I answer you
        how do I tell you what happened
        I could use a pointer
        we need a nudge on what comes next
        what's the drill now
        I'm drawing a blank on what to say
        show me the voice commands
        what are you listening for
        how does this gadget work
        please help we don't know what's going on
        I'm out of my depth what do I tell it
        help me
        help please
        help pls
        help us out
        I need help
        we need some help
        can you help
        a little help here
        what can we say
        what can we say now
        what do I say
        what am I supposed to say
        what should I type
        what can I type here
        what can I ask you
        what can we do now
        what do we do now
        what do I do
        what now
        what are we meant to do next
        what should we be doing
        what are our choices here
        options please
        commands
        list commands
        what are the commands
        show me the commands
        which commands work right now
        what phrases do you recognise
        how do I use this thing
        how do I work this gadget
        what do you want us to say
        what are you waiting to hear
        I'm stuck what do I say
        we're lost what do we do
        I'm confused what now
        I don't know what to say to you
        no idea what to do next
        idk what to say
        wat do i do
        what can u do
        tell us what we can do at this point
        is there a help menu
        help menu
        it's my go but what can I do
        I'm no good with technology what do I tell it
        {who:aside} handed me the phone what do I type
        please which words I can use
        kindly list the available instructions
        you keep ignoring me so what can I say
        we've all gone quiet what are we supposed to do
        what sort of things can i say to you
        i don't know what to say to this thing
        what commands do you understand
        i'm lost give me a hand here
        what are my options here ref
        i'm lost what are my options
        what do i type to you i'm new at this
        not sure what i'm supposed to say to you

  explain:
    sentences:
    - say: explain {topic}
      odds: 0.3
      hear: |
        explain [the|a] {topic}
        tell (me|us) about [the] {topic}
        how (does|do) [the|a] {topic} work
    lines:
      unknown.topic: "I have no rule called {words}. Try: explain the rules."
      explanation: "{words}"
    own_words:
    - plain: ["explain {topic}", explain the rules]
      risk: none
      said: |
        (what's|what is|what are|what exactly is|what on earth is|what the heck is|what's this about|what's the deal with|what's the point of|what's all this about) <rule> [again|for|all about|exactly]
        what (does|do) <rule> (mean|do|involve)
        what do you mean by <rule>
        how (does|do) <rule> (work|go|happen) [again|exactly]
        (what's|what are|remind me of|go over) the (rule|rules) (for|on|about|around|with) <rule>
        [<can_you>] (explain|describe|clarify|go over|talk us through|run through|define|remind me about|tell us more about) <rule> [to me|to us|again]
        (I|we) don't (get|understand|follow) <rule>
        (I'm|we're) (confused|not clear|unsure) (about|on) <rule>
        <tell_us> (how <rule> works|what <rule> means|what <rule> is)
        what happens (if|when) (we drop a card|you drop one|there's a tie|I challenge|someone squeals|I get bumped|we refuse|I lose a duel|time runs out|a card falls|I get it wrong|I reach the centre)
        (what counts as|how do you get|when do you get) <rule>
        how do (you|we|I) (win|bump someone|challenge|score|get to the centre|get cards)
        (are we allowed|am I allowed|is it legal|is it okay) to (refuse twice|bluff|use our hands|take notes|rewind|bump|challenge)
        how many (cards do we need|do you need) to win
        how does bumping work
        what does the squealer do
        explain the tie break
        what are the rules again
        what counts as a creative kill
        tell me about the special cards
        what happens if we drop a card
        how do you win
        how does the scoring work
        what's the deal with the intermission
        I don't understand the challenge rule
        can you clarify what squealing means
        are we allowed to use our hands
        what's the rule on refusing a card
        what happens when it's a tie
        remind me how predictions work
        what's the penalty for a spoiler
        go over the rules for us
        what's different about the easy game
        what's the story with bumping
        how does the quiz part go
        break down the voting rule for me
        what do you mean by a kill
        when does the game end
        what's the point of the squealer card
        is it against the rules to touch the card
        spell out how disputes are settled
        what do the rules say about the last round
        how many times are you allowed to refuse
        give me a quick summary of the rules
        rules
        rules please
        the rules pls
        what are the rules
        tell us the rules
        read the rules
        read out the rules
        explain the game
        explain the rules again
        can you explain the rules
        can u explain the rules
        go over the rules
        run through the rules quickly
        remind me of the rules
        recap the rules
        summarise the rules for us
        give us the gist of the rules
        how does this game work
        how does the game work again
        what's this game about
        what's the point of the game
        what's the aim of the game
        what is the object of this game
        how does somebody win this
        how does scoring work
        I don't understand the rules
        I don't get this game
        I've forgotten the rules
        we need a refresher on the rules
        what r the rules
        rules recap
        {who:aside} just arrived so explain the rules
        tell {who:aside} the rules
        I've had a few drinks what are the rules again
        before we argue any more read us the rules
        would you kindly outline the regulations
        please explain me the rules
        how is working this game
        describe the game in a nutshell
        explain {topic} please
        explain {topic} again
        explain {topic} to me
        can you explain {topic}
        could you explain {topic} for us
        pls explain {topic}
        what is {topic}
        what's {topic}
        what are {topic}
        what exactly is {topic}
        what does {topic} mean
        what do you mean by {topic}
        what is meant by {topic}
        how does {topic} work
        how do {topic} work
        tell me about {topic}
        tell us more about {topic}
        what's the rule on {topic}
        what's the rule for {topic}
        what are the rules about {topic}
        what do the rules say about {topic}
        rules for {topic}
        is there a rule about {topic}
        define {topic}
        describe {topic}
        clarify {topic} please
        go over {topic} again
        remind me how {topic} works
        I don't understand {topic}
        I don't get {topic}
        I'm confused about {topic}
        what's the deal with {topic}
        what's all this about {topic}
        what's the point of {topic}
        what happens with {topic}
        what on earth is {topic}
        wtf is {topic}
        eli5 {topic}
        break down {topic} for me
        help me understand {topic}
        question about {topic} how does it work
        we're arguing about {topic} what's the rule
        I've never played so what is {topic}
        sorry dear what's {topic} when it's at home
        {who:aside} doesn't understand {topic}
        explain {topic} to {who:aside}
        what means {topic}
        please what is the meaning of {topic}
        kindly give the official ruling on {topic}
        you mentioned {topic} what's that
        how (do you|do we|does one) (win|score|play this again)

  teach:
    sentences:
    - say: teach us
      odds: 0.5
      hear: |
        teach (us|me) [the game|the rules|how to play|to play]
        how do (we|you|I) play
    - odds: 0.3
      hear: teach (us|me) [to play|how to play] {game}
    buttons:
    - {when: not is_teaching, kind: referee, main: false}
    lines:
      lesson.begin: "I'll explain each step as we reach it. To stop me, say: {wake}, skip the lesson."
    own_words:
    - said: |
        (we've|I've|we have) never played [this|this game|it] [before] [teach us|show us how|how does it go|talk us through it]
        [<can_you>] (walk|talk|take|guide) (us|me) through (it|the game|the rules|this|how to play|everything) [step by step|as we go]
        (we're|I'm) (new|beginners|newbies|first timers|new to this|total noobs) [here] [help us learn|show us how|teach us]
        (start|give us|we need|we want|run|can we have|turn on) (a|the) (tutorial|lesson|walkthrough|crash course|instructions)
        (we|I) (don't know|have no idea|want to learn|need to learn) (how to play|the rules|this game)
        (it's our first time|first time playing|tutorial please|tutorial mode|coach us)
        teach us how to play
        we've never played before
        show us the ropes
        can you walk us through the game
        give us the tutorial
        we're all beginners so talk us through it
        start the lesson
        I'm new to this can you teach me
        take us through it step by step
        we need a practice run with instructions
        coach us as we go
        it's our first time so show us how it's done
        {who:aside} has never played so give us the lesson
        give us a crash course
        learn us the game there
    - as: game
      plain: ["teach us {game}"]
      risk: final
      said: |
        [<can_you>] (teach us|teach me|show us how to play|walk us through|talk us through) {game}
        [<can_you>] (show|teach|tell) (us|me) (how to play|how it's played|the ropes|how it's done|how this game goes|the basics) ({game})
        how (do you|do we|does one|d'you) play (this|this game|this thing|it|{game})
        teach us to play {game}
        how do you play {game}
        we'd like to learn {game}
        walk us through {game}
        run the {game} tutorial
        none of us know {game} so show us
        give us {game} for dummies
        can we have a lesson in {game}
        introduce us to {game} from scratch

  skip_lesson:
    sentences:
    - say: skip the lesson
      odds: 0.5
      hear: |
        (skip|stop|end) the lesson
        we know the rules
    buttons:
    - {kind: referee, main: false}
    lines:
      lesson.end: No more lessons.
    own_words:
    - negative: true
      said: |
        [<can_you>] (skip|stop|end|drop|cut|quit|ditch|turn off|cancel|lose) (the|this) (tutorial|lesson|lessons|instructions|explanations|walkthrough|teaching|lecture|rules|intro)
        (we|I) [already] (know|get|understand|remember) (how to play|the rules|how it works|this game|what we're doing|the idea|the gist) [now|already]
        (no more|enough|enough with the|we don't need the|no need for the|spare us the) (lessons|explaining|instructions|teaching|tutorial|explanations)
        (stop|quit|no need to keep|you can stop) (explaining|teaching|teaching us|lecturing) [everything|things]
        (we've|we have) (played before|played this before|got the hang of it|figured it out|got the idea)
        (we can take it from here|just let us play|skip ahead to the game)
        skip the tutorial
        we already know how to play
        no need to teach us
        that's enough instructions
        stop the lesson and let's play
        cut to the game
        we get it let's just start
        we've played before so skip this
        can we jump past the intro
        spare us the walkthrough
        we'll pick it up as we go
        end the tutorial please
        yeah yeah we know the rules
        fast forward through the teaching
        don't bother with the lesson
        we'll wing it from here
        class dismissed get on with the game
        give the tutorial a miss
        ah we know all this move on
        she'll be right we don't need the lesson
        no more hand holding
        I've heard this spiel before skip it
