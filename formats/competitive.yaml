version: 1
name: competitive
title: Competitive
title_fr: Compétitif
description: Prepared, with one redraw of the opening hand at most.
description_fr: Le format Préparé, où la main de départ ne se change qu'une fois.
extends: prepared
play: {redraws: 1}
