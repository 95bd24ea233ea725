# Of the two other ships, only the sturdier can become the first target, so it is the one.
version: 1
ruling: redirecting-linked-targets
cards: ./cards
round: 3
seats:
- {resources: P, hand: [Stand-in Targeted Charge], ships: [Stand-in Carrier, Stand-in Skiff, Stand-in Hulk]}
- {hand: [Swap Places], ships: [Stand-in Tender]}
moves:
- {seat: 1, do: use, card: Stand-in Targeted Charge, targets: [{seat: 1, ship: 1}, {seat: 2, ship: 1}]}
- {seat: 2, do: use, card: Swap Places}
expect:
  seats:
  - {ships: [Stand-in Carrier, Stand-in Skiff, null, null], scrap: [Stand-in Hulk]}
  - {scrap: [Stand-in Tender]}
