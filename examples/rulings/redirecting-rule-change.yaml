# Neither the action nor the recycling is an action with a target.
version: 1
ruling: redirecting-rule-change
cards: ./cards
round: 3
seats:
- {hand: [Stand-in Scrap Payloads], scrap: [Stand-in Skiff]}
- {hand: [Swap Places], structures: [Stand-in Depot, Stand-in Depot]}
moves:
- {seat: 1, do: use, card: Stand-in Scrap Payloads}
- {seat: 1, do: recycle, card: Stand-in Skiff}
- {seat: 1, do: choose, target: {seat: 2, structure: 1}}
- {seat: 2, do: use, card: Swap Places}
expect:
  illegal: {move: 4, rule: reactions-and-chains}
  seats:
  - {}
  - {structures: [{name: Stand-in Depot, durability: 2}, {name: Stand-in Depot, durability: 4}, null, null]}
