// The changes that a setter can make. Each gives a new puzzle, and none asks whether it is a good one.

import { gridOf, SIDES, sameCell } from "../board/features.js";
import { regionsWithin, wallsOf } from "../code/features.js";

/** @import { Cell, Kind, Puzzle, Side } from "../types.js" */

/**
 * @param {Kind} kind
 * @param {{rows: number, cols: number}} size
 * @returns {Puzzle}
 */
export function blankPuzzle({ name, features }, { rows, cols }) {
  const zeros = () => gridOf({ rows, cols }, () => 0);
  return {
    format: 1,
    kind: name,
    rows,
    cols,
    givens: zeros(),
    ...(features.includes("regions") && { regions: zeros() }),
    ...(features.includes("clues") && Object.fromEntries(SIDES.map((side) => [side, Array(rows).fill(0)]))),
    ...(features.includes("signs") && { less: [] }),
  };
}

/** @type {(puzzle: Puzzle, cell: Cell, value: number) => Puzzle} */
export const withGiven = (puzzle, cell, value) => ({
  ...puzzle,
  givens: gridOf(puzzle, ([row, col]) => (sameCell([row, col], cell) ? value : puzzle.givens[row][col])),
});

/** @type {(puzzle: Puzzle, clue: [Side, number], value: number) => Puzzle} */
export const withClue = (puzzle, [side, line], value) => ({
  ...puzzle,
  [side]: puzzle[side]?.map((clue, i) => (i === line ? value : clue)),
});

/** @type {(puzzle: Puzzle, smaller: Cell, larger: Cell) => boolean} */
export const hasSign = ({ less = [] }, smaller, larger) =>
  less.some(([a, b]) => sameCell(a, smaller) && sameCell(b, larger));

/**
 * Steps the sign between two cells on: from none, to the first smaller, to the second smaller, to none.
 * @type {(puzzle: Puzzle, first: Cell, second: Cell) => Puzzle}
 */
export function withNextSign(puzzle, first, second) {
  const less = (puzzle.less ?? []).filter(
    (sign) => !sign.every((cell) => sameCell(cell, first) || sameCell(cell, second)),
  );
  if (hasSign(puzzle, second, first)) return { ...puzzle, less };
  return { ...puzzle, less: [...less, hasSign(puzzle, first, second) ? [second, first] : [first, second]] };
}

/**
 * Makes the cells a region of their own, or adds them to the region of `joining`. A region that this cuts in two
 * becomes two regions.
 * @type {(puzzle: Puzzle, cells: Cell[], joining?: Cell) => Puzzle}
 */
export function withRegion(puzzle, cells, joining) {
  const { regions = [], rows, cols } = puzzle;
  const painted = new Set(cells.map(String));
  const label = joining ? regions[joining[0]][joining[1]] : -1;
  const labels = gridOf(puzzle, ([row, col]) => (painted.has(String([row, col])) ? label : regions[row][col]));
  return { ...puzzle, regions: regionsWithin(wallsOf(labels), rows, cols) };
}
