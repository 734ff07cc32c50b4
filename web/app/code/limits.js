// A code's checksum says that it arrived whole, not that its maker was careful. These checks do the rest.

import { CodeError } from "./error.js";

/** @typedef {import("../types.js").Position} Position */
/** @typedef {{name: string, features: string[], square: boolean, sides: number[]}} KindLimits */

const LONGEST_SIDE = 50;
const HIGHEST_VALUE = 16;

/** @param {unknown} holds @param {string} fault */
function demand(holds, fault) {
  if (!holds) throw new CodeError(`This link holds no puzzle that can be played: ${fault}.`);
}

/** @param {number} rows @param {number} cols */
export function checkSize(rows, cols) {
  demand(Math.min(rows, cols) >= 1 && Math.max(rows, cols) <= LONGEST_SIDE, `its board is ${rows}×${cols}`);
}

/** The highest value of each cell, in reading order. @param {Position} puzzle */
function ceilings({ rows, cols, regions }) {
  const ids = regions?.flat();
  if (!ids) return Array.from({ length: rows * cols }, () => Math.max(rows, cols));
  const sizes = ids.map(() => 0);
  for (const id of ids) sizes[id]++;
  return ids.map((id) => sizes[id]);
}

/** @param {Position} puzzle */
export function checkValues(puzzle) {
  const highest = ceilings(puzzle);
  demand(Math.max(...highest) <= HIGHEST_VALUE, `it needs values above ${HIGHEST_VALUE}`);
  const highestNotes = puzzle.notes?.map((row) => row.map((values) => Math.max(0, ...values)));
  for (const grid of [puzzle.givens, puzzle.entries, highestNotes]) {
    demand(!grid?.flat().some((value, i) => value > highest[i]), "a value is too high for its cell");
  }
  const givens = puzzle.givens.flat();
  const coversGiven = puzzle.entries?.flat().some((entry, i) => entry && givens[i] && entry !== givens[i]);
  demand(!coversGiven, "an entry covers a given");
  const clues = [puzzle.top, puzzle.bottom, puzzle.left, puzzle.right].flatMap((side) => side ?? []);
  demand(Math.max(...clues) <= Math.max(puzzle.rows, puzzle.cols), "a clue is too high for its line");
}

/** @param {Position} puzzle @param {KindLimits[]} kinds */
export function checkKind({ kind: name, rows, cols, regions, top, less }, kinds) {
  const kind = kinds.find((known) => known.name === name);
  if (!kind) throw new CodeError("This link holds a kind of puzzle that this version doesn't know.", true);
  const [least, most] = kind.sides;
  const fits = Math.min(rows, cols) >= least && Math.max(rows, cols) <= most && (rows === cols || !kind.square);
  demand(fits, `its board is ${rows}×${cols}`);
  for (const [feature, held] of Object.entries({ regions, clues: top, signs: less })) {
    demand(
      kind.features.includes(feature) === Boolean(held),
      `its ${feature} don't belong to its kind, or are missing`,
    );
  }
}
