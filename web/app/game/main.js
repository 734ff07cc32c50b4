// Starts the game page and connects its modules.

import { createEngine } from "../engine/client.js";
import { loadLineup } from "../engine/data.js";
import { say } from "../text/say.js";
import { find, h, messageOf } from "../ui/dom.js";
import { applyTheme, storedTheme } from "../ui/theme.js";
import { loadDialogs, showDialog } from "./dialogs/on-demand.js";
import { keepStorage, watchInstall } from "./install.js";
import { followAddress, showAddressOf } from "./playing/address.js";
import { createCurrentGame } from "./playing/current-game.js";
import { finishOf } from "./playing/finish.js";
import { createSwitcher } from "./playing/switcher.js";
import { showCover } from "./screen/cover.js";
import { noticeArea } from "./screen/notices.js";
import { createTopBar } from "./screen/top-bar.js";

/** @import { OwnEngine } from "../engine/client.js" */
/** @import { Switcher } from "./playing/switcher.js" */
/** @import { CurrentGame } from "./playing/current-game.js" */
/**
 * @typedef {object} App
 * @property {OwnEngine} engine
 * @property {Lineup} lineup
 * @property {CurrentGame} current
 * @property {Switcher} switcher
 * @property {(dialog: "menu" | "picker" | "daily" | "backup") => void} open
 */

/** @param {Lineup} lineup */
function createApp(lineup) {
  const engine = createEngine();
  const bar = createTopBar(find(".bar"), {
    onMenu: () => app.open("menu"),
    onChoose: () => app.open("picker"),
    onDaily: () => app.open("daily"),
    onPause: () => switcher.togglePause(),
    onNewGame: () => switcher.startFresh(),
  });
  const current = createCurrentGame(find("#player"), {
    engine,
    onShow: showAddressOf,
    onChange(game) {
      bar.showGame(game);
      keepStorage(game);
    },
    onTime: bar.showTime,
    finish: (game) => finishOf(app, game),
  });
  current.player.foot.append(noticeArea);
  const switcher = createSwitcher({ engine, lineup, current, onChoose: () => app.open("picker") });
  /** @type {App} */
  const app = { engine, lineup, current, switcher, open: (dialog) => showDialog(dialog, app) };
  return app;
}

applyTheme(storedTheme());
try {
  const app = createApp(await loadLineup());
  await followAddress(app);
  watchInstall(app);
  app.engine.watch(({ state }) => {
    if (state !== "ready") return;
    // If these fail, the player hears of it on asking for a dialog, and a board is made when it is opened.
    loadDialogs().catch(() => {});
    import("./daily/ahead.js").then((daily) => daily.makeDailiesAhead(app.switcher.background)).catch(() => {});
  });
} catch (error) {
  showCover({
    title: say("The game could not start"),
    content: [h("p", {}, messageOf(error))],
    actions: [{ label: say("Try again"), variant: "primary", onClick: () => location.reload() }],
  });
}
