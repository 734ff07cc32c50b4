// The menu: the way to everything that is not the board.

import { encode } from "../code/code.js";
import { positionOf } from "../play/state.js";
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { h, messageOf } from "../ui/dom.js";
import { openBackup } from "./backup-dialog.js";
import { openDaily } from "./daily-dialog.js";
import { newGame } from "./games.js";
import { installActions, offlineLine } from "./install.js";
import { lastingNotices, notify } from "./notices.js";
import { openKeyHelp, openSettings } from "./settings-dialog.js";
import { openShelf } from "./shelf.js";
import { openStatistics } from "./statistics.js";

/** @import { Play } from "../play/state.js" */
/** @import { Puzzle } from "../types.js" */
/** @import { Action } from "../ui/button.js" */
/** @import { App } from "./main.js" */

/** @param {unknown} error */
const reportFailure = (error) => notify({ text: `That could not be opened. ${messageOf(error)}`, urgent: true });

/**
 * @param {App} app
 * @returns {Action[]}
 */
const playActions = (app) => [
  { label: "Daily", icon: "calendar", onClick: () => openDaily(app) },
  { label: "Games in progress", icon: "play", onClick: () => openShelf(app) },
  { label: "Statistics", icon: "chart", onClick: () => openStatistics(app.catalogue) },
  { label: "Settings", icon: "settings", onClick: () => openSettings(app.keeper) },
];

/**
 * @param {App} app
 * @param {Play} play
 * @returns {Action[]}
 */
function puzzleActions({ engine }, play) {
  const position = positionOf(play);
  const share = () => import("../share/share.js").then(({ openShare }) => openShare({ engine, position }));
  return [
    { label: "Rules and guide", icon: "book", href: `guide.html#${position.kind}` },
    { label: "Walkthrough", icon: "steps", href: `walkthrough.html#${encode(play.puzzle)}` },
    { label: "Share", icon: "share", onClick: () => share().catch(reportFailure) },
    { label: "Print", icon: "print", href: `print.html#${encode(position)}` },
  ];
}

/**
 * @param {App} app
 * @returns {Action[]}
 */
function otherActions(app) {
  // A tier that comes with an import is only a claim.
  const onPuzzle = (/** @type {Puzzle} */ puzzle) => app.dealer.swapFor(newGame({ ...puzzle, tier: undefined }));
  const ask = () => import("../share/import.js").then(({ openImport }) => openImport({ engine: app.engine, onPuzzle }));
  return [
    { label: "Import a puzzle", icon: "upload", onClick: () => ask().catch(reportFailure) },
    { label: "Editor", icon: "pencil", href: "editor.html" },
    { label: "Worksheets", icon: "copy", href: "print.html" },
    { label: "Backup", icon: "download", onClick: () => openBackup(app) },
    { label: "Keyboard", icon: "keyboard", onClick: openKeyHelp },
    ...installActions(),
  ];
}

/** @param {App} app */
export function openGameMenu(app) {
  /** @param {Action} action */
  function item(action) {
    function onClick() {
      dialog.close();
      action.onClick?.();
    }
    return button({ variant: "quiet", ...action, onClick });
  }

  /** @type {(title: string, actions: Action[]) => Node} */
  const section = (title, actions) =>
    h("div", { class: "menu menu-section" }, h("h3", { class: "eyebrow" }, title), ...actions.map(item));

  const play = app.keeper.game()?.play;
  const notices = lastingNotices.map(({ text, action }) =>
    h("div", { class: "notice row" }, text, action && item({ ...action, variant: "primary", small: true })),
  );
  const about = `noguess ${app.catalogue.version} · ${offlineLine()} · `;
  const content = h(
    "div",
    { class: "stack" },
    ...notices,
    section("Play", playActions(app)),
    play && section("This puzzle", puzzleActions(app, play)),
    section("More", otherActions(app)),
    h("p", { class: "muted about" }, about, h("a", { href: "licences.txt" }, "Licences")),
  );
  const dialog = openDialog({ title: "Menu", content });
}
