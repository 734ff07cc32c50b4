// Where things are on a board, in cell widths from its top left corner.

import { SIDES } from "./features.js";

/** @import {Cell, Puzzle, Side} from "../types.js" */
/** @typedef {{cell?: Cell | null, edge?: [Cell, Cell] | null, clue?: [Side, number] | null}} Place */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {ReturnType<typeof geometryOf>} Geometry */

const SIGN_GAP = 0.34;
const CLUE_MARGIN = 0.66;
const BORDER_MARGIN = 0.05;
const EDGE_THICKNESS = 0.5;

/** @param {Puzzle} puzzle */
export function geometryOf(puzzle) {
  const gap = puzzle.less ? SIGN_GAP : 0;
  const margin = SIDES.some((side) => puzzle[side]) ? CLUE_MARGIN : BORDER_MARGIN;
  const startOf = (/** @type {number} */ line) => margin + line * (1 + gap);
  const [across, down] = [puzzle.cols, puzzle.rows].map((count) => startOf(count) - gap + margin);

  /** @type {(cell: Cell) => Box} */
  const cellBox = ([row, col]) => ({ x: startOf(col), y: startOf(row), width: 1, height: 1 });

  /** @type {(edge: [Cell, Cell]) => Box} */
  function edgeBox([[rowA, colA], [rowB, colB]]) {
    const between = cellBox([(rowA + rowB) / 2, (colA + colB) / 2]);
    const [width, height] = rowA === rowB ? [EDGE_THICKNESS, 1] : [1, EDGE_THICKNESS];
    return { x: between.x + (1 - width) / 2, y: between.y + (1 - height) / 2, width, height };
  }

  /** @type {(clue: [Side, number]) => Box} */
  const clueBox = ([side, line]) =>
    ({
      top: { x: startOf(line), y: 0, width: 1, height: margin },
      bottom: { x: startOf(line), y: down - margin, width: 1, height: margin },
      left: { x: 0, y: startOf(line), width: margin, height: 1 },
      right: { x: across - margin, y: startOf(line), width: margin, height: 1 },
    })[side];

  /** @param {Place} place */
  function boxOf({ cell, edge, clue }) {
    if (edge) return edgeBox(edge);
    if (clue) return clueBox(clue);
    if (cell) return cellBox(cell);
    throw new Error("A place is a cell, an edge or a clue.");
  }

  /** @param {Place} place */
  function centreOf(place) {
    const { x, y, width, height } = boxOf(place);
    return { x: x + width / 2, y: y + height / 2 };
  }

  /**
   * The nearest cell, so that a finger that lands in a gap still hits one.
   * @param {number} x
   * @param {number} y
   * @returns {Cell | null}
   */
  function cellAt(x, y) {
    const [row, col] = [y, x].map((at) => Math.floor((at - margin + gap / 2) / (1 + gap)));
    return row >= 0 && row < puzzle.rows && col >= 0 && col < puzzle.cols ? [row, col] : null;
  }

  return { gap, margin, across, down, boxOf, centreOf, cellAt };
}
