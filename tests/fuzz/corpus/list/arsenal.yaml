name: Night Shift
cards:
  "15 Minutes": 1
  "Miner's Luck": 2
  "Déjà Vu": 2
  "Grab, Then Run": 2
