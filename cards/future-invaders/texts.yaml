version: 1
cards:
- name: Accelerate
  sources: [strategy guide]
- name: Alter Fate
  summary: "Requires bottoming one other hand card; then Predict and draw 1."
  sources: [futureinvaders.com/pages/card/alterfate]
- name: Alternate Timeline
  sources: [media page]
- name: Ammunitions Depot
  sources: [rulings]
- name: Appropriation
  sources: [rulings]
- name: Artillery Barrage
  summary: "2 to each friendly structure, 4 to each enemy one; every structure killed costs its owner's base 3."
  sources: [futureinvaders.com/pages/card/artillerybarrage]
- name: Assault Ship
  sources: [rulings]
- name: Asset Liquidation
  summary: "Everyone keeps one ship and one structure and loses the rest; picks go in turn order, starting with you."
  sources: [futureinvaders.com/pages/card/assetliquidation]
- name: Automated Scrapyard
  summary: "Action: scrap a hand card. Once on your turn, pay PP: reveal your top card, scrap it if scrappable, else bottom it."
  sources: [futureinvaders.com/pages/card/automatedscrapyard]
- name: Black Hole
  summary: "Immune to damage; deals 5 to a friendly ship each own turn start. Pay and bottom a hand card to counter an opponent's action."
  sources: [rulings, futureinvaders.com/pages/card/blackhole]
- name: Bluff
  summary: "Counters an action; responses to Bluff cost nothing."
  sources: [futureinvaders.com/pages/card/bluff]
- name: Carrier
  summary: "Once per own turn, put a ship costing at most 2 into play free. Paid action: sacrifice it to draw 1."
  sources: [rulings, futureinvaders.com/pages/card/carrier]
- name: Colonize
  summary: "Fill empty structure slots from hand at no cost; those structures take damage equal to half their maximum durability (round up)."
  sources: [futureinvaders.com/pages/card/colonize]
- name: Control Station
  sources: [media page]
- name: Crash
  summary: "Cancels a ship's deployment, at the price of scrapping a ship from your hand."
  sources: [rulings, futureinvaders.com/pages/card/crash]
- name: Dark Wave Generator
  sources: [media page]
- name: Dart
  summary: May bypass the opposing ship to hit the structure or base in its lane.
  sources: [futureinvaders.com/pages/card/dart]
- name: Digest
  summary: "Sacrifice a structure to heal your base by its remaining durability; if it cost 3+, also destroy any other structure."
  sources: [futureinvaders.com/pages/card/digest]
- name: Disruptor
  summary: "Your ships take 2 at your turn start; enemy ships facing you take 2 at their owner's turn start."
  sources: [futureinvaders.com/card/disruptor]
- name: Dream Crusher
  summary: "Action for PPPP: Deny an opponent. Limits you to 1 draw per own turn and none on others' turns."
  sources: [futureinvaders.com/pages/card/dreamcrusher]
- name: Emergency Manoeuver
  summary: "Counters an action aimed at a friendly ship; that ship takes 3."
  sources: [futureinvaders.com/pages/card/emergencymanoeuver]
- name: Energy Bomb
  summary: "Forfeit leftover resources; deal 1 damage per resource forfeited to a structure or base."
  sources: [rulings, futureinvaders.com/pages/card/energybomb]
- name: Energy Collector
  summary: "+1 durability per Invader resource you spend; may overheal up to 15."
  sources: [futureinvaders.com/pages/card/energycollector]
- name: Escape Pod
  sources: [media page]
- name: Fake Intel
  summary: "Forces an action's owner to pick another same-type target; with none available, it is countered and their base takes 5."
  sources: [futureinvaders.com/pages/card/fakeintel]
- name: Flesh Mender
  summary: Heals your base 2 whenever an own ship or structure dies.
  sources: [futureinvaders.com/pages/card/fleshmender]
- name: Flesh Synthetizer
  summary: "Grants Regenerate 2 to own ships lacking it. On deploy: 2 damage to each own ship."
  sources: [futureinvaders.com/pages/card/fleshsynthetizer]
