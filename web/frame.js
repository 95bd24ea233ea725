// The frame of a page: its title, its tabs, and the buttons that every page has.
import { h } from "./dom.js";
import { redraw, tell } from "./page.js";
import { showRules } from "./rules.js";
import { language, switchLanguage, t } from "./words.js";

/** @import {Content} from "./dom.js" */

let chosenTab = "";

/** @param {string} id */
export function showTab(id) {
    chosenTab = id;
    redraw();
    scrollTo(0, 0);
}

/**
 * @param {string} title
 * @param {Content} note
 */
export function titleBar(title, note) {
    const other = language === "fr" ? "en" : "fr";
    return h(
        "header.bar",
        null,
        h("img", { src: "icon.svg", alt: "" }),
        h("div", null, h("h1", null, title), note && h("p", null, note)),
        h("button.quiet", { onclick: () => showRules() }, t("Rules")),
        h(
            "button.quiet",
            { onclick: switchLanguage, lang: other, "aria-label": other === "fr" ? "Français" : "English" },
            other.toUpperCase(),
        ),
    );
}

/**
 * A phone shows one tab at a time. A laptop shows those that are `beside` next to the chosen one.
 * @param {{title: string, note?: Content, top?: Content, bottom?: Content, isYourTurn?: boolean,
 *     tabs: {id: string, label: string, content: Content, beside?: boolean}[]}} parts
 */
export function frame({ title, note, top, bottom, tabs, isYourTurn }) {
    const chosen = tabs.find((tab) => tab.id === chosenTab) ?? tabs[0];
    const wide = chosen?.beside ? tabs.find((tab) => !tab.beside) : chosen;
    /** @param {(typeof tabs)[number]} tab */
    const panel = (tab) =>
        h(
            "section.panel",
            {
                key: tab.id,
                id: tab.id,
                "aria-label": tab.label,
                class: `${tab === chosen ? "chosen" : ""} ${tab === wide ? "wide" : ""}`,
            },
            tab.beside && h("h2.label", null, tab.label),
            tab.content,
        );
    const buttons = tabs.map((tab) =>
        h(
            "button",
            {
                key: tab.id,
                class: tab.beside && "beside",
                "aria-current": tab === chosen,
                onclick: () => (tell(""), showTab(tab.id)),
            },
            tab.label,
        ),
    );
    document.title = isYourTurn ? `● ${title}` : title;
    return [
        titleBar(title, note),
        h(
            "div.top",
            null,
            top,
            tabs.length > 1 &&
                h(
                    "nav.tabs",
                    { "aria-label": t("Sections"), class: tabs.filter((tab) => !tab.beside).length < 2 && "narrow" },
                    buttons,
                ),
        ),
        h(
            "main",
            null,
            tabs.filter((tab) => !tab.beside).map(panel),
            tabs.some((tab) => tab.beside) && h("aside", null, tabs.filter((tab) => tab.beside).map(panel)),
        ),
        bottom && h("footer", null, bottom),
    ];
}
