// The rest of the organiser's page: links, papers, settings, penalties and the log.
import { ask, askAll, download, paper, send } from "./api.js";
import { h } from "./dom.js";
import { penaltyNames } from "./event_manage.js";
import { changedSettings, matchFields, roundFields } from "./event_settings.js";
import { act } from "./live.js";
import { action, confirmFirst, form, openDialog, tell } from "./page.js";
import { field, ownerButton, showLink, showReply, showRoomLink, tick } from "./parts.js";
import { Season } from "./season.js";
import { t } from "./words.js";

/** @import {Content} from "./dom.js" */
/** @import {Action, Organiser, Tournament} from "./types.js" */

/**
 * @param {Tournament} event
 * @param {Organiser} host
 */
function settingsForm(event, host) {
    const now = { ...event, rounds: host.set_rounds };
    /** @param {Record<string, string>} fields */
    const save = async (fields) => {
        const ticks = /** @type {const} */ (["shows_lists", "sign_ups"]).filter(
            (name) => name in fields !== event[name] && !(event.round && name === "sign_ups"),
        );
        await act("event/set", {
            ...changedSettings(fields, now),
            ...Object.fromEntries(ticks.map((name) => [name, name in fields])),
            name: fields.name === event.name ? undefined : fields.name,
        });
        tell(t("The settings are saved."));
    };
    return form(
        "settings.box",
        save,
        h("h2", null, t("Settings")),
        field(t("The event's name"), h("input", { name: "name", value: event.name, required: true, "data-own": true })),
        roundFields(now, event.style, event.rounds),
        !event.round && tick(t("Players may register themselves"), { name: "sign_ups", checked: event.sign_ups }),
        tick(t("Show everyone's lists to all"), { name: "shows_lists", checked: event.shows_lists }),
        h("details", null, h("summary", null, t("More options")), matchFields(now, event.team_size > 0)),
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

/** @param {Tournament} event */
function papers(event) {
    const pages = [
        ...(event.round
            ? [
                  ["names", t("Pairings")],
                  ["slips", t("Result slips")],
                  ["standings", t("Standings")],
              ]
            : []),
        ["players", t("Players")],
        ["penalties", t("Penalties")],
    ];
    const tables = [
        ...(event.round
            ? [
                  ["pairings", t("Pairings")],
                  ["standings", t("Standings")],
              ]
            : []),
        ["players", t("Players")],
        ["lists", t("Lists")],
        ["penalties", t("Penalties")],
        ["metagame", t("What is played")],
        ["log", t("All that has happened")],
    ];
    /** @type {(choices: string[][], route: string, extension: string, query: object) => Content} */
    const buttons = (choices, route, extension, query) =>
        h(
            "div.row",
            null,
            choices.map(([show, label]) =>
                action(show + extension, label, async () =>
                    download(await send(route, undefined, { show, ...query }), `${label}.${extension}`),
                ),
            ),
        );
    return h(
        "div.box",
        { key: "print" },
        h("h2", null, t("Print")),
        h("div", null, buttons(pages, "event/paper", "pdf", { paper })),
        h(
            "details",
            null,
            h("summary", null, t("Spreadsheets and a web page")),
            h("div", null, buttons(tables, "event/table", "csv", { csv: 1 })),
            action("page", t("Download the event's page"), async () =>
                download(await send("event/page"), "event.html"),
            ),
        ),
    );
}

/** @param {Action[]} actions The latest first. */
function logList(actions) {
    return h(
        "ol.log",
        null,
        actions.map((one) => h("li", { key: one.number }, one.undone ? h("s", null, one.text) : one.text)),
    );
}

/** @param {Organiser} host */
function penaltyList({ penalties }) {
    const names = Object.fromEntries(penaltyNames());
    const lines = penalties.map(({ round, player, penalty, why }) =>
        [round && t("Round {round}", { round }), player, names[penalty], why].filter(Boolean).join(" · "),
    );
    return (
        lines.length > 0 &&
        h(
            "div",
            null,
            h("h2", null, t("Penalties")),
            h(
                "ol.log",
                null,
                lines.map((line) => h("li", null, line)),
            ),
        )
    );
}

/**
 * @param {Tournament} event
 * @param {Organiser} host
 */
export function moreTab(event, host) {
    const undo = () =>
        confirmFirst(t("Undo"), t("Take this back? {change}", { change: host.undoes ?? "" }), () =>
            act("event/undo", { log: host.log }),
        );
    const showSeason = async () => {
        const season = new Season();
        await season.load();
        openDialog(t("Season"), () => season.describe());
    };
    const showLog = () =>
        showReply(t("All that has happened"), askAll("event/table", undefined, { show: "log" }), (all) =>
            logList([...all].reverse()),
        );
    return [
        h(
            "div.row",
            null,
            action("wall", t("The wall's link"), showWallLink),
            action("own", t("The organiser's link"), () => showRoomLink(t("The organiser's link"), {})),
            action("season", t("Season"), showSeason),
            ownerButton(),
        ),
        h(
            "div.row.apart",
            null,
            h("h2", null, t("What has happened")),
            h("button", { onclick: undo, disabled: !host.undoes }, t("Undo")),
        ),
        logList(host.actions),
        host.log > host.actions.length && action("log.quiet", t("All that has happened"), showLog),
        penaltyList(host),
        settingsForm(event, host),
        papers(event),
    ];
}
