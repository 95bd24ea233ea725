// The builder's helps: completing a list, suggesting swaps, and duels between bots.
import { ask, askAll, send } from "./api.js";
import { take } from "./builder_files.js";
import { cardOf, changed, copiesIn, face, set, sizeOf } from "./cards.js";
import { h } from "./dom.js";
import { action, closeDialog, form, openDialog, redraw, tell } from "./page.js";
import { field, menu, tick } from "./parts.js";
import { nameOf } from "./shelf.js";
import { counted, listed, percent, t } from "./words.js";

/** @import {Shelf} from "./shelf.js" */
/** @import {Estimate, List} from "./types.js" */
/** @typedef {{out: string, in: string, gain?: Estimate}} Swap */
/** @typedef {{win_rate: Estimate, draws: number, losses: number, unplayed: string[]}} Side */
/** @typedef {{games: number, at_limit: number, seats: Side[], unplayable?: string[]}} Duel */

function speeds() {
    return [
        ["midrange", t("Balanced")],
        ["aggro", t("Fast")],
        ["control", t("Slow, with answers")],
    ];
}

/** @param {Shelf} shelf */
export function complete(shelf) {
    /** @param {Record<string, string>} wishes */
    const build = async (wishes) => {
        const { id, list } = shelf;
        const factions = set.factions.map((faction) => faction.id).filter((faction) => `with-${faction}` in wishes);
        /** @type {List} */
        const built = await ask("complete", list, { speed: wishes.speed, factions: factions.join(",") });
        // The dialog can be closed meanwhile, and the list changed.
        if (shelf.id !== id || JSON.stringify(shelf.list) !== JSON.stringify(list)) {
            shelf.add(built);
            return tell(t("The list has changed meanwhile, so the completed one is kept beside it."));
        }
        shelf.edit(built);
        closeDialog();
        const added = sizeOf(built.cards) - sizeOf(list.cards);
        tell(
            added
                ? counted(added, "{count} card is added.", "{count} cards are added.")
                : t("The list is complete already."),
        );
    };
    openDialog(t("Complete the list"), () =>
        form(
            "complete",
            build,
            h("p.dim", null, t("Your cards stay, and the toolkit chooses the rest.")),
            field(t("Plan"), menu({ name: "speed" }, speeds())),
            h(
                "fieldset",
                null,
                h("legend", null, t("Factions, if you wish")),
                set.factions
                    .filter((faction) => !faction.neutral)
                    .map((faction) => tick(faction.name, { name: `with-${faction.id}` })),
            ),
            h("button.main", null, t("Complete")),
            set.example && [
                h("p.dim", null, t("So few cards are fully known here that it may not find enough.")),
                action("example", t("Open an example instead"), () => take(shelf, set.example ?? "")),
            ],
        ),
    );
}

/**
 * @param {Shelf} shelf
 * @param {Swap} swap
 */
function suggestion(shelf, swap) {
    const [leaving, coming] = [cardOf(swap.out), cardOf(swap.in)];
    const make = () => {
        if (!copiesIn(shelf.list.cards, leaving.name)) return tell(t("The list has changed meanwhile."), true);
        shelf.edit({ cards: changed(changed(shelf.list.cards, leaving.name, -1), coming.name, 1) });
        closeDialog();
    };
    return h(
        "li",
        null,
        face(leaving),
        h("span", { "aria-hidden": true }, "→"),
        face(coming),
        h(
            "div",
            null,
            h("p", null, t("{out} out, {in} in", { out: leaving.title, in: coming.title })),
            swap.gain &&
                h("p.dim", null, t("Wins {gain} more of the bots' games", { gain: percent(swap.gain.mean, 1) })),
            h("button", { onclick: make }, t("Swap")),
        ),
    );
}

