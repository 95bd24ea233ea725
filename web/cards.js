// Cards: their facts from the server, their faces, and stacks of them.
import { address } from "./api.js";
import { h } from "./dom.js";
import { openDialog } from "./page.js";
import { showRules } from "./rules.js";
import { compareNames, t } from "./words.js";

/** @import {Content} from "./dom.js" */
/** @import {Card, CardSet, Stack, Term} from "./types.js" */

/** @type {Map<string, Card>} */
const known = new Map();
/** @type {CardSet} */
export let set = {
    set: "",
    made_up: false,
    complete: true,
    format: "",
    keywords: {},
    factions: [],
    types: [],
    rarities: [],
    cards: [],
};

/** @param {CardSet} more */
export function learn(more) {
    set = more;
    for (const card of more.cards) known.set(card.name, card).set(card.title, card);
}

/** @param {string} name */
export function knows(name) {
    return known.has(name);
}

/**
 * @param {string} name In English, or in the page's language.
 * @returns {Card}
 */
export function cardOf(name) {
    return known.get(name) ?? { name, title: name, is_unlisted: true };
}

/** @type {(terms: Term[], id: string | undefined) => Term | undefined} */
const termOf = (terms, id) => terms.find((term) => term.id === id);

/** @type {(terms: Term[], id: string | undefined) => number} */
const placeOf = (terms, id) => (id ? terms.findIndex((term) => term.id === id) : terms.length);

/** @param {string | undefined} letters */
export function unitsInWords(letters) {
    if (letters === undefined) return t("unknown");
    const kinds = [...new Set(letters)].map((letter) => {
        const name = set.factions.find((faction) => faction.letter === letter)?.name ?? letter;
        return `${letters.split(letter).length - 1} ${name}`;
    });
    return kinds.join(" + ") || "0";
}

export function hasCosts() {
    return set.factions.some((faction) => faction.letter);
}

/** @param {string} text Its icons, such as [T][O], become words. */
export function withoutIcons(text) {
    return text.replace(/(\[[A-Z]\])+/g, (icons) => {
        const letters = icons.replace(/[[\]]/g, "");
        return set.types.find((type) => type.letter === letters)?.name ?? unitsInWords(letters);
    });
}

/** @param {string} keyword With any number: "Bombard 2". */
function keywordOf(keyword) {
    const [, base = "", number = ""] = keyword.match(/^(.*?) ?(\d*)$/) ?? [];
    const known = set.keywords[base];
    const name = `${known?.name ?? base} ${number}`.trim();
    const meaning = known?.meaning.replace(/^[^:.]* N\s?: /, "").replace(/\bN\b/g, number || "N");
    return { name, meaning };
}

/** @param {Card} card */
function facts(card) {
    if (card.is_unlisted) return [];
    const kind = [termOf(set.factions, card.faction), termOf(set.types, card.type), termOf(set.rarities, card.rarity)];
    return [
        kind.flatMap((term) => term?.name ?? []).join(" · "),
        hasCosts() && t("Cost: {units}", { units: unitsInWords(card.cost) }),
        hasCosts() && card.income !== "" && t("Income: {units}", { units: unitsInWords(card.income) }),
        card.weapons !== undefined && t("Weapons: {count}", { count: card.weapons }),
        card.durability !== undefined && t("Durability: {count}", { count: card.durability }),
        card.keywords
            ?.map((keyword) => keywordOf(keyword).name)
            .filter((name) => !card.words?.includes(name))
            .join(", "),
        card.words && withoutIcons(card.words),
        card.is_unplayed && t("The game does not play all of this text. Carry the rest out by hand."),
        card.is_summary && t("This is a summary, not the official text."),
    ].flatMap((fact) => fact || []);
}

/** @param {Card} card */
export function inWords(card) {
    return [card.title, ...facts(card)].map((fact) => fact.replace(/\.$/, "")).join(". ");
}

/** @param {Card} card */
export function colourOf(card) {
    return termOf(set.factions, card.faction)?.colour;
}

/** @param {Card} card */
export function pictureOf(card) {
    return address("picture", { card: card.name, signature: card.signature });
}

/**
 * The card as it prints. Its facts show until the picture has come, or if there is none.
 * @param {Card} card
 */
export function face(card) {
    /** @param {Event} event */
    const onload = (event) => /** @type {Element} */ (event.target).classList.add("loaded");
    const src = pictureOf(card);
    return h(
        "span.face",
        { "--faction": colourOf(card), "aria-hidden": true },
        h("b", null, card.title),
        facts(card).map((fact) => h("span", null, fact)),
        !card.is_unlisted && h("img", { key: src, loading: "lazy", src, alt: "", onload }),
    );
}

