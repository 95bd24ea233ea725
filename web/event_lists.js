// Reading an event's registered lists, and what is played.
import { ask, askAll } from "./api.js";
import { learn, sizeOf, stackList } from "./cards.js";
import { h } from "./dom.js";
import { openDialog } from "./page.js";
import { showReply, table, verdictBadge } from "./parts.js";
import { counted, percent, t } from "./words.js";

/** @import {CardSet, Stack} from "./types.js" */
/** @typedef {{slot: string, verdict: string, fingerprint: string, cards: Stack[], reserves: Stack[], text?: string}} Shown */

const MOST_CARDS = 20;

/** @param {Shown} list */
function describeList({ slot, verdict, fingerprint, cards, reserves, text }) {
    return h(
        "div",
        null,
        h(
            "p.verdict",
            null,
            verdictBadge(verdict),
            [slot, counted(sizeOf(cards), "{count} card", "{count} cards")].filter(Boolean).join(" · "),
        ),
        stackList(cards),
        reserves.length > 0 && [h("h2.later", null, t("Reserves")), h("div", null, stackList(reserves))],
        text &&
            h(
                "details",
                null,
                h("summary", null, t("As text, fingerprint {digits}", { digits: fingerprint })),
                h("pre", null, text),
            ),
    );
}

/** @param {string} player */
export async function showLists(player) {
    /** @type {{lists: Shown[], set: CardSet}} */
    const reply = await ask("event/lists", undefined, { player });
    learn(reply.set);
    openDialog(player, () => (reply.lists.length ? reply.lists.map(describeList) : h("p.empty", null, t("No list"))));
}

export function showMetagame() {
    /** @param {{name: string, lists: number, win_rate: number | null}} row */
    const line = ({ name, lists, win_rate }) =>
        h(
            "tr",
            null,
            h("th", { scope: "row" }, name),
            h("td.number", null, lists),
            h("td.number", null, win_rate === null ? "–" : percent(win_rate)),
        );
    return showReply(
        t("What is played"),
        askAll("event/table", undefined, { show: "metagame" }).catch((error) =>
            error.status === 422 ? [] : Promise.reject(error),
        ),
        (rows) =>
            rows.length
                ? [
                      ["faction", t("Faction")],
                      ["card", t("Card")],
                  ].map(([kind, heading]) =>
                      table(
                          [heading, `#${t("Lists")}`, `#${t("Matches won")}`],
                          rows
                              .filter((row) => row.kind === kind)
                              .slice(0, MOST_CARDS)
                              .map(line),
                      ),
                  )
                : h("p.empty", null, t("No list is registered yet.")),
    );
}
