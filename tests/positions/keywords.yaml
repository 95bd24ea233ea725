# The keywords, and other things that hold for any set. Each document is a position of fi-position(5).
--- # Slow waits for a turn.
round: 3
cards: ./cards
seats: [{hand: [Snail], arsenal: [Skiff]}, {arsenal: [Skiff]}]
moves:
- {seat: 1, do: deploy, card: Snail, lane: 1}
- {seat: 1, do: end}
- {seat: 2, do: end}
- {seat: 1, do: attack, lane: 1}
expect: {seats: [{}, {base: 26}]}
--- # Bombard hits what stood behind the target, and never follows an attack on a base.
round: 3
cards: ./cards
seats:
- {ships: [Bomber, Bomber, Bomber]}
- {arsenal: [Skiff], ships: [null, null, null, Skiff], structures: [null, null, Depot, Fort]}
moves: [{seat: 1, do: end}]
expect: {seats: [{}, {base: 24, structures: [null, null, null, {durability: 7}]}]}
--- # Spread shot hits the target too, and Plating lessens each loss.
round: 3
cards: ./cards
seats: [{ships: [Gunboat]}, {ships: [Hulk, null, null, Turtle]}]
moves: [{seat: 1, do: attack, lane: 1}]
expect: {seats: [{}, {base: 28, ships: [{durability: 10}, null, null, {durability: 6}]}]}
--- # Weaken works as its own turn starts.
round: 3
cards: ./cards
seats:
- {arsenal: [Skiff], structures: [Fort], ships: [null, null, null, Hulk]}
- {arsenal: [Skiff], ships: [Leech, null, null, Leech]}
moves: [{seat: 1, do: end}]
expect:
  seats: [{ships: [null, null, null, {durability: 10}], structures: [{durability: 9}, null, null, null]}, {}]
--- # Retaliate answers even a fatal blow, but not another Retaliate.
round: 3
cards: ./cards
seats: [{ships: [Thorn, Hulk]}, {ships: [null, null, Thorn, Thorn]}]
moves: [{seat: 1, do: attack, lane: 1}, {seat: 1, do: attack, lane: 2}]
expect:
  seats: [{ships: [{durability: 1}, {durability: 10}, null, null]}, {ships: [null, null, null, {durability: 2}]}]
--- # Retaliate answers no action or structure.
round: 3
cards: ./cards
seats: [{resources: T, structures: [Turret]}, {ships: [Thorn]}]
moves: [{seat: 1, do: use, card: Turret, target: {seat: 2, ship: 1}}]
expect: {seats: [{structures: [{durability: 5}, null, null, null]}, {ships: [{durability: 2}, null, null, null]}]}
--- # Regenerate is for itself, and Repair for the other ships.
round: 3
cards: ./cards
seats:
- {}
- {arsenal: [Skiff], ships: [{name: Troll, durability: 1}, {name: Medic, durability: 1}, Hulk], structures: [{name: Fort, durability: 1}]}
moves: [{seat: 1, do: end}]
expect:
  seats: [{}, {ships: [{durability: 4}, {durability: 1}, {durability: 12}, null], structures: [{durability: 1}, null, null, null]}]
--- # A keyword that the text only mentions is not the card's own.
round: 3
cards: ./cards
seats: [{}, {arsenal: [Skiff], ships: [{name: Coach, durability: 1}]}]
moves: [{seat: 1, do: end}]
expect: {unplayed: [Coach], seats: [{}, {ships: [{durability: 1}, null, null, null]}]}
--- # Cheap repairs is a choice.
round: 3
cards: ./cards
seats: [{ships: [Skiff, Skiff]}, {arsenal: [Skiff], ships: [null, null, Phoenix, Phoenix]}]
moves: [{seat: 1, do: attack, lane: 1}, {seat: 2, do: use, card: Phoenix}, {seat: 1, do: attack, lane: 2}]
expect: {seats: [{}, {arsenal: [Phoenix, Skiff], scrap: [Phoenix]}]}
--- # Predict may keep the top card, or move it.
round: 3
cards: ./cards
seats: [{hand: [Oracle, Oracle], arsenal: [Skiff, Hulk]}, {}]
moves: [{seat: 1, do: use, card: Oracle}, {seat: 1, do: use, card: Oracle}, {seat: 1, do: bottom}]
expect: {seats: [{arsenal: [Hulk, Oracle, Skiff, Oracle]}, {}]}
--- # Deny does so to an opponent's arsenal.
round: 3
cards: ./cards
seats: [{hand: [Spy]}, {arsenal: [Skiff, Hulk]}]
moves: [{seat: 1, do: use, card: Spy}, {seat: 1, do: bottom}]
expect: {seats: [{}, {arsenal: [Hulk, Skiff]}]}
--- # A discount lowers the cost of its faction alone.
round: 3
cards: ./cards
seats: [{resources: T, hand: [Hulk, Raider], structures: [Market]}, {}]
moves: [{seat: 1, do: deploy, card: Hulk, lane: 1}, {seat: 1, do: deploy, card: Raider, lane: 2}]
expect: {illegal: {move: 2, rule: resources}}
--- # Lowered weapons last for the turn.
round: 3
cards: ./cards
seats: [{arsenal: [Skiff], ships: [Hulk]}, {arsenal: [Skiff], hand: [Hex]}]
moves:
- {seat: 2, do: use, card: Hex, target: {seat: 1, ship: 1}}
- {seat: 1, do: end}
- {seat: 2, do: end}
- {seat: 1, do: attack, lane: 1}
expect: {seats: [{}, {base: 23}]}
