# What a card does by itself, as a turn starts, is an effect that can be answered.
version: 1
ruling: meaning-of-effect
cards: ./cards
round: 3
seats:
- {resources: O, hand: [Stand-in Appropriation]}
- {structures: [Stand-in Orbital Cannon], arsenal: [Stand-in Skiff]}
moves:
- {seat: 1, do: end}
- {seat: 1, do: use, card: Stand-in Appropriation}
expect:
  active: 2
  seats:
  - {base: 30, hand: []}
  - {}
