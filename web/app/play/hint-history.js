// What a game's history tells the hints, and what the hints add to it.

import { cellOf } from "../parts/grid.js";

/** @import {Step} from "../types.js" */
/** @import {Play} from "./state.js" */

const MOST_RECENT = 8;

/** @param {Play} play The cells that were filled last and still are, oldest first. */
export function recentCells({ puzzle, contents, past }) {
  const filled = past.flat().filter(([index, { value }]) => contents[index].value && contents[index].value !== value);
  const newestFirst = [...new Set(filled.map(([index]) => index).reverse())].slice(0, MOST_RECENT);
  return newestFirst.reverse().map((index) => cellOf(puzzle, index));
}

/**
 * @param {Play} play
 * @param {Step} [idea] What the hint was about, if it had an argument.
 * @returns {Play}
 */
export function withHintCounted(play, idea) {
  if (!idea) return { ...play, hints: play.hints + 1 };
  const { technique, name, tier } = idea;
  const all = play.techniques ?? [];
  const known = all.find((other) => other.technique === technique && other.tier === tier);
  const tally = { technique, name, tier, count: (known?.count ?? 0) + 1 };
  const techniques = known ? all.map((other) => (other === known ? tally : other)) : [...all, tally];
  return { ...play, hints: play.hints + 1, techniques };
}
