// The deck check: the cards on the table against the register.
import { ask } from "./api.js";
import { h } from "./dom.js";
import { ListForm } from "./list_form.js";
import { latestView, refresh } from "./live.js";
import { form, openDialog, redraw } from "./page.js";
import { field, findingList, menu, numberField, table } from "./parts.js";
import { t } from "./words.js";

/** @import {Finding, Organiser} from "./types.js" */
/** @typedef {{verdict: string, would_be_a_swap: boolean, findings: Finding[],
 *     differences: {zone: string, name: string, before: number, after: number}[]}} Check */

/** @param {Check} check */
function outcome({ verdict, differences, findings, would_be_a_swap }) {
    const [look, words] =
        verdict === "legal"
            ? ["good", t("The check passes")]
            : verdict === "undecided"
              ? ["doubt", t("The check is undecided")]
              : ["bad", t("The check fails")];
    const rows = differences.map(({ zone, name, before, after }) =>
        h(
            "tr",
            null,
            h("th", { scope: "row" }, name, zone !== "main" && h("small", null, t("Reserves"))),
            h("td.number", null, before),
            h("td.number.strong", null, after),
        ),
    );
    return h(
        "div.box",
        { made: (/** @type {Element} */ box) => setTimeout(() => box.scrollIntoView()) },
        h("p", null, h("span.badge", { class: look }, words)),
        would_be_a_swap && h("p", null, t("After a defeat this would be a legal swap. Is it game 2?")),
        findingList(findings),
        rows.length > 0 && table([t("Card"), `#${t("In the register")}`, `#${t("On the table")}`], rows),
    );
}

/** @param {string} player */
export function checkDeck(player) {
    const counted = new ListForm(`check ${player}`);
    /** @type {{check: Check, source: unknown} | null} */
    let last = null;
    /** @param {Record<string, string>} fields */
    const run = async ({ game, result }) => {
        const { source } = counted;
        last = {
            source,
            check: await ask("event/check", source, { player, ...(Number(game) > 1 && { game, result }) }),
        };
        await refresh();
    };
    const oninput = () => {
        last = null;
        redraw();
    };
    const results = [
        ["lost", t("Lost")],
        ["won", t("Won")],
        ["drawn", t("Drew")],
    ];
    openDialog(t("Deck check: {name}", { name: player }), () =>
        form(
            "check",
            run,
            h("p.dim", null, t("Give the cards that you counted at the table.")),
            counted.describe(),
            h(
                "div.pair",
                { oninput },
                numberField(t("Game of the match"), "game", { value: 1, min: 1, max: 99 }),
                field(t("The game before it"), menu({ name: "result" }, results)),
            ),
            h("button.main", { disabled: !counted.source }, t("Compare with the register")),
            h("div", { role: "status" }, last && last.source === counted.source && outcome(last.check)),
        ),
    );
}

export async function drawTable() {
    const { table } = await ask("event/draw");
    /** @type {Organiser} */
    const host = latestView().own;
    const players = host.rounds.at(-1)?.matches.find((match) => match.table === table)?.players ?? [];
    openDialog(t("Deck check"), () => [
        h("p.figure", null, t("The lot falls on table {table}.", { table })),
        h(
            "div.row",
            null,
            players.map((name) => h("button", { onclick: () => checkDeck(name) }, t("Check {name}", { name }))),
        ),
        h("p.dim", null, t("To check someone else, open that player under Players.")),
    ]);
}
