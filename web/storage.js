// What this browser keeps between visits. A browser may refuse to keep anything.

/**
 * @param {string} key
 * @returns {any} null if there is nothing.
 */
export function recall(key) {
    try {
        return JSON.parse(localStorage.getItem(`fi-${key}`) ?? "null");
    } catch {
        return null;
    }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether it is kept.
 */
export function remember(key, value) {
    try {
        if (value === null) localStorage.removeItem(`fi-${key}`);
        else localStorage.setItem(`fi-${key}`, JSON.stringify(value));
        return true;
    } catch {
        return false;
    }
}

export function randomDigits() {
    return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
