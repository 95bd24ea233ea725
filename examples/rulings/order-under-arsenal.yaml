# The recycled cards go under first, then the ship, and the action last.
version: 1
ruling: order-under-arsenal
cards: ./cards
round: 3
seats:
- {hand: [Stand-in Recall], arsenal: [Mind], scrap: [Stand-in Skiff, Stand-in Depot, Stand-in Scout], ships: [Stand-in Hulk]}
- {}
moves:
- {seat: 1, do: recycle, card: Stand-in Scout}
- {seat: 1, do: use, card: Stand-in Recall, target: {seat: 1, ship: 1}}
expect:
  seats:
  - {hand: [Mind], arsenal: [Stand-in Scout, Stand-in Skiff, Stand-in Depot, Stand-in Hulk, Stand-in Recall]}
  - {}
