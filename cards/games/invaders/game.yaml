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
- {id: invader, name: Invader, plural: Invaders}
- {id: desolator, name: Desolator, plural: Desolators}
- {id: scourge, name: Scourge, plural: Scourges}
- {id: alien-tech, name: Alien tech}
aside: {id: heroes, name: Heroes, name_fr: Héros, plural: Heroes of the Resistance,
        plural_fr: Héros de la Résistance}
play: {hand: 5}
