// The forms for a new draft and a new event.
import { ask } from "./api.js";
import { h } from "./dom.js";
import { changedSettings, matchFields, roundFields } from "./event_settings.js";
import { closeDialog, form, openDialog, redraw } from "./page.js";
import { field, menu, numberField, tick } from "./parts.js";
import { language, t } from "./words.js";

/** @import {Folder, Room} from "./types.js" */

/** @param {{kind: string} & Record<string, unknown>} wish What is empty is left to the server. */
async function make(wish) {
    const { host } = await ask("rooms", Object.fromEntries(Object.entries(wish).filter(([, value]) => value !== "")));
    closeDialog();
    setTimeout(() => location.assign(`${wish.kind}#${host.token}`));
}

/** @param {Folder} folder */
function cardsField({ sets, set }) {
    /** @type {Record<string, string>} */
    const titles = {
        practice: t("Made-up cards, for practice"),
        "future-invaders": "Future Invaders",
        invaders: "Invaders",
    };
    const options = [
        ["", titles[set] ?? set],
        ...sets.filter((name) => name !== set).map((name) => [name, titles[name] ?? name]),
    ];
    return field(t("Cards"), menu({ name: "cards" }, options));
}

/**
 * @param {Folder} folder
 * @param {(name: string) => void} [choose]
 */
function formatField({ formats }, choose) {
    return field(
        t("Format"),
        menu({ name: "format" }, [["", t("As usual")], ...formats.map(({ name, title }) => [name, title])], choose),
    );
}

function styles() {
    return [
        ["swiss", t("Swiss")],
        ["round-robin", t("Round robin")],
        ["knockout", t("Knockout")],
        ["double-elimination", t("Double elimination")],
    ];
}

function seedField() {
    return field(t("A seed, to get the same lots again"), h("input", { name: "seed", autocomplete: "off" }));
}

/**
 * @param {Folder} folder
 * @param {Room} [draft] Whose seats it is for.
 */
export function newEvent(folder, draft) {
    let [style, format] = ["swiss", ""];
    const usualName = draft?.name || new Date().toLocaleDateString(language, { dateStyle: "long" });
    /** @param {Record<string, string>} fields */
    const send = (fields) => {
        const source = draft ? { drafts: [draft.host.token] } : { cards: fields.cards, format };
        return make({
            kind: "event",
            name: fields.name.trim() || usualName,
            style,
            seed: fields.seed,
            ...source,
            ...changedSettings(fields, {}),
        });
    };
    /** @type {(set: (value: string) => void) => (value: string) => void} */
    const choosing = (set) => (value) => {
        set(value);
        redraw();
    };
    openDialog(t("New event"), () =>
        form(
            "event",
            send,
            field(t("The event's name"), h("input", { name: "name", placeholder: usualName })),
            draft
                ? h("p.dim", null, t("The draft's seats are registered, with their arsenals."))
                : h(
                      "div.choices",
                      null,
                      cardsField(folder),
                      formatField(
                          folder,
                          choosing((name) => (format = name)),
                      ),
                  ),
            field(
                t("Pairing"),
                menu(
                    {},
                    styles(),
                    choosing((name) => (style = name)),
                ),
            ),
            roundFields({}, style),
            h(
                "details",
                null,
                h("summary", null, t("More options")),
                matchFields(
                    {},
                    !draft && folder.formats.some(({ name, teams }) => name === (format || folder.format) && teams),
                ),
                seedField(),
            ),
            h("button.main", null, t("Make the event")),
        ),
    );
}

/** @param {Folder} folder */
export function newDraft(folder) {
    let mode = "booster";
    const modes = [
        ["booster", t("Booster: all pick at once")],
        ["packet", t("Packet: ten cards go round")],
        ["open", t("Open: the pool lies face up")],
    ];
    /** @param {Record<string, string>} fields */
    const send = ({ names, bots, picks, pool_size, ...fields }) => {
        const people = names.split(/[\n,]/).flatMap((name) => (name.trim() ? { name: name.trim() } : []));
        const others = Array.from({ length: Number(bots) }, (_, place) => ({
            name: t("Bot {number}", { number: place + 1 }),
            bot: true,
        }));
        if (people.length + others.length < 2) throw new Error(t("A draft needs two seats. Add a name, or a bot."));
        const ticks = { snake: "snake" in fields, random_seating: "random_seating" in fields };
        return make({ kind: "draft", ...fields, ...ticks, picks, pool_size, mode, seats: [...people, ...others] });
    };
    /** @param {string} chosen */
    const choose = (chosen) => {
        mode = chosen;
        redraw();
    };
    openDialog(t("New draft"), () =>
        form(
            "draft",
            async (fields) => send(fields),
            field(t("The players, one on each line"), h("textarea", { name: "names", rows: 4, required: true })),
            h("div.choices", null, numberField(t("Bots"), "bots", { value: 0, max: 255 }), cardsField(folder)),
            field(t("Kind of draft"), menu({}, modes, choose)),
            h(
                "details",
                null,
                h("summary", null, t("More options")),
                field(t("The draft's name"), h("input", { name: "name" })),
                formatField(folder),
                h(
                    "div.pair",
                    null,
                    numberField(t("Picks for each seat"), "picks", { min: 1, max: 10000, placeholder: t("As usual") }),
                    numberField(t("Cards in the pool"), "pool_size", {
                        min: 1,
                        max: 100000,
                        placeholder: t("As usual"),
                    }),
                ),
                field(
                    t("Your own pool, as a list"),
                    h("textarea", { name: "pool", rows: 3, placeholder: t("A count and a card on each line") }),
                ),
                tick(t("Shuffle the seats"), { name: "random_seating" }),
                mode === "open" && tick(t("Every second round runs backwards"), { name: "snake" }),
                seedField(),
            ),
            h("button.main", null, t("Deal the draft")),
        ),
    );
}
