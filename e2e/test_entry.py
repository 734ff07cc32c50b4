"""Entering digits and notes by mouse, touch and keyboard, and taking them back."""

from playwright.sync_api import expect

from e2e.support.browser import PHONE
from e2e.support.player import Player, empty_cells, made, solution_of

OPEN_SQUARE = {"kind": "futoshiki", "rows": 4, "cols": 4, "givens": [[0] * 4, [0] * 4, [0] * 4, [0, 0, 0, 4]]}
ONE_REGION = {"kind": "ripple", "rows": 2, "cols": 2, "regions": [[0, 0], [0, 0]]}


def test_a_puzzle_is_solved_by_keyboard_alone(page, site_url):
    puzzle = made("futoshiki", 4, "easy")
    player = Player.opening(page, site_url, puzzle)
    player.keys("ArrowDown")
    expect(player.cell(0, 0)).to_be_focused()
    for row in solution_of(puzzle):
        for value in row:
            player.keys(str(value), "ArrowRight")
        player.keys("Home", "ArrowDown")
    expect(player.status).to_contain_text("Solved")

    row, col = empty_cells(puzzle)[0]
    player.select(row, col)
    player.keys("Backspace")
    player.expect_digits(16)
    player.keys("Control+z")
    player.expect_digits(15)
    expect(player.status).not_to_contain_text("Solved")


def test_notes_come_from_shift_on_any_layout_and_from_a_mode_that_stays_on(page, site_url):
    player = Player.opening(page, site_url, OPEN_SQUARE)
    player.select(0, 0)
    player.keys("Shift+Digit1", "Shift+Numpad2")
    french_three = {"code": "Digit3", "key": "3", "shiftKey": True}
    windows_numpad_four = {"code": "Numpad4", "key": "ArrowLeft", "modifierNumLock": True}
    for key in (french_three, windows_numpad_four):
        player.cell(0, 0).dispatch_event("keydown", key)
    assert player.notes(0, 0) == [1, 2, 3, 4]

    player.press("Notes")
    player.enter(0, 1, 4)
    player.enter(1, 1, 1)
    expect(player.button("Notes")).to_have_attribute("aria-pressed", "true")
    fours = [player.cell(0, col).locator('[data-value="4"]').bounding_box() for col in (0, 1)]
    pitch = player.cell(0, 1).bounding_box()["x"] - player.cell(0, 0).bounding_box()["x"]
    assert abs(fours[1]["x"] - fours[0]["x"] - pitch) < 1
    assert fours[0]["y"] == fours[1]["y"]

    player.keys("n")
    player.cell(1, 1).dispatch_event("keydown", {"code": "Digit2", "key": "é"})
    expect(player.cell(1, 1)).to_have_text("2")
    player.keys("Backspace")
    assert player.notes(1, 1) == [1]
    player.enter(3, 3, 1)
    expect(player.cell(3, 3)).to_have_text("4")


def test_a_run_of_cycling_clicks_is_one_move_and_only_its_last_value_clears_notes(page, site_url):
    player = Player.opening(page, site_url, ONE_REGION)
    player.fill()
    for _ in range(4):
        player.cell(0, 0).click()
    expect(player.cell(0, 0)).to_have_text("3")
    assert player.notes(1, 1) == [1, 2, 4]
    player.press("Undo")
    assert (player.values(), player.notes(1, 1)) == ([0, 0, 0, 0], [1, 2, 3, 4])


def test_the_pad_works_cell_first_and_digit_first_by_touch_and_dims_a_used_up_value(new_context, site_url):
    player = Player.opening(new_context(**PHONE).new_page(), site_url, OPEN_SQUARE)
    player.button("4").tap()
    for at in range(3):
        player.cell(at, at).tap()
    expect(player.button("4")).to_have_attribute("title", "All placed")
    player.button("4").tap()

    player.cell(0, 1).tap()
    expect(player.cell(0, 1)).to_have_text("")
    player.button("2").tap()
    expect(player.cell(0, 1)).to_have_text("2")
    player.button("Erase").tap()
    assert player.values() == [4, 0, 0, 0, 0, 4, 0, 0, 0, 0, 4, 0, 0, 0, 0, 4]


def test_values_above_nine_come_from_two_digits_a_letter_or_the_pad(page, site_url):
    player = Player.opening(page, site_url, {"kind": "futoshiki", "rows": 16, "cols": 16})
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    player.enter(0, 0, 12)
    player.keys("ArrowRight", "g", "ArrowRight")
    player.press("10")
    player.enter(0, 3, 1)
    page.clock.run_for(2000)
    player.keys("3", "ArrowRight", "Shift+KeyB")
    assert (player.values()[:4], player.notes(0, 4)) == ([12, 16, 10, 3], [11])
    player.keys(*["Control+z"] * 6)
    player.expect_digits(0)


def test_checkpoint_restart_and_history_survive_a_reload(page, site_url):
    player = Player.opening(page, site_url, OPEN_SQUARE)
    player.enter(0, 0, 1)
    player.press("More", "Set a checkpoint")
    player.enter(0, 1, 2)
    player.press("More", "Restart")
    page.reload()
    player.expect_digits(1)
    player.press("Undo")
    assert player.values()[:2] == [1, 2]
    player.press("More", "Return to the checkpoint")
    assert player.values()[:2] == [1, 0]


def test_moves_made_while_python_fails_to_load_are_kept_and_judged_after_a_retry(page, host, site_url, problems):
    problems.allow(r"404")
    host.faults[r"\.wasm$"] = "missing"
    player = Player.opening(page, site_url, OPEN_SQUARE)
    player.select(1, 0)
    player.keys("Shift+Digit1", "Shift+Digit2")
    player.enter(0, 0, 1)
    player.enter(0, 1, 1)
    expect(page.get_by_role("alert").filter(has_text="404")).to_be_visible()
    host.faults.clear()
    player.press("Retry")
    expect(page.locator(".cell.wrong")).to_have_count(2)
    assert player.notes(1, 0) == [2]
