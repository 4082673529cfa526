import copy
import gc
import pickle
import random

import numpy as np
import pytest

import gamenight
from gamenight.core.rules.state import State
from gamenight.lab.batch import Batch, Encoder

TOKYO = "king-of-tokyo"
SHORT = gamenight.load(TOKYO).variant({"goal.vp": 3})
every_game = pytest.mark.parametrize("game_id", gamenight.games())


def any_legal(step, rng):
    return [rng.choice(np.flatnonzero(mask)) for mask in step.mask]


@every_game
def test_a_batch_plays_the_same_games_as_stepping_them_one_by_one(game_id):
    game, size, rng = gamenight.load(game_id), 3, random.Random(0)
    batch, numbers = Batch(game, size, players=2, seed=7), list(range(size))
    step, states = batch.reset(), [game.new(2, f"7/{number}") for number in numbers]
    while max(numbers) < size:
        for at, state in enumerate(states):
            seat = state.to_act[0]
            assert (step.seat[at], bytes(step.observation[at])) == (seat, state.observation(seat))
            assert np.flatnonzero(step.mask[at]).tolist() == state.legal(seat)
        actions = any_legal(step, rng)
        step = batch.step(actions)
        for at, state in enumerate(states):
            state.apply(state.to_act[0], actions[at])
            winners = state.result().winners if state.is_over else ()
            paid = (
                [1 if seat in winners else -1 for seat in (0, 1)] if len(winners) == 1 else [0, 0]
            )
            assert (step.done[at], step.rewards[at].tolist()) == (state.is_over, paid)
            if state.is_over:
                numbers[at] += size
                states[at] = game.new(2, f"7/{numbers[at]}")
    assert [array.dtype for array in step[1:]] == [np.uint8, bool, np.float32, bool]
    assert batch.state(0).to_json() == states[0].to_json()


def test_an_illegal_action_names_its_game_and_changes_nothing():
    batch = Batch(TOKYO, 4, players=2, seed=1)
    step = batch.reset()
    before, actions = [batch.state(at).to_json() for at in range(4)], step.mask.argmax(1)
    for wrong in (step.mask[2].argmin(), -1, 2**62):
        with pytest.raises(gamenight.IllegalMove, match="In game 2 "):
            batch.step([*actions[:2], wrong, actions[3]])
    for misshapen in (actions[:3], actions * 1.0, None):
        with pytest.raises(gamenight.GameError, match="each of the 4 games"):
            batch.step(misshapen)
    assert [batch.state(at).to_json() for at in range(4)] == before


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"size": 0}, "from 1 to"),
        ({"bots": ["easy", "easy"]}, "at least one seat"),
        ({"bots": [None, "easy"], "players": 3}, "each of the 3 seats"),
        ({"bots": {1: "genius"}}, "easy, normal"),
        ({"bots": {1: 5}}, "an object with choose"),
        ({"autoreset": True}, "same-step, next-step, disabled"),
        ({"max_steps": 0}, "1 or more"),
        ({"variant": {"goal.vps": 3}}, "did you mean vp"),
    ],
)
def test_a_bad_batch_is_refused_with_the_cause(settings, cause):
    with pytest.raises(gamenight.GameError, match=cause):
        Batch(TOKYO, **settings)


def test_bots_play_their_seats_a_variant_holds_and_no_old_game_is_kept():
    def states():
        gc.collect()
        return sum(isinstance(each, State) for each in gc.get_objects())

    short, rng = gamenight.load(TOKYO).variant({"goal.vp": 4}), random.Random(0)
    batch = Batch(short, 20, seed=1, bots=[None, "normal"], rotate=True)
    step, paid = batch.reset(), []
    assert sorted(set(step.seat)) == [0, 1]
    before = states()
    for _ in range(150):
        seats, step = step.seat, batch.step(any_legal(step, rng))
        assert (step.seat == seats)[~step.done].all()
        paid += step.rewards[np.arange(20), seats][step.done].tolist()
    assert len(paid) > 100
    assert np.mean(paid) < -0.3
    assert states() <= before + len(batch.ended)


@every_game
def test_encoding_keeps_all_that_is_seen_between_0_and_1(game_id):
    players, rng = min(3, gamenight.load(game_id).players[-1]), random.Random(0)
    batch = Batch(game_id, 6, players, seed=1)
    step, seen, coded = batch.reset(), set(), set()
    for _ in range(60):
        step = batch.step(any_legal(step, rng))
        rows = batch.encode(step)
        assert (rows.dtype, rows.shape, rows.min(), rows.max()) == (
            np.float32,
            (6, batch.encoder.size),
            0,
            1,
        )
        seen |= {row.tobytes() for row in step.observation}
        coded |= {row.tobytes() for row in rows}
    assert len(coded) == len(seen)


def test_encoding_puts_the_acting_seat_first():
    game = gamenight.load(TOKYO)
    at = {field.name: field.start for field in game.layout(3)}
    rows = np.zeros((3, len(game.new(3).observation(0))), np.uint8)
    for seat, row in enumerate(rows):
        row[at[f"monsters.{seat}.life"]], row[at[f"monsters.{(seat + 1) % 3}.life"]] = 9, 4
        row[at["attacker"]] = (seat + 2) % 3 + 1
    first, second, third = Encoder(game, 3)(rows, [0, 1, 2])
    assert first.tolist() == second.tolist() == third.tolist()


@every_game
def test_every_action_has_a_name_of_its_own_that_starts_like_its_move(game_id):
    game, rng = gamenight.load(game_id), random.Random(0)
    names, state = game.action_names(), game.new(2, seed=1)
    assert len(set(names)) == len(names) == game.num_actions
    while not state.is_over:
        action = rng.choice(state.legal(state.to_act[0]))
        assert names[action].split()[0] == state.action_name(action).split()[0]
        state.apply(state.to_act[0], action)


