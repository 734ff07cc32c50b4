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
/** @typedef {{date: string, index: number}} DailyPlace One of a day's boards. */
/** @typedef {Choice & {slot: string, code: string}} DailyBoard */
/** @typedef {{play: Play, began: string, daily?: DailyPlace, link?: string}} SavedGame */
/** @typedef {{seconds: number, touched: number}} Time Time played, and when it was last played. */
/** @typedef {Settings & {timer: boolean}} Preferences */
/**
 * @typedef {object} Result
 * @property {string} kind
 * @property {string} size
 * @property {string | null} tier Null for a puzzle from a link or an import.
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

/** @param {any} data */
const isDailyPlace = (data) => isRecord(data) && isDate(data.date) && isCount(data.index);

/** @type {Format<SavedGame>} */
export const GAME = firstVersion(({ play, began, daily, link }) => {
  need(isDate(began), "the day the game began");
  need(daily === undefined || isDailyPlace(daily), "the game's place in the daily");
  need(link === undefined || isText(link), "the game's link");
  return { play: readPlay(play), began, daily, link };
});

/** @type {Format<Time>} */
export const TIME = firstVersion(({ seconds, touched }) => {
  need(isCount(seconds) && isCount(touched), "the time played");
  return { seconds, touched };
});

/** @type {Format<Result>} */
export const RESULT = firstVersion(({ kind, size, tier, seconds, hints, daily }) => {
  need(isText(kind) && isText(size) && (tier === null || isText(tier)), "the puzzle of a result");
  need((seconds === null || isCount(seconds)) && isCount(hints), "the figures of a result");
  need(daily === undefined || isDailyPlace(daily), "the result's place in the daily");
  return { kind, size, tier, seconds, hints, daily };
});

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
