# An action between two attacks saves the ship from the second. After that one it would be too late.
version: 1
ruling: repair-during-combat
cards: ./cards
round: 3
seats:
- {ships: [Stand-in Skiff, Stand-in Skiff]}
- {resources: II, hand: [Stand-in Survey], arsenal: [Stand-in Skiff],
   ships: [null, null, {name: Energy Collector, durability: 2}, {name: Energy Collector, durability: 2}]}
moves:
- {seat: 1, do: attack, lane: 1}
- {seat: 2, do: use, card: Stand-in Survey}
- {seat: 1, do: attack, lane: 2}
expect:
  seats:
  - {}
  - {scrap: [Energy Collector], ships: [null, null, {name: Energy Collector, durability: 2}, null]}
