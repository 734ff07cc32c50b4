// An argument as pages: one for each step, and one more for each chain link of a what-if.

import { cellOfDigit, stepView } from "../board/step-view.js";
import { SITE_URL } from "../engine/data.js";
import { ruledOut } from "./edits.js";

/** @import {ChainLink, NotesGrid, Peers, Step} from "../types.js" */
/** @import {Page} from "./panel.js" */

/** @type {(kind: string, step: {technique: string, tier: string}) => string} */
export const guideUrl = (kind, { technique, tier }) =>
  new URL(`guide.html#${kind}/${technique}/${tier}`, SITE_URL).href;

/**
 * The candidates that are left after some steps, each digit striking itself from its peers.
 * @param {NotesGrid} candidates
 * @param {ChainLink[]} steps
 * @param {Peers} peers
 * @returns {NotesGrid}
 */
export function candidatesAfter(candidates, steps, peers) {
  const cols = candidates[0].length;
  const left = candidates.flat();
  /** @type {(index: number, value: number) => void} */
  const strike = (index, value) => {
    left[index] = left[index].filter((candidate) => candidate !== value);
  };
  for (const { place, remove } of steps) {
    for (const [row, col, value] of remove) strike(row * cols + col, value);
    for (const [row, col, value] of place) {
      left[row * cols + col] = [];
      for (const other of ruledOut(peers, row * cols + col, value)) strike(other, value);
    }
  }
  return candidates.map((_, row) => left.slice(row * cols, (row + 1) * cols));
}

/**
 * @param {Step} step
 * @param {NotesGrid} candidates As they stand before it.
 * @param {Peers} peers Without them, the chain links show only what they strike.
 * @returns {Page[]}
 */
export function pagesOfStep(step, candidates, peers) {
  const { name: title, text, chain = [] } = step;
  // A what-if cites much of the board. Its first page points at the one cell, and its chain links show the rest.
  const summary = chain.length > 0 ? { ...step, uses: [], cells: step.remove.map(cellOfDigit) } : step;
  const chainPages = chain.map((chainLink, at) => {
    const supposed = chain.slice(0, at + 1).flatMap(({ place }) => place);
    const view = stepView(
      chainLink,
      peers.length > 0 ? candidatesAfter(candidates, chain.slice(0, at), peers) : undefined,
    );
    return { title, text: chainLink.text, view: { ...view, placed: [], supposed } };
  });
  return [{ title, text, view: stepView(summary, candidates) }, ...chainPages];
}
