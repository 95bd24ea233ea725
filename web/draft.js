// The draft's page, for a seat or for the host.
import { ask, inTurn } from "./api.js";
import { knows, learn } from "./cards.js";
import { arsenalPage, hearArsenal } from "./draft_arsenal.js";
import { hostPage } from "./draft_host.js";
import { hearTurn, pickingPage } from "./draft_picking.js";
import { follow } from "./live.js";
import { redraw } from "./page.js";

/** @import {DraftView} from "./types.js" */

const RETRY_MILLISECONDS = 2000;

/** @type {() => Promise<void>} */
const fetchCards = inTurn(async () => {
    try {
        learn(await ask("draft/cards"));
        redraw();
    } catch {
        setTimeout(fetchCards, RETRY_MILLISECONDS);
    }
});

/** @param {DraftView} view */
function hear(view) {
    const { all, own } = view;
    const stacks = [own.choices, own.pile, all.left_over, ...all.seats.map((seat) => seat.pile)];
    if (stacks.some((some) => some?.some((stack) => !knows(stack.name)))) fetchCards();
    if (own.role === "seat") (all.state === "done" ? hearArsenal : hearTurn)(view);
}

/** @param {DraftView} view */
function describe(view) {
    if (view.own.role === "host") return hostPage(view.all);
    return view.all.state === "done" ? arsenalPage(view) : pickingPage(view);
}

export function startDraft() {
    follow("draft", describe, hear);
}
