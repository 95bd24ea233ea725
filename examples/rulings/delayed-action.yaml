# The action stays on the table through another seat's turn, until that of its target.
version: 1
ruling: delayed-action
cards: ./cards
round: 3
seats:
- {resources: T, hand: [Stand-in Siphon Funds]}
- {arsenal: [Stand-in Skiff]}
- {arsenal: [Stand-in Skiff], structures: [Stand-in Depot]}
moves:
- {seat: 1, do: use, card: Stand-in Siphon Funds, target: {seat: 3}}
- {seat: 1, do: end}
expect:
  active: 2
  seats:
  - {arsenal: [], waiting: [{name: Stand-in Siphon Funds, until: 3}]}
  - {}
  - {}
