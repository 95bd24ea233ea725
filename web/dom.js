// A page is described afresh after each change, and the document is brought in line with that. What stays the same
// keeps its focus, its scroll and what was typed into it. Text only ever goes in as text.

/**
 * @typedef {Record<string, any>} Properties
 * @typedef {{tag: string, properties: Properties, children: Item[]}} Part
 * @typedef {Part | string} Item
 * @typedef {Item | number | boolean | null | undefined | unknown[]} Content
 */

/** @type {WeakMap<Node, Part>} */
const described = new WeakMap();

/**
 * @param {Content[]} contents
 * @returns {Item[]} What is left out keeps its place, so that its neighbours do too.
 */
function flatten(contents) {
    return contents.flatMap((item) => {
        if (Array.isArray(item)) return flatten(/** @type {Content[]} */ (item));
        if (item === null || item === undefined || typeof item === "boolean") return "";
        return typeof item === "number" ? String(item) : item;
    });
}

/**
 * An element. One with a `key` is never reused for another, and `made` is called with it once.
 * @param {string} name A tag and its classes: "button.main".
 * @param {Properties | null} [properties] Attributes, handlers ("onclick"), and variables of CSS ("--size").
 * @param {...Content} contents
 * @returns {Part}
 */
export function h(name, properties, ...contents) {
    const [tag, ...classes] = name.split(".");
    const all = [...classes, properties?.class].filter(Boolean).join(" ");
    return { tag, properties: { ...properties, class: all || null }, children: flatten(contents) };
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {string} name
 * @param {any} value
 */
function setProperty(element, name, value) {
    if (name.startsWith("--")) element.style.setProperty(name, value ?? null);
    else if (name.startsWith("on") || name === "checked") Reflect.set(element, name, value ?? null);
    else if (name === "value") Reflect.set(element, name, value ?? "");
    else if (value === null || value === undefined || (value === false && !name.startsWith("aria-"))) {
        element.removeAttribute(name);
    } else element.setAttribute(name, String(value));
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Part} part
 */
function update(element, part) {
    const old = described.get(element);
    const before = old?.properties ?? {};
    described.set(element, part);
    draw(element, part.children);
    for (const name of Object.keys({ ...before, ...part.properties })) {
        if (name === "key" || name === "made" || before[name] === part.properties[name]) continue;
        setProperty(element, name, part.properties[name]);
    }
    if (!old) part.properties.made?.(element);
}

/**
 * @param {Node} node
 * @param {Item} item
 */
function fits(node, item) {
    if (typeof item === "string") return node instanceof Text;
    const old = described.get(node);
    return old?.tag === item.tag && old.properties.key === item.properties.key;
}

/** @param {Item} item */
function create(item) {
    if (typeof item === "string") return document.createTextNode(item);
    const isDrawing = item.tag === "svg" || item.tag === "path";
    return isDrawing
        ? document.createElementNS("http://www.w3.org/2000/svg", item.tag)
        : document.createElement(item.tag);
}

/**
 * @param {Element} parent
 * @param {Content} content
 */
export function draw(parent, content) {
    const spare = [...parent.childNodes];
    const nodes = flatten([content]).map((item) => {
        const place = spare.findIndex((node) => fits(node, item));
        const node = place < 0 ? create(item) : spare.splice(place, 1)[0];
        if (typeof item !== "string") update(/** @type {HTMLElement} */ (node), item);
        else if (node.nodeValue !== item) node.nodeValue = item;
        return node;
    });
    for (const node of spare) node.remove();
    nodes.forEach((node, place) => {
        if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
    });
}

/** @param {string} id */
export function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {Event} event */
export function valueOf(event) {
    return /** @type {HTMLInputElement} */ (event.target).value;
}
