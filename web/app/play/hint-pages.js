// What the panel and the board show for a hint, and for a nudge.

import { cellOfDigit } from "../board/step-view.js";
import { sceneOf } from "../parts/scene.js";
import { cellName } from "../ui/words.js";
import { candidatesAfter, guideUrl, pagesOfStep } from "./pages.js";
import { gridOfContents } from "./state.js";

/** @import {Hint, Peers} from "../types.js" */
/** @import {Page} from "./panel.js" */
/** @import {Play} from "./state.js" */

/**
 * The digit is in from the first page, except along a what-if's chain, whose suppositions would clash with it.
 * The notes stay as they were until the last page, so that no strike shows early.
 * A screen reader hears all the steps at once.
 * @param {Hint} hint
 * @param {Play} before
 * @param {Peers} peers
 * @returns {Page[]}
 */
export function pagesOfHint({ steps, candidates = [] }, before, peers) {
  const placed = steps.flatMap(({ place }) => place);
  const entries = gridOfContents(before, ({ value = 0 }) => value);
  const lead = steps.length > 1 ? `The gold ${placed[0][2]} takes ${steps.length} steps. ` : "";
  const rest = steps.slice(1).map(({ text }) => text);
  return steps.flatMap((step, at) => {
    const standing = candidatesAfter(candidates, steps.slice(0, at), peers);
    const notes = gridOfContents(before, (content) => content.notes ?? []);
    for (const [r, c] of steps.slice(0, at).flatMap(({ remove }) => remove)) notes[r][c] = standing[r][c];
    const isLast = at === steps.length - 1;
    return pagesOfStep(step, standing, peers).map((page, part) => ({
      ...page,
      text: at === 0 && part === 0 ? lead + page.text : page.text,
      tone: /** @type {const} */ ("hint"),
      guide: guideUrl(before.puzzle.kind, step),
      aside: at === 0 && part === 0 ? rest.join(" ") : undefined,
      view: { ...page.view, ...(page.view?.supposed ? { entries } : { placed }), ...(!isLast && { notes }) },
    }));
  });
}

/**
 * @param {Hint} hint
 * @param {Play} play
 * @param {boolean} named Whether to name the technique.
 * @returns {Page}
 */
export function pageOfNudge({ steps: [step] }, { puzzle }, named) {
  const atCells = step.uses.length === 0 || step.chain;
  const lit = atCells ? { cells: [...step.place, ...step.remove].map(cellOfDigit) } : { uses: step.uses };
  const aside = `Look at ${(lit.cells?.map(cellName) ?? step.uses.map((use) => sceneOf(puzzle).rule(use).name)).join("; ")}.`;
  const page = { tone: /** @type {const} */ ("hint"), view: { lit }, aside };
  if (!named)
    return { ...page, title: "Look here", text: "There is a move in the gold part. Nudge again for its name." };
  const outcome = step.place.length > 0 ? "place a digit" : "rule something out";
  const text = `Use this technique in the gold part to ${outcome}.`;
  return { ...page, title: step.name, guide: guideUrl(puzzle.kind, step), text };
}
