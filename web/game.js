// A game's page, for a seat or a spectator.
import { address, token } from "./api.js";
import { face, set } from "./cards.js";
import { h } from "./dom.js";
import { titleBar } from "./frame.js";
import { boardParts } from "./game_board.js";
import { showByHand } from "./game_by_hand.js";
import { fetchCards, rich } from "./game_cards.js";
import { askForHint, chosenCard, handRow, hearMoves, marksFor, prompt, sendMove } from "./game_moves.js";
import { goTo, replay, replayParts } from "./game_replay.js";
import { personNotes, rematch, seating } from "./game_seating.js";
import { hearStory, news, showStory, storyList } from "./game_story.js";
import { change, clock, connectionBanner, follow, latestView } from "./live.js";
import { rememberGame } from "./new_game.js";
import { action, attempt, buzz, closeDialog, confirmFirst, openDialog, sentence, tell } from "./page.js";
import { ownerButton, showLink, showRoomLink, tick } from "./parts.js";
import { showRules } from "./rules.js";
import { recall } from "./storage.js";
import { listed, t } from "./words.js";

/** @import {GameView} from "./types.js" */

const URGENT_SECONDS = 10;
const LATEST_LINES = 12;

/** @param {string} what */
async function wish(what) {
    await change("game/wish", { what, turn: latestView().own.turn });
    closeDialog();
}

/** @param {GameView} view */
function seatButtons({ all, own }) {
    const surrender = () =>
        confirmFirst(t("Surrender"), t("You lose this game."), () =>
            sendMove({ do: "surrender" }, latestView().own.turn),
        );
    const hasBots = all.people.some(({ bot }, place) => bot && !all.seats[place].out);
    return [
        own.by_hand &&
            h("button", { onclick: () => showByHand({ place: all.seats[own.seat - 1].place }) }, t("By hand")),
        !hasBots && action("draw", t("Offer a draw"), () => wish("draw")),
        h("button", { onclick: surrender }, t("Surrender")),
    ];
}

/** @param {GameView} view */
function menuNotes({ all }) {
    return [
        h(
            "p.dim",
            null,
            t(
                "An orange figure is what the coming attacks will take, and a red one what has just been lost. Each side counts the lanes from its own left.",
            ),
        ),
        h(
            "ul.log",
            null,
            all.people.map((person) => h("li", null, [person.name, personNotes(person)].filter(Boolean).join(" · "))),
        ),
    ];
}

function showMenu() {
    /** @type {(title: string, own: string | undefined, advice: string) => () => Promise<void>} */
    const link = (title, own, advice) => () => showLink(title, `${set.url}game#${own}`, advice);
    openDialog(t("The game"), () => {
        /** @type {GameView} */
        const view = latestView();
        const { all, own } = view;
        const plays = own.seat > 0 && !all.outcome && !all.seats[own.seat - 1].out;
        const onchange = () => attempt("stops", () => change("game/stops", { always: !own.stops }));
        return [
            h(
                "div.tools.wide",
                null,
                action("story", t("The game so far"), () => showStory(all)),
                h("button", { onclick: () => showRules({ part: "reminders" }) }, t("How to play")),
                action(
                    "watch",
                    t("Spectators' link"),
                    link(t("Spectators' link"), set.spectators, t("It shows no hand until the game is over.")),
                ),
                own.seat > 0 &&
                    action(
                        "own",
                        t("Your link"),
                        link(
                            t("Your link"),
                            token,
                            t("Keep this link: it is your way back to this page. Show it to nobody else."),
                        ),
                    ),
                plays && seatButtons(view),
                own.role === "host" &&
                    all.people.map(
                        ({ name, bot }, place) =>
                            !bot &&
                            action(`link${place}`, t("The link of {name}", { name }), () =>
                                showRoomLink(name, { seat: place + 1 }),
                            ),
                    ),
            ),
            plays &&
                tick(t("Stop me at every chance to act, not only before combat"), { checked: own.stops, onchange }),
            menuNotes(view),
            h(
                "div.row",
                null,
                h("a.button", { href: "./" }, t("Arsenal builder")),
                own.role === "host" && ownerButton(),
            ),
        ];
    });
}

/** @param {GameView} view */
function wishBox({ all, own }) {
    if (!all.wish || !own.seat) return null;
    const { what, seat, agreed } = all.wish;
    const { name } = all.people[seat - 1];
    /** @param {boolean} agree */
    const answer = (agree) => () => change("game/wish", { what, seat, agree });
    return h(
        "div.row.wish",
        { role: "alert" },
        agreed.includes(own.seat)
            ? [h("span", null, t("Waiting for the others to agree.")), action("wish", t("Withdraw"), answer(false))]
            : [
                  h(
                      "span",
                      null,
                      what === "draw"
                          ? t("{name} offers a draw.", { name })
                          : t("{name} asks to take back their last move.", { name }),
                  ),
                  action("wish.main", t("Agree"), answer(true)),
                  action("wish", t("Refuse"), answer(false)),
              ],
    );
}

