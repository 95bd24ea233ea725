version: 1
cards:
- name: 15 Minutes
  text: Deal 3 to a ship.
  text_fr: Infligez 3 à un vaisseau.
- name: Amber Corvette
  text: "<b>Slow</b>\n\n<b>Reaction</b> On arrival, deal 2 to the base opposite."
  text_fr: "<b>Slow</b>\n\n<b>Réaction</b> À l'arrivée, infligez 2 à la base en face."
- name: Amber Cutter
  text: ""
  text_fr: ""
- name: Amber Foundry
  text: "<b>Cheap repairs</b>\n\nAs your turn opens, mend your base by 2."
  text_fr: "<b>Cheap repairs</b>\n\nAu début de votre tour, réparez votre base de 2."
- name: Amber Galleon
  text: "<b>Reaction</b> On arrival, deal 1 to the base opposite."
  text_fr: "<b>Réaction</b> À l'arrivée, infligez 1 à la base en face."
- name: Amber Sentinel
  text: "<b>Cheap repairs</b>\n\n<b>Action</b> Spend [O][O]: shift it to an empty lane."
  text_fr: "<b>Cheap repairs</b>\n\n<b>Action</b> Dépensez [O][O] : déplacez-le vers une ligne vide."
- name: Amber Silo
  text: "<b>Action</b> Spend [O][O][O]: deal 3 to a [S]."
  text_fr: "<b>Action</b> Dépensez [O][O][O] : infligez 3 à un [S]."
- name: Amber Skiff
  text: "<b>Slow</b>\n\n<b>Action</b> Spend [O][O]: shift it to an empty lane."
  text_fr: "<b>Slow</b>\n\n<b>Action</b> Dépensez [O][O] : déplacez-le vers une ligne vide."
- name: Amber Snare
  text: "Answer a reaction costing 3 or less: it fails."
  text_fr: "Répondez à une réaction coûtant 3 ou moins : elle échoue."
- name: Belt Foundry
  text: "As your turn opens, mend your base by 2."
  text_fr: "Au début de votre tour, réparez votre base de 2."
- name: Belt Gambit
  text: Mend your base by 3.
  text_fr: Réparez votre base de 3.
- name: Belt Raider
  text: "<b>Slow</b>\n\n<b>Repair 2</b>"
  text_fr: "<b>Slow</b>\n\n<b>Repair 2</b>"
- name: Belt Skiff
  text: "<b>Regenerate 1</b>"
  text_fr: "<b>Regenerate 1</b>"
- name: Belt Storm
  text: Deal 6 to a base.
  text_fr: Infligez 6 à une base.
- name: Charter Bastion
  text: ""
  text_fr: ""
- name: Charter Decree
  text: Deal 3 to a base.
  text_fr: Infligez 3 à une base.
- name: Charter Lancer
  text: ""
  text_fr: ""
- name: Charter Raider
  text: "<b>Spread shot 1</b>"
  text_fr: "<b>Spread shot 1</b>"
- name: Charter Snare
  text: "Answer a reaction costing 2 or less: it fails."
  text_fr: "Répondez à une réaction coûtant 2 ou moins : elle échoue."
- name: Charter Spire
  text: "<b>Plating 1</b>\n\n<b>Reaction</b> Once it is built over, draw one."
  text_fr: "<b>Plating 1</b>\n\n<b>Réaction</b> Une fois remplacée, piochez une carte."
- name: Charter Veil
  text: "Answer an attack: deal 2 to the attacker."
  text_fr: "Répondez à une attaque : infligez 2 à l'attaquant."
- name: Cinder Feint
  text: "Answer an attack: deal 2 to the attacker."
  text_fr: "Répondez à une attaque : infligez 2 à l'attaquant."
- name: Cinder Foundry
  text: ""
  text_fr: ""
- name: Cinder Gambit
  text: Deal 9 to a ship.
  text_fr: Infligez 9 à un vaisseau.
- name: Cinder Harvest
  text: Draw 2.
  text_fr: Piochez 2.
- name: Cinder Spire
  text: "<b>Regenerate 1</b>"
  text_fr: "<b>Regenerate 1</b>"
- name: Cinder Storm
  text: Deal 6 to a ship.
  text_fr: Infligez 6 à un vaisseau.
- name: Comet Gambit
  text: Deal 15 to a structure.
  text_fr: Infligez 15 à une structure.
- name: Comet Sentinel
  text: "<b>Slow</b>\n\n<b>Weaken 2</b>\n\n<b>Reaction</b> Once it is wrecked, draw one."
  text_fr: "<b>Slow</b>\n\n<b>Weaken 2</b>\n\n<b>Réaction</b> Une fois détruit, piochez une carte."
- name: Comet Skiff
  text: ""
  text_fr: ""
