# A cost of five takes five other cards, and the player picks which to keep (example 2).
version: 1
format: invaders
ruling: costs
active: 2
seats:
- {side: invader}
- side: mankind
  hand: [NORAD - Cheyenne Mountain Bunker, New York, New York, Guerilla Fighters, Guerilla Fighters,
         Guerilla Fighters, Majestic-12 Treaty]
  zones: {pacific: ["Refugees' Shanty Town", "'Mako' Combat Walker"]}
moves:
- {seat: 2, do: play, card: NORAD - Cheyenne Mountain Bunker, zone: pacific,
   discard: [New York, New York, Guerilla Fighters, Guerilla Fighters, Guerilla Fighters]}
expect:
  seats:
  - {}
  - hand: [Majestic-12 Treaty]
    zones: {pacific: ["Refugees' Shanty Town", "'Mako' Combat Walker", NORAD - Cheyenne Mountain Bunker]}
