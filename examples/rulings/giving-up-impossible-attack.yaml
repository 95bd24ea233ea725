# A Slow ship that has just arrived can use the action that costs it its attack.
version: 1
ruling: giving-up-impossible-attack
cards: ./cards
round: 3
seats:
- {resources: XXXXXXXXXXXXXX, hand: [Mobile Base]}
- {}
moves:
- {seat: 1, do: deploy, card: Mobile Base, lane: 1}
- {seat: 1, do: use, card: Mobile Base, target: {seat: 2}}
expect:
  seats:
  - {resources: ""}
  - {base: 22}
