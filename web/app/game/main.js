// Starts the game page and joins its parts.

import { createEngine } from "../engine/client.js";
import { loadCatalogue } from "../engine/data.js";
import { find, h, messageOf } from "../ui/dom.js";
import { applyTheme, storedTheme } from "../ui/theme.js";
import { followAddress, showAddressOf } from "./address.js";
import { createBar } from "./bar.js";
import { showCover } from "./cover.js";
import { openDaily } from "./daily-dialog.js";
import { createDealer } from "./dealer.js";
import { finishOf } from "./finish.js";
import { keepStorage, watchInstall } from "./install.js";
import { createKeeper } from "./keeper.js";
import { openGameMenu } from "./menu.js";
import { openPicker } from "./picker.js";

/** @import { Engine } from "../engine/client.js" */
/** @import { Catalogue } from "../types.js" */
/** @import { Dealer } from "./dealer.js" */
/** @import { Keeper } from "./keeper.js" */
/** @typedef {{engine: Engine, catalogue: Catalogue, keeper: Keeper, dealer: Dealer}} App */

/** @param {Catalogue} catalogue */
function createApp(catalogue) {
  const engine = createEngine();
  const bar = createBar(find(".bar"), catalogue, {
    onMenu: () => openGameMenu(app),
    onChoose: () => openPicker(app),
    onDaily: () => openDaily(app),
    onPause: () => dealer.togglePause(),
    onNewGame: () => dealer.dealFresh(),
  });
  const keeper = createKeeper(find("#player"), {
    engine,
    catalogue,
    onShow: showAddressOf,
    onChange(game) {
      bar.showGame(game);
      keepStorage(game);
    },
    onTime: bar.showTime,
    finish: (game) => finishOf(app, game),
  });
  const dealer = createDealer({ engine, catalogue, keeper });
  /** @type {App} */
  const app = { engine, catalogue, keeper, dealer };
  return app;
}

applyTheme(storedTheme());
try {
  const app = createApp(await loadCatalogue());
  await followAddress(app);
  watchInstall(app);
} catch (error) {
  showCover({
    title: "The game could not start",
    content: [h("p", {}, messageOf(error))],
    actions: [{ label: "Try again", variant: "primary", onClick: () => location.reload() }],
  });
}
