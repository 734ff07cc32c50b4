// An engine for embeds: however many are in play, one of them runs Python and answers the calls of all.

import { EngineError } from "../../engine/client.js";
import { openChannel } from "./channel.js";
import { joinElection } from "./election.js";
import { becomeOwner } from "./owner.js";

/** @import { Engine, EngineStatus } from "../../engine/client.js" */
/** @import { Message } from "./channel.js" */
/** @typedef {{call: Message, resolve: (result: any) => void, reject: (reason: unknown) => void}} Waiting */

const PING_MS = 500;
// Silence is counted in pings and not in time, so an embed that was itself asleep blames nobody.
const PINGS_BEFORE_TAKEOVER = 8;

/** @returns {Engine} */
export function createSharedEngine() {
  /** @type {Set<(status: EngineStatus) => void>} */
  const listeners = new Set();
  /** @type {EngineStatus} */
  let status = { state: "idle", fraction: 0, message: "" };
  /** @type {ReturnType<typeof connect> | undefined} */
  let connection;

  /** @param {EngineStatus} latest */
  function report(latest) {
    if (JSON.stringify(latest) === JSON.stringify(status)) return;
    status = latest;
    for (const listener of listeners) listener(status);
  }

  return {
    call(method, args = {}, { signal } = {}) {
      connection ??= connect(report);
      return connection.call(method, args, signal);
    },
    watch(listener) {
      listeners.add(listener);
      listener(status);
      return () => listeners.delete(listener);
    },
    retry: () => connection?.retry(),
  };
}

/** @param {(status: EngineStatus) => void} report */
function connect(report) {
  /** @type {Map<string, Waiting>} */
  const waiting = new Map();
  /** @type {ReturnType<typeof becomeOwner> | null} */
  let owner = null;
  let ownerHeard = false;
  let unansweredPings = 0;

  const { post, reachesOthers } = openChannel(hear);
  const election = joinElection({ alone: !reachesOthers, onWon: own, onLost: resign });

  function own() {
    owner ??= becomeOwner(post);
  }

  function resign() {
    owner?.resign();
    owner = null;
  }

  /** @param {string} id */
  function settle(id) {
    const request = waiting.get(id);
    waiting.delete(id);
    return request;
  }

  /** @param {Message} message */
  function hear(message) {
    owner?.hear(message);
    if (message.type === "result") {
      settle(message.id)?.resolve(message.result);
    } else if (message.type === "error") {
      settle(message.id)?.reject(new EngineError(message.text, message.gaveUp));
    } else if (message.type === "status") {
      ownerHeard = true;
      unansweredPings = 0;
      report(message.status);
    } else if (message.type === "elected") {
      if (owner && owner.rank < message.rank) resign();
      for (const { call } of waiting.values()) post(call);
    }
  }

  function ping() {
    unansweredPings += 1;
    post({ type: "ping" });
  }

  function watchOwner() {
    if (owner || waiting.size === 0) return;
    const ownerExpected = ownerHeard || election.hasLocks();
    if (unansweredPings < (ownerExpected ? PINGS_BEFORE_TAKEOVER : 2)) return ping();
    unansweredPings = 0;
    election.takeOver();
  }

  ping();
  setInterval(watchOwner, PING_MS);

  return {
    /** @type {(method: string, args: object, signal?: AbortSignal) => Promise<any>} */
    call: (method, args, signal) =>
      new Promise((resolve, reject) => {
        signal?.throwIfAborted();
        const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
        /** @type {Message} */
        const call = { type: "call", id, method, args };
        waiting.set(id, { call, resolve, reject });
        signal?.addEventListener("abort", () => {
          settle(id)?.reject(signal.reason);
          post({ type: "cancel", id });
        });
        post(call);
      }),
    retry: () => post({ type: "retry" }),
  };
}
