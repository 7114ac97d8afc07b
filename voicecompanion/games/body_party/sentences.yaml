rules:
  the_team: "([team] {team:colour}|[the] {team:colour} team)"
  we: (we|we've|I)
  dropped: "[just|have|has] (dropped|lost)"
  dropper: "(<we>|<the_team>) <dropped>"
  one_card: (card|one)
  a_part: "[the] {part}"
  two_parts: "({part}|the {part}) (and|to) ({part:other}|the {part:other})"

intents:
  # These come before `name`, which would take "Bob is joining" for a team's names.
  join:
    - say: "{name} is joining"
      odds: 0.1
      hear: |
        {name} (is joining|joins) [us|the game]
        {name} wants to (join|play)
    - odds: 0.05
      hear: "{newcomers:names} are joining [us|the game]"
  replace:
    - say: "{name} replaces {person}"
      odds: 0.1
      hear: "{name} (replaces|is replacing|takes over from|stands in for) {person}"
  rename:
    - say: "{person} is called {name}"
      odds: 0.05
      hear: |
        {person} is (called|spelt|spelled) {name}
        rename {person} [to|as] {name}
  child:
    - say: "{person} is a child"
      slots: {wanted: true}
      odds: 0.1
      hear: "{person} is a (child|kid)"
    - say: "{person} is a grown-up"
      slots: {wanted: false}
      odds: 0.05
      hear: "{person} is (a grown up|an adult|not a child)"
  name:
    - terse: true
      odds: 0.1
      hear: <the_team> (is|are) called {members:names}
    - terse: true
      setup: true
      odds: 0.1
      hear: <the_team> (is|are) {members:names}
  starts:
    - say: "{colour} starts"
      bare: reply
      hear: |
        <the_team> (starts|start|begins|goes first|go first)
        start with <the_team>
    - bare: reply
      terse: true
      hear: <the_team>
  easy:
    - say: easy game
      slots: {wanted: true}
      hear: "[play an|make it an] (easy|easier|short) game"
    - say: normal game
      slots: {wanted: false}
      odds: 0.5
      hear: "[play a] (normal|full) game"
  special:
    - say: add the special cards
      slots: {wanted: true}
      hear: (add|use|with) [the] special cards
    - say: no special cards
      slots: {wanted: false}
      odds: 0.5
      hear: (no|without|remove|leave out|take out) [the] special cards
  team_size:
    - say: teams of three
      slots: {size: 3}
      hear: "[play in] teams of (three|3)"
    - say: teams of two
      slots: {size: 2}
      odds: 0.5
      hear: "[play in] teams of (two|2)"
  leave_out:
    - say: leave out the {part}
      odds: 0.5
      hear: |
        (leave out|take out|remove|without) (<a_part>|<two_parts>)
        leave <a_part> out
    - say: leave out the {part} for {person}
      odds: 0.1
      hear: |
        leave out (<a_part>|<two_parts>) for {person}
        {person} (can't|cannot) use (her|his|their|the) {part}
  put_back:
    - say: put back the {part}
      odds: 0.3
      hear: |
        (put|bring) back (<a_part>|<two_parts>)
        put <a_part> back
    - say: put back the {part} for {person}
      odds: 0.05
      hear: (put|bring) back <a_part> for {person}
  countdown:
    - say: "{seconds:a} second countdown"
      odds: 0.1
      hear: |
        [a|an] {seconds} second countdown
        [set the|a] countdown (to|of) <a_length>
    - say: add a countdown
      slots: {seconds: 20}
      odds: 0.1
      hear: (add|use|with) (a|the) countdown
    - say: no countdown
      slots: {seconds: 0}
      odds: 0.1
      hear: (no|stop the|without a) countdown

  take:
    - say: take it
      bare: always
      hear: |
        [we|we'll|we will|I'll] take (it|that|that one|the card)
    - bare: always
      odds: 0.2
      hear: "[we] take"
  refuse:
    - say: refuse it
      bare: always
      hear: |
        [we|I] refuse [it|that|that one|the card]
    - odds: 0.3
      hear: |
        [we] (pass|skip it)
        (next|another) card
  card:
    - odds: 0.5
      hear: |
        (the card is|our card is|it's) <two_parts>
        (the|our) card is <a_part>
  hold:
    - say: we have {count}
      bare: always
      hear: |
        (we have|we've got|we got|we hold|we're holding|that's|that makes) {held:count} [card[s]]
    - bare: always
      terse: true
      hear: "{held:count} [card[s]]"
    - odds: 0.3
      hear: <the_team> (has|have|holds) {held:count} [card[s]]
    - say: got it
      hear: |
        [we|we've] got it
        it's (in|holding|wedged)
        we did it
  recount:
    - say: "{colour} really has {count}"
      slots: {really: true}
      odds: 0.05
      hear: |
        (<the_team>|we) (really|actually) (has|have|holds) {held:count} [card[s]]
        <the_team> only (has|have|holds) {held:count} [card[s]]
        set <the_team> to {held:count} [card[s]]
    - odds: 0.2
      hear: <the_team> (has|have|holds) {held:count} [card[s]]
  shift_cards:
    - say: add {count:#card} to {colour}
      slots: {direction: up}
      odds: 0.05
      hear: add (a card|{fallen:count} [card[s]]) to (<the_team>|our total)
    - say: take {count:#card} off {colour}
      slots: {direction: down}
      odds: 0.05
      hear: take (a card|{fallen:count} [card[s]]) off (<the_team>|our total)
  drop:
    - say: we dropped the new card
      slots: {which: new}
      bare: always
      hear: |
        the new <one_card> fell
        (<dropper>|dropped) (the|our|their) new <one_card>
    - say: "{colour} dropped an old card"
      slots: {which: old}
      bare: always
      hear: (<dropper>|dropped) (an|the) (old|older) <one_card>
    - say: "{colour} dropped everything"
      slots: {which: all}
      bare: always
      hear: |
        (<dropper>|dropped) (everything|them all|all of them|the lot|all the cards|all our cards)
        everything fell
    - bare: always
      hear: |
        (<dropper>|dropped) (a card|the card|it)
        [<we>|<the_team>] dropped
        (it|a card) fell
        (<dropper>|dropped) {fallen:count} [[old] card[s]]
    - bare: always
      odds: 0.3
      hear: (<dropper>|dropped) (<a_part>|<two_parts>) <one_card>
    - say: "{colour} dropped the old {part} and {other}"
      slots: {which: old}
      odds: 0.05
      hear: <dropper> the old {part} [and {part:other}]
  fell:
    - say: it was {part} and {other} that {colour} dropped
      odds: 0.05
      hear: it was (<a_part>|<two_parts>) [<one_card>] that (fell|<dropper>)
  correct:
    - say: no, {colour}
      bare: reply
      odds: 0.5
      hear: |
        no [it was|that was] <the_team>
        (it|that) was <the_team>
  holding:
    - odds: 0.5
      hear: |
        (<what>|what are) <the_team> holding
        what [cards] (does|do) <the_team> (have|hold)
        how many [cards] (does|do) <the_team> have
        what are we holding
        what are our cards
  leave:
    - say: "{person} is leaving"
      odds: 0.2
      hear: "{person} (is leaving|is going home|leaves|has left|has to go)"
    - say: "{colour} is leaving"
      odds: 0.3
      hear: <the_team> (is leaving|are leaving|leaves|has left|has to go)
  referees:
    - say: "{person} referees"
      bare: reply
      hear: "{person} (referees|will referee|is the referee|is the helper|helps)"
    - bare: reply
      terse: true
      hear: "{person}"
  choose:
    - say: I choose {person}
      bare: reply
      hear: (I|I'll) (choose|pick|want|play with) {person}
    - bare: reply
      terse: true
      hear: "{person}"

  # Answers, expected only after a question.
  we_are_right:
    - say: we're right
      bare: reply
      hear: (we're|we are|I'm|I am) right
  you_are_right:
    - say: you're right
      bare: reply
      hear: (you're|you are) right
  new_card:
    - say: the new one
      bare: reply
      terse: true
      hear: "[the] new [<one_card>]"
  old_card:
    - say: an old one
      bare: reply
      terse: true
      hear: "[an|the] old [<one_card>]"
  team:
    - say: "{colour}"
      bare: reply
      terse: true
      hear: <the_team> [did]
