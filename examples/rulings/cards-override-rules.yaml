# A card keeps the fallen seat in for one more turn, in which it still attacks.
version: 1
ruling: cards-override-rules
cards: ./cards
round: 3
seats:
- {ships: [Stand-in Hulk], arsenal: [Stand-in Skiff]}
- {base: 3, hand: [Stand-in Mutually Assured Destruction], arsenal: [Stand-in Skiff], ships: [Stand-in Skiff]}
moves:
- {seat: 1, do: end}
- {seat: 2, do: use, card: Stand-in Mutually Assured Destruction}
- {seat: 2, do: end}
expect:
  state: won
  winners: [1]
  seats:
  - {base: 28}
  - {out: base}
