# Two made-up heroes, over the real cards.
version: 1
name: stand-ins
extends: invaders
cards:
- {name: Stand-in First Hero, faction: mankind, type: hero}
- {name: Stand-in Second Hero, faction: mankind, type: hero}