- name: Forgotten Frigate
  summary: "Untargetable by actions and reactions; only ship weapons can damage it."
  sources: [futureinvaders.com/card/forgottenfrigate]
- name: Friendly Winds
  sources: [media page]
- name: Full Repairs
  summary: "Pre-combat on your turn: fully heal a friendly ship, which skips this turn's attack."
  sources: [futureinvaders.com/pages/card/fullrepairs]
- name: Hatch
  sources: [media page]
- name: Heavy Cruiser
  sources: [futureinvaders.com/pages/card/heavycruiser]
- name: Hunger
  summary: "Gain resources (amount not shown) for 2 damage to your own base."
  sources: [futureinvaders.com/pages/card/hunger]
- name: Hyperspeed Hunter
  summary: "Paid action on your turn, pre-combat: sacrifice it to destroy any other ship."
  sources: [futureinvaders.com/pages/card/hyperspeedhunter]
- name: Infestor
  sources: [rulings]
- name: Intercept Funds
  summary: "At an opponent's turn start: blocks all their resource gain that turn; your own leftover resources are forfeited."
  sources: [card page]
- name: Irreality
  summary: "Redirects an action: you offer 2 replacement targets and its owner picks between them."
  sources: [futureinvaders.com/card/irreality]
- name: Jumper Behemoth
  summary: "May trade slots with a friendly ship on arrival; paid action: sacrifice another friendly ship and take its slot."
  sources: [futureinvaders.com/pages/card/jumperbehemoth]
- name: Last Resort
  summary: "For this turn, you can trade 6 base durability for a card draw."
  sources: [futureinvaders.com/pages/card/lastresort]
- name: Light Cruiser
  sources: [media page]
- name: Living Asteroid
  summary: "On deploy: 5 damage to every other Organic ship. Action (OOOOO, sacrifice it): 8 damage to every base."
  sources: [rulings, futureinvaders.com/pages/card/livingasteroid]
- name: Magnetic Turbine
  summary: Deploying requires bouncing a friendly ship. Paid draw when an opponent takes the second-draw option. Kills the ship that destroys it.
  sources: [futureinvaders.com/pages/card/magneticturbine]
- name: Mecha Suit
  sources: [rulings]
- name: Mind
  summary: "When it dies, may pay OO to draw 1."
  sources: [futureinvaders.com/card/mind]
- name: Misdirection
  sources: [media page]
- name: Missile Cruiser
  summary: "On arrival, may deal 2 to the opposing base."
  sources: [futureinvaders.com/card/missilecruiser]
- name: Missile Strike
  sources: [rulings]
- name: Mobile Base
  summary: "Once per own turn, pre-combat, XXXXXX: skip its attack to deal 8 to any base. Its destruction or replacement loses you the game."
  sources: [futureinvaders.com/pages/card/mobilebase]
- name: Moon Eater
  sources: [rulings]
- name: Mutually Assured Destruction
  sources: [rulings]
- name: Negative Field
  summary: "Denies an opponent on deployment, and denies whoever destroys it; draw 1 when replaced."
  sources: [futureinvaders.com/card/negativefield, futureinvaders.com/pages/card/negativefield]
- name: Noble Sacrifice
  summary: "Sacrifice your whole grid; a chosen base takes 1 damage per card sacrificed."
  sources: [futureinvaders.com/card/noblesacrifice]
- name: Oil Tanker
  summary: "On destruction, may deal 5 to the opposing structure."
  sources: [futureinvaders.com/pages/card/oiltanker]
- name: Omega Protocol
  sources: [media page]
- name: Orbital Cannon
  sources: [rulings]
- name: Outbid
  summary: "Counters an action or reaction if you match its price; one resource type (not shown) substitutes for any."
  sources: [futureinvaders.com/card/outbid, futureinvaders.com/pages/card/outbid]
- name: Overgrown Patrol
  summary: "Overgrown; Overgrown ships are immune to Blossoming ships. Actions: TOO makes a ship Overgrown, TTO makes one Blossoming, for this turn."
  sources: [futureinvaders.com/pages/card/overgrownpatrol]
