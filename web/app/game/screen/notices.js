// Short messages, one at a time. They float, so the board never shifts under a finger: a passing one over the
// header, and one that needs an answer at the foot of the screen.

import { button } from "../../ui/button.js";
import { find, h } from "../../ui/dom.js";

/** @import { Action } from "../../ui/button.js" */
/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {Action} [action]
 * @property {boolean} [urgent] It goes before the others, and stays until it is dismissed.
 * @property {boolean} [lasting] It is kept in the menu too.
 */

const PASSING_MILLISECONDS = 5000;

/** @type {Notice[]} The first is on show. */
const waiting = [];
/** @type {Notice[]} */
export const lastingNotices = [];

/** @param {Notice} notice */
const isPassing = ({ urgent, action }) => !urgent && !action;

/** @param {Notice} notice */
export function notify(notice) {
  const isSame = (/** @type {Notice} */ other) => other.text === notice.text;
  if (waiting.some(isSame)) return;
  if (notice.lasting && !lastingNotices.some(isSame)) lastingNotices.push(notice);
  if (notice.urgent) waiting.unshift(notice);
  else waiting.push(notice);
  if (waiting[0] === notice) showFirst();
}

/** @param {Notice} notice */
function dismiss(notice) {
  if (waiting[0] !== notice) return;
  waiting.shift();
  showFirst();
}

function showFirst() {
  const notice = waiting.at(0);
  find("#notices").replaceChildren(...(notice ? [toast(notice)] : []));
  if (notice && isPassing(notice)) setTimeout(() => dismiss(notice), PASSING_MILLISECONDS);
}

/** @param {Notice} notice */
function toast(notice) {
  const { text, action } = notice;
  if (isPassing(notice)) return h("p", { class: "toast passing" }, text);
  const close = () => dismiss(notice);
  const act = () => {
    close();
    action?.onClick?.();
  };
  return h(
    "div",
    { class: "toast" },
    h("p", {}, text),
    action && button({ ...action, onClick: act, variant: "primary", small: true }),
    button({ label: "Dismiss", icon: "close", iconOnly: true, variant: "quiet", small: true, onClick: close }),
  );
}
