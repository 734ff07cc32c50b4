// The rarer moves, which live in a menu.

import { clearColours, clearNotes, showsNotes } from "./edits.js";
import { leaveTrialFor, makeMove } from "./state.js";

/** @import {Action} from "../ui/button.js" */
/** @import {Session} from "./session.js" */
/** @import {CellContent} from "./state.js" */
/** @typedef {(text: string) => void} Say */

/** @type {(session: Session, say: Say, contents: CellContent[], where: string) => void} */
function returnTo(session, say, contents, where) {
  const [before, after] = [session.play(), leaveTrialFor(session.play(), contents)];
  session.commit(after);
  say(after === before ? `This is ${where}.` : `Back at ${where}. Undo takes you to where you were.`);
}

/** @type {(session: Session, say: Say) => void} */
export const restart = (session, say) => returnTo(session, say, session.play().start, "the start");

/**
 * Only those that can do something now.
 * @type {(session: Session, say: Say, perform: (command: "check" | "why" | "fill" | "trial") => void,
 *   withoutHelp?: boolean) => Action[]}
 */
export function rarerMoves(session, say, perform, withoutHelp) {
  const { checkpoint, contents, solved } = session.play();
  const helps = !solved && !withoutHelp;

  /** @type {(what: string, edit: (contents: CellContent[]) => CellContent[]) => Action} */
  const clearing = (what, edit) => ({
    label: `Clear all ${what}`,
    icon: "erase",
    onClick() {
      session.commit(makeMove(session.play(), edit(session.play().contents)));
      say(`All ${what} are cleared. Undo brings them back.`);
    },
  });

  /** @type {(Action | false | null | undefined)[]} */
  const moves = [
    helps && { label: "Check", icon: "check", onClick: () => perform("check") },
    helps && { label: "Why not this digit?", icon: "why", onClick: () => perform("why") },
    !solved && { label: "Start a trial", icon: "flag", onClick: () => perform("trial") },
    helps && { label: "Fill in all notes", icon: "fill", onClick: () => perform("fill") },
    contents.some(showsNotes) && clearing("notes", clearNotes),
    contents.some(({ colour }) => colour) && clearing("colours", clearColours),
    checkpoint && {
      label: "Return to the checkpoint",
      icon: "back",
      onClick: () => returnTo(session, say, checkpoint, "the checkpoint"),
    },
    { label: "Restart", icon: "restart", onClick: () => restart(session, say) },
  ];
  return moves.flatMap((move) => move || []);
}
