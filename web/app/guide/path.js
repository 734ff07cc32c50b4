// A kind's path: its rules, then its techniques in order, each with its drill and a whole board that needs it.

import { decode, encode } from "../code/code.js";
import { boardOf, DRILLS_TO_PASS, drillsDone, knowsRules, markBoardBegun } from "../course/progress.js";
import { guideUrl } from "../play/pages.js";
import { button } from "../ui/button.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import {Kind} from "../types.js" */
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
  return { drills, board, isDone: drills === DRILLS_TO_PASS && (board.solved || !technique.board) };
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

/** @type {(technique: Technique) => HTMLElement[]} The way to its drill, and to its whole board. */
export function drawPractice(technique) {
  const { name, tier, position } = technique;
  const { drills, board } = progressIn(technique);
  const isPassed = drills === DRILLS_TO_PASS;
  const drill = button({
    label: drills > 0 ? `Drill: ${drills} of ${DRILLS_TO_PASS}` : "Drill",
    href: `practice.html#${position.kind}/${technique.technique}/${tier}`,
    icon: isPassed ? "check" : "play",
    variant: isPassed ? undefined : "primary",
  });
  if (!technique.board) return [drill];
  const puzzle = { ...decode(technique.board), title: `Needs: ${name}` };
  const whole = button({
    label: board.solved ? "Board solved" : board.begun ? "Go on with the board" : "A whole board",
    href: `index.html#${board.begun ?? encode(puzzle)}`,
    icon: board.solved ? "check" : undefined,
    variant: isPassed && !board.solved ? "primary" : undefined,
    onClick: () => board.begun || markBoardBegun(puzzle, technique),
  });
  return [drill, whole];
}
