version: 1
summary: true  # a model-written paraphrase, not the author's text
entries:
  - id: overview
    title: The game
    title_fr: Le jeu
    text: |-
      Invaders, by Mark Chaplin (White Goblin Games, 2013), is a card game for exactly two players aged 12 or more. It is 2127, a year into an alien assault on Earth. The sides play differently: the Invader attacks and Mankind defends.
      Cards that speak of a target player were worded with a planned four-player expansion in mind.
    text_fr: |-
      Invaders, de Mark Chaplin (White Goblin Games, 2013), est un jeu de cartes pour deux joueurs exactement, à partir de 12 ans. Nous sommes en 2127, un an après le début d'un assaut extraterrestre contre la Terre. Les camps se jouent différemment : l'Envahisseur attaque et l'Humanité se défend.
      Les cartes qui parlent d'un joueur ciblé ont été rédigées en vue d'une extension annoncée pour quatre joueurs.

  - id: components
    title: Components
    title_fr: Matériel
    text: |-
      • The battle board and the plot marker.
      • A deck of 70 cards for each side.
      • 11 heroes (the Heroes of the Resistance cards).
      • Strategy markers: 4 for Mankind, 5 for the Invader.
      • 20 power tokens and 30 faction tokens, all two-sided.
    text_fr: |-
      • Le plateau et le marqueur d'invasion.
      • Un paquet de 70 cartes par camp.
      • 11 héros (les cartes Heroes of the Resistance).
      • Des marqueurs de stratégie : 4 pour l'Humanité, 5 pour l'Envahisseur.
      • 20 jetons de puissance et 30 jetons de faction, tous à deux faces.

  - id: set-up
    title: Set-up
    title_fr: Mise en place
    tags: [who starts, first player]
    text: |-
      1. Lay the board between you, its Earth edge towards Mankind.
      2. Start the plot marker on 10.
      3. Give each strategy its marker, and Ops Centre one token with the Mankind face showing.
      4. Shuffle the heroes into a face-down pile by the board. Mankind turns the first one up and puts it in any zone, on their own side.
      5. Each player shuffles their side's deck, sets it face down and draws five cards.
      The Invader goes first.
    text_fr: |-
      1. Posez le plateau entre vous, le bord de la Terre vers l'Humanité.
      2. Placez le marqueur d'invasion sur 10.
      3. Mettez un marqueur sur chaque stratégie, et un jeton, face Humanité visible, sur Ops Centre.
      4. Mélangez les héros en une pile face cachée près du plateau. L'Humanité révèle le premier et le place de son côté, dans la zone de son choix.
      5. Chacun mélange le paquet de son camp, le pose face cachée et pioche cinq cartes.
      L'Envahisseur commence.

  - id: turn
    title: The turn
    title_fr: Le tour
    tags: [phases, hand size]
    text: |-
      Players alternate whole turns, the Invader first.
      1. <b>Draw phase</b>: you must draw two cards. Hands have no size limit.
      2. <b>Main phase</b>: Mankind begins by straightening a sideways hero. Then, in any order and as often as you like, play cards, use those you have in play and enable strategies. The Invader can also take one plot action.
      3. <b>Attack phase</b>, the Invader's turn only, and compulsory: attack all three zones, then check whether Mankind was drained.
      Mankind never attacks, except while 'Black Narcissus' Weapons Array is in play.
    text_fr: |-
      Les joueurs alternent des tours complets, en commençant par l'Envahisseur.
      1. <b>Phase de pioche</b> : vous devez piocher deux cartes. La main n'a pas de limite.
      2. <b>Phase principale</b> : l'Humanité redresse d'abord son héros s'il est incliné. Puis, dans n'importe quel ordre et autant de fois que vous voulez, jouez des cartes, utilisez celles en jeu et activez des stratégies. L'Envahisseur a aussi droit à une action d'invasion.
      3. <b>Phase d'attaque</b>, obligatoire et réservée à l'Envahisseur : il attaque les trois zones, puis vérifie si l'Humanité a été drainée.
      L'Humanité n'attaque jamais, sauf tant que 'Black Narcissus' Weapons Array est en jeu.

  - id: costs
    title: Discard and drain costs
    title_fr: Coûts de défausse et de drain
    text: |-
      A card may have a discard cost, a drain cost, both or neither.
      • <b>Discard</b>: put that many other cards from your hand on your discard pile.
      • <b>Drain</b>: turn that many cards off the top of your deck onto your discard pile. This is not drawing.
      You pay once, as you play the card, and you pay everything or do not play it. For 'Kraken' Warmachine (discard 1, drain 2), you give up one card in hand and the top two of your deck.
    text_fr: |-
      Une carte peut avoir un coût de défausse, un coût de drain, les deux ou aucun.
      • <b>Défausse</b> : mettez autant d'autres cartes de votre main dans votre défausse.
      • <b>Drain</b> : retournez autant de cartes du dessus de votre paquet sur votre défausse. Ce n'est pas piocher.
      Vous payez une seule fois, en jouant la carte ; si vous ne pouvez pas tout payer, vous ne la jouez pas. Pour 'Kraken' Warmachine (défausse 1, drain 2), vous perdez une carte de votre main et les deux premières de votre paquet.

  - id: playing-cards
    title: Playing and using cards
    title_fr: Jouer et utiliser des cartes
    text: |-
      A card with a power value, even zero or a negative one, needs a free slot in a zone. A card without one is a one-shot: do what it says and discard it.
      Text applies as soon as the card is played. Some of it lasts until the card is discarded or removed from the game; text marked with the come-into-play icon happens on arrival only.
      On your turn you can use the abilities of your cards in play, which stay there unless they say otherwise. The active player picks targets, again unless the card says otherwise. "Every turn" means each turn of the card's controller.
      A card that gains or loses tokens gains or loses the first in the turn it arrives. When a Location arrives with tokens, you may use them all in one turn unless it forbids that.
    text_fr: |-
      Une carte qui a une puissance, même nulle ou négative, demande un emplacement libre dans une zone. Une carte sans puissance est à usage unique : appliquez-la et défaussez-la.
      Le texte s'applique dès que la carte est jouée. Certains effets durent jusqu'à ce qu'elle soit défaussée ou retirée de la partie ; ceux qui portent l'icône d'entrée en jeu n'ont lieu qu'à son arrivée.
      Pendant votre tour, vous pouvez utiliser les capacités de vos cartes en jeu, qui y restent sauf mention contraire. Le joueur actif choisit les cibles, là aussi sauf mention contraire. « Every turn » désigne chaque tour du joueur qui contrôle la carte.
      Une carte qui gagne ou perd des jetons gagne ou perd le premier dès le tour de son arrivée. Quand un lieu (Location) arrive avec des jetons, vous pouvez tous les utiliser en un tour, sauf s'il l'interdit.

  - id: discard-pile
    title: The discard pile
    title_fr: La défausse
    text: |-
      Whatever is discarded, drained, destroyed or sacrificed lands face up on its owner's pile, except that a destroyed or sacrificed hero leaves the game. Both piles are open for either player to read at any moment, but nobody may reorder them.
    text_fr: |-
      Toute carte défaussée, drainée, détruite ou sacrifiée va face visible sur la défausse de son propriétaire, sauf un héros détruit ou sacrifié, qui quitte la partie. Chacun peut consulter les deux défausses à tout moment, mais personne ne peut en changer l'ordre.

  - id: zones
    title: Invasion zones
    title_fr: Zones d'invasion
    text: |-
      There are three zones: Pacific Rim, Eurasia and Africa. Each player has four slots in each. Pacific Rim and Africa are not adjacent, since movement does not wrap round the board. The geography is loose: New York can be played in Africa.
      When all four of Mankind's slots in a zone are full, and only then, Mankind can sacrifice a card there to make room. The Invader can never clear a slot by choice.
      A zone has a power of its own, printed on the board, that counts for Mankind's defence: 3 for Pacific Rim and 5 for Eurasia. Africa's is not stated, but the other edition has three -1 tokens bring it down. Each -1 token lowers it until Mankind removes the token. It stops at 0, where the zone takes no more tokens. Lowering it does not count as draining.
    text_fr: |-
      Il y a trois zones : Pacific Rim, Eurasia et Africa. Chaque joueur a quatre emplacements par zone. Pacific Rim et Africa ne sont pas adjacentes, car on ne fait pas le tour du plateau. La géographie est abstraite : New York peut se jouer dans la zone Africa.
      Quand ses quatre emplacements d'une zone sont pleins, et seulement alors, l'Humanité peut y sacrifier une carte pour faire de la place. L'Envahisseur ne peut jamais libérer un emplacement de son plein gré.
      Une zone a sa propre puissance, imprimée sur le plateau, qui compte dans la défense de l'Humanité : 3 pour Pacific Rim et 5 pour Eurasia. Celle d'Africa n'est pas indiquée, mais dans l'autre édition trois jetons -1 en viennent à bout. Chaque jeton -1 la réduit jusqu'à ce que l'Humanité le retire. Elle s'arrête à 0, et la zone ne reçoit alors plus de jetons. La réduire n'est pas drainer.

  - id: attack
    title: The attack
    title_fr: L'attaque
    tags: [combat, defense]
    text: |-
      Settle each of the three zones separately.
      1. Attack is the total power of the Invader's cards there.
      2. Defence is the total power of Mankind's cards there, plus the zone's own. A sideways hero adds nothing.
      3. If attack is higher, Mankind drains as many cards as the difference. Otherwise nothing happens.
      For example, cards of power 3 and 2 attack Pacific Rim (3), held by a card of power 1. That is 5 against 4, so Mankind drains one card.
      Afterwards, if the Invader has not drained Mankind at all this turn, the plot marker drops one space.
    text_fr: |-
      Réglez séparément chacune des trois zones.
      1. L'attaque est la puissance totale des cartes de l'Envahisseur dans la zone.
      2. La défense est la puissance totale des cartes de l'Humanité, plus celle de la zone. Un héros incliné n'ajoute rien.
      3. Si l'attaque est supérieure, l'Humanité draine autant de cartes que la différence. Sinon, il ne se passe rien.
      Par exemple, des cartes de puissance 3 et 2 attaquent Pacific Rim (3), tenue par une carte de puissance 1. À 5 contre 4, l'Humanité draine une carte.
      Ensuite, si l'Envahisseur n'a pas du tout drainé l'Humanité ce tour-ci, le marqueur d'invasion descend d'une case.

  - id: heroes
    title: Heroes of the Resistance
    title_fr: Héros (Heroes of the Resistance)
    text: |-
      Mankind has one of the 11 heroes in a zone at all times, where it takes up a slot. Other cards treat it as a Defender. Some heroes can change zone on Mankind's turn, within the limit of four cards. A hero cannot be sacrificed on the Invader's turn.
      A destroyed or sacrificed hero leaves the game. At once, Mankind puts the top card of the hero pile into a free slot of any zone, turned sideways. Until it straightens, as Mankind's next main phase starts, it adds no power to the defence, yet can be targeted and destroyed.
      A +1 token raises a hero's power and gives it no extra life. Losing the last hero loses Mankind the game.
    text_fr: |-
      L'Humanité a toujours un de ses 11 héros dans une zone, où il occupe un emplacement. Les autres cartes le traitent comme un Defender. Certains héros peuvent changer de zone pendant le tour de l'Humanité, dans la limite de quatre cartes. Un héros ne peut pas être sacrifié pendant le tour de l'Envahisseur.
      Un héros détruit ou sacrifié quitte la partie. L'Humanité place aussitôt la première carte de la pile des héros, inclinée, sur un emplacement libre de n'importe quelle zone. Tant qu'il n'est pas redressé, au début de la prochaine phase principale de l'Humanité, il n'ajoute rien à la défense, mais peut être ciblé et détruit.
      Un jeton +1 augmente la puissance d'un héros sans lui donner de vie supplémentaire. En perdant son dernier héros, l'Humanité perd la partie.

  - id: strategies
    title: Strategies
    title_fr: Stratégies
    text: |-
      The board gives the Invader five strategies, and Mankind four plus Ops Centre. To enable one, flip its marker and do what the board says; some leave a lasting penalty.
      Each works once a game, except Ops Centre, which runs on tokens. You use them on your own turn only, except Activate Project 'Chainmail'.
    text_fr: |-
      Le plateau offre cinq stratégies à l'Envahisseur, et quatre à l'Humanité, plus Ops Centre. Pour en activer une, retournez son marqueur et suivez le texte du plateau ; certaines laissent une pénalité durable.
      Chacune sert une fois par partie, sauf Ops Centre, qui fonctionne avec des jetons. On ne les utilise que pendant son propre tour, sauf Activate Project 'Chainmail'.

  - id: mankind-strategies
    title: Mankind's strategies
    title_fr: Stratégies de l'Humanité
    tags: [hangar, center]
    text: |-
      • <b>Ops Centre</b>: on your turn, spend a token from it to move a Defender to any other zone. It starts with one token, and some cards add more.
      • <b>Perform Alien Autopsies at Hanger 18</b>: your five topmost discards are shuffled into your deck, and the plot marker rises one space.
      • <b>Activate Project 'Chainmail'</b>: save the hero from being destroyed by an Invader card, even on the Invader's turn. Any other target of that card is still destroyed.
      • <b>Provoke Suicide Mission 'Retribution-Alpha'</b>: sacrifice a Defender in play, then turn the Invader's top card onto their discard pile. If it has the icon shown on the board, the Invader misses their next attack phase.
      • <b>Sanction "Clean Slate Protocol"</b>: shuffle your hand into your deck and draw as many cards as it held.
    text_fr: |-
      • <b>Ops Centre</b> : pendant votre tour, dépensez un de ses jetons pour déplacer un Defender vers n'importe quelle autre zone. Il commence avec un jeton, et certaines cartes en ajoutent.
      • <b>Perform Alien Autopsies at Hanger 18</b> : mélangez les cinq cartes du dessus de votre défausse dans votre paquet ; le marqueur d'invasion monte d'une case.
      • <b>Activate Project 'Chainmail'</b> : empêchez une carte de l'Envahisseur de détruire le héros, même pendant le tour adverse. Toute autre cible de cette carte est quand même détruite.
      • <b>Provoke Suicide Mission 'Retribution-Alpha'</b> : sacrifiez un Defender en jeu, puis retournez la première carte du paquet de l'Envahisseur sur sa défausse. Si elle porte l'icône indiquée sur le plateau, il saute sa prochaine phase d'attaque.
      • <b>Sanction "Clean Slate Protocol"</b> : mélangez votre main dans votre paquet et piochez autant de cartes qu'elle en comptait.

  - id: invader-strategies
    title: The Invader's strategies
    title_fr: Stratégies de l'Envahisseur
    tags: [atomize, Seed Europe]
    text: |-
      • <b>Drain the Indian Ocean</b>: draw three cards; the plot marker drops two spaces. For the rest of the game, cards with the icon shown on the board cost one more discard.
      • <b>Atomise the Moon</b>: draw two cards; the plot marker drops two spaces. For the rest of the game, cards with the icon shown on the board cost one more discard.
      • <b>Seed City with Bodysnatcher Pods</b>: in the attack phase, one Defender, which can be the hero, counts its power for you instead of Mankind in its zone, this turn only. You then drain two cards.
      • <b>Melt the Ice Caps</b>: shuffle your hand into your deck and draw as many cards as it held.
      • <b>Heat the Atmosphere</b>: your five topmost discards are shuffled into your deck, and the plot marker drops one space.
    text_fr: |-
      • <b>Drain the Indian Ocean</b> : piochez trois cartes ; le marqueur d'invasion descend de deux cases. Pour le reste de la partie, les cartes portant l'icône indiquée sur le plateau coûtent une défausse de plus.
      • <b>Atomise the Moon</b> : piochez deux cartes ; le marqueur d'invasion descend de deux cases. Pour le reste de la partie, les cartes portant l'icône indiquée sur le plateau coûtent une défausse de plus.
      • <b>Seed City with Bodysnatcher Pods</b> : en phase d'attaque, la puissance d'un Defender, qui peut être le héros, compte pour vous et non pour l'Humanité dans sa zone, ce tour-ci seulement. Drainez ensuite deux de vos cartes.
      • <b>Melt the Ice Caps</b> : mélangez votre main dans votre paquet et piochez autant de cartes qu'elle en comptait.
      • <b>Heat the Atmosphere</b> : mélangez les cinq cartes du dessus de votre défausse dans votre paquet ; le marqueur d'invasion descend d'une case.

  - id: plot-track
    title: The plot track
    title_fr: La piste d'invasion
    text: |-
      The invasion plot track, also called the plan track, counts the months that the Invader has left. Its marker starts on 10 and never goes above 12. If it reaches 0, the skull, Mankind wins.
      <b>Plot action</b>: once a turn, in the main phase, the Invader can lower the marker one space, either to draw a card or to make a card in hand cost one less.
      <b>No drain</b>: the marker also drops one space, never more, after an Invader turn in which the Invader made Mankind drain no card, whether by attacking or by a card's effect. This comes on top of any other movement. A drain that is prevented (by Guerilla Fighters, say) does not count, nor do the drain costs that Mankind pays on its own turn.
      Four of the strategies move the marker too.
    text_fr: |-
      La piste d'invasion (plot track ou plan track) compte les mois qui restent à l'Envahisseur. Son marqueur part de 10 et ne dépasse jamais 12. S'il atteint 0, la tête de mort, l'Humanité gagne.
      <b>Action d'invasion</b> : une fois par tour, en phase principale, l'Envahisseur peut descendre le marqueur d'une case pour piocher une carte ou pour réduire de un le coût d'une carte de sa main.
      <b>Aucun drain</b> : le marqueur descend aussi d'une case, jamais plus, après un tour où l'Envahisseur n'a fait drainer aucune carte à l'Humanité, ni par l'attaque ni par un effet. Cela s'ajoute à tout autre déplacement. Un drain empêché (par Guerilla Fighters, par exemple) ne compte pas, pas plus que les coûts de drain payés par l'Humanité pendant son tour.
      Quatre des stratégies déplacent également le marqueur.

  - id: winning
    title: Ways to win
    title_fr: Conditions de victoire
    tags: [victory, lose]
    text: |-
      The game stops the moment one of these is true.
      <b>Mankind wins</b> when:
      • the Invader has to draw or drain from an empty deck;
      • the plot marker is on 0;
      • Biological Weapon Package - Codenamed 'Alluring Succubus' holds five tokens.
      <b>The Invader wins</b> when:
      • Mankind has to draw or drain from an empty deck;
      • Eurasia is down to 0 power;
      • Pacific Rim and Africa are both down to 0 power;
      • the last of the 11 heroes is destroyed or sacrificed;
      • Black-goo-sprayer Support Warmachine holds five tokens.
      If the Invader causes both decks to run out together, the win is Mankind's.
    text_fr: |-
      La partie s'arrête dès qu'une de ces conditions est remplie.
      <b>L'Humanité gagne</b> quand :
      • l'Envahisseur doit piocher ou drainer avec un paquet vide ;
      • le marqueur d'invasion est sur 0 ;
      • Biological Weapon Package - Codenamed 'Alluring Succubus' porte cinq jetons.
      <b>L'Envahisseur gagne</b> quand :
      • l'Humanité doit piocher ou drainer avec un paquet vide ;
      • la puissance d'Eurasia tombe à 0 ;
      • celles de Pacific Rim et d'Africa sont toutes deux à 0 ;
      • le dernier des 11 héros est détruit ou sacrifié ;
      • Black-goo-sprayer Support Warmachine porte cinq jetons.
      Si l'Envahisseur provoque l'épuisement simultané des deux paquets, l'Humanité l'emporte.

  - id: cancelling
    title: Cancelling a card
    title_fr: Annuler une carte
    text: |-
      Some cards cancel another while it is being played. Pay for yours and show it, during the opponent's turn; the two cards go to the discard piles.
      A cancel can itself be cancelled. The two cancels are then discarded and the first card is played after all. Every card involved is paid for, cancelled or not.
    text_fr: |-
      Certaines cartes en annulent une autre au moment où elle est jouée. Payez la vôtre et révélez-la, pendant le tour adverse ; les deux cartes sont défaussées.
      Une annulation peut elle-même être annulée. Les deux annulations sont alors défaussées et la première carte est finalement jouée. Toutes les cartes se paient, annulées ou non.

  - id: conflicts
    title: Conflicts between cards
    title_fr: Conflits entre cartes
    text: |-
      1. When one card allows something and another forbids it, the ban prevails.
      2. When you can follow only part of a card's instructions, you have to carry out that part, and the remainder is ignored.
    text_fr: |-
      1. Quand une carte permet une chose qu'une autre interdit, l'interdiction l'emporte.
      2. Quand vous ne pouvez suivre qu'une partie des instructions d'une carte, vous devez accomplir cette partie, et le reste est ignoré.

  - id: deck-building
    title: Deck building
    title_fr: Construction des paquets
    tags: [deck size]
    text: |-
      The boxed decks make a whole game. If you both agree beforehand, you can alter them with expansion or promo cards. The rulebook states no limit on copies.
      A deck holds 70 cards or more, with no maximum. By agreement, both decks can grow by the same number of cards, though they become less efficient. Their size sets where the plot marker starts:
      • 70 cards: on 10.
      • 71 to 80 cards: on 11.
      • 81 to 90 cards: on 12.
      No starting space is given for more than 90 cards.
    text_fr: |-
      Les paquets de la boîte forment un jeu complet. Si vous en convenez à l'avance, vous pouvez les modifier avec des cartes d'extension ou promotionnelles. Le livret ne fixe aucune limite d'exemplaires.
      Un paquet compte au moins 70 cartes, sans maximum. D'un commun accord, les deux paquets peuvent grossir du même nombre de cartes, au prix de leur efficacité. Leur taille fixe la case de départ du marqueur d'invasion :
      • 70 cartes : sur 10.
      • 71 à 80 cartes : sur 11.
      • 81 à 90 cartes : sur 12.
      Aucune case n'est indiquée au-delà de 90 cartes.

  - id: swaps
    title: Swaps between games
    title_fr: Échanges entre les parties
    tags: [sideboard]
    text: |-
      With altered decks, a match is best of three. After game one and game two, whoever just lost names a number of cards; 3 to 10 is the advice.
      Both players then take exactly that many out of their decks at the same time, and put in as many from their own pool, chosen in secret.
    text_fr: |-
      Avec des paquets modifiés, le match se joue en deux parties gagnantes. Après la première et la deuxième, celui qui vient de perdre annonce un nombre de cartes ; de 3 à 10 est conseillé.
      Les deux joueurs retirent alors en même temps exactement ce nombre de cartes de leur paquet, et en ajoutent autant, choisies en secret parmi celles dont ils disposent.

  - id: handicap
    title: Handicap
    title_fr: Handicap
    text: |-
      If one of you keeps winning with a side, you can agree to even things out in games with 70-card decks. Start the plot marker on 11 to help the Invader, or on 9 to help Mankind.
    text_fr: |-
      Si l'un de vous gagne sans cesse avec un camp, vous pouvez convenir de rééquilibrer les parties à 70 cartes. Faites partir le marqueur d'invasion de 11 pour aider l'Envahisseur, ou de 9 pour aider l'Humanité.
