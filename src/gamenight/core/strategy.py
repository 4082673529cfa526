"""What a game tells bots about itself.

Every state handed to a strategy is a resampled world, never the true state. Even so, a
method that moves for a seat should read only what that seat sees.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from time import perf_counter
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import mypyc_attr

from gamenight.core.critic import Critic
from gamenight.core.network import Network, blend, softmax, weighted_sum
from gamenight.core.rng import Rng
from gamenight.core.rules.state import State
from gamenight.core.training_config import TrainingConfig

if TYPE_CHECKING:
    from gamenight.core.formats.weights import Weights

Mover = Callable[[State, int, Rng], int]
"""Gives a seat's move at once."""
KEPT_AMATEURS: Final = 8


@final
class Advice:
    """An action, and the seat's estimated chance of winning after it (-1: not judged)."""

    def __init__(self, action: int, chance: float) -> None:
        self.action = action
        self.chance = chance


@final
class Budget:
    """How long to think: a number of simulations, which is repeatable, or else seconds."""

    def __init__(self, simulations: int, seconds: float) -> None:
        self.simulations = simulations
        self.seconds = seconds
        self.spent = 0
        self.memory: dict[str, float] = {}
        """A specialist's notes, which a bot keeps from one of its moves to the next."""
        self._started = perf_counter()

    def spend(self, simulations: int) -> None:
        """Count work done. A specialist counts about 20 microseconds as one simulation."""
        self.spent += simulations

    def used(self) -> float:
        """The share of the budget that is gone: stop at 1."""
        if self.simulations > 0:
            return self.spent / self.simulations
        return (perf_counter() - self._started) / self.seconds


@final
class Dial:
    """Declares each knob in one line: `self.greed = dial.knob("greed", 0.5)`.

    As `skill` falls from 1 to 0, training wears off: each knob goes to its `novice` value or its
    start, and the networks misjudge each move by up to `blur`.
    """

    def __init__(
        self,
        tuned: Weights,
        skill: float = 1.0,
        novice: Mapping[str, float] | None = None,
        blur: float = 0.0,
    ) -> None:
        self._tuned = tuned
        self._skill = skill
        self._novice = novice or {}
        self._blur = blend(blur, 0.0, skill)
        self.starts: dict[str, float] = {}
        """The `knobs` for `Strategy`."""
        self.networks: list[Network] = []

    def knob(self, name: str, start: float) -> float:
        self.starts[name] = start
        trained = float(self._tuned.policy.get(name, start))
        return blend(self._novice.get(name, start), trained, self._skill)

    def network(self, name: str) -> Network:
        network = Network(name, self._tuned.networks.get(name, {}), self._skill, self._blur)
        self.networks.append(network)
        return network

    def critic(self, feature_names: list[str]) -> Critic:
        return Critic(self.network("critic"), feature_names)


@mypyc_attr(allow_interpreted_subclasses=True)
class Strategy:
    """The base plays at random and judges only finished games.

    `features` and `knobs` give each tunable number a name and a starting value. The tuned
    values arrive in `self.weights` and `self.knobs`, in the same order.
    """

    def __init__(self, tuned: Weights, features: dict[str, float], knobs: dict[str, float]) -> None:
        self.tuned = tuned
        self.feature_names = list(features)
        self.weights = [float(tuned.evaluation.get(name, n)) for name, n in features.items()]
        self.knob_names = list(knobs)
        self.knobs = [float(tuned.policy.get(name, n)) for name, n in knobs.items()]
        self.networks: list[Network] = []
        """Those that `playout` picks its moves by, and the critic's, for training."""
        self.critic: Critic | None = None
        self.course = TrainingConfig()
        self.expand_after = 8
        """Visits before a decision below the root gets a tree node; 0 for no tree."""
        self.reach = 0
        """For a game with no `stage`: the decisions after which play-outs stop for `evaluate`."""
        self._amateurs: dict[float, Mover | None] = {}

    def easy(self, state: State, seat: int, rng: Rng) -> int:
        """A beginner's move: short-sighted, never silly. -1 leaves it to a tiny search."""
        return -1

    def normal(self, state: State, seat: int, rng: Rng) -> int:
        """A sensible player's move, found at once. -1 leaves it to a small search."""
        return -1

    def amateur(self, skill: float) -> Mover | None:
        """A weaker `normal`, from a child at 0 up to 1. None leaves it to a smaller search."""
        return None

    def with_skill(self, skill: float, state: State, seat: int, rng: Rng) -> int:
        """The move of that `amateur`, or -1."""
        if skill not in self._amateurs:
            if len(self._amateurs) == KEPT_AMATEURS:
                del self._amateurs[next(iter(self._amateurs))]
            self._amateurs[skill] = self.amateur(skill)
        mover = self._amateurs[skill]
        return -1 if mover is None else mover(state, seat, rng)

    def playout(self, state: State, seat: int, rng: Rng) -> int:
        """A good, very quick move for play-outs. `train` learns by playing it."""
        return rng.pick(state.moves(seat))

    def probe(self, state: State, seat: int, rng: Rng) -> int:
        """`playout` as search plays it. With little chance it should vary, or all end alike."""
        return self.playout(state, seat, rng)

    def sets_a_pattern(self, state: State) -> bool:
        """Whether self-play should often make this move at random, lest one habit hide the rest."""
        return False

    def candidates(self, state: State, seat: int) -> list[int]:
        """The moves worth searching, likeliest first. With just one, `hard` answers at once."""
        return state.moves(seat)

    def lead_needed(self) -> float:
        """The standard errors by which a move must beat the first candidate to displace it."""
        return 0.7

    def leeway(self, state: State) -> float:
        """The share of its chance (of losing, if less) that a searching bot may stake to vary."""
        return 0.0

    def stage(self, state: State) -> int:
        """A clock that never runs back, such as the turn number."""
        return 0

    def horizon(self, state: State) -> int:
        """Play-outs from this state stop for `evaluate` after so many stages."""
        return 1

    def features(self, state: State, seat: int) -> list[float]:
        """How the seat stands at any decision: a number for each feature name."""
        return []

    def standings(self, state: State) -> list[list[float]]:
        """Each seat's features."""
        return [self.features(state, seat) for seat in range(state.players)]

    def evaluate(self, state: State) -> list[float]:
        """Each seat's chance of winning an unfinished game."""
        return self.chances(self.standings(state))

    def chances(self, standings: list[list[float]]) -> list[float]:
        """A softmax of the seats' weighted features, or what the critic makes of them."""
        strengths = [weighted_sum(features, self.weights) for features in standings]
        if self.critic is None:
            return softmax(strengths)
        return self.critic.chances(standings, strengths)

    def outlook(self, state: State, rng: Rng) -> list[float]:
        """The chances for a review's chart, which may take longer than `evaluate`."""
        return self.evaluate(state)

    def outcome(self, state: State) -> list[float]:
        """What a finished game is worth to each seat, from 0 to 1."""
        values = [0.0] * state.players
        winners = state._result().winners
        for seat in winners:
            values[seat] = 1.0 / len(winners)
        return values

    def mixed(self, state: State, seat: int) -> bool:
        """Whether this is a secret choice against a rival's, which must not be predictable."""
        return len(state.to_act) > 1

    def specialist(self, state: State, seat: int, budget: Budget, rng: Rng) -> list[Advice] | None:
        """The game's own search, the move to play first; None leaves it to the general one."""
        return None
