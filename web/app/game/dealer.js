// Brings games to the table. What takes time shows its progress and can be cancelled; the last request wins.

import { h, messageOf } from "../ui/dom.js";
import { kindName } from "../ui/words.js";
import { choiceOf, keyOf, nearestChoice } from "./choices.js";
import { hideCover, isCovered, showCover } from "./cover.js";
import { dailyGame } from "./daily.js";
import { isInProgress, newGame } from "./games.js";
import { levelName } from "./names.js";
import { dailyId } from "./results.js";
import { createSupply } from "./supply.js";

/** @import { CallOptions, Engine } from "../engine/client.js" */
/** @import { Catalogue } from "../types.js" */
/** @import { Slot } from "./daily.js" */
/** @import { Choice } from "./formats.js" */
/** @import { Game } from "./games.js" */
/** @import { Keeper } from "./keeper.js" */
/** @typedef {ReturnType<typeof createDealer>} Dealer */
/** @typedef {{key: string, choice: Choice, make: (options: CallOptions) => Promise<Game>}} Order */

/**
 * Python's download has a known length. The search for a puzzle has none, so it shows the work done.
 * @param {Engine} engine
 */
function createProgress(engine) {
  const bar = h("progress", { "aria-label": "Progress" });
  const line = h("p", { class: "muted", "aria-live": "off" });
  const stop = engine.watch(({ state, fraction, message }) => {
    if (state === "loading") bar.value = fraction;
    else bar.removeAttribute("value");
    line.textContent = state === "loading" ? message : "Searching…";
  });
  const onProgress = (/** @type {number} */ work) => {
    line.textContent = `Searching… ${work.toLocaleString("en-GB")} steps so far`;
  };
  return { content: [bar, line], onProgress, stop };
}

/** @param {{engine: Engine, catalogue: Catalogue, keeper: Keeper}} config */
export function createDealer({ engine, catalogue, keeper }) {
  const supply = createSupply(engine);
  /** @type {{order: Order, controller: AbortController} | undefined} */
  let pending;

  /** What New game gives: more of the puzzle that is being made, or else of the one in hand. */
  function choice() {
    const game = keeper.game();
    return pending?.order.choice ?? nearestChoice(catalogue, game ? choiceOf(game.play.puzzle) : {});
  }

  function resume() {
    pending?.controller.abort();
    pending = undefined;
    if (hideCover()) keeper.player.focus();
  }

  /** @param {Game} game */
  function show(game) {
    resume();
    keeper.show(game);
    supply.prepare(choice());
    document.body.dataset.ready = "";
  }

  /**
   * Shows a game, and offers the way back if the one that it replaces was in progress.
   * @param {Game} game
   */
  function swapFor(game) {
    const left = keeper.game();
    show(game);
    if (!left || left.id === game.id || !isInProgress(left) || game.play.solved) return;
    const actions = [{ label: "Go back to it", onClick: () => show(left) }];
    // This takes the place of the rules, which someone who has just changed kind still needs.
    const { kind } = game.play.puzzle;
    const rules = kind !== left.play.puzzle.kind && catalogue.kinds.find(({ name }) => name === kind)?.rules;
    const text = rules ? `${rules} Your last game is kept.` : "Your last game is kept, under Games in progress.";
    keeper.player.say({ text, actions });
  }

  /** @param {Order} order */
  async function deal(order) {
    if (pending?.order.key === order.key) return;
    pending?.controller.abort();
    const controller = new AbortController();
    pending = { order, controller };
    const { content, onProgress, stop } = createProgress(engine);
    const title = `Making ${kindName(catalogue, order.choice.kind)} ${levelName(order.choice)}`;
    const cancel = keeper.game() ? [{ label: "Cancel", onClick: resume }] : [];
    showCover({ title, content, actions: cancel });
    try {
      const game = await order.make({ signal: controller.signal, onProgress });
      if (!controller.signal.aborted) swapFor(game);
    } catch (error) {
      if (controller.signal.aborted) return;
      pending = undefined;
      showCover({
        title: "No puzzle could be made",
        content: [h("p", {}, messageOf(error))],
        actions: [{ label: "Try again", variant: "primary", onClick: () => deal(order) }, ...cancel],
      });
    } finally {
      stop();
    }
  }

  return {
    choice,
    show,
    swapFor,

    dealFresh(wanted = choice()) {
      const make = async (/** @type {CallOptions} */ options) => newGame(await supply.deal(wanted, options));
      return deal({ key: keyOf(wanted), choice: wanted, make });
    },

    /** @param {Slot} slot */
    dealDaily(slot) {
      const make = (/** @type {CallOptions} */ options) => dailyGame(engine, slot, options);
      return deal({ key: dailyId(slot.place), choice: nearestChoice(catalogue, slot), make });
    },

    togglePause() {
      if (pending) return;
      if (isCovered()) resume();
      else
        showCover({
          title: "Paused",
          opaque: true,
          actions: [{ label: "Resume", variant: "primary", onClick: resume }],
        });
    },
  };
}
