// The embed's talk with the page around it. embed.js is the other end.

import { applyTheme } from "../ui/theme.js";

const THEMES = ["light", "dark", "auto"];

/**
 * Any site may embed a puzzle, so these messages go to any origin. They hold nothing private.
 * @param {{noguess: "ready"} | {noguess: "height", height: number} | {noguess: "solved", kind: string, hints: number}} message
 */
export function tellHost(message) {
  if (parent !== window) parent.postMessage(message, "*");
}

/** Takes the theme from the page around. Call it at once: embed.js gives up on a frame that loads and says nothing. */
export function followHost() {
  addEventListener("message", ({ source, data }) => {
    if (source === parent && data?.noguess === "theme" && THEMES.includes(data.theme)) applyTheme(data.theme);
  });
  tellHost({ noguess: "ready" });
}

export function reportHeights() {
  // A browser may hold back a ResizeObserver in a frame that is out of sight, so the first report doesn't wait for it.
  reportHeight();
  new ResizeObserver(reportHeight).observe(document.body);
}

function reportHeight() {
  tellHost({ noguess: "height", height: Math.ceil(document.body.getBoundingClientRect().height) });
}
