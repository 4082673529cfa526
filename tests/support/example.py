"""The example game, High Bid, without installing it."""

import os

import pytest

from gamenight.core import installed
from tests.support.games import EXAMPLE, plug_in


@pytest.fixture
def high_bid(monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLE)
    from high_bid import GAME

    monkeypatch.setitem(installed._loaded, GAME.id, GAME)
    return GAME


def with_high_bid(folder):
    """The environment variables under which a process finds it."""
    plug_in(folder, "from high_bid import GAME", **{"high-bid": "GAME"})
    paths = [str(folder), str(EXAMPLE), os.environ.get("PYTHONPATH", "")]
    return {"PYTHONPATH": os.pathsep.join(paths)}
