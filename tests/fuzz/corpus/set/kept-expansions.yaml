name: a+b
mark: A
expansions:
- {name: b, file: b.csv, mark: B, game_keys: [play], added: [Tug], revised: [{card: Raft, changes: [{fact: cost, from: P, to: none}], filled: [rarity]}]}
cards:
- {name: Tug, cost: 2P + 1 oil, art: tug.png, flavor: It tugs., artist: Nobody}
- {name: Raft, cost: 0, rarity: standard}
