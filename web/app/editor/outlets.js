// Play, Share and Print: on offer once the draft is something that a link can hold.

import { CodeError, decode, encode } from "../code/code.js";
import { button, setEnabled } from "../ui/button.js";
import { h } from "../ui/dom.js";
import { warningOnFailure } from "../ui/page-warning.js";

/** @import { Catalogue, Engine, Puzzle } from "../types.js" */

/**
 * @param {Engine} engine
 * @param {Catalogue} catalogue
 */
export function createOutlets(engine, catalogue) {
  /** @type {Puzzle} */
  let position;

  /** @param {string} page */
  const openIn = (page) => location.assign(`${page}#${encode(position)}`);

  async function share() {
    const { openShare } = await import("../share/share.js");
    await openShare({ engine, position });
  }

  const buttons = [
    button({ label: "Play", icon: "play", onClick: () => openIn("index.html") }),
    button({ label: "Share", icon: "share", onClick: warningOnFailure(share) }),
    button({ label: "Print", icon: "print", onClick: () => openIn("print.html") }),
  ];

  return {
    element: h("div", { class: "editor-actions" }, ...buttons),
    /** @param {Puzzle} puzzle */
    show(puzzle) {
      position = puzzle;
      const fits = fitsInLink(puzzle, catalogue);
      for (const outlet of buttons) setEnabled(outlet, fits);
    },
  };
}

/** @type {(puzzle: Puzzle, catalogue: Catalogue) => boolean} */
function fitsInLink(puzzle, catalogue) {
  try {
    decode(encode(puzzle), catalogue);
    return true;
  } catch (error) {
    if (error instanceof CodeError) return false;
    throw error;
  }
}
