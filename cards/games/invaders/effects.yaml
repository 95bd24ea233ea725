# What the two editions of the rulebook tell of real cards, and no more: see fi-invaders(7).
version: 1
cards:
- name: Nanobot Kill-Swarm
  abilities: [{when: played, steps: [{do: destroy, cards: defender}]}]
- name: Shapeshifting Alien 'Thing'
  abilities: [{when: played, steps: [{do: destroy, amount: 2, cards: defender}]}]
- name: Alien Legionnaires
  abilities: [{when: played, steps: [{do: destroy, cards: defender, where: here}]}]
- name: "'Anthraxus' Mega-Slug"
  abilities: [{when: used, steps: [{do: drain, amount: 1}]}]
  missing: the example has Deathworm Infestation beside it, and does not say whether that matters
- name: "'Deathmonger' Bio-mechaniod Attack"
  abilities: [{when: played, steps: [{do: destroy, cards: defender}]}]
  missing: how many Defenders it destroys is not known
- name: Black-goo-sprayer Support Warmachine
  abilities:
  - {when: always, steps: [{do: win, amount: 5}]}
  missing: how it gains its tokens is not known
- name: Engorged Deathworm Brood Mother
  abilities: [{when: played, steps: [{do: tokens, amount: 1}]}]
  missing: only its first token is known
- name: Daddy Long Legs
  abilities: [{when: every-turn, steps: [{do: drain, amount: 2, who: you}]}]
  missing: the drain is only a part of its upkeep
- name: The Black Goo
  abilities: [{when: always, steps: [{do: weaken, amount: 3}]}]
  missing: it is known to bring Pacific Rim or Africa to 0, but not what it does to Eurasia
- name: "'Lucifer' Assault Tripods"
  missing: it uses one of its effects a turn, and none of them is known
- name: "'Revenant' Conqueror Beast"
  missing: what it is protected from is not known

- name: Biological Weapon Package - Codenamed 'Alluring Succubus'
  abilities: [{when: always, steps: [{do: win, amount: 5}]}]
  missing: how it gains its tokens is not known
- name: Mount Rushmore - Secret Research Facility
  abilities: [{when: [draining, drawing], tokens: 1, steps: [{do: prevent, amount: 1}]}]
  missing: whether a token spares more than one card is not known
- name: Guerilla Fighters
  abilities: [{when: draining, steps: [{do: prevent}]}]
  missing: it is known to prevent a drain of nine, but not whether it has a limit
- name: "'Black Narcissus' Weapons Array"
  abilities: [{when: turn-ends, steps: [{do: attack}]}]
  missing: whether the zone of its attack is free to choose is not known
- name: "'Archangel' Combat Robot"
  abilities: [{when: always, steps: [{do: needs-company}]}]
- name: Majestic-12 Treaty
  abilities: [{when: played, steps: [{do: return, ignores_protection: true}]}]
  missing: which cards it can put back is known from one example
- name: "'Shadow' Team Operation"
  abilities: [{when: opponent-ends}]
  missing: it is played on the opponent's turn, to an effect that is not known
- name: Commander Straker
  abilities: [{when: opponent-ends}]
  missing: it is played on the opponent's turn, to an effect that is not known
- name: Nanobot Storm Cloud
  abilities: [{when: opponent-ends}]
  missing: it is played on the opponent's turn, to an effect that is not known
