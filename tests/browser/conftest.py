import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, chromium, launch
from tests.browser.stage import Stage
from tools.programs import find_chromium

expect.set_options(timeout=30_000)  # a busy machine is slow, and only a failure waits this long


@pytest.fixture(scope="session")
def stage(tmp_path_factory):
    with Stage(tmp_path_factory.mktemp("stage")) as running:
        yield running
        assert "Traceback" not in running.log, running.log


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def whole_browser(browser):
    """For what the headless shell lacks."""
    yield (whole := launch(browser.browser_type, find_chromium()))
    whole.close()


@pytest.fixture
def device(browser):
    """Makes players. The test fails if any of their consoles shows an error."""
    players = []

    def make(*args, browser=browser, **settings):
        players.append(Player(browser, *args, **settings))
        return players[-1]

    yield make
    for player in players:
        player.context.close()
    assert [error for player in players for error in player.errors] == []
