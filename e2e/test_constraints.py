"""Constraints on the page's board: drawn, spoken, judged, hinted and kept."""

import random
import re

from playwright.sync_api import expect

from e2e.support.browser import PHONE
from e2e.support.checks import assert_accessible_in_both_themes
from e2e.support.game import Game
from e2e.support.player import link_to
from noguess.shapes.looks import LOOKS
from tests.formats.test_constraint_codes import any_cells, any_value

MIX = {
    "kind": "variant",
    "rows": 6,
    "cols": 6,
    "constraints": [
        {"type": "thermo", "cells": [[0, 0], [0, 1], [0, 2]]},
        {"type": "cage", "cells": [[4, 0], [5, 0]], "sum": 7},
        {"type": "knight"},
        {"type": "sandwich", "cells": [[3, col] for col in range(6)], "sum": 9},
    ],
}
#: A Killer whose first hint cites cages and no house.
OPENED_BY_A_CAGE = "#3killer26612GX2481z0zW04CVHnS7Do03hIszxFyzjo0nv7bwTW0zzzu00BIrhspYqyBOlF5SW0AWxN"


def test_every_type_is_drawn_in_a_look_of_its_own_and_has_its_rule(page, site_url):
    rng = random.Random(1)
    constraints = [
        {"type": look.name, "cells": [[*cell] for cell in any_cells(rng, look, 6)]}
        | {key.name: any_value(rng, key, 6) for key in look.keys}
        for look in LOOKS.values()
    ]
    game = Game(page, link_to(site_url, MIX | {"constraints": constraints}))
    rules = page.locator(".own-rule")
    expect(rules).to_have_count(len(LOOKS))
    for look in LOOKS.values():
        expect(rules.filter(has_text=str(look.rule))).to_have_count(1)
    samples = page.locator(".sample").evaluate_all("(samples) => samples.map((sample) => sample.innerHTML)")
    untinted = {re.sub(r'data-tint="\w+"', "", sample) for sample in samples}
    assert len(untinted) == sum(look.place != "board" for look in LOOKS.values())
    assert not re.search("undefined|NaN", page.locator(".board").inner_html() + "".join(game.board()))


def test_a_phone_judges_constraints_and_keeps_the_game(new_context, site_url):
    page = new_context(**PHONE).new_page()
    game = Game(page, link_to(site_url, MIX))
    expect(page.locator(".board-caption")).to_have_text("Anti-knight")
    expect(page.get_by_text(str(LOOKS["knight"].rule))).to_be_in_viewport()
    assert "Cage 7, of 2 cells, continuing below." in game.board()[24]
    sheet, grid = (page.locator(part).bounding_box() for part in (".board-sheet", ".board-grid"))
    assert grid["x"] - sheet["x"] > 20 > grid["y"] - sheet["y"]

    game.fill()
    for row, col, value in [(0, 0, 3), (0, 1, 2), (4, 0, 1), (5, 0, 6)]:
        game.enter(row, col, value)
    expect(page.locator(".board .figure.broken[data-place=line]")).to_have_count(1)
    expect(page.locator(".board .figure.finished text")).to_have_text("7")
    assert 3 not in game.notes(2, 1)
    assert 3 in game.notes(2, 2)
    assert_accessible_in_both_themes(page)

    played = game.board()
    page.goto("about:blank")
    assert Game(page, site_url).board() == played


def test_a_hint_lights_the_cage_that_it_cites(page, site_url):
    game = Game(page, site_url + OPENED_BY_A_CAGE)
    game.press("Nudge")
    lit = page.locator(".board .figure.lit text")
    expect(lit.first).to_be_visible()
    sums = lit.all_text_contents()
    for row, col in game.marked("cited"):
        assert any(f"Cage {total}," in game.cell(row, col).get_attribute("aria-label") for total in sums)
