"""Firefox and WebKit through Selenium. docs/development.md says how to install them."""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"{names[0]} is not on PATH. See docs/development.md.", pytrace=False)


@pytest.fixture(scope="session")
def display():
    """WebKitGTK has no headless mode, so where there is no screen it gets a virtual one."""
    if os.environ.get("DISPLAY"):
        yield os.environ["DISPLAY"]
        return
    with subprocess.Popen([program("Xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@pytest.fixture
def webkit(display):
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=os.environ | {"DISPLAY": display})
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
        yield driver


@pytest.fixture(params=["firefox", "webkit"])
def driver(request):
    driver = request.getfixturevalue(request.param)
    driver.set_window_size(1100, 900)
    return driver
