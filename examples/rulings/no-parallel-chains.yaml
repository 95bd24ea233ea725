# Recycling within a chain cannot be answered, so the resource stays what it is.
version: 1
ruling: no-parallel-chains
cards: ./cards
round: 3
seats:
- {resources: T, hand: [Stand-in Shot, Stand-in Riposte, Stand-in Swap Resources], scrap: [Stand-in Skiff, Stand-in Tender]}
- {resources: T, hand: [Stand-in Power Surge], ships: [Stand-in Hulk]}
moves:
- {seat: 1, do: use, card: Stand-in Shot, target: {seat: 2, ship: 1}}
- {seat: 2, do: use, card: Stand-in Power Surge}
- {seat: 1, do: recycle, card: Stand-in Tender}
- {seat: 1, do: use, card: Stand-in Swap Resources}
expect:
  illegal: {move: 4, rule: reactions-and-chains}
  seats:
  - {resources: I}
  - {}
