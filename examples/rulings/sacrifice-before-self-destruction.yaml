# The cruiser is destroyed, and so scrapped, before it can remove itself.
version: 1
ruling: sacrifice-before-self-destruction
cards: ./cards
round: 3
seats:
- {resources: P, hand: [Stand-in Scrapper], ships: [Stand-in Stolen Cruiser]}
- {}
moves:
- {seat: 1, do: deploy, card: Stand-in Scrapper, lane: 2}
- {seat: 1, do: choose, target: {seat: 1, ship: 1}}
expect:
  seats:
  - {scrap: [Stand-in Stolen Cruiser], removed: [], ships: [null, Stand-in Scrapper, null, null]}
  - {}
