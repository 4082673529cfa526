"""The guide's game, installed by pip as a package of its own, works with no change to gamenight."""

import json
import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.pseudo import switch, untranslated
from tests.support.cli import output
from tests.support.games import EXAMPLE
from tests.support.server import Server


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The environment variables under which the package is found."""
    folder = tmp_path_factory.mktemp("site")
    flags = ["--quiet", "--no-index", "--no-build-isolation", "--target", folder]
    subprocess.run([sys.executable, "-m", "pip", "install", *flags, EXAMPLE], check=True)
    return os.environ | {"PYTHONPATH": f"{folder}{os.pathsep}{os.environ.get('PYTHONPATH', '')}"}


def test_it_passes_the_conformance_checks(installed):
    checks = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "test_high_bid.py"]
    said = subprocess.check_output(checks, cwd=EXAMPLE, env=installed, text=True)
    assert "4 passed" in said


def test_it_gets_bots_and_simulates(installed):
    assert "high-bid: High Bid, 2-4 players" in output("games", env=installed)
    run = ["simulate", "high-bid", "--bots=hard,random", "-n", 400, "--seed=1", "--json"]
    hard, random = json.loads(output(*run, env=installed))["bots"]
    assert hard["wins"]["low"] > random["wins"]["high"]


@pytest.mark.parametrize("size", ["laptop", "phone"])
@pytest.mark.slow(but=r"phone")
def test_it_is_played_on_its_own_board_in_its_own_messages(installed, tmp_path, device, size):
    with Server(tmp_path / "db", installed) as server:
        staked = {"modules": ["stakes"]}
        table = server.table("high-bid", "Ada", {"bot": "hard"}, variant=staked)
        player = switch(device(size))
        player.sit(table)
        expect(player.page.locator(".hb-hand .button")).to_have_count(6)
        expect(player.page.locator(".hb")).to_have_css("display", "grid")
        assert player.serious_violations() == []
        assert player.play(table) == {"bid"}
        assert table.picture()["status"] == "over"
        assert player.page.locator(".log .hb-points").count() or size == "phone"
        names = [seat["name"] for seat in table.picture()["seats"]]
        assert untranslated(player, "High Bid", *names) == []
        player.page.goto("about:blank")
