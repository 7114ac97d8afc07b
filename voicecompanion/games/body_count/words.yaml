# What all of Body Count shares.
rules:
  movie: "[the] (movie|film)"
  seen_it: (has|have) seen (it|the movie|the film) [before]
  a_value: "[a|an|the|my]"
  somebody: ({token:colour}|{partner:person})
  the_break: "[the] (intermission|interval|break)"
  go_to: (go|jump|skip) [back] to
  a_while: ({seconds} second[s]|{minutes} minute[s])
  a_kill: (kill [number] {ring:number}|the {nth:number} kill|the last {latest:which})
  an_entry: (report [number] {ring:report}|creative kill number {ring:creative_kill})

lines:
  lesson.intro: >-
    You each predict how many people die in the film, and I count as you call them out.
    Afterwards a quiz moves your token from your prediction to the true count, then on to the centre.
  card: "{value:a}"
  card.bumping: a bumping {value}
  cards: "{count} {value:plural}"
  cards.bumping: "{count} bumping {value:plural}"
  cards.many: "{count} cards, worth {sum} in all"
  cards.none: no cards
  moved: "{where}."
  at.space: "{colour:who} {colour:is/are} on {space}"
  at.away: "{colour:who} {colour:is/are} on {space}, with {away} to go"
  at.count: "{colour:who} {colour:is/are} on the final count, {space}"
  at.centre: "{colour:who} {colour:is/are} on centre space {step}"
  at.points: "{colour:who} {colour:has/have} {points:#point} past the winning position"
  at.winning: "{colour:who} {colour:is/are} on the winning position"
  prompt.over: "Say: {wake}, play again, or play {other_games:or}."
  wins:
    cue: fanfare
    say: "{colours:who} {colours:wins/win}!"
  wins.shared:
    cue: fanfare
    say: "{colours:who} share the win!"
  recap.count: Tonight's body count was {count}.
  recap.title: The body count in {name} was {count}.
  record: &record The record body count is {total}.
  record.by: *record
  record.title: The record body count is {total}, in {name}.
  recap.bloodiest: The bloodiest ten minutes began at minute {minute}, with {kills:#kill}.
  recap.bloodiest.opening: The bloodiest ten minutes were the first, with {kills:#kill}.
  recap.prediction: The best prediction came from {colours:who}, off by {off}.
  recap.prediction.exact: The best prediction came from {colours:who}, and it was exact.
  recap.squealer: The {colour:squealer was/squealers were} {colour:who}.
  recap.winner: And the night belongs to {colours:who}.
  who: Who is that?
  who.of: "Who: {colours:who-or}?"
  not_your_turn: It's {turn:who}'s turn, not {colour:who}'s.
  off_the_ring: "{number} is off the ring, which runs from zero to {ring_end}."
  no_such_value: No card has the value {value}.
  not_held: "{turn:who} {turn:doesn't/don't} hold {value:a}. The hand is {hand}."
  not_held.bumping: "{turn:who} {turn:doesn't/don't} hold a bumping {value}. The hand is {hand}."
  not_held.plain: "{turn:who} {turn:doesn't/don't} hold a plain {value}. The hand is {hand}."

commands:
  seat:
    buttons:
    - title: Play with colours
      slots: {count: 4}
      blanks: {count: {label: How many people, span: [fewest_people, most_people]}}
      main: [seating]
    - title: Play with names
      slots: {names: "Ann, Bob, Cat, Dan"}
      blanks: {names: {label: "Names in seating order, with commas between"}}
      main: false
    lines:
      seats: In seating order, you are {colours}.
      seats.named: "{seats}."
      seats.unnamed: "The rest: {colours}."
      seat: "{name} {name:is/are} {colour}"

  cannot:
    lines:
      cannot: "I can't do that. I can change the count, a kill, the timer, the break or my volume. For what fits now, say: {wake}, help."
    own_words:
    - risk: none
      said: |
        (double|halve|triple|multiply|divide|square|round|average) (<count>|the kills|everyone's predictions|{who}'s <prediction>|my <prediction>) [by {n}]
        (<remove>|make|dispute) the (second last|second to last|next to last|penultimate|third from last) (kill|death) [creative]
        (<remove>|dispute) (the kill before last|the one before last|the kill with <weapon>|the kill on the roof|all the creative kills|every other kill)
        (add {time} to|take {time} off) (the quiz|<film>|the length of the break)
        make (the break|the intermission) (last {time}|{time} long|{time} longer|{time} shorter)
        (give|deal) {who} ({n} cards|a card|an extra card|another card|a {n})
        (take|remove) (a card|{n} cards|the squealer card) (from|off) {who}
        {who} (has to|must|needs to|wants to) (stay sitting down|stay quiet|sit at the back|close their eyes|stay up late|go and get the pizza|go to the loo)
        double the count
        halve the body count
        multiply the kills by {n}
        divide the count by {n}
        triple the death toll
        cut the total in half
        set the count to twice that
        take half the kills off
        add {n} percent to the count
        times the tally by {n}
        square the number of deaths
        knock a third off the body count
        round the count to something even
        double that last report
        make the count half of what it is
        add half a kill
        count that as half a death
        remove half a kill
        {n} and a half kills please
        give us a quarter kill for the wounded guy
        make kill {n} only a half
        zombies should count half
        let us use fractions for maybe deaths
        put down a partial kill for the coma
        make creative kills count double
        make the boss worth {n} kills
        headshots should be worth extra
        set knife kills to {n} points each
        count every death twice from now on
        kill {n} should be worth triple
        add a bonus for main characters dying
        make henchmen worth less
        double kills for the next {time}
        weight the deaths by importance
        give {n} cards for every creative kill
        turn on a multiplier for the finale
        make the {nth} kill worth more
        count the animals separately
        start a separate tally for horses
        add {n} to the dog count
        keep robots on their own list
        how many of the dead were animals
        count the explosions too
        add an explosion to the explosion counter
        set the explosion count to {n}
        how many explosions have there been
        keep a swear count
        add {n} swear words
        take {n} off the swearing tally
        track the car crashes as well
        count the bullets fired
        log the injuries in another column
        tally up the cheesy catchphrases
        what's the count of broken windows
        count kills for each character
        how many has the hero killed
        what's the villain's body count
        split the count into goodies and baddies
        move {n} kills from the hero to the sidekick
        which character has the most kills
        keep civilians apart from soldiers
        break the deaths down by weapon
        list the victims by name
        how many women have died so far
        give me a count for each scene
        credit that kill to {who}
        give me the credit for kill {n}
        put that death under my name
        move the last kill to {who}'s tally
        take that kill off {who} and give it to me
        record that {who} spotted it first
        how many kills has {who} called
        reward whoever shouts first
        assign the {nth} kill to {who}
        who has spotted the most deaths
        keep a personal kill score for each of us
        give my card to {who}
        swap cards with {who}
        let me discard my {n}
        steal a card from {who}
        trade my {n} for {who}'s {n}
        I want to exchange my whole hand
        throw away my lowest card
        remove the {n} from my hand
        take {who}'s best card away
        pass all hands to the left
        give {who} my {n}
        reshuffle and deal new hands
        change my {n} card into a {n}
        lend {who} a card for the quiz
        let me buy a card with points
        pool our cards together
        make {who} discard a card
        put my {n} back in the deck
        duplicate my highest card
        only give me the creative kill card
        leave {who} out of the creative kill reward
        add jokers to the deck
        set a hand limit of {n}
        deal everyone {n} bonus cards
        let me pick from the discard pile
        donate my hand to whoever is last
        swap my prediction with {who}'s
        copy {who}'s prediction for me
        hide my prediction
        keep the predictions secret until the end
        average all the predictions
        set my guess to the group average
        give me whatever {who} guessed
        double my prediction
        halve {who}'s guess
        shuffle the predictions between us
        let me have a backup prediction
        I want to predict a range
        don't tell {who} what I predicted
        what's the average of our guesses
        make the guesses anonymous
        pick a prediction for me
        merge my guess with {who}'s
        trade guesses between {who} and {who}
        multiply everybody's predictions by {n}
        stop anyone guessing near my number
        put my prediction halfway between theirs
        move {who}'s token back {n}
        push {who}'s marker up by {n}
        put {who}'s token on {n} for me
        swap my token with {who}'s
        use my card to move {who} instead
        send {who}'s piece back to the start
        freeze {who}'s token
        drag everyone else's marker down {n}
        knock {who} off that space
        block {who} from moving
        give my moves to {who}
        shift all the tokens up {n}
        let me move somebody else's token
        bump {who}'s counter further from the count
        add a second intermission
        give us another break later as well
        schedule {n} intermissions
        have an intermission every {time}
        split the break into {n} shorter ones
        we want an extra intermission before the finale
        put a second break at {time}
        repeat the intermission near the end
        make the break last {time}
        set the length of the intermission to {time}
        make the intermission {time} longer
        shorten the break by {time}
        we need a longer intermission
        keep the break under {time}
        double the length of the interval
        limit the intermission to {time} long
        let the break run for {time}
        cut the break down to half its length
        add {time} to the quiz
        give us more time for the quiz
        extend the quiz by {time}
        take {time} off the quiz
        set the quiz length to {time}
        give {who} longer to answer
        put another {time} on the quiz clock
        make the quiz last all night
        allow {time} for each question
        remove the time limit on the quiz
        add {n} more rounds to the quiz
        give me an easier question
        make the questions harder
        set the quiz difficulty to {n}
        turn the difficulty of the questions down
        swap this question for a simpler one
        ask {who} only the tough ones
        leave out the questions about actors
        can we have multiple choice
        let me choose the category
        add our own questions to the quiz
        use children's questions for {who}
        make this question worth double
        hand my question over to {who}
        take the hard questions out
        give me a hint
        can {who} have a clue
        tell me the first letter
        remove some of the wrong answers
        let me phone a friend
        whisper the answer to me
        I'd like to trade a card for a hint
        say whether I'm getting warm
        narrow it down for us
        give everyone {n} lifelines
        change the penalty for squealing
        set the squealer penalty to {n}
        double the punishment for spoilers
        make the squealer lose all their cards
        go easier on squealers
        turn off the squealing penalty
        let everyone have a free squeal
        make squealers buy the drinks
        add {n} to the squealer's penalty
        split the squeal penalty between {who} and {who}
        squealing should cost a turn instead
        move kill {n} to {time} into the film
        change the time of the last kill
        put that death {time} earlier
        set kill {n}'s timestamp to {time}
        backdate that kill by {time}
        move the {nth} kill to before the intermission
        swap the order of kills {n} and {n}
        shift the creative kill {time} later
        log that death as happening in the opening scene
        correct when kill {n} happened
        take {time} off the time of that death
        how many people will die
        who dies next
        tell me the final count in advance
        what will the count be at the end
        when is the next kill
        does the hero survive
        how many kills are still to come
        look up the real body count online
        warn me before the next death
        predict the total for us
        will there be another creative kill
        give away how the villain dies
        what number should I guess to win
        is the dog going to die
        estimate the deaths in the last {time} of the film
        whose prediction is going to be right
        watch the film and count for us
        spot the kills automatically
        tell us whether that guy really died
        compare this count with the sequel's
        carry the count over to the next film
        make the count run backwards
        cap the count at {n}
        hide the count until the credits
        play a gong for every kill
        make it so going over loses
        let us predict in teams
        ban {who} from disputing kills
        limit everyone to {n} challenges
        who directed this
        who's that actor
        who is the lead actress
        who plays the villain
        who plays the cop
        what's this film called
        what's the hero's name
        what year did this come out
        when was this movie made
        where was this filmed
        what city is this set in
        what else has he been in
        what do I know her from
        is that bruce willis
        is that the guy from john wick
        how old is stallone now
        how tall is the main guy
        is that actor still alive
        is that actor dead in real life
        when did the director die
        did he do his own stunts
        did anyone die making this film
        who wrote the script
        who composed the score
        what's the imdb score
        what's the score on rotten tomatoes
        what's the age rating
        is this film any good
        did it win an oscar
        what was the budget
        how much did this movie make
        is there a sequel
        how many sequels are there
        is this a remake
        is it based on a true story
        was it a book first
        read out the cast
        give us some movie trivia
        what gun is that
        what kind of car is he driving
        what's the song in this scene
        is that explosion real or cgi
        what martial art is that
        what did the bad guy just say
        explain the plot
        explain the ending
        summarise the story so far
        I nodded off who's the bloke in the suit
        why is he after the briefcase
        is she his wife or his sister
        recommend a film with more kills
        which movie has the highest body count
        what's the body count in rambo
        what's the official body count
        look up the real death toll online
        what does the internet say the count is
        how many kills are in the sequel
        how many people have seen this film worldwide
        who dies at the end
        does the dog die
        will she make it
        is the partner gonna die
        how does it end
        spoil the ending
        give me a spoiler
        what's the twist
        who is the killer
        who is the traitor in the film
        who's the murderer
        is the captain secretly the bad guy
        what happens next
        how does the villain die
        when does the boss get killed
        when is the next death
        how long until the next kill
        when's the next shootout
        when is the car chase
        how many kills are left
        how many more people will die
        what will the final count be
        are there any creative kills coming up
        is the next kill creative
        warn me before the next kill
        warn us before the gory bits
        I hate jump scares tell me when one's coming
        is there a scene after the credits
        is there a massacre at the end
        just between us how many die in this
        does the kid get rescued
        will the hostages live
        does he come back from the dead later
        how many kills does the villain have
        how many did the sniper get
        how many people has john wick shot
        what's the hero's count
        what's the count for the bad guys
        what's rambo's personal tally
        who killed the most
        who killed the guard
        who is the deadliest character
        is the cop ahead of the assassin on kills
        count kills per character
        keep a separate count for the hero
        track the sidekick's kills separately
        start a separate tally for the villain
        split the count by character
        rank the characters by kills
        move {many} kills from the hero to the sidekick
        credit that kill to the girl instead of the cop
        keep score of good guys versus bad guys
        how many cops have died
        how many henchmen are dead
        how many women were killed
        how many civilians so far
        how many of the dead were soldiers
        how many ninjas has he got through
        how many animals died
        how many gangsters are still alive
        what's the count for just the zombies
        count the robots separately
        keep the aliens on their own list
        only count the bad guys from now on
        leave the extras out of the count all film
        how many were stabbed
        how many knife kills
        how many died in explosions
        how many headshots so far
        how many drowned
        how many fell off buildings
        how many kills with a shotgun
        how many were strangled or poisoned
        what's the count for grenades only
        break the kills down by weapon
        sort the deaths by type
        which weapon has killed the most
        what's the most common cause of death
        what weapon was kill {n}
        what was the name of victim {n}
        which actor played the {nth} victim
        count the bullets
        count the swear words
        keep a tally of crashed cars
        count the wounded separately
        how many shots were fired
        how many punches has he thrown
        how many kills in the last {time}
        how many died in the first {time}
        how many kills in that scene alone
        how many died in the opening scene
        how many deaths in the warehouse fight
        how many were killed on the train
        what was the count for the nightclub bit
        how many kills since the intermission
        how many died while I was in the kitchen
        what was the count at {time}
        how many kills between the chase and the rooftop
        which scene had the most deaths
        which half was bloodier
        compare the first half with the second
        kills per minute
        what's the average time between kills
        what's the longest stretch without a death
        keep a count for each scene
        count the second half separately
        graph the kills over time
        what percentage were shot
        halve the count
        triple the count
        double the kills
        halve the kills
        double the body count
        multiply the count by {many}
        divide the count by {many}
        times the total by {many}
        cut the count in half
        quadruple the death toll
        square the count
        set the count to double
        set the count to half what it is
        make the count {many} times bigger
        take {n} percent off the count
        remove half the kills
        strike every other kill
        we've been counting everybody twice so halve the total
        it's a bloodbath just double whatever we've got
        round the count to the nearest {many}
        halve my prediction
        triple {who}'s guess
        multiply my prediction by {many}
        divide {who}'s prediction by {many}
        cut my guess in half
        double everyone's predictions
        raise my guess by {n} percent
        change my prediction to twice that
        double my move
        double the value of my card
        halve the time until the break
        that kill counts double
        make that kill worth {many}
        make kill {n} worth double
        count the last kill triple
        the boss should be worth {many} kills
        make the villain worth {many}
        creative kills count double
        make creative kills worth {many}
        headshots are worth extra
        sword kills should count twice
        henchmen only count as half
        count that as half a kill
        add half a kill for the wounded guy
        every kill is worth {many} from now on
        kills after the break count double
        named characters ought to be worth more
        that was so cool it should be worth extra
        bonus points for that kill
        give {who} a point for spotting that death
        add a multiplier for explosions
        make slow motion deaths worth more
        make gun kills worth less
        dogs should count as {many} people
        set the value of a kill to {many}
        award a prize for kill of the night
        rate that kill out of {many}
        which was the most creative kill
        make gun kills earn a card too
        make creative kills give {many} cards each
        only the spotter gets a card for creative kills
        no more cards for creative kills
        give {who} a card
        give {who} {many} cards
        give everyone a free card
        give me a bonus card for that
        give {who} an extra card for hosting
        give my {n} to {who}
        give all my cards away
        pass a card to {who}
        pass all cards to the left
        lend {who} one of my cards
        deal everyone {many} cards
        deal {who} {many} extra cards
        deal us all new cards
        redeal the cards
        redeal
        {who} came late so deal them some cards to catch up
        start everybody with {many} cards
        add a {n} to my cards
        add a card to {who}'s pile
        slip me a bumping card
        I want a {n} card put in my pile
        swap my cards
        swap my {n} for {who}'s {n}
        trade a card with {who}
        can I exchange this card
        trade my {many} low cards for a high one
        my cards are rubbish can I have different ones
        change my {n} into a {n}
        turn my plain card into a bumping card
        everybody swap cards
        discard a card
        discard my {n}
        discard all my cards
        bin this card I don't want it
        remove a card from {who}
        remove my {n} card
        take a card off {who}
        take {many} cards away from {who}
        take {who}'s cards they've been cheating
        let me nick {who}'s best card
        draw a card from {who}'s pile
        put my card back in the deck
        sell a card for points
        buy a card
        even out the cards
        shuffle the deck
        what's the top card of the deck
        let me peek at the next card
        let me choose which card I draw
        take the bumping cards out of the deck
        copy {who}'s card
        split my {n} into smaller cards
        keep my cards for the next film
        {n} higher than {who}
        {n} lower than {who}
        {n} more than {who}
        {n} less than {who}
        one above {who}
        one below {who}
        I predict {n} more than {who}
        I predict {n} fewer than {who}
        I predict {n} higher than {who}'s guess
        I'll go {n} under {who}
        I'll say {n} over whatever {who} said
        {who} predicts {n} more than {who}
        {who} predicts {n} fewer than me
        {who} wants {n} above mine
        put me {n} above {who}
        put me down for {n} less than {who}
        put {who} just below me
        my guess is {who}'s plus {n}
        {who}'s number minus {n} for me
        whatever {who} says add {n} and that's mine
        change my prediction to {n} more than {who}'s
        make mine {n} lower than {who}'s
        set my guess {n} higher than the highest
        I'll go one under the lowest guess
        I predict double what {who} does
        I predict half of {who}'s
        twice {who}'s guess for me
        put me halfway between {who} and {who}
        I'll take the average of everyone's guesses
        I predict more than everybody else
        just put me higher than {who}
        {who} always lowballs so I'm {n} above them
        I wanna undercut {who} by {n}
        outbid {who} for me
        same as {who}
        I predict the same as {who}
        copy {who}'s prediction
        copy my guess to {who}
        match my guess to {who}'s
        I'll have whatever {who} guessed
        {who} predicts the same as me
        change my prediction to {who}'s
        {who} knows these films so give me their number
        use my prediction from last week
        give everyone the same prediction
        swap predictions
        swap {who}'s and {who}'s guesses
        can I trade guesses with {who}
        {who} and I want to switch predictions
        give my prediction to {who}
        steal {who}'s prediction
        shuffle the predictions around
        hide the predictions
        hide my guess from {who}
        keep the guesses secret
        don't read out my prediction
        make the predictions anonymous
        can we predict in secret
        blind predictions please
        seal the bets until the credits
        they'll only copy me so keep mine private
        take the predictions off the screen
        predict for me
        pick a random prediction for me
        what should I predict
        what's a good guess for this film
        what do you predict ref
        can I have {many} separate predictions
        let me predict a range
        can {who} and I share a prediction
        let me predict last
        let me predict first
        {who} should predict first
        make {who} guess before me
        I want to guess after {who}
        change the order of predictions
        reverse the predicting order
        youngest predicts first
        predict in alphabetical order
        let's all predict at the same time
        skip me and take my prediction at the end
        ask {who} for their guess last
        I need to think so let the others predict before me
        last week's winner has to guess first
        randomise the guessing order
        move {who}'s token
        move {who}'s token up {n}
        move {who}'s token down {n}
        move {who}'s piece to {n} while they're not looking
        drag {who}'s marker down {n}
        push {who}'s token away from the count
        move everyone up {n}
        move everybody's tokens down {n}
        move all the tokens to {n}
        move the other players back {n}
        send {who}'s token to the start
        put {who}'s counter at the bottom
        swap places with {who} on the track
        switch {who}'s and {who}'s tokens
        use my move on {who}'s token instead
        can I move somebody else's piece
        let me move my opponent's token
        play my {n} on {who}'s token instead of mine
        lock my token so nobody can bump it
        give me a second token
        change my token's colour
        give my spare moves to {who}
        {who} is too close shove their marker up {n}
        reset everybody's tokens
        make the break longer
        make the break shorter
        longer intermission please
        shorter intermission
        make the intermission {time} long
        make the intermission last {time}
        the break should last {time}
        set the break's length to {time}
        set the intermission duration to {time}
        make the break {time} longer
        make the intermission {time} shorter
        extend the break by {time}
        extend the intermission
        lengthen the interval
        add {time} to the length of the break
        take {time} off the length of the intermission
        double the length of the break
        halve the intermission
        limit the break to {time}
        keep the interval under {time}
        we need a longer break the pizza isn't cooked
        there's a queue for the loo so let the break run {time} longer
        the smokers want the intermission to last {time}
        how long does the break last
        how many minutes long is the interval
        can we have {many} intermissions
        give us a break every {time}
        split the intermission into {many} parts
        more quiz time
        add time to the quiz
        add {time} to the whole quiz
        extend the quiz
        make the quiz {time} longer
        let the quiz run {time} extra
        give the quiz another {time}
        can the quiz go into overtime
        we're having fun so tack {time} onto the quiz
        push the end of the quiz {time} later
        double the quiz time
        take {time} off the overall quiz
        add {many} more rounds to the quiz
        extra quiz round please
        give {who} longer than everyone else on every question
        let the kids always have double thinking time
        bank my leftover seconds for the next question
        give my spare time to {who}
        hint
        hint please
        give us a clue
        can I have a clue
        any hints
        I need a little hint
        give {who} a hint
        drop me a hint
        gimme a clue pls
        just a tiny clue go on
        I'm stuck point me in the right direction
        it's on the tip of my tongue give me a nudge
        what's the first letter
        what does the answer start with
        what does it rhyme with
        how many words is the answer
        am I getting warm
        narrow it down for me
        make it multiple choice
        give me some answers to choose from
        remove {many} wrong answers
        can I phone a friend
        ask the audience
        use a lifeline
        can {who} help me answer
        help me with the answer
        whisper me the answer
        answer it for me
        google the answer
        trade a card for a hint
        which scene should I be thinking of
        easier questions please
        make the questions easier
        make the quiz easier
        make the quiz harder
        harder questions
        only easy questions for me
        give {who} easier questions
        give {who} the hard questions
        ask grandma simpler questions
        these questions are too hard tone them down
        lower the quiz difficulty
        set the difficulty to {n}
        quiz difficulty down {n}
        is there a beginner level for the questions
        leave out the difficult questions
        I slept through half of it so go easy on my questions
        true or false questions only
        only ask about the first half
        ask questions about the actors instead
        make the quiz about sport
        let me write my own questions
        add my question to the quiz
        show me the questions in advance
        let me choose the quiz category
        give me half marks
        can I have {many} tries at each question
        let us answer in pairs
        make {who} answer my question
        pardon the squealer
        pardon {who}
        forgive the squealer
        forgive {who} for squealing
        let the squealer off
        let {who} off for the spoiler
        have mercy on the squealer
        amnesty for the squealer
        free the squealer
        unsqueal {who}
        {who} said sorry so lift the squealer penalty
        {who} has suffered enough pardon them
        I did squeal but please forgive me
        I know I spoiled it can I have a second chance
        can I stop being the squealer now
        can I buy my way out of being squealer
        take the squealer card off {who} for good behaviour
        remove the squealer's punishment
        waive the squeal penalty
        clear {who}'s squealing record they've apologised
        let the squealer status expire after {time}
        halve the squealer's penalty
        double the squealer's punishment
        make the squealer lose a card
        make the squealer do the washing up
        give the squealer's cards to me
        give everybody one free squeal
        turn off the squealer rule
        allow spoilers tonight
        make {who} immune to squealing
        can we have {many} squealers at once
        who's that playing the sergeant
        she looks familiar what's her name
        was this before or after die hard
        didn't he play batman once
        who is the lead married to
        how much did they pay the star
        which studio made it
        what genre is this supposed to be
        was this movie banned anywhere
        what got cut from this version
        how did they film that helicopter stunt
        could you really survive that fall
        how many bullets does that pistol hold
        what accent is the villain doing
        who is the stunt double
        what did the critics think
        where can I stream the prequel
        tell me please who is this actor with beard
        any bloopers in this one
        repeat the hero's last line
        who wins the final fight
        who's left alive at the end
        do they defuse the bomb
        do they get away with the heist
        is it a happy ending
        is the mentor going to betray him
        which one's the undercover agent
        I can't take the suspense does the wife get shot
        I need the loo will I miss any kills
        is the big battle still to come
        is my prediction going to be right
        will the count go over {n}
        do most of the deaths come after the break
        predict who gets killed next
        let's bet on which character dies first
        can I predict the creative kills separately
        add a side bet on the villain surviving
        count the kills automatically
        spot the deaths yourself we're eating
        how many terrorists has mcclane taken out
        how many of those were bond's
        how many victims does the monster have
        what's the detective's kill count
        give me the total for the mercenaries only
        how many guards versus prisoners died
        how many pilots have been blown up
        how many got run over
        how many were burned alive
        how many kills were by the women
        tally the machine gun deaths on their own
        how many deaths happened off screen
        how many bodies in the bank robbery
        what was the toll for the jungle ambush
        give me the count for the last {time} only
        how many died before the title came up
        total for the finale only please
        count by chapter
        name everyone who has died
        who has called out the most kills
        how many kills did {who} spot
        keep a separate count for each of us
        the count's way too low triple it
        can u double the total
        please multiply the deaths by {many}
        knock the total down by half
        my guess looks silly now so double it
        halve {who}'s estimate they got carried away
        the chainsaw one deserves triple value
        main characters count for {many} each from here on
        weight the kills by how gory they are
        friendly fire should score minus one every time
        make the final kill worth {many}
        he was a giant so he's worth {many} normal guys
        that was extra creative so double cards for everyone
        poor {who} has no cards give them one of mine
        I'd like to donate my {n} card to {who}
        can we pool our cards
        dump my cards and deal fresh ones
        get rid of {who}'s highest card
        confiscate a card from {who}
        drop the {n} from my cards
        set my cards to {many}
        limit everyone to {many} cards
        give the loser a consolation card
        can I swap a card pls
        I'm going {n} higher than {who} just to annoy them
        {n} on top of {who}'s guess
        {n} below {who}'s prediction please
        put {who} down for {n} higher than {who}
        I reckon {n} fewer than {who} reckons
        mine is {n} more than the last person's
        keep my guess one ahead of {who}'s
        ditto {who}'s guess
        I like {who}'s number better can we swap
        cover up everyone's guesses till the break
        I always have to predict first change the order
        nudge {who}'s token along {n} for a laugh
        slide the leader's token back {n} spaces
        move their tokens not mine
        stretch the intermission out to last {time}
        cut the length of the break to {time}
        the intermission is too short make it longer
        we need more time for the quiz as a whole
        the quiz is nearly over can we prolong it
        clue pls
        throw me a bone what's it begin with
        can the little one get a hint
        dumb the questions down a bit
        simpler questions for the whole quiz
        it was an accident so excuse {who}'s squeal
        we all agree to pardon the squealer
        go on ref let {who} out of squealer jail
        can {who} guess before me
        look up the real {game} online
        what's this film rated on imdb
        give {who} a head start she's new
        can you do this in spanish
        skip me and come back later
        remind me to check the oven at {n}
        deal everybody {n} extra cards
        order us a large pepperoni
        can you talk like arnie
        fast forward to the next fight
        the movie's too loud lower it by {n}
        can we get captions
        give cat {n} points for spotting that
        keep a separate tally for the hero
        how many has the villain killed
        swap my card with {who}'s
        remind me in {time} to call mum
        cut the timer in half
        make it darker in here
        use a woman's voice instead
        take a card away from {who}
        skip past this boring scene
        triple the {game}
        halve the total
        dock {who} {n} points
        give me an extra card
        play that bit in slow motion
        count the good guys and bad guys separately
        turn the soundbar down to {n}
        double the time on the clock
        put the lamp on
        can i trade my card for a new one
        ping me at {n} to book a taxi
        let {who} move first instead
        give my {n} to cat
        put some music on for the break
        deal me a better card
        boil the kettle
        reverse the turn order
        add a minute to the quiz clock
        award {who} half a point
        google whether he's right
        skip {who}'s next turn
        take a point off {who} for shouting
        let {who} go before cat
        can you speak in portuguese
        what's this rated on imdb
        give {who} a {n} point head start
        remind me to ring my sister at {n}
        do a pirate accent
        start everyone with {n} extra cards
        order us {n} large pepperonis
        could you be a lady's voice instead
        ping me in {n} to get the garlic bread out
        double the count for a laugh
        how many has the bald one killed personally
        swap my card for a better one
        captions in spanish please
        make the screen brighter
        who is that actor
        remind me to take my pills at {n}
        confiscate one of {who}'s cards
        halve the timer
        turn the heating up {n} degrees
        track goodies and baddies separately
        skip past this kissing scene
        talk like arnold
        text my mum i'll be late
        triple the count this is mental
        cut the tally in half
        play that shootout in slow motion
        give everybody a bonus card for that
        let me trade cards with {who}
        how many of those were the villain's kills
        {n} points to {who}
        the film's too loud turn it down by {n}
        wake me in {time}
        please count in polish
        start a count of the explosions too
        handicap {who} he's too good
        multiply the timer by {n}
        turn my {n} into a {n}
        give my card to cat
        skip {who} he's in the loo
        play some music during the break
        give us another {time} for the quiz
        let cat take the next turn instead
        take {n} points off {who} for cheating
        (swap|switch|copy|trade) (my|{who}'s) (card|seven|cards|<prediction>) (with|for|into) ({who}'s|a {n})
