// What everyone at an event may see: its state, the pairings and the standings.
import { h } from "./dom.js";
import { clock } from "./live.js";
import { sentence } from "./page.js";
import { counted, language, percent, t } from "./words.js";

/** @import {Match, Round, Score, Tournament} from "./types.js" */

const URGENT_SECONDS = 300;

/** @param {Score} score */
export function scoreText([won, lost, drawn]) {
    return [won, lost, ...(drawn ? [drawn] : [])].join("–");
}

/** @param {Score} score The same from the other side. A larger table's has no sides. */
export function turned(score) {
    return score.length === 3 ? [score[1], score[0], score[2]] : score;
}

/**
 * @param {Match} match
 * @param {Score} score Its result, or a report of it.
 */
export function resultText({ players, double_loss }, score) {
    if (double_loss) return t("all lost");
    if (players.length === 2) return scoreText(score);
    const name = players[score.indexOf(1)];
    return name === undefined ? t("a draw") : t("{name} won", { name });
}

/**
 * Short enough for a column of figures.
 * @param {Match} match
 * @param {Score} score
 * @param {number} seat
 */
function seatResult({ players, double_loss }, score, seat) {
    if (players.length === 2 && !double_loss) return scoreText(seat ? turned(score) : score);
    return score[seat] ? t("won") : score.at(-1) ? t("drew") : t("lost");
}

/** @param {Match} match Each name has its side, in a game that has sides. */
export function seatNames({ players, sides }) {
    return players.map((name, seat) => (sides[seat] ? `${name} (${sides[seat]})` : name));
}

/** @param {Tournament} event */
export function stateInWords(event) {
    if (event.conflict) return sentence(event.conflict);
    if (event.over) return t("{name} is the champion", { name: event.champion ?? "" });
    if (!event.latest)
        return counted(event.players, "Registration is open: {count} player", "Registration is open: {count} players");
    const playing = event.playing.length;
    return `${event.latest.name} · ${playing ? counted(playing, "{count} table playing", "{count} tables playing") : t("all results are in")}`;
}

/** @param {Tournament} event */
export function roundClock(event) {
    return event.playing.length > 0 && clock(event.ends, URGENT_SECONDS);
}

/**
 * @param {string[]} headings A first "#" makes a column of figures.
 * @param {unknown[]} rows
 */
function table(headings, rows) {
    return h(
        "table",
        null,
        h(
            "thead",
            null,
            h(
                "tr",
                null,
                headings.map((text) =>
                    h("th", { scope: "col", class: text[0] === "#" && "number" }, text.replace(/^#/, "")),
                ),
            ),
        ),
        h("tbody", null, rows),
    );
}

/**
 * By name, as people look for themselves.
 * @param {Round | null} round
 * @param {string} [own] The reader's name.
 * @param {number} [parts] The tables to share it between.
 */
export function pairings(round, own, parts = 1) {
    if (!round) return h("p.empty", null, t("Round 1 is not paired yet."));
    const sides = round.matches.flatMap((match) =>
        match.players.map((name, seat) => ({
            name,
            label: seatNames(match)[seat],
            table: match.table,
            opponents: match.players.filter((_, other) => other !== seat).join(", "),
            result: match.score && seatResult(match, match.score, seat),
        })),
    );
    sides.sort((one, other) => one.name.localeCompare(other.name, language, { numeric: true }));
    const rows = sides.map((side) =>
        h(
            "tr",
            { class: side.name === own && "own" },
            h("th", { scope: "row" }, side.label),
            h("td.number.strong", null, side.table || "–"),
            h("td", null, side.opponents || h("i", null, t("Bye"))),
            h("td.number", null, side.result),
        ),
    );
    const size = Math.ceil(rows.length / parts);
    const headings = [t("Player"), `#${t("Table")}`, t("Opponent"), `#${t("Score")}`];
    return h(
        "div.pairings",
        null,
        Array.from({ length: parts }, (_, part) => table(headings, rows.slice(part * size, (part + 1) * size))),
    );
}

/**
 * @param {Tournament} event
 * @param {string} [own]
 */
export function standings(event, own) {
    if (!event.standings.length) return h("p.empty", null, t("Nobody has registered yet."));
    if (!event.round) {
        const names = event.standings.map((row) => row.player).sort((one, other) => one.localeCompare(other, language));
        return h(
            "ul.names",
            null,
            names.map((name) => h("li", null, name)),
        );
    }
    const headings = [`#${t("Rank")}`, t("Player"), `#${t("Points")}`, `#${t("W–L–D")}`, `#${t("Opponents")}`];
    return [
        table(
            headings,
            event.standings.map((row) =>
                h(
                    "tr",
                    { class: row.player === own && "own" },
                    h("td.number", null, row.rank),
                    h("th", { scope: "row" }, row.player, row.dropped && h("i", null, ` (${t("dropped")})`)),
                    h("td.number.strong", null, row.points),
                    h("td.number", null, `${row.wins}–${row.losses}–${row.draws}`),
                    h("td.number", null, percent(row.omw)),
                ),
            ),
        ),
        h("p.dim", null, t("Ties go first by the share of matches that a player's opponents have won.")),
    ];
}
