version: 1
name: signs
title: Made-up cards
game: future-invaders
date: 2027-01-01
cards:
- {name: Drone, name_fr: "€"}
