# What fi-stats and fi-build read from a card's tags and keywords. The tags are the website's;
# grouping them into roles is our choice.
version: 1
slow_keyword: Slow
roles:
- {id: ship_answers, name: Answers to ships, name_fr: Réponses aux vaisseaux, answer: true,
   tags: [effect_removal_ships]}
- {id: structure_answers, name: Answers to structures, name_fr: Réponses aux structures, answer: true,
   tags: [effect_removal_structures]}
- {id: action_answers, name: Answers to actions, name_fr: Réponses aux actions, answer: true,
   tags: [effect_denial_actions]}
- {id: reaction_answers, name: Answers to reactions, name_fr: Réponses aux réactions, answer: true,
   tags: [effect_denial_reactions]}
- {id: draw, name: Draw, name_fr: Pioche, tags: [effect_draw]}
- {id: direct_damage, name: Direct damage, name_fr: Dégâts directs, tags: [effect_direct_damage]}
