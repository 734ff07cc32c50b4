// A draft is a puzzle with its undo history. Each is stored under a name of its own.

import { readPuzzle } from "../play/stored.js";
import { isCount, isRecord, need } from "../storage/shape.js";
import { openStore } from "../storage/store.js";

/** @import { Position, Puzzle } from "../types.js" */
/** @import { Trouble } from "../storage/store.js" */
/** @typedef {{id: string, edited: number, puzzle: Puzzle, past: Puzzle[], future: Puzzle[]}} Draft */
/** @typedef {ReturnType<typeof openDrafts>} Drafts */

/** Stored history is measured in cells, so that a huge draft can't fill the storage that the game needs too. */
const STORED_CELLS = 10_000;

/** @type {import("../storage/store.js").Format<Draft>} */
const DRAFT = {
  version: 1,
  check(data) {
    need(isRecord(data) && /^\w+$/.test(data.id) && isCount(data.edited), "the draft");
    const { id, edited, puzzle, past, future } = data;
    return { id, edited, puzzle: readPuzzle(puzzle), past: past.map(readPuzzle), future: future.map(readPuzzle) };
  },
};

/**
 * A draft holds the puzzle alone: a grade goes stale at the first edit, and a player's marks are not the setter's.
 * @type {(position: Position) => Puzzle}
 */
const bare = ({ entries, notes, tier, effort, seed, ...puzzle }) => puzzle;

/** @type {(position: Position) => Draft} */
export function newDraft(position) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("_");
  return { id, edited: Date.now(), puzzle: bare(position), past: [], future: [] };
}

/** @type {(draft: Draft, puzzle: Puzzle) => Draft} */
export function edited(draft, puzzle) {
  if (JSON.stringify(bare(puzzle)) === JSON.stringify(draft.puzzle)) return draft;
  return { ...draft, puzzle: bare(puzzle), past: [draft.puzzle, ...draft.past], future: [] };
}

/** @type {(draft: Draft) => Draft} */
export function undone(draft) {
  const [puzzle, ...past] = draft.past;
  return puzzle ? { ...draft, puzzle, past, future: [draft.puzzle, ...draft.future] } : draft;
}

/** @type {(draft: Draft) => Draft} */
export function redone(draft) {
  const [puzzle, ...future] = draft.future;
  return puzzle ? { ...draft, puzzle, past: [draft.puzzle, ...draft.past], future } : draft;
}

/** @param {(trouble: Trouble) => void} onTrouble */
export function openDrafts(onTrouble) {
  const store = openStore("editor", { onTrouble });
  return {
    /** The latest first. */
    all: () =>
      store
        .names()
        .flatMap((id) => store.read(id, DRAFT) ?? [])
        .sort((one, other) => other.edited - one.edited),

    /** @param {Draft} draft */
    save(draft) {
      const kept = Math.floor(STORED_CELLS / (draft.puzzle.rows * draft.puzzle.cols));
      const history = { past: draft.past.slice(0, kept), future: draft.future.slice(0, kept) };
      store.write(draft.id, DRAFT, { ...draft, ...history, edited: Date.now() });
    },

    /** @param {Draft} draft */
    remove: ({ id }) => store.remove(id, DRAFT),

    /** @param {(draft: Draft) => void} listener Hears of drafts that other tabs save. */
    watch: (listener) =>
      store.watch((id) => {
        const draft = store.read(id, DRAFT);
        if (draft) listener(draft);
      }),
  };
}
