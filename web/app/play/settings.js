// The player's settings, with the words that offer them.

import { isRecord } from "../storage/shape.js";

/** @typedef {typeof DEFAULT_SETTINGS} Settings */

export const DEFAULT_SETTINGS = {
  markConflicts: true,
  lightEqual: true,
  dimFinished: true,
  showReach: true,
  showReference: true,
  clearNotes: true,
  digitFirst: false,
};

/** @type {Settings} Nothing that applies a rule for the player. */
export const UNAIDED_SETTINGS = {
  ...DEFAULT_SETTINGS,
  markConflicts: false,
  dimFinished: false,
  showReach: false,
  showReference: false,
  clearNotes: false,
};

/** @type {{key: keyof Settings, label: string, detail: string}[]} */
export const SETTING_CHOICES = [
  { key: "markConflicts", label: "Flag broken rules", detail: "Flags digits, clues and signs that clash." },
  { key: "lightEqual", label: "Light equal digits", detail: "Shows where else the selected digit stands." },
  { key: "dimFinished", label: "Dim finished clues", detail: "Fades clues and signs once they are met." },
  { key: "showReach", label: "Show reach", detail: "Outlines how far the selected value reaches." },
  {
    key: "showReference",
    label: "Show lines",
    detail: "Shows the selected cell's lines under the board: their sets, or their skylines.",
  },
  { key: "clearNotes", label: "Tidy notes", detail: "A digit clears itself from the cells that it rules out." },
  { key: "digitFirst", label: "Digit first", detail: "Pick a digit on the pad, then the cells for it." },
];

/**
 * @param {unknown} data Whatever is missing or unreadable gets its default.
 * @returns {Settings}
 */
export function readSettings(data) {
  const settings = { ...DEFAULT_SETTINGS };
  for (const { key } of SETTING_CHOICES) {
    if (isRecord(data) && typeof data[key] === "boolean") settings[key] = data[key];
  }
  return settings;
}
