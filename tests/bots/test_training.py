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
PLAN = Plan(1, [2], {"power_cards": False}, seed=1, games=100)


def test_the_fit_recovers_the_weights_that_made_the_outcomes():
    rng, truth = np.random.default_rng(0), np.array([1.5, -0.7, 0.0])
    features = rng.normal(size=(6000, 3, 3))
    winners = (features @ truth + rng.gumbel(size=(6000, 3))).argmax(axis=1)
    samples = [(x.tolist(), np.eye(3)[w].tolist()) for x, w in zip(features, winners, strict=True)]
    groups, fitted = regression.arrays(samples), np.zeros(3)
    for _ in range(6):
        fitted += regression.newton_step(regression.moments(groups, fitted), fitted)
    assert fitted == pytest.approx(truth, abs=0.1)


def test_a_few_games_move_trained_weights_only_a_little_and_lose_none(tmp_path):
    shipped = weights.shipped(GAME)
    tuned, report = training.train(GAME, PLAN, tmp_path / "run", lambda: None)
    assert report["log_loss_of_guessing"] == pytest.approx(np.log(2))
    assert tuned != shipped
    assert tuned.evaluation == pytest.approx(shipped.evaluation, abs=0.05)
    assert tuned.policy == pytest.approx(shipped.policy, abs=0.25)
    assert tuned.networks["buy"].keys() == shipped.networks["buy"].keys()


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
