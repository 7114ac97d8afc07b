# Who is playing.
rules:
  is_joining: ({name} (is joining|joins) [us|the game]|{name} wants to (join|play))
  are_joining: "{newcomers:names} (are joining [us|the game]|want to (join|play))"
  several: "{person:first} [{person:third} [{person:fourth}]] and {person:second}"
  are_leaving: <several> (are leaving|are going home|have left|have to go)
  are_children: <several> are (children|kids)

lines:
  numbered: player {number}
  together: "{first} with {others}"
  place: "{colours:who} {colours:is/are} {place:nth}."
  place.shared: "{colours:who} share {place:nth} place."
  say_who: Tell me who, by name.
  not_here: "{person} has left."
  needs.somebody_is_here: Nobody is here yet. First tell me the players.
  name.one_person: "That place is for one person, so it can't go to {name}."
  same_person: I remember somebody else called {name}. Is {old} the same person?
  still_a_child: Is {person} still a child?
  steps_in: "{person} steps in for {old}."
  table.joined: Welcome, {people}. That makes {count}.
  table.left: "{people} {people:has/have} left. That leaves {count}."
  table.left?: Take {people} out of the game?
  ask_players:
    say: How many are playing?
  name.too_long: A name can have at most {most} letters.
  name.unsayable: The {seat:nth} name must be made of letters, with no control codes.
  name.comma: "A name can't have a comma in it, as {name} does."
  name.one_or_two: "Is {name} one player or two? Put a comma between players, and join a couple with the & sign."
  name.couple: "I take {name} for a couple. If they are two players, put a comma between them."
  name.alike: "{names} sound the same to me. When you speak, use their colours: {colours}."
  name.alike.no_colours: "{names} sound the same to me. Give one of them a nickname."
  name.twice: Two people are called {name}. Give one of them another name.
  name.colour: "{name} is another player's colour. Choose another name."
  name.command: "{name} sounds like a command to me. Choose another name."
  name.unheard: I can't pick out {names} by ear, so use the colour when you speak.
  already_here: "{name} {name:is/are} already here."
  table_full: There is no room for anybody else.
  renamed: "{old} is now {name}."
  child: "{people} {people:is/are} young, so I'll keep it gentle."
  grown_up: "{people} {people:is/are} grown up."
  name.like_wake_word: "Careful: I could take {names:or} for my wake word, {wake}. Use a colour or a nickname instead."
  not_playing: "{colour} isn't in this game."
  last_one: "{colour:who} {colour:is the only one/are the only ones} left. To stop, say: quit the game."
  undone.leave: "{colour:who} leaving"
  undone.leave.person: "{person} leaving"
  undone.leave.first: "{first} and {second} leaving"
  undone.name: the name {name}
  undone.replace: "{name} stepping in"
  undone.child: who is a child

