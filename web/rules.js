// The rules, the glossary and the rulings, with their search.
import { ask, askAll, inTurn, messageOf } from "./api.js";
import { h, valueOf } from "./dom.js";
import { openDialog, redraw, sentence } from "./page.js";
import { menu, withIcons } from "./parts.js";
import { t } from "./words.js";

/** @import {Term} from "./types.js" */
/** @typedef {{kind: string, id: string, title: string, text: string, summary: boolean}} Rule */

const TYPING_MILLISECONDS = 200;
const MOST_FOUND = 12;
const OPEN_AT_FIRST = 3;

/** @type {Term[]} */
let terms = [];

async function loadTerms() {
    if (terms.length) return;
    const set = await ask("cards", undefined, { terms: 1 });
    terms = [...set.factions, ...set.types];
}

function kinds() {
    return [
        ["rules", t("Rules")],
        ["reminders", t("Reminder cards")],
        ["glossary", t("Glossary")],
        ["rulings", t("Rulings")],
    ];
}

/**
 * @param {Rule} rule
 * @param {string} words That found it.
 * @param {boolean} isSought
 * @param {boolean} isOpen
 */
function ruleBox({ kind, id, title, text }, words, isSought, isOpen) {
    return h(
        "details",
        { key: `${words} ${kind} ${id}`, class: isSought && "sought", open: isSought || isOpen },
        h("summary", null, title, words && kind === "ruling" && h("i", null, ` · ${t("ruling")}`)),
        h("p", null, withIcons(text, terms)),
    );
}

/** @param {{words?: string, card?: string, id?: string, part?: string}} [start] What to look for, or to open. */
export function showRules({ words = "", card = "", id = "", part = "rules" } = {}) {
    let [kind, fault, timer] = [part, "", 0];
    /** @type {Rule[] | null} */
    let found = null;
    const run = inTurn(async () => {
        try {
            await loadTerms();
            const query = words.trim() ? { q: words, limit: MOST_FOUND } : card ? { card } : { kind };
            [found, fault] = [await askAll("rules", undefined, query), ""];
        } catch (error) {
            [found, fault] = [null, messageOf(error)];
        }
        redraw();
        document.querySelector(".rules .sought")?.scrollIntoView();
    });
    /** @param {Event} event */
    const oninput = (event) => {
        [words, card, id] = [valueOf(event), "", ""];
        clearTimeout(timer);
        timer = setTimeout(run, TYPING_MILLISECONDS);
    };
    /** @param {string} chosen */
    const choose = (chosen) => {
        [kind, words, card, id] = [chosen, "", "", ""];
        run();
    };
    /** @type {(rule: Rule, place: number) => unknown} */
    const entry = (rule, place) =>
        ruleBox(
            rule,
            words,
            rule.id === id,
            (Boolean(words.trim() || card) && place < OPEN_AT_FIRST) || (!words && kind === "reminders"),
        );
    openDialog(t("Rules and rulings"), () =>
        h(
            "div.rules",
            null,
            h(
                "div.row.fill",
                { role: "search" },
                h("input", {
                    type: "search",
                    value: words,
                    placeholder: t("Search"),
                    "aria-label": t("Search the rules"),
                    oninput,
                }),
                menu({ value: kind, "aria-label": t("Part of the rules") }, kinds(), choose),
            ),
            h("p.fault", { role: "status" }, sentence(fault)),
            found?.length === 0 && h("p.empty", null, card ? t("No ruling names this card.") : t("Nothing matches.")),
            found?.map(entry),
            found?.some((rule) => rule.summary) && h("p.dim", null, t("These are summaries, not the official text.")),
        ),
    );
    run();
}
