// A game in progress, as plain JSON that is never changed in place.

import { allCells, gridOf, indexOf } from "../parts/grid.js";
import { sceneOf } from "../parts/scene.js";

/** @import {Position, Puzzle} from "../types.js" */

export const PLAY_VERSION = 2;

/**
 * @typedef {object} CellContent What the player has put in one cell.
 * @property {number} [value]
 * @property {true} [hinted]
 * @property {true} [unswept] The value has yet to clear itself from its peers' notes.
 * @property {number[]} [swept] The cells that it cleared itself from, which get the note back if it goes.
 * @property {number[]} [notes] Kept, unseen, under a value.
 * @property {true} [complete] The notes began as every candidate, so a missing one has been ruled out.
 */

/** @typedef {[index: number, content: CellContent][]} Move The cells that a move changed, each with its content on the far side of that move. */

/**
 * @typedef {object} Play
 * @property {number} version
 * @property {Puzzle} puzzle
 * @property {CellContent[]} start In reading order, like `contents`.
 * @property {CellContent[]} contents
 * @property {Move[]} past
 * @property {Move[]} future
 * @property {CellContent[] | null} checkpoint
 * @property {number} hints
 * @property {{technique: string, name: string, tier: string, count: number}[]} [techniques] What the hints were about.
 * @property {boolean} solved
 * @property {boolean} everSolved
 */

/**
 * @param {Position} position
 * @returns {Play}
 */
export function newPlay({ entries, notes, corners: _corners, ...puzzle }) {
  const start = allCells(puzzle).map(([row, col]) => {
    const [value, listed = []] = [entries?.[row][col], notes?.[row][col]];
    if (puzzle.givens[row][col]) return {};
    return value ? { value } : completeNotes(listed);
  });
  const history = { past: [], future: [], checkpoint: null };
  return {
    version: PLAY_VERSION,
    puzzle,
    start,
    contents: start,
    ...history,
    hints: 0,
    solved: false,
    everSolved: false,
  };
}

/** @type {(notes: number[]) => CellContent} */
export const completeNotes = (notes) => (notes.length > 0 ? { notes, complete: true } : {});

/**
 * @template T
 * @param {Play} play
 * @param {(content: CellContent) => T} read
 */
export const gridOfContents = ({ puzzle, contents }, read) =>
  gridOf(puzzle, (cell) => read(contents[indexOf(puzzle, cell)]));

/**
 * Jottings are left out: the engine would take a value that was never jotted for one that is ruled out.
 * @param {Play} play
 * @returns {Required<Pick<Position, "entries" | "notes">> & Puzzle}
 */
export const positionOf = (play) => ({
  ...play.puzzle,
  entries: gridOfContents(play, ({ value = 0 }) => value),
  notes: gridOfContents(play, ({ value, notes = [], complete }) => (complete && !value ? notes : [])),
});

/** @param {Play} play */
export const isStarted = ({ past, future }) => past.length + future.length > 0;

/** @param {Play} play The share of the open cells that hold a value. */
export function progressOf({ puzzle, contents }) {
  const scene = sceneOf(puzzle);
  const open = allCells(puzzle).filter(([row, col]) => scene.isPlayable([row, col]) && !puzzle.givens[row][col]).length;
  return open === 0 ? 1 : contents.filter(({ value }) => value).length / open;
}

/** @type {(a: CellContent, b: CellContent) => boolean} */
function sameContent(a, b) {
  const essence = (/** @type {CellContent} */ { value, hinted, swept = [], notes = [], complete }) =>
    JSON.stringify([value, hinted, swept, notes, complete]);
  return a === b || essence(a) === essence(b);
}

/** @type {(from: CellContent[], to: CellContent[]) => Move} */
const moveBetween = (from, to) =>
  to.flatMap((content, index) => (sameContent(content, from[index]) ? [] : [[index, content]]));

/** @type {(contents: CellContent[], move: Move) => CellContent[]} */
export function moved(contents, move) {
  const next = [...contents];
  for (const [index, content] of move) next[index] = content;
  return next;
}

/**
 * One move, which Undo takes back whole. If it changes nothing, it is no move.
 * @param {Play} play
 * @param {CellContent[]} contents
 * @returns {Play}
 */
export function makeMove(play, contents) {
  const back = moveBetween(contents, play.contents);
  return back.length === 0 ? play : { ...play, contents, past: [...play.past, back], future: [], solved: false };
}

/**
 * A change that becomes part of the last move.
 * @param {Play} play
 * @param {CellContent[]} contents
 * @returns {Play}
 */
export function amendMove(play, contents) {
  const last = play.past.at(-1);
  if (!last) return { ...play, contents };
  const back = moveBetween(contents, moved(play.contents, last));
  return { ...play, contents, past: [...play.past.slice(0, -1), ...(back.length > 0 ? [back] : [])] };
}

/** @type {(play: Play, from: "past" | "future", to: "past" | "future") => Play} */
function travel(play, from, to) {
  const move = play[from].at(-1);
  if (!move) return play;
  const contents = moved(play.contents, move);
  const back = move.map(([index]) => [index, play.contents[index]]);
  return { ...play, contents, [from]: play[from].slice(0, -1), [to]: [...play[to], back], solved: false };
}

/** @param {Play} play */
export const undo = (play) => travel(play, "past", "future");

/** @param {Play} play */
export const redo = (play) => travel(play, "future", "past");

/** @param {Position} position Whether the player has written anything on it. */
export const hasMarks = ({ entries, notes, corners }) => [entries, notes, corners].flat(3).some(Boolean);
