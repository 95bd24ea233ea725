# An ended turn cannot be answered, but the next seat can spend its leftovers before they are reset.
version: 1
ruling: action-after-turn-end
cards: ./cards
round: 3
seats:
- {ships: [Stand-in Hulk]}
- {resources: T, hand: [Stand-in Shot], arsenal: [Stand-in Skiff]}
moves:
- {seat: 1, do: end}
- {seat: 2, do: use, card: Stand-in Shot, target: {seat: 1, ship: 1}, when: start}
expect:
  active: 2
  seats:
  - {ships: [{name: Stand-in Hulk, durability: 9}, null, null, null]}
  - {base: 25, resources: "", hand: [Stand-in Skiff]}
