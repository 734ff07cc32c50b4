// Reads a stored game. Anything may have happened to it, so every part that the page will rely on is checked.

import { HIGHEST_VALUE } from "../parts/kinds.js";
import { HIGHEST_CLUE, isNumberGrid } from "../parts/part.js";
import { asHeld, partsIn } from "../parts/parts.js";
import { sceneOf } from "../parts/scene.js";
import { isBetween, isCount, isList, isRecord, isText } from "../storage/shape.js";
import { PLAY_VERSION } from "./state.js";

/** @import {Puzzle} from "../types.js" */
/** @import {Play} from "./state.js" */

const LONGEST_SIDE = 50;

export class PlayError extends Error {
  /** @param {string} message */
  constructor(message, newer = false) {
    super(message);
    /** Whether a later version wrote it, in which case it is not damaged. */
    this.newer = newer;
  }
}

/** @type {(condition: unknown, part: string) => asserts condition} */
function check(condition, part) {
  if (!condition) throw new PlayError(`The saved game is damaged: its ${part} can't be read.`);
}

/** @type {(value: unknown, test: (value: any) => boolean) => boolean} */
const isAbsentOr = (value, test) => value === undefined || test(value);

/**
 * Checks the shape alone. Whether the puzzle makes sense is for the engine to say.
 * @param {unknown} data
 * @returns {Puzzle}
 */
export function readPuzzle(data) {
  check(isRecord(data) && isText(data.kind), "puzzle");
  const puzzle = /** @type {Puzzle} */ (data);
  check(isBetween(puzzle.rows, 1, LONGEST_SIDE) && isBetween(puzzle.cols, 1, LONGEST_SIDE), "size");
  check(isNumberGrid(puzzle, puzzle.givens, HIGHEST_VALUE), "givens");
  for (const part of partsIn(puzzle)) check(part.isSound(asHeld(puzzle), HIGHEST_CLUE), part.name);
  check(isAbsentOr(puzzle.title, isText) && isAbsentOr(puzzle.tier, isText), "title");
  return puzzle;
}

/** @type {(play: Record<string, any>) => Record<string, any>} Version 1 had another name for `contents`. */
const fromVersion1 = ({ marks, ...play }) => ({ ...play, version: 2, contents: marks });

/**
 * @param {unknown} stored
 * @returns {Play}
 */
export function readPlay(stored) {
  check(isRecord(stored) && isCount(stored.version) && stored.version > 0, "version");
  if (stored.version > PLAY_VERSION) throw new PlayError("The saved game comes from a newer version.", true);
  const data = stored.version === 1 ? fromVersion1(stored) : stored;
  const limits = sceneOf(readPuzzle(data.puzzle)).highest.flat();
  const largest = Math.max(...limits);
  /** @param {unknown} index */
  const isIndex = (index) => isBetween(index, 0, limits.length - 1);
  /** @param {unknown} value */
  const isValue = (value) => isBetween(value, 1, largest);
  /** @param {unknown} content */
  const isContent = (content) =>
    isRecord(content) &&
    isAbsentOr(content.value, isValue) &&
    isAbsentOr(content.notes, (notes) => isList(notes, isValue)) &&
    isAbsentOr(content.swept, (swept) => isList(swept, isIndex)) &&
    [content.hinted, content.unswept, content.complete].every((flag) => flag === undefined || flag === true);
  /** @param {unknown} contents */
  const isContents = (contents) => isList(contents, isContent, limits.length);
  /** @param {unknown} move */
  const isMove = (move) =>
    isList(move, (change) => Array.isArray(change) && isIndex(change[0]) && isContent(change[1]));

  check(isContents(data.start) && isContents(data.contents), "entries");
  check(data.checkpoint === null || isContents(data.checkpoint), "checkpoint");
  check(isList(data.past, isMove) && isList(data.future, isMove), "history");
  check(isCount(data.hints) && typeof data.solved === "boolean" && typeof data.everSolved === "boolean", "score");
  /** @param {unknown} item */
  const isTally = (item) =>
    isRecord(item) && [item.technique, item.name, item.tier].every(isText) && isCount(item.count);
  check(isList(data.techniques ?? [], isTally), "hints");
  return /** @type {Play} */ (data);
}
