"""Install and build what the tests share, once, before several processes race to do it."""

from playwright.sync_api import sync_playwright

from e2e.support.browser import find_chromium
from e2e.support.node import node_modules
from noguess.site.assemble import site_files, web_sources

if __name__ == "__main__":
    node_modules()
    site_files(web_sources())
    with sync_playwright() as playwright:
        print(f"Browser: {find_chromium(playwright)}")
