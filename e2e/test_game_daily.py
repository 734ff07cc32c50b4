"""The daily: the same boards as Python's, local midnight, the streak, and a result that spoils nothing."""

import json
import re
from datetime import UTC, date, datetime, timedelta

import pytest
from playwright.sync_api import expect

import noguess
from e2e.support.game import Game
from noguess.formats import write
from noguess.schedule import slots

DAY = date(2027, 3, 1)
NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)
FIRST_MINI = 3


def open_at(moment, new_context, site_url, zone="UTC"):
    page = new_context(timezone_id=zone).new_page()
    page.clock.set_fixed_time(moment)
    return Game(page, site_url)


def tiles(game):
    found = game.dialog.locator(".tile")
    expect(found).to_have_count(8)
    return found


def play_daily(game, index):
    tiles(game).nth(index).click()
    game.wait_for_board()


def daily_board(day, index):
    slot = slots(day)[index]
    return noguess.generate(slot.kind, slot.size, slot.tier, slot.seed).bare()


def test_two_days_of_dailies(new_context, site_url):
    game = open_at(NOON, new_context, site_url)
    game.press("Daily")
    expect(game.dialog.get_by_role("button", name=re.compile("^2 March"))).to_be_disabled()
    play_daily(game, FIRST_MINI)
    assert game.puzzle().bare() == daily_board(DAY, FIRST_MINI)
    game.solve()
    expect(game.status).to_contain_text("Streak: 1 day")

    game.press("Share result")
    heading, _, figures, link = game.dialog.get_by_role("textbox").input_value().splitlines()
    assert heading == "noguess daily, 1 March 2027"
    assert "no hints" in figures
    assert link.startswith(site_url)
    shared = noguess.parse(link)
    assert shared.bare() == daily_board(DAY, FIRST_MINI)
    assert shared.entries is None
    game.press("Close", "Next daily board")
    expect(tiles(game).nth(FIRST_MINI).get_by_role("img", name="Done")).to_be_visible()

    # Each daily board keeps its own game.
    play_daily(game, 0)
    game.move()
    begun = game.board()
    game.page.clock.set_fixed_time(NOON + timedelta(days=1))
    game.press("Daily")
    play_daily(game, FIRST_MINI)
    game.solve()
    expect(game.status).to_contain_text("Streak: 2 days")
    game.press("Daily", "1 March 2027, 1 board done")
    expect(tiles(game).first).to_contain_text("% filled")
    play_daily(game, 0)
    assert game.board() == begun

    # A past day can be played, but does not mend a streak.
    game.press("Daily", "Previous month", "28 February 2027")
    play_daily(game, FIRST_MINI)
    assert game.puzzle().bare() == daily_board(DAY - timedelta(days=1), FIRST_MINI)
    game.solve()
    game.press("Daily")
    expect(game.dialog).to_contain_text("Streak: 2 days")
    game.page.clock.set_fixed_time(NOON + timedelta(days=3))
    expect(game.dialog).to_contain_text("start a streak. · Longest: 2 days")


def test_a_board_once_opened_outlives_a_release_that_would_make_another(new_context, site_url):
    game = open_at(NOON, new_context, site_url)
    older = noguess.generate("futoshiki", 4, "easy", seed=5)
    board = {"kind": "futoshiki", "size": "4", "tier": "easy", "slot": "standard", "code": write(older, "link")[1:]}
    game.overwrite(f"noguess:/some/folder/:game/daily/{DAY}/0", {"version": 1, "data": board})
    game.press("Daily")
    expect(tiles(game).first).to_contain_text("Futoshiki 4×4")
    play_daily(game, 0)
    assert game.puzzle().bare() == older.bare()

    game.press("Daily")
    play_daily(game, FIRST_MINI)
    [text] = game.stored(f"/daily/{DAY}/{FIRST_MINI}").values()
    assert noguess.parse(json.loads(text)["data"]["code"]).bare() == daily_board(DAY, FIRST_MINI)


@pytest.mark.parametrize(("zone", "hours_ahead"), [("Pacific/Kiritimati", 14), ("America/Los_Angeles", -8)])
def test_the_day_turns_at_local_midnight(new_context, site_url, zone, hours_ahead):
    midnight = datetime(2027, 3, 2, tzinfo=UTC) - timedelta(hours=hours_ahead)
    game = open_at(midnight - timedelta(seconds=1), new_context, site_url, zone)
    game.move()
    played = game.board()
    game.press("Daily")
    expect(game.dialog).to_contain_text(re.compile("Today, Monday,? 1 March"))
    game.page.clock.set_fixed_time(midnight)
    expect(game.dialog).to_contain_text(re.compile("Today, Tuesday,? 2 March"))
    for tile, slot in zip(tiles(game).all(), slots(DAY + timedelta(days=1)), strict=True):
        expect(tile).to_contain_text(f"{slot.size[0]}×{slot.size[1]} · {slot.tier.capitalize()}")
    game.press("Close")
    assert game.board() == played
