// The organiser's rounds: pairing them, their results and their disputes.
import { h } from "./dom.js";
import { drawTable } from "./event_check.js";
import { askScore } from "./event_score.js";
import { resultText, scoreText, seatNames, turned } from "./event_tables.js";
import { showTab } from "./frame.js";
import { act, latestView } from "./live.js";
import { action, closeDialog, confirmFirst, form, openDialog, redraw } from "./page.js";
import { field, menu } from "./parts.js";
import { counted, t } from "./words.js";

/** @import {Match, Organiser, Round, Score, Tournament} from "./types.js" */

/** The earlier round that is being looked at, or 0 for the latest. */
let shownRound = 0;

function showLatestRound() {
    shownRound = 0;
    showTab("round");
}

/** @param {Match} match All are from the first player's side, as its line reads. */
function reportsOf(match) {
    return match.reports.map((report, seat) => (report && seat ? turned(report) : report));
}

/** @param {Match} match */
function isDisputed(match) {
    return new Set(reportsOf(match).filter(Boolean).map(String)).size > 1;
}

/**
 * @param {Round} round
 * @param {Match} match
 * @param {string} title
 */
function enterResult({ round }, match, title) {
    const { players } = match;
    /** @param {Score} score */
    const record = (score) => {
        const winner = players[score.indexOf(1)];
        const own =
            players.length === 2 ? { score } : winner ? { player: winner, score: [1, 0, 0] } : { score: [0, 0, 1] };
        return act("event/result", { round, players, replaces: match.score, player: players[0], ...own });
    };
    const loseAll = async () => {
        await act("event/result", {
            round,
            players,
            replaces: match.score,
            player: players[0],
            score: [0, 0, 0],
            double_loss: true,
        });
        closeDialog();
    };
    /** @param {string} [winner] */
    const game = async (winner) => {
        const games = (match.games ?? []).reduce((sum, count) => sum + count, 0);
        await act("event/game", { players, player: winner ?? players[0], draw: !winner, games });
        closeDialog();
    };
    const isGoing = !match.score && players.length === 2 && latestView().all.best_of > 1;
    askScore(title, match, match.score ?? reportsOf(match).find(Boolean) ?? match.games ?? null, record, () => [
        isGoing &&
            h(
                "details",
                null,
                h("summary", null, t("Record one game, and play on")),
                h(
                    "div.row",
                    null,
                    players.map((name, seat) => action(`game${seat}`, t("{name} won", { name }), () => game(name))),
                    action("drawn", t("Drawn"), () => game()),
                ),
            ),
        h("div", null, action("lose", t("Nobody came: all lose"), loseAll)),
    ]);
}

/**
 * @param {Round} round
 * @param {Match} match
 */
function matchLine(round, match) {
    const { table, players, score } = match;
    if (!table)
        return h(
            "li",
            { key: players[0] },
            h("span.number", null, "–"),
            h("div", null, h("b", null, players[0]), h("span", null, t("Bye"))),
        );
    const said = reportsOf(match).flatMap((report, seat) =>
        report ? t("{name} says {score}", { name: players[seat], score: resultText(match, report) }) : [],
    );
    if (match.games) said.unshift(t("Games so far: {score}", { score: scoreText(match.games) }));
    if (match.part) said.unshift(match.part);
    const title = t("Table {table}", { table });
    const result = score && resultText(match, score);
    return h(
        "li",
        { key: table, class: isDisputed(match) && "disputed" },
        h("span.number", null, table),
        h(
            "div",
            null,
            h("b", null, seatNames(match).join(" – ")),
            h("span", null, isDisputed(match) && h("span.badge.bad", null, t("Dispute")), ` ${said.join(" · ")}`),
        ),
        h(
            "button",
            {
                onclick: () => enterResult(round, match, title),
                "aria-label": `${title}, ${result ?? t("Enter a result")}`,
            },
            result ?? t("Result"),
        ),
    );
}

/**
 * The tables that have begun stay, unless the organiser then insists.
 * @param {number} round
 * @param {Organiser} host
 * @param {string[][]} [tables] Those that are set by hand.
 */
async function pair(round, host, tables) {
    const again = round <= host.rounds.length && { again: true, force: false, pairing: host.pairing };
    await act("event/pair", { round, tables, ...again });
    showLatestRound();
}

/**
 * @param {string[]} names
 * @param {boolean} isOpen
 * @param {() => void} remove
 */
function tableLine(names, isOpen, remove) {
    const title = [...names, ...(isOpen ? ["…"] : [])].join(" – ");
    return h(
        "li",
        null,
        h("div", null, h("b", null, title), !isOpen && names.length === 1 && h("span", null, t("Bye"))),
        h("button.quiet", { onclick: remove }, t("Remove")),
    );
}

/**
 * @param {number} round
 * @param {Tournament} event
 * @param {Organiser} host
 */
