// Choosing a move by tapping. The server says which are legal, and what is tapped for each.
import { ask, Refusal } from "./api.js";
import { showCard } from "./cards.js";
import { h } from "./dom.js";
import { cardRow, findPlace } from "./game_board.js";
import { byHandButton } from "./game_by_hand.js";
import { gameCard, pips, rich } from "./game_cards.js";
import { forgetNews } from "./game_story.js";
import { change, latestView } from "./live.js";
import { action, attempt, closeDialog, openDialog, redraw, sentence } from "./page.js";
import { showRules } from "./rules.js";
import { t } from "./words.js";

/** @import {Marks} from "./game_board.js" */
/** @import {GameSeat, GameView, Move, Taps} from "./types.js" */
/** @typedef {Taps & {move: Move}} Option */

const MOST_BUTTONS = 6;

/**
 * A card of the hand, by its position there, or a place; and how far a move with it has got.
 * @typedef {{card: string, copy?: number, place?: number, what?: string, targets: number[], pay: string,
 *     why?: {refused: string | null, rule: string | null}}} Choice
 * @type {Choice | null}
 */
let choice = null;
/** @type {number[]} Of a question's answer, when no card is chosen. */
let aimed = [];
let choiceTurn = 0;
/** @type {Option | null} */
let hint = null;

/** @param {GameView} view */
export function hearMoves({ own }) {
    if (own.turn !== choiceTurn) [choice, aimed, hint, choiceTurn] = [null, [], null, own.turn];
}

/**
 * Every move has one name here, so that a double tap makes one, whatever comes under the finger.
 * @param {Move} move
 * @param {number} turn
 */
export async function sendMove(move, turn) {
    forgetNews();
    try {
        await change("game/move", { turn, move });
    } catch (error) {
        // Its reply may have been lost after it was saved.
        if (error instanceof Refusal || latestView().own.turn === turn) throw error;
    }
}

/** @param {GameView} view */
function allOptions({ own }) {
    return own.taps.map((taps, place) => ({ ...taps, move: own.legal[place] }));
}

/** @param {GameView} view Those that what has been tapped still leads to. */
function options(view) {
    const [hand, targets] = [choice?.copy === undefined ? null : choice.card, choice?.targets ?? aimed];
    return allOptions(view).filter(
        (one) =>
            one.hand === hand &&
            one.place === (choice?.place ?? null) &&
            one.move.do !== "recycle" &&
            (!choice?.what || one.what === choice.what) &&
            targets.every((place, index) => one.targets[index] === place),
    );
}

/** @param {Option} option */
const isHinted = ({ move }) => JSON.stringify(move) === JSON.stringify(hint?.move);
const hintLine = () => hint && h("b", null, rich(t("Hint: {move}", { move: hint.text })));

/** @type {(view: GameView, option: Option) => Promise<void>} */
const play = ({ own }, { move }) => sendMove(choice?.pay ? { ...move, pay: choice.pay } : move, own.turn);

/**
 * @param {Choice} own
 * @param {Move} move One that it might have been tapped for.
 */
async function explain(own, move) {
    own.why = await ask("game/why", { move }).catch(() => undefined);
    redraw();
}

/**
 * @param {GameView} view
 * @param {Choice | null} next
 */
function choose(view, next) {
    [choice, aimed, hint] = [next, [], null];
    const found = next && findPlace(view.all, next.place);
    if (
        next &&
        view.own.seat &&
        !view.all.outcome &&
        !options(view).length &&
        (!found || found.seat.seat === view.own.seat)
    ) {
        const isDeployed = gameCard(next.card).durability !== undefined;
        const attack = found?.row === "ship" && { do: "attack", lane: found.lane };
        explain(
            next,
            attack ||
                (isDeployed && !found ? { do: "deploy", card: next.card, lane: 1 } : { do: "use", card: next.card }),
        );
    }
    redraw();
}

/**
 * @param {GameView} view
 * @param {number} place
 */
