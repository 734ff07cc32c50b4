// A month of dailies, with a star on each day of a streak, and a tick on one that was solved late.

import { button, setEnabled } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { capitalised, counted } from "../../ui/words.js";
import { dailyResults } from "../saves/results.js";
import { addDays, dateName, daysSinceMonday, monthStart, today } from "./dates.js";

const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

const MARKS = /** @type {const} */ ({
  "on-time": { picture: "star", meaning: "counts for the streak" },
  late: { picture: "check", meaning: "too late for the streak" },
});

/**
 * @param {string} chosen
 * @param {(date: string) => void} onChoose
 */
export function createCalendar(chosen, onChoose) {
  const solves = dailyResults();
  const heading = h("h3", { "aria-live": "polite" });
  const days = h("div", { class: "days" });
  const arrow = (/** @type {string} */ label, /** @type {"previous" | "next"} */ way, /** @type {number} */ months) =>
    button({ label, icon: way, iconOnly: true, variant: "quiet", onClick: () => showMonth(monthStart(month, months)) });
  const later = arrow("Next month", "next", 1);
  let month = monthStart(chosen);

  /** @param {string} date */
  function dayButton(date) {
    const own = solves.filter((solve) => solve.date === date);
    const state = own.length > 0 && (own.some(({ onTime }) => onTime) ? "on-time" : "late");
    const attributes = {
      type: "button",
      class: state ? `day ${state}` : "day",
      disabled: date > today(),
      "aria-label": dateName(date) + (state ? `, ${counted(own.length, "board")} done, ${MARKS[state].meaning}` : ""),
      "aria-current": date === today() && "date",
      "aria-pressed": String(date === chosen),
      onclick: () => onChoose(date),
    };
    return h("button", attributes, dateName(date, { day: "numeric" }), state && icon(MARKS[state].picture));
  }

  /** @param {string} start */
  function showMonth(start) {
    if (start > today()) return;
    month = start;
    const dates = Array.from({ length: 31 }, (_, index) => addDays(month, index));
    const buttons = dates.filter((date) => monthStart(date) === month).map(dayButton);
    buttons[0].style.setProperty("grid-column-start", `${daysSinceMonday(month) + 1}`);
    heading.textContent = dateName(month, { month: "long", year: "numeric" });
    days.replaceChildren(
      ...WEEKDAYS.map((name) => h("span", { class: "weekday", "aria-hidden": "true" }, name)),
      ...buttons,
    );
    setEnabled(later, monthStart(month, 1) <= today());
  }

  showMonth(month);
  const head = h("div", { class: "month" }, arrow("Previous month", "previous", -1), heading, later);
  const legend = Object.entries(MARKS).map(([state, { picture, meaning }]) =>
    h("span", { class: state }, icon(picture), capitalised(meaning)),
  );
  const foot = h("p", { class: "legend muted", "aria-hidden": "true" }, ...legend);
  return h("section", { class: "calendar", "aria-label": "Calendar", tabindex: -1 }, head, days, foot);
}
