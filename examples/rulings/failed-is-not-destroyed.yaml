# The ship goes under the arsenal, and its owner plays on.
version: 1
ruling: failed-is-not-destroyed
cards: ./cards
round: 3
seats:
- {resources: XXXXXXXX, hand: [Mobile Base]}
- {resources: P, hand: [Stand-in Sabotage]}
moves:
- {seat: 1, do: deploy, card: Mobile Base, lane: 1}
- {seat: 2, do: use, card: Stand-in Sabotage}
expect:
  state: playing
  seats:
  - {arsenal: [Mobile Base], scrap: []}
  - {}
