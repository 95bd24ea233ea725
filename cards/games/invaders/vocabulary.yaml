# Model-written. The words that players bring to a question: see fi-texts(5).
version: 1

en:

  synonyms:
    deck: [library, draw pile]
    discard pile: [graveyard, trash]
    empty: [run out, ran out, out of cards]
    empty deck: [deck out, decked out]
    drain: [mill]
    zone: [lane, region, continent, battlefield]
    power: [strength, attack value]
    attack: [combat, fight, battle]
    defence: [defense, defend, block]
    destroy: [kill, die, dies, died, dead, destruction]
    cancel: [counter, counterspell, negate]
    cost: [mana, price]
    one shot: [instant, sorcery, spell]
    arrival: [come into play, etb, battlecry, enter the battlefield]
    swap: [sideboard, side deck]
    mankind: [human, humanity]
    invader: [alien]
    win: [won, victory, winner]
    lose: [lost, defeat]
    start: [begin, opening]
    limit: [maximum, max, cap]
    step: [phase]
    conflict: [contradict, override]

  rule:
    set-up: [starting hand, who goes first, setup]
    turn: [hand limit, cards drawn each turn, turn steps]
    heroes: [hero destroyed, new hero]
    zones: [zone full, slots, adjacent]
    winning: [win, lose, empty deck, game end]
    deck-building: [copies, deck limit, minimum deck]

fr:

  synonyms:
    paquet: [deck, bibliothèque, ma pioche, la pioche]
    défausse: [cimetière]
    vide: [épuisé, plus de cartes]
    drain: [meule, drainer]
    zone: [région, continent]
    puissance: [force]
    attaque: [combat]
    détruire: [détruit, tuer, mort, meurt]
    annuler: [contrer, contresort]
    coût: [mana, prix]
    échange: [sideboard, réserve]
    humanité: [humain]
    envahisseur: [alien, extraterrestre]
    gagner: [victoire, vainqueur]
    perdre: [perd, perdu, défaite]
    début: [commencer, départ]
    limite: [maximum, max]

  rule:
    set-up: [main de départ, qui commence, premier joueur]
    turn: [limite main, phases]
    heroes: [héros détruit, nouveau héros]
    zones: [zone pleine, emplacements]
    winning: [gagner, perdre, paquet vide, fin de partie]
    deck-building: [taille paquet, exemplaires]
