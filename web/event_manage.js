// All that the organiser can do about one player.
import { h } from "./dom.js";
import { checkDeck } from "./event_check.js";
import { enterLists } from "./event_entrants.js";
import { showLists } from "./event_lists.js";
import { act, latestView } from "./live.js";
import { action, closeDialog, confirmFirst, form, openDialog } from "./page.js";
import { field, menu, numberField, showRoomLink } from "./parts.js";
import { counted, t } from "./words.js";

/** @import {Entrant, Organiser, Tournament} from "./types.js" */

export function penaltyNames() {
    return [
        ["warning", t("Warning")],
        ["game", t("Game loss")],
        ["match", t("Match loss")],
        ["disqualify", t("Disqualification")],
    ];
}

/** @param {string[]} kinds */
export function penaltiesInWords(kinds) {
    const names = Object.fromEntries(penaltyNames());
    return kinds.map((kind) => names[kind]).join(", ");
}

/**
 * @param {string} player
 * @param {string} route
 * @param {object} [more]
 */
async function actOn(player, route, more) {
    await act(`event/${route}`, { player, ...more });
    closeDialog();
}

/**
 * @param {string} player
 * @param {Organiser} host
 */
function penalise(player, host) {
    const penalties = host.penalties.filter((one) => one.player === player).length;
    openDialog(t("A penalty for {name}", { name: player }), () =>
        form(
            ["penalty", player],
            ({ kind, why }) => actOn(player, "penalty", { kind, why: why || undefined, penalties }),
            penalties > 0 &&
                h(
                    "p.dim",
                    null,
                    counted(penalties, "This player has had {count} before.", "This player has had {count} before."),
                ),
            field(t("Penalty"), menu({ name: "kind" }, penaltyNames())),
            field(t("Why, for the judges"), h("input", { name: "why" })),
            h(
                "p.dim",
                null,
                t("A loss falls on the match being played, or else on the next. Undo takes a penalty back."),
            ),
            h("button.main", null, t("Give the penalty")),
        ),
    );
}

/** @param {string} player */
function seat(player) {
    openDialog(t("Seat {name} in this round", { name: player }), () => [
        h("p.dim", null, t("No other table changes.")),
        h(
            "div.row",
            null,
            action("seat.main", t("Where there is room"), () => actOn(player, "seat")),
            action("bye", t("Give a bye"), () => actOn(player, "seat", { bye: true })),
        ),
        latestView().all.table_size > 2 &&
            form(
                "table.row.fill",
                ({ table }) => actOn(player, "seat", { table: Number(table) }),
                numberField(t("At table"), "table", { min: 1, max: 9999, required: true }),
                h("button", null, t("Save")),
            ),
    ]);
}

/**
 * @param {Entrant} entrant
 * @param {Tournament} event
 * @param {Organiser} host
 */
export function manage(entrant, event, host) {
    const { player, dropped, address, verdict, members, fixed_table } = entrant;
    const isIn = host.rounds.map((round) => round.matches.some((match) => match.players.includes(player)));
    const remove = () =>
        confirmFirst(
            t("Delete the entry"),
            t("This takes {name} and their list out of the event. Undo brings them back.", { name: player }),
            () => actOn(player, "remove"),
        );
    openDialog(player, () => [
        (address || members) && h("p.dim", null, [address, members?.join(", ")].filter(Boolean).join(" · ")),
        h(
            "div.tools.wide",
            null,
            verdict && action("lists", t("See the list"), () => showLists(player)),
            h("button", { onclick: () => enterLists(entrant) }, t("Enter a list")),
            verdict && h("button", { onclick: () => checkDeck(player) }, t("Deck check")),
            action("link", t("Link"), () => showRoomLink(player, { player })),
            h("button", { onclick: () => penalise(player, host) }, t("Penalty")),
            !dropped &&
                event.playing.length > 0 &&
                !event.has_bracket &&
                !isIn.at(-1) &&
                h("button", { onclick: () => seat(player) }, t("Seat in this round")),
            action("drop", dropped ? t("Bring back") : t("Drop this player"), () =>
                actOn(player, dropped ? "return" : "drop"),
            ),
            !isIn.includes(true) && h("button", { onclick: remove }, t("Delete the entry")),
        ),
        form(
            ["rename.row.fill", player],
            ({ name }) => actOn(player, "rename", { name }),
            field(t("Name"), h("input", { name: "name", value: player, required: true })),
            h("button", null, t("Rename")),
        ),
        form(
            "fix.row.fill",
            ({ table }) => actOn(player, "fix", { table: Number(table) }),
            numberField(t("A fixed table, from the next round"), "table", { value: fixed_table, max: 9999 }),
            h("button", null, t("Save")),
        ),
    ]);
}
