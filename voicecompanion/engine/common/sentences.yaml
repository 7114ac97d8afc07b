# What can be said in any game, and before one.
rules:
  what: (what's|what is)
  lets: (let's|let us)
  the_game: "[the] game"
  the_timer: "[the] (timer|clock)"
  set_timer: set (<the_timer>|a timer) (to|for)
  a_length: ({minutes} minute[s] [[and] {seconds} second[s]]|{seconds} second[s])
  the_volume: "[the|your] volume"

intents:
  play:
    - say: play {game}
      bare: reply
      hear: |
        [<lets>|we want to] play {game}
        start [a game of] {game}
    - bare: reply
      terse: true
      hear: "{game}"
  play_again:
    - say: play again
      hear: |
        [<lets>] play again
        (another|one more|new) game
        rematch
  seat:
    - say: "{count} players"
      bare: reply
      hear: |
        [there are|we are|we're|we have] {crowd:count} (players|people)
        [there are] {crowd:count} of us
        {crowd:count} player
    - say: the players are {names}
      terse: true
      odds: 0.3
      hear: |
        [the] (players|names) are {names}
        our names are {names}
    - bare: reply
      terse: true
      hear: "{crowd:count}"
  same_players:
    - say: same players
      bare: reply
      odds: 0.3
      hear: |
        [the] same (players|people) [as last time|again]
        [the] same as last time

  undo:
    - say: undo
      hear: |
        undo [that]
        (take|scratch) that back
        scratch that
        that was a mistake
    - odds: 0.1
      hear: take (it|the move|my move) back
  redo:
    - say: redo
      odds: 0.1
      hear: |
        redo [that]
        undo the undo
  another:
    - say: that was another
      odds: 0.2
      hear: |
        that was another [one]
        that was a different one
  repeat:
    - say: repeat
      hear: |
        repeat [that]
        say (that|it) again
        what did you say
  remind:
    - odds: 0.5
      hear: |
        repeat the (question|card)
        (<what>|what was) the (question|card)
  score:
    - say: what's the score
      hear: |
        <what> the score
        (who's|who is) (winning|ahead|in the lead)
        [what are] the standings
        where are we
    - odds: 0.3
      hear: score
  whose_turn:
    - say: whose turn is it
      hear: |
        whose (turn|go) is it
        whose turn
        (who's|who is) (next|up)
  time_left:
    - say: how much time is left
      hear: |
        how much time [is left|do we have]
        how long (is left|until the intermission)
        time left
  help:
    - say: help
      hear: |
        help [me|us]
        what can (I|we) (say|do)
        what do (I|we) do [now]
  explain:
    - say: explain {topic}
      odds: 0.3
      hear: |
        explain [the|a] {topic}
        tell (me|us) about [the] {topic}
        how (does|do) [the|a] {topic} work
  teach:
    - say: teach us
      odds: 0.5
      hear: |
        teach (us|me) [the game|the rules|how to play|to play]
        how do (we|you|I) play
    - odds: 0.3
      hear: teach (us|me) [to play|how to play] {game}
  skip_lesson:
    - say: skip the lesson
      odds: 0.5
      hear: |
        (skip|stop|end) the lesson
        we know the rules
  hush:
    - say: be quiet
      hear: |
        be quiet
        stop talking
        shut up
    - odds: 0.2
      hear: (hush|stop)
  louder:
    - say: louder
      odds: 0.5
      hear: |
        [a bit|speak] louder
        speak up
        (volume|turn it) up
    - say: volume up {steps}
      odds: 0.02
      hear: (volume|turn it) up [by] {volume:steps}
  softer:
    - say: softer
      odds: 0.5
      hear: |
        [a bit|speak] (softer|quieter)
        (volume|turn it) down
    - say: volume down {steps}
      odds: 0.02
      hear: (volume|turn it) down [by] {volume:steps}
  set_volume:
    - say: set the volume to {level}
      odds: 0.1
      hear: (set <the_volume> to|volume) {volume:level}
  volume:
    - say: what's the volume
      odds: 0.05
      hear: <what> <the_volume>
  narrator:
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
  pause:
    - say: pause the game
      hear: |
        pause (<the_game>|<the_timer>)
        (stop|hold) <the_timer>
    - odds: 0.3
      hear: pause [the (movie|film)]
  resume:
    - say: resume the game
      hear: |
        (resume|continue|unpause) (<the_game>|<the_timer>)
        resume
        carry on
  set_timer:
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
  shift_timer:
    - say: add {minutes:#minute} to the timer
      slots: {direction: up}
      odds: 0.1
      hear: add <a_length> [to <the_timer>]
    - say: take {minutes:#minute} off the timer
      slots: {direction: down}
      odds: 0.1
      hear: take <a_length> off [<the_timer>]
  amend:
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
  follow_film:
    - say: follow this film
      odds: 0.1
      hear: follow (this|that|the) (film|movie)
  invite:
    - say: how do we join
      odds: 0.3
      hear: |
        how do (we|I) join
        <what> the (address|code)
        (read out|tell us) the (address|code)
  sign_out:
    - say: sign everyone out
      odds: 0.05
      hear: sign (everyone|everybody|the phones) out
  champion:
    - say: who is the champion
      odds: 0.2
      hear: |
        (who is|who's) the champion
        who has won the most [games]
  wins:
    - say: how many games has {name} won
      odds: 0.1
      hear: how many (games|times) has {regular:name} won
  forget:
    - say: forget {name}
      odds: 0.05
      hear: forget [about] {regular:name}
    - say: forget everything
      slots: {everything: true}
      odds: 0.05
      hear: forget (everything|everyone|everybody)
  family:
    - say: family game
      slots: {wanted: true}
      odds: 0.1
      hear: |
        [make it a] family (game|mode|setting) [on]
        keep it family friendly
    - say: grown-ups only
      slots: {wanted: false}
      odds: 0.05
      hear: |
        (grown ups|adults) only
        family (mode|setting) off
  quit:
    - say: quit the game
      odds: 0.5
      hear: (quit|abandon|end|stop) (the|this) game
    - odds: 0.1
      hear: quit

  # Answers, expected only after a question.
  "yes":
    - say: "yes"
      bare: reply
      hear: |
        yes [please|it is]
        yeah
    - bare: reply
      terse: true
      odds: 0.3
      hear: (yep|correct|that's right)
  "no":
    - say: "no"
      bare: reply
      hear: |
        no [thanks]
    - bare: reply
      terse: true
      odds: 0.3
      hear: (nope|not yet|cancel|never mind)
