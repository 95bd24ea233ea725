# The payment that the reaction demands is met by recycling, so the reaction gives nothing more.
version: 1
ruling: recycle-for-effect
cards: ./cards
round: 3
seats:
- {resources: T, hand: [Stand-in Shot], scrap: [Mind, Stand-in Skiff]}
- {base: 20, resources: O, hand: [Stand-in Shell], arsenal: [Stand-in Skiff], ships: [Stand-in Hulk]}
moves:
- {seat: 1, do: use, card: Stand-in Shot, target: {seat: 2, ship: 1}}
- {seat: 2, do: use, card: Stand-in Shell}
- {seat: 1, do: pay}
expect:
  seats:
  - {resources: "", scrap: []}
  - {base: 20, hand: [], ships: [{name: Stand-in Hulk, durability: 12}, null, null, null]}