- name: Copper Cutter
  text: "<b>Action</b> Spend [T][T]: shift it to an empty lane."
  text_fr: "<b>Action</b> Dépensez [T][T] : déplacez-le vers une ligne vide."
- name: Copper Harvest
  text: Draw 1.
  text_fr: Piochez 1.
- name: Copper Snare
  text: "Answer an action costing 1 or less: it fails."
  text_fr: "Répondez à une action coûtant 1 ou moins : elle échoue."
- name: Copper Storm
  text: Deal 9 to a structure.
  text_fr: Infligez 9 à une structure.
- name: Coral Barge
  text: ""
  text_fr: ""
- name: Coral Bastion
  text: "As your turn opens, mend your base by 2."
  text_fr: "Au début de votre tour, réparez votre base de 2."
- name: Coral Corvette
  text: "<b>Bombard 1</b>\n\n<b>Action</b> Spend [O][O]: shift it to an empty lane."
  text_fr: "<b>Bombard 1</b>\n\n<b>Action</b> Dépensez [O][O] : déplacez-le vers une ligne vide."
- name: Coral Gambit
  text: Deal 9 to a structure.
  text_fr: Infligez 9 à une structure.
- name: Coral Salvo
  text: Deal 18 to a ship.
  text_fr: Infligez 18 à un vaisseau.
- name: Coral Snare
  text: "Answer an action costing 3 or less: it fails."
  text_fr: "Répondez à une action coûtant 3 ou moins : elle échoue."
- name: Coral Veil
  text: "Answer an attack: deal 2 to the attacker."
  text_fr: "Répondez à une attaque : infligez 2 à l'attaquant."
- name: Courier Bastion
  text: "<b>Plating 2</b>\n\nAs your turn opens, mend your base by 2."
  text_fr: "<b>Plating 2</b>\n\nAu début de votre tour, réparez votre base de 2."
- name: Courier Gambit
  text: Draw 3.
  text_fr: Piochez 3.
- name: Courier Lancer
  text: "<b>Regenerate 1</b>"
  text_fr: "<b>Regenerate 1</b>"
- name: Courier Relay
  text: "<b>Plating 1</b>"
  text_fr: "<b>Plating 1</b>"
- name: Courier Silo
  text: ""
  text_fr: ""
- name: Courier Spire
  text: "<b>Regenerate 1</b>"
  text_fr: "<b>Regenerate 1</b>"
- name: Dawn Barge
  text: "<b>Spread shot 1</b>\n\n<b>Action</b> Spend [T][T]: shift it to an empty lane."
  text_fr: "<b>Spread shot 1</b>\n\n<b>Action</b> Dépensez [T][T] : déplacez-le vers une ligne vide."
- name: Dawn Cutter
  text: "<b>Slow</b>\n\n<b>Reaction</b> Once it is wrecked, draw one."
  text_fr: "<b>Slow</b>\n\n<b>Réaction</b> Une fois détruit, piochez une carte."
- name: Dawn Decree
  text: Deal 3 to a base.
  text_fr: Infligez 3 à une base.
- name: Dawn Galleon
  text: "<b>Plating 1</b>\n\n<b>Action</b> Spend [T][T]: shift it to an empty lane."
  text_fr: "<b>Plating 1</b>\n\n<b>Action</b> Dépensez [T][T] : déplacez-le vers une ligne vide."
- name: Dawn Sentinel
  text: "<b>Cheap repairs</b>"
  text_fr: "<b>Cheap repairs</b>"
- name: Dawn Silo
  text: ""
  text_fr: ""
- name: Dawn Skiff
  text: "<b>Slow</b>"
  text_fr: "<b>Slow</b>"
- name: Dawn Storm
  text: Deal 6 to a base.
  text_fr: Infligez 6 à une base.
- name: Déjà Vu
  text: "Answer an attack: deal 2 to the attacker."
  text_fr: "Répondez à une attaque : infligez 2 à l'attaquant."
- name: Diesel Barge
  text: ""
  text_fr: ""
- name: Diesel Corvette
  text: "<b>Repair 2</b>\n\n<b>Reaction</b> On arrival, deal 3 to the base opposite."
  text_fr: "<b>Repair 2</b>\n\n<b>Réaction</b> À l'arrivée, infligez 3 à la base en face."
- name: Diesel Cutter
  text: "<b>Cheap repairs</b>"
  text_fr: "<b>Cheap repairs</b>"
- name: Diesel Feint
  text: "Answer an action costing 2 or less: it fails."
  text_fr: "Répondez à une action coûtant 2 ou moins : elle échoue."
- name: Diesel Foundry
  text: ""
  text_fr: ""
- name: Diesel Gambit
  text: Deal 6 to a ship.
  text_fr: Infligez 6 à un vaisseau.
- name: Diesel Harvest
  text: Mend your base by 9.
  text_fr: Réparez votre base de 9.
