version: 1
name: architect
title: Architect
title_fr: Architecte
description: Arsenals drafted from a shared pool; swaps come from the rest of that pool.
description_fr: Des arsenaux tirés d'un lot commun ; les échanges se font avec le reste du lot.
extends: prepared
swap: {from: pool}
draft: {cards_per_player: 40, packet: 10}
