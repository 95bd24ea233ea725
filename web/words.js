// English is written in the code, and the server has its translations from po/.
import { recall, remember } from "./storage.js";

/** @type {string} */
export const language = recall("language") ?? (navigator.language.startsWith("fr") ? "fr" : "en");

/**
 * By its English, each text's translation, and then its plural if it has one.
 * @type {Record<string, string[]>}
 */
let translations = {};

/** It must end before any text is asked for. If it fails, the texts are in English. */
export async function loadTranslations() {
    if (language === "en") return;
    translations = await fetch(`api/translations?lang=${language}`)
        .then((response) => response.json())
        .catch(() => ({}));
}

export function switchLanguage() {
    remember("language", language === "fr" ? "en" : "fr");
    location.reload();
}

/**
 * @param {string} text
 * @param {Record<string, string | number>} values
 */
function filled(text, values) {
    return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * @param {string} english A literal, with places such as {name}.
 * @param {Record<string, string | number>} [values]
 */
export function t(english, values = {}) {
    return filled(translations[english]?.[0] ?? english, values);
}

/**
 * @param {number} count It goes in the place of {count}.
 * @param {string} one
 * @param {string} many
 */
export function counted(count, one, many) {
    const forms = translations[one] ?? [one, many];
    return filled(forms[new Intl.PluralRules(language).select(count) === "one" ? 0 : 1], { count });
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

export const compareNames = new Intl.Collator(language, { numeric: true }).compare;
