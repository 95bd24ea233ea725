// What has happened in a game: in words, and as marks and motions on the board.
import { ask } from "./api.js";
import { withoutIcons } from "./cards.js";
import { h } from "./dom.js";
import { rich } from "./game_cards.js";
import { sentence, speak } from "./page.js";
import { showReply } from "./parts.js";
import { t } from "./words.js";

/** @import {Blow, Board, GameView, Turn} from "./types.js" */

const BEAT_MILLISECONDS = 220;
const LONGEST_MILLISECONDS = 2500;

/** Since the reader's own last move. */
export const news = {
    /** @type {string[]} */
    lines: [],
    /** @type {Map<number, number>} By place, the durability that it has gained. */
    changes: new Map(),
};
/** @type {Turn | undefined} */
let lastTurn;

export function forgetNews() {
    news.lines = [];
    news.changes.clear();
}

/**
 * @param {Blow} blow
 * @param {number} delay
 */
function animate({ kind, place }, delay) {
    const element = document.querySelector(`[data-place="${place}"]`);
    const isAbove =
        (element?.getBoundingClientRect().top ?? 0) <
        (document.querySelector(".front")?.getBoundingClientRect().top ?? 0);
    /** @type {Record<string, PropertyIndexedKeyframes>} */
    const motions = {
        deploy: { transform: ["scale(1.25)", "none"], opacity: [0, 1] },
        attack: { transform: ["none", `translateY(${isAbove ? 40 : -40}%)`, "none"] },
        loss: {
            transform: ["none", "translateX(-5px)", "translateX(5px)", "none"],
            filter: ["brightness(1.8)", "none"],
        },
        repair: { filter: ["drop-shadow(0 0 8px #3c6)", "none"] },
        destroyed: { backgroundColor: ["#d33", "transparent"] },
    };
    element?.animate(motions[kind], {
        duration: 1.5 * BEAT_MILLISECONDS,
        delay,
        fill: kind === "deploy" ? "backwards" : "none",
    });
}

/** @param {Blow[]} blows */
export function showBlows(blows) {
    if (matchMedia("(prefers-reduced-motion)").matches) return;
    const beat = Math.min(BEAT_MILLISECONDS, LONGEST_MILLISECONDS / blows.length);
    setTimeout(() => blows.forEach((blow, place) => animate(blow, place * beat)));
}

/** @param {GameView} view */
export function hearStory({ own }) {
    const [before, now] = [lastTurn, (lastTurn = own.story.at(-1))];
    const isBack = !now || (before && (now.number - before.number || now.lines.length - before.lines.length) < 0);
    if (isBack || !before) {
        forgetNews();
        news.lines = own.story.slice(-2).flatMap(({ lines }) => lines);
        return;
    }
    const fresh = own.story.filter(({ number }) => number >= before.number);
    const blows = fresh.flatMap((turn) => turn.blows.slice(turn.number === before.number ? before.blows.length : 0));
    const lines = fresh.flatMap((turn) =>
        turn.lines.filter((line, place) => turn.number > before.number || line !== before.lines[place]),
    );
    // A spectator makes no move, so the marks go with the turn.
    if (!own.seat && now.number > before.number) forgetNews();
    news.lines = [...news.lines, ...lines];
    for (const { kind, place, amount } of blows) {
        if (kind === "deploy") news.changes.delete(place);
        if (kind === "loss" || kind === "repair")
            news.changes.set(place, (news.changes.get(place) ?? 0) + (kind === "loss" ? -amount : amount));
    }
    if (lines.length) speak(withoutIcons(lines.join(" ")));
    showBlows(blows);
}

/**
 * @param {Board} board
 * @param {Turn[]} turns The latest comes first.
 */
export function storyList(board, turns) {
    /** @param {Turn} turn */
    const part = ({ number, round, seat, lines }) =>
        (number > 0 || lines.length > 0) &&
        h(
            "li",
            { key: number },
            h(
                "b",
                null,
                number ? t("Round {round}, {name}", { round, name: board.seats[seat - 1].name }) : t("Set-up"),
            ),
            lines.map((line) => h("p", null, rich(sentence(line)))),
        );
    return h("ol.story", null, [...turns].reverse().map(part));
}

/** @param {Board} board */
export function showStory(board) {
    return showReply(t("The game so far"), ask("game/story"), ({ story }) => storyList(board, story));
}
