// `make lint` installs these packages under build/, so they are looked up from there.
import { createRequire } from "node:module";

const require = createRequire(`${process.env.FI_NODE_TOOLS}/`);
const globals = require("globals");
const { recommended } = require("@eslint/js").configs;
const rules = {
    ...recommended.rules,
    eqeqeq: "error",
    "no-eval": "error",
    "no-var": "error",
    "prefer-const": "error",
    "max-lines-per-function": ["error", 60],
    // Users' text goes into a page as text.
    "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML", "write"].map((property) => ({ property })),
    ],
};

export default [
    { files: ["web/*.js"], languageOptions: { globals: globals.browser }, rules },
    { files: ["tests/**/*.js", "*.mjs"], languageOptions: { globals: globals.node }, rules },
];
