# Each line of a block is one wording.
lesson.intro: >-
  Each team wedges cards between its players' bodies, and keeps them there.
  The first team to hold {target} at once wins.

seat: player {number}
team: "{colour} is {people}."
team.numbered: "{colour} is players {seats}."
helpers: "{people} will hand out the cards."
ask_starter:
  say: Which team has the biggest difference in height?
  lesson: "Any playing cards will do for wedging. Before we start you can also say: {wake}, easy game."
starts: "{colour:who} {colour:starts/start}. First to {target} wins."
starts.tallest: "{colour:who} {colour:has/have} the biggest difference in height, and {colour:starts/start}. First to {target} wins."
starts.alone: "{colour:who} {colour:plays/play} alone. Hold {target} to win."
target: First to {target} wins.
special.in: The special cards are in.
special.out: The special cards are out.
left_out: Leaving out the {parts}.
left_out.box: Take the {parts} cards out of your deck.
left_out.for: Leaving out the {parts} for {person}.
left_out.for.box: "{person}, put back any card with the {parts:or}, and take the next."
left_out.held: Any such card that is already held can come out, and still counts.
grown_up_parts: No {parts:or} cards.
grown_up_parts.team: No {parts:or} cards for that team.
swapped: Here's another card.
put_back: Bringing back the {parts}.
put_back.for: Bringing back the {parts} for {person}.
countdown: You have {seconds:time} to place each card.
countdown.off: No countdown.
placing.call:
  priority: timer
  cue: timer
  topic: timer
  say: "{seconds:time}."
time_up.placing:
  priority: timer
  cue: timer
  say: Time's up. {colour:who} {colour:stays/stay} on {count}.

