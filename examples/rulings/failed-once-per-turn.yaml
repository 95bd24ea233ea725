# The failed use was the one use of this turn.
version: 1
ruling: failed-once-per-turn
cards: ./cards
round: 3
seats:
- {resources: XXXXXXXXXXXX, ships: [Mobile Base]}
- {resources: T, hand: [Stand-in Power Surge]}
moves:
- {seat: 1, do: use, card: Mobile Base, target: {seat: 2}}
- {seat: 2, do: use, card: Stand-in Power Surge}
- {seat: 1, do: use, card: Mobile Base, target: {seat: 2}}
expect:
  illegal: {move: 3, rule: deployed-abilities}
  seats:
  - {resources: XXXXXX}
  - {base: 30}
