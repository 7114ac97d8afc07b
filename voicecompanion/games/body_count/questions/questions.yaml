# Asking a question.
lines:
  question: &question
    first: "{colour:who}, answer aloud. Others, say: we accept. Or challenge. {text}"
    lesson: "You have {sand:time}. You may bluff. To give them time to think, say: that's my answer. You can also say: I pass. Or, if it never happened: no such incident."
    say: |
      {colour:who}. {text}
      For {colour:who}. {text}
      Your question, {colour:who}. {text}
      Over to {colour:who}. {text}
      {colour:who}, here's yours. {text}
      Next, {colour:who}. {text}
      This is for {colour:who}. {text}
      Now {colour:who}. {text}
  question.timed:
    <<: *question
    lesson: You may bluff, or pass.
  question.log:
    first: "{colour:who}, I'll judge this one, so tell me your answer. {text}"
    lesson: A number need only be close.
    say: |
      {colour:who}, tell me. {text}
      From my log, {colour:who}. {text}
  log.bloodiest_part: "Which part of the film was the bloodiest: the beginning, the middle or the end?"
  log.bloodiest: How many died in the bloodiest ten minutes?
  log.first_ten: How many died in the first ten minutes?
  log.last_ten: How many died in the last ten minutes?
  log.before_break: How many died before the intermission?
  log.first_death: How many minutes in was the first kill?
  log.lull: How many minutes was the longest wait for a kill?
  log.at_once: What's the most who died in one go?
  log.first_kind: Was the first kill by gun, or creative?
  log.last_kind: Was the last kill by gun, or creative?
  log.first_squealer: Who squealed first?
  log.most_squeals: Who squealed most?
  log.last_squeal: How many had died when somebody last squealed?
  log.calmest_part: "Which part of the film was the calmest: the beginning, the middle or the end?"
  log.first_creative: How many minutes in was the first creative kill?
  log.last_death: How many minutes before the end was the last kill?
  log.first_passed: How many minutes in did the count first pass a prediction?
  log.biggest_at: How many minutes in was the biggest massacre?
  choice.beginning: the beginning
  choice.middle: the middle
  choice.end: the end
  choice.gun: by gun
  choice.creative: creative
  # Only in a game from a saved file in format 4 or earlier.
  log.after_break: How many died after the intermission?
  log.first_half_hour: How many died in the first half hour?
  log.second_half_hour: How many died in the second half hour?
  log.last_half_hour: How many died in the last half hour?
  log.creative: How many times was a creative kill called?
  log.halfway: After how many minutes did the count reach half its total?
  log.squeals: How many times was the Squealer card handed out?
  log.highest: Who predicted the most?
  log.lowest: Who predicted the fewest?

  about.next_word: 'What comes next? "{first}..." {others:or}?'
  about.finish: 'Finish the line: "{first}..."'
  about.speaker: 'Who said this? "{first}" {others:or}?'
  about.order: 'Which line came first? "{first}" Or: "{second}"'
  about.name: "Whose name was called most: {shown:or}?"
  about.bang: 'Which line came straight after {first}? "{second}" Or: "{last}"'
  truth.finish: &the_line 'The line was: "{answer}"'
  truth.bang: *the_line
  truth.order: 'First came: "{answer}"'
  truth.name: &the_name It was {answer}.
  truth.speaker: *the_name
  truth.given: "The answer: {answer}."
  question.winning: "{colour:who}, this is for the win. {text}"
  for_the_win: "{colour:who} {colour:is/are} on the winning position, so the opponents choose the question."
  option: "Question {number}. {text}"
  prompt.choosing: "Which shall I ask? Say, for example: ask question one."
  prompt.reading:
    first: "{colour:who}, draw a question and read it out. Then say: {wake}, start the timer."
    say: |
      {colour:who}, read your question.
      Draw a question, {colour:who}.
      Your question, {colour:who}.
  prompt.reading.winning: "{colour:who} {colour:plays/play} for the win. Opponents, draw a question each, and read out the one that you choose. Then say: {wake}, start the timer."
  prompt.answering:
    first: "{colour:who} {colour:has/have} {sand:time} to answer aloud. The others then say: we accept. Or they challenge."
    say: The timer is running.
  during.choosing: Not now. The opponents must choose a question.
  during.reading: Not now. Read out the question, then start the timer.
  during.answering: Not now. {turn:who} {turn:has/have} a question to answer.