joins.helper: Welcome, {people}. Hand out the cards until there's a partner for you.
joins.next_game: You'll play once this tie-break is over.
steps_in: "{person} steps in for {old}."
keeps_cards: Take over the {count:#card}, and play on.
left.person: "{person} has left."
left.partner: "{person} hands out the cards until somebody joins."
recounted.up: "{by} more for {colour:who}, to make {count}."
recounted.down: "{by} off for {colour:who}, to make {count}."
recounted.up?: Add {by} for {colour:who}, to make {count}?
recounted.down?: Take {by} off {colour:who}, to make {count}?
holds?: Is it in, to make {count} for {colour:who}?
dropped.new?: Did the new card fall, to leave {colour:who} on {count}?
dropped.old?: &fell Is that a drop, to leave {colour:who} on {count}?
dropped.all?: *fell
left_out?: &for_all Leave out the {parts} for everyone?
left_out.box?: *for_all
left?: Take {colour:who} out of the game?
left.person?: Take {person} out of the game?
cannot: "I can't do that. I can correct a team's cards, leave out a body part, or count down. For what fits now, say: {wake}, help."
cannot.person: I can't do that. I can leave out body parts for one person. Tell me which parts, and for whom.
too_few_cards: "{colour:who} {colour:holds/hold} {held:#card}, so I can't take that many off."

offer:
  first: "{colour:who}, your card shows {face}. Take it, or refuse it?"
  lesson: You hear one face only. If you refuse this card, you must take the next, whatever it is.
  say: |
    {colour:who}: {face}.
    {colour:who}, yours is {face}.
    {colour:who}, I have {face}.
    Over to {colour:who}: {face}.
    For {colour:who}: {face}.
    {colour:who}, how about {face}?
    {colour:who} {colour:is/are} up: {face}.
    Next, {colour:who}: {face}.
offer.box:
  first: "{colour:who}, look at the top card. Take it, or refuse it?"
  lesson: Look at one face only. If you refuse this card, you must take the next, whatever it is.
  say: |
    {colour:who}, your card.
    Over to {colour:who}.
    {colour:who} {colour:is/are} up.
    Your turn, {colour:who}.
    Next, {colour:who}.
taken:
  first: "{faces}. Wedge it, then call out how many you hold."
  lesson: &wedging >-
    Hold the card between those two body parts, one from each player, along with all your others.
    If anything falls, just say: dropped.
  say: |
    {faces}.
    It's {faces}.
    {faces}. Go!
    That's {faces}.
    {faces}. Good luck.
    You've got {faces}.
    {faces}. Steady now.
    {faces} it is.
taken.box:
  first: Wedge it, then call out how many you hold.
  lesson: *wedging
  say: |
    Go ahead.
    Wedge it.
    Good luck.
    Steady now.
forced:
  first: Refused. You must take the next, which is {faces}. Wedge it, then call out how many you hold.
  lesson: *wedging
  say: |
    Then it's {faces}.
    Instead, {faces}.
    No choice now: {faces}.
    You get {faces} instead.
    Then you must take {faces}.
forced.box: |
  Under the deck with it. You must take the next.
  Then the next card is yours.
against_object: That's one player and the {object}.
card_is: "{faces}."
holds:
  level: normal
  say: |
    {colour:who} {colour:holds/hold} {count}.
    {count} for {colour:who}.
    That's {count} for {colour:who}.
    {colour:who} {colour:has/have} {count}.
    {colour:who} {colour:is/are} on {count}.
    Nice. {colour:who} {colour:holds/hold} {count}.
holds.none: "{colour:who} {colour:holds/hold} none."
which_count:
  first: "You said {claimed}, but I make it {ours}. Which is right? Say: we're right, or: you're right."
  say: You said {claimed}, I make it {ours}. Who's right?
# A remark is made once in a game.
remark.streak: &remark
  level: normal
  priority: remark
  topic: race
  say: |
    {count} in a row for {colour:who}.
    Not one slip in {count} turns, {colour:who}.
    {colour:who} can't miss tonight.
  lively: |
    Has anybody checked {colour:who} for glue?
    {count} running. You've practised, {colour:who}.
remark.comeback:
  <<: *remark
  say: |
    What a comeback, {colour:who}.
    {colour:who} {colour:has/have} caught right up.
    From behind to the front, {colour:who}.
  lively: |
    And we had written {colour:who} off.
    Look who's back: {colour:who}.
remark.stretch:
  <<: *remark
  say: |
    {one} to {other}, and it's holding.
    That's a long way from {one} to {other}.
    Nicely folded, {colour:who}.
  lively: |
    Somebody take a photograph of {colour:who}.
    People pay for yoga like that.
  grown_up: Most people have dinner first, {colour:who}.
remark.crowded:
  <<: *remark
  say: |
    That's {count} cards on the {part}.
    It's getting crowded at the {part}.
  lively: Is there any {part} left, {colour:who}?
  grown_up: You'll know that {part} rather well, {colour:who}.
one_short:
  level: normal
  priority: remark
  topic: race
  say: |
    {colour:who} {colour:needs/need} just one more.
    One more for {colour:who}, and it's over.
    Nobody make {colour:who} laugh.
    Match point, {colour:who}.
    {colour:who} {colour:is/are} one card from glory.
    This would be a bad time for {colour:who} to sneeze.
    Hold that pose, {colour:who}. One to go.
  grown_up: "{colour:who} can smell victory. Among other things."

dropped.new:
  say: |
    {colour:who} dropped the new card, and {colour:holds/hold} {count:#card}.
    Bad luck. {colour:who} {colour:stays/stay} on {count}.
    Down it goes. {colour:who} {colour:stays/stay} on {count}.
    So close. {colour:who} still {colour:has/have} {count:#card}.
dropped.old:
  say: |
    {colour:who} {colour:is/are} down to {count}.
    {colour:who} {colour:drops/drop} to {count}.
    Ouch. {colour:who} {colour:holds/hold} {count}.
    That leaves {colour:who} with {count}.
dropped.all:
  say: |
    {colour:who} {colour:is/are} back to zero.
    Oh dear. {colour:who} {colour:is/are} down to zero.
may_still_place:
  first: You can still place the new card.
  say: |
    Keep going.
    The new card is still in play.
new_or_old: "{colour:who}, new or old?"
which_team: "Which team dropped it: {colours:who-or}?"
corrected: Corrected.
fell: So {colour:who} dropped {faces}.
fell.which: "That could be {cards:or}. Give me both faces."
fell.not_in_doubt: No card with {faces} is in doubt.
fell.dealt_again: That was too long ago to tell.
already_theirs: That drop is already down to {colour:who}.
last_chance: "{chasers:who} can still draw level with {leaders:who}."
tie_break:
  say: Tie-break between {colours:who}! Keep taking cards. Any drop puts you out.
tie_break.on: It's a tie-break between {colours:who}.
out: "{colour:who} {colour:is/are} out."
left: "{colour:who} {colour:has/have} left the game."
wins:
  cue: fanfare
  say: |
    {colour:who} {colour:wins/win}, with {count:#card}!
    And that's the game. {colour:who} {colour:wins/win}!
    You can all untangle. {colour:who} {colour:wins/win}!
won: "{colour:who} {colour:has/have} won."
again: "For another, say: {wake}, play again."

ask_helper: "One of the winners hands out the cards this time. Who referees: {people:or}?"
ask_partner: "{person}, who do you choose as your partner?"
partners: "{people} it is."

standings: "{teams}."
standing: "{colour:who} {colour:has/have} {count}"
holding: "{colour:who} {colour:holds/hold} {count:#card}."
holding.sure: "{cards}."
holding.maybe: "{count} of these: {cards:or}."
card: "{faces}"
unknown_cards: "{count:#card} that I wasn't told about"

name.how_many: "{colour} needs {count:#name}."
name.one_person: "That place is for one person, so it can't go to {name}."
trios.crowd: Teams of three need {trio_crowds:or} people, and we have {count}.
empty_deck: That would leave no cards to play with.
not_a_winner: "It must be one of the winners: {people:or}."
not_free: "{person} can't be chosen. Pick somebody else."
not_here: "{person} has left."
last_team: "That team is the only one left. To stop, say: quit the game."
impossible_count: No team can be holding {count} cards.
no_new_card: "{colour:who} {colour:isn't/aren't} placing a new card."
nothing_to_drop: "{colour:who} {colour:holds/hold} no earlier card to drop."
cannot_drop: "{colour:who} {colour:holds/hold} {held:#card}, so can't have dropped {count}."
no_such_card: "{colour:who} {colour:holds/hold} no card with {faces}."
needs.options_open: &too_late The game has started, so that can't be changed now.
needs.with_box: I'm dealing the cards in this game, so I know what they are.
needs.some_card_is_in_doubt: I know which cards have fallen.
needs.just_dropped: I can only correct a drop that was just reported.
not_now.hold.offer: "{turn:who} must first take the card, or refuse it."
not_now.refuse.placing: "{turn:who} must play this card. It can't be refused now."
not_now.take.placing: "{turn:who} already {turn:has/have} the card. Call out how many you hold."
not_now.seat.placing: *too_late
not_now.starts.placing: *too_late
not_now.easy.placing: *too_late
not_now.special.placing: *too_late
not_now.team_size.placing: *too_late
during.setup: "We haven't started. First tell me which team starts."
during.offer: Not now. {turn:who} {turn:has/have} a card to take or refuse.
during.placing: Not now. {turn:who} {turn:is/are} placing a card.
during.new_helper: First tell me which of the winners referees.
during.partner: First the former helper chooses a partner.

undone.name: the names for {colour}
undone.starts: "{colour:who} starting"
undone.easy: the change of target
undone.special: the change to the special cards
undone.team_size: the teams of {size}
undone.leave_out: leaving out the {part}
undone.put_back: bringing back the {part}
undone.rename: the name {name}
undone.countdown: the change to the countdown
undone.recount: &recount the correction for {colour:who}
undone.shift_cards: *recount
undone.time_up: the timer running out
undone.take: "{turn:who} taking the card"
undone.refuse: "{turn:who} refusing the card"
undone.card: the card's faces
undone.hold: the last count for {colour:who}
undone.drop: "{colour:who}'s drop"
undone.fell: which card fell
undone.correct: the correction to {colour:who}
undone.referees: "{person} refereeing"
undone.choose: the choice of {person}
