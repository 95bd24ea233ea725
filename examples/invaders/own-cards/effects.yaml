# What your cards do: see fi-invaders(7). cards/invaders-practice/effects.yaml has one of each kind.
version: 1
board:
  # Look these up on your board: each is a type, or a word from the Keywords column.
  icons: {ocean: ~, moon: ~, mission: ~}
cards:
# - name: Some Card
#   abilities: [{when: played, steps: [{do: destroy, cards: defender}]}]
