// The cells as elements: digits, notes and accessible names.

import { h, setChildren, setVariables } from "../ui/dom.js";
import { cellOf, gridOf, largestValue } from "./features.js";
import { describeCell, describeSurroundings } from "./speech.js";
import { looksOf } from "./view.js";

/** @import {Puzzle} from "../types.js" */
/** @import {Look, View} from "./view.js" */

const MOST_NOTE_COLUMNS = 4;

/**
 * @param {Puzzle} puzzle
 * @param {boolean} interactive A mere picture needs no roles or names.
 */
export function createCells(puzzle, interactive) {
  const surroundings = interactive ? describeSurroundings(puzzle) : null;
  const grid = gridOf(puzzle, ([row, col]) => {
    const roles = interactive && { role: "gridcell", tabindex: -1, "aria-selected": "false" };
    const cell = h("div", { "data-row": row, "data-col": col, ...roles });
    setVariables(cell, { diagonal: (row + col) / (puzzle.rows + puzzle.cols) });
    return cell;
  });
  const rows = grid.map((cells) => h("div", { class: "board-row", role: interactive && "row" }, ...cells));
  const elements = grid.flat();
  const largest = largestValue(puzzle);
  const noteColumns = Math.min(MOST_NOTE_COLUMNS, Math.max(2, Math.ceil(Math.sqrt(largest))));
  const noteRows = Math.min(noteColumns, Math.max(2, Math.ceil(largest / noteColumns)));
  /** @type {string[]} */
  const painted = [];

  /** @param {View} view */
  function show(view) {
    looksOf(puzzle, view).forEach((look, index) => {
      const signature = JSON.stringify(look);
      if (painted[index] === signature) return;
      painted[index] = signature;
      paint(elements[index], look, noteColumns);
      if (!surroundings) return;
      elements[index].setAttribute("aria-label", describeCell(cellOf(puzzle, index), look, surroundings[index]));
    });
  }

  return { rows, elements, noteColumns, noteRows, show };
}

/**
 * Notes and supposed digits are drawn by the style sheet, so that a cell's text is its value and nothing else.
 * @param {HTMLElement} element
 * @param {Look} look
 * @param {number} noteColumns
 */
function paint(element, { value, supposed, notes, struck, equalNote, states }, noteColumns) {
  /** @param {number} note */
  function drawNote(note) {
    const classes = ["note", struck.includes(note) && "struck", note === equalNote && "equal"];
    const span = h("span", { class: classes.filter(Boolean).join(" "), "data-value": note });
    setVariables(span, {
      "column-of-note": ((note - 1) % noteColumns) + 1,
      "line-of-note": Math.ceil(note / noteColumns),
    });
    return span;
  }
  element.className = ["cell", ...states].join(" ");
  setChildren(
    element,
    value > 0 && h("span", { class: "digit" }, String(value)),
    supposed > 0 && h("span", { class: "supposition", "data-value": supposed }),
    notes.length > 0 && h("span", { class: "notes" }, ...notes.map(drawNote)),
  );
}
