// A puzzle's features as flat lists of numbers, and back.

/** @typedef {import("../types.js").Cell} Cell */

/** Every pair of neighbouring cells: those side by side in reading order, then those one above the other.
 * @param {number} rows @param {number} cols @returns {[Cell, Cell][]} */
export function edges(rows, cols) {
  const cells = Array.from({ length: rows * cols }, (_, i) => [Math.floor(i / cols), i % cols]);
  return /** @type {[Cell, Cell][]} */ ([
    ...cells
      .filter(([, c]) => c + 1 < cols)
      .map(([r, c]) => [
        [r, c],
        [r, c + 1],
      ]),
    ...cells
      .filter(([r]) => r + 1 < rows)
      .map(([r, c]) => [
        [r, c],
        [r + 1, c],
      ]),
  ]);
}

/** @template T @param {T[]} items @param {number} cols @returns {T[][]} */
export function inRows(items, cols) {
  return Array.from({ length: items.length / cols }, (_, r) => items.slice(r * cols, (r + 1) * cols));
}

/** For each edge, 1 if it parts two regions. @param {number[][]} regions */
export function wallsOf(regions) {
  return edges(regions.length, regions[0].length).map(([[r, c], [s, d]]) => Number(regions[r][c] !== regions[s][d]));
}

/** What the walls enclose, numbered in reading order. @param {number[]} walls @param {number} rows @param {number} cols */
export function regionsWithin(walls, rows, cols) {
  /** @type {number[][]} */
  const joined = Array.from({ length: rows * cols }, () => []);
  edges(rows, cols).forEach(([[r, c], [s, d]], i) => {
    if (walls[i]) return;
    joined[r * cols + c].push(s * cols + d);
    joined[s * cols + d].push(r * cols + c);
  });
  const regions = joined.map(() => -1);
  for (let region = 0; regions.includes(-1); region++) {
    const reached = new Set([regions.indexOf(-1)]);
    for (const cell of reached) {
      regions[cell] = region;
      for (const neighbour of joined[cell]) reached.add(neighbour);
    }
  }
  return inRows(regions, cols);
}

/** For each edge, 1 if its first cell is the smaller, 2 if its second is, 3 if signs say both.
 * @param {number[][][]} less @param {number} rows @param {number} cols */
export function signsOf(less, rows, cols) {
  const pairs = new Set(less.map(String));
  return edges(rows, cols).map(([a, b]) => Number(pairs.has(`${a},${b}`)) + 2 * Number(pairs.has(`${b},${a}`)));
}

/** The `less` pairs, sorted. @param {number[]} signs @param {number} rows @param {number} cols */
export function pairsOf(signs, rows, cols) {
  /** @type {[Cell, Cell][]} */
  const pairs = [];
  edges(rows, cols).forEach(([a, b], i) => {
    if (signs[i] & 1) pairs.push([a, b]);
    if (signs[i] & 2) pairs.push([b, a]);
  });
  return pairs.sort(([a, b], [c, d]) => a[0] - c[0] || a[1] - c[1] || b[0] - d[0] || b[1] - d[1]);
}

/** @param {number[]} values */
export const maskOf = (values) => values.reduce((mask, value) => mask | (1 << (value - 1)), 0);

/** @param {number} mask */
export const valuesIn = (mask) => Array.from({ length: 17 }, (_, i) => i + 1).filter((v) => (mask >> (v - 1)) & 1);
