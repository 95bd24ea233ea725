// The builder's lists, which this browser keeps. A list that comes in is a new one, so none is ever overwritten.
import { cardOf, set, sizeOf } from "./cards.js";
import { tell } from "./page.js";
import { randomDigits, recall, remember } from "./storage.js";
import { t } from "./words.js";

/** @import {List} from "./types.js" */

const MOST_UNDOS = 200;

export class Shelf {
    /** @type {Record<string, List>} */
    lists = {};
    id = "";
    /** @type {List[]} */
    earlier = [];

    /**
     * @param {string} setName Each card set has its own lists.
     * @param {() => void} onChange
     */
    constructor(setName, onChange) {
        this.key = `lists-${setName}`;
        this.onChange = onChange;
        this.lists = recall(this.key) ?? {};
        const last = recall(`${this.key}-open`);
        this.id = last in this.lists ? last : (Object.keys(this.lists)[0] ?? randomDigits());
        // Another tab may change them too.
        addEventListener("storage", () => {
            const before = JSON.stringify(this.list);
            this.lists = recall(this.key) ?? this.lists;
            // An undo from here would wipe what was done there.
            if (JSON.stringify(this.list) !== before) this.earlier = [];
            onChange();
        });
    }

    /** @returns {List} */
    get list() {
        return this.lists[this.id] ?? { cards: [] };
    }

    save() {
        if (!remember(this.key, this.lists) || !remember(`${this.key}-open`, this.id)) {
            tell(t("This browser does not keep your lists. Download this one before you leave."), true);
        }
        this.onChange();
    }

    /** @param {Partial<List>} changes */
    edit(changes) {
        this.earlier = [...this.earlier.slice(-MOST_UNDOS), this.list];
        this.lists[this.id] = { ...this.list, ...changes };
        this.save();
    }

    undo() {
        this.lists[this.id] = this.earlier.pop() ?? this.list;
        this.save();
    }

    /** @param {string} id */
    open(id) {
        this.id = id;
        this.earlier = [];
        this.save();
    }

    /**
     * @param {List} list
     * @returns {string} Its id, which is that of an equal list if there is one.
     */
    add(list) {
        const same = Object.keys(this.lists).find((id) => essence(this.lists[id]) === essence(list));
        const id = same ?? randomDigits();
        this.lists[id] = list;
        this.save();
        return id;
    }

    /** @param {string} id */
    remove(id) {
        delete this.lists[id];
        if (id === this.id) this.open(Object.keys(this.lists)[0] ?? randomDigits());
        else this.save();
    }
}

/** @param {List} list What makes two lists the same. */
function essence({ name, player, format, cards, reserves }) {
    const zones = [cards, reserves].map((stacks = []) =>
        stacks.map((one) => `${cardOf(one.name).name} ${one.count}`).sort(),
    );
    return JSON.stringify([name ?? null, player ?? null, format || set.format, zones]);
}

/** @param {List} list Its cards with the most copies, by which one with no name is known. */
export function leadingCards(list) {
    return [...list.cards]
        .sort((one, other) => other.count - one.count)
        .slice(0, 3)
        .map((stack) => cardOf(stack.name).title)
        .join(", ");
}

/** @param {List} list */
export function nameOf(list) {
    const factions = set.factions
        .filter((faction) => !faction.neutral)
        .map(({ id, name }) => ({
            name,
            size: sizeOf(list.cards.filter((stack) => cardOf(stack.name).faction === id)),
        }))
        .filter(({ size }) => size)
        .sort((one, other) => other.size - one.size);
    const main = factions.slice(0, 2).map(({ name }) => name);
    return list.name || list.player || main.join(" + ") || leadingCards(list) || t("New list");
}