commands:
  seat:
    sentences:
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
    buttons:
    - title: Say who is playing
      slots: {names: "Ann, Bob, Cat, Dan"}
      blanks: {names: {label: "Names in seating order, with commas between"}}
      when: in_the_lobby
      main: false
    lines:
      seat.noted: "{count:#player}."
      seat.noted.names: "{names}."
      seat.crowd: "{title} takes {fewest_people} to {most_people} people, not {count}."
      seat.strangers: I no longer know who is who, so tell me again of any child, or any limit.
      seat.no_game_fits: My games take from {fewest} to {most} people, not {count}.
      not_now.seat: The players are settled for this game.
      undone.seat: the players
    own_words:
    - plain: ["{n} players", "the players are {names}"]
      said: |
        (there's|there are|there'll be|we've got|we have|we're|it's|we got|make it|there is|I count|it'll be) {many} (of us|players|people|playing|of us playing|of us tonight|in total|altogether|here|in the room|guests|folks|contestants)
        (just|only) [the] {many} of us [tonight|playing|today]
        {many} (people|of us|players|friends|adults|guys) (are playing|playing|want to play|are in|tonight|will play|here|this time|in all)
        (we're a|it's a) (group|party|gang|crowd) of {many}
        (set it up|set up|a game|table|deal|make it) for {many} [people|players]
        (there's|there are|we're|we are|we'll be) {many}
        (count us as|put us down as|put down) {many} [players]
        (it's|we've got|we have|there's|we're|we are|playing tonight are|tonight it's|the people playing are|we're called|playing are|this is|our players are) {names}
        {names} (are playing|will be playing|want to play|are the players|playing)
        (sign up|put down|the line up is|our names) {names}
        there are {many} of us
        we've got {many} players
        {many} people are playing
        it's {many} of us tonight
        set it up for {many}
        we're a group of {many}
        make it a {many} player game
        {many} including me
        I count {many} heads
        there'll be {many} playing altogether
        just the {many} of us
        deal in {many} people
        put down {n} for the number of players
        we have {many} victims this evening
        table for {many} please
        there's {many} of us in it so
        {names} are playing
        it's {names}
        we've got {names} here
        our names are {names}
        going round the room it's {names}
        tonight's lineup is {names}
        sign up {names}
        put down {names} as the players
        from left to right we have {names}
        say hello to {names}
        the game is between {names}
        playing today are {names}

  same_players:
    sentences:
    - say: same players
      bare: reply
      odds: 0.3
      hear: |
        [the] same (players|people) [as last time|again]
        [the] same as last time
    buttons:
    - {main: [seating], steady: true}
    lines:
      same_players.offer: "Last time it was {names}. If that's you, say: same players."
      same_players.nobody: I don't remember an earlier game.
    own_words:
    - said: |
        [it's|we've got|we're|use|keep|with] the same (people|players|lot|crowd|gang|group|bunch|crew|names|faces|line up) [as last time|as before|as last week|again|as the last game]
        (the usual suspects|the usual crowd|the usual lot|same as before|same as last week|same old faces|us again|it's just us again|nobody's changed|everyone from last time|the regulars|you know who we are)
        (use|load|bring back|seat|get) (last time's|last week's|the last|the previous|our usual) (players|group|names|line up)

  # A game may have its own sentences and buttons for these. The ones here are the lobby's.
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
      when: in_the_lobby
      main: false
    lines:
      undone.join: "{name} joining"
      undone.join.names: "{names} joining"
    own_words:
    - plain: ["{name} is joining"]
      each: true
      said: |
        {name} (is going to play|would like to play|wants in|is playing too|has arrived and wants to play|is in|fancies a game|will join us|is joining in|wants to play too|just got here and is playing|is going to join|wants a go too)
        {name}'s (joining|playing too|in|joining us|going to join in|here and wants to play|jumping in|playing as well)
        [<can_you>] (add|deal in|include|sign up|make room for|squeeze in|bring in) {name} [to the game|as a player|as well|too]
        (deal|count|let|put) {name} in [too|as well|the game]
        (we've got|we have|there's|add) (a new player|another player|a latecomer|one more player|an extra player|a newcomer) [called|named|it's|her name's|his name is] {name}
        (can|could) {name} (join|join in|play too|join us|get in on this)
        (add|deal in|sign up|include) {name} and {name} [too|as well|to the game]
        {name} and {name} (want to play|want to join|are playing too|have arrived and want in|are joining in|would like to join|will join us)
        add {name}
        add {name} please
        add {name} to the game
        add player {name}
        new player {name}
        {name} joins
        {name} is in
        {name}'s in
        {name} is playing
        {name} is playing too
        {name} is joining us
        {name} is joining the game
        {name}'s joining in
        {name} wants to play
        {name} wants to join
        {name} wants in
        {name} would like to play
        {name} wants a go too
        {name} will play as well
        {name} is gonna play
        {name} wanna join
        can {name} join
        can {name} play
        can {name} play too
        can you add {name}
        can u add {name} pls
        could we add {name} to the players
        let {name} join
        let {name} play
        let {name} in on the game
        count {name} in
        deal {name} in
        put {name} in
        put {name} in the game
        put {name} on the player list
        sign {name} up
        include {name}
        include {name} as well
        bring {name} into the game
        register {name} as a player
        enter {name} as a new player
        pop {name} on the list
        stick {name} in too
        make room for {name} in the game
        we have a new player called {name}
        we've got one more player {name}
        there's a new player her name is {name}
        another player his name is {name}
        one more joining it's {name}
        extra player {name}
        we have a latecomer {name}
        late entry {name}
        say hello to our new player {name}
        welcome {name} to the game
        {name} just arrived and wants to play
        {name} has turned up add her
        {name} just walked in add him
        {name} is here now deal them in
        {name} finally made it so put her in
        {name} got off work and is joining
        {name} has finished the dishes and wants in
        {name} changed his mind and will play
        {name} was only watching but wants to join now
        we talked {name} into playing
        we forgot to add {name}
        you missed {name} she's playing too
        don't forget {name} he's playing
        my friend {name} is joining
        my sister {name} wants to play
        my cousin {name} is gonna join in
        our neighbour {name} has popped round and wants a go
        my boyfriend {name} is here add him
        my grandson {name} would like to join in
        I'm {name} and I want to play
        hi I'm {name} can I join
        my name is {name} add me
        this is {name} count me in
        it's {name} here deal me in
        is it too late for {name} to join
        is there room for {name} to play
        {who:aside} brought {name} along so add her
        {who:aside}'s mate {name} is playing too
        {name} is joining {who:aside} and the rest of us
        kindly enrol {name} in the game
        {name} shall be participating as well
        please {name} also want to play
        {name} is coming in the game now
        yo add {name}
        {name} is hopping in
        {name} is jumping in on this one

  leave:
    sentences:
    - say: "{person} is leaving"
      odds: 0.2
      hear: "{person} (is leaving|is going home|leaves|has left|has to go)"
    - odds: 0.05
      hear: <are_leaving>
    buttons:
    - {each: people, when: in_the_lobby, main: false}
    own_words:
    - plain: ["{who} is leaving", "{who} and {who} are leaving"]
      risk: final
      said: |
        {who} (is off|is heading home|has gone home|went to bed|is done for the night|isn't playing any more|is dropping out|won't play the next one)
        (take|count|leave) {who} out [of the next game]
        {who} and {who} (are off|are heading home|have gone home|went to bed|are dropping out|need to go|are done for the night|are going to bed)

  replace:
    sentences:
    - say: "{name} replaces {person}"
      odds: 0.1
      hear: "{name} (replaces|is replacing|takes over from|stands in for) {person}"
    buttons:
    - title: Replace {called}
      each: people
      slots: {name: Sam}
      blanks: {name: {label: Name}}
      when: in_the_lobby
      main: false

  name:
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
      when: in_the_lobby
      main: false
    own_words:
    - plain: ["{who} is called {name}"]
      said: |
        {who}'s (name is|real name is|name should be|actually called) {name}
        (change|correct|fix) {who}'s name to {name}
        {who} (wants to be called|goes by|is actually called|prefers to be called) {name}
        call {who} {name} [instead]

  child:
    sentences:
    - say: "{person} is a child"
      slots: {wanted: true}
      odds: 0.1
      hear: |
        {person} is a (child|kid)
        <are_children>
    - say: "{person} is a grown-up"
      slots: {wanted: false}
      odds: 0.05
      hear: "{person} is (a grown up|an adult|not a child)"
    buttons:
    - {each: ages, when: in_the_lobby, main: false}

  family:
    sentences:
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
    buttons:
    - {each: the_other_company, place: 1, main: false}
    lines:
      family.on: A family game. I'll keep it gentle.
      family.off: The family setting is off.
      undone.family: the change to the family setting
    own_words:
    - as: "on"
      said: |
        (keep|make|let's keep|can you keep) (it|things|the game|the questions|the cards) (clean|family friendly|kid friendly|suitable for children|child friendly|PG|wholesome|safe for the kids)
        [<can_you>] (turn on|switch on|use|switch to|go into|enable|put it in) [the] (family|kids|child friendly|clean) (mode|setting|version|filter)
        (there are|we've got|we have) (kids|children|little ones) (here|in the room|listening) [so] (keep it clean|nothing rude|tone it down|family mode)
        (nothing rude|nothing gory|nothing inappropriate|no adult stuff|family version please|grandma's here keep it clean)
    - as: "off"
      plain: [adults only]
      negative: true
      said: |
        [<can_you>] (turn off|switch off|disable|drop|cancel|lose) [the] (family|kids|child friendly) (mode|setting|filter)
        (the kids|the children) (are in bed|have gone|have left) [so] (anything goes|adult mode|no more family mode|back to the grown up version)
        (adult mode|grown up mode|it's just adults now|no need to keep it clean|back to the adult version|we're all adults now)
