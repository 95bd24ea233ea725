// An event's settings, for a new one and for one that is under way.
import { h } from "./dom.js";
import { numberField, tick } from "./parts.js";
import { t } from "./words.js";

/** @typedef {{rounds?: number, cut?: number, best_of?: number, table_size?: number, team_size?: number,
 *     points?: number[], third_place?: boolean}} Settings */

const NUMBERS = /** @type {const} */ (["rounds", "cut", "best_of", "table_size", "team_size"]);

/** @param {string} style */
export function isBracket(style) {
    return ["knockout", "double-elimination"].includes(style);
}

/**
 * @param {Settings} now
 * @param {string} style
 * @param {number} [usual] The rounds that it has unless it is told.
 */
export function roundFields(now, style, usual) {
    const placeholder = usual ? t("Usually {count}", { count: usual }) : t("As usual");
    return (
        !isBracket(style) &&
        h(
            "div.pair",
            null,
            numberField(t("Rounds"), "rounds", { value: now.rounds || undefined, max: 100, placeholder }),
            numberField(t("Top cut (0 for none)"), "cut", { value: now.cut ?? 0, max: 4096 }),
        )
    );
}

/**
 * @param {Settings} now
 * @param {boolean} hasTeams
 */
export function matchFields(now, hasTeams) {
    const results = [t("Points for a win"), t("For a draw"), t("For a loss")];
    return [
        h(
            "div.pair",
            null,
            numberField(t("Games in a match"), "best_of", {
                value: now.best_of,
                min: 1,
                max: 99,
                placeholder: t("As usual"),
            }),
            hasTeams
                ? numberField(t("Players in a team"), "team_size", { value: now.team_size ?? 2, min: 1, max: 128 })
                : numberField(t("Players at a table"), "table_size", { value: now.table_size ?? 2, min: 2, max: 16 }),
        ),
        h(
            "div.pair",
            null,
            results.map((label, place) =>
                numberField(label, `points${place}`, { value: now.points?.[place], max: 99 }),
            ),
        ),
        tick(t("A match for third place"), { name: "third_place", checked: now.third_place }),
    ];
}

/**
 * Only what was changed, so that what another device has set meanwhile stays.
 * @param {Record<string, string>} fields
 * @param {Settings} now
 */
export function changedSettings(fields, now) {
    /** @type {Settings} */
    const wish = {};
    for (const name of NUMBERS) {
        const isGiven = fields[name] || (name in fields && ["rounds", "cut"].includes(name));
        if (isGiven && Number(fields[name]) !== (now[name] ?? 0)) wish[name] = Number(fields[name]);
    }
    if (wish.table_size && now.table_size && !wish.best_of) wish.best_of = wish.table_size > 2 ? 1 : 3;
    const points = [0, 1, 2].map((place) => Number(fields[`points${place}`]));
    if (fields.points0 && String(points) !== String(now.points)) wish.points = points;
    if ("third_place" in fields !== Boolean(now.third_place)) wish.third_place = !now.third_place;
    return wish;
}
