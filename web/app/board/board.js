// The one board of the game, the embeds, the editor, the guide and the walkthrough. It knows no rules.

import { h, setVariables } from "../ui/dom.js";
import { createCells } from "./cells.js";
import { createDrawing } from "./drawing.js";
import { cellOf, indexOf, sameCell } from "./features.js";
import { geometryOf } from "./geometry.js";
import { createZoom } from "./zoom.js";

/** @import {Cell, Puzzle} from "../types.js" */
/** @typedef {import("./view.js").View} View */
/** @typedef {import("./geometry.js").Place} Place */
/** @typedef {ReturnType<typeof createBoard>} Board */

/**
 * @typedef {object} BoardConfig
 * @property {Puzzle} puzzle
 * @property {string} label
 * @property {boolean} [fit] Fill the element's height too, and not only its width.
 * @property {boolean} [picture] Take no input.
 * @property {(cell: Cell, how: {again: boolean, pointer: boolean}) => void} [onSelect]
 */

/**
 * @param {HTMLElement} element
 * @param {BoardConfig} config
 */
export function createBoard(element, { puzzle, label, fit = false, picture = false, onSelect }) {
  const grid = h("div", { class: "board-grid", role: picture ? "img" : "grid", "aria-label": label });
  const ink = h("div");
  const overlay = h("div");
  const sheet = h("div", { class: "board-sheet" }, grid, ink, overlay);
  const viewport = h("div", { class: "board-viewport" }, sheet);
  const zoom = picture ? null : createZoom(viewport, sheet, () => sheet.offsetWidth / geometry.across);
  const root = h("div", { class: fit ? "board fit" : "board" }, viewport, zoom?.controls);
  /** @type {View} */
  let view = {};
  /** @type {Cell | null} */
  let selected = null;
  let { geometry, cells, drawing } = draw();

  function draw() {
    const geometry = geometryOf(puzzle);
    const [cells, drawing] = [createCells(puzzle, !picture), createDrawing(puzzle, geometry)];
    const { across, down, gap, margin } = geometry;
    setVariables(root, { across, down, gap, margin, "note-columns": cells.noteColumns, "note-rows": cells.noteRows });
    grid.replaceChildren(...cells.rows);
    ink.replaceChildren(drawing.element);
    return { geometry, cells, drawing };
  }

  /** @param {View} next */
  function show(next) {
    view = next;
    cells.show(view);
    drawing.show(view);
  }

  /** @param {Cell | null} cell Without one, the cell that Tab stops at. */
  const elementAt = (cell) => cells.elements[cell ? indexOf(puzzle, cell) : 0];
  const hasFocus = () => grid.contains(document.activeElement);
  const focus = () => elementAt(selected).focus({ preventScroll: true });

  /** @param {Cell | null} cell */
  function select(cell) {
    if (picture) return;
    elementAt(selected).setAttribute("aria-selected", "false");
    elementAt(selected).tabIndex = -1;
    selected = cell;
    elementAt(selected).setAttribute("aria-selected", String(cell !== null));
    elementAt(selected).tabIndex = 0;
    if (cell && hasFocus()) focus();
  }

  /** @param {Cell} cell Pans the board alone: the page around it must not scroll. */
  function reveal(cell) {
    const [box, frame] = [elementAt(cell), viewport].map((part) => part.getBoundingClientRect());
    const room = Math.min(2 * box.width, frame.width / 3, frame.height / 3);
    const shift = (/** @type {number} */ before, /** @type {number} */ after) =>
      Math.min(0, before - room) + Math.max(0, room - after);
    viewport.scrollLeft += shift(box.left - frame.left, frame.right - box.right);
    viewport.scrollTop += shift(box.top - frame.top, frame.bottom - box.bottom);
  }

  /** @type {(cell: Cell, pointer: boolean) => void} */
  function choose(cell, pointer) {
    const again = sameCell(cell, selected);
    select(cell);
    focus();
    if (!pointer) reveal(cell);
    onSelect?.(cell, { again, pointer });
  }

  /** @type {(clientX: number, clientY: number) => Cell | null} */
  function cellAt(clientX, clientY) {
    const { left, top, width } = sheet.getBoundingClientRect();
    const scale = geometry.across / width;
    return geometry.cellAt((clientX - left) * scale, (clientY - top) * scale);
  }

  /** @param {Event} event */
  function targetOf({ target }) {
    const index = cells.elements.findIndex((cell) => target instanceof Node && cell.contains(target));
    return index < 0 ? null : cellOf(puzzle, index);
  }

  /** @param {KeyboardEvent} event Moves the selection, and says whether the key was one that does. */
  function navigate(event) {
    const cell = destination(event, selected, puzzle);
    if (!cell) return false;
    event.preventDefault();
    choose(cell, false);
    return true;
  }

  function listen() {
    // A press must not focus a cell before its click selects it, or the first click would count as the second.
    grid.addEventListener("mousedown", (event) => event.preventDefault());
    grid.addEventListener("click", (event) => {
      const cell = targetOf(event) ?? cellAt(event.clientX, event.clientY);
      if (cell) choose(cell, true);
    });
    grid.addEventListener("focusin", (event) => {
      const cell = targetOf(event);
      if (cell && !sameCell(cell, selected)) choose(cell, false);
    });
    grid.addEventListener("keydown", navigate);
  }

  /** @param {Puzzle} next */
  function setPuzzle(next) {
    const sameSize = next.rows === puzzle.rows && next.cols === puzzle.cols;
    const hadFocus = hasFocus();
    puzzle = next;
    ({ geometry, cells, drawing } = draw());
    if (!sameSize) {
      selected = null;
      view = {};
      zoom?.fitTo(root);
    }
    show(view);
    select(selected);
    if (hadFocus) focus();
  }

  /**
   * Lays a node over a cell, an edge or a clue's place, where it zooms with the board.
   * @param {HTMLElement} node
   * @param {Place} place
   */
  function placeOver(node, place) {
    node.classList.add("board-placed");
    setVariables(node, geometry.boxOf(place));
    overlay.append(node);
  }

  if (!picture) listen();
  show(view);
  select(null);
  element.append(root);
  zoom?.fitTo(root);

  return {
    show,
    setPuzzle,
    select,
    selected: () => selected,
    navigate,
    focus,
    hasFocus,
    reveal,
    cellAt,
    placeOver,
    viewpoint: () => zoom?.viewpoint(),
    setViewpoint: zoom?.setViewpoint,
    /** @param {boolean} on While on, a drag neither scrolls nor pans. */
    setDrawing: (on) => viewport.classList.toggle("drawing", on),
    destroy() {
      zoom?.destroy();
      root.remove();
    },
  };
}

/**
 * Where a key takes the selection. The numeric pad is for digits, whatever Num Lock and Shift make of its keys.
 * @param {KeyboardEvent} event
 * @param {Cell | null} from
 * @param {Puzzle} puzzle
 * @returns {Cell | undefined}
 */
function destination({ key, code, altKey, ctrlKey, metaKey }, from, { rows, cols }) {
  if (altKey || metaKey || code.startsWith("Numpad")) return undefined;
  const [row, col] = from ?? [0, 0];
  /** @type {Record<string, Cell>} */
  const moves = {
    ArrowUp: [Math.max(row - 1, 0), col],
    ArrowDown: [Math.min(row + 1, rows - 1), col],
    ArrowLeft: [row, Math.max(col - 1, 0)],
    ArrowRight: [row, Math.min(col + 1, cols - 1)],
    Home: [ctrlKey ? 0 : row, 0],
    End: [ctrlKey ? rows - 1 : row, cols - 1],
  };
  return moves[key] && (from ? moves[key] : [0, 0]);
}