function pairByHand(round, event, host) {
    /** @type {string[][]} */
    const tables = [[]];
    /** @param {string} [name] Without one, the table is ended as it is. */
    const add = (name) => {
        const last = tables[tables.length - 1];
        if (name) last.push(name);
        if (!name || last.length === event.table_size) tables.push([]);
        redraw();
    };
    /** @param {number} place */
    const remove = (place) => {
        tables.splice(place, 1, ...(place === tables.length - 1 ? [[]] : []));
        redraw();
    };
    const send = async () => {
        await pair(round, host, tables.slice(0, -1));
        closeDialog();
    };
    openDialog(t("Pair round {round} by hand", { round }), () => {
        /** @type {Organiser} */
        const { players } = latestView().own;
        const free = new Set(
            players.flatMap((one) => (one.dropped || tables.flat().includes(one.player) ? [] : one.player)),
        );
        const open = tables[tables.length - 1];
        return [
            h("p.dim", null, t("Choose who shares a table. All the others are paired as usual.")),
            h(
                "ul.people",
                null,
                tables.map((names, place) => names.length > 0 && tableLine(names, names === open, () => remove(place))),
            ),
            field(
                open.length ? t("Against") : t("A player"),
                menu(
                    { key: [...tables.flat(), tables.length].join() },
                    [["", ""], ...[...free].map((name) => [name, name])],
                    add,
                ),
            ),
            h(
                "div.row",
                null,
                action("hand.main", t("Pair the round"), send, { disabled: open.length > 0 || tables.length < 2 }),
                open.length > 0 &&
                    h(
                        "button",
                        { onclick: () => add() },
                        open.length > 1 ? t("That is the whole table") : t("Give a bye"),
                    ),
            ),
        ];
    });
}

/**
 * @param {Tournament} event
 * @param {Organiser} host
 */
function pairButtons(event, host) {
    const round = event.round + 1;
    const isCut = event.has_bracket || (event.round > 0 && event.round >= event.rounds);
    const label = event.has_bracket
        ? t("Pair the next round")
        : isCut
          ? t("Pair the cut")
          : t("Pair round {round}", { round });
    const question = counted(
        host.waiting.length,
        "{count} entry still waits to be settled. Pair all the same?",
        "{count} entries still wait to be settled. Pair all the same?",
    );
    const begin = async () =>
        !event.round && host.waiting.length
            ? confirmFirst(label, question, () => pair(round, host))
            : pair(round, host);
    return (
        host.has_next_round &&
        !event.playing.length &&
        !event.conflict && [
            action("pair.main", label, begin),
            h("button", { onclick: () => pairByHand(round, event, host) }, t("By hand")),
        ]
    );
}

/**
 * @param {number} round
 * @param {Organiser} host
 */
function pairAgain(round, host) {
    const question =
        round < host.rounds.length
            ? t("This pairs round {round} again, and takes back every later round. Undo brings them back.", { round })
            : t(
                  "This pairs round {round} again. Tables that have begun, and byes that you gave, stay. Undo brings back the old pairings.",
                  { round },
              );
    confirmFirst(t("Pair again"), question, () => pair(round, host));
}

/**
 * What waits for the organiser, on every tab.
 * @param {Tournament} event
 * @param {Organiser} host
 */
export function alerts(event, host) {
    const disputes = host.rounds.at(-1)?.matches.filter(isDisputed).length ?? 0;
    const { waiting, doubted_round: round, last_play } = host;
    const buttons = [
        disputes > 0 &&
            h("button.bad", { onclick: showLatestRound }, counted(disputes, "{count} dispute", "{count} disputes")),
        waiting.length > 0 &&
            h(
                "button.doubt",
                { onclick: () => showTab("players") },
                counted(waiting.length, "{count} entry waits", "{count} entries wait"),
            ),
        event.conflict &&
            h("button.main", { onclick: () => pairAgain(round, host) }, t("Pair round {round} again", { round })),
        event.conflict && action("keep", t("Keep the bracket"), () => act("event/keep", { last_play })),
    ];
    return buttons.some(Boolean) && h("div.row.alerts", null, buttons);
}

/** @param {Tournament} event */
function clockForm(event) {
    return form(
        "clock.row",
        ({ minutes }) => act("event/clock", { minutes: Number(minutes) }),
        field(
            t("Minutes"),
            h("input.short", { name: "minutes", type: "number", min: 1, max: 1440, value: "50", required: true }),
        ),
        h("button", null, event.ends ? t("Restart the clock") : t("Start the clock")),
        event.ends && action("stop", t("Stop it"), () => act("event/clock", { minutes: 0 })),
    );
}

/**
 * @param {Tournament} event
 * @param {Organiser} host
 */
export function roundTab(event, host) {
    const round = host.rounds[shownRound - 1] ?? host.rounds.at(-1);
    if (!round)
        return [
            h("p.empty", null, t("Pair round 1 once everyone has registered.")),
            h("div.row", null, pairButtons(event, host)),
        ];
    const choose = (/** @type {string} */ number) => {
        shownRound = Number(number) === event.round ? 0 : Number(number);
        redraw();
    };
    return [
        h(
            "div.row",
            null,
            menu(
                { value: String(round.round), "aria-label": t("Round") },
                host.rounds.map((one) => [one.round, one.name]),
                choose,
            ),
            pairButtons(event, host),
        ),
        event.playing.length > 0 && clockForm(event),
        h(
            "ul.people.matches",
            null,
            [...round.matches]
                .sort((one, other) => Number(isDisputed(other)) - Number(isDisputed(one)))
                .map((match) => matchLine(round, match)),
        ),
        h(
            "div.row",
            null,
            action("draw", t("Deck check"), drawTable),
            // After a correction it is a later round that needs it, and the alert offers that one.
            !event.conflict && [
                h("button", { onclick: () => pairAgain(round.round, host) }, t("Pair again")),
                h("button", { onclick: () => pairByHand(round.round, event, host) }, t("Again, by hand")),
            ],
        ),
    ];
}
