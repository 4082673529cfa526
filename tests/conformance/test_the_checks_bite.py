"""The conformance checks fail on a game with a planted fault."""

import importlib.util

import pytest

import gamenight
from gamenight.conformance import _check_fields, check_game
from gamenight.core import installed
from gamenight.core.errors import BrokenInvariant
from tests.support.games import PLAIN

SOURCE = PLAIN.read_text(encoding="utf-8")
FAULTS = {
    "cannot tell a resample": ('"prize": state.prize,', '"prize": state.bids[:],'),
    "keeps no trace": ("if bid and other != seat:", "if False:"),
    "change nothing": (
        "(source.pile if source else CARDS)[:]",
        "source.pile if source else CARDS[:]",
    ),
    "events tell": (
        "self.bids[seat] = action + 1",
        "self.bids[seat] = action + 1; self.tell('bid', seat, card=sum(self.bids), won=0)",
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
    monkeypatch.setitem(installed._loaded, "plain-bid", module.GAME)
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


@pytest.mark.parametrize(
    ("start", "complaint"),
    [("0", "a copy has"), ("source.turns if source else 0", "a loaded state has")],
)
def test_a_field_that_nothing_shows_is_missed_by_neither_copy_nor_save(
    start, complaint, tmp_path, monkeypatch
):
    source = SOURCE.replace("seats = range(", f"self.turns = {start}; seats = range(")
    source = source.replace("self.movers &=", "self.turns += 1; self.movers &=")
    with pytest.raises(AssertionError, match=f"{complaint} the same state.turns"):
        check(source, tmp_path, monkeypatch)


def test_a_field_of_a_compiled_class_is_missed_by_a_save(monkeypatch):
    game = gamenight.load("kingsburg")
    provinces = game.schema.fields["provinces"]
    kept = {name: field for name, field in provinces.item.fields.items() if name != "used"}
    forgetful = provinces._replace(item=provinces.item._replace(fields=kept))
    monkeypatch.setitem(game.schema.fields, "provinces", forgetful)
    state = game.new(2, 0)
    state.provinces[1].used = 1
    with pytest.raises(AssertionError, match=r"loaded state .* state.provinces\[1\].used"):
        _check_fields(state, game.from_json(state.to_json()))
