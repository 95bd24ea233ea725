// The form in which a player gives a list, and is told at once what to mend.
import { askAll, inTurn, messageOf, token } from "./api.js";
import { h, valueOf } from "./dom.js";
import { redraw, sentence } from "./page.js";
import { field, filePicker, findingList, verdictBadge } from "./parts.js";
import { recall, remember } from "./storage.js";
import { counted, t } from "./words.js";

/** @import {Finding, Report} from "./types.js" */

const TYPING_MILLISECONDS = 300;

export class ListForm {
    /** @type {File | null} */
    file = null;
    /** @type {Report[]} */
    reports = [];
    /** @type {unknown} What the reports are of. */
    checked = null;
    fault = "";
    timer = 0;

    /** @param {string} [whose] Where a page has a form for each player. */
    constructor(whose = "") {
        this.key = `entry-${token}${whose}`;
        /** @type {string} It survives a reload. */
        this.text = recall(this.key) ?? "";
    }

    check = inTurn(async () => {
        const { source } = this;
        try {
            this.reports = source ? await askAll("validate", source) : [];
            this.checked = source;
            this.fault = "";
        } catch (error) {
            this.reports = [];
            this.fault = messageOf(error);
        }
        redraw();
    });

    get source() {
        return this.file ?? (this.text.trim() ? this.text : null);
    }

    /** @param {string} text */
    type(text) {
        this.text = text;
        this.file = null;
        remember(this.key, text || null);
        clearTimeout(this.timer);
        this.timer = setTimeout(this.check, TYPING_MILLISECONDS);
    }

    /** @param {File} file */
    async choose(file) {
        this.file = file;
        await this.check();
    }

    /** @param {Finding} finding */
    mend({ card, suggestion, line = 0 }) {
        const lines = this.text.split("\n");
        if (!card || !suggestion || !lines[line - 1]?.includes(card)) return null;
        const onclick = () => {
            lines[line - 1] = lines[line - 1].replace(card, () => suggestion);
            this.type(lines.join("\n"));
            redraw();
        };
        return h("button", { type: "button", onclick }, t("Use {card}", { card: suggestion }));
    }

    describe() {
        const oninput = (/** @type {Event} */ event) => {
            this.type(valueOf(event));
            redraw();
        };
        return [
            field(
                t("The list, typed or pasted"),
                h("textarea", {
                    rows: 7,
                    value: this.text,
                    placeholder: t("A count and a card on each line"),
                    spellcheck: "false",
                    oninput,
                }),
            ),
            h(
                "div.row",
                null,
                filePicker(t("Or choose a file"), (file) => this.choose(file)),
                h("span.dim", null, this.file?.name),
            ),
            h(
                "div",
                { role: "status" },
                this.fault && h("p.fault", null, sentence(this.fault)),
                this.reports.map((report) =>
                    h(
                        "div",
                        null,
                        h(
                            "p.verdict",
                            { "aria-busy": this.checked !== this.source },
                            verdictBadge(report.verdict),
                            h(
                                "span",
                                null,
                                this.reports.length > 1 && report.player && `${report.player} · `,
                                counted(report.size, "{count} card", "{count} cards"),
                            ),
                        ),
                        findingList(report.findings, { withLines: true, mend: (finding) => this.mend(finding) }),
                    ),
                ),
            ),
        ];
    }
}
