# A question for everyone at once.
lines:
  question.everyone:
    first: "This one is for everyone. Answer on your phones. {text}"
    say: |
      Everyone. {text}
      All of you. {text}
      Phones up. {text}
  everyone.aloud: "{colour:who}, answer aloud."
  everyone.aloud.several: "Aloud, {colour:who} first, and then {others:who}."
  everyone.says: "{colour:who} {colour:says/say} {given}."
  everyone.passes: "{colour:who} {colour:passes/pass}."
  everyone.next: "{colour:who}?"
  time_up.everyone: {priority: timer, cue: timer, say: Time's up.}
  results: "{colours:who} {colours:moves/move}."
  results.all: You all move.
  results.none: Nobody moves.
  needs.somebody_answers_aloud: "Answer on your phone, or give a name, as in: {turn:who} says, and then the answer."
  turn_in.everyone: This one is for everyone. {turn:who} {turn:has/have} the next turn.
  turn_in.results: "{turn:who} {turn:has/have} the next turn."
  during.everyone: Not now. This question is for everyone.
  during.results: "Not now. To go on, say: {wake}, next question."

commands:
  says:
    sentences:
    - say: "{by:who} answers {number}"
      bare: reply
      terse: true
      hear: |
        {player:by} (answers|says) {choice:number}
        {player:by} (answers|says) {ring:number}
    - say: "{by:who} answers {colour:who}"
      bare: reply
      terse: true
      hear: "{player:by} (answers|says) {player:colour}"
    buttons:
    - title: "{answer}"
      detail: "{called}"
      each: choices_in_secret
      secret: true
      hint: "{called} says…"
    - title: Answer
      detail: "{called}"
      slots: {number: 12}
      blanks: {number: {label: "{called} says", span: [0, ring_end]}}
      each: a_number_in_secret
      secret: true
      hint: "{called} says…"
    lines:
      undone.says: "{by:who}'s answer"
