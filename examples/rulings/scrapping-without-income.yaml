# A ship without income is a valid choice, and goes under the arsenal.
version: 1
ruling: scrapping-without-income
cards: ./cards
round: 3
seats:
- {hand: [Stand-in Skiff]}
- {resources: X, hand: [Stand-in Crash, Stand-in Rocketship]}
moves:
- {seat: 1, do: deploy, card: Stand-in Skiff, lane: 1}
- {seat: 2, do: use, card: Stand-in Crash}
- {seat: 2, do: choose, card: Stand-in Rocketship}
expect:
  seats:
  - {ships: [null, null, null, null]}
  - {scrap: [], arsenal: [Stand-in Rocketship, Stand-in Crash]}