- name: Diesel Sentinel
  text: "<b>Slow</b>"
  text_fr: "<b>Slow</b>"
- name: Diesel Skiff
  text: "<b>Regenerate 1</b>"
  text_fr: "<b>Regenerate 1</b>"
- name: Drone
  text: "<b>Plating 1</b>"
  text_fr: "<b>Plating 1</b>"
- name: Drone 2
  text: "<b>Weaken 1</b>\n\n<b>Reaction</b> On arrival, deal 1 to the base opposite."
  text_fr: "<b>Weaken 1</b>\n\n<b>Réaction</b> À l'arrivée, infligez 1 à la base en face."
- name: Echo Barge
  text: "<b>Repair 1</b>"
  text_fr: "<b>Repair 1</b>"
- name: Echo Cutter
  text: "<b>Repair 2</b>"
  text_fr: "<b>Repair 2</b>"
- name: Echo Raider
  text: "<b>Plating 2</b>\n\n<b>Action</b> Spend [I][I]: shift it to an empty lane."
  text_fr: "<b>Plating 2</b>\n\n<b>Action</b> Dépensez [I][I] : déplacez-le vers une ligne vide."
- name: Echo Skiff
  text: "<b>Action</b> Spend [I][I]: shift it to an empty lane."
  text_fr: "<b>Action</b> Dépensez [I][I] : déplacez-le vers une ligne vide."
- name: Echo Snare
  text: "Answer a reaction costing 3 or less: it fails."
  text_fr: "Répondez à une réaction coûtant 3 ou moins : elle échoue."
- name: Echo Storm
  text: Draw 1.
  text_fr: Piochez 1.
- name: Ember Gambit
  text: Deal 6 to a structure.
  text_fr: Infligez 6 à une structure.
- name: Ember Raider
  text: "<b>Bombard 2</b>\n\n<b>Reaction</b> Once it is wrecked, draw one."
  text_fr: "<b>Bombard 2</b>\n\n<b>Réaction</b> Une fois détruit, piochez une carte."
- name: Ember Relay
  text: "<b>Regenerate 1</b>\n\nAs your turn opens, mend your base by 1."
  text_fr: "<b>Regenerate 1</b>\n\nAu début de votre tour, réparez votre base de 1."
- name: Ember Snare
  text: "Answer an action costing 3 or less: it fails."
  text_fr: "Répondez à une action coûtant 3 ou moins : elle échoue."
- name: Ember Spire
  text: "As your turn opens, mend your base by 2."
  text_fr: "Au début de votre tour, réparez votre base de 2."
- name: Frontier Foundry
  text: "As your turn opens, mend your base by 2."
  text_fr: "Au début de votre tour, réparez votre base de 2."
- name: Frontier Lancer
  text: "<b>Spread shot 1</b>"
  text_fr: "<b>Spread shot 1</b>"
- name: Frontier Snare
  text: "Answer an attack: deal 4 to the attacker."
  text_fr: "Répondez à une attaque : infligez 4 à l'attaquant."
- name: "Grab, Then Run"
  text: Mend your base by 6.
  text_fr: Réparez votre base de 6.
- name: Granite Harvest
  text: Deal 1 to a base.
  text_fr: Infligez 1 à une base.
- name: Granite Lancer
  text: "<b>Regenerate 1</b>"
  text_fr: "<b>Regenerate 1</b>"
- name: Granite Relay
  text: "<b>Regenerate 2</b>\n\nAs your turn opens, mend your base by 2."
  text_fr: "<b>Regenerate 2</b>\n\nAu début de votre tour, réparez votre base de 2."
- name: Granite Salvo
  text: Mend your base by 15.
  text_fr: Réparez votre base de 15.
- name: Granite Skiff
  text: ""
  text_fr: ""
- name: Guild Corvette
  text: "<b>Slow</b>\n\n<b>Bombard 2</b>"
  text_fr: "<b>Slow</b>\n\n<b>Bombard 2</b>"
- name: Guild Gambit
  text: Deal 3 to a ship.
  text_fr: Infligez 3 à un vaisseau.
- name: Guild Harvest
  text: Deal 12 to a ship.
  text_fr: Infligez 12 à un vaisseau.
- name: Guild Skiff
  text: "<b>Weaken 1</b>"
  text_fr: "<b>Weaken 1</b>"
- name: Harbor Corvette
  text: "<b>Cheap repairs</b>"
  text_fr: "<b>Cheap repairs</b>"
- name: Harbor Decree
  text: Deal 6 to a structure.
  text_fr: Infligez 6 à une structure.
- name: Harbor Silo
  text: ""
  text_fr: ""
- name: Harbor Snare
  text: "Answer a reaction costing 4 or less: it fails."
  text_fr: "Répondez à une réaction coûtant 4 ou moins : elle échoue."
