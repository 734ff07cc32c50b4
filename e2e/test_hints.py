"""Hint, Nudge and Check on the built site, with the real engine."""

import pytest
from playwright.sync_api import expect

import noguess
from e2e.support.browser import PHONE
from e2e.support.checks import assert_accessible
from e2e.support.player import Player, empty_cells, made, solution_of

EXTREMES = [("skyscrapers", 5), ("futoshiki", 5), ("ripple", 7)]


def flat(grid):
    return [value for row in grid for value in row]


def hint_for(position):
    return noguess.hint(noguess.parse(position)).to_json()


def position_before_a_chain(puzzle):
    """The puzzle with its digits entered up to the first hint that holds a what-if."""
    position = puzzle | {"entries": [[0] * puzzle["cols"] for _ in range(puzzle["rows"])]}
    while True:
        hint = hint_for(position)
        if any("chain" in step for step in hint["steps"]):
            return position, hint
        row, col, value = hint["steps"][-1]["place"][0]
        position["entries"][row][col] = value


def test_each_kind_is_generated_in_the_page_and_finished_by_quick_presses_of_hint(page, site_url):
    page.goto(site_url)
    player = Player(page)
    for kind, size in [("Ripple Effect", 7), ("Skyscrapers", 5), ("Futoshiki", 6)]:
        page.get_by_role("button", name="Choose a puzzle").click()
        for choice in (kind, f"{size}×{size}", "Medium"):
            page.get_by_role("radio", name=choice, exact=True).check()
        player.press("Play")
        expect(player.cells).to_have_count(size * size)
        press_often = "(button, times) => { while (times--) button.click(); }"
        player.button("Hint").evaluate(press_often, player.values().count(0))
        expect(player.status).to_contain_text("Solved")
        assert 0 not in player.values()
    assert_accessible(page)


@pytest.mark.parametrize(("kind", "size"), EXTREMES)
def test_hints_alone_finish_an_extreme_puzzle_one_digit_a_press(page, site_url, kind, size):
    puzzle = made(kind, size, "extreme")
    player = Player.opening(page, site_url, puzzle)
    givens = size * size - len(empty_cells(puzzle))
    for digits in range(givens + 1, size * size + 1):
        expect(player.status).not_to_contain_text("Solved")
        player.press("Hint")
        player.expect_digits(digits)
        assert len(player.marked("placed")) == 1
        expect(page.locator(".cell:not(.placed):has(.digit) .note")).to_have_count(0)
    expect(player.status).to_contain_text("Solved")
    assert player.values() == flat(solution_of(puzzle))


def test_a_hint_names_its_technique_lights_what_it_cites_and_links_to_the_guide(page, site_url):
    puzzle = made("skyscrapers", 5, "easy")
    hint = hint_for(puzzle)
    step, (row, col, value) = hint["steps"][0], hint["steps"][-1]["place"][0]
    player = Player.opening(page, site_url, puzzle)
    player.press("Hint")
    expect(player.status).to_contain_text(step["text"])
    expect(player.cell(row, col)).to_have_text(str(value))
    assert player.marked("placed") == {(row, col)}
    assert player.marked("lit") >= {tuple(cell) for cell in step["cells"]}
    expect(page.locator(".mark.lit")).to_have_count(sum("clue" in use for use in step["uses"]))
    for name in ("Hint", "Undo", "Redo", "Notes"):
        expect(page.get_by_role("button", name=name)).to_have_count(1)

    player.status.get_by_role("link", name=step["name"]).click()
    expect(page.locator("article:focus").get_by_role("heading")).to_have_text(step["name"])


def test_a_run_and_its_chain_are_paged_and_their_strikes_stay_in_the_notes(new_context, site_url):
    position, hint = position_before_a_chain(made("futoshiki", 5, "extreme"))
    page = new_context(**PHONE).new_page()
    player = Player.opening(page, site_url, position)
    player.press("Hint")
    for step in hint["steps"]:
        expect(player.status).to_contain_text(step["text"])
        for row, col, value in [] if step["place"] else step["remove"]:
            assert value in player.notes(row, col, ".struck")
        supposed = set()
        for link in step.get("chain", []):
            player.press("Next part")
            expect(player.status).to_contain_text(link["text"])
            supposed |= {(row, col) for row, col, _ in link["place"]}
            assert player.marked("supposed") == supposed
            assert not player.marked("placed")
        if step is not hint["steps"][-1]:
            player.press("Next part")
    expect(player.button("Next part")).to_be_disabled()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert_accessible(page)

    player.keys("Escape")
    assert not player.marked("lit")
    for row, col, value in (strike for step in hint["steps"] for strike in step["remove"]):
        assert player.cell(row, col).text_content() or (player.notes(row, col) and value not in player.notes(row, col))
    player.press("Undo")
    expect(page.locator(".note")).to_have_count(0)


def test_mistakes_come_first_and_are_mended_with_nothing_else_lost(page, site_url):
    puzzle = made("skyscrapers", 5, "medium")
    right = solution_of(puzzle)[2][2]
    wrong = right % 5 + 1
    player = Player.opening(page, site_url, puzzle)

    player.enter(2, 2, wrong)
    player.press("Hint")
    expect(player.status).to_contain_text("mistake")
    assert player.marked("wrong") == {(2, 2)}
    player.expect_digits(1)
    assert_accessible(page)
    player.press("Clear it")
    player.expect_digits(0)

    player.keys(f"Shift+Digit{wrong}")
    player.fill()
    player.press("Hint")
    expect(player.status).to_contain_text("mistake")
    assert player.marked("wrong") == {(2, 2)}
    player.press("Put it back")
    assert player.notes(2, 2) == sorted([right, wrong])


def test_a_nudge_shows_where_and_then_what_but_places_nothing(page, site_url):
    puzzle = made("skyscrapers", 5, "easy")
    step = hint_for(puzzle)["steps"][0]
    player = Player.opening(page, site_url, puzzle)
    player.press("Nudge")
    expect(player.status).to_contain_text("Look here")
    expect(player.status).not_to_contain_text(step["name"])
    assert player.marked("cited") >= {tuple(cell) for cell in step["cells"]}
    player.press("Nudge")
    expect(player.status).to_contain_text(step["name"])
    player.expect_digits(0)
    expect(player.button("Undo")).to_be_disabled()


def test_check_says_no_more_until_asked_and_goes_back_to_before_the_mistake(page, site_url):
    puzzle = made("skyscrapers", 5, "medium")
    solution = solution_of(puzzle)
    player = Player.opening(page, site_url, puzzle)
    player.enter(0, 0, solution[0][0])
    player.press("Check")
    expect(player.status).to_contain_text("All right so far")

    player.enter(2, 2, solution[2][2] % 5 + 1)
    player.enter(4, 4, solution[4][4])
    player.press("Check")
    expect(player.status).to_contain_text("Something on the board is wrong")
    assert not player.marked("wrong")
    player.press("Show me where")
    assert player.marked("wrong") == {(2, 2)}
    player.press("Undo 2 moves")
    assert player.values() == [solution[0][0]] + [0] * 24
    player.press("Redo", "Redo")
    player.expect_digits(3)


def test_a_puzzle_without_one_solution_gets_a_reason_and_no_digit(page, site_url):
    player = Player.opening(page, site_url, {"kind": "futoshiki", "rows": 4, "cols": 4})
    for name in ("Hint", "Check"):
        player.keys("Escape")
        player.press(name)
        expect(player.status).to_contain_text("More than one solution")
    player.expect_digits(0)
