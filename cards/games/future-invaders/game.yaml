# What every set of Future Invaders cards shares.
version: 1
title: Future Invaders
format: prepared
factions:
- {id: terran, name: Terran, name_fr: Terrien, plural: Terrans, plural_fr: Terriens,
   resource: oil, resource_fr: pétrole, letter: T, colour: "#DC6300"}
- {id: invader, name: Invader, name_fr: Envahisseur, plural: Invaders, plural_fr: Envahisseurs,
   resource: tech, resource_fr: technologie, letter: I, colour: "#60432F"}
- {id: organic, name: Organic, name_fr: Organique, plural: Organics, plural_fr: Organiques,
   resource: essence, resource_fr: essence, letter: O, colour: "#015E0B"}
- {id: pirate, name: Pirate, name_fr: Pirate, plural: Pirates, plural_fr: Pirates,
   resource: scrap, resource_fr: ferraille, letter: P, colour: "#999999"}
- {id: neutral, name: Neutral, name_fr: Neutre, plural: Neutrals, plural_fr: Neutres,
   resource: credits, resource_fr: crédits, letter: X, colour: "#7C008D", neutral: true}
types:
- {id: ship, name: Ship, name_fr: Vaisseau, plural: Ships, plural_fr: Vaisseaux, letter: S,
   deployed: true, armed: true}
- {id: structure, name: Structure, plural: Structures, letter: B, deployed: true}
- {id: action, name: Action, plural: Actions, letter: A}
- {id: reaction, name: Reaction, name_fr: Réaction, plural: Reactions, plural_fr: Réactions, letter: R}
rarities:
- {id: standard, name: Standard, copies: 2}
- {id: renowned, name: Renowned, name_fr: Renommé, copies: 1}
- {id: pinnacle, name: Pinnacle, name_fr: Suprême, copies: 1}
play: {hand: 5, redraws: unlimited, lanes: 4, base_durability: 30}
# Cards that make or spare resources other than by income. The website tags most of them; the rest
# are named here, where a sync leaves them alone.
economy:
  tags: [effect_resources_conversion, effect_resources_generation]
  cards: [Warp Gate, Carrier, Overseer Station, Colonize, Swap Resources, Crash]
