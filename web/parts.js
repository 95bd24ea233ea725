// Small pieces that several pages use.
import { ask } from "./api.js";
import { h, valueOf } from "./dom.js";
import { action, attempt, confirmFirst, openDialog, sentence, tell } from "./page.js";
import { recall } from "./storage.js";
import { counted, t } from "./words.js";

/** @import {Content} from "./dom.js" */
/** @import {Finding, Term} from "./types.js" */

const MOST_FINDINGS = 3;

/**
 * @param {string} label
 * @param {Content} control
 */
export function field(label, control) {
    return h("label.field", null, h("span", null, label), control);
}

/**
 * @param {Record<string, unknown>} properties
 * @param {(string | number)[][]} options A value and a label each.
 * @param {(value: string) => void} [choose]
 */
export function menu(properties, options, choose) {
    return h(
        "select",
        { ...properties, onchange: (/** @type {Event} */ event) => choose?.(valueOf(event)) },
        options.map(([value, label]) => h("option", { value: String(value) }, label)),
    );
}

/**
 * Its buttons stay within reach of the keyboard at either end.
 * @param {string} name Of what is counted.
 * @param {number} count
 * @param {(step: number) => void} change
 * @param {number} [most]
 */
export function stepper(name, count, change, most = Infinity) {
    /** @type {(step: number, isAllowed: boolean, label: string) => Content} */
    const button = (step, isAllowed, label) =>
        h(
            "button",
            {
                type: "button",
                "aria-label": label,
                "aria-disabled": !isAllowed,
                onclick: () => isAllowed && change(step),
            },
            step > 0 ? "+" : "−",
        );
    return h(
        "span.stepper",
        null,
        button(-1, count > 0, t("One fewer: {name}", { name })),
        h("b", { class: !count && "none" }, count),
        button(1, count < most, t("One more: {name}", { name })),
    );
}

/**
 * @param {string} label
 * @param {(file: File) => Promise<unknown>} take
 */
export function filePicker(label, take) {
    /** @param {Event} event */
    const onchange = async (event) => {
        const input = /** @type {HTMLInputElement} */ (event.target);
        const file = input.files?.[0];
        if (file) await attempt("upload", () => take(file));
        input.value = "";
    };
    return h("label.button", null, label, h("input.unseen", { type: "file", onchange }));
}

/** @param {string} verdict */
export function verdictBadge(verdict) {
    /** @type {Record<string, string[]>} */
    const looks = {
        legal: ["good", t("Legal")],
        undecided: ["doubt", t("Undecided")],
        illegal: ["bad", t("Not legal")],
        unreadable: ["bad", t("Unreadable")],
    };
    return h("span.badge", { class: looks[verdict][0] }, looks[verdict][1]);
}

/**
 * Faults of one kind are one line that opens, and so are all kinds after the first few.
 * @param {Finding[]} findings
 * @param {{withLines?: boolean, mend?: (finding: Finding) => Content}} [options] Lines are only for a reader who has
 *     the text that was judged. `mend` gives the button for a remedy.
 */
export function findingList(findings, { withLines, mend } = {}) {
    /** @type {Record<string, string>} */
    const looks = { error: "bad", undecided: "doubt", warning: "doubt" };
    /** @param {Finding} finding */
    const inWords = (finding) => [
        withLines && Boolean(finding.line) && h("b", null, t("Line {line}: ", { line: finding.line ?? 0 })),
        sentence(finding.message),
    ];
    /** @param {Finding} finding */
    const line = (finding) => h("li", { class: looks[finding.severity] }, inWords(finding), mend?.(finding));
    /** @type {(key: string, look: string, summary: Content, lines: Content) => Content} */
    const folded = (key, look, summary, lines) =>
        h("li", { key, class: look }, h("details", null, h("summary", null, summary), h("ul", null, lines)));
    const kinds = ["error", "undecided", "warning", "note"].flatMap((severity) => {
        const own = findings.filter((finding) => finding.severity === severity);
        // A name that can be put right with a tap stays in sight.
        const kindOf = (/** @type {Finding} */ { code, suggestion }) => `${code} ${(mend && suggestion) ?? ""}`;
        return [...new Set(own.map(kindOf))].map((kind) => own.filter((one) => kindOf(one) === kind));
    });
    const lines = kinds.map(([first, ...others]) => {
        const more = counted(others.length, "({count} more like it)", "({count} more like it)");
        return others.length
            ? folded(
                  first.severity + first.code,
                  looks[first.severity],
                  [inWords(first), " ", h("b", null, more)],
                  [first, ...others].map(line),
              )
            : line(first);
    });
    const rest = lines.length > MOST_FINDINGS ? lines.splice(MOST_FINDINGS - 1) : [];
    const more = counted(rest.length, "{count} more remark", "{count} more remarks");
    return h("ul.findings", null, lines, rest.length > 0 && folded("rest", "", more, rest));
}

/**
 * @param {string} label
 * @param {Record<string, unknown>} properties
 */
