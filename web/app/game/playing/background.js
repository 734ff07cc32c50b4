// A second engine, for work that nobody is waiting for, so that a hint never queues behind it.

import { createEngine } from "../../engine/client.js";

/** @import { Engine } from "../../engine/client.js" */

/**
 * It starts once the first engine has downloaded Python, and lives only while it has work.
 * @param {Engine} first
 * @returns {Pick<Engine, "call">}
 */
export function createBackground(first) {
  const downloaded = new Promise((resolve) => first.watch(({ state }) => state === "ready" && resolve(undefined)));
  const engine = createEngine();
  let calls = 0;
  return {
    async call(method, args, options) {
      calls += 1;
      try {
        await downloaded;
        return await engine.call(method, args, options);
      } finally {
        calls -= 1;
        // One answer often leads straight to the next call.
        setTimeout(() => calls === 0 && engine.close());
      }
    },
  };
}
