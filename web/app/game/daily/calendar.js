// A month of dailies, with a dot on each day that has a board solved.

import { button, setEnabled } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { counted } from "../../ui/words.js";
import { dailyResults } from "../saves/results.js";
import { addDays, dateName, daysSinceMonday, monthStart, today } from "./dates.js";

const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

/**
 * @param {string} chosen
 * @param {(date: string) => void} onChoose
 */
export function createCalendar(chosen, onChoose) {
  const solves = dailyResults();
  const heading = h("h3", { "aria-live": "polite" });
  const days = h("div", { class: "days" });
  const arrow = (/** @type {string} */ label, /** @type {"previous" | "next"} */ icon, /** @type {number} */ months) =>
    button({ label, icon, iconOnly: true, variant: "quiet", onClick: () => showMonth(monthStart(month, months)) });
  const later = arrow("Next month", "next", 1);
  let month = monthStart(chosen);

  /** @param {string} date */
  function dayButton(date) {
    const count = solves.filter((solve) => solve.date === date).length;
    const attributes = {
      type: "button",
      class: count ? "day played" : "day",
      disabled: date > today(),
      "aria-label": dateName(date) + (count ? `, ${counted(count, "board")} done` : ""),
      "aria-current": date === today() && "date",
      "aria-pressed": String(date === chosen),
      onclick: () => onChoose(date),
    };
    return h("button", attributes, dateName(date, { day: "numeric" }));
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
  return h("section", { class: "calendar", "aria-label": "Calendar" }, head, days);
}
