# The faces, each with the French name that the printed cards carry.
parts:
  knee: genou
  hand: main
  thigh: cuisse
  back: dos
  hip: hanche
  leg: jambe
  ear: oreille
  arm: bras
  cheek: joue
  forehead: front
  shoulder: épaule
  head: tête
  chin: menton
  foot: pied
  nape: nuque
  belly: ventre
objects:
  table: table
  chair: chaise
  wall: mur
  floor: sol

# In a house deck, these tell a first card from a header.
other_parts: >-
  ankle armpit bottom bum butt calf chest elbow eye finger fist forearm hair heel jaw knuckle lip
  mouth nose palm rib shin side sole temple thumb toe tongue waist wrist

# The pairings are ours (BP-2): the rulebook prints only the first four.
cards:
  - forehead/arm
  - foot/leg
  - chin/knee
  - foot/knee
  - back/nape
  - thigh/leg
  - cheek/shoulder
  - arm/chin
  - cheek/nape
  - leg/belly
  - back/head
  - back/cheek
  - head/nape
  - back/hip
  - hand/forehead
  - ear/chin
  - cheek/belly
  - hip/shoulder
  - knee/hand
  - knee/shoulder
  - knee/leg
  - hand/foot
  - forehead/chin
  - back/arm
  - cheek/head
  - hip/belly
  - chin/nape
  - shoulder/belly
  - hip/head
  - thigh/foot
  - thigh/arm
  - forehead/nape
  - thigh/shoulder
  - hand/thigh
  - foot/belly
  - hand/leg
  - arm/head
  - ear/forehead
  - hip/ear
  - ear/cheek
  - ear/belly
  - hand/head

# BP-13. The body part on each is ours.
special_cards:
  - table/hip
  - chair/knee
  - wall/back
  - wall/shoulder
  - floor/foot
  - floor/hand
