// Turns presses on cells, the pad and the digit keys into moves: cell first or digit first, in pen or in pencil.

import { indexOf } from "../parts/grid.js";
import { optionsOf } from "../parts/kinds.js";
import { largestValue } from "../parts/scene.js";
import { enter, erase, toggleNote } from "./edits.js";
import { SECOND_DIGIT_MS } from "./keys.js";
import { amendMove, makeMove } from "./state.js";

/** @import {Cell} from "../types.js" */
/** @import {Choice} from "../board/board.js" */
/** @import {Session} from "./session.js" */
/** @import {Settings} from "./settings.js" */
/** @import {CellContent} from "./state.js" */

/**
 * @typedef {object} Burst Presses on one cell that add up to one move.
 * @property {"cycling" | "typing"} by
 * @property {number} movesBefore
 * @property {CellContent[]} contents After its last press. Any other move ends it.
 * @property {number} at
 */

/**
 * @param {Session} session
 * @param {{selected: () => Cell | null, deselect: () => void, settings: () => Settings, say: (text: string) => void}} context
 */
export function createEntry(session, { selected, deselect, settings, say }) {
  const { puzzle } = session.play();
  let pencil = false;
  /** @type {number | null} The pad's value that a press on a cell enters. */
  let armed = null;
  /** @type {Burst | null} */
  let burst = null;
  /** @type {CellContent[] | null} As they stood after the last press on a cell. */
  let atLastPress = null;

  /** @param {Burst["by"]} by */
  const burstBy = (by) => (burst?.by === by && burst.contents === session.play().contents ? burst : null);
  /** @param {Cell} cell */
  const isWritable = ([row, col]) => !puzzle.givens[row][col] && !session.play().solved;
  /** @param {Cell} cell */
  const valueAt = (cell) => session.play().contents[indexOf(puzzle, cell)].value ?? 0;

  /** @type {(cell: Cell, value: number, how?: {note?: boolean, continuing?: Burst | null}) => void} 0 erases. */
  function write(cell, value, { note = pencil, continuing = null } = {}) {
    const [play, index, largest] = [session.play(), indexOf(puzzle, cell), largestValue(puzzle, cell)];
    burst = null;
    if (!isWritable(cell)) return;
    if (value > largest) {
      say(largest === 1 ? "This cell can only hold 1." : `This cell can only hold 1 to ${largest}.`);
      return;
    }
    const written = () => (note ? toggleNote(play.contents, [index], value) : enter(play.contents, index, value));
    const contents = value ? written() : erase(play.contents, [index]);
    const extendsLastMove = continuing !== null && play.past.length > continuing.movesBefore;
    session.commit((extendsLastMove ? amendMove : makeMove)(play, contents));
  }

  /** @type {(by: Burst["by"], cell: Cell, value: number) => void} */
  function writeInBurst(by, cell, value) {
    const continuing = by === "cycling" ? burstBy(by) : null;
    const movesBefore = continuing?.movesBefore ?? session.play().past.length;
    write(cell, value, { continuing });
    burst = { by, movesBefore, contents: session.play().contents, at: performance.now() };
  }

  /** @param {Cell} cell */
  const cycle = (cell) => writeInBurst("cycling", cell, (valueAt(cell) + 1) % (largestValue(puzzle, cell) + 1));

  /** @param {Cell} cell */
  const cycles = (cell) => optionsOf(puzzle).tap_cycles && !pencil && !settings().digitFirst && isWritable(cell);

  /**
   * A second tap lets a cell go, unless a move came between: many players tap the cell before each digit.
   * @type {(cell: Cell, how: Choice) => void}
   */
  function pressCell(cell, { again, pointer, touch }) {
    if (!again) burst = null;
    if (!pointer) return;
    if (armed !== null) write(cell, !pencil && valueAt(cell) === armed ? 0 : armed);
    else if (again && cycles(cell)) cycle(cell);
    else if (again && touch && atLastPress === session.play().contents) deselect();
    atLastPress = session.play().contents;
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
    const one = burstBy("typing");
    const isSecondDigit =
      one && performance.now() - one.at < SECOND_DIGIT_MS && 10 + digit <= largestValue(puzzle, cell);
    if (note) write(cell, digit, { note });
    else if (isSecondDigit) write(cell, 10 + digit, { continuing: one });
    else if (digit === 1) writeInBurst("typing", cell, digit);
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
      atLastPress = null;
    },
  };
}
