# The made-up cards' abilities. The icons are made up too: the real ones are on the printed board.
version: 1
board:
  icons: {ocean: Tentacle, moon: Pyramid, mission: Pod}
cards:
- name: Ash Harvester
  abilities: [{when: every-turn, steps: [{do: drain, amount: 1, who: you}]}]
- name: Ambush Brood
  abilities: [{when: played, steps: [{do: destroy, cards: defender, where: here}]}]
- name: Marrow Leech
  abilities: [{when: used, steps: [{do: drain, amount: 1}]}]
- name: Sky Skimmer
  abilities: [{when: always, steps: [{do: mobile}]}]
- name: Glass Tyrant
  abilities: [{when: always, steps: [{do: impervious, cards: support}]}]
- name: Triple Eye
  abilities:
  - {when: used, steps: [{do: drain, amount: 1}]}
  - {when: used, steps: [{do: power, amount: -1, where: here}]}
- name: Seed Engine
  abilities:
  - {when: every-turn, steps: [{do: tokens, amount: 1}]}
  - {when: always, steps: [{do: win, amount: 5}]}
- name: Creeping Mire
  abilities: [{when: always, steps: [{do: weaken, amount: 2}]}]
- name: Spawning Pit
  abilities: [{when: played, steps: [{do: draw, amount: 2}]}]
- name: Heat Lance
  abilities: [{when: played, steps: [{do: destroy, cards: defender}]}]
- name: Twin Doubles
  abilities: [{when: played, steps: [{do: destroy, amount: 2, cards: defender}]}]
- name: Orbital Spike
  abilities: [{when: played, steps: [{do: destroy, cards: [location, tech]}]}]
- name: Red Weed
  abilities: [{when: played, steps: [{do: zone, amount: -1}]}]
- name: Long Night
  abilities: [{when: played, steps: [{do: drain, amount: 3, who: both}]}]
- name: Growth Surge
  abilities: [{when: played, steps: [{do: power, amount: 1}]}]
- name: Signal Jam
  abilities: [{when: opponent-plays, steps: [{do: cancel}]}]
- name: Air Wing
  abilities: [{when: always, steps: [{do: mobile}]}]
- name: Escort Drone
  abilities: [{when: always, steps: [{do: needs-company}]}]
- name: Shielded Guard
  abilities: [{when: always, steps: [{do: impervious, cards: scourge}]}]
- name: Rail Gun Crew
  abilities: [{when: played, steps: [{do: destroy, cards: [invader, desolator], where: here}]}]
- name: Deep Shelter
  abilities:
  - {when: played, steps: [{do: tokens, amount: 4}]}
  - {when: draining, tokens: 1, steps: [{do: prevent, amount: 1}]}
- name: Radio Mast
  abilities: [{when: played, steps: [{do: ops, amount: 2}]}]
- name: Orbital Mirror
  abilities: [{when: turn-ends, steps: [{do: attack, where: here}]}]
- name: Vaccine Lab
  abilities:
  - {when: every-turn, steps: [{do: tokens, amount: 1}]}
  - {when: always, steps: [{do: win, amount: 5}]}
- name: Missile Strike
  abilities: [{when: played, steps: [{do: destroy, cards: [invader, alien-tech]}]}]
- name: Bunker Buster
  abilities: [{when: played, steps: [{do: destroy}]}]
- name: False Truce
  abilities: [{when: played, steps: [{do: return, ignores_protection: true}]}]
- name: Night Raiders
  abilities: [{when: draining, steps: [{do: prevent}]}]
- name: Code Breakers
  abilities: [{when: opponent-plays, steps: [{do: cancel}]}]
- name: Salvage Teams
  abilities: [{when: played, steps: [{do: recycle, amount: 4}]}]
- name: Rebuilding
  abilities: [{when: played, steps: [{do: zone, amount: 1}]}]
- name: Dig In
  abilities: [{when: opponent-ends, steps: [{do: power, amount: 1}]}]
- name: Decoy Beacon
  abilities: [{when: played, steps: [{do: move, who: opponent, where: adjacent}]}]
- name: The Pilot
  abilities: [{when: always, steps: [{do: mobile}]}]
- name: The Courier
  abilities: [{when: always, steps: [{do: mobile}]}]
- name: The Scout
  abilities: [{when: always, steps: [{do: mobile}]}]
- name: The Medic
  abilities: [{when: played, steps: [{do: recycle, amount: 2}]}]
- name: The Engineer
  abilities: [{when: played, steps: [{do: zone, amount: 1, where: here}]}]
- name: The Operator
  abilities: [{when: played, steps: [{do: ops, amount: 1}]}]
- name: The Saboteur
  abilities: [{when: used, steps: [{do: drain, amount: 1}]}]
