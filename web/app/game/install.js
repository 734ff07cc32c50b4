// The page's side of being an app: offline play, updates, installing, and storage that lasts.

import { watchOffline } from "../offline/offline.js";
import { isStarted } from "../play/state.js";
import { showDialog } from "./dialogs/on-demand.js";
import { carryInAddress } from "./playing/address.js";
import { gamesInProgress } from "./saves/games.js";
import { allResults } from "./saves/results.js";
import { isFirstMention } from "./saves/store.js";
import { notify } from "./screen/notices.js";

/** @import { Action } from "../ui/button.js" */
/** @import { Game } from "./saves/games.js" */
/** @import { App } from "./main.js" */

/** Only iOS says this: true in the installed app, false in the browser. */
export const standalone = "standalone" in navigator && navigator.maxTouchPoints > 0 ? navigator.standalone : undefined;

let isReadyOffline = false;
let hasAskedToKeep = false;
/** @type {(Event & {prompt?: () => void}) | undefined} */
let installOffer;

export const offlineLine = () => (isReadyOffline ? "Ready to play offline" : "Not yet stored for offline play");

/** @returns {Action[]} */
export function installActions() {
  function install() {
    installOffer?.prompt?.();
    installOffer = undefined;
  }
  return installOffer ? [{ label: "Install the app", icon: "home", onClick: install }] : [];
}

/**
 * Asks the browser never to clear our storage. Some put the question to the player, so it waits for a move.
 * @param {Game} game
 */
export function keepStorage({ play }) {
  if (hasAskedToKeep || !isStarted(play)) return;
  hasAskedToKeep = true;
  navigator.storage?.persist?.().catch(() => false);
}

/**
 * Says once, in the installed app and in a browser that has progress, that it can be carried over.
 * @param {App} app
 */
function offerCarryOver(app) {
  if (standalone === undefined) return;
  const hasProgress = allResults().length + gamesInProgress().length > 0;
  if (standalone === hasProgress || !isFirstMention(standalone ? "carry-in" : "carry-out")) return;
  const text = standalone
    ? "Played in the browser before? Bring your progress."
    : "Installing the app? Take your progress along.";
  notify({ text, action: { label: "Carry it over", onClick: () => showDialog("openBackup", app) } });
}

/** @param {App} app */
export function watchInstall(app) {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installOffer = event;
  });
  offerCarryOver(app);
  watchOffline({
    onReady() {
      isReadyOffline = true;
      if (isFirstMention("offline")) notify({ text: `${offlineLine()}.` });
    },
    onUpdate(apply) {
      function update() {
        const game = app.current.game();
        if (game && !app.current.isSaved()) carryInAddress(game);
        apply();
      }
      const action = { label: "Update", onClick: update };
      notify({ text: "A new version is ready. Your game is kept.", action, urgent: true, lasting: true });
    },
  });
}
