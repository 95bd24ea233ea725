version: 1
slow_keyword: Slow
roles:
- {id: draw, name: Draw, name_fr: Pioche, tags: [effect_draw]}
- {id: answer, answer: true, tags: effect_removal_ships}