/**
 * @param {Card} card
 * @param {() => Content} [controls]
 */
export function showCard(card, controls) {
    openDialog(card.title, () =>
        h(
            "div.closeup",
            null,
            face(card),
            h(
                "div",
                null,
                controls?.(),
                h(
                    "ul.facts",
                    null,
                    facts(card).map((fact) => h("li", null, fact)),
                    card.keywords
                        ?.map(keywordOf)
                        .map(({ name, meaning }) => meaning && h("li", null, h("b", null, name), ` · ${meaning}`)),
                ),
                !set.made_up &&
                    !card.is_unlisted &&
                    h("button", { onclick: () => showRules({ card: card.name }) }, t("Rulings")),
            ),
        ),
    );
}

/**
 * @param {Card} card
 * @param {() => Content} [controls]
 */
export function lookButton(card, controls) {
    const label = t("Look at {name}", { name: card.title });
    return h(
        "button.look",
        { "aria-label": label, onclick: () => showCard(card, controls) },
        h(
            "svg",
            { viewBox: "0 0 24 24", "aria-hidden": true },
            h("path", { d: "M10 4a6 6 0 100 12 6 6 0 000-12m4.500 10.500L20 20" }),
        ),
    );
}

/** @type {Record<string, (card: Card) => number>} */
const measures = {
    faction: (card) => placeOf(set.factions, card.faction),
    cost: (card) => card.units ?? 1000,
    type: (card) => placeOf(set.types, card.type),
    name: () => 0,
};

export function orders() {
    return [
        ["faction", t("By faction")],
        ["cost", t("By cost")],
        ["type", t("By type")],
        ["name", t("By name")],
    ];
}

/**
 * @template {{name: string}} Item
 * @param {Item[]} items
 * @param {string} order
 */
export function sorted(items, order) {
    const keys = order === "name" ? [] : [measures[order] ?? measures.faction, measures.cost];
    return items
        .map((item) => ({ item, card: cardOf(item.name), ranks: keys.map((key) => key(cardOf(item.name))) }))
        .sort(
            (one, other) =>
                one.ranks[0] - other.ranks[0] ||
                one.ranks[1] - other.ranks[1] ||
                compareNames(one.card.title, other.card.title),
        )
        .map(({ item }) => item);
}

/** @param {Stack[]} [stacks] */
export function sizeOf(stacks = []) {
    return stacks.reduce((sum, stack) => sum + stack.count, 0);
}

/**
 * @param {Stack[] | undefined} stacks
 * @param {string} name
 */
export function copiesIn(stacks, name) {
    return sizeOf(stacks?.filter((stack) => cardOf(stack.name).name === cardOf(name).name));
}

/**
 * @param {Stack[] | undefined} stacks They are left as they are.
 * @param {string} name
 * @param {number} step
 * @returns {Stack[]}
 */
export function changed(stacks, name, step) {
    const own = { name: cardOf(name).name, count: copiesIn(stacks, name) + step };
    return [...(stacks ?? []).filter((stack) => cardOf(stack.name).name !== own.name), ...(own.count > 0 ? [own] : [])];
}

/**
 * A line for each stack, under the heading of its type.
 * @param {Stack[]} stacks
 * @param {(stack: Stack) => Content} [ending] In the place of the count.
 * @param {(card: Card) => Content} [controls] For a closer look.
 */
export function stackList(stacks, ending, controls) {
    return [...set.types, undefined].map((type) => {
        const own = sorted(
            stacks.filter((stack) => termOf(set.types, cardOf(stack.name).type) === type),
            "cost",
        );
        return (
            own.length > 0 &&
            h(
                "div.stacks",
                { key: type?.id ?? "" },
                h("h3", null, type?.plural ?? t("Other cards"), h("span", null, sizeOf(own))),
                h(
                    "ul",
                    null,
                    own.map((stack) => {
                        const card = cardOf(stack.name);
                        return h(
                            "li",
                            { key: card.name, "--faction": colourOf(card) },
                            h(
                                "button",
                                { onclick: () => showCard(card, () => controls?.(card)) },
                                h("span.cost", { "aria-hidden": true }, card.units ?? "?"),
                                card.title,
                            ),
                            ending ? ending(stack) : h("b", null, `×${stack.count}`),
                        );
                    }),
                ),
            )
        );
    });
}
