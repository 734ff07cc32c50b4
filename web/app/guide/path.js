// A kind's path: its rules, then its techniques in order, each with its drill and a whole board that needs it.

import { encode } from "../code/code.js";
import { boardOf, DRILLS_TO_PASS, drillsDone, knowsRules, markBoardBegun } from "../course/progress.js";
import { guideUrl } from "../play/pages.js";
import { button, setEnabled } from "../ui/button.js";
import { h, messageOf } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import {Engine, Kind} from "../types.js" */
/** @import {Technique} from "./lesson.js" */

/**
 * A technique may turn up in a hint at a tier above the one that it is taught at.
 * @type {<T extends {technique: string, tier: string}>(taught: T[], id?: string, tier?: string) => T | undefined}
 */
export function nearestTechnique(taught, id, tier) {
  const named = taught.filter(({ technique }) => technique === id);
  return named.find((one) => one.tier === tier) ?? named[0];
}

/** @param {Technique} technique */
function progressIn(technique) {
  const { kind } = technique.position;
  const [drills, board] = [drillsDone(kind, technique), boardOf(kind, technique)];
  return { drills, board, isDone: drills === DRILLS_TO_PASS && (board.solved || !technique.has_board) };
}

const tick = () => h("span", { class: "path-tick" }, icon("check"), h("span", { class: "visually-hidden" }, " done"));

/**
 * @param {Kind} kind
 * @param {{tier: string, taught: Technique[]}[]} ladder
 * @param {boolean} hasLesson
 */
export function drawPath({ name }, ladder, hasLesson) {
  const techniques = ladder.flatMap(({ taught }) => taught);
  const left = techniques.filter((technique) => !progressIn(technique).isDone);
  const rules = `practice.html#${name}`;
  const isNew = hasLesson && !knowsRules(name) && techniques.every((technique) => !progressIn(technique).drills);
  const next = isNew
    ? { label: "Start with the rules", href: rules }
    : left[0] && { label: `Next: ${left[0].name}`, href: guideUrl(name, left[0]) };
  /** @type {(heading: string, links: HTMLElement[]) => HTMLElement[]} */
  const row = (heading, links) => [h("dt", { class: "eyebrow" }, heading), h("dd", {}, ...links)];
  /** @param {Technique} technique */
  const link = (technique) =>
    h("a", { href: guideUrl(name, technique) }, technique.name, !left.includes(technique) && tick());
  const rows = [
    ...(hasLesson ? row("Rules", [h("a", { href: rules }, "Learn by playing", knowsRules(name) && tick())]) : []),
    ...ladder.flatMap(({ tier, taught }) => row(tier, taught.map(link))),
  ];
  const count = h(
    "p",
    { class: "muted" },
    `${techniques.length - left.length} of ${techniques.length} techniques done`,
  );
  return [
    h(
      "div",
      { class: "row" },
      h("div", {}, h("h3", {}, "Your path"), count),
      next && button({ ...next, variant: "primary" }),
    ),
    h("dl", { class: "guide-contents" }, ...rows),
  ];
}

/** @type {(technique: Technique, engine: Engine) => HTMLElement[]} The way to its drill, and to its whole board. */
export function drawPractice(technique, engine) {
  const { name, tier, position } = technique;
  const { drills, board } = progressIn(technique);
  const isPassed = drills === DRILLS_TO_PASS;
  const drill = button({
    label: drills > 0 ? `Drill: ${drills} of ${DRILLS_TO_PASS}` : "Drill",
    href: `practice.html#${position.kind}/${technique.technique}/${tier}`,
    icon: isPassed ? "check" : "play",
    variant: isPassed ? undefined : "primary",
  });
  if (!technique.has_board) return [drill];
  const start = button({
    label: board.solved ? "Solved: another board" : board.begun ? "Go on with the board" : "A whole board",
    icon: board.solved ? "check" : undefined,
    variant: isPassed && !board.solved ? "primary" : undefined,
    onClick: () => (board.begun ? location.assign(`index.html#${board.begun}`) : makeBoard()),
  });
  const note = h("span", { class: "muted", "aria-live": "polite" });
  const cancel = button({ label: "Cancel", variant: "quiet", onClick: () => search.abort() });
  let search = new AbortController();

  /** @type {(searching: boolean, text?: string) => void} */
  function show(searching, text = "") {
    if (!searching && document.activeElement === cancel) start.focus();
    setEnabled(start, !searching);
    cancel.hidden = !searching;
    note.textContent = text;
  }

  async function makeBoard() {
    search = new AbortController();
    show(true, "Making a board that needs it. For a rare technique, this takes a while…");
    const wanted = { kind: position.kind, size: [position.rows, position.cols], tier, requires: technique.technique };
    try {
      const made = await engine.call("generate", { ...wanted, timeout: null }, { signal: search.signal });
      const puzzle = { ...made, title: `Needs: ${name}` };
      markBoardBegun(puzzle, technique);
      show(false);
      location.assign(`index.html#${encode(puzzle)}`);
    } catch (error) {
      show(false, search.signal.aborted ? "" : messageOf(error));
    }
  }

  show(false);
  return [drill, start, cancel, note];
}
