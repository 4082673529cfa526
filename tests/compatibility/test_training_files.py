"""Weights and checkpoints that release 0.2.0 wrote."""

import json

import pytest

import gamenight
from gamenight.bots.tuned import from_file
from gamenight.lab.editions import edition
from gamenight.lab.learning import training
from gamenight.lab.learning.plan import Plan
from tests.compatibility.test_stored_data import HERE, each, read


@each("*.weights.json")
def test_weights_that_know_things_by_their_ids_judge_and_play_as_they_did(path, tmp_path):
    """The fixture has a file, and the moves and chances that its release made of it."""
    stored, file = json.loads(read(path)), tmp_path / "weights.json"
    file.write_text(json.dumps(stored["file"]))
    game = edition(f"{stored['file']['game']}-v0")
    strategy = game.make_strategy(from_file(file)[1].tuned)
    state, bot = game.new(2, 5), gamenight.bot("normal", seed=5, weights=file)
    for move, chance in zip(stored["moves"], stored["chances"], strict=True):
        assert strategy.evaluate(state)[0] == pytest.approx(chance, abs=1e-6)
        if game.id != "tiny-towns":  # whose bots now vary the cubes that they name
            assert bot.choose(state, state.to_act[0]) == move
        state.apply(state.to_act[0], move)


def checkpoint(name, tmp_path):
    (path := tmp_path / name).write_bytes(read(HERE / "v2" / f"{name}.checkpoint.gz"))
    return path, [json.loads(line) for line in path.read_text().splitlines()]


def test_a_checkpoints_rounds_are_kept(tmp_path):
    path, [_, finished] = checkpoint("rounds", tmp_path)
    plan = Plan(1, [2], {}, learners=1)
    for _ in range(2):  # as it was, and as it has been rewritten
        weights, _ = training.train(gamenight.load("kingsburg"), plan, path, lambda: None)
        assert weights.evaluation == finished["evaluation"]
        assert weights.networks == finished["networks"]


def test_games_that_were_played_for_the_evaluation_go_into_it(tmp_path):
    np = pytest.importorskip("numpy")
    from gamenight.lab.learning import regression
    from gamenight.lab.learning.checkpoint import Checkpoint

    path, [head, _, games] = checkpoint("games", tmp_path)
    samples = regression.arrays([sample for game in games for sample in game])
    fitted = Checkpoint(path, gamenight.load("the-realm"), Plan(1, [2], {}, games=14)).start
    before, after = (
        regression.loss(samples, np.array([*weights.values()]))
        for weights in (head["start"]["evaluation"], fitted.evaluation)
    )
    assert after < before
    assert fitted.networks == head["start"]["networks"]
