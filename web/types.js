// The shapes of the server's replies, as far as the pages use them. fi-serve(7) describes them.

/**
 * @typedef {{name: string, count: number}} Stack
 * @typedef {{name?: string | null, player?: string | null, format?: string | null, cards: Stack[],
 *     reserves?: Stack[]}} List
 * @typedef {{id: string, name: string, plural: string, colour: string | null, letter: string,
 *     neutral: boolean}} Term
 * @typedef {{name: string, title: string, words?: string | null, is_summary?: boolean, units?: number,
 *     faction?: string, type?: string, rarity?: string, cost?: string, income?: string, weapons?: number,
 *     durability?: number, keywords?: string[], signature?: string, is_unlisted?: boolean,
 *     is_unplayed?: boolean}} Card
 * @typedef {{set: string, made_up: boolean, complete: boolean, format: string, formats?: string[], url?: string,
 *     format_titles?: Record<string, string>, example?: string | null, team_formats?: string[],
 *     can_be_played?: boolean, spectators?: string,
 *     keywords: Record<string, {name: string, meaning: string}>,
 *     factions: Term[], types: Term[], rarities: Term[], cards: Card[]}} CardSet
 * @typedef {{severity: string, code: string, message: string, line?: number, card?: string,
 *     suggestion?: string, allowed?: number}} Finding
 * @typedef {{verdict: string, format: string, size: number, reserves: number, findings: Finding[],
 *     name?: string, player?: string}} Report
 * @typedef {{first_hand: number, with_one_redraw: number}} Opening
 * @typedef {{curve?: number[], opening?: Opening, opening_at_most?: Opening, odds?: number,
 *     odds_at_most?: number, matches_at_most?: number, left_out: number}} Stats
 * @typedef {{mean: number, low: number, high: number}} Estimate
 * @typedef {{token: string, link: string}} Link
 */

/**
 * @typedef {{seat: number, name: string, bot: boolean, picks: number, defeated: boolean,
 *     swaps_left: number | null, packets?: number, may_pick: boolean, deadline: number | null,
 *     pile?: Stack[]}} Seat
 * @typedef {{event: string, seat?: number, card?: string, by?: string, winners?: number[], in?: Stack[],
 *     withdrawn?: boolean}} DraftEvent
 * @typedef {{kind: string, state: string, mode: string, picks: number, games: number, seats: Seat[],
 *     paused: boolean, started: boolean, clock: number, log: number, events: DraftEvent[],
 *     left_over?: Stack[]}} Draft
 * @typedef {Stack & {at_limit: boolean, rating: number}} Choice
 * @typedef {{role: string, seat: number, pile: Stack[], curve: number[], turn: number, choices?: Choice[],
 *     waits_for: number, round: number, packet: number,
 *     arsenal?: {cards: Stack[], report: Report, open: boolean} | null,
 *     games?: {of: number, seats: number[]}[]}} DraftVisitor
 * @typedef {{all: Draft, own: DraftVisitor}} DraftView
 */

