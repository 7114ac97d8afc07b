# The next game.
lines:
  ask_helper: "One of the winners hands out the cards this time. Who referees: {people:or}?"
  ask_partner: "{person}, who do you choose as your partner?"
  during.new_helper: First tell me which of the winners referees.
  during.partner: First the former helper chooses a partner.

commands:
  referees:
    sentences:
    - say: "{person} referees"
      bare: reply
      hear: "{person} (referees|will referee|is the referee|is the helper|helps)"
    - bare: reply
      terse: true
      hear: "{person}"
    buttons:
    - {each: people, when: [new_helper]}
    lines:
      not_a_winner: "It must be one of the winners: {people:or}."
      undone.referees: "{person} refereeing"
    own_words:
    - plain: ["{who} referees"]
      said: |
        {who} (will|can|should|wants to|is going to|volunteers to|is gonna|would like to) (referee|ref|be the referee|be the helper|help|hand out the cards|sit out|be ref|do it|deal|judge|sit this one out|be the judge) [this time|next]
        (make|let|let's make|we pick|we choose) {who} (the referee|the helper|ref|referee|help|the judge)
        {who}['s| is] (the ref|refereeing|helping|reffing|sitting out|our helper|the new helper|the new referee|on cards|dealing)
        (the new|the next|our|the) (helper|referee|ref) (is|will be) {who}
        (it's|it'll be|that'll be) {who}['s turn to help|'s turn to referee]
        {who} will be the referee
        {who} is reffing
        let {who} judge
        make {who} the ref
        {who} can umpire this one
        {who} will sit out and referee
        {who} wants to be the judge
        our referee is {who}
        put {who} in charge of judging
        {who} is the odd one out so they'll ref
        give {who} the whistle
        {who} volunteers to referee
        {who} has a bad {part:aside} and will judge instead
        can {who} be umpire
        we've picked {who} as the ref
        {who} is going to officiate
        {who} will watch for drops instead of playing
        {who} can be the ump
        it's {who} on referee duty
        have {who} adjudicate this round
        {who} will do the refereeing so

  choose:
    sentences:
    - say: I choose {person}
      bare: reply
      hear: (I|I'll) (choose|pick|want|play with) {person}
    - bare: reply
      terse: true
      hear: "{person}"
    buttons:
    - each: partners
    lines:
      partners: "{people} it is."
      not_free: "{person} can't be chosen. Pick somebody else."
      undone.choose: the choice of {person}
    own_words:
    - plain: ["I choose {who}"]
      said: |
        (I'll|I will|I want to|I'd like to|let me|I'm going to|can I) (go with|take|have|pick|team up with|partner|partner with|pair up with|be with|play with|join|grab|pair with) {who}
        (I'm|I am) (with|going with|picking|taking|choosing|teaming up with|partnering|playing with) {who}
        (give me|I'd like|it has to be|my partner is|my pick is|my choice is|put me with|pair me with|me and|I'm having) {who}
        {who} (is my partner|is with me|you're with me|can be my partner|and me|come be my partner|is my pick|will be my teammate)
        {who:aside} (picks|chooses|wants|takes|goes with|will play with) {who}
        I pick {who}
        we choose {who}
        I'll have {who}
        I want {who}
        I'm going with {who}
        give me {who}
        my choice is {who}
        it has to be {who}
        let's go for {who}
        I'll take {who} please
        {who} is my pick
        I'd like {who} as my partner
        pair me with {who}
        bags {who}
        dibs on {who}
        we've settled on {who}
        sorry {who:aside} but I'm picking {who}
        I select {who}
        I reckon I'll grab {who}
        we'll plump for {who}
        {who} is the lucky one I'm choosing
        can I have {who}
