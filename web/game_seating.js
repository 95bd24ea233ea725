// Before a game and after it: taking a seat, inviting friends, and the rematch with its swap.
import { ask, token } from "./api.js";
import { changed, copiesIn, set, sizeOf } from "./cards.js";
import { h } from "./dom.js";
import { gameCard } from "./game_cards.js";
import { change } from "./live.js";
import { strengths } from "./new_game.js";
import { action, closeDialog, form, openDialog, redraw } from "./page.js";
import { field, menu, showLink, stepper } from "./parts.js";
import { randomDigits, recall, remember } from "./storage.js";
import { counted, listed, t } from "./words.js";

/** @import {GameView, List, Person, Stack} from "./types.js" */

/** @param {GameView} view */
function invitationForm({ all, own }) {
    /** @type {Record<string, List>} */
    const kept = recall(`lists-${set.set}`) ?? {};
    const lists = Object.entries(kept).filter(([, list]) => list.cards.length);
    /** @param {Record<string, string>} fields */
    const sit = async ({ name, text, list }) => {
        const fresh = recall(`seat-${token}`) ?? randomDigits();
        remember(`seat-${token}`, fresh);
        remember("name", name);
        const chosen = text.trim() || kept[list] || set.example || (await ask("complete", { cards: [] }));
        await ask("game/ready", { played: all.played, name, list: chosen, token: fresh });
        location.replace(`#${fresh}`);
    };
    /** @param {List} list */
    const describe = (list) => list.name || counted(sizeOf(list.cards), "{count} card", "{count} cards");
    return form(
        "sit.box",
        sit,
        h("h2", null, t("Take your seat")),
        field(
            t("Your name"),
            h("input", { name: "name", required: true, value: recall("name") ?? all.people[own.seat - 1].name }),
        ),
        field(
            t("Your list"),
            menu({ name: "list" }, [
                ...lists.map(([id, list]) => [id, describe(list)]),
                ["", t("One that the toolkit builds")],
            ]),
        ),
        field(
            t("Or paste one"),
            h("textarea", { name: "text", rows: 4, placeholder: t("A count and a card on each line") }),
        ),
        h("button.main", null, t("Play")),
    );
}

/** @param {Person} person */
export function personNotes({ bot, illegal }) {
    const strength = strengths().find(([name]) => name === bot)?.[1];
    return [bot && (strength ?? t("bot")), illegal && t("this list is not legal in the format")]
        .filter(Boolean)
        .join(" · ");
}

/** @param {GameView} view */
export function seating(view) {
    const { all, own } = view;
    const me = all.people[own.seat - 1];
    /** @type {(person: Person, place: number) => unknown} */
    const line = (person, place) => {
        const invitation = own.invitations?.[place + 1];
        const invite = () =>
            showLink(
                t("Invite {name}", { name: person.name }),
                `${set.url}game#${invitation}`,
                t("Whoever opens it first takes that seat, with a list of their own."),
            );
        return h(
            "li",
            null,
            h("div", null, h("b", null, person.name), h("span", null, personNotes(person))),
            invitation
                ? action(`invite${place}.main`, t("Invite"), invite)
                : h(
                      "span.badge",
                      { class: (person.bot || person.ready) && "good" },
                      person.bot || person.ready ? t("Ready") : t("Not here yet"),
                  ),
        );
    };
    return h(
        "section.panel.chosen",
        null,
        me?.invited ? invitationForm(view) : h("p.empty", null, t("The game begins once everyone is ready.")),
        h("ul.people", null, all.people.map(line)),
        all.reports_to &&
            h("p.dim", null, t("Each plays their registered arsenal, and the result is reported for you.")),
        me &&
            !me.invited &&
            !me.ready &&
            action("ready.main", t("I am ready"), () => change("game/ready", { played: all.played })),
        h("a", { href: "./" }, t("Arsenal builder")),
    );
}

/**
 * @param {GameView} view
 * @param {List} list
 */
function swapFirst({ all }, list) {
    /** @type {{out: Stack[], in: Stack[]}} */
    const trade = { out: [], in: [] };
    /** @type {(key: "out" | "in", title: string, stacks: Stack[]) => unknown} */
    const part = (key, title, stacks) => {
        /** @param {Stack} stack */
        const line = ({ name, count }) => {
            const add = (/** @type {number} */ step) => {
                trade[key] = changed(trade[key], name, step);
                redraw();
            };
            return h(
                "div",
                null,
                `${gameCard(name).title} ×${count}`,
                stepper(gameCard(name).title, copiesIn(trade[key], name), add, count),
            );
        };
        return h("details", { open: true }, h("summary", null, title), h("div.zones", null, stacks.map(line)));
    };
    const send = async () => {
        await change("game/ready", { played: all.played, ...trade });
        closeDialog();
    };
    openDialog(t("Swap before the next game"), () => [
        part("in", t("Bring in from your reserves"), list.reserves ?? []),
        part("out", t("Take out of your arsenal"), list.cards),
        h(
            "div.floating",
            null,
            action("swap.main", t("Swap: {out} out, {in} in", { out: sizeOf(trade.out), in: sizeOf(trade.in) }), send),
        ),
    ]);
}

/** @param {GameView} view */
function reportInWords({ all: { reports_to, reported } }) {
    if (!reports_to) return "";
    if (reported === "refused") return t("This result could not be recorded. Tell whoever runs the evening.");
    return reported === "match"
        ? t("The match is over, and its result is recorded.")
        : reported
          ? t("This game is recorded.")
          : t("Recording the result…");
}

/** @param {GameView} view */
export function rematch(view) {
    const { all, own } = view;
    const me = all.people[own.seat - 1];
    const hasLost = all.state === "won" && !all.seats[own.seat - 1]?.won;
    const mayGoOn = me && !me.bot && (!all.reports_to || all.reported === "game");
    const awaited = all.people.filter(({ bot, ready }) => !bot && !ready).map(({ name }) => name);
    const { list } = own;
    /** @param {boolean} ready */
    const say = (ready) => () => change("game/ready", { played: all.played, ready });
    return {
        words: [
            reportInWords(view),
            mayGoOn && hasLost && own.drafted && t("You may swap on the draft's page first."),
            mayGoOn &&
                all.people.some(({ ready }) => ready) &&
                (me.ready
                    ? t("The next game waits for {names}.", { names: listed(awaited) })
                    : t("Ready for another game: {names}.", {
                          names: listed(all.people.filter(({ ready }) => ready).map(({ name }) => name)),
                      })),
        ]
            .filter(Boolean)
            .join(" "),
        buttons: mayGoOn && [
            me.ready
                ? action("ready", t("Not yet"), say(false))
                : action("ready.main", all.reports_to ? t("Next game") : t("Rematch"), say(true)),
            !me.ready &&
                hasLost &&
                !own.drafted &&
                list &&
                sizeOf(list.reserves) > 0 &&
                h("button", { onclick: () => swapFirst(view, list) }, t("Swap first")),
        ],
    };
}
