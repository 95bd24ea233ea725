# The Invader has no strategy for Mankind's turn.
version: 1
format: invaders
ruling: strategies
active: 2
seats: [{side: invader, deck: [The Black Goo, The Black Goo, The Black Goo]}, {side: mankind}]
moves:
- {seat: 1, do: strategy, strategy: Drain the Indian Ocean}
expect: {illegal: {move: 1, rule: turn}, plot: 10}
