// The row of buttons under the pad.

import { button, setEnabled } from "../ui/button.js";
import { h } from "../ui/dom.js";
import { capitalised } from "../ui/words.js";

/** @import {Play} from "./state.js" */
/** @typedef {keyof typeof TOOLS} Tool */

const TOOLS = /** @type {const} */ ({
  undo: { icon: "undo", tip: "Take back the last move" },
  redo: { icon: "redo", tip: "Make the move again" },
  notes: { icon: "pencil", tip: "Write notes" },
  fill: { icon: "fill", tip: "Pencil in every candidate" },
  more: { icon: "more", tip: "Checkpoint and restart" },
  check: { icon: "check", tip: "Is all right so far?" },
  nudge: { icon: "nudge", tip: "Where to look next" },
  hint: { icon: "bulb", tip: "The next digit, and why" },
});

/** @param {(tool: Tool) => void} onPress */
export function createTools(onPress) {
  /** @param {Tool} tool */
  function create(tool) {
    const { icon, tip } = TOOLS[tool];
    const variant = tool === "hint" ? "gold" : "quiet";
    const element = button({ label: capitalised(tool), icon, variant, onClick: () => onPress(tool) });
    element.title = tip;
    element.dataset.tool = tool;
    return element;
  }
  const buttons = Object.fromEntries(/** @type {Tool[]} */ (Object.keys(TOOLS)).map((tool) => [tool, create(tool)]));

  return {
    element: h("div", { class: "tools" }, ...Object.values(buttons)),
    /** @type {(play: Play, pencil: boolean) => void} */
    show({ past, future }, pencil) {
      setEnabled(buttons.undo, past.length > 0);
      setEnabled(buttons.redo, future.length > 0);
      buttons.notes.ariaPressed = String(pencil);
    },
  };
}
