"""Firefox and WebKit."""

import pytest

from tests.browser.engines import ENGINES, play
from tests.browser.player import SIZES
from tests.games.king_of_tokyo.scenario import Scenario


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
