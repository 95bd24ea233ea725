# A card is used, stays in play, and cannot be used again before the next turn.
version: 1
format: invaders
ruling: playing-cards
seats:
- {side: invader, zones: {pacific: ["'Anthraxus' Mega-Slug", Deathworm Infestation]}}
- {side: mankind, deck: [New York, Guerilla Fighters]}
moves:
- {seat: 1, do: use, card: "'Anthraxus' Mega-Slug"}
- {seat: 1, do: use, card: "'Anthraxus' Mega-Slug"}
expect:
  illegal: {move: 2}
  seats:
  - {zones: {pacific: ["'Anthraxus' Mega-Slug", Deathworm Infestation]}}
  - {discard: [New York]}
