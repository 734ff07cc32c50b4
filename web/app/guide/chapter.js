// One kind's part of the guide: its rules, its path, then its techniques tier by tier.

import { createBoard } from "../board/board.js";
import { h } from "../ui/dom.js";
import { capitalised } from "../ui/words.js";
import { createLesson } from "./lesson.js";
import { drawPath, drawPractice, nearestTechnique } from "./path.js";

/** @import {Kind, Position} from "../types.js" */
/** @import {Technique} from "./lesson.js" */
/** @typedef {{kinds: {name: string, example: Position, techniques: Technique[]}[]}} Guide */

/** @param {{kind: Kind, tiers: string[], guide: Guide, hasLesson: boolean}} config */
export function createChapter({ kind, tiers, guide, hasLesson }) {
  const entry = guide.kinds.find(({ name }) => name === kind.name);
  if (!entry) throw new Error(`It has nothing on ${kind.title}.`);
  const lessons = entry.techniques.map((technique) => {
    const practice = h("div", { class: "row" });
    return { ...technique, practice, element: createLesson(technique, practice) };
  });
  const ladder = tiers
    .map((tier) => ({ tier, taught: lessons.filter((lesson) => lesson.tier === tier) }))
    .filter(({ taught }) => taught.length > 0);

  const path = h("section", { class: "guide-path" });
  const sections = ladder.map(({ tier, taught }) =>
    h(
      "section",
      { class: "guide-tier" },
      h("h3", {}, capitalised(tier)),
      h("p", { class: "muted" }, kind.tier_lines[tier]),
      ...taught.map(({ element }) => element),
    ),
  );

  return {
    kind: kind.name,
    element: h("div", {}, rulesOf(kind, entry.example), path, ...sections),
    showProgress() {
      path.replaceChildren(...drawPath(kind, ladder, hasLesson));
      for (const lesson of lessons) lesson.practice.replaceChildren(...drawPractice(lesson));
    },
    /** @type {(technique?: string, tier?: string) => void} */
    goTo(technique, tier) {
      const { element } = nearestTechnique(lessons, technique, tier) ?? {};
      element?.focus({ preventScroll: true });
      element?.scrollIntoView();
    },
  };
}

/** @type {(kind: Kind, example: Position) => HTMLElement} */
function rulesOf({ title, other_names: otherNames, rules }, example) {
  const picture = h("div");
  const label = `A finished ${title} puzzle`;
  createBoard(picture, { puzzle: example, label, picture: true }).show({ entries: example.entries });
  const words = h(
    "div",
    { class: "stack" },
    h("h2", {}, title),
    otherNames.length > 0 && h("p", { class: "muted" }, `Also called ${otherNames.join(" or ")}.`),
    h("p", {}, rules),
    h("p", {}, "No puzzle here needs a guess. The techniques of its tier, and of those below, always finish it."),
  );
  return h("section", { class: "guide-rules" }, words, picture);
}
