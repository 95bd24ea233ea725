# Once one reaction has answered the destruction, the other cannot.
version: 1
ruling: two-own-reactions
cards: ./cards
round: 3
seats:
- {ships: [Stand-in Hulk], structures: [Stand-in Depot]}
- {base: 20, ships: [null, null, null, Stand-in Moon Eater], structures: [Flesh Mender]}
moves:
- {seat: 1, do: attack, lane: 1}
- {seat: 2, do: use, card: Stand-in Moon Eater}
- {seat: 2, do: use, card: Flesh Mender}
expect:
  illegal: {move: 3, rule: reactions-and-chains}
  seats:
  - {scrap: [Stand-in Depot]}
  - {base: 20}
