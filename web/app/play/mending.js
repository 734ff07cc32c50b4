// Check and Fill, and what is said in place of a hint: a mistake with the ways out of it, or a dead end.

import { indexOf } from "../parts/grid.js";
import { cellName, counted } from "../ui/words.js";
import { fill } from "./edits.js";
import { clearCells, lastSoundPosition, mistakesIn } from "./mistakes.js";
import { makeMove } from "./state.js";

/** @import {Cell, Grid, Hint} from "../types.js" */
/** @import {Action} from "../ui/button.js" */
/** @import {Page} from "./panel.js" */
/** @import {Session} from "./session.js" */

/** @type {Record<string, string>} */
const DEAD_ENDS = { stuck: "No next step", ambiguous: "More than one solution", impossible: "No solution" };

/**
 * @param {Session} session
 * @param {object} context
 * @param {(pages: Page[]) => void} context.show
 * @param {() => void} context.countHint
 * @param {() => Promise<{hint: Hint}>} context.currentHint
 * @param {(cell: Cell, actions: Action[]) => void} [context.whyWrong] Argues against an entry, then offers the actions.
 */
export function createMending(session, { show, countHint, currentHint, whyWrong }) {
  /** @type {{solutions: number, solution: Grid | null} | null} */
  let answer = null;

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
    const entered = cells.find((cell) => session.play().contents[indexOf(session.play().puzzle, cell)].value);
    const why = whyWrong && entered ? [{ label: "Why?", onClick: () => whyWrong(entered, actions) }] : [];
    const aside = `Flagged: ${cells.map(cellName).join("; ")}.`;
    show([
      {
        title: "A mistake first",
        text,
        aside,
        tone: "wrong",
        view: { wrong: cells, numbered: true },
        actions: [...why, ...actions],
      },
    ]);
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

  return { explainWhyNot, check, fill: fillNotes };
}
