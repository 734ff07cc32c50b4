// The first board doesn't wait for the dialogs: they load after Python, or when one is asked for.

import { loadStyles } from "../../ui/dom.js";
import { notify } from "../screen/notices.js";

/** @import { App } from "../main.js" */

export async function loadDialogs() {
  const [dialogs] = await Promise.all([import("./all.js"), loadStyles(new URL("dialogs.css", import.meta.url))]);
  return dialogs;
}

/**
 * @param {keyof typeof import("./all.js")} opener
 * @param {App} app
 */
export async function showDialog(opener, app) {
  const dialogs = await loadDialogs().catch(() => undefined);
  if (!dialogs) notify({ text: "That could not be opened. Check the connection, and reload the page.", urgent: true });
  // A slow connection invites a second press.
  else if (!document.querySelector("dialog[open]")) dialogs[opener](app);
}
