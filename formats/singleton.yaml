# The website describes this format; its official name is not known.
version: 1
name: singleton
title: Singleton
description: At least 50 cards, one copy of each.
description_fr: Au moins 50 cartes, en un seul exemplaire chacune.
extends: prepared
size: {min: 50}
copies: 1
