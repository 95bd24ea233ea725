# Only the one resource that pays for the bomb repairs the collector.
version: 1
ruling: lost-is-not-spent
cards: ./cards
round: 3
seats:
- {resources: IIII, hand: [Energy Bomb], ships: [{name: Energy Collector, durability: 2}]}
- {}
moves:
- {seat: 1, do: use, card: Energy Bomb, target: {seat: 2}}
expect:
  seats:
  - {resources: "", ships: [{name: Energy Collector, durability: 3}, null, null, null]}
  - {base: 27}
