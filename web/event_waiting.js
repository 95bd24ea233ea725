// The entries that wait for the organiser: refused, undecided or held.
import { ask } from "./api.js";
import { h } from "./dom.js";
import { enterLists } from "./event_entrants.js";
import { change, latestView } from "./live.js";
import { action, attempt, closeDialog, form, openDialog, sentence, tell } from "./page.js";
import { field, findingList } from "./parts.js";
import { language, t } from "./words.js";

/** @import {Entry, Finding, Organiser, Waiting} from "./types.js" */

/** @param {Waiting} entry */
function stateBadge({ state }) {
    /** @type {Record<string, string>} */
    const words = { held: t("Held"), refused: t("Refused"), undecided: t("Undecided") };
    return h("span.badge", { class: state === "refused" ? "bad" : "doubt" }, words[state]);
}

/** @param {Waiting} entry The event keeps a list's faults in its sender's language, so they are not quoted. */
function reasonOf({ cause, reason }) {
    /** @type {Record<string, string>} */
    const words = { illegal: t("The list is not legal."), undecided: t("Whether the list is legal is undecided.") };
    return words[cause] ?? sentence(reason);
}

/**
 * @param {Waiting} waiting
 * @param {(wish: object) => Promise<unknown>} decide
 */
function questionBoxes({ questions }, decide) {
    return questions.map(({ message, answers }, place) => {
        /** @type {(answer: string, number: number) => unknown} */
        const button = (answer, number) =>
            action(`answer${place}-${number}`, sentence(answer), () =>
                decide({ answers: [...Array(place).fill(0), number + 1] }),
            );
        // A question is kept in English, and the findings above it have it in the page's language.
        const words = language === "en" ? sentence(message) : t("What did the sender mean?");
        return h("div.box", null, h("p", null, words), h("div.choices", null, answers.map(button)));
    });
}

/** @param {Waiting} waiting */
async function settle(waiting) {
    /** @type {Finding[]} */
    const findings = waiting.text ? (await ask("validate", waiting.text)).findings : [];
    const { entry, cause, fingerprint, questions, choices, text, player } = waiting;
    /** @param {object} wish */
    const decide = async (wish) => {
        /** @type {Entry} */
        const { player: name, result, reason } = await change("event/settle", { entry, cause, fingerprint, ...wish });
        /** @type {Organiser} */
        const host = latestView().own;
        const still = host.waiting.find((one) => one.entry === entry);
        if (still) return settle(still);
        closeDialog();
        tell(
            result === "dismissed"
                ? t("The entry is set aside.")
                : (reason ?? t("The list of {name} is registered.", { name: name ?? "" })),
        );
    };
    const asks = waiting.state === "undecided" && questions.length > 0;
    openDialog(waiting.player ?? t("An entry"), () => [
        h("p", null, stateBadge(waiting), " ", waiting.address && h("span.dim", null, waiting.address)),
        h("p", null, reasonOf(waiting)),
        findingList(findings.filter(({ severity }) => severity !== "note")),
        asks && questionBoxes(waiting, decide),
        h(
            "div.choices",
            null,
            choices.map(({ text, wish }, place) => action(`choice${place}`, sentence(text), () => decide(wish))),
        ),
        text &&
            player &&
            waiting.state !== "held" &&
            !latestView().all.team_size &&
            h("button", { onclick: () => enterLists({ player }, text) }, t("Mend the list")),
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
            h("div", null, h("b", null, entry.player ?? t("An entry")), h("span.brief", null, reasonOf(entry))),
            stateBadge(entry),
            h(
                "button",
                {
                    onclick: () => attempt(`settle${entry.entry}`, () => settle(entry)),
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
