// What everyone at a draft may see: the seats, and what has happened lately.
import { cardOf, sizeOf, stackList } from "./cards.js";
import { h } from "./dom.js";
import { clock } from "./live.js";
import { openDialog } from "./page.js";
import { counted, listed, t } from "./words.js";

/** @import {Content} from "./dom.js" */
/** @import {Draft, DraftEvent, Seat} from "./types.js" */

export const URGENT_SECONDS = 10;

/** @param {Draft} draft */
export function modeName(draft) {
    /** @type {Record<string, string>} */
    const names = { open: t("Open draft"), packet: t("Packet draft"), booster: t("Booster draft") };
    return names[draft.mode];
}

/** @param {Draft} draft */
export function stateInWords(draft) {
    if (draft.state === "done") return t("The draft is over");
    if (draft.paused) return draft.started ? t("The host has paused the draft") : t("Waiting for the host to start");
    return t("Waiting for {names}", {
        names: listed(draft.seats.filter((seat) => seat.may_pick).map((seat) => seat.name)),
    });
}

/** @param {Seat} seat */
function seatFacts(seat) {
    return [
        counted(seat.picks, "{count} card", "{count} cards"),
        seat.bot && t("bot"),
        seat.packets && counted(seat.packets, "{count} packet", "{count} packets"),
        seat.defeated && t("may swap"),
    ]
        .filter(Boolean)
        .join(" · ");
}

/**
 * @param {Draft} draft
 * @param {(seat: Seat) => Content} [buttons]
 */
export function seatList(draft, buttons) {
    /** @param {Seat} seat */
    const showPile = ({ name, pile = [] }) =>
        openDialog(name, () => (pile.length ? stackList(pile) : h("p.empty", null, t("No cards yet."))));
    return h(
        "ul.people",
        null,
        draft.seats.map((seat) =>
            h(
                "li",
                { key: seat.seat, class: seat.may_pick && "awaited" },
                h("div", null, h("b", null, seat.name), h("span", null, seatFacts(seat))),
                seat.may_pick && (clock(seat.deadline, URGENT_SECONDS) ?? h("span.badge.doubt", null, t("To pick"))),
                h(
                    "div.row",
                    null,
                    seat.pile && h("button", { onclick: () => showPile(seat) }, t("Pile")),
                    buttons?.(seat),
                ),
            ),
        ),
    );
}

/**
 * @param {Draft} draft
 * @param {DraftEvent} event
 */
function eventInWords(draft, event) {
    /** @param {number} [seat] */
    const nameOf = (seat) => (seat ? draft.seats[seat - 1].name : "");
    const name = nameOf(event.seat);
    switch (event.event) {
        case "pick":
            return event.card
                ? t("{name} takes {card}", { name, card: cardOf(event.card).title })
                : t("{name} picks", { name });
        case "undo":
            return name ? t("A pick is taken back: {name}", { name }) : t("A result is taken back");
        case "replace":
            return event.by === "bot" ? t("A bot picks for {name}", { name }) : t("{name} is back", { name });
        case "result":
            if (event.withdrawn) return t("A result is taken back");
            return event.winners?.length
                ? t("A game is won by {names}", { names: listed(event.winners.map(nameOf)) })
                : t("A game is drawn");
        case "swap":
            return t("{name} swaps {count}", { name, count: sizeOf(event.in) });
        case "arsenal":
            return t("{name} has an arsenal", { name });
        case "pause":
            return t("The host has paused the draft");
        case "resume":
            return t("The draft goes on");
        case "follow":
            return t("The event gives the results");
        default:
            return t("The draft is over");
    }
}

/** @param {Draft} draft */
export function latestEvents(draft) {
    return (
        draft.events.length > 0 &&
        h(
            "div",
            null,
            h("h2", null, t("What has happened")),
            h(
                "ol.log",
                null,
                [...draft.events].reverse().map((event) => h("li", null, eventInWords(draft, event))),
            ),
        )
    );
}
