"""The print page, on screen and as the PDF that Chromium prints."""

import re

from playwright.sync_api import expect

from e2e.support.blog import code_of
from e2e.support.checks import assert_accessible_in_both_themes
from e2e.support.player import made, solution_of
from tests.programs import run_program


def printed(page, paper, folder):
    """The text of each sheet."""
    page.pdf(format=paper, path=folder / "sheets.pdf")
    return run_program("pdftotext", "poppler-utils", folder / "sheets.pdf", "-").stdout.split("\f")[:-1]


def order(page, kind, size, tier, count):
    for label, choice in {"Kind": kind, "Size": size, "Tier": tier}.items():
        page.get_by_role("combobox", name=label).select_option(choice)
    page.get_by_label("How many").fill(str(count))
    page.get_by_role("button", name="Make worksheets").click()


def test_thirty_worksheets_with_their_key(page, site_url, tmp_path):
    page.goto(site_url + "print.html")
    expect(page.get_by_role("button", name="Print")).to_be_disabled()
    order(page, "futoshiki", "6", "medium", 30)
    expect(page.get_by_role("status")).to_contain_text("30 puzzles on 11 sheets")

    drawings = page.locator("figure svg").evaluate_all("(all) => all.map((svg) => svg.innerHTML)")
    assert len(set(drawings)) == 60
    assert [*map(int, page.locator("figcaption b").all_inner_texts())] == [*range(1, 31)] * 2
    page.reload()
    expect(page.get_by_role("status")).to_contain_text("30 puzzles on 11 sheets")
    assert page.locator("figure svg").evaluate_all("(all) => all.map((svg) => svg.innerHTML)") == drawings
    for per_page, sheets, keys, paper in [(1, 30, 5, "A4"), (2, 15, 5, "Letter"), (4, 8, 3, "A4"), (6, 5, 3, "Letter")]:
        page.get_by_role("radio", name=str(per_page)).check()
        pages = printed(page, paper, tmp_path)
        assert ["answers" in text for text in pages] == [False] * sheets + [True] * keys
        assert all("sign" in text and "How many" not in text for text in pages[:sheets])
    page.get_by_label("Answer key").uncheck()
    expect(page.get_by_role("status")).to_contain_text("30 puzzles on 5 sheets")
    assert_accessible_in_both_themes(page)

    order(page, "skyscrapers", "9", "extreme", 200)
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_role("status")).to_contain_text("sheet")


def test_the_board_in_hand(page, site_url, tmp_path):
    puzzle = made("ripple", 6, "easy")
    title = "</text><script>throw 1</script>"
    solution = solution_of(puzzle)
    entries = [
        [value * (not given) for value, given in zip(solution[0], puzzle["givens"][0], strict=True)],
        *[[0] * 6] * 5,
    ]
    givens = sum(bool(given) for row in puzzle["givens"] for given in row)
    page.goto(f"{site_url}print.html#{code_of(puzzle | {'title': title, 'entries': entries})}")

    digits = page.locator("figure").first.locator("text")
    expect(digits).to_have_count(givens + sum(map(bool, entries[0])))
    page.get_by_label("My entries").uncheck()
    expect(digits).to_have_count(givens)
    page.get_by_label("Answer key").check()
    assert sorted(page.locator("figure").last.locator("text").all_text_contents()) == sorted(
        re.findall(r"\d+", str(solution))
    )
    assert [title in text for text in printed(page, "A4", tmp_path)] == [True, True]

    page.evaluate("(code) => { location.hash = code; }", code_of({"kind": "futoshiki", "rows": 4, "cols": 4}))
    expect(page.get_by_role("heading", name="Futoshiki")).to_be_visible()
    page.get_by_label("Answer key").check()
    expect(page.get_by_role("status")).to_contain_text("no key")
    page.evaluate("location.hash = '1ripple0cut'")
    expect(page.get_by_role("alert")).to_contain_text("damaged")