/** @param {Shelf} shelf */
export async function suggest(shelf) {
    /** @type {Swap[] | null} */
    let swaps = null;
    /** @type {string[]} */
    let unplayed = [];
    openDialog(t("Suggestions"), () => {
        if (!swaps) return h("p", { role: "status" }, t("Bots are trying swaps in duels. It takes a few seconds."));
        const found = swaps.length
            ? h(
                  "ul.suggestions",
                  null,
                  swaps.map((swap) => suggestion(shelf, swap)),
              )
            : h("p", { role: "status" }, t("No single swap is better than chance."));
        return [
            unplayed.length > 0 &&
                h(
                    "p.fault",
                    null,
                    t("Bots cannot play these, so they were not judged: {names}.", { names: unplayed.join(", ") }),
                ),
            found,
        ];
    });
    try {
        const reply = await ask("suggest", shelf.list);
        [swaps, unplayed] = [reply.swaps, reply.duels?.unplayed ?? []];
    } catch (error) {
        closeDialog();
        throw error;
    }
}

/** @param {Duel} duel */
function outcome(duel) {
    const { mean, low, high } = duel.seats[0].win_rate;
    const unplayed = [...new Set(duel.seats.flatMap((seat) => seat.unplayed))].map((name) => cardOf(name).title);
    return h(
        "div.box",
        null,
        h("p.figure", null, t("Your list wins {share}", { share: percent(mean) })),
        h("div.meter", { "--share": mean }),
        h(
            "p",
            null,
            t("It draws {draws} and loses {losses}.", {
                draws: percent(duel.seats[0].draws / duel.games),
                losses: percent(duel.seats[0].losses / duel.games),
            }),
        ),
        duel.at_limit > 0 &&
            h(
                "p.dim",
                null,
                t("{share} of the games ran out of rounds.", { share: percent(duel.at_limit / duel.games) }),
            ),
        h(
            "p.dim",
            null,
            t("Of {games} games between bots; likely from {low} to {high}.", {
                games: duel.games,
                low: percent(low),
                high: percent(high),
            }),
        ),
        unplayed.length > 0 &&
            h("p.dim", null, t("The bots do not play the text of {cards}.", { cards: listed(unplayed) })),
    );
}

/** @param {Shelf} shelf */
export function opponents(shelf) {
    const others = Object.entries(shelf.lists).filter(([id, list]) => id !== shelf.id && list.cards.length);
    return [
        ...(set.example
            ? [["example", t("The toolkit's example")]]
            : speeds().map(([speed, name]) => [speed, t("The toolkit's: {plan}", { plan: name })])),
        ...others.map(([id, list]) => [id, nameOf(list)]),
        [shelf.id, t("The same list")],
    ];
}

/**
 * @param {Shelf} shelf
 * @param {string} choice One of the opponents.
 * @returns {Promise<List>}
 */
export async function opponentList(shelf, choice) {
    if (choice === "example") return ask("read", set.example);
    const { format } = shelf.list;
    return shelf.lists[choice] ?? ask("complete", { format, cards: [] }, { speed: choice, seed: choice });
}

/** @param {Shelf} shelf */
export function tryAgainst(shelf) {
    /** @type {Duel | null} */
    let duel = null;
    let chosen = "";
    /** @param {string} against A result goes with its opponent. */
    const choose = (against) => {
        [chosen, duel] = [against, null];
        redraw();
    };
    /** @param {Record<string, string>} wishes */
    const play = async ({ against }) => {
        choose(against);
        const { format } = shelf.list;
        const other = await opponentList(shelf, against);
        const texts = await Promise.all(
            [shelf.list, { ...other, format }].map(async (list) => (await send("write", list)).text()),
        );
        /** @type {Duel[]} */
        const replies = await askAll("duel", texts.join("---\n"));
        const reasons = replies.flatMap((reply) => reply.unplayable ?? []).slice(0, 5);
        const advice = t("Bots need every figure of a card. Take out those that lack some, or try the example.");
        if (reasons.length)
            throw new Error([advice, ...reasons.map((reason) => reason.replace(/^-:\d+: /, ""))].join("\n"));
        if (chosen === against) duel = replies[0];
    };
    openDialog(t("Try it in duels"), () =>
        form(
            "duel",
            play,
            field(t("Against"), menu({ name: "against" }, opponents(shelf), choose)),
            h("p.dim", null, t("To meet a friend's list, open their link or import it first.")),
            h("button.main", null, t("Play")),
            h("div", { role: "status" }, duel && outcome(duel)),
        ),
    );
}