- name: Harbor Storm
  text: Deal 9 to a ship.
  text_fr: Infligez 9 à un vaisseau.
- name: Heartwood
  text: "<b>Cheap repairs</b>\n\n<b>Action</b> Spend [O][O][O]: deal 1 to a [S]."
  text_fr: "<b>Cheap repairs</b>\n\n<b>Action</b> Dépensez [O][O][O] : infligez 1 à un [S]."
- name: Hook Corvette
  text: "<b>Reaction</b> Once it is wrecked, draw one."
  text_fr: "<b>Réaction</b> Une fois détruit, piochez une carte."
- name: Hook Cutter
  text: "<b>Plating 3</b>"
  text_fr: "<b>Plating 3</b>"
- name: Hook Foundry
  text: "<b>Plating 1</b>\n\n<b>Action</b> Spend [P][P][P]: deal 1 to a [S]."
  text_fr: "<b>Plating 1</b>\n\n<b>Action</b> Dépensez [P][P][P] : infligez 1 à un [S]."
- name: Hook Harvest
  text: Deal 15 to a ship.
  text_fr: Infligez 15 à un vaisseau.
- name: Hook Raider
  text: "<b>Reaction</b> Once it is wrecked, draw one."
  text_fr: "<b>Réaction</b> Une fois détruit, piochez une carte."
- name: Hook Relay
  text: "<b>Regenerate 1</b>\n\n<b>Reaction</b> Once it is built over, draw one."
  text_fr: "<b>Regenerate 1</b>\n\n<b>Réaction</b> Une fois remplacée, piochez une carte."
- name: Hook Sentinel
  text: "<b>Slow</b>\n\n<b>Plating 2</b>"
  text_fr: "<b>Slow</b>\n\n<b>Plating 2</b>"
- name: Hook Skiff
  text: "<b>Reaction</b> On arrival, deal 1 to the base opposite."
  text_fr: "<b>Réaction</b> À l'arrivée, infligez 1 à la base en face."
- name: Hook Snare
  text: "Answer an attack: deal 3 to the attacker."
  text_fr: "Répondez à une attaque : infligez 3 à l'attaquant."
- name: Hook Veil
  text: "Answer a reaction costing 4 or less: it fails."
  text_fr: "Répondez à une réaction coûtant 4 ou moins : elle échoue."
- name: Ion Feint
  text: "Answer an action costing 3 or less: it fails."
  text_fr: "Répondez à une action coûtant 3 ou moins : elle échoue."
- name: Ion Harvest
  text: Deal 2 to a base.
  text_fr: Infligez 2 à une base.
- name: Ion Lancer
  text: "<b>Weaken 1</b>\n\n<b>Reaction</b> Once it is wrecked, draw one."
  text_fr: "<b>Weaken 1</b>\n\n<b>Réaction</b> Une fois détruit, piochez une carte."
- name: Ion Riposte
  text: "Answer a reaction costing 4 or less: it fails."
  text_fr: "Répondez à une réaction coûtant 4 ou moins : elle échoue."
- name: Ion Sentinel
  text: "<b>Cheap repairs</b>\n\n<b>Reaction</b> On arrival, deal 1 to the base opposite."
  text_fr: "<b>Cheap repairs</b>\n\n<b>Réaction</b> À l'arrivée, infligez 1 à la base en face."
- name: Iron Barge
  text: "<b>Slow</b>\n\n<b>Plating 2</b>\n\n<b>Reaction</b> On arrival, deal 2 to the base opposite."
  text_fr: "<b>Slow</b>\n\n<b>Plating 2</b>\n\n<b>Réaction</b> À l'arrivée, infligez 2 à la base en face."
- name: Iron Foundry
  text: "<b>Plating 1</b>"
  text_fr: "<b>Plating 1</b>"
- name: Iron Galleon
  text: ""
  text_fr: ""
- name: Iron Gambit
  text: Draw 2.
  text_fr: Piochez 2.
- name: Iron Lancer
  text: "<b>Slow</b>\n\n<b>Reaction</b> Once it is wrecked, draw one."
  text_fr: "<b>Slow</b>\n\n<b>Réaction</b> Une fois détruit, piochez une carte."
- name: Iron Riposte
  text: "Answer an action costing 3 or less: it fails."
  text_fr: "Répondez à une action coûtant 3 ou moins : elle échoue."
- name: Iron Sentinel
  text: ""
  text_fr: ""
- name: Iron Spire
  text: "<b>Cheap repairs</b>"
  text_fr: "<b>Cheap repairs</b>"
- name: Lunar Corvette
  text: "<b>Slow</b>\n\n<b>Action</b> Spend [X][X]: shift it to an empty lane."
  text_fr: "<b>Slow</b>\n\n<b>Action</b> Dépensez [X][X] : déplacez-le vers une ligne vide."
