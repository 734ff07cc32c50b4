"""The site on hosts that get things wrong, on no host at all, and within its size."""

from playwright.sync_api import expect

from bench.browser import measure_sizes
from e2e.support.checks import assert_accessible
from e2e.support.player import Player, made
from noguess.site import precompile
from noguess.site.assemble import site_files, web_sources
from noguess.site.files import write_tree


def take_a_hint(page, site_url):
    player = Player.opening(page, site_url, made("skyscrapers", 5, "easy"))
    player.press("Hint")
    player.expect_digits(1)


def test_only_scripts_styles_and_pages_need_their_true_types(page, new_host, site_dir):
    host = new_host(policy=None)
    host.faults[r"\.(wasm|whl|zip|json|webmanifest)$"] = "mistyped"
    take_a_hint(page, host.mount("/a%20b/", site_dir))


def test_a_site_built_without_node_plays(page, host, tmp_path, monkeypatch):
    monkeypatch.setattr(precompile, "find_node", lambda: None)
    monkeypatch.setattr("noguess.site.runtime.remembered", lambda _name, _inputs, make: make())
    write_tree(tmp_path, site_files(web_sources()))
    take_a_hint(page, host.mount("/", tmp_path))


def test_every_page_opened_from_disk_says_what_to_do(page, site_dir, problems):
    problems.allow("CORS policy|Failed to load resource")
    pages = sorted(site_dir.glob("*.html"))
    assert site_dir / "index.html" in pages
    for path in pages:
        page.goto(path.as_uri())
        expect(page.get_by_role("heading", name="This page needs a web server")).to_be_in_viewport()
        expect(page.get_by_text("python3 -m http.server")).to_be_visible()
        assert_accessible(page)


def test_the_first_board_and_the_whole_site_are_small(page, site_dir, site_url, problems):
    problems.allow("Failed to load resource")
    sizes = measure_sizes(page, site_dir, site_url)
    assert 10_000 < sizes["first_board_bytes"] < 150_000
    assert sizes["site_bytes"] <= 7_800_000
