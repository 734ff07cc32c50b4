"""Measurements of the built site in Chromium. Each takes a Lab and returns plain data."""

import contextlib
import gzip
import os
import re
import statistics
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Page, Playwright, expect, sync_playwright

from e2e.support.browser import FLAGS, find_chromium, launch_chromium
from e2e.support.checks import TIMEOUT_SECONDS
from e2e.support.host import Host
from noguess.site import write_site
from noguess.site.files import read_tree, under, write_tree
from noguess.site.runtime import stock_pyodide

Cell = tuple[str, str, str]
"""A cell of the table on offer: kind, size and tier, as in ("ripple", "10x18", "hard")."""

_LAB_FILES = {
    "index.html": b"<!doctype html><title>Lab</title>",
    "probes.js": Path(__file__).with_name("browser_probes.js").read_bytes(),
    "stock.js": b'import { loadPyodide } from "./stock/pyodide.mjs"; await loadPyodide(); postMessage("ready");',
}
_SITE = "noguess"


@dataclass(frozen=True)
class Lab:
    """One host with an empty page, stock Pyodide and, in a subfolder, a fresh build of the site."""

    playwright: Playwright
    folder: Path
    url: str

    @contextlib.contextmanager
    def page(self) -> Iterator[Page]:
        """The empty page, in a browser of its own."""
        with launch_chromium(self.playwright) as browser:
            page = browser.new_page(service_workers="block")
            page.goto(self.url)
            yield page


@contextlib.contextmanager
def open_lab() -> Iterator[Lab]:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        write_site(folder / _SITE)
        write_tree(folder, _LAB_FILES | under("stock/", stock_pyodide()))
        # Browsers cache old files without being told to, as a real host would tell them.
        for path in folder.rglob("*"):
            os.utime(path, (1e9, 1e9))
        host = Host()
        try:
            yield Lab(playwright, folder, host.mount("/", folder))
        finally:
            host.stop()


def engine_start(lab: Lab, visits: int = 7) -> dict[str, float]:
    """Median milliseconds, on later visits, from creating a worker until ours has answered and stock Pyodide is up."""
    chromium = find_chromium(lab.playwright)
    # Only a profile on disk caches files as large as Pyodide's.
    with (
        tempfile.TemporaryDirectory() as profile,
        lab.playwright.chromium.launch_persistent_context(profile, executable_path=chromium, args=FLAGS) as context,
    ):
        pairs = [
            (_visit(lab, context, "timeOurStart"), _visit(lab, context, "timeStockStart")) for _ in range(visits + 1)
        ]
    ours, stock = (statistics.median(times[1:]) for times in zip(*pairs, strict=True))
    return {"ours_ms": ours, "stock_ms": stock, "ratio": ours / stock}


def site_sizes(lab: Lab) -> dict[str, int]:
    with lab.page() as page:
        return measure_sizes(page, lab.folder / _SITE, f"{lab.url}{_SITE}/")


def measure_sizes(page: Page, site_dir: Path, site_url: str) -> dict[str, int]:
    """Gzipped bytes of the whole site, and of all that the game fetches before a first move, with Python withheld."""
    sizes = {name: len(gzip.compress(content)) for name, content in read_tree(site_dir).items()}
    fetched: set[str] = set()
    page.on("response", lambda response: fetched.add(response.url.removeprefix(site_url)))
    page.context.route("**/engine/worker.js", lambda route: route.abort())
    page.goto(f"{site_url}index.html")
    page.get_by_role("gridcell").first.click()
    return {"site_bytes": sum(sizes.values()), "first_board_bytes": sum(sizes.get(name, 0) for name in fetched)}


def cell_times(lab: Lab, cells: Sequence[Cell], seeds: int = 20, hinted: int = 2) -> list[dict[str, Any]]:
    """For each cell, the milliseconds of `seeds` generations, and of every hint that solves the first `hinted`."""
    with lab.page() as page:
        return [
            {"kind": kind, "size": size, "tier": tier}
            | _probe(page, "timeCell", {"kind": kind, "size": size, "tier": tier}, seeds, hinted)
            for kind, size, tier in cells
        ]


def worker_memory(lab: Lab, cells: Sequence[Cell], seeds: int = 1) -> dict[str, float]:
    """Megabytes that a worker adds to an empty page: once started, and after making and solving these cells."""
    with lab.page() as page:
        empty = _page_megabytes(page)
        _probe(page, "timeOurStart")
        started = _page_megabytes(page)
        for kind, size, tier in cells:
            _probe(page, "timeCell", {"kind": kind, "size": size, "tier": tier}, seeds, 1)
        return {"started_mb": started - empty, "worked_mb": _page_megabytes(page) - empty}


def embed_memory(lab: Lab) -> dict[str, float]:
    """Megabytes of a post with one embed and of one with ten, when each embed has given a hint."""
    one, ten = _post_megabytes(lab, 1), _post_megabytes(lab, 10)
    return {"one_mb": one, "ten_mb": ten, "ratio": ten / one}


def _post_megabytes(lab: Lab, embeds: int) -> float:
    with lab.page() as page:
        _probe(page, "addEmbeds", embeds)
        for index in range(embeds):
            frame = page.locator("iframe").nth(index).content_frame
            frame.get_by_role("button", name="Hint", exact=True).click()
            hinted = re.compile(r"\b(row|column)\b", re.IGNORECASE)
            expect(frame.get_by_role("status")).to_contain_text(hinted, timeout=TIMEOUT_SECONDS * 1000)
        return _page_megabytes(page)


def _visit(lab: Lab, context: BrowserContext, probe: str) -> float:
    with context.new_page() as page:
        page.goto(lab.url)
        return float(_probe(page, probe))


def _probe(page: Page, name: str, *arguments: object) -> Any:
    return page.evaluate(
        "async ([name, args]) => (await import('./probes.js'))[name](...args)", [name, list(arguments)]
    )


def _page_megabytes(page: Page) -> float:
    """The proportional set size of the browser's page processes, which hold its workers. Linux only."""
    page.request_gc()
    assert page.context.browser
    processes = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    reports = [Path(f"/proc/{each['id']}/smaps_rollup").read_text() for each in processes if each["type"] == "renderer"]
    return sum(int(kilobytes) for report in reports for kilobytes in re.findall(r"\nPss: +(\d+)", report)) * 1024 / 1e6
