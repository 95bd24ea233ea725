# The opponent decides first. The active seat then takes its own cards in any order.
version: 1
ruling: simultaneous-triggers
cards: ./cards
round: 3
seats:
- {ships: [Stand-in Skiff], structures: [Stand-in Warp Core, Protective Shell, Stand-in Black Hole], arsenal: [Mind]}
- {structures: [Stand-in Warehouse, null, null, Stand-in Ammunitions Depot], arsenal: [Stand-in Skiff]}
moves:
- {seat: 1, do: attack, lane: 1}
- {seat: 2, do: use, card: Stand-in Warehouse}
- {seat: 1, do: use, card: Protective Shell}
- {seat: 1, do: use, card: Stand-in Warp Core, lane: 4}
expect:
  seats:
  - {hand: [Mind], structures: [null, null, null, Stand-in Black Hole]}
  - {arsenal: [Stand-in Warehouse, Stand-in Skiff], scrap: [Stand-in Ammunitions Depot]}
