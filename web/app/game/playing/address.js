// The address says which game a tab shows: #CODE for a linked puzzle, the history entry for any other.

import { CodeError, decode, encode } from "../../code/code.js";
import { checkForUpdate } from "../../offline/offline.js";
import { positionOf } from "../../play/state.js";
import { fingerprint } from "../../storage/store.js";
import { messageOf } from "../../ui/dom.js";
import { gameToResume, loadGame, newGame } from "../saves/games.js";
import { notify } from "../screen/notices.js";

/** @import { Catalogue } from "../../types.js" */
/** @import { Game } from "../saves/games.js" */
/** @import { App } from "../main.js" */

/**
 * @param {string | undefined} id
 * @param {string | undefined} code
 */
function setAddress(id, code) {
  history.replaceState({ game: id }, "", location.pathname + location.search + (code ? `#${code}` : ""));
}

/** @param {Game} game */
export const showAddressOf = ({ id, link }) => setAddress(id, link);

/**
 * Lets a game that could not be saved outlive a reload.
 * @param {Game} game
 */
export const carryInAddress = ({ play }) => setAddress(undefined, encode(positionOf(play)));

/**
 * A link is a game of its own, beside the others: the same link leads back to it.
 * @param {string} code
 * @param {Catalogue} catalogue
 */
function linkedGame(code, catalogue) {
  const position = decode(code, catalogue);
  const here = gameOfEntry();
  return here?.link === code ? here : newGame(position, { id: `link-${fingerprint(code)}`, link: code });
}

const gameOfEntry = () => (history.state?.game ? loadGame(history.state.game) : undefined);

/** @param {App} app */
async function openOwnGame({ switcher }) {
  const game = gameOfEntry() ?? gameToResume();
  if (game) switcher.show(game);
  else await switcher.startFresh();
}

/** @param {App} app */
async function open(app) {
  const code = location.hash.slice(1);
  if (!code) return openOwnGame(app);
  try {
    app.switcher.swapFor(linkedGame(code, app.catalogue));
  } catch (error) {
    if (!app.current.game()) await openOwnGame(app);
    notify({ text: messageOf(error), urgent: true });
    // The code stays in the address, to be mended by hand or opened by the next version.
    setAddress(app.current.game()?.id, code);
    if (error instanceof CodeError && error.newer) checkForUpdate();
  }
}

/** @param {App} app */
export function followAddress(app) {
  addEventListener("hashchange", () => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    open(app);
  });
  return open(app);
}
