// The solving times in a list of results.

/** @import { Result } from "./formats.js" */

/**
 * Fastest first. A puzzle with no tier may have come half done, so its time is left out.
 * @param {Result[]} results
 */
export function timesOf(results) {
  const times = results.flatMap(({ seconds, tier }) => (seconds !== null && tier ? seconds : []));
  return times.sort((one, other) => one - other);
}

/** @param {Result[]} results Only a solve with no hint sets a record. */
export const unaidedTimes = (results) => timesOf(results.filter(({ hints }) => hints === 0));

/** @param {number[]} times In order. */
export function medianOf(times) {
  const middle = (times.length - 1) / 2;
  return Math.round((times[Math.floor(middle)] + times[Math.ceil(middle)]) / 2);
}
