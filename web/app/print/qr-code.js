// The QR code that opens a printed puzzle in the game.

import { encode } from "../code/code.js";
import { GAME_URL } from "../engine/data.js";
import { svg } from "../ui/dom.js";
import { generate } from "../vendor/lean-qr.js";

/** The white border that scanners need, in modules. */
const QUIET_ZONE = 4;
/** About 0.45 mm on paper, whatever the link's length. A phone can't read much finer print. */
const MODULE_EM = 0.125;
/** The code of a longer link would crowd out its board. */
const LONGEST_LINK = 1200;

/** @param {import("../types.js").Position} position The code holds the puzzle alone, which keeps it small. */
export function qrCode({ title, entries, notes, corners, ...puzzle }) {
  const link = `${GAME_URL}#${encode(puzzle)}`;
  if (link.length > LONGEST_LINK) return undefined;
  /** @type {{size: number, get: (x: number, y: number) => boolean}} */
  const code = generate(link);
  let path = "";
  for (let y = 0; y < code.size; y++) {
    for (let x = 0; x < code.size; x++) if (code.get(x, y)) path += `M${x} ${y}h1v1h-1z`;
  }
  const side = code.size + 2 * QUIET_ZONE;
  const [viewBox, length] = [`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`, `${side * MODULE_EM}em`];
  const name = { role: "img", "aria-label": "QR code that opens this puzzle" };
  return svg("svg", { class: "qr-code", viewBox, width: length, height: length, ...name }, svg("path", { d: path }));
}
