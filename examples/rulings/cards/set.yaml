# The cards of the rulings' positions. A "Stand-in" has made-up figures, and does what a ruling says
# of the real card. With that card's name among its former ones, it is played by that card's entry.
version: 1
name: stand-ins
title: Made-up stand-ins, and the real cards that they meet
game: future-invaders
made_up: true
complete: true
cards:
# Real cards, as in the future-invaders set
- {name: Energy Bomb, faction: invader, type: action, cost: I, keywords: [], sources: [card page]}
- {name: Energy Collector, faction: invader, type: ship, rarity: standard, cost: I, income: I, weapons: 3, durability: 10, keywords: [], sources: [card page]}
- {name: Flesh Mender, faction: organic, type: structure, rarity: standard, cost: OO, income: O, durability: 5, keywords: [], sources: [card page]}
- {name: Heavy Cruiser, faction: neutral, type: ship, rarity: standard, cost: XXXX, income: X, weapons: 2, durability: 14, keywords: [Slow, Spread shot 1], sources: [card page]}
- {name: Mind, faction: organic, type: ship, rarity: standard, cost: O, income: OO, weapons: 2, durability: 10, keywords: [], sources: [card page]}
- {name: Missile Cruiser, faction: terran, type: ship, rarity: standard, cost: TT, income: T, weapons: 5, durability: 13, keywords: [Slow, Bombard 2], sources: [card page]}
- {name: Mobile Base, faction: neutral, type: ship, rarity: pinnacle, cost: XXXXXXXX, income: X, weapons: 4, durability: 30, keywords: [Slow, Spread shot 4], sources: [card page]}
- {name: Overseer Station, faction: terran, type: structure, rarity: renowned, cost: TT, income: T, durability: 8, keywords: [], sources: [card page]}
- {name: Protective Shell, faction: neutral, type: structure, rarity: standard, cost: "", income: "", durability: 5, keywords: [], sources: [card page]}
- {name: Swap Places, faction: invader, type: reaction, rarity: standard, cost: "", income: "", keywords: [], sources: [card page]}
# Made-up cards
- {name: Stand-in Skiff, faction: terran, type: ship, cost: "", income: T, weapons: 2, durability: 4}
- {name: Stand-in Hulk, faction: terran, type: ship, cost: TT, income: T, weapons: 5, durability: 12}
- {name: Stand-in Tender, faction: invader, type: ship, cost: "", income: I, weapons: 1, durability: 8}
- {name: Stand-in Depot, faction: terran, type: structure, cost: "", income: T, durability: 4}
- {name: Stand-in Shot, faction: terran, type: action, cost: T,
   text: "Deal 3 to a ship."}
- {name: Stand-in Recall, faction: terran, type: action, cost: TTT,
   text: "Put one of your ships under your arsenal or this action fails.\nDraw 1."}
- {name: Stand-in Survey, faction: invader, type: action, cost: II,
   text: "Draw 1."}
- {name: Stand-in Riposte, faction: terran, type: reaction, cost: T,
   text: "Answer a reaction: it fails."}
- {name: Stand-in Ammunitions Depot, faction: terran, type: structure, cost: T, income: T, durability: 2,
   text: "When destroyed, all structures lose 9 durability."}
- {name: Stand-in Appropriation, faction: organic, type: reaction, cost: O,
   text: "Answer an effect: it fails."}
- {name: Stand-in Assault Ship, faction: terran, type: ship, cost: T, income: T, weapons: 2, durability: 8,
   text: "Reaction Whenever a ship is deployed in front of it, deal 1 to that ship.\nReaction Whenever a structure is deployed in front of it, deal 1 to that structure."}
- {name: Stand-in Black Hole, faction: invader, type: structure, cost: I, income: I, durability: 5,
   former_names: [Black Hole], sources: [rulings]}
- {name: Stand-in Carrier, faction: terran, type: ship, cost: TTT, income: T, weapons: 1, durability: 10,
   former_names: [Carrier], sources: [rulings]}
- {name: Stand-in Crash, faction: neutral, type: reaction, cost: X,
   former_names: [Crash], sources: [rulings]}
