# Each paragraph about play in both editions, with its entry in fi-rules. Each document is a position.
--- # Mankind places the first hero upright, and the Invader starts by drawing two.
ruling: set-up
cards: invaders-practice
round: 0
seats: [{deck: [Scout Pod, Scout Pod, Scout Pod, Scout Pod]}, {heroes: [The Admiral, The Pilot]}]
moves: [{seat: 2, do: place, zone: africa}]
expect: {active: 1, plot: 10, power: {pacific: 3, eurasia: 5, africa: 3}, seats: [{hand: [Scout Pod, Scout Pod], strategies: []},
  {ops: 1, heroes: [The Pilot], zones: {africa: [{name: The Admiral, turned: ~}]}}]}
--- # The Invader starts from either seat.
ruling: set-up
cards: invaders-practice
round: 0
seats: [{side: mankind}, {deck: [Scout Pod, Scout Pod, Scout Pod, Scout Pod]}]
expect: {active: 2, seats: [{hand: []}, {side: invader, hand: [Scout Pod, Scout Pod]}]}
--- # Turns alternate, each begins with two cards, and a hand has no limit.
ruling: turn
cards: invaders-practice
seats: [{deck: [Scout Pod, Scout Pod, Scout Pod, Scout Pod], hand: [Red Weed, Red Weed, Red Weed, Red Weed, Red Weed, Red Weed, Red Weed]}, {deck: [Dig In, Dig In, Dig In, Dig In]}]
moves: [{seat: 1, do: end}, {seat: 2, do: end}]
expect: {round: 2, active: 1, seats: [{deck: [Scout Pod, Scout Pod], discard: []}, {hand: [Dig In, Dig In]}]}
--- # The main phase's actions come in any order, and as often as wanted.
ruling: turn
cards: invaders-practice
seats: [{deck: [Scout Pod, Scout Pod, Scout Pod, Scout Pod], hand: [Scout Pod], zones: {africa: [Marrow Leech]}}, {deck: [Dig In, Dig In, Dig In, Dig In]}]
moves:
- {seat: 1, do: play, card: Scout Pod, zone: africa}
- {seat: 1, do: plot}
- {seat: 1, do: use, card: Marrow Leech}
- {seat: 1, do: strategy, strategy: moon}
- {seat: 1, do: play, card: Scout Pod, zone: eurasia, discard: []}
expect: {plot: 7, seats: [{zones: {africa: [Marrow Leech, Scout Pod], eurasia: [Scout Pod]}}, {discard: [Dig In]}]}
--- # Mankind makes no attack.
ruling: turn
cards: invaders-practice
active: 2
seats: [{deck: [Scout Pod, Scout Pod, Scout Pod, Scout Pod]}, {zones: {africa: [Mountain Fort]}}]
moves: [{seat: 2, do: end}]
expect: {plot: 10, seats: [{discard: []}, {}]}
--- # A card is not played on the other's turn.
ruling: turn
cards: invaders-practice
seats: [{}, {hand: [Town Militia]}]
moves: [{seat: 2, do: play, card: Town Militia, zone: africa}]
expect: {illegal: {move: 1, rule: turn}}
--- # A card does not pay for itself.
ruling: costs
cards: invaders-practice
seats: [{hand: [Husk Soldier]}, {}]
moves: [{seat: 1, do: play, card: Husk Soldier, zone: africa}]
expect: {illegal: {move: 1, rule: costs}}
--- # Too few discards are refused, and nothing is paid.
ruling: costs
cards: invaders-practice
seats: [{hand: [Prism Strider, Red Weed, Scout Pod]}, {}]
moves: [{seat: 1, do: play, card: Prism Strider, zone: africa, discard: [Red Weed]}]
expect: {illegal: {move: 1, rule: costs}, seats: [{hand: [Prism Strider, Red Weed, Scout Pod], discard: []}, {}]}
--- # Where there is a choice of discards, the move must make it.
ruling: costs
cards: invaders-practice
seats: [{hand: [Husk Soldier, Red Weed, Scout Pod]}, {}]
moves: [{seat: 1, do: play, card: Husk Soldier, zone: africa}]
expect: {illegal: {move: 1, rule: costs}}
--- # A drain cost that the deck cannot pay bars the card, and loses no game.
ruling: costs
cards: invaders-practice
seats: [{hand: [Reef Crawler, Red Weed]}, {}]
moves: [{seat: 1, do: play, card: Reef Crawler, zone: africa}]
expect: {illegal: {move: 1, rule: costs}, state: playing}
--- # A drain cost may take the last card, and is paid only once.
ruling: costs
cards: invaders-practice
seats: [{hand: [Reef Crawler, Red Weed], deck: [Scout Pod]}, {deck: [Dig In, Dig In, Dig In, Dig In]}]
moves: [{seat: 1, do: play, card: Reef Crawler, zone: africa}, {seat: 1, do: end}]
expect: {state: playing, seats: [{deck: [], discard: [Red Weed, Scout Pod]}, {}]}
--- # A one-shot acts, and is then discarded.
ruling: one-shot
cards: invaders-practice
seats: [{hand: [Growth Surge], zones: {africa: [Scout Pod]}}, {}]
moves: [{seat: 1, do: play, card: Growth Surge}]
expect: {seats: [{discard: [Growth Surge], zones: {africa: [{bonus: 1}]}}, {}]}
--- # An effect on arrival happens once.
ruling: come-into-play
cards: invaders-practice
seats: [{hand: [Spawning Pit, Red Weed], deck: [Heat Lance, Heat Lance, Scout Pod, Scout Pod, Red Weed]}, {deck: [Dig In, Dig In, Dig In, Dig In]}]
moves: [{seat: 1, do: play, card: Spawning Pit, zone: africa}, {seat: 1, do: end}, {seat: 2, do: end}]
expect: {seats: [{hand: [Heat Lance, Heat Lance, Scout Pod, Scout Pod], deck: [Red Weed]}, {}]}
--- # A lasting effect ends when its card leaves play.
ruling: playing-cards
cards: invaders-practice
active: 2
seats: [{deck: [Scout Pod, Scout Pod, Scout Pod, Scout Pod], zones: {africa: [Creeping Mire, Husk Soldier]}}, {deck: [Dig In, Dig In, Dig In, Dig In], hand: [Missile Strike, Sea Wall]}]
moves: [{seat: 2, do: play, card: Missile Strike, target: Creeping Mire}, {seat: 2, do: end}, {seat: 1, do: end}]
expect: {plot: 9, seats: [{}, {discard: [Sea Wall, Missile Strike]}]}
--- # While it lasts, it counts.
ruling: playing-cards
cards: invaders-practice
seats: [{zones: {africa: [Creeping Mire, Husk Soldier]}}, {deck: [Dig In, Dig In, Dig In, Dig In]}]
moves: [{seat: 1, do: end}]
expect: {plot: 10, seats: [{}, {discard: [Dig In]}]}
--- # The first token comes with the card, and the next on its owner's next turn.
ruling: every-turn
cards: invaders-practice
seats: [{hand: [Seed Engine, Red Weed, Red Weed, Red Weed], deck: [Scout Pod, Scout Pod, Scout Pod, Scout Pod]}, {deck: [Dig In, Dig In, Dig In, Dig In]}]
moves: [{seat: 1, do: play, card: Seed Engine, zone: africa}, {seat: 1, do: end}, {seat: 2, do: end}]
expect: {seats: [{zones: {africa: [{tokens: 2}]}}, {}]}
--- # All of a Location's tokens may go in one turn.
ruling: location
cards: invaders-practice
seats: [{zones: {africa: [Hive Colossus]}}, {deck: [Dig In, Dig In, Dig In, Dig In], zones: {eurasia: [{name: Deep Shelter, tokens: 2}]}}]
moves: [{seat: 1, do: end}, {seat: 2, do: use, card: Deep Shelter}, {seat: 2, do: use, card: Deep Shelter}]
expect: {seats: [{}, {discard: [Dig In], zones: {eurasia: [Deep Shelter]}}]}
--- # A card can be used again in the next turn.
ruling: playing-cards
cards: invaders-practice
seats: [{deck: [Scout Pod, Scout Pod, Scout Pod, Scout Pod], zones: {africa: [Marrow Leech]}}, {deck: [Dig In, Dig In, Dig In, Dig In]}]
moves: [{seat: 1, do: use, card: Marrow Leech}, {seat: 1, do: end}, {seat: 2, do: end}, {seat: 1, do: use, card: Marrow Leech}]
expect: {plot: 10, seats: [{}, {discard: [Dig In, Dig In]}]}
--- # The player of a card chooses its target, and must say which.
ruling: playing-cards
cards: invaders-practice
seats: [{hand: [Heat Lance, Red Weed]}, {zones: {africa: [Town Militia, Tank Column]}}]
moves: [{seat: 1, do: play, card: Heat Lance}]
expect: {illegal: {move: 1, rule: playing-cards}, seats: [{hand: [Heat Lance, Red Weed]}, {}]}
--- # A destroyed card goes on top of its owner's discards, whose order stays.
ruling: destroy
cards: invaders-practice
seats: [{hand: [Heat Lance, Red Weed]}, {discard: [Sea Wall, Dig In], zones: {africa: [Town Militia, Tank Column]}}]
moves: [{seat: 1, do: play, card: Heat Lance, target: Tank Column}]
expect: {seats: [{discard: [Red Weed, Heat Lance]}, {discard: [Sea Wall, Dig In, Tank Column]}]}
--- # Drained cards go to the discards from the top of the deck, and not to the hand.
ruling: discard-pile
cards: invaders-practice
seats: [{zones: {africa: [Glass Tyrant]}}, {discard: [Dig In], deck: [Sea Wall, Air Wing, Dig In, Dig In]}]
moves: [{seat: 1, do: end}]
expect: {seats: [{}, {discard: [Dig In, Sea Wall, Air Wing], hand: [Dig In, Dig In]}]}
--- # A side of a zone has four slots.
ruling: zones
cards: invaders-practice
seats: [{hand: [Scout Pod], zones: {africa: [Scout Pod, Scout Pod, Scout Pod, Scout Pod]}}, {}]
moves: [{seat: 1, do: play, card: Scout Pod, zone: africa}]
expect: {illegal: {move: 1, rule: zones}}
--- # The hero fills a slot, and Mankind may make room in a full zone.
ruling: sacrifice
cards: invaders-practice
active: 2
seats: [{}, {hand: [Town Militia], zones: {africa: [The Admiral, Sea Wall, Air Wing, Tank Column]}}]
moves: [{seat: 2, do: sacrifice, card: Sea Wall}, {seat: 2, do: play, card: Town Militia, zone: africa}]
expect: {seats: [{}, {discard: [Sea Wall], zones: {africa: [The Admiral, Air Wing, Tank Column, Town Militia]}}]}
--- # But not in one that has room.
ruling: zones
cards: invaders-practice
active: 2
seats: [{}, {zones: {africa: [Sea Wall, Air Wing, Tank Column]}}]
moves: [{seat: 2, do: sacrifice, card: Sea Wall}]
expect: {illegal: {move: 1, rule: zones}}
--- # The Invader never may.
ruling: zones
cards: invaders-practice
seats: [{zones: {africa: [Scout Pod, Scout Pod, Scout Pod, Scout Pod]}}, {}]
moves: [{seat: 1, do: sacrifice, card: Scout Pod}]
expect: {illegal: {move: 1, rule: zones}}
--- # Pacific Rim is not adjacent to Africa.
ruling: zones
cards: invaders-practice
active: 2
seats: [{zones: {pacific: [Scout Pod]}}, {hand: [Decoy Beacon]}]
moves: [{seat: 2, do: play, card: Decoy Beacon, target: {card: Scout Pod, zone: africa}}]
expect: {illegal: {move: 1}}
--- # It is adjacent to Eurasia.
ruling: zones
cards: invaders-practice
active: 2
seats: [{zones: {pacific: [Scout Pod]}}, {hand: [Decoy Beacon]}]
moves: [{seat: 2, do: play, card: Decoy Beacon}]
expect: {seats: [{zones: {pacific: [], eurasia: [Scout Pod]}}, {}]}
--- # The Ops centre moves a Defender to any zone, for its token.
ruling: ops-centre
cards: invaders-practice
active: 2
seats: [{}, {zones: {pacific: [Tank Column]}}]
moves: [{seat: 2, do: move, card: Tank Column, zone: africa}, {seat: 2, do: move, card: Tank Column, zone: eurasia}]
expect: {illegal: {move: 2}, seats: [{}, {ops: 0, zones: {africa: [Tank Column]}}]}
--- # It moves no Location.
ruling: ops-centre
cards: invaders-practice
active: 2
seats: [{}, {zones: {pacific: [Sea Wall]}}]
moves: [{seat: 2, do: move, card: Sea Wall, zone: africa}]
expect: {illegal: {move: 1, rule: zones}}
--- # A card refills it.
ruling: ops-centre
cards: invaders-practice
active: 2
seats: [{}, {ops: 0, hand: [Radio Mast]}]
moves: [{seat: 2, do: play, card: Radio Mast, zone: africa}]
expect: {seats: [{}, {ops: 2}]}
--- # A cancelled card is paid for, and both are discarded.
ruling: cancelling
cards: invaders-practice
seats: [{hand: [Reef Crawler, Red Weed], deck: [Scout Pod, Scout Pod]}, {hand: [Code Breakers, Dig In], deck: [Dig In, Dig In, Dig In, Dig In]}]
moves: [{seat: 1, do: play, card: Reef Crawler, zone: africa}, {seat: 2, do: play, card: Code Breakers}]
expect: {seats: [{discard: [Red Weed, Scout Pod, Reef Crawler], zones: {africa: []}}, {discard: [Dig In, Code Breakers]}]}
--- # A cancelled cancel lets the first card in.
ruling: cancelling
cards: invaders-practice
seats: [{hand: [Scout Pod, Signal Jam, Red Weed]}, {hand: [Code Breakers, Sea Wall]}]
moves:
- {seat: 1, do: play, card: Scout Pod, zone: africa}
- {seat: 2, do: play, card: Code Breakers}
- {seat: 1, do: play, card: Signal Jam}
expect: {seats: [{discard: [Red Weed, Signal Jam], zones: {africa: [Scout Pod]}}, {discard: [Sea Wall, Code Breakers]}]}
--- # A cancel needs a card to cancel.
ruling: cancelling
cards: invaders-practice
seats: [{hand: [Signal Jam, Red Weed]}, {}]
moves: [{seat: 1, do: play, card: Signal Jam}]
expect: {illegal: {move: 1}}
--- # The hero counts as a Defender. The next goes to any zone, turned, and adds no power.
ruling: heroes
cards: invaders-practice
seats:
- {hand: [Heat Lance, Red Weed], zones: {africa: [Prism Strider]}}
- {deck: [Dig In, Dig In, Dig In, Dig In], heroes: [The Colonel, The Pilot], zones: {eurasia: [The Admiral]}, strategies: [chainmail]}
moves: [{seat: 1, do: play, card: Heat Lance}, {seat: 2, do: place, zone: africa}, {seat: 1, do: end}]
expect: {seats: [{}, {removed: [The Admiral], discard: [Dig In], zones: {africa: [{name: The Colonel, turned: ~}]}}]}
--- # A turned hero can be destroyed, whatever tokens it has.
ruling: heroes
cards: invaders-practice
seats:
- {hand: [Heat Lance, Red Weed]}
- {heroes: [The Pilot], zones: {eurasia: [{name: The Admiral, turned: true, bonus: 3}]}}
moves: [{seat: 1, do: play, card: Heat Lance}]
expect: {seats: [{}, {removed: [The Admiral], zones: {eurasia: [{name: The Pilot, turned: true, bonus: ~}]}}]}
--- # Tokens add to a hero's power.
ruling: heroes
cards: invaders-practice
seats: [{zones: {africa: [Hive Colossus]}}, {deck: [Dig In, Dig In, Dig In, Dig In], zones: {africa: [{name: The Gunner, bonus: 1}]}}]
moves: [{seat: 1, do: end}]
expect: {plot: 9, seats: [{}, {discard: []}]}
--- # A sacrificed hero leaves the game, and the next stays turned through the Invader's turn.
ruling: heroes
cards: invaders-practice
active: 2
seats: [{deck: [Scout Pod, Scout Pod, Scout Pod, Scout Pod]}, {heroes: [The Colonel], zones: {africa: [The Admiral, Sea Wall, Air Wing, Tank Column]}}]
moves: [{seat: 2, do: sacrifice, card: The Admiral}, {seat: 2, do: place, zone: pacific}, {seat: 2, do: end}]
expect: {seats: [{}, {removed: [The Admiral], discard: [], zones: {pacific: [{turned: true}]}}]}
--- # No hero is sacrificed in the Invader's turn.
ruling: heroes
cards: invaders-practice
seats: [{}, {heroes: [The Colonel], zones: {africa: [The Admiral, Sea Wall, Air Wing, Tank Column]}}]
moves: [{seat: 2, do: sacrifice, card: The Admiral}]
expect: {illegal: {move: 1}}
--- # Some heroes move by themselves.
ruling: heroes
cards: invaders-practice
active: 2
seats: [{}, {zones: {pacific: [The Pilot]}}]
moves: [{seat: 2, do: move, card: The Pilot, zone: africa}]
expect: {seats: [{}, {ops: 1, zones: {africa: [The Pilot]}}]}
--- # But not into a full zone.
ruling: heroes
cards: invaders-practice
active: 2
seats: [{}, {zones: {pacific: [The Pilot], africa: [Sea Wall, Sea Wall, Sea Wall, Sea Wall]}}]
moves: [{seat: 2, do: move, card: The Pilot, zone: africa}]
expect: {illegal: {move: 1, rule: zones}}
--- # A strategy works once in a game.
ruling: strategies
cards: invaders-practice
seats: [{deck: [Scout Pod, Scout Pod, Scout Pod, Scout Pod]}, {deck: [Dig In, Dig In, Dig In, Dig In]}]
moves: [{seat: 1, do: strategy, strategy: ice-caps}, {seat: 1, do: end}, {seat: 2, do: end}, {seat: 1, do: strategy, strategy: ice-caps}]
expect: {illegal: {move: 4, rule: strategies}, seats: [{strategies: [ice-caps]}, {}]}
--- # The autopsies take the top five discards, and raise the marker.
ruling: mankind-strategies
cards: invaders-practice
active: 2
seats: [{}, {discard: [Sea Wall, Dig In, Dig In, Dig In, Dig In, Dig In]}]
moves: [{seat: 2, do: strategy, strategy: autopsies}]
expect: {plot: 11, seats: [{}, {discard: [Sea Wall], deck: [Dig In, Dig In, Dig In, Dig In, Dig In]}]}
--- # The marker stops at 12, and fewer discards are taken as they are.
ruling: plot-track
cards: invaders-practice
active: 2
plot: 12
seats: [{}, {discard: [Sea Wall]}]
moves: [{seat: 2, do: strategy, strategy: autopsies}]
expect: {plot: 12, seats: [{}, {deck: [Sea Wall]}]}
--- # Chainmail saves the hero on the Invader's turn, and no other target.
ruling: mankind-strategies
cards: invaders-practice
seats: [{hand: [Twin Doubles, Red Weed, Red Weed], deck: [Scout Pod, Scout Pod, Scout Pod, Scout Pod]}, {zones: {africa: [The Admiral, Tank Column]}}]
moves: [{seat: 1, do: play, card: Twin Doubles}, {seat: 2, do: strategy, strategy: chainmail}]
expect: {state: playing, seats: [{}, {zones: {africa: [The Admiral]}, discard: [Tank Column], strategies: [chainmail]}]}
--- # It does not prevent a sacrifice.
ruling: sacrifice
cards: invaders-practice
active: 2
seats: [{deck: [Scout Pod, Scout Pod, Scout Pod, Scout Pod]}, {heroes: [The Colonel], zones: {africa: [The Admiral]}}]
moves: [{seat: 2, do: strategy, strategy: mission}, {seat: 2, do: strategy, strategy: chainmail}]
expect: {illegal: {move: 2}, seats: [{}, {removed: [The Admiral]}]}
--- # The mission turns up its icon, and the next attack alone is skipped.
ruling: mankind-strategies
cards: invaders-practice
active: 2
seats: [{deck: [Scout Pod, Red Weed, Red Weed], zones: {africa: [Hive Colossus]}}, {deck: [Dig In, Dig In, Dig In, Dig In], zones: {pacific: [Town Militia]}}]
moves: [{seat: 2, do: strategy, strategy: mission}, {seat: 2, do: end}, {seat: 1, do: end}]
expect: {plot: 9, seats: [{discard: [Scout Pod], skips_attack: ~}, {discard: [Town Militia]}]}
--- # With another card, nothing more happens.
ruling: mankind-strategies
cards: invaders-practice
active: 2
seats: [{deck: [Red Weed]}, {zones: {pacific: [Town Militia]}}]
moves: [{seat: 2, do: strategy, strategy: mission}]
expect: {seats: [{discard: [Red Weed], skips_attack: ~}, {discard: [Town Militia]}]}
--- # A clean slate draws as many as it puts back.
ruling: mankind-strategies
cards: invaders-practice
active: 2
seats: [{}, {hand: [Dig In, Dig In, Dig In], deck: [Dig In]}]
moves: [{seat: 2, do: strategy, strategy: clean-slate}]
expect: {seats: [{}, {hand: [Dig In, Dig In, Dig In], deck: [Dig In], discard: [], strategies: [clean-slate]}]}
--- # The ocean draws three, costs two spaces, and makes its icon dearer.
ruling: invader-strategies
cards: invaders-practice
seats: [{deck: [Reef Crawler, Red Weed, Red Weed, Scout Pod]}, {}]
moves: [{seat: 1, do: strategy, strategy: ocean}, {seat: 1, do: play, card: Reef Crawler, zone: africa}]
expect: {plot: 8, seats: [{hand: [], discard: [Red Weed, Red Weed, Scout Pod]}, {}]}
--- # The moon draws two, costs two spaces, and makes its own icon dearer.
ruling: invader-strategies
cards: invaders-practice
seats: [{hand: [Prism Strider], deck: [Red Weed, Red Weed]}, {}]
moves: [{seat: 1, do: strategy, strategy: moon}, {seat: 1, do: play, card: Prism Strider, zone: africa}]
expect: {plot: 8, illegal: {move: 2, rule: costs}, seats: [{hand: [Prism Strider, Red Weed, Red Weed]}, {}]}
--- # Other cards cost what they did.
ruling: invader-strategies
cards: invaders-practice
seats: [{hand: [Husk Soldier, Red Weed], strategies: [ocean, moon]}, {}]
moves: [{seat: 1, do: play, card: Husk Soldier, zone: africa}]
expect: {seats: [{zones: {africa: [Husk Soldier]}}, {}]}
--- # The pods take a Defender's power, the hero's too, for one attack, and drain two.
ruling: invader-strategies
cards: invaders-practice
seats: [{deck: [Scout Pod, Scout Pod, Scout Pod, Scout Pod], zones: {africa: [Scout Pod]}}, {deck: [Dig In, Dig In, Dig In, Dig In], zones: {africa: [The Admiral]}}]
moves: [{seat: 1, do: strategy, strategy: pods}, {seat: 1, do: end}]
expect: {plot: 10, seats: [{discard: [Scout Pod, Scout Pod]}, {discard: [Dig In], zones: {africa: [{snatched: ~}]}}]}
--- # They belong to the attack phase, so no card follows them.
ruling: invader-strategies
cards: invaders-practice
seats: [{hand: [Scout Pod], deck: [Scout Pod, Scout Pod, Scout Pod, Scout Pod]}, {zones: {africa: [Tank Column]}}]
moves: [{seat: 1, do: strategy, strategy: pods}, {seat: 1, do: play, card: Scout Pod, zone: africa}]
expect: {illegal: {move: 2, rule: attack}}
--- # The ice caps draw as many as they put back.
ruling: invader-strategies
cards: invaders-practice
seats: [{hand: [Red Weed, Red Weed], deck: [Red Weed]}, {}]
moves: [{seat: 1, do: strategy, strategy: Melt the Ice Caps}]
expect: {plot: 10, seats: [{hand: [Red Weed, Red Weed], deck: [Red Weed], strategies: [ice-caps]}, {}]}
--- # The atmosphere takes the top five discards, and lowers the marker.
ruling: invader-strategies
cards: invaders-practice
seats: [{discard: [Scout Pod, Red Weed, Red Weed, Red Weed, Red Weed, Red Weed]}, {}]
moves: [{seat: 1, do: strategy, strategy: atmosphere}]
expect: {plot: 9, seats: [{discard: [Scout Pod], deck: [Red Weed, Red Weed, Red Weed, Red Weed, Red Weed]}, {}]}
--- # The plot action draws, once a turn.
ruling: plot-action
cards: invaders-practice
seats: [{deck: [Scout Pod, Scout Pod, Scout Pod, Scout Pod]}, {}]
moves: [{seat: 1, do: plot}, {seat: 1, do: plot}]
expect: {plot: 9, illegal: {move: 2, rule: plot-track}, seats: [{hand: [Scout Pod]}, {}]}
--- # Or it lowers the cost of one card.
ruling: plot-action
cards: invaders-practice
seats: [{hand: [Husk Soldier, Husk Soldier]}, {}]
moves:
- {seat: 1, do: plot, card: Husk Soldier}
- {seat: 1, do: play, card: Husk Soldier, zone: africa, discard: []}
- {seat: 1, do: play, card: Husk Soldier, zone: africa}
expect: {plot: 9, illegal: {move: 3, rule: costs}}
--- # Mankind has none.
ruling: plot-action
cards: invaders-practice
active: 2
seats: [{}, {deck: [Dig In, Dig In, Dig In, Dig In]}]
moves: [{seat: 2, do: plot}]
expect: {illegal: {move: 1, rule: plot-track}}
--- # Each zone is attacked apart: a surplus in one does not help another, and a tie drains nothing.
ruling: attack
cards: invaders-practice
seats:
- {zones: {pacific: [Glass Tyrant], eurasia: [Glass Tyrant], africa: [Prism Strider]}}
- {deck: [Dig In, Dig In, Dig In, Dig In], zones: {africa: [Mountain Fort]}}
moves: [{seat: 1, do: end}]
expect: {plot: 10, seats: [{}, {discard: [Dig In, Dig In]}]}
--- # A power can be below zero.
ruling: power
cards: invaders-practice
seats: [{zones: {africa: [Reef Crawler]}}, {deck: [Dig In, Dig In, Dig In, Dig In], zones: {africa: [{name: Town Militia, bonus: -2}]}}]
moves: [{seat: 1, do: end}]
expect: {seats: [{}, {discard: [Dig In]}]}
--- # Tokens on a zone stay, and placing them is no drain.
ruling: invasion-zone
cards: invaders-practice
seats: [{hand: [Red Weed, Scout Pod]}, {deck: [Dig In, Dig In, Dig In, Dig In]}]
moves: [{seat: 1, do: play, card: Red Weed, target: eurasia}, {seat: 1, do: end}]
expect: {plot: 9, power: {eurasia: 4}}
--- # A zone's power stops at 0, and one outer zone is not enough.
ruling: invasion-zone
cards: invaders-practice
power: {africa: 0}
seats: [{hand: [Red Weed, Scout Pod]}, {}]
moves: [{seat: 1, do: play, card: Red Weed, target: africa}]
expect: {state: playing, power: {africa: 0}}
--- # Mankind can take tokens off, up to the printed power.
ruling: invasion-zone
cards: invaders-practice
active: 2
power: {africa: 2}
seats: [{}, {hand: [Rebuilding, Rebuilding]}]
moves: [{seat: 2, do: play, card: Rebuilding, target: africa}, {seat: 2, do: play, card: Rebuilding, target: africa}]
expect: {power: {africa: 3}}
--- # A drain by a card holds the marker, as one by an attack does.
ruling: plot-track
cards: invaders-practice
seats: [{zones: {africa: [Marrow Leech]}}, {deck: [Dig In, Dig In, Dig In, Dig In]}]
moves: [{seat: 1, do: use, card: Marrow Leech}, {seat: 1, do: end}]
expect: {plot: 10}
--- # Without a drain it drops one space, on top of its other moves.
ruling: plot-track
cards: invaders-practice
seats: [{deck: [Scout Pod, Scout Pod, Scout Pod, Scout Pod]}, {deck: [Dig In, Dig In, Dig In, Dig In]}]
moves: [{seat: 1, do: plot}, {seat: 1, do: end}]
expect: {plot: 8}
--- # Mankind's own drain costs do not hold it.
ruling: plot-track
cards: invaders-practice
active: 2
seats: [{deck: [Scout Pod, Scout Pod, Scout Pod, Scout Pod]}, {deck: [Dig In, Dig In, Dig In, Dig In], hand: [Escort Drone], zones: {africa: [Sea Wall]}}]
moves: [{seat: 2, do: play, card: Escort Drone, zone: africa}, {seat: 2, do: end}, {seat: 1, do: end}]
expect: {plot: 9, seats: [{}, {discard: [Dig In]}]}
--- # A drain that is only partly prevented holds it.
ruling: plot-track
cards: invaders-practice
seats: [{zones: {africa: [Glass Tyrant]}}, {deck: [Dig In, Dig In, Dig In, Dig In], zones: {eurasia: [{name: Deep Shelter, tokens: 1}]}}]
moves: [{seat: 1, do: end}, {seat: 2, do: use, card: Deep Shelter}]
expect: {plot: 10, seats: [{}, {discard: [Dig In]}]}
--- # What cannot be done beats what can.
ruling: conflicts
cards: invaders-practice
seats: [{hand: [Heat Lance, Red Weed]}, {zones: {africa: [Shielded Guard]}}]
moves: [{seat: 1, do: play, card: Heat Lance, target: Shielded Guard}]
expect: {illegal: {move: 1}}
--- # Impervious holds only against what it names.
ruling: impervious
cards: invaders-practice
seats: [{hand: [Ambush Brood, Red Weed, Red Weed]}, {zones: {africa: [Shielded Guard]}}]
moves: [{seat: 1, do: play, card: Ambush Brood, zone: africa}]
expect: {seats: [{}, {discard: [Shielded Guard]}]}
--- # A card does as much as it can.
ruling: conflicts
cards: invaders-practice
seats: [{hand: [Twin Doubles, Red Weed, Red Weed], deck: [Scout Pod, Scout Pod, Scout Pod, Scout Pod]}, {zones: {africa: [Tank Column, Sea Wall]}}]
moves: [{seat: 1, do: play, card: Twin Doubles}]
expect: {seats: [{}, {discard: [Tank Column], zones: {africa: [Sea Wall]}}]}
--- # A keyword does nothing of its own, but others can name it.
ruling: keyword
cards: invaders-practice
seats: [{hand: [Scout Pod, Reef Crawler, Red Weed], deck: [Scout Pod, Scout Pod, Scout Pod, Scout Pod], strategies: [ocean]}, {}]
moves: [{seat: 1, do: play, card: Scout Pod, zone: africa}, {seat: 1, do: play, card: Reef Crawler, zone: africa}]
expect: {illegal: {move: 2, rule: costs}}
--- # Opposing means the same zone.
ruling: opposing
cards: invaders-practice
seats: [{hand: [Ambush Brood, Red Weed, Red Weed]}, {zones: {eurasia: [Tank Column]}}]
moves: [{seat: 1, do: play, card: Ambush Brood, zone: africa, target: Tank Column}]
expect: {illegal: {move: 1}, seats: [{zones: {africa: []}}, {}]}
--- # Mankind loses when it must draw from an empty deck.
ruling: winning
cards: invaders-practice
seats: [{}, {deck: [Dig In]}]
moves: [{seat: 1, do: end}]
expect: {state: won, winners: [1], won_by: deck}
--- # Or drain from one.
ruling: winning
cards: invaders-practice
seats: [{zones: {africa: [Marrow Leech]}}, {}]
moves: [{seat: 1, do: use, card: Marrow Leech}]
expect: {state: won, winners: [1], won_by: deck}
--- # An empty deck alone loses nothing.
ruling: winning
cards: invaders-practice
seats: [{deck: [Scout Pod, Scout Pod, Scout Pod, Scout Pod], zones: {africa: [Marrow Leech]}}, {deck: [Dig In]}]
moves: [{seat: 1, do: use, card: Marrow Leech}]
expect: {state: playing}
--- # The Invader loses when it must draw from an empty deck.
ruling: winning
cards: invaders-practice
active: 2
seats: [{deck: [Red Weed]}, {}]
moves: [{seat: 2, do: end}]
expect: {state: won, winners: [2], won_by: deck}
--- # Or drain from one.
ruling: winning
cards: invaders-practice
seats: [{deck: [Red Weed]}, {zones: {africa: [Siege Walker]}}]
moves: [{seat: 1, do: strategy, strategy: pods}]
expect: {state: won, winners: [2], won_by: deck}
--- # The marker reaches 0 after a turn without a drain.
ruling: winning
cards: invaders-practice
plot: 1
seats: [{}, {}]
moves: [{seat: 1, do: end}]
expect: {state: won, winners: [2], won_by: plot}
--- # Or by the Invader's own doing, and the game ends at once.
ruling: winning
cards: invaders-practice
plot: 1
seats: [{deck: [Scout Pod, Scout Pod, Scout Pod, Scout Pod]}, {}]
moves: [{seat: 1, do: plot}, {seat: 1, do: end}]
expect: {winners: [2], won_by: plot, illegal: {move: 2, rule: winning}}
--- # Eurasia falls.
ruling: winning
cards: invaders-practice
power: {eurasia: 1}
seats: [{hand: [Red Weed, Scout Pod]}, {}]
moves: [{seat: 1, do: play, card: Red Weed, target: eurasia}]
expect: {state: won, winners: [1], won_by: zones}
--- # Both outer zones fall.
ruling: winning
cards: invaders-practice
power: {pacific: 0, africa: 1}
seats: [{hand: [Red Weed, Scout Pod]}, {}]
moves: [{seat: 1, do: play, card: Red Weed, target: africa}]
expect: {state: won, winners: [1], won_by: zones}
--- # The last hero is destroyed.
ruling: winning
cards: invaders-practice
seats: [{hand: [Heat Lance, Red Weed]}, {zones: {africa: [The Admiral]}}]
moves: [{seat: 1, do: play, card: Heat Lance}]
expect: {state: won, winners: [1], won_by: heroes}
--- # Or sacrificed.
ruling: winning
cards: invaders-practice
active: 2
seats: [{deck: [Scout Pod, Scout Pod, Scout Pod, Scout Pod]}, {zones: {africa: [The Admiral]}}]
moves: [{seat: 2, do: strategy, strategy: mission}]
expect: {state: won, winners: [1], won_by: heroes}
--- # A card gets its fifth token.
ruling: winning
cards: invaders-practice
seats: [{}, {deck: [Dig In, Dig In, Dig In, Dig In], zones: {africa: [{name: Vaccine Lab, tokens: 4}]}}]
moves: [{seat: 1, do: end}]
expect: {state: won, winners: [2], won_by: card}
--- # Both decks run out by one of the Invader's cards.
ruling: winning
cards: invaders-practice
seats: [{hand: [Long Night], deck: [Red Weed, Red Weed, Red Weed]}, {deck: [Dig In]}]
moves: [{seat: 1, do: play, card: Long Night}]
expect: {state: won, winners: [2], won_by: both-decks}
--- # If the Invader keeps a card, the win is its own.
ruling: winning
cards: invaders-practice
seats: [{hand: [Long Night], deck: [Scout Pod, Scout Pod, Scout Pod, Scout Pod]}, {deck: [Dig In]}]
moves: [{seat: 1, do: play, card: Long Night}]
expect: {state: won, winners: [1], won_by: deck}
--- # A seat may give up at any time.
ruling: winning
cards: invaders-practice
seats: [{}, {}]
moves: [{seat: 2, do: surrender}]
expect: {state: won, winners: [1], won_by: surrender}
--- # A handicap of one space is one more turn without a drain.
ruling: handicap
cards: invaders-practice
plot: 11
seats: [{}, {deck: [Dig In, Dig In, Dig In, Dig In]}]
moves: [{seat: 1, do: end}]
expect: {plot: 10}
--- # Five tokens on the Invader's card win.
ruling: winning
cards: invaders
seats: [{zones: {africa: [{name: Black-goo-sprayer Support Warmachine, tokens: 5}]}}, {}]
expect: {state: won, winners: [1], won_by: card}
--- # And five on Mankind's.
ruling: winning
cards: invaders
seats: [{}, {zones: {africa: [{name: "Biological Weapon Package - Codenamed 'Alluring Succubus'", tokens: 5}]}}]
expect: {state: won, winners: [2], won_by: card}
--- # The Brood Mother has its first token at once.
ruling: playing-cards
cards: invaders
seats: [{hand: [Engorged Deathworm Brood Mother]}, {}]
moves: [{seat: 1, do: play, card: Engorged Deathworm Brood Mother, zone: africa, discard: [], drain: 0}]
expect: {seats: [{zones: {africa: [{tokens: 1}]}}, {}]}
--- # The upkeep is not asked about.
ruling: upkeep-is-compulsory
cards: invaders
active: 2
seats: [{deck: [The Black Goo, The Black Goo, Alien Legionnaires, Alien Legionnaires], zones: {africa: [Daddy Long Legs]}}, {}]
moves: [{seat: 2, do: end}]
expect: {seats: [{discard: [Alien Legionnaires, Alien Legionnaires]}, {}]}
--- # The Goo on one outer zone, and three tokens on the other.
ruling: black-goo
cards: invaders
power: {africa: 0}
seats: [{zones: {pacific: [The Black Goo]}}, {}]
expect: {state: won, winners: [1], won_by: zones}
--- # Each copy has one of its uses in a turn.
ruling: one-effect-a-tripod
cards: invaders-practice
seats: [{zones: {africa: [Triple Eye, Triple Eye]}}, {deck: [Dig In, Dig In, Dig In, Dig In], zones: {africa: [Tank Column]}}]
moves:
- {seat: 1, do: use, card: Triple Eye, ability: 1}
- {seat: 1, do: use, card: Triple Eye, ability: 2}
- {seat: 1, do: use, card: Triple Eye, ability: 1}
expect: {illegal: {move: 3}, seats: [{}, {discard: [Dig In], zones: {africa: [{bonus: -1}]}}]}
--- # Mankind attacks in one zone as its turn ends.
ruling: mankind-attacks
cards: invaders
active: 2
seats:
- {deck: [The Black Goo, Daddy Long Legs, Daddy Long Legs]}
- {zones: {pacific: ["'Black Narcissus' Weapons Array"], africa: ["Refugees' Shanty Town"]}}
moves: [{seat: 2, do: end}, {seat: 2, do: choose, zone: africa}]
expect: {seats: [{discard: [The Black Goo]}, {}]}
--- # It goes when its last neighbour does.
ruling: alone-in-a-zone
cards: invaders
seats: [{hand: [Nanobot Kill-Swarm]}, {zones: {africa: ["'Archangel' Combat Robot", "Refugees' Shanty Town"]}}]
moves: [{seat: 1, do: play, card: Nanobot Kill-Swarm, target: "Refugees' Shanty Town"}]
expect: {seats: [{}, {discard: ["Refugees' Shanty Town", "'Archangel' Combat Robot"]}]}
--- # The Treaty puts the Beast back on the deck.
ruling: round-a-protection
cards: invaders
active: 2
seats: [{deck: [The Black Goo], zones: {africa: ["'Revenant' Conqueror Beast"]}}, {hand: [Majestic-12 Treaty]}]
moves: [{seat: 2, do: play, card: Majestic-12 Treaty, discard: [], drain: 0}]
expect: {seats: [{deck: ["'Revenant' Conqueror Beast", The Black Goo]}, {}]}
--- # Such a card gets past what is impervious.
ruling: round-a-protection
cards: invaders-practice
active: 2
seats: [{zones: {africa: [Glass Tyrant]}}, {hand: [False Truce, Dig In]}]
moves: [{seat: 2, do: play, card: False Truce}]
expect: {seats: [{deck: [Glass Tyrant]}, {}]}
--- # It is played before the Invader attacks.
ruling: on-the-other-turn
cards: invaders
seats: [{}, {hand: ["'Shadow' Team Operation"], deck: [New York, New York]}]
moves: [{seat: 1, do: end}, {seat: 2, do: play, card: "'Shadow' Team Operation", discard: [], drain: 0}]
expect: {seats: [{}, {discard: ["'Shadow' Team Operation"]}]}
--- # So it counts in that attack.
ruling: on-the-other-turn
cards: invaders-practice
seats: [{zones: {africa: [Glass Tyrant]}}, {hand: [Dig In], deck: [Sea Wall, Sea Wall], zones: {africa: [Town Militia]}}]
moves: [{seat: 1, do: end}, {seat: 2, do: play, card: Dig In}]
expect: {plot: 9, seats: [{}, {discard: [Dig In]}]}
--- # Nanobot Kill-Swarm destroys the hero, of whatever type its card is.
ruling: hero-is-a-defender
cards: invaders
seats: [{hand: [Nanobot Kill-Swarm]}, {zones: {africa: [{name: New York, hero: true}]}}]
moves: [{seat: 1, do: play, card: Nanobot Kill-Swarm}]
expect: {state: won, winners: [1], won_by: heroes}
