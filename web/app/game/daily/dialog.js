// The daily: a day's boards, the streak and the calendar.

import { button } from "../../ui/button.js";
import { openDialog } from "../../ui/dialog.js";
import { h, messageOf } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { counted, kindName } from "../../ui/words.js";
import { progressName } from "../dialogs/in-progress.js";
import { isInProgress, loadGame } from "../saves/games.js";
import { dailyId, streaks } from "../saves/results.js";
import { dotted, levelName, resultName } from "../screen/names.js";
import { openedSlots, slotResult, slotsOf } from "./boards.js";
import { createCalendar } from "./calendar.js";
import { dateName, today, watchDate } from "./dates.js";

/** @import { Slot } from "./boards.js" */
/** @import { App } from "../main.js" */

/**
 * @param {Slot} slot
 * @param {string} kind The kind's name for people.
 * @param {() => void} onOpen
 */
function slotTile(slot, kind, onOpen) {
  const [result, game] = [slotResult(slot), loadGame(dailyId(slot.place))];
  const state = result ? resultName(result) : game && isInProgress(game) && progressName(game);
  const text = [
    h("b", {}, kind),
    " ",
    h("small", {}, levelName(slot)),
    " ",
    state && h("small", { class: "state" }, state),
  ];
  const done = result && h("span", { class: "tick", role: "img", "aria-label": "Done" }, icon("check"));
  return h(
    "button",
    { type: "button", class: result ? "tile done" : "tile", onclick: onOpen },
    h("span", {}, ...text),
    done,
  );
}

function streakLine() {
  const { current, longest } = streaks();
  const text = current ? `Streak: ${counted(current, "day")}` : "Finish any of today's boards to start a streak.";
  return h(
    "p",
    { class: "streak" },
    icon("star"),
    dotted(text, longest > current && `Longest: ${counted(longest, "day")}`),
  );
}

/**
 * @param {App} app
 * @param {string} [date]
 */
export function openDaily({ engine, catalogue, switcher }, date = today()) {
  const content = h("div", { class: "daily" });
  const boards = h("div", { class: "stack day-boards" });
  const heading = h("h3", { tabindex: -1 });
  let request = new AbortController();

  /**
   * @param {Slot[]} slots
   * @param {Node[]} more
   */
  function showSlots(slots, ...more) {
    const sections = Object.entries({ standard: "Standard", mini: "Minis" }).flatMap(([name, title]) => {
      const tiles = slots.filter(({ slot }) => slot === name).map(tile);
      return tiles.length
        ? h(
            "div",
            { class: "tiles", role: "group", "aria-label": title },
            h("h4", { class: "eyebrow" }, title),
            ...tiles,
          )
        : [];
    });
    boards.replaceChildren(...sections, ...more);
  }

  /** @param {Slot} slot */
  function tile(slot) {
    return slotTile(slot, kindName(catalogue, slot.kind), () => {
      dialog.close();
      switcher.startDaily(slot);
    });
  }

  async function loadSlots() {
    request.abort();
    request = new AbortController();
    const { signal } = request;
    showSlots(openedSlots(date), h("progress", { "aria-label": "Working out the day's boards" }));
    try {
      showSlots(await slotsOf(engine, date, { signal }));
    } catch (error) {
      const failure = h("p", { class: "notice error", role: "alert" }, messageOf(error));
      if (!signal.aborted) showSlots(openedSlots(date), failure, button({ label: "Try again", onClick: loadSlots }));
    }
  }

  /** @param {string} day */
  function showDay(day) {
    date = day;
    const name = dateName(date, { weekday: "long", day: "numeric", month: "long" });
    heading.textContent = date === today() ? `Today, ${name}` : name;
    const calendar = createCalendar(date, (chosen) => {
      showDay(chosen);
      heading.focus();
    });
    content.replaceChildren(h("div", { class: "stack" }, h("div", {}, heading, streakLine()), boards), calendar);
    loadSlots();
  }

  const stopWatching = watchDate((now, before) => showDay(date === before ? now : date));
  function onClose() {
    stopWatching();
    request.abort();
  }
  showDay(date);
  const dialog = openDialog({ title: "Daily", content, wide: true, onClose });
}
