// The rarer moves, which live in a menu: the checkpoint and Restart.

import { makeMove } from "./state.js";

/** @import {Action} from "../ui/button.js" */
/** @import {Session} from "./session.js" */
/** @import {CellContent} from "./state.js" */
/** @typedef {(text: string) => void} Say */

/** @type {(session: Session, say: Say, contents: CellContent[], where: string) => void} */
function returnTo(session, say, contents, where) {
  const [before, after] = [session.play(), makeMove(session.play(), contents)];
  session.commit(after);
  say(after === before ? `This is ${where}.` : `Back at ${where}. Undo takes you to where you were.`);
}

/** @type {(session: Session, say: Say) => void} */
export const restart = (session, say) => returnTo(session, say, session.play().start, "the start");

/** @type {(session: Session, say: Say) => Action[]} */
export function rarerMoves(session, say) {
  const { checkpoint } = session.play();

  function setCheckpoint() {
    session.commit({ ...session.play(), checkpoint: session.play().contents });
    say("Checkpoint set. You can return to it from More.");
  }

  /** @type {Action | null | undefined} */
  const back = checkpoint && {
    label: "Return to the checkpoint",
    icon: "back",
    onClick: () => returnTo(session, say, checkpoint, "the checkpoint"),
  };
  return [
    { label: checkpoint ? "Move the checkpoint here" : "Set a checkpoint", icon: "flag", onClick: setCheckpoint },
    ...(back ? [back] : []),
    { label: "Restart", icon: "restart", onClick: () => restart(session, say) },
  ];
}
