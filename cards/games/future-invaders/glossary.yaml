version: 1
summary: true  # a model-written paraphrase, not the author's text
entries:
  - id: action
    title: Action
    title_fr: Action
    text: |-
      [A] A single-use card, or an ability of a deployed card, that can be played on anyone's turn but not in answer to another action. The game stops until it resolves.
    text_fr: |-
      [A] Carte à usage unique, ou capacité d'une carte déployée, jouable pendant le tour de n'importe qui, mais pas en réponse à une autre action. La partie s'interrompt jusqu'à sa résolution.

  - id: arsenal
    title: Arsenal
    title_fr: Arsenal
    tags: [library]
    text: |-
      Your face-down deck of 30 or more cards. You draw from its top, and used cards return underneath.
    text_fr: |-
      Votre paquet d'au moins 30 cartes, face cachée. Vous piochez sur le dessus, et les cartes utilisées retournent dessous.

  - id: base
    title: Base
    title_fr: Base
    text: |-
      What you defend. It starts on 30 durability, and you lose when it reaches 0 or less.
    text_fr: |-
      Ce que vous défendez. Elle commence à 30 de durabilité, et vous perdez quand elle tombe à 0 ou moins.

  - id: chain
    title: Chain reaction
    title_fr: Réaction en chaîne
    tags: [stack]
    text: |-
      A series of reactions, each answering the one before. Only the newest can be answered, and they resolve from newest to oldest.
    text_fr: |-
      Suite de réactions dont chacune répond à la précédente. On ne peut répondre qu'à la dernière, et elles se résolvent de la plus récente à la plus ancienne.

  - id: combat
    title: Combat
    title_fr: Combat
    text: |-
      The last step of your turn, in which every ship of yours has to attack down its lane.
    text_fr: |-
      Dernière étape de votre tour, où chacun de vos vaisseaux doit attaquer dans son couloir.

  - id: cost
    title: Cost
    title_fr: Coût
    text: |-
      The resources you pay to play a card, shown at its top left. A card without one is free.
    text_fr: |-
      Ressources à payer pour jouer une carte, indiquées en haut à gauche. Une carte sans coût est gratuite.

  - id: deploy
    title: Deploy
    title_fr: Déployer
    text: |-
      To pay for a ship or structure in your hand and put it on your grid.
    text_fr: |-
      Payer un vaisseau ou une structure de votre main et le poser sur votre grille.

  - id: destroy
    title: Destroy
    title_fr: Détruire
    text: |-
      A ship or structure is destroyed at 0 durability or less, or when an effect says so. It goes to the scrap pile if it has income, and under the arsenal if not.
    text_fr: |-
      Un vaisseau ou une structure est détruit à 0 de durabilité ou moins, ou quand un effet l'indique. La carte va à la casse si elle a des revenus, sinon sous l'arsenal.

  - id: draw
    title: Draw
    title_fr: Piocher
    text: |-
      To take the top card of your arsenal into your hand. With none left to draw, you lose.
    text_fr: |-
      Prendre en main la première carte de votre arsenal. S'il n'y en a plus à piocher, vous perdez.

  - id: durability
    title: Durability
    title_fr: Durabilité
    tags: [health, life]
    text: |-
      How much a ship, structure or base can lose before it is destroyed. Cards show it at the bottom right. Repairs stop at the starting value.
    text_fr: |-
      Ce qu'un vaisseau, une structure ou une base peut perdre avant sa destruction. Elle figure en bas à droite des cartes. Les réparations s'arrêtent à la valeur de départ.

  - id: effect
    title: Effect
    title_fr: Effet
    text: |-
      Whatever a card makes happen: an action, a reaction or any other part of its text.
    text_fr: |-
      Tout ce qu'une carte provoque : une action, une réaction ou tout autre élément de son texte.

  - id: faction
    title: Faction
    title_fr: Faction
    text: |-
      Terrans, Invaders, Organics or Pirates. Each has its own resource, and an arsenal can mix them freely.
    text_fr: |-
      Terriens, Envahisseurs, Organiques ou Pirates. Chacune a sa ressource, et un arsenal peut les mélanger librement.

  - id: fail
    title: Fail
    title_fr: Échouer
    tags: [counter]
    text: |-
      What fails does not happen, though its resources stay spent. A card that fails to deploy goes under its owner's arsenal without being destroyed.
    text_fr: |-
      Ce qui échoue n'a pas lieu, mais les ressources restent dépensées. Une carte dont le déploiement échoue va sous l'arsenal de son propriétaire sans être détruite.

  - id: grid
    title: Grid
    title_fr: Grille
    text: |-
      Your eight slots: four in front for ships and four behind for structures.
    text_fr: |-
      Vos huit emplacements : quatre devant pour les vaisseaux et quatre derrière pour les structures.

  - id: hand
    title: Hand
    title_fr: Main
    text: |-
      The cards you have drawn and not yet played. It is secret, starts at five cards and has no size limit.
    text_fr: |-
      Les cartes piochées que vous n'avez pas encore jouées. Elle est secrète, compte cinq cartes au départ et n'a pas de limite.

  - id: income
    title: Income
    title_fr: Revenus
    text: |-
      The resources a card gives as each of your turns starts while it is deployed, and once when you recycle it. Shown at the top right.
    text_fr: |-
      Ressources qu'une carte rapporte au début de chacun de vos tours tant qu'elle est déployée, et une fois quand vous la recyclez. Ils figurent en haut à droite.

  - id: lane
    title: Lane
    title_fr: Couloir
    text: |-
      One of the grid's four columns, together with the enemy column opposite. A ship attacks along its own lane.
    text_fr: |-
      Une des quatre colonnes de la grille, avec la colonne ennemie qui lui fait face. Un vaisseau attaque dans son propre couloir.

  - id: neutral
    title: Neutral
    title_fr: Neutre
    text: |-
      A card of no faction. Any resource pays for it, while the credits [X] that it earns pay for Neutral cards only.
    text_fr: |-
      Carte sans faction. Elle se paie avec n'importe quelle ressource, mais les crédits [X] qu'elle rapporte ne paient que des cartes Neutres.

  - id: pinnacle
    title: Pinnacle
    title_fr: Suprême
    text: |-
      One of the two rarities limited to a single copy in an arsenal. The other is Renowned.
    text_fr: |-
      Une des deux raretés limitées à un exemplaire par arsenal. L'autre est Renommé.

  - id: priority
    title: Priority
    title_fr: Priorité
    text: |-
      Who goes first when players act at the same moment: the opponents in turn order, then the player whose turn it is.
    text_fr: |-
      Ordre de passage quand des joueurs agissent au même instant : les adversaires dans l'ordre du tour, puis le joueur dont c'est le tour.

  - id: reaction
    title: Reaction
    title_fr: Réaction
    text: |-
      [R] A single-use card, or an ability of a deployed card, that can only answer the event named in its text. Using it is optional.
    text_fr: |-
      [R] Carte à usage unique, ou capacité d'une carte déployée, qui ne peut répondre qu'à l'événement indiqué dans son texte. Son usage est facultatif.

  - id: recycle
    title: Recycle
    title_fr: Recycler
    text: |-
      To gain the income of a card in your scrap pile and put that card under your arsenal. Allowed at any time.
    text_fr: |-
      Gagner les revenus d'une carte de votre casse et la mettre sous votre arsenal. C'est permis à tout moment.

  - id: redraw
    title: Redraw
    title_fr: Changer de main
    tags: [mulligan]
    text: |-
      To show an opening hand with no free source of income, put it under your arsenal and draw five more cards. Competitive play allows it once.
    text_fr: |-
      Montrer une main de départ sans source gratuite de revenus, la mettre sous votre arsenal et piocher cinq autres cartes. En compétition, c'est permis une seule fois.

  - id: remove
    title: Remove from the game
    title_fr: Retirer de la partie
    tags: [exile]
    text: |-
      To set a card aside for the rest of the game, outside both the scrap pile and the arsenal.
    text_fr: |-
      Mettre une carte de côté pour le reste de la partie, hors de la casse comme de l'arsenal.

  - id: renowned
    title: Renowned
    title_fr: Renommé
    text: |-
      One of the two rarities limited to a single copy in an arsenal. The other is Pinnacle.
    text_fr: |-
      Une des deux raretés limitées à un exemplaire par arsenal. L'autre est Suprême.

  - id: replace
    title: Replace
    title_fr: Remplacer
    text: |-
      To deploy into a slot that one of your cards fills. The old card goes under your arsenal and does not count as destroyed.
    text_fr: |-
      Déployer sur un emplacement occupé par une de vos cartes. L'ancienne va sous votre arsenal et ne compte pas comme détruite.

  - id: reserves
    title: Reserves
    title_fr: Réserves
    tags: [sideboard]
    text: |-
      Spare cards that come with a prebuilt arsenal, meant for swaps between games. No rule on their number is known.
    text_fr: |-
      Cartes de rechange fournies avec un arsenal préconstruit, destinées aux échanges entre les parties. On ne connaît aucune règle sur leur nombre.

  - id: resources
    title: Resources
    title_fr: Ressources
    tags: [mana]
    text: |-
      What costs are paid with: Terran oil [T], Invader tech [I], Organic essence [O], Pirate scrap [P] and Neutral credits [X]. Unspent ones last until your next turn starts.
    text_fr: |-
      Ce qui paie les coûts : pétrole des Terriens [T], technologie des Envahisseurs [I], essence des Organiques [O], ferraille des Pirates [P] et crédits des Neutres [X]. Celles qui restent durent jusqu'au début de votre prochain tour.

  - id: ruling
    title: Ruling
    title_fr: Jugement
    text: |-
      An official answer on how to read an ambiguous rule or card.
    text_fr: |-
      Réponse officielle sur la façon de lire une règle ou une carte ambiguë.

  - id: scrap-pile
    title: Scrap pile
    title_fr: Casse
    tags: [graveyard, discard pile]
    text: |-
      The face-up pile where your destroyed cards with income wait to be recycled. It is a different thing from scrap [P], the Pirates' resource.
    text_fr: |-
      Pile face visible où vos cartes détruites qui ont des revenus attendent d'être recyclées. À ne pas confondre avec [P], la ressource des Pirates.

  - id: ship
    title: Ship
    title_fr: Vaisseau
    text: |-
      [S] A card for the front row of your grid. It attacks on each of your turns.
    text_fr: |-
      [S] Carte de la rangée avant de votre grille. Il attaque à chacun de vos tours.

  - id: structure
    title: Structure
    title_fr: Structure
    text: |-
      [B] A card for the back row of your grid. It shields your base from attacks in its lane.
    text_fr: |-
      [B] Carte de la rangée arrière de votre grille. Elle protège votre base des attaques de son couloir.

  - id: weapons
    title: Weapons
    title_fr: Armes
    text: |-
      The durability that a ship's attack takes from its target. Shown at the bottom left.
    text_fr: |-
      Durabilité que l'attaque d'un vaisseau retire à sa cible. Elles figurent en bas à gauche.

  - id: bombard
    title: Bombard
    title_fr: Bombard
    keyword: Bombard
    tags: [keyword_bombard, bombardment]
    text: |-
      Bombard N: when it attacks a ship or structure, the next structure or base behind the target also loses N durability.
    text_fr: |-
      Bombard N : quand cette carte attaque un vaisseau ou une structure, la première structure ou base derrière la cible perd aussi N de durabilité.

  - id: cheap-repairs
    title: Cheap repairs
    title_fr: Cheap repairs
    keyword: Cheap repairs
    tags: [keyword_cheap_repairs]
    text: |-
      When it is destroyed, you may put it on top of your arsenal instead of in your scrap pile.
    text_fr: |-
      Quand cette carte est détruite, vous pouvez la mettre sur votre arsenal plutôt qu'à la casse.

  - id: deny
    title: Deny
    title_fr: Priver
    keyword: Deny
    tags: [keyword_deny]
    text: |-
      See which card an opponent would draw next. You may move it to the bottom of their arsenal.
    text_fr: |-
      Regardez la première carte de l'arsenal d'un adversaire. Vous pouvez la mettre dessous.

  - id: overgrown
    title: Overgrown
    title_fr: Overgrown
    keyword: Overgrown
    text: |-
      A mark that Overgrown Patrol bears and can give to a ship. By that card's text, Overgrown ships are immune to Blossoming ships.
    text_fr: |-
      Une marque que porte Overgrown Patrol, qui peut la donner à un vaisseau. D'après cette carte, les vaisseaux Overgrown sont insensibles aux vaisseaux Blossoming.

  - id: plating
    title: Plating
    title_fr: Plating
    keyword: Plating
    tags: [keyword_plating, armour, armor]
    text: |-
      Plating N: each loss of durability that it suffers is N smaller.
    text_fr: |-
      Plating N : chaque perte de durabilité subie par cette carte est réduite de N.

  - id: predict
    title: Predict
    title_fr: Predict
    keyword: Predict
    tags: [keyword_predict]
    text: |-
      See which card you would draw next. You may move it to the bottom of your arsenal.
    text_fr: |-
      Regardez la première carte de votre arsenal. Vous pouvez la mettre dessous.

  - id: regenerate
    title: Regenerate
    title_fr: Regenerate
    keyword: Regenerate
    tags: [keyword_regenerate, regeneration]
    text: |-
      Regenerate N: as your turn starts, it recovers N durability.
    text_fr: |-
      Regenerate N : au début de votre tour, cette carte récupère N de durabilité.

  - id: repair
    title: Repair
    title_fr: Repair
    keyword: Repair
    tags: [keyword_repair]
    text: |-
      Repair N: as your turn starts, each of your other ships recovers N durability.
    text_fr: |-
      Repair N : au début de votre tour, chacun de vos autres vaisseaux récupère N de durabilité.

  - id: retaliate
    title: Retaliate
    title_fr: Retaliate
    keyword: Retaliate
    tags: [keyword_retaliate]
    text: |-
      Retaliate N: a ship that damages it loses N durability. Damage from another Retaliate does not set it off.
    text_fr: |-
      Retaliate N : un vaisseau qui endommage cette carte perd N de durabilité. Les dégâts d'un autre Retaliate ne le déclenchent pas.

  - id: slow
    title: Slow
    title_fr: Slow
    keyword: Slow
    tags: [keyword_slow, summoning sickness]
    text: |-
      It does not attack in the turn it arrives.
    text_fr: |-
      Cette carte n'attaque pas le tour de son arrivée.

  - id: spread-shot
    title: Spread shot
    title_fr: Spread shot
    keyword: Spread shot
    tags: [keyword_spread_shot]
    text: |-
      Spread shot N: when it attacks, every enemy ship opposite your four lanes also loses N durability.
    text_fr: |-
      Spread shot N : quand cette carte attaque, chaque vaisseau ennemi face à vos quatre couloirs perd aussi N de durabilité.

  - id: weaken
    title: Weaken
    title_fr: Weaken
    keyword: Weaken
    tags: [keyword_weaken]
    text: |-
      Weaken N: as your turn starts, the ship opposite it loses N durability.
    text_fr: |-
      Weaken N : au début de votre tour, le vaisseau en face de cette carte perd N de durabilité.