export function tick(label, properties) {
    return h("label.tick", null, h("input", { type: "checkbox", ...properties }), label);
}

/**
 * @param {string} label
 * @param {string} name
 * @param {{min?: number, max?: number, value?: number, placeholder?: string | number, required?: boolean,
 *     inputmode?: string}} properties
 */
export function numberField(label, name, { value, ...more }) {
    return field(
        label,
        h("input", { name, type: "number", inputmode: "numeric", min: 0, value: String(value ?? ""), ...more }),
    );
}

/**
 * @param {string[]} headings A first "#" makes a column of figures.
 * @param {unknown[]} rows
 */
export function table(headings, rows) {
    const cells = headings.map((text) =>
        h("th", { scope: "col", class: text[0] === "#" && "number" }, text.replace(/^#/, "")),
    );
    return h("table", null, h("thead", null, h("tr", null, cells)), h("tbody", null, rows));
}

/**
 * A dialog for what the server has yet to send.
 * @template Reply
 * @param {string} title
 * @param {Promise<Reply>} reply
 * @param {(reply: Reply) => Content} describe
 */
export async function showReply(title, reply, describe) {
    const value = await reply;
    openDialog(title, () => describe(value));
}

/**
 * @param {string} text With icons such as [T], which are drawn as on a card.
 * @param {Term[]} terms
 */
export function withIcons(text, terms) {
    return text.split(/(\[[A-Z]\])/).map((piece) => {
        const term = terms.find(({ letter }) => piece === `[${letter}]`);
        return term
            ? h("span.pip", { "--faction": term.colour, role: "img", "aria-label": term.name }, term.letter)
            : piece;
    });
}

/** For a host who came from the owner's page. */
export function ownerButton() {
    const owner = recall("owner");
    return owner && h("a.button", { href: `owner#${owner}` }, t("All rooms"));
}

/** @param {number[] | undefined} curve Copies by cost. */
export function curveChart(curve) {
    if (!curve?.length) return null;
    const bars = Array.from({ length: Math.max(curve.length, 6) }, (_, cost) => curve[cost] ?? 0);
    const words = bars.map((count, cost) => t("{count} at cost {cost}", { count, cost })).join(", ");
    return h(
        "figure.curve",
        null,
        h("figcaption", null, t("Cards by cost")),
        h(
            "div",
            { role: "img", "aria-label": words },
            bars.map((count, cost) =>
                h(
                    "div",
                    null,
                    h("b", null, count || ""),
                    h("i", { "--share": count / Math.max(...bars, 1) }),
                    h("span", null, cost),
                ),
            ),
        ),
    );
}

/** @param {string[]} rows */
export function qrCode(rows) {
    const squares = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
    const size = rows.length + 8;
    return (
        rows.length > 0 &&
        h(
            "svg.qr",
            { viewBox: `-4 -4 ${size} ${size}`, role: "img", "aria-label": t("QR code") },
            h("path", { d: squares.join("") }),
        )
    );
}

/** @param {string} link */
async function copy(link) {
    /** @type {HTMLInputElement} */ (document.querySelector("dialog input")).select();
    // Over plain HTTP a browser has no navigator.clipboard.
    if (navigator.clipboard) await navigator.clipboard.writeText(link);
    else if (!document.execCommand("copy")) throw new Error(t("Copy the selected link by hand."));
    tell(t("The link is copied."));
}

/**
 * @param {string} title
 * @param {string} link
 * @param {string} advice
 * @param {Content} [more] Further buttons.
 */
export async function showLink(title, link, advice, more) {
    const { rows } = await ask("qr", { text: link });
    openDialog(title, () => [
        qrCode(rows),
        h("p.dim", null, advice),
        h("input", { value: link, readonly: true, "aria-label": t("Link") }),
        h(
            "div.row",
            null,
            action("copy.main", t("Copy"), () => copy(link)),
            link !== location.href && h("a.button", { href: link, target: "_blank" }, t("Open")),
            more,
        ),
    ]);
}

/**
 * For a host: someone's link, which can be replaced if it has got out.
 * @param {string} title
 * @param {Record<string, unknown>} whose As /api/link takes it; empty for the host's own.
 * @param {boolean} [replace]
 */
export async function showRoomLink(title, whose, replace = false) {
    const { link, token } = await ask("link", { ...whose, replace });
    if (replace && !Object.keys(whose).length) location.hash = token;
    const advice = whose.guests
        ? t("Anyone with this link can register and follow the event.")
        : t("Whoever has this link acts in that name, so show it to nobody else.");
    await showLink(
        title,
        link,
        advice,
        replaceButton(() => showRoomLink(title, whose, true)),
    );
    if (replace) tell(t("The old link no longer works."));
}

/** @param {() => Promise<unknown>} work */
export function replaceButton(work) {
    const question = t("The link stops working for all who have it, and you get a new one to hand out.");
    return h("button", { onclick: () => confirmFirst(t("Replace the link"), question, work) }, t("Replace the link"));
}
