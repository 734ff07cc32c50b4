// The game's store, and the small records in it that have no module of their own.

import { openStore, TROUBLE_TEXT } from "../../storage/store.js";
import { notify } from "../screen/notices.js";
import { PREFERENCES, SAID } from "./formats.js";

/** @import { Preferences } from "./formats.js" */
/** @import { Format } from "../../storage/record.js" */

export const store = openStore("game", {
  onTrouble: (trouble) => notify({ text: TROUBLE_TEXT[trouble], urgent: true, lasting: true }),
});

/**
 * The sound records whose names start with a prefix, by the rest of their names.
 * @template T
 * @param {string} prefix
 * @param {Format<T>} format
 * @returns {Map<string, T>}
 */
export function readAll(prefix, format) {
  const records = new Map();
  for (const name of store.names(prefix)) {
    const data = store.read(name, format);
    if (data !== undefined) records.set(name.slice(prefix.length), data);
  }
  return records;
}

export const readPreferences = () => store.read("preferences", PREFERENCES) ?? PREFERENCES.check({});

/** @param {Partial<Preferences>} change */
export function changePreferences(change) {
  store.write("preferences", PREFERENCES, { ...readPreferences(), ...change });
}

/**
 * True the first time that it is asked about a topic on this device.
 * @param {string} topic
 */
export const isFirstMention = (topic) => !store.read(`said/${topic}`, SAID) && store.write(`said/${topic}`, SAID, true);
