// What the server makes of a list as it changes: its verdict, its curve and its odds.
import { ask, download, inTurn, messageOf, paper, Refusal, send } from "./api.js";
import { set } from "./cards.js";
import { h, valueOf } from "./dom.js";
import { action, redraw, sentence } from "./page.js";
import { curveChart, field, menu } from "./parts.js";
import { searchFault } from "./search.js";
import { percent, t } from "./words.js";

/** @import {Content} from "./dom.js" */
/** @import {List, Report, Stats} from "./types.js" */

const RETRY_MILLISECONDS = 2000;

/**
 * With unknown facts a chance has two ends.
 * @param {number} least
 * @param {number} [most]
 */
function chance(least, most = least) {
    const [low, high] = [percent(least, 1), percent(most, 1)];
    return low === high ? low : `${low} – ${high}`;
}

/** @type {(label: string, value: string) => Content} */
const line = (label, value) => h("div", null, h("dt", null, label), h("dd", null, value));

/** @param {Stats} stats */
function oddsLine({ odds, odds_at_most, matches_at_most }) {
    if (odds === undefined) return null;
    return matches_at_most
        ? line(t("At least one"), chance(odds, odds_at_most))
        : line(t("No card of the list matches that."), "");
}

export class Study {
    /** @type {Report | null} */
    report = null;
    /** @type {Stats | null} */
    stats = null;
    wanted = "";
    turn = "3";
    fault = "";
    isCutOff = false;
    isStale = false;

    /** @param {() => List} current */
    constructor(current) {
        this.current = current;
        this.run = inTurn(() => this.update());
    }

    refresh() {
        this.isStale = true;
        this.run();
    }

    async update() {
        const list = this.current();
        try {
            this.fault = "";
            const isEmpty = !list.cards.length;
            [this.report, this.stats] = isEmpty
                ? [null, null]
                : await Promise.all([ask("validate", list), this.askOdds(list)]);
            this.isCutOff = false;
            this.isStale = JSON.stringify(list) !== JSON.stringify(this.current());
        } catch (error) {
            [this.report, this.stats] = [null, null];
            this.isCutOff = !(error instanceof Refusal);
            this.fault = this.isCutOff ? "" : messageOf(error);
            if (this.isCutOff) setTimeout(this.run, RETRY_MILLISECONDS);
        }
        redraw();
    }

    /** @param {List} list */
    async askOdds(list) {
        try {
            return await ask("stats", list, this.wanted.trim() ? { odds: this.wanted, turn: this.turn } : {});
        } catch (error) {
            if (!(error instanceof Refusal)) throw error;
            this.fault = this.wanted.trim() ? searchFault(error) : error.message;
            return ask("stats", list).catch(() => null);
        }
    }

    /** @param {{wanted?: string, turn?: string}} wish */
    change(wish) {
        Object.assign(this, wish);
        this.run();
    }

    describe() {
        const { stats } = this;
        const turns = [0, 1, 2, 3, 4, 5, 6, 8, 10].map((turn) => [
            turn,
            turn ? t("Turn {turn}", { turn }) : t("First hand"),
        ]);
        return [
            stats &&
                h(
                    "div.box",
                    null,
                    curveChart(stats.curve),
                    stats.curve &&
                        stats.left_out > 0 &&
                        h(
                            "p.dim",
                            null,
                            t("Some cards have unknown facts, so the curve may lack them and the odds may be a range."),
                        ),
                    stats.opening &&
                        h(
                            "dl.odds",
                            null,
                            line(
                                t("An opener in the first hand"),
                                chance(stats.opening.first_hand, stats.opening_at_most?.first_hand),
                            ),
                            line(
                                t("With one redraw"),
                                chance(stats.opening.with_one_redraw, stats.opening_at_most?.with_one_redraw),
                            ),
                        ),
                    h(
                        "div.row.fill",
                        null,
                        field(
                            t("Odds of drawing"),
                            h("input", {
                                placeholder: set.types[0]?.name,
                                autocapitalize: "none",
                                value: this.wanted,
                                oninput: (/** @type {Event} */ event) => this.change({ wanted: valueOf(event) }),
                            }),
                        ),
                        field(
                            t("By"),
                            menu({ value: this.turn }, turns, (turn) => this.change({ turn })),
                        ),
                    ),
                    h("dl.odds", { role: "status" }, oddsLine(stats)),
                ),
            h("p.fault", { role: "status" }, sentence(this.fault)),
        ];
    }
}

/** @param {List} list */
export function exportButtons(list) {
    const name = list.name || t("arsenal");
    const disabled = !list.cards.length;
    return [
        action("download", t("Download"), async () => download(await send("write", list), `${name}.txt`), { disabled }),
        action("print", t("Print"), async () => download(await send("print", list, { paper }), `${name}.pdf`), {
            disabled,
        }),
    ];
}
