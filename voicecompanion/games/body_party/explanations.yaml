explanations:
  body party:
    rule: BP-10
    names: [body party, game, rules]
    say: Teams take turns to wedge a card between two body parts, and keep all their earlier cards in place. The first team to hold {target} at once wins.
  teams:
    rule: BP-1
    names: [teams, helper]
    say: People pair up in the order given, unless you choose, swap or mix up the teams. Three people are one team, and otherwise anyone left over hands out the cards.
  cards:
    rule: BP-2
    names: [cards, deck]
    say: Each card has a body part on each face. It must be held between those two parts, one from each player.
  starting team:
    rule: BP-3
    names: [who starts, starting team, height]
    say: The team with the biggest difference in height goes first. Until then you can still change the options.
  turns:
    rule: BP-4
    names: [turn, turns, taking]
    say: On your turn I tell you one face of the top card. You hear the other once you've taken it.
  refusing:
    rule: BP-5
    names: [refusing, refuse, refusal]
    say: You may refuse one card a turn, and it goes under the deck. You must then take the next, whatever it shows.
  counting:
    rule: BP-6
    names: [counting, calling]
    say: When the card is wedged, call out how many your team now holds. If we disagree, I ask who's right.
  dropping:
    rule: BP-7
    names: [dropping, drops, new card]
    say: If the new card falls, your turn is over. If an older one falls, you lose it, but may still place the new one.
  old cards:
    rule: BP-8
    names: [old cards, old card]
    say: An older card that falls comes off your count. You may still place your new card that turn.
  dropping out of turn:
    rule: BP-9
    names: [dropping out of turn, out of turn]
    say: A card can fall at any time, so tell me which colour dropped it. That team's count goes down, and the turn carries on.
  winning:
    rule: BP-10
    names: [winning, target]
    say: The first team to hold {target} wins. If a team still to play in that round is one card short, it gets its chance to draw level.
  tie-break:
    rule: BP-11
    names: [tie break, tiebreak, ties]
    say: Teams that reach the target in the same round keep taking cards. Any drop puts a team out, and the last one left wins.
  next game:
    rule: BP-12
    names: [next game, playing again]
    say: If somebody was handing out cards, one of the winners takes over that job. The former helper then chooses a partner.
  special cards:
    rule: BP-13
    names: [special cards, objects]
    say: Six extra cards show a table, a chair, a wall or the floor. One player holds such a card against that object.
  teams of three:
    rule: BP-14
    names: [teams of three]
    say: "Any number can play in teams of three, to {trio_target} cards. Each card goes between any two members."
  easy game:
    rule: BP-15
    names: [easy game]
    say: An easy game is won with {easy_target} cards. Ask for it before the first turn.
  leaving out:
    rule: BP-16
    names: [leaving out, leave out]
    say: At any time you can leave out a body part or object, for everyone or for one person. No card that shows it will come up for them.
  countdown:
    rule: BP-17
    names: [countdown]
    say: Ask for a countdown, and each card must be placed in that time. Running out is the same as dropping the new card.
  remarks:
    rule: BP-18
    names: [remarks, narrator]
    say: I remark on streaks, comebacks and awkward holds. Say lively narrator for more of that, or quiet narrator for none.
  lower target:
    rule: BP-19
    names: [lower target, head start, handicap]
    say: A team with a child can play to a lower target than the rest. Say lower the target for, and its colour.
  shouting:
    rule: BP-20
    names: [shouting, hands free]
    say: Say yes or no to a card, then done or oops, with no wake word. You can also ask what a body part is.
