version: 1
name: invaders
title: Invaders
description: "Another game, by Mark Chaplin: at least 70 cards of one side, Heroes not counted."
description_fr: "Un autre jeu, de Mark Chaplin : au moins 70 cartes d'un même camp, sans compter les Héros."
game: invaders
# No full card list is published, and the rulebook states no copy limit.
unknown_cards: trust
copies: unlimited
size: {min: 70}
factions: {sides: true}
swap: {max: unlimited, from: collection, agreed: true, advised: {min: 3, max: 10}, games: 3}
table:
  players: {min: 2, max: 2}
  one_of_each_side: true
  equal_sizes: true
  figures:
    plot_marker:
      name: Plot marker
      name_fr: Marqueur d'invasion
      by_size: [{size: 70, value: 10}, {size: 80, value: 11}, {size: 90, value: 12}]
      handicap: {pirate: 9, invader: 11}
      track: 12
