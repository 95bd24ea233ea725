// Every page starts here, and its address says which one it is.
import { startBuilder } from "./builder.js";
import { startDraft } from "./draft.js";
import { startEvent } from "./event.js";
import { startGame } from "./game.js";
import { startOwner } from "./owner.js";
import { startWall } from "./wall.js";
import { language, loadTranslations } from "./words.js";

/** @type {Record<string, () => unknown>} */
const pages = { draft: startDraft, event: startEvent, game: startGame, owner: startOwner, wall: startWall };

document.documentElement.lang = language;
// A new link in the same tab changes only what follows the "#".
addEventListener("hashchange", () => location.reload());
loadTranslations().then(pages[location.pathname.split("/").pop() ?? ""] ?? startBuilder);
