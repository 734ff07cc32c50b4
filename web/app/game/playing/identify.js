// A link or an import holds a puzzle and no more. Python finds its tier, and whether it is a board of the daily.

import { placeInDaily } from "../daily/boards.js";
import { beganEmpty } from "../saves/games.js";

/** @import { Engine } from "../../engine/client.js" */
/** @import { Game } from "../saves/games.js" */

/**
 * @param {Pick<Engine, "call">} engine
 * @param {Game} game
 * @returns {Promise<Pick<Game, "tier" | "daily"> | undefined>} Undefined for a puzzle that can't be graded.
 */
export async function identify(engine, game) {
  const { tier } = await engine.call("diagnose", { puzzle: game.play.puzzle });
  if (!tier) return undefined;
  return { tier, daily: beganEmpty(game) ? await placeInDaily(engine, { ...game, tier }) : undefined };
}
