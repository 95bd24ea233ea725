# What the game's phrases cannot read from a card's text; see fi-effects(5).
version: 1
cards:
- name: Mutiny
  abilities:
  - when: used
    steps:
    - {do: return, target: chosen enemy ship}
