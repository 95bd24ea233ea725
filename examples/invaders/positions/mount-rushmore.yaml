# It comes with eight tokens, which later prevent a draw and a drain.
# The rulebook gives no cost for it, so the move says what was paid.
version: 1
format: invaders
ruling: playing-cards
active: 2
seats:
- {side: invader, deck: [The Black Goo, The Black Goo], zones: {africa: ["'Medusa' Assault Vehicles"]}}
- side: mankind
  hand: [Mount Rushmore - Secret Research Facility]
  deck: [New York, Guerilla Fighters, Guerilla Fighters]
moves:
- {seat: 2, do: play, card: Mount Rushmore - Secret Research Facility, zone: eurasia, discard: [], drain: 0}
- {seat: 2, do: end}
- {seat: 1, do: end}
- {seat: 2, do: use, card: Mount Rushmore - Secret Research Facility}
- {seat: 2, do: pass}
- {seat: 2, do: use, card: Mount Rushmore - Secret Research Facility}
expect:
  seats:
  - {}
  - {discard: [New York], hand: [Guerilla Fighters], zones: {eurasia: [{tokens: 6}]}}
