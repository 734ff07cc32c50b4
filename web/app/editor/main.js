// The editor page: holds the draft in hand, and joins the desk, the verdict and the ways out.

import { decode } from "../code/code.js";
import { createEngine } from "../engine/client.js";
import { loadCatalogue } from "../engine/data.js";
import { commandOf } from "../play/keys.js";
import { TROUBLE_TEXT } from "../storage/store.js";
import { button, setEnabled } from "../ui/button.js";
import { find, h } from "../ui/dom.js";
import { createHeader } from "../ui/header.js";
import { warn, warningOnFailure } from "../ui/page-warning.js";
import { applyTheme, storedTheme } from "../ui/theme.js";
import { puzzleName } from "../ui/words.js";
import { createDesk } from "./desk.js";
import { openDraftList, openNewDraft } from "./dialogs.js";
import { edited, newDraft, openDrafts, redone, undone } from "./drafts.js";
import { blankPuzzle } from "./edits.js";
import { createOutlets } from "./outlets.js";
import { createVerdict } from "./verdict.js";

/** @import { Catalogue, Position, Puzzle } from "../types.js" */
/** @import { Draft } from "./drafts.js" */

const TAKES_OWN_KEYS = "dialog, select, input:not([type=radio])";

/** @param {Catalogue} catalogue */
function startEditor(catalogue) {
  const engine = createEngine();
  const drafts = openDrafts((trouble) => warn(TROUBLE_TEXT[trouble]));
  const [firstKind] = catalogue.kinds;
  let draft = drafts.all().at(0) ?? newDraft(blankPuzzle(firstKind, firstKind.offers[0]));
  /** @type {ReturnType<typeof createDesk> | undefined} */
  let desk;

  const verdict = createVerdict({ engine, tiers: catalogue.tiers, onLight: (view) => desk?.light(view), onMade: edit });
  const undo = button({
    label: "Undo",
    icon: "undo",
    iconOnly: true,
    variant: "quiet",
    onClick: () => change(undone(draft)),
  });
  const redo = button({
    label: "Redo",
    icon: "redo",
    iconOnly: true,
    variant: "quiet",
    onClick: () => change(redone(draft)),
  });
  const header = createHeader({ title: "Editor", home: true, controls: [undo, redo] });
  const title = h("input", {
    "aria-label": "Title",
    placeholder: "Title (optional)",
    maxlength: 200,
    onchange: retitle,
  });
  const outlets = createOutlets(engine, catalogue);
  const [boardPlace, toolPlace] = [h("div", { class: "editor-board" }), h("div")];

  function show() {
    desk?.setPuzzle(draft.puzzle);
    title.value = draft.puzzle.title ?? "";
    setEnabled(undo, draft.past.length > 0);
    setEnabled(redo, draft.future.length > 0);
    outlets.show(draft.puzzle);
    verdict.check(draft.puzzle);
  }

  /** @param {Draft} next */
  function open(next) {
    draft = next;
    const label = puzzleName(catalogue, draft.puzzle);
    desk?.destroy();
    desk = createDesk(draft.puzzle, { label, onEdit: edit });
    boardPlace.replaceChildren(desk.surface);
    toolPlace.replaceChildren(desk.tools);
    header.setTitle("Editor", label);
    show();
  }

  /** @param {Draft} next On a phone it was chosen far below the board, and the dialog gives the focus back there. */
  function turnTo(next) {
    open(next);
    requestAnimationFrame(() => scrollTo(0, 0));
  }

  /** @param {Draft} next */
  function change(next) {
    if (next === draft) return;
    draft = next;
    drafts.save(draft);
    show();
  }

  /** @param {Puzzle} puzzle */
  function edit(puzzle) {
    change(edited(draft, puzzle));
  }

  function retitle() {
    edit({ ...draft.puzzle, title: title.value.trim() || undefined });
  }

  /** @param {Position} position */
  function startDraft(position) {
    warn("");
    turnTo(newDraft(position));
    drafts.save(draft);
  }

  function openLink() {
    if (!location.hash) return;
    startDraft(decode(location.hash.slice(1), catalogue));
    history.replaceState(null, "", location.pathname);
  }

  /** @param {KeyboardEvent} event */
  function hearKey(event) {
    if (event.target instanceof Element && event.target.closest(TAKES_OWN_KEYS)) return;
    const command = commandOf(event);
    if (command === "undo") change(undone(draft));
    else if (command === "redo") change(redone(draft));
    else if (!desk?.press(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  async function importDraft() {
    const { openImport } = await import("../share/import.js");
    await openImport({ engine, onPuzzle: startDraft });
  }

  const sources = h(
    "div",
    { class: "editor-actions" },
    button({ label: "New", icon: "plus", onClick: () => openNewDraft(catalogue, draft.puzzle, startDraft) }),
    button({ label: "Import", icon: "upload", onClick: warningOnFailure(importDraft) }),
    button({ label: "Drafts", icon: "book", onClick: () => openDraftList(catalogue, drafts, turnTo) }),
  );
  const panel = [toolPlace, verdict.status, verdict.controls, title, outlets.element, sources];
  document.body.prepend(header.element);
  find("main").append(boardPlace, h("div", { class: "editor-panel stack" }, ...panel));

  open(draft);
  warningOnFailure(openLink)();
  addEventListener("hashchange", warningOnFailure(openLink));
  // In the capture phase, or the board would take Shift and an arrow for a move.
  document.addEventListener("keydown", hearKey, { capture: true });
  drafts.watch((saved) => saved.id === draft.id && open(saved));
}

applyTheme(storedTheme());
warningOnFailure(async () => startEditor(await loadCatalogue()))();
