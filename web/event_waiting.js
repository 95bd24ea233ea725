// The entries that wait for the organiser: refused, undecided or held.
import { h } from "./dom.js";
import { change, latestView } from "./live.js";
import { action, closeDialog, form, openDialog, sentence, tell } from "./page.js";
import { field } from "./parts.js";
import { t } from "./words.js";

/** @import {Entry, Organiser, Waiting} from "./types.js" */

/** @param {Waiting} entry */
function stateBadge({ state }) {
    /** @type {Record<string, string>} */
    const words = { held: t("Held"), refused: t("Refused"), undecided: t("Undecided") };
    return h("span.badge", { class: state === "refused" ? "bad" : "doubt" }, words[state]);
}

/** @param {Waiting} waiting */
function settle(waiting) {
    const { entry, cause, fingerprint, questions, choices, text } = waiting;
    /** @param {object} wish */
    const decide = async (wish) => {
        /** @type {Entry} */
        const { player, result, reason } = await change("event/settle", { entry, cause, fingerprint, ...wish });
        /** @type {Organiser} */
        const host = latestView().own;
        const still = host.waiting.find((one) => one.entry === entry);
        if (still) return settle(still);
        closeDialog();
        tell(
            result === "dismissed"
                ? t("The entry is set aside.")
                : (reason ?? t("The list of {name} is registered.", { name: player ?? "" })),
        );
    };
    const asks = waiting.state === "undecided" && questions.length > 0;
    openDialog(waiting.player ?? t("An entry"), () => [
        h("p", null, stateBadge(waiting), " ", waiting.address && h("span.dim", null, waiting.address)),
        asks
            ? questions.map(({ message, answers }, place) =>
                  h(
                      "div.box",
                      null,
                      h("p", null, sentence(message)),
                      h(
                          "div.choices",
                          null,
                          answers.map((answer, number) =>
                              action(`answer${place}-${number}`, sentence(answer), () =>
                                  decide({ answers: [...Array(place).fill(0), number + 1] }),
                              ),
                          ),
                      ),
                  ),
              )
            : h("p", null, sentence(waiting.reason)),
        h(
            "div.choices",
            null,
            choices.map(({ text, wish }, place) => action(`choice${place}`, sentence(text), () => decide(wish))),
        ),
        waiting.state === "held" &&
            form(
                ["owner.row.fill", String(entry)],
                ({ player }) => decide({ player }),
                field(t("Or it is from"), h("input", { name: "player", required: true, list: "players" })),
                h(
                    "datalist",
                    { id: "players" },
                    latestView().own.players.map((/** @type {Entry} */ one) => h("option", { value: one.player })),
                ),
                h("button", null, t("Register")),
            ),
        text && h("details", null, h("summary", null, t("The list")), h("pre", null, text)),
    ]);
}

/** @param {Organiser} host */
export function waitingList({ waiting }) {
    /** @param {Waiting} entry */
    const line = (entry) =>
        h(
            "li",
            { key: entry.entry },
            h("div", null, h("b", null, entry.player ?? t("An entry")), h("span.brief", null, sentence(entry.reason))),
            stateBadge(entry),
            h(
                "button",
                {
                    onclick: () => settle(entry),
                    "aria-label": t("Settle: {name}", { name: entry.player ?? t("An entry") }),
                },
                t("Settle"),
            ),
        );
    return (
        waiting.length > 0 &&
        h("div", { key: "waiting" }, h("h2", null, t("Entries that wait")), h("ul.people", null, waiting.map(line)))
    );
}
