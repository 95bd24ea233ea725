// A draft or an event as it is now. One stream brings each change, and is opened again whenever it is in doubt.
import { address, ask, authorization, refusalOf, token } from "./api.js";
import { h } from "./dom.js";
import { frame, redraw, sentence, showPage } from "./page.js";
import { t } from "./words.js";

/** @import {Content} from "./dom.js" */

// The server sends something every ten seconds.
const SILENCE_MILLISECONDS = 25_000;
const RETRY_MILLISECONDS = 1000;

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
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
        onBytes();
        const events = (rest + decoder.decode(piece.value, { stream: true })).split("\n\n");
        rest = events.pop() ?? "";
        const latest = events.filter((event) => event.startsWith("data: ")).pop();
        if (latest) accept(JSON.parse(latest.slice("data: ".length)));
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
        const response = await fetch(address("stream"), {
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
 * @param {string} kind Of what this page is for: "draft" or "event".
 * @param {(view: any) => Content} describe
 * @param {(view: any) => void} [hear] Before each new view is drawn.
 */
export function follow(kind, describe, hear) {
    onView = (next) => (next.all.kind === kind ? hear?.(next) : location.replace(`${next.all.kind}#${token}`));
    showPage(() =>
        view?.all.kind === kind && !isRefused
            ? describe(view)
            : frame({
                  title: kind === "draft" ? t("Draft") : t("Event"),
                  top: connectionBanner() || h("p.empty", null, t("Connecting…")),
                  tabs: [],
              }),
    );
    document.addEventListener("visibilitychange", wake);
    document.addEventListener("resume", wake);
    addEventListener("online", wake);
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

export async function refresh() {
    const next = await ask("view").catch(() => null);
    if (next && next.version > view.version) accept(next);
}

/**
 * @param {number | null} end By the server's time.
 * @param {number} urgent The seconds from which it stands out.
 */
export function clock(end, urgent) {
    if (!end) return null;
    const seconds = Math.max(0, Math.ceil((end - Date.now() - lead) / 1000));
    const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    return h(
        "span.clock",
        { role: "timer", "aria-label": t("Time left: {time}", { time: text }), class: seconds <= urgent && "bad" },
        text,
    );
}
