"""The conformance checks fail on a game with a planted fault."""

import importlib.util

import pytest

from gamenight.conformance import check_game
from gamenight.core import installed
from gamenight.core.errors import BrokenInvariant
from tests.support.games import EXAMPLE

SOURCE = (EXAMPLE / "high_bid.py").read_text(encoding="utf-8")
FAULTS = {
    "cannot tell a resample": ('"prize": state.prize,', '"prize": state.bids[:],'),
    "keeps no trace": ("if bid and other != seat:", "if False:"),
    "change nothing": (
        "(source.pile if source else CARDS)[:]",
        "source.pile if source else CARDS[:]",
    ),
    "events tell": (
        "self.bids[seat] = action + 1",
        "self.bids[seat] = action + 1; self.tell('bid', seat, sum(self.bids))",
    ),
    "own name": ('f"bid {action + 1}"', '"bid"'),
    "sorted and distinct": ("for card in self.hands[seat]]", "for card in self.hands[seat][::-1]]"),
    "loaded state": ('"points": numbers, ', ""),
    "HB-1": ("self.points[bidder] += won", "self.points[bidder] += won + 3"),
}


def check(source, tmp_path, monkeypatch):
    (tmp_path / "planted.py").write_text(source, encoding="utf-8")
    spec = importlib.util.spec_from_file_location("planted", tmp_path / "planted.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    monkeypatch.setitem(installed._loaded, "high-bid", module.GAME)
    monkeypatch.setattr(module.GAME, "data_file", lambda name: None)
    return check_game(module.GAME, 3)


def test_the_sound_game_passes(tmp_path, monkeypatch):
    assert check(SOURCE, tmp_path, monkeypatch).is_over


@pytest.mark.parametrize("complaint", FAULTS)
def test_a_fault_is_caught(complaint, tmp_path, monkeypatch):
    sound, faulty = FAULTS[complaint]
    assert sound in SOURCE
    with pytest.raises((AssertionError, BrokenInvariant), match=complaint):
        check(SOURCE.replace(sound, faulty), tmp_path, monkeypatch)
