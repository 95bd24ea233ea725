# An ability can deploy a ship after the second card.
version: 1
ruling: ability-after-second-draw
cards: ./cards
round: 3
seats:
- {arsenal: [Stand-in Hulk], ships: [Stand-in Carrier]}
- {}
moves:
- {seat: 1, do: draw}
- {seat: 1, do: use, card: Stand-in Carrier}
- {seat: 1, do: deploy, card: Stand-in Hulk, lane: 2}
expect:
  seats:
  - {hand: [], ships: [Stand-in Carrier, Stand-in Hulk, null, null]}
  - {}
