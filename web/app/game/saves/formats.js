// Every record that the game stores. A change of shape needs a new version, and a reader for the old one.

import { decode } from "../../code/code.js";
import { readSettings } from "../../play/settings.js";
import { readPlay, readPuzzle } from "../../play/stored.js";
import { isCount, isRecord, isText, need } from "../../storage/shape.js";
import { isDate } from "../daily/dates.js";

/** @import { Format } from "../../storage/record.js" */
/** @import { Settings } from "../../play/settings.js" */
/** @import { Play } from "../../play/state.js" */
/** @import { Puzzle } from "../../types.js" */

/** @typedef {{kind: string, size: string, tier: string}} Choice A size is "6" or "10x18". */
/** @typedef {{date: string, board: string}} DailyPlace One of a day's boards, by the name that it is stored under. */
/** @typedef {Choice & {slot: string, code: string}} DailyBoard */
/**
 * @typedef {object} SavedGame
 * @property {Play} play
 * @property {string} began
 * @property {string} [played] The day on which a digit last changed. A full grid may be judged days later.
 * @property {DailyPlace} [daily]
 * @property {string} [link] The code that it was opened from.
 * @property {string} [tier] In place of the puzzle's own, which may be missing and is never "gentle".
 * @property {string} [copyOf] The id of the game that it branched from. The two share one result.
 */
/** @typedef {{hints: number, began: string}} Discarded What is left of a daily game that was thrown away. */
/** @typedef {{seconds: number, touched: number}} Time Time played, and when it was last played. */
/** @typedef {Settings & {timer: boolean}} Preferences */
/**
 * @typedef {object} Result
 * @property {string} kind
 * @property {string} size
 * @property {string | null} tier Null for a puzzle that was not graded, or came partly done.
 * @property {number | null} seconds Null if the timer was off.
 * @property {number} hints
 * @property {DailyPlace & {onTime: boolean}} [daily]
 */

/**
 * @template T
 * @param {(data: any) => T} check
 * @returns {Format<T>}
 */
const firstVersion = (check) => ({ version: 1, check });

/** @param {any} data */
const isChoice = (data) => isRecord(data) && [data.kind, data.size, data.tier].every(isText);

/** @param {any} data Version 1 numbered a day's boards. The number stays their name. */
function readDailyPlace(data) {
  if (data === undefined) return undefined;
  const { index, ...place } = data;
  if (isCount(index)) place.board = String(index);
  need(isDate(place.date) && isText(place.board), "the place in the daily");
  return place;
}

/** @type {Format<SavedGame>} */
export const GAME = {
  version: 2,
  check({ play, began, played, daily, link, tier, copyOf }) {
    need(isDate(began) && isDate(played ?? began), "the days of the game");
    need(
      [link, tier, copyOf].every((text) => text === undefined || isText(text)),
      "where the game came from",
    );
    return { play: readPlay(play), began, played, daily: readDailyPlace(daily), link, tier, copyOf };
  },
};

/** @type {Format<Discarded>} */
export const DISCARDED = firstVersion(({ hints, began }) => {
  need(isCount(hints) && isDate(began), "a discarded game");
  return { hints, began };
});

/** @type {Format<Time>} */
export const TIME = firstVersion(({ seconds, touched }) => {
  need(isCount(seconds) && isCount(touched), "the time played");
  return { seconds, touched };
});

/** @type {Format<Result>} */
export const RESULT = {
  version: 2,
  check({ kind, size, tier, seconds, hints, daily }) {
    need(isText(kind) && isText(size) && (tier === null || isText(tier)), "the puzzle of a result");
    need((seconds === null || isCount(seconds)) && isCount(hints), "the figures of a result");
    return { kind, size, tier, seconds, hints, daily: readDailyPlace(daily) };
  },
};

/** @type {Format<DailyBoard>} */
export const DAILY_BOARD = firstVersion((data) => {
  need(isChoice(data) && isText(data.slot) && isText(data.code), "a daily board");
  decode(data.code);
  return data;
});

/** @type {Format<Choice[]>} */
export const CHOICES = firstVersion((data) => {
  need(Array.isArray(data) && data.every(isChoice), "the puzzles chosen");
  return data;
});

/** @type {Format<Puzzle>} */
export const SPARE = firstVersion(readPuzzle);

/** @type {Format<Preferences>} */
export const PREFERENCES = firstVersion((data) => ({ ...readSettings(data), timer: data.timer !== false }));

/** @type {Format<boolean>} Something that is said only once. */
export const SAID = firstVersion(Boolean);
