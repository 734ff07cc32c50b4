// Where fresh puzzles come from, fastest first: the one made ahead, the bank, the engine.

import { loadBank } from "../../engine/data.js";
import { keyOf, pastChoices, rememberChoice, sizeOf } from "../saves/choices.js";
import { SPARE } from "../saves/formats.js";
import { store } from "../saves/store.js";

/** @import { CallOptions, Engine } from "../../engine/client.js" */
/** @import { Choice } from "../saves/formats.js" */
/** @import { Puzzle } from "../../types.js" */

/** @param {Choice} choice */
const spareName = (choice) => `ahead/${keyOf(choice)}`;

/** @param {Choice} choice */
function takeSpare(choice) {
  const puzzle = store.read(spareName(choice), SPARE);
  if (puzzle) store.remove(spareName(choice), SPARE);
  return puzzle;
}

/**
 * The bank is small, so it serves only the first game of a choice.
 * @param {Choice} choice
 */
async function takeFromBank(choice) {
  if (pastChoices().some((past) => keyOf(past) === keyOf(choice))) return undefined;
  /** @type {Record<string, Puzzle[]>} */
  const bank = await loadBank().catch(() => ({}));
  const puzzles = (bank[choice.kind] ?? []).filter((one) => sizeOf(one) === choice.size && one.tier === choice.tier);
  return puzzles.at(Math.floor(Math.random() * puzzles.length));
}

/**
 * @param {Engine} engine The one that gives hints. It makes a puzzle only while the player waits for it.
 * @param {Pick<Engine, "call">} background
 */
export function createNewPuzzles(engine, background) {
  let isReady = false;
  /** @type {{key: string, controller: AbortController} | undefined} */
  let job;
  engine.watch(({ state }) => {
    isReady = state === "ready";
  });

  return {
    /**
     * @param {Choice} choice
     * @param {CallOptions} options
     * @returns {Promise<Puzzle>}
     */
    async take(choice, options) {
      const atHand = takeSpare(choice) ?? (isReady ? undefined : await takeFromBank(choice));
      const puzzle = atHand ?? (await engine.call("generate", choice, options));
      rememberChoice(choice);
      return puzzle;
    },

    /** @param {Choice} choice What the next game is likely to be. */
    async makeAhead(choice) {
      if (job?.key === keyOf(choice) || store.read(spareName(choice), SPARE)) return;
      job?.controller.abort();
      const controller = new AbortController();
      job = { key: keyOf(choice), controller };
      // A failure needs no word: the next game is then made on request, which reports its own.
      const puzzle = await background.call("generate", choice, { signal: controller.signal }).catch(() => undefined);
      if (puzzle) store.write(spareName(choice), SPARE, puzzle);
      if (job?.controller === controller) job = undefined;
    },
  };
}