/**
 * @typedef {number[]} Score Games won, lost and drawn; at a larger table, won by each seat, and drawn.
 * @typedef {{table: number, players: string[], sides: string[], score: Score | null, double_loss: boolean,
 *     reports: (Score | null)[], dropped: number[], forfeits?: number[], games?: Score,
 *     part?: string}} Match
 * @typedef {{round: number, name: string, matches: Match[]}} Round
 * @typedef {{rank: number, player: string, points: number, omw: number, gw: number, wins: number,
 *     losses: number, draws: number, dropped: boolean, disqualified?: boolean, reached?: string}} Standing
 * @typedef {{kind: string, name: string, format: string, style: string, round: number, rounds: number,
 *     cut: number, best_of: number, players: number, playing: number[], over: boolean,
 *     champion: string | null, shows_lists: boolean, standings?: Standing[], latest?: Round | null,
 *     bracket?: Round[], has_bracket: boolean, round_name: string | null, format_title: string, sign_ups: boolean,
 *     table_size: number, team_size: number, points: number[], third_place: boolean,
 *     ends: number | null, conflict: string | null}} Tournament
 * @typedef {Match & {seat: number, opponent: string | null, mine: Score | null, theirs: Score | null,
 *     can_be_played: boolean, is_online: boolean}} OwnMatch
 * @typedef {{role: "player", name: string, dropped: boolean, match: OwnMatch | null, may_send_list: boolean,
 *     members: string[], penalties: string[], lists: {slot: string, verdict: string, fingerprint: string, text: string}[]}} Player
 * @typedef {{player: string, address: string | null, dropped: boolean, slot: string | null,
 *     verdict: string | null, checks: number, fixed_table?: number, members?: string[]}} Entrant
 * @typedef {{entry: number, state: string, cause: string, player: string | null, address: string | null,
 *     fingerprint: string | null, reason: string, text: string | null, choices: {text: string, wish: object}[],
 *     questions: {message: string, answers: string[]}[]}} Waiting
 * @typedef {{number: number, text: string, undone: boolean}} Action
 * @typedef {{role: "host", players: Entrant[], rounds: Round[], log: number, undoes: string | null,
 *     actions: Action[], has_next_round: boolean, waiting: Waiting[], pairing: number, last_play: number,
 *     penalties: {round: number | null, player: string, penalty: string, why: string | null}[], doubted_round: number,
 *     set_rounds: number}} Organiser
 * @typedef {{all: Tournament, own: Player | Organiser | {role: "guest"}}} EventView
 * @typedef {{player: string | null, result: string, reason: string | null, report: Report | null,
 *     entry: number | null}} Entry
 */

/**
 * @typedef {{kind: string, file: string, name: string | null, names?: string[], players: number, round?: number,
 *     over: boolean, changed: number, host: Link, fault?: string}} Room
 * @typedef {{rooms: Room[], damaged: {file: string, fault: string}[], sets: string[], set: string, format: string,
 *     formats: {name: string, title: string, teams: boolean}[], url: string}} Folder
 */

/**
 * @typedef {{place: number, card?: string, serial?: number, weapons?: number, durability?: number, full?: number,
 *     income?: string, notes?: string[], attacked?: boolean, token?: boolean}} Slot
 * @typedef {{seat: number, name: string, side: number, place: number, base: number, resources: string,
 *     hand_size: number, arsenal_size: number, scrap: string[], removed: string[], waiting: string[], ships: Slot[],
 *     structures: Slot[], faces: {seat: number, lane: number}[], out: boolean, won: boolean}} GameSeat
 * @typedef {{state: string, round: number, active: number, waits_for: number, full_base: number, teams: boolean,
 *     seats: GameSeat[], chain: {text: string, card: string, target: number, fails: boolean}[],
 *     attacks: {from: number, target: number, losses: {place: number, loss: number}[]}[],
 *     outcome: string | null}} Board
 * @typedef {{name: string, bot: string | null, ready: boolean, invited: boolean, illegal: boolean}} Person
 * @typedef {Board & {people: Person[], played: number, late: number | null, deadline: number | null, clock: number,
 *     wish: {what: string, seat: number, agreed: number[]} | null, reports_to: string | null,
 *     reported: string | null}} Game
 * @typedef {{do: string} & Record<string, any>} Move As in fi-position(5).
 * @typedef {{what: string, text: string, hand: string | null, place: number | null, targets: number[],
 *     pays: string, recycles: boolean}} Taps What to tap for the legal move of the same position.
 * @typedef {{kind: string, place: number, amount: number}} Blow
 * @typedef {{number: number, round: number, seat: number, lines: string[], blows: Blow[]}} Turn
 * @typedef {{role: string, seat: number, turn: number, legal: Move[], taps: Taps[], story: Turn[], hand?: string[],
 *     asks?: string, question?: string, by_hand?: boolean, may_undo?: boolean, stops?: boolean, list?: List | null,
 *     drafted?: boolean, invitations?: Record<string, string>}} GameVisitor
 * @typedef {{all: Game, own: GameVisitor}} GameView
 */

export {};
