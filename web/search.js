// A search of cards, in the language of fi-query(7), which the server reads.
import { inTurn, messageOf } from "./api.js";
import { cardOf, orders, set } from "./cards.js";
import { h, valueOf } from "./dom.js";
import { redraw, sentence } from "./page.js";
import { menu } from "./parts.js";
import { t } from "./words.js";

const TYPING_MILLISECONDS = 150;

export class Search {
    text = "";
    faction = "";
    type = "";
    order = "faction";
    fault = "";
    timer = 0;
    /** @type {Set<string> | null} null lets every card through. */
    found = null;

    /** @param {(query: string) => Promise<{name: string}[]>} find */
    constructor(find) {
        this.run = inTurn(async () => {
            const query = [
                this.faction && `faction:${this.faction}`,
                this.type && `type:${this.type}`,
                this.text.trim() && (this.faction || this.type ? `(${this.text})` : this.text),
            ]
                .filter(Boolean)
                .join(" ");
            try {
                this.found = query ? new Set((await find(query)).map((card) => cardOf(card.name).name)) : null;
                this.fault = "";
            } catch (error) {
                this.fault = messageOf(error);
            }
            redraw();
        });
    }

    /** @param {{name: string}} card */
    matches(card) {
        return !this.found || this.found.has(card.name);
    }

    /** @param {Partial<Pick<Search, "text" | "faction" | "type" | "order">>} wish */
    change(wish) {
        Object.assign(this, wish);
        clearTimeout(this.timer);
        this.timer = setTimeout(this.run, wish.text ? TYPING_MILLISECONDS : 0);
        redraw();
    }

    clear() {
        this.found = null;
        this.change({ text: "", faction: "", type: "" });
    }

    /** @param {string[][]} [moreOrders] */
    controls(moreOrders = []) {
        const types = [["", t("All types")], ...set.types.map((type) => [type.id, type.plural])];
        const factions = [["", t("All factions")], ...set.factions.map((faction) => [faction.id, faction.name])];
        return h(
            "div.search",
            { role: "search" },
            h("input", {
                type: "search",
                value: this.text,
                placeholder: t("Search: a name, cost<=2, text:draw…"),
                "aria-label": t("Search the cards"),
                autocapitalize: "none",
                spellcheck: "false",
                oninput: (/** @type {Event} */ event) => this.change({ text: valueOf(event) }),
            }),
            menu({ value: this.faction, "aria-label": t("Faction") }, factions, (faction) => this.change({ faction })),
            menu({ value: this.type, "aria-label": t("Type") }, types, (type) => this.change({ type })),
            menu({ value: this.order, "aria-label": t("Order") }, [...orders(), ...moreOrders], (order) =>
                this.change({ order }),
            ),
            h("p.fault", { role: "status" }, sentence(this.fault)),
        );
    }
}
