// A line of heights drawn as a skyline, from the side. It knows no rules: the caller says which are seen. Needs skyline.css.

import { svg } from "../ui/dom.js";

/**
 * @typedef {object} Building
 * @property {number} height 0 where it is not known.
 * @property {boolean} [seen]
 * @property {boolean} [marked] The one in question.
 * @property {string} [label] Written under it.
 */

const PITCH = 30;
const WIDTH = 24;
const GROUND = 42;
/** A building of height 1 has room for its digit. */
const LOWEST = 12;
const CLUE_ROOM = 44;

/**
 * @param {Building[]} buildings From left to right.
 * @param {object} options
 * @param {number} options.tallest
 * @param {string} options.description For screen readers.
 * @param {[left?: string, right?: string]} [options.clues] The numbers that look along the line.
 * @param {string} [options.axis] What the labels count, such as "row".
 */
export function drawSkyline(buildings, { tallest, description, clues = [], axis }) {
  const length = buildings.length * PITCH;

  /** @type {(building: Building, at: number) => SVGElement} */
  function drawBuilding({ height, seen, marked, label }, at) {
    const rise = height ? LOWEST + ((GROUND - 1 - LOWEST) * (height - 1)) / Math.max(1, tallest - 1) : LOWEST / 3;
    const classes = ["building", seen && "seen", marked && "marked", !height && "unknown"].filter(Boolean).join(" ");
    return svg(
      "g",
      { class: classes, transform: `translate(${(at + 0.5) * PITCH} 0)` },
      svg("rect", { x: -WIDTH / 2, y: GROUND - rise, width: WIDTH, height: rise }),
      svg("text", { y: height ? GROUND - rise + 10 : GROUND - 8 }, String(height || "?")),
      svg("text", { class: "label", y: GROUND + 10 }, label),
    );
  }

  /** @type {(clue: string | undefined, end: number) => SVGElement | false} */
  const drawClue = (clue, end) =>
    clue !== undefined &&
    svg(
      "g",
      { class: "clue", transform: `translate(${end ? length + CLUE_ROOM - 12 : 12 - CLUE_ROOM} ${GROUND - 14})` },
      svg("circle", { r: 10 }),
      svg("text", { y: 4 }, clue),
      svg("path", { d: "M13 0h15m-5-4l5 4l-5 4", transform: end ? "scale(-1 1)" : null }),
    );

  return svg(
    "svg",
    {
      class: "skyline",
      viewBox: `${-CLUE_ROOM} 0 ${length + 2 * CLUE_ROOM} ${GROUND + 12}`,
      role: "img",
      "aria-label": description,
    },
    ...buildings.map(drawBuilding),
    svg("path", { d: `M0 ${GROUND}h${length}` }),
    svg("text", { class: "label", x: -CLUE_ROOM / 2 + 2, y: GROUND + 10 }, axis),
    ...clues.map(drawClue),
  );
}
