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

intents:
  # Before `name`, which would take "Bob is joining" for a new name.
  join:
    - say: "{name} is joining"
      odds: 0.1
      hear: |
        {name} (is joining|joins) [us|the game]
        {name} wants to (join|play)
    - odds: 0.05
      hear: "{newcomers:names} are joining [us|the game]"
    - say: "{name} is joining {colour:who}"
      odds: 0.05
      hear: "{name} (is joining|joins|teams up with) {player:colour}"
  replace:
    - say: "{name} replaces {colour:who}"
      odds: 0.1
      hear: "{name} (replaces|is replacing|takes over from) <somebody>"
    - say: "{name} replaces {person}"
      odds: 0.05
      hear: "{name} stands in for <somebody>"
  name:
    - say: "{colour} is called {name}"
      odds: 0.1
      hear: |
        <somebody> is (called|spelt|spelled) {name}
        call <somebody> {name}
    - say: rename {person} to {name}
      odds: 0.05
      hear: rename <somebody> [to|as] {name}
    - terse: true
      setup: true
      odds: 0.3
      hear: |
        {player:colour} is {name}
        (my name is|call me) {name}
  child:
    - say: "{colour:who} is a child"
      slots: {wanted: true}
      odds: 0.1
      hear: <somebody> is a (child|kid)
    - say: "{colour:who} is a grown-up"
      slots: {wanted: false}
      odds: 0.05
      hear: <somebody> is (a grown up|an adult|not a child)
  has_seen:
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
  all_told:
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
  predict:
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
  change_prediction:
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
  prediction:
    - say: what are the predictions
      odds: 0.1
      hear: |
        what are the predictions
        what did ({player:colour}|I) predict
  best_prediction:
    - say: who is the best predictor
      odds: 0.05
      hear: (who is|who's) the best predictor
  start_movie:
    - say: start the movie
      hear: |
        (start|play|roll) <movie>
        <movie> (is starting|has started)

  kill:
    - say: "{count:#kill}"
      hear: "{deaths:count} kill[s]"
    - odds: 0.2
      hear: |
        {deaths:count} (dead|deaths|death|bodies)
        (add|plus) {deaths:count} [kill[s]]
    - slots: {count: 1}
      odds: 0.2
      hear: |
        [that's] a kill
        kill
    - slots: {count: 2}
      odds: 0.2
      hear: double kill
    - say: another kill
      slots: {count: 1, another: true}
      hear: another kill
    - slots: {count: 1, another: true}
      odds: 0.2
      hear: (another one|one more)
    - slots: {another: true}
      odds: 0.2
      hear: "{deaths:count} more kill[s]"
    - say: creative kill
      slots: {count: 1, creative: true}
      hear: "[a] creative kill"
    - slots: {count: 1, creative: true, another: true}
      odds: 0.3
      hear: another creative kill
    - say: "{count} creative kills"
      slots: {creative: true}
      odds: 0.5
      hear: "{deaths:count} creative kill[s]"
  total:
    - say: that's {count}
      bare: reply
      terse: true
      odds: 0.1
      hear: that's {ring:count} [kill[s]]
    - say: that's kill number {count}
      slots: {nth: true}
      odds: 0.05
      hear: that's (kill number {ring:count}|the {nth:count} kill)
  creative:
    - say: that was creative
      hear: |
        that [one] was creative
        make (that|it) creative
  not_creative:
    - say: that wasn't creative
      hear: |
        that [one] (wasn't|was not) [a] creative [kill]
        that was a (gun|normal kill)
  mark:
    - say: kill {number} was creative
      slots: {creative: true}
      odds: 0.1
      hear: <a_kill> was creative
    - say: kill {number} wasn't creative
      slots: {creative: false}
      odds: 0.1
      hear: <a_kill> (wasn't|was not) creative
    - say: make report {report} creative
      slots: {creative: true}
      odds: 0.02
      hear: make (<an_entry>|<a_kill>) creative
    - say: make report {report} plain
      slots: {creative: false}
      odds: 0.02
      hear: make (<an_entry>|<a_kill>) plain
  strike:
    - say: strike kill {number}
      odds: 0.2
      hear: (strike|remove|cancel) <a_kill>
    - say: strike report {report}
      odds: 0.02
      hear: strike <an_entry>
  set_count:
    - say: set the count to {count}
      odds: 0.5
      hear: |
        (set|change|correct) the [body] count to {ring:count}
        the count (is|should be) {ring:count}
  count:
    - say: what's the count
      hear: |
        <what> the [body] count
        how many (kills|dead|deaths) [so far]
  squeal:
    - say: "{colour:who} squealed"
      hear: |
        {player:colour} [just] squealed
        {player:colour} is (a|the) squealer
    - odds: 0.2
      hear: |
        {player:colour} spoiled it
        (I|somebody) squealed
  dispute:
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
  squealer:
    - say: who is the squealer
      hear: |
        (who is|who's) the squealer
        who has the squealer card
  end_movie:
    - say: the movie is over
      hear: |
        <movie> (is over|is finished|has ended)
        the (movie's|film's) over
        end of <movie>

  start_intermission:
    - say: start the intermission
      hear: (start|begin) [the] (intermission|break|interval)
    - odds: 0.3
      hear: intermission
  early_intermission:
    - say: early intermission
      odds: 0.1
      hear: |
        [an] early (intermission|interval|break)
        (start|take|have) <the_break> (now|early)
  skip_intermission:
    - say: skip the intermission
      odds: 0.2
      hear: |
        (skip|cancel) <the_break>
        no (intermission|interval)
  place_intermission:
    - say: intermission in {delay:#minute}
      odds: 0.05
      hear: "[the] (intermission|interval) in {minutes:delay} minute[s] [[and] {seconds} second[s]]"
    - say: move the intermission to {minutes:#minute}
      odds: 0.05
      hear: "[move|put] <the_break> (to|at|after) {minutes} minute[s]"
  shift_intermission:
    - say: move the intermission {minutes:#minute} later
      slots: {direction: up}
      odds: 0.05
      hear: move <the_break> <a_length> later
    - say: move the intermission {minutes:#minute} earlier
      slots: {direction: down}
      odds: 0.05
      hear: move <the_break> <a_length> earlier
  film_length:
    - say: the film is {minutes:#minute} long
      odds: 0.1
      hear: |
        <movie> (is|lasts|runs for) {minutes} minutes [long]
        <movie> (is|lasts|runs for) {hours} hour[s] [[and] {minutes} minutes] [long]
    - slots: {minutes: 90}
      odds: 0.05
      hear: <movie> (is|lasts|runs for) an hour and a half [long]
  shift:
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
  # After `shift`, so that in the intermission "minus three" moves a token.
  remove_kills:
    - say: remove {count:#kill}
      odds: 0.2
      hear: |
        (remove|subtract|minus) {deaths:count} [kill[s]]
        take {deaths:count} [kill[s]] off [the count]
        {deaths:count} (less|fewer) kill[s]
        {deaths:count} kill[s] (less|fewer)
    - slots: {count: 1}
      odds: 0.2
      hear: |
        remove a kill
        take a kill off
  move_to:
    - say: move to {space}
      bare: reply
      hear: |
        (move|move me|go|{player:colour} moves|move {player:colour}) to {ring:space}
        (move|go) to the count
  done:
    - say: I'm done
      bare: reply
      hear: |
        (I'm|I am|we're|we are|{player:colour} is) (done|finished)
        (I|I'll|we|we'll) stay
    - bare: reply
      terse: true
      odds: 0.5
      hear: (done|that's all|I pass|no)
  hand:
    - say: what are my cards
      hear: |
        what are (my|our) cards
        what cards do (I|we) have
        what [cards] does {player:colour} (have|hold)
  restart_movie:
    - say: restart the movie
      hear: |
        (restart|resume|continue) <movie>
        back to <movie>

  timed_quiz:
    - say: "{minutes:a} minute quiz"
      odds: 0.3
      hear: |
        [<lets> have|<lets> play|play|we want] [a|an] {minutes} minute quiz
        [a] quiz (of|for) {minutes} minutes
    - slots: {minutes: 15}
      odds: 0.1
      hear: "[<lets> have] [a] (timed|short|quick) quiz"
    - slots: {minutes: 30}
      odds: 0.05
      hear: "[<lets> have] [a] half hour quiz"
  full_quiz:
    - say: the full quiz
      odds: 0.05
      hear: "[play] [the] (full|rulebook|untimed) quiz"
  guess:
    - say: the answer is {number}
      bare: reply
      terse: true
      hear: |
        (the|my|our) answer is {ring:number}
        [it was|it's|I say|I think] [about|minute] {ring:number} [people|kills|deaths|minutes|times]
    - say: the answer is {colour:who}
      bare: reply
      terse: true
      hear: "[(the|my|our) answer is|it was|I think] {player:colour} [did]"
  ask:
    - say: ask question {number}
      bare: reply
      hear: "[ask] (question|number) {option:number}"
  start_timer:
    - say: start the timer
      hear: (start|turn|flip) <the_timer>
  answer:
    - say: that's my answer
      bare: always
      hear: |
        (that's|that is) (my|our) [final] answer
        final answer
  pass:
    - say: I pass
      bare: always
      hear: (I|we) pass
    - odds: 0.3
      hear: |
        pass
        (I|we) (don't know|give up)
  no_incident:
    - say: no such incident
      bare: always
      hear: |
        [there was] no such incident
        (that|it|the question) (doesn't|does not) apply
    - odds: 0.3
      hear: (that|it) never happened
  new_question:
    - say: new question
      bare: always
      hear: new question
    - odds: 0.3
      hear: |
        (another|different) question
        discard (it|the question)
  accept:
    - say: we accept
      bare: reply
      hear: |
        (we|I) accept [it|that|the answer]
        accepted
        no challenge
  challenge:
    - say: "{colour:who} challenges"
      bare: reply
      hear: |
        {player:colour} challenges [that|it]
        (I|we) challenge [that|it]
  concede:
    - say: I concede
      bare: reply
      hear: |
        (I|we) concede
        {player:colour} concedes
  stand:
    - say: I stand by it
      bare: reply
      hear: |
        (I|we) stand [by it|by that|by my answer]
        {player:colour} stands [by it]
  withdraw:
    - say: "{colour:who} withdraws"
      bare: reply
      hear: |
        {player:colour} withdraws
        (I|we) withdraw [it|the challenge]
  start_search:
    - say: start the search
      bare: reply
      hear: (start|begin) [the] (search|duel)
  verdict:
    - say: "{colour:who} was right"
      slots: {right: true}
      hear: "{player:colour} (was|is) (right|correct)"
    - say: "{colour:who} was wrong"
      slots: {right: false}
      hear: "{player:colour} (was|is) wrong"
  take_vote:
    - say: take a vote
      hear: |
        [<lets>] (take|have) a vote
        <lets> vote
  vote:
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
  ballot:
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
  when_was:
    - say: when was kill {number}
      hear: when was (kill|death) [number] {ring:number}
  which_film:
    - say: what film is this
      odds: 0.1
      hear: |
        (what|which) (film|movie) is (this|it)
        how long is <movie>
  go_to_kill:
    - say: go to kill {number}
      odds: 0.5
      hear: |
        <go_to> (kill|death) [number] {ring:number}
        <go_to> the {nth:number} (kill|death)
    - odds: 0.1
      hear: <go_to> the last (kill|death)
    - slots: {which: creative}
      odds: 0.05
      hear: <go_to> the last creative kill
  go_to:
    - say: go to {minutes:#minute}
      odds: 0.5
      hear: |
        <go_to> {minutes} minute[s] [[and] {seconds} second[s]] [in]
        <go_to> minute {minutes}
    - odds: 0.1
      hear: |
        <go_to> {hours} hour[s] [[and] {minutes} minute[s]] [in]
        <go_to> {seconds} second[s] [in]
    - slots: {minutes: 0}
      odds: 0.1
      hear: <go_to> the (start|beginning)
  wind:
    - say: back {seconds:#second}
      slots: {direction: back}
      odds: 0.5
      hear: "([go|skip|jump] back|rewind) <a_while>"
    - say: forward {seconds:#second}
      slots: {direction: forward}
      odds: 0.5
      hear: "([go|skip|jump|fast] forward|skip [ahead]) <a_while>"
    - slots: {direction: back, minutes: 1}
      odds: 0.1
      hear: ([go] back|rewind) a minute
    - slots: {direction: forward, minutes: 1}
      odds: 0.1
      hear: "[go] forward a minute"
    - slots: {direction: back, seconds: 10}
      odds: 0.1
      hear: ([go] back|rewind) a (bit|little)
    - slots: {direction: forward, seconds: 10}
      odds: 0.1
      hear: "[go] forward a (bit|little)"
  play_film:
    - say: play
      bare: reply
      terse: true
      hear: play [it|on|from there|from here]
  stop_film:
    - say: stop there
      odds: 0.5
      hear: (stop|pause|freeze|hold) [it] [right] there
    - terse: true
      odds: 0.3
      hear: (stop|pause|freeze) it
  replay:
    - say: play the scene
      odds: 0.3
      hear: |
        (play|replay|show [us|me]) (the|that) (scene|kill) [again]
        replay (it|that)
        <lets> see (it|that) again
  step:
    - say: move one
      bare: reply
      hear: |
        ([I|I'll|we] move|{player:colour} moves) (one|1) [space|step|stride]
        one (space|step)
  play_card:
    - say: play {value:a}
      bare: reply
      hear: ([I|I'll|we] (play|use)|{player:colour} plays) <a_value> {value}
    - say: play a bumping {value}
      slots: {bumping: true}
      bare: reply
      hear: |
        ([I|I'll|we] (play|use)|{player:colour} plays) <a_value> bumping {value}
        play <a_value> {value} bumping
    - say: play a plain {value}
      slots: {bumping: false}
      bare: reply
      odds: 0.5
      hear: "[I|I'll|we] (play|use) <a_value> (plain|normal) {value}"
  bump:
    - say: bump {victim:who}
      bare: reply
      hear: "[I|I'll|we] bump {player:victim}"
  draw:
    - say: draw a card
      bare: reply
      hear: |
        [I|I'll|we] draw [a card]
        [I|I'll|we] take a card
        {player:colour} draws [a card]
  last_round:
    - say: last round
      hear: "[call the|this is the] (last|final) round"
  leave:
    - say: "{colour:who} is leaving"
      odds: 0.3
      hear: |
        <somebody> (is leaving|leaves|has left|has to go)
        (I'm|I am) leaving
    - say: "{person} is leaving"
      odds: 0.05
      hear: <somebody> is going home

  # Answers, expected only after a question.
  player:
    - say: "{colour:who}"
      bare: reply
      terse: true
      hear: "[it's] {player:colour} [does|did]"
  kind:
    - say: the bumping one
      slots: {bumping: true}
      bare: reply
      terse: true
      hear: "[the] bumping [one|card]"
    - say: the plain one
      slots: {bumping: false}
      bare: reply
      terse: true
      hear: "[the] (plain|normal) [one|card]"