function tapPlace(view, place) {
    const targets = choice?.targets ?? aimed;
    const leading = options(view).filter((one) => one.targets[targets.length] === place);
    const { slot, seat, lane, row, target } = findPlace(view.all, place) ?? {};
    if (leading.length === 1 && leading[0].targets.length === targets.length + 1)
        return attempt("move", () => play(view, leading[0]));
    if (leading.length) targets.push(place);
    else if (choice?.copy !== undefined && options(view).length) {
        const isDeployed = gameCard(choice.card).durability !== undefined;
        const isOwnRow = seat?.seat === view.own.seat && row === gameCard(choice.card).type;
        if (isDeployed && !isOwnRow)
            choice.why = { refused: t("It goes in your own row of its kind, where the slots are lit."), rule: "grid" };
        else
            explain(
                choice,
                isDeployed ? { do: "deploy", card: choice.card, lane } : { do: "use", card: choice.card, target },
            );
    } else if (slot?.card && choice?.place !== place)
        return choose(view, { card: slot.card, place, targets: [], pay: "" });
    else if (!slot && seat) return showPiles(seat);
    else choice = null;
    return redraw();
}

/** @param {GameSeat} shown */
function showPiles(shown) {
    openDialog(shown.name, () => {
        /** @type {GameView} */
        const view = latestView();
        const seat = view.all.seats[shown.seat - 1];
        const recyclings =
            seat.seat === view.own.seat ? allOptions(view).filter(({ move }) => move.do === "recycle") : [];
        /** @type {(title: string, names: string[], pile: string) => unknown} */
        const part = (title, names, pile) =>
            names.length > 0 &&
            h(
                "div",
                null,
                h("h3", null, title),
                cardRow(names, (name) =>
                    showCard(
                        gameCard(name),
                        () => seat.seat === view.own.seat && pile && byHandButton(view, { card: name, pile }),
                    ),
                ),
            );
        return [
            h("p", null, t("Resources"), " ", seat.resources ? pips(seat.resources) : "0"),
            part(t("Scrap pile"), seat.scrap, "scrap") || h("p.dim", null, t("The scrap pile is empty.")),
            h(
                "div.choices",
                null,
                recyclings.map((one) =>
                    action("move", rich(sentence(one.text)), () => sendMove(one.move, view.own.turn)),
                ),
            ),
            recyclings.length > 0 && h("p.dim", null, t("A payment recycles what it needs by itself.")),
            part(t("Waiting on the table"), seat.waiting, ""),
            part(t("Removed from the game"), seat.removed, "removed"),
            byHandButton(view, { place: seat.place }),
        ];
    });
}

/**
 * @param {GameView} view
 * @returns {Marks}
 */
export function marksFor(view) {
    const [open, depth] = [options(view), (choice?.targets ?? aimed).length];
    const isAttacker = view.all.attacks.some(({ from }) => from === choice?.place);
    return {
        lit: new Set((hint && open.some(isHinted) ? [hint] : open).flatMap(({ targets }) => targets[depth] ?? [])),
        able: new Set(choice ? [] : view.own.taps.map(({ place }) => place)),
        chosen: choice?.place,
        attacks:
            choice?.copy !== undefined
                ? []
                : view.all.attacks.filter(({ from }) => !isAttacker || from === choice?.place),
        tap: (place) => tapPlace(view, place),
        showPiles,
    };
}

export function chosenCard() {
    return choice && gameCard(choice.card);
}

/** @param {GameView} view */
export function handRow(view) {
    return cardRow(
        view.own.hand ?? [],
        (card, copy) => choose(view, choice?.copy === copy ? null : { card, copy, targets: [], pay: "" }),
        (card, copy) =>
            `${choice?.copy === copy ? "chosen" : ""} ${view.own.taps.some(({ hand }) => hand === card) ? "able" : choice?.copy === copy ? "" : "idle"}`,
    );
}

/**
 * @param {Choice} own
 * @param {string} letters
 */
function payChoice(own, letters) {
    /** @param {string} letter */
    const button = (letter) => {
        const onclick = () => {
            own.pay = own.pay === letter ? "" : letter;
            redraw();
        };
        return h("button", { "aria-pressed": own.pay === letter, onclick }, pips(letter));
    };
    return (
        letters &&
        h(
            "div.row.paying",
            { role: "group", "aria-label": t("Pay first with") },
            h("span", null, t("Pay first with")),
            [...letters].map(button),
        )
    );
}

/**
 * The button that stands out never gives up something free.
 * @param {GameView} view
 * @param {Move} move
 */
function isUsual({ own }, move) {
    const may = (/** @type {string} */ verb) => own.legal.some((one) => one.do === verb);
    if (own.asks === "reaction") return move.do === "use";
    return may("draw") ? move.do === "draw" && !may("deploy") : ["end", "pass"].includes(move.do);
}

/**
 * A button for each move that needs no more taps on the board, and for each ability to choose between.
 * @param {GameView} view
 */
