// Beginning a game: from the builder, from a draft's seat, and from an event's table.
import { ask } from "./api.js";
import { set } from "./cards.js";
import { h } from "./dom.js";
import { action, closeDialog, form, openDialog, redraw } from "./page.js";
import { field, menu, tick } from "./parts.js";
import { recall, remember } from "./storage.js";
import { listed, t } from "./words.js";

/** @import {Draft, DraftVisitor, Game, List} from "./types.js" */

const MOST_SEATS = 6;
const MOST_REMEMBERED = 8;

export function strengths() {
    return [
        ["rules", t("An easy bot")],
        ["learned", t("A good bot")],
        ["search", t("A strong bot")],
    ];
}

/**
 * So that the builder can lead back to it.
 * @param {string} token
 * @param {Game} game
 */
export function rememberGame(token, { people, outcome, round }) {
    const others = (recall("games") ?? []).filter((/** @type {{token: string}} */ one) => one.token !== token);
    const own = outcome ? [] : [{ token, round, names: people.map(({ name }) => name) }];
    remember("games", [...own, ...others].slice(0, MOST_REMEMBERED));
}

/** @param {{token: string}} link */
export function openGame({ token }) {
    closeDialog();
    setTimeout(() => location.assign(`game#${token}`));
}

function times() {
    return [0, 30, 60, 120, 300].map((seconds) => [
        seconds,
        seconds ? t("{seconds} seconds", { seconds }) : t("No clock"),
    ]);
}

function gamesInPlay() {
    /** @type {{token: string, names: string[], round?: number}[]} */
    const games = recall("games") ?? [];
    const links = games.map(({ token, names, round }) =>
        h(
            "a.button",
            { href: `game#${token}` },
            round ? t("Round {round}, {name}", { round, name: listed(names) }) : listed(names),
        ),
    );
    return (
        games.length > 0 && h("div", null, h("p.dim", null, t("Or go back to a game")), h("div.choices", null, links))
    );
}

/**
 * @param {List} list
 * @param {string[][]} opponents The lists that a bot could play.
 * @param {(choice: string) => Promise<List>} listOf
 */
export function newGame(list, opponents, listOf) {
    const hasTeams = set.team_formats?.includes(list.format ?? "");
    const sizes = hasTeams ? [4, 6] : [2, 3, 4, 5, 6];
    let size = sizes[0];
    const places = () => Array.from({ length: size - 1 }, (_, place) => place + 2);
    /** @param {Record<string, string>} fields */
    const begin = async (fields) => {
        remember("name", fields.name);
        const bots = places().some((seat) => fields[seat]) && (await listOf(fields.list));
        const others = places().map((seat) =>
            fields[seat]
                ? { name: size > 2 ? t("Bot {number}", { number: seat }) : t("Bot"), bot: fields[seat], list: bots }
                : { name: size > 2 ? t("Friend {number}", { number: seat }) : t("Friend") },
        );
        const seats = [{ name: fields.name.trim() || t("Player"), list }, ...others];
        openGame(
            (await ask("play", { seats, format: list.format || undefined, clock: Number(fields.clock) })).seats[0],
        );
    };
    /** @param {number} seat */
    const seatField = (seat) => {
        const label =
            size === 2
                ? t("Against")
                : hasTeams && seat % 2
                  ? t("Seat {seat}, on your team", { seat })
                  : t("Seat {seat}", { seat });
        return field(label, menu({ name: seat }, [...strengths(), ["", t("A friend, by link")]]));
    };
    const resize = (/** @type {string} */ chosen) => {
        size = Number(chosen);
        redraw();
    };
    openDialog(t("Play this list"), () => [
        form(
            "game",
            begin,
            h(
                "div.pair",
                null,
                field(t("Your name"), h("input", { name: "name", value: recall("name") ?? "" })),
                field(
                    t("Players"),
                    menu(
                        {},
                        sizes.map((one) => [one, one]),
                        resize,
                    ),
                ),
            ),
            places().map(seatField),
            field(t("A bot's list"), menu({ name: "list" }, opponents)),
            field(t("Time for each move"), menu({ name: "clock" }, times())),
            h("button.main", null, t("Begin the game")),
        ),
        gamesInPlay(),
    ]);
}

/**
 * @param {Draft} draft
 * @param {DraftVisitor} own
 */
export function draftGames(draft, own) {
    /** @param {number[]} seats */
    const names = (seats) =>
        listed(seats.filter((seat) => seat !== own.seat).map((seat) => draft.seats[seat - 1].name));
    /** @param {Record<string, string>} fields */
    const begin = async (fields) => {
        const seats = [own.seat, ...Object.keys(fields).map(Number)];
        if (seats.length < 2 || seats.length > MOST_SEATS) throw new Error(t("Choose from one to five others."));
        openGame(await ask("draft/play", { seats }));
    };
    const choose = () =>
        openDialog(t("Play a game"), () =>
            form(
                "table",
                begin,
                h(
                    "fieldset",
                    null,
                    h("legend", null, t("Against")),
                    draft.seats.map(({ seat, name }) => seat !== own.seat && tick(name, { name: seat })),
                ),
                h("p.dim", null, t("Each plays their registered arsenal, and the result is reported for you.")),
                h("button.main", null, t("Begin the game")),
            ),
        );
    return {
        begin: h("button", { onclick: choose }, t("Play a game")),
        open:
            own.games?.map(({ of, seats }) =>
                action(`game${of}`, t("The game with {names}", { names: names(seats) }), async () =>
                    openGame(await ask("draft/play", { of })),
                ),
            ) ?? [],
    };
}
