# The effect comes before the draw, which its owner could not have made.
version: 1
ruling: start-of-turn
cards: ./cards
round: 3
seats:
- {base: 2}
- {structures: [Stand-in Orbital Cannon], resources: II}
moves:
- {seat: 1, do: end}
expect:
  state: won
  winners: [2]
  seats:
  - {base: 0}
  - {resources: II}
