# Only what the rulebook states: an absent key is an unknown fact.
# The Defenders are those that its other edition's examples 5 and 6 give that icon, and the one that
# Nanobot Kill-Swarm destroys. "" is a figure that a worked example shows the card not to have.
version: 1
name: invaders
title: Cards named in the Invaders rulebook
game: invaders
date: 2026-12-25
complete: false
cards:
  - {name: "Alien Legionnaires", faction: invader}
  - {name: "'Anthraxus' Mega-Slug", faction: invader}
  - {name: "Deathworm Infestation", faction: invader}
  - {name: "'Kraken' Warmachine", faction: invader, figures: {discard: 1, drain: 2, power: 3}}
  - {name: "'Medusa' Assault Vehicles", faction: invader, figures: {power: 5}}
  - {name: "Nanobot Kill-Swarm", faction: invader, figures: {discard: 0, drain: "", power: ""}}
  - {name: "Shapeshifting Alien 'Thing'", faction: invader}
  - {name: "'Squid' Lander Vehicle", faction: invader, figures: {power: 2}}

  - {name: "'Black Narcissus' Weapons Array", faction: mankind}
  - {name: "Guerilla Fighters", faction: mankind}
  - {name: "'Mako' Combat Walker", faction: mankind, type: defender}
  - {name: "Mount Rushmore - Secret Research Facility", faction: mankind, figures: {tokens: 8}}
  - {name: "New York", faction: mankind, type: location}
  - {name: "NORAD - Cheyenne Mountain Bunker", faction: mankind, figures: {discard: 5, drain: ""}}
  - {name: "'Ramses'-class Submarine", faction: mankind, type: defender, figures: {power: 1}}
  - {name: "Refugees' Shanty Town", faction: mankind, type: defender, figures: {power: 1}}
  - {name: "'Saladin'-class VTOL Aircraft", faction: mankind, type: defender, figures: {power: 1}}

  # Their side is inferred: it is the one that wins by putting five tokens on them.
  - {name: "Biological Weapon Package - Codenamed 'Alluring Succubus'", faction: mankind}
  - {name: "Black-goo-sprayer Support Warmachine", faction: invader}

  # Named only in the rulebook's other edition. "Bio-mechaniod" is its spelling.
  - {name: "Daddy Long Legs", faction: invader}
  - {name: "'Lucifer' Assault Tripods", faction: invader}
  - {name: "'Revenant' Conqueror Beast", faction: invader}
  - {name: "The Black Goo", faction: invader}
  - {name: "'Archangel' Combat Robot", faction: mankind}
  - {name: "Majestic-12 Treaty", faction: mankind}
  - {name: "'Shadow' Team Operation", faction: mankind}
  - {name: "Commander Straker"}
  - {name: "'Deathmonger' Bio-mechaniod Attack"}
  - {name: "Engorged Deathworm Brood Mother"}
  - {name: "Nanobot Storm Cloud"}
