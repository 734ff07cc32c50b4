"""Record the README's pictures from the real page. From the repository's root: python -m docs.record_pictures"""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, expect, sync_playwright

from e2e.support.browser import launch_chromium
from e2e.support.checks import TIMEOUT_SECONDS
from e2e.support.host import Host
from e2e.support.player import Player, empty_cells, made
from noguess.site import write_site

IMAGES = Path(__file__).parent / "images"
#: Milliseconds a frame. The first hints stay long enough to be read, and the rest hurry to the finish.
OPENING, READING, GLANCING, FINISH = 1200, 3200, 900, 3500
HINTS_TO_READ = 5
COLOURS = 96


def new_page(browser: Browser, width: int, height: int, scale: float) -> Page:
    return browser.new_page(
        viewport={"width": width, "height": height},
        device_scale_factor=scale,
        reduced_motion="reduce",
        service_workers="block",
    )


def photograph(page: Page) -> Image.Image:
    page.mouse.move(0, 0)
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def take_hint(player: Player) -> None:
    digits = sum(map(bool, player.values()))
    player.press("Hint")
    player.expect_digits(digits + 1)


def record_animation(browser: Browser, site_url: str) -> None:
    puzzle = made("skyscrapers", 5, "easy")
    page = new_page(browser, 800, 530, scale=1)
    player = Player.opening(page, site_url, puzzle)
    player.check()
    expect(player.status).to_contain_text("All right")
    page.mouse.click(0, 100)
    player.keys("Escape")
    frames = [photograph(page)]
    for _ in empty_cells(puzzle):
        take_hint(player)
        if 0 not in player.values():
            expect(player.status).to_contain_text("Solved")
        frames.append(photograph(page))
    durations = [OPENING] + [READING] * HINTS_TO_READ + [GLANCING] * (len(frames) - HINTS_TO_READ - 2) + [FINISH]
    first, *rest = share_a_palette(frames)
    first.save(IMAGES / "hints.gif", save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


def share_a_palette(frames: list[Image.Image]) -> list[Image.Image]:
    """With one palette and no dithering, a frame stores only what has changed."""
    width, height = frames[0].size
    strip = Image.new("RGB", (width, height * len(frames)))
    for number, frame in enumerate(frames):
        strip.paste(frame, (0, number * height))
    palette = strip.quantize(COLOURS, Image.Quantize.MAXCOVERAGE)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


def record_screenshot(browser: Browser, site_url: str) -> None:
    """The three kinds side by side on a phone, each some hints into a game."""
    games = [("ripple", 7, 12, "light"), ("skyscrapers", 6, 8, "dark"), ("futoshiki", 5, 6, "light")]
    width, height, scale, gap = 360, 640, 1.5, 24
    sheet = Image.new("RGBA", (len(games) * (int(width * scale) + gap) - gap, int(height * scale)))
    for place, (kind, size, hints, scheme) in enumerate(games):
        page = new_page(browser, width, height, scale)
        page.emulate_media(color_scheme=scheme)
        player = Player.opening(page, site_url, made(kind, size, "medium"))
        for _ in range(hints):
            take_hint(player)
        sheet.paste(photograph(page), (place * (int(width * scale) + gap), 0))
        page.close()
    sheet.save(IMAGES / "screenshot.png", optimize=True)


def main() -> None:
    expect.set_options(timeout=TIMEOUT_SECONDS * 1000)
    IMAGES.mkdir(exist_ok=True)
    host = Host()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_site(Path(folder))
        site_url = host.mount("/", Path(folder))
        browser = launch_chromium(playwright)
        record_animation(browser, site_url)
        record_screenshot(browser, site_url)
    host.stop()


if __name__ == "__main__":
    main()
