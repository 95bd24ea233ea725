// The organiser's rounds, results, disputes and settings.
import { ask, download, send } from "./api.js";
import { h } from "./dom.js";
import { pageButton } from "./event_player.js";
import { askScore } from "./event_score.js";
import { resultText, seatNames, turned } from "./event_tables.js";
import { change } from "./live.js";
import { action, closeDialog, confirmFirst, form, redraw, sentence, showTab, tell } from "./page.js";
import { field, menu, showLink, showRoomLink } from "./parts.js";
import { t } from "./words.js";

/** @import {Match, Organiser, Round, Score, Tournament} from "./types.js" */

/** The earlier round that is being looked at, or 0 for the latest. */
let shownRound = 0;

/**
 * @param {string} route
 * @param {object} body
 */
async function act(route, body) {
    const { warnings = [] } = await change(route, body);
    if (warnings.length) setTimeout(() => tell(warnings.map(sentence).join("\n")));
}

/** @param {Match} match All are from the first player's side, as its line reads. */
function reportsOf(match) {
    return match.reports.map((report, seat) => (report && seat ? turned(report) : report));
}

/** @param {Match} match */
function isDisputed(match) {
    return new Set(reportsOf(match).filter(Boolean).map(String)).size > 1;
}

/**
 * @param {Round} round
 * @param {Match} match
 * @param {string} title
 */
function enterResult({ round }, match, title) {
    const { players } = match;
    /** @param {Score} score */
    const record = (score) => {
        const winner = players[score.indexOf(1)];
        const own =
            players.length === 2 ? { score } : winner ? { player: winner, score: [1, 0, 0] } : { score: [0, 0, 1] };
        return act("event/result", { round, players, player: players[0], ...own });
    };
    const loseAll = async () => {
        await act("event/result", { round, players, player: players[0], score: [0, 0, 0], double_loss: true });
        closeDialog();
    };
    askScore(title, players, match.score ?? reportsOf(match).find(Boolean) ?? null, record, () =>
        action("lose", t("Nobody came: all lose"), loseAll),
    );
}

/**
 * @param {Round} round
 * @param {Match} match
 */
function matchLine(round, match) {
    const { table, players, score } = match;
    if (!table)
        return h(
            "li",
            { key: players[0] },
            h("span.number", null, "–"),
            h("div", null, h("b", null, players[0]), h("span", null, t("Bye"))),
        );
    const said = reportsOf(match).flatMap((report, seat) =>
        report ? t("{name} says {score}", { name: players[seat], score: resultText(match, report) }) : [],
    );
    const title = t("Table {table}", { table });
    const result = score && resultText(match, score);
    return h(
        "li",
        { key: table, class: isDisputed(match) && "disputed" },
        h("span.number", null, table),
        h(
            "div",
            null,
            h("b", null, seatNames(match).join(" – ")),
            h("span", null, isDisputed(match) && h("span.badge.bad", null, t("Dispute")), ` ${said.join(" · ")}`),
        ),
        h(
            "button",
            {
                onclick: () => enterResult(round, match, title),
                "aria-label": `${title}, ${result ?? t("Enter a result")}`,
            },
            result ?? t("Result"),
        ),
    );
}

/**
 * @param {Tournament} event
 * @param {Organiser} host
 */
function pairButton(event, host) {
    const round = event.round + 1;
    const pair = async () => {
        await act("event/pair", { round });
        shownRound = 0;
        showTab("round");
    };
    return (
        host.has_next_round && !event.playing.length && action("pair.main", t("Pair round {round}", { round }), pair)
    );
}

/** @param {Tournament} event */
function clockForm(event) {
    return form(
        "clock.row",
        ({ minutes }) => act("event/clock", { minutes: Number(minutes) }),
        field(
            t("Minutes"),
            h("input.short", { name: "minutes", type: "number", min: 1, max: 1440, value: "50", required: true }),
        ),
        h("button", null, event.ends ? t("Restart the clock") : t("Start the clock")),
        event.ends && action("stop", t("Stop it"), () => act("event/clock", { minutes: 0 })),
    );
}

/**
 * @param {Tournament} event
 * @param {Organiser} host
 */
