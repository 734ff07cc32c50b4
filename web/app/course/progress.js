// How far the player is along each kind's path. Every achievement is a record of its own, which is never changed:
// so two tabs, or a backup and this device, merge by simply having both.

import { encode } from "../code/code.js";
import { isText, need } from "../storage/shape.js";
import { fingerprint, openStore } from "../storage/store.js";

/** @import {Format} from "../storage/record.js" */
/** @import {Position} from "../types.js" */
/** @typedef {{technique: string, tier: string}} Rung */

export const DRILLS_TO_PASS = 3;

/** @type {Format<{code: string}>} The position that it was earned on. */
const ACHIEVEMENT = {
  version: 1,
  check({ code }) {
    need(isText(code), "the position of an achievement");
    return { code };
  },
};

const [store, games] = [openStore("course"), openStore("game")];

/** @type {(kind: string, rung: Rung, what: "drills" | "boards") => string} */
const folderOf = (kind, { technique, tier }, what) => `${kind}/${technique}/${tier}/${what}/`;

/** @type {(folder: string, code: string) => void} */
const add = (folder, code) => store.write(folder + fingerprint(code), ACHIEVEMENT, { code });

/** @param {Position} puzzle */
export const markRules = (puzzle) => add(`${puzzle.kind}/rules/`, encode(puzzle));

/** @param {string} kind */
export const knowsRules = (kind) => store.names(`${kind}/rules/`).length > 0;

/** @type {(kind: string, rung: Rung) => number} */
export const drillsDone = (kind, rung) => Math.min(DRILLS_TO_PASS, store.names(folderOf(kind, rung, "drills")).length);

/** @type {(position: Position, rung: Rung) => void} */
export function markDrill(position, rung) {
  const number = drillsDone(position.kind, rung) + 1;
  const name = folderOf(position.kind, rung, "drills") + number;
  if (number <= DRILLS_TO_PASS) store.write(name, ACHIEVEMENT, { code: encode(position) });
}

/** @type {(puzzle: Position, rung: Rung) => void} */
export const markBoardBegun = (puzzle, rung) => add(folderOf(puzzle.kind, rung, "boards"), encode(puzzle));

/**
 * A whole board is played as a link, so the game keeps its result under the same fingerprint.
 * @type {(kind: string, rung: Rung) => {solved: boolean, begun?: string}}
 */
export function boardOf(kind, rung) {
  const folder = folderOf(kind, rung, "boards");
  const names = store.names(folder);
  const solved = names.some((name) => games.names(`results/link-${name.slice(folder.length)}`).length > 0);
  return { solved, begun: names.length > 0 && !solved ? store.read(names[0], ACHIEVEMENT)?.code : undefined };
}
