# People who come, go or are renamed.
commands:
  # These come before `name`, which would take "Bob is joining" for a team's names.
  join:
    sentences:
    - say: "{name} is joining"
      odds: 0.1
      hear: <is_joining>
    - odds: 0.05
      hear: <are_joining>
    buttons:
    - title: Add a player
      slots: {name: Sam}
      blanks: {name: {label: Name}}
      main: false
    lines:
      joins.helper: Welcome, {people}. Hand out the cards until there's a partner for you.
      joins.helper.trios: Welcome, {people}. Hand out the cards until there are three of you.
      joins.next_game: You'll play once this tie-break is over.

  replace:
    buttons:
    - title: Replace {called}
      each: people
      slots: {name: Sam}
      blanks: {name: {label: Name}}
      main: false
    - title: "{helper} steps in for {called}"
      each: substitutions
      when: [setup, offer, placing]
      main: false
    lines:
      keeps_cards: Take over the {count:#card}, and play on.
    own_words:
    - plain: ["{name} replaces {who}"]
      risk: final
      said: |
        {name} (is taking over from|is stepping in for|subs in for|is coming on for|will play instead of) {who}
        {who:name} (takes over from|steps in for|is replacing|subs in for) {who}
        (replace|swap out) {who} (with|for) {name}
        {name} (takes|is taking|will take) {who}'s (place|spot)

  rename:
    sentences:
    - say: "{person} is called {name}"
      odds: 0.05
      hear: |
        {person} is (called|spelt|spelled) {name}
        rename {person} [to|as] {name}
    buttons:
    - title: Rename {called}
      each: people
      slots: {name: Sam}
      blanks: {name: {label: Name}}
      main: false
    lines:
      undone.rename: the name {name}
    own_words:
    - plain: ["{who} is called {name}"]
      said: |
        (call|rename) {who} {name} [instead]
        {who}'s name is really {name}
        rename {who} to {name}
        {who} is actually called {name}
        change {who}'s name to {name}
        call {who} {name} instead
        you misheard {who} should be {name}
        it's {name} not {who}
        {who} goes by {name}
        please refer to {who} as {name}
        {who} prefers to be called {name}
        correct the name {who} to {name}
        you've got {who}'s name wrong it's {name}
        the one you call {who} is named {name}
        {who} is spelled {name}
        could you put {who} down under the name {name}

  leave:
    sentences:
    - say: "{person} is leaving"
      odds: 0.2
      hear: "{person} (is leaving|is going home|leaves|has left|has to go)"
    - say: "{colour} is leaving"
      odds: 0.3
      hear: <the_team> (is leaving|are leaving|leaves|has left|has to go)
    - odds: 0.05
      hear: <are_leaving>
    buttons:
    - {each: teams, main: false}
    - {each: people, main: false}
    lines:
      left.person: "{person} has left."
      left.partner: "{person} hands out the cards until somebody joins."
      leave.ask: Without {person}, {partner} has no partner, and {colour} is out of this game. Is that right?
      left?: Take {colour:who} out of the game?
      left.person?: Take {person} out of the game?
      left: "{colour:who} {colour:has/have} left the game."
      last_team: "That team is the only one left. To stop, say: quit the game."
    own_words:
    - plain: ["{who} is leaving"]
      risk: final
      said: |
        <team> (is|are) (out|off|going home|heading off|heading home|dropping out|quitting|done for the night|pulling out|bowing out|calling it a night|retiring|sitting out|giving up|not playing any more|out of the game|taking off)
        <team> (has to|have to|needs to|need to|must|wants to|want to|has got to|gotta) (go|leave|go home|head off|drop out|quit|stop playing|bail|get going)
        <team> (quits|quit|left|went home|gave up|gives up|forfeits|forfeit|withdraws|retires|bailed|has gone home|dropped out|drops out)
        (take|count|leave|pull) <team> out [of the game]
        (remove|withdraw|carry on without|play on without|say goodbye to) <team> [from the game]
        {who} has to go
        {who} is going home
        {who} is dropping out
        take {who} out of the game
        {who} doesn't want to play any more
        {who} has left
        count {who} out from here on
        we're carrying on without {who}
        {who} is calling it a night
        remove {who} please
        the taxi's here for {who} so they're off
        {who} is heading off
        {who} has to shoot through
        {who} is bailing on us
        {who} is bowing out with a sore {part:aside}
        {who} quits
        {who} is away home
        {who} has had enough and is retiring
        say goodbye to {who} they're out of here
        {who} has gone to bed so take them off the list
        {who} needs to split
        {who} is pulling out of the game
