// The ink over the cells: grid lines, walls, edge clues and signs, and outlines around groups of cells.

import { svg } from "../ui/dom.js";
import { allCells, cellsUnder, keyOf, SIDES } from "./features.js";

/** @import {Cell, Puzzle, Side, Sign, Use} from "../types.js" */
/** @import {Geometry} from "./geometry.js" */
/** @import {View} from "./view.js" */

// Browsers draw text badly at sizes near 1, so a cell is 100 units wide.
const UNIT = 100;
const units = (/** @type {number} */ cells) => Math.round(cells * UNIT);

/**
 * @param {Puzzle} puzzle
 * @param {Geometry} geometry
 */
export function createDrawing(puzzle, geometry) {
  const marks = new Map([...drawClues(puzzle, geometry), ...drawSigns(puzzle, geometry)]);
  const reach = svg("path", { class: "reach" });
  const cited = svg("path", { class: puzzle.regions ? "cited halo" : "cited" });
  const element = svg(
    "svg",
    { class: "board-ink", viewBox: `0 0 ${units(geometry.across)} ${units(geometry.down)}`, "aria-hidden": "true" },
    // Walls are part of the puzzle, so an outline runs under them, as a halo.
    ...(puzzle.regions ? [cited, ...drawGrid(puzzle, geometry)] : [...drawGrid(puzzle, geometry), cited]),
    reach,
    ...marks.values(),
  );

  /** @param {View} view */
  function show({ lit, finished, broken, reach: reached = [] }) {
    for (const [state, uses = []] of Object.entries({ lit: lit?.uses, finished, broken })) {
      const keys = new Set(uses.map(keyOf));
      for (const [key, mark] of marks) mark.classList.toggle(state, keys.has(key));
    }
    const groups = (lit?.uses ?? []).filter((use) => !use.sign).map((use) => cellsUnder(puzzle, use));
    cited.setAttribute("d", geometry.gap ? "" : groups.map((cells) => outline(cells, geometry)).join(""));
    reach.setAttribute("d", outline(reached, geometry));
  }

  return { element, show };
}

/** @type {(puzzle: Puzzle, geometry: Geometry) => SVGElement[]} */
function drawGrid(puzzle, geometry) {
  const cells = allCells(puzzle);
  const boxes = borders(cells, geometry, () => false);
  if (geometry.gap) return [svg("path", { class: "boxes", d: boxes })];
  const regionOf = (/** @type {Cell} */ [row, col]) => puzzle.regions?.[row][col];
  const isInside = (/** @type {Cell} */ [row, col]) => puzzle.givens[row]?.[col] !== undefined;
  const walls = borders(cells, geometry, (cell, other) => isInside(other) && regionOf(cell) === regionOf(other));
  return [svg("path", { class: "lines", d: boxes }), svg("path", { class: "walls", d: walls })];
}

/** @type {(cells: Cell[], geometry: Geometry) => string} */
function outline(cells, geometry) {
  const inside = new Set(cells.map(String));
  return borders(cells, geometry, (_, other) => inside.has(String(other)));
}

/**
 * A path along each side of each cell, but for the sides that it shares with a neighbour that it is joined to.
 * @param {Cell[]} cells
 * @param {Geometry} geometry
 * @param {(cell: Cell, neighbour: Cell) => boolean} isJoined
 */
function borders(cells, geometry, isJoined) {
  const sidesOf = (/** @type {Cell} */ cell) => {
    const [row, col] = cell;
    const box = geometry.boxOf({ cell });
    const [x, y] = [units(box.x), units(box.y)];
    /** @type {[Cell, string][]} */
    const sides = [
      [[row - 1, col], `M${x} ${y}h${UNIT}`],
      [[row + 1, col], `M${x} ${y + UNIT}h${UNIT}`],
      [[row, col - 1], `M${x} ${y}v${UNIT}`],
      [[row, col + 1], `M${x + UNIT} ${y}v${UNIT}`],
    ];
    return sides.filter(([neighbour]) => !isJoined(cell, neighbour)).map(([, path]) => path);
  };
  return cells.flatMap(sidesOf).join("");
}

/** @type {(puzzle: Puzzle, geometry: Geometry) => [string, SVGElement][]} */
function drawClues(puzzle, geometry) {
  /** @type {(clue: [Side, number], seen: number) => [string, SVGElement]} */
  const draw = (clue, seen) =>
    drawMark({ clue }, geometry.centreOf({ clue }), 27, svg("text", { dy: "0.36em" }, String(seen)));
  return SIDES.flatMap((side) =>
    (puzzle[side] ?? []).flatMap((seen, line) => (seen ? [draw([side, line], seen)] : [])),
  );
}

/** @type {(puzzle: Puzzle, geometry: Geometry) => [string, SVGElement][]} */
function drawSigns({ less = [] }, geometry) {
  return less.map((sign) => {
    const chevron = svg("path", { class: "sign", d: "M6 -12L-6 0L6 12", transform: `rotate(${angleOf(sign)})` });
    return drawMark({ sign }, geometry.centreOf({ edge: sign }), 19, chevron);
  });
}

/** @param {Sign} sign In degrees, from the smaller cell towards the larger. */
const angleOf = ([smaller, larger]) => (Math.atan2(larger[0] - smaller[0], larger[1] - smaller[1]) * 180) / Math.PI;

/**
 * A clue or a sign, on a disc that shows when it is lit or broken.
 * @param {Use} use
 * @param {{x: number, y: number}} centre
 * @param {number} radius
 * @param {SVGElement} face
 * @returns {[string, SVGElement]}
 */
function drawMark(use, { x, y }, radius, face) {
  const place = { class: "mark", transform: `translate(${units(x)} ${units(y)})` };
  return [keyOf(use), svg("g", place, svg("circle", { r: radius }), face)];
}
