// Sheets may have been handed out already, so the set, its key and its layout must be there after a reload or next day.

import { isRecord, isText, need } from "../storage/shape.js";
import { openStore } from "../storage/store.js";

/** @import { Order } from "./items.js" */
/**
 * @typedef {object} Job What the page was last asked to print. A part that is missing takes its default.
 * @property {{code: string, tier?: string}[]} [set]
 * @property {Order[]} [orders]
 * @property {string} [heading]
 * @property {number} [perSheet]
 * @property {boolean} [withKey]
 * @property {boolean} [withCodes]
 * @property {boolean} [withEntries]
 */

export const PER_SHEET = [1, 2, 4, 6];

/** @type {import("../storage/store.js").Format<Job>} */
const JOB = {
  version: 1,
  check(job) {
    need(isRecord(job), "the worksheets");
    const { set = [], orders = [], heading = "", perSheet = 1 } = job;
    need(Array.isArray(set) && set.every((one) => isText(one?.code) && isText(one.tier ?? "")), "the set");
    need(Array.isArray(orders) && orders.every(isRecord), "the order");
    need(isText(heading) && PER_SHEET.includes(perSheet), "the layout");
    return job;
  },
};

/**
 * Each entry of a tab's history keeps its own job.
 * @param {boolean} isLasting Whether a new visit, too, opens on the latest job.
 */
export function recallJob(isLasting) {
  const store = isLasting ? openStore("print") : undefined;
  /** @type {{job?: Job, codes?: string[]}} Version 1.0 kept the codes alone. */
  const { job: own, codes } = history.state ?? {};
  /** @type {Job} */
  const job = own ?? (codes ? { set: codes.map((code) => ({ code })) } : store?.read("latest", JOB)) ?? {};

  function keepInHistory() {
    try {
      history.replaceState({ job }, "");
    } catch {
      // Safari limits how often, which fast typing can reach. The next change catches up.
    }
  }

  keepInHistory();
  return {
    job,
    /** @param {Job} changes */
    remember(changes) {
      Object.assign(job, changes);
      keepInHistory();
      store?.write("latest", JOB, job);
    },
  };
}
