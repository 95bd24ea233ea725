# Swaps for practice.txt, whose cards are made up: fi-swap --cards practice practice.txt --plans plans.yaml --check
version: 1
plans:
  aggro:
    note: more ships to hold the lanes
    out: [2 Copper Harvest]
    in: [2 Dawn Galleon]
  control:
    out: [2 Thunder Veil, 1 Copper Storm]
    in: [2 Ember Snare, 1 Diesel Skiff]
