// Lays puzzles out on sheets of paper, with the key on sheets of its own.

import { h } from "../ui/dom.js";
import { capitalised, siteName, sizeName } from "../ui/words.js";

/** @import { Kind } from "../types.js" */
/** @import { Item } from "./items.js" */
/** @typedef {{kind: Kind, heading: string, perSheet: number, withKey: boolean, forClass: boolean}} Layout */

const LONG_TITLE = 50;
const LONGEST_SMALL_SIDE = 12;

/**
 * @param {Item[]} items
 * @param {Layout} layout
 */
export function sheetsOf(items, { kind, heading, perSheet, withKey, forClass }) {
  const title = heading || kind.title;
  const puzzles = items.map(({ puzzle, drawing }, i) => {
    const about = [sizeName(puzzle), puzzle.tier && capitalised(puzzle.tier)].filter(Boolean).join(" · ");
    return figure(items.length > 1 ? `${i + 1}` : "", about, drawing);
  });
  const answers = items.flatMap(({ answer }, i) =>
    withKey && answer ? figure(items.length > 1 ? `${i + 1}` : "", "", answer) : [],
  );
  const rules = () => h("p", { class: "sheet-rules" }, heading && h("b", {}, `${kind.title}. `), kind.rules);
  const nameLine = () => forClass && h("span", { class: "sheet-name" }, "Name");
  const answersPerSheet = items.length === 1 ? 1 : answersThatFit(perSheet, items);

  const pages = [
    ...inGroups(puzzles, perSheet).map((figures) => [head(title, nameLine()), rules(), spread(figures, perSheet)]),
    ...inGroups(answers, answersPerSheet).map((figures) => [
      head(`${title}: answers`),
      spread(figures, answersPerSheet),
    ]),
  ];
  return pages.map((parts, i) => {
    const folio = pages.length > 1 && h("span", {}, `${i + 1} / ${pages.length}`);
    const foot = h("p", { class: "sheet-foot" }, h("span", {}, `Made with ${siteName()}`), folio);
    return h("article", { class: "sheet", "data-theme": "light" }, ...parts, foot);
  });
}

/**
 * An answer needs no room for writing, so it is smaller than its puzzle.
 * @type {(perSheet: number, items: Item[]) => number}
 */
const answersThatFit = (perSheet, items) =>
  perSheet <= 2 || items.some(({ puzzle }) => Math.max(puzzle.rows, puzzle.cols) > LONGEST_SMALL_SIDE) ? 6 : 12;

/** @type {(title: string, aside?: HTMLElement | false) => HTMLElement} */
const head = (title, aside) =>
  h("div", { class: "sheet-head" }, h("h2", { class: title.length > LONG_TITLE && "long", dir: "auto" }, title), aside);

/** @type {(figures: HTMLElement[], places: number) => HTMLElement} */
const spread = (figures, places) => h("div", { class: "sheet-figures", "data-places": places }, ...figures);

/** @type {(number: string, about: string, drawing: string) => HTMLElement} */
function figure(number, about, drawing) {
  const picture = new DOMParser().parseFromString(drawing, "image/svg+xml").documentElement;
  picture.setAttribute("preserveAspectRatio", "xMidYMin");
  const caption = h("figcaption", {}, number && h("b", {}, `${number} `), about);
  return h("figure", {}, caption, picture);
}

/** @type {<T>(items: T[], size: number) => T[][]} */
const inGroups = (items, size) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
