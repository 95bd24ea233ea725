// What all pages have: drawing, the dialog, notices and forms.
import { messageOf, token } from "./api.js";
import { byId, draw, h } from "./dom.js";
import { recall, remember } from "./storage.js";
import { t } from "./words.js";

/** @import {Content} from "./dom.js" */

const NOTICE_MILLISECONDS = 6000;
const DOUBLE_TAP_MILLISECONDS = 400;
const DOUBLE_TAP_PIXELS = 40;

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
/** @type {() => Content} */
let describePage = () => null;
/** @type {{title: string, describe: () => Content} | null} */
let shown = null;
/** @type {{text: string, isError: boolean} | null} */
let notice = null;
/** @type {{x: number, y: number, time: number, shown: unknown}} */
let lastTap = { x: 0, y: 0, time: -Infinity, shown };
let hasTyping = false;
/** @type {Set<string>} */
const underWay = new Set();

/** @param {string} text */
export function sentence(text) {
    return text.charAt(0).toUpperCase() + text.slice(1);
}

function describeNotice() {
    const close = () => tell("");
    return (
        notice &&
        h(
            "div.notice",
            { class: notice.isError && "bad", role: notice.isError && "alert" },
            h("p", null, notice.text),
            h("button.quiet", { onclick: close, "aria-label": t("Close") }, "✕"),
        )
    );
}

export function redraw() {
    draw(byId("page"), describePage());
    // An open dialog covers all else, so it has the notice.
    draw(byId("notice"), shown ? null : describeNotice());
    draw(
        dialog,
        shown &&
            h(
                "div",
                { key: shown },
                h(
                    "header",
                    null,
                    h("h2", { id: "dialog-title" }, shown.title),
                    h("button.quiet", { onclick: closeDialog, "aria-label": t("Close") }, "✕"),
                ),
                shown.describe(),
                describeNotice(),
            ),
    );
    dispatchEvent(new Event("drawn"));
}

/** @param {() => Content} describe */
export function showPage(describe) {
    describePage = describe;
    redraw();
}

/**
 * @param {string} title
 * @param {() => Content} describe
 */
export function openDialog(title, describe) {
    shown = { title, describe };
    notice = null;
    hasTyping = false;
    redraw();
    // So that the phone's Back closes the dialog, and does not leave the page.
    if (!history.state?.hasDialog) history.pushState({ hasDialog: true }, "");
    if (!dialog.open) dialog.showModal();
    else dialog.querySelector("button")?.focus();
}

export function closeDialog() {
    shown = null;
    dialog.close();
    redraw();
}

addEventListener("popstate", closeDialog);
dialog.addEventListener("close", () => dialog.open || closeDialog());
dialog.addEventListener("input", () => (hasTyping = true));
dialog.addEventListener("mousedown", (event) => event.target === dialog && !hasTyping && closeDialog());

/**
 * The second tap of a double tap presses nothing that the first has brought under the finger.
 * @param {MouseEvent} event
 */
function guardTap(event) {
    const { clientX: x, clientY: y, timeStamp: time } = event;
    if (!event.detail) return;
    if (
        lastTap.shown !== shown &&
        time - lastTap.time < DOUBLE_TAP_MILLISECONDS &&
        Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP_PIXELS
    ) {
        event.preventDefault();
        event.stopPropagation();
    } else if (event.type === "click") lastTap = { x, y, time, shown };
}

addEventListener("mousedown", guardTap, true);
addEventListener("click", guardTap, true);

/**
 * An error stays until it is closed or the next thing is done.
 * @param {string} text
 * @param {boolean} [isError]
 */
export function tell(text, isError = false) {
    const own = (notice = text ? { text: sentence(text), isError } : null);
    if (own && !isError) setTimeout(() => notice === own && tell(""), NOTICE_MILLISECONDS + 40 * text.length);
    redraw();
}

