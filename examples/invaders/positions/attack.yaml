# An attack of 3 + 2 against a defence of 1 + 3 drains one card (example 4).
version: 1
format: invaders
ruling: attack
seats:
- {side: invader, zones: {pacific: ["'Kraken' Warmachine", "'Squid' Lander Vehicle"]}}
- side: mankind
  deck: [New York, Guerilla Fighters, Guerilla Fighters]
  zones: {pacific: ["Refugees' Shanty Town"]}
moves:
- {seat: 1, do: end}
expect: {plot: 10, active: 2, seats: [{}, {discard: [New York], deck: []}]}
