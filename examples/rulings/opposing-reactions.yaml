# The opponent answers the deployment first, which leaves nothing for the other reaction.
version: 1
ruling: opposing-reactions
cards: ./cards
round: 3
seats:
- {hand: [Stand-in Scrap Synthetizer]}
- {ships: [null, null, null, Stand-in Assault Ship]}
moves:
- {seat: 1, do: deploy, card: Stand-in Scrap Synthetizer, lane: 1}
- {seat: 2, do: use, card: Stand-in Assault Ship}
- {seat: 1, do: use, card: Stand-in Scrap Synthetizer}
expect:
  illegal: {move: 3, rule: reactions-and-chains}
  seats:
  - {resources: "", ships: [{name: Stand-in Scrap Synthetizer, durability: 5}, null, null, null]}
  - {}
