// Carrying out an unplayed card by hand. Everyone sees each change in the log.
import { set } from "./cards.js";
import { h } from "./dom.js";
import { findPlace, placeInWords } from "./game_board.js";
import { gameCard } from "./game_cards.js";
import { sendMove } from "./game_moves.js";
import { latestView } from "./live.js";
import { closeDialog, form, openDialog } from "./page.js";
import { field, menu, numberField } from "./parts.js";
import { t } from "./words.js";

/** @import {Content} from "./dom.js" */
/** @import {GameView, Move} from "./types.js" */
/** @typedef {{place?: number, card?: string, pile?: string}} Thing A place, or a card of one's own pile. */

const MOST = 999;

/**
 * @param {string} name
 * @param {GameView} view As it was when the dialog was opened.
 * @param {(fields: Record<string, string>) => Move} moveOf
 * @param {string} label
 * @param {...Content} fields
 */
function moveForm(name, view, moveOf, label, ...fields) {
    /** @param {Record<string, string>} values */
    const send = async (values) => {
        await sendMove(moveOf(values), view.own.turn);
        closeDialog();
    };
    return form(`${name}.box`, send, h("div.pair", null, fields), h("button", null, label));
}

/** @type {(label: string, name: string) => Content} */
const changeField = (label, name) =>
    numberField(label, name, { min: -MOST, max: MOST, placeholder: "−2, +3", inputmode: "text" });

/**
 * @param {GameView} view
 * @param {(row: string | undefined) => boolean} fits
 */
function emptySlots({ all, own }, fits) {
    const seats = [...all.seats].sort((one, other) => Number(other.seat === own.seat) - Number(one.seat === own.seat));
    return seats
        .flatMap((seat) => (seat.out ? [] : [...seat.ships, ...seat.structures]))
        .filter(({ place, card }) => !card && fits(findPlace(all, place)?.row))
        .map(({ place }) => [place, placeInWords(all, place)]);
}

/**
 * @param {GameView} view
 * @param {object} source As a move names it.
 * @param {string} [row] Where it could stand.
 */
function putForm(view, source, row) {
    const piles = [
        ["hand", t("Its owner's hand")],
        ["scrap", t("The scrap pile")],
        ["bottom", t("Under the arsenal")],
        ["top", t("On top of the arsenal")],
        ["shuffle", t("Shuffled into the arsenal")],
        ["nowhere", t("Out of the game")],
    ];
    /** @param {Record<string, string>} fields */
    const moveOf = ({ to }) => ({
        do: "put",
        ...source,
        ...(/^\d/.test(to) ? { to: findPlace(view.all, Number(to))?.target } : { into: to }),
    });
    const label = "card" in source || "target" in source ? t("Move it to") : t("Move your arsenal's top card to");
    return moveForm(
        "put",
        view,
        moveOf,
        t("Move the card"),
        field(label, menu({ name: "to" }, [...piles, ...emptySlots(view, (one) => one === row)])),
    );
}

/**
 * @param {GameView} view
 * @param {object} target
 */
function seatForms(view, target) {
    const resources = set.factions.filter(({ letter }) => letter).map(({ letter, name }) => [letter, name]);
    /** @param {Record<string, string>} fields */
    const token = ({ to, weapons, durability }) => {
        const slot = findPlace(view.all, Number(to));
        return {
            do: "make",
            to: slot?.target,
            weapons: slot?.row === "ship" ? Number(weapons) : 0,
            durability: Number(durability),
        };
    };
    return [
        moveForm(
            "gain",
            view,
            ({ resource, amount }) => ({ do: "adjust", target, resource, amount: Number(amount) }),
            t("Change the resources"),
            field(t("Resource"), menu({ name: "resource" }, resources)),
            changeField(t("Change by"), "amount"),
        ),
        putForm(view, { pile: "arsenal" }),
        moveForm(
            "token",
            view,
            token,
            t("Make a token"),
            field(
                t("Slot"),
                menu(
                    { name: "to" },
                    emptySlots(view, () => true),
                ),
            ),
            numberField(t("Weapons"), "weapons", { value: 1, max: MOST }),
            numberField(t("Durability"), "durability", { value: 1, min: 1, max: MOST }),
        ),
    ];
}

/** @param {Thing} thing */
export function showByHand({ place, card, pile }) {
    /** @type {GameView} */
    const view = latestView();
    const { slot, row, target } = findPlace(view.all, place) ?? {};
    /** @param {Record<string, string>} fields */
    const adjustment = ({ durability, weapons = "" }) => ({
        do: "adjust",
        target,
        durability: Number(durability),
        weapons: Number(weapons),
    });
    const title = place === undefined ? gameCard(card ?? "").title : placeInWords(view.all, place);
    openDialog(t("By hand: {thing}", { thing: title }), () => [
        h("p.dim", null, t("For what a card says and the game does not play. Everyone sees it in the log.")),
        target &&
            moveForm(
                "adjust",
                view,
                adjustment,
                t("Change it"),
                changeField(t("Change its durability by"), "durability"),
                row === "ship" && changeField(t("Its weapons by"), "weapons"),
            ),
        target && !slot
            ? seatForms(view, target)
            : putForm(view, target ? { target } : { card, pile }, row ?? gameCard(card ?? "").type),
    ]);
}

/**
 * @param {GameView} view
 * @param {Thing} thing
 */
export function byHandButton({ all, own }, thing) {
    return own.by_hand && !all.outcome && h("button", { onclick: () => showByHand(thing) }, t("By hand"));
}
