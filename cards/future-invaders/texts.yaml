# Each summary is a model-written paraphrase, not the card's text.
version: 1
cards:
- name: Accelerate
  sources: [strategy guide]
- name: Alter Fate
  summary: "To use it, put another card from your hand under your arsenal. Then Predict, and draw 1."
  summary_fr: "Pour l'utiliser, mettez une autre carte de votre main sous votre arsenal. Puis Predict, et piochez 1 carte."
  sources: [futureinvaders.com/pages/card/alterfate]
- name: Alternate Timeline
  sources: [media page]
- name: Ammunitions Depot
  sources: [rulings]
- name: Appropriation
  sources: [rulings]
- name: Artillery Barrage
  summary: "Each of your structures loses 2 durability and each enemy structure 4. For every structure destroyed, its owner's base loses 3."
  summary_fr: "Chacune de vos structures perd 2 de durabilité, et chaque structure ennemie 4. Pour chaque structure détruite, la base de son propriétaire perd 3."
  sources: [futureinvaders.com/pages/card/artillerybarrage]
- name: Assault Ship
  sources: [rulings]
- name: Asset Liquidation
  summary: "Each player keeps one ship and one structure and loses the rest. Players choose in turn order, starting with you."
  summary_fr: "Chaque joueur garde un vaisseau et une structure, et perd le reste. Les joueurs choisissent dans l'ordre du tour, à partir de vous."
  sources: [futureinvaders.com/pages/card/assetliquidation]
- name: Automated Scrapyard
  summary: "Action: put a card from your hand in your scrap pile. Once on your turn, pay [P][P]: reveal your top card; it goes to your scrap pile if it can, otherwise under your arsenal."
  summary_fr: "Action : mettez une carte de votre main à la casse. Une fois à votre tour, payez [P][P] : révélez votre première carte ; elle va à la casse si elle le peut, sinon sous votre arsenal."
  sources: [futureinvaders.com/pages/card/automatedscrapyard]
- name: Black Hole
  summary: "Cannot lose durability. As each of your turns starts, one of your ships loses 5 durability. Pay, and put a card from your hand under your arsenal, to make an opponent's action fail."
  summary_fr: "Ne peut pas perdre de durabilité. Au début de chacun de vos tours, un de vos vaisseaux perd 5 de durabilité. Payez, et mettez une carte de votre main sous votre arsenal, pour faire échouer l'action d'un adversaire."
  sources: [rulings, futureinvaders.com/pages/card/blackhole]
- name: Bluff
  summary: Makes an action fail. Reactions to Bluff cost nothing.
  summary_fr: "Fait échouer une action. Les réactions à Bluff ne coûtent rien."
  sources: [futureinvaders.com/pages/card/bluff]
- name: Carrier
  summary: "Once on each of your turns, deploy a ship that costs 2 or less for free. Paid action: destroy it to draw 1."
  summary_fr: "Une fois à chacun de vos tours, déployez gratuitement un vaisseau de coût 2 ou moins. Action payante : détruisez-le pour piocher 1 carte."
  sources: [rulings, futureinvaders.com/pages/card/carrier]
- name: Colonize
  summary: "Fill your empty structure slots from your hand at no cost. Those structures lose half their maximum durability, rounded up."
  summary_fr: "Remplissez sans payer vos emplacements de structure vides avec votre main. Ces structures perdent la moitié de leur durabilité maximale, arrondie au-dessus."
  sources: [futureinvaders.com/pages/card/colonize]
- name: Control Station
  sources: [media page]
- name: Crash
  summary: "Makes a ship's deployment fail, at the price of putting a ship from your hand in your scrap pile."
  summary_fr: "Fait échouer le déploiement d'un vaisseau, au prix d'un vaisseau de votre main mis à la casse."
  sources: [rulings, futureinvaders.com/pages/card/crash]
- name: Dark Wave Generator
  sources: [media page]
- name: Dart
  summary: May pass the ship opposite to attack the structure or base in its lane.
  summary_fr: "Peut dépasser le vaisseau d'en face pour attaquer la structure ou la base de son couloir."
  sources: [futureinvaders.com/pages/card/dart]