commands:
  ask:
    sentences:
    - say: ask question {number}
      bare: reply
      hear: "[ask] (question|number) {option:number}"
    buttons:
    - {each: questions, detail: "{text}", whose: others}
    lines:
      question.only: With one opponent, that is the only question.
      no_such_question: There is only {count:#question} to choose from.
      not_now.ask: Questions are only chosen when somebody plays for the win.
      undone.ask: the choice of question
    own_words:
    - plain: ["ask question {n}"]
      said: |
        (we'll|let's|we want to|we'd like to|I'd) (go with|take|pick|choose|have|use|ask|do|go for) (number {n}|question {n}|the {nth} one|the {nth}|the {nth} question|option {n})
        (ask|give|read|hit) (him|her|them|{who:aside}) [with] (number {n}|question {n}|the {nth} one|the {nth} question|the {nth})
        (the {nth} one|the {nth}|{nth} one|the {nth} question|{nth} question|option {n}|number {n}) [please|is the hardest|for sure|it is|is good]
        (we|I) (pick|choose|want|like|vote for|prefer) (number {n}|question {n}|the {nth} one|{many}|the {nth})
        (ask|read|use|go with|make it) (the {nth} one|the {nth}|{many}|the {nth} question)
        question {n} please
        give me question {n}
        read number {n}
        I'll take question {n}
        let's have number {n}
        I pick question {n}
        hit me with number {n}
        can I have question {n}
        ask me number {n}
        go with question {n}
        ask {who:aside} question {n}
        read out the {nth} question
        I'll have the {nth} one
        the {nth} question please
        let's try the {nth} on the card
        fire away with question {n}
        give us number {n} there
        I choose number {n} on the card
        question {n} sounds good ask that
        would you read question {n} for us
        put the {nth} question to {who:aside}
        chuck us question {n}

  start_timer:
    sentences:
    - say: start the timer
      hear: (start|turn|flip) <the_timer>
    buttons:
    - {}
    lines:
      not_now.start_timer.answering: The timer is already running.
      undone.start_timer: starting the timer
    own_words:
    - said: |
        [<can_you>] (start|flip|turn over|begin|run|hit|kick off|set off|flip over) (the sand timer|the hourglass|the countdown|the egg timer|the clock now|the sand|timing|the time|the stopwatch)
        (I've|we've|I have|she's|he's) (read|finished reading|asked) (it|the question|the card|it out) [start the clock|go|time him]
        (time starts now|your time starts now|clock on|timer on|time him|time her|time me|get the clock going|question's been read|done reading|ready set go|clock's ticking go)
        start the clock
        timer on
        start timing
        begin the countdown
        get the timer going
        run the clock
        I've read the question so time it
        question's been read start counting down
        put them on the clock
        put {who:aside} on the clock
        your time starts now
        clock starts now
        hit the timer
        set the clock running
        flip the egg timer
        could you time this answer please
        start the stopwatch
        kick off the countdown
        let the seconds tick
        go on time him
        timer go

  guess:
    sentences:
    - say: the answer is {number}
      bare: reply
      terse: true
      hear: |
        [(the|my|our) answer is|it was|it's|I say|I think] {choice:number}
        (the|my|our) answer is {ring:number}
        [it was|it's|I say|I think] [about|minute] {ring:number} [people|kills|deaths|minutes|times]
    - say: the answer is {colour:who}
      bare: reply
      terse: true
      hear: "[(the|my|our) answer is|it was|I think] {player:colour} [did]"
    buttons:
    - {title: "{answer}", each: choices_aloud, hint: the answer is…}
    - title: Answer
      slots: {number: 12}
      blanks: {number: {label: "{called} says", span: [0, ring_end]}}
      each: a_number_aloud
      hint: the answer is…
    lines:
      log.right: "{given} will do."
      log.wrong: Not {given}.
      log.truth: It was {truth}.
      log.wants.name: I need a player's name or colour.
      log.wants.choice: "I need one of these: {choices:or}."
      log.wants.number: I need a number.
      undone.guess: the answer
    own_words:
    - plain: ["the answer is {n}", "the answer is {who}"]
      answer: true
      said: |
        (I'll say|I reckon|I'd guess|probably|must be|has to be|I make it|my guess is|maybe|roughly|it's got to be|there were|I'm going with) {n} [of them|people|deaths|kills]
        (I'll say|I reckon it was|I'd guess|probably|must have been|had to be|that was|I'm going with|I'm sure it was) {who}
