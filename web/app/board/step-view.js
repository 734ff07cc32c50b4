// How a step of an argument is shown on the board.

/** @import {Cell, Digit, ChainLink, NotesGrid} from "../types.js" */
/** @import {View} from "./view.js" */

/** @param {Digit} digit @returns {Cell} */
export const cellOfDigit = ([row, col]) => [row, col];

/**
 * @param {ChainLink} step A step, or a link of a chain.
 * @param {NotesGrid} [candidates] As they stand before it; only those that it needs are shown.
 * @returns {View}
 */
export function stepView(step, candidates) {
  const placedCells = new Set(step.place.map(cellOfDigit).map(String));
  const cells = [...step.cells, ...step.remove.map(cellOfDigit)];
  return {
    lit: { uses: step.uses, cells },
    placed: step.place,
    struck: step.remove.filter((digit) => !placedCells.has(String(cellOfDigit(digit)))),
    candidates: cells
      .filter((cell) => !placedCells.has(String(cell)))
      .map((cell) => ({ cell, values: candidates?.[cell[0]]?.[cell[1]] ?? [] }))
      .filter(({ values }) => values.length > 0),
  };
}
