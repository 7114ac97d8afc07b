# What is remembered of earlier games.
lines:
  unknown.regular: I don't remember anybody called {words}.
  memory.damaged: My record of earlier nights is damaged, so I have set it aside.
  memory.mended: My record of earlier nights was damaged, but I have mended it, and nothing is lost.
  memory.shut: I can't open my record of earlier nights, so tell me again of any child, or any limit. I'll add tonight to it when I can.
  memory.shut.copy: I can't open my record of earlier nights, so I'm using its second copy.
  memory.newer: My record of earlier nights comes from a newer version, so I have set it aside.

commands:
  champion:
    sentences:
    - say: who is the champion
      odds: 0.2
      hear: |
        (who is|who's) the champion
        who has won the most [games]
    buttons:
    - {kind: referee, main: false}
    lines:
      champion.nobody: Nobody has won a game yet.
      champion.tonight: Tonight {names} {names:leads/lead}, with {count:#win}.
      champion.not_tonight: Nobody has won yet tonight.
      champion.ever: The all-time {names:champion is/champions are} {names}, with {count:#win}.
    own_words:
    - risk: none
      said: |
        (who's|who is) [the|our] (overall|all time|reigning|current|undisputed) (champion|champ|winner|leader|best)
        (who's|who has|who) won (the most|most often|the most games|more games) [overall|ever|of all time|tonight|this year]
        [<tell_us>|read out|show us] the (hall of fame|league table|all time standings|overall record|all time leaderboard|season standings)
        (who's the champ|who's the goat|who holds the crown|who's got the best record|who's champion|who's top of the league|who wins most|who's the best of all time)

  wins:
    sentences:
    - say: how many games has {name} won
      odds: 0.1
      hear: how many (games|times) has {regular:name} won
    buttons:
    - title: Count somebody's wins
      slots: {name: Sam}
      blanks: {name: {label: Name}}
      main: false
      kind: referee
    lines:
      wins.of: "{name} has won {tonight:#game} tonight, and {ever:#game} in all."
      wins.of.colour: "{name} has won {tonight:#game} tonight. I keep longer records only by name."
    own_words:
    - plain: ["how many games has {who} won"]
      risk: none
      said: |
        how many (wins|victories|titles) (does {who} have|has {who} got|is {who} on|for {who}) [altogether|ever|tonight|overall]
        how (often|many times|many games) (has {who} won|did {who} win) [before|ever|in all|tonight]
        (what's|what is|tell me|give us) {who}'s (record|win count|track record|all time record|number of wins)
        (has {who} ever won|has {who} won before|has {who} won a game yet|did {who} ever win)

  record:
    sentences:
    - say: what's the record
      odds: 0.1
      hear: <what> (the|our) record
    buttons:
    - {kind: referee, main: false}
    lines:
      record: "The record at {title} is {total}."
      record.by: "The record at {title} is {total}, by {people}."
      record.title: "The record at {title} is {total}, in {name}."
      record.none: There is no record yet.
    own_words:
    - risk: none
      said: |
        (what's|what is|what was|<tell_us>) (the|our) (record|house record|all time record|high score|highest score|record to beat|highest count|biggest body count|highest total) [ever|so far|again|of all time]
        (what's|what is) the (most|highest|biggest) (we've ever had|we've ever counted|anyone has held|there's ever been)
        (what's|what is) the most (kills|cards|deaths) (ever|we've had|on record|we've ever seen)
        (is that|is this|was that|have we got|did we set) a [new] record
        (have we|did we) (beaten|beat|broken|break) the record
        which (film|movie) (had the most kills|holds the record|was the bloodiest)

  forget:
    sentences:
    - say: forget {name}
      odds: 0.05
      hear: forget [about] {regular:name}
    - say: forget everything
      slots: {everything: true}
      odds: 0.05
      hear: forget (everything|everyone|everybody)
    buttons:
    - title: Forget somebody
      slots: {name: Sam}
      blanks: {name: {label: Name}}
      main: false
      kind: referee
    - {slots: {everything: true}, kind: referee, main: false}
    lines:
      undone.forget: the forgetting
      forget.ask: Forget {name}, with every win and limit of theirs? Say yes or no.
      forget.ask.everything: Forget every name, limit, win, record and saved game? Say yes or no.
      forget.shut: I can't open my record of earlier nights, so I can't clear it.
      forgotten: I have forgotten {name}.
      forgotten.everything: I have forgotten everything.
      forgotten.but: This game keeps its names until it ends, but I won't remember them.
    own_words:
    - plain: ["forget {who}"]
      risk: final
      said: |
        [<can_you>] (forget|erase|wipe|delete|clear) {who}'s (wins|record|history)
        [<can_you>] (wipe|erase|delete) {who} from your (memory|records)
