# With no ship to harm, the effect fails and its card stays.
version: 1
ruling: no-valid-target
cards: ./cards
round: 3
seats:
- {ships: [Stand-in Skiff]}
- {structures: [null, Stand-in Black Hole], arsenal: [Stand-in Skiff]}
moves:
- {seat: 1, do: end}
expect:
  active: 2
  seats:
  - {base: 30, ships: [{name: Stand-in Skiff, durability: 4}, null, null, null]}
  - {base: 28, structures: [null, {name: Stand-in Black Hole, durability: 5}, null, null]}
