// A seat while the draft goes on. A card is selected and then confirmed, and both belong to one turn.
import { ask, Refusal, token } from "./api.js";
import { cardOf, copiesIn, face, inWords, lookButton, sizeOf, sorted, stackList } from "./cards.js";
import { h } from "./dom.js";
import { latestEvents, modeName, seatList, stateInWords, URGENT_SECONDS } from "./draft_table.js";
import { change, clock, connectionBanner, latestView } from "./live.js";
import { frame } from "./frame.js";
import { action, buzz, redraw, speak, tell } from "./page.js";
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
/** From a pick by keyboard until a card has the focus again. */
let isUsingKeys = false;
/** @type {Map<string, Choice>} Every card that the open pool has had. One that runs out keeps its place. */
const pool = new Map();
/** @type {Set<string>} The same under a filter, which finds only the cards that are left. */
let wasFound = new Set();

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

/**
 * @param {DraftView} before
 * @param {DraftView} view
 */
function tellOfChanges(before, view) {
    const gained = view.own.pile.find((stack) => stack.count > copiesIn(before.own.pile, stack.name));
    const lost = before.own.pile.find((stack) => stack.count > copiesIn(view.own.pile, stack.name));
    const gone = before.own.turn === view.own.turn && !selected(view) && selected(before);
    /** @param {{name: string}} stack */
    const named = ({ name }) => ({ card: cardOf(name).title });
    // Whatever was said of a pick whose reply was lost, it has been saved.
    if (gained) tell(before.own.turn === confirmedTurn ? "" : t("{card} was picked for you.", named(gained)));
    else if (lost) tell(t("The host has taken back your pick of {card}.", named(lost)), true);
    else if (gone) tell(t("{card}, which you had selected, has been taken.", named(gone)), true);
}

/** The keyboard goes on from the cards, since the button that it was on is of no use until one is selected. */
function keepFocus() {
    const place = document.activeElement;
    if (!(place === document.body || place?.id === "confirm") || !isUsingKeys) return;
    const first = /** @type {HTMLElement | null} */ (document.querySelector("#choices button.card:enabled"));
    first?.focus({ preventScroll: true });
    isUsingKeys = !first;
}

addEventListener("drawn", keepFocus);

/** @param {DraftView} view */
export function hearTurn(view) {
    const { all, own } = view;
    const isNewOffer = JSON.stringify(own.choices) !== JSON.stringify(last?.own.choices);
    if (last) tellOfChanges(last, view);
    if (all.mode === "open") for (const choice of own.choices ?? []) pool.set(choice.name, { ...choice, count: 0 });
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
        !choice.count
            ? t("all taken")
            : choice.at_limit
              ? t("at your limit")
              : held > 0 && t("you have {count}", { count: held }),
    ];
    return h(
        "li.tile",
        { key: card.name },
        h(
            "button.card",
            {
                "aria-label": inWords(card),
                "aria-pressed": choice === selected(view),
                disabled: !choice.count,
                onclick: select,
            },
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
    const offer = view.own.choices ?? [];
    const all = [
        ...new Map([...pool, ...offer.map((choice) => /** @type {const} */ ([choice.name, choice]))]).values(),
    ];
    if (!all.length) return h("p.empty", null, t("Your next packet is on its way."));
    const choices = sorted(
        all.filter((choice) => search.matches(choice) || (!choice.count && wasFound.has(choice.name))),
        search.order,
    );
    wasFound = new Set(search.found ? choices.map(({ name }) => name) : []);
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
        !choices.length && h("p.empty", null, t("No card matches.")),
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
        const wasByKey = document.activeElement?.matches(":focus-visible") ?? false;
        try {
            await change("draft/pick", { card: choice?.name, turn });
        } catch (error) {
            const now = latestView().own;
            if (error instanceof Refusal || sizeOf(now.pile) <= sizeOf(view.own.pile)) throw error;
        }
        isUsingKeys = wasByKey;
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
        isYourTurn: mayPick(view),
        top: [
            connectionBanner(),
            h(
                "p.state.line",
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
