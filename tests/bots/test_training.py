import numpy as np
import pytest

import gamenight
from gamenight.bots.levels import bot_from_spec
from gamenight.core.formats import weights
from gamenight.lab.learning import regression, training
from gamenight.lab.learning.checkpoint import Checkpoint
from gamenight.lab.learning.plan import Plan
from tests.support.games import played

GAME = gamenight.load("king-of-tokyo")
PLAN = Plan(
    games=130,
    generations=0,
    trials=4,
    players=[2],
    options={"power_cards": False},
    simulations=0,
    seed=1,
)


def test_the_fit_recovers_the_weights_that_made_the_outcomes():
    rng, truth = np.random.default_rng(0), np.array([1.5, -0.7, 0.0])
    features = rng.normal(size=(6000, 3, 3))
    winners = (features @ truth + rng.gumbel(size=(6000, 3))).argmax(axis=1)
    samples = [(x.tolist(), np.eye(3)[w].tolist()) for x, w in zip(features, winners, strict=True)]
    assert regression.fit(regression.arrays(samples), np.zeros(3)) == pytest.approx(truth, abs=0.1)


@pytest.mark.slow
def test_an_interrupted_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    whole, report = training.train(GAME, PLAN, tmp_path / "whole", lambda: None)
    assert report["log_loss_of_guessing"] == pytest.approx(np.log(2))

    def interrupt():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        training.train(GAME, PLAN, tmp_path / "cut", interrupt)
    with (tmp_path / "cut").open("a") as checkpoint:
        checkpoint.write("[[[half a line")
    games, self_play = [], training._self_play
    monkeypatch.setattr(training, "_self_play", lambda *a: games.append(a[-1]) or self_play(*a))
    assert training.train(GAME, PLAN, tmp_path / "cut", lambda: None)[0] == whole
    assert games == list(range(100, 130))


def test_another_runs_checkpoint_is_left_alone(tmp_path):
    Checkpoint(tmp_path / "run", GAME, PLAN)
    before = (tmp_path / "run").read_text()
    with pytest.raises(gamenight.GameError, match="another run"):
        Checkpoint(tmp_path / "run", gamenight.load("tiny-towns"), PLAN)
    assert (tmp_path / "run").read_text() == before


def test_a_bot_plays_by_a_file_of_weights(tmp_path):
    def choices(bot):
        return [bot.choose(step.state, step.state.to_act[0]) for step in record.steps[:-1]]

    record, file = played(GAME.id, ["normal"] * 2), tmp_path / "Upside Down.json"
    shipped = weights.shipped(GAME)
    file.write_text(weights.dumps(GAME, shipped, "none"))
    assert choices(gamenight.bot("normal", weights=file)) == choices(gamenight.bot("normal"))
    opposite = weights.Weights({}, {name: -n for name, n in shipped.policy.items()})
    file.write_text(weights.dumps(GAME, opposite, "none"))
    assert choices(bot_from_spec(f"NORMAL={file}", 0)) != choices(gamenight.bot("normal"))
    with pytest.raises(gamenight.GameError, match="for king-of-tokyo, not for tiny-towns"):
        gamenight.bot("normal", weights=file).choose(gamenight.load("tiny-towns").new(), 0)
    with pytest.raises(gamenight.GameError, match="Cannot read"):
        gamenight.bot("hard", weights=tmp_path / "missing.json")
