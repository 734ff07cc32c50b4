// What a player would look up in a table for the selected cell. Python writes the lines; this only picks and shows them.

import { h, setChildren } from "../ui/dom.js";

/** @import {Cell, Verdict} from "../types.js" */

export function createReference() {
  const element = h("div", { class: "player-reference" });

  /**
   * @param {Cell | null} cell
   * @param {Verdict["reference"]} lines
   */
  function show(cell, lines = []) {
    const own = cell ? lines.filter(({ cells }) => cells.some(([row, col]) => row === cell[0] && col === cell[1])) : [];
    setChildren(
      element,
      ...own.map(({ label, items }) =>
        h("p", {}, h("b", {}, `${label}:`), ...items.flatMap((item) => [" ", h("span", {}, item)])),
      ),
    );
  }

  return { element, show };
}
