"""Find a Chromium, installing one if need be, and launch it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright

FLAGS = ["--disable-gpu", "--disable-quic"]
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 2, "is_mobile": True, "has_touch": True}
#: An init script that presses Skip as soon as a first visit offers its lesson.
SKIP_LESSON = """new MutationObserver(() => {
  if (!document.querySelector("main.welcome")) return;
  [...document.querySelectorAll("header button")].find((button) => button.textContent === "Skip").click();
}).observe(document, { childList: true, subtree: true });"""


def launch_chromium(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=find_chromium(playwright), args=FLAGS)


def find_chromium(playwright: Playwright) -> str:
    """Chromium from PATH, else Playwright's download, else (as root) Debian's package."""
    found = _on_path() or _from_playwright(playwright) or _from_debian()
    if not found:
        raise RuntimeError("The browser tests need Chromium, and none could be installed. Put one on PATH.")
    return found


def _on_path() -> str | None:
    return next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)


def _from_playwright(playwright: Playwright) -> str | None:
    path = playwright.chromium.executable_path
    if not Path(path).exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"], check=False)
    # On a bare machine the download lacks the system's libraries, which Debian's package brings.
    return path if Path(path).exists() and _starts(path) else None


def _starts(program: str) -> bool:
    return (
        sys.platform != "linux"
        or not subprocess.run([program, "--version"], capture_output=True, check=False).returncode
    )


def _from_debian() -> str | None:
    if shutil.which("apt-get") and os.geteuid() == 0:
        environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for step in (["update"], ["install", "--no-install-recommends", "chromium"]):
            subprocess.run(["apt-get", "-qq", *step], env=environment, stdout=subprocess.DEVNULL, check=False)
    return _on_path()
