// English is written in the code, and french.js has its translations.
import { french } from "./french.js";
import { recall, remember } from "./storage.js";

/** @type {string} */
export const language = recall("language") ?? (navigator.language.startsWith("fr") ? "fr" : "en");

export function switchLanguage() {
    remember("language", language === "fr" ? "en" : "fr");
    location.reload();
}

/**
 * @param {string} english With places such as {name}.
 * @param {Record<string, string | number>} [values]
 */
export function t(english, values = {}) {
    const text = language === "fr" ? (french[english] ?? english) : english;
    return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * @param {number} count It goes in the place of {count}.
 * @param {string} one
 * @param {string} many
 */
export function counted(count, one, many) {
    return t(new Intl.PluralRules(language).select(count) === "one" ? one : many, { count });
}

/**
 * @param {number} share From 0 to 1.
 * @param {number} [digits]
 */
export function percent(share, digits = 0) {
    return share.toLocaleString(language, { style: "percent", minimumFractionDigits: digits });
}

/** @param {string[]} names */
export function listed(names) {
    return new Intl.ListFormat(language).format(names);
}
