# Made-up cards, so that everything can be tried offline. None of them is part of the game.
version: 1
name: practice
title: Made-up practice cards
game: future-invaders
date: 2026-01-01
complete: true
made_up: true
columns: [name, name_fr, faction, type, rarity, cost, income, weapons, durability, keywords, tags]
cards: |
  15 Minutes | Quart d'heure | neutral | action | standard | | | ~ | ~ | | effect_removal_ships
  Amber Corvette | Corvette d'ambre | organic | ship | renowned | OOO | | 7 | 18 | Slow | cost_no_income, effect_direct_damage, keyword_slow, trigger_deployed
  Amber Cutter | Cotre d'ambre | organic | ship | standard | OO | OO | 3 | 10 | |
  Amber Foundry | Fonderie d'ambre | organic | structure | renowned | OOO | | ~ | 8 | Cheap repairs | cost_no_income, effect_repair_base, keyword_cheap_repairs, trigger_turn_start
  Amber Galleon | Galion d'ambre | organic | ship | standard | | O | 2 | 7 | | cost_free_with_income, effect_direct_damage, trigger_deployed
  Amber Sentinel | Sentinelle d'ambre | organic | ship | standard | O | O | 3 | 8 | Cheap repairs | deployed_actions, effect_move_cards, keyword_cheap_repairs
  Amber Silo | Silo d'ambre | organic | structure | pinnacle | OOOOO | O | ~ | 10 | | deployed_actions, effect_removal_ships
  Amber Skiff | Esquif d'ambre | organic | ship | pinnacle | OOOOOO | OO | 7 | 22 | Slow | deployed_actions, effect_move_cards, keyword_slow
  Amber Snare | Piège d'ambre | organic | reaction | standard | OO | | ~ | ~ | | effect_denial_reactions
  Belt Foundry | Fonderie de la ceinture | pirate | structure | standard | PPP | PP | ~ | 6 | | effect_repair_base, trigger_turn_start
  Belt Gambit | Gambit de la ceinture | pirate | action | standard | | | ~ | ~ | | effect_repair_base
  Belt Raider | Corsaire de la ceinture | pirate | ship | renowned | PPPP | | 8 | 20 | Slow, Repair 2 | cost_no_income, keyword_repair, keyword_slow
  Belt Skiff | Esquif de la ceinture | pirate | ship | standard | P | PP | 1 | 7 | Regenerate 1 | keyword_regenerate
  Belt Storm | Tempête de la ceinture | pirate | action | pinnacle | PPPPP | | ~ | ~ | | effect_direct_damage
  Charter Bastion | Bastion de la charte | neutral | structure | pinnacle | XXXXX | X | ~ | 9 | |
  Charter Decree | Décret de la charte | neutral | action | standard | XX | | ~ | ~ | | effect_direct_damage
  Charter Lancer | Lancier de la charte | neutral | ship | standard | | X | 2 | 6 | | cost_free_with_income
  Charter Raider | Corsaire de la charte | neutral | ship | standard | X | X | 2 | 10 | Spread shot 1 | keyword_spread_shot
  Charter Snare | Piège de la charte | neutral | reaction | standard | X | | ~ | ~ | | effect_denial_reactions
  Charter Spire | Flèche de la charte | neutral | structure | standard | | X | ~ | 4 | Plating 1 | cost_free_with_income, effect_draw, keyword_plating, trigger_replaced
  Charter Veil | Voile de la charte | neutral | reaction | standard | X | | ~ | ~ | | effect_removal_ships
  Cinder Feint | Feinte de cendre | pirate | reaction | standard | P | | ~ | ~ | | effect_removal_ships
  Cinder Foundry | Fonderie de cendre | pirate | structure | standard | PP | P | ~ | 7 | |
  Cinder Gambit | Gambit de cendre | pirate | action | standard | PP | | ~ | ~ | | effect_removal_ships
  Cinder Harvest | Récolte de cendre | pirate | action | standard | PP | | ~ | ~ | | effect_draw
  Cinder Spire | Flèche de cendre | pirate | structure | standard | PP | PP | ~ | 5 | Regenerate 1 | keyword_regenerate
  Cinder Storm | Tempête de cendre | pirate | action | standard | P | | ~ | ~ | | effect_removal_ships
  Comet Gambit | Gambit de la comète | neutral | action | renowned | XXXX | | ~ | ~ | | effect_removal_structures
  Comet Sentinel | Sentinelle de la comète | neutral | ship | pinnacle | XXXXX | X | 6 | 20 | Slow, Weaken 2 | effect_draw, keyword_slow, keyword_weaken, trigger_destroyed
  Comet Skiff | Esquif de la comète | neutral | ship | standard | XX | | 5 | 15 | | cost_no_income
  Copper Cutter | Cotre de cuivre | terran | ship | standard | TT | TT | 4 | 11 | | deployed_actions, effect_move_cards
  Copper Harvest | Récolte de cuivre | terran | action | standard | | | ~ | ~ | | effect_draw
  Copper Snare | Piège de cuivre | terran | reaction | standard | | | ~ | ~ | | effect_denial_actions
  Copper Storm | Tempête de cuivre | terran | action | standard | TT | | ~ | ~ | | effect_removal_structures
  Coral Barge | Barge de corail | organic | ship | standard | OOO | O | 5 | 14 | |
  Coral Bastion | Bastion de corail | organic | structure | standard | OO | O | ~ | 7 | | effect_repair_base, trigger_turn_start
  Coral Corvette | Corvette de corail | organic | ship | standard | | O | 1 | 5 | Bombard 1 | cost_free_with_income, deployed_actions, effect_move_cards, keyword_bombard
  Coral Gambit | Gambit de corail | organic | action | standard | OO | | ~ | ~ | | effect_removal_structures
  Coral Salvo | Salve de corail | organic | action | pinnacle | OOOOO | | ~ | ~ | | effect_removal_ships
  Coral Snare | Piège de corail | organic | reaction | standard | OO | | ~ | ~ | | effect_denial_actions
  Coral Veil | Voile de corail | organic | reaction | standard | O | | ~ | ~ | | effect_removal_ships
  Courier Bastion | Bastion du courrier | neutral | structure | renowned | XXX | X | ~ | 8 | Plating 2 | effect_repair_base, keyword_plating, trigger_turn_start
  Courier Gambit | Gambit du courrier | neutral | action | pinnacle | XXXXX | | ~ | ~ | | effect_draw
  Courier Lancer | Lancier du courrier | neutral | ship | standard | X | X | 3 | 8 | Regenerate 1 | keyword_regenerate
  Courier Relay | Relais du courrier | neutral | structure | standard | X | XX | ~ | 2 | Plating 1 | keyword_plating
  Courier Silo | Silo du courrier | neutral | structure | standard | | X | ~ | 5 | | cost_free_with_income
  Courier Spire | Flèche du courrier | neutral | structure | standard | XX | XX | ~ | 5 | Regenerate 1 | keyword_regenerate
  Dawn Barge | Barge de l'aube | terran | ship | standard | TT | TT | 2 | 9 | Spread shot 1 | deployed_actions, effect_move_cards, keyword_spread_shot
  Dawn Cutter | Cotre de l'aube | terran | ship | pinnacle | TTTTTT | T | 8 | 25 | Slow | effect_draw, keyword_slow, trigger_destroyed
  Dawn Decree | Décret de l'aube | terran | action | standard | TT | | ~ | ~ | | effect_direct_damage
  Dawn Galleon | Galion de l'aube | terran | ship | standard | TT | T | 5 | 13 | Plating 1 | deployed_actions, effect_move_cards, keyword_plating
  Dawn Sentinel | Sentinelle de l'aube | terran | ship | standard | T | T | 3 | 9 | Cheap repairs | keyword_cheap_repairs
  Dawn Silo | Silo de l'aube | terran | structure | standard | T | T | ~ | 6 | |
  Dawn Skiff | Esquif de l'aube | terran | ship | renowned | TTI | T | 5 | 15 | Slow | keyword_slow
  Dawn Storm | Tempête de l'aube | terran | action | pinnacle | TTTTT | | ~ | ~ | | effect_direct_damage
  Déjà Vu | Impression de déjà-vu | invader | reaction | standard | I | | ~ | ~ | | effect_removal_ships
  Diesel Barge | Barge au diesel | terran | ship | standard | | T | 1 | 6 | | cost_free_with_income
  Diesel Corvette | Corvette au diesel | terran | ship | pinnacle | TTTTT | T | 7 | 20 | Repair 2 | effect_direct_damage, keyword_repair, trigger_deployed
  Diesel Cutter | Cotre au diesel | terran | ship | standard | | T | 1 | 7 | Cheap repairs | cost_free_with_income, keyword_cheap_repairs
  Diesel Feint | Feinte au diesel | terran | reaction | standard | T | | ~ | ~ | | effect_denial_actions
  Diesel Foundry | Fonderie au diesel | terran | structure | standard | | T | ~ | 4 | | cost_free_with_income
  Diesel Gambit | Gambit au diesel | terran | action | standard | T | | ~ | ~ | | effect_removal_ships
  Diesel Harvest | Récolte au diesel | terran | action | standard | TT | | ~ | ~ | | effect_repair_base
  Diesel Sentinel | Sentinelle au diesel | terran | ship | renowned | TTTT | T | 6 | 19 | Slow | keyword_slow
  Diesel Skiff | Esquif au diesel | terran | ship | standard | | T | 2 | 6 | Regenerate 1 | cost_free_with_income, keyword_regenerate
  Drone | Bourdon | neutral | ship | standard | | X | 2 | 6 | Plating 1 | cost_free_with_income, keyword_plating
  Drone 2 | Bourdon 2 | neutral | ship | standard | | X | 2 | 6 | Weaken 1 | cost_free_with_income, effect_direct_damage, keyword_weaken, trigger_deployed
  Echo Barge | Barge de l'écho | invader | ship | standard | I | I | 2 | 8 | Repair 1 | keyword_repair
  Echo Cutter | Cotre de l'écho | invader | ship | standard | III | I | 5 | 14 | Repair 2 | keyword_repair
  Echo Raider | Corsaire de l'écho | invader | ship | renowned | IIP | I | 5 | 16 | Plating 2 | deployed_actions, effect_move_cards, keyword_plating
  Echo Skiff | Esquif de l'écho | invader | ship | standard | | I | 3 | 5 | | cost_free_with_income, deployed_actions, effect_move_cards
  Echo Snare | Piège de l'écho | invader | reaction | standard | II | | ~ | ~ | | effect_denial_reactions
  Echo Storm | Tempête de l'écho | invader | action | standard | I | | ~ | ~ | | effect_draw
  Ember Gambit | Gambit de braise | terran | action | standard | T | | ~ | ~ | | effect_removal_structures
  Ember Raider | Corsaire de braise | terran | ship | standard | TTI | T | 5 | 16 | Bombard 2 | effect_draw, keyword_bombard, trigger_destroyed
  Ember Relay | Relais de braise | terran | structure | standard | | T | ~ | 3 | Regenerate 1 | cost_free_with_income, effect_repair_base, keyword_regenerate, trigger_turn_start
  Ember Snare | Piège de braise | terran | reaction | standard | TT | | ~ | ~ | | effect_denial_actions
  Ember Spire | Flèche de braise | terran | structure | standard | TTX | T | ~ | 8 | | effect_repair_base, trigger_turn_start
  Frontier Foundry | Fonderie de la frontière | terran | structure | standard | TT | T | ~ | 5 | | effect_repair_base, trigger_turn_start
  Frontier Lancer | Lancier de la frontière | terran | ship | standard | TT | | 6 | 13 | Spread shot 1 | cost_no_income, keyword_spread_shot
  Frontier Snare | Piège de la frontière | terran | reaction | standard | TTP | | ~ | ~ | | effect_removal_ships
  Grab, Then Run | Prendre, puis fuir | pirate | action | standard | P | | ~ | ~ | | effect_repair_base
  Granite Harvest | Récolte de granit | terran | action | standard | | | ~ | ~ | | effect_direct_damage
  Granite Lancer | Lancier de granit | terran | ship | standard | | T | 1 | 7 | Regenerate 1 | cost_free_with_income, keyword_regenerate
  Granite Relay | Relais de granit | terran | structure | renowned | TTT | T | ~ | 7 | Regenerate 2 | effect_repair_base, keyword_regenerate, trigger_turn_start
  Granite Salvo | Salve de granit | terran | action | renowned | TTTT | | ~ | ~ | | effect_repair_base
  Granite Skiff | Esquif de granit | terran | ship | standard | T | | 4 | 12 | | cost_no_income
  Guild Corvette | Corvette de la guilde | neutral | ship | renowned | XXXX | XX | 4 | 17 | Slow, Bombard 2 | keyword_bombard, keyword_slow
  Guild Gambit | Gambit de la guilde | neutral | action | standard | | | ~ | ~ | | effect_removal_ships
  Guild Harvest | Récolte de la guilde | neutral | action | renowned | XXX | | ~ | ~ | | effect_removal_ships
  Guild Skiff | Esquif de la guilde | neutral | ship | standard | XX | XX | 3 | 10 | Weaken 1 | keyword_weaken
  Harbor Corvette | Corvette du port | neutral | ship | standard | XX | X | 2 | 11 | Cheap repairs | keyword_cheap_repairs
  Harbor Decree | Décret du port | neutral | action | standard | X | | ~ | ~ | | effect_removal_structures
  Harbor Silo | Silo du port | neutral | structure | standard | X | X | ~ | 6 | |
  Harbor Snare | Piège du port | neutral | reaction | standard | XXX | | ~ | ~ | | effect_denial_reactions
  Harbor Storm | Tempête du port | neutral | action | standard | XX | | ~ | ~ | | effect_removal_ships
  Heartwood | Cœur du bois | organic | structure | standard | | O | ~ | 5 | Cheap repairs | cost_free_with_income, deployed_actions, effect_removal_ships, keyword_cheap_repairs
  Hook Corvette | Corvette à crochets | pirate | ship | standard | | P | 2 | 7 | | cost_free_with_income, effect_draw, trigger_destroyed
  Hook Cutter | Cotre à crochets | pirate | ship | pinnacle | PPPPPP | PP | 6 | 22 | Plating 3 | keyword_plating
  Hook Foundry | Fonderie à crochets | pirate | structure | standard | P | P | ~ | 6 | Plating 1 | deployed_actions, effect_removal_ships, keyword_plating
  Hook Harvest | Récolte à crochets | pirate | action | renowned | PPPP | | ~ | ~ | | effect_removal_ships
  Hook Raider | Corsaire à crochets | pirate | ship | standard | PP | | 5 | 13 | | cost_no_income, effect_draw, trigger_destroyed
  Hook Relay | Relais à crochets | pirate | structure | standard | | P | ~ | 4 | Regenerate 1 | cost_free_with_income, effect_draw, keyword_regenerate, trigger_replaced
  Hook Sentinel | Sentinelle à crochets | pirate | ship | pinnacle | PPPPP | PP | 5 | 20 | Slow, Plating 2 | keyword_plating, keyword_slow
  Hook Skiff | Esquif à crochets | pirate | ship | standard | P | | 4 | 10 | | cost_no_income, effect_direct_damage, trigger_deployed
  Hook Snare | Piège à crochets | pirate | reaction | standard | PP | | ~ | ~ | | effect_removal_ships
  Hook Veil | Voile à crochets | pirate | reaction | standard | PPP | | ~ | ~ | | effect_denial_reactions
  Ion Feint | Feinte à ions | invader | reaction | standard | II | | ~ | ~ | | effect_denial_actions
  Ion Harvest | Récolte à ions | invader | action | standard | I | | ~ | ~ | | effect_direct_damage
  Ion Lancer | Lancier à ions | invader | ship | standard | II | I | 5 | 12 | Weaken 1 | effect_draw, keyword_weaken, trigger_destroyed
  Ion Riposte | Riposte à ions | invader | reaction | standard | IIX | | ~ | ~ | | effect_denial_reactions
  Ion Sentinel | Sentinelle à ions | invader | ship | standard | I | II | 2 | 8 | Cheap repairs | effect_direct_damage, keyword_cheap_repairs, trigger_deployed
  Iron Barge | Barge de fer | terran | ship | standard | TTX | T | 5 | 15 | Slow, Plating 2 | effect_direct_damage, keyword_plating, keyword_slow, trigger_deployed
  Iron Foundry | Fonderie de fer | terran | structure | standard | T | TT | ~ | 4 | Plating 1 | keyword_plating
  Iron Galleon | Galion de fer | terran | ship | standard | T | T | 2 | 9 | |
  Iron Gambit | Gambit de fer | terran | action | renowned | TTI | | ~ | ~ | | effect_draw
  Iron Lancer | Lancier de fer | terran | ship | renowned | TTTT | T | 5 | 19 | Slow | effect_draw, keyword_slow, trigger_destroyed
  Iron Riposte | Riposte de fer | terran | reaction | standard | TT | | ~ | ~ | | effect_denial_actions
  Iron Sentinel | Sentinelle de fer | terran | ship | standard | T | | 4 | 12 | | cost_no_income
  Iron Spire | Flèche de fer | terran | structure | pinnacle | TTTTT | T | ~ | 8 | Cheap repairs | keyword_cheap_repairs
  Lunar Corvette | Corvette de la Lune | neutral | ship | renowned | XXX | X | 3 | 14 | Slow | deployed_actions, effect_move_cards, keyword_slow
  Lunar Feint | Feinte de la Lune | neutral | reaction | standard | XX | | ~ | ~ | | effect_denial_reactions
  Lunar Foundry | Fonderie de la Lune | neutral | structure | standard | X | X | ~ | 5 | | effect_repair_base, trigger_turn_start
  Lunar Riposte | Riposte de la Lune | neutral | reaction | standard | XX | | ~ | ~ | | effect_denial_actions
  Lunar Sentinel | Sentinelle de la Lune | neutral | ship | standard | XXX | | 6 | 16 | Slow, Cheap repairs | cost_no_income, keyword_cheap_repairs, keyword_slow
  Lunar Skiff | Esquif de la Lune | neutral | ship | standard | XX | | 5 | 15 | | cost_no_income, effect_direct_damage, trigger_deployed
  Lunar Snare | Piège de la Lune | neutral | reaction | standard | | | ~ | ~ | | effect_denial_actions
  Market Corvette | Corvette du marché | neutral | ship | pinnacle | XXXXXX | X | 7 | 24 | Slow, Spread shot 3 | keyword_slow, keyword_spread_shot
  Market Cutter | Cotre du marché | neutral | ship | standard | XXX | | 5 | 18 | Slow, Bombard 2 | cost_no_income, keyword_bombard, keyword_slow
  Market Galleon | Galion du marché | neutral | ship | standard | | X | 2 | 5 | Retaliate 1 | cost_free_with_income, keyword_retaliate
  Market Gambit | Gambit du marché | neutral | action | standard | XX | | ~ | ~ | | effect_repair_base
  Market Relay | Relais du marché | neutral | structure | standard | XX | X | ~ | 5 | | deployed_actions, effect_removal_ships
  Midnight Bastion | Bastion de minuit | pirate | structure | standard | | P | ~ | 4 | Plating 1 | cost_free_with_income, keyword_plating
  Midnight Lancer | Lancier de minuit | pirate | ship | standard | P | PP | 3 | 8 | Repair 1 | keyword_repair
  Midnight Relay | Relais de minuit | pirate | structure | pinnacle | PPPPP | P | ~ | 9 | |
  Midnight Skiff | Esquif de minuit | pirate | ship | standard | PPP | PP | 5 | 12 | Slow | keyword_slow
  Midnight Spire | Flèche de minuit | pirate | structure | standard | P | PP | ~ | 2 | |
  Miner's Luck | Veine du mineur | pirate | action | standard | | | ~ | ~ | | effect_repair_base
  Mirror Decree | Décret du miroir | invader | action | standard | | | ~ | ~ | | effect_removal_ships
  Mirror Foundry | Fonderie du miroir | invader | structure | standard | II | II | ~ | 5 | Regenerate 1 | keyword_regenerate
  Mirror Raider | Corsaire du miroir | invader | ship | standard | | I | 1 | 6 | | cost_free_with_income, effect_direct_damage, trigger_deployed
  Mirror Spire | Flèche du miroir | invader | structure | standard | I | II | ~ | 4 | | effect_draw, trigger_replaced
  Moss Corvette | Corvette de mousse | organic | ship | renowned | OOOO | O | 5 | 19 | Slow, Weaken 2 | keyword_slow, keyword_weaken
  Moss Foundry | Fonderie de mousse | organic | structure | standard | OO | OO | ~ | 4 | Plating 1 | deployed_actions, effect_removal_ships, keyword_plating
  Moss Galleon | Galion de mousse | organic | ship | standard | | O | 3 | 5 | Cheap repairs | cost_free_with_income, effect_direct_damage, keyword_cheap_repairs, trigger_deployed
  Moss Gambit | Gambit de mousse | organic | action | standard | | | ~ | ~ | | effect_direct_damage
  Moss Lancer | Lancier de mousse | organic | ship | renowned | OOOO | | 7 | 21 | Weaken 2 | cost_no_income, deployed_actions, effect_move_cards, keyword_weaken
  Moss Riposte | Riposte de mousse | organic | reaction | renowned | OOO | | ~ | ~ | | effect_removal_ships
  Moss Salvo | Salve de mousse | organic | action | renowned | OOO | | ~ | ~ | | effect_removal_structures
  Moss Silo | Silo de mousse | organic | structure | standard | O | O | ~ | 5 | Cheap repairs | keyword_cheap_repairs
  Moss Storm | Tempête de mousse | organic | action | standard | O | | ~ | ~ | | effect_repair_base
  Nuts & Bolts | Vis & boulons | neutral | structure | standard | | X | ~ | 3 | Cheap repairs | cost_free_with_income, keyword_cheap_repairs
  Photon Corvette | Corvette à photons | invader | ship | standard | I | | 3 | 10 | Spread shot 1 | cost_no_income, effect_draw, keyword_spread_shot, trigger_destroyed
  Photon Galleon | Galion à photons | invader | ship | renowned | IIII | | 7 | 19 | | cost_no_income
  Photon Gambit | Gambit à photons | invader | action | standard | II | | ~ | ~ | | effect_repair_base
  Photon Raider | Corsaire à photons | invader | ship | standard | | I | 2 | 6 | | cost_free_with_income
  Photon Relay | Relais à photons | invader | structure | standard | III | II | ~ | 4 | Cheap repairs | deployed_actions, effect_removal_ships, keyword_cheap_repairs
  Photon Sentinel | Sentinelle à photons | invader | ship | standard | | I | 3 | 5 | Regenerate 1 | cost_free_with_income, keyword_regenerate
  Pilgrim Cutter | Cotre du pèlerin | neutral | ship | standard | X | X | 2 | 9 | Cheap repairs | keyword_cheap_repairs
  Pilgrim Galleon | Galion du pèlerin | neutral | ship | renowned | XXXX | X | 6 | 19 | | effect_draw, trigger_destroyed
  Pilgrim Gambit | Gambit du pèlerin | neutral | action | standard | X | | ~ | ~ | | effect_direct_damage
  Pilgrim Harvest | Récolte du pèlerin | neutral | action | standard | X | | ~ | ~ | | effect_direct_damage
  Pilgrim Raider | Corsaire du pèlerin | neutral | ship | standard | X | X | 2 | 10 | |
  Pilgrim Relay | Relais du pèlerin | neutral | structure | standard | XXX | X | ~ | 8 | Cheap repairs | deployed_actions, effect_removal_ships, keyword_cheap_repairs
  Pollen Bastion | Bastion de pollen | organic | structure | standard | O | OO | ~ | 3 | Cheap repairs | effect_draw, keyword_cheap_repairs, trigger_replaced
  Pollen Corvette | Corvette de pollen | organic | ship | renowned | OOX | OO | 4 | 12 | Slow, Retaliate 2 | effect_direct_damage, keyword_retaliate, keyword_slow, trigger_deployed
  Pollen Decree | Décret de pollen | organic | action | standard | OO | | ~ | ~ | | effect_draw
  Pollen Relay | Relais de pollen | organic | structure | standard | OOO | OO | ~ | 6 | |
  Pollen Salvo | Salve de pollen | organic | action | standard | O | | ~ | ~ | | effect_repair_base
  Powder Corvette | Corvette à poudre | pirate | ship | standard | PP | PP | 4 | 11 | Plating 1 | deployed_actions, effect_move_cards, keyword_plating
  Powder Galleon | Galion à poudre | pirate | ship | standard | PP | P | 3 | 13 | Weaken 1 | effect_draw, keyword_weaken, trigger_destroyed
  Powder Riposte | Riposte à poudre | pirate | reaction | standard | PP | | ~ | ~ | | effect_removal_ships
  Powder Silo | Silo à poudre | pirate | structure | standard | | P | ~ | 5 | Plating 1 | cost_free_with_income, deployed_actions, effect_removal_ships, keyword_plating
  Powder Storm | Tempête à poudre | pirate | action | standard | PP | | ~ | ~ | | effect_direct_damage
  Powder Veil | Voile à poudre | pirate | reaction | standard | P | | ~ | ~ | | effect_denial_reactions
  Prism Barge | Barge du prisme | invader | ship | renowned | IIT | I | 5 | 15 | Slow | effect_draw, keyword_slow, trigger_destroyed
  Prism Bastion | Bastion du prisme | invader | structure | standard | III | I | ~ | 6 | |
  Prism Corvette | Corvette du prisme | invader | ship | renowned | IIII | I | 6 | 17 | |
  Prism Galleon | Galion du prisme | invader | ship | pinnacle | IIIIII | II | 7 | 21 | Slow, Bombard 3 | keyword_bombard, keyword_slow
  Prism Sentinel | Sentinelle du prisme | invader | ship | standard | | I | 2 | 5 | | cost_free_with_income, effect_draw, trigger_destroyed
  Prism Silo | Silo du prisme | invader | structure | standard | | I | ~ | 4 | Cheap repairs | cost_free_with_income, effect_draw, keyword_cheap_repairs, trigger_replaced
  Quartz Bastion | Bastion de quartz | invader | structure | standard | | I | ~ | 4 | Plating 1 | cost_free_with_income, deployed_actions, effect_removal_ships, keyword_plating
  Quartz Corvette | Corvette de quartz | invader | ship | pinnacle | IIIII | I | 7 | 20 | Slow | keyword_slow
  Quartz Decree | Décret de quartz | invader | action | pinnacle | IIIII | | ~ | ~ | | effect_direct_damage
  Quartz Foundry | Fonderie de quartz | invader | structure | standard | | I | ~ | 4 | | cost_free_with_income, deployed_actions, effect_removal_ships
  Quartz Gambit | Gambit de quartz | invader | action | standard | II | | ~ | ~ | | effect_repair_base
  Quartz Sentinel | Sentinelle de quartz | invader | ship | standard | II | I | 4 | 13 | Regenerate 1 | effect_direct_damage, keyword_regenerate, trigger_deployed
  Reserves Depot | Dépôt des réserves | terran | structure | standard | | T | ~ | 3 | | cost_free_with_income, effect_repair_base, trigger_turn_start
  Root Barge | Barge des racines | organic | ship | standard | OO | O | 4 | 12 | |
  Root Corvette | Corvette des racines | organic | ship | standard | OO | O | 3 | 13 | Spread shot 1 | keyword_spread_shot
  Root Relay | Relais des racines | organic | structure | standard | | O | ~ | 4 | Plating 1 | cost_free_with_income, keyword_plating
  Root Sentinel | Sentinelle des racines | organic | ship | standard | O | O | 2 | 10 | Repair 1 | deployed_actions, effect_move_cards, keyword_repair
  Root Storm | Tempête des racines | organic | action | standard | OO | | ~ | ~ | | effect_direct_damage
  Sap Bastion | Bastion de sève | organic | structure | standard | | O | ~ | 4 | | cost_free_with_income, deployed_actions, effect_removal_ships
  Sap Corvette | Corvette de sève | organic | ship | standard | | O | 2 | 6 | Repair 1 | cost_free_with_income, keyword_repair
  Sap Harvest | Récolte de sève | organic | action | standard | O | | ~ | ~ | | effect_draw
  Sap Silo | Silo de sève | organic | structure | standard | O | OO | ~ | 4 | Regenerate 1 | keyword_regenerate
  Sap Snare | Piège de sève | organic | reaction | standard | O | | ~ | ~ | | effect_denial_reactions
  Skull Bastion | Bastion du crâne | pirate | structure | standard | PPP | P | ~ | 7 | Plating 2 | keyword_plating
  Skull Corvette | Corvette du crâne | pirate | ship | standard | P | P | 2 | 8 | |
  Skull Feint | Feinte du crâne | pirate | reaction | standard | | | ~ | ~ | | effect_denial_reactions
  Skull Lancer | Lancier du crâne | pirate | ship | renowned | PPPP | PP | 5 | 16 | Slow, Plating 2 | keyword_plating, keyword_slow
  Smoke Cutter | Cotre de fumée | pirate | ship | standard | PP | | 6 | 15 | Spread shot 1 | cost_no_income, keyword_spread_shot
  Smoke Lancer | Lancier de fumée | pirate | ship | standard | | P | 3 | 6 | | cost_free_with_income
  Smoke Raider | Corsaire de fumée | pirate | ship | standard | PPP | PP | 3 | 13 | Spread shot 2 | keyword_spread_shot
  Smoke Salvo | Salve de fumée | pirate | action | standard | P | | ~ | ~ | | effect_draw
  Smoke Skiff | Esquif de fumée | pirate | ship | standard | | P | 2 | 5 | Retaliate 1 | cost_free_with_income, deployed_actions, effect_move_cards, keyword_retaliate
  Smoke Spire | Flèche de fumée | pirate | structure | standard | P | P | ~ | 6 | Regenerate 1 | effect_draw, keyword_regenerate, trigger_replaced
  Smoke Storm | Tempête de fumée | pirate | action | renowned | PPT | | ~ | ~ | | effect_repair_base
  Spore Corvette | Corvette à spores | organic | ship | standard | | O | 2 | 6 | Repair 1 | cost_free_with_income, effect_direct_damage, keyword_repair, trigger_deployed
  Spore Gambit | Gambit à spores | organic | action | standard | | | ~ | ~ | | effect_draw
  Spore Harvest | Récolte à spores | organic | action | renowned | OOOO | | ~ | ~ | | effect_removal_ships
  Spore Raider | Corsaire à spores | organic | ship | standard | O | O | 3 | 10 | | deployed_actions, effect_move_cards
  Spore Sentinel | Sentinelle à spores | organic | ship | pinnacle | OOOOO | O | 7 | 20 | Slow, Plating 2 | effect_direct_damage, keyword_plating, keyword_slow, trigger_deployed
  Spore Skiff | Esquif à spores | organic | ship | standard | O | | 3 | 12 | | cost_no_income
  The "Widow" | La « Veuve » | pirate | ship | standard | | P | 1 | 6 | Bombard 1 | cost_free_with_income, effect_direct_damage, keyword_bombard, trigger_deployed
  Thorn Feint | Feinte d'épines | organic | reaction | standard | | | ~ | ~ | | effect_denial_reactions
  Thorn Sentinel | Sentinelle d'épines | organic | ship | standard | OO | O | 5 | 11 | Repair 1 | keyword_repair
  Thunder Foundry | Fonderie du tonnerre | terran | structure | standard | TT | T | ~ | 7 | | effect_draw, trigger_replaced
  Thunder Galleon | Galion du tonnerre | terran | ship | standard | | T | 1 | 6 | Bombard 1 | cost_free_with_income, keyword_bombard
  Thunder Silo | Silo du tonnerre | terran | structure | standard | T | T | ~ | 6 | | deployed_actions, effect_removal_ships
  Thunder Storm | Tempête du tonnerre | terran | action | standard | T | | ~ | ~ | | effect_removal_structures
  Thunder Veil | Voile du tonnerre | terran | reaction | standard | T | | ~ | ~ | | effect_denial_actions
  Tin Cutter | Cotre d'étain | pirate | ship | standard | | P | 1 | 7 | Retaliate 1 | cost_free_with_income, effect_draw, keyword_retaliate, trigger_destroyed
  Tin Skiff | Esquif d'étain | pirate | ship | renowned | PPX | | 6 | 16 | Slow, Regenerate 2 | cost_no_income, effect_draw, keyword_regenerate, keyword_slow, trigger_destroyed
  Void Feint | Feinte du vide | invader | reaction | standard | I | | ~ | ~ | | effect_removal_ships
  Void Gambit | Gambit du vide | invader | action | renowned | IIII | | ~ | ~ | | effect_removal_ships
  Void Harvest | Récolte du vide | invader | action | standard | I | | ~ | ~ | | effect_draw
  Void Salvo | Salve du vide | invader | action | standard | | | ~ | ~ | | effect_draw
  Void Sentinel | Sentinelle du vide | invader | ship | standard | I | I | 3 | 8 | | effect_draw, trigger_destroyed
  Void Skiff | Esquif du vide | invader | ship | standard | II | I | 3 | 12 | Plating 1 | keyword_plating
  Void Storm | Tempête du vide | invader | action | standard | II | | ~ | ~ | | effect_removal_structures
  Void Veil | Voile du vide | invader | reaction | standard | | | ~ | ~ | | effect_removal_ships
  X-23 Probe | Sonde X-23 | neutral | ship | standard | | X | 1 | 5 | | cost_free_with_income
  Zenith Foundry | Fonderie du zénith | invader | structure | pinnacle | IIIII | I | ~ | 8 | |
  Zenith Harvest | Récolte du zénith | invader | action | standard | IIT | | ~ | ~ | | effect_direct_damage
  Zenith Raider | Corsaire du zénith | invader | ship | standard | II | II | 4 | 9 | Cheap repairs | keyword_cheap_repairs
  Zenith Relay | Relais du zénith | invader | structure | standard | I | I | ~ | 5 | Cheap repairs | deployed_actions, effect_removal_ships, keyword_cheap_repairs
  Zenith Silo | Silo du zénith | invader | structure | standard | II | I | ~ | 7 | |
  Zenith Spire | Flèche du zénith | invader | structure | standard | I | I | ~ | 5 | Regenerate 1 | keyword_regenerate
