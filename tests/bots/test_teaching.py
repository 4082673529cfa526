"""What search teaches a policy, and what games teach a critic."""

import numpy as np
import pytest

from gamenight.bots.rehearsal import UNTRIED, Notes, Rehearsal
from gamenight.core.formats.weights import Weights
from gamenight.core.network import ROW, Tape
from gamenight.core.rng import seeded
from gamenight.lab.learning import teaching, training
from gamenight.lab.learning.plan import Plan
from gamenight.sdk import Dial, Strategy
from tests.bots.toys import Toy, pick_by_id

ODDS = (30, 45, 80, 20, 50, 10)


class Biased(Strategy):
    """At first it seldom picks the best move."""

    def __init__(self, tuned):
        dial = Dial(tuned)
        self.network = dial.network("picks")
        self.ids = [self.network.input(f"pick.{n}", -4.0 * (n == 2)) for n in range(len(ODDS))]
        super().__init__(tuned, {"nothing": 0.0}, dial.starts)
        self.networks, self.course.studied = dial.networks, ["picks"]
        self.course.study_share, self.course.study_one_in, self.course.study_steps = 1, 1, 60
        self.course.finesse = 0.2

    def playout(self, state, seat, rng):
        return pick_by_id(self.network, self.ids, rng)

    def features(self, state, seat):
        return [0.0]


class Gamble(Toy):
    def __init__(self):
        super().__init__(len(ODDS), [0], lambda picks, rng: int(rng.below(100) >= ODDS[picks[0]]))

    def make_strategy(self, tuned):
        return Biased(tuned)


def test_a_study_plays_four_moves_on_the_same_dice():
    game, strategy = Gamble(), Biased(Weights())
    strategy.network.tape = tape = Tape()
    rehearsal = Rehearsal([tape], 0.9, study_one_in=1)
    for seed in range(50):
        rehearsal.play(game.new(2, seed), [strategy] * 2, seeded(seed))
    assert len(rehearsal.notes[0].worths) == len(tape.picks) == 50
    for worths in rehearsal.notes[0].worths.values():
        by_odds = [won for _, won in sorted(zip(ODDS, worths, strict=True)) if won != UNTRIED]
        assert len(by_odds) == 4
        assert by_odds == sorted(by_odds)  # a die that wins at some odds wins at all better ones


def test_self_play_tries_every_move_that_sets_a_pattern_and_records_only_its_own_picks():
    class Opener(Biased):
        def sets_a_pattern(self, state):
            return True

    strategy = Opener(Weights(networks={"picks": {"pick.0": [50.0] + [0.0] * (ROW - 1)}}))
    strategy.network.tape = tape = Tape()
    rehearsal, states = Rehearsal([tape], 0.9), [Gamble().new(2, seed) for seed in range(400)]
    for seed, state in enumerate(states):
        rehearsal.play(state, [strategy] * 2, seeded(seed))
    assert {state.picks[0] for state in states} == set(range(len(ODDS)))
    assert set(tape.picks) == {0}
    assert len(rehearsal.notes[0].advantages) == pytest.approx(200, abs=40)  # a coin's 4 sigma


def test_search_teaches_a_move_that_the_policy_shunned(tmp_path):
    game = Gamble()
    plan = Plan(9, [2], {}, seed=1, learners=1, from_scratch=True)
    tuned, _ = training.train(game, plan, tmp_path / "run", lambda: None)
    assert Biased(tuned).playout(game.new(2, 0), 0, seeded(0)) == 2


def test_an_untrained_critic_agrees_with_the_weighted_sum():
    critic = Dial(Weights()).critic(["a"])
    chances = critic.chances([[1.0], [5.0], [2.0]], np.log([1, 2, 5]).tolist())
    assert chances == pytest.approx([1 / 8, 2 / 8, 5 / 8])


def test_a_critic_learns_what_no_weighted_sum_can():
    """A lead wins by day and loses by night, and the hours are large numbers."""
    critic, rng = Dial(Weights()).critic(["lead", "hour"]), np.random.default_rng(0)

    def chance(lead, hour):
        return critic.chances([[lead, hour], [0.0, hour]], [0.0, 0.0])[0]

    critic.network.tape = tape = Tape()
    notes = Notes(tape)
    for number, (lead, hour) in enumerate(rng.choice([-1.0, 1.0], (6000, 2)).tolist()):
        chance(lead, 100 + hour)
        notes.worths[number] = [0.9, 0.1] if lead * hour > 0 else [0.1, 0.9]
    rows = np.zeros((len(critic.network.declared), ROW))
    examples = teaching.examples_in(notes, len(rows))
    rows = teaching.teach(rows, examples, teaching.to_chances, 0.05, [0])
    critic.network.load(rows.tolist())
    found = [chance(lead, hour) for lead in (-1.0, 1.0) for hour in (99.0, 101.0)]
    assert found == pytest.approx([0.9, 0.1, 0.1, 0.9], abs=0.03)
