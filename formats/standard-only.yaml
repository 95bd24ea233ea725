# The website describes this format; its official name is not known.
version: 1
name: standard-only
title: Standard only
title_fr: Standard uniquement
description: Prepared, with no Renowned or Pinnacle card.
description_fr: Le format Préparé, sans carte Renommée ni Suprême.
extends: prepared
limits:
- {cards: "rarity:renowned or rarity:pinnacle", max: 0}
