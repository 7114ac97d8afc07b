# Words for the synthetic voices to drill. Model-written.
names: >-
  Ann Bob Cat Dan Eve Fay Gus Hal Ida Jon Kate Kim Lee Max Ned Pam Pat Ray Rob Ron Sam Sue Ted Tim
  Tom Val Zoe Abby Alex Alice Amy Andy Anna Ben Beth Bill Carl Carol Chloe Chris Claire Dave Dean
  Dawn Don Ella Emma Eric Fred Gary George Grace Greg Hannah Harry Helen Ian Jack Jake James Jan
  Jane Jess Jill Jim Joe Josh Julia Karen Ken Laura Leo Liam Lily Lisa Lou Lucy Luke Maria Mark Mary
  Matt Meg Mia Mike Molly Nick Nina Noah Olivia Omar Paul Pete Phil Priya Rachel Raj Rose Ruth Ryan
  Sara Sean Sofia Stan Steve Tina Tony Vicky Will Yusuf Zach Chen Mei Carlos Fatima Ivan Aisha
# Other things that a remark or a command may open with. The near misses that the benchmark
# reports on are not among them.
openers:
  - reference
  - refresh
  - refer
  - referral
  - refill
  - recipe
  - remedy
  - reverie
  - revenue
  - rivalry
  - robbery
  - rotary
  - raspberry
  - refinery
  - effort
  - every
  - ferry
  - entry
  - leisurely
  - mystery
  - recovery
  - slavery
  - three
  - agree
  - set her free
  - let it be
  - red for me
  - rest for me
  - never free
  - get the key
  - ready
  - really
  - carefully
  - heavenly
  - Beverly
  - Dorothy
  - Valerie
  - Emily
  - Timothy
  - Henry
  - Hilary
  - Zachary
  - umpire
  - judge
  - captain
  - host
  - hey
  - okay
  - so
  - well
  - listen
  - don't
# What makes the wake word a mention, and no call.
mentions:
  [the, the, the, the, a, a, our, that, this, my, your, no, tell the, told the, where's the,
   he's a, get a, and the, but the, if the, with the, blame the, like a, good, to, football]
greetings: [hey, okay, so, oi]
# Commands that no voice says, so that the benchmark can tell how a new command would be heard.
left_out: [best_prediction, champion, film_length, invite, new_question, put_back, restart_movie]
number_frames:
  ["{}", "{}", "{} kills", "I predict {}", "set the count to {}", "we have {}", "move to {}",
   "{} minutes", "{} more"]
name_frames:
  ["{}", "I'm {}", "my name is {}", "call me {}", "add {}", "{} and {}", "{} is joining us",
   "the players are {} {} and {}", "{} {} {} and {}"]
second_thoughts:
  ["{first} never mind", "{first} no wait", "{first} scratch that", "{first} and {other}",
   "{first} no {other}", "{first} I mean {other}", "{n} kills no {m}", "{n} kills sorry {m}",
   "we have {n} no {m}", "I predict {n} no make that {m}"]
exclamations:
  [wow, whoa, oh no, oh, ouch, nice, brutal, what, ha, no way, oh my god, look out, another beer,
   come on, yikes, good one, one sec, hold on, I know, me too, go on, not that, oh dear, more wine]
calls:
  [another, another one, and another, and another one, one more, two more, and one more, again,
   there's another, done, it's in, oops, it fell, got it, take it, refuse it]
# Each row is words that are easily taken for one another.
rivals:
  - [two, twelve, twenty, ten, too many]
  - [three, thirteen, thirty, free]
  - [four, fourteen, forty, five]
  - [five, fifteen, fifty, nine]
  - [six, sixteen, sixty, seven]
  - [seven, seventeen, seventy, eleven]
  - [eight, eighteen, eighty, a]
  - [nine, nineteen, ninety, one]
  - [one, none, nine, on]
  - [we, blue, green, red, he]
  - [new, old, no, blue]
  - [yes, no, less, yeah]
  - [knee, nape, ear, neck]
  - [cheek, chin, hip, teeth]
  - [hand, head, back, leg]
  - [arm, ear, thigh, foot]
  - [take, make, shake]
  - [louder, softer, later]
  - [up, down, stop]
  - [right, wrong, white]
  - [kill, kills, card, cards]
  - [Ann, Dan, Cat, black, Bob, red]
  - [referee, reference, reverie, remedy, every, rivalry]
