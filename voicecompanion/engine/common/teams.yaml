# Who goes with whom.
rules:
  team_a: "{person:a1} (and {person:a2}|{person:a2} and {person:a3})"
  team_b: "{person:b1} (and {person:b2}|{person:b2} and {person:b3})"
  team_c: "{person:c1} (and {person:c2}|{person:c2} and {person:c3})"
  team_d: "{person:d1} (and {person:d2}|{person:d2} and {person:d3})"
  with_a: "{person:a1} [is|goes|plays] with {person:a2} [and {person:a3}]"
  with_b: "{person:b1} [is|goes|plays] with {person:b2} [and {person:b3}]"
  with_c: "{person:c1} [is|goes|plays] with {person:c2} [and {person:c3}]"
  with_d: "{person:d1} [is|goes|plays] with {person:d2} [and {person:d3}]"
  versus: (versus|vs|against)

commands:
  teams:
    sentences:
    - say: put {a1} with {a2}
      terse: true
      odds: 0.1
      hear: |
        [put|pair] <with_a> [[and] [put] <with_b> [[and] [put] <with_c> [[and] [put] <with_d>]]]
        put <team_a> together [[and] <team_b> [together]]
    - say: put {a1} with {a2} and {a3}
      terse: true
      odds: 0.05
      hear: <team_a> are (a|one) team
    - terse: true
      odds: 0.05
      hear: |
        [it's] <team_a> <versus> <team_b> [<versus> <team_c> [<versus> <team_d>]]
        [the] teams are <team_a> [and|<versus>] <team_b> [[and|<versus>] <team_c> [[and|<versus>] <team_d>]]
    # For more teams than those, and for people who have not been named yet.
    - terse: true
      setup: true
      odds: 0.02
      hear: "[the] teams are {names}"
    - slots: {joint: with}
      terse: true
      setup: true
      odds: 0.02
      hear: put {name} with {names}
    - slots: {joint: versus}
      terse: true
      setup: true
      odds: 0.02
      hear: "{newcomers:name} (versus|vs) {names}"
    lines:
      teams.twice: "{person} can only be in one team."
      teams.unclear: Tell me who goes with whom.
      undone.teams: who goes with whom
    own_words:
    - plain: ["put {who} with {who}", "put {who} with {who} and {who} with {who}"]
      said: |
        [<can_you>] (pair|partner|team|match) {who} [up] with {who}
        [<can_you>] (pair up|team up|pair|put) {who} and {who} [together|on a team|on the same team|in one team]
        [<can_you>] (put|move|stick) {who} (on|onto|in|to) {who}'s (team|side)
        [<can_you>] put {who} on the same team as {who}
        {who} (wants to|would like to|will|can|should|is going to) (be|go|play|pair up|team up) with {who}
        {who} wants to be on {who}'s team
        {who} and {who} (are partners|are a pair|go together|are together|want to be a team|want to be partners|will be a team|are on the same team|should be together|play together)
        (make|let's make) {who} and {who} (a team|partners|a pair)
        {who} and {who} (play|take on|against|face|are playing|will play|are up against) {who} and {who}
        (let's have|we want|make it|we'll do|how about|can we have|the pairs are) {who} and {who} (against|versus|and then) {who} and {who}
        {who} and {who} (are one team|on one team|on one side|in one team|together) [and] {who} and {who} [are the other|on the other|together]
        (pair|partner|team|let's have|we want|can we have) {who} with {who} and {who} with {who}
        {who}'s with {who} [and {who}'s with {who}]
        {who} and {who} (will share|can share|are sharing|share) [a token|one token|a colour]

  same_teams:
    sentences:
    - say: same teams
      odds: 0.1
      hear: |
        [the] same teams [as (last time|before)|again]
        keep the [same] teams
    lines:
      same_teams.none: I don't remember any earlier teams.
      same_teams.gone: The last teams are no longer here.
      not_now.same_teams: There are no teams to choose now.
      undone.same_teams: the same teams
    own_words:
    - said: |
        [<lets>] (keep|use|have|stick with|go back to|put back|bring back|stay in|play with|stick to) (the same|the old|last time's|the last|our old|the previous|the original|the usual) (teams|pairs|partners|pairings|sides)
        (same|the same) (pairs|partners|pairings|sides|teams) (as before|as last time|as earlier|as the last game|again|this time|please)
        (leave|keep) the (teams|pairs) (as they are|as they were|the same|how they were)
        (teams|partners) (stay the same|as before|like last time)

  table:
    sentences:
    - say: what are the teams
      odds: 0.2
      hear: |
        (what|who) are the teams
        (who's|who is) (with (who|whom)|here|at the table)
        who are the players
    buttons:
    - {kind: referee, main: false}
    lines:
      table: We have {parties}.
      table.empty: Nobody is here yet.
    own_words:
    - risk: none
      said: |
        (<tell_us>|read out|give us|list|go through|say|announce) (the teams|the pairs|the line up|the players|who's with who|who's on which team|what the teams are|the pairings) [again]
        (who's|who is) (on|in) (which|what|each|my|our|{who:aside}'s|the {who:aside}) team [again]
        (who's|who is) ({who:aside}'s partner|my partner|paired with who|playing with who|with {who:aside}|partnered with {who:aside})
        (which|what) (team|colour|side) (am I|is {who:aside}|are we) [on|in] [again]
        who's my (partner|teammate)
        who is my (partner|teammate) [this time]
        which team (is {who:aside} on|am I on)
        who (am I|is {who:aside}) (with|playing with|paired with)
        what (were|are) (the|our) (teams|pairs|pairings) [again|now]
        who (have you got|have we got|is on the list|is signed up) [playing|so far]
