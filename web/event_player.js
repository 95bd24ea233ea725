// An event's page for a player, and for a guest who may become one.
import { ask, askAll, token } from "./api.js";
import { h } from "./dom.js";
import { ListForm } from "./list_form.js";
import { penaltiesInWords } from "./event_manage.js";
import { askScore } from "./event_score.js";
import { resultText, scoreText, turned } from "./event_tables.js";
import { change, latestView, refresh } from "./live.js";
import { openGame } from "./new_game.js";
import { action, confirmFirst, form, redraw, sentence, tell } from "./page.js";
import { field, menu, showLink, verdictBadge } from "./parts.js";
import { randomDigits, recall, remember } from "./storage.js";
import { t } from "./words.js";

/** @import {Entry, OwnMatch, Player, Score, Tournament} from "./types.js" */

const entry = new ListForm();

/** A list that was typed before a reload. */
export function checkKeptList() {
    entry.check();
}

/** @param {Record<string, string>} fields */
async function join({ name, ...members }) {
    const receipt = recall("receipt") ?? randomDigits();
    remember("receipt", receipt);
    const own = await ask("event/join", { name, receipt, members: Object.values(members) });
    remember(`joined-${token}`, own.token);
    location.hash = own.token;
}

/** @param {Tournament} event */
export function memberFields(event) {
    return Array.from({ length: event.team_size }, (_, place) =>
        field(t("Member {number}", { number: place + 1 }), h("input", { name: `member${place}`, required: true })),
    );
}

/**
 * It moves on to the first member without a list, so that a second list does not replace the first.
 * @param {string[]} members
 * @param {{slot: string | null}[]} lists
 */
export function memberMenu(members, lists) {
    const lacking = members.filter((name) => !lists.some(({ slot }) => slot === name));
    const others = members.filter((name) => !lacking.includes(name));
    const choices = [
        ...lacking.map((name) => [name, name]),
        ...others.map((name) => [name, t("{name}, in place of the registered one", { name })]),
    ];
    return [
        members.length > 0 && field(t("Whose list"), menu({ name: "player", key: lacking.join() }, choices)),
        others.length > 0 &&
            lacking.length > 0 &&
            h("p.fault", null, sentence(t("no list from {names}", { names: lacking.join(", ") }))),
    ];
}

/** @param {Tournament} event */
export function guestTab(event) {
    const own = recall(`joined-${token}`);
    return [
        own && h("p", null, h("a.button.main", { href: `#${own}` }, t("Back to your own page"))),
        event.round || !event.sign_ups
            ? h(
                  "p.empty",
                  null,
                  t("Registration is closed. The organiser can give you your own link, or a late entry."),
              )
            : form(
                  "join.box",
                  join,
                  h("h2", null, t("Register")),
                  field(
                      event.team_size ? t("The team's name") : t("Your name"),
                      h("input", { name: "name", required: true, autocomplete: "name" }),
                  ),
                  memberFields(event),
                  h("button.main", null, t("Register")),
                  h("p.dim", null, t("You then get your own page, where you send your list.")),
              ),
    ];
}

/** @param {Record<string, string>} fields */
async function sendList({ player }) {
    /** @type {Entry[]} */
    const entries = await askAll("event/enter", entry.source, { player });
    await refresh();
    const refused = entries.find((one) => one.reason !== null);
    if (refused) {
        const stands = latestView().own.lists.length ? `\n${t("Your earlier list stays registered.")}` : "";
        throw new Error(t("The list is not registered: {reason}", { reason: refused.reason ?? "" }) + stands);
    }
    entry.type("");
    const isOpen = entries.some((one) => one.report?.verdict === "undecided");
    tell(
        isOpen
            ? t("Your list is registered, and the organiser will look at what is undecided.")
            : t("Your list is registered."),
    );
}

/**
 * @param {Tournament} event
 * @param {Player} player
 */
function listBox(event, player) {
    const mayChange = player.may_send_list && (!event.round || !player.lists.length);
    return h(
        "div.box",
        { key: "list" },
        h("h2", null, t("Your list")),
        player.lists.map((list) =>
            h(
                "details.filters",
                null,
                h("summary", null, verdictBadge(list.verdict), list.slot ? ` ${list.slot} · ` : " ", t("Registered")),
                h("pre", null, list.text),
                h("p.dim", null, t("A deck check knows it by the fingerprint {digits}.", { digits: list.fingerprint })),
            ),
        ),
        !mayChange && !player.lists.length && h("p.dim", null, t("Give it to the organiser.")),
        !mayChange &&
            entry.text.trim() && [
                h("p.fault", null, t("The list below is not registered. Only the organiser can take it now.")),
                h("pre", null, entry.text),
                h("button", { onclick: () => (entry.type(""), redraw()) }, t("Discard it")),
            ],
        mayChange &&
            form(
                "list",
                sendList,
                h(
                    "p.dim",
                    null,
                    player.lists.length ? t("You can replace it until round 1.") : t("Send it before you are paired."),
                ),
                memberMenu(player.members, player.lists),
                entry.describe(),
                h("button.main", { disabled: !entry.source }, t("Send the list")),
            ),
    );
}

