# A place's card may go to any zone.
# The rulebook gives no cost for it, so the move says what was paid.
version: 1
format: invaders
ruling: zones
active: 2
seats: [{side: invader}, {side: mankind, hand: [New York]}]
moves:
- {seat: 2, do: play, card: New York, zone: africa, discard: [], drain: 0}
expect: {seats: [{}, {zones: {africa: [New York]}}]}
