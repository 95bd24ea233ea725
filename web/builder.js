// The builder's page: the cards on one side, and the list on the other.
import { ask, messageOf } from "./api.js";
import { openList, openSharedList, share, showLists } from "./builder_files.js";
import { complete, opponentList, opponents, suggest, tryAgainst } from "./builder_tools.js";
import {
    cardOf,
    changed,
    copiesIn,
    face,
    inWords,
    learn,
    lookButton,
    set,
    sizeOf,
    sorted,
    stackList,
} from "./cards.js";
import { h, valueOf } from "./dom.js";
import { frame, showTab } from "./frame.js";
import { newGame } from "./new_game.js";
import { action, attempt, redraw, showPage, speak } from "./page.js";
import { field, findingList, menu, stepper, verdictBadge } from "./parts.js";
import { Search } from "./search.js";
import { nameOf, Shelf } from "./shelf.js";
import { exportButtons, Study } from "./study.js";
import { counted, t } from "./words.js";

/** @import {Card, Finding, Stack} from "./types.js" */

const RETRY_MILLISECONDS = 2000;

/** @type {Shelf} */
let shelf;
const search = new Search();
const study = new Study(() => shelf.list);

/**
 * @param {"cards" | "reserves"} zone
 * @param {Card} card
 * @param {number} step
 */
function add(zone, card, step) {
    shelf.edit({ [zone]: changed(shelf.list[zone], card.name, step) });
    speak(`${card.title} ×${copiesIn(shelf.list[zone], card.name)}`);
}

/**
 * @param {"cards" | "reserves"} zone
 * @param {Card} card
 */
function copies(zone, card) {
    return stepper(card.title, copiesIn(shelf.list[zone], card.name), (step) => add(zone, card, step));
}

/** @param {Card} card */
function bothZones(card) {
    return h(
        "div.zones",
        null,
        h("div", { role: "group", "aria-label": t("Arsenal") }, t("Arsenal"), copies("cards", card)),
        h("div", { role: "group", "aria-label": t("Reserves") }, t("Reserves"), copies("reserves", card)),
    );
}

/** @param {Card} card */
function tile(card) {
    return h(
        "li.tile",
        { key: card.name, class: copiesIn(shelf.list.cards, card.name) > 0 && "held" },
        h(
            "button.card",
            { "aria-label": t("Add {card}", { card: inWords(card) }), onclick: () => add("cards", card, 1) },
            face(card),
        ),
        h(
            "div",
            null,
            copies("cards", card),
            lookButton(card, () => bothZones(card)),
        ),
    );
}

/** @type {Record<string, Card[]>} */
const inOrder = {};

function cardsTab() {
    const cards = (inOrder[search.order] ??= sorted(set.cards, search.order)).filter((card) => search.matches(card));
    const [faction, type] = [set.factions[0], set.types[0]];
    const examples = [
        faction?.name,
        type?.plural,
        faction && type && `${type.name} ${faction.name}`,
        set.factions[0]?.letter && t("Draw"),
    ].flatMap((text) => text || []);
    return [
        search.controls(),
        h(
            "div.row.apart",
            null,
            h("p.dim", { role: "status" }, counted(cards.length, "{count} card", "{count} cards")),
            h("a.skip", { href: "#list", onclick: skipToList }, t("Skip to the list")),
            h(
                "details.examples",
                null,
                h("summary", null, t("Examples")),
                h(
                    "div.row",
                    null,
                    examples.map((text) => h("button", { onclick: () => search.change({ text }) }, text)),
                ),
            ),
        ),
        search.tiles(cards, tile),
    ];
}

/** @param {Event} event */
function skipToList(event) {
    event.preventDefault();
    showTab("list");
    /** @type {HTMLElement} */ (document.querySelector("#list input")).focus();
}

function verdictLine() {
    const { list } = shelf;
    const reserves = sizeOf(list.reserves);
    return h(
        "p.verdict",
        { "aria-busy": study.isStale && list.cards.length > 0 },
        study.report && verdictBadge(study.report.verdict),
        h(
            "span",
            null,
            counted(sizeOf(list.cards), "{count} card", "{count} cards"),
            reserves > 0 && t(", and {count} in reserve", { count: reserves }),
        ),
    );
}

