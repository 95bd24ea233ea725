// The event's page for a large screen that nobody touches.
import { ask, token } from "./api.js";
import { h } from "./dom.js";
import { bracket, pairings, roundClock, standings, stateInWords } from "./event_tables.js";
import { connectionBanner, follow } from "./live.js";
import { redraw } from "./page.js";
import { qrCode } from "./parts.js";
import { t } from "./words.js";

/** @import {Content} from "./dom.js" */
/** @import {EventView} from "./types.js" */

const TURN_MILLISECONDS = 8000;
const MOST_TABLES_BESIDE = 6;

/** @type {string[]} */
let code = [];

/** Only a guest's link may go on the wall, whatever link it was opened with. */
async function fetchCode() {
    try {
        const { url } = await ask("cards", undefined, { terms: 1 });
        code = (await ask("qr", { text: `${url}event#${token}` })).rows;
        redraw();
    } catch {
        // The next view tries again.
    }
}

/** Long tables turn like pages. */
function turnPages() {
    for (const pane of document.querySelectorAll(".wall .pane")) {
        const isAtEnd = pane.scrollTop + pane.clientHeight >= pane.scrollHeight - 1;
        pane.scrollTo({ top: isAtEnd ? 0 : pane.scrollTop + 0.8 * pane.clientHeight });
    }
}

/** @param {EventView} view */
function describe({ all }) {
    /** @type {(title: string, content: Content) => Content} */
    const column = (title, content) =>
        h("section", { key: title }, h("h2", null, title), h("div.pane", { tabindex: 0 }, content));
    // A crowd that is looking for its tables needs the whole screen.
    const isFindingTables =
        all.playing.length > MOST_TABLES_BESIDE && !all.latest?.matches.some((match) => match.score);
    document.title = all.name;
    return h(
        "main.wall",
        null,
        h(
            "header",
            null,
            h("div", null, h("h1", null, all.name), h("p", { role: "status" }, stateInWords(all))),
            roundClock(all),
        ),
        connectionBanner(),
        h(
            "div.columns",
            null,
            all.round
                ? all.has_bracket && !all.playing.length
                    ? column(t("Bracket"), bracket(all))
                    : !all.over &&
                      column(t("Pairings"), [pairings(all.latest, undefined, isFindingTables ? 2 : 1), bracket(all)])
                : all.sign_ups && code.length > 0 && column(t("Scan to register"), qrCode(code)),
            !isFindingTables && column(all.round ? t("Standings") : t("Players"), standings(all)),
        ),
    );
}

export function startWall() {
    setInterval(turnPages, TURN_MILLISECONDS);
    follow(
        "event",
        describe,
        (/** @type {EventView} */ { own }) => own.role === "guest" && !code.length && fetchCode(),
    );
}
