version: 1
name: practice
title: Made-up practice cards
game: future-invaders
date: 2026-01-01
complete: true
made_up: true
columns: [name, name_fr, faction, type, rarity, cost, income, weapons, durability, keywords, tags]
cards:
- &a {name: B, name_fr: C, former_names: [D], figures: {x: 1}, economy: yes, text: t}
factions: [{id: z, letter: Z, colour: "#000000"}]
