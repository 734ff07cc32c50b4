/**
 * Calls the Python engine in a worker, one request at a time.
 *
 * Requests are stateless, so every fault has one cure: replace the worker and send the request again.
 */

import { scheduledPuzzles } from "./scheduled.js";
import { startWatchedWorker } from "./watched-worker.js";

/**
 * @typedef {{state: "idle" | "loading" | "ready" | "failed", fraction: number, message: string}} EngineStatus
 * @typedef {{signal?: AbortSignal, onProgress?: (work: number) => void}} CallOptions
 *
 * @typedef {object} Engine
 * @property {(method: string, args?: object, options?: CallOptions) => Promise<any>} call
 * @property {(listener: (status: EngineStatus) => void) => () => void} watch Reports at once, then at each change.
 * @property {() => void} retry Starts again after a failure.
 *
 * @typedef {object} WorkerControls
 * @property {() => void} start Loads Python now, ahead of the first call.
 * @property {() => void} close Frees the worker and aborts the calls that wait.
 *
 * @typedef {Engine & WorkerControls} OwnEngine One whose worker is this page's own.
 *
 * @typedef {object} Job
 * @property {import("./worker.js").WorkerOrder} order
 * @property {(result: unknown) => void} resolve
 * @property {(reason: unknown) => void} reject
 * @property {CallOptions} options
 */

/** Workers in a row that may fail before the engine says that it has. */
const ATTEMPTS = 3;
const RETRY_DELAY_MS = 400;

/** An aborted request may run on this long, as most end sooner than a new worker could start. */
const ABORT_GRACE_MS = 300;

/** The methods whose answers include the owner's scheduled puzzles. */
const ABOUT_A_DAY = ["schedule", "daily"];

export class EngineError extends Error {
  name = "EngineError";

  /**
   * @param {string} message
   * @param {boolean} [gaveUp] The input was good, but the search reached its time limit.
   */
  constructor(message, gaveUp = false) {
    super(message);
    this.gaveUp = gaveUp;
  }
}

/** @returns {OwnEngine} */
export function createEngine() {
  /** @type {Set<(status: EngineStatus) => void>} */
  const listeners = new Set();
  /** @type {EngineStatus} */
  let status = { state: "idle", fraction: 0, message: "" };
  /** @type {Job[]} */
  let waiting = [];
  /** @type {Job | undefined} */
  let running;
  /** @type {import("./watched-worker.js").WatchedWorker | undefined} */
  let worker;
  /** @type {number | undefined} */
  let replacement;
  let faults = 0;

  /** @type {(state: EngineStatus["state"], fraction?: number, message?: string) => void} */
  function setStatus(state, fraction = 0, message = "") {
    status = { state, fraction, message };
    for (const listener of [...listeners]) listener(status);
  }

  function start() {
    if (status.state !== "idle" && status.state !== "failed") return;
    faults = 0;
    removeEventListener("online", start);
    replaceWorker();
  }

  function stopWorker() {
    clearTimeout(replacement);
    worker?.stop();
    worker = undefined;
    if (running && !running.options.signal?.aborted) waiting.unshift(running);
    running = undefined;
  }

  function replaceWorker() {
    stopWorker();
    try {
      worker = startWatchedWorker(hear, faults + 1);
    } catch (error) {
      fail(`The engine could not start. ${/** @type {Error} */ (error).message}`);
      return;
    }
    worker.send({ type: "start", cache: faults || status.state === "failed" ? "reload" : "default" });
    setStatus("loading", 0, "Loading the engine");
  }

  /** @param {import("./worker.js").Report} report */
  function hear(report) {
    if (report.type === "loading") setStatus("loading", report.fraction, report.message);
    else if (report.type === "ready") setStatus("ready", 1);
    else if (report.type === "progress") running?.options.onProgress?.(report.work);
    else if (report.type === "fault") recover(report.message, report.lasting);
    else settle(report);
    sendNext();
  }

  function sendNext() {
    if (status.state !== "ready" || running) return;
    running = waiting.shift();
    if (running) worker?.send(running.order);
  }

  /** @param {{result?: unknown, error?: string, gave_up?: boolean}} answer */
  function settle({ result, error, gave_up }) {
    clearTimeout(replacement);
    if (error === undefined) running?.resolve(result);
    else running?.reject(new EngineError(error, gave_up));
    running = undefined;
    faults = 0;
  }

  /** @type {(cause: string, lasting?: boolean) => void} */
  function recover(cause, lasting) {
    stopWorker();
    faults += 1;
    if (faults < ATTEMPTS && !lasting) {
      replacement = setTimeout(replaceWorker, faults * RETRY_DELAY_MS);
      setStatus("loading", 0, "Restarting the engine");
    } else {
      fail(`${status.state === "ready" ? "The engine failed" : "The engine could not start"}. ${cause}`);
    }
  }

  /** @param {string} message */
  function fail(message) {
    rejectWaiting(new EngineError(message));
    addEventListener("online", start);
    setStatus("failed", 0, message);
  }

  /** @param {Error} reason */
  function rejectWaiting(reason) {
    for (const job of waiting.splice(0)) job.reject(reason);
  }

  /** @param {Job} job */
  function abort(job) {
    job.reject(job.options.signal?.reason);
    waiting = waiting.filter((other) => other !== job);
    if (job === running) replacement = setTimeout(replaceWorker, ABORT_GRACE_MS);
  }

  /** @type {Engine["call"]} */
  async function call(method, args = {}, options = {}) {
    const scheduled = ABOUT_A_DAY.includes(method) ? await scheduledPuzzles() : undefined;
    options.signal?.throwIfAborted();
    const argumentsJson = JSON.stringify(scheduled ? { ...args, scheduled } : args);
    const settled = new AbortController();
    const answer = new Promise((resolve, reject) => {
      /** @type {Job} */
      const job = { order: { type: "call", method, argumentsJson }, resolve, reject, options };
      options.signal?.addEventListener("abort", () => abort(job), { signal: settled.signal });
      waiting.push(job);
    });
    start();
    sendNext();
    return answer.finally(() => settled.abort());
  }

  return {
    start,
    retry: start,
    call,
    watch(listener) {
      listeners.add(listener);
      listener(status);
      return () => void listeners.delete(listener);
    },
    close() {
      stopWorker();
      removeEventListener("online", start);
      rejectWaiting(new DOMException("The engine was closed.", "AbortError"));
      setStatus("idle");
    },
  };
}
