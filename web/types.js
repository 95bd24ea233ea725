// The shapes of the server's replies, as far as the pages use them. fi-serve(7) describes them.

/**
 * @typedef {{name: string, count: number}} Stack
 * @typedef {{name?: string | null, player?: string | null, format?: string | null, cards: Stack[],
 *     reserves?: Stack[]}} List
 * @typedef {{id: string, name: string, plural: string, colour: string | null, letter: string,
 *     neutral: boolean}} Term
 * @typedef {{name: string, title: string, words?: string | null, is_summary?: boolean, units?: number,
 *     faction?: string, type?: string, rarity?: string, cost?: string, income?: string, weapons?: number,
 *     durability?: number, keywords?: string[], signature?: string, is_unlisted?: boolean}} Card
 * @typedef {{set: string, made_up: boolean, complete: boolean, format: string, formats?: string[], url?: string,
 *     factions: Term[], types: Term[], rarities: Term[], cards: Card[]}} CardSet
 * @typedef {{severity: string, code: string, message: string, line?: number}} Finding
 * @typedef {{verdict: string, format: string, size: number, reserves: number, findings: Finding[],
 *     name?: string, player?: string}} Report
 * @typedef {{first_hand: number, with_one_redraw: number}} Opening
 * @typedef {{curve?: number[], opening?: Opening, opening_at_most?: Opening, odds?: number,
 *     odds_at_most?: number, left_out: number}} Stats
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
 *     arsenal?: {cards: Stack[], report: Report, open: boolean} | null}} DraftVisitor
 * @typedef {{all: Draft, own: DraftVisitor}} DraftView
 */

/**
 * @typedef {number[]} Score Games won, lost and drawn; at a larger table, won by each seat, and drawn.
 * @typedef {{table: number, players: string[], sides: string[], score: Score | null, double_loss: boolean,
 *     reports: (Score | null)[]}} Match
 * @typedef {{round: number, name: string, matches: Match[]}} Round
 * @typedef {{rank: number, player: string, points: number, omw: number, gw: number, wins: number,
 *     losses: number, draws: number, dropped: boolean}} Standing
 * @typedef {{kind: string, name: string, format: string, style: string, round: number, rounds: number,
 *     cut: number, best_of: number, players: number, playing: number[], over: boolean,
 *     champion: string | null, shows_lists: boolean, standings: Standing[], latest: Round | null,
 *     ends: number | null, conflict: string | null}} Tournament
 * @typedef {Match & {seat: number, opponent: string | null, mine: Score | null, theirs: Score | null}} OwnMatch
 * @typedef {{role: "player", name: string, dropped: boolean, match: OwnMatch | null, may_send_list: boolean,
 *     lists: {slot: string, verdict: string, fingerprint: string, text: string}[]}} Player
 * @typedef {{player: string, address: string | null, dropped: boolean, slot: string | null,
 *     verdict: string | null}} Entrant
 * @typedef {{role: "host", players: Entrant[], rounds: Round[], log: number, undoes: string | null,
 *     actions: {number: number, text: string, undone: boolean}[], has_next_round: boolean,
 *     set_rounds: number}} Organiser
 * @typedef {{all: Tournament, own: Player | Organiser | {role: "guest"}}} EventView
 * @typedef {{player: string | null, result: string, reason: string | null, report: Report | null}} Entry
 */

export {};
