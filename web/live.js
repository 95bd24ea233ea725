// A draft or an event as it is now. One stream brings each change, and is opened again whenever it is in doubt.
import { address, ask, authorization, Refusal, refusalOf, token } from "./api.js";
import { h } from "./dom.js";
import { frame } from "./frame.js";
import { confirmFirst, redraw, sentence, showPage, tell } from "./page.js";
import { t } from "./words.js";

/** @import {Content} from "./dom.js" */

// The server sends something every ten seconds.
const SILENCE_MILLISECONDS = 25_000;
const RETRY_MILLISECONDS = 1000;
const LONG_PARTS = ["standings", "latest", "bracket"];

/** @type {any} */
let view = null;
/** @type {(view: any) => void} */
let onView = () => {};
let connection = new AbortController();
let fault = "";
let isCutOff = false;
let isRefused = false;
/** How far the server's time is ahead of this device's. */
let lead = 0;
/** The long parts that are not on the screen, and so are not sent. */
let without = LONG_PARTS.join();

/** For a dialog, which outlives the view that it was opened on. */
export function latestView() {
    return view;
}

/**
 * What is not changed is shared, and the old value stays as it was.
 * @param {any} old
 * @param {any[]} change As in fi-serve(7).
 * @returns {any}
 */
function withChange(old, [path, value, start, count]) {
    if (!path.length)
        return start === undefined ? value : [...old.slice(0, start), ...value, ...old.slice(start + count)];
    const copy = Array.isArray(old) ? [...old] : { ...old };
    copy[path[0]] = withChange(old[path[0]], [path.slice(1), value, start, count]);
    return copy;
}

/**
 * @param {string} name
 * @param {unknown} value It is undefined until the part has been on the screen for a moment.
 * @param {() => Content} describe
 */
export function longPart(name, value, describe) {
    return h("div.part", { "data-part": name }, value === undefined ? h("p.empty", null, t("Loading…")) : describe());
}

function askForShownParts() {
    const shown = [...document.querySelectorAll("[data-part]")].filter((part) => part.getClientRects().length);
    const wish = LONG_PARTS.filter((name) => !shown.some((part) => part.getAttribute("data-part") === name)).join();
    if (wish === without) return;
    without = wish;
    wake();
}

/** @param {any} next */
function accept(next) {
    fault = next.fault ?? "";
    isCutOff = false;
    if (!fault) {
        view = next;
        lead = next.now - Date.now();
        onView(view);
    }
    redraw();
}

/**
 * @param {ReadableStream<Uint8Array>} stream
 * @param {() => void} onBytes
 */
async function readEvents(stream, onBytes) {
    const [reader, decoder] = [stream.getReader(), new TextDecoder()];
    let rest = "";
    /** @type {any} */
    let latest = null;
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
        onBytes();
        const events = (rest + decoder.decode(piece.value, { stream: true })).split("\n\n");
        rest = events.pop() ?? "";
        const isFirst = !latest;
        const updates = events.filter((event) => event.startsWith("data: "));
        for (const next of updates.map((event) => JSON.parse(event.slice("data: ".length)))) {
            if (next.changes)
                for (const half of ["all", "own"]) next[half] = next[half].reduce(withChange, latest[half]);
            latest = next;
        }
        // The reply to a change may have brought a later view already.
        if (updates.length && (isFirst || fault || !(latest.version < view?.version))) accept(latest);
    }
}

async function listen() {
    // A browser has six connections to a server, so a hidden page holds none.
    if (document.hidden)
        await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
    const own = (connection = new AbortController());
    let watchdog = 0;
    const feed = () => {
        clearTimeout(watchdog);
        watchdog = setTimeout(() => own.abort(), SILENCE_MILLISECONDS);
    };
    feed();
    try {
        // Firefox makes a second request for an address that it might cache wait for the first.
        const response = await fetch(address("stream", { changes: 1, without }), {
            headers: authorization(),
            signal: own.signal,
            cache: "no-store",
        });
        isRefused = response.status === 401;
        if (isRefused) fault = (await refusalOf(response)).message;
        else if (response.ok && response.body) await readEvents(response.body, feed);
    } catch {
        // The banner tells of it.
    }
    clearTimeout(watchdog);
    const isWaking = own.signal.reason === "waking";
    isCutOff ||= !isWaking;
    if (!isRefused) setTimeout(listen, isWaking ? 0 : RETRY_MILLISECONDS);
    redraw();
}

/** A phone that has slept may hold a connection which is dead without knowing it. */
function wake() {
    connection.abort("waking");
}

export function connectionBanner() {
    const text = fault || (isCutOff && t("The connection is lost. Trying again…"));
    return text && h("p.banner", { role: "alert" }, sentence(text));
}

/**
 * @param {string} kind Of what this page is for: "draft", "event" or "game".
 * @param {(view: any) => Content} describe
 * @param {(view: any) => void} [hear] Before each new view is drawn.
 */
export function follow(kind, describe, hear) {
    onView = (next) => (next.all.kind === kind ? hear?.(next) : location.replace(`${next.all.kind}#${token}`));
    showPage(() =>
        view?.all.kind === kind && !isRefused
            ? describe(view)
            : frame({
                  title: kind === "draft" ? t("Draft") : kind === "game" ? t("Game") : t("Event"),
                  top: connectionBanner() || h("p.empty", null, t("Connecting…")),
                  tabs: [],
              }),
    );
    document.addEventListener("visibilitychange", wake);
    document.addEventListener("resume", wake);
    addEventListener("online", wake);
    addEventListener("drawn", askForShownParts);
    addEventListener("resize", askForShownParts);
    setInterval(() => document.querySelector(".clock") && redraw(), 1000);
    listen();
}

/**
 * Asks for a change, and has the view that follows from it before it returns, whether or not it was made.
 * @param {string} route
 * @param {unknown} body
 */
export async function change(route, body) {
    try {
        return await ask(route, body);
    } finally {
        await refresh();
    }
}

/**
 * The same, for a change that the organiser may insist on. The server's warnings are told.
 * @param {string} route
 * @param {object} body
 */
export async function act(route, body) {
    try {
        const { warnings = [] } = await change(route, body);
        if (warnings.length) setTimeout(() => tell(warnings.map(sentence).join("\n")));
    } catch (error) {
        if (!(error instanceof Refusal && error.mayInsist)) throw error;
        const insisting = { ...body, force: true, last_play: view.own.last_play };
        setTimeout(() => confirmFirst(t("Insist"), sentence(error.message), () => act(route, insisting)));
    }
}

export async function refresh() {
    const asked = without;
    const next = await ask("view", undefined, { without }).catch(() => null);
    if (next && asked === without && next.version > view.version) accept(next);
}

/**
 * @param {number | null} end By the server's time.
 * @param {number} urgent The seconds from which it stands out.
 */
export function clock(end, urgent) {
    if (!end) return null;
    const seconds = Math.max(0, Math.ceil((end - Date.now() - lead) / 1000));
    const text = seconds ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : t("Time is up");
    return h(
        "span.clock",
        { role: "timer", "aria-label": t("Time left: {time}", { time: text }), class: seconds <= urgent && "bad" },
        text,
    );
}
