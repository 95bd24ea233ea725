// The board: a seat's grid under what its lanes face, with the bases, resources and piles.
import { inWords, unitsInWords } from "./cards.js";
import { h } from "./dom.js";
import { gameCard, icon, pips, SHIELD, smallFace } from "./game_cards.js";
import { counted, t } from "./words.js";

/** @import {Content} from "./dom.js" */
/** @import {Board, GameSeat, Slot} from "./types.js" */

/**
 * What stands out on the board, and what a tap on it does.
 * @typedef {{lit?: Set<number>, able?: Set<number | null>, chosen?: number | null, changes?: Map<number, number>,
 *     attacks?: Board["attacks"], tap: (place: number) => void, showPiles: (seat: GameSeat) => void}} Marks
 */

/**
 * @param {Board} board
 * @param {number | null | undefined} place
 */
export function findPlace(board, place) {
    for (const seat of board.seats) {
        if (seat.place === place) return { seat, target: { seat: seat.seat } };
        for (const [row, key] of /** @type {const} */ ([
            ["ships", "ship"],
            ["structures", "structure"],
        ])) {
            const lane = seat[row].findIndex((slot) => slot.place === place) + 1;
            if (lane)
                return { seat, slot: seat[row][lane - 1], lane, row: key, target: { seat: seat.seat, [key]: lane } };
        }
    }
    return null;
}

/**
 * @param {Board} board
 * @param {number} place
 */
export function placeInWords(board, place) {
    const { seat, slot, lane = 0, row } = findPlace(board, place) ?? {};
    const values = { name: seat?.name ?? "", lane };
    if (!slot) return t("{name}'s base", values);
    const where = row === "ship" ? t("{name}, ship {lane}", values) : t("{name}, structure {lane}", values);
    return `${where}: ${slot.card ? gameCard(slot.card).title : t("empty")}`;
}

/**
 * What the attacks to come would take from it, or else what it has just lost or gained.
 * @param {number[]} places A team's base has one for each of its seats.
 * @param {number} left
 * @param {Marks} marks
 */
function badges(places, left, { attacks = [], changes }) {
    const loss = attacks
        .flatMap(({ losses }) => losses)
        .reduce((sum, one) => sum + (places.includes(one.place) ? one.loss : 0), 0);
    const change = places.reduce((sum, place) => sum + (changes?.get(place) ?? 0), 0);
    return [
        loss > 0 && h("span.threat", { class: loss >= left && "fatal" }, `−${loss}`),
        change !== 0 && h("span.change", { class: change > 0 && "gain" }, change > 0 ? `+${change}` : `−${-change}`),
    ];
}

/**
 * @param {Board} board
 * @param {number} place
 * @param {Marks} marks
 */
function looks(board, place, { lit, able, chosen }) {
    const isAimedAt = board.chain.some(({ target }) => target === place);
    return [lit?.has(place) && "lit", able?.has(place) && "able", chosen === place && "chosen", isAimedAt && "aimed"]
        .filter(Boolean)
        .join(" ");
}

/**
 * @param {Board} board
 * @param {Slot} slot
 * @param {Marks} marks
 */
function slotButton(board, slot, marks) {
    const { place, card, weapons, durability = 0, notes = [] } = slot;
    const figures = card
        ? [
              weapons !== undefined && t("Weapons: {count}", { count: weapons }),
              t("Durability: {count}", { count: durability }),
              ...notes,
          ]
        : [];
    const { row, lane } = findPlace(board, place) ?? {};
    return h(
        "button.slot",
        {
            key: place,
            "data-place": place,
            class: `${looks(board, place, marks)} ${slot.attacked ? "spent" : ""}`,
            "aria-label": [placeInWords(board, place), ...figures].filter(Boolean).join(". "),
            onclick: () => marks.tap(place),
        },
        card ? smallFace(card, slot) : h("small", null, `${row === "ship" ? t("Ship") : t("Structure")} ${lane}`),
        card && badges([place], durability, marks),
    );
}

/**
 * @param {Board} board
 * @param {GameSeat} seat
 * @param {Marks} marks
 */
