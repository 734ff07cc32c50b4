// A game in progress, as plain JSON that is never changed in place.

import { allCells, gridOf, indexOf } from "../board/features.js";

/** @import {Position, Puzzle} from "../types.js" */

export const PLAY_VERSION = 1;

/**
 * @typedef {object} Mark What the player has put in one cell.
 * @property {number} [value]
 * @property {true} [hinted]
 * @property {true} [unswept] The value has yet to clear itself from its peers' notes.
 * @property {number[]} [swept] The cells that it cleared itself from, which get the note back if it goes.
 * @property {number[]} [notes] Kept, unseen, under a value.
 * @property {true} [complete] The notes began as every candidate, so a missing one has been ruled out.
 */

/** @typedef {[index: number, mark: Mark][]} Move The marks that take the board to the other side of a move. */

/**
 * @typedef {object} Play
 * @property {number} version
 * @property {Puzzle} puzzle
 * @property {Mark[]} start In reading order, like `marks`.
 * @property {Mark[]} marks
 * @property {Move[]} past
 * @property {Move[]} future
 * @property {Mark[] | null} checkpoint
 * @property {number} hints
 * @property {boolean} solved
 * @property {boolean} everSolved
 */

/**
 * @param {Position} position
 * @returns {Play}
 */
export function newPlay({ entries, notes, ...puzzle }) {
  const start = allCells(puzzle).map(([row, col]) => {
    const [value, listed = []] = [entries?.[row][col], notes?.[row][col]];
    if (puzzle.givens[row][col]) return {};
    return value ? { value } : completeNotes(listed);
  });
  const history = { past: [], future: [], checkpoint: null };
  return { version: PLAY_VERSION, puzzle, start, marks: start, ...history, hints: 0, solved: false, everSolved: false };
}

/** @type {(notes: number[]) => Mark} */
export const completeNotes = (notes) => (notes.length > 0 ? { notes, complete: true } : {});

/**
 * @template T
 * @param {Play} play
 * @param {(mark: Mark) => T} read
 */
export const gridOfMarks = ({ puzzle, marks }, read) => gridOf(puzzle, (cell) => read(marks[indexOf(puzzle, cell)]));

/**
 * Jottings are left out: the engine would take a value that was never jotted for one that is ruled out.
 * @param {Play} play
 * @returns {Required<Pick<Position, "entries" | "notes">> & Puzzle}
 */
export const positionOf = (play) => ({
  ...play.puzzle,
  entries: gridOfMarks(play, ({ value = 0 }) => value),
  notes: gridOfMarks(play, ({ value, notes = [], complete }) => (complete && !value ? notes : [])),
});

/** @param {Play} play */
export const isStarted = ({ past, future }) => past.length + future.length > 0;

/** @param {Play} play The share of the open cells that hold a value. */
export function progressOf({ puzzle, marks }) {
  const open = puzzle.givens.flat().filter((given) => !given).length;
  return open === 0 ? 1 : marks.filter(({ value }) => value).length / open;
}

/** @type {(a: Mark, b: Mark) => boolean} */
function sameMark(a, b) {
  const essence = (/** @type {Mark} */ { value, hinted, swept = [], notes = [], complete }) =>
    JSON.stringify([value, hinted, swept, notes, complete]);
  return a === b || essence(a) === essence(b);
}

/** @type {(from: Mark[], to: Mark[]) => Move} */
const moveBetween = (from, to) => to.flatMap((mark, index) => (sameMark(mark, from[index]) ? [] : [[index, mark]]));

/** @type {(marks: Mark[], move: Move) => Mark[]} */
export function moved(marks, move) {
  const next = [...marks];
  for (const [index, mark] of move) next[index] = mark;
  return next;
}

/**
 * One move, which Undo takes back whole. If it changes nothing, it is no move.
 * @param {Play} play
 * @param {Mark[]} marks
 * @returns {Play}
 */
export function makeMove(play, marks) {
  const back = moveBetween(marks, play.marks);
  return back.length === 0 ? play : { ...play, marks, past: [...play.past, back], future: [], solved: false };
}

/**
 * A change that becomes part of the last move.
 * @param {Play} play
 * @param {Mark[]} marks
 * @returns {Play}
 */
export function amendMove(play, marks) {
  const last = play.past.at(-1);
  if (!last) return { ...play, marks };
  const back = moveBetween(marks, moved(play.marks, last));
  return { ...play, marks, past: [...play.past.slice(0, -1), ...(back.length > 0 ? [back] : [])] };
}

/** @type {(play: Play, from: "past" | "future", to: "past" | "future") => Play} */
function travel(play, from, to) {
  const move = play[from].at(-1);
  if (!move) return play;
  const marks = moved(play.marks, move);
  const back = move.map(([index]) => [index, play.marks[index]]);
  return { ...play, marks, [from]: play[from].slice(0, -1), [to]: [...play[to], back], solved: false };
}

/** @param {Play} play */
export const undo = (play) => travel(play, "past", "future");

/** @param {Play} play */
export const redo = (play) => travel(play, "future", "past");
