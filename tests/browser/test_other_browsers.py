"""Firefox and WebKit."""

import pytest

from gamenight.core.installed import built_in_ids
from tests.browser.engines import ENGINES, play
from tests.browser.player import SIZES
from tests.games.king_of_tokyo.scenario import Scenario
from tests.support.server import wait_for

pytestmark = pytest.mark.slow
COLLAPSED = """return [...document.querySelectorAll('.board [data-live]')].filter(target =>
    target.checkVisibility() && target.getBoundingClientRect().width < 12).length"""


@pytest.mark.parametrize("engine", ENGINES)
def test_a_short_game(stage, engine):
    late = Scenario(2).seat(0, vp=14, energy=6).seat(1, vp=19)
    table = stage.set(late.start("333ECH").state, bot="easy")
    with ENGINES[engine].open(SIZES["laptop"]["viewport"]) as browser:
        play(browser, table)
        assert browser.run("return flights") > 0
        assert browser.run("return reach.overflow()") is None
        shown = "return [...document.querySelectorAll('.final li > b')].map(b => +b.textContent)"
        assert sorted(browser.run(shown)) == sorted(table.picture()["result"]["scores"])


@pytest.mark.parametrize("size", ["laptop", "phone"])
def test_firefox_gives_every_tables_targets_a_size(server, size):
    """It settles container units in fewer passes than the others do."""
    with ENGINES["firefox"].open(SIZES[size]["viewport"]) as browser:
        for game in built_in_ids():
            table = server.table(game, "Ada", {"bot": "easy"})
            table.play(3)
            browser.goto(f"{server.url}/t/{table.id}#seat={table.tokens[0]}")
            wait_for(lambda: browser.run("return !!document.querySelector('.board [data-live]')"))
            wait_for(lambda: browser.run(COLLAPSED) == 0)
