// Hint, Nudge, Check and Fill: the help that comes from the engine.

import { cellName, counted } from "../ui/words.js";
import { fill, followHint } from "./edits.js";
import { pageOfNudge, pagesOfHint } from "./hint-pages.js";
import { clearCells, lastSoundPosition, mistakesIn } from "./mistakes.js";
import { makeMove } from "./state.js";

/** @import {Cell, Grid, Hint} from "../types.js" */
/** @import {Action} from "../ui/button.js" */
/** @import {Page} from "./panel.js" */
/** @import {Session} from "./session.js" */
/** @import {CellContent} from "./state.js" */

/** @type {Record<string, string>} */
const DEAD_ENDS = { stuck: "No next step", ambiguous: "More than one solution", impossible: "No solution" };

/**
 * @param {Session} session
 * @param {{show: (pages: Page[]) => void, onBusy: (busy: boolean) => void, onError: (error: unknown) => void}} context
 */
export function createHelp(session, { show, onBusy, onError }) {
  /** @type {{contents: CellContent[], hint: Hint, nudges: number} | null} */
  let latest = null;
  /** @type {{solutions: number, solution: Grid | null} | null} */
  let answer = null;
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

  async function solve() {
    answer ??= await session.ask("solve");
    return answer?.solutions === 1 ? answer.solution : null;
  }

  /** @param {Hint} hint One that has no step to give. */
  async function explainWhyNot({ status, text, cells }) {
    if (status === "solved") return;
    if (status !== "mistake") return show([{ title: DEAD_ENDS[status], text }]);
    const { contents } = session.play();
    const solution = await solve();
    if (contents === session.play().contents) showMistakes(text, cells, solution);
  }

  /** @type {(text: string, cells: Cell[], solution: Grid | null) => void} */
  function showMistakes(text, cells, solution) {
    const clear = () => session.commit(clearCells(session.play(), cells));
    const actions = [{ label: cells.length > 1 ? "Clear them" : "Clear it", onClick: clear }, ...wayBack(solution)];
    const aside = `Flagged: ${cells.map(cellName).join("; ")}.`;
    show([{ title: "A mistake first", text, aside, tone: "wrong", view: { wrong: cells }, actions }]);
  }

  /** @type {(solution: Grid | null) => Action[]} */
  function wayBack(solution) {
    const sound = solution && lastSoundPosition(session.play(), solution);
    if (!sound) return [];
    const moves = counted(session.play().past.length - sound.past.length, "move");
    const onClick = () => {
      session.commit({ ...sound, hints: session.play().hints, checkpoint: session.play().checkpoint });
      show([{ title: "All right so far", text: `Went back ${moves}, to the last position without a mistake.` }]);
    };
    return [{ label: "Undo until it is right", onClick }];
  }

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

  async function check() {
    const solution = await solve();
    if (!solution) return explainWhyNot((await currentHint()).hint);
    const cells = mistakesIn(session.play(), solution);
    if (cells.length === 0) return show([{ title: "All right so far", text: "Nothing on the board is wrong." }]);
    const onClick = () => {
      countHint();
      const subject = cells.length > 1 ? "Each flagged cell" : "The flagged cell";
      showMistakes(`${subject} has a wrong digit, or notes that leave out the right one.`, cells, solution);
    };
    const actions = [{ label: "Show me where", onClick }, ...wayBack(solution)];
    show([{ title: "Not quite", text: "Something on the board is wrong.", tone: "wrong", actions }]);
  }

  async function fillNotes() {
    const { candidates } = await session.ask("judge");
    const play = session.play();
    session.commit(makeMove(play, fill(play.contents, play.puzzle, candidates)));
  }

  return {
    hint: () => inTurn(hint),
    nudge: () => inTurn(nudge),
    check: () => inTurn(check),
    fill: () => inTurn(fillNotes),
  };
}
