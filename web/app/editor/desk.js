// The board and the tools that a setter works with. It turns presses, strokes and keys into changed puzzles.

import { createBoard } from "../board/board.js";
import { facesColumns, largestValue } from "../board/features.js";
import { commandOf, digitOf } from "../play/keys.js";
import { createPad } from "../play/pad.js";
import { h } from "../ui/dom.js";
import { radioGroup } from "../ui/radio-group.js";
import { withClue, withGiven, withNextSign, withRegion } from "./edits.js";
import { createSlots } from "./slots.js";
import { watchStrokes } from "./strokes.js";

/** @import { Cell, Puzzle, Side } from "../types.js" */

const HIGHEST_VALUE = 16;

/** @type {Record<string, {side: Side, down: number, across: number}>} */
const ARROWS = {
  ArrowUp: { side: "top", down: -1, across: 0 },
  ArrowDown: { side: "bottom", down: 1, across: 0 },
  ArrowLeft: { side: "left", down: 0, across: -1 },
  ArrowRight: { side: "right", down: 0, across: 1 },
};

const TOOLS = [
  { value: "regions", label: "Draw regions" },
  { value: "givens", label: "Set givens" },
];

/** What to do with the tool in hand: by pointer, then by keyboard. */
const HELP = {
  regions: ["Drag through cells to make them a region.", "Enter starts a region; Shift and an arrow extends it."],
  givens: ["Choose a cell, then its number.", "Backspace clears it."],
  clues: ["Choose a cell or a clue's place, then its number.", "Shift and an arrow goes to the clue on that side."],
  signs: ["Press between two cells to set or turn a sign.", "Shift and an arrow does so from a cell."],
};

/**
 * @param {Puzzle} puzzle A desk serves one kind and size.
 * @param {{label: string, onEdit: (puzzle: Puzzle) => void}} config
 */
export function createDesk(puzzle, { label, onEdit }) {
  /** @type {keyof typeof HELP} */
  let tool = (puzzle.regions && "regions") || (puzzle.top && "clues") || (puzzle.less && "signs") || "givens";
  /** @type {[Side, number] | null} */
  let clue = null;
  let padLargest = 0;

  const surface = h("div", { class: "desk-board" });
  const board = createBoard(surface, { puzzle, label, fit: true, onSelect: () => chooseClue(null) });
  const slots = createSlots(board, puzzle, { onClue: chooseClue, onSign: turnSign });
  const pad = createPad({ onPress: enter });
  const help = h("p", { class: "muted desk-help" });
  const toolChoice = puzzle.regions && radioGroup("Tool", TOOLS, tool, chooseTool);
  const tools = h("div", { class: "desk-tools" }, toolChoice, help, pad.element);

  function showTools() {
    const [byPointer, byKeyboard] = HELP[tool];
    help.replaceChildren(byPointer, h("span", { class: "by-keyboard" }, ` ${byKeyboard}`));
    board.setDrawing(tool === "regions");
    slots.show(puzzle, clue);
    const largest = Math.min(largestValue(puzzle), HIGHEST_VALUE);
    // New keys would take the focus from the one just pressed.
    if (largest !== padLargest) pad.setLargest(largest);
    padLargest = largest;
    pad.show({ largest: largestValue(puzzle, board.selected()) });
    pad.element.hidden = tool === "regions";
  }

  /** @param {string} chosen */
  function chooseTool(chosen) {
    tool = chosen === "regions" ? "regions" : "givens";
    showTools();
  }

  /** @param {[Side, number] | null} chosen */
  function chooseClue(chosen) {
    clue = chosen;
    if (clue) board.select(null);
    showTools();
  }

  /** @type {(first: Cell, second: Cell) => void} */
  function turnSign(first, second) {
    onEdit(withNextSign(puzzle, first, second));
  }

  /** @param {number} value */
  function enter(value) {
    const cell = board.selected();
    if (value > Math.min(largestValue(puzzle, cell), HIGHEST_VALUE)) return;
    if (cell) onEdit(withGiven(puzzle, cell, value));
    else if (clue) onEdit(withClue(puzzle, clue, value));
  }

  /** @type {(cell: Cell, arrow: (typeof ARROWS)[string]) => void} */
  function reachOut([row, col], { side, down, across }) {
    /** @type {Cell} */
    const neighbour = [row + down, col + across];
    const onBoard = puzzle.givens[neighbour[0]]?.[neighbour[1]] !== undefined;
    if (puzzle[side]) {
      slots.focusClue([side, facesColumns(side) ? col : row]);
    } else if (onBoard && puzzle.less) {
      turnSign([row, col], neighbour);
    } else if (onBoard && puzzle.regions) {
      onEdit(withRegion(puzzle, [neighbour], [row, col]));
      board.select(neighbour);
      board.reveal(neighbour);
    }
  }

  /** @param {KeyboardEvent} event @returns {boolean} Whether the key was one of the desk's. */
  function press(event) {
    const cell = board.hasFocus() && board.selected();
    const digit = digitOf(event);
    if (digit !== null) enter(digit);
    else if (commandOf(event) === "erase") enter(0);
    else if (cell && event.shiftKey && event.key in ARROWS) reachOut(cell, ARROWS[event.key]);
    else if (cell && puzzle.regions && event.key === "Enter") onEdit(withRegion(puzzle, [cell]));
    else
      return clue !== null && event.target instanceof Node && surface.contains(event.target) && board.navigate(event);
    return true;
  }

  /** @type {(cells: Cell[], shift: boolean) => Puzzle} */
  const painted = (cells, shift) => withRegion(puzzle, cells, shift ? cells[0] : undefined);

  watchStrokes(surface, {
    isOn: () => tool === "regions",
    cellAt: board.cellAt,
    onGrow: (cells, shift) => board.setPuzzle(painted(cells, shift)),
    onCancel: () => board.setPuzzle(puzzle),
    onEnd(cells, shift) {
      onEdit(painted(cells, shift));
      board.select(cells[cells.length - 1]);
      board.focus();
    },
  });
  showTools();

  return {
    surface,
    tools,
    press,
    light: board.show,
    destroy: board.destroy,

    /** @param {Puzzle} next */
    setPuzzle(next) {
      puzzle = next;
      board.setPuzzle(puzzle);
      showTools();
    },
  };
}
