// The guide: one kind at a time, chosen by the address, #KIND or #KIND/TECHNIQUE/TIER.

import { createEngine } from "../engine/client.js";
import { loadCatalogue, loadGuide } from "../engine/data.js";
import { button } from "../ui/button.js";
import { find, h, messageOf } from "../ui/dom.js";
import { createHeader } from "../ui/header.js";
import { applyTheme, storedTheme } from "../ui/theme.js";
import { createChapter } from "./chapter.js";

/** @import {Catalogue} from "../types.js" */
/** @import {Guide} from "./chapter.js" */

const main = find("main");
const engine = createEngine();
/** @type {ReturnType<typeof createChapter> | null} */
let chapter = null;

/** @type {(catalogue: Catalogue, chosen: string) => HTMLElement} */
function kindLinks({ kinds }, chosen) {
  const links = kinds.map(({ name, title }) =>
    h("a", { href: `#${name}`, "aria-current": name === chosen && "page" }, title),
  );
  return h("nav", { class: "guide-kinds", "aria-label": "Puzzles" }, ...links);
}

async function show() {
  /** @type {[Catalogue, Guide]} */
  const [catalogue, guide] = await Promise.all([loadCatalogue(), loadGuide()]);
  const [name, technique, tier] = location.hash.slice(1).split("/");
  const kind = catalogue.kinds.find((entry) => entry.name === name) ?? catalogue.kinds[0];
  if (chapter?.kind !== kind.name) {
    chapter = createChapter({ kind, tiers: catalogue.tiers, guide, engine });
    main.replaceChildren(kindLinks(catalogue, kind.name), chapter.element);
    document.title = `How to solve ${kind.title} · noguess`;
  }
  chapter.goTo(technique, tier);
}

function showOrExplain() {
  show().catch((error) => {
    const reason = h("p", { class: "notice error", role: "alert" }, `The guide did not load. ${messageOf(error)}`);
    main.replaceChildren(reason, h("p", {}, button({ label: "Retry", onClick: showOrExplain })));
  });
}

applyTheme(storedTheme());
main.before(createHeader({ title: "Guide", home: true }).element);
addEventListener("hashchange", showOrExplain);
showOrExplain();
