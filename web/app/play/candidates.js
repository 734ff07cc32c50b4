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
 * Notes are full if every empty cell has some. Near the end that also comes true of a few partial notes, as digits fill
 * the cells around them. So if it was not so when the player last wrote a note, the notes must have averaged two to a
 * cell since, which notes of digits with two places do only when they leave no digit out.
 * @param {Play} play
 */
function keepsFullNotes(play) {
  const open = openIndexes(play.puzzle);
  /** @param {Play} play */
  const emptyCells = ({ contents }) => open.map((index) => contents[index]).filter(({ value }) => !value);
  const isAllNoted = (/** @type {Play} */ play) => emptyCells(play).every(({ notes }) => notes);
  if (!isAllNoted(play)) return false;
  for (let then = play; ; then = undo(then)) {
    if (then.past.length === 0 || wroteNoteLast(then)) return isAllNoted(then);
    const counts = emptyCells(then).flatMap(({ notes = [], complete }) => (complete ? [] : notes.length));
    const total = counts.reduce((sum, count) => sum + count, 0);
    if (isAllNoted(then) && total > 0 && total >= 2 * counts.length) return true;
  }
}

/** @param {Play} play Whether the last move changed hand-written notes, and no digit. */
function wroteNoteLast({ contents, past }) {
  const changes = past[past.length - 1].map(([index, before]) => [before, contents[index]]);
  return (
    changes.every(([before, now]) => before.value === now.value) &&
    changes.some(([before, now]) => !now.complete && String(before.notes) !== String(now.notes))
  );
}
