// A search of cards. The server reads it, so fi-query(7) works as well as plain words.
import { ask, inTurn, messageOf, Refusal, send } from "./api.js";
import { cardOf, hasCosts, orders, set } from "./cards.js";
import { h, valueOf } from "./dom.js";
import { redraw, sentence } from "./page.js";
import { menu } from "./parts.js";
import { t } from "./words.js";

/** @import {Content} from "./dom.js" */

const TYPING_MILLISECONDS = 150;
const TILES_AT_A_TIME = 24;

/** @param {string} q */
async function findInSet(q) {
    const text = await (await send("search", undefined, { q, list: 1 })).text();
    return [...text.matchAll(/^\d+ (.*)$/gm)].map(([, name]) => ({ name }));
}

/**
 * The card's name that a text may be a slip for. A list of that one card is told it.
 * @param {string} name
 * @returns {Promise<string>}
 */
async function nearestName(name) {
    /** @type {{findings?: {suggestion?: string}[]}} */
    const report = await ask("validate", { cards: [{ name, count: 1 }] }).catch(() => ({}));
    return report.findings?.find(({ suggestion }) => suggestion)?.suggestion ?? "";
}

/**
 * A phrase as a query: "free ships without Slow".
 * @param {string} text
 * @param {boolean} inTexts Whether a word may also be in a card's text.
 */
function queryOf(text, inTexts) {
    if (new RegExp('[:<>=/"()]').test(text)) return text;
    const idle = t("a an the that with which are is of to card cards").split(" ");
    const words = text
        .toLowerCase()
        .replace(new RegExp(`(?:${t("cost|costs|costing")}) (\\d+)`, "g"), "cost=$1")
        .split(/\s+/)
        .filter(Boolean);
    /** @param {string} word */
    const term = (word) => {
        if (t("free").split(" ").includes(word) && hasCosts()) return "cost=0";
        if (t("cheap").split(" ").includes(word) && hasCosts() && !inTexts) return "cost<=2";
        if (word === t("without")) return "not";
        return inTexts && !/^(not|or|and)$|[-=]/.test(word) ? `(${word} or text:"${word}")` : word;
    };
    return words
        .filter((word) => words.length < 2 || !idle.includes(word))
        .map(term)
        .join(" ");
}

/** @param {unknown} error What the server says of a query is for those who write them. */
export function searchFault(error) {
    return error instanceof Refusal && error.status === 422
        ? t("That search is not understood. Try plain words.")
        : messageOf(error);
}

export class Search {
    text = "";
    faction = "";
    type = "";
    cost = "";
    order = "faction";
    room = TILES_AT_A_TIME;
    fault = "";
    nearest = "";
    timer = 0;
    /** @type {Set<string> | null} null lets every card through. */
    found = null;

    /** @param {(query: string) => Promise<{name: string}[]>} [find] */
    constructor(find = findInSet) {
        this.run = inTurn(async () => {
            const filters = [this.faction && `faction:${this.faction}`, this.type && `type:${this.type}`, this.cost];
            /** @param {string} words */
            const run = (words) =>
                find([...filters, words && (filters.some(Boolean) ? `(${words})` : words)].filter(Boolean).join(" "));
            const text = this.text.trim();
            try {
                // As typed, then as a phrase, and then in the cards' texts too.
                const queries = new Set([text, queryOf(text, false), queryOf(text, true)]);
                let cards = null;
                for (const query of text || filters.some(Boolean) ? queries : [])
                    if (!cards?.length) cards = await run(query);
                this.found = cards && new Set(cards.map((card) => cardOf(card.name).name));
                this.fault = "";
                this.nearest = text && !cards?.length && find === findInSet ? await nearestName(text) : "";
            } catch (error) {
                this.found = new Set();
                this.fault = searchFault(error);
            }
            redraw();
        });
    }

    /** @param {{name: string}} card */
    matches(card) {
        return !this.found || this.found.has(card.name);
    }

    /** @param {Partial<Pick<Search, "text" | "faction" | "type" | "cost" | "order">>} wish */
    change(wish) {
        Object.assign(this, wish, { room: TILES_AT_A_TIME });
        clearTimeout(this.timer);
        this.timer = setTimeout(this.run, wish.text ? TYPING_MILLISECONDS : 0);
        redraw();
    }

    /**
     * Only so many are drawn, and more as their end comes near, so that a large set stays quick.
     * @template Item
     * @param {Item[]} items Those that match.
     * @param {(item: Item) => Content} tile
     */
    tiles(items, tile) {
        const more = () => {
            this.room += TILES_AT_A_TIME;
            redraw();
        };
        /** @param {Element} button */
        const made = (button) => {
            const watcher = new IntersectionObserver(
                (sights) => {
                    if (!sights.some((sight) => sight.isIntersecting)) return;
                    watcher.disconnect();
                    more();
                },
                { rootMargin: "600px" },
            );
            watcher.observe(button);
        };
        return [
            !items.length &&
                !this.fault &&
                h(
                    "div.empty",
                    null,
                    h("p", null, t("No card matches.")),
                    this.nearest &&
                        h(
                            "button",
                            { onclick: () => this.change({ text: this.nearest }) },
                            t("Search for {name}", { name: this.nearest }),
                        ),
                ),
            h("ul.tiles", null, items.slice(0, this.room).map(tile)),
            items.length > this.room && h("button", { key: this.room, made, onclick: more }, t("Show more cards")),
        ];
    }

    clear() {
        this.found = null;
        this.change({ text: "", faction: "", type: "", cost: "" });
    }

    /** @param {string[][]} [moreOrders] */
    controls(moreOrders = []) {
        const types = [["", t("All types")], ...set.types.map((type) => [type.id, type.plural])];
        const factions = [["", t("All factions")], ...set.factions.map((faction) => [faction.id, faction.name])];
        const costs = [
            ["", t("Any cost")],
            ["is:opener", t("Free, with income")],
            ...[1, 2, 3, 4].map((cost) => [`cost<=${cost}`, t("Cost up to {cost}", { cost })]),
            ["cost>=5", t("Cost 5 or more")],
        ];
        return h(
            "div.search",
            { role: "search" },
            h("input", {
                type: "search",
                value: this.text,
                placeholder: t("Search: a name, a word…"),
                "aria-label": t("Search the cards"),
                autocapitalize: "none",
                spellcheck: "false",
                oninput: (/** @type {Event} */ event) => this.change({ text: valueOf(event) }),
            }),
            menu({ value: this.faction, "aria-label": t("Faction") }, factions, (faction) => this.change({ faction })),
            menu({ value: this.type, "aria-label": t("Type") }, types, (type) => this.change({ type })),
            hasCosts() && menu({ value: this.cost, "aria-label": t("Cost") }, costs, (cost) => this.change({ cost })),
            menu({ value: this.order, "aria-label": t("Order") }, [...orders(), ...moreOrders], (order) =>
                this.change({ order }),
            ),
            h("p.fault", { role: "status" }, sentence(this.fault)),
        );
    }
}
