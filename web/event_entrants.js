// The organiser's register, and the ways into it.
import { askAll } from "./api.js";
import { h, valueOf } from "./dom.js";
import { manage, penaltiesInWords } from "./event_manage.js";
import { memberFields, memberMenu } from "./event_player.js";
import { waitingList } from "./event_waiting.js";
import { ListForm } from "./list_form.js";
import { change, latestView, refresh } from "./live.js";
import { action, closeDialog, form, openDialog, redraw, sentence, tell } from "./page.js";
import { field, filePicker, showRoomLink, tick, verdictBadge } from "./parts.js";
import { counted, t } from "./words.js";

/** @import {Entrant, Entry, Organiser, Tournament} from "./types.js" */

const FEW_PLAYERS = 12;

let sought = "";

/** @param {Entry} entry */
function whyLeftOut({ player, result, reason }) {
    const words = { name: player ?? "?", reason: reason ?? "" };
    if (result === "held") return t("Held until you settle it: {name} ({reason})", words);
    if (result === "older") return t("Passed over: {name} ({reason})", words);
    return t("Refused: {name} ({reason})", words);
}

/**
 * @param {{player: string, members?: string[]}} [entrant] Without one, the lists name their players.
 * @param {string} [text] To start from.
 */
export function enterLists(entrant, text) {
    const lists = new ListForm(entrant?.player);
    if (text && !lists.text) lists.type(text);
    const hasTeams = latestView().all.team_size > 0;
    lists.check();
    /** @param {Record<string, string>} fields */
    const enter = async (fields) => {
        const whose = entrant && (hasTeams ? { team: entrant.player } : { player: entrant.player });
        /** @type {Entry[]} */
        const entries = await askAll("event/enter", lists.source, { ...fields, ...whose });
        await refresh();
        const left = entries.filter((entry) => entry.reason !== null);
        const taken = counted(
            entries.length - left.length,
            "{count} list is registered.",
            "{count} lists are registered.",
        );
        const told = [taken, ...left.map(whyLeftOut)].join("\n");
        // What the event has not kept is only here.
        if (left.some((entry) => entry.result === "refused" && (entry.entry === null || entries.length === 1)))
            throw new Error(told);
        lists.type("");
        closeDialog();
        tell(told, left.length > 0);
    };
    openDialog(entrant?.player ?? t("Enter lists"), () =>
        form(
            "enter",
            enter,
            !entrant && hasTeams && field(t("The team's name"), h("input", { name: "team" })),
            entrant
                ? memberMenu(
                      entrant.members ?? [],
                      latestView().own.players.filter((/** @type {Entrant} */ one) => one.player === entrant.player),
                  )
                : field(t("Player, unless the lists say"), h("input", { name: "player" })),
            lists.describe(),
            tick(t("Take it even if it is illegal or late"), { name: "force" }),
            h("button.main", { disabled: !lists.source }, t("Save")),
        ),
    );
}

function enterRoster() {
    /** @param {string | File} source */
    const enter = async (source) => {
        /** @type {Entry[]} */
        const entries = await askAll("event/roster", source);
        await refresh();
        const added = entries.filter(({ result }) => result === "added").length;
        const told = [
            counted(added, "{count} name is added.", "{count} names are added."),
            ...entries.filter(({ reason }) => reason).map(whyLeftOut),
        ];
        if (told.length > 1) throw new Error(told.join("\n"));
        closeDialog();
        tell(told[0]);
    };
    openDialog(t("Add many names"), () =>
        form(
            "roster",
            ({ names }) => enter(names),
            field(
                latestView().all.team_size ? t("A team on each line, as in Reds: Ann, Bo") : t("A name on each line"),
                h("textarea", { name: "names", rows: 8, required: true }),
            ),
            h("div.row", null, h("button.main", null, t("Add")), filePicker(t("Or choose a file"), enter)),
        ),
    );
}

/**
 * A player has a row for each list.
 * @param {Entrant[]} rows
 * @param {Tournament} event
 * @param {Organiser} host
 */
function entrantLine(rows, event, host) {
    const [entrant] = rows;
    const { player, members, dropped, fixed_table: table, checks } = entrant;
    const lacking = members?.filter((name) => !rows.some(({ slot }) => slot === name)) ?? [];
    const notes = [
        (members ?? rows.flatMap(({ slot }) => slot ?? [])).join(", "),
        entrant.verdict && lacking.length > 0 && t("no list from {names}", { names: lacking.join(", ") }),
        dropped && t("dropped"),
        penaltiesInWords(host.penalties.flatMap((one) => (one.player === player ? one.penalty : []))),
        table && t("Table {table}", { table }),
        checks > 0 && counted(checks, "{count} deck check", "{count} deck checks"),
    ];
    const verdict = ["illegal", "undecided", "legal"].find((worst) => rows.some((row) => row.verdict === worst));
    return h(
        "li",
        { key: player },
        h("div", null, h("b", null, player), h("span", null, sentence(notes.filter(Boolean).join(" · ")))),
        verdict && !lacking.length ? verdictBadge(verdict) : h("span.badge", null, t("No list")),
        h(
            "button",
            { onclick: () => manage(entrant, event, host), "aria-label": t("Manage {name}", { name: player }) },
            "…",
        ),
    );
}

/**
 * @param {Tournament} event
 * @param {Organiser} host
 */
export function entrantsTab(event, host) {
    /** @type {(fields: Record<string, string>, form: HTMLFormElement) => Promise<void>} */
    const add = async ({ name, ...members }, own) => {
        await change("event/add", { name, members: Object.values(members) });
        // The next name may have been begun meanwhile.
        if (new FormData(own).get("name") === name) own.reset();
    };
    /** @type {Map<string, Entrant[]>} */
    const players = new Map();
    for (const row of host.players) players.set(row.player, [...(players.get(row.player) ?? []), row]);
    const isLong = players.size > FEW_PLAYERS;
    const shown = [...players].filter(([name]) => !isLong || name.toLowerCase().includes(sought.trim().toLowerCase()));
    /** @param {Event} typing */
    const oninput = (typing) => {
        sought = valueOf(typing);
        redraw();
    };
    return [
        waitingList(host),
        h(
            "div.row",
            null,
            action("guests.main", t("The players' link"), () => showRoomLink(t("The players' link"), { guests: true })),
            h("button", { onclick: () => enterLists() }, t("Enter lists")),
            h("button", { onclick: enterRoster }, t("Add many names")),
        ),
        form(
            event.team_size ? "add.box" : "add.row.fill",
            add,
            field(
                event.team_size ? t("A new team's name") : t("A new player's name"),
                h("input", { name: "name", required: true }),
            ),
            memberFields(event),
            h("button", null, t("Add")),
        ),
        isLong &&
            h("input", {
                type: "search",
                value: sought,
                placeholder: t("Find a player"),
                "aria-label": t("Find a player"),
                oninput,
            }),
        h(
            "ul.people",
            null,
            shown.map(([, rows]) => entrantLine(rows, event, host)),
        ),
    ];
}
