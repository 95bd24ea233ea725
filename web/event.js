// The event's page, for the organiser, a player or a guest.
import { h } from "./dom.js";
import { entrantsTab } from "./event_entrants.js";
import { moreTab } from "./event_more.js";
import { alerts, roundTab } from "./event_rounds.js";
import { checkKeptList, guestTab, playerTab } from "./event_player.js";
import { bracket, pairings, roundClock, standings, stateInWords } from "./event_tables.js";
import { connectionBanner, follow } from "./live.js";
import { frame } from "./frame.js";
import { buzz } from "./page.js";
import { t } from "./words.js";

/** @import {EventView} from "./types.js" */

/** @param {EventView} view */
function tabs({ all, own }) {
    const name = own.role === "player" ? own.name : undefined;
    const ranks = {
        id: "standings",
        label: all.round ? t("Standings") : t("Players"),
        content: [bracket(all, name), standings(all, name, all.shows_lists || own.role === "host")],
        beside: true,
    };
    if (own.role === "host") {
        const round = { id: "round", label: t("Round"), content: roundTab(all, own) };
        const players = { id: "players", label: t("Players"), content: entrantsTab(all, own) };
        return [
            ...(all.round ? [round, players, ranks] : [players, round]),
            { id: "more", label: t("More"), content: moreTab(all, own) },
        ];
    }
    return [
        { id: "you", label: t("You"), content: own.role === "player" ? playerTab(all, own) : guestTab(all) },
        ...(all.round ? [{ id: "pairings", label: t("Pairings"), content: pairings(all.latest, name) }] : []),
        ranks,
    ];
}

/** @param {EventView} view */
function describe(view) {
    const { all, own } = view;
    return frame({
        title: all.name,
        note: `${own.role === "host" ? t("Organiser") : own.role === "player" ? own.name : t("Guest")} · ${all.format_title}`,
        top: [
            connectionBanner(),
            h(
                "p.state",
                { class: all.over && "yours" },
                h("span", { role: "status" }, stateInWords(all)),
                roundClock(all),
            ),
            own.role === "host" && alerts(all, own),
        ],
        tabs: tabs(view),
    });
}

export function startEvent() {
    /** @type {string | null} */
    let place = null;
    follow("event", describe, (/** @type {EventView} */ { all, own }) => {
        if (own.role !== "player") return;
        const now = own.match ? JSON.stringify([all.round, own.match.table, own.match.players]) : "";
        if (place === null) checkKeptList();
        else if (now && now !== place) buzz();
        place = now;
    });
}