def saves(batch):
    return [batch.state(at).to_json() for at in range(batch.size)]


def dealt(*seeds):
    return [SHORT.new(2, seed).to_json() for seed in seeds]


def test_some_places_are_reset_and_the_others_play_on():
    batch = Batch(TOKYO, 3, 2, seed=7, variant={"goal.vp": 3})
    batch.step([np.flatnonzero(mask)[-1] for mask in batch.reset().mask])  # rolls again
    middle = saves(batch)[1]
    step = batch.reset(where=[True, False, True])
    assert saves(batch) == [*dealt("7/3"), middle, *dealt("7/5")]
    assert bytes(step.observation[1]) == batch.state(1).observation(step.seat[1])
    batch.reset(9, where=[False, False, True])
    assert saves(batch) == [*dealt("7/3"), middle, *dealt("9/2")]
    batch.reset([0, None, "mine"])
    assert saves(batch) == dealt(0, "7/4", "mine")
    batch.reset()
    assert saves(batch) == dealt("7/0", "7/1", "7/2")


def test_a_batch_starts_from_positions_and_then_deals_as_usual():
    position = SHORT.new(2, "a position")
    [mover], saved = position.to_act, position.to_json()
    batch = Batch(SHORT, 2, seed=7, bots=[None, "random"], rotate=True)
    step = batch.reset(state=position)
    assert (saves(batch), step.seat.tolist()) == ([saved] * 2, [mover] * 2)
    batch = Batch(SHORT, 2, 2, seed=7)
    step = batch.reset(state=[None, position])
    assert saves(batch) == [*dealt("7/0"), saved]
    while not step.done[1]:
        step = batch.step(step.mask.argmax(1))
    assert (saves(batch)[1:], position.to_json()) == (dealt("7/3"), saved)


def finished():
    state = SHORT.new(2, 0)
    while not state.is_over:
        state.apply(state.to_act[0], state.legal(state.to_act[0])[0])
    return state


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"where": [0, 1]}, "one bool for each of the 2"),
        ({"seed": [1, 2, 3]}, "one for each game; not 3"),
        ({"seed": [1, 2.5]}, "not 2.5"),
        ({"state": "{}"}, "is a gamenight.State"),
        ({"state": [SHORT.new(2, 0), SHORT.new(3, 0)]}, "another number of players"),
        ({"state": SHORT.new(2, 0, {"power_cards": False})}, "another set of options"),
        ({"state": gamenight.load(TOKYO).new(2, 0)}, "another variant"),
        ({"state": gamenight.load("kingsburg").new(2, 0)}, "another game"),
        ({"state": finished()}, "is over"),
    ],
)
def test_a_bad_reset_is_refused_and_changes_nothing(settings, cause):
    batch = Batch(SHORT, 2, 2, seed=7)
    batch.reset()
    with pytest.raises(gamenight.GameError, match=cause):
        batch.reset(**settings)
    assert saves(batch) == dealt("7/0", "7/1")


def test_without_autoreset_each_game_is_paid_once_and_stays():
    batch = Batch(SHORT, 5, 2, seed=1, autoreset="disabled")
    step, paid = batch.reset(), np.zeros((5, 2))
    while not step.done.all():
        step = batch.step(np.where(step.done, -1, step.mask.argmax(1)))
        paid += step.rewards
    winners = [batch.state(at).result().winners for at in range(5)]
    assert paid.tolist() == [[1, -1] if seats == (0,) else [-1, 1] for seats in winners]


def test_a_game_that_is_cut_short_pays_nothing():
    batch = Batch(TOKYO, 2, 2, seed=1, max_steps=3)
    step = batch.reset()
    for number in range(1, 7):
        step = batch.step(step.mask.argmax(1))
        assert step.done.tolist() == [number % 3 == 0] * 2
        assert not step.rewards.any()
    assert not batch.ended[0].state.is_over


class Coin:
    def __init__(self):
        self.rng = random.Random(0)

    def choose(self, state, seat):
        return self.rng.choice(state.legal(seat))


@pytest.mark.parametrize("clone", [Batch.copy, copy.copy, lambda b: pickle.loads(pickle.dumps(b))])
def test_a_copy_has_the_same_future(clone, tmp_path):
    def future(batch, step):
        steps = [step := batch.step(step.mask.argmax(1)) for _ in range(30)]
        assert any(each.done.any() for each in steps)
        return [array.tobytes() for each in steps for array in each]

    (tmp_path / "mine.json").write_text(SHORT.data_file("weights.json"))
    bots = [None, "easy", f"normal={tmp_path / 'mine.json'}", Coin()]
    settings = {"rotate": True, "autoreset": "next-step", "max_steps": 9}
    batch = Batch(SHORT, 3, seed=1, bots=bots, **settings)
    step = batch.reset()
    while not step.done.any():
        step = batch.step(step.mask.argmax(1))
    other = clone(batch)
    assert future(batch, step) == future(other, step)


def test_any_seat_can_look_at_every_game():
    batch = Batch("tiny-towns", 2, 3, seed=1)
    batch.reset()
    states = [batch.game.new(3, f"1/{at}") for at in range(2)]
    for given, seats in ((2, [2, 2]), (None, [None, None]), (np.array([1, 0]), [1, 0])):
        seen = [state.observation(seat) for state, seat in zip(states, seats, strict=True)]
        assert [bytes(row) for row in batch.observe(given)] == seen
    with pytest.raises(gamenight.GameError, match="places are 0 to 1"):
        batch.state(2)