- {name: Stand-in Infestor, faction: organic, type: ship, cost: O, income: O, weapons: 3, durability: 6,
   former_names: [Infestor], sources: [rulings]}
- {name: Stand-in Living Asteroid, faction: organic, type: ship, cost: OOO, income: O, weapons: 2, durability: 15, keywords: [Slow, Regenerate 3],
   former_names: [Living Asteroid], sources: [rulings]}
- {name: Stand-in Mecha Suit, faction: pirate, type: ship, cost: P, income: P, weapons: 2, durability: 6,
   text: "Reaction On arrival, deal 2 to another ship."}
- {name: Stand-in Missile Strike, faction: terran, type: action, cost: TT,
   former_names: [Missile Strike], sources: [rulings]}
- {name: Stand-in Moon Eater, faction: organic, type: ship, cost: O, income: O, weapons: 2, durability: 2,
   former_names: [Moon Eater], sources: [rulings]}
- {name: Stand-in Mutually Assured Destruction, faction: neutral, type: reaction, cost: "",
   former_names: [Mutually Assured Destruction], sources: [rulings]}
- {name: Stand-in Orbital Cannon, faction: terran, type: structure, cost: TT, income: T, durability: 5,
   text: "As your turn opens, deal 2 to the base opposite."}
- {name: Stand-in Power Surge, faction: terran, type: reaction, cost: T,
   former_names: [Power Surge], sources: [rulings]}
- {name: Stand-in Reinforced Cruiser, faction: pirate, type: ship, cost: PP, income: P, weapons: 2, durability: 10,
   former_names: [Reinforced Cruiser], sources: [rulings]}
- {name: Stand-in Rocketship, faction: terran, type: ship, cost: "", income: "", weapons: 3, durability: 3}
- {name: Stand-in Rustwing, faction: pirate, type: ship, cost: P, income: P, weapons: 2, durability: 3,
   text: "Reaction Once it is wrecked, draw one."}
- {name: Stand-in Sabotage, faction: pirate, type: reaction, cost: P,
   former_names: [Sabotage], sources: [rulings]}
- {name: Stand-in Scout, faction: terran, type: ship, cost: "", income: T, weapons: 1, durability: 5, keywords: [Bombard 1],
   former_names: [Scout], sources: [rulings]}
- {name: Stand-in Scrap Payloads, faction: invader, type: action, cost: ""}
- {name: Stand-in Scrap Synthetizer, faction: invader, type: ship, cost: "", income: I, weapons: 1, durability: 6,
   text: "Reaction On arrival, gain [I]."}
- {name: Stand-in Scrapper, faction: pirate, type: ship, cost: P, income: P, weapons: 4, durability: 10, keywords: [Slow, Retaliate 3],
   former_names: [Scrapper], sources: [rulings]}
- {name: Stand-in Shell, faction: organic, type: reaction, cost: O,
   former_names: [Shell], sources: [rulings]}
- {name: Stand-in Siphon Funds, faction: terran, type: action, cost: T}
- {name: Stand-in Stolen Cruiser, faction: pirate, type: ship, cost: "", income: P, weapons: 4, durability: 8,
   former_names: [Stolen Cruiser], sources: [rulings]}
- {name: Stand-in Swap Resources, faction: neutral, type: reaction, cost: ""}
- {name: Stand-in Targeted Charge, faction: pirate, type: action, cost: P,
   former_names: [Targeted Charge], sources: [rulings]}
- {name: Stand-in Trading Station, faction: neutral, type: structure, cost: X, income: X, durability: 5,
   text: "Action Once a turn, put a card from your hand under your arsenal or this action fails, then gain [X]."}
- {name: Stand-in Warehouse, faction: neutral, type: structure, cost: X, income: X, durability: 4, keywords: [Cheap repairs]}
- {name: Stand-in Warp Core, faction: invader, type: structure, cost: "", income: I, durability: 4,
   former_names: [Warp Core], sources: [rulings]}
- {name: Stand-in Wild Charge, faction: organic, type: action, cost: O,
   text: "Destroy one of your ships or this action fails.\nDeal 5 to an enemy ship."}
