# With no structure behind the ship, the base is bombarded.
version: 1
ruling: bombard-reaches-base
cards: ./cards
round: 3
seats:
- {ships: [Stand-in Scout]}
- {ships: [null, null, null, Stand-in Skiff]}
moves:
- {seat: 1, do: attack, lane: 1}
expect:
  seats:
  - {}
  - {base: 29, ships: [null, null, null, {name: Stand-in Skiff, durability: 3}]}
