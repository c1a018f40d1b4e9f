import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import QUIET, Player

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    path = os.environ.get("STARSHELL_BROWSER") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("no Chromium or Chrome was found on PATH, and STARSHELL_BROWSER is not set")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def visit(browser, host):
    """Opens a page in a browser of its own, as a new person or device would."""
    players = []

    def open_page(url=None, **options):
        players.append(Player(browser, url or host.url, **options))
        return players[-1]

    yield open_page
    for player in players:
        player.page.context.close()
    assert [error for player in players for error in player.errors] == []
