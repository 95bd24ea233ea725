// A seat after the draft: its arsenal, which the server keeps, and its swaps after a defeat.
import { ask, inTurn, messageOf, Refusal } from "./api.js";
import { cardOf, changed, copiesIn, face, inWords, lookButton, sizeOf, sorted, stackList } from "./cards.js";
import { h } from "./dom.js";
import { latestEvents, modeName, seatList } from "./draft_table.js";
import { change, connectionBanner } from "./live.js";
import { frame, showTab } from "./frame.js";
import { draftGames } from "./new_game.js";
import { action, confirmFirst, redraw, speak, tell } from "./page.js";
import { findingList, stepper, verdictBadge } from "./parts.js";
import { Search } from "./search.js";
import { exportButtons, Study } from "./study.js";
import { counted, t } from "./words.js";

/** @import {DraftView, Finding, Stack} from "./types.js" */

const RETRY_MILLISECONDS = 2000;

/** @type {Stack[]} */
let saved = [];
/** @type {Stack[] | null} Taps that the server does not have yet. */
let unsaved = null;
/** Whether games have begun, after which only a swap changes it. */
let isClosed = false;
/** @type {{out: Stack[], in: Stack[]}} */
let trade = { out: [], in: [] };
/** @type {Finding[]} What would be wrong with the arsenal after that trade, apart from its size. */
let faults = [];
const arsenal = () => unsaved ?? saved;
const study = new Study(() => ({ cards: arsenal() }));
const [pileSearch, restSearch] = [0, 1].map(() => new Search());

/** @type {() => Promise<void>} */
const save = inTurn(async () => {
    const cards = unsaved;
    try {
        if (cards) saved = (await change("draft/arsenal", { cards })).cards;
        if (unsaved === cards) unsaved = null;
    } catch (error) {
        if (error instanceof Refusal) tell(messageOf(error), true);
        if (!(error instanceof Refusal) || error.status >= 500) setTimeout(save, RETRY_MILLISECONDS);
        else if (unsaved === cards) unsaved = null;
    }
    redraw();
});

const tryTrade = inTurn(async () => {
    const kept = trade.out.reduce((cards, { name, count }) => changed(cards, name, -count), saved);
    const cards = trade.in.reduce((cards, { name, count }) => changed(cards, name, count), kept);
    /** @type {{findings?: Finding[]}} */
    const report = await ask("validate", { cards }).catch(() => ({}));
    faults = report.findings?.filter(({ severity, code }) => severity === "error" && !code.endsWith("-cards")) ?? [];
    redraw();
});

/** @param {Partial<typeof trade>} part */
function changeTrade(part) {
    trade = { ...trade, ...part };
    tryTrade();
}

/**
 * @param {Stack[]} chosen
 * @param {Stack[]} offer
 */
function within(chosen, offer) {
    return chosen
        .map(({ name, count }) => ({ name, count: Math.min(count, copiesIn(offer, name)) }))
        .filter(({ count }) => count);
}

/** @param {DraftView} view */
export function hearArsenal({ all, own }) {
    const cards = own.arsenal?.cards ?? [];
    const isNew = JSON.stringify(cards) !== JSON.stringify(saved);
    saved = cards;
    isClosed = own.arsenal?.open === false;
    if (isClosed) unsaved = null;
    if (isNew) study.refresh();
    const wanted = sizeOf(trade.in);
    trade = { out: within(trade.out, saved), in: within(trade.in, all.left_over ?? []) };
    // After one's own swap the arsenal is new too.
    if (!isNew && sizeOf(trade.in) < wanted) tell(t("Another player has taken a card that you had chosen."), true);
}

/**
 * Cards to choose copies of, by tapping them.
 * @param {Stack[]} offer
 * @param {Search} search
 * @param {Stack[]} chosen
 * @param {(stacks: Stack[]) => void} choose
 */
function chooser(offer, search, chosen, choose) {
    return search.tiles(
        sorted(
            offer.filter((stack) => search.matches(stack)),
            search.order,
        ),
        (stack) => {
            const card = cardOf(stack.name);
            const count = copiesIn(chosen, card.name);
            /** @param {number} step */
            const add = (step) => {
                choose(changed(chosen, card.name, step));
                speak(`${card.title} ×${count + step}`);
                redraw();
            };
            const label = t("Add {card}", { card: inWords(card) });
            return h(
                "li.tile",
                { key: card.name, class: count > 0 && "held" },
                h(
                    "button.card",
                    { "aria-label": label, onclick: () => count < stack.count && add(1) },
                    face(card),
                    stack.count > 1 && h("span.copies", null, `×${stack.count}`),
                ),
                h("div", null, stepper(card.title, count, add, stack.count), lookButton(card)),
            );
        },
    );
}

