# For the cards of your own box: copy this folder, fill in cards.csv, and give it to --cards.
# Its rows are the cards that the rulebook names. Replace each ?, with - for none, and add the rest.
version: 1
name: my-invaders
extends: invaders
cards: cards.csv
