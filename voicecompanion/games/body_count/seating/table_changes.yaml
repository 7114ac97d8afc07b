# People who come, go or are renamed.
commands:
  # Before `name`, which would take "Bob is joining" for a new name.
  join:
    sentences:
    - say: "{name} is joining"
      odds: 0.1
      hear: <is_joining>
    - odds: 0.05
      hear: <are_joining>
    - say: "{name} is joining {colour:who}"
      odds: 0.05
      hear: "{name} (is joining|joins|teams up with) {player:colour}"
    buttons:
    - title: Add a player
      slots: {name: Sam}
      blanks: {name: {label: Name}}
      main: false
    - title: Join {called}
      each: tokens
      slots: {name: Sam}
      blanks: {name: {label: Name}}
      main: false
    lines:
      joins: "Welcome, {name}. You're {colour}."
      joins.predict: "Say: {wake}, {colour:who} predicts, and a number."
      teams_up: "{name} {name:joins/join} {colour}."
      too_late_to_join: "It's too late for a new token, but there's room on another. For example, say: {name} is joining {colour:who}."
      no_colour_left: "Every colour is taken, but a token can be shared. For example, say: {name} is joining {colour:who}."

  share:
    sentences:
    - say: share tokens
      bare: reply
      terse: true
      hear: "[we'll|let's] share [the] [tokens]"
    buttons:
    - {}
    lines:
      share.offer: There are {count} of you, and {most_people} tokens. Shall I put {parties}?
      prompt.share: "Some of you must share a token. Say: share tokens, or choose, as in: {wake}, put {one} with {other}."
      needs.is_crowded: There is a token for everybody.
      undone.share: sharing the tokens

  replace:
    sentences:
    - say: "{name} replaces {colour:who}"
      odds: 0.1
      hear: "{name} (replaces|is replacing|takes over from) <somebody>"
    - say: "{name} replaces {person}"
      odds: 0.05
      hear: "{name} stands in for <somebody>"
    buttons:
    - title: Replace {called}
      each: tokens
      slots: {name: Sam}
      blanks: {name: {label: Name}}
      main: false
    - title: Replace {called}
      each: partners
      slots: {name: Sam}
      blanks: {name: {label: Name}}
      main: false
    lines:
      replaces: "{name} {name:takes/take} over {colour} from {old}."
    own_words:
    - plain: ["{name} replaces {who}"]
      risk: final
      said: |
        {name} (is taking over from|will take over from|takes over for|is stepping in for|subs in for|is filling in for|is coming on for|will play instead of|is playing for|covers for) {who}
        {name}'s (taking over from|stepping in for|in for|replacing|standing in for|subbing for) {who}
        {name} (takes|is taking|will take|can have|gets) {who}'s (place|spot|token|seat)
        (replace|swap|switch|sub out|swap out) {who} (with|for) {name}
        (put|bring|sub) {name} in (for|instead of|in place of) {who}
        {who} (hands over to|is handing over to|is being replaced by|gives her place to) {name}

  name:
    sentences:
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
    buttons:
    - title: Name {colour}
      each: tokens
      slots: {name: Sam}
      blanks: {name: {label: Name}}
      main: false
    - title: Rename {called}
      each: partners
      slots: {name: Sam}
      blanks: {name: {label: Name}}
      main: false
    lines:
      named: "{colour} is {name}."
      name.as_many: The game is over, so that token needs {count:#name}.
    own_words:
    - plain: ["{who} is called {name}"]
      said: |
        {who}'s (name is|real name is|name should be|actually called|really called|name is spelt|called) {name}
        (change|correct|fix|set) {who}'s name to {name}
        {who} (should be called|wants to be called|goes by|is actually called|is named|prefers to be called) {name}
        (name|rename) {who} {name}

  child:
    sentences:
    - say: "{colour:who} is a child"
      slots: {wanted: true}
      odds: 0.1
      hear: |
        <somebody> is a child
        <are_children>
    - say: "{person} is a child"
      slots: {wanted: true}
      odds: 0.05
      hear: <somebody> is a kid
    - say: "{colour:who} is a grown-up"
      slots: {wanted: false}
      odds: 0.05
      hear: <somebody> is (a grown up|an adult)
    - say: "{person} is a grown-up"
      slots: {wanted: false}
      odds: 0.05
      hear: <somebody> is not a child
    buttons:
    - {each: ages, main: false}
    own_words:
    - plain: ["{who} is a child"]
      said: |
        {who}['s| is] (only a kid|just a child|a minor|under age|still a kid|one of the children|a little kid|only {n:aside} years old so go easy|a youngster)
        (treat|count|mark|put down) {who} as a (child|kid|minor)

  leave:
    sentences:
    - say: "{colour:who} is leaving"
      odds: 0.3
      hear: |
        <somebody> (is leaving|leaves|has left|has to go)
        (I'm|I am) leaving
    - say: "{person} is leaving"
      odds: 0.05
      hear: <somebody> is going home
    - odds: 0.05
      hear: <are_leaving>
    buttons:
    - {each: tokens, main: false}
    - {each: partners, main: false}
    lines:
      left.partner: "{name} {name:has/have} left. {colour:who} {colour:plays/play} on."
      left?: Take {name} out of the game?
      left.partner?: Take {name} out of the game?
      left: "{name} {name:has/have} left the game."
    own_words:
    - plain: ["{who} is leaving", I'm leaving]
      risk: final
      said: |
        ({who}'s|{who} is) (off|going home|heading off|heading home|heading out|dropping out|quitting|done for the night|bowing out|calling it a night|off to bed|going to bed|not playing any more|out of the game|taking off|gone home|leaving us|out|leaving now|off home|left)
        {who} (has to|needs to|must|wants to|has got to|gotta|had to|'s got to) (leave|go home|head off|drop out|quit|stop playing|bail|get going|run|dash|split|shoot off|catch a train|go now|go to bed)
        {who} (quits|quit|left|went home|bailed|has gone home|dropped out|drops out|just left|went to bed|retires|isn't playing any more|doesn't want to play any more|won't be back)
        (take|count|deal) {who} (out|out of the game|off the board)
        (remove|drop|delete|carry on without|play on without|we've lost|say goodbye to) {who} [from the game]
        {who}'s (taxi|ride|lift|cab|uber) is here [so she's off|so he's leaving|take her out]
        (I have to|I've got to|I need to|I gotta|I must) (go|leave|go home|head off|drop out|get going) [carry on without me]
        (count me out|deal me out|take me out of the game|I'm off home|I'm heading home|I'm dropping out|play on without me|I'm off to bed)
        I'm off
        I have to go home
        I'm heading out carry on without me
        take me out of the game
        I'm dropping out
        count me out for the rest of the night
        my taxi's here so I'm away
        I've got to shoot off sorry
        I'm going to bed you lot keep playing
        I gotta bounce
        please remove me from the players
        {who} has left
        {who} is going home
        {who} has to go
        take {who} out of the game
        {who} is dropping out
        {who} isn't playing any more
        we've lost {who} to the last train
        {who} has shot through
        {who} is after heading home
        {who} bailed
        carry on without {who}
        {who} is calling it a night
        remove {who} please
        {who} left
        {who}'s leaving
        {who} went home
        {who} quits
        {who} is out of the game
        remove {who}
        {who} has gone to bed
        {who} is heading off
        {who} wants to drop out
        drop {who} from the players
        {who}'s taxi is here so she's leaving
        {who} has work early and is off home
        {who} has had enough and gone
        bye {who} he's leaving us
        {who} gotta go pls remove him
        {who} must go to his house now
        {who} is calling it a night but we're playing on
        {who} got a lift home with {who:aside}
        I'm leaving now
        I have to go
        I'm going home
        count me out
        remove me from the game
        I'm off to bed you lot carry on
        gtg play on without me
        I'm not playing any more
        my ride's here so I'm leaving
        I must take my leave do continue
        I've got a bus to catch drop me from the game
        I'm heading home
        sorry guys I gotta leave
        I'm bowing out
        {who:aside} is driving me home so I'm out of the game