- name: Digest
  summary: "Destroy one of your structures to repair your base by its remaining durability. If it cost 3 or more, also destroy any other structure."
  summary_fr: "Détruisez une de vos structures pour réparer votre base d'autant qu'il lui restait de durabilité. Si elle coûtait 3 ou plus, détruisez aussi une autre structure, au choix."
  sources: [futureinvaders.com/pages/card/digest]
- name: Disruptor
  summary: Your ships lose 2 durability as your turn starts. Enemy ships facing you lose 2 as their owner's turn starts.
  summary_fr: "Vos vaisseaux perdent 2 de durabilité au début de votre tour. Les vaisseaux ennemis face à vous perdent 2 au début du tour de leur propriétaire."
  sources: [futureinvaders.com/card/disruptor]
- name: Dream Crusher
  summary: "Action for [P][P][P][P]: Deny an opponent. You draw at most 1 card on each of your turns, and none on other turns."
  summary_fr: "Action pour [P][P][P][P] : Priver un adversaire. Vous piochez au plus 1 carte à chacun de vos tours, et aucune aux autres tours."
  sources: [futureinvaders.com/pages/card/dreamcrusher]
- name: Emergency Manoeuver
  summary: Makes an action that targets one of your ships fail. That ship loses 3 durability.
  summary_fr: "Fait échouer une action qui vise un de vos vaisseaux. Ce vaisseau perd 3 de durabilité."
  sources: [futureinvaders.com/pages/card/emergencymanoeuver]
- name: Energy Bomb
  summary: Lose your leftover resources. A structure or base loses 1 durability for each.
  summary_fr: "Perdez les ressources qui vous restent. Une structure ou une base perd 1 de durabilité pour chacune."
  sources: [rulings, futureinvaders.com/pages/card/energybomb]
- name: Energy Collector
  summary: "Gains 1 durability for each Invader resource that you spend, and may go above its initial durability, up to 15."
  summary_fr: "Gagne 1 de durabilité par ressource Envahisseur que vous dépensez, et peut dépasser sa durabilité initiale, jusqu'à 15."
  sources: [futureinvaders.com/pages/card/energycollector]
- name: Escape Pod
  sources: [media page]
- name: Fake Intel
  summary: "An action's owner must choose another target of the same type. If there is none, the action fails and their base loses 5 durability."
  summary_fr: "Le propriétaire d'une action doit choisir une autre cible du même type. S'il n'y en a pas, l'action échoue et sa base perd 5 de durabilité."
  sources: [futureinvaders.com/pages/card/fakeintel]
- name: Flesh Mender
  summary: Repairs your base by 2 whenever one of your ships or structures is destroyed.
  summary_fr: "Répare votre base de 2 chaque fois qu'un de vos vaisseaux ou une de vos structures est détruit."
  sources: [futureinvaders.com/pages/card/fleshmender]
- name: Flesh Synthetizer
  summary: "Has Regenerate 2, and gives it to your ships that lack it. When deployed, each of your ships loses 2 durability."
  summary_fr: "A Regenerate 2, et le donne à vos vaisseaux qui ne l'ont pas. À son déploiement, chacun de vos vaisseaux perd 2 de durabilité."
  sources: [futureinvaders.com/pages/card/fleshsynthetizer]
- name: Forgotten Frigate
  summary: Actions and reactions cannot target it. Only ships' weapons can make it lose durability.
  summary_fr: "Ni les actions ni les réactions ne peuvent le viser. Seules les armes des vaisseaux lui font perdre de la durabilité."
  sources: [futureinvaders.com/card/forgottenfrigate]
- name: Friendly Winds
  sources: [media page]
- name: Full Repairs
  summary: "Before combat on your turn: fully repair one of your ships. It does not attack this turn."
  summary_fr: "Avant le combat, à votre tour : réparez entièrement un de vos vaisseaux. Il n'attaque pas à ce tour."
  sources: [futureinvaders.com/pages/card/fullrepairs]
- name: Hatch
  sources: [media page]
- name: Heavy Cruiser
  sources: [futureinvaders.com/pages/card/heavycruiser]
- name: Hunger
  summary: "Your base loses 2 durability, and you gain resources (the amount is not known)."
  summary_fr: "Votre base perd 2 de durabilité, et vous gagnez des ressources (leur nombre n'est pas connu)."
  sources: [futureinvaders.com/pages/card/hunger]
