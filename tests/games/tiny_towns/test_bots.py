import pytest

import gamenight
from gamenight.core.rng import seeded
from tests.games.tiny_towns.scenario import GAME, ONE_LEFT, Table

LEVELS = ["easy", "normal", "hard"]


def choice(t, seat, level):
    bot = gamenight.bot(level, seed=1, simulations=60)
    return t.state.action_name(bot.choose(t.state, seat))


@pytest.mark.parametrize("level", LEVELS)
def test_a_full_town_builds_to_play_on(level):
    t = Table("x x x x / x x x x / x x x x / x B B .").name("glass").do(0, "place glass r4c4")
    assert choice(t, 0, level).startswith("build tavern")


@pytest.mark.parametrize("level", LEVELS)
def test_the_builder_names_the_cube_that_saves_its_town(level):
    t = Table("tavern tavern x x / x x x x / x x x x / x B B .")
    assert choice(t, 0, level) == "name glass"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_last_player_does_not_end_on_an_odd_almshouse(level):
    t = Table("almshouse almshouse x x / x x x x / x x x x / x S S .", ONE_LEFT)
    t.name("glass").idle(1).do(0, "place glass r4c4")
    assert choice(t, 0, level) == "done"


def test_a_solo_game_is_worth_more_with_a_higher_score():
    values = []
    for first in ("x", "tavern"):
        t = Table(first + ONE_LEFT[1:], players=1)
        values += GAME.strategy.outcome(t.do(0, t.moves(0)[0]).idle().state)
    assert 0 < values[0] < values[1] < 0.5


@pytest.mark.slow
def test_hard_never_does_worse_than_a_whole_plan_that_it_has_found():
    state, bot, promises = GAME.new(1, 3), gamenight.bot("hard", seed=1, simulations=150), []
    while not state.is_over:
        state.apply(0, bot.choose(state, 0))
        promises += set(bot._memory.values())
    assert len(promises) > 10
    assert promises == sorted(promises)
    assert state.result().scores[0] == promises[-1]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_fort_ironweed_is_not_kept_for_its_seven_points_alone(level):
    bot, kept = gamenight.bot(level, seed=1, simulations=5), []
    for seed in range(200):
        state = GAME.new(3, seed)
        if "fort-ironweed" in state.view(0)["towns"][0]["dealt"]:
            kept.append("fort-ironweed" in state.action_name(bot.choose(state, 0)))
    assert len(kept) > 15
    assert sum(kept) < len(kept) / 2


def test_the_builder_does_not_name_the_cube_that_saves_its_rival():
    for rival, saviour in [("B B .", "glass"), ("B . G", "brick")]:
        t = Table("", f"tavern tavern x x / x x x x / x x x x / x {rival}")
        assert choice(t, 0, "normal") != f"name {saviour}"


def test_the_quick_policy_does_not_read_a_rivals_monument():
    def named(monument):
        t = Table("", "G G / W", monuments=["", monument])
        return GAME.strategy.playout(t.state, 0, seeded(1))

    assert named("starloom") == named("ironweed") == named("mausoleum")
