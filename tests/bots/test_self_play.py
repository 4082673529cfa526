import json
import re

import pytest

import gamenight
from gamenight.core.formats import weights
from gamenight.core.rng import seeded
from gamenight.lab.learning import training
from gamenight.lab.learning.plan import Plan
from gamenight.lab.learning.rounds import repriced
from gamenight.sdk import Dial, Strategy
from tests.bots.toys import Toy, pick_by_id

ODDS = (30, 45, 80, 20)


def plan(rounds, learners=2):
    return Plan(rounds, [2], {}, seed=1, learners=learners, from_scratch=True)


class Gambler(Strategy):
    """A network makes the first pick. The second, of a number, is the knob's."""

    def __init__(self, tuned):
        dial = Dial(tuned)
        self.network, self.aim = dial.network("picks"), dial.knob("aim", 1.0)
        self.ids = self.network.inputs("pick", range(len(ODDS)))
        super().__init__(tuned, {"picked_well": 0.0}, dial.starts)
        self.networks, self.course.steps = dial.networks, 5

    def playout(self, state, seat, rng):
        if seat == 1:
            return int(rng.uniform() < self.aim - 0.5)
        return pick_by_id(self.network, self.ids, rng)

    def features(self, state, seat):
        return [float(seat == 0 and state.picks == [2])]


class Gamble(Toy):
    """Seat 0 picks its chance of winning, and seat 1 does well to pick 0."""

    def __init__(self):
        def judge(picks, rng):
            return int(rng.below(100) >= ODDS[picks[0]] - 20 + 40 * picks[1])

        super().__init__(len(ODDS), [0, 1], judge)

    def make_strategy(self, tuned):
        return Gambler(tuned)


def test_self_play_learns_the_best_pick_the_knob_and_the_evaluation(tmp_path):
    game = Gamble()
    tuned, report = training.train(game, plan(20, 4), tmp_path / "run", lambda: None)
    stored = weights.loads(weights.dumps(game, tuned, "none"))
    assert Gambler(stored).playout(game.new(2, 0), 0, seeded(0)) == 2
    assert stored.policy["aim"] < 0.7
    assert stored.evaluation["picked_well"] > 0.2
    assert report["log_loss_after"] < report["log_loss_of_guessing"]


@pytest.mark.slow
def test_a_run_gives_the_same_weights_after_a_stop_and_on_more_cores(tmp_path):
    game, done = gamenight.load("tiny-epic-kingdoms"), []

    def interrupt():
        raise KeyboardInterrupt

    whole = training.train(game, plan(2), tmp_path / "whole", lambda: done.append(1))
    with pytest.raises(KeyboardInterrupt):
        training.train(game, plan(2), tmp_path / "cut", interrupt)
    with (tmp_path / "cut").open("a") as checkpoint:
        checkpoint.write('{"half a line')
    assert training.train(game, plan(2), tmp_path / "cut", lambda: None, jobs=2) == whole
    assert len(done) == len((tmp_path / "cut").read_text().splitlines()) - 1 == 2


def test_some_games_are_played_at_other_prices():
    game = gamenight.load("king-of-tokyo")
    changed = repriced(game, ["cards.*.cost"], seeded(0)).house_rules()
    assert len(changed) > 20
    for path, cost in changed.items():
        _, card, key = path.split(".")
        assert (key, abs(cost - game.content()["cards"][card]["cost"])) == ("cost", 1)


def test_a_short_row_of_a_network_is_named():
    text = weights.dumps(Gamble(), weights.Weights({}, {}, {"picks": {"pick.1": [1.0]}}), "none")
    with pytest.raises(gamenight.GameError, match=r"row of 'pick\.1' does not have 17"):
        weights.loads(text)


@pytest.mark.parametrize("game_id", gamenight.games())
def test_shipped_weights_are_one_run_from_scratch_and_fit_the_code(game_id):
    game = gamenight.load(game_id)
    text = game.data_file("weights.json")
    stored = json.loads(text)
    assert len(text) < 1e6
    assert stored["command"].startswith(f"gamenight train {game_id} --from-scratch")
    assert "&&" not in stored["command"]
    assert not re.search("--(set|variant|with|option)", stored["command"])
    for each in (game, game.variant({"modules": list(game.modules)})):
        untrained = each.make_strategy(weights.Weights())
        assert set(untrained.feature_names) <= set(stored["evaluation"])
        assert set(untrained.knob_names) <= set(stored["policy"])
        for network in untrained.networks:
            if each is game or not network.is_critic:
                assert {i.name for i in network.declared} <= set(stored["networks"][network.name])
