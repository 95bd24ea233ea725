# A loss that cannot be prevented still takes nothing from a card that cannot lose durability.
version: 1
ruling: immunity-is-not-prevention
cards: ./cards
round: 3
seats:
- {ships: [Stand-in Infestor]}
- {structures: [null, null, null, Stand-in Black Hole]}
moves:
- {seat: 1, do: attack, lane: 1}
expect:
  seats:
  - {}
  - {base: 30, structures: [null, null, null, {name: Stand-in Black Hole, durability: 5}]}
