# Model-written. The words that players bring to a question: see fi-texts(5).
version: 1

en:
  ignore: [anybody, anymore, anyway, basically, bro, buddy, explain, guess, hey, kind of, know, let, lol,
    maybe, now, one of, right away, right now, seem, sort of, stuff, supposed, tell me, think, try, vs,
    versus, want, wanna, wonder, yet, deal, put, take, make, made, come, came, way, all right, whichever,
    whatever, the point of, used for, good for, difference between, legal to, is it legal, normally, usually,
    out of, in a row, back to back, at all, a bunch of, a lot of, a little, little, weird, kinda, actual,
    real, for real, include, somehow, somewhere, everything, everyone, everybody, gonna, ya, u, pls, plz, wtf,
    huh]

  synonyms:
    # Places
    arsenal: [deck, library, draw pile, decklist, deck list, maindeck]
    arsenal construction: [deckbuilding, build a deck, build my deck, deck building, building a deck,
      building my deck]
    empty arsenal: [deck out, decked out, mill, milled out, fatigue, out of cards, overdraw]
    empty: [run out, runs out of, ran out, run dry, exhausted, depleted, no more, none left, no cards left,
      no card left, nothing left]
    scrapyard: [scrap pile, graveyard, grave, discard pile, gy, yard, trash, junk pile, junkyard, scrap heap,
      scrapheap, bin, my scrap, the scrap, his scrap, their scrap, from scrap, to scrap, in scrap, crypt,
      the discard, my discard, junk, dump, cemetery, dead pile, discard zone, waste pile, scrapped cards]
    grid: [board, battlefield, field, play area, playmat, in play]
    slot: [space, spot, square, position, zone, room]
    lane: [column, file, channel]
    row: [frontline, backline, front line, back line]
    under: [bottom of, underneath, beneath, tuck]
    opposite: [in front of, across from, across, facing]
    base: [hero, nexus, headquarters, hq, homeworld]
    attack base: [go face, going face, hit face, to face, attack face, attack directly, direct attack,
      attack the player]
    base durability: [life, life total, life points, lifetotal, lp]
    # Cards
    ship: [creature, minion, unit, monster, guy, spaceship, troop, dudes, my dude, fighter, vessel, craft,
      starship, spacecraft, critter, dork, beater]
    structure: [wall, artifact, enchantment, tower, fortification, building, turret, outpost, fort, barrier]
    action: [instant, spell, sorcery, event card, trick, quick play]
    reaction: [react, trap, interrupt, secret card]
    ability: [activated ability, skill, tap ability, activate ability, activated effect, activate a,
      activate my, activate it, activate the, activate his, activating an]
    effect: [trigger, triggered ability, passive, proc]
    deploy effect: [etb, battlecry, enter the battlefield, on play]
    destroy reaction: [deathrattle, death trigger, last words]
    rare: [legendary, legend, mythic, unique, rarity, epic, supreme]
    faction: [color, colour, class, tribe, race, civilization, clan]
    faction mix: [multicolor, multicolour, splash, mono, rainbow, multifaction]
    neutral: [colorless, colourless, generic, factionless]
    copy: [duplicate, playset, same card, dupe, of each card, 4 of, four of, 3 of]
    one copy singleton: [highlander, commander, edh]
    reserves: [sideboard, side board, side deck, sidedeck]
    reserves swap: [side in, side out, board in]
    print: [proxy, proxies, pnp]
    # Figures
    resource: [mana, energy, money, gold, currency, cash, crystal, coins, supply, dollars, fuel]
    income: [land, mana source, mana rock, ramp, production, produce, generate, earn, revenue]
    cost: [price, cmc, mana value, casting cost, mana cost]
    pay: [paid, payment, afford, buy, purchase]
    spend: [spent]
    unspent: [leftover, left over, unused, floating, float, don't spend, didn't spend, don't use, didn't use,
      spare]
    free: [zero cost, 0 cost, no cost, costs nothing, costless]
    refund: [reimburse, money back, mana back, resources back, cost back]
    durability: [health, hp, hit points, hitpoints, toughness, defense value, defence value, hull]
    weapons: [power, attack value, attack power, atk, strength, firepower, attack stat]
    damage: [dmg, wound, hurt, injured, burn, ping, durability loss, loss of durability, lose durability]
    repair: [heal, restore, recover, fix, mend, regain, lifegain, lifelink, lifesteal, health back, hp back]
    repair base: [gain life]
    above repair: [overheal, overrepair]
    dice: [dice or counters, tokens, damage counters, d20]
    # What is done
    deploy: [summon, cast, put down, drop, put into play, put out, lay down, spawn]
    attack: [swing, fight, combat, battle, hit, shoot, strike, fire]
    block: [blocker, chump, taunt, guard, intercept]
    excess: [overkill, trample, overflow, spill, spill over, spillover, pierce, extra damage, leftover damage,
      remaining damage, surplus, bleed through, go through, goes through, overwhelm, the rest go,
      rest of the damage, left over damage, more damage than]
    carry: [carry over, carryover, roll over, rollover, bank, accumulate, stockpile, save up, add up]
    stay: [persist, remain, stick, stick around, permanent]
    reset: [wear off, go away, goes away, refresh, disappear, expire, vanish]
    destroy: [destruction, kill, die, dies, died, dying, dead, death, blow up, blown up, blew up, wreck, wipe,
      nuke, slay, murder, obliterate, perish, taken out, shot down, one shot, kill spell]
    sacrifice: [sac, tribute]
    recycle: [salvage, reclaim, cash in]
    return: [bring back, get back, revive, resurrect, reanimate, recur, retrieve, bounce, take back, pick up,
      come back]
    replace: [overwrite, on top of another, on top of my, play over, deploy over, overplay, build over,
      swap out, upgrade, on top of an existing, on top of one of, over an existing]
    full: [occupied, filled, taken, no room, no space]
    move: [shift, reposition, rearrange, relocate, slide]
    remove: [exile, banish, removal, rfg, out of the game, banishment, void, vaporize]
    fail: [failure, counter, cancel, negate, nullify, fizzle, counterspell, counter spell, foil, thwart,
      get stopped, counterplay]
    answer: [respond, response, reply]
    chain: [stack, lifo, counter a counter, counter the counter, counter his counter, counter their counter,
      counter my counter, counter war, counter a counterspell]
    resolve: [resolution]
    simultaneous: [same time, at once, same moment, simultaneously, at the same time, same instant,
      fall together, die together]
    redraw: [mulligan, mull, re draw, new hand, redo my hand, reshuffle my hand]
    start hand: [opening hand, initial hand, first hand, my opener, an opener, the opener]
    draw: [drew, drawn, topdeck]
    skip: [pass on, forgo, give up deploying, hold back, decline, refuse, opt out]
    choose: [choice, pick, chose, chosen, decide, select]
    look: [see, peek, view, check, inspect, glance, spy, saw, seen]
    show: [reveal, shown, display, prove, tell him, tell her, tell them, tell my opponent, disclose, announce]
    hidden: [hide, secret, private]
    visible: [public, open information]
    swap: [switch, exchange, change, trade]
    redirect: [retarget, divert, deflect, change the target, change target]
    forget: [forgot, forgotten, miss, overlooked, didn't remember, skipped my trigger, whoops, oops,
      neglected]
    track: [tracker, keep track, keeping track, record, resource counter, mana counter]
    cheat: [cheater, rigged, stacking his deck, stacking their deck, stacking her deck, stacked his deck,
      stacked deck, stacking the deck, stacked the deck]
    touch: [handle, grab, manipulate]
    prevent: [prevention, unpreventable]
    immune: [immunity, invulnerable, indestructible, invincible]
    resource unspent: [excess mana, excess resources, extra resources, extra mana, unspent mana]
    backlash: [strike back, hit back, fight back, shoot back, damage back, counterattack, counter attack,
      return fire, fire back, attack back, deals nothing back, hit me back, attacker take damage,
      damage each other]
    undo: [takeback, take it back, take back a move, take back my move, change my mind, change his mind,
      rewind, roll back]
    resource reset: [mana empty, mana pool empty, mana burn, resources empty, mana drain]
    solo: [alone, solitaire, single player, by myself, one player, 1 player]
    first player: [starting player, going first, go first, goes first, player one, player 1]
    second player: [going second, go second, goes second, on the draw, player two, player 2]
    advantage: [drawback, downside, penalty, disadvantage, unfair, compensation, the coin]
    attack order: [first strike, double strike]
    mix: [combine, blend]
    both: [the two of us, each other, we all, all of us, all die, double]
    mistake: [error, messed up, screwed up, misplay, blunder, illegal play, by accident, accidentally, goofed]
    bad: [terrible, awful, garbage, unplayable, sucks, brick, screwed, poor]
    fast: [quickly, quick, hastily, rushed through]
    chance: [window, opportunity]
    target: [aim, aimed]
    protect: [shield, defend, cover, defense, defence, protection]
    adjacent: [next to, neighbouring, neighboring, diagonal, diagonally, sideways]
    source: [come from, origin]
    deploy ship: [play a ship, play ships, play my ship, play a creature, play creatures, play another ship]
    deploy structure: [play a structure, play structures, play a building]
    fifth: [5th]
    third: [3rd]
    # The game
    win: [won, winner, victory, victorious]
    lose: [lost, loser, defeat]
    surrender: [concede, scoop, forfeit, resign, give up, quit, ff]
    tie: [is a draw, it a draw, in a draw, to a draw, on a draw, s a draw, its a draw, offer a draw,
      intentional draw, stalemate, drawn game]
    eliminate: [knocked out, knock out, elimination, knockout, ko]
    start: [begin, beginning, began, initial, opening]
    start turn: [upkeep, untap step, standby phase]
    setup: [set up]
    end: [finish, ending, is over, game over, game is over]
    step: [phase, sequence, stage]
    first turn: [turn 1, turn one, t1, 1st turn, first round, round 1, round one]
    game: [match]
    series: [best of three, best of 3, bo3, between games, between matches, between rounds, next game,
      rematch]
    opponent: [enemy, opp, foe, adversary, other player, opposing]
    player: [people, person, friend]
    multiplayer: [three players, 3 players, four players, 4 players, five players, 5 players, six players,
      6 players, 3 people, three people, 4 people, four people, 5 people, five people, 6 people,
      more than two players, more than 2 players, more than two, more than 2 people, free for all, ffa,
      several opponents, multiple opponents, two opponents, three of us, four of us, 3 of us, 4 of us,
      larger table, multi player, 1v1v1, 3p, 4p, three way, we are three, we are four, we are 3, we are 4,
      we're three, we're four, third player]
    team: [2v2, 3v3, 2 vs 2, two headed giant, teammate, partner, tag team, two vs two, two on two, 2 on 2,
      2 v 2, 2 against 2, two against two]
    alliance: [ally, team up, betray, truce, politics, make deals, negotiate, diplomacy]
    draft: [architect, sealed, cube, booster, limited format]
    format: [mode, variant]
    competitive: [tournament, competition, ranked, sanctioned, tourney]
    dispute: [disagree, disagreement, argue, argument, unclear, confusing, ambiguous, can't agree, cant agree,
      don't agree, dont agree]
    judge: [referee, arbiter]
    rulebook: [rule book, rules say, rule says, than the rules, over the rules, beat the rules,
      override the rules, or the rules, and the rules, or rules, the manual, golden rule]
    override: [contradict, conflict, overrule, trump, precedence, supersede]
    author: [designer, designed, creator, invented, who made, who created, who wrote, developer, publisher,
      who drew, who painted, who built, made by]
    art: [artwork, illustration, artist, picture, image, ai]
    beginner: [newcomer, newbie, noob, new player, novice]
    # Keywords, by their names elsewhere
    predict: [scry, surveil, foresee]
    deny: [fateseal]
    retaliate: [thorns, spikes, retaliation, reflect, riposte]
    plating: [armor, armour, damage reduction]
    slow: [summoning sickness, summoning sick, summon sickness]
    immediately attack: [haste, rush]
    immediately: [straight away, same turn, the turn it, the turn i, the turn they, just played,
      just deployed, newly, right after, turn it comes, turn it enters, on arrival]
    regenerate: [regen, regeneration, self heal, self repair]
    bombard: [bombardment]
    spread shot: [spreadshot, aoe, cleave, splash damage, area damage]
    weaken: [poison, wither]
    # Small words
    limit: [maximum, max, cap, at most, upper limit, restriction, biggest, largest]
    minimum: [min, smallest, at least, fewest, least, lowest]
    number: [how many, amount, how much, size, how big, value]
    must: [have to, has to, mandatory, compulsory, forced, required, obliged, obligatory, need to, gotta,
      do i need, must]
    optional: [voluntary]
    "no": [not, without, don't, dont, doesn't, doesnt, didn't, didnt, none, nothing, never, isn't, won't,
      can't, cant, cannot, nobody, neither]
    above: [beyond, exceed, higher than, past, go over, more than]
    zero: ["0", below zero]
    one: ["1", single]
    two: ["2"]
    three: ["3"]
    four: ["4"]
    five: ["5"]
    first: [1st]
    second: [2nd]
    twice: [two times, multiple times, more than once, again, repeatedly, several times, many times,
      how often, how many times, repeat]
    extra: [additional, one more, bonus]
    every: [each, all]
    timing: [at what point, what time, when do, when does, when can, when is, when are, when am, when should,
      when exactly]
    anytime: [any time, whenever, any moment, instant speed, at will]
    starter: [who goes first, who starts, who plays first, who begins, play first, on the play,
      who gets to start, who is first, who's on the play]
    destination: [where do, where does, where did, where to, where would, end up]
    considered: [count as, treated as]

  rule:
    overview: [what is this game about, goal, objective, aim of the game, basics, summary, lore, story,
      setting, print at home, number of players, solo, minimum players, how long game, how to play,
      kind of game, minimum number of players]
    factions: [faction mix, two factions, different factions, number of factions, pay another faction,
      wrong resource, resource types, faction resource, credits, credits pay, pay neutral, oil, tech, essence,
      terran, invader, organic, pirate, different faction same arsenal, terran pirate, terran invader,
      terran organic, pirate invader, pirate organic, invader organic, one faction, same faction,
      pay any resource, pay faction, faction resources mix, faction limit, which resource]
    arsenal: [arsenal size, number of cards in an arsenal, minimum arsenal, arsenal limit, legal arsenal,
      deck building, number of copies, copy limit, three copies, two copies, rare, rare limit,
      number of rares, 40 cards, 60 cards, number of pinnacles, number of renowned, pinnacle limit,
      renowned limit, rare copies, rare singleton, one copy rare, four copies, cards in arsenal, arsenal 30,
      above 30 cards, arsenal requirements, arsenal rules]
    base: [base durability, starting base durability, start durability, amount of durability, repair base,
      base limit, repair above 30, above starting base durability, base at zero, base destroyed,
      base regenerate, base zero, base durability limit, base durability above, track base]
    hand: [hand limit, hand size, number of cards in hand, hold cards, discard, discard at end of turn,
      look at hand, show hand, hidden hand, card holder, hand full, too many cards hand, keep cards hand,
      seven cards, look opponent hand, hand hidden]
    card-layout: [number on a card, numbers mean, corner, top left, top right, bottom left, bottom right,
      bottom of the card, symbol, icon, stats, read a card, anatomy, where is the cost, which number,
      number attack durability, numbers, number top, number bottom, icon top, icon bottom, card frame,
      printed numbers, where weapons, where durability, where income, rare symbol]
    card-types: [types, kinds of cards, difference ship structure, difference action reaction,
      ship or structure, structure purpose, number of card types, ship structure, action reaction]
    resources: [unspent resources, keep resources, save resources, carry resources, resources stay,
      resources reset, lose resources, resource pool, resource limit, gain resources, timing income,
      income immediately, resources immediately, pay for cards, pay cost, resources on opponent's turn,
      free cards, resources end of turn, resources next turn, income in hand, get resources,
      spend on opponent's turn, timing resources, lose resources pass, lose resources turn, lose unspent,
      resources carry turn, resource source, income work, no resources, resource every turn,
      number of resources, start resources, pay deploy, track resources, income source, cards in hand income]
    scrap-and-recycling: [scrap pile, destroyed ship, destination destroyed, destroyed structure,
      destroyed card, recycle, timing recycle, recycle anytime, recycle on opponent's turn, recycle limit,
      number recycle, recycle no income, destroyed no income, return from scrap pile, return destroyed,
      resources from scrap pile, scrap a card, destination recycled, recycle resources, recycle cost,
      recycle free, recycle hand, scrap pile use, scrap pile limit, destroyed resources,
      destination scrap pile, recycle same turn]
    durability: [damage stays, damage reset, damage between turns, damage end of turn, damage next turn,
      keep damage, repair damage, repair ship, repair end of turn, repair between turns, repair above,
      repair limit, durability reset, durability stays, zero durability, damaged ship, track damage,
      ship durability, ship repair end of turn, damaged weapons, ship zero, damage carry turn, damage wear,
      damage stays ship, damage stays structure, damage remove, repair automatically, repair structure,
      repair full, above printed, ship destroyed damage, timing destroyed, weapons damage, damage carry]
    grid: [grid size, grid full, grid limit, row full, slots full, number of slots, number of ships,
      ship limit, number of structures, structure limit, fifth ship, fifth structure, move a ship,
      move a structure, move lane, swap lanes, swap slots, destination deploy, destination to place,
      front row, back row, number deploy, deploy limit, number of ships play a turn,
      deploy on opponent's turn, replace a ship, replace a structure, return to hand, deploy anywhere,
      deploy any slot, deploy structure, deploy ship, four ships, four structures, ship back row,
      structure front row, grid layout, remove own ship, destroy own ship slot, swap ships, number of lanes,
      deploy two ships, deploy several]
    combat: [must attack, not attack, skip attack, choose attack, choose target, attack target, attack order,
      attack base, attack structure, structure attack, attack another lane, diagonal, block, choose blockers,
      defend, excess, excess damage, carry damage base, strike back, attack immediately, attack empty lane,
      nothing opposite, attack twice, both take damage, tap, two ships attack same, gang up, attack any ship,
      attack every ship, attack base directly, structure behind attack, destroy ship attack base,
      base backlash, damage behind base, stop attack, attack adjacent, attack opposite, attack ship,
      ship attack target, attack automatic, attack optional, attack cost, attack once, attack ignore ship,
      attack past ship, attack damage, both ships damage, attack simultaneous, defender, attack deploy turn,
      zero weapons attack, attack nothing, attack hold, attack work, flying, evasion]
    actions: [timing play action, action anytime, action on opponent's turn, play on opponent's turn,
      action during attack, action answers action, number of actions, action limit,
      destination action after use, action scrap pile, recycle pay action, two actions, several actions,
      action speed, action own turn, answer action, action during opponent attack, action cost,
      action first turn, used action]
    reactions-and-chains: [chain, chain order, chain resolves, resolve order, resolve first,
      answer a reaction, react to a reaction, timing play reaction, react to an action, reaction on own turn,
      destination reaction after use, last in first out, recycle pay reaction, reaction anytime,
      reaction timing, reaction work, reaction from hand, react reaction, answer counter, chain work,
      used reaction, reaction cost, set reaction face down]
    priority: [simultaneous, simultaneous play, simultaneous actions, simultaneous reactions,
      first simultaneous, simultaneous who goes first, both play, both want, active player,
      who resolves first, apnap, both react, both players react, non active player, active player first,
      both play action, both action, both first, priority order, who acts first, pass priority, hold priority]
    deployed-abilities: [ability, ability twice, ability limit, ability once per turn, ship ability,
      structure ability, ship action, structure action, action twice, ship reaction,
      ability on opponent's turn, ability from hand, ability immediately, use ability, ability cost,
      ability tap, ability ship, ability deploy turn, ability anytime, timing ability, ability every turn,
      ability number, action on ship, action on structure, action text, ability scrap pile,
      structure reaction]
    failure: [fail, refund, fail refund, fail pay, fail resources, fail cost, failed ship, destination failed,
      failed deployment, action fails, fail still pay, fail lose resources, fail scrap pile, fail destination,
      fail structure, reaction fails, fail meaning, fail card]
    removal: [remove, remove from the game, removed card return, set aside, remove forever,
      remove destination, remove destroy, remove zone, remove scrap pile]
    set-up: [setup, start the game, who starts, choose who starts, starting hand, number of cards start,
      starting hand size, draw at start of game, redraw, number of redraws, bad hand, no income hand,
      no free card hand, shuffle, coin flip, roll dice, redraw free, redraw partial, redraw keep,
      redraw fewer, redraw show, redraw condition, keep starting hand, choose first player,
      starting hand income, number of cards start hand, before the game, prepare, cut,
      no income starting hand]
    turn: [turn steps, turn order, turn structure, my turn, order of steps, number draw, draw per turn,
      timing draw, draw two, draw extra, second draw, draw instead of deploy, skip deploy,
      deploy after attack, deploy before attack, draw and deploy, pass, next player, direction, clockwise,
      counterclockwise, play after attack, next turn who, main step, draw step, turn work, turn summary,
      draw every turn, must draw, skip draw, draw two action, draw two deploy, turn end, extra card,
      draw more, left or right]
    first-round: [first turn, attack first turn, first player attack, second player attack, first player draw,
      draw first turn, first advantage, going second, compensation, first player advantage, advantage,
      first player, second player, first turn no attack, first turn deploy, first turn draw,
      first player first turn]
    ending: [win, win the game, win condition, lose the game, game end, surrender, tie, agree tie,
      empty arsenal, no cards draw, no draw, last card arsenal, reshuffle, shuffle scrap pile, game over,
      timing game end, lose draw, lose, lose condition, arsenal empty lose, time limit, last standing,
      draw empty, arsenal last card, tie game, must draw empty arsenal]
    formats: [formats, team, team base, team play, rivals, prepared, constructed, singleton, pauper, no rares,
      series, swap series, swap arsenal, reserves, number of reserves, ban list, number of reserves swap,
      reserves swap, team durability, team base durability, team attack, help team, other formats, standard,
      swap cards, loser swap, custom format]
    architect: [draft, draft pool, pool size, draft pick, pack, number of cards draft, draft work,
      draft arsenal, draft pass, random pool]
    more-than-two-players: [multiplayer, multiplayer attack, multiplayer grid, number of players,
      player limit, alliance, player eliminated, neighbour, neighbor, group, split grid,
      which opponent attack, multiplayer who attack, multiplayer work, multiplayer eliminated,
      left right opponent, multiplayer target]
    competitive-play: [competitive, competitive redraw, visible, visible information,
      ask number of cards in hand, opponent number of cards in hand, look at scrap pile, hide resources,
      hide scrap pile, lie, must tell, serious, number of redraws competitive, show number of cards hand,
      show resources, show information, hidden information, scrap pile visible, ask resources, information,
      look opponent scrap pile]
    fair-play: [etiquette, sportsmanship, manners, beginner, help beginner, mistake, misplay, undo, rude,
      accident, explain cards, teach, be nice, fun, undo mistake, irregularity]
    disputes: [dispute, judge, settle, can't agree, interaction, not sure, official ruling, where ruling, faq,
      ask for help, rulebook dispute, dispute card, dispute interaction, ask community, find ruling, errata]
    credits: [author, author of the game, art, playtesters, thanks, website, community, who author,
      author cards, art cards]

  glossary:
    cost: [free card]
    draw: [draw a card]
    lane: [lane]
    neutral: [credits, neutral card, pay neutral]
    reserves: [number of reserves]
    replace: [replace destroyed, destination replaced, recycle replaced, replace scrap pile]
    scrap-pile: [scrap resource or pile]
    structure: [structure purpose, structure protect]
    bombard: [damage behind, attack behind, artillery]
    cheap-repairs: [top of arsenal destroyed, destroyed top arsenal, back on top of arsenal,
      return top arsenal, top instead of scrap pile]
    deny: [look opponent top card, opponent arsenal top]
    plating: [reduce damage, prevent damage, less damage, absorb, plating zero, plating stack]
    predict: [look top card, look top arsenal]
    regenerate: [repair itself, ship repair itself, repair every turn, ship repair every turn,
      repair start of turn]
    repair: [repair keyword, repair other ships, repair itself]
    retaliate: [retaliate loop, damage attacker, retaliate retaliate]
    spread-shot: [attack every ship, damage every ship, damage every opponent ship]
    weaken: [damage opposite start of turn, damage every turn, damage over time]
    slow: [no attack deploy turn, wait a turn attack, tapped]
    weapons: [attack number]
    pinnacle: [pinnacle renowned difference]
    income: [top right]

  ruling:
    order-under-arsenal: [order under arsenal, order recycle, order bottom, order cards under,
      arrange under arsenal, choose order under]
    marked-cards: [cheat, marked sleeves, shuffle cheat, disqualify, shuffle suspicious, opponent shuffle,
      opponent cheat, bent cards, scratched, sleeves]
    outdated-tracker: [wrong tracker, track wrong, resources wrong number, dice wrong, show wrong resources,
      update tracker, lied about resources, more resources than shown, forget update, update dice,
      dice resources, dice show, resources dice wrong, tracker show less, misrepresent, tracker out of date]
    no-chance-to-react: [no time, no chance, too fast, too quickly, no wait, no time counter, no time answer,
      resolved before answer, didn't let me answer, before I could answer, didn't ask, no chance answer,
      no chance react, fast resolve, fast react, no time react, resolve without asking]
    action-after-turn-end: [end of turn action, opponent ended turn, after end turn, already passed,
      answer end of turn, said end of turn, opponent end step, opponent end of turn, action end step,
      before turn ends, after pass, passed the turn, last second]
    failed-replacement: [replace fail, old ship, replace fail old ship, replace fail stay, replace fail lose]
    cards-override-rules: [card rulebook, card overrides, card text rulebook, card says, rulebook, card beats,
      text beats, card text override, card wins, card breaks rule, exception, card says no lose]
    no-valid-target: [no target, valid target, legal target, no ships to target, no legal target,
      nothing to target, target missing, effect no target, target gone]
    lost-is-not-spent: [waste resources, lose spend, count as spending, throw away resources, dump resources,
      lose resources considered spend]
    immunity-is-not-prevention: [immune, cannot be prevented, immune prevent, damage prevent immune,
      no lose durability]
    reactions-are-optional: [must reaction, must use reaction, optional reaction, skip reaction,
      choose not react, must effect, must effect use, optional effect, effect optional, skip effect,
      may effect, must react, must attack own ship, reaction choose, must damage own, effect must,
      reaction must use]
    destruction-is-not-damage: [destroy damage difference, destroy count as damage, destroy effect protection,
      plating destroy, destroy same as damage, destroy considered damage, destroy protect, destroy no damage,
      destroy prevent, destroy lose durability]
    two-own-reactions: [two reactions, two reactions same event, both reactions, multiple reactions,
      two effects same event, my two reactions, two effects same, two death reactions, two destroy reactions,
      one event, react twice, both my reactions, use both]
    simultaneous-triggers: [simultaneous destroy, several destroyed, multiple destroyed, simultaneous effects,
      destroy reactions order, destroy reactions simultaneous, several ships destroyed simultaneous,
      destroy effects order, several effects order]
    delayed-action: [delayed, later effect, pending, lasting action, action next turn destination,
      action waits, effect next turn, delayed destination]
    in-front-means-lane: [opposite, opposite meaning, structure behind opposite, opposite back row,
      opposite structure, opposite considered, opposite lane, opposite between]
    bombard-reaches-base: [bombard base, bombard nothing behind, bombard empty, bombard no structure,
      bombard empty slot, bombard attack base, bombard no behind]
    ability-after-second-draw: [ability after draw two, deploy after draw two, ability skip deploy,
      deploy ability second draw, ability extra draw]
    recycle-for-effect: [recycle pay effect, tax, opponent demands payment, pay tax, pay opponent effect,
      recycle pay opponent]
    spread-shot-multiplayer: [spread shot multiplayer]
    meaning-of-effect: [counts as effect, definition effect, considered effect, action considered effect,
      reaction considered effect, word effect]
    start-of-turn: [start of turn, start of turn effect, effect before draw, effect before income,
      start of turn order, start of turn ability, timing start of turn, start of turn before draw,
      start of turn income, start of turn reset]
    opposing-reactions: [both react deploy, both reactions deploy, both players react deploy,
      opponent reaction my reaction deploy, both deploy effects]
    giving-up-impossible-attack: [slow ability, slow action, ability instead of attack, slow use ability,
      no attack ability]
    failed-action-extra-cost: [extra cost fail, discard fail, fail still discard, fail extra cost,
      fail card hand]
    scrapping-without-income: [scrap no income]
    redirecting-rule-change: [redirect, redirect recycle]
    redirecting-linked-targets: [redirect, two targets]
    sacrifice-before-self-destruction: [sacrifice, sacrifice leaving]
    all-bases-fall: [both bases, both zero, both destroyed simultaneous, both lose, every base zero,
      double ko, both destroyed, both die simultaneous, both eliminated, both bases zero,
      both bases simultaneous, both zero simultaneous, we both destroyed, destroy both bases,
      both base durability zero]
    repair-too-late: [repair at zero, repair lethal, repair before losing, repair after zero, survive lethal,
      repair base zero, repair answer lethal, repair too late, lethal, save base zero]
    failed-ability-cost: [ability fail, ability fail sacrifice, ability fail cost]
    failed-once-per-turn: [once per turn fail, fail twice, retry, once per turn fail again,
      ability fail again, action fail again]
    no-parallel-chains: [second chain, two chains, action during chain, action middle of chain,
      convert resources, action pay reaction, action inside chain]
    reactions-follow-text: [text order, which reaction first]
    repair-during-combat: [repair during attack, repair before attack, repair answer attack,
      action after attack announced, save ship attack, attack declared]
    forgotten-effect: [forget, forget effect, forget regenerate, remember, skipped regenerate, forget weaken,
      forget repair, forget income, forget ability, forget start of turn, forget last turn, forget retaliate,
      forget draw, late effect]
    failed-is-not-destroyed: [fail count as destroyed, fail destroy reaction, fail considered destroyed,
      fail destroy effect, fail destroyed]
    handling-cards: [touch, touch cards, touch arsenal, touch opponent cards, opponent touch, no touch,
      deny touch]

fr:
  ignore: [svp, stp, bon, genre, truc, vouloir, veux, veut, voudrais, dire, veut dire, signifie, sert, savoir,
    le droit, permis, autorisé, exactement, du coup, mec, pote, quand même, mettre, mets, met, mis, prendre,
    prend, bien, juste, pense, crois, vs, contre une, contre un autre, contre d'autres, contre des,
    différence entre, normalement, il y a, y a-t-il, servent, déjà, encore, toujours, parce que, en fait,
    un peu, quelque chose, quelqu'un, bizarre, tout le monde, ok, bah, ben, hein, existe, faut-il]

  synonyms:
    # Lieux
    arsenal: [deck, paquet, bibliothèque, ma pioche, la pioche, sa pioche, de pioche, talon, decklist]
    arsenal vide: [meule, deck out, fatigue]
    vide: [épuisé, plus de cartes, plus de carte, plus aucune carte, à court, plus rien]
    casse: [cimetière, la défausse, ma défausse, sa défausse, pile de défausse, poubelle, graveyard,
      scrap pile, rebut]
    défausser: [défausse]
    grille: [plateau, board, terrain, champ de bataille, zone de jeu]
    emplacement: [slot, de place, une place, une case, la case, de cases, de case, ma case, même case,
      autre case]
    couloir: [colonne, lane]
    rangée: [ligne, rang]
    sous: [dessous, en dessous, au fond]
    face: [devant, vis-à-vis]
    base: [héros, qg, nexus]
    base durabilité: [vie, points de vie, point de vie, pv, pdv]
    # Cartes
    vaisseau: [créature, serviteur, unité, monstre, ship, bête, navire, chasseur, engin]
    structure: [bâtiment, mur, artefact, enchantement]
    action: [éphémère, rituel, instant speed, instantané, un sort, mon sort, son sort, le sort, les sorts,
      des sorts, de sorts, mes sorts]
    réaction: [réagir, réagit, piège, interruption]
    échouer réaction: [contresort, contre-sort]
    capacité: [compétence, activer, activation, capacité activée, aptitude, son pouvoir, le pouvoir,
      un pouvoir]
    effet: [trigger, déclencheur, déclenchement, passif]
    rare: [légendaire, mythique, rareté, épique]
    faction: [couleur, classe, race, tribu, clan]
    faction mélanger: [multicolore, bicolore, splash]
    neutre: [incolore, générique]
    exemplaire: [copie, doublon, même carte, en double]
    réserves: [sideboard, side, side deck]
    imprimer: [proxy, impression]
    # Valeurs
    ressource: [mana, énergie, argent, monnaie, thune, cristal]
    revenus: [income, production, produire, produit, générer, rapporter, terrains de base]
    coût: [prix, coûter]
    payer: [paie, paye, paiement, acheter]
    restant: [inutilisé, non dépensé, pas dépensé, non utilisé, pas utilisé, en réserve, restantes]
    gratuit: [sans coût, coût zéro, coût 0]
    rembourser: [remboursement]
    durabilité: [endurance, santé, hp, résistance, coque]
    armes: [force, puissance, valeur d'attaque, points d'attaque]
    dégâts: [dégât, blessure, blessé, dommage, endommagé, abîmé, dmg, perte de durabilité]
    réparer: [soigner, soin, guérir, heal, réparation, restaurer, remonter, regagner]
    jetons: [marqueurs]
    destination: [où va, où vont, où part, où mettre, où je mets, va où, vont où, devient, deviennent]
    considéré: [compte comme, compter pour]
    # Ce que l'on fait
    déployer: [déploie, déploiement, poser, invoquer, invocation, mettre en jeu, placer un, placer une,
      placer mes, placer mon]
    attaquer: [combat, combattre, taper, frapper, tirer sur, cogner, attaquant]
    bloquer: [bloqueur, blocage, provocation, intercepter]
    excès: [surplus, excédent, excédentaire, en trop, piétinement, overkill, déborder, traverser, transpercer,
      trample, reste des dégâts]
    garder: [conserver, stocker, économiser, cumuler, accumuler, reporter]
    rester: [persister, permanent, demeurer]
    disparaître: [disparaissent, disparaît, s'effacer, réinitialiser, remise à zéro, reset]
    riposter: [riposte, contre-attaque, rendre les coups, rend pas les coups, en retour]
    détruire: [détruit, détruite, destruction, tuer, tué, mort, morte, meurt, meurent, mourir, crever,
      exploser]
    recycler: [recyclage]
    récupérer: [reprendre, ramener, ressusciter, réanimer, revenir, revient, sortir, ressortir, rechercher]
    remplacer: [remplacement, écraser, par-dessus, sur un autre, sur une autre, à la place d'un]
    plein: [rempli, complet, occupé, plus de place]
    déplacer: [bouger, décaler, repositionner, changer de place, changer de couloir, changer de colonne,
      changer de case]
    retirer: [exil, exiler, bannir, retrait]
    échouer: [échec, contrer, contré, annuler, rater, counter]
    répondre: [réponse, répond]
    chaîne: [la pile, stack, enchaîner, contrer un contre, contrer son contre, contrer le contre,
      contrer un contresort]
    résoudre: [résolution, résout, résolu, résolvent]
    simultané: [en même temps, même instant, même moment, à la fois, simultanément, tombent ensemble,
      meurent ensemble]
    repiocher: [mulligan, changer de main, changer ma main, changer sa main, nouvelle main, refaire ma main,
      refaire sa main, change de main]
    début main: [main de départ, main initiale, première main]
    piocher: [tirer une carte, draw]
    sauter: [renoncer, refuser, skip]
    choisir: [choix, décider, sélectionner]
    regarder: [voir, consulter, espionner, mater]
    montrer: [révéler, dévoiler, afficher, dois dire, lui dire, annoncer à, indiquer à]
    caché: [secret, dissimuler]
    visible: [public, publique]
    échanger: [changer, modifier, swap]
    rediriger: [détourner, dévier, changer la cible, changer de cible]
    oublier: [oubli, loupé, zappé, pas pensé, omis]
    compteur: [tracker]
    tricher: [tricheur, triche, truquer]
    toucher: [manipuler, tripoter]
    immunité: [immunisé, invulnérable, indestructible, insensible]
    ressource disparaître: [mana se vide, ressources se vident]
    zéro durabilité: [plus de pv, plus de vie, plus de durabilité, 0 pv]
    vaisseau durabilité: [pv du vaisseau, pv d'un vaisseau, pv des vaisseaux, vie du vaisseau,
      vie d'un vaisseau]
    solo: [tout seul, solitaire]
    avantage: [désavantage, pénalité, compensation, inconvénient]
    erreur: [trompé, tromper, boulette, bourde, par accident]
    mauvais: [pourri, injouable, horrible, naze, mauvaise]
    protéger: [défendre, protection, défense, couvrir]
    mélanger: [combiner, mixer]
    vite: [rapidement, rapide]
    déployer vaisseau: [jouer un vaisseau, jouer des vaisseaux, jouer une créature]
    déployer structure: [jouer une structure, jouer un bâtiment]
    cinquième: [5e, 5ème]
    désigner premier: [qui joue en premier, qui commence, qui démarre]
    # La partie
    gagner: [victoire, gagnant, vainqueur, remporter, l'emporte]
    perdre: [perd, perds, perdu, défaite, perdant]
    abandonner: [abandon, concéder, forfait, capituler, se rendre, me rendre]
    égalité: [match nul, partie nulle, nul, nulle, ex aequo]
    éliminé: [élimination]
    début: [commencer, départ, démarrer, initial]
    début tour: [entretien, upkeep]
    installation: [mise en place, préparation, setup]
    fin: [finir, fini, terminer]
    étape: [phase, déroulement, dérouler, séquence]
    premier tour: [tour 1, t1, 1er tour, premier tour de table]
    partie: [match, game]
    série: [bo3, entre deux parties, entre les parties, entre les manches, entre deux manches, manche,
      revanche]
    adversaire: [adverse, ennemi, opposant, l'autre joueur, tour de l'autre]
    joueur: [personnes]
    multijoueur: [multi, à 3, à trois, à 4, à quatre, à 5, à cinq, à 6, à six, 3 joueurs, trois joueurs,
      4 joueurs, quatre joueurs, 5 joueurs, cinq joueurs, plus de deux joueurs, plus de 2 joueurs,
      à plus de deux, à plus de 2, à plusieurs, plusieurs adversaires, chacun pour soi, on est trois,
      on est quatre, on est 3, on est 4, sommes trois, sommes quatre]
    équipe: [2v2, 2 contre 2, deux contre deux, coéquipier, partenaire, troll à deux têtes]
    alliance: [allié, s'allier, trahir, trahison]
    draft: [architect, drafter, scellé, cube, booster]
    format: [mode, variante]
    compétition: [tournoi, compétitif, compète]
    désaccord: [litige, dispute, pas d'accord, ambigu, pas clair]
    arbitre: [un juge, le juge]
    jugement: [ruling]
    livret: [règles disent, règle dit, sur les règles, ou les règles, ou la règle, et les règles, et la règle,
      contredit les règles, contredit la règle, règle d'or]
    primer: [contredire, contredit, prévaloir, contradiction]
    auteur: [créateur, créé, conçu, concepteur, qui a fait, a inventé]
    illustration: [dessin, dessiné, image, illustrateur, artiste, ia]
    novice: [un débutant, les débutants, nouveau joueur]
    # Les mots-clés, sous leurs autres noms
    predict: [scry, prédire, prédiction]
    priver: [deny]
    retaliate: [épines, représailles]
    plating: [armure, blindage, blindé]
    slow: [lent, lenteur, mal d'invocation]
    immédiatement attaquer: [célérité, haste]
    immédiatement: [tout de suite, direct, aussitôt, même tour, tour où, viens de, vient de, dès le tour]
    regenerate: [régénération, regen]
    bombard: [bombarder, bombardement]
    spread shot: [tir dispersé, tir de dispersion, dégâts de zone, aoe]
    weaken: [affaiblir, affaiblissement, poison]
    cheap repairs: [réparations bon marché]
    # Petits mots
    limite: [maximum, max, maxi, plafond, au plus, maximale]
    minimum: [min, mini, au moins, minimale]
    nombre: [combien, taille, quantité]
    obligatoire: [obligé, forcé de, obligation, contraint, je dois, dois-je, on doit, doit-on]
    facultatif: [optionnel]
    sans: [aucun, aucune, pas de, pas d, rien]
    dépasser: [au-dessus de, au-delà, plus haut que]
    zéro: ["0"]
    deux: ["2", tous les deux, toutes les deux]
    trois: ["3"]
    quatre: ["4"]
    cinq: ["5"]
    premier: [1er, première, d'abord]
    second: [deuxième, 2e, 2ème]
    répéter: [deux fois, plusieurs fois, 2 fois, combien de fois, à nouveau, réutiliser]
    supplémentaire: [en plus, de plus, additionnel]
    chaque: [tous, toutes, tout, chacun]
    suivant: [prochain, d'après]
    moment: [quand est-ce, à quel moment, timing, n'importe quand]
    chiffre: [numéro, valeur]

  rule:
    overview: [but du jeu, objectif, principe, résumé, histoire, univers, imprimer, nombre de joueurs, solo,
      comment jouer, genre de jeu]
    factions: [mélanger factions, deux factions, plusieurs factions, nombre de factions, payer autre faction,
      types de ressources, crédits, payer crédits, payer neutre, pétrole, essence, ferraille, technologie,
      terriens pirates, terriens envahisseurs, terriens organiques, pirates envahisseurs, pirates organiques,
      organiques envahisseurs, factions ensemble, même faction, une seule faction, payer faction,
      payer ressource autre, quelle ressource]
    arsenal: [taille arsenal, nombre de cartes arsenal, minimum arsenal, limite arsenal, arsenal légal,
      construire arsenal, nombre d'exemplaires, limite exemplaires, trois exemplaires, rare, nombre de rares,
      40 cartes, 60 cartes, exemplaires rare, exemplaire arsenal, cartes arsenal, quatre exemplaires,
      nombre de suprêmes, nombre de renommés, arsenal 30]
    base: [base durabilité, nombre base durabilité, début base durabilité, réparer base, dépasser 30,
      limite base, base à zéro, base détruite, réparer base dépasser, durabilité base départ, base zéro]
    hand: [limite main, taille main, nombre de cartes en main, défausser, défausser fin de tour,
      regarder main, montrer main, main cachée, main pleine, trop de cartes main, garder cartes main,
      limite cartes main, regarder main adversaire, sept cartes]
    card-layout: [chiffre, chiffre carte, coin, haut gauche, haut droite, bas gauche, bas droite, symbole,
      icône, lire une carte, nombre haut, nombre bas, chiffre haut, chiffre bas, chiffre gauche,
      chiffre droite, quel chiffre, indiqué carte]
    card-types: [types, sortes de cartes, différence vaisseau structure, différence action réaction,
      nombre de types, vaisseau structure, action réaction, différents types]
    resources: [garder ressources, ressources restantes, ressources tour suivant, ressources disparaissent,
      perdre ressources, gagner ressources, obtenir ressources, moment revenus, revenus immédiatement,
      payer une carte, ressources tour adverse, limite ressources, ressources fin de tour, revenus en main,
      toucher revenus, ressources perdues, ressources restantes perdues, ressources restent,
      garder ressources tour, dépenser tour adverse, avoir ressources, produire ressources,
      nombre de ressources, terrains, ressources début]
    scrap-and-recycling: [casse, destination détruit, vaisseau détruit, structure détruite, carte détruite,
      recycler, moment recycler, recycler tour adverse, nombre recycler, recycler sans revenus,
      détruit sans revenus, récupérer casse, récupérer détruit, destination recycler, destination casse,
      recycler ressources, recycler gratuit, recycler main, carte casse, utiliser casse,
      destination vaisseau détruit]
    durability: [dégâts restent, dégâts disparaissent, garder dégâts, dégâts entre les tours,
      dégâts fin de tour, dégâts tour suivant, réparer vaisseau, réparer fin de tour, réparer dépasser,
      zéro durabilité, vaisseau endommagé, durabilité vaisseau, récupérer durabilité,
      vaisseau réparer fin de tour, vaisseau zéro durabilité, dégâts restent tour, dégâts restent vaisseau,
      réparer structure, réparer automatiquement, réparer limite, réparer vaisseau dépasser, dégâts armes,
      noter dégâts, vaisseau dégâts]
    grid: [taille grille, grille pleine, rangée pleine, nombre d'emplacements, nombre de vaisseaux,
      limite vaisseaux, nombre de structures, limite structures, cinquième vaisseau, déplacer,
      déplacer vaisseau, nombre déployer, déployer tour adverse, remplacer vaisseau, remplacer structure,
      déployer vaisseau, déployer structure, quatre vaisseaux, quatre structures, emplacement plein,
      rangée avant, rangée arrière, échanger vaisseaux, déplacer structure, déployer plusieurs,
      déployer deux vaisseaux, cinq vaisseaux, nombre de couloirs]
    combat: [attaque obligatoire, sauter attaque, choisir attaquer, choisir cible, ordre attaque,
      attaquer base, attaquer structure, attaquer autre couloir, diagonale, bloquer, défendre, excès,
      dégâts en excès, riposter, attaquer immédiatement, couloir vide, rien en face,
      attaquer directement base, défenseur dégâts, deux vaisseaux attaquent même, attaquer vaisseau,
      attaquer face, attaquer cible, pas attaquer, attaquer chaque vaisseau, structure attaque,
      attaquer à côté, attaque automatique, attaque facultative, dégâts base excès, attaquer tour déployer,
      engager, initiative, dégâts attaque]
    actions: [moment action, action tour adverse, jouer tour adverse, action pendant attaque, répondre action,
      nombre d'actions, destination action, action casse, deux actions, plusieurs actions, action tour,
      action répondre action, limite actions, action utilisée, action pendant tour]
    reactions-and-chains: [chaîne, ordre chaîne, résoudre chaîne, ordre résolution, répondre réaction,
      moment réaction, jouer réaction, recycler payer réaction, réagir à une réaction, réagir action,
      réaction tour, destination réaction, réaction utilisée, résoudre premier, chaîne réactions]
    priority: [simultané, jouer simultané, réactions simultanées, actions simultanées, premier simultané,
      joueur actif, prioritaire, deux joueurs simultané, priorité ordre, deux jouer carte simultané]
    deployed-abilities: [capacité, répéter capacité, limite capacité, capacité vaisseau, capacité structure,
      action vaisseau, action structure, répéter action, capacité tour adverse, utiliser capacité,
      capacité coût, capacité immédiatement, capacité chaque tour, moment capacité, action écrit vaisseau,
      réaction vaisseau, nombre capacité]
    failure: [échouer, rembourser, échouer récupérer ressources, échouer ressources, échouer coût,
      vaisseau échoue, action échoue, échouer payer, échouer perdre ressources, échouer destination,
      échouer casse, réaction échoue, carte échoue, structure échoue]
    removal: [retirer, retirer de la partie, retirer du jeu, de côté, retirer destination, récupérer retiré,
      retirer définitivement]
    set-up: [mise en place, début de partie, commencer, premier joueur, jouer en premier, main de départ,
      nombre de cartes début, repiocher, nombre repiocher, mauvaise main, main sans revenus, mélanger,
      qui commence, choisir premier joueur, début cartes main, piocher début, nombre piocher début,
      repiocher gratuit, repiocher montrer, garder main de départ, préparer, pile ou face,
      commencer la partie]
    turn: [étapes du tour, ordre du tour, ordre des étapes, nombre piocher, piocher par tour, piocher deux,
      piocher supplémentaire, seconde pioche, piocher au lieu de déployer, sauter déploiement,
      déployer après attaque, sens, sens du jeu, joueur suivant, tour étapes, piocher chaque tour,
      moment piocher, piocher obligatoire, nombre de cartes piocher, piocher deux déployer, mon tour,
      piocher deux action, passer son tour, gauche ou droite]
    first-round: [premier tour, attaquer premier tour, premier joueur attaque, second joueur attaque,
      piocher premier tour, avantage, premier joueur pioche, second joueur, premier tour déployer,
      avantage premier joueur]
    ending: [gagner, gagner la partie, perdre la partie, fin de partie, abandonner, égalité, arsenal vide,
      vide, piocher vide, remélanger, perdre, condition de victoire, condition de défaite,
      arsenal vide perdre, dernière carte arsenal, mélanger casse, partie égalité, moment fin partie]
    formats: [formats, équipe, jouer en équipe, base équipe, singleton, sans rares, série, échanger série,
      échanger arsenal, réserves, nombre réserves, équipe durabilité, équipe base durabilité, aider équipe,
      échanger cartes, autres formats, construit]
    architect: [draft, lot draft, nombre de cartes draft, choisir cartes lot, taille lot]
    more-than-two-players: [multijoueur, jouer multijoueur, attaquer multijoueur, nombre de joueurs,
      limite joueurs, alliance, joueur éliminé, voisin, quel adversaire attaquer, multijoueur grille,
      multijoueur éliminé, partie multijoueur]
    competitive-play: [compétition, repiocher compétition, visible, information visible,
      demander nombre de cartes main, regarder casse, cacher ressources, mentir, montrer nombre cartes main,
      montrer ressources, casse visible, information, demander ressources, nombre repiocher compétition]
    fair-play: [politesse, novice, aider novice, erreur, se tromper, revenir en arrière, changer d'avis,
      expliquer cartes, annuler coup]
    disputes: [désaccord, arbitre, trancher, raison, interaction, trouver jugement, désaccord carte,
      règle pas claire, faq, errata]
    credits: [auteur, auteur du jeu, illustration, testeurs, site, communauté, illustration cartes]

  glossary:
    cost: [carte gratuite]
    neutral: [crédits, carte neutre, payer neutre]
    replace: [remplacé détruit, recycler remplacé, remplacé casse]
    deny: [regarder dessus arsenal adverse]
    plating: [réduire dégâts]
    predict: [regarder dessus arsenal]
    repair: [réparer autres vaisseaux]
    spread-shot: [attaquer chaque vaisseau]
    cheap-repairs: [détruit dessus arsenal, remettre dessus arsenal]
    regenerate: [réparer chaque tour, se répare seul]
    weaken: [dégâts face début de tour]
    retaliate: [dégâts attaquant, renvoyer dégâts]
    bombard: [dégâts derrière]
    slow: [attendre un tour attaquer]
    structure: [utilité structure, structure protéger]
    income: [haut droite]

  ruling:
    order-under-arsenal: [ordre sous arsenal, ordre recycler, ordre cartes sous, choisir ordre sous]
    marked-cards: [tricher, cartes marquées, mélange truqué, adversaire triche, protège-cartes marqués,
      pochettes, adversaire mélange, disqualifier]
    outdated-tracker: [compteur faux, mauvais compteur, compteur à jour, trompé ressources,
      montrer ressources faux, oublier compteur, compteur ressources, jetons ressources, mentir ressources,
      compteur montrer moins]
    no-chance-to-react: [temps, laisser le temps, trop vite, sans attendre, temps répondre, temps contrer,
      temps réagir, résoudre vite, résoudre avant répondre, sans demander, pas pu répondre, pas pu réagir,
      pas pu contrer]
    action-after-turn-end: [action fin de tour, après fin de tour, adversaire fini tour, dit fin de tour,
      annoncé fin de tour, fin de tour adverse, jouer fin de tour, avant fin de tour]
    failed-replacement: [remplacement échoue, ancien vaisseau, remplacer échoue ancien,
      remplacer échoue reste]
    cards-override-rules: [carte livret, carte prime, texte livret, livret, texte prime, carte dit, exception,
      carte l'emporte]
    no-valid-target: [sans cible, cible valide, cible légale, effet sans cible, cible disparue,
      cible possible]
    lost-is-not-spent: [gaspiller ressources, perdre dépenser, perdre ressources considéré dépenser,
      jeter ressources]
    immunity-is-not-prevention: [immunité, empêcher dégâts]
    reactions-are-optional: [réaction obligatoire, réaction facultative, effet obligatoire,
      obligatoire utiliser réaction, effet facultatif, sauter réaction, obligatoire utiliser effet]
    destruction-is-not-damage: [différence détruire dégâts, détruire compte dégâts, détruire considéré dégâts,
      détruire protéger, détruire pareil dégâts]
    two-own-reactions: [deux réactions, plusieurs réactions, deux réactions même événement,
      mes deux réactions, deux effets même événement]
    simultaneous-triggers: [détruits simultané, plusieurs détruits, effets simultanés, ordre effets détruits,
      plusieurs vaisseaux détruits simultané]
    delayed-action: [différé, effet retardé, plus tard]
    in-front-means-lane: [en face, face rangée arrière, face structure, face considéré]
    bombard-reaches-base: [bombard base, bombard rien derrière, bombard sans structure]
    ability-after-second-draw: [capacité après piocher deux, déployer après piocher deux]
    recycle-for-effect: [recycler payer effet, taxe]
    spread-shot-multiplayer: [spread shot multijoueur]
    meaning-of-effect: [compte comme effet, définition effet]
    start-of-turn: [début de tour, effet début de tour, effet avant piocher, effet avant revenus,
      capacité début de tour, moment début de tour, début de tour avant piocher]
    opposing-reactions: [deux joueurs réagissent déploiement]
    giving-up-impossible-attack: [slow capacité, slow action]
    failed-action-extra-cost: [coût supplémentaire échoue]
    redirecting-rule-change: [rediriger]
    redirecting-linked-targets: [rediriger, deux cibles]
    sacrifice-before-self-destruction: [sacrifier]
    all-bases-fall: [deux bases, deux à zéro, bases détruites simultané, deux perdre, deux détruits simultané,
      deux perdre simultané, deux bases zéro, deux zéro simultané, deux bases détruites]
    repair-too-late: [réparer à zéro, réparer avant de perdre, trop tard réparer, réparer base zéro, létal]
    failed-ability-cost: [capacité échoue, capacité échoue coût]
    failed-once-per-turn: [une fois par tour échoue, réessayer]
    no-parallel-chains: [seconde chaîne, deux chaînes, action pendant chaîne]
    reactions-follow-text: [ordre du texte]
    repair-during-combat: [réparer pendant attaque, réparer avant attaque, action après attaque annoncée]
    forgotten-effect: [oublier, oublier effet, oublier regenerate, oublier capacité, oublier tour,
      oublier piocher, oublier weaken]
    failed-is-not-destroyed: [échouer compte comme détruit, échouer considéré détruit, échouer détruit]
    handling-cards: [toucher cartes, toucher arsenal, adversaire touche]
