// What can be read off a puzzle's features without knowing its rules.

/** @import {Cell, Puzzle, Side, Use} from "../types.js" */

/** @type {Side[]} */
export const SIDES = ["top", "bottom", "left", "right"];

/** @type {(a: Cell | null, b: Cell | null) => boolean} */
export const sameCell = (a, b) => a !== null && b !== null && a[0] === b[0] && a[1] === b[1];

/** @type {(puzzle: Puzzle, cell: Cell) => number} */
export const indexOf = ({ cols }, [row, col]) => row * cols + col;

/** @type {(puzzle: Puzzle, index: number) => Cell} */
export const cellOf = ({ cols }, index) => [Math.floor(index / cols), index % cols];

/**
 * @template T
 * @param {{rows: number, cols: number}} size
 * @param {(cell: Cell) => T} valueAt
 */
export const gridOf = ({ rows, cols }, valueAt) =>
  Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => valueAt([row, col])));

/** @param {{rows: number, cols: number}} size */
export const allCells = (size) => gridOf(size, (cell) => cell).flat();

/**
 * The largest value that each cell can hold: the size of its region, or else of the board.
 * @param {Puzzle} puzzle
 */
export function largestValues(puzzle) {
  const { regions, rows } = puzzle;
  if (!regions) return gridOf(puzzle, () => rows);
  /** @type {Map<number, number>} */
  const sizes = new Map();
  for (const region of regions.flat()) sizes.set(region, (sizes.get(region) ?? 0) + 1);
  return regions.map((row) => row.map((region) => sizes.get(region) ?? 0));
}

/**
 * @param {Puzzle} puzzle
 * @param {Cell | null} [cell] Without one, the largest anywhere on the board.
 */
export function largestValue(puzzle, cell) {
  const values = largestValues(puzzle);
  return cell ? values[cell[0]][cell[1]] : Math.max(...values.flat());
}

/** @param {Side} side Whether its clues look along columns. */
export const facesColumns = (side) => side === "top" || side === "bottom";

/**
 * The cells that a rule is about.
 * @param {Puzzle} puzzle
 * @param {Use} use
 * @returns {Cell[]}
 */
export function cellsUnder(puzzle, { row, col, region, clue, sign }) {
  if (sign) return sign;
  if (clue) return cellsUnder(puzzle, facesColumns(clue[0]) ? { col: clue[1] } : { row: clue[1] });
  if (region !== undefined) return allCells(puzzle).filter(([r, c]) => puzzle.regions?.[r][c] === region);
  return allCells(puzzle).filter(([r, c]) => r === row || c === col);
}

/** @param {Use} use A key that is the same for equal rules. */
export const keyOf = (use) => JSON.stringify(use);

/** @param {import("../types.js").Position} position Whether the player has written anything on it. */
export const hasMarks = ({ entries, notes }) => [entries, notes].flat(3).some(Boolean);
