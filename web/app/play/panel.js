// The panel that explains: a title, a sentence, maybe some buttons, and a pager when there are several pages.

import { button, setEnabled } from "../ui/button.js";
import { h, setChildren } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/**
 * @typedef {object} Page
 * @property {string} text
 * @property {string} [title]
 * @property {string} [guide] Where the title links to.
 * @property {string} [aside] For screen readers: what others see at once on the board.
 * @property {"hint" | "wrong" | "done"} [tone]
 * @property {import("../ui/button.js").Action[]} [actions]
 * @property {import("../board/view.js").View} [view] What the board shows beside it.
 */

/** @param {string} text A line must not break inside an order such as 1-3-5-4-2. */
const withOrdersWhole = (text) =>
  text.split(/(\d+(?:-\d+)+)/).map((part, at) => (at % 2 ? h("span", { class: "unbroken" }, part) : part));

/** @param {{onTurn: () => void, newTab?: boolean}} config */
export function createPanel({ onTurn, newTab = false }) {
  /** @type {Page[]} */
  let pages = [];
  let at = 0;
  const [previous, next] = [turnButton("Previous part", "previous", -1), turnButton("Next part", "next", 1)];
  const counter = h("span");
  const pager = h("div", { class: "panel-pager", hidden: true }, previous, counter, next);
  const status = h("div", { class: "panel-status", role: "status" });
  const actions = h("div", { class: "panel-actions row" });
  // Focusable, so that the keyboard can scroll a long reason on a small screen.
  const element = h("div", { class: "panel", tabindex: 0 }, pager, status, actions);

  /** @type {(label: string, icon: "previous" | "next", by: number) => HTMLElement} */
  function turnButton(label, iconName, by) {
    const onClick = () => {
      turnTo(at + by);
      onTurn();
    };
    return button({ label, icon: iconName, iconOnly: true, small: true, onClick });
  }

  /** @param {Page} page */
  function heading({ title, guide }) {
    const link = { href: guide, target: newTab && "_blank", title: "Read about this technique" };
    return title && h("p", { class: "panel-title" }, guide ? h("a", link, title, icon("book")) : title, " ");
  }

  /** @param {number} index */
  function turnTo(index) {
    const hadFocus = actions.contains(document.activeElement);
    at = index;
    /** @type {Page} */
    const page = pages[at] ?? { text: "" };
    const aside = page.aside && h("p", { class: "visually-hidden" }, ` ${page.aside}`);
    setChildren(status, heading(page), page.text && h("p", {}, ...withOrdersWhole(page.text)), aside);
    setChildren(actions, ...(page.actions ?? []).map((action) => button({ ...action, small: true })));
    element.dataset.tone = page.tone ?? "";
    element.scrollTop = 0;
    pager.hidden = pages.length < 2;
    counter.textContent = `${at + 1} of ${pages.length}`;
    setEnabled(previous, at > 0);
    setEnabled(next, at < pages.length - 1);
    if (hadFocus) element.focus({ preventScroll: true });
  }

  return {
    element,
    /** @returns {Page | undefined} */
    page: () => pages[at],
    reading: () => ({ pages, at }),
    /** @param {Page[]} shown */
    show(shown, first = 0) {
      pages = shown;
      turnTo(first);
    },
  };
}
