# The notes on single cards that only the rulebook's other edition has. They bear no date.
version: 1
summary: true  # a model-written paraphrase, not the author's text
entries:
  - id: upkeep-is-compulsory
    title: The drain of Daddy Long Legs is compulsory
    title_fr: Le drain de Daddy Long Legs est obligatoire
    cards: ["Daddy Long Legs"]
    text: |-
      Keeping Daddy Long Legs costs, among other things, a drain of two more cards each turn. You have no way to decline it.
    text_fr: |-
      Garder Daddy Long Legs coûte, entre autres, un drain de deux cartes de plus à chaque tour. Impossible de le refuser.

  - id: black-goo
    title: Winning with The Black Goo
    title_fr: Gagner avec The Black Goo
    cards: ["The Black Goo"]
    text: |-
      The Black Goo remains until something destroys or removes it. With it on one of Pacific Rim and Africa, and three -1 tokens on the other, the game goes to the Invader.
    text_fr: |-
      The Black Goo reste en jeu tant que rien ne la détruit ni ne la retire. Si elle est sur Pacific Rim ou sur Africa, et que l'autre de ces zones porte trois jetons -1, l'Envahisseur gagne.

  - id: one-effect-a-tripod
    title: One effect for each of the Tripods
    title_fr: Un effet par exemplaire des Tripods
    cards: ["'Lucifer' Assault Tripods"]
    text: |-
      Each copy of 'Lucifer' Assault Tripods uses one of its effects in each turn of the Invader. Two copies need not pick the same one.
    text_fr: |-
      Chaque exemplaire de 'Lucifer' Assault Tripods utilise un de ses effets à chaque tour de l'Envahisseur. Deux exemplaires peuvent en choisir de différents.

  - id: mankind-attacks
    title: When Mankind attacks
    title_fr: Quand l'Humanité attaque
    cards: ["'Black Narcissus' Weapons Array"]
    text: |-
      With 'Black Narcissus' Weapons Array on the table, Mankind's turn closes with an attack phase of its own, in a single zone.
    text_fr: |-
      Tant que 'Black Narcissus' Weapons Array est en jeu, le tour de l'Humanité se termine par sa propre phase d'attaque, dans une seule zone.

  - id: alone-in-a-zone
    title: A card that cannot stand alone
    title_fr: Une carte qui ne peut pas rester seule
    cards: ["'Archangel' Combat Robot"]
    text: |-
      Discard 'Archangel' Combat Robot as soon as its controller has no other card in that zone. Similar cards work the same way.
    text_fr: |-
      Défaussez 'Archangel' Combat Robot dès que le joueur qui la contrôle n'a plus d'autre carte dans cette zone. Il en va de même des cartes semblables.

  - id: round-a-protection
    title: Getting round a card's protection
    title_fr: Contourner la protection d'une carte
    cards: ["Majestic-12 Treaty", "'Revenant' Conqueror Beast"]
    text: |-
      Majestic-12 Treaty gets past the protection that some cards have. It can, for example, return 'Revenant' Conqueror Beast to the top of its owner's deck.
    text_fr: |-
      Majestic-12 Treaty passe outre la protection de certaines cartes. Elle peut par exemple renvoyer 'Revenant' Conqueror Beast sur le paquet de son propriétaire.

  - id: on-the-other-turn
    title: Cards for the opponent's turn
    title_fr: Cartes à jouer pendant le tour adverse
    cards: ["'Shadow' Team Operation", "Commander Straker", "Nanobot Storm Cloud"]
    text: |-
      You play 'Shadow' Team Operation, Commander Straker and Nanobot Storm Cloud while it is the other player's turn.
    text_fr: |-
      'Shadow' Team Operation, Commander Straker et Nanobot Storm Cloud se jouent pendant le tour de l'autre joueur.

  - id: hero-is-a-defender
    title: What destroys a Defender destroys the hero
    title_fr: Ce qui détruit un Defender détruit le héros
    cards: ["'Deathmonger' Bio-mechaniod Attack", "Nanobot Kill-Swarm"]
    text: |-
      Other cards see the hero as a Defender, so it can fall to 'Deathmonger' Bio-mechaniod Attack or to Nanobot Kill-Swarm.
    text_fr: |-
      Les autres cartes voient le héros comme un Defender : 'Deathmonger' Bio-mechaniod Attack ou Nanobot Kill-Swarm peuvent donc le détruire.
