version: 1
name: rivals
title: Rivals
title_fr: Rivaux
description: Prepared, in two equal teams of two or more that each share a base.
description_fr: Le format Préparé, en deux équipes égales d'au moins deux joueurs, avec une base par équipe.
extends: prepared
table:
  players: {min: 4}
  teams: 2
  figures:
    base_durability: {name: Base durability, name_fr: Durabilité de la base, value: 60, add: 30, per_players: 2}
