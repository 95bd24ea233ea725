version: 1
summary: true  # a model-written paraphrase, not the author's text
entries:
  - id: cancel
    title: Cancel
    title_fr: Annuler (cancel)
    text: |-
      To stop a card while it is being played. Both it and the cancelling card are paid for and discarded.
    text_fr: |-
      Arrêter une carte au moment où elle est jouée. Elle et la carte qui l'annule sont payées, puis défaussées.

  - id: card-icons
    title: Card icons
    title_fr: Icônes des cartes
    text: |-
      Mankind's icons are Defender, Hero, Skull, Location, Tech and Support. The Invader's are Desolator, Tentacle, Pyramid, Invader, Pod, Scourge and Alien tech. Both sides use those for discard cost, drain, come-into-play effects and power.
    text_fr: |-
      Les icônes de l'Humanité sont Defender, Hero, Skull, Location, Tech et Support. Celles de l'Envahisseur sont Desolator, Tentacle, Pyramid, Invader, Pod, Scourge et Alien tech. Celles du coût de défausse, du drain, de l'entrée en jeu et de la puissance sont communes.

  - id: come-into-play
    title: Come-into-play effect
    title_fr: Effet d'entrée en jeu
    text: |-
      Text, marked with an icon, that happens only as its card arrives.
    text_fr: |-
      Texte, signalé par une icône, qui ne s'applique qu'à l'arrivée de sa carte.

  - id: defender
    title: Defender
    title_fr: Defender
    text: |-
      A kind of Mankind card, marked by an icon. Defenders and Locations supply most of the defence, and the hero counts as a Defender.
    text_fr: |-
      Catégorie de cartes de l'Humanité, signalée par une icône. Avec les lieux (Location), elles assurent l'essentiel de la défense ; le héros en fait partie.

  - id: destroy
    title: Destroy
    title_fr: Détruire (destroy)
    text: |-
      To send a card face up to its owner's discards. A destroyed hero leaves the game instead.
    text_fr: |-
      Envoyer une carte face visible sur la défausse de son propriétaire. Un héros détruit quitte la partie.

  - id: discard-cost
    title: Discard cost
    title_fr: Coût de défausse (discard)
    text: |-
      How many other cards you give up from your hand to play a card.
    text_fr: |-
      Nombre d'autres cartes de votre main à défausser pour jouer une carte.

  - id: drain
    title: Drain
    title_fr: Drain
    text: |-
      To turn cards off the top of your deck onto your discard pile, as a cost, after an attack or through an effect. It is not drawing. Having to drain from an empty deck loses the game.
    text_fr: |-
      Retourner des cartes du dessus de votre paquet sur votre défausse, pour un coût, après une attaque ou par un effet. Ce n'est pas piocher. Devoir drainer avec un paquet vide fait perdre la partie.

  - id: every-turn
    title: Every turn
    title_fr: À chaque tour (every turn)
    text: |-
      On a card, this means its controller's turns only.
    text_fr: |-
      Sur une carte, ces mots ne désignent que les tours du joueur qui la contrôle.

  - id: hero
    title: Heroes of the Resistance
    title_fr: Héros (Heroes of the Resistance)
    text: |-
      Mankind's 11 heroes, kept in a pile of their own. One is always in play, and the Invader wins when the last is gone.
    text_fr: |-
      Les 11 héros de l'Humanité, qui forment une pile à part. Il y en a toujours un en jeu, et l'Envahisseur gagne quand le dernier disparaît.

  - id: impervious
    title: Impervious
    title_fr: Impervious
    text: |-
      Safe from the cards, keywords or conditions that its text lists: they can neither affect nor destroy it.
    text_fr: |-
      À l'abri des cartes, mots-clés ou conditions que son texte énumère : ils ne peuvent ni l'affecter ni la détruire.

  - id: invasion-zone
    title: Invasion zone
    title_fr: Zone d'invasion
    text: |-
      Pacific Rim, Eurasia or Africa. Each has four slots a side, and a power of its own that helps Mankind defend.
    text_fr: |-
      Pacific Rim, Eurasia ou Africa. Chacune a quatre emplacements par camp et une puissance propre, qui aide l'Humanité à se défendre.

  - id: keyword
    title: Keyword
    title_fr: Mot-clé
    text: |-
      A label such as Tank, Robot or Infestation. It does nothing alone, but other cards can refer to it.
    text_fr: |-
      Étiquette comme Tank, Robot ou Infestation. Elle ne fait rien par elle-même, mais d'autres cartes peuvent s'y référer.

  - id: location
    title: Location
    title_fr: Lieu (Location)
    text: |-
      A kind of Mankind card that sits in a zone. Some arrive with tokens, which can all be used in one turn unless the card says otherwise.
    text_fr: |-
      Catégorie de cartes de l'Humanité qui se posent dans une zone. Certains lieux arrivent avec des jetons, tous utilisables en un tour sauf mention contraire.

  - id: one-shot
    title: One-shot
    title_fr: Usage unique (one-shot)
    text: |-
      A card with no power value. It takes no slot: do what it says and discard it.
    text_fr: |-
      Carte sans puissance. Elle n'occupe aucun emplacement : appliquez-la et défaussez-la.

  - id: opposing
    title: Opposing
    title_fr: Opposing
    text: |-
      On the other player's side of the same zone. An effect with this word reaches no other zone.
    text_fr: |-
      Du côté adverse de la même zone. Un effet qui emploie ce mot n'atteint aucune autre zone.

  - id: ops-centre
    title: Ops Centre
    title_fr: Ops Centre
    text: |-
      Mankind's space on the board, where a token can be spent to move a Defender to another zone. It starts with one.
    text_fr: |-
      Case de l'Humanité sur le plateau, où un jeton se dépense pour déplacer un Defender vers une autre zone. Elle en porte un au départ.

  - id: plot-action
    title: Plot action
    title_fr: Action d'invasion
    text: |-
      Once a turn, the Invader can lower the plot marker one space to draw a card or to make a card in hand cost one less.
    text_fr: |-
      Une fois par tour, l'Envahisseur peut descendre le marqueur d'invasion d'une case pour piocher une carte ou réduire de un le coût d'une carte de sa main.

  - id: plot-track
    title: Plot track
    title_fr: Piste d'invasion
    text: |-
      The Invader's countdown, also called the plan track. It normally starts on 10, stops at 12 and gives Mankind the win on 0.
    text_fr: |-
      Compte à rebours de l'Envahisseur (plot track ou plan track). Il part normalement de 10, plafonne à 12 et donne la victoire à l'Humanité à 0.

  - id: power
    title: Power
    title_fr: Puissance (power)
    text: |-
      What a card adds to its side's total in its zone; it can be zero or negative. A zone's own power counts for Mankind and never falls below 0.
    text_fr: |-
      Ce qu'une carte ajoute au total de son camp dans sa zone ; elle peut être nulle ou négative. La puissance propre d'une zone compte pour l'Humanité et ne descend jamais sous 0.

  - id: sacrifice
    title: Sacrifice
    title_fr: Sacrifier (sacrifice)
    text: |-
      To send a card face up to its owner's discards in a way that nothing can prevent. A sacrificed hero leaves the game instead.
    text_fr: |-
      Envoyer une carte face visible sur la défausse de son propriétaire, sans que rien puisse l'empêcher. Un héros sacrifié quitte la partie.

  - id: strategy
    title: Strategy
    title_fr: Stratégie
    text: |-
      An ability printed on the board, dormant until you flip its marker to enable it. Each works once a game.
    text_fr: |-
      Capacité imprimée sur le plateau, en sommeil jusqu'à ce que vous retourniez son marqueur pour l'activer. Chacune sert une fois par partie.
