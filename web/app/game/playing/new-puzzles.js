// Where fresh puzzles come from, fastest first: the one made ahead, the bank, the engine.

import { createEngine } from "../../engine/client.js";
import { loadBank } from "../../engine/data.js";
import { keyOf, pastChoices, rememberChoice, sizeOf } from "../saves/choices.js";
import { SPARE } from "../saves/formats.js";
import { store } from "../saves/store.js";

/** @import { CallOptions, Engine, EngineStatus } from "../../engine/client.js" */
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

/** @param {Engine} engine The one that gives hints. It makes a puzzle only while the player waits for it. */
export function createNewPuzzles(engine) {
  /** @type {EngineStatus["state"]} */
  let state = "idle";
  /** @type {Choice | undefined} */
  let wanted;
  /** @type {{key: string, maker: Engine} | undefined} */
  let job;

  /** Makes the spare in a second engine, which lives no longer than that. The first has downloaded Python for it. */
  async function makeSpare() {
    const choice = wanted;
    if (!choice || state !== "ready" || job?.key === keyOf(choice) || store.read(spareName(choice), SPARE)) return;
    job?.maker.close();
    const maker = createEngine();
    job = { key: keyOf(choice), maker };
    // A failure needs no word: the next game is then made on request, which reports its own.
    const puzzle = await maker.call("generate", choice).catch(() => undefined);
    if (puzzle) store.write(spareName(choice), SPARE, puzzle);
    maker.close();
    if (job?.maker === maker) job = undefined;
  }

  engine.watch((status) => {
    state = status.state;
    makeSpare();
  });

  return {
    /**
     * @param {Choice} choice
     * @param {CallOptions} options
     * @returns {Promise<Puzzle>}
     */
    async take(choice, options) {
      const atHand = takeSpare(choice) ?? (state === "ready" ? undefined : await takeFromBank(choice));
      const puzzle = atHand ?? (await engine.call("generate", choice, options));
      rememberChoice(choice);
      return puzzle;
    },

    /** @param {Choice} choice What the next game is likely to be. */
    makeAhead(choice) {
      wanted = choice;
      makeSpare();
    },
  };
}
