"""What a run of `gamenight train` is to do."""

from dataclasses import dataclass
from typing import Any

from gamenight.core.training_config import TrainingConfig

BATCH = 100
"""Games for the evaluation between two checkpoints."""


@dataclass(frozen=True)
class Plan:
    games: int
    generations: int
    trials: int
    players: list[int]
    options: dict[str, Any]
    simulations: int
    seed: int
    rounds: int = 0
    learners: int = 0
    from_scratch: bool = False

    @property
    def steps(self) -> int:
        return self.rounds + self.generations + -(-self.games // BATCH)

    def setting(self, course: TrainingConfig, number: int) -> tuple[int, dict[str, Any]]:
        """The player count and the options of a round's game. Given options beat the course's."""
        lap, turn = divmod(number, len(self.players))
        return self.players[turn], self.options or course.options[lap % len(course.options)]
