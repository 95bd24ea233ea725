# Both costs are paid: one discard, and a drain of two (example 3).
version: 1
format: invaders
ruling: costs
seats:
- side: invader
  hand: ["'Kraken' Warmachine", Daddy Long Legs]
  deck: [The Black Goo, Alien Legionnaires, Deathworm Infestation]
- {side: mankind}
moves:
- {seat: 1, do: play, card: "'Kraken' Warmachine", zone: africa, discard: [Daddy Long Legs]}
expect:
  seats:
  - hand: []
    deck: [Deathworm Infestation]
    discard: [Daddy Long Legs, The Black Goo, Alien Legionnaires]
    zones: {africa: ["'Kraken' Warmachine"]}
  - {}
