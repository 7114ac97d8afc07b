# The quiz that ends on time.
lines:
  timed.last_round: Last round.
  timed.one_more: There's time for one more round.
  timed.stride: A move is now {stride} spaces.
  timed.worth: A right answer is now worth {moves} moves, so anybody can still place.
  timed.over: That's time.
  timed.over.tied: That's time. {colours:who} are level, so the nearer start decides.
  timed.left: The quiz has about {minutes:#minute} to go.
  timed.left.last: This is the quiz's last round.

commands:
  timed_quiz:
    sentences:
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
    buttons:
    - title: Time the quiz
      slots: {minutes: 15}
      blanks: {minutes: {label: Minutes of quiz, span: [1, longest_quiz]}}
      main: false
    - {slots: {minutes: 15}, when: not is_timed, main: false}
    lines:
      timed.mention:
        say: "The full quiz can take an hour. For less, say: {wake}, a fifteen minute quiz."
        lesson: Each correct answer moves you towards the count, and then along the {centre} centre spaces. One more correct answer there wins.
      timed.noted: The quiz will last {minutes:#minute}.
      timed.begins:
        first: "{minutes:a} minute quiz. A right answer moves you {stride}."
        lesson: I add your best card. Furthest on at the end wins.
        say: "{minutes:a} minute quiz, from now. A right answer moves you {stride}."
      timed.range: A quiz can last from one to {most} minutes.
      undone.timed_quiz: the {minutes} minute quiz
    own_words:
    - plain: ["a quiz of {time}", "{n} minute quiz", a short quiz]
      said: |
        (keep|limit|cap|make|hold) the quiz [to|at|under] {time}
        (we've only got|we only have|we have|we've got|let's allow) {time} for the (quiz|questions)
        (the quiz|the questions) (should take|should last|can last|needs to be over in) {time}
        [<lets> (do|have|play)|give us|make it] a {time} quiz
        (keep|make) the quiz (short|quick|brief|snappy|timed)
        (just a quick quiz|let's do the quick version of the quiz|put a time limit on the quiz|speed quiz|we want the short quiz)

  shift_quiz:
    sentences:
    - say: add {minutes:#minute} to the quiz
      slots: {direction: up}
      odds: 0.05
      hear: |
        add {minutes} [more] minute[s] to the quiz
        extend the quiz by {minutes} minute[s]
    - say: take {minutes:#minute} off the quiz
      slots: {direction: down}
      odds: 0.02
      hear: take {minutes} minute[s] off the quiz
    buttons:
    - {slots: {direction: up, minutes: 5}, main: false}
    - {slots: {direction: down, minutes: 5}, main: false}
    lines:
      timed.longer: "{by:#minute} more. The quiz has about {minutes:#minute} to go."
      timed.shorter: "{by:#minute} off. The quiz has about {minutes:#minute} to go."
      timed.longer?: Add {by:#minute} to the quiz?
      timed.shorter?: Take {by:#minute} off the quiz?
      needs.is_under_way: &not_timed "No timed quiz is running. For one, say: a fifteen minute quiz."
      not_now.shift_quiz: *not_timed
      undone.shift_quiz: the change to the quiz's length

  full_quiz:
    sentences:
    - say: the full quiz
      odds: 0.05
      hear: "[play] [the] (full|rulebook|untimed) quiz"
    buttons:
    - {when: is_timed, main: false, careful: true}
    lines:
      timed.off.ask: That drops the clock, the longer moves and any points. Play the full quiz? Yes or no.
      timed.off: The full quiz, with no time limit.
      undone.full_quiz: the full quiz
    own_words:
    - said: |
        [<lets> (do|play|have)|we want|give us] the (whole|long|proper|complete|normal|full length|original) quiz
        (no time limit on the quiz|take the time limit off the quiz|we've got all night for the quiz|quiz by the book)
