// The organiser's register: entries, links, drops and names.
import { askAll } from "./api.js";
import { h } from "./dom.js";
import { ListForm } from "./event_list.js";
import { change, refresh } from "./live.js";
import { action, closeDialog, form, openDialog, sentence, tell } from "./page.js";
import { field, showRoomLink, verdictBadge } from "./parts.js";
import { counted, t } from "./words.js";

/** @import {Entrant, Entry, Organiser} from "./types.js" */

/** @param {Entry} entry */
function whyLeftOut({ player, result, reason }) {
    const words = { name: player ?? "?", reason: reason ?? "" };
    if (result === "held") return t("Held for fi-event settle: {name} ({reason})", words);
    if (result === "older") return t("Passed over: {name} ({reason})", words);
    return t("Refused: {name} ({reason})", words);
}

/** @param {string} [player] Without one, the lists name their players. */
function enterLists(player) {
    const lists = new ListForm(player);
    lists.check();
    /** @param {Record<string, string>} fields */
    const enter = async (fields) => {
        /** @type {Entry[]} */
        const entries = await askAll("event/enter", lists.source, {
            player: player ?? fields.player,
            force: fields.force,
        });
        await refresh();
        const left = entries.filter((entry) => entry.reason !== null);
        const taken = counted(
            entries.length - left.length,
            "{count} list is registered.",
            "{count} lists are registered.",
        );
        const told = [taken, ...left.map(whyLeftOut)].join("\n");
        if (left.some((entry) => entry.result !== "older")) throw new Error(told);
        lists.type("");
        closeDialog();
        tell(told);
    };
    openDialog(player ?? t("Enter lists"), () =>
        form(
            "enter",
            enter,
            !player && field(t("Player, unless the lists say"), h("input", { name: "player" })),
            lists.describe(),
            h(
                "label.tick",
                null,
                h("input", { type: "checkbox", name: "force" }),
                t("Take it even if it is illegal or late"),
            ),
            h("button.main", { disabled: !lists.source }, t("Save")),
        ),
    );
}

/** @param {Entrant} entrant */
function manage({ player, dropped, address }) {
    /** @type {(route: string, more?: object) => Promise<void>} */
    const act = async (route, more) => {
        const { warnings = [] } = await change(route, { player, ...more });
        closeDialog();
        tell(warnings.map(sentence).join("\n"));
    };
    openDialog(player, () => [
        address && h("p.dim", null, address),
        h(
            "div.row",
            null,
            action("link", t("Link"), () => showRoomLink(player, { player })),
            h("button", { onclick: () => enterLists(player) }, t("Enter a list")),
            action("drop", dropped ? t("Bring back") : t("Drop this player"), () =>
                act(dropped ? "event/return" : "event/drop"),
            ),
        ),
        form(
            "rename.row.fill",
            ({ name }) => act("event/rename", { name }),
            field(t("Name"), h("input", { name: "name", value: player, required: true })),
            h("button", null, t("Rename")),
        ),
    ]);
}

/** @param {Organiser} host */
export function entrantsTab(host) {
    /** @type {(fields: Record<string, string>, form: HTMLFormElement) => Promise<void>} */
    const add = async ({ name }, own) => {
        await change("event/add", { name });
        own.reset();
    };
    return [
        h(
            "div.row",
            null,
            action("guests.main", t("The players' link"), () => showRoomLink(t("The players' link"), { guests: true })),
            h("button", { onclick: () => enterLists() }, t("Enter lists")),
        ),
        form(
            "add.row.fill",
            add,
            field(t("A new player's name"), h("input", { name: "name", required: true })),
            h("button", null, t("Add")),
        ),
        h(
            "ul.people",
            null,
            host.players.map((entrant) =>
                h(
                    "li",
                    { key: `${entrant.player} ${entrant.slot}` },
                    h(
                        "div",
                        null,
                        h("b", null, entrant.player),
                        h("span", null, [entrant.slot, entrant.dropped && t("dropped")].filter(Boolean).join(" · ")),
                    ),
                    entrant.verdict ? verdictBadge(entrant.verdict) : h("span.badge", null, t("No list")),
                    h(
                        "button",
                        { onclick: () => manage(entrant), "aria-label": t("Manage {name}", { name: entrant.player }) },
                        "…",
                    ),
                ),
            ),
        ),
    ];
}
