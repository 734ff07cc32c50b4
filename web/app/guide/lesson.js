// One technique: what it is, an example that is lit and explained, and a fresh position to try it on.

import { createBoard } from "../board/board.js";
import { encode } from "../code/code.js";
import { annotate, pagesOfStep, tell } from "../play/argument.js";
import { createPanel } from "../play/panel.js";
import { button, setEnabled } from "../ui/button.js";
import { h, messageOf } from "../ui/dom.js";

/** @import {Engine, Position, Step} from "../types.js" */

/**
 * @typedef {object} Technique
 * @property {string} technique
 * @property {string} name
 * @property {string} tier
 * @property {string} explanation
 * @property {boolean} practise
 * @property {Position} position
 * @property {Step} step
 */

/** @type {(technique: Technique, engine: Engine) => HTMLElement} */
export function createLesson(technique, engine) {
  const { name, explanation, position, step } = technique;
  const picture = h("div", { class: "lesson-picture" });
  const board = createBoard(picture, {
    puzzle: position,
    label: `${name}: the example's board`,
    picture: true,
    annotate,
  });
  const draw = () => board.show({ entries: position.entries, ...panel.view() });
  const panel = createPanel({ onTurn: draw, tell });
  panel.show(
    pagesOfStep(step, position, position.notes ?? [], []).map((page) => ({
      ...page,
      title: "Example",
      guide: undefined,
    })),
  );
  draw();
  return h(
    "article",
    { class: "lesson", tabindex: -1 },
    h("div", { class: "lesson-idea" }, h("h4", {}, name), h("p", {}, explanation)),
    picture,
    h("div", { class: "lesson-example" }, panel.element, technique.practise && practiceRow(technique, engine)),
  );
}

/** @type {(technique: Technique, engine: Engine) => HTMLElement} */
function practiceRow({ technique, name, tier, position: { kind } }, engine) {
  const note = h("span", { class: "muted", "aria-live": "polite" });
  const start = button({ label: "Practise this", icon: "play", onClick: practise });
  const cancel = button({ label: "Cancel", variant: "quiet", onClick: () => search.abort() });
  let search = new AbortController();

  /** @type {(searching: boolean, text?: string) => void} */
  function show(searching, text = "") {
    if (!searching && document.activeElement === cancel) start.focus();
    setEnabled(start, !searching);
    cancel.hidden = !searching;
    note.textContent = text;
  }

  async function practise() {
    search = new AbortController();
    show(true, "Finding a fresh position…");
    try {
      const position = await engine.call("practise", { kind, technique, tier }, { signal: search.signal });
      show(false);
      location.assign(`index.html#${encode({ ...position, title: `Find: ${name}` })}`);
    } catch (error) {
      show(false, search.signal.aborted ? "" : messageOf(error));
    }
  }

  show(false);
  return h("div", { class: "row" }, start, cancel, note);
}
