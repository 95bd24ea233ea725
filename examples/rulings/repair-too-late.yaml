# The base falls before the destroyed ship can be answered.
version: 1
ruling: repair-too-late
cards: ./cards
round: 3
seats:
- {ships: [Missile Cruiser]}
- {base: 1, ships: [null, null, null, Stand-in Skiff], structures: [Flesh Mender]}
moves:
- {seat: 1, do: attack, lane: 1}
- {seat: 2, do: use, card: Flesh Mender}
expect:
  state: won
  winners: [1]
  illegal: {move: 2, rule: ending}
