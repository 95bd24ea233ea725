// Entering the score of a match.
import { h } from "./dom.js";
import { action, closeDialog, openDialog, redraw } from "./page.js";
import { stepper } from "./parts.js";
import { t } from "./words.js";

/** @import {Score} from "./types.js" */

/**
 * @param {string} title
 * @param {string[]} names Of the two players.
 * @param {Score | null} start
 * @param {(score: Score) => Promise<unknown>} send
 */
export function askScore(title, names, start, send) {
    const score = [...(start ?? [0, 0, 0])];
    const labels = [...names.map((name) => t("Games won by {name}", { name })), t("Games drawn")];
    const submit = async () => {
        await send(score);
        closeDialog();
    };
    openDialog(title, () => [
        h(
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
        ),
        action("score.main", t("Send the result"), submit, { disabled: !score.some(Boolean) }),
    ]);
}
