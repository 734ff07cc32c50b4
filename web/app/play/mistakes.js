// Finding mistakes against the solution, and the ways out of them.

import { cellOf, indexOf } from "../parts/grid.js";
import { erase } from "./edits.js";
import { makeMove, undo } from "./state.js";

/** @import {Cell, Grid} from "../types.js" */
/** @import {Play} from "./state.js" */

/**
 * Wrong entries, and complete notes that have lost the right value. Jottings can't be wrong.
 * @param {Play} play
 * @param {Grid} solution
 * @returns {Cell[]}
 */
export function mistakesIn({ puzzle, contents }, solution) {
  return solution.flat().flatMap((right, index) => {
    const { value, notes = [], complete } = contents[index];
    const isWrong = value ? value !== right : complete && notes.length > 0 && !notes.includes(right);
    return isWrong ? [cellOf(puzzle, index)] : [];
  });
}

/**
 * The last position without a mistake, reached by undoing, so that Redo leads back.
 * @param {Play} play
 * @param {Grid} solution
 * @returns {Play | null} Null if the game began with one.
 */
export function lastSoundPosition(play, solution) {
  let earlier = play;
  while (mistakesIn(earlier, solution).length > 0) {
    if (earlier.past.length === 0) return null;
    earlier = undo(earlier);
  }
  return earlier;
}

/**
 * Erases mistakes as one move. If there are wrong values, only they go: that may put the notes right too.
 * @param {Play} play
 * @param {Cell[]} cells
 */
export function clearCells(play, cells) {
  const indexes = cells.map((cell) => indexOf(play.puzzle, cell));
  const values = indexes.filter((index) => play.contents[index].value);
  return makeMove(play, (values.length > 0 ? values : indexes).reduce(erase, play.contents));
}