- name: Hyperspeed Hunter
  summary: "Paid action, before combat on your turn: destroy it to destroy any other ship."
  summary_fr: "Action payante, avant le combat à votre tour : détruisez-le pour détruire un autre vaisseau, au choix."
  sources: [futureinvaders.com/pages/card/hyperspeedhunter]
- name: Infestor
  sources: [rulings]
- name: Intercept Funds
  summary: "As an opponent's turn starts: they gain no resources that turn. You lose your own leftover resources."
  summary_fr: "Au début du tour d'un adversaire : il ne gagne aucune ressource à ce tour. Vous perdez les ressources qui vous restent."
  sources: [card page]
- name: Irreality
  summary: "Changes an action's target: you offer 2 other targets, and its owner chooses between them."
  summary_fr: "Change la cible d'une action : vous proposez 2 autres cibles, et son propriétaire choisit entre elles."
  sources: [futureinvaders.com/card/irreality]
- name: Jumper Behemoth
  summary: "When deployed, may trade slots with one of your ships. Paid action: destroy another of your ships and take its slot."
  summary_fr: "À son déploiement, peut échanger sa place avec un de vos vaisseaux. Action payante : détruisez un autre de vos vaisseaux et prenez sa place."
  sources: [futureinvaders.com/pages/card/jumperbehemoth]
- name: Last Resort
  summary: "For this turn, your base may lose 6 durability for you to draw a card."
  summary_fr: "Pendant ce tour, votre base peut perdre 6 de durabilité pour vous faire piocher une carte."
  sources: [futureinvaders.com/pages/card/lastresort]
- name: Light Cruiser
  sources: [media page]
- name: Living Asteroid
  summary: "When deployed, every other Organic ship loses 5 durability. Action for [O][O][O][O][O], destroying it: every base loses 8."
  summary_fr: "À son déploiement, tous les autres vaisseaux Organiques perdent 5 de durabilité. Action pour [O][O][O][O][O], qui le détruit : chaque base perd 8."
  sources: [rulings, futureinvaders.com/pages/card/livingasteroid]
- name: Magnetic Turbine
  summary: "To deploy it, return one of your ships to your hand. You may pay to draw when an opponent chooses the second draw. Destroys the ship that destroys it."
  summary_fr: "Pour la déployer, reprenez en main un de vos vaisseaux. Vous pouvez payer pour piocher quand un adversaire choisit la seconde pioche. Détruit le vaisseau qui la détruit."
  sources: [futureinvaders.com/pages/card/magneticturbine]
- name: Mecha Suit
  sources: [rulings]
- name: Mind
  summary: "When it is destroyed, you may pay [O][O] to draw 1."
  summary_fr: "Quand il est détruit, vous pouvez payer [O][O] pour piocher 1 carte."
  sources: [futureinvaders.com/card/mind]
- name: Misdirection
  sources: [media page]
- name: Missile Cruiser
  summary: "When deployed, may make the base opposite lose 2 durability."
  summary_fr: "À son déploiement, peut faire perdre 2 de durabilité à la base d'en face."
  sources: [futureinvaders.com/card/missilecruiser]
- name: Missile Strike
  sources: [rulings]
- name: Mobile Base
  summary: "Once on each of your turns, before combat, for [X][X][X][X][X][X]: it does not attack, and any base loses 8 durability. If it is destroyed or replaced, you lose the game."
  summary_fr: "Une fois à chacun de vos tours, avant le combat, pour [X][X][X][X][X][X] : il n'attaque pas, et une base au choix perd 8 de durabilité. S'il est détruit ou remplacé, vous perdez la partie."
  sources: [futureinvaders.com/pages/card/mobilebase]
- name: Moon Eater
  sources: [rulings]
- name: Mutually Assured Destruction
  sources: [rulings]
- name: Negative Field
  summary: "When deployed, Deny an opponent. Deny an opponent who destroys it. When it is replaced, draw 1."
  summary_fr: "À son déploiement, Priver un adversaire. Priver l'adversaire qui la détruit. Quand elle est remplacée, piochez 1 carte."
  sources: [futureinvaders.com/card/negativefield, futureinvaders.com/pages/card/negativefield]
