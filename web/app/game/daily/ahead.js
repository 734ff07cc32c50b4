// Makes the day's boards before the player asks for them, on the background engine.

import { dailyId } from "../saves/games.js";
import { codeOf, slotsOf, storeBoard, storedSlots } from "./boards.js";
import { today } from "./dates.js";
import { habitOf, habits } from "./habits.js";

/** @import { Caller, Slot } from "./boards.js" */
/** @typedef {{code: Promise<string>, controller: AbortController, waiters: number, hasBegun: boolean}} Job */

/** @type {Map<string, Job>} */
const jobs = new Map();

/** @type {(engine: Caller, slot: Slot) => Job} */
function startJob(engine, slot) {
  const [id, controller] = [dailyId(slot.place), new AbortController()];
  function onProgress() {
    job.hasBegun = true;
  }
  const code = codeOf(engine, slot, { signal: controller.signal, onProgress }).finally(() => jobs.delete(id));
  const job = { code, controller, waiters: 0, hasBegun: false };
  jobs.set(id, job);
  return job;
}

/**
 * All who ask for a board share one making of it, which stops when the last of them gives up.
 * @type {(engine: Caller, slot: Slot, signal?: AbortSignal) => Promise<string>}
 */
export function codeAhead(engine, slot, signal) {
  signal?.throwIfAborted();
  const job = jobs.get(dailyId(slot.place)) ?? startJob(engine, slot);
  job.waiters += 1;
  signal?.addEventListener("abort", () => {
    job.waiters -= 1;
    if (!job.waiters) job.controller.abort();
  });
  return job.code;
}

/**
 * For a tapped board: the end of the work on it, if that has begun. One that is only queued is not worth waiting for.
 * @type {(engine: Caller, slot: Slot) => Promise<unknown> | undefined}
 */
export function workUnderWay(engine, slot) {
  // If it fails, the board is made again, and a failure is reported then.
  return jobs.get(dailyId(slot.place))?.hasBegun ? codeAhead(engine, slot).catch(() => {}) : undefined;
}

/** @param {Caller} engine Today's boards of the player's habits are made and stored, the likeliest first. */
export async function makeDailiesAhead(engine) {
  const made = storedSlots(today()).map(habitOf);
  const wanted = habits().filter((habit) => !made.includes(habit));
  const slots = wanted.length ? await slotsOf(engine, today()) : [];
  for (const slot of wanted.flatMap((habit) => slots.filter((each) => habitOf(each) === habit))) {
    storeBoard(slot, await codeAhead(engine, slot));
  }
}