- name: Overseer Station
  summary: "Action (TTTT): two own ships trade places. Action (TTTT, sacrifice it): free deployment of a Terran ship from hand."
  sources: [futureinvaders.com/pages/card/overseerstation]
- name: Planet Destroyer
  sources: [media page]
- name: Plasmasteel Cannon
  summary: Deals 2 to the opposing base as each of your turns starts.
  sources: [futureinvaders.com/pages/card/plasmasteelcannon]
- name: Pod
  summary: Predict on its destruction.
  sources: [futureinvaders.com/card/pod]
- name: Power Surge
  sources: [rulings]
- name: Protective Shell
  summary: Draw 1 when this structure dies.
  sources: [futureinvaders.com/card/protectiveshell, futureinvaders.com/pages/card/protectiveshell]
- name: Reality Warp
  summary: "Redirects one target of an action to a same-type target; your structures take 2 each; draw one."
  sources: [futureinvaders.com/pages/card/realitywarp]
- name: Reinforced Cruiser
  sources: [rulings]
- name: Ring Station
  summary: "Must deploy behind a friendly ship, which is sacrificed. Once per own turn, draw 1 if your hand is empty."
  sources: [futureinvaders.com/pages/card/ringstation, strategy guide]
- name: Rocketship
  sources: [rulings]
- name: Rustwing
  sources: [rulings]
- name: Sabotage
  sources: [rulings]
- name: Scout
  summary: Attacks also deal 1 to the structure or base behind the target.
  sources: [rulings, futureinvaders.com/pages/card/scout]
- name: Scrap Payloads
  sources: [rulings]
- name: Scrapper
  summary: "Deploying requires sacrificing another friendly ship; heals 2 whenever you recycle."
  sources: [rulings, futureinvaders.com/pages/card/scrapper]
- name: Scrap Synthetizer
  summary: "Ship giving extra resources on deploy and on replacement (amounts not shown)."
  sources: [rulings, futureinvaders.com/pages/card/scrapsynthetizer]
- name: Shell
  summary: "Cancels all damage from an action or reaction; unless its user pays (3 neutral per ruling), heal your base 3 and draw 1."
  sources: [rulings, futureinvaders.com/pages/card/shell]
- name: Siphon Funds
  sources: [rulings]
- name: Space Scanner
  sources: [strategy guide]
- name: Stall
  summary: "Counters an action or reaction; the countered player draws 1."
  sources: [futureinvaders.com/card/stall]
- name: Stolen Cruiser
  sources: [rulings]
- name: Swap Places
  summary: Redirects an action aimed at a ship or structure to another with the same type and owner.
  sources: [futureinvaders.com/card/swapplaces, futureinvaders.com/pages/card/swapplaces]
- name: Swap Resources
  sources: [rulings]
- name: Targeted Charge
  sources: [rulings]
- name: Tax Collector
  summary: "Its income may be any resource type; grants bonus resources on deployment (amount not shown)."
  sources: [futureinvaders.com/card/taxcollector]
- name: Trading Station
  summary: "Its income can be any resource type. Once per turn: bottom a hand card for extra resources (amount not shown)."
  sources: [rulings, futureinvaders.com/pages/card/tradingstation, strategy guide]
- name: Warehouse
  sources: [rulings]
- name: Warp Core
  summary: "On deployment can trade slots with a friendly structure; on destruction can relocate a friendly structure to a free slot."
  sources: [rulings, futureinvaders.com/card/warpcore]
- name: Warp Gate
  summary: "Discounts your Invader cards (amount not shown); draw 1 when replaced."
  sources: [futureinvaders.com/card/warpgate, futureinvaders.com/pages/card/warpgate]
- name: Welder
  summary: Heals your other ships by 1 as each of your turns starts.
  sources: [futureinvaders.com/pages/card/welder]
- name: Wild Charge
  sources: [rulings]
- name: Witherer
  summary: "Paid action: any ship gets -1 weapons this turn."
  sources: [futureinvaders.com/card/witherer]
- name: Wreck Pit
  summary: Heals your base 1 whenever you kill an enemy ship.
  sources: [futureinvaders.com/card/wreckpit]
