// The owner's page: the folder's rooms, and new ones.
import { ask, inTurn, messageOf, token } from "./api.js";
import { h } from "./dom.js";
import { frame } from "./frame.js";
import { newDraft, newEvent } from "./new_room.js";
import { action, redraw, sentence, showPage, tell } from "./page.js";
import { replaceButton, showLink } from "./parts.js";
import { Season } from "./season.js";
import { remember } from "./storage.js";
import { counted, language, t } from "./words.js";

/** @import {Folder, Room} from "./types.js" */

const LOOK_MILLISECONDS = 4000;

/** @type {Folder | null} */
let folder = null;
let fault = "";
const season = new Season();

const look = inTurn(async () => {
    try {
        /** @type {Folder} */
        const next = await ask("rooms");
        if (fault || JSON.stringify(next) !== JSON.stringify(folder)) season.load();
        [folder, fault] = [next, ""];
        remember("owner", token);
    } catch (error) {
        fault = messageOf(error);
    }
    redraw();
});

/** @param {Room} room */
function nameOf({ name, names = [] }) {
    return name || [...names.slice(0, 4), ...(names.length > 4 ? ["…"] : [])].join(", ");
}

/** @param {Room} room */
function stateOf({ kind, players, over, round, changed }) {
    /** @type {Record<string, string>} */
    const kinds = { draft: t("Draft"), event: t("Event"), game: t("Game") };
    return [
        kinds[kind],
        counted(players, "{count} player", "{count} players"),
        over ? (kind === "draft" ? t("picking is over") : t("over")) : round && t("Round {round}", { round }),
        new Date(changed).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }),
    ]
        .filter(Boolean)
        .join(" · ");
}

/** @param {string} file */
function recoverButton(file) {
    const recover = async () => {
        await ask("rooms", { recover: file });
        await look();
        tell(t("What was whole is now a new room, with new links."));
    };
    return action("recover", t("Recover what is whole"), recover);
}

/**
 * @param {Room} room
 * @param {Folder} own
 */
function roomLine(room, own) {
    const name = nameOf(room);
    return h(
        "li",
        { key: room.host.token },
        h(
            "div",
            null,
            h("b", null, name),
            h("span", null, stateOf(room)),
            room.fault && h("p.fault", null, room.fault),
        ),
        h("a.button", { href: `${room.kind}#${room.host.token}`, "aria-label": t("Open {name}", { name }) }, t("Open")),
        room.fault && recoverButton(room.file),
        room.kind === "draft" &&
            room.over &&
            !room.fault &&
            h("button.whole", { onclick: () => newEvent(own, room) }, t("Make an event of it")),
    );
}

/** @param {boolean} [replace] */
async function showOwnLink(replace = false) {
    const own = await ask("owner", { replace });
    if (replace) location.hash = own.token;
    const advice = t("Whoever has this link runs every room, so show it to nobody else.");
    await showLink(
        t("The owner's link"),
        own.link,
        advice,
        replaceButton(() => showOwnLink(true)),
    );
}

/** @param {Folder} own */
function roomsTab(own) {
    const rooms = [...own.rooms].sort((one, other) => other.changed - one.changed);
    const showBuilder = () => showLink(t("The builder's link"), own.url, t("Anyone can build and check a list there."));
    return [
        h(
            "div.row",
            null,
            h("button.main", { onclick: () => newEvent(own) }, t("New event")),
            h("button.main", { onclick: () => newDraft(own) }, t("New draft")),
            h("a.button", { href: "./" }, t("Build a list, and play")),
        ),
        !rooms.length &&
            h(
                "p.empty",
                null,
                t("Nothing is here yet. An event is a tournament; in a draft, players pick their cards."),
            ),
        h(
            "ul.people",
            null,
            rooms.map((room) => roomLine(room, own)),
            own.damaged.map(({ file, fault }) =>
                h(
                    "li",
                    { key: file },
                    h("div", null, h("b", null, file), h("p.fault", null, fault)),
                    recoverButton(file),
                ),
            ),
        ),
        h(
            "div.row",
            null,
            action("builder", t("The builder's link"), showBuilder),
            action("own", t("The owner's link"), showOwnLink),
        ),
    ];
}

export function startOwner() {
    showPage(() =>
        frame({
            title: t("Your club"),
            top: fault && h("p.banner", { role: "alert" }, sentence(fault)),
            tabs: folder
                ? [
                      { id: "rooms", label: t("Rooms"), content: roomsTab(folder) },
                      { id: "season", label: t("Season"), content: season.describe(true), beside: true },
                  ]
                : [],
        }),
    );
    setInterval(() => document.hidden || look(), LOOK_MILLISECONDS);
    addEventListener("pageshow", look);
    look();
}