- name: Lunar Feint
  text: "Answer a reaction costing 3 or less: it fails."
  text_fr: "Répondez à une réaction coûtant 3 ou moins : elle échoue."
- name: Lunar Foundry
  text: "As your turn opens, mend your base by 1."
  text_fr: "Au début de votre tour, réparez votre base de 1."
- name: Lunar Riposte
  text: "Answer an action costing 3 or less: it fails."
  text_fr: "Répondez à une action coûtant 3 ou moins : elle échoue."
- name: Lunar Sentinel
  text: "<b>Slow</b>\n\n<b>Cheap repairs</b>"
  text_fr: "<b>Slow</b>\n\n<b>Cheap repairs</b>"
- name: Lunar Skiff
  text: "<b>Reaction</b> On arrival, deal 2 to the base opposite."
  text_fr: "<b>Réaction</b> À l'arrivée, infligez 2 à la base en face."
- name: Lunar Snare
  text: "Answer an action costing 1 or less: it fails."
  text_fr: "Répondez à une action coûtant 1 ou moins : elle échoue."
- name: Market Corvette
  text: "<b>Slow</b>\n\n<b>Spread shot 3</b>"
  text_fr: "<b>Slow</b>\n\n<b>Spread shot 3</b>"
- name: Market Cutter
  text: "<b>Slow</b>\n\n<b>Bombard 2</b>"
  text_fr: "<b>Slow</b>\n\n<b>Bombard 2</b>"
- name: Market Galleon
  text: "<b>Retaliate 1</b>"
  text_fr: "<b>Retaliate 1</b>"
- name: Market Gambit
  text: Mend your base by 9.
  text_fr: Réparez votre base de 9.
- name: Market Relay
  text: "<b>Action</b> Spend [X][X][X]: deal 2 to a [S]."
  text_fr: "<b>Action</b> Dépensez [X][X][X] : infligez 2 à un [S]."
- name: Midnight Bastion
  text: "<b>Plating 1</b>"
  text_fr: "<b>Plating 1</b>"
- name: Midnight Lancer
  text: "<b>Repair 1</b>"
  text_fr: "<b>Repair 1</b>"
- name: Midnight Relay
  text: ""
  text_fr: ""
- name: Midnight Skiff
  text: "<b>Slow</b>"
  text_fr: "<b>Slow</b>"
- name: Midnight Spire
  text: ""
  text_fr: ""
- name: Miner's Luck
  text: Mend your base by 3.
  text_fr: Réparez votre base de 3.
- name: Mirror Decree
  text: Deal 3 to a ship.
  text_fr: Infligez 3 à un vaisseau.
- name: Mirror Foundry
  text: "<b>Regenerate 1</b>"
  text_fr: "<b>Regenerate 1</b>"
- name: Mirror Raider
  text: "<b>Reaction</b> On arrival, deal 1 to the base opposite."
  text_fr: "<b>Réaction</b> À l'arrivée, infligez 1 à la base en face."
- name: Mirror Spire
  text: "<b>Reaction</b> Once it is built over, draw one."
  text_fr: "<b>Réaction</b> Une fois remplacée, piochez une carte."
- name: Moss Corvette
  text: "<b>Slow</b>\n\n<b>Weaken 2</b>"
  text_fr: "<b>Slow</b>\n\n<b>Weaken 2</b>"
- name: Moss Foundry
  text: "<b>Plating 1</b>\n\n<b>Action</b> Spend [O][O][O]: deal 2 to a [S]."
  text_fr: "<b>Plating 1</b>\n\n<b>Action</b> Dépensez [O][O][O] : infligez 2 à un [S]."
- name: Moss Galleon
  text: "<b>Cheap repairs</b>\n\n<b>Reaction</b> On arrival, deal 1 to the base opposite."
  text_fr: "<b>Cheap repairs</b>\n\n<b>Réaction</b> À l'arrivée, infligez 1 à la base en face."
- name: Moss Gambit
  text: Deal 1 to a base.
  text_fr: Infligez 1 à une base.
- name: Moss Lancer
  text: "<b>Weaken 2</b>\n\n<b>Action</b> Spend [O][O]: shift it to an empty lane."
  text_fr: "<b>Weaken 2</b>\n\n<b>Action</b> Dépensez [O][O] : déplacez-le vers une ligne vide."
- name: Moss Riposte
  text: "Answer an attack: deal 4 to the attacker."
  text_fr: "Répondez à une attaque : infligez 4 à l'attaquant."
- name: Moss Salvo
  text: Deal 12 to a structure.
  text_fr: Infligez 12 à une structure.
- name: Moss Silo
  text: "<b>Cheap repairs</b>"
  text_fr: "<b>Cheap repairs</b>"
- name: Moss Storm
  text: Mend your base by 6.
  text_fr: Réparez votre base de 6.
- name: Nuts & Bolts
  text: "<b>Cheap repairs</b>"
  text_fr: "<b>Cheap repairs</b>"
