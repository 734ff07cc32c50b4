// What each sort of move does to the cells' contents. Each function returns a new list.

import { indexOf } from "../parts/grid.js";
import { completeNotes, moved } from "./state.js";

/** @import {Hint, NotesGrid, Peers, Puzzle} from "../types.js" */
/** @import {CellContent} from "./state.js" */

/** @type {(notes: number[], note: number) => number[]} */
const including = (notes, note) => [...new Set([...notes, note])].sort((a, b) => a - b);

/** @type {(notes: number[], note: number) => number[]} */
const without = (notes, note) => notes.filter((other) => other !== note);

/**
 * Takes a value out, and gives back the notes that it cleared. Another copy of that value may rule out the
 * same notes, so the copies are set to clear theirs again.
 * @param {CellContent[]} contents
 * @param {number} index
 * @returns {CellContent[]}
 */
function lift(contents, index) {
  const { value, swept = [], notes, complete } = contents[index];
  if (!value) return contents;
  return contents.map((content, other) => {
    if (other === index) return notes ? { notes, ...(complete && { complete }) } : {};
    const restored = swept.includes(other) ? { ...content, notes: including(content.notes ?? [], value) } : content;
    return swept.length > 0 && content.value === value ? { ...restored, unswept: true } : restored;
  });
}

/** @type {(contents: CellContent[], index: number, value: number) => CellContent[]} 0 empties the cell. */
export function enter(contents, index, value) {
  if (contents[index].value === value) return contents;
  const lifted = lift(contents, index);
  return value ? moved(lifted, [[index, { ...lifted[index], value, unswept: true }]]) : lifted;
}

/** @type {(contents: CellContent[], index: number) => CellContent[]} Takes out the value, or else the notes. */
export const erase = (contents, index) =>
  contents[index].value ? lift(contents, index) : moved(contents, [[index, {}]]);

/** @type {(contents: CellContent[], index: number, note: number) => CellContent[]} */
export function toggleNote(contents, index, note) {
  const { value, notes = [], complete } = contents[index];
  if (value) return contents;
  const next = notes.includes(note) ? without(notes, note) : including(notes, note);
  const jotted = next.length > 0 ? { notes: next } : {};
  return moved(contents, [[index, complete && notes.length > 0 ? completeNotes(next) : jotted]]);
}

/**
 * Writes every candidate into the empty cells, but brings back none that has been ruled out of complete notes.
 * @param {CellContent[]} contents
 * @param {Puzzle} puzzle
 * @param {NotesGrid} candidates
 */
export function fill(contents, puzzle, candidates) {
  const givens = puzzle.givens.flat();
  return candidates.flat().map((values, index) => {
    const { value, notes = [], complete } = contents[index];
    if (value || givens[index]) return contents[index];
    const kept = complete ? values.filter((candidate) => notes.includes(candidate)) : [];
    return completeNotes(kept.length > 0 ? kept : values);
  });
}

/**
 * Writes a hint's strikes into the notes, and enters its digit.
 * @param {CellContent[]} contents
 * @param {Puzzle} puzzle
 * @param {Hint} hint
 */
export function followHint(contents, puzzle, { steps, candidates = [] }) {
  /** @type {Map<number, CellContent>} */
  const changes = new Map();
  for (const [row, col, value] of steps.flatMap((step) => step.remove)) {
    const index = indexOf(puzzle, [row, col]);
    changes.set(index, completeNotes(without(changes.get(index)?.notes ?? candidates[row][col], value)));
  }
  for (const [row, col, value] of steps.flatMap((step) => step.place)) {
    const index = indexOf(puzzle, [row, col]);
    changes.set(index, { ...(changes.get(index) ?? contents[index]), value, hinted: true, unswept: true });
  }
  return moved(contents, [...changes]);
}

/**
 * Lets each new value clear itself from its peers' notes. This is a pass of its own because the peers come from
 * Python, which may load after the first moves.
 * @param {CellContent[]} contents
 * @param {Peers} peers With none, no note is cleared, now or later.
 */
export function sweep(contents, peers) {
  if (!contents.some((content) => content.unswept)) return contents;
  const next = [...contents];
  contents.forEach(({ unswept, value = 0, swept = [] }, index) => {
    if (!unswept) return;
    const cleared = ruledOut(peers, index, value).filter((other) => next[other].notes?.includes(value));
    for (const other of cleared) next[other] = { ...next[other], notes: without(next[other].notes ?? [], value) };
    const { unswept: _, ...content } = next[index];
    next[index] = cleared.length > 0 ? { ...content, swept: [...new Set([...swept, ...cleared])] } : content;
  });
  return next;
}

/** @type {(peers: Peers, index: number, value: number) => number[]} The cells that a value here bars itself from. */
export const ruledOut = (peers, index, value) =>
  (peers[index] ?? []).flatMap(([other, least]) => (value >= least ? [other] : []));
