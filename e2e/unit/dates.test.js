import assert from "node:assert/strict";
import { test } from "node:test";
import { addDays, daysSinceMonday, isDate, monthStart, streaksOf } from "../../web/app/game/daily/dates.js";

test("days and months roll over, in leap years too", () => {
  assert.equal(addDays("2028-02-28", 1), "2028-02-29");
  assert.equal(addDays("2027-01-01", -1), "2026-12-31");
  assert.equal(monthStart("2027-01-31", 1), "2027-02-01");
  assert.equal(monthStart("2027-01-31", -1), "2026-12-01");
  assert.deepEqual(["2027-03-01", "2027-03-07"].map(daysSinceMonday), [0, 6]);
});

test("only a real day, written in full, is a date", () => {
  assert.deepEqual(["2028-02-29", "2027-02-29", "2027-2-1", "", 20270201].filter(isDate), ["2028-02-29"]);
});

test("a streak lives through today and ends with a day missed", () => {
  const dates = ["2027-03-05", "2027-02-27", "2027-02-28", "2027-03-01", "2027-03-01", "2027-03-04"];
  assert.deepEqual(streaksOf(dates, "2027-03-05"), { current: 2, longest: 3 });
  assert.deepEqual(streaksOf(dates, "2027-03-06"), { current: 2, longest: 3 });
  assert.deepEqual(streaksOf(dates, "2027-03-07"), { current: 0, longest: 3 });
  assert.deepEqual(streaksOf([], "2027-03-07"), { current: 0, longest: 0 });
});
