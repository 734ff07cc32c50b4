// The first board doesn't wait for the code that shows arguments: it loads after Python, or when one is to be shown.

import { loadStyles } from "../ui/dom.js";

/** @type {typeof import("./argument.js") | undefined} Once it has loaded. */
export let argument;

export async function loadArgument() {
  try {
    argument ??= (
      await Promise.all([import("./argument.js"), loadStyles(new URL("argument.css", import.meta.url))])
    )[0];
    return argument;
  } catch (cause) {
    throw new Error("A part of the page could not be loaded. Check the connection, and reload the page.", { cause });
  }
}
