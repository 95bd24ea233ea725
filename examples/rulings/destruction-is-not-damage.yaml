# The cruiser stops the bomb, but not the strike.
version: 1
ruling: destruction-is-not-damage
cards: ./cards
round: 3
seats:
- {resources: IIIIII, scrap: [Stand-in Skiff, Stand-in Depot], hand: [Energy Bomb, Stand-in Missile Strike]}
- {ships: [Stand-in Reinforced Cruiser], structures: [Stand-in Depot]}
moves:
- {seat: 1, do: use, card: Energy Bomb, target: {seat: 2, structure: 1}}
- {seat: 1, do: use, card: Stand-in Missile Strike, target: {seat: 2, structure: 1}}
expect:
  seats:
  - {}
  - {scrap: [Stand-in Depot], structures: [null, null, null, null]}
