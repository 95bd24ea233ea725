# Made-up cards, so that Invaders can be played without the box. None of them is part of the game.
version: 1
name: invaders-practice
title: Made-up practice cards for Invaders
game: invaders
date: 2027-01-04
complete: true
made_up: true
cards: cards.csv
