"""Which of the day's boards is made first, and what a tapped one waits for."""

import pytest
from playwright.sync_api import expect

from e2e.support.checks import wait_until
from e2e.test_game_daily import DAY, NOON, ONE_DAY, board_of, open_at, play, smallest_first, tile

#: Lists the daily boards that are asked for; only they have a seed. With `hold`, the first one waits for `release`.
WATCH = """() => {
    const post = Worker.prototype.postMessage;
    window.asked = [];
    Worker.prototype.postMessage = function (order) {
        const board = order.method === "generate" && JSON.parse(order.argumentsJson);
        if (!board.seed || asked.push(board) > 1 || !sessionStorage.hold) return post.call(this, order);
        window.begin = () => this.dispatchEvent(new MessageEvent("message", { data: { type: "progress", work: 1 } }));
        window.release = () => post.call(this, order);
    };
}"""


def slot_of(kind, slot, day=DAY):
    return next(each for each in smallest_first(day) if (each["kind"], each["slot"]) == (kind, slot))


def add_result(game, kind, slot, days_ago):
    daily = {"date": str(DAY - days_ago * ONE_DAY), "board": f"{kind}-{slot}-6-easy", "onTime": True}
    result = {"kind": kind, "size": "6", "tier": "easy", "seconds": 9, "hints": 0, "daily": daily}
    key = f"noguess:/some/folder/:game/results/daily-{daily['date']}-{daily['board']}"
    game.overwrite(key, {"version": 2, "data": result})


def watched(game, *, hold=False):
    game.page.add_init_script(f"({WATCH})()")
    if hold:
        game.page.evaluate("sessionStorage.hold = 1")
    game.reload()


def asked(game):
    """The day's slots, in the order in which they were asked for."""
    by_seed = {(slot["kind"], slot["seed"]): slot for slot in smallest_first(DAY)}
    return [by_seed[board["kind"], board["seed"]] for board in game.page.evaluate("asked")]


def test_boards_are_made_ahead_unfinished_first_and_then_the_most_played(new_context, site_url):
    game = open_at(NOON - ONE_DAY, new_context, site_url)
    game.press("Daily")
    play(game, slot_of("calcudoku", "mini", DAY - ONE_DAY))
    game.move()
    for played in [("sudoku", "mini", 1), ("kakuro", "standard", 2), ("kakuro", "standard", 3), ("killer", "mini", 8)]:
        add_result(game, *played)
    game.page.clock.set_fixed_time(NOON)
    watched(game)
    wait_until(game.page, f"Object.keys(localStorage).some((key) => key.includes('/daily/{DAY}/sudoku-mini'))")
    assert asked(game) == [slot_of("calcudoku", "mini"), slot_of("kakuro", "standard"), slot_of("sudoku", "mini")]


@pytest.fixture
def held(new_context, site_url):
    """The dialog is open, and the background engine is held up at the day's Kakuro."""
    game = open_at(NOON, new_context, site_url)
    add_result(game, "kakuro", "standard", 1)
    watched(game, hold=True)
    wait_until(game.page, "asked.length === 1")
    game.press("Daily")
    return game


def test_a_tap_waits_neither_for_another_board_nor_for_work_that_has_not_begun(held):
    for slot in slot_of("sudoku", "mini"), slot_of("kakuro", "standard"):
        play(held, slot)
        assert held.puzzle().bare() == board_of(slot)
        held.press("Daily")


def test_a_tap_on_a_board_that_is_being_made_does_not_start_it_again(held):
    slot = slot_of("kakuro", "standard")
    held.page.evaluate("begin()")
    tile(held, slot).click()
    expect(held.page.get_by_role("progressbar", name="Progress")).to_be_visible()
    held.page.evaluate("release()")
    held.wait_for_board()
    assert held.puzzle().bare() == board_of(slot)
    assert asked(held) == [slot]
