// Hint, Nudge, Check and Fill: the help that comes from the engine.

import { followHint } from "./edits.js";
import { pageOfNudge, pagesOfHint } from "./hint-pages.js";
import { createMending } from "./mending.js";
import { makeMove } from "./state.js";

/** @import {Hint} from "../types.js" */
/** @import {Page} from "./panel.js" */
/** @import {Session} from "./session.js" */
/** @import {CellContent} from "./state.js" */

/**
 * @param {Session} session
 * @param {{show: (pages: Page[]) => void, onBusy: (busy: boolean) => void, onError: (error: unknown) => void}} context
 */
export function createHelp(session, { show, onBusy, onError }) {
  /** @type {{contents: CellContent[], hint: Hint, nudges: number} | null} */
  let latest = null;
  /** @type {(() => Promise<void>)[]} */
  const presses = [];

  /** @param {() => Promise<void>} task Presses take turns, so that each of several quick ones gives its own digit. */
  async function inTurn(task) {
    if (presses.push(task) > 1) return;
    onBusy(true);
    try {
      for (; presses.length > 0; presses.shift()) if (!session.play().solved) await presses[0]();
    } catch (error) {
      presses.length = 0;
      if (!session.hasEnded()) onError(error);
    }
    if (!session.hasEnded()) onBusy(false);
  }

  /** The hint for the present position. It is counted once, however many presses it takes to see all of it. */
  async function currentHint() {
    if (latest?.contents === session.play().contents) return latest;
    /** @type {Hint} */
    const hint = await session.ask("hint");
    if (hint.status === "step" || hint.status === "mistake") countHint();
    latest = { contents: session.play().contents, hint, nudges: 0 };
    return latest;
  }

  const countHint = () => session.commit({ ...session.play(), hints: session.play().hints + 1 });

  const { explainWhyNot, check, fill } = createMending(session, { show, countHint, currentHint });

  async function hint() {
    const { hint } = await currentHint();
    if (hint.status !== "step") return explainWhyNot(hint);
    const before = session.play();
    session.commit(makeMove(before, followHint(before.contents, before.puzzle, hint)));
    show(pagesOfHint(hint, before, session.peers()));
  }

  async function nudge() {
    const consulted = await currentHint();
    if (consulted.hint.status !== "step") return explainWhyNot(consulted.hint);
    consulted.nudges += 1;
    show([pageOfNudge(consulted.hint, session.play(), consulted.nudges > 1)]);
  }

  return {
    hint: () => inTurn(hint),
    nudge: () => inTurn(nudge),
    check: () => inTurn(check),
    fill: () => inTurn(fill),
  };
}
