# A house format. Use it with: fi-validate -f examples/club.yaml LIST
name: club
description: Two factions, and few Pinnacles.
extends: prepared
size: {min: 40, max: 60}
copies: {standard: 2, renowned: 1, pinnacle: 1}
factions: {max: 2, allowed: [terran, pirate, organic]}
banned: [Mobile Base]
limits:
  - {cards: "rarity:pinnacle", max: 2}
  - {cards: "type:ship", min: 10}
reserves: {max: 10, share_copy_limit: true}
swap: {max: 10, from: collection}
