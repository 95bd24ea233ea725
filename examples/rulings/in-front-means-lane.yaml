# A structure behind a ship is still in front of the ship opposite.
version: 1
ruling: in-front-means-lane
cards: ./cards
round: 3
seats:
- {hand: [Stand-in Depot], ships: [Stand-in Skiff]}
- {ships: [null, null, null, Stand-in Assault Ship]}
moves:
- {seat: 1, do: deploy, card: Stand-in Depot, lane: 1}
- {seat: 2, do: use, card: Stand-in Assault Ship}
expect:
  seats:
  - {structures: [{name: Stand-in Depot, durability: 3}, null, null, null]}
  - {}
