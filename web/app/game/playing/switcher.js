// Puts another game on screen. What takes time shows its progress and can be cancelled; the last request wins.

import { rulesOf } from "../../board/rules.js";
import catalogue from "../../text/catalogue.js";
import { say, sentences } from "../../text/say.js";
import { h } from "../../ui/dom.js";
import { sentenceOf } from "../../ui/words.js";
import { dailyGame } from "../daily/boards.js";
import { keyOf, moreLike, nearestChoice } from "../saves/choices.js";
import { dailyId, isFull, isInProgress, loadGame, newGame, tierOf } from "../saves/games.js";
import { hideCover, isCovered, showCover } from "../screen/cover.js";
import { kindAndLevel } from "../screen/names.js";
import { createBackground } from "./background.js";
import { identify, withDiscardedDaily } from "./identify.js";
import { createNewPuzzles } from "./new-puzzles.js";
import { judgeFullGames } from "./unjudged-games.js";

/** @import { CallOptions, Engine } from "../../engine/client.js" */
/** @import { Slot } from "../daily/boards.js" */
/** @import { Choice } from "../saves/formats.js" */
/** @import { Game } from "../saves/games.js" */
/** @import { CurrentGame } from "./current-game.js" */
/** @typedef {ReturnType<typeof createSwitcher>} Switcher */
/** @typedef {{key: string, choice: Choice, make: (options: CallOptions) => Promise<Game>}} GameRequest */

/**
 * Python's download has a known length. The search for a puzzle has none, so it shows the work done.
 * @param {Engine} engine
 */
function createProgress(engine) {
  const bar = h("progress", { "aria-label": say("Progress") });
  const line = h("p", { class: "muted", "aria-live": "off" });
  const stop = engine.watch(({ state, fraction, message }) => {
    if (state === "loading") bar.value = fraction;
    else bar.removeAttribute("value");
    line.textContent = state === "loading" ? message : say("Searching…");
  });
  const onProgress = (/** @type {number} */ work) => {
    line.textContent = say("Searching… {steps} steps so far", { steps: work.toLocaleString(catalogue.locale) });
  };
  return { content: [bar, line], onProgress, stop };
}

/** @param {{engine: Engine, lineup: Lineup, current: CurrentGame, onChoose: () => void}} config */
export function createSwitcher({ engine, lineup, current, onChoose }) {
  const background = createBackground(engine);
  const newPuzzles = createNewPuzzles(engine, background);
  let isPaused = false;
  engine.watch(({ state }) => state === "ready" && judgeFullGames(engine, current, findTier));
  /** @type {{request: GameRequest, controller: AbortController} | undefined} */
  let pending;
  /** @type {Choice | undefined} A mix that was refused, for the picker to start from. */
  let refused;

  /** What New game gives: more of the puzzle that is being made, or else of the one on screen. */
  function choice() {
    const game = current.game();
    return pending?.request.choice ?? refused ?? nearestChoice(lineup, game ? moreLike(game) : {});
  }

  function resume() {
    pending?.controller.abort();
    pending = undefined;
    refused = undefined;
    isPaused = false;
    if (hideCover()) current.player.focus();
  }

  /** @param {Game} game */
  function show(game) {
    resume();
    current.show(loadGame(game.id) ?? withDiscardedDaily(game));
    document.body.dataset.ready = "";
    judgeFullGames(engine, current, findTier);
    lookAhead(current.game() ?? game);
  }

  /** @param {Game} game */
  async function findTier(game) {
    const found = !tierOf(game) && (await identify(background, game).catch(() => undefined));
    if (found) current.amend(game.id, found);
  }

  /** @param {Game} game The next puzzle is made to match it, so its tier has to be known first. */
  async function lookAhead(game) {
    await findTier(game);
    newPuzzles.makeAhead(choice());
  }

  /**
   * Shows a game, and offers the way back if the one that it replaces was in progress.
   * @param {Game} game
   */
  function swapFor(game) {
    const left = current.game();
    show(game);
    if (!left || left.id === game.id || !isInProgress(left) || game.play.solved) return;
    const actions = [{ label: say("Go back to it"), onClick: () => show(left) }];
    // The offer replaces the rules in the panel, so it repeats them for a player whose rules have just changed.
    const [now, before] = [game, left].map(({ play }) => rulesOf(play.puzzle));
    const rules = now !== before && now;
    const kept = isFull(left)
      ? say("If your last grid is right, it counts.")
      : say("Your last game is kept, under Games in progress.");
    const text = rules ? sentences(rules, say("Your last game is kept.")) : kept;
    current.player.showMessage({ text, actions });
  }

  /** @param {GameRequest} request */
  async function start(request) {
    if (pending?.request.key === request.key) return;
    pending?.controller.abort();
    const controller = new AbortController();
    pending = { request, controller };
    isPaused = false;
    const { content, onProgress, stop } = createProgress(engine);
    const title = say("Making {puzzle}", { puzzle: kindAndLevel(request.choice) });
    const cancel = current.game() ? [{ label: say("Cancel"), onClick: resume }] : [];
    showCover({ title, content, actions: cancel });
    try {
      const game = await request.make({ signal: controller.signal, onProgress });
      if (!controller.signal.aborted) swapFor(game);
    } catch (error) {
      if (controller.signal.aborted) return;
      pending = undefined;
      refused = request.choice.mix ? request.choice : undefined;
      const again = { label: say("Try again"), onClick: () => start(request) };
      const [first, ...others] = refused ? [{ label: say("Change the mix"), onClick: onChoose }, again] : [again];
      showCover({
        title: say("No puzzle could be made"),
        content: [h("p", {}, sentenceOf(error))],
        actions: [{ ...first, variant: "primary" }, ...others, ...cancel],
      });
    } finally {
      stop();
    }
  }

  return {
    background,
    choice,
    show,
    swapFor,
    isPaused: () => isPaused,

    startFresh(wanted = choice()) {
      const make = async (/** @type {CallOptions} */ options) =>
        newGame(await newPuzzles.take(wanted, options), { tier: wanted.tier });
      return start({ key: keyOf(wanted), choice: wanted, make });
    },

    /** @type {(slot: Slot, underWay?: Promise<unknown>) => Promise<void>} `underWay` is work that will give its board. */
    startDaily(slot, underWay) {
      async function make(/** @type {CallOptions} */ options) {
        await underWay;
        return dailyGame(engine, slot, options);
      }
      return start({ key: dailyId(slot.place), choice: nearestChoice(lineup, { ...slot, mix: "" }), make });
    },

    togglePause() {
      if (pending) return;
      if (isCovered()) return resume();
      isPaused = true;
      const onward = { label: say("Resume"), onClick: resume };
      showCover({ title: say("Paused"), opaque: true, actions: [{ ...onward, variant: "primary" }] });
    },
  };
}
