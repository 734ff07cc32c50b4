// Turns presses on cells, the pad and the digit keys into moves: cell first or digit first, in pen or in pencil.

import { indexOf, largestValue } from "../board/features.js";
import { enter, erase, toggleNote } from "./edits.js";
import { amendMove, makeMove } from "./state.js";

/** @import {Cell} from "../types.js" */
/** @import {Session} from "./session.js" */
/** @import {Settings} from "./settings.js" */
/** @import {Mark} from "./state.js" */

/**
 * @typedef {object} Run Presses on one cell that add up to one move.
 * @property {"cycling" | "typing"} by
 * @property {number} movesBefore
 * @property {Mark[]} marks After its last press. Any other move ends it.
 * @property {number} at
 */

/** How long after a 1 a second digit makes 10 to 16. */
const SECOND_DIGIT_MS = 1200;

/**
 * @param {Session} session
 * @param {{selected: () => Cell | null, settings: () => Settings, say: (text: string) => void}} context
 */
export function createEntry(session, { selected, settings, say }) {
  const { puzzle } = session.play();
  let pencil = false;
  /** @type {number | null} The pad's value that a press on a cell enters. */
  let armed = null;
  /** @type {Run | null} */
  let run = null;

  /** @param {Run["by"]} by */
  const runBy = (by) => (run?.by === by && run.marks === session.play().marks ? run : null);
  /** @param {Cell} cell */
  const isWritable = ([row, col]) => !puzzle.givens[row][col] && !session.play().solved;
  /** @param {Cell} cell */
  const valueAt = (cell) => session.play().marks[indexOf(puzzle, cell)].value ?? 0;

  /** @type {(cell: Cell, value: number, how?: {note?: boolean, continuing?: Run | null}) => void} 0 erases. */
  function write(cell, value, { note = pencil, continuing = null } = {}) {
    const [play, index, largest] = [session.play(), indexOf(puzzle, cell), largestValue(puzzle, cell)];
    run = null;
    if (!isWritable(cell)) return;
    if (value > largest) {
      say(largest === 1 ? "This cell can only hold 1." : `This cell can only hold 1 to ${largest}.`);
      return;
    }
    const edit = note ? toggleNote : enter;
    const marks = value ? edit(play.marks, index, value) : erase(play.marks, index);
    const extendsLastMove = continuing !== null && play.past.length > continuing.movesBefore;
    session.commit((extendsLastMove ? amendMove : makeMove)(play, marks));
  }

  /** @type {(by: Run["by"], cell: Cell, value: number) => void} */
  function writeInRun(by, cell, value) {
    const continuing = by === "cycling" ? runBy(by) : null;
    const movesBefore = continuing?.movesBefore ?? session.play().past.length;
    write(cell, value, { continuing });
    run = { by, movesBefore, marks: session.play().marks, at: performance.now() };
  }

  /** @param {Cell} cell */
  const cycle = (cell) => writeInRun("cycling", cell, (valueAt(cell) + 1) % (largestValue(puzzle, cell) + 1));

  /** @type {(cell: Cell, how: {again: boolean, pointer: boolean}) => void} */
  function pressCell(cell, { again, pointer }) {
    if (!again) run = null;
    if (!pointer) return;
    if (armed !== null) write(cell, !pencil && valueAt(cell) === armed ? 0 : armed);
    else if (again && puzzle.regions && !pencil && !settings().digitFirst) cycle(cell);
  }

  /** @param {number} value With no cell to take it, it is armed for the cells that are pressed next. */
  function pressPad(value) {
    const cell = selected();
    if (cell && armed === null && !settings().digitFirst) write(cell, value);
    else armed = armed === value ? null : value;
  }

  /** @type {(digit: number, shifted: boolean) => void} */
  function type(digit, shifted) {
    const cell = selected();
    if (!cell) return;
    const note = pencil || shifted;
    const one = runBy("typing");
    const isSecondDigit =
      one && performance.now() - one.at < SECOND_DIGIT_MS && 10 + digit <= largestValue(puzzle, cell);
    if (note) write(cell, digit, { note });
    else if (isSecondDigit) write(cell, 10 + digit, { continuing: one });
    else if (digit === 1) writeInRun("typing", cell, digit);
    else write(cell, digit);
  }

  return {
    pressCell,
    pressPad,
    type,
    armed: () => armed,
    disarm() {
      armed = null;
    },
    isPencil: () => pencil,
    togglePencil() {
      pencil = !pencil;
    },
  };
}
