// Backing up and restoring. A restore only adds: what is on this device already is never lost to it.

import { isStarted } from "../../play/state.js";
import { readBackup, writeBackup } from "../../storage/backup-file.js";
import * as disk from "../../storage/disk.js";
import { unpack } from "../../storage/record.js";
import { fingerprint } from "../../storage/store.js";
import { GAME } from "./formats.js";
import { isSamePlay, loadGame } from "./games.js";

const GAMES = "game/games/";
const TIMES = "game/times/";

/** @param {string} key */
const textOf = (key) => disk.readUnsaved(key) ?? disk.readSaved(key);

export function backupText() {
  return writeBackup(new Map(disk.keys("").map((key) => [key, textOf(key) ?? ""])));
}

/**
 * A game that stands differently here and in the backup is kept twice, unless one side has no move in it.
 * @param {string} id
 * @param {string} text The backup's record.
 * @returns {string | undefined} The id under which to store it, over whatever is there.
 */
function placeFor(id, text) {
  const [here, reading] = [loadGame(id), unpack(GAME, text)];
  if (!here || reading.status !== "sound") return undefined;
  if (!isStarted(reading.data.play) || isSamePlay(here, { id, ...reading.data })) return undefined;
  if (!isStarted(here.play)) return id;
  const copy = `${id}-${fingerprint(text)}`;
  return textOf(GAMES + copy) === undefined ? copy : undefined;
}

/**
 * @param {Map<string, string>} records
 * @returns {Map<string, string>} What to write.
 */
function additionsFrom(records) {
  const additions = new Map([...records].filter(([key]) => textOf(key) === undefined));
  for (const [key, text] of records) {
    const id = key.slice(GAMES.length);
    const place = key.startsWith(GAMES) && placeFor(id, text);
    if (!place) continue;
    additions.set(GAMES + place, text);
    const time = records.get(TIMES + id);
    if (time) additions.set(TIMES + place, time);
  }
  return additions;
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
