version: 1
summary: true  # a model-written paraphrase, not the author's text
entries:
  - id: set-up
    title: Set-up
    title_fr: Mise en place
    tags: [redraws]
    text: |-
      1. Put every base on 30 durability, or the format's.
      2. Shuffle your arsenal and draw five cards.
      3. No ship or structure with income and no cost? You may show everyone your hand, put it under your arsenal and draw five more.
      4. Still none? You may do it again, if the format allows.
      5. Pick who starts, with dice for instance, and play.
      In the first round, only the player who goes last attacks.
    text_fr: |-
      1. Mettez chaque base à 30 de durabilité, ou selon le format.
      2. Mélangez votre arsenal, piochez cinq cartes.
      3. Ni vaisseau ni structure sans coût et avec des revenus ? Vous pouvez montrer votre main à tous, la mettre sous votre arsenal et repiocher cinq cartes.
      4. Toujours rien ? Vous pouvez recommencer, si le format le permet.
      5. Désignez qui commence, aux dés par exemple, et jouez.
      Au premier tour de table, seul le dernier joueur attaque.

  - id: turn
    title: Your turn
    title_fr: Votre tour
    text: |-
      1. Resolve start-of-turn effects. Then your leftover resources drop to zero.
      2. Collect income from every ship and structure on your grid.
      3. Draw a card. If your arsenal is empty, you lose.
      4. Choose one:
      • pay for and deploy as many ships and structures from your hand as you like;
      • deploy nothing and draw one more card.
      5. Combat: every ship of yours must attack straight ahead, in the order you choose.
      6. Your turn is over. Play passes to your right.
    text_fr: |-
      1. Résolvez les effets de début de tour, puis vos ressources tombent à zéro.
      2. Encaissez les revenus de vos vaisseaux et structures déployés.
      3. Piochez une carte. Si votre arsenal est vide, vous perdez.
      4. Au choix :
      • payez et déployez autant de vaisseaux et de structures de votre main que vous voulez ;
      • ne déployez rien et piochez une carte de plus.
      5. Combat : tous vos vaisseaux doivent attaquer droit devant, dans l'ordre de votre choix.
      6. Votre tour est fini. Au joueur à votre droite.

  - id: resources
    title: Resources
    title_fr: Ressources
    text: |-
      • A cost in [T], [I], [O] or [P] takes that resource only. Any of the four pays a cost in [X].
      • Credits [X] can be spent on Neutral cards only, not even on the [X] of a faction's card.
      • Whatever you leave unspent lasts until your next turn starts. Use it for actions and reactions while others play.
      • As your turn starts, you can still spend it on actions, just before it drops to zero.
    text_fr: |-
      • Un coût en [T], [I], [O] ou [P] exige cette ressource. Chacune des quatre paie un coût en [X].
      • Les crédits [X] ne se dépensent que pour des cartes Neutres, pas même pour le [X] d'une carte de faction.
      • Ce que vous ne dépensez pas dure jusqu'au début de votre prochain tour. Payez-en des actions et des réactions pendant les tours adverses.
      • Au début de votre tour, vous pouvez encore le dépenser en actions, juste avant la remise à zéro.

  - id: recycling
    title: Scrap and recycling
    title_fr: Casse et recyclage
    text: |-
      A destroyed ship or structure goes to your scrap pile if it has income, and under your arsenal if not.
      <b>Recycle</b> at any time: move a card from your scrap pile to under your arsenal, and gain its income.
      These go under their owner's arsenal, and are neither destroyed nor scrapped:
      • a card that you <b>replace</b> with another;
      • a card that a reaction makes <b>fail</b> to deploy.
    text_fr: |-
      Un vaisseau ou une structure détruit va à la casse s'il a des revenus, sinon sous votre arsenal.
      <b>Recyclez</b> à tout moment : mettez une carte de votre casse sous votre arsenal et gagnez ses revenus.
      Vont sous l'arsenal de leur propriétaire, sans être détruites ni mises à la casse :
      • une carte que vous <b>remplacez</b> par une autre ;
      • une carte dont une réaction fait <b>échouer</b> le déploiement.

  - id: actions
    title: Actions and reactions
    title_fr: Actions et réactions
    text: |-
      [A] Play an <b>action</b> on anyone's turn, but never in answer to another action.
      [R] Play a <b>reaction</b> only when the event it names happens.
      Either one stops the game until it resolves. Only a reaction to it can cut in, and that starts a chain.
      You can recycle to pay. Once resolved, a card played from your hand goes under your arsenal. If it fails, the resources stay spent.
    text_fr: |-
      [A] Une <b>action</b> se joue pendant n'importe quel tour, jamais en réponse à une autre action.
      [R] Une <b>réaction</b> ne se joue que sur l'événement qu'elle indique.
      Toutes deux suspendent la partie jusqu'à leur résolution. Seule une réaction peut s'y intercaler, ce qui lance une chaîne.
      Vous pouvez recycler pour payer. Résolue, une carte jouée de la main va sous votre arsenal. Si elle échoue, les ressources restent dépensées.

  - id: chains-and-priority
    title: Chains and priority
    title_fr: Chaînes et priorité
    text: |-
      <b>Chain</b>: only the newest reaction can be answered. Resolve from the newest back to the event that began it.
      <b>Priority</b>: when players want to act at the same moment, opponents go first, in turn order from the next to play. Whoever's turn it is goes last.
      Speak up before a card is shown and starts to resolve.
    text_fr: |-
      <b>Chaîne</b> : on ne répond qu'à la dernière réaction. Résolvez de la plus récente jusqu'à l'événement d'origine.
      <b>Priorité</b> : si plusieurs joueurs veulent agir au même instant, les adversaires passent d'abord, dans l'ordre du tour à partir du prochain à jouer. Celui dont c'est le tour passe en dernier.
      Annoncez-vous avant qu'une carte soit révélée et commence à se résoudre.

  - id: combat
    title: Combat and the grid
    title_fr: Combat et grille
    diagram: grid
    text: |-
      Four ships [S] in front, four structures [B] behind.
      A ship hits the enemy ship in its lane, or else the structure, or else the base. The attacker's weapons come off the target's durability. At 0 or less the target is destroyed.
      Repairs never take a card or base past its starting durability.
    text_fr: |-
      Quatre vaisseaux [S] devant, quatre structures [B] derrière.
      Un vaisseau touche le vaisseau d'en face, sinon la structure, sinon la base. Les armes de l'attaquant sont retirées de la durabilité de la cible, détruite à 0 ou moins.
      Ni carte ni base ne se répare au-delà de sa durabilité initiale.

  - id: winning
    title: Winning and losing
    title_fr: Victoire et défaite
    text: |-
      You <b>lose</b> when:
      • your base is down to 0 durability or less;
      • you have to draw and your arsenal is empty;
      • you surrender.
      You <b>win</b> when yours is the only base left.
      It is a <b>draw</b> if all bases fall together, or if everyone agrees to one.
    text_fr: |-
      Vous <b>perdez</b> si :
      • votre base tombe à 0 de durabilité ou moins ;
      • vous devez piocher et votre arsenal est vide ;
      • vous abandonnez.
      Vous <b>gagnez</b> quand il ne reste que votre base.
      La partie est <b>nulle</b> si toutes les bases tombent ensemble, ou si tout le monde en convient.

  - id: more-than-two-players
    title: More than two players
    title_fr: À plus de deux joueurs
    text: |-
      Your 4x2 grid becomes two halves of 2x2. The left one fights your nearest opponent on the left, and the right one your nearest on the right.
      When a player is knocked out, shift cards as needed to face the nearest ones still in.
      Alliances are allowed, but your ships still have to attack every turn.
      The last base standing wins.
    text_fr: |-
      Votre grille de 4x2 forme deux moitiés de 2x2. Celle de gauche affronte votre plus proche adversaire à gauche, celle de droite le plus proche à droite.
      Quand un joueur est éliminé, déplacez au besoin les cartes face aux plus proches encore en lice.
      Les alliances sont permises, mais vos vaisseaux doivent attaquer à chaque tour.
      La dernière base debout l'emporte.

  - id: keywords-combat
    title: "Keywords: combat"
    title_fr: "Mots-clés : combat"
    text: |-
      <b>Slow</b>: no attack in the turn it arrives.
      <b>Bombard N</b>: attacking a ship or structure also takes N from the next structure or base behind.
      <b>Spread shot N</b>: its attack also takes N from each enemy ship opposite your four lanes.
      <b>Retaliate N</b>: a ship that damages it loses N (not set off by another Retaliate).
      <b>Plating N</b>: each durability loss is N smaller.
    text_fr: |-
      <b>Slow</b> : n'attaque pas le tour de son arrivée.
      <b>Bombard N</b> : attaquer un vaisseau ou une structure retire aussi N à la structure ou base suivante.
      <b>Spread shot N</b> : son attaque retire aussi N à chaque vaisseau ennemi face à vos quatre couloirs.
      <b>Retaliate N</b> : un vaisseau qui l'endommage perd N (sauf par un autre Retaliate).
      <b>Plating N</b> : chaque perte de durabilité est réduite de N.

  - id: keywords-other
    title: "Keywords: the rest"
    title_fr: "Mots-clés : suite"
    text: |-
      As your turn starts:
      • <b>Weaken N</b>: the ship opposite loses N.
      • <b>Regenerate N</b>: it recovers N.
      • <b>Repair N</b>: your other ships each recover N.
      <b>Cheap repairs</b>: when destroyed, it may go on top of your arsenal instead of the scrap pile.
      <b>Predict</b>: see your arsenal's top card; you may move it to the bottom.
      <b>Deny</b>: the same, on an opponent's arsenal.
    text_fr: |-
      Au début de votre tour :
      • <b>Weaken N</b> : le vaisseau d'en face perd N.
      • <b>Regenerate N</b> : la carte récupère N.
      • <b>Repair N</b> : vos autres vaisseaux récupèrent N chacun.
      <b>Cheap repairs</b> : détruite, la carte peut aller sur votre arsenal plutôt qu'à la casse.
      <b>Predict</b> : regardez la première carte de votre arsenal ; vous pouvez la mettre dessous.
      <b>Priver</b> : de même, sur un arsenal adverse.
