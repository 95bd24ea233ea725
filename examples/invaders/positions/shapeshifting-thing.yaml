# Two cards are destroyed, and the next hero comes in turned (example 6). No hero is named in the
# rulebook, so made-up ones stand in. It gives no cost either, so the move says what was paid.
version: 1
format: invaders
cards: ./stand-ins.yaml
ruling: heroes
seats:
- {side: invader, hand: ["Shapeshifting Alien 'Thing'"]}
- side: mankind
  heroes: [Stand-in Second Hero]
  zones: {pacific: ["Refugees' Shanty Town"], eurasia: [Stand-in First Hero]}
moves:
- {seat: 1, do: play, card: "Shapeshifting Alien 'Thing'", discard: [], drain: 0,
   targets: ["Refugees' Shanty Town", Stand-in First Hero]}
expect:
  seats:
  - {}
  - discard: ["Refugees' Shanty Town"]
    removed: [Stand-in First Hero]
    zones: {pacific: [], eurasia: [{name: Stand-in Second Hero, turned: true}]}
