// The event's page, for the organiser, a player or a guest.
import { h } from "./dom.js";
import { entrantsTab } from "./event_entrants.js";
import { moreTab, roundTab } from "./event_host.js";
import { checkKeptList, guestTab, playerTab } from "./event_player.js";
import { pairings, roundClock, standings, stateInWords } from "./event_tables.js";
import { connectionBanner, follow } from "./live.js";
import { buzz, frame } from "./page.js";
import { t } from "./words.js";

/** @import {EventView} from "./types.js" */

/** @param {EventView} view */
function tabs({ all, own }) {
    const name = own.role === "player" ? own.name : undefined;
    const ranks = {
        id: "standings",
        label: all.round ? t("Standings") : t("Players"),
        content: standings(all, name),
        beside: true,
    };
    if (own.role === "host") {
        const round = { id: "round", label: t("Round"), content: roundTab(all, own) };
        const players = { id: "players", label: t("Players"), content: entrantsTab(own) };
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
        note: `${own.role === "host" ? t("Organiser") : own.role === "player" ? own.name : t("Guest")} · ${all.format}`,
        top: [
            connectionBanner(),
            h(
                "p.state",
                { class: all.over && "yours" },
                h("span", { role: "status" }, stateInWords(all)),
                roundClock(all),
            ),
        ],
        tabs: tabs(view),
    });
}

export function startEvent() {
    let round = NaN;
    follow("event", describe, (/** @type {EventView} */ { all, own }) => {
        if (own.role === "player" && Number.isNaN(round)) checkKeptList();
        if (own.role === "player" && all.round > round) buzz();
        round = all.round;
    });
}
