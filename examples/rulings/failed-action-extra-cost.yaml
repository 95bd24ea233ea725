# The action fails whole, so the card stays in the hand.
version: 1
ruling: failed-action-extra-cost
cards: ./cards
round: 3
seats:
- {hand: [Stand-in Skiff], structures: [Stand-in Trading Station]}
- {resources: T, hand: [Stand-in Power Surge]}
moves:
- {seat: 1, do: use, card: Stand-in Trading Station}
- {seat: 2, do: use, card: Stand-in Power Surge}
expect:
  seats:
  - {resources: "", hand: [Stand-in Skiff], arsenal: []}
  - {}
