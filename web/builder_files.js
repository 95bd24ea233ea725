// How lists come into the builder and leave it: pasted, uploaded, kept, and in links.
import { ask, askAll, download, send } from "./api.js";
import { set, sizeOf } from "./cards.js";
import { h } from "./dom.js";
import { showTab } from "./frame.js";
import { action, closeDialog, confirmFirst, form, openDialog, tell } from "./page.js";
import { field, filePicker, findingList, showLink } from "./parts.js";
import { leadingCards, nameOf } from "./shelf.js";
import { counted, t } from "./words.js";

/** @import {Shelf} from "./shelf.js" */
/** @import {List, Report} from "./types.js" */

/**
 * Once it is in the builder, a list has only the cards that were read. So what reading it found is told now.
 * @param {Shelf} shelf
 * @param {string | File} source
 */
export async function take(shelf, source) {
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
    else
        openDialog(title, () => [
            findingList(findings, { withLines: true }),
            h("button.main", { onclick: closeDialog }, t("Go on")),
        ]);
}

/** @param {Shelf} shelf */
export function openList(shelf) {
    openDialog(t("Import a list"), () =>
        form(
            "import",
            (fields) => take(shelf, fields.text),
            field(
                t("Paste it here"),
                h("textarea", {
                    name: "text",
                    rows: 8,
                    required: true,
                    placeholder: t("A count and a card on each line"),
                }),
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

/** @param {List} list */
function contents(list) {
    const size = counted(sizeOf(list.cards), "{count} card", "{count} cards");
    return list.cards.length ? `${size} (${leadingCards(list)}${list.cards.length > 3 ? "…" : ""})` : size;
}

/** @param {Shelf} shelf */
export function showLists(shelf) {
    /** @param {string} id */
    const open = (id) => {
        shelf.open(id);
        closeDialog();
    };
    /** @param {string} id */
    const remove = (id) => {
        const list = shelf.lists[id];
        const question = t("Delete “{name}” for good? It has {contents}.", {
            name: nameOf(list),
            contents: contents(list),
        });
        confirmFirst(t("Delete"), question, async () => shelf.remove(id));
    };
    const saveAll = async () => {
        const lists = Object.values(shelf.lists).filter((list) => list.cards.length);
        const texts = [];
        for (const list of lists) texts.push(await (await send("write", list)).text());
        download(new Blob([texts.join("---\n")], { type: "text/plain" }), `${t("my-lists")}.txt`);
    };
    openDialog(t("My lists"), () => [
        h(
            "ul.people.lists",
            null,
            Object.entries(shelf.lists).map(([id, list]) =>
                h(
                    "li",
                    { key: id },
                    h(
                        "div",
                        null,
                        h("b", null, nameOf(list)),
                        h("span", null, contents(list), id === shelf.id && ` · ${t("open now")}`),
                    ),
                    h("button", { onclick: () => open(id) }, t("Open")),
                    h("button.quiet", { onclick: () => remove(id) }, t("Delete")),
                ),
            ),
        ),
        h(
            "div.row",
            null,
            h("button.main", { onclick: () => open(shelf.add({ cards: [] })) }, t("New list")),
            action("all", t("Save them all"), saveAll, {
                disabled: !Object.values(shelf.lists).some((list) => list.cards.length),
            }),
            filePicker(t("Load a saved file"), (file) => take(shelf, file)),
        ),
        h("p.dim", null, t("They are kept in this browser, which may clear them: Safari does after a week unused.")),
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
