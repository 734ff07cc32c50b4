// Tells a cell's candidates from partial notes. Many players note only a digit or two, such as one that has two places
// in a box. What such notes leave out is not ruled out, so help neither checks them nor starts from them.

import { changed, openIndexes, positionOf, undo } from "./state.js";

/** @import {CellContent, Play} from "./state.js" */

/**
 * The cells' contents, where hand-written notes are `complete` too if the player keeps full notes.
 * @type {(play: Play) => CellContent[]}
 */
export const withFullNotesComplete = (play) =>
  keepsFullNotes(play)
    ? play.contents.map((content) => (content.notes ? changed(content, { complete: true }) : content))
    : play.contents;

/** @type {(content: CellContent) => number[]} None means that the cell's notes rule nothing out. */
export const candidatesOf = ({ notes = [], complete }) => (complete ? notes : []);

/** @type {(play: Play, contents?: CellContent[]) => ReturnType<typeof positionOf>} The board without its partial notes. */
export const positionForHelp = (play, contents = withFullNotesComplete(play)) =>
  positionOf({ ...play, contents: contents.map((content) => ({ ...content, notes: candidatesOf(content) })) });

/**
 * Notes are full if every empty cell has some. Late in a game that also comes true of partial notes, as digits fill the
 * cells around them. So they must have been written in one go, or else have come to two a cell, which notes of digits
 * with two places do only when they leave no digit out.
 * @param {Play} play
 */
function keepsFullNotes(play) {
  const open = openIndexes(play.puzzle);
  /** @param {Play} then */
  const emptyCells = ({ contents }) => open.map((index) => contents[index]).filter(({ value }) => !value);
  /** @param {Play} then How many notes the player has written, in each cell that has some. */
  const handWritten = (then) =>
    emptyCells(then).flatMap(({ notes, complete }) => (notes && !complete ? notes.length : []));
  /** @param {Play} then */
  const isAllNoted = (then) => emptyCells(then).every(({ notes }) => notes);
  if (!isAllNoted(play) || handWritten(play).length === 0) return false;

  // Goes back to the move that left no empty cell without a note, and from there to the last digit before it.
  let then = play;
  for (; ; then = undo(then)) {
    const counts = handWritten(then);
    if (then.past.length === 0 || (counts.length > 0 && sum(counts) >= 2 * counts.length)) return true;
    if (!isAllNoted(undo(then))) break;
  }
  if (changedDigitLast(then) || handWritten(undo(then)).length >= handWritten(then).length) return false;
  while (then.past.length > 0 && !changedDigitLast(then)) then = undo(then);
  return then.past.length === 0 || handWritten(then).length === 0;
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {Play} play */
const changedDigitLast = ({ contents, past }) =>
  past[past.length - 1].some(([index, { value }]) => value !== contents[index].value);
