// The CODE of a link: a whole puzzle in letters and digits. The twin of py/noguess/formats/code.py.

import { BitReader, BitWriter, CHECK_LENGTH, checksum } from "./bits.js";
import { CodeError, damaged } from "./error.js";
import { edges, inRows, maskOf, pairsOf, regionsWithin, signsOf, valuesIn, wallsOf } from "./features.js";
import { checkKind, checkSize, checkValues } from "./limits.js";

export { CodeError };

/** @typedef {import("../types.js").Position} Position */

const SHAPE = /^1([a-z]+)0([0-9A-Za-z]+)$/;
const LATER_VERSION = /^([2-9]|1[0-9])[0-9A-Za-z]{11}/;
const LONGEST_CODE = 1_000_000;
const SIDE_BITS = 6;
const TITLE_LENGTH_BITS = 20;

/**
 * The code of a puzzle, with its title, entries and notes where it has them.
 * @param {Position} position
 * @returns {string}
 */
export function encode({ kind, rows, cols, givens, regions, top, bottom, left, right, less, entries, notes, title }) {
  const bits = new BitWriter();
  /** @param {number[] | null | undefined} values */
  const optional = (values) => {
    bits.number(Number(Boolean(values)), 1);
    if (values) bits.list(values);
  };
  bits.number(rows, SIDE_BITS);
  bits.number(cols, SIDE_BITS);
  bits.list(givens?.flat() ?? []);
  optional(regions && wallsOf(regions));
  const sides = [top, bottom, left, right];
  optional(sides.some(Boolean) ? sides.flatMap((side, i) => side ?? Array(i < 2 ? cols : rows).fill(0)) : null);
  optional(less && signsOf(less, rows, cols));
  optional(entries?.flat());
  optional(notes?.flat().map(maskOf));
  const titleBytes = [...new TextEncoder().encode(title ?? "")];
  bits.number(Number(titleBytes.length > 0), 1);
  if (titleBytes.length) {
    bits.number(titleBytes.length, TITLE_LENGTH_BITS);
    bits.list(titleBytes);
  }
  const text = `1${kind}0${bits.text()}`;
  return text + checksum(text);
}

/**
 * The puzzle in a code. Throws a CodeError for one that is damaged, newer, or could not be drawn.
 * @param {string} code
 * @param {{kinds: import("./limits.js").KindLimits[]}} [catalogue] Holds the puzzle to its kind's limits too.
 * @returns {Position}
 */
export function decode(code, catalogue) {
  if (code.length > LONGEST_CODE) throw new CodeError("This link is past the limit of 1 MB.");
  if (LATER_VERSION.test(code)) throw new CodeError("This link was made by a newer version of noguess.", true);
  const text = code.slice(0, -CHECK_LENGTH);
  const parts = SHAPE.exec(text);
  if (!parts || code !== text + checksum(text)) throw damaged();
  const puzzle = unpack(parts[1], new BitReader(parts[2]));
  checkValues(puzzle);
  // A puzzle has one code. This refuses spare bits, walls that part nothing and a title that isn't UTF-8.
  if (encode(puzzle) !== code) throw damaged();
  if (catalogue) checkKind(puzzle, catalogue.kinds);
  return puzzle;
}

/** @param {string} kind @param {BitReader} bits @returns {Position} */
function unpack(kind, bits) {
  const [rows, cols] = [bits.number(SIDE_BITS), bits.number(SIDE_BITS)];
  checkSize(rows, cols);
  const [cellCount, edgeCount] = [rows * cols, edges(rows, cols).length];
  /** @type {Position} */
  const puzzle = { format: 1, kind, rows, cols, givens: inRows(bits.list(cellCount), cols) };
  if (bits.number(1)) puzzle.regions = regionsWithin(bits.list(edgeCount), rows, cols);
  if (bits.number(1)) {
    const clues = bits.list(2 * (rows + cols));
    [puzzle.top, puzzle.bottom, puzzle.left, puzzle.right] = [cols, cols, rows, rows].map((n) => clues.splice(0, n));
  }
  if (bits.number(1)) puzzle.less = pairsOf(bits.list(edgeCount), rows, cols);
  if (bits.number(1)) puzzle.entries = inRows(bits.list(cellCount), cols);
  if (bits.number(1)) puzzle.notes = inRows(bits.list(cellCount).map(valuesIn), cols);
  if (bits.number(1)) {
    const titleBytes = Uint8Array.from(bits.list(bits.number(TITLE_LENGTH_BITS)));
    puzzle.title = new TextDecoder("utf-8", { ignoreBOM: true }).decode(titleBytes);
  }
  return puzzle;
}
