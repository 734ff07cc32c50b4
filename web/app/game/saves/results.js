// One record for each solve, named by its game: two tabs, or a backup restored twice, can't count one twice.

import { addDays, streaksOf, today } from "../daily/dates.js";
import { sizeOf } from "./choices.js";
import { RESULT } from "./formats.js";
import { readAll, store } from "./store.js";

/** @import { DailyPlace, Result } from "./formats.js" */
/** @import { Game } from "./games.js" */

/** @param {DailyPlace} place */
export const dailyId = ({ date, index }) => `daily-${date}-${index}`;

/** @param {Pick<Game, "id" | "daily">} game */
const nameOf = ({ id, daily }) => `results/${daily ? dailyId(daily) : id}`;

/** @param {Pick<Game, "id" | "daily">} game */
export const resultOf = (game) => store.read(nameOf(game), RESULT);

export const allResults = () => [...readAll("results/", RESULT).values()];

export const dailyResults = () => [...readAll("results/daily-", RESULT).values()].flatMap(({ daily }) => daily ?? []);

/** @param {string} date */
export const hasSolvedDaily = (date) => store.names(`results/daily-${date}-`).length > 0;

/**
 * Only the first solve of a game counts.
 * @param {Game} game
 * @param {number | null} seconds
 */
export function recordResult(game, seconds) {
  if (resultOf(game)) return;
  const { puzzle, hints } = game.play;
  const daily = game.daily && { ...game.daily, onTime: isOnTime(game.daily.date, game.began) };
  const tier = puzzle.tier ?? null;
  store.write(nameOf(game), RESULT, { kind: puzzle.kind, size: sizeOf(puzzle), tier, seconds, hints, daily });
}

/**
 * A board opened on its own day may be finished after midnight.
 * @param {string} date
 * @param {string} began
 */
const isOnTime = (date, began) => began <= date && today() <= addDays(date, 1);

export function streaks() {
  const dates = dailyResults().flatMap(({ date, onTime }) => (onTime ? date : []));
  return streaksOf(dates, today());
}

/**
 * Fastest first. A puzzle from a link has no grade and may come half done, so its time is left out.
 * @param {Result[]} results
 */
export function timesOf(results) {
  const times = results.flatMap(({ seconds, tier }) => (seconds !== null && tier ? seconds : []));
  return times.sort((one, other) => one - other);
}

/** @param {Result[]} results Only a solve with no hint sets a record. */
export const unaidedTimes = (results) => timesOf(results.filter(({ hints }) => hints === 0));
