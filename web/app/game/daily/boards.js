// The day's boards. Python computes them from the date; each is stored when first opened, so that a later
// version, which may compute another, does not change it.

import { decode, encode } from "../../code/code.js";
import { makeMove } from "../../play/state.js";
import { fingerprint } from "../../storage/store.js";
import { choiceOf, keyOf } from "../saves/choices.js";
import { DAILY_BOARD } from "../saves/formats.js";
import { afterDiscard, allGames, dailyId, discardedGame, gamesInProgress, newGame, saveTime } from "../saves/games.js";
import { resultOf } from "../saves/results.js";
import { store } from "../saves/store.js";
import { addDays } from "./dates.js";

/** @import { CallOptions, Engine } from "../../engine/client.js" */
/** @import { Choice, DailyPlace, Result } from "../saves/formats.js" */
/** @import { Game } from "../saves/games.js" */
/** @typedef {Pick<Engine, "call">} Caller */
/**
 * @typedef {Choice & {place: DailyPlace, slot: string, code?: string, recipe?: object, isScheduled?: boolean}} Slot
 *   One of a day's boards. It has a code once it is made, or if the site's owner set it, and else a recipe for `generate`.
 */

/** @param {string} date */
const dayPrefix = (date) => `daily/${date}/`;

/** @param {Puzzle} puzzle */
export const untitled = (puzzle) => encode({ ...puzzle, title: undefined });

/** @param {Choice & {slot: string}} slot Not its number in the day's list, which changes when a site gains a kind. */
const boardName = ({ kind, slot, size, tier }) => [kind, slot, size, tier].join("-");

/**
 * The boards of a day that have been made. They need no Python.
 * Old backups name boards by number, so a restore can store one twice. The copy with more progress is used.
 * @param {string} date
 * @returns {Slot[]}
 */
export function storedSlots(date) {
  /** @type {Map<string, Slot>} */
  const slots = new Map();
  for (const [board, stored] of store.readAll(dayPrefix(date), DAILY_BOARD)) {
    const [slot, twin] = [{ ...stored, place: { date, board } }, slots.get(boardName(stored))];
    if (!twin || progressRank(slot) > progressRank(twin)) slots.set(boardName(slot), slot);
  }
  return [...slots.values()];
}

/** @param {Slot} slot */
function progressRank(slot) {
  if (slotResult(slot)) return 2;
  return slotGame(slot, gamesInProgress()) ? 1 : 0;
}

/**
 * The day's schedule, and any boards that were stored under an earlier one.
 * @param {Caller} engine
 * @param {string} date
 * @param {CallOptions} [options]
 * @returns {Promise<Slot[]>}
 */
export async function slotsOf(engine, date, options) {
  /** @type {(Choice & {slot: string, code?: string})[]} */
  const schedule = await engine.call("schedule", { date }, options);
  /** @type {Slot[]} */
  const planned = schedule.map(({ slot, code, ...recipe }) => {
    // An owner's puzzle is named after its clues, so that no board stored before it was published can hide it.
    const name = code ? `scheduled-${fingerprint(untitled(decode(code)))}` : slot;
    const board = { kind: recipe.kind, size: recipe.size, tier: recipe.tier, slot: name };
    return { ...board, code, recipe, isScheduled: Boolean(code), place: { date, board: boardName(board) } };
  });
  const slots = new Map([...planned, ...storedSlots(date)].map((slot) => [boardName(slot), slot]));
  return planned.filter(({ isScheduled }) => isScheduled).reduce(withScheduled, [...slots.values()]);
}

/**
 * An owner's puzzle replaces the standard board that was stored for its kind, unless the player has opened that.
 * @param {Slot[]} slots
 * @param {Slot} scheduled
 */
function withScheduled(slots, scheduled) {
  const rivals = slots.filter(({ kind, slot }) => kind === scheduled.kind && slot !== "mini");
  const opened = rivals.filter((slot) => slotResult(slot) || slotGame(slot) || discardedGame(dailyId(slot.place)));
  const clues = (/** @type {Slot} */ { code }) => code && untitled(decode(code));
  // Version 1.1 stored the owner's puzzle under the name of a standard board.
  const begun = opened.find((slot) => clues(slot) === clues(scheduled));
  const others = opened.filter((slot) => slot !== begun);
  // The schedule offers a replaced board as a mini if it is easy. A player who has opened it must not get it twice.
  const isRepeat = (/** @type {Slot} */ mini) => !mini.code && others.some((slot) => keyOf(slot) === keyOf(mini));
  const rest = slots.filter((slot) => !rivals.includes(slot) && !isRepeat(slot));
  return [{ ...(begun ?? scheduled), isScheduled: true }, ...others, ...rest];
}

/** @param {Slot} slot */
export const slotResult = ({ place }) => resultOf({ daily: place });

/** @param {Slot} slot Its game may have come from a link, and then has another id. */
export const slotGame = ({ place }, games = allGames()) =>
  games.find(({ daily }) => daily?.date === place.date && daily.board === place.board);

/** @type {Map<string, string>} The codes made on this visit. A board that is only looked at is not stored. */
const madeCodes = new Map();

/** @param {Slot} slot */
export const knownCode = ({ code, place }) => code ?? madeCodes.get(dailyId(place));

/** @type {(engine: Caller, slot: Slot, options?: CallOptions) => Promise<string>} */
export async function codeOf(engine, slot, options) {
  const code = knownCode(slot) ?? encode(await engine.call("generate", slot.recipe, options));
  madeCodes.set(dailyId(slot.place), code);
  return code;
}

/** @type {(slot: Slot, code: string) => void} */
export function storeBoard({ place, kind, size, tier, slot }, code) {
  store.write(dayPrefix(place.date) + place.board, DAILY_BOARD, { kind, size, tier, slot, code });
}

/**
 * @param {Caller} engine
 * @param {Slot} slot
 * @param {CallOptions} options
 * @returns {Promise<Game>}
 */
export async function dailyGame(engine, slot, options) {
  const code = await codeOf(engine, slot, options);
  storeBoard(slot, code);
  const id = dailyId(slot.place);
  const [saved, result] = [slotGame(slot), slotResult(slot)];
  if (saved) return saved;
  const game = newGame({ ...decode(code), tier: slot.tier }, { id, daily: slot.place });
  if (result) return asFinished(game, result, await engine.call("solve", { puzzle: game.play.puzzle }, options));
  return afterDiscard(game, slot.place);
}

/**
 * Only the latest finished games are kept, so an older one is put together again from its result.
 * @type {(game: Game, result: Result, answer: {solution: Grid}) => Game}
 */
function asFinished(game, { seconds, hints }, { solution }) {
  const givens = game.play.puzzle.givens.flat();
  const contents = solution.flat().map((value, index) => (value && !givens[index] ? { value } : {}));
  saveTime(game.id, seconds ?? 0);
  return { ...game, play: { ...makeMove(game.play, contents), hints, solved: true, everSolved: true } };
}

/**
 * Finds a linked puzzle among the boards of the day on which it was opened. The sender's day may be one off.
 * @param {Caller} engine
 * @param {Game} game With its tier.
 * @returns {Promise<DailyPlace | undefined>}
 */
export async function placeInDaily(engine, game) {
  for (const days of [0, -1, 1]) {
    for (const slot of await slotsOf(engine, addDays(game.began, days))) {
      if (keyOf(slot) !== keyOf(choiceOf(game))) continue;
      const code = await codeOf(engine, slot);
      if (untitled(decode(code)) !== untitled(game.play.puzzle)) continue;
      storeBoard(slot, code);
      return slot.place;
    }
  }
  return undefined;
}
