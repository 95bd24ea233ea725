# Its owner lets the reaction go, and so harms no ship of its own.
version: 1
ruling: reactions-are-optional
cards: ./cards
round: 3
seats:
- {resources: P, hand: [Stand-in Mecha Suit], ships: [Stand-in Skiff]}
- {}
moves:
- {seat: 1, do: deploy, card: Stand-in Mecha Suit, lane: 2}
- {seat: 1, do: pass}
expect:
  seats:
  - {ships: [{name: Stand-in Skiff, durability: 4}, Stand-in Mecha Suit, null, null]}
  - {}
