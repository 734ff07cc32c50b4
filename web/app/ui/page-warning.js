// One line at the top of a page's <main>, for what went wrong.

import { find, h, messageOf } from "./dom.js";

const warning = h("p", { class: "notice error page-warning", role: "alert" });

/** @param {string} text Empty takes the warning away. */
export function warn(text) {
  warning.textContent = text;
  if (text) find("main").prepend(warning);
  else warning.remove();
}

/** @param {() => unknown} action */
export const warningOnFailure = (action) => async () => {
  try {
    await action();
  } catch (error) {
    warn(messageOf(error));
  }
};