function moveButtons(view) {
    const [open, depth] = [options(view), (choice?.targets ?? aimed).length];
    const ready = open.filter((one) => one.targets.length === depth || one.move.do === "attack");
    if (!choice && view.own.asks === "reaction")
        ready.unshift(...allOptions(view).filter((one) => one.place !== null && !one.targets.length));
    const aiming = [
        ...new Set(open.filter((one) => !ready.includes(one) && one.move.do === "use").map(({ what }) => what)),
    ];
    /** @param {Option} one */
    const button = (one) => {
        const isMain = choice || isUsual(view, one.move);
        const work = () => (closeDialog(), play(view, one));
        return action(isMain ? "move.main" : "move", rich(sentence(one.text)), work);
    };
    const buttons = [
        ...ready.map(button),
        ...(aiming.length + ready.length > 1 ? aiming : []).map((what) =>
            h(
                "button",
                { onclick: () => (Object.assign(choice ?? {}, { what }), closeDialog()) },
                rich(sentence(what)),
            ),
        ),
    ];
    const showAll = () => openDialog(t("Choose"), () => h("div.choices", null, buttons));
    return buttons.length > MOST_BUTTONS ? h("button.main", { onclick: showAll }, t("Choose")) : buttons;
}

/**
 * @param {GameView} view
 * @param {Choice} own
 */
function choicePrompt(view, own) {
    const [card, open] = [gameCard(own.card), options(view)];
    const needsPlace = open.some((one) => one.targets.length > own.targets.length && one.move.do !== "attack");
    const look = () =>
        showCard(card, () =>
            byHandButton(view, own.copy === undefined ? { place: own.place } : { card: own.card, pile: "hand" }),
        );
    const rule = own.why?.rule;
    return [
        h(
            "p",
            { role: "status" },
            own.why?.refused
                ? [
                      rich(sentence(own.why.refused)),
                      rule && " · ",
                      rule && h("button.link", { onclick: () => showRules({ id: rule }) }, t("The rule")),
                  ]
                : [
                      hintLine() || h("b", null, card.title),
                      needsPlace && " · ",
                      needsPlace ? t("Tap a lit place.") : "",
                  ],
        ),
        !own.why?.refused && card.words && h("p.text", null, rich(card.words.replace(/\n+/g, " · "))),
        open.some(({ recycles }) => recycles) && h("p.text", null, t("Paying for it recycles from your scrap pile.")),
        payChoice(own, open[0]?.pays ?? ""),
        h(
            "div.row",
            null,
            moveButtons(view),
            h("button", { onclick: look }, t("Look")),
            h("button.quiet", { onclick: () => choose(view, null) }, t("Back")),
        ),
    ];
}

/** @param {GameView} view */
function advice({ own }) {
    if (own.asks === "turn")
        return own.taps.some(({ hand, place }) => hand || place !== null)
            ? t("Your turn. Tap a glowing card to play it.")
            : own.question;
    const isOnBoard = own.taps.some(({ hand, place, targets }) => !hand && place === null && targets.length);
    const isOnCard = own.taps.some(({ hand, place, targets }) => hand || (place !== null && targets.length));
    return `${own.question} ${isOnBoard ? t("Tap a lit place.") : isOnCard ? t("Tap a glowing card.") : ""}`;
}

/** @param {GameView} view */
export function prompt(view) {
    if (choice) return choicePrompt(view, choice);
    return (
        view.own.legal.length > 0 && [
            h("p", { role: "status" }, hintLine() || rich(sentence(advice(view) ?? ""))),
            h(
                "div.row",
                null,
                moveButtons(view),
                aimed.length > 0 && h("button.quiet", { onclick: () => choose(view, null) }, t("Back")),
            ),
        ]
    );
}

/** It chooses the move's card, and lights only the move's own target. */
export async function askForHint() {
    const { text, turn, move } = await ask("game/hint");
    if (turn === choiceTurn) {
        /** @type {GameView} */
        const view = latestView();
        hint = { hand: null, place: null, targets: [], what: "", pays: "", recycles: false, text, move };
        const { hand, place, targets } = allOptions(view).find(isHinted) ?? hint;
        const card = hand ?? (place === null ? null : findPlace(view.all, place)?.slot?.card);
        const where = hand ? { copy: view.own.hand?.indexOf(hand) } : { place: place ?? undefined };
        [choice, aimed, hint.targets] = [card ? { card, ...where, targets: [], pay: "" } : null, [], targets];
    }
    closeDialog();
}