/** @param {GameView} view */
function chainList({ all }) {
    return (
        all.chain.length > 0 &&
        h(
            "ol.chain",
            { "aria-label": t("Waiting to resolve, the next one first") },
            all.chain.map(({ text, fails }) => h("li", null, h(fails ? "s" : "span", null, rich(sentence(text))))),
        )
    );
}

/** @param {GameView} view */
function stateInWords({ all, own }) {
    if (all.outcome) return all.outcome;
    const { name, bot } = all.people[all.waits_for - 1];
    const who = own.legal.length
        ? all.active === own.seat || !all.round
            ? t("Your move")
            : t("You may answer")
        : bot
          ? t("{name} is thinking", { name })
          : t("Waiting for {names}", { names: name });
    return t("Round {round} · {state}", { round: all.round, state: who });
}

/** @param {GameView} view */
function liveParts(view) {
    const { all, own } = view;
    const [card, next] = [chosenCard(), rematch(view)];
    const ending = all.outcome && [
        next.words && h("p", { role: "status" }, next.words),
        h(
            "div.row",
            null,
            next.buttons,
            action("replay", t("Replay"), () => goTo(0)),
        ),
    ];
    const made = (/** @type {Element} */ box) => setTimeout(() => box.scrollTo(0, box.scrollHeight));
    const late = all.late && !all.outcome ? { name: all.people[all.late - 1].name } : null;
    const lines = news.lines.slice(-LATEST_LINES);
    return {
        ...boardParts(all, own.seat || 1, { ...marksFor(view), changes: news.changes }),
        state: stateInWords(view),
        ticker: h(
            "div.ticker",
            { key: lines.join(), made, tabindex: 0 },
            lines.map((line) => h("p", null, rich(sentence(line)))),
        ),
        beside: [card && h("div.picked", null, face(card)), storyList(all, own.story)],
        controls: [
            late && h("p.text", { role: "status" }, t("Time ran out for {name}, so the game went on.", late)),
            wishBox(view),
            chainList(view),
            ending || prompt(view),
            !all.outcome && own.hand && handRow(view),
        ],
    };
}

/** @param {GameView} view */
function describe(view) {
    const { all, own } = view;
    const title =
        all.people.length > 2
            ? t("A game of {count}", { count: all.people.length })
            : listed(all.people.map(({ name }) => name));
    const head = [titleBar(title, !own.seat && t("Spectator")), connectionBanner()];
    document.title = `${own.legal.length ? "● " : ""}${title}`;
    if (all.state === "waiting") return [head, h("main", null, seating(view))];
    const parts = replay && all.outcome ? { ticker: null, ...replayParts(view, replay) } : liveParts(view);
    const plays = own.seat > 0 && !all.outcome;
    return [
        head,
        h(
            "div.state.game",
            { class: own.legal.length > 0 && "yours" },
            h("span", { role: "status" }, parts.state),
            clock(all.deadline, URGENT_SECONDS),
            plays && !all.reports_to && action("hint.quiet", t("Hint"), askForHint, { disabled: !own.legal.length }),
            plays && action("move.quiet", t("Undo"), () => wish("undo"), { disabled: !own.may_undo }),
            h("button.quiet", { onclick: showMenu, "aria-label": t("More") }, "⋯"),
        ),
        h(
            "main.table",
            null,
            h("div.centre", null, parts.main, parts.ticker),
            h("aside", null, parts.others, parts.beside),
        ),
        h("footer.controls", null, parts.controls),
    ];
}

/** An invitation that was taken in this browser leads on to its seat. */
async function followInvitation() {
    const seat = recall(`seat-${token}`);
    const reply =
        seat && (await fetch(address("view"), { headers: { Authorization: `Bearer ${seat}` } }).catch(() => null));
    if (reply?.ok) location.replace(`#${seat}`);
}

export function startGame() {
    /** @type {GameView | null} */
    let last = null;
    followInvitation();
    fetchCards();
    follow("game", describe, (/** @type {GameView} */ view) => {
        const { all, own } = view;
        if (last && last.all.played !== all.played) goTo(-1);
        if (last && own.legal.length && !last.own.legal.length && all.people.filter(({ bot }) => !bot).length > 1)
            buzz();
        if (last?.all.wish?.seat === own.seat && !all.wish && last.own.turn === own.turn)
            tell(t("The request was declined or withdrawn."));
        if (own.seat && !all.people[own.seat - 1].invited) rememberGame(token, all);
        hearMoves(view);
        hearStory(view);
        last = view;
    });
}
