version: 1
name: prepared
title: Prepared
title_fr: Préparé
description: At least 30 cards, of any factions; 2 copies of a card, 1 if it is Renowned or Pinnacle.
description_fr: Au moins 30 cartes, de toutes factions ; 2 exemplaires d'une carte, 1 si elle est Renommée ou Suprême.
game: future-invaders
size: {min: 30}
copies: {standard: 2, renowned: 1, pinnacle: 1}
swap: {max: 10, from: collection}
table:
  players: {min: 2}
