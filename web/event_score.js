// Entering the score of a match.
import { h } from "./dom.js";
import { action, closeDialog, openDialog, redraw } from "./page.js";
import { field, menu, stepper } from "./parts.js";
import { t } from "./words.js";

/** @import {Score} from "./types.js" */

/**
 * @param {string[]} names
 * @param {number[]} score
 * @param {number[]} forfeits
 */
function winnerMenu(names, score, forfeits) {
    const choose = (/** @type {string} */ place) => {
        score.fill(0)[Number(place)] = 1;
        redraw();
    };
    /** @type {[number, string][]} */
    const choices = [...names, t("Nobody: a draw")].flatMap((name, place) =>
        forfeits.includes(place) ? [] : [[place, name]],
    );
    const place = score.indexOf(1);
    return field(t("Winner"), menu({ value: String(place) }, place < 0 ? [[place, ""], ...choices] : choices, choose));
}

/**
 * @param {string[]} names
 * @param {number[]} score
 */
function gameSteppers(names, score) {
    const labels = [...names.map((name) => t("Games won by {name}", { name })), t("Games drawn")];
    return h(
        "div.zones",
        { "aria-live": "polite" },
        labels.map((label, place) =>
            h(
                "div",
                null,
                label,
                stepper(label, score[place], (step) => {
                    score[place] += step;
                    redraw();
                }),
            ),
        ),
    );
}

/**
 * @param {string} title
 * @param {{players: string[], forfeits?: number[]}} match With the players in the score's order.
 * @param {Score | null} start
 * @param {(score: Score) => Promise<unknown>} send
 * @param {() => unknown} [more] What else the dialog offers.
 */
export function askScore(title, { players: names, forfeits = [] }, start, send, more) {
    const score = [...(start ?? [0, ...names.map(() => 0)])];
    const submit = async () => {
        await send(score);
        closeDialog();
    };
    openDialog(title, () => [
        names.length > 2 ? winnerMenu(names, score, forfeits) : gameSteppers(names, score),
        action("score.main", t("Send the result"), submit, { disabled: !score.some(Boolean) }),
        more?.(),
    ]);
}
