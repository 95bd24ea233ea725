# A drain that is prevented is no drain, so the plot marker goes down.
# The rulebook gives no cost for it, so the move says what was paid.
version: 1
format: invaders
ruling: plot-track
seats:
- {side: invader, zones: {pacific: ["'Medusa' Assault Vehicles", "'Medusa' Assault Vehicles", "'Squid' Lander Vehicle"]}}
- {side: mankind, hand: [Guerilla Fighters], deck: [New York, New York]}
moves:
- {seat: 1, do: end}
- {seat: 2, do: play, card: Guerilla Fighters, discard: [], drain: 0}
expect: {plot: 9, state: playing, seats: [{}, {discard: [Guerilla Fighters]}]}