- name: Noble Sacrifice
  summary: Destroy every card on your grid. A base of your choice loses 1 durability for each.
  summary_fr: "Détruisez toutes les cartes de votre grille. Une base de votre choix perd 1 de durabilité pour chacune."
  sources: [futureinvaders.com/card/noblesacrifice]
- name: Oil Tanker
  summary: "When destroyed, may make the structure opposite lose 5 durability."
  summary_fr: "Quand il est détruit, peut faire perdre 5 de durabilité à la structure d'en face."
  sources: [futureinvaders.com/pages/card/oiltanker]
- name: Omega Protocol
  sources: [media page]
- name: Orbital Cannon
  sources: [rulings]
- name: Outbid
  summary: "Makes an action or reaction fail if you match its cost. One resource (which one is not known) can stand in for any."
  summary_fr: "Fait échouer une action ou une réaction si vous égalez son coût. Une ressource (on ne sait pas laquelle) peut remplacer toutes les autres."
  sources: [futureinvaders.com/card/outbid, futureinvaders.com/pages/card/outbid]
- name: Overgrown Patrol
  summary: "Overgrown. Overgrown ships are immune to Blossoming ships. Actions, for this turn: [T][O][O] makes a ship Overgrown, and [T][T][O] makes one Blossoming."
  summary_fr: "Overgrown. Les vaisseaux Overgrown sont insensibles aux vaisseaux Blossoming. Actions, pour ce tour : [T][O][O] rend un vaisseau Overgrown, et [T][T][O] en rend un Blossoming."
  sources: [futureinvaders.com/pages/card/overgrownpatrol]
- name: Overseer Station
  summary: "Action for [T][T][T][T]: two of your ships trade slots. Action for [T][T][T][T], destroying it: deploy a Terran ship from your hand for free."
  summary_fr: "Action pour [T][T][T][T] : deux de vos vaisseaux échangent leurs places. Action pour [T][T][T][T], qui la détruit : déployez gratuitement un vaisseau Terrien de votre main."
  sources: [futureinvaders.com/pages/card/overseerstation]
- name: Planet Destroyer
  sources: [media page]
- name: Plasmasteel Cannon
  summary: "As each of your turns starts, the base opposite loses 2 durability."
  summary_fr: "Au début de chacun de vos tours, la base d'en face perd 2 de durabilité."
  sources: [futureinvaders.com/pages/card/plasmasteelcannon]
- name: Pod
  summary: "When it is destroyed, Predict."
  summary_fr: "Quand il est détruit, Predict."
  sources: [futureinvaders.com/card/pod]
- name: Power Surge
  sources: [rulings]
- name: Protective Shell
  summary: "When it is destroyed, draw 1."
  summary_fr: "Quand cette carte est détruite, piochez 1 carte."
  sources: [futureinvaders.com/card/protectiveshell, futureinvaders.com/pages/card/protectiveshell]
- name: Reality Warp
  summary: Changes one target of an action to another of the same type. Each of your structures loses 2 durability. Draw 1.
  summary_fr: "Remplace une cible d'une action par une autre du même type. Chacune de vos structures perd 2 de durabilité. Piochez 1 carte."
  sources: [futureinvaders.com/pages/card/realitywarp]
- name: Reinforced Cruiser
  sources: [rulings]
- name: Ring Station
  summary: "Must be deployed behind one of your ships, which is destroyed. Once on each of your turns, draw 1 if your hand is empty."
  summary_fr: "Doit être déployée derrière un de vos vaisseaux, qui est détruit. Une fois à chacun de vos tours, piochez 1 carte si votre main est vide."
  sources: [futureinvaders.com/pages/card/ringstation, strategy guide]
- name: Rocketship
  sources: [rulings]
- name: Rustwing
  sources: [rulings]
- name: Sabotage
  sources: [rulings]
- name: Scout
  summary: "When it attacks, the structure or base behind its target also loses 1 durability."
  summary_fr: "Quand il attaque, la structure ou la base derrière sa cible perd aussi 1 de durabilité."
  sources: [rulings, futureinvaders.com/pages/card/scout]
- name: Scrap Payloads
  sources: [rulings]
