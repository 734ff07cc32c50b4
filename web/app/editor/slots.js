// Buttons over the places on the board where a clue or a sign can go.

import { facesColumns, SIDES } from "../board/features.js";
import { edges } from "../code/features.js";
import { h } from "../ui/dom.js";
import { cellName } from "../ui/words.js";
import { hasSign } from "./edits.js";

/** @import { Board } from "../board/board.js" */
/** @import { Cell, Puzzle, Side } from "../types.js" */
/** @typedef {[Side, number]} Clue */

/**
 * @param {Board} board
 * @param {Puzzle} puzzle Gives the size and the features, which stay for the life of the board.
 * @param {{onClue: (clue: Clue) => void, onSign: (first: Cell, second: Cell) => void}} listeners
 */
export function createSlots(board, puzzle, { onClue, onSign }) {
  const clues = SIDES.flatMap((side) => (puzzle[side] ?? []).map((_, line) => clueSlot([side, line])));
  const signs = puzzle.less ? edges(puzzle.rows, puzzle.cols).map(signSlot) : [];

  /** @param {Clue} clue */
  function clueSlot(clue) {
    const choose = () => {
      // Safari doesn't focus a button that is clicked.
      element.focus({ preventScroll: true });
      onClue(clue);
    };
    const element = h("button", { type: "button", class: "slot clue", onclick: choose, onfocus: () => onClue(clue) });
    board.placeOver(element, { clue });
    return { clue, element };
  }

  /** @param {[Cell, Cell]} edge There are too many for Tab: the keyboard sets a sign from its cell. */
  function signSlot(edge) {
    const element = h("button", { type: "button", class: "slot sign", tabindex: -1, onclick: () => onSign(...edge) });
    board.placeOver(element, { edge });
    return { edge, element };
  }

  return {
    /** @type {(puzzle: Puzzle, chosen: Clue | null) => void} */
    show(puzzle, chosen) {
      for (const { clue, element } of clues) {
        const [side, line] = clue;
        const value = puzzle[side]?.[line];
        const label = `Clue at the ${side} of ${facesColumns(side) ? "column" : "row"} ${line + 1}`;
        describe(element, label, value ? String(value) : "");
        element.setAttribute("aria-pressed", String(String(chosen) === String(clue)));
      }
      for (const { edge, element } of signs) {
        const [first, second] = edge;
        const sign = (hasSign(puzzle, first, second) && "less") || (hasSign(puzzle, second, first) && "greater") || "";
        describe(element, `Sign from ${cellName(first)} to ${cellName(second)}`, sign);
      }
    },

    /** @param {Clue} wanted */
    focusClue: (wanted) => clues.find(({ clue }) => String(clue) === String(wanted))?.element.focus(),
  };
}

/** @type {(element: HTMLElement, label: string, content: string) => void} */
function describe(element, label, content) {
  element.setAttribute("aria-label", `${label}: ${content || "none"}`);
  element.classList.toggle("empty", !content);
}