/**
 * @param {Tournament} event
 * @param {Player} player
 * @param {OwnMatch} match
 */
function resultPart(event, player, match) {
    const { players, opponent, score, mine } = match;
    /** @param {Score} own */
    const inWords = (own) => {
        if (players.length > 2 || match.double_loss) return resultText(match, own);
        const values = { score: scoreText(own) };
        return own[0] > own[1]
            ? t("you won {score}", values)
            : own[0] < own[1]
              ? t("you lost {score}", values)
              : t("you drew {score}", values);
    };
    /** @param {Score} own */
    const report = (own) => change("event/report", { round: event.round, opponent, score: own });
    const sides = players.length > 2 ? match : { players: [player.name, opponent ?? ""] };
    const enter = () => askScore(t("Report the result"), sides, mine ?? match.games ?? null, report);
    if (score) return h("p.figure", null, t("Result: {result}", { result: inWords(score) }));
    const others = match.reports
        .map((report, seat) => ({ name: players[seat], said: report && turned(report) }))
        .filter((_, seat) => seat + 1 !== match.seat);
    const theirs = others.find(({ said }) => said && String(said) !== String(mine))?.said;
    const name = others.flatMap((other) => (other.said ? [] : other.name)).join(", ");
    return [
        mine && h("p", null, t("You reported: {result}.", { result: inWords(mine) })),
        others.map(
            ({ name, said }) => said && h("p", null, t("{name} reported: {result}.", { name, result: inWords(said) })),
        ),
        mine &&
            (theirs
                ? h("p.fault", null, t("The reports differ. Agree on one, or call the organiser."))
                : h("p.dim", null, t("Waiting for {name} to confirm.", { name }))),
        h(
            "div.row",
            null,
            theirs && action("confirm.main", t("Confirm: {result}", { result: inWords(theirs) }), () => report(theirs)),
            h(
                "button",
                { class: !mine && !theirs && "main", onclick: enter },
                mine ? t("Change your report") : theirs ? t("That is wrong") : t("Report the result"),
            ),
        ),
    ];
}

/**
 * @param {Tournament} event
 * @param {Player} player
 * @param {OwnMatch} match
 */
function onlineButtons({ round }, { members }, { can_be_played, is_online, score }) {
    const label = is_online ? t("Go to the table's game") : t("Play it on this page");
    /** @type {(name: string, place: number) => unknown} */
    const button = (name, place) =>
        action(
            `play${place}`,
            name ? `${label} (${name})` : label,
            async () => openGame(await ask("event/play", { round, member: place + 1 })),
            { class: is_online && !score && "main" },
        );
    return can_be_played && (is_online || !score) && h("div.row", null, (members.length ? members : [""]).map(button));
}

/**
 * @param {Tournament} event
 * @param {Player} player
 */
function matchBox(event, player) {
    const { match } = player;
    return (
        event.round > 0 &&
        h(
            "div.box.match",
            { key: "match", role: "status" },
            h("h2", null, event.round_name),
            !match &&
                h(
                    "p",
                    null,
                    event.has_bracket ? t("You have no match in the bracket now.") : t("You are not in this round."),
                ),
            match && !match.table && h("p.figure", null, t("You have a bye")),
            match &&
                match.table > 0 && [
                    h("p.place", null, t("Table {table}", { table: match.table })),
                    h("p.figure", null, t("against {name}", { name: match.opponent ?? "" })),
                    match.dropped.map(
                        (seat) =>
                            seat + 1 !== match.seat &&
                            h("p.fault", null, t("{name} has dropped from the event.", { name: match.players[seat] })),
                    ),
                    match.games && h("p", null, t("Games so far: {score}", { score: scoreText(match.games) })),
                    match.players.length > 2 && h("p", null, t("You have seat {seat}.", { seat: match.seat })),
                    match.sides.length > 0 &&
                        h("p", null, t("Your side: {side}", { side: match.sides[match.seat - 1] })),
                    resultPart(event, player, match),
                    onlineButtons(event, player, match),
                ],
        )
    );
}

/**
 * @param {Tournament} event
 * @param {Player} player
 */
export function playerTab(event, player) {
    const drop = () =>
        confirmFirst(t("Drop"), t("Leave the event? Only the organiser can bring you back."), () =>
            change("event/drop", {}),
        );
    const advice = t("Keep this link: it is your way back to this page. Show it to nobody else.");
    return [
        player.dropped && h("p.banner", null, t("You have dropped from the event.")),
        player.penalties.length > 0 &&
            h("p.banner", null, t("Your penalties: {kinds}", { kinds: penaltiesInWords(player.penalties) })),
        matchBox(event, player),
        listBox(event, player),
        h(
            "div.row",
            null,
            action("own", t("Your link"), () => showLink(t("Your link"), location.href, advice)),
            !player.dropped && !event.over && h("button", { onclick: drop }, t("Drop")),
        ),
    ];
}
