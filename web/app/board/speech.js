// What a screen reader hears of a cell: what it holds, then the clues that bear on it.

import { capitalised, cellName } from "../ui/words.js";

/** @import {Cell} from "../types.js" */
/** @import {Look} from "./view.js" */

/** @type {Record<string, string>} */
const SPOKEN_STATES = {
  given: "given",
  trial: "on trial",
  green: "coloured green",
  orange: "coloured orange",
  purple: "coloured purple",
  grey: "coloured grey",
  hinted: "revealed",
  wrong: "marked wrong",
  lit: "highlighted",
  "dead-end": "dead end",
};

/**
 * @param {Cell} cell
 * @param {Look} look
 * @param {string[]} surroundings
 */
export function describeCell(cell, { value, supposed, notes, corners, struck, states }, surroundings) {
  const kept = notes.filter((note) => !struck.includes(note));
  const contents = [
    supposed ? `suppose ${supposed}` : String(value || (states.includes("blocked") ? "black" : "empty")),
    ...states.map((state) => SPOKEN_STATES[state]),
    kept.length > 0 && `pencilled ${kept.join(" ")}`,
    corners.length > 0 && `corner marks ${corners.join(" ")}`,
    struck.length > 0 && `crossed out ${struck.join(" ")}`,
  ];
  const sentences = [`${cellName(cell)}: ${contents.filter(Boolean).join(", ")}`, ...surroundings];
  return sentences.map((sentence) => `${capitalised(sentence)}.`).join(" ");
}
