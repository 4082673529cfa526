"""`make_vec`, against Gymnasium's own vector of single environments, and its wrappers."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import vector as wrappers

import gamenight
import gamenight.lab.gymnasium

SHORT = {"king-of-tokyo": {"goal.vp": 3}, "tiny-epic-kingdoms": {"game.max_rounds": 1}}


def make(game="king-of-tokyo", **settings):
    settings = {"bots": ["random"] * 2, "variant": SHORT.get(game)} | settings
    return gymnasium.make_vec(f"gamenight/{game}-v0", 3, **settings)


def first_moves(matches):
    return np.array(matches.unwrapped.call("action_masks")).argmax(1)


def assert_same_info(ours, theirs, ended):
    """Ours may say more. An ended game's mask allows any action, since it ignores it."""
    for key in (key for key in theirs if not key.startswith("_")):
        has = theirs[f"_{key}"] & ~(ended & (key == "action_mask"))
        assert ours[f"_{key}"][has].all()
        if key == "final_info":
            assert_same_info(ours[key], theirs[key], np.False_)
        else:
            assert [*map(np.ndarray.tolist, map(np.array, ours[key][has]))] == [
                np.array(value).tolist() for value in theirs[key][has]
            ]


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("king-of-tokyo", {}),
        ("king-of-tokyo", {"seat": 1, "options": {"power_cards": False}, "max_episode_steps": 4}),
        ("tiny-epic-kingdoms", {}),
        ("tiny-towns", {"max_episode_steps": 7}),
    ],
)
def test_it_does_what_a_vector_of_single_environments_does(game, settings, mode):
    ours = make(game, autoreset_mode=mode, **settings)
    sync = {"vectorization_mode": "sync", "vector_kwargs": {"autoreset_mode": mode}}
    theirs, episodes = make(game, **sync, **settings), 0
    assert (ours.observation_space, ours.action_space, ours.metadata) == (
        theirs.observation_space,
        theirs.action_space,
        theirs.metadata,
    )

    def reset(seed=None, **options):
        (seen, info), (expected, their_info) = (
            each.reset(seed=seed, options=dict(options)) for each in (ours, theirs)
        )
        assert seen.tolist() == expected.tolist()
        assert_same_info(info, their_info, np.False_)

    reset([5, 6, 7])
    while episodes < 6:
        actions = first_moves(theirs)
        (*arrays, info), (*expected, their_info) = ours.step(actions), theirs.step(actions)
        assert [array.tolist() for array in arrays] == [array.tolist() for array in expected]
        ended = arrays[2] | arrays[3]
        assert_same_info(info, their_info, ended & (mode is not AutoresetMode.SAME_STEP))
        assert info["action_mask"].any(1).all()
        episodes += ended.sum()
        if ended.any() and mode is AutoresetMode.DISABLED:
            with pytest.raises(gamenight.GameError, match="reset_mask"):
                ours.step(actions)
            reset(reset_mask=ended)
    reset([None, 1, 2], reset_mask=np.array([True, True, False]))
    reset()


def test_a_reset_mask_leaves_the_other_games_alone():
    matches, where = make(), np.array([False, True, False])
    start = matches.reset(seed=1)[0]
    before = matches.step(first_moves(matches))[0]
    assert (before != start).any(1).all()
    after = matches.reset(options={"reset_mask": where})[0]
    assert (after != before).any(1).tolist() == where.tolist()
    again = matches.reset(seed=1, options={"reset_mask": where})[0]
    assert again.tolist() == np.where(where[:, None], start, before).tolist()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "wrap",
    [
        wrappers.FlattenObservation,
        wrappers.NormalizeObservation,
        lambda matches: wrappers.DtypeObservation(matches, np.float32),
        lambda matches: wrappers.TransformObservation(matches, np.flipud),
        lambda matches: wrappers.ClipReward(wrappers.NormalizeReward(matches), -1, 1),
    ],
)
def test_gymnasiums_wrappers_take_it_as_it_comes(wrap):
    matches = wrappers.DictInfoToList(wrappers.RecordEpisodeStatistics(wrap(make())))
    matches.reset(seed=1)
    steps, over = 0, [False]
    while not any(over):
        seen, _, over, _, infos = matches.step(first_moves(matches))
        steps += 1
        assert seen in matches.observation_space
    info = infos[over.argmax()]
    assert (info["episode"]["l"], info["episode"]["r"] > 0) == (steps, info["rank"] == 1)


@pytest.mark.parametrize("mode", [None, "rgb_array", "ansi", "human"])
def test_each_game_is_rendered_for_the_agents_seat(mode, capsys):
    matches = make(render_mode=mode)
    seats = matches.reset(seed=1)[1]["seat"]
    texts = tuple(state.render(seat) for state, seat in zip(matches.game_state, seats, strict=True))
    assert capsys.readouterr().out == "".join(f"{text}\n" for text in texts if mode == "human")
    assert matches.render() == (texts if mode == "ansi" else (None,) * 3)


def test_it_starts_from_a_position_and_encodes_it_as_a_single_environment_does():
    matches = make(variant=None)
    match = gamenight.lab.gymnasium.env("king-of-tokyo", ["random"] * 2)
    options = {"state": gamenight.load("king-of-tokyo").new(3, seed=5)}
    seen, alone = matches.reset(options=options)[0], match.reset(options=options)[0]
    assert {state.to_json() for state in matches.game_state} == {options["state"].to_json()}
    assert matches.encode(seen).tolist() == [match.encode(alone).tolist()] * 3


@pytest.mark.parametrize("seed", [1, [1, 2, 3]])
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda made: pickle.loads(pickle.dumps(made))])
def test_a_copy_has_the_same_future(clone, seed):
    def future(made):
        steps = [made.step(first_moves(made))[0].tobytes() for _ in range(12)]
        return [*steps, made.reset()[0].tobytes()]

    matches = make(max_episode_steps=5)
    matches.reset(seed=seed)
    matches.step(first_moves(matches))
    other = clone(matches)
    assert future(matches) == future(other)


def test_misuse_is_named():
    matches = make()
    with pytest.raises(gamenight.GameError, match="Call reset"):
        matches.reset(options={"reset_mask": np.ones(3, bool)})
    info = matches.reset(seed=1)[1]
    for misuse, cause in [
        (lambda: matches.step(info["action_mask"].argmin(1)), "In game 0"),
        (lambda: matches.reset(seed=[1, 2]), "one for each game; not 2"),
        (lambda: matches.reset(seed=-1), "whole numbers from 0"),
        (lambda: matches.reset(options={"reset_mask": np.arange(3)}), "one bool for each"),
        (lambda: matches.reset(options={"mask": None}), "reset_mask, state"),
        (lambda: make(autoreset_mode="never"), "NextStep, SameStep, Disabled"),
        (lambda: make(render_mode="svg"), "ansi, human"),
    ]:
        with pytest.raises(gamenight.GameError, match=cause):
            misuse()
