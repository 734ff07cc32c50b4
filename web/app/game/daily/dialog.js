// The daily: a day's boards, the streak and the calendar.

import { latestOnly } from "../../engine/latest-only.js";
import { say, sayCount } from "../../text/say.js";
import { button } from "../../ui/button.js";
import { openDialog } from "../../ui/dialog.js";
import { h, messageOf, setChildren } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { dotted } from "../../ui/words.js";
import { choiceOf } from "../saves/choices.js";
import { dailyId, discardedGame } from "../saves/games.js";
import { streakDays, streaks } from "../saves/results.js";
import { kindAndLevel, streakName } from "../screen/names.js";
import { workUnderWay } from "./ahead.js";
import { slotGame, slotResult, slotsOf, storedSlots } from "./boards.js";
import { createCalendar } from "./calendar.js";
import { addDays, dateName, today, watchDate } from "./dates.js";
import { createTiles, withProgress } from "./tiles.js";

/** @import { App } from "../main.js" */

function streakLine() {
  const { current, longest } = streaks();
  const text = current ? streakName(current) : say("Finish any of today's boards to start a streak.");
  const record = longest > current && sayCount(longest, "Longest: {count} day", "Longest: {count} days");
  return h("p", { class: "streak" }, icon("star"), dotted(text, record));
}

/** A board that was opened yesterday, if finishing it would make yesterday count. */
function boardThatSavesStreak() {
  const yesterday = addDays(today(), -1);
  if (streakDays().includes(yesterday)) return undefined;
  const inTime = storedSlots(yesterday).filter((slot) => {
    const game = slotGame(slot) ?? discardedGame(dailyId(slot.place));
    return game && game.began <= yesterday && !slotResult(slot);
  });
  const boards = withProgress(inTime);
  return boards.find(({ started }) => started) ?? boards.at(0);
}

/** @param {App} app */
export function openDaily({ engine, lineup, current, switcher }) {
  const content = h("div", { class: "daily" });
  const boards = h("div", { class: "day-boards" });
  const heading = h("h3", { tabindex: -1 });
  const tiles = createTiles(lineup, play);
  let date = today();
  const nextSignal = latestOnly();

  /** @param {import("./boards.js").Slot} slot */
  function play(slot) {
    const underWay = workUnderWay(switcher.background, slot);
    dialog.close();
    switcher.startDaily(slot, underWay);
  }

  async function loadSlots() {
    const signal = nextSignal();
    const stored = tiles.rows(withProgress(storedSlots(date)));
    const waiting = say("Working out the day's boards…");
    boards.replaceChildren(...stored, h("progress", { "aria-label": waiting }), h("p", { class: "muted" }, waiting));
    try {
      const all = withProgress(await slotsOf(engine, date, { signal }));
      const game = current.game();
      boards.replaceChildren(tiles.first(all, game ? choiceOf(game) : switcher.choice()), ...tiles.rows(all));
      // If this fails, the blank thumbnails stay, and a board is made when it is opened.
      tiles.drawAwaited(switcher.background, signal).catch(() => {});
    } catch (error) {
      const failure = h("p", { class: "notice error", role: "alert" }, messageOf(error));
      if (!signal.aborted)
        setChildren(boards, ...stored, failure, button({ label: say("Try again"), onClick: loadSlots }));
    }
  }

  /** Tells the player if yesterday can still count for the streak, or if the day on show can't. */
  function streakNote() {
    const board = date >= addDays(today(), -1) && boardThatSavesStreak();
    if (board) {
      const text = say("Yesterday still counts for your streak if you finish the board that you opened: {puzzle}.", {
        puzzle: kindAndLevel(board),
      });
      return note(text, say("Finish it"), () => play(board));
    }
    if (date === today()) return undefined;
    return note(say("A past day's boards don't count for your streak."), say("Go to today"), () => choose(today()));
  }

  /** @type {(text: string, label: string, onClick: () => void) => HTMLElement} */
  const note = (text, label, onClick) =>
    h("div", { class: "notice streak-note" }, h("p", {}, text), button({ label, small: true, onClick }));

  /** @param {string} day */
  function choose(day) {
    showDay(day);
    heading.focus();
  }

  /** @param {string} day */
  function showDay(day) {
    date = day;
    const name = dateName(date, { weekday: "long", day: "numeric", month: "long" });
    heading.textContent = date === today() ? say("Today, {date}", { date: name }) : name;
    const calendar = createCalendar(date, choose);
    // On a phone the calendar is below the day's boards, out of sight.
    const toCalendar = button({ label: say("Calendar"), icon: "calendar", small: true, onClick: showCalendar });
    function showCalendar() {
      calendar.focus();
      calendar.scrollIntoView({ block: "end" });
    }
    const head = h("div", { class: "day-head" }, heading, toCalendar, streakLine());
    content.replaceChildren(h("div", { class: "stack" }, head, streakNote(), boards), calendar);
    loadSlots();
  }

  const stopWatching = watchDate((now, before) => showDay(date === before ? now : date));
  function onClose() {
    stopWatching();
    nextSignal();
  }
  showDay(date);
  const dialog = openDialog({ title: say("Daily"), content, style: "wide", onClose });
}