- name: Photon Corvette
  text: "<b>Spread shot 1</b>\n\n<b>Reaction</b> Once it is wrecked, draw one."
  text_fr: "<b>Spread shot 1</b>\n\n<b>Réaction</b> Une fois détruit, piochez une carte."
- name: Photon Galleon
  text: ""
  text_fr: ""
- name: Photon Gambit
  text: Mend your base by 9.
  text_fr: Réparez votre base de 9.
- name: Photon Raider
  text: ""
  text_fr: ""
- name: Photon Relay
  text: "<b>Cheap repairs</b>\n\n<b>Action</b> Spend [I][I][I]: deal 2 to a [S]."
  text_fr: "<b>Cheap repairs</b>\n\n<b>Action</b> Dépensez [I][I][I] : infligez 2 à un [S]."
- name: Photon Sentinel
  text: "<b>Regenerate 1</b>"
  text_fr: "<b>Regenerate 1</b>"
- name: Pilgrim Cutter
  text: "<b>Cheap repairs</b>"
  text_fr: "<b>Cheap repairs</b>"
- name: Pilgrim Galleon
  text: "<b>Reaction</b> Once it is wrecked, draw one."
  text_fr: "<b>Réaction</b> Une fois détruit, piochez une carte."
- name: Pilgrim Gambit
  text: Deal 2 to a base.
  text_fr: Infligez 2 à une base.
- name: Pilgrim Harvest
  text: Deal 2 to a base.
  text_fr: Infligez 2 à une base.
- name: Pilgrim Raider
  text: ""
  text_fr: ""
- name: Pilgrim Relay
  text: "<b>Cheap repairs</b>\n\n<b>Action</b> Spend [X][X][X]: deal 2 to a [S]."
  text_fr: "<b>Cheap repairs</b>\n\n<b>Action</b> Dépensez [X][X][X] : infligez 2 à un [S]."
- name: Pollen Bastion
  text: "<b>Cheap repairs</b>\n\n<b>Reaction</b> Once it is built over, draw one."
  text_fr: "<b>Cheap repairs</b>\n\n<b>Réaction</b> Une fois remplacée, piochez une carte."
- name: Pollen Corvette
  text: "<b>Slow</b>\n\n<b>Retaliate 2</b>\n\n<b>Reaction</b> On arrival, deal 2 to the base opposite."
  text_fr: "<b>Slow</b>\n\n<b>Retaliate 2</b>\n\n<b>Réaction</b> À l'arrivée, infligez 2 à la base en face."
- name: Pollen Decree
  text: Draw 2.
  text_fr: Piochez 2.
- name: Pollen Relay
  text: ""
  text_fr: ""
- name: Pollen Salvo
  text: Mend your base by 6.
  text_fr: Réparez votre base de 6.
- name: Powder Corvette
  text: "<b>Plating 1</b>\n\n<b>Action</b> Spend [P][P]: shift it to an empty lane."
  text_fr: "<b>Plating 1</b>\n\n<b>Action</b> Dépensez [P][P] : déplacez-le vers une ligne vide."
- name: Powder Galleon
  text: "<b>Weaken 1</b>\n\n<b>Reaction</b> Once it is wrecked, draw one."
  text_fr: "<b>Weaken 1</b>\n\n<b>Réaction</b> Une fois détruit, piochez une carte."
- name: Powder Riposte
  text: "Answer an attack: deal 3 to the attacker."
  text_fr: "Répondez à une attaque : infligez 3 à l'attaquant."
- name: Powder Silo
  text: "<b>Plating 1</b>\n\n<b>Action</b> Spend [P][P][P]: deal 1 to a [S]."
  text_fr: "<b>Plating 1</b>\n\n<b>Action</b> Dépensez [P][P][P] : infligez 1 à un [S]."
- name: Powder Storm
  text: Deal 3 to a base.
  text_fr: Infligez 3 à une base.
- name: Powder Veil
  text: "Answer a reaction costing 2 or less: it fails."
  text_fr: "Répondez à une réaction coûtant 2 ou moins : elle échoue."
- name: Prism Barge
  text: "<b>Slow</b>\n\n<b>Reaction</b> Once it is wrecked, draw one."
  text_fr: "<b>Slow</b>\n\n<b>Réaction</b> Une fois détruit, piochez une carte."
- name: Prism Bastion
  text: ""
  text_fr: ""
- name: Prism Corvette
  text: ""
  text_fr: ""
- name: Prism Galleon
  text: "<b>Slow</b>\n\n<b>Bombard 3</b>"
  text_fr: "<b>Slow</b>\n\n<b>Bombard 3</b>"
- name: Prism Sentinel
  text: "<b>Reaction</b> Once it is wrecked, draw one."
  text_fr: "<b>Réaction</b> Une fois détruit, piochez une carte."
