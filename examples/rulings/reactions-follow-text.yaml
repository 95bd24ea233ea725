# The active seat's own card falls first, so its reaction comes before the opponent's.
version: 1
ruling: reactions-follow-text
cards: ./cards
round: 3
seats:
- {resources: OOO, hand: [Stand-in Wild Charge], ships: [Mind], arsenal: [Stand-in Skiff]}
- {ships: [Stand-in Rustwing], arsenal: [Stand-in Hulk]}
moves:
- {seat: 1, do: use, card: Stand-in Wild Charge, targets: [{seat: 1, ship: 1}, {seat: 2, ship: 1}]}
- {seat: 1, do: use, card: Mind}
- {seat: 2, do: use, card: Stand-in Rustwing}
expect:
  seats:
  - {hand: [Stand-in Skiff], scrap: [Mind]}
  - {hand: [Stand-in Hulk], scrap: [Stand-in Rustwing]}
