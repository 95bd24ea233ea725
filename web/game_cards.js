// A game's cards: their facts, which are fetched as they come into sight, and their small faces.
import { ask, inTurn } from "./api.js";
import { cardOf, colourOf, knows, learn, pictureOf, set, withoutIcons } from "./cards.js";
import { h } from "./dom.js";
import { redraw } from "./page.js";
import { withIcons } from "./parts.js";
import { t } from "./words.js";

/** @import {Content} from "./dom.js" */
/** @import {Slot} from "./types.js" */

const RETRY_MILLISECONDS = 2000;
const FEW_PIPS = 4;
const WEAPONS = "M12 5a7 7 0 100 14 7 7 0 000-14m0-4v7m0 8v7M1 12h7m8 0h7";
export const SHIELD = "M12 2l8 3v7c0 5-4 8-8 10-4-2-8-5-8-10V5z";

/** @type {Set<string>} */
const wanted = new Set();

/** @type {() => Promise<void>} */
export const fetchCards = inTurn(async () => {
    const names = [...wanted].filter((name) => !knows(name));
    try {
        if (names.length || !set.url) learn(await ask("game/cards", { names }));
        redraw();
    } catch {
        setTimeout(fetchCards, RETRY_MILLISECONDS);
    }
});

/** @param {string} name */
export function gameCard(name) {
    if (!knows(name) && !wanted.has(name)) setTimeout(fetchCards);
    wanted.add(name);
    return cardOf(name);
}

/** @param {string} text */
export function rich(text) {
    return withIcons(text, set.factions).map((piece) => (typeof piece === "string" ? withoutIcons(piece) : piece));
}

/**
 * @param {string} [letters] Many of one kind are a number and one icon.
 * @param {number} [few]
 */
export function pips(letters = "", few = FEW_PIPS) {
    /** @param {string} letter */
    const run = (letter) => {
        const count = letters.split(letter).length - 1;
        return letters.length > few && count > 1 ? `${count}[${letter}]` : `[${letter}]`.repeat(count);
    };
    return h("span.pips", null, rich([...new Set(letters)].map(run).join("")));
}

/** @param {string} path */
export function icon(path) {
    return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: path }));
}

/**
 * The card's name, picture and figures as they print, without its text.
 * @param {string} name
 * @param {Slot} [slot] Where it stands; a card in a hand shows its cost.
 * @returns {Content}
 */
export function smallFace(name, slot) {
    const card = gameCard(name);
    const { weapons, durability, income } = slot ?? card;
    const isHurt = slot && (slot.durability ?? 0) < (slot.full ?? 0);
    return h(
        "span.small",
        { "--faction": colourOf(card), "--art": !card.is_unlisted && `url("${pictureOf(card)}")`, "aria-hidden": true },
        h("b", null, card.title),
        h(
            "span.art",
            null,
            slot ? h("span.notes", null, slot.notes?.join(" · ")) : pips(card.cost, 2),
            h("span.income", null, income && ["+", pips(income, 2)]),
        ),
        h(
            "span.figures",
            null,
            h("span", null, weapons !== undefined && [weapons, icon(WEAPONS)]),
            card.is_unplayed ? h("i", { title: t("Played by hand") }, "✋") : slot && card.words && h("i", null, "✦"),
            durability === undefined
                ? h("small", null, set.types.find(({ id }) => id === card.type)?.name)
                : h("span", { class: isHurt && "hurt" }, icon(SHIELD), durability),
        ),
    );
}
