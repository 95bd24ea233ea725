# A free one-shot destroys a card, and both go to their discard piles (the other edition's example 1).
version: 1
format: invaders
ruling: playing-cards
seats:
- {side: invader, hand: [Nanobot Kill-Swarm]}
- {side: mankind, zones: {eurasia: ["'Mako' Combat Walker"]}}
moves:
- {seat: 1, do: play, card: Nanobot Kill-Swarm, target: "'Mako' Combat Walker"}
expect:
  seats:
  - {hand: [], discard: [Nanobot Kill-Swarm]}
  - {zones: {eurasia: []}, discard: ["'Mako' Combat Walker"]}
