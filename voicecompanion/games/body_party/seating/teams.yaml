# The teams.
lines:
  needs.teams_open: &settled "Cards are in play, so the teams stay. Two people can still change places: say swap, and their names."

commands:
  seat:
    buttons:
    - title: Play with colours
      slots: {count: 4}
      blanks: {count: {label: How many people, span: [fewest_people, most_people]}}
      main: [seating]
    - title: Play with names
      slots: {names: "Ann, Bob, Cat, Dan"}
      blanks: {names: {label: "Names in seating order, with commas between"}}
      main: false
    lines:
      team: "{colour} is {people}."
      team.numbered: "{colour} is players {seats}."
      helpers: "{people} will hand out the cards."

  name:
    sentences:
    - terse: true
      odds: 0.1
      hear: <the_team> (is|are) called {members:names}
    - terse: true
      setup: true
      odds: 0.1
      hear: <the_team> (is|are) {members:names}
    lines:
      name.how_many: "{colour} needs {count:#name}."
      undone.name: the names for {colour}

  team_size:
    sentences:
    - say: teams of three
      slots: {size: 3}
      hear: "[play in] teams of (three|3)"
    - say: teams of two
      slots: {size: 2}
      odds: 0.5
      hear: "[play in] teams of (two|2)"
    buttons:
    - {each: the_other_size, main: [setup]}
    lines:
      trios.crowd: A team of three needs three people, and we have {count}.
      not_now.team_size.placing: *settled
      undone.team_size: the teams of {size}
    own_words:
    - plain: ["teams of {n}"]
      said: |
        <lets> (play|go|be|do it|split|split up|work) (in|into|as) (teams of {many}|groups of {many}|threes|twos|pairs|trios|couples)
        (put us|split us|divide us|group us|sort us) (in|into) (teams of {many}|groups of {many}|threes|twos|pairs|trios)
        {many} (per team|to a team|a side|in each team|people per team|on each team|players a team|in a group|on a team)
        (make|we want|we'd like|let's have|let's do|switch to|back to|make it) (teams of {many}|groups of {many}|{many} person teams|{many} man teams|trios|pairs|threes)
        (make the teams|team size|teams should be) {many} [people|each]
        we'll play in teams of {n}
        {n} to a team
        {n} per team please
        put us in groups of {many}
        split us into teams of {many}
        make each team {many} people
        can we have {many} on each side
        {many} a side
        let's do {many} players in every team
        team size is {n}
        we want {many} in a group
        divide us up {many} to a group
        each side gets {n}
        change it to {many} person teams
        there's loads of us so make it {many} each
        there are {n:aside} of us so teams of {many}
        how about squads of {many}
        bunch us into lots of {many}
        I reckon {many} per side works best
        bump the teams up to {many} people each
        every team should have {n} in it

  teams:
    buttons:
    - title: Make a pair
      blanks: {a1: {label: Put, span: [1, seats]}, a2: {label: with, span: [1, seats]}}
      each: two_to_team
      main: false
    - title: Make a team of three
      blanks: {a1: {label: Put, span: [1, seats]}, a2: {label: with, span: [1, seats]}, a3: {label: and, span: [1, seats]}}
      each: three_to_team
      main: false
    lines:
      teams.size: A team is two people, or three.

  same_teams:
    buttons:
    - {main: false}
    lines:
      not_now.same_teams: *settled

  swap:
    sentences:
    - say: swap {first} and {second}
      odds: 0.1
      hear: |
        (swap|switch) {person:first} (and|with|for) {person:second} [over|round|around]
        {person:first} and {person:second} (swap|change) (places|teams)
    buttons:
    - title: Swap two people
      blanks: {first: {label: Swap, span: [1, seats]}, second: {label: and, span: [1, seats]}}
      each: two_to_swap
      main: false
    lines:
      swap.together: Those two are on the same side already.
      swap.cards: The cards stay with the teams.
      undone.swap: swapping {first} and {second}
    own_words:
    - plain: ["swap {who} and {who}"]
      said: |
        [<can_you>] (swap|switch|exchange|trade|swap over|switch round) {who} (and|with) {who} [over|around|round]
        {who} and {who} (swap|switch|trade|should swap|want to swap|are swapping|can change|will switch) (places|teams|sides|over|round)
        {who} (swaps|wants to swap|is swapping|trades places|changes places|switches teams) with {who}
        (let|have|can) {who} and {who} (swap|switch|trade places|change teams)

  shuffle:
    sentences:
    - say: mix up the teams
      odds: 0.1
      hear: |
        (mix up|shuffle|change|mix) the teams
        mix the teams up
        (new|random|different) teams
    buttons:
    - {main: false}
    lines:
      shuffle.one_team: There is only one team to be in.
      not_now.shuffle.placing: *settled
      undone.shuffle: mixing up the teams
    own_words:
    - said: |
        [<can_you>] (shuffle|mix up|randomise|reshuffle|redo|redraw|scramble|shake up|change up|switch up|remix|jumble up) (the teams|the pairs|the partners|the pairings|our teams)
        [<can_you>] (swap|switch|mix|change|shake) the (teams|pairs) (around|round|up|about)
        (<lets> have|give us|we want|make|pick|draw|how about) (new|random|different|fresh) (teams|pairs|partners)
        (pick|draw|choose|make) (the teams|new pairs|the pairs) (at random|out of a hat|for us|randomly)
        (everyone|everybody|let's all|can we all) (swap|change|switch) partners
        (I want|I'd like|give me|can I have|can I get|we want|we'd like) (a different partner|a new partner|another partner|different partners)
        (can I|can we|I want to|we'd like to) (change|switch|swap) partners
        (you pick the teams|mix us up|mix it up a bit with the teams|these teams aren't fair redo them|pair us up at random)
