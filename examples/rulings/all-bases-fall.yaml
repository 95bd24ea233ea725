# Both bases fall to one step.
version: 1
ruling: all-bases-fall
cards: ./cards
round: 3
seats:
- {base: 5, resources: OOOOO, ships: [Stand-in Living Asteroid]}
- {base: 7}
moves:
- {seat: 1, do: use, card: Stand-in Living Asteroid}
expect:
  state: drawn
  winners: []
