"""What keeps a game finite and small under house rules."""

import gzip
import json
import random
from pathlib import Path

import pytest

import gamenight
from gamenight.core.formats import documents
from tests.conformance.test_bounds import dawdle, play_within_bounds
from tests.games.king_of_tokyo.scenario import GAME, A, B, C, Scenario, shopping

rule = pytest.mark.rule

ENDLESS = {
    "goal.vp": 200,
    "monster.life": 99,
    "dice.count": 1,
    "tokyo": {"enter_vp": 0, "hold_vp": 0},
}
NO_CARDS = dict.fromkeys(GAME.content()["cards"])
FRENZIES = GAME.variant(ENDLESS | {"cards": NO_CARDS | {"frenzy": {"cost": 0, "copies": 9}}})


@rule("KT-92")
def test_the_turn_of_the_3000th_move_is_the_last():
    def after(moves):
        t = shopping("", energy=30).seat(B, place="city", vp=5).seat(C, vp=4).roll()
        t.state.moves_made = moves - 1
        return t.play("sweep").state

    assert not after(2999).is_over
    assert after(3000).result().winners == (B,)
    assert GAME.presenter.ending(after(3000)) == (
        "Play stops after 3,000 moves: the most VP, then life, go to {1}."
    )


@rule("KT-92")
def test_no_card_prolongs_the_last_turn():
    t = Scenario().seat(A, "energy-drink stretchy background-dweller", energy=99).start("333333")
    t.state.moves_made = 2999
    assert t.play("keep none", dice="333333").state.is_over


@rule("KT-92", "KT-94")
def test_free_frenzies_come_to_an_end():
    state = FRENZIES.new(2, 0)
    for _ in range(50):
        state.apply(state.to_act[0], state.legal(state.to_act[0])[-1])
    assert len(state.extra_turns) == 10
    assert 2950 <= play_within_bounds(state, dawdle, random.Random(0)) < 2960


@rule("KT-93")
def test_play_stops_when_nobody_has_anything_to_decide():
    game = GAME.variant(ENDLESS)
    t = Scenario(2, game=game, power_cards=False).seat(A, vp=1).seat(B, shrink=1).start("1")
    t[A].shrink = 1
    t.play("stop")
    assert [event.kind for event in t.events].count("turn") == 100
    assert game.presenter.ending(t.state) == (
        "Play stops after 100 turns with nothing to decide: the most VP, then life, go to {0}."
    )


@rule("KT-93")
def test_no_game_is_over_before_it_begins():
    state = GAME.variant({"goal.vp": 1, "dice.rolls": 1}).new(2, 0, {"power_cards": False})
    [starter] = state.to_act
    assert [state.action_name(action) for action in state.legal(starter)] == ["stop"]
    state.apply(starter, state.parse_action("stop"))
    assert state.result().winners == (starter,)
    usual = GAME.variant({"dice.rolls": 1}).new(2, 0)
    assert len(usual.legal(usual.to_act[0])) > 1


@rule("KT-95")
def test_camouflage_rolls_50_dice_at_most():
    t = Scenario().seat(A, "camouflage", poison=5000).roll(then="H" * 55)
    [rolled] = [event.data for event in t.events if event.kind == "camouflage"]
    assert (len(rolled["rolled"]), rolled["cancelled"]) == (50, 50)


@rule("KT-45")
def test_a_rescue_leaves_no_more_than_the_life_limit():
    t = Scenario(game=GAME.variant({"cards.regeneration.keep.regeneration": 20}))
    t.seat(B, "rapid-healing regeneration", "city", life=1, energy=2).roll("CCC123")
    assert t.play(t.moves[-1])[B].life == 10


def test_a_save_of_version_1_with_an_overgrown_line_opens_and_ends_with_its_turn():
    old = json.loads(FRENZIES.new(2, 0).to_json())
    del old["position"]["moves_made"], old["position"]["idle_turns"], old["checksum"]
    old["position"]["extra_turns"], old["game_version"] = [0] * 150_000, 1
    state = GAME.from_json(json.dumps(old | {"checksum": documents.checksum(old)}))
    assert len(state.to_json()) < 5000
    assert play_within_bounds(state, dawdle, random.Random(0)) == 1


def test_the_players_of_a_record_of_version_1_can_still_be_renamed():
    path = Path(__file__).parents[2] / "compatibility" / "v1" / "king-of-tokyo.record.json.gz"
    old = json.loads(gzip.decompress(path.read_bytes()))
    old["seats"][0]["name"] = "Zed"
    assert gamenight.Record.from_json(json.dumps(old)).names[0] == "Zed"
