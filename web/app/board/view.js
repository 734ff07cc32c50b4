// What a board is asked to show, and what that means for each of its cells.

import { allCells, cellsUnder } from "./features.js";

/** @import {Cell, Digit, Grid, NotesGrid, Puzzle, Use} from "../types.js" */

/**
 * @typedef {object} View
 * @property {Grid} [entries]
 * @property {NotesGrid} [notes]
 * @property {Cell[]} [hinted] Entries that a hint made.
 * @property {Cell[]} [wrong]
 * @property {Use[]} [broken] Clues and signs that the entries break.
 * @property {Use[]} [finished] Clues and signs that the entries meet.
 * @property {number} [equal] A value to light wherever it stands.
 * @property {Cell[]} [reach] How far the selected value reaches.
 * @property {{uses?: Use[], cells?: Cell[]}} [lit] What an argument cites.
 * @property {{cell: Cell, values: number[]}[]} [candidates] Shown in place of those cells' notes.
 * @property {Digit[]} [placed] An argument's conclusion.
 * @property {Digit[]} [supposed] Digits that stand only inside a what-if.
 * @property {Digit[]} [struck]
 */

/**
 * @typedef {object} Look How one cell looks.
 * @property {number} value
 * @property {number} supposed
 * @property {number[]} notes
 * @property {number[]} struck
 * @property {number} equalNote
 * @property {string[]} states Class names, which are also spoken.
 */

/**
 * @param {Puzzle} puzzle
 * @param {View} view
 * @returns {Look[]} In reading order.
 */
export function looksOf(puzzle, view) {
  const groups = Object.entries({
    hinted: view.hinted,
    wrong: view.wrong,
    reached: view.reach,
    cited: view.lit?.uses?.flatMap((use) => cellsUnder(puzzle, use)),
    lit: view.lit?.cells,
  }).map(([state, cells = []]) => ({ state, cells: new Set(cells.map(String)) }));
  const candidates = new Map(view.candidates?.map(({ cell, values }) => [String(cell), values]));
  const [placedAt, supposedAt, struckAt] = [view.placed, view.supposed, view.struck].map(valuesByCell);

  return allCells(puzzle).map(([row, col]) => {
    const key = String([row, col]);
    const [given, [placed = 0], [supposed = 0]] = [puzzle.givens[row][col], placedAt(key), supposedAt(key)];
    const value = given || placed || view.entries?.[row][col] || 0;
    const struck = struckAt(key);
    // Only the conclusion's own cell may show candidates beside its digit: the steps before it argue about them.
    const argued = value && !placed ? [] : candidates.get(key);
    const kept = argued ?? (value ? [] : (view.notes?.[row][col] ?? []));
    const notes = supposed ? [] : [...new Set([...kept, ...struck])].sort((a, b) => a - b);
    const flags = { given, placed, supposed, equal: value && value === view.equal };
    const states = [
      ...Object.entries(flags).flatMap(([state, holds]) => (holds ? [state] : [])),
      ...groups.flatMap(({ state, cells }) => (cells.has(key) ? [state] : [])),
    ];
    return { value, supposed, notes, struck, equalNote: notes.find((note) => note === view.equal) ?? 0, states };
  });
}

/** @param {Digit[]} [digits] */
function valuesByCell(digits = []) {
  /** @type {Map<string, number[]>} */
  const values = new Map();
  const at = (/** @type {string} */ key) => values.get(key) ?? [];
  for (const [row, col, value] of digits) values.set(String([row, col]), [...at(String([row, col])), value]);
  return at;
}
