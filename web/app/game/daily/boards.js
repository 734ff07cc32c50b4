// The day's boards. Python computes them from the date; each is stored when first opened, and the stored one wins.

import { decode, encode } from "../../code/code.js";
import { DAILY_BOARD } from "../saves/formats.js";
import { loadGame, newGame } from "../saves/games.js";
import { dailyId, resultOf } from "../saves/results.js";
import { readAll, store } from "../saves/store.js";

/** @import { CallOptions, Engine } from "../../engine/client.js" */
/** @import { Choice, DailyPlace } from "../saves/formats.js" */
/** @typedef {Choice & {place: DailyPlace, slot: string, seed?: number, code?: string}} Slot */

/** @param {string} date */
const dayPrefix = (date) => `daily/${date}/`;

/**
 * The boards of a day that have been opened. They need no Python.
 * @param {string} date
 * @returns {Slot[]}
 */
export function openedSlots(date) {
  const boards = [...readAll(dayPrefix(date), DAILY_BOARD)];
  const slots = boards.map(([index, board]) => ({ ...board, place: { date, index: Number(index) } }));
  return slots.sort((one, other) => one.place.index - other.place.index);
}

/**
 * @param {Engine} engine
 * @param {string} date
 * @param {CallOptions} [options]
 * @returns {Promise<Slot[]>}
 */
export async function slotsOf(engine, date, options) {
  /** @type {Omit<Slot, "place">[]} */
  const schedule = await engine.call("schedule", { date }, options);
  const opened = openedSlots(date);
  return schedule.map(
    (slot, index) => opened.find(({ place }) => place.index === index) ?? { ...slot, place: { date, index } },
  );
}

/** @param {Slot} slot */
export const slotResult = ({ place }) => resultOf({ id: dailyId(place), daily: place });

/**
 * @param {Engine} engine
 * @param {Slot} slot
 * @param {CallOptions} options
 */
export async function dailyGame(engine, { place, kind, size, tier, slot, seed, code }, options) {
  const board = code ?? encode(await engine.call("generate", { kind, size, tier, seed }, options));
  store.write(dayPrefix(place.date) + place.index, DAILY_BOARD, { kind, size, tier, slot, code: board });
  const id = dailyId(place);
  return loadGame(id) ?? newGame({ ...decode(board), tier }, { id, daily: place });
}
