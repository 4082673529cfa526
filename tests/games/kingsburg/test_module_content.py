"""House rules for the modules' things, and the bots' use of them."""

import pytest

import gamenight
from gamenight import GameError
from gamenight.conformance import check_game
from tests.games.kingsburg.realm import EVERYTHING, GOVERNED, Realm
from tests.games.kingsburg.scenario import GAME, A

SITE = {"row": 1, "column": 5, "cost": {"gold": 1}, "vp": 1}


@pytest.mark.parametrize(
    ("game", "change", "words"),
    [
        (GAME, {"buildings.inn.abilities": [{"change": {"closed": 3}}]}, "only for a destiny card"),
        (
            GAME,
            {"buildings.inn.abilities": [{"when": "year-end", "do": "draw-store"}]},
            "only for a governor",
        ),
        (GAME, {"governors.lord": {}}, "module `governors`"),
        (GAME, {"buildings.shrine": SITE | {"alternative": True}}, "module `alternative-rows`"),
        (
            GAME,
            {"buildings.inn.abilities": [{"who": "rivals", "change": {"own-die": True}}]},
            "`who`",
        ),
        (
            EVERYTHING,
            {"governors.noble.abilities": [{"change": {"sturdy": True}}]},
            "only for a building",
        ),
        (EVERYTHING, {"governors.noble.store.gold": 1}, "draw-store"),
        (EVERYTHING, {"destiny.flood.repeats": True}, "nothing of its own"),
        (EVERYTHING, {"governors.inn": {}}, "buildings.inn"),
        (
            EVERYTHING,
            {"destiny.flood.abilities": [{"if": {"gold": 0}, "change": {"hero-vp": 1}}]},
            "whole table",
        ),
    ],
)
def test_what_cannot_be_honoured_is_refused(game, change, words):
    with pytest.raises(GameError, match=words):
        game.variant(change)


def test_things_can_be_copied_and_removed():
    game = EVERYTHING.variant(
        {"governors.duke": None, "destiny.flood": None, "buildings.joust": None}
    )
    for path in (
        "governors.politician",
        "destiny.rising-stars",
        "buildings.altar",
        "buildings.mint",
    ):
        game = game.variant(game.copy_of(path))
    catalog = game.presenter.catalog()
    assert "duke" not in catalog["governors"] and "rising-stars-b" in catalog["destiny"]
    assert [card["id"] for card in catalog["strips"][1]][-1] == "altar-b"
    assert check_game(game.variant({"game.years": 1}), 3).is_over


def test_every_action_that_has_a_name_has_its_own():
    names = [name for name in EVERYTHING.action_names() if name]
    assert len(set(names)) == len(names) and {"keep duke", "lay bridge", "deploy 4"} <= set(names)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_bots_keep_a_precious_governor_and_lay_a_precious_strip(level):
    rich = [{"when": "season-end", "gain": {"vp": 5}}]
    game = GOVERNED.variant({"governors.fairy.abilities": rich, "buildings.bridge.vp": 40})
    state, bot = game.new(2, 0), gamenight.bot(level, seed=0)
    for p, hand in zip(state.provinces, ("fairy noble thief", "damsel miner prince"), strict=True):
        p.annex.hand, p.annex.strips = [Realm.number(game, id) for id in hand.split()], 0b10
    state.forget_moves()
    while state.view()["task"] in ("governor", "strips"):
        state.apply(state.to_act[0], bot.choose(state, state.to_act[0]))
    annex = state.view()["provinces"][A]["annex"]
    assert (annex["governor"], annex["laid"]) == ("fairy", [1])


def test_a_bot_plays_the_lowest_token_that_saves_it():
    g = Realm(EVERYTHING, year=2).seat(A, "cathedral", soldiers=2).table(peeked=1)
    g.winter("y2-goblins-4")
    assert g.s.action_name(gamenight.bot("normal", seed=0).choose(g.s, A)) in (
        "deploy 2",
        "deploy 3",
    )
