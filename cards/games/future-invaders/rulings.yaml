version: 1
summary: true  # a model-written paraphrase, not the author's text
entries:
  - id: order-under-arsenal
    title: Stacking cards under your arsenal
    title_fr: Ordre des cartes mises sous l'arsenal
    date: 2024-11-19
    cards: []
    text: |-
      You recycle three cards to pay for an action whose extra cost also sends a deployed ship of yours under your arsenal.
      The order counts, and follows the steps: the recycled cards first, arranged as you like; the ship next; the action card last, once it has resolved.
    text_fr: |-
      Vous recyclez trois cartes pour payer une action dont le coût supplémentaire envoie aussi un de vos vaisseaux déployés sous votre arsenal.
      L'ordre compte et suit les étapes : d'abord les cartes recyclées, rangées à votre gré ; puis le vaisseau ; enfin la carte action, une fois résolue.

  - id: marked-cards
    title: Marked cards and rigged shuffles
    title_fr: Cartes marquées et mélange truqué
    date: 2024-11-17
    cards: []
    text: |-
      An opponent seems to have marked cards so as to recognise them, or to be shuffling chosen cards to the top.
      Either one breaks fair play. Among friends, talk it over; in competition, call someone impartial to decide. Proven cheating should mean disqualification.
    text_fr: |-
      Un adversaire semble avoir marqué des cartes pour les reconnaître, ou mélanger de façon à en amener certaines sur le dessus.
      L'un comme l'autre enfreint le fair-play. Entre amis, discutez-en ; en compétition, faites trancher une personne neutre. Une triche avérée doit entraîner la disqualification.

  - id: outdated-tracker
    title: A resource tracker that shows too little
    title_fr: Un compteur de ressources inexact
    date: 2024-11-17
    cards: []
    text: |-
      An opponent's tracker shows [T], so you play a card believing it safe. They then say the tracker was out of date, and answer with a reaction costing [T][T].
      The reaction is not allowed, even if they really had the resources. Each player answers for the accuracy of what they display, and bears the cost of their own slip.
    text_fr: |-
      Le compteur d'un adversaire indique [T] : vous jouez donc une carte en la croyant à l'abri. Il déclare alors que son compteur n'était pas à jour et répond par une réaction coûtant [T][T].
      La réaction est refusée, même s'il avait bien les ressources. Chacun répond de l'exactitude de ce qu'il affiche et assume ses oublis.

  - id: no-chance-to-react
    title: No time left to react
    title_fr: Pas le temps de réagir
    date: 2024-11-17
    cards: []
    text: |-
      You hold a reaction that would make an action fail, but its player starts resolving it without waiting.
      It was up to them to ask first. Stop them and play your reaction: the action fails, and whatever it had already done is reversed.
    text_fr: |-
      Vous avez une réaction qui ferait échouer une action, mais son joueur commence à la résoudre sans attendre.
      C'était à lui de demander d'abord. Arrêtez-le et jouez votre réaction : l'action échoue, et tout ce qu'elle avait déjà fait est annulé.

  - id: action-after-turn-end
    title: Acting after a turn has been ended
    title_fr: Agir après la fin annoncée d'un tour
    date: 2024-11-17
    cards: []
    text: |-
      A player announces the end of their turn. The next player wants to go back and spend leftover resources on an action before it ends.
      They cannot: an action freezes the game as it stands, and does not answer an event such as the end of a turn. They get the same result by playing it as their own turn starts, before resources reset.
    text_fr: |-
      Un joueur annonce la fin de son tour. Le suivant veut revenir en arrière pour dépenser ses ressources restantes en une action avant cette fin.
      C'est impossible : une action fige la partie telle qu'elle est et ne répond pas à un événement comme une fin de tour. Il obtient le même résultat en la jouant au début de son propre tour, avant la remise à zéro des ressources.

  - id: failed-replacement
    title: When the replacing ship fails
    title_fr: Quand le vaisseau remplaçant échoue
    date: 2024-11-16
    cards: [Crash]
    text: |-
      You deploy a ship over one of your own, and an opponent's Crash makes that deployment fail.
      The old ship stays where it is, untouched: the new one is gone before any replacing happens. (The ruling calls the new ship destroyed, whereas by the rules a failed deployment is not a destruction.)
    text_fr: |-
      Vous déployez un vaisseau à la place d'un des vôtres, et un adversaire fait échouer ce déploiement avec Crash.
      L'ancien vaisseau reste en place, intact : le nouveau disparaît avant tout remplacement. (Le jugement dit le nouveau vaisseau détruit, alors que selon les règles un déploiement raté n'est pas une destruction.)

  - id: cards-override-rules
    title: Cards beat the rules
    title_fr: Les cartes priment sur les règles
    date: 2024-11-16
    cards: [Mutually Assured Destruction]
    text: |-
      You bring an opponent's base to 0, and they answer with Mutually Assured Destruction, which says they have not lost.
      Where a card and the rules disagree, the card wins. The game goes on, but that same card makes them lose on their next turn: you only have to last until then.
    text_fr: |-
      Vous réduisez à 0 la base d'un adversaire, qui répond par Mutually Assured Destruction, selon laquelle il ne perd pas.
      Quand une carte contredit les règles, elle l'emporte. La partie continue, mais cette même carte le fera perdre à son prochain tour : il vous suffit de tenir jusque-là.

  - id: no-valid-target
    title: Nothing to target
    title_fr: Aucune cible possible
    date: 2024-11-22
    cards: [Black Hole]
    text: |-
      Your turn starts and your Black Hole should damage a ship of yours, but you have none.
      An effect without a legal target fails. Nothing happens, and Black Hole stays deployed.
    text_fr: |-
      Votre tour commence et votre Black Hole devrait endommager un de vos vaisseaux, mais vous n'en avez aucun.
      Un effet sans cible valable échoue. Il ne se passe rien, et Black Hole reste en jeu.

  - id: lost-is-not-spent
    title: Losing resources is not spending them
    title_fr: Perdre des ressources n'est pas les dépenser
    date: 2024-11-22
    cards: [Energy Collector, Energy Bomb]
    text: |-
      Energy Collector recovers durability when you spend [I]. You would like to repair it by throwing resources away, or by letting Energy Bomb consume them.
      Only paying a cost counts as spending. The one [I] that Energy Bomb costs restores 1 durability; the other resources that it makes you lose restore none.
    text_fr: |-
      Energy Collector récupère de la durabilité quand vous dépensez des [I]. Vous aimeriez le réparer en gaspillant des ressources, ou en les faisant consommer par Energy Bomb.
      Seul le paiement d'un coût est une dépense. Le [I] que coûte Energy Bomb rend 1 de durabilité ; les autres ressources que cette carte vous fait perdre ne rendent rien.

  - id: immunity-is-not-prevention
    title: Immunity against unpreventable losses
    title_fr: Immunité contre pertes inévitables
    date: 2024-11-22
    cards: [Black Hole, Infestor]
    text: |-
      Infestor, whose damage cannot be prevented, attacks Black Hole, which cannot lose durability.
      Black Hole loses nothing. Its immunity is part of what it is, rather than an effect that prevents a loss.
    text_fr: |-
      Infestor, dont les dégâts ne peuvent pas être empêchés, attaque Black Hole, qui ne peut pas perdre de durabilité.
      Black Hole ne perd rien. Son immunité tient à sa nature : ce n'est pas un effet qui empêche une perte.

  - id: reactions-are-optional
    title: Reactions are optional
    title_fr: Les réactions sont facultatives
    date: 2024-11-22
    cards: [Mecha Suit]
    text: |-
      You deploy Mecha Suit, whose reaction damages another ship on arrival, and the only other ships are yours.
      You need not hit your own ship. Using a reaction is always your choice.
    text_fr: |-
      Vous déployez Mecha Suit, dont la réaction endommage un autre vaisseau à son arrivée, et les seuls autres vaisseaux sont les vôtres.
      Rien ne vous oblige à toucher le vôtre. Utiliser une réaction reste un choix.

  - id: destruction-is-not-damage
    title: Destruction is not a durability loss
    title_fr: Détruire n'est pas retirer de la durabilité
    date: 2024-11-22
    cards: [Reinforced Cruiser, Missile Strike]
    text: |-
      Reinforced Cruiser keeps the structure behind it from losing durability. An opponent aims Missile Strike at that structure.
      The structure is destroyed. Outright destruction involves no loss of durability, so the protection does not apply.
    text_fr: |-
      Reinforced Cruiser empêche la structure derrière lui de perdre de la durabilité. Un adversaire vise cette structure avec Missile Strike.
      La structure est détruite. Une destruction directe n'est pas une perte de durabilité : la protection ne s'applique pas.

  - id: two-own-reactions
    title: Two of your reactions, one event
    title_fr: Deux de vos réactions pour un événement
    date: 2024-11-22
    cards: [Moon Eater, Flesh Mender]
    text: |-
      Your Moon Eater is destroyed. Both its own reaction and that of your Flesh Mender could answer this.
      You get one of the two, and you pick which. The first reaction opens a chain, after which the original event can no longer be answered.
    text_fr: |-
      Votre Moon Eater est détruit. Sa propre réaction et celle de votre Flesh Mender pourraient toutes deux y répondre.
      Une seule a lieu, à votre choix. La première réaction ouvre une chaîne, après quoi on ne peut plus répondre à l'événement d'origine.

  - id: simultaneous-triggers
    title: Several cards destroyed at once
    title_fr: Plusieurs cartes détruites à la fois
    date: 2024-11-22
    cards: [Ammunitions Depot, Warp Core, Protective Shell, Warehouse]
    tags: [keyword_cheap_repairs]
    text: |-
      On your turn you destroy an enemy Ammunitions Depot. Its blast takes out your Warp Core and Protective Shell, each with a reaction to being destroyed, and an enemy Warehouse with Cheap repairs.
      Priority decides. The turn is yours, so the opponent goes first with Warehouse; your two reactions follow in whichever order you prefer.
    text_fr: |-
      Pendant votre tour, vous détruisez un Ammunitions Depot ennemi. L'explosion emporte vos Warp Core et Protective Shell, qui réagissent chacun à leur destruction, et un Warehouse ennemi doté de Cheap repairs.
      La priorité tranche. C'est votre tour, donc l'adversaire commence avec Warehouse ; vos deux réactions suivent dans l'ordre que vous voulez.

  - id: delayed-action
    title: Where a delayed action waits
    title_fr: Où attend une action différée
    date: 2024-11-22
    cards: [Siphon Funds]
    text: |-
      You play Siphon Funds, which does nothing until the chosen opponent's turn starts.
      Leave the card in plain sight meanwhile. It goes under your arsenal only when its effect is complete.
    text_fr: |-
      Vous jouez Siphon Funds, qui n'agit qu'au début du tour de l'adversaire choisi.
      Laissez la carte bien en vue d'ici là. Elle ne va sous votre arsenal qu'une fois son effet entièrement appliqué.

  - id: in-front-means-lane
    title: "\"In front\" covers the whole lane"
    title_fr: « En face » vaut pour tout le couloir
    date: 2024-11-22
    cards: [Assault Ship]
    text: |-
      An enemy Assault Ship reacts to structures deployed in front of it. You deploy one in its lane, behind a ship of yours.
      The reaction applies. Sharing the lane is enough, with or without a ship in between.
    text_fr: |-
      Un Assault Ship ennemi réagit aux structures déployées en face de lui. Vous en déployez une dans son couloir, derrière un de vos vaisseaux.
      La réaction s'applique. Il suffit d'être dans le même couloir, avec ou sans vaisseau entre les deux.

  - id: bombard-reaches-base
    title: Bombard with no structure behind
    title_fr: Bombard sans structure derrière
    date: 2024-11-21
    cards: [Scout]
    tags: [keyword_bombard]
    text: |-
      Your Scout, which has Bombard, attacks a ship with an empty structure slot behind it.
      The base takes the Bombard loss, being the next structure or base along that line.
    text_fr: |-
      Votre Scout, doté de Bombard, attaque un vaisseau derrière lequel l'emplacement de structure est vide.
      La base subit la perte due à Bombard, puisqu'elle est la prochaine structure ou base sur cette ligne.

  - id: ability-after-second-draw
    title: Deploying by ability after the extra draw
    title_fr: Déployer par capacité après la seconde pioche
    date: 2024-11-21
    cards: [Carrier]
    text: |-
      You gave up deploying to draw a second card, but your Carrier has an action that deploys a ship.
      You can use it, for a ship that meets its conditions. It is an ability, separate from the deployments you gave up.
    text_fr: |-
      Vous avez renoncé à déployer pour piocher une seconde carte, mais votre Carrier a une action qui déploie un vaisseau.
      Vous pouvez l'utiliser, pour un vaisseau qui en remplit les conditions. C'est une capacité, distincte des déploiements auxquels vous avez renoncé.

  - id: recycle-for-effect
    title: Recycling when an effect demands payment
    title_fr: Recycler quand un effet exige un paiement
    date: 2024-11-21
    cards: [Shell]
    text: |-
      An opponent's Shell asks you for [X][X][X], and you have no resources.
      You can recycle to raise them. The rules do not spell it out, but effects are paid for in the same way as actions and reactions.
    text_fr: |-
      Un adversaire vous réclame [X][X][X] avec Shell, et vous n'avez aucune ressource.
      Vous pouvez recycler pour les réunir. Les règles ne le précisent pas, mais un effet se paie comme une action ou une réaction.

  - id: spread-shot-multiplayer
    title: Spread shot at a larger table
    title_fr: Spread shot à plus de deux joueurs
    date: 2024-11-21
    cards: [Heavy Cruiser]
    tags: [keyword_spread_shot]
    text: |-
      Your Heavy Cruiser, which has Spread shot, attacks while you have several opponents.
      Only the ships opposite your four lanes are hit: at most two of your left neighbour's and two of your right neighbour's.
    text_fr: |-
      Votre Heavy Cruiser, doté de Spread shot, attaque alors que vous avez plusieurs adversaires.
      Seuls les vaisseaux face à vos quatre couloirs sont touchés : au plus deux chez votre voisin de gauche et deux chez celui de droite.

  - id: meaning-of-effect
    title: "The meaning of \"effect\""
    title_fr: Le sens du mot « effet »
    date: 2024-11-21
    cards: [Appropriation]
    text: |-
      Appropriation answers an effect, and you wonder what that word covers.
      It covers everything a card sets off: actions, reactions and whatever else its text describes.
    text_fr: |-
      Appropriation répond à un effet, et vous vous demandez ce que ce mot recouvre.
      Il désigne tout ce qu'une carte déclenche : actions, réactions et tout ce que son texte décrit d'autre.

  - id: start-of-turn
    title: Timing of start-of-turn effects
    title_fr: Le moment des effets de début de tour
    date: 2024-11-21
    cards: [Orbital Cannon]
    text: |-
      Orbital Cannon has an effect as each of your turns begins, and the exact moment matters.
      Such effects come before everything else in the turn, even the reset of your resources, and so before your draw.
    text_fr: |-
      Orbital Cannon a un effet au début de chacun de vos tours, et le moment exact a son importance.
      Ces effets précèdent tout le reste du tour, même la remise à zéro de vos ressources, et donc votre pioche.

  - id: opposing-reactions
    title: Both players react to one deployment
    title_fr: Deux joueurs réagissent au même déploiement
    date: 2024-11-20
    cards: [Scrap Synthetizer, Assault Ship]
    text: |-
      You deploy Scrap Synthetizer opposite an enemy Assault Ship, and each has a reaction to that deployment.
      Assault Ship goes first, since the player whose turn it is yields priority. That opens a chain, so the deployment can no longer be answered and Scrap Synthetizer's reaction is lost.
    text_fr: |-
      Vous déployez Scrap Synthetizer face à un Assault Ship ennemi, et chacun a une réaction à ce déploiement.
      Assault Ship passe d'abord, car le joueur dont c'est le tour cède la priorité. Une chaîne s'ouvre : on ne peut plus répondre au déploiement, et la réaction de Scrap Synthetizer est perdue.

  - id: giving-up-impossible-attack
    title: Giving up an attack you could not make
    title_fr: Renoncer à une attaque impossible
    date: 2024-11-19
    cards: [Mobile Base]
    tags: [keyword_slow]
    text: |-
      Mobile Base has just arrived and, being Slow, cannot attack. Its action rules out attacking in the turn it is used.
      The action is still available. Being able to attack is not one of its conditions, on this turn or any other.
    text_fr: |-
      Mobile Base vient d'arriver et, à cause de Slow, ne peut pas attaquer. Son action lui interdit d'attaquer le tour où elle sert.
      L'action reste utilisable. Pouvoir attaquer n'en est pas une condition, ni ce tour-ci ni un autre.

  - id: failed-action-extra-cost
    title: The extra cost of an action that fails
    title_fr: Le coût supplémentaire d'une action qui échoue
    date: 2024-11-19
    cards: [Trading Station]
    text: |-
      You use Trading Station to trade a card from your hand for a resource, and a reaction makes the action fail.
      The card stays in your hand instead of going under your arsenal. No part of a failed action's effect takes place.
    text_fr: |-
      Vous utilisez Comptoir commercial pour échanger une carte de votre main contre une ressource, et une réaction fait échouer l'action.
      La carte reste dans votre main au lieu d'aller sous votre arsenal. Aucun effet d'une action qui échoue n'a lieu.

  - id: scrapping-without-income
    title: Scrapping a card that has no income
    title_fr: Mettre à la casse une carte sans revenus
    date: 2024-11-19
    cards: [Crash, Rocketship]
    text: |-
      Crash has you scrap a ship from your hand, and you want to pick Rocketship, which has no income.
      You can, because Crash does not ask for a ship that can be scrapped. Rocketship cannot stay in the pile, so it ends up under your arsenal.
    text_fr: |-
      Crash vous fait mettre à la casse un vaisseau de votre main, et vous voulez choisir Rocketship, qui n'a pas de revenus.
      C'est permis, car Crash n'exige pas un vaisseau qui puisse aller à la casse. Rocketship ne pouvant y rester, il finit sous votre arsenal.

  - id: redirecting-rule-change
    title: A rule change has no target to redirect
    title_fr: Un changement de règle n'a pas de cible
    date: 2024-11-19
    cards: [Scrap Payloads, Swap Places]
    text: |-
      Under Scrap Payloads, a player's scrap pile deals damage for the rest of the turn, and they aim it at a structure. Its owner wants to divert the damage with Swap Places.
      That does not work. Scrap Payloads alters the rules for a while and targets nothing, and recycling is not an action, so Swap Places has nothing to redirect.
    text_fr: |-
      Grâce à Scrap Payloads, la casse d'un joueur inflige des dégâts jusqu'à la fin du tour, et il les dirige sur une structure. Le propriétaire de celle-ci veut les détourner avec Swap Places.
      Cela ne marche pas. Scrap Payloads modifie les règles pour un temps sans rien cibler, et recycler n'est pas une action : Swap Places n'a rien à rediriger.

  - id: redirecting-linked-targets
    title: Redirecting one of two linked targets
    title_fr: Rediriger une de deux cibles liées
    date: 2024-11-19
    cards: [Targeted Charge, Swap Places]
    text: |-
      With Targeted Charge, a player destroys a ship of their own to destroy an enemy one of lower maximum durability. You answer with Swap Places to change which of theirs is lost.
      You can, but the condition still binds: the ship you pick must have a higher maximum durability than the second target.
    text_fr: |-
      Avec Targeted Charge, un joueur détruit un de ses vaisseaux pour en détruire un ennemi de durabilité maximale inférieure. Vous répondez par Swap Places pour changer celui qu'il perd.
      C'est permis, mais la condition demeure : le vaisseau que vous désignez doit avoir une durabilité maximale supérieure à celle de la seconde cible.

  - id: sacrifice-before-self-destruction
    title: Using up a ship that is about to leave
    title_fr: Sacrifier un vaisseau sur le départ
    date: 2024-11-19
    cards: [Scrapper, Stolen Cruiser]
    text: |-
      Deploying Scrapper makes you destroy another ship of yours. Your Stolen Cruiser leaves play anyway whenever you deploy another ship.
      You can give up Stolen Cruiser to Scrapper. Effects resolve one after another, and that of the card just deployed comes before the rest.
    text_fr: |-
      Déployer Scrapper vous oblige à détruire un autre de vos vaisseaux. Or votre Stolen Cruiser quitte de toute façon le jeu quand vous déployez un autre vaisseau.
      Vous pouvez sacrifier Stolen Cruiser à Scrapper. Les effets se résolvent l'un après l'autre, et celui de la carte tout juste déployée passe avant les autres.

  - id: all-bases-fall
    title: The last bases fall together
    title_fr: Les dernières bases tombent ensemble
    date: 2024-11-19
    cards: [Living Asteroid]
    text: |-
      Living Asteroid's action damages every base, and takes the last two to 0 or less.
      They are destroyed at the same moment, so the game is a draw.
    text_fr: |-
      L'action de Living Asteroid endommage toutes les bases et fait tomber les deux dernières à 0 ou moins.
      Elles sont détruites au même instant : la partie est nulle.

  - id: repair-too-late
    title: A repair comes too late for a fallen base
    title_fr: Une base tombée ne se répare plus
    date: 2024-11-19
    cards: [Flesh Mender, Missile Cruiser]
    tags: [keyword_bombard]
    text: |-
      Your base is on 1. An enemy Missile Cruiser destroys a ship of yours and hits the base with Bombard, while your Flesh Mender repairs the base whenever you lose a ship.
      You lose. Effects resolve singly, in the order they were set off, so Bombard destroys the base before Flesh Mender can act.
    text_fr: |-
      Votre base est à 1. Un Missile Cruiser ennemi détruit un de vos vaisseaux et touche la base avec Bombard, alors que votre Flesh Mender la répare chaque fois que vous perdez un vaisseau.
      Vous perdez. Les effets se résolvent un par un, dans l'ordre de leur déclenchement : Bombard détruit la base avant que Flesh Mender puisse agir.

  - id: failed-ability-cost
    title: What a failed ability costs
    title_fr: Ce que coûte une capacité qui échoue
    date: 2024-11-19
    cards: [Overseer Station]
    text: |-
      Overseer Station's second action deploys a ship at the price of resources and the station itself. A reaction makes it fail.
      The resources are gone, but the station survives. Losing the resources is all that remains of a failed action or reaction.
    text_fr: |-
      La seconde action d'Overseer Station déploie un vaisseau au prix de ressources et de la station elle-même. Une réaction la fait échouer.
      Les ressources sont perdues, mais la station survit. D'une action ou réaction qui échoue, il ne reste que la perte des ressources.

  - id: failed-once-per-turn
    title: A failed once-a-turn action is used up
    title_fr: Une action limitée qui échoue est consommée
    date: 2024-11-19
    cards: [Mobile Base, Power Surge]
    text: |-
      Power Surge makes your Mobile Base's once-a-turn action fail, and you want to try again.
      Not this turn. The failed attempt counts as its one use.
    text_fr: |-
      Power Surge fait échouer l'action de votre Mobile Base, limitée à une fois par tour, et vous voulez réessayer.
      Pas ce tour-ci. La tentative ratée compte comme son unique utilisation.

  - id: no-parallel-chains
    title: No second chain to fund a reaction
    title_fr: Pas de seconde chaîne pour payer une réaction
    date: 2024-11-19
    cards: [Swap Resources]
    text: |-
      You want to answer a reaction, but your scrap pile would yield the wrong resource. Swap Resources, in your hand, could convert it.
      That is not allowed. Recycling to pay is fine, but only the newest link of a chain can be answered, and Swap Resources would open a second chain alongside it.
    text_fr: |-
      Vous voulez répondre à une réaction, mais votre casse ne fournirait pas la bonne ressource. Swap Resources, dans votre main, pourrait la convertir.
      C'est interdit. Recycler pour payer est permis, mais on ne répond qu'au dernier maillon d'une chaîne, et Swap Resources en ouvrirait une seconde en parallèle.

  - id: reactions-follow-text
    title: Reactions follow the order of the text
    title_fr: Les réactions suivent l'ordre du texte
    date: 2024-11-18
    cards: [Wild Charge, Mind, Rustwing]
    text: |-
      With Wild Charge, a player destroys their own Mind and thereby an enemy Rustwing. Both ships react to being destroyed.
      Follow the card's text from the top: Mind is destroyed and its reaction resolves, and only then Rustwing and its reaction.
    text_fr: |-
      Avec Wild Charge, un joueur détruit son propre Mind et, par là, un Rustwing ennemi. Les deux vaisseaux réagissent à leur destruction.
      Suivez le texte de la carte dans l'ordre : Mind est détruit et sa réaction se résout, puis seulement vient le tour de Rustwing et de la sienne.

  - id: repair-during-combat
    title: Repairing ahead of an attack
    title_fr: Réparer avant une attaque
    date: 2024-11-18
    cards: [Energy Collector]
    text: |-
      Combat is about to destroy your Energy Collector. You want to repair it by spending [I] on an action.
      That works if you act before the attack on it is announced. After the announcement the ship is already destroyed, and an action cannot turn the clock back.
    text_fr: |-
      Le combat va détruire votre Energy Collector. Vous voulez le réparer en dépensant des [I] pour une action.
      Cela marche si vous agissez avant l'annonce de l'attaque qui le vise. Après l'annonce, le vaisseau est déjà détruit, et une action ne permet pas de revenir en arrière.

  - id: forgotten-effect
    title: A forgotten effect
    title_fr: Un effet oublié
    date: 2024-11-17
    cards: []
    tags: [keyword_regenerate]
    text: |-
      Partway through their turn, a player realises that they skipped a ship's Regenerate.
      Remembering your effects is your own job. It can still be applied if every opponent agrees; a single objection means no recovery this turn.
    text_fr: |-
      En plein tour, un joueur s'aperçoit qu'il a oublié le Regenerate d'un vaisseau.
      Chacun doit penser à ses propres effets. Il peut encore l'appliquer si tous ses adversaires l'acceptent ; un seul refus, et le vaisseau ne récupère rien ce tour-ci.

  - id: failed-is-not-destroyed
    title: Failing to deploy is not being destroyed
    title_fr: Un déploiement raté n'est pas une destruction
    date: 2024-11-17
    cards: [Mobile Base, Sabotage]
    text: |-
      Sabotage makes the deployment of Mobile Base fail. That ship's owner loses the game if it is destroyed.
      They have not lost. The ship never arrived and was never destroyed; it simply goes under their arsenal.
    text_fr: |-
      Sabotage fait échouer le déploiement de Mobile Base, dont le propriétaire perd la partie si ce vaisseau est détruit.
      Il n'a pas perdu. Le vaisseau n'a été ni déployé ni détruit ; il va simplement sous son arsenal.

  - id: handling-cards
    title: Handling someone else's cards
    title_fr: Manipuler les cartes d'autrui
    date: 2024-11-17
    cards: []
    tags: [keyword_deny]
    text: |-
      You use Deny on an opponent who prefers that nobody touch their cards.
      Respect that, and keep your hands off. They do it for you: they show you the top card, ask whether it stays or goes to the bottom, and put it there, never seeing it themselves.
    text_fr: |-
      Vous utilisez Priver sur un adversaire qui préfère qu'on ne touche pas à ses cartes.
      Respectez ce choix et n'y touchez pas. Il agit à votre place : il vous montre la première carte, demande si elle reste dessus ou passe dessous, et l'y met, sans jamais la voir lui-même.
