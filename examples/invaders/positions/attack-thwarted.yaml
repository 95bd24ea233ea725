# An attack of 3 + 5 against four cards of 1 and a zone of 5 drains nothing (example 5).
version: 1
format: invaders
ruling: attack
seats:
- {side: invader, zones: {eurasia: ["'Kraken' Warmachine", "'Medusa' Assault Vehicles"]}}
- side: mankind
  deck: [New York, Guerilla Fighters]
  zones:
    eurasia: ["'Ramses'-class Submarine", "'Saladin'-class VTOL Aircraft", "'Saladin'-class VTOL Aircraft",
              "'Saladin'-class VTOL Aircraft"]
moves:
- {seat: 1, do: end}
expect: {plot: 9, active: 2, seats: [{}, {discard: []}]}
