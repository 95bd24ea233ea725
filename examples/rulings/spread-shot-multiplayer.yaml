# Two ships of each neighbour face the four lanes. The attacked one also takes the weapons.
version: 1
ruling: spread-shot-multiplayer
cards: ./cards
round: 3
seats:
- {ships: [Heavy Cruiser]}
- {ships: [Stand-in Skiff, Stand-in Skiff, Stand-in Skiff, Stand-in Skiff]}
- {ships: [Stand-in Skiff, Stand-in Skiff, Stand-in Skiff, Stand-in Skiff]}
moves:
- {seat: 1, do: attack, lane: 1}
expect:
  seats:
  - {}
  - {ships: [{durability: 3}, {durability: 3}, {durability: 4}, {durability: 4}]}
  - {ships: [{durability: 4}, {durability: 4}, {durability: 3}, {durability: 1}]}
