"""The eight levels. How strong each is, `gamenight rate` measures."""

import pickle
from itertools import pairwise

import pytest

import gamenight
from gamenight.bots import ratings
from gamenight.bots.ladder import LADDER, simulations_at, skill_of
from gamenight.bots.levels import bot_from_spec
from gamenight.core.formats.weights import Weights
from gamenight.core.installed import built_in_ids
from gamenight.core.rng import seeded
from gamenight.lab.runs.spacing import adjusted_skills, even_skills
from gamenight.sdk import Choice, Dial

NO_CHANCE = {"buildings": "first-play", "monuments": False}


def moves_of(state, bot, most=10**6):
    made = []
    while not state.is_over and len(made) < most:
        seat = state.to_act[0]
        made.append(bot.choose(state, seat))
        state.apply(seat, made[-1])
    return made


@pytest.mark.parametrize("game", built_in_ids())
def test_the_shipped_levels_rise_in_steps_that_win_55_to_80_percent(game):
    skills = [skill_of(game, level) for level in LADDER[:-1]]
    assert skills == sorted(set(skills))
    rated = [*(ratings.rating(game, level) for level in LADDER[:-1])]
    rated.append(ratings.rating(game, "level-8", 200))
    for low, high in pairwise(rated):
        assert 0.55 <= 1 / (1 + 10 ** ((low - high) / 400)) <= 0.80
    assert ratings.rating(game, "random") < rated[0] < ratings.rating(game, "easy")


@pytest.mark.parametrize("level", ["level-1", "level-4", "level-7"])
@pytest.mark.parametrize("game", built_in_ids())
def test_a_level_finishes_the_fullest_game(game, level):
    game = gamenight.load(game)
    game = game.variant({"modules": list(game.modules)}) if game.modules else game
    state = game.new(game.players[-1], 1)
    moves_of(state, gamenight.bot(level, seed=1), 5000)
    assert state.is_over


@pytest.mark.parametrize("game", built_in_ids())
def test_the_last_level_is_hard_and_the_others_are_their_skills(game):
    def opening(spec):
        bot = pickle.loads(pickle.dumps(bot_from_spec(spec, 1, 6)))
        return moves_of(gamenight.load(game).new(2, 1), bot, 40)

    assert opening("level-8") == opening("hard")
    assert opening("Level-2") == opening(f"skill@{skill_of(game, 'level-2')}") != opening("normal")


@pytest.mark.parametrize("level", [*LADDER, "easy", "normal"])
def test_no_level_repeats_a_game_that_has_no_chance(level):
    """Mirror images do not count: it is the cubes that it names which make a rival's game."""
    game, named = gamenight.load("tiny-towns"), set()
    for seed in range(6):
        state, bot = game.new(2, 0, NO_CHANCE), gamenight.bot(level, seed=seed, simulations=30)
        names = map(game.action_names().__getitem__, moves_of(state, bot, 60))
        named.add(tuple(name for name in names if name.startswith("name")))
    assert len(named) == 6


def test_training_wears_off_as_skill_falls():
    row = [10.0, 1.0, *[0.0] * 15]
    rows = {"gain": row, "(output)": [0.0, 4.0, *[0.0] * 15]}
    tuned = Weights({}, {"greed": 9.0, "fear": 5.0}, {"moves": rows})
    for skill, greed, fear, score in [(0, 1, -1, 2), (0.5, 5, 2, 6 + 2), (1, 9, 5, 10 + 4)]:
        dial = Dial(tuned, skill, {"fear": -1.0})
        assert (dial.knob("greed", 1.0), dial.knob("fear", 3.0)) == (greed, fear)
        network = dial.network("moves")
        gain, choice = network.input("gain", 2.0), Choice(network)
        choice.move(7)
        choice.fact(gain, 1.0)
        assert choice.ranking() == [(score, 7)]


def test_a_weak_level_misjudges_close_moves_and_never_takes_a_plainly_worse_one():
    network, picks = Dial(Weights(), 0.5, None, 4.0).network("moves"), set()
    gain = network.input("gain", 1.0)
    for seed in range(200):
        choice = Choice(network)
        for move, worth in enumerate([0.0, -1.0, -2.1]):
            choice.move(move)
            choice.fact(gain, worth)
        picks.add(choice.pick(seeded(seed)))
    assert picks == {0, 1}


def test_past_normal_a_skill_is_a_search():
    assert [simulations_at(skill) for skill in (1.5, 2)] == [14, 200]


@pytest.mark.parametrize("spec", ["skill", "skill@", "skill@-1", "skill@2.1", "skill@nan"])
def test_a_skill_is_from_0_to_2(spec):
    with pytest.raises(gamenight.GameError, match="from 0 to 2"):
        bot_from_spec(spec, 1)


@pytest.mark.parametrize(
    ("slope", "easy", "first"), [(500, 550, 0.6), (500, 100, 0.0), (1000, 500, 0.67)]
)
def test_respacing_gives_equal_steps_from_250_below_easy_unless_they_pass_190(slope, easy, first):
    def rating(bot):
        return {"easy": easy, "hard": 2 * slope}.get(bot) or slope * float(bot.partition("@")[2])

    skills = even_skills(lambda bot, rival: rating(bot) - rating(rival))
    assert skills == pytest.approx([first + n * (2 - first) / 7 for n in range(7)], abs=0.002)


def test_adjusting_evens_out_the_steps_that_the_last_ratings_show():
    skills = dict(zip(LADDER, [0.0, 0.1, 0.2, 0.3, 1.0, 1.1, 1.9], strict=False))
    levels = {level: {"value": 900 + 700 * skill} for level, skill in skills.items()}
    hard = [{"simulations": 20, "fitted": 0}, {"simulations": 200, "fitted": 900 + 700 * 2}]
    found = adjusted_skills({"skills": skills, "levels": levels, "hard": hard})
    assert found == pytest.approx([2 * rung / 7 for rung in range(7)], abs=0.001)
