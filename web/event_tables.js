// What everyone at an event may see: its state, the pairings and the standings.
import { h } from "./dom.js";
import { showLists, showMetagame } from "./event_lists.js";
import { clock, longPart } from "./live.js";
import { action, attempt, sentence } from "./page.js";
import { table } from "./parts.js";
import { compareNames, counted, percent, t } from "./words.js";

/** @import {Match, Round, Score, Standing, Tournament} from "./types.js" */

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

/** @param {Match} match Each name has its side, if the game has sides, and says if its player has dropped. */
export function seatNames({ players, sides, dropped }) {
    return players.map((name, seat) => {
        const notes = [sides[seat], dropped.includes(seat) && t("dropped")].filter(Boolean);
        return notes.length ? `${name} (${notes.join(", ")})` : name;
    });
}

/** @param {Tournament} event */
export function stateInWords(event) {
    if (event.conflict) return sentence(event.conflict);
    if (event.over) return t("{name} is the champion", { name: event.champion ?? "" });
    if (!event.round && event.team_size)
        return counted(event.players, "{count} team is registered", "{count} teams are registered");
    if (!event.round && !event.sign_ups)
        return counted(
            event.players,
            "Registration is closed: {count} player",
            "Registration is closed: {count} players",
        );
    if (!event.round)
        return counted(event.players, "Registration is open: {count} player", "Registration is open: {count} players");
    const playing = event.playing.length;
    return `${event.round_name} · ${playing ? counted(playing, "{count} table playing", "{count} tables playing") : t("all results are in")}`;
}

/** @param {Tournament} event */
export function roundClock(event) {
    return event.playing.length > 0 && clock(event.ends, URGENT_SECONDS);
}

/**
 * By name, as people look for themselves.
 * @param {Round | null | undefined} round
 * @param {string} [own] The reader's name.
 * @param {number} [parts] The tables to share it between.
 */
export function pairings(round, own, parts = 1) {
    return longPart("latest", round, () => round && pairingTables(round, own, parts));
}

/**
 * @param {Round} round
 * @param {string | undefined} own
 * @param {number} parts
 */
function pairingTables(round, own, parts) {
    const sides = round.matches.flatMap((match) =>
        match.players.map((name, seat) => ({
            name,
            label: seatNames(match)[seat],
            table: match.table,
            opponents: seatNames(match)
                .filter((_, other) => other !== seat)
                .join(", "),
            result: match.score && seatResult(match, match.score, seat),
        })),
    );
    sides.sort((one, other) => compareNames(one.name, other.name));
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
 * @param {Match} match
 * @param {string} [own]
 */
function bracketMatch(match, own) {
    const { players, score } = match;
    /** @param {number} seat */
    const hasWon = (seat) =>
        score
            ? score[seat] > 0 && players.every((_, other) => other === seat || score[other] < score[seat])
            : !match.table;
    return h(
        "li",
        null,
        match.part && h("i", null, match.part),
        players.map((name, seat) =>
            h(
                "div",
                { class: `${hasWon(seat) ? "strong" : ""} ${name === own ? "own" : ""}` },
                name,
                h("span", null, match.table ? score?.[seat] : t("Bye")),
            ),
        ),
    );
}

/**
 * @param {Tournament} event
 * @param {string} [own]
 */
export function bracket({ has_bracket, bracket: rounds }, own) {
    /** @param {Round} round */
    const column = ({ name, matches }) =>
        h(
            "section",
            null,
            h("h3", null, name),
            h(
                "ol",
                null,
                matches.map((match) => bracketMatch(match, own)),
            ),
        );
    return (
        has_bracket &&
        longPart("bracket", rounds, () =>
            h("div.bracket", { tabindex: 0, role: "group", "aria-label": t("Bracket") }, rounds?.map(column)),
        )
    );
}

/**
 * @param {Tournament} event
 * @param {Standing[]} rows
 * @param {string | undefined} own
 * @param {boolean} showsLists
 */
function standingsTable(event, rows, own, showsLists) {
    /** @param {string} name */
    const named = (name) =>
        showsLists ? h("button.link", { onclick: () => attempt("lists", () => showLists(name)) }, name) : name;
    if (!rows.length) return h("p.empty", null, t("Nobody has registered yet."));
    if (!event.round) {
        const names = rows.map((row) => row.player).sort(compareNames);
        return h(
            "ul.names",
            null,
            names.map((name) => h("li", null, named(name))),
        );
    }
    /** @param {Standing} row */
    const notes = (row) =>
        [
            row.reached && (event.over && row.rank === 1 ? t("champion") : row.reached),
            row.disqualified ? t("disqualified") : row.dropped && t("dropped"),
        ]
            .filter(Boolean)
            .join(" · ");
    return [
        table(
            [`#${t("Rank")}`, t("Player"), `#${t("Points")}`, `#${t("W–L–D")}`, `#${t("Opponents")}`],
            rows.map((row) =>
                h(
                    "tr",
                    { class: row.player === own && "own" },
                    h("td.number", null, row.rank),
                    h("th", { scope: "row" }, named(row.player), notes(row) && h("small", null, notes(row))),
                    h("td.number.strong", null, row.points),
                    h("td.number", null, `${row.wins}–${row.losses}–${row.draws}`),
                    h("td.number", null, percent(row.omw)),
                ),
            ),
        ),
        h("p.dim", null, t("Ties go first by the share of matches that a player's opponents have won.")),
    ];
}

/**
 * @param {Tournament} event
 * @param {string} [own]
 * @param {boolean} [showsLists]
 */
export function standings(event, own, showsLists = false) {
    return longPart("standings", event.standings, () => [
        standingsTable(event, event.standings ?? [], own, showsLists),
        showsLists &&
            h(
                "div.row.apart",
                null,
                h("p.dim", null, t("Tap a name to see its list.")),
                action("metagame", t("What is played"), showMetagame),
            ),
    ]);
}
