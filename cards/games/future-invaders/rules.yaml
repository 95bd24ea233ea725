version: 1
summary: true  # a model-written paraphrase, not the author's text
entries:
  - id: overview
    title: The game
    title_fr: Le jeu
    text: |-
      Future Invaders is a strategy card game about a war across the solar system of the future. Two or more players, with no upper limit, take turns; each defends a base and tries to destroy the others. The last one standing wins.
      The author publishes the rules and reminders as cards to print at home, along with optional lore cards on the setting. The website adds a glossary.
    text_fr: |-
      Future Invaders est un jeu de cartes de stratégie sur une guerre qui ravage le système solaire du futur. Deux joueurs ou plus, sans limite, jouent à tour de rôle ; chacun défend une base et cherche à détruire les autres. Le dernier en lice gagne.
      L'auteur publie les règles et les aide-mémoire sous forme de cartes à imprimer chez soi, ainsi que des cartes facultatives sur l'univers. Le site y ajoute un glossaire.

  - id: factions
    title: Factions
    title_fr: Factions
    text: |-
      Each of the four factions earns and pays in a resource of its own:
      • Terrans: oil [T]
      • Invaders: tech [I]
      • Organics: essence [O]
      • Pirates: scrap [P]
      Factions mix freely, but their resources do not: a faction's cost takes that faction's resource only.
      Neutral cards belong to no faction, and any resource pays for them. They earn credits [X], which are good for Neutral cards and nothing else: an [X] in the cost of a faction's card takes any of the four other resources.
    text_fr: |-
      Chacune des quatre factions produit et dépense sa propre ressource :
      • Terriens : pétrole [T]
      • Envahisseurs : technologie [I]
      • Organiques : essence [O]
      • Pirates : ferraille [P]
      Les factions se mélangent librement, mais pas leurs ressources : le coût d'une faction ne se paie qu'avec la ressource de celle-ci.
      Les cartes Neutres n'appartiennent à aucune faction et se paient avec n'importe quelle ressource. Elles rapportent des crédits [X], valables uniquement pour les cartes Neutres : un [X] dans le coût d'une carte de faction se paie avec l'une des quatre autres ressources.

  - id: arsenal
    title: Arsenal
    title_fr: Arsenal
    tags: [deck size, minimum, maximum, copies]
    text: |-
      Your arsenal is your deck, kept face down beside you. It holds 30 cards or more, with no upper limit, from as many factions as you like.
      The copy limit is two. For a rare card, one whose bottom edge says Renowned or Pinnacle, it is one.
    text_fr: |-
      Votre arsenal est votre paquet de cartes, posé face cachée près de vous. Il compte au moins 30 cartes, sans maximum, d'autant de factions que vous voulez.
      Chaque carte est limitée à deux exemplaires. Une carte rare, qui porte en bas la mention Renommé ou Suprême, est limitée à un seul.

  - id: base
    title: Base
    title_fr: Base
    tags: [life, health, hit points, heal]
    text: |-
      Keep your base alive and bring down everyone else's. A base starts on 30 durability, and repairs never take it higher than that. Show its current value with dice or counters.
      At 0 or less the base is destroyed and its owner has lost. Should every base fall at the same moment, the game is a draw: nobody wins and nobody loses.
    text_fr: |-
      Protégez votre base et abattez celles des autres. Une base commence à 30 de durabilité, et aucune réparation ne la porte plus haut. Indiquez sa valeur avec des dés ou des jetons.
      À 0 ou moins, la base est détruite et son propriétaire a perdu. Si toutes les bases tombent au même instant, la partie est nulle : ni gagnant ni perdant.

  - id: hand
    title: Hand
    title_fr: Main
    tags: [hand size, maximum, max, look at an opponent's hand]
    text: |-
      Cards that you draw come off the top of your arsenal and wait in your hand until you play them. There is no limit on how many you keep, or for how long. So you do not discard as your turn ends. A card holder or similar aid is fine.
      Keep your hand hidden as best you can. Peeking on purpose at someone's hand without permission is a serious offence against fair play, and the table may rule that it costs the offender the game.
    text_fr: |-
      Les cartes piochées viennent du dessus de votre arsenal et restent dans votre main jusqu'à ce que vous les jouiez. Vous en gardez autant que vous voulez, aussi longtemps que vous voulez. On ne se défausse donc pas en fin de tour. Un porte-cartes ou une aide du même genre est permis.
      Cachez votre main de votre mieux. Regarder exprès celle d'un autre sans sa permission est une atteinte grave au fair-play, que la table peut sanctionner par la perte de la partie.

  - id: card-layout
    title: Reading a card
    title_fr: Lire une carte
    text: |-
      • Top: the name, with the faction and type under it.
      • Top left: the cost, if any.
      • Top right: the income, if any.
      • Bottom left: the weapons, if any.
      • Bottom right: the durability, if any.
      • Bottom centre: the rarity, on rare cards only.
    text_fr: |-
      • En haut : le nom et, dessous, la faction et le type.
      • En haut à gauche : le coût, s'il y en a un.
      • En haut à droite : les revenus, s'il y en a.
      • En bas à gauche : les armes, s'il y en a.
      • En bas à droite : la durabilité, s'il y en a une.
      • En bas au centre : la rareté, sur les cartes rares seulement.

  - id: card-types
    title: Card types
    title_fr: Types de cartes
    text: |-
      • [S] <b>Ships</b> are your offence: once deployed, they attack. Most have an income.
      • [B] <b>Structures</b> are your defence: once deployed, they shield your base. Most have an income.
      • [A] <b>Actions</b> take effect once, to help you or set an opponent back.
      • [R] <b>Reactions</b> take effect once, in answer to what an opponent does.
    text_fr: |-
      • [S] Les <b>vaisseaux</b> sont votre force offensive : une fois déployés, ils attaquent. La plupart ont des revenus.
      • [B] Les <b>structures</b> sont votre défense : une fois déployées, elles protègent votre base. La plupart ont des revenus.
      • [A] Les <b>actions</b> agissent une seule fois, pour vous aider ou gêner un adversaire.
      • [R] Les <b>réactions</b> agissent une seule fois, en réponse à ce que fait un adversaire.

  - id: resources
    title: Resources
    title_fr: Ressources
    tags: [mana, unspent, leftover, carry over]
    text: |-
      To use or deploy a card, take its cost out of the resources you have. A card that shows no cost is free.
      Most resources come from income, which your deployed ships and structures pay as each of your turns starts. A card earns nothing if it shows no income, or while it is still in your hand or arsenal. One that you have just deployed first pays on your next turn.
      What you leave unspent stays with you through your opponents' turns, and can pay for cards then. When your next turn starts you have one last chance to spend it on actions; then it is gone for good. Dice or counters keep the amount clear.
    text_fr: |-
      Pour utiliser ou déployer une carte, retirez son coût de vos ressources disponibles. Une carte sans coût est gratuite.
      L'essentiel des ressources vient des revenus, que vos vaisseaux et structures déployés versent au début de chacun de vos tours. Une carte ne rapporte rien si elle n'a pas de revenus, ni tant qu'elle est dans votre main ou votre arsenal. Celle que vous venez de déployer ne rapporte qu'à partir de votre prochain tour.
      Ce que vous ne dépensez pas vous reste pendant les tours adverses et peut alors payer des cartes. Au début de votre tour suivant, vous avez une dernière occasion de le dépenser en actions ; ensuite, il est perdu. Des dés ou des jetons permettent d'en suivre le compte.

  - id: scrap-and-recycling
    title: Scrap and recycling
    title_fr: Casse et recyclage
    tags: [graveyard, discard pile]
    text: |-
      Your scrap pile lies face up beside your arsenal and starts the game empty. Your destroyed ships and structures go there.
      Whenever you like, you can recycle one of them: add its income to the resources you have now, then put it under your arsenal. That includes an opponent's turn, and as many cards as you want. Recycling gives you resources: it does not bring the card back to your hand or grid.
      A card without income cannot be recycled. When destroyed, it goes directly under your arsenal and never enters the pile.
    text_fr: |-
      Votre casse est une pile face visible à côté de votre arsenal, vide en début de partie. Vos vaisseaux et structures détruits y sont placés.
      À tout moment, vous pouvez en recycler un : ajoutez ses revenus à vos ressources disponibles, puis mettez-le sous votre arsenal. Cela vaut aussi pendant un tour adverse, et pour autant de cartes que vous voulez. Recycler donne des ressources : la carte ne revient ni en main ni sur la grille.
      Une carte sans revenus ne se recycle pas. Détruite, elle va directement sous votre arsenal, sans passer par la casse.

  - id: durability
    title: Weapons and durability
    title_fr: Armes et durabilité
    tags: [damage, health]
    text: |-
      A ship's weapons are the durability that its attack takes from a ship, structure or base.
      Ships and structures arrive with their printed durability, which is also the most that repairs can bring them back to. Follow it with dice or counters. At 0 or less the card is destroyed and goes to its owner's scrap pile (under the arsenal if it has no income).
      Damage stays from turn to turn, and adds up: only an effect, such as Regenerate or Repair, gives durability back. A damaged ship attacks with its full weapons.
    text_fr: |-
      Les armes d'un vaisseau indiquent la durabilité que son attaque retire à un vaisseau, une structure ou une base.
      Vaisseaux et structures arrivent avec leur durabilité imprimée, que les réparations ne peuvent pas dépasser. Suivez-la avec des dés ou des jetons. À 0 ou moins, la carte est détruite et va à la casse de son propriétaire (sous l'arsenal si elle n'a pas de revenus).
      Les dégâts restent d'un tour à l'autre et se cumulent : seul un effet, comme Regenerate ou Repair, rend de la durabilité. Un vaisseau endommagé attaque avec toutes ses armes.

  - id: grid
    title: The grid and deploying
    title_fr: La grille et le déploiement
    tags: [4x2, board]
    text: |-
      Picture a grid before you, four slots wide and two deep, opposite your opponent's. The front row takes ships and the back row structures, so you never have more than four of either.
      On your turn, deploy as many as you can pay for, each in the slot of your choice in its row.
      You can pick a slot that one of your cards already fills. The old card is replaced, which is not destruction: it goes under your arsenal, bypassing the scrap pile, so it cannot be recycled. That is how you deploy when a row is full.
      The rules give you no way to move a deployed card to another slot, or to take it back, except for the shift when one of several opponents is knocked out.
    text_fr: |-
      Imaginez devant vous une grille de quatre emplacements de large sur deux de profondeur, face à celle de l'adversaire. La rangée avant reçoit les vaisseaux et la rangée arrière les structures : vous n'en avez donc jamais plus de quatre de chaque.
      Pendant votre tour, déployez-en autant que vous pouvez en payer, chacun à l'emplacement de votre choix dans sa rangée.
      Vous pouvez choisir un emplacement déjà occupé par une de vos cartes. L'ancienne est alors remplacée, et non détruite : elle va sous votre arsenal sans passer par la casse, et ne peut donc pas être recyclée. C'est ainsi qu'on déploie quand une rangée est pleine.
      Les règles ne prévoient ni de déplacer une carte déployée ni de la reprendre, hormis le décalage qui suit l'élimination d'un adversaire parmi plusieurs.

  - id: combat
    title: Combat
    title_fr: Combat
    tags: [attack, block, skip, defense]
    text: |-
      Attacking is compulsory: on your turn every ship of yours attacks, in the order you choose. Each one fires straight down its lane and hits the first of these that is there:
      1. The enemy ship.
      2. The enemy structure.
      3. The enemy base.
      The target loses as much durability as the attacker has weapons. It is the defender's job to record each loss.
      Unless a card says otherwise, nothing carries over: damage in excess of the target's durability does not reach what is behind it. The target deals nothing back.
      Nobody picks targets or blockers, and structures do not attack. A ship attacks in the very turn it is deployed, unless it is Slow or the first round forbids it.
    text_fr: |-
      L'attaque est obligatoire : pendant votre tour, tous vos vaisseaux attaquent, dans l'ordre de votre choix. Chacun tire droit devant lui et touche la première cible présente dans son couloir :
      1. Le vaisseau ennemi.
      2. La structure ennemie.
      3. La base ennemie.
      La cible perd autant de durabilité que l'attaquant a d'armes. C'est au défenseur de noter chaque perte.
      Sauf mention sur une carte, rien ne se reporte : les dégâts en excès n'atteignent pas ce qui est derrière la cible. Celle-ci ne rend pas les coups.
      Personne ne choisit de cible ni de bloqueur, et les structures n'attaquent pas. Un vaisseau attaque dès le tour où il est déployé, sauf s'il a Slow ou si le premier tour de table l'interdit.

  - id: actions
    title: Actions
    title_fr: Actions
    tags: [respond, instant]
    text: |-
      An action [A] is used once and never takes a slot on the grid. Play it whenever you like, on anyone's turn. The game stops until its effect has resolved; then put the card under your arsenal.
      One action cannot answer another: the first has to finish before a second begins. The rules set no limit on how many you play in a turn.
      If it has a cost, you can recycle while playing it to cover some or all of that cost.
    text_fr: |-
      Une action [A] sert une fois et n'occupe jamais la grille. Jouez-la quand vous voulez, pendant le tour de n'importe qui. La partie s'interrompt jusqu'à ce que son effet soit résolu ; mettez ensuite la carte sous votre arsenal.
      Une action ne peut pas répondre à une autre : la première doit être terminée avant que la seconde commence. Les règles n'en limitent pas le nombre par tour.
      Si elle a un coût, vous pouvez recycler en la jouant pour en couvrir tout ou partie.

  - id: reactions-and-chains
    title: Reactions and chains
    title_fr: Réactions et chaînes
    tags: [stack, response]
    text: |-
      A reaction [R] is also used once and takes no slot, but it can only be played in answer to the event that its text names. The game stops until it has resolved; then put the card under your arsenal. You can recycle while playing it to cover some or all of its cost.
      Some reactions answer an action or another reaction, and so build a chain. From then on only the newest link can be answered; the original event no longer can.
      A chain resolves one link at a time, from the newest back to the event that began it. Play then carries on.
    text_fr: |-
      Une réaction [R] sert elle aussi une fois et n'occupe pas la grille, mais elle ne se joue qu'en réponse à l'événement indiqué dans son texte. La partie s'interrompt jusqu'à sa résolution ; mettez ensuite la carte sous votre arsenal. Vous pouvez recycler en la jouant pour couvrir tout ou partie de son coût.
      Certaines réactions répondent à une action ou à une autre réaction, et forment ainsi une chaîne. Dès lors, on ne peut répondre qu'au dernier maillon, et non plus à l'événement d'origine.
      La chaîne se résout maillon par maillon, du plus récent jusqu'à l'événement qui l'a lancée. La partie reprend ensuite.

  - id: priority
    title: Priority
    title_fr: Priorité
    tags: [simultaneous, same time]
    text: |-
      When players want to play an action or reaction at the same moment, the one whose turn it is goes last. The opponent's resolves first; the active player can then go ahead or think better of it.
      At a larger table, those who spoke up go one at a time in turn order, from the player due to play next round to the one who has just played, and the active player still comes last.
      Speak up in time: once a card has been shown and has begun to resolve, nobody can claim to be acting simultaneously.
    text_fr: |-
      Quand plusieurs joueurs veulent jouer une action ou une réaction au même instant, celui dont c'est le tour passe en dernier. Celle de l'adversaire se résout d'abord ; le joueur actif peut ensuite jouer la sienne ou y renoncer.
      À plus de deux, ceux qui se sont annoncés passent un par un dans l'ordre du tour, du prochain à jouer jusqu'à celui qui vient de jouer, et le joueur actif reste le dernier.
      Annoncez-vous à temps : dès qu'une carte est révélée et commence à se résoudre, plus personne ne peut prétendre agir en même temps.

  - id: deployed-abilities
    title: Actions and reactions of deployed cards
    title_fr: Actions et réactions des cartes déployées
    text: |-
      The text of a ship or structure may include an effect headed <b>Action</b> or <b>Reaction</b>. It works only while that card is deployed.
      Such an action is available whenever you like, on anyone's turn, and any number of times a turn unless the card says otherwise. Both kinds stop the game until they have resolved, just as action and reaction cards do.
    text_fr: |-
      Le texte d'un vaisseau ou d'une structure peut comporter un effet précédé du mot <b>Action</b> ou <b>Réaction</b>. Il ne fonctionne que si la carte est déployée.
      Une telle action s'utilise quand vous voulez, pendant le tour de n'importe qui, et autant de fois par tour que vous le souhaitez, sauf mention contraire sur la carte. Dans les deux cas, la partie s'interrompt jusqu'à la résolution, comme pour les cartes action et réaction.

  - id: failure
    title: Failure
    title_fr: Échec
    tags: [counter, cancel, refund]
    text: |-
      An event that a card makes fail simply never happens. The resources paid for it stay spent.
      A ship or structure whose deployment fails has not been destroyed: put it under its owner's arsenal, not in the scrap pile.
    text_fr: |-
      Un événement qu'une carte fait échouer n'a tout simplement pas lieu. Les ressources payées restent dépensées.
      Un vaisseau ou une structure dont le déploiement échoue n'est pas détruit : la carte va sous l'arsenal de son propriétaire, pas à la casse.

  - id: removal
    title: Removal from the game
    title_fr: Retrait de la partie
    tags: [exile]
    text: |-
      A card that an effect removes from the game goes neither to the scrap pile nor under the arsenal. Lay it to one side: it takes no further part in this game.
    text_fr: |-
      Une carte qu'un effet retire de la partie ne va ni à la casse ni sous l'arsenal. Mettez-la de côté : elle ne servira plus de toute la partie.

  - id: set-up
    title: Set-up and redraws
    title_fr: Mise en place et nouvelles mains
    tags: [mulligan, opening hand, starting hand, first player, goes first]
    text: |-
      1. Settle who starts: by agreement, with dice or however you like.
      2. Everyone shuffles their arsenal and draws five cards.
      3. A hand with no free source of income (a ship or structure that has income and no cost) may be redrawn: show it to your opponents, put all five cards under your arsenal and draw five more. You can do so again each time the new hand has none.
      4. Put every base on 30 durability and begin.
      Competitive play allows one redraw only.
    text_fr: |-
      1. Désignez qui commence : d'un commun accord, aux dés ou comme il vous plaît.
      2. Chacun mélange son arsenal et pioche cinq cartes.
      3. Une main sans source gratuite de revenus (un vaisseau ou une structure avec des revenus et sans coût) peut être changée : montrez-la à vos adversaires, mettez les cinq cartes sous votre arsenal et piochez-en cinq autres. Vous pouvez recommencer tant que la nouvelle main n'en contient pas.
      4. Mettez chaque base à 30 de durabilité et commencez.
      En compétition, on ne change de main qu'une fois.

  - id: turn
    title: The turn
    title_fr: Le tour
    tags: [phases, turn order]
    text: |-
      1. Lose whatever resources you had left.
      2. Collect the income of all your deployed cards.
      3. Draw a card.
      4. Choose: deploy any ships and structures from your hand that you can pay for, or deploy none this turn and draw one more card. Actions and reactions stay available either way.
      5. Attack with every ship, in the order you like.
      Play then passes to your right.
    text_fr: |-
      1. Perdez les ressources qui vous restaient.
      2. Encaissez les revenus de toutes vos cartes déployées.
      3. Piochez une carte.
      4. Choisissez : déployer depuis votre main les vaisseaux et structures que vous pouvez payer, ou ne rien déployer ce tour-ci et piocher une carte de plus. Actions et réactions restent permises dans les deux cas.
      5. Attaquez avec chaque vaisseau, dans l'ordre de votre choix.
      C'est ensuite au joueur à votre droite.

  - id: first-round
    title: The first round
    title_fr: Le premier tour de table
    tags: [first turn]
    text: |-
      Whoever starts could otherwise strike bases that have no defence yet. So in the first round everyone deploys as usual, but the only ships that attack are those of the player who goes last: the second player, in a game of two. Nothing else changes: whoever starts still draws.
      From the second round on, everybody has to attack on every turn.
    text_fr: |-
      Celui qui commence pourrait sinon frapper des bases encore sans défense. Au premier tour de table, chacun déploie donc normalement, mais seuls attaquent les vaisseaux du dernier à jouer : le second joueur, dans une partie à deux. Rien d'autre ne change : celui qui commence pioche quand même.
      Dès le deuxième tour de table, tout le monde doit attaquer à chaque tour.

  - id: ending
    title: Ending the game
    title_fr: Fin de la partie
    tags: [win, lose, concede, tie, empty deck]
    text: |-
      You win when yours is the last base standing.
      You lose when your base is destroyed, when you surrender (allowed at any moment), or when your arsenal has no card left for you to draw. Playing cards and recycling normally keep it stocked. An empty arsenal is not refilled by shuffling the scrap pile into it. The game goes on as long as two or more players remain.
      The game is a draw if all bases fall together, or if everyone agrees to one, which they can do whenever and for whatever reason they like.
    text_fr: |-
      Vous gagnez quand votre base est la dernière debout.
      Vous perdez si votre base est détruite, si vous abandonnez (c'est permis à tout moment) ou si votre arsenal n'a plus de carte à piocher. Jouer des cartes et recycler suffit d'ordinaire à le regarnir. On ne remélange pas la casse pour refaire un arsenal vide. La partie continue tant qu'il reste au moins deux joueurs.
      Elle est nulle si toutes les bases tombent ensemble, ou si tous les joueurs en conviennent, à n'importe quel moment et pour n'importe quelle raison.

  - id: formats
    title: Formats
    title_fr: Formats
    tags: [sideboard, 2v2]
    text: |-
      <b>Prepared</b> is the default. Everyone brings an arsenal built beforehand and keeps its theme and contents secret. Between games in a series, a defeated player can swap as many as 10 cards for others from their collection. Prebuilt arsenals come with reserves for this; no rule on their number is known.
      <b>Architect</b> arsenals are drafted from a shared pool.
      The website adds three variants of Prepared:
      • <b>Rivals</b>: two equal teams of two or more. A team's base has 60 durability, and 30 more for each further pair of players. Each player attacks only the one opposite, and may play actions and reactions to help a teammate.
      • No Renowned or Pinnacle cards (called standard-only here; the official name is not known).
      • At least 50 cards, one copy of each (called singleton here; the official name is not known).
      Players are welcome to invent formats of their own.
    text_fr: |-
      <b>Prepared</b> (arsenaux préparés) est le format par défaut. Chacun apporte un arsenal construit à l'avance, dont il tait le thème et le contenu. Entre deux parties d'une série, un joueur vaincu peut échanger jusqu'à 10 cartes contre d'autres de sa collection. Les arsenaux préconstruits ont des réserves à cet effet ; on ne connaît aucune règle sur leur nombre.
      En <b>Architect</b>, les arsenaux se composent à partir d'un lot de cartes commun.
      Le site ajoute trois variantes de Prepared :
      • <b>Rivals</b> : deux équipes égales d'au moins deux joueurs. La base d'une équipe a 60 de durabilité, plus 30 par paire de joueurs supplémentaire. Chacun n'attaque que son vis-à-vis, et peut jouer actions et réactions pour aider un coéquipier.
      • Aucune carte de rareté Renommé ou Suprême (appelé ici standard-only ; le nom officiel n'est pas connu).
      • Au moins 50 cartes, en un seul exemplaire chacune (appelé ici singleton ; le nom officiel n'est pas connu).
      Libre à vous d'inventer vos propres formats.

  - id: architect
    title: The Architect format (draft)
    title_fr: Le format Architect (draft)
    text: |-
      The rules have players take turns choosing one card at a time from a random pool, until everyone has enough for an arsenal. They advise a pool of 40 or more cards a player; the official pools hold 150, 200, 300 or 400.
      The website's formats page drafts differently: the top 10 cards of the shuffled pool go face down to the right, and each player keeps one and passes on the rest until they run out. Its later steps are not known.
      Between games in a series, a defeated player can swap as many as 10 cards for ones still in the pool.
    text_fr: |-
      Selon les règles, les joueurs choisissent à tour de rôle une carte dans un lot tiré au hasard, jusqu'à ce que chacun ait de quoi former un arsenal. Elles conseillent au moins 40 cartes par joueur ; les lots officiels en comptent 150, 200, 300 ou 400.
      La page des formats du site procède autrement : les 10 premières cartes du lot mélangé partent face cachée vers la droite, et chacun en garde une et fait passer le reste jusqu'à épuisement. Les étapes suivantes ne sont pas connues.
      Entre deux parties d'une série, un joueur vaincu peut échanger jusqu'à 10 cartes contre d'autres restées dans le lot.

  - id: more-than-two-players
    title: More than two players
    title_fr: À plus de deux joueurs
    tags: [multiplayer, three, four, "3", "4"]
    text: |-
      Any number can play. Your grid then works as two halves of 2x2: the left one fights your nearest opponent on the left, in attack and defence alike, and the right one your nearest on the right.
      When someone is knocked out, shift cards as needed so that they face the nearest opponents still playing.
      Make alliances and break them as you please, but remember that your ships attack every turn whether you want them to or not.
    text_fr: |-
      Le nombre de joueurs est libre. Votre grille forme alors deux moitiés de 2x2 : celle de gauche affronte votre plus proche adversaire à gauche, en attaque comme en défense, et celle de droite le plus proche à droite.
      Quand un joueur est éliminé, déplacez au besoin les cartes pour qu'elles fassent face aux plus proches adversaires encore en lice.
      Alliances et trahisons sont bienvenues, mais n'oubliez pas que vos vaisseaux attaquent à chaque tour, que vous le vouliez ou non.

  - id: competitive-play
    title: Competitive play
    title_fr: Jeu en compétition
    tags: [tournament]
    text: |-
      Serious games add three rules.
      • You get one redraw at most, and keep the second hand even if it has no free card.
      • Everyone must be able to see, at all times, your deployed cards and their durability, your base's durability, your scrap pile, your resources and how many cards you hold. Answer truthfully when asked about them.
      • Let every opponent understand an effect, action or reaction, and give them the chance to answer it, before it resolves. One that you start resolving too soon fails.
    text_fr: |-
      Les parties sérieuses ajoutent trois règles.
      • Vous ne changez de main qu'une fois, et gardez la seconde même sans carte gratuite.
      • Chacun doit pouvoir voir à tout moment vos cartes déployées et leur durabilité, celle de votre base, votre casse, vos ressources et le nombre de cartes de votre main. Répondez avec exactitude si l'on vous interroge à leur sujet.
      • Avant de résoudre un effet, une action ou une réaction, laissez chaque adversaire le comprendre et y répondre. Si vous commencez trop tôt à le résoudre, il échoue.

  - id: fair-play
    title: Fair play
    title_fr: Fair-play
    text: |-
      However hard you compete, the game should be fun for the whole table. Help newcomers with the rules, and explain your cards to anyone who has not met them.
      Mistakes happen. When something irregular comes up, talk it through amicably before making more of it.
    text_fr: |-
      Même disputée, la partie doit rester un plaisir pour toute la table. Aidez les débutants avec les règles et expliquez vos cartes à ceux qui ne les connaissent pas.
      Tout le monde peut se tromper. En cas d'irrégularité, discutez-en à l'amiable avant d'aller plus loin.

  - id: disputes
    title: Settling disputes
    title_fr: Régler un désaccord
    text: |-
      When it is unclear how cards interact:
      1. Read each card as a list of instructions, and carry them out singly from the top down.
      2. Check the rules.
      3. Look for a ruling on futureinvaders.com.
      4. Failing that, ask the game's community.
    text_fr: |-
      Quand une interaction entre cartes n'est pas claire :
      1. Lisez chaque carte comme une liste d'instructions, à exécuter une par une de haut en bas.
      2. Consultez les règles.
      3. Cherchez un jugement sur futureinvaders.com.
      4. À défaut, interrogez la communauté du jeu.

  - id: credits
    title: Author and thanks
    title_fr: Auteur et remerciements
    text: |-
      Éric Bisceglia created Future Invaders: its setting, rules and cards. He thanks the playtesters for their help with balance and wording. The illustrations are placeholders made with Microsoft Copilot. News and the community are at futureinvaders.com.
    text_fr: |-
      Éric Bisceglia a créé Future Invaders : son univers, ses règles et ses cartes. Il remercie les testeurs de leur aide pour l'équilibrage et la rédaction. Les illustrations, provisoires, ont été produites avec Microsoft Copilot. Les nouvelles et la communauté sont sur futureinvaders.com.
