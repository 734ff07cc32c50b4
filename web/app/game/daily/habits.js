// Which of a day's boards the player is likely to open, going by the dailies that they played this week.

import { gamesInProgress } from "../saves/games.js";
import { allResults } from "../saves/results.js";
import { addDays, today } from "./dates.js";

/** @param {{kind: string, slot: string}} board An owner's puzzle stands for the standard board. */
export const habitOf = ({ kind, slot }) => `${kind} ${slot === "mini" ? "mini" : "standard"}`;

/** The kinds and slots played, likeliest first: those left unfinished, then the most often, then the latest. */
export function habits() {
  const weekAgo = addDays(today(), -7);
  const unfinished = gamesInProgress().map(({ play, daily }) => ({ kind: play.puzzle.kind, daily }));
  const [left, solved] = [unfinished, allResults()].map((games) =>
    games
      .flatMap(({ kind, daily }) => (daily && daily.date >= weekAgo ? { kind, ...daily } : []))
      .sort((one, other) => other.date.localeCompare(one.date))
      .map(({ kind, board }) => habitOf({ kind, slot: board.includes("-mini-") ? "mini" : "standard" })),
  );
  const count = (/** @type {string} */ habit) => solved.filter((each) => each === habit).length;
  return [...new Set([...left, ...[...solved].sort((one, other) => count(other) - count(one))])];
}