/** @param {Stack[]} cards */
function setArsenal(cards) {
    if (isClosed) return tell(t("Games have begun, so only a swap changes your arsenal."), true);
    unsaved = cards;
    study.refresh();
    save();
    redraw();
}

/** @param {DraftView} view */
function verdictLine({ own }) {
    return h(
        "p.verdict",
        { "aria-busy": Boolean(unsaved) },
        !unsaved && arsenal().length > 0 && own.arsenal && verdictBadge(own.arsenal.report.verdict),
        h("span", null, counted(sizeOf(arsenal()), "{count} card", "{count} cards")),
    );
}

/** @param {DraftView} view */
function arsenalTab(view) {
    const { all, own } = view;
    const build = () => change("draft/arsenal", { build: true });
    const rebuild = async () =>
        confirmFirst(t("Build for me"), t("This takes the place of the arsenal that you have."), build);
    /** @param {Stack} stack */
    const copies = ({ name, count }) =>
        stepper(
            cardOf(name).title,
            count,
            (step) => setArsenal(changed(arsenal(), name, step)),
            copiesIn(own.pile, name),
        );
    return [
        h("div", { role: "status" }, verdictLine(view)),
        !arsenal().length && h("p.empty", null, t("Tap the cards of your pile to put them in your arsenal.")),
        h(
            "div.tools",
            null,
            !isClosed && action("build.main", t("Build for me"), arsenal().length ? rebuild : build),
            saved.length > 0 && draftGames(all, own).begin,
            exportButtons({ player: all.seats[own.seat - 1].name, cards: arsenal() }),
        ),
        h("div", { role: "status" }, !unsaved && saved.length > 0 && findingList(own.arsenal?.report.findings ?? [])),
        study.describe(),
        h("div", null, stackList(arsenal(), copies)),
    ];
}

/** @param {DraftView} view */
function swapTab({ all, own }) {
    const seat = all.seats[own.seat - 1];
    if (!seat.defeated)
        return h(
            "p.empty",
            null,
            t("After a defeat, you may swap cards with the rest of the pool. The host enters each result."),
        );
    if (!saved.length) return h("p.empty", null, t("Build your arsenal first."));
    const swap = async () => {
        await change("draft/swap", { cards: saved, ...trade });
        trade = { out: [], in: [] };
        tell(t("The swap is made."));
    };
    /** @param {Stack} stack */
    const leaving = ({ name, count }) =>
        stepper(
            cardOf(name).title,
            copiesIn(trade.out, name),
            (step) => {
                changeTrade({ out: changed(trade.out, name, step) });
                redraw();
            },
            count,
        );
    return [
        seat.swaps_left !== null &&
            h(
                "p",
                null,
                counted(seat.swaps_left, "You may swap {count} more card.", "You may swap {count} more cards."),
            ),
        h(
            "details.filters",
            { id: "out", open: true },
            h("summary", null, t("1. Take out of your arsenal")),
            stackList(saved, leaving),
        ),
        h(
            "details.filters",
            { id: "in", open: true },
            h("summary", null, t("2. Bring in from the rest")),
            restSearch.controls(),
            chooser(all.left_over ?? [], restSearch, trade.in, (stacks) => changeTrade({ in: stacks })),
        ),
        h(
            "div.floating",
            null,
            h("div", { role: "status" }, trade.in.length > 0 && findingList(faults)),
            action("swap.main", t("Swap: {out} out, {in} in", { out: sizeOf(trade.out), in: sizeOf(trade.in) }), swap, {
                disabled: !trade.out.length && !trade.in.length,
            }),
        ),
    ];
}

/** @param {DraftView} view */
export function arsenalPage(view) {
    const { all, own } = view;
    const seat = all.seats[own.seat - 1];
    const games = draftGames(all, own).open;
    const phase = isClosed ? t("Games have begun") : t("The draft is over: build your arsenal");
    const state = seat.defeated ? t("You may swap before your next game") : phase;
    return frame({
        title: seat.name,
        note: modeName(all),
        top: [
            connectionBanner(),
            h("p.state", { class: seat.defeated && "yours", role: "status" }, state),
            games.length > 0 && h("div.row.alerts", null, games),
        ],
        tabs: [
            {
                id: "pile",
                label: t("Pile"),
                content: [pileSearch.controls(), chooser(own.pile, pileSearch, arsenal(), setArsenal)],
            },
            { id: "arsenal", label: t("Arsenal"), content: arsenalTab(view), beside: true },
            { id: "swap", label: t("Swap"), content: swapTab(view) },
            { id: "table", label: t("Table"), content: [seatList(all), latestEvents(all)] },
        ],
        bottom: h(
            "button.summary.narrow",
            { onclick: () => showTab("arsenal") },
            verdictLine(view),
            t("See the arsenal"),
        ),
    });
}
