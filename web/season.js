// The table of the events that the server has.
import { ask, download, inTurn, messageOf, send } from "./api.js";
import { h, valueOf } from "./dom.js";
import { action, redraw, sentence } from "./page.js";
import { field, table, tick } from "./parts.js";
import { t } from "./words.js";

/** @param {{rank: number, player: string, points: number, events: number}[]} standings */
const standingsTable = (standings) =>
    table(
        [`#${t("Rank")}`, t("Player"), `#${t("Points")}`, `#${t("Events")}`],
        standings.map((row) =>
            h(
                "tr",
                null,
                h("td.number", null, row.rank),
                h("th", { scope: "row" }, row.player),
                h("td.number.strong", null, row.points),
                h("td.number", null, row.events),
            ),
        ),
    );

export class Season {
    /** @type {{events: {number: number, name: string}[], warnings: string[],
     *     standings: {rank: number, player: string, points: number, events: number}[]}} */
    reply = { events: [], standings: [], warnings: [] };
    /** @type {Set<number>} */
    leftOut = new Set();
    best = "";
    fault = "";

    get query() {
        return { best: Number(this.best) > 0 ? Math.ceil(Number(this.best)) : null, without: [...this.leftOut].join() };
    }

    load = inTurn(async () => {
        try {
            [this.reply, this.fault] = [await ask("season", undefined, this.query), ""];
        } catch (error) {
            [this.reply, this.fault] = [{ ...this.reply, standings: [], warnings: [] }, messageOf(error)];
        }
        redraw();
    });

    /** @param {boolean} [isOwner] A spreadsheet has whole names, which may be addresses. */
    describe(isOwner = false) {
        const { events, standings, warnings } = this.reply;
        /** @param {number} number */
        const toggle = (number) => {
            if (!this.leftOut.delete(number)) this.leftOut.add(number);
            this.load();
        };
        /** @param {Event} event */
        const oninput = (event) => {
            this.best = valueOf(event);
            this.load();
        };
        /** @type {(form: string, extension: string) => () => Promise<void>} */
        const save = (form, extension) => async () =>
            download(await send("season", undefined, { ...this.query, [form]: 1 }), `${t("Season")}.${extension}`);
        return [
            h("p.fault", { role: "status" }, sentence(this.fault)),
            !events.length && h("p.empty", null, t("A season adds up the events that have begun. There is none yet.")),
            standings.length > 0 && standingsTable(standings),
            h(
                "div",
                null,
                warnings.map((warning) => h("p.dim", null, sentence(warning))),
            ),
            events.length > 0 && [
                h(
                    "p.dim",
                    null,
                    t(
                        "It adds up each event's match points. A cut adds none, and a win at a larger table is worth more.",
                    ),
                ),
                h(
                    "fieldset",
                    null,
                    h("legend", null, t("The events that count")),
                    events.map(({ number, name }) =>
                        tick(name, { checked: !this.leftOut.has(number), onchange: () => toggle(number) }),
                    ),
                ),
                field(
                    t("How many of each player's best events count (all, if empty)"),
                    h("input.short", { type: "number", min: 1, value: this.best, oninput }),
                ),
            ],
            standings.length > 0 &&
                h(
                    "div.row",
                    null,
                    action("page", t("Download as a web page"), save("page", "html")),
                    isOwner && action("csv", t("As a spreadsheet"), save("csv", "csv")),
                ),
        ];
    }
}
