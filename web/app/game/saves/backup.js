// Backing up and restoring. A restore only adds: what is on this device already is never lost to it.

import { isStarted } from "../../play/state.js";
import { readBackup, writeBackup } from "../../storage/backup-file.js";
import * as disk from "../../storage/disk.js";
import { pack, unpack } from "../../storage/record.js";
import { fingerprint } from "../../storage/store.js";
import { GAME, PREFERENCES } from "./formats.js";
import { copyOf, isSamePlay, loadGame } from "./games.js";

/** @import { Game } from "./games.js" */

const GAMES = "game/games/";
const TIMES = "game/times/";
const SWITCHES = "game/preferences";

/** @param {string} key */
const textOf = (key) => disk.readUnsaved(key) ?? disk.readSaved(key);

export function backupText() {
  return writeBackup(new Map(disk.keys("").map((key) => [key, textOf(key) ?? ""])));
}

/**
 * A game that stands differently here and in the backup is kept twice, unless one side has no move in it.
 * @param {string} id
 * @param {string} text The backup's record.
 * @returns {Game | undefined} What to store, over whatever has its id.
 */
function gameToAdd(id, text) {
  const [here, reading] = [loadGame(id), unpack(GAME, text)];
  if (!here || reading.status !== "sound") return undefined;
  const theirs = { id, ...reading.data };
  if (!isStarted(theirs.play) || isSamePlay(here, theirs)) return undefined;
  if (!isStarted(here.play)) return theirs;
  const copy = copyOf(theirs, `${id}-${fingerprint(text)}`);
  return textOf(GAMES + copy.id) === undefined ? copy : undefined;
}

/** @param {string} text The backup's switches, which hold for each one that has not been changed here. */
function mergedSwitches(text) {
  const [theirs, ours] = [text, textOf(SWITCHES) ?? ""].map((record) => unpack(PREFERENCES, record));
  if (theirs.status !== "sound" || ours.status !== "sound") return undefined;
  /** @type {Record<string, boolean>} */
  const defaults = PREFERENCES.check({});
  const changed = Object.entries(ours.data).filter(([key, value]) => value !== defaults[key]);
  return pack(PREFERENCES, { ...theirs.data, ...Object.fromEntries(changed) });
}

/**
 * @param {Map<string, string>} records
 * @returns {Map<string, string>} What to write.
 */
function additionsFrom(records) {
  const additions = new Map([...records].filter(([key]) => textOf(key) === undefined));
  for (const [key, text] of records) {
    const id = key.slice(GAMES.length);
    const game = key.startsWith(GAMES) && gameToAdd(id, text);
    if (!game) continue;
    const { id: place, ...saved } = game;
    additions.set(GAMES + place, pack(GAME, saved));
    const time = records.get(TIMES + id);
    if (time) additions.set(TIMES + place, time);
  }
  const switches = mergedSwitches(records.get(SWITCHES) ?? "");
  return switches ? additions.set(SWITCHES, switches) : additions;
}

/**
 * @param {string} text Throws, and changes nothing, if this is not a backup.
 * @returns {{games: number, results: number, unsaved: number}} How many were added, and how many found no room.
 */
export function restore(text) {
  const additions = [...additionsFrom(readBackup(text))];
  const unsaved = additions.filter(([key, record]) => disk.save(key, record) !== "saved").length;
  const count = (/** @type {string} */ prefix) => additions.filter(([key]) => key.startsWith(prefix)).length;
  return { games: count(GAMES), results: count("game/results/"), unsaved };
}
