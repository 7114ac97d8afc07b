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
  - the referee
  - a referee
  - hey referee
  - okay referee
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
