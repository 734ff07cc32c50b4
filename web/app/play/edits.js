// What each kind of move does to the marks. Each function returns new marks.

import { indexOf } from "../board/features.js";
import { completeNotes, moved } from "./state.js";

/** @import {Hint, NotesGrid, Peers, Puzzle} from "../types.js" */
/** @import {Mark} from "./state.js" */

/** @type {(notes: number[], note: number) => number[]} */
const including = (notes, note) => [...new Set([...notes, note])].sort((a, b) => a - b);

/** @type {(notes: number[], note: number) => number[]} */
const without = (notes, note) => notes.filter((other) => other !== note);

/**
 * Takes a value out, and gives back the notes that it cleared. Equal values then clear theirs afresh.
 * @param {Mark[]} marks
 * @param {number} index
 * @returns {Mark[]}
 */
function lift(marks, index) {
  const { value, swept = [], notes, complete } = marks[index];
  if (!value) return marks;
  return marks.map((mark, other) => {
    if (other === index) return notes ? { notes, ...(complete && { complete }) } : {};
    const restored = swept.includes(other) ? { ...mark, notes: including(mark.notes ?? [], value) } : mark;
    return swept.length > 0 && mark.value === value ? { ...restored, unswept: true } : restored;
  });
}

/** @type {(marks: Mark[], index: number, value: number) => Mark[]} 0 empties the cell. */
export function enter(marks, index, value) {
  if (marks[index].value === value) return marks;
  const lifted = lift(marks, index);
  return value ? moved(lifted, [[index, { ...lifted[index], value, unswept: true }]]) : lifted;
}

/** @type {(marks: Mark[], index: number) => Mark[]} Takes out the value, or if there is none the notes. */
export const erase = (marks, index) => (marks[index].value ? lift(marks, index) : moved(marks, [[index, {}]]));

/** @type {(marks: Mark[], index: number, note: number) => Mark[]} */
export function toggleNote(marks, index, note) {
  const { value, notes = [], complete } = marks[index];
  if (value) return marks;
  const next = notes.includes(note) ? without(notes, note) : including(notes, note);
  const jotted = next.length > 0 ? { notes: next } : {};
  return moved(marks, [[index, complete && notes.length > 0 ? completeNotes(next) : jotted]]);
}

/**
 * Writes every candidate into the empty cells, but brings back none that has been ruled out of complete notes.
 * @param {Mark[]} marks
 * @param {Puzzle} puzzle
 * @param {NotesGrid} candidates
 */
export function fill(marks, puzzle, candidates) {
  const givens = puzzle.givens.flat();
  return candidates.flat().map((values, index) => {
    const { value, notes = [], complete } = marks[index];
    if (value || givens[index]) return marks[index];
    const kept = complete ? values.filter((candidate) => notes.includes(candidate)) : [];
    return completeNotes(kept.length > 0 ? kept : values);
  });
}

/**
 * Writes a hint's strikes into the notes, and enters its digit.
 * @param {Mark[]} marks
 * @param {Puzzle} puzzle
 * @param {Hint} hint
 */
export function followHint(marks, puzzle, { steps, candidates = [] }) {
  /** @type {Map<number, Mark>} */
  const changes = new Map();
  for (const [row, col, value] of steps.flatMap((step) => step.remove)) {
    const index = indexOf(puzzle, [row, col]);
    changes.set(index, completeNotes(without(changes.get(index)?.notes ?? candidates[row][col], value)));
  }
  for (const [row, col, value] of steps.flatMap((step) => step.place)) {
    const index = indexOf(puzzle, [row, col]);
    changes.set(index, { ...(changes.get(index) ?? marks[index]), value, hinted: true, unswept: true });
  }
  return moved(marks, [...changes]);
}

/**
 * Lets each new value clear itself from its peers' notes. This is a pass of its own because the peers come from
 * Python, which may load after the first moves.
 * @param {Mark[]} marks
 * @param {Peers} peers With none, the values are only marked as dealt with.
 */
export function sweep(marks, peers) {
  if (!marks.some((mark) => mark.unswept)) return marks;
  const next = [...marks];
  marks.forEach(({ unswept, value = 0, swept = [] }, index) => {
    if (!unswept) return;
    const cleared = ruledOut(peers, index, value).filter((other) => next[other].notes?.includes(value));
    for (const other of cleared) next[other] = { ...next[other], notes: without(next[other].notes ?? [], value) };
    const { unswept: _, ...mark } = next[index];
    next[index] = cleared.length > 0 ? { ...mark, swept: [...new Set([...swept, ...cleared])] } : mark;
  });
  return next;
}

/** @type {(peers: Peers, index: number, value: number) => number[]} The cells that a value here bars itself from. */
export const ruledOut = (peers, index, value) =>
  (peers[index] ?? []).flatMap(([other, least]) => (value >= least ? [other] : []));
