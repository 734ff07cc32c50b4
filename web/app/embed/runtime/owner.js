// The part of the one embed that runs Python for all.

import { createEngine, EngineError } from "../../engine/client.js";
import { messageOf } from "../../ui/dom.js";

/** @import { Message, Post } from "./channel.js" */

/** @param {Post} post */
export function becomeOwner(post) {
  const engine = createEngine();
  /** @type {Map<string, AbortController>} */
  const running = new Map();
  // Of two owners the later one stays; the fraction breaks a tie.
  const rank = Date.now() + Math.random();
  /** @type {import("../../engine/client.js").EngineStatus} */
  let status;

  /** @param {Extract<Message, {type: "call"}>} call */
  async function answer({ id, method, args }) {
    const controller = new AbortController();
    running.set(id, controller);
    try {
      post({ type: "result", id, result: await engine.call(method, args, { signal: controller.signal }) });
    } catch (error) {
      const gaveUp = error instanceof EngineError && error.gaveUp;
      if (!controller.signal.aborted) post({ type: "error", id, text: messageOf(error), gaveUp });
    } finally {
      running.delete(id);
    }
  }

  post({ type: "elected", rank });
  const unwatch = engine.watch((latest) => {
    status = latest;
    post({ type: "status", status });
  });

  return {
    rank,

    /** @param {Message} message */
    hear(message) {
      if (message.type === "ping") post({ type: "status", status });
      else if (message.type === "call" && !running.has(message.id)) answer(message);
      else if (message.type === "cancel") running.get(message.id)?.abort();
      else if (message.type === "retry") engine.retry();
    },

    /** Unanswered calls get no reply: their senders repeat them to the next owner. */
    resign() {
      unwatch();
      for (const controller of running.values()) controller.abort();
      engine.close();
    },
  };
}
