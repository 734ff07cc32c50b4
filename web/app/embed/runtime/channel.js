// What the embeds of one site and build say to each other about the Python runtime that they share.

import { BUILD, SITE_URL } from "../../engine/data.js";
import { isRecord, isText } from "../../storage/shape.js";

/**
 * @typedef {{type: "call", id: string, method: string, args: object}
 *   | {type: "cancel", id: string}
 *   | {type: "result", id: string, result: unknown}
 *   | {type: "error", id: string, text: string, gaveUp: boolean}
 *   | {type: "status", status: import("../../engine/client.js").EngineStatus}
 *   | {type: "elected", rank: number}
 *   | {type: "ping"}
 *   | {type: "retry"}} Message
 */
/** @typedef {(message: Message) => void} Post */

export const RUNTIME_NAME = `noguess:${SITE_URL.pathname}:runtime:${BUILD}`;

const STATES = ["idle", "loading", "ready", "failed"];

/** @type {Record<Message["type"], (data: Record<string, any>) => boolean>} */
const SHAPES = {
  call: ({ id, method, args }) => isText(id) && isText(method) && isRecord(args),
  cancel: ({ id }) => isText(id),
  result: ({ id, result }) => isText(id) && result !== undefined,
  error: ({ id, text, gaveUp }) => isText(id) && isText(text) && typeof gaveUp === "boolean",
  status: ({ status }) => isRecord(status) && STATES.includes(status.state) && isText(status.message),
  elected: ({ rank }) => Number.isFinite(rank),
  ping: () => true,
  retry: () => true,
};

/**
 * @param {unknown} data
 * @returns {data is Message}
 */
function isMessage(data) {
  return isRecord(data) && Object.entries(SHAPES).some(([type, fits]) => data.type === type && fits(data));
}

/**
 * The sender hears its own messages too, so the embed that owns the runtime uses it like any other.
 * @param {Post} hear
 * @returns {{post: Post, reachesOthers: boolean}}
 */
export function openChannel(hear) {
  const channel = broadcastChannel();
  channel?.addEventListener("message", ({ data }) => isMessage(data) && hear(data));
  return {
    reachesOthers: channel !== null,
    post(message) {
      channel?.postMessage(message);
      queueMicrotask(() => hear(message));
    },
  };
}

function broadcastChannel() {
  try {
    return new BroadcastChannel(RUNTIME_NAME);
  } catch {
    // Missing, or refused along with storage in a frame of another site.
    return null;
  }
}
