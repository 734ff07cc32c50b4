// Checks for data that comes back from storage or from a file, where anything may have happened to it.

/**
 * @param {unknown} condition
 * @param {string} what The part that is checked, for the message.
 * @returns {asserts condition}
 */
export function need(condition, what) {
  if (!condition) throw new Error(`Missing or damaged: ${what}.`);
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * @param {unknown} value
 * @returns {value is number}
 */
export const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/**
 * @param {unknown} value
 * @returns {value is string}
 */
export const isText = (value) => typeof value === "string";

/** @type {(value: unknown, least: number, most: number) => boolean} */
export const isBetween = (value, least, most) => isCount(value) && value >= least && value <= most;

/** @type {(value: unknown, test: (item: any, index: number) => boolean, length?: number) => boolean} */
export const isList = (value, test, length) =>
  Array.isArray(value) && value.length === (length ?? value.length) && value.every(test);
