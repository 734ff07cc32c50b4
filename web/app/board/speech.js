// What a screen reader hears of a cell: what it holds, then the region, signs or clues that bear on it.

import { capitalised, cellName, counted } from "../ui/words.js";
import { allCells, facesColumns, indexOf, largestValues, SIDES } from "./features.js";

/** @import {Cell, Puzzle, Use} from "../types.js" */
/** @import {Look} from "./view.js" */

/** @type {Record<string, string>} */
const SPOKEN_STATES = { given: "given", hinted: "revealed", wrong: "marked wrong", lit: "highlighted" };

/**
 * @param {Cell} cell
 * @param {Look} look
 * @param {string[]} surroundings
 */
export function describeCell(cell, { value, supposed, notes, struck, states }, surroundings) {
  const kept = notes.filter((note) => !struck.includes(note));
  const contents = [
    supposed ? `suppose ${supposed}` : String(value || "empty"),
    ...states.map((state) => SPOKEN_STATES[state]),
    kept.length > 0 && `pencilled ${kept.join(" ")}`,
    struck.length > 0 && `crossed out ${struck.join(" ")}`,
  ];
  const sentences = [`${cellName(cell)}: ${contents.filter(Boolean).join(", ")}`, ...surroundings];
  return sentences.map((sentence) => `${capitalised(sentence)}.`).join(" ");
}

/**
 * @param {Puzzle} puzzle
 * @returns {string[][]} Phrases for each cell, in reading order.
 */
export function describeSurroundings(puzzle) {
  const sizes = largestValues(puzzle);
  const phrases = allCells(puzzle).map((cell) => [
    ...regionPhrases(puzzle, cell, sizes[cell[0]][cell[1]]),
    ...cluePhrases(puzzle, cell),
  ]);
  for (const [smaller, larger] of puzzle.less ?? []) {
    phrases[indexOf(puzzle, smaller)].push(`less than the cell ${direction(smaller, larger)}`);
    phrases[indexOf(puzzle, larger)].push(`greater than the cell ${direction(larger, smaller)}`);
  }
  return phrases;
}

/** @type {(puzzle: Puzzle, cell: Cell, size: number) => string[]} */
function regionPhrases({ regions }, [row, col], size) {
  if (!regions) return [];
  /** @type {Cell[]} */
  const neighbours = [
    [row - 1, col],
    [row, col + 1],
    [row + 1, col],
    [row, col - 1],
  ];
  const region = regions[row][col];
  const ways = neighbours.filter(([r, c]) => regions[r]?.[c] === region).map((other) => direction([row, col], other));
  const continuing = ways.length > 0 ? `, continuing ${ways.join(" and ")}` : "";
  return [`region ${region + 1}, of ${counted(size, "cell")}${continuing}`];
}

/** @type {(puzzle: Puzzle, cell: Cell) => string[]} */
const cluePhrases = (puzzle, [row, col]) =>
  SIDES.flatMap((side) => {
    const seen = puzzle[side]?.[facesColumns(side) ? col : row];
    return seen ? [`${side} clue ${seen}`] : [];
  });

/** @type {(from: Cell, to: Cell) => string} */
function direction(from, to) {
  if (to[0] !== from[0]) return to[0] < from[0] ? "above" : "below";
  return to[1] < from[1] ? "to the left" : "to the right";
}

/** @param {Use} use */
export function useName({ row, col = 0, region, clue, sign }) {
  if (sign) return `the sign between ${sign.map(cellName).join(" and ")}`;
  if (clue) return `the ${clue[0]} clue of ${facesColumns(clue[0]) ? "column" : "row"} ${clue[1] + 1}`;
  if (region !== undefined) return `region ${region + 1}`;
  return row === undefined ? `column ${col + 1}` : `row ${row + 1}`;
}