- name: Prism Silo
  text: "<b>Cheap repairs</b>\n\n<b>Reaction</b> Once it is built over, draw one."
  text_fr: "<b>Cheap repairs</b>\n\n<b>Réaction</b> Une fois remplacée, piochez une carte."
- name: Quartz Bastion
  text: "<b>Plating 1</b>\n\n<b>Action</b> Spend [I][I][I]: deal 1 to a [S]."
  text_fr: "<b>Plating 1</b>\n\n<b>Action</b> Dépensez [I][I][I] : infligez 1 à un [S]."
- name: Quartz Corvette
  text: "<b>Slow</b>"
  text_fr: "<b>Slow</b>"
- name: Quartz Decree
  text: Deal 6 to a base.
  text_fr: Infligez 6 à une base.
- name: Quartz Foundry
  text: "<b>Action</b> Spend [I][I][I]: deal 1 to a [S]."
  text_fr: "<b>Action</b> Dépensez [I][I][I] : infligez 1 à un [S]."
- name: Quartz Gambit
  text: Mend your base by 9.
  text_fr: Réparez votre base de 9.
- name: Quartz Sentinel
  text: "<b>Regenerate 1</b>\n\n<b>Reaction</b> On arrival, deal 2 to the base opposite."
  text_fr: "<b>Regenerate 1</b>\n\n<b>Réaction</b> À l'arrivée, infligez 2 à la base en face."
- name: Reserves Depot
  text: "As your turn opens, mend your base by 1."
  text_fr: "Au début de votre tour, réparez votre base de 1."
- name: Root Barge
  text: ""
  text_fr: ""
- name: Root Corvette
  text: "<b>Spread shot 1</b>"
  text_fr: "<b>Spread shot 1</b>"
- name: Root Relay
  text: "<b>Plating 1</b>"
  text_fr: "<b>Plating 1</b>"
- name: Root Sentinel
  text: "<b>Repair 1</b>\n\n<b>Action</b> Spend [O][O]: shift it to an empty lane."
  text_fr: "<b>Repair 1</b>\n\n<b>Action</b> Dépensez [O][O] : déplacez-le vers une ligne vide."
- name: Root Storm
  text: Deal 3 to a base.
  text_fr: Infligez 3 à une base.
- name: Sap Bastion
  text: "<b>Action</b> Spend [O][O][O]: deal 1 to a [S]."
  text_fr: "<b>Action</b> Dépensez [O][O][O] : infligez 1 à un [S]."
- name: Sap Corvette
  text: "<b>Repair 1</b>"
  text_fr: "<b>Repair 1</b>"
- name: Sap Harvest
  text: Draw 1.
  text_fr: Piochez 1.
- name: Sap Silo
  text: "<b>Regenerate 1</b>"
  text_fr: "<b>Regenerate 1</b>"
- name: Sap Snare
  text: "Answer a reaction costing 2 or less: it fails."
  text_fr: "Répondez à une réaction coûtant 2 ou moins : elle échoue."
- name: Skull Bastion
  text: "<b>Plating 2</b>"
  text_fr: "<b>Plating 2</b>"
- name: Skull Corvette
  text: ""
  text_fr: ""
- name: Skull Feint
  text: "Answer a reaction costing 1 or less: it fails."
  text_fr: "Répondez à une réaction coûtant 1 ou moins : elle échoue."
- name: Skull Lancer
  text: "<b>Slow</b>\n\n<b>Plating 2</b>"
  text_fr: "<b>Slow</b>\n\n<b>Plating 2</b>"
- name: Smoke Cutter
  text: "<b>Spread shot 1</b>"
  text_fr: "<b>Spread shot 1</b>"
- name: Smoke Lancer
  text: ""
  text_fr: ""
- name: Smoke Raider
  text: "<b>Spread shot 2</b>"
  text_fr: "<b>Spread shot 2</b>"
- name: Smoke Salvo
  text: Draw 1.
  text_fr: Piochez 1.
- name: Smoke Skiff
  text: "<b>Retaliate 1</b>\n\n<b>Action</b> Spend [P][P]: shift it to an empty lane."
  text_fr: "<b>Retaliate 1</b>\n\n<b>Action</b> Dépensez [P][P] : déplacez-le vers une ligne vide."
- name: Smoke Spire
  text: "<b>Regenerate 1</b>\n\n<b>Reaction</b> Once it is built over, draw one."
  text_fr: "<b>Regenerate 1</b>\n\n<b>Réaction</b> Une fois remplacée, piochez une carte."
- name: Smoke Storm
  text: Mend your base by 12.
  text_fr: Réparez votre base de 12.
- name: Spore Corvette
  text: "<b>Repair 1</b>\n\n<b>Reaction</b> On arrival, deal 1 to the base opposite."
  text_fr: "<b>Repair 1</b>\n\n<b>Réaction</b> À l'arrivée, infligez 1 à la base en face."
