"""House rules for the modules' things, and the bots' use of them."""

from random import Random

import pytest

import gamenight
from gamenight import GameError
from gamenight.bots.coach.hints import advise
from gamenight.conformance import check_game
from gamenight.core.abilities.inventing import invent
from gamenight.games.kingsburg.engine.vocabulary import VOCABULARY
from gamenight.games.kingsburg.presenter.captions import caption
from gamenight.games.kingsburg.presenter.prose import told
from gamenight.games.kingsburg.strategy.evaluation import Evaluation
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
        (GAME, {"governors.lord": {}}, "module governors, which is not switched on"),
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
        (EVERYTHING, {"governors.inn": {"abilities": []}}, "buildings.inn"),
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


def cards(game):
    catalog = game.presenter.catalog()
    sites = {card["id"]: card for row in catalog["buildings"] + catalog["strips"] for card in row}
    return sites | catalog["governors"] | catalog["destiny"]


@pytest.mark.parametrize(
    ("id", "words"),
    [
        ("miner", "At the end of each year: gain 1 gold; in year 4, gain 1 gold more."),
        ("minstrel", ": if a rival has more VP, gain 1 VP; if no rival has fewer VP, gain 1 VP."),
        ("paladin", "you may discard this card to escape the whole penalty."),
        ("paladin", "At the end of the game, if you still have this card, gain 3 VP."),
        ("sorcerer", "As year 3 starts, take"),
        ("mercenary", "Get +2 in battle. A win"),
        ("armoury", "If the enemy are zombies or demons, get"),
        ("higher-taxes", "if you have exactly 1 gold, lose 2 VP; then lose 2 gold."),
        ("secret-deals", "As the year starts, mark"),
    ],
)
def test_a_cards_text_names_each_moment_once(id, words):
    assert words in cards(EVERYTHING)[id]["text"]


def test_every_caption_is_whole_and_short():
    briefs = {id: card["brief"] for id, card in cards(EVERYTHING).items() if "brief" in card}
    assert [brief for brief in briefs.values() if "…" in brief or len(brief) > 36] == []
    assert briefs["sawmill"] == "Summer: wood buys 2 gold"
    assert briefs["university"] == "2 VP if dice 9 or less"


def test_a_caption_that_cannot_say_all_shows_so():
    fussy = [{"when": "season-end", "if": {"gold": 2, "wood": 1}, "gain": {"vp": 1}}]
    game = EVERYTHING.variant({"buildings.park.abilities": fussy})
    assert cards(game)["park"]["brief"].endswith("…")


def test_a_hint_weighs_every_governor_and_strip():
    state = GOVERNED.new(2, 0)
    for task in ("governor", "strips"):
        while state.view()["task"] != task:
            state.apply(state.to_act[0], state.legal(state.to_act[0])[0])
        seat = state.to_act[0]
        advice = advise(state, seat, 0.01)
        assert sorted(each.action for each in advice) == sorted(state.legal(seat))
        assert all(0 < each.chance < 1 for each in advice)
        assert not GOVERNED.strategy.mixed(state, seat)


def test_a_hint_shows_how_much_better_a_governor_is():
    game = GOVERNED.variant(
        {"governors.noble.abilities": [{"when": "game-start", "gain": {"vp": 20}}]}
    )
    state = game.new(2, 0)
    for p, hand in zip(state.provinces, ("fairy noble thief", "damsel miner prince"), strict=True):
        p.annex.hand = [Realm.number(game, id) for id in hand.split()]
    state.forget_moves()
    best, second, _ = advise(state, A, 0.01)
    assert state.action_name(best.action) == "keep noble" and best.chance > second.chance


@pytest.mark.parametrize(("first", "last"), [("royal-illness", True), ("famine", False)])
def test_bots_plan_for_the_early_end(first, last):
    g = Realm(EVERYTHING, year=2, destiny="royal-illness")
    g.s.realm.turned[0] = Realm.number(EVERYTHING, first)
    evaluation = Evaluation(EVERYTHING.strategy.plans, g.s, g.s.provinces[A], 6)
    assert (evaluation.good < 0.1, evaluation.token == 0) == (last, last)


def test_invented_abilities_have_a_text_and_perhaps_a_caption():
    rng = Random(1)
    for count in [1, 2, 3] * 150:
        written = [invent(VOCABULARY, rng) for _ in range(count)]
        assert "pay this card" not in told(written, "governor")
        assert caption(written) != ""


@pytest.mark.parametrize(
    ("path", "meant"), [("governors.theif.least", "thief"), ("destiny.flod.copies", "flood")]
)
def test_a_mistyped_id_makes_no_blank_card(path, meant):
    with pytest.raises(GameError, match=f"did you mean {meant}"):
        EVERYTHING.variant({path: 3})
