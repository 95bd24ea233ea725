// How lists come into the builder and leave it: pasted, uploaded, kept, and in links.
import { ask, askAll, send } from "./api.js";
import { set, sizeOf } from "./cards.js";
import { h } from "./dom.js";
import { closeDialog, confirmFirst, form, openDialog, showTab, tell } from "./page.js";
import { field, filePicker, findingList, showLink } from "./parts.js";
import { nameOf } from "./shelf.js";
import { counted, t } from "./words.js";

/** @import {Shelf} from "./shelf.js" */
/** @import {List, Report} from "./types.js" */

/**
 * Once it is in the builder, a list has only the cards that were read. So what reading it found is told now.
 * @param {Shelf} shelf
 * @param {string | File} source
 */
async function take(shelf, source) {
    /** @type {Report[]} */
    const reports = await askAll("validate", source);
    const findings = reports.flatMap((report) => report.findings);
    if (reports.every((report) => report.verdict === "unreadable")) {
        throw new Error(findings.map((finding) => finding.message).join("\n"));
    }
    const ids = (await askAll("read", source)).map((list) => shelf.add(list));
    shelf.open(ids[0]);
    closeDialog();
    showTab("list");
    const title = counted(ids.length, "{count} list is imported", "{count} lists are imported");
    if (!findings.length) tell(title);
    else openDialog(title, () => [findingList(findings, true), h("button.main", { onclick: closeDialog }, t("Go on"))]);
}

/** @param {Shelf} shelf */
export function openList(shelf) {
    openDialog(t("Import a list"), () =>
        form(
            "import",
            (fields) => take(shelf, fields.text),
            field(
                t("Paste it here"),
                h("textarea", { name: "text", rows: 8, required: true, placeholder: "2 Pod\n1 Mind" }),
            ),
            h(
                "div.row",
                null,
                h("button.main", null, t("Import")),
                filePicker(t("Choose a file"), (file) => take(shelf, file)),
            ),
            h("p.dim", null, t("A text, a spreadsheet, a document or another tool's deck. It becomes a new list.")),
        ),
    );
}

/** @param {Shelf} shelf */
export function showLists(shelf) {
    /** @param {string} id */
    const open = (id) => {
        shelf.open(id);
        closeDialog();
    };
    /** @param {string} id */
    const remove = (id) =>
        confirmFirst(t("Delete"), t("Delete “{name}” for good?", { name: nameOf(shelf.lists[id]) }), async () =>
            shelf.remove(id),
        );
    openDialog(t("My lists"), () => [
        h(
            "ul.people",
            null,
            Object.entries(shelf.lists).map(([id, list]) =>
                h(
                    "li",
                    { key: id },
                    h(
                        "div",
                        null,
                        h("b", null, nameOf(list)),
                        h("span", null, counted(sizeOf(list.cards), "{count} card", "{count} cards")),
                    ),
                    h("button", { onclick: () => open(id) }, t("Open")),
                    h("button.quiet", { onclick: () => remove(id) }, t("Delete")),
                ),
            ),
        ),
        h("button.main", { onclick: () => open(shelf.add({ cards: [] })) }, t("New list")),
        h("p.dim", null, t("They are kept in this browser.")),
    ]);
}

/** @param {List} list The link holds it after the "#", so the server keeps nothing. */
export async function share(list) {
    const text = await send("write", { ...list, player: null });
    const link = `${set.url}#${new URLSearchParams({ list: await text.text() })}`;
    await showLink(t("Share"), link, t("The link holds a copy of the list as it is now."));
}

/** @param {Shelf} shelf */
export async function openSharedList(shelf) {
    const text = new URLSearchParams(location.hash.slice(1)).get("list");
    if (!text) return;
    shelf.open(shelf.add(await ask("read", text)));
    history.replaceState(null, "", location.pathname);
    showTab("list");
}