- name: Spore Gambit
  text: Draw 1.
  text_fr: Piochez 1.
- name: Spore Harvest
  text: Deal 15 to a ship.
  text_fr: Infligez 15 à un vaisseau.
- name: Spore Raider
  text: "<b>Action</b> Spend [O][O]: shift it to an empty lane."
  text_fr: "<b>Action</b> Dépensez [O][O] : déplacez-le vers une ligne vide."
- name: Spore Sentinel
  text: "<b>Slow</b>\n\n<b>Plating 2</b>\n\n<b>Reaction</b> On arrival, deal 3 to the base opposite."
  text_fr: "<b>Slow</b>\n\n<b>Plating 2</b>\n\n<b>Réaction</b> À l'arrivée, infligez 3 à la base en face."
- name: Spore Skiff
  text: ""
  text_fr: ""
- name: "The \"Widow\""
  text: "<b>Bombard 1</b>\n\n<b>Reaction</b> On arrival, deal 1 to the base opposite."
  text_fr: "<b>Bombard 1</b>\n\n<b>Réaction</b> À l'arrivée, infligez 1 à la base en face."
- name: Thorn Feint
  text: "Answer a reaction costing 1 or less: it fails."
  text_fr: "Répondez à une réaction coûtant 1 ou moins : elle échoue."
- name: Thorn Sentinel
  text: "<b>Repair 1</b>"
  text_fr: "<b>Repair 1</b>"
- name: Thunder Foundry
  text: "<b>Reaction</b> Once it is built over, draw one."
  text_fr: "<b>Réaction</b> Une fois remplacée, piochez une carte."
- name: Thunder Galleon
  text: "<b>Bombard 1</b>"
  text_fr: "<b>Bombard 1</b>"
- name: Thunder Silo
  text: "<b>Action</b> Spend [T][T][T]: deal 1 to a [S]."
  text_fr: "<b>Action</b> Dépensez [T][T][T] : infligez 1 à un [S]."
- name: Thunder Storm
  text: Deal 6 to a structure.
  text_fr: Infligez 6 à une structure.
- name: Thunder Veil
  text: "Answer an action costing 2 or less: it fails."
  text_fr: "Répondez à une action coûtant 2 ou moins : elle échoue."
- name: Tin Cutter
  text: "<b>Retaliate 1</b>\n\n<b>Reaction</b> Once it is wrecked, draw one."
  text_fr: "<b>Retaliate 1</b>\n\n<b>Réaction</b> Une fois détruit, piochez une carte."
- name: Tin Skiff
  text: "<b>Slow</b>\n\n<b>Regenerate 2</b>\n\n<b>Reaction</b> Once it is wrecked, draw one."
  text_fr: "<b>Slow</b>\n\n<b>Regenerate 2</b>\n\n<b>Réaction</b> Une fois détruit, piochez une carte."
- name: Void Feint
  text: "Answer an attack: deal 2 to the attacker."
  text_fr: "Répondez à une attaque : infligez 2 à l'attaquant."
- name: Void Gambit
  text: Deal 15 to a ship.
  text_fr: Infligez 15 à un vaisseau.
- name: Void Harvest
  text: Draw 1.
  text_fr: Piochez 1.
- name: Void Salvo
  text: Draw 1.
  text_fr: Piochez 1.
- name: Void Sentinel
  text: "<b>Reaction</b> Once it is wrecked, draw one."
  text_fr: "<b>Réaction</b> Une fois détruit, piochez une carte."
- name: Void Skiff
  text: "<b>Plating 1</b>"
  text_fr: "<b>Plating 1</b>"
- name: Void Storm
  text: Deal 9 to a structure.
  text_fr: Infligez 9 à une structure.
- name: Void Veil
  text: "Answer an attack: deal 1 to the attacker."
  text_fr: "Répondez à une attaque : infligez 1 à l'attaquant."
- name: X-23 Probe
  text: ""
  text_fr: ""
- name: Zenith Foundry
  text: ""
  text_fr: ""
- name: Zenith Harvest
  text: Deal 4 to a base.
  text_fr: Infligez 4 à une base.
- name: Zenith Raider
  text: "<b>Cheap repairs</b>"
  text_fr: "<b>Cheap repairs</b>"
- name: Zenith Relay
  text: "<b>Cheap repairs</b>\n\n<b>Action</b> Spend [I][I][I]: deal 1 to a [S]."
  text_fr: "<b>Cheap repairs</b>\n\n<b>Action</b> Dépensez [I][I][I] : infligez 1 à un [S]."
- name: Zenith Silo
  text: ""
  text_fr: ""
- name: Zenith Spire
  text: "<b>Regenerate 1</b>"
  text_fr: "<b>Regenerate 1</b>"
