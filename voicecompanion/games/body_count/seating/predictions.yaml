# Who has seen the film, and what they predict.
lines:
  placed_late: "{colour:who} never predicted, and {colour:starts/start} on {space}."
  prompt.seen:
    say: Who has seen the film? Name them, or say nobody.
    lesson: Those who have seen it predict first, so the rest can learn from them.
  prompt.seen.more:
    first: "Anyone else? If not, say: that's everyone."
    say: Anyone else?
  prompt.predictions:
    first: "{colour:who}, how many will die in this film?"
    lesson: Your token starts on the number that you predict. The nearer it is, the shorter your way to the win.
    say: |
      {colour:who}?
      And {colour:who}?
  prompt.ready: "All set. As you press play, say: {wake}, start the movie."
  prompt.ready.followed: "All set. Press play, or say: {wake}, start the movie."
  no_predictions: &no_predictions Nobody has predicted yet.
  needs.somebody_has_predicted: *no_predictions
  during.seen: "First tell me who has seen the film, or say: that's everyone."
  during.predictions: Not yet. I'm waiting for {turn:who}'s prediction.
  during.ready: "The film hasn't started. Say: {wake}, start the movie."

commands:
  all_told:
    sentences:
    - say: nobody has seen it
      slots: {everyone: false}
      bare: reply
      hear: |
        (nobody|no one|none of us) <seen_it>
        (nobody's|no one's) seen it
    - say: everyone has seen it
      slots: {everyone: true}
      bare: reply
      hear: |
        (everyone|everybody) has seen it
        (we've|we have) all seen it
    - say: that's everyone
      bare: reply
      hear: |
        that's (everyone|everybody|all)
        (nobody|no one) else
    - bare: reply
      terse: true
      hear: (nobody|no one|no|none of us)
    buttons:
    - each: the_rest
    lines:
      undone.all_told: the list of who has seen it
    own_words:
    - as: nobody
      negative: true
      said: |
        (nobody|no one|none of us|not one of us|nobody here|no one here|not a single one of us|not a soul|neither of us) (has|have|has ever|ever) [seen|watched] [<it_film>] [before|yet]
        (nobody's|no one's|none of us have|nobody here's) (watched|ever seen|seen|even heard of) <it_film> [before|yet]
        (nobody|no one|none of us) (saw|watched|knows|know) <it_film>
        (it's|this is|this one's|the film is|it's brand) new (to|for) (all of us|everyone|everybody|us all|the lot of us|us)
        [it's the|it's a] first (time|viewing|watch) for (all of us|everyone|everybody|us all)
        (we're|we are) all (new to it|first timers|going in blind|seeing it for the first time|fresh|newbies to this one|coming in cold|watching it for the first time)
        (we|we all) (haven't|have not|have never|'ve never) (seen|watched) <it_film> [before]
        (nope|nah|no) (nobody|none of us|no one|not one of us|all new)
        (not a soul|not one of us|all first timers|fresh eyes all round|nobody at all|nobody here|not any of us)
        none of us have seen it
        no one's seen it
        nobody here has watched it
        it's new to all of us
        first time for everyone
        we haven't seen it
        not one of us
        not a soul has seen it
        we're all going in blind
        we're all first timers
        none of us know this film
        it only came out today so nobody has
        no one in this room
        never seen it any of us
        zero people have watched it
        not a sinner here has seen it
        nah none of us mate
        we've never even heard of it
        fresh eyes all round
        nobody's owning up to seeing it
        ain't nobody seen this
        you can put us all down as not seen it
        no one has seen it
        nobody's seen it
        no one's watched it
        none of us has watched this before
        we've never seen it
        nobody saw it
        not one of us has seen this film
        no one here knows this movie
        it's everybody's first time
        nope none of us saw it
        it only came out today so nobody's seen it
        I asked around and no one has watched it
        not a soul here has seen it dear
        nobody did see this film before
        no repeat viewers here
        all of us are watching it for the first time
        noone seen it lol
        nobody has seen it not even {who:aside}
        we picked it because none of us had seen it
        none of us have watched it
    - as: everyone
      plain: [everyone has seen it]
      said: |
        (we've all|we have all|we all|everyone's|everybody's|all of us have|every one of us has|the whole room has|we've both|everyone here has|all {n:aside} of us have) (seen|watched|already seen|already watched) <it_film> [before|already|loads of times]
        (we all|everyone|everybody|all of us) (saw|know|knows|watched) <it_film> [already|by heart]
        (all of us|everyone|everybody|the lot of us|we all have|every one of us|all of us have|the whole room|everyone has)
        (it's a rewatch|it's a repeat) for (everyone|all of us|everybody)
        we've all seen it
        everybody's watched it
        all of us have
        we all know this one
        the whole room has seen it
        every one of us has watched it before
        it's a rewatch for everybody
        the lot of us have seen it
        we saw it together last year all of us
        there's nobody here who hasn't seen it
        mark us all as having seen it
        it's a classic of course we've all watched it
        we all know it by heart
        no first timers here
        every single player has seen the film
        sure we've all seen it a hundred times
        the whole mob's seen it
        it's not new to any of us
        we're all repeat viewers
        the entire gang has watched this movie
        seen it all round
    - plain: [that's everyone]
      negative: true
      said: |
        (that's|that is|I think that's|and that's) (it|the lot|all of them|the list|all who have|everyone who's seen it|about it|your lot|all there is)
        (nobody|no one|none of the rest|none of the others) (else has|else has seen it|else did|besides|apart from that|other than that|else here|else has watched it)
        (no others|no more|just them|only them|just those two|just him|just her|only those|no more names|end of list|the rest of us haven't|the rest haven't seen it|everyone else is new to it|the others haven't|it's new to the rest of us)
        <lets> (move on|get to the predictions|start guessing|do the predictions|start predicting|make our guesses|get on with the guesses)
        (on to|time for|ready for) the (predictions|guesses|guessing)
        that's all of them
        that's the lot
        nobody else
        no one else has seen it
        that's everybody who's seen it
        the rest of us haven't
        just those
        it's only them
        no more names
        that's the full list
        everyone else is new to it
        you've got them all
        that covers everybody
        there's no one else to add
        and that's your lot
        the others haven't watched it
        end of the list
        nobody apart from them
        that's all who have watched it
        we've told you everyone
        no other takers

  has_seen:
    sentences:
    - say: "{colour:who} has seen it"
      bare: reply
      hear: |
        {player:colour} <seen_it>
        {player:colour} saw it
        {player:colour} and {player:other} have seen (it|the movie|the film)
        (I have|I've) seen it
    - bare: reply
      terse: true
      hear: "{player:colour} [has]"
    buttons:
    - {each: unseen, steady: true, whose: named}
    lines:
      has_seen: "{colours:who} will predict first."
      undone.has_seen: "{colour:who} having seen it"
    own_words:
    - plain: ["{who} has seen it", "{who} and {who} have seen it", I have seen it]
      each: true
      said: |
        <people> (has|have|has already|have already|have both) (seen|watched) <it_film> [before|already|twice|loads of times|once|years ago|a hundred times]
        {who}'s (seen|watched|already seen|already watched) <it_film> [before|already|twice|loads of times|like {n:aside} times]
        <people> (saw|watched|caught|already saw|went to see) <it_film> [last year|at the cinema|in the theater|ages ago|on a plane|before|when it came out|as a kid|last week]
        <people> (knows|know|remembers|owns) <it_film> [by heart|already|well|inside out|on DVD|backwards]
        (I've|I have|I) (already seen|watched|already watched|seen|saw) <it_film> (before|already|once|twice|years ago|ages ago)
        (just|only|that'd be|that would be|also|and also|and|plus|oh and|add|put down) {who} [has|too|as well]
        {who} (too|as well|has too|has as well|did|also|has seen it too|did too|says yes)
        (so has|so did|same for|same with) {who}
        (it's a rewatch|it's not the first time|this is old news|it's a repeat) for {who}
        {who}['s| is] (a repeat viewer|a big fan and has seen it|the only one who's seen it|rewatching it|familiar with it)
        (nobody|no one) (but|except|apart from|other than) {who} [has seen it]
        {who} (has scene it|seen it|as seen it|is seen it)
        {who} has [seen it] but {who:aside} (hasn't|has not|never has)
        {who:aside} (hasn't|has not) [seen it] but {who} has
        I've seen it
        I've seen this one before
        I've watched it already
        I saw it at the cinema
        I saw this years ago
        I know this film
        I've seen it {n:aside} times
        put me down as having seen it
        count me as a repeat viewer
        this is a rewatch for me
        I own it on dvd and know it by heart
        I caught it on telly last year
        I watched it on a plane
        guilty I've seen it
        hands up I've watched this
        I must confess I've seen the movie
        not my first time with this one
        I grew up watching this
        seen it mate
        ah I've seen it loads
        I've seen it heaps of times
        I saw it in theaters opening night
        I already know how it ends I've watched it
        I can quote the whole thing
        full disclosure I streamed it last week
        I seen it when I was a kid
        {who} has watched it
        {who} saw it already
        {who} has seen this before
        {who} knows the film
        {who} saw it when it came out
        {who} watched it last night the cheat
        mark {who} as seen it
        add {who} to the people who've seen it
        {who} is rewatching
        {who} knows it inside out
        {who} has seen it about {n:aside} times
        it's old news to {who}
        {who} admits to having watched it
        {who} went to see it at the pictures
        {who} is after seeing it only last week
        just {who} has seen it
        only {who} has watched this one
        {who} has seen it too
        oh and {who} saw it as well
        don't forget {who} has seen the movie
        it's not new to {who}
        {who} could recite the script
        please note that {who} has viewed it previously
        {who} and {who} have watched it
        {who} and {who} saw it together
        both {who} and {who} know this one
        {who} and {who} have already seen the film
        the ones who've seen it are {who} and {who}
        put {who} and {who} down as seen it
        {who} saw it and so did {who}
        {who} and {who} caught it at the drive in
        it's a second viewing for {who} and {who}
        {who} has seen it but {who:aside} hasn't
        {who} is a veteran of this movie
        this is my favourite film of course I've seen it
        me I've watched it
        I've seen this one
        seen it already
        I've watched it before
        I've already seen this movie
        I have seen this film before I'm afraid
        full disclosure I watched it last week
        I own the dvd I've seen it loads
        ngl I've seen it
        I know this film by heart
        I did see it already one time
        mark me as having seen it
        {who} has seen it
        {who}'s seen it
        {who} saw it
        {who} already saw this one
        {who} watched it on the plane
        {who} knows the film already
        it's {who}'s favourite she's seen it loads
        {who} admits he's seen it
        no fair {who} has already watched this
        only {who} has seen it
        put {who} down as having seen it
        it's a rewatch for {who}
        {who} streamed it last night the cheat
        {who} and {who} have seen it
        both {who} and {who} have watched it
        {who} and {who} already know this movie
        {who} and {who} went to see it at the pictures
        just so u know {who} and {who} have seen this
        {who} and {who} watched it at christmas
        I caught it on telly a while back
        it's not {who}'s first time watching it
        {who} watched this one last year
        {who} already saw it at the cinema
        oh {who}'s actually watched this before
        {who} watched this one last summer
        {who} knows this film by heart he's got the dvd
        {who}'s already seen it at the cinema
        {who} just admitted she's watched it before
        full disclosure {who} saw it on a plane

  predict:
    sentences:
    - say: I predict {number}
      bare: reply
      hear: |
        (I|we) (predict|guess|say) {ring:number} [kills|deaths]
        my (prediction|guess) is {ring:number}
    - say: "{colour:who} predicts {number}"
      bare: reply
      hear: "{player:colour} (predicts|guesses|says) {ring:number}"
    - bare: reply
      terse: true
      hear: "{ring:number}"
    buttons:
    - title: Predict
      slots: {number: 42}
      blanks: {number: {label: "Deaths, says {called}", span: [0, ring_end]}}
      when: [predictions]
      each: this_turn
      whose: turn
    - title: Predict for {called}
      slots: {number: 42}
      blanks: {number: {label: Prediction, span: [0, ring_end]}}
      each: predictors
      whose: named
    lines:
      # Brief, so that eight players are set up in a minute.
      predicts: "{number}."
      predicts.named: "{number} for {colour:who}."
      predicts?: &predicts Put {colour:who} down for {number}?
      predicts.named?: *predicts
      needs.latecomer_may_predict: &settled Predictions can't be changed once the film has started.
      undone.predict: "{colour:who}'s prediction of {number}"
    own_words:
    - plain: ["I predict {n}", "{who} predicts {n}"]
      way: set
      said: |
        (I'll|I will|I'm gonna|I'm going to|let's|we'll|I'd|I wanna|let me) (say|go|go with|go for|guess|predict|take|pick|bet|try|plump for|have|do|bet on|put|stick with) [about|around] {n} [<deaths>]
        (I|we) (reckon|think|bet|figure|guess|expect|estimate|say|predict|choose|pick|call|suspect|imagine) [it's|it'll be|about|around|maybe|there'll be|roughly|like] {n} [<deaths>|people die|will die|people will die]
        (I'm|we're|I am) (going with|going for|guessing|saying|thinking|betting|predicting|feeling|going|betting on|calling) {n} [<deaths>]
        (put me down for|put me on|mark me down for|give me|sign me up for|stick me on|pencil me in for|write down|have me down for|gimme|put down|count me in for|put us down for|put me at|lock in) {n} [<deaths>]
        (my|our) (guess|bet|prediction|number|estimate|money|answer|pick|call|gut) (is|is on|says|would be|will be|'s) {n}
        (about|around|maybe|roughly|probably|say|like|make it|how about|it'll be|has to be|got to be|at least|approximately|call it|easily|a solid|a nice round|lucky|exactly|something like) {n} [<deaths>]
        {n} (for me|is my guess|is my bet|I reckon|or so|ish|sounds right|it is|on the nose|final answer|seems about right|give or take|maybe)
        {many} (<deaths>|people will die|people die|are going to die|will die) [for me|I reckon|in total|is my guess]
        (there'll be|there will be|there's gonna be|it's going to be|we'll see) {n} [<deaths>]
        {who} (reckons|thinks|goes for|goes with|bets|wants|picks|is going with|is guessing|will take|said|is saying|guessed|chooses) {n} [<deaths>]
        (put {who} down for|{who}'s guess is|{who}'s prediction is|for {who} it's|{who}'s going with|put {who} on) {n}
        {n} for {who}
        (it's a bloodbath|it looks violent|it's a kids film|no idea|wild guess|it's Stallone|I haven't a clue) [so] (I'll say|let's say|I'm going with|say) {n}
        I guess {n}
        my guess is {n}
        my prediction is {n}
        I'll say {n}
        I'm going with {n}
        put me down for {n}
        I reckon {n}
        {n} for me
        I'll take {n}
        I bet {n}
        I think {n} kills
        I'm saying {n} dead
        mine's {n}
        my number is {n}
        I'll go {n} please
        give me {n}
        lock in {n}
        lock me in at {n} bodies
        pencil me in for {n}
        stick me on {n}
        chuck me down for {n} mate
        my money's on {n}
        I'll plump for {n}
        I'll have a punt on {n}
        I'll hazard {n}
        stab in the dark {n}
        wild guess {n}
        ballpark I'd say {n}
        ah sure go on I'll say {n}
        let's try {n}
        it's a war film so I'm guessing {n}
        looks pretty tame so only {n} for me
        my gut says {n}
        I'm feeling {n} tonight
        I estimate {n} deaths
        my forecast is a body count of {n}
        I'm calling {n}
        I wager {n} corpses
        could you write down {n} as my guess
        I'd like to pick {n}
        it has to be {n} that's my bet
        {n} is my lucky number so I'll have that
        mark me for {n}
        if {who:aside} has {n:aside} then I'll go {n}
        not {n:aside} I'll guess {n}
        {who} says {n}
        {who} guesses {n}
        {who} reckons {n}
        {who} is going for {n}
        put {who} down for {n}
        {who} wants {n}
        {who} bets on {n} kills
        {who} thinks it'll be {n}
        the guess from {who} is {n}
        {who} is in the kitchen but picked {n}
        {who} will take {n}
        on behalf of {who} {n}
        this is {who} and I say {n}
        {who} has gone with {n} the maniac
        sign {who} up for {n} deaths
        {who} fancies {n}
        I'm tipping {n}
        go big or go home {n} for me
        I expect a final toll of {n}
        [<can_you>] (change|set|make|move|switch|correct|update|raise|lower|put) {who}'s <prediction> (to|at|up to|down to) {n}
        {who}'s <prediction> (should be|was|is actually|is now) {n}
        (change|move|switch) {who} to {n}
        {who} predicts {n}
        change {who}'s prediction to {n}
        {who}'s guess is {n}
        set {who}'s bet to {n}
        {who} is going with {n}
        {who} thinks {n} will die
        make {who}'s guess {n}
        {who} wants {n} instead
        update {who}'s estimate to {n}
        {who} bets on {n} deaths
        write down {n} as {who}'s prediction
        {who} is switching to {n}
        {who}'s prediction should be {n}
        raise {who}'s guess to {n}
        lower {who}'s prediction to {n}
        {who} expects {n} bodies
        {who} picks {n}
        could you record {n} for {who}
        {who} tips {n}
        {who}'s forecast is {n} kills
        {who} would like to guess {n}
        correct {who}'s number to {n}
        {who} has settled on {n}
        lock {who} in at {n}
        {who}'s money is on {n}
        I predict {n}
        I say {n}
        I think {n}
        my bet is {n}
        my estimate is {n}
        I'll guess {n}
        I'm guessing {n}
        I'm predicting {n}
        I'll go with {n}
        mine is {n}
        I'd say {n}
        I'm saying {n}
        I'm betting on {n}
        I'm gonna say {n}
        gonna guess {n}
        I pick {n}
        I choose {n}
        I estimate {n}
        I forecast {n}
        I expect {many} deaths
        {n} is my guess
        {n} is my prediction
        {n} for me please
        for me it's {n}
        I'll wager {n}
        write me down for {n}
        mark me down as {n}
        sign me up for {n}
        put {n} for me
        stick me down for {n}
        chuck me in for {n}
        lock me in at {n}
        my guess {n}
        prediction {n}
        I'm thinking {n}
        imma say {n}
        I wanna guess {n}
        I think {many} people will die
        I predict {many} kills
        I bet there'll be {many} bodies
        I reckon {many} will be dead by the end
        my guess for the body count is {n}
        I predict a death toll of {n}
        I'm expecting about {many} corpses
        there will be {many} deaths I think
        I'd guess around {n}
        I'd like to predict {n} please
        I shall say {n} dear
        kindly record my prediction as {n}
        my official forecast is {many} fatalities
        I should think {n} by the closing credits
        I am thinking {many} persons will die
        for me the prediction is {n}
        please write {n} for my guess
        I make prediction of {n}
        can u put me down for {n}
        pls put my guess as {n}
        can I have {n} as my guess
        could you note {n} as my estimate
        enter {n} as my prediction
        register my bet of {n}
        I'm calling it now {many} will die
        I'm going to go for {n} as my guess
        let's say {n} for me
        I'll take a punt on {n}
        I'll have a stab at {n}
        I'd put my money on {n}
        it's a war film so I predict {n}
        looks pretty tame so I'll say {n}
        judging by the trailer I reckon {n}
        no idea honestly put me down for {n}
        never seen it but my guess is {n}
        there's a tank on the poster so I'm guessing {n}
        sequels are always bloodier I say {n}
        it's got ninjas in it so {n} for me
        I'll guess {n} and somebody pass the crisps
        I predict {n} it's going to be carnage
        shot in the dark I'll say {n}
        off the top of my head I'd guess {n}
        go on then I'll say {n}
        hmm {n} for me I think
        ok my turn I guess {n}
        idk I'll go with {n}
        tbh I think like {many} will die
        right then put me in for {n}
        I'm going big with a guess of {n}
        playing it safe I predict {n}
        my lucky number is {n} so that's my bet
        I don't know these films love put me down for {n}
        hold my beer I'm predicting {n}
        before we start my guess is {n}
        I haven't guessed yet I'll say {n}
        you forgot me I predict {n}
        zombies everywhere so I bet {n}
        it's a spy thriller I'd expect {many} dead
        I'm betting {many} henchmen get it
        I bet he kills {many} by the end
        I figure {many} will bite the dust
        my tip is {n}
        my call is {many} deaths
        my final guess is {n}
        I anticipate exactly {many} casualties
        I suspect we'll see {many} victims
        I believe it will finish on {n}
        I see it ending on about {n}
        put my name next to {n}
        have me at {n} for the prediction
        I'm in for {n}
        I'm down for {n}
        count me in for {n}
        I'll bid {n}
        I fancy {n}
        my hunch is {n}
        I'm picking {n} for the whole movie
        {who:aside} is way off I predict {n}
        same as {who:aside} I'll say {n}
        {who:aside} can laugh but my guess is {n}
        unlike {who:aside} I reckon {n}
        {n:aside} is too low I predict {n}
        forget {n:aside} my guess is {n}
        it's only {time:aside} long so I guess {n}
        the first film had {n:aside} so I'm predicting {n}
        with that many guns it has to be {n} for me
        {many} dead is what I'm predicting
        {who} thinks {n}
        {who} bets {n}
        {who} said {n}
        {who} guessed {n}
        {who}'s prediction is {n}
        {who}'s bet is {n}
        {who}'s estimate is {n}
        {who}'s number is {n}
        {who} goes for {n}
        {who} is guessing {n}
        {who} is predicting {n}
        {who}'s saying {n}
        {who} will go with {n}
        {who} chooses {n}
        {who} estimates {n}
        {who} expects {many} deaths
        write {n} for {who}
        mark {who} down as {n}
        pencil {who} in for {n}
        {who} thinks {many} people will die
        {who} reckons there'll be {many} bodies
        {who} would like to predict {n}
        please record {n} as {who}'s prediction
        {who} is betting on {many} kills
        enter a guess of {n} for {who}
        can u put {who} down for {n}
        {who} is gonna say {n}
        {n} is {who}'s guess
        {who} is in the kitchen but says {n}
        {who} just texted a guess of {n}
        on behalf of {who} I predict {n}
        {who}'s getting drinks put her down for {n}
        {who} has a mouthful of pizza but he says {n}
        {who} is feeling bloodthirsty and predicts {n}
        {who} shouted {n} from the loo
        don't forget {who} who wants {n}
        {who} says {n} which is mad if you ask me
        and for {who} the guess is {n}
        {who} is too shy to say but it's {n} for her
        {who} has gone for {n}
        {who} forecasts {many} casualties
        {who} figures about {n}
        {who} is down for {n}
        stick {who} on {n} for the prediction
        {who} he is thinking {many} dead
        after much thought {who} has settled on {n}
        {who} saw the trailer and wagers {n}
        {who} meant {n}
        {who} meant to say {n}
        {who} actually meant {n}
        sorry {who} meant {n}
        {who} actually said {n}
        no {who} said {n}
        {who} should be {n}
        {who}'s should be {n}
        {who}'s guess should be {n}
        {who}'s prediction should've been {n}
        {who} should be {n} not {n:aside}
        {who} said {n} not {n:aside}
        {who} meant {n} not {n:aside}
        {who} didn't say {n:aside} she said {n}
        change {who} from {n:aside} to {n}
        you've got {who} on {n:aside} but he guessed {n}
        {who}'s guess was {n} not {n:aside}
        not {n:aside} for {who} it's {n}
        {who} wants {n} instead of {n:aside}
        {who} predicted {n} rather than {n:aside}
        change {who}'s guess to {n}
        change {who} to {n}
        make {who}'s {n}
        make it {n} for {who}
        set {who}'s prediction to {n}
        update {who}'s guess to {n}
        correct {who}'s prediction to {n}
        fix {who}'s guess it's {n}
        switch {who}'s bet to {n}
        amend {who}'s estimate to {n}
        revise {who}'s forecast to {n}
        edit {who}'s number to {n} pls
        {who} wants to change to {n}
        {who} now says {n}
        {who} now predicts {n}
        {who} would rather guess {n}
        {who} is changing his guess to {n}
        {who} changed her mind and wants {n}
        {who} has had second thoughts and says {n}
        you misheard {who} it was {n}
        you got {who} wrong he said {n}
        correction {who} predicts {n}
        oops {who}'s guess is really {n}
        my mistake {who} wanted {n}
        I typed it wrong {who} is guessing {n}
        that's a typo {who} should have {n} as her guess
        {who} was supposed to be {n}
        {who} is meant to be down for {n}
        bump {who}'s bet up to {n}
        drop {who}'s guess down to {n}
        {who} saw the rating and wants {n} now
        hang on {who} really said {n}
        can {who} have {n} instead
        scrap {who}'s old guess and put {n}
        {who} was only joking his real guess is {n}
        i reckon about {n} people are gonna die
        hmm let's go with {n}
        {who}'s going with {n}
        it's a stallone film so {n}
        i'll say {n:aside} no wait {n}
        my guess is {n} bodies
        {who} wants to go up to {n}
        {who}'s changed her mind she wants {n}
        lower {who} to {n}
        put me down for {n} dear
        ngl gotta be like {n}
        {n} should do it
        my considered estimate is {n} fatalities
        i am thinking will die {n} persons
        {n} go big or go home
        {who} here {n} for me
        {n:aside} no wait {n}
        bump {who} up to {n}
        {who}'s shouting {n} from the kitchen
        {who}'s having second thoughts {n} instead
        {n:aside} was silly put {who} on {n}
        {who}'s was {n} you misheard
        {who}'s revised forecast is {n}
        (put|have) {who} (on|at|down for) {n}
        {who} (is shouting|shouts|yells|is calling|texted|whispered) {n} [from the kitchen|from the loo]
        (it's a war film|it's a Stallone film|looks violent|go big or go home|no clue|it's a sequel) [so] {many}

  change_prediction:
    sentences:
    - say: change my prediction to {number}
      odds: 0.1
      hear: change (my|our) (prediction|guess) to {ring:number}
    - say: "{colour:who} predicts {number} more"
      slots: {direction: up}
      odds: 0.05
      hear: (I predict|{player:colour} predicts) {ring:number} more
    - say: "{colour:who} predicts {number} fewer"
      slots: {direction: down}
      odds: 0.05
      hear: (I predict|{player:colour} predicts) {ring:number} (fewer|less)
    lines:
      predicts.again: Changed to {number} for {colour:who}.
      predicts.again?: Change {colour:who}'s prediction to {number}?
      not_now.change_prediction: *settled
      not_now.change_prediction.seen: Nobody has predicted yet.
      undone.change_prediction: the change of prediction
    own_words:
    - plain: ["change my prediction to {n}"]
      way: set
      said: |
        [<can_you>|I want to|can I] (change|move|switch|correct|update|raise|lower|revise) (my <prediction>|mine) (to|up to|down to) {n}
        change my prediction to {n}
        make my guess {n}
        I want to switch my bet to {n}
        update my prediction to {n}
        actually I predict {n}
        can I change mine to {n}
        put me down for {n} instead
        my new guess is {n}
        revise my estimate to {n}
        I've changed my mind I'll guess {n}
        move my prediction to {n}
        raise my guess to {n}
        lower my prediction to {n}
        bump mine up to {n}
        drop my bet to {n}
        scrap my guess I'm going with {n}
        I'd like to amend my forecast to {n}
        my prediction should be {n}
        swap my number for {n}
        correct my guess to {n}
        on reflection my prediction is {n}
        let me redo my guess {n}
        alter my pick to {n} please
        I'm changing mine to {n}
        replace my prediction with {n}
        you got my guess wrong it's {n}
        I'll predict {n} instead
        edit my entry to {n}
        reset my guess to {n}
        reckon I'll change my tip to {n}
        bring my estimate down to {n}
        is it too late to make mine {n}
        adjust my call to {n}
        I'm upping my bet to {n}
        fix my prediction it's meant to be {n}
        change my guess to {n}
        change mine to {n}
        change my bet to {n}
        make my guess {n} instead
        make mine {n} instead
        switch my guess to {n}
        correct my prediction to {n}
        edit my guess to {n}
        alter my estimate to {n}
        can I change my prediction to {n}
        I want to change my guess to {n}
        I'd like to switch my bet to {n}
        I'm changing my prediction to {n}
        new prediction for me {n}
        I've changed my mind I predict {n}
        on second thoughts my guess is {n}
        actually put me down for {n} instead
        wait I wanna guess {n} instead
        raise my prediction to {n}
        lower my guess to {n}
        bump my guess up to {n}
        bring my prediction down to {n}
        my guess should've been {n}
        I meant to predict {n}
        fix my prediction it should be {n}
        scrap my old guess I'm going with {n}
        change my guess from {n:aside} to {n}
        my prediction should be {n} not {n:aside}
        {who:aside} talked me round so change my bet to {n}
        just saw the poster change mine to {n}
        is it too late to swap my guess to {n}
        pls change my number to {n}
        I wish to revise my prediction to {n} if I may
        that was the wine talking make my guess {n}
        please I want change my prediction for {n}
        didn't know it was a war film so adjust my guess to {n}
    - as: up
      plain: ["I predict {n} more", "{who} predicts {n} more"]
      way: up
      said: |
        [<can_you>] (raise|increase|bump|up|bump up|put up|boost) (my|{who}'s|{who}'s) <prediction> by {n}
        [<can_you>] (put|move|bump|take|nudge|push) ((my|{who}'s|{who}'s) <prediction>|{who}|mine) up [by] {n}
        [<can_you>] (add|stick|put) [another] {n} [more] (to|on|onto) (my|{who}'s|{who}'s) <prediction>
        make (my|{who}'s) <prediction> {n} (higher|more)
        {who} (wants to go|goes|wants|is going) ({n} higher|up {n}|up by {n}|{n} more)
        {who} predicts {n} more
        raise {who}'s prediction by {n}
        add {n} to {who}'s guess
        bump {who} up by {n}
        {who} wants to go {n} higher
        increase {who}'s bet by {n}
        put {n} more on {who}'s prediction
        {who}'s guess goes up {n}
        up {who}'s estimate by {n}
        {who} is adding {n} to her guess
        boost {who}'s number by {n}
        plus {n} on {who}'s prediction
        make {who}'s guess {n} higher
        nudge {who}'s forecast up {n}
        {who} would like an extra {n} on his bet
        stick another {n} on {who}'s guess
        lift {who}'s prediction by {n}
        {who}'s prediction is {n} too low
        push {who}'s guess up by {n}
        tack {n} onto {who}'s estimate
        {who} reckons {n} more than before
        could you move {who} up {n}
        top up {who}'s prediction by {n}
        {who} raises by {n}
        whack {n} on {who}'s tip
        {who} is upping their guess by {n}
        hike {who}'s bet by {n}
        {who}'s number should be {n} bigger
        adjust {who}'s prediction upwards by {n}
        jack up {who}'s guess by {n}
        {who} expects {n} more deaths than he said
        give {who}'s prediction {n} extra
        crank {who}'s pick up {n}
        raise my prediction by {n}
        add {n} to my guess
        I predict {n} more
        bump mine up by {n}
        I want to go {n} higher
        increase my bet by {n} please
        put another {n} on my estimate
        my guess is {n} too low
        move my number up {n}
        I'm upping my prediction by {n}
        make mine {n} more
        stick {n} extra on my guess
        boost my forecast by {n}
        plus {n} to my prediction
        can I lift my bet by {n}
        it looks bloody so push my guess up {n}
        I'll raise mine by {n}
        add {n} to my prediction
        raise my guess by {n}
        increase my prediction by {n}
        up my guess by {n}
        put my prediction up by {n}
        my guess plus {n}
        {n} more on my guess
        make my guess {n} higher
        bump my bet up {n}
        boost my estimate by {n}
        raise mine by {n}
        add {n} to mine
        I guess {n} more than I said
        I want {n} more on my prediction
        stick another {n} on my bet
        tack {n} onto my guess
        my prediction should be {n} higher
        can I add {n} to my guess
        I'd like to raise my forecast by {n}
        pls up my prediction by {n}
        nudge my guess up by {n}
        throw an extra {n} on my prediction
        lift my estimate by {n}
        I'm upping my bet by {n}
        gonna go {n} higher with my guess
        make my prediction bigger by {n}
        I predict {n} extra deaths
        jack my guess up by {n}
        it's a sequel so add {n} to my guess
        just saw the trailer raise my prediction by {n}
        I went too low put {n} more on my bet
        there's a machine gun on the cover so my guess goes up {n}
        on second thoughts I predict {n} more
        kindly increase my estimate by {n} dear
        whack another {n} on my guess I'm feeling lucky
        please put {n} more to my prediction
        {who:aside} says it's gory so add {n} to my bet
        I said {n:aside} but raise that guess by {n}
        {who} guesses {n} more
        add {n} to {who}'s prediction
        raise {who}'s guess by {n}
        increase {who}'s prediction by {n}
        put {who}'s guess up {n}
        bump {who}'s bet up by {n}
        {who}'s guess plus {n}
        {n} more on {who}'s prediction
        {who} wants {n} more on her guess
        {who} wants to add {n} to his prediction
        {who} is raising her bet by {n}
        {who} ups his guess by {n}
        {who}'s prediction should be {n} higher
        {who}'s estimate goes up by {n}
        boost {who}'s forecast by {n}
        stick an extra {n} on {who}'s bet
        can u add {n} to {who}'s guess
        {who} reckons {n} more than he first said
        {who} would like to increase her estimate by {n}
        nudge {who}'s prediction up {n}
        tack another {n} onto {who}'s guess
        {who} bets {n} higher
        push {who}'s guess up by {n} pls
        {who} is gonna guess {n} higher
        {who} now expects {n} more deaths than she predicted
        lift {who}'s bet by {n}
        {who} heard there's a battle so add {n} to his guess
        {who} is feeling brave raise her prediction by {n}
        {who} guessed too low and wants {n} more
        you wrote {who}'s guess {n} too low
        {who} shouted from the kitchen to up his bet by {n}
        before we start put {n} more on {who}'s guess
        it's the uncut version so {who} predicts {n} extra
        {who} has changed her mind and guesses {n} higher
        {who} said {n:aside} but add {n} to that prediction
        please make bigger the guess of {who} by {n}
        bump {who}'s guess by {n}
        {who} wants another {n} on his guess
        please give to {who} {n} more in his prediction
    - as: down
      plain: ["I predict {n} fewer", "{who} predicts {n} fewer"]
      way: down
      said: |
        [<can_you>] (lower|reduce|decrease|drop|cut) (my|{who}'s|{who}'s) <prediction> by {n}
        [<can_you>] (put|move|bring|take|knock|nudge) ((my|{who}'s|{who}'s) <prediction>|{who}|mine) down [by] {n}
        [<can_you>] (take|knock|shave|remove|subtract|strike) {n} (off|from) (my|{who}'s|{who}'s) <prediction>
        make (my|{who}'s) <prediction> {n} (lower|less|fewer)
        {who} (wants to go|goes|wants|is going) ({n} lower|down {n}|down by {n}|{n} less|{n} fewer)
        {who} predicts {n} fewer
        lower {who}'s prediction by {n}
        take {n} off {who}'s guess
        knock {who} down by {n}
        {who} wants to go {n} lower
        decrease {who}'s bet by {n}
        subtract {n} from {who}'s prediction
        {who}'s guess goes down {n}
        reduce {who}'s estimate by {n}
        {who} is taking {n} off her guess
        cut {who}'s number by {n}
        minus {n} on {who}'s prediction
        make {who}'s guess {n} less
        nudge {who}'s forecast down {n}
        {who} would like {n} off his bet
        shave {n} from {who}'s guess
        drop {who}'s prediction by {n}
        {who}'s prediction is {n} too high
        bring {who}'s guess down by {n}
        deduct {n} from {who}'s estimate
        {who} reckons {n} less than before
        could you move {who} down {n}
        trim {who}'s prediction by {n}
        {who} lowers by {n}
        chop {n} off {who}'s tip
        {who} is dropping their guess by {n}
        remove {n} from {who}'s bet
        {who}'s number should be {n} smaller
        adjust {who}'s prediction downwards by {n}
        dial back {who}'s guess by {n}
        {who} expects {n} fewer deaths than he said
        slash {who}'s prediction by {n}
        take away {n} from {who}'s pick
        lower my prediction by {n}
        take {n} off my guess
        I predict {n} fewer
        knock mine down by {n}
        I want to go {n} lower
        decrease my bet by {n} please
        subtract {n} from my estimate
        my guess is {n} too high
        move my number down {n}
        I'm cutting my prediction by {n}
        make mine {n} less
        shave {n} off my bet
        reduce my forecast by {n}
        minus {n} from my prediction
        can I drop my guess by {n}
        it looks tame so bring my guess down {n}
        I'll trim mine by {n}
        I predict {n} less
        take {n} off my prediction
        lower my guess by {n}
        reduce my prediction by {n}
        put my prediction down by {n}
        my guess minus {n}
        {n} less on my guess
        make my guess {n} lower
        drop my bet by {n}
        cut my estimate by {n}
        lower mine by {n}
        knock {n} off my guess
        I guess {n} less than I said
        subtract {n} from my prediction
        decrease my guess by {n}
        my prediction should be {n} lower
        can I take {n} off my guess
        I'd like to lower my forecast by {n}
        pls drop my prediction by {n}
        nudge my guess down by {n}
        remove {n} from my prediction
        trim my estimate by {n}
        I'm cutting my bet by {n}
        gonna go {n} lower with my guess
        make my prediction smaller by {n}
        I predict {n} fewer deaths
        deduct {n} from my guess
        it's a family film so take {n} off my guess
        just saw the rating lower my prediction by {n}
        I went too high knock {n} off my bet
        it's more of a comedy so my guess goes down {n}
        on second thoughts I predict {n} less
        kindly reduce my estimate by {n} dear
        lop {n} off my guess I got carried away
        please put {n} less to my prediction
        {who:aside} says it's mostly talking so cut my bet by {n}
        I said {n:aside} but lower that guess by {n}
        {who} guesses {n} less
        take {n} off {who}'s prediction
        lower {who}'s guess by {n}
        decrease {who}'s prediction by {n}
        bring {who}'s guess down {n}
        drop {who}'s bet by {n}
        {who}'s guess minus {n}
        {n} fewer on {who}'s prediction
        make {who}'s guess {n} lower
        {who} wants {n} off her guess
        {who} wants to subtract {n} from his prediction
        {who} is lowering her bet by {n}
        {who} cuts his guess by {n}
        {who}'s prediction should be {n} lower
        {who}'s estimate goes down by {n}
        trim {who}'s forecast by {n}
        shave {n} off {who}'s bet
        can u knock {n} off {who}'s guess
        {who} reckons {n} fewer than he first said
        {who} would like to reduce her estimate by {n}
        nudge {who}'s prediction down {n}
        take away {n} from {who}'s guess
        {who} bets {n} lower
        pull {who}'s guess down by {n} pls
        deduct {n} from {who}'s prediction
        {who} is gonna guess {n} lower
        {who} now expects {n} fewer deaths than she predicted
        {who} predicts {n} less
        {who} heard it's a slow one so take {n} off his guess
        {who} has cold feet lower her prediction by {n}
        {who} guessed too high and wants {n} less
        you wrote {who}'s guess {n} too high
        {who} shouted from the kitchen to drop his bet by {n}
        before we start remove {n} from {who}'s guess
        it's the tv edit so {who} predicts {n} fewer
        {who} has changed her mind and guesses {n} lower
        {who} said {n:aside} but take {n} off that prediction
        please make smaller the guess of {who} by {n}
        knock {n} off {who}'s number
        bring {who}'s prediction down by {n}
        shave {n} off {who}'s number
        {who} would like to come down by {n}
        {who}'s chickening out knock {n} off his guess

  prediction:
    sentences:
    - say: what are the predictions
      odds: 0.1
      hear: |
        what are the predictions
        what did ({player:colour}|I) predict
    lines:
      predicted: "{colour:who} predicted {number}."
      not_predicted: "{colour:who} {colour:hasn't/haven't} predicted yet."
    own_words:
    - plain: [what are the predictions, "what did {who} predict"]
      risk: none
      said: |
        what did (everyone|everybody|I|we all|{who}|{who}) (predict|guess|pick|go for|say) [again]
        (what's|what was|<tell_us>) (my|{who}'s|{who}'s) <prediction> [again]
        (read out|<tell_us>|what were|list) (the|our|everyone's|all the) (predictions|guesses)
        what did {who} predict
        what's my prediction
        what are the predictions
        what was {who}'s guess
        remind me what I guessed
        read out everyone's guesses
        how many did {who} say
        what did I put down
        list the bets
        what number did {who} pick
        who predicted what
        tell me {who}'s prediction
        what did we all guess
        I forgot my number
        what's {who} down for
        could you run through the predictions
        how many deaths did I predict
        what did {who} go for
        give us everybody's estimates
        what was my bet again
        show the guesses
        what did {who} reckon
        recap the forecasts please
        what have you got for {who}
        do you remember my guess
        what's everyone gone with
        how many kills is {who} expecting
        let's hear all the predictions
        what did yous all predict
        check {who}'s guess for me
        which number is mine
        what did the others guess
        what was {who}'s tip
        say my prediction back to me
        what are people's picks
        how high did {who} guess
        can I hear {who}'s estimate
        what did each of us bet
        go over our numbers again
        what is {who} betting on
        what did everyone predict
        what did everyone guess
        what are the guesses
        what were our predictions
        read out the predictions
        predictions please
        list everyone's predictions
        who guessed what
        what did we all say for the body count
        remind us of the bets
        run through the guesses again
        can we hear all the estimates
        what numbers did people pick
        tell us what everybody bet
        recap the predictions
        go over our forecasts pls
        what's everyone down for
        what guesses have you got so far
        I've forgotten what we all predicted
        before we start read the guesses back
        I was in the kitchen what did people guess
        would you kindly recite each person's prediction
        what did I predict
        what did I guess
        what was my guess
        what am I down for
        what number did I pick
        remind me of my prediction
        tell me my guess
        how many did I predict
        how many deaths did I say there'd be
        what have you got me down for
        what did u put for my guess
        check my prediction
        I can't remember my own guess what was it
        my memory's going dear what did I predict
        too much wine what was my estimate
        did you get my prediction
        what did {who} guess
        what's {who}'s prediction
        what did {who} bet
        how many did {who} predict
        what number did {who} go for
        tell me {who}'s guess
        {who}'s prediction please
        remind me what {who} predicted
        read back {who}'s bet
        how many kills did {who} guess
        what was {who}'s estimate again
        what have you got for {who}'s prediction
        how many did {who} think would die
        can u check {who}'s guess
        whats {who}'s bet
        which number has predicted {who}
        I didn't catch it what did {who} guess
        {who} looks smug what did she predict
        just curious what was {who}'s forecast
        {who} wants to know what he guessed
        I don't want to copy so what's {who}'s guess
        has {who} made a prediction yet
        what did {who} reckon the toll would be
        remind me what {who} guessed
        what's everyone said so far
        read all the guesses back to us
        how many did {who} think it'd be
        what was {who}'s guess again
        what did we all put
        how many did {who} bet on
        where's everybody's guess at now
        what number's {who} on
        what number did {who} go for again
        read me the guesses so far
        how many {who} has said
        remind us who guessed what
        what have you got written down for {who}
        how many did {who} reckon there'd be
        list everybody's bets
        where's everyone's guess at now
        what number is {who} sitting on
        what did {who} guess at the start
        go over all the predictions for me

  best_prediction:
    sentences:
    - say: who is the best predictor
      odds: 0.05
      hear: (who is|who's) the best predictor
    lines:
      prediction.best: "{colours:who} predicted best, off by {off}."
      prediction.best.so_far: "With the count at {count}, {colours:who} {colours:has/have} the best prediction so far, off by {off}."
    own_words:
    - risk: none
      said: |
        (who's|who is|who was) (the best|the top|the most accurate) (predictor|guesser)
        (whose <prediction> (is|was)|who (predicted|guessed)) [the] (best|closest|nearest)
        who (has|had|made) the (best|closest) <prediction>
        who is the best predictor
        whose guess is closest
        who predicted best
        who had the best prediction
        which of us guessed closest
        whose bet is looking best
        who was the most accurate
        whose estimate was best
        who won the prediction
        tell me the closest guess
        which prediction is winning
        who's the best guesser
        whose number is nearest right now
        who called it best
        did anyone guess it spot on
        who's leading on predictions
        name the top predictor
        whose forecast is most on target
        could you say who guessed best
        who's warmest with their guess
        which guess has the smallest gap
        who guessed best
        whose prediction was nearest
        best guess so far
        closest prediction please
        who has the best guess
        who made the most accurate prediction
        whose estimate was the best
        who came nearest to the real number
        who nailed the prediction
        who was least wrong with their guess
        whose forecast is nearest the death toll
        tell us who predicted closest
        which prediction is closest right now
        is my guess the nearest
        was my prediction the best
        did anybody guess it exactly
        who was spot on with their guess
        who's the top predictor
        name the best predictor
        can u say who guessed nearest
        who did the more close prediction
        whose number is nearest the kill count
        who's on track with the closest guess
        which guess came out best
        who takes the prize for best prediction
        credits are rolling so who guessed closest
        after that massacre whose prediction is nearest
        settle an argument who predicted best
        go on tell them who had the closest guess
        if it ended now whose guess would be closest
        I wonder whose estimate proved most accurate
        {who:aside} is bragging but who really guessed best
        we're on {n:aside} so whose guess is closest
        whose guess is closest at the moment
        who's guessed best so far
        whose prediction is looking good
        whose guess is nearest at the moment
        who's closest with their prediction
        who has guessed most good until now
