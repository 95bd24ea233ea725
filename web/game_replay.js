// A finished game, step by step, with every hand and each seat's chances.
import { ask, download, inTurn, messageOf, send } from "./api.js";
import { showCard } from "./cards.js";
import { h, valueOf } from "./dom.js";
import { boardParts, cardRow, findPlace } from "./game_board.js";
import { gameCard, rich } from "./game_cards.js";
import { storyList } from "./game_story.js";
import { action, openDialog, redraw, sentence, tell } from "./page.js";
import { t } from "./words.js";

/** @import {Board, GameSeat, GameView, Turn} from "./types.js" */
/** @typedef {{step: number, round: number, active: number, percent: number[]}} Chance */

/**
 * @type {{step: number, steps: number, board: Board, hands: string[][], story: Turn[], chances: Chance[],
 *     next: {seat: number, text: string, liked: string | null} | null} | null}
 */
export let replay = null;
let wanted = -1;

const load = inTurn(async () => {
    try {
        const reply = wanted < 0 ? null : await ask("game/replay", undefined, { step: wanted });
        replay = wanted < 0 ? null : reply;
    } catch (error) {
        tell(messageOf(error), true);
    }
    redraw();
});

/** @param {number} step -1 leaves the replay. */
export function goTo(step) {
    wanted = Math.min(step, replay?.steps ?? Infinity);
    return load();
}

/**
 * @param {Chance[]} chances
 * @param {Board} board
 * @param {number} seat
 */
function chanceChart(chances, board, seat) {
    const shares = chances.map(({ percent }) => percent[seat - 1]);
    const swings = shares.slice(1).map((share, place) => Math.abs(share - shares[place]));
    const turning = swings.indexOf(Math.max(...swings));
    const { name } = board.seats[seat - 1];
    const now = chances.filter(({ step }) => step <= wanted).length - 1;
    /** @type {(chance: Chance, place: number) => unknown} */
    const bar = ({ step, round }, place) =>
        h("button", {
            "--share": shares[place] / 100,
            "aria-current": place === now,
            "aria-label": t("Round {round}: {percent} in 100", { round, percent: shares[place] }),
            onclick: () => goTo(step),
        });
    const at = swings[turning] > 0 && chances[turning];
    return h(
        "div.box",
        null,
        h("h2", null, t("The chances of {name}", { name })),
        h("div.chances", null, chances.map(bar)),
        at &&
            h(
                "button.link",
                { onclick: () => goTo(at.step) },
                t("It turned most in round {round}, on the turn of {name}: from {before} to {after} in 100.", {
                    round: at.round,
                    name: board.seats[at.active - 1].name,
                    before: shares[turning],
                    after: shares[turning + 1],
                }),
            ),
        h("p.dim", null, t("As bots found by playing on from each turn, 200 times.")),
    );
}

/** @param {number} steps */
function stepRow(steps) {
    /** @type {(label: string, sign: string, to: number) => import("./dom.js").Content} */
    const button = (label, sign, to) =>
        h(
            "button",
            { "aria-label": label, "aria-disabled": to < 0 || to > steps, onclick: () => to >= 0 && goTo(to) },
            sign,
        );
    const oninput = (/** @type {Event} */ event) => goTo(Number(valueOf(event)));
    return h(
        "div.row.steps",
        null,
        button(t("The move before"), "◀", wanted - 1),
        h("input", {
            type: "range",
            min: 0,
            max: steps,
            value: String(wanted),
            "aria-label": t("Move"),
            oninput,
        }),
        button(t("The next move"), "▶", wanted + 1),
        h("button.quiet", { onclick: () => goTo(-1) }, t("Back")),
    );
}

/**
 * @param {GameView} view
 * @param {NonNullable<typeof replay>} shown
 */
export function replayParts({ all, own }, shown) {
    const { step, steps, board, hands, next } = shown;
    const seat = own.seat || 1;
    /** @param {string | undefined} name */
    const look = (name) => name && showCard(gameCard(name));
    /** @param {GameSeat} one */
    const showPiles = (one) => openDialog(one.name, () => [h("h3", null, t("Scrap pile")), cardRow(one.scrap, look)]);
    const parts = boardParts(board, seat, {
        attacks: board.attacks,
        tap: (place) => look(findPlace(board, place)?.slot?.card),
        showPiles,
    });
    const playOn = async () => location.assign(`#${(await ask("game/branch", { step, seat })).token}`);
    const save = async () =>
        download(await send("game/position", undefined, { step }), `${t("position")}-${step}.json`);
    return {
        ...parts,
        state: t("Replay: move {step} of {steps}", { step, steps }),
        beside: [
            board.seats.map(({ name }, place) =>
                h("div", null, h("h2", null, t("The hand of {name}", { name })), cardRow(hands[place], look)),
            ),
            chanceChart(shown.chances, board, seat),
            !all.reports_to &&
                h(
                    "div.row",
                    null,
                    !board.outcome && action("branch", t("Play on from here"), playOn),
                    action("position", t("Save as a position"), save),
                ),
            storyList(board, shown.story),
        ],
        controls: [
            h(
                "p",
                { role: "status" },
                next
                    ? rich(t("Next, {name}: {move}", { name: board.seats[next.seat - 1].name, move: next.text }))
                    : board.outcome,
            ),
            next?.liked &&
                h("p.text", null, rich(sentence(t("the strongest bot would choose: {move}", { move: next.liked })))),
            stepRow(steps),
        ],
    };
}
