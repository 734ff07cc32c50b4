import { button } from "./button.js";
import { h, setChildren } from "./dom.js";
// A page may load its dialogs on demand, but after a reload its history can already hold an entry for one.
import "./history.js";

/**
 * The slim bar at the top of a page, with its heading.
 * @param {{title: string, subtitle?: string, home?: boolean, controls?: Node[]}} config
 */
export function createHeader({ title, subtitle, home = false, controls = [] }) {
  const heading = h("h1");
  const back =
    home &&
    button({ label: "Back to the game", href: "index.html#back", icon: "back", iconOnly: true, variant: "quiet" });

  /** @type {(title: string, subtitle?: string) => void} */
  const setTitle = (main, minor) => setChildren(heading, main, minor && h("small", {}, ` ${minor}`));

  setTitle(title, subtitle);
  return { element: h("header", { class: "page-header" }, back, heading, ...controls), setTitle };
}