export function roundTab(event, host) {
    const round = host.rounds[shownRound - 1] ?? host.rounds.at(-1);
    if (!round) return [h("p.empty", null, t("Pair round 1 once everyone has registered.")), pairButton(event, host)];
    const again = () =>
        confirmFirst(
            t("Pair again"),
            t("This drops the pairings and results from round {round} on. Undo brings them back.", {
                round: round.round,
            }),
            () => act("event/pair", { round: round.round, again: true, log: host.log }),
        );
    const choose = (/** @type {string} */ number) => {
        shownRound = Number(number) === event.round ? 0 : Number(number);
        redraw();
    };
    return [
        h(
            "div.row",
            null,
            menu(
                { value: String(round.round), "aria-label": t("Round") },
                host.rounds.map((one) => [one.round, one.name]),
                choose,
            ),
            pairButton(event, host),
        ),
        event.playing.length > 0 && clockForm(event),
        h(
            "ul.people.matches",
            null,
            [...round.matches]
                .sort((one, other) => Number(isDisputed(other)) - Number(isDisputed(one)))
                .map((match) => matchLine(round, match)),
        ),
        h("div.row", null, h("button", { onclick: again }, t("Pair again"))),
    ];
}

/**
 * @param {Tournament} event
 * @param {Organiser} host
 */
function settingsForm(event, host) {
    const isBracket = ["knockout", "double-elimination"].includes(event.style);
    /** @param {Record<string, string>} fields */
    const save = async (fields) => {
        const sizes = isBracket ? {} : { cut: Number(fields.cut), rounds: Number(fields.rounds) };
        await act("event/set", { ...sizes, shows_lists: "lists" in fields });
        tell(t("The settings are saved."));
    };
    return form(
        "settings.box",
        save,
        h("h2", null, t("Settings")),
        !isBracket &&
            h(
                "div.row.fill",
                null,
                field(
                    t("Rounds"),
                    h("input", {
                        name: "rounds",
                        type: "number",
                        min: 0,
                        value: String(host.set_rounds || ""),
                        placeholder: t("Usually {count}", { count: event.rounds }),
                    }),
                ),
                field(
                    t("Top cut (0 for none)"),
                    h("input", { name: "cut", type: "number", min: 0, value: String(event.cut) }),
                ),
            ),
        h(
            "label.tick",
            null,
            h("input", { type: "checkbox", name: "lists", checked: event.shows_lists }),
            t("Show everyone's lists on the event's page"),
        ),
        h("button", null, t("Save")),
    );
}

async function showWallLink() {
    const { link } = await ask("link", { guests: true });
    await showLink(
        t("The wall's link"),
        link.replace("event#", "wall#"),
        t("Open it on a large screen that all can see."),
    );
}

/**
 * @param {Tournament} event
 * @param {Organiser} host
 */
export function moreTab(event, host) {
    const papers = [
        ["names", t("Pairings")],
        ["slips", t("Result slips")],
        ["standings", t("Standings")],
    ];
    const undo = () =>
        confirmFirst(t("Undo"), t("Take this back? {change}", { change: host.undoes ?? "" }), () =>
            act("event/undo", { log: host.log }),
        );
    return [
        h(
            "div.row",
            null,
            action("wall", t("The wall's link"), showWallLink),
            action("own", t("The organiser's link"), () => showRoomLink(t("The organiser's link"), {})),
            pageButton(),
        ),
        event.round > 0 &&
            h(
                "div.box",
                { key: "print" },
                h("h2", null, t("Print")),
                h(
                    "div.row",
                    null,
                    papers.map(([show, label]) =>
                        action(show, label, async () =>
                            download(await send("event/paper", undefined, { show }), `${show}.pdf`),
                        ),
                    ),
                ),
            ),
        settingsForm(event, host),
        h(
            "div.row.apart",
            null,
            h("h2", null, t("Lately")),
            h("button", { onclick: undo, disabled: !host.undoes }, t("Undo")),
        ),
        h(
            "ol.log",
            null,
            host.actions.map((one) => h("li", { key: one.number }, one.undone ? h("s", null, one.text) : one.text)),
        ),
    ];
}
