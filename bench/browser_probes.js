/** The half of browser.py that runs in the page. Times are in milliseconds, as the page sees them. */

const site = () => import("./noguess/noguess.js");

async function timed(work) {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}

export async function timeOurStart() {
  const { solve } = await site();
  const [time] = await timed(() => solve({ kind: "futoshiki", rows: 3, cols: 3 }));
  return time;
}

export async function timeStockStart() {
  const start = (onmessage, onerror) =>
    Object.assign(new Worker("stock.js", { type: "module" }), { onmessage, onerror });
  const [time] = await timed(() => new Promise(start));
  return time;
}

export async function timeCell(request, seeds, hinted) {
  const { generate } = await site();
  await timeOurStart();
  const times = { generate_ms: [], hint_ms: [] };
  for (let seed = 0; seed < seeds; seed++) {
    const [time, puzzle] = await timed(() => generate({ ...request, seed }));
    times.generate_ms.push(time);
    if (seed < hinted) times.hint_ms.push(...(await timeHints(puzzle)));
  }
  return times;
}

/** Follows hints to the end as the game does, writing each strike into the notes. */
async function timeHints(puzzle) {
  const { hint } = await site();
  const entries = puzzle.givens.map((row) => row.map(() => 0));
  const notes = puzzle.givens.map((row) => row.map(() => []));
  const times = [];
  for (;;) {
    const [time, { status, steps, candidates }] = await timed(() => hint({ ...puzzle, entries, notes }));
    if (status === "solved") return times;
    if (status !== "step") throw new Error(`Hints ended with "${status}".`);
    times.push(time);
    for (const [row, col, value] of steps.flatMap((step) => step.remove)) {
      candidates[row][col] = candidates[row][col].filter((candidate) => candidate !== value);
      notes[row][col] = candidates[row][col];
    }
    for (const [row, col, value] of steps.at(-1).place) {
      entries[row][col] = value;
      notes[row][col] = [];
    }
  }
}

export function addEmbeds(count) {
  document.head.append(Object.assign(document.createElement("script"), { src: "noguess/embed.js" }));
  for (let added = 0; added < count; added++) {
    const embed = document.body.appendChild(document.createElement("noguess-puzzle"));
    for (const [name, value] of Object.entries({ kind: "skyscrapers", size: 6, tier: "easy" })) {
      embed.setAttribute(name, value);
    }
  }
}
