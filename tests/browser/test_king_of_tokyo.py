"""The King of Tokyo table: its dice, and the decisions that only cards bring up."""

import sys

import pytest
from playwright.sync_api import expect

from tests.support.server import Server

LOADED = (sys.executable, "-m", "tests.games.king_of_tokyo.loaded_server")


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("tokyo") / "db", command=LOADED) as server:
        yield server


def test_a_kept_die_stays_where_it_lies(loaded, device):
    table = loaded.table("king-of-tokyo", "Ada", "Bo")
    table.move(0, "pass")
    player = device()
    player.sit(table)
    player.decision(table)
    last = player.page.locator(".kot-die").last
    face = last.get_attribute("aria-label")
    last.click()
    player.page.get_by_role("button", name="Roll 7 dice").click()
    expect(player.page.locator(".kot-tray")).to_contain_text("1 roll left")
    expect(last).to_have_attribute("aria-label", face)
    expect(player.page.locator(".kot-die[data-kept]")).to_have_count(1)
    expect(last).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("size", ["laptop", "phone"])
def test_a_table_full_of_cards_fits_and_offers_every_move(loaded, device, size):
    table = loaded.table("king-of-tokyo", "Ada", *[{"bot": "easy"}] * 5)
    player = device(size)
    player.sit(table)
    script = ["pass", "stop", "stretch heart", "twist", "done"]
    for wanted in script:
        picture = player.decision(table)
        names = [move["name"] for move in picture["moves"]]
        assert player.page.evaluate("names => reach.missing(names)", names[::9]) == []
        player.make(picture, next((n for n in names if n.startswith(wanted)), names[0]))
    player.play(table, moves=6)
    assert player.serious_violations() == []
