// A seat while the draft goes on. A card is selected and then confirmed, and both belong to one turn.
import { ask, token } from "./api.js";
import { cardOf, copiesIn, face, inWords, lookButton, sizeOf, sorted, stackList } from "./cards.js";
import { h } from "./dom.js";
import { latestEvents, modeName, seatList, stateInWords, URGENT_SECONDS } from "./draft_table.js";
import { change, clock, connectionBanner } from "./live.js";
import { action, buzz, frame, redraw, speak, tell } from "./page.js";
import { curveChart } from "./parts.js";
import { Search } from "./search.js";
import { recall, remember } from "./storage.js";
import { t } from "./words.js";

/** @import {Choice, DraftView} from "./types.js" */

const search = new Search(async (q) => (await ask("draft/search", undefined, { q })).choices);
/** @type {{token: string, turn: number, card: string} | null} */
let selection = recall("selection");
/** @type {DraftView | null} */
let last = null;
let confirmedTurn = 0;

/** @param {DraftView} view */
function mayPick({ all, own }) {
    return all.seats[own.seat - 1].may_pick && !all.paused;
}

/** @param {DraftView} view */
function selected({ own }) {
    const isCurrent = selection?.token === token && selection.turn === own.turn;
    return own.choices?.find((choice) => isCurrent && choice.name === selection?.card);
}

/** So that the server takes this card if time runs out. It is sent again with each view, in case of a restart. */
function sendSelection() {
    ask("draft/select", selection).catch(() => {});
}

/** @param {DraftView} view */
export function hearTurn(view) {
    const { all, own } = view;
    const gained = last && own.pile.find((stack) => stack.count > copiesIn(last?.own.pile, stack.name));
    const isNewOffer = JSON.stringify(own.choices) !== JSON.stringify(last?.own.choices);
    if (gained && last?.own.turn !== confirmedTurn)
        tell(t("{card} was picked for you.", { card: cardOf(gained.name).title }));
    if (mayPick(view) && last && !mayPick(last)) buzz();
    // A filter that outlived its packet would hide cards of the next one.
    if (isNewOffer && all.mode !== "open") search.clear();
    else if (isNewOffer) search.run();
    if (last && last.own.turn !== own.turn && all.mode !== "open") scrollTo(0, 0);
    if (all.clock && selected(view)) sendSelection();
    speak(mayPick(view) ? t("Your pick {round}", { round: own.round }) : stateInWords(all));
    last = view;
}

/**
 * @param {DraftView} view
 * @param {Choice} choice
 */
function tile(view, choice) {
    const card = cardOf(choice.name);
    const held = copiesIn(view.own.pile, card.name);
    const select = () => {
        selection = { token, turn: view.own.turn, card: card.name };
        remember("selection", selection);
        sendSelection();
        redraw();
    };
    const notes = [
        choice.count > 1 && `×${choice.count}`,
        choice.at_limit ? t("at your limit") : held > 0 && t("you have {count}", { count: held }),
    ];
    return h(
        "li.tile",
        { key: card.name },
        h(
            "button.card",
            { "aria-label": inWords(card), "aria-pressed": choice === selected(view), onclick: select },
            face(card),
        ),
        h(
            "div",
            null,
            h("span", { class: choice.at_limit && "fault" }, notes.filter(Boolean).join(" · ")),
            lookButton(card),
        ),
    );
}

/** @param {DraftView} view */
function choicesTab(view) {
    const all = view.own.choices ?? [];
    if (!all.length) return h("p.empty", null, t("Your next packet is on its way."));
    const choices = sorted(
        all.filter((choice) => search.matches(choice)),
        search.order,
    );
    if (search.order === "rating") choices.sort((one, other) => other.rating - one.rating);
    return [
        h(
            "details.filters",
            { open: view.all.mode === "open" },
            h(
                "summary",
                null,
                choices.length < all.length
                    ? t("Showing {count} of {all}", { count: choices.length, all: all.length })
                    : t("Sort and filter"),
            ),
            search.controls([["rating", t("By rating")]]),
        ),
        h(
            "ul.tiles",
            { key: view.all.mode === "open" ? 0 : view.own.turn },
            choices.map((choice) => tile(view, choice)),
        ),
    ];
}

/** @param {DraftView} view */
function confirmBar(view) {
    const choice = selected(view);
    const { turn } = view.own;
    const take = async () => {
        confirmedTurn = turn;
        await change("draft/pick", { card: choice?.name, turn });
    };
    const label = choice ? t("Take {card}", { card: cardOf(choice.name).title }) : t("Select a card");
    return action("pick.main", label, take, { id: "confirm", disabled: !choice || !mayPick(view) });
}

/** @param {DraftView} view */
export function pickingPage(view) {
    const { all, own } = view;
    const seat = all.seats[own.seat - 1];
    const state = seat.bot
        ? t("A bot picks for you; the host can hand your seat back")
        : mayPick(view)
          ? t("Your pick {round}", { round: own.round })
          : stateInWords(all);
    const pile = own.pile.length
        ? [curveChart(own.curve), stackList(own.pile)]
        : h("p.empty", null, t("No cards yet."));
    return frame({
        title: seat.name,
        note: modeName(all),
        top: [
            connectionBanner(),
            h(
                "p.state",
                { class: mayPick(view) && "yours" },
                h("span", null, state),
                clock(seat.deadline, URGENT_SECONDS),
            ),
        ],
        tabs: [
            { id: "choices", label: all.mode === "open" ? t("Pool") : t("Packet"), content: choicesTab(view) },
            { id: "pile", label: t("Pile ({count})", { count: sizeOf(own.pile) }), content: pile, beside: true },
            { id: "table", label: t("Table"), content: [seatList(all), latestEvents(all)], beside: true },
        ],
        bottom: confirmBar(view),
    });
}
