// The host's page of a draft. It shows no secret card, so the host can play too, from a seat's link.
import { h } from "./dom.js";
import { latestEvents, modeName, seatList, stateInWords } from "./draft_table.js";
import { change, connectionBanner } from "./live.js";
import { frame } from "./frame.js";
import { action, attempt, closeDialog, confirmFirst, form, openDialog } from "./page.js";
import { field, menu, ownerButton, showRoomLink } from "./parts.js";
import { t } from "./words.js";

/** @import {Content} from "./dom.js" */
/** @import {Draft, Seat} from "./types.js" */

/** Those that failed: each gives the clock a fresh menu, which shows the time that stands. */
let clockChanges = 0;

/**
 * @param {Draft} draft
 * @param {Seat} [seat] In booster mode, where each has its own last pick.
 */
function undo(draft, seat) {
    const question = draft.games
        ? t("Take back the last result?")
        : seat
          ? t("Take back the last pick of {name}?", { name: seat.name })
          : t("Take back the last pick by a person?");
    confirmFirst(t("Undo"), question, () =>
        change("draft/undo", { log: draft.log, seat: seat?.seat, picks: seat?.picks }),
    );
}

/** @param {Draft} draft */
function enterResult(draft) {
    /** @param {Record<string, string>} fields */
    const record = async (fields) => {
        /** @param {string} fate */
        const those = (fate) => draft.seats.map((seat) => seat.seat).filter((seat) => fields[seat] === fate);
        const isDrawn = those("drew").length > 0;
        if (
            isDrawn
                ? those("won").length || those("lost").length || those("drew").length < 2
                : !those("won").length || !those("lost").length
        ) {
            throw new Error(t("Say who won and who lost, or else who drew."));
        }
        await change("draft/result", {
            games: draft.games,
            winners: those("won"),
            losers: those(isDrawn ? "drew" : "lost"),
        });
        closeDialog();
    };
    const fates = [
        ["", t("Not at this table")],
        ["won", t("Won")],
        ["lost", t("Lost")],
        ["drew", t("Drew")],
    ];
    openDialog(t("Enter a result"), () =>
        form(
            "result",
            record,
            draft.seats.map((seat) => field(seat.name, menu({ name: seat.seat }, fates))),
            h("button.main", null, t("Save")),
        ),
    );
}

/** @param {Draft} draft */
function controls(draft) {
    const undoButton = h("button", { onclick: () => undo(draft), disabled: !draft.picks }, t("Undo"));
    if (draft.state === "done") {
        return h(
            "div.row",
            null,
            h("button.main", { onclick: () => enterResult(draft) }, t("Enter a result")),
            undoButton,
        );
    }
    const label = !draft.paused ? t("Pause") : draft.started ? t("Resume") : t("Start");
    const times = [...new Set([0, 15, 30, 45, 60, 90, 120, draft.clock])]
        .sort((one, other) => one - other)
        .map((seconds) => [seconds, seconds ? t("{seconds} seconds", { seconds }) : t("No clock")]);
    return h(
        "div.row",
        null,
        field(
            t("Time for a pick"),
            menu({ key: clockChanges, value: String(draft.clock) }, times, (seconds) =>
                attempt(`clock${seconds}`, () =>
                    change("draft/pace", { clock: Number(seconds) }).catch((error) => {
                        clockChanges++;
                        throw error;
                    }),
                ),
            ),
        ),
        action("pause.main", label, () => change("draft/pace", { paused: !draft.paused })),
        undoButton,
    );
}

/** @param {Draft} draft */
export function hostPage(draft) {
    const isPicking = draft.state !== "done";
    /** @param {Seat} seat */
    const replace = ({ seat, name, bot }) => {
        const work = () => change("draft/replace", { seat, bot: !bot });
        return bot
            ? work()
            : Promise.resolve(
                  confirmFirst(t("Hand to a bot"), t("A bot will pick for {name} from now on.", { name }), work),
              );
    };
    /** @param {Seat} seat */
    const buttons = (seat) => {
        /** @type {(name: string, label: string, work: () => Promise<unknown>) => Content} */
        const button = (name, label, work) =>
            action(name + seat.seat, label, work, { "aria-label": `${label}: ${seat.name}` });
        const mayUndo = isPicking && draft.mode === "booster" && !seat.bot && seat.picks > 0;
        return [
            button("link", t("Link"), () => showRoomLink(seat.name, { seat: seat.seat })),
            isPicking && button("replace", seat.bot ? t("Hand back") : t("Hand to a bot"), () => replace(seat)),
            mayUndo && button("undo", t("Undo"), async () => undo(draft, seat)),
        ];
    };
    const content = [
        controls(draft),
        seatList(draft, buttons),
        h(
            "div.row",
            null,
            ownerButton(),
            action("own", t("The host's link"), () => showRoomLink(t("The host's link"), {})),
        ),
    ];
    return frame({
        title: t("Host"),
        note: modeName(draft),
        top: [connectionBanner(), h("p.state", { role: "status" }, stateInWords(draft))],
        tabs: [
            { id: "seats", label: t("Seats"), content },
            {
                id: "log",
                label: t("Table"),
                content: latestEvents(draft) || h("p.empty", null, t("No cards yet.")),
                beside: true,
            },
        ],
    });
}
