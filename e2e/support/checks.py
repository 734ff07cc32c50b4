"""What the browser tests ask of a page."""

import re
import time
from typing import Any

from playwright.sync_api import BrowserContext, ConsoleMessage, Frame, Page, Request

from e2e.support.node import node_modules

TIMEOUT_SECONDS = 60


def wait_until(page: Page | Frame, expression: str, argument: Any = None) -> Any:
    """Wait for an expression to be truthy. Playwright's wait_for_function needs eval, which the policy forbids."""
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not (value := page.evaluate(expression, argument)):
        assert time.monotonic() < deadline, f"Never came true: {expression}"
        page.wait_for_timeout(50)
    return value


def assert_accessible(page: Page | Frame) -> None:
    """Run axe-core on the page as it stands, once its transitions have ended."""
    wait_until(
        page, "document.getAnimations().every((a) => a.playState !== 'running' || !(a instanceof CSSTransition))"
    )
    if not page.evaluate("'axe' in window"):
        page.evaluate((node_modules() / "axe-core" / "axe.min.js").read_text(encoding="utf-8") + ";null")
    violations = page.evaluate("axe.run({iframes: false, preload: false}).then((results) => results.violations)")
    found = [
        f"{rule['id']} at {node['target']}: {node['failureSummary']}" for rule in violations for node in rule["nodes"]
    ]
    assert not found, "\n".join(found)


def assert_accessible_in_both_themes(page: Page) -> None:
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        assert_accessible(page)


class Problems:
    """Collects console errors, uncaught exceptions and requests to any server that the tests did not start."""

    def __init__(self, origins: set[str]) -> None:
        self._origins = origins
        self._seen: list[str] = []
        self._allowed: list[str] = []

    def watch(self, context: BrowserContext) -> None:
        context.on("console", self._on_console)
        context.on("weberror", lambda event: self._seen.append(f"Uncaught {event.error.message}\n{event.error.stack}"))
        context.on("request", self._on_request)

    def allow(self, pattern: str) -> None:
        """Excuse the problems that the test provokes."""
        self._allowed.append(pattern)

    def unexcused(self) -> list[str]:
        return [problem for problem in self._seen if not any(re.search(pattern, problem) for pattern in self._allowed)]

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self._seen.append(f"{message.text} ({message.location['url']})")

    def _on_request(self, request: Request) -> None:
        origin = re.match(r"https?://[^/]+", request.url)
        if origin and origin[0] not in self._origins:
            self._seen.append(f"A request left the site: {request.url}")