function seatBar(board, seat, marks) {
    const { place, base, name } = seat;
    const team = board.seats.filter((other) => other.side === seat.side).map((other) => other.place);
    const piles = [
        t("Hand {count}", { count: seat.hand_size }),
        t("Arsenal {count}", { count: seat.arsenal_size }),
        t("Scrap {count}", { count: seat.scrap.length }),
        seat.waiting.length > 0 && counted(seat.waiting.length, "{count} waits", "{count} wait"),
    ].filter(Boolean);
    return h(
        "div.seat",
        {
            key: seat.seat,
            class: `${board.active === seat.seat && !board.outcome ? "active" : ""} ${seat.out ? "out" : ""}`,
        },
        h(
            "button.base",
            {
                "data-place": place,
                "--share": base / board.full_base,
                class: looks(board, place, marks),
                "aria-label": `${placeInWords(board, place)}. ${t("Durability: {count}", { count: base })}`,
                onclick: () => marks.tap(place),
            },
            icon(SHIELD),
            base,
            badges(team, base, marks),
        ),
        h(
            "button.piles",
            {
                onclick: () => marks.showPiles(seat),
                "aria-label": [
                    t("Piles of {name}", { name }),
                    ...piles,
                    t("Resources: {units}", { units: unitsInWords(seat.resources) }),
                ].join(". "),
            },
            h(
                "b",
                null,
                name,
                board.teams &&
                    h(
                        "small",
                        null,
                        ` ${t("team {side}", { side: board.seats.findIndex((one) => one.side === seat.side) + 1 })}`,
                    ),
            ),
            pips(seat.resources),
            h("small", null, seat.out ? t("out of the game") : piles.join(" · ")),
        ),
    );
}

/**
 * Each side counts the lanes from its own left, so each column has two numbers.
 * @param {Board} board
 * @param {GameSeat} seat
 * @param {Marks} marks
 */
function arrows(board, seat, { attacks = [] }) {
    return h(
        "div.lanes.front",
        { "aria-hidden": true },
        seat.ships.map(({ place }, lane) => {
            const { seat: other, lane: facing } = seat.faces[lane];
            const comes = attacks.some(({ from }) => from === board.seats[other - 1].ships[facing - 1].place);
            return h(
                "span",
                null,
                h("sup", null, facing),
                h("b", null, attacks.some(({ from }) => from === place) ? "▲" : comes ? "▼" : ""),
                h("sub", null, lane + 1),
            );
        }),
    );
}

/**
 * The seats that the lanes do not face in full come after, each with its own grid.
 * @param {Board} board
 * @param {number} number The seat at the bottom.
 * @param {Marks} marks
 */
export function boardParts(board, number, marks) {
    const own = board.seats[number - 1];
    /** @param {Slot[]} slots */
    const row = (slots) =>
        h(
            "div.lanes",
            null,
            slots.map((slot) => slotButton(board, slot, marks)),
        );
    /** @param {"ships" | "structures"} key */
    const facing = (key) => row(own.faces.map(({ seat, lane }) => board.seats[seat - 1][key][lane - 1]));
    const foes = [...new Set(own.faces.map(({ seat }) => seat))];
    const others = board.seats.filter(({ seat }) => seat !== number && !(foes.length === 1 && foes[0] === seat));
    const properties = { "--lanes": own.ships.length };
    return {
        main: h(
            "div.board",
            properties,
            h(
                "div.foes",
                { class: foes.length > 1 && "halves" },
                foes.map((seat) => seatBar(board, board.seats[seat - 1], marks)),
            ),
            facing("structures"),
            facing("ships"),
            arrows(board, own, marks),
            row(own.ships),
            row(own.structures),
            seatBar(board, own, marks),
        ),
        others: others.map((seat) =>
            h(
                "div.board.other",
                { key: seat.seat, ...properties },
                seatBar(board, seat, marks),
                !seat.out && [row(seat.ships), row(seat.structures)],
            ),
        ),
    };
}

/**
 * @param {string[]} names
 * @param {(name: string, place: number) => void} tap
 * @param {(name: string, place: number) => string} [looksOf]
 */
export function cardRow(names, tap, looksOf) {
    /** @type {(name: string, place: number) => Content} */
    const button = (name, place) =>
        h(
            "button.slot",
            { class: looksOf?.(name, place), "aria-label": inWords(gameCard(name)), onclick: () => tap(name, place) },
            smallFace(name),
        );
    return h("div.hand", null, names.map(button));
}
