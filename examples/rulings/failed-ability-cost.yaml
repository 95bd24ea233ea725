# The resources are gone, but the station is not destroyed.
version: 1
ruling: failed-ability-cost
cards: ./cards
round: 3
seats:
- {resources: TTTT, hand: [Stand-in Hulk], structures: [Overseer Station]}
- {resources: T, hand: [Stand-in Power Surge]}
moves:
- {seat: 1, do: use, card: Overseer Station, ability: 2}
- {seat: 2, do: use, card: Stand-in Power Surge}
expect:
  seats:
  - {resources: "", hand: [Stand-in Hulk], structures: [Overseer Station, null, null, null]}
  - {}
