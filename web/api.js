// Requests to the server. Each failure is an Error whose message a person can read.
import { language, t } from "./words.js";

/** @typedef {Record<string, string | number | null | undefined>} Query */

// A command has a minute, after waiting for its turn.
const PATIENCE = 90_000;

/** The token of this page's link; the builder has none. */
export const token = /^#[0-9a-f]+$/.test(location.hash) ? location.hash.slice(1) : "";

export class Refusal extends Error {
    status = 0;
    /** Whether the request would pass with "force". */
    mayInsist = false;
}

/**
 * @param {string} route
 * @param {Query} [query]
 */
export function address(route, query = {}) {
    const given = Object.entries({ ...query, lang: language }).filter(([, value]) => (value ?? "") !== "");
    return `api/${route}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

/** @returns {Record<string, string>} */
export function authorization() {
    return token ? { Authorization: `Bearer ${token}` } : {};
}

/** @param {Response} response */
export async function refusalOf(response) {
    const { status } = response;
    const reply = await response.json().catch(() => null);
    const refusal = new Refusal(reply?.refused || t("The server answered with error {status}.", { status }));
    return Object.assign(refusal, { status, mayInsist: Boolean(reply?.may_insist) });
}

/**
 * @param {string} route
 * @param {unknown} [body] A file or a text goes as it is, and anything else as JSON. Without one, it is a GET.
 * @param {Query} [query]
 */
export async function send(route, body, query) {
    const isRaw = body === undefined || typeof body === "string" || body instanceof Blob;
    let response, reply;
    try {
        response = await fetch(address(route, { ...query, plain: 1 }), {
            method: body === undefined ? "GET" : "POST",
            headers: authorization(),
            body: isRaw ? body : JSON.stringify(body),
            signal: AbortSignal.timeout(PATIENCE),
        });
        reply = response.ok ? await response.blob() : null;
    } catch {
        throw new Error(t("The server cannot be reached. Check the connection, and try again."));
    }
    if (!reply) throw await refusalOf(response);
    return reply;
}

/**
 * @param {string} route
 * @param {unknown} [body]
 * @param {Query} [query]
 * @returns {Promise<any[]>} A value for each line of the reply.
 */
export async function askAll(route, body, query) {
    const text = await (await send(route, body, query)).text();
    return text
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line));
}

/**
 * @param {string} route
 * @param {unknown} [body]
 * @param {Query} [query]
 */
export async function ask(route, body, query) {
    return (await askAll(route, body, query))[0];
}

/**
 * @param {Blob} contents
 * @param {string} name
 */
export function download(contents, name) {
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(contents), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), PATIENCE);
}

export const paper = /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";

/**
 * For work that follows what a person is changing: one run at a time, and one more if it is asked for meanwhile.
 * @param {() => Promise<void>} work It must not fail.
 */
export function inTurn(work) {
    let isRunning = false;
    let isWanted = false;
    return async () => {
        isWanted = true;
        if (isRunning) return;
        isRunning = true;
        while (isWanted) {
            isWanted = false;
            await work();
        }
        isRunning = false;
    };
}

/** @param {unknown} error */
export function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