function listHead() {
    const { list } = shelf;
    const formats = [...new Set([...(set.formats ?? []), list.format || set.format])];
    const oninput = (/** @type {Event} */ event) => shelf.edit({ name: valueOf(event) || null });
    return h(
        "div.row.fill",
        null,
        field(t("Name"), h("input", { value: list.name ?? "", placeholder: nameOf(list), oninput })),
        Boolean(set.formats?.length) &&
            field(
                t("Format"),
                menu(
                    { value: list.format || set.format },
                    formats.map((name) => [name, set.format_titles?.[name] ?? name]),
                    (format) => shelf.edit({ format }),
                ),
            ),
    );
}

/** @param {Finding} finding */
function mend({ code, card = "", suggestion, allowed }) {
    const { cards, reserves } = shelf.list;
    const copies = copiesIn(cards, card);
    /** @param {Stack[]} [stacks] */
    const renamed = (stacks) => changed(changed(stacks, card, -Infinity), suggestion ?? "", copiesIn(stacks, card));
    if (suggestion && copies + copiesIn(reserves, card)) {
        const onclick = () => shelf.edit({ cards: renamed(cards), reserves: renamed(reserves) });
        return h("button", { onclick }, t("Use {card}", { card: cardOf(suggestion).title }));
    }
    const drop = () => shelf.edit({ cards: changed(cards, card, -copies) });
    if (code === "unknown-card" && copies) return h("button", { onclick: drop }, t("Take it out"));
    const keep = () => shelf.edit({ cards: changed(cards, card, (allowed ?? 0) - copies) });
    return (
        code === "too-many-copies" &&
        copies > (allowed ?? copies) &&
        h("button", { onclick: keep }, t("Keep {count}", { count: allowed ?? 0 }))
    );
}

function listTab() {
    const { list } = shelf;
    const disabled = !list.cards.length;
    return [
        listHead(),
        h("div", { role: "status" }, verdictLine()),
        disabled && h("p.empty", null, t("Tap a card to add it, or let the toolkit complete a list for you.")),
        h(
            "div.tools",
            null,
            h("button.main", { onclick: () => complete(shelf) }, t("Complete")),
            set.can_be_played &&
                h(
                    "button.main",
                    {
                        onclick: () => newGame(list, opponents(shelf), (choice) => opponentList(shelf, choice)),
                        disabled,
                    },
                    t("Play a game"),
                ),
            action("suggest", t("Suggest"), () => suggest(shelf), { disabled }),
            h("button", { onclick: () => tryAgainst(shelf), disabled }, t("Duel")),
            h("button", { onclick: () => openList(shelf) }, t("Import")),
            exportButtons(list),
            action("share", t("Share"), () => share(list), { disabled }),
            h("button", { onclick: () => showLists(shelf) }, t("My lists")),
            h("button", { onclick: () => shelf.undo(), "aria-disabled": !shelf.earlier.length }, t("Undo")),
        ),
        h("div", { role: "status" }, study.report && findingList(study.report.findings, { mend })),
        study.describe(),
        h(
            "div",
            null,
            stackList(list.cards, (stack) => copies("cards", cardOf(stack.name)), bothZones),
        ),
        sizeOf(list.reserves) > 0 &&
            h(
                "div",
                null,
                h("h2", null, t("Reserves")),
                stackList(list.reserves ?? [], (stack) => copies("reserves", cardOf(stack.name)), bothZones),
            ),
    ];
}

function describe() {
    return frame({
        title: t("Arsenal builder"),
        note: set.made_up ? t("Made-up cards") : !set.complete && t("Only some cards are known"),
        top: study.isCutOff && h("p.banner", { role: "alert" }, t("The connection is lost. Trying again…")),
        tabs: [
            { id: "cards", label: t("Cards"), content: cardsTab() },
            { id: "list", label: t("My list"), content: listTab(), beside: true },
        ],
        bottom: h("button.summary.narrow", { onclick: () => showTab("list") }, verdictLine(), t("See the list")),
    });
}

export async function startBuilder() {
    try {
        learn(await ask("cards"));
    } catch (error) {
        showPage(() =>
            frame({ title: t("Arsenal builder"), top: h("p.banner", { role: "alert" }, messageOf(error)), tabs: [] }),
        );
        setTimeout(startBuilder, RETRY_MILLISECONDS);
        return;
    }
    shelf = new Shelf(set.set, () => {
        study.refresh();
        redraw();
    });
    study.refresh();
    showPage(describe);
    await attempt("open", () => openSharedList(shelf));
}