function chime() {
    const sound = new AudioContext();
    const [tone, volume] = [new OscillatorNode(sound, { frequency: 880 }), new GainNode(sound, { gain: 0.1 })];
    tone.connect(volume).connect(sound.destination);
    volume.gain.setTargetAtTime(0, sound.currentTime, 0.08);
    tone.onended = () => sound.close();
    tone.start();
    tone.stop(sound.currentTime + 0.4);
}

/** It is one's turn. The screen's edge glows, and a phone that cannot vibrate chimes, once it has been touched. */
export function buzz() {
    byId("glow").animate({ opacity: [0, 1, 1, 0] }, 1500);
    if (!navigator.userActivation?.hasBeenActive) return;
    if (navigator.vibrate) navigator.vibrate(150);
    else if (navigator.maxTouchPoints) chime();
}

/** @param {string} text For a screen reader alone. */
export function speak(text) {
    if (byId("spoken").textContent !== text) byId("spoken").textContent = text;
}

/**
 * Does the work unless work of that name is under way, so that a double tap does it once. A failure is told.
 * @param {string} name
 * @param {() => Promise<unknown>} work
 */
export async function attempt(name, work) {
    if (underWay.has(name)) return;
    underWay.add(name);
    const soonest = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MILLISECONDS));
    tell("");
    await work().catch((error) => tell(messageOf(error), true));
    redraw();
    await soonest;
    underWay.delete(name);
    redraw();
}

/**
 * A button whose work goes to the server.
 * @param {string} name With its classes: "print.main".
 * @param {Content} label
 * @param {() => Promise<unknown>} work
 * @param {Record<string, unknown>} [properties]
 */
export function action(name, label, work, properties) {
    const [id, ...classes] = name.split(".");
    const own = { type: "button", "aria-busy": underWay.has(id), onclick: () => attempt(id, work), ...properties };
    return h(["button", ...classes].join("."), own, label);
}

/** @param {HTMLFormElement} own Its fields for free text, but for those whose text the page keeps itself. */
function typedFields(own) {
    const fields = own.querySelectorAll("input[name]:not([type], [data-own]), textarea[name]");
    return /** @type {HTMLInputElement[]} */ ([...fields]);
}

/**
 * A form that does its work once, with what its fields hold. What is typed stays until that has succeeded.
 * @param {string | [string, string]} name With its classes; and whose it is, if there is one for each.
 * @param {(fields: Record<string, string>, form: HTMLFormElement) => Promise<unknown>} work
 * @param {...Content} contents
 */
export function form(name, work, ...contents) {
    const [full, whose = ""] = [name].flat();
    const [id, ...classes] = full.split(".");
    const key = `typed-${token}-${id}-${whose}`;
    /** @param {HTMLFormElement} own */
    const made = (own) => typedFields(own).forEach((field) => (field.value = recall(key)?.[field.name] ?? field.value));
    /** @param {Event} event */
    const oninput = (event) => {
        const fields = typedFields(/** @type {HTMLFormElement} */ (event.currentTarget));
        remember(key, Object.fromEntries(fields.map((field) => [field.name, field.value])));
    };
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
        event.preventDefault();
        const own = /** @type {HTMLFormElement} */ (event.target);
        attempt(id, async () => {
            await work(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(own))), own);
            remember(key, null);
        });
    };
    return h(["form", ...classes].join("."), { key, made, oninput, onsubmit, "aria-busy": underWay.has(id) }, contents);
}

/**
 * Asks before something that is hard to take back.
 * @param {string} title It is the label of the button too.
 * @param {string} question
 * @param {() => Promise<unknown>} work
 */
export function confirmFirst(title, question, work) {
    const agree = async () => {
        closeDialog();
        await work();
    };
    openDialog(title, () => [
        h("p", null, question),
        h("div.row", null, action("agree.main", title, agree), h("button", { onclick: closeDialog }, t("Cancel"))),
    ]);
}
