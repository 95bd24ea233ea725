version: 1
summary: true  # a model-written paraphrase, not the author's text
entries:
  - id: set-up
    title: Set-up
    title_fr: Mise en place
    text: |-
      1. Lay out the board, Earth edge towards Mankind.
      2. Plot marker on 10 (11 for decks of 71-80 cards, 12 for 81-90).
      3. A marker on each strategy, and one Mankind token on Ops Centre.
      4. Shuffle the 11 heroes face down. Mankind puts the top one face up in any zone.
      5. Shuffle your deck and draw five cards.
      The Invader goes first.
    text_fr: |-
      1. Posez le plateau, bord de la Terre vers l'Humanité.
      2. Marqueur d'invasion sur 10 (11 avec des paquets de 71 à 80 cartes, 12 de 81 à 90).
      3. Un marqueur par stratégie, un jeton Humanité sur Ops Centre.
      4. Mélangez les 11 héros face cachée. L'Humanité pose le premier, visible, dans une zone au choix.
      5. Mélangez votre paquet et piochez cinq cartes.
      L'Envahisseur commence.

  - id: turn
    title: Your turn
    title_fr: Votre tour
    text: |-
      1. <b>Draw</b> two cards. There is no hand limit.
      2. <b>Main phase</b>. Mankind straightens a sideways hero. Then, in any order:
      • play cards;
      • use your cards in play;
      • enable strategies;
      • Invader only: one plot action.
      3. <b>Attack</b> (Invader only, compulsory) in all three zones. If Mankind was not drained this turn, the plot marker drops one space.
    text_fr: |-
      1. <b>Piochez</b> deux cartes. Main sans limite.
      2. <b>Phase principale</b>. L'Humanité redresse son héros incliné. Puis, dans l'ordre voulu :
      • jouez des cartes ;
      • utilisez vos cartes en jeu ;
      • activez des stratégies ;
      • Envahisseur : une action d'invasion.
      3. <b>Attaque</b> (Envahisseur seul, obligatoire) dans les trois zones. Si l'Humanité n'a pas été drainée ce tour-ci, le marqueur descend d'une case.

  - id: costs
    title: Discard and drain costs
    title_fr: Coûts de défausse et de drain
    text: |-
      <b>Discard N</b>: discard N other cards from your hand.
      <b>Drain N</b>: turn your deck's top N cards onto your discard pile. This is not drawing.
      Pay every cost in full, once, as you play the card, even if it gets cancelled.
      A card with power needs a free slot. Any other is a one-shot: resolve it and discard it.
      Discard piles are open to both players and keep their order.
    text_fr: |-
      <b>Défausse N</b> : défaussez N autres cartes de votre main.
      <b>Drain N</b> : retournez les N premières cartes de votre paquet sur votre défausse. Ce n'est pas piocher.
      Payez tout, une fois, en jouant la carte, même si elle est annulée.
      Une carte avec une puissance demande un emplacement libre. Les autres se résolvent puis se défaussent.
      Les défausses sont publiques et gardent leur ordre.

  - id: zones
    title: Zones
    title_fr: Zones
    text: |-
      Pacific Rim, Eurasia and Africa each have four slots a side. Pacific Rim and Africa are not adjacent.
      Mankind can sacrifice a card to make room, but only in a full zone. The Invader never can.
      Each -1 token lowers a zone's power until Mankind removes it. At 0 the zone takes no more. Lowering it is not draining.
    text_fr: |-
      Pacific Rim, Eurasia et Africa ont chacune quatre emplacements par camp. Pacific Rim et Africa ne sont pas adjacentes.
      L'Humanité peut sacrifier une carte pour faire de la place, mais seulement dans une zone pleine. L'Envahisseur, jamais.
      Chaque jeton -1 réduit la puissance d'une zone jusqu'à ce que l'Humanité le retire. À 0, elle n'en reçoit plus. La réduire n'est pas drainer.

  - id: attack
    title: The attack
    title_fr: L'attaque
    text: |-
      In each zone separately:
      1. <b>Attack</b>: add up the power of the Invader's cards.
      2. <b>Defence</b>: add up the power of Mankind's cards and of the zone. A sideways hero adds nothing.
      3. If attack is higher, Mankind drains the difference. Otherwise nothing happens.
      Then, if Mankind was not drained at all this turn, the plot marker drops one space.
    text_fr: |-
      Dans chaque zone, séparément :
      1. <b>Attaque</b> : additionnez la puissance des cartes de l'Envahisseur.
      2. <b>Défense</b> : additionnez celle des cartes de l'Humanité et de la zone. Un héros incliné n'ajoute rien.
      3. Si l'attaque est supérieure, l'Humanité draine la différence. Sinon, rien.
      Puis, si l'Humanité n'a pas du tout été drainée ce tour-ci, le marqueur d'invasion descend d'une case.

  - id: heroes
    title: Heroes
    title_fr: Héros
    text: |-
      One hero is always in play, and counts as a Defender. It cannot be sacrificed on the Invader's turn.
      Destroyed or sacrificed, it leaves the game. Put the next one in any zone at once, sideways: it can be targeted, but adds no power until it straightens in Mankind's next main phase.
      A +1 token adds power, not an extra life.
      With the last hero gone, the Invader wins.
    text_fr: |-
      Il y a toujours un héros en jeu ; il compte comme Defender. On ne peut pas le sacrifier pendant le tour de l'Envahisseur.
      Détruit ou sacrifié, il quitte la partie. Posez aussitôt le suivant, incliné, dans une zone : il peut être ciblé, mais ne défend qu'une fois redressé, à la prochaine phase principale de l'Humanité.
      Un jeton +1 donne de la puissance, pas une vie.
      Plus de héros : l'Envahisseur gagne.

  - id: mankind-strategies-1
    title: Mankind's strategies (1/2)
    title_fr: "Stratégies : Humanité (1/2)"
    text: |-
      On your turn:
      <b>Ops Centre</b>: spend one of its tokens to move a Defender to any other zone.
      <b>Perform Alien Autopsies at Hanger 18</b> (once a game): shuffle your top five discards into your deck. Plot marker up 1.
      <b>Sanction "Clean Slate Protocol"</b> (once a game): shuffle your hand into your deck and draw as many cards.
    text_fr: |-
      Pendant votre tour :
      <b>Ops Centre</b> : dépensez un de ses jetons pour déplacer un Defender vers une autre zone.
      <b>Perform Alien Autopsies at Hanger 18</b> (une fois par partie) : mélangez les cinq cartes du dessus de votre défausse dans votre paquet. Marqueur d'invasion +1.
      <b>Sanction "Clean Slate Protocol"</b> (une fois par partie) : mélangez votre main dans votre paquet et repiochez autant.

  - id: mankind-strategies-2
    title: Mankind's strategies (2/2)
    title_fr: "Stratégies : Humanité (2/2)"
    text: |-
      Each once a game:
      <b>Activate Project 'Chainmail'</b>: stop an Invader card from destroying the hero, even on their turn. Its other targets are not saved.
      <b>Provoke Suicide Mission 'Retribution-Alpha'</b>: on your turn, sacrifice a Defender and discard the Invader's top card. If it has the icon shown on the board, they miss their next attack phase.
    text_fr: |-
      Chacune une fois par partie :
      <b>Activate Project 'Chainmail'</b> : empêchez une carte adverse de détruire le héros, même hors de votre tour. Ses autres cibles ne sont pas sauvées.
      <b>Provoke Suicide Mission 'Retribution-Alpha'</b> : à votre tour, sacrifiez un Defender et défaussez la première carte du paquet adverse. Si elle porte l'icône du plateau, l'Envahisseur saute sa prochaine phase d'attaque.

  - id: invader-strategies-1
    title: Invader strategies (1/2)
    title_fr: "Stratégies : Envahisseur (1/2)"
    text: |-
      Each once a game, on your turn:
      <b>Drain the Indian Ocean</b>: draw three cards. Plot marker down 2.
      <b>Atomise the Moon</b>: draw two cards. Plot marker down 2.
      Each leaves a penalty for the rest of the game: cards with the icon that the board shows for it cost one more discard.
    text_fr: |-
      Chacune une fois par partie, à votre tour :
      <b>Drain the Indian Ocean</b> : piochez trois cartes. Marqueur d'invasion -2.
      <b>Atomise the Moon</b> : piochez deux cartes. Marqueur d'invasion -2.
      Chacune laisse une pénalité pour le reste de la partie : les cartes portant l'icône que le plateau lui associe coûtent une défausse de plus.

  - id: invader-strategies-2
    title: Invader strategies (2/2)
    title_fr: "Stratégies : Envahisseur (2/2)"
    text: |-
      Each once a game, on your turn:
      <b>Seed City with Bodysnatcher Pods</b>: in this attack phase, one Defender (even the hero) counts its power for you instead. Then drain two of your cards.
      <b>Melt the Ice Caps</b>: shuffle your hand into your deck and draw as many cards.
      <b>Heat the Atmosphere</b>: shuffle your top five discards into your deck. Plot marker down 1.
    text_fr: |-
      Chacune une fois par partie, à votre tour :
      <b>Seed City with Bodysnatcher Pods</b> : pour cette phase d'attaque, la puissance d'un Defender (même le héros) passe dans votre camp. Puis drainez deux de vos cartes.
      <b>Melt the Ice Caps</b> : mélangez votre main dans votre paquet et repiochez autant.
      <b>Heat the Atmosphere</b> : mélangez les cinq cartes du dessus de votre défausse dans votre paquet. Marqueur d'invasion -1.

  - id: plot-track
    title: The plot track
    title_fr: La piste d'invasion
    text: |-
      The marker never goes above 12. On 0, Mankind wins.
      <b>Plot action</b> (Invader, once a turn): marker down 1 to draw a card, or to make a card in hand cost one less.
      <b>No drain</b>: marker down 1 more after an Invader turn in which no attack or effect made Mankind drain a card. A prevented drain does not count, nor do Mankind's own costs.
    text_fr: |-
      Le marqueur ne dépasse jamais 12. À 0, l'Humanité gagne.
      <b>Action d'invasion</b> (Envahisseur, une fois par tour) : marqueur -1 pour piocher une carte ou réduire de un le coût d'une carte en main.
      <b>Aucun drain</b> : encore -1 après un tour de l'Envahisseur où ni attaque ni effet n'a drainé l'Humanité. Un drain empêché ne compte pas, ni les coûts qu'elle paie elle-même.

  - id: mankind-wins
    title: How Mankind wins
    title_fr: Victoire de l'Humanité
    text: |-
      At once, when any of these happens:
      • the Invader has to draw or drain from an empty deck;
      • the plot marker reaches 0;
      • Biological Weapon Package - Codenamed 'Alluring Succubus' holds five tokens;
      • the Invader causes both decks to run out together.
    text_fr: |-
      Immédiate, dans chacun de ces cas :
      • l'Envahisseur doit piocher ou drainer avec un paquet vide ;
      • le marqueur d'invasion atteint 0 ;
      • Biological Weapon Package - Codenamed 'Alluring Succubus' porte cinq jetons ;
      • l'Envahisseur provoque l'épuisement simultané des deux paquets.

  - id: invader-wins
    title: How the Invader wins
    title_fr: Victoire de l'Envahisseur
    text: |-
      At once, when any of these happens:
      • Mankind has to draw or drain from an empty deck;
      • Eurasia is down to 0 power;
      • Pacific Rim and Africa are both down to 0 power;
      • the last of the 11 heroes is destroyed or sacrificed;
      • Black-goo-sprayer Support Warmachine holds five tokens.
    text_fr: |-
      Immédiate, dans chacun de ces cas :
      • l'Humanité doit piocher ou drainer avec un paquet vide ;
      • la puissance d'Eurasia tombe à 0 ;
      • celles de Pacific Rim et d'Africa sont toutes deux à 0 ;
      • le dernier des 11 héros est détruit ou sacrifié ;
      • Black-goo-sprayer Support Warmachine porte cinq jetons.

  - id: terms
    title: Terms
    title_fr: Termes du jeu
    text: |-
      <b>Destroy</b>: to its owner's discard pile. A hero leaves the game instead.
      <b>Sacrifice</b>: the same, but nothing can prevent it.
      <b>Opposing</b>: on the other side of the same zone.
      <b>Impervious</b>: neither affected nor destroyed by what its text lists.
      <b>Every turn</b>: its controller's turns only.
      <b>Keywords</b> (Tank, Robot...) matter only when a card refers to them.
    text_fr: |-
      <b>Destroy</b> (détruire) : à la défausse de son propriétaire. Un héros quitte la partie.
      <b>Sacrifice</b> : de même, sans que rien puisse l'empêcher.
      <b>Opposing</b> : en face, dans la même zone.
      <b>Impervious</b> : ni affectée ni détruite par ce que son texte cite.
      <b>Every turn</b> : aux seuls tours de qui la contrôle.
      Les <b>mots-clés</b> (Tank, Robot...) ne comptent que si une carte les cite.