- name: Scrapper
  summary: "To deploy it, destroy another of your ships. It regains 2 durability whenever you recycle."
  summary_fr: "Pour le déployer, détruisez un autre de vos vaisseaux. Il regagne 2 de durabilité chaque fois que vous recyclez."
  sources: [rulings, futureinvaders.com/pages/card/scrapper]
- name: Scrap Synthetizer
  summary: "A ship that gives extra resources when deployed and when replaced (the amounts are not known)."
  summary_fr: "Un vaisseau qui donne des ressources en plus quand il est déployé et quand il est remplacé (leur nombre n'est pas connu)."
  sources: [rulings, futureinvaders.com/pages/card/scrapsynthetizer]
- name: Shell
  summary: "Prevents all durability losses from an action or reaction. Unless its user pays (3 neutral resources, by a ruling), repair your base by 3 and draw 1."
  summary_fr: "Empêche toutes les pertes de durabilité dues à une action ou à une réaction. À moins que son utilisateur ne paie (3 ressources neutres, d'après un jugement), réparez votre base de 3 et piochez 1 carte."
  sources: [rulings, futureinvaders.com/pages/card/shell]
- name: Siphon Funds
  sources: [rulings]
- name: Space Scanner
  sources: [strategy guide]
- name: Stall
  summary: Makes an action or reaction fail. Its player draws 1.
  summary_fr: "Fait échouer une action ou une réaction. Son joueur pioche 1 carte."
  sources: [futureinvaders.com/card/stall]
- name: Stolen Cruiser
  sources: [rulings]
- name: Swap Places
  summary: Changes an action's target from a ship or structure to another of the same type and owner.
  summary_fr: "Remplace le vaisseau ou la structure que vise une action par une autre carte du même type et du même propriétaire."
  sources: [futureinvaders.com/card/swapplaces, futureinvaders.com/pages/card/swapplaces]
- name: Swap Resources
  sources: [rulings]
- name: Targeted Charge
  sources: [rulings]
- name: Tax Collector
  summary: "Its income may be any resource. It gives extra resources when deployed (the amount is not known)."
  summary_fr: "Son revenu peut être n'importe quelle ressource. Donne des ressources en plus à son déploiement (leur nombre n'est pas connu)."
  sources: [futureinvaders.com/card/taxcollector]
- name: Trading Station
  summary: "Its income may be any resource. Once a turn: put a card from your hand under your arsenal for extra resources (the amount is not known)."
  summary_fr: "Son revenu peut être n'importe quelle ressource. Une fois par tour : mettez une carte de votre main sous votre arsenal pour gagner des ressources (leur nombre n'est pas connu)."
  sources: [rulings, futureinvaders.com/pages/card/tradingstation, strategy guide]
- name: Warehouse
  sources: [rulings]
- name: Warp Core
  summary: "When deployed, may trade slots with one of your structures. When destroyed, may move one of your structures to a free slot."
  summary_fr: "À son déploiement, peut échanger sa place avec une de vos structures. À sa destruction, peut déplacer une de vos structures vers un emplacement libre."
  sources: [rulings, futureinvaders.com/card/warpcore]
- name: Warp Gate
  summary: "Your Invader cards cost less (the amount is not known). When it is replaced, draw 1."
  summary_fr: "Vos cartes Envahisseur coûtent moins cher (on ne sait pas de combien). Quand cette carte est remplacée, piochez 1 carte."
  sources: [futureinvaders.com/card/warpgate, futureinvaders.com/pages/card/warpgate]
- name: Welder
  summary: "As each of your turns starts, repairs your other ships by 1."
  summary_fr: "Au début de chacun de vos tours, répare vos autres vaisseaux de 1."
  sources: [futureinvaders.com/pages/card/welder]
- name: Wild Charge
  sources: [rulings]
- name: Witherer
  summary: "Paid action: any ship has 1 less weapons this turn."
  summary_fr: "Action payante : un vaisseau au choix a 1 de moins en armes pendant ce tour."
  sources: [futureinvaders.com/card/witherer]
- name: Wreck Pit
  summary: Repairs your base by 1 whenever you destroy an enemy ship.
  summary_fr: "Répare votre base de 1 chaque fois que vous détruisez un vaisseau ennemi."
  sources: [futureinvaders.com/card/wreckpit]
