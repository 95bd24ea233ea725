# The ship that was to be replaced stays.
version: 1
ruling: failed-replacement
cards: ./cards
round: 3
seats:
- {resources: TT, hand: [Stand-in Hulk], ships: [Stand-in Skiff]}
- {resources: X, hand: [Stand-in Crash, Stand-in Tender]}
moves:
- {seat: 1, do: deploy, card: Stand-in Hulk, lane: 1}
- {seat: 2, do: use, card: Stand-in Crash}
- {seat: 2, do: choose, card: Stand-in Tender}
expect:
  seats:
  - {resources: "", arsenal: [Stand-in Hulk], ships: [Stand-in Skiff, null, null, null]}
  - {scrap: [Stand-in Tender], arsenal: [Stand-in Crash]}
