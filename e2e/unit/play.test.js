import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { enter, erase, fill, followHint, sweep, toggleNote } from "../../web/app/play/edits.js";
import { lastSoundPosition, mistakesIn } from "../../web/app/play/mistakes.js";
import { DEFAULT_SETTINGS, readSettings } from "../../web/app/play/settings.js";
import { amendMove, makeMove, newPlay, positionOf, redo, undo } from "../../web/app/play/state.js";
import { PlayError, readPlay } from "../../web/app/play/stored.js";

// One region of three cells in a row, whose solution is 1 2 3.
const PUZZLE = { kind: "ripple", rows: 1, cols: 3, givens: [[0, 0, 0]], regions: [[0, 0, 0]] };
const SOLUTION = [[1, 2, 3]];
const PEERS = [0, 1, 2].map((index) => [0, 1, 2].filter((other) => other !== index).map((other) => [other, 1]));
const ALL = [[0, 1, 2].map(() => [1, 2, 3])];
const SAMPLE = JSON.parse(readFileSync(new URL("play-1.json", import.meta.url), "utf8"));

function move(play, edit, ...details) {
  const next = makeMove(play, edit(play.contents, ...details));
  return next === play ? play : amendMove(next, sweep(next.contents, PEERS));
}
const filled = () => move(newPlay(PUZZLE), fill, PUZZLE, ALL);
const seen = (play) => play.contents.map(({ value, notes = [] }) => value ?? `(${notes.join("")})`).join(" ");

const anyIndex = fc.integer({ min: 0, max: 2 });
const anyMoves = fc.array(
  fc.oneof(
    fc.tuple(fc.constantFrom(enter, toggleNote), anyIndex, fc.integer({ min: 1, max: 3 })),
    fc.tuple(fc.constant(erase), anyIndex),
    fc.constant([fill, PUZZLE, ALL]),
  ),
  { maxLength: 25 },
);
const playOut = (moves) => moves.reduce((play, details) => move(play, ...details), newPlay(PUZZLE));
const repeat = (step, times, play) => (times === 0 ? play : repeat(step, times - 1, step(play)));

test("a digit clears itself from its peers' notes, and erasing it brings them back", () => {
  const placed = move(filled(), enter, 0, 2);
  assert.equal(seen(placed), "2 (13) (13)");
  assert.equal(seen(move(placed, erase, 0)), "(123) (123) (123)");
  assert.equal(seen(move(placed, enter, 0, 1)), "1 (23) (23)");
});

test("a note stays cleared while an equal digit still rules it out", () => {
  const clash = move(move(filled(), enter, 0, 2), enter, 1, 2);
  assert.equal(seen(move(clash, erase, 0)), "(13) 2 (13)");
});

test("a digit entered before the peers were known clears notes when they are", () => {
  const early = makeMove(filled(), enter(filled().contents, 0, 1));
  assert.equal(seen(early), "1 (123) (123)");
  const tidied = amendMove(early, sweep(early.contents, PEERS));
  assert.equal(seen(tidied), "1 (23) (23)");
  assert.equal(seen(undo(tidied)), "(123) (123) (123)");
});

test("the engine is sent complete notes, never jottings", () => {
  const jotted = move(newPlay(PUZZLE), toggleNote, 0, 3);
  assert.deepEqual(positionOf(jotted).notes, [[[], [], []]]);
  assert.deepEqual(positionOf(move(filled(), toggleNote, 0, 3)).notes[0][0], [1, 2]);
  const startedOver = move(move(filled(), erase, 0), toggleNote, 0, 3);
  assert.deepEqual(positionOf(startedOver).notes[0][0], []);
});

test("Fill brings back no candidate that was ruled out", () => {
  assert.equal(seen(move(move(filled(), toggleNote, 1, 1), fill, PUZZLE, ALL)), "(123) (23) (123)");
});

test("a hint writes its strikes as complete notes and enters its digit, in one move", () => {
  const steps = [
    { place: [], remove: [[0, 2, 2]] },
    { place: [[0, 0, 1]], remove: [] },
  ];
  const hinted = move(newPlay(PUZZLE), followHint, PUZZLE, { steps, candidates: ALL });
  assert.equal(seen(hinted), "1 () (3)");
  assert.deepEqual(positionOf(hinted).notes, [[[], [], [3]]]);
  assert.equal(seen(undo(hinted)), "() () ()");
});

test("going back stops at the last position without a mistake", () => {
  const wrong = move(move(move(newPlay(PUZZLE), enter, 0, 1), enter, 1, 3), toggleNote, 2, 1);
  assert.deepEqual(mistakesIn(wrong, SOLUTION), [[0, 1]]);
  assert.equal(seen(lastSoundPosition(wrong, SOLUTION)), "1 () ()");
  assert.equal(lastSoundPosition(newPlay({ ...PUZZLE, entries: [[3, 0, 0]] }), SOLUTION), null);
});

test("any moves can be undone to the start and redone, also after being stored", () => {
  const holds = (moves) => {
    const played = playOut(moves);
    const undone = repeat(undo, played.past.length, played);
    assert.equal(seen(undone), "() () ()");
    const reloaded = readPlay(JSON.parse(JSON.stringify(undone)));
    assert.deepEqual(positionOf(repeat(redo, played.past.length, reloaded)), positionOf(played));
  };
  fc.assert(fc.property(anyMoves, holds));
});

test("a game stored by version 1 is read with its history", () => {
  const play = readPlay(SAMPLE);
  assert.equal(seen(play), "1 (23) (23)");
  assert.equal(seen(undo(play)), "(123) (123) (123)");
  assert.equal(seen(redo(play)), "1 (2) (23)");
});

test("a game from a later version is told apart from a damaged one", () => {
  assert.throws(() => readPlay({ version: 3 }), { newer: true });
  assert.throws(() => readPlay({ ...SAMPLE, marks: [] }), { newer: false, message: /entries/ });
});

const pathsIn = (data) =>
  Object.entries(data ?? {}).flatMap(([key, value]) => [
    [key],
    ...(typeof value === "object" ? pathsIn(value).map((path) => [key, ...path]) : []),
  ]);

test("damage anywhere in a stored game gives a clear error or a game that can be played", () => {
  const holds = (path, junk) => {
    const damaged = structuredClone(SAMPLE);
    path.slice(0, -1).reduce((part, key) => part[key], damaged)[path.at(-1)] = junk;
    try {
      const play = readPlay(damaged);
      for (const next of [undo(play), redo(play), move(play, erase, 0)]) positionOf(next);
    } catch (error) {
      assert.ok(error instanceof PlayError, error);
    }
  };
  const anyJunk = fc.oneof(fc.jsonValue(), fc.integer({ min: -1, max: 60 }));
  fc.assert(fc.property(fc.constantFrom(...pathsIn(SAMPLE)), anyJunk, holds), { numRuns: 3000 });
});

test("settings keep what is readable and default the rest", () => {
  assert.deepEqual(readSettings({ digitFirst: true, lightEqual: "no", other: 1 }), {
    ...DEFAULT_SETTINGS,
    digitFirst: true,
  });
  assert.deepEqual(readSettings(null), DEFAULT_SETTINGS);
});
