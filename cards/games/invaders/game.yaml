# What every set of cards for Invaders (Mark Chaplin, White Goblin Games) shares.
version: 1
title: Invaders
format: invaders
factions:
- {id: mankind, name: Mankind, name_fr: Humanité}
- {id: invader, name: Invader, name_fr: Envahisseur, plural: Invaders, plural_fr: Envahisseurs}
types:
- {id: defender, name: Defender, plural: Defenders}
- {id: location, name: Location, plural: Locations}
- {id: tech, name: Tech}
- {id: support, name: Support}
- {id: hero, name: Hero}
- {id: invader, name: Invader, plural: Invaders}
- {id: desolator, name: Desolator, plural: Desolators}
- {id: scourge, name: Scourge, plural: Scourges}
- {id: alien-tech, name: Alien tech}
aside: {id: heroes, name: Heroes, name_fr: Héros, plural: Heroes of the Resistance,
        plural_fr: Héros de la Résistance, type: hero, side: mankind}
play: {hand: 5}
# The numbers of play and the strategies: see fi-invaders(7). The plot track is the format's.
board:
  attacker: invader
  draws: 2
  slots: 4
  heroes: 11
  ops_tokens: 1
  stays: [defender, location, invader, desolator, hero]  # types that always have a power
  zones:
  - {id: pacific, name: Pacific Rim, power: 3}
  - {id: eurasia, name: Eurasia, power: 5}
  - {id: africa, name: Africa, power: 3}  # inferred from the other edition's note on The Black Goo
  falls: [[eurasia], [pacific, africa]]
  # Our copy of the rulebook lost its icons. Its other edition spells out the first four; the last
  # three are on the printed board alone. Each is a type or a keyword, or a list of them.
  icons:
    hero: defender            # what a hero counts as
    ops-centre: defender      # what the Ops centre moves
    snatched: defender        # what the Bodysnatcher Pods take
    sacrificed: defender      # what the Suicide Mission gives up
    ocean: ~                  # what Drain the Indian Ocean makes dearer
    moon: ~                   # what Atomise the Moon makes dearer
    mission: ~                # what the Suicide Mission must turn up
  strategies:
  - id: autopsies
    name: Perform Alien Autopsies at Hanger 18
    side: mankind
    abilities: [{when: used, steps: [{do: recycle, amount: 5}, {do: plot, amount: 1}]}]
  - id: chainmail
    name: Activate Project 'Chainmail'
    side: mankind
    abilities: [{when: hero-falls, steps: [{do: prevent}]}]
  - id: mission
    name: Provoke Suicide Mission 'Retribution-Alpha'
    side: mankind
    abilities: [{when: used, steps: [{do: sacrifice, cards: icon sacrificed}, {do: flip, cards: icon mission}]}]
  - id: clean-slate
    name: Sanction "Clean Slate Protocol"
    side: mankind
    abilities: [{when: used, steps: [{do: redraw}]}]
  - id: ocean
    name: Drain the Indian Ocean
    side: invader
    abilities: [{when: used, steps: [{do: draw, amount: 3}, {do: plot, amount: -2}, {do: levy, cards: icon ocean}]}]
  - id: moon
    name: Atomise the Moon
    side: invader
    abilities: [{when: used, steps: [{do: draw, amount: 2}, {do: plot, amount: -2}, {do: levy, cards: icon moon}]}]
  - id: pods
    name: Seed City with Bodysnatcher Pods
    side: invader
    abilities: [{when: used, steps: [{do: snatch, cards: icon snatched}, {do: drain, amount: 2, who: you}]}]
  - id: ice-caps
    name: Melt the Ice Caps
    side: invader
    abilities: [{when: used, steps: [{do: redraw}]}]
  - id: atmosphere
    name: Heat the Atmosphere
    side: invader
    abilities: [{when: used, steps: [{do: recycle, amount: 5}, {do: plot, amount: -1}]}]
