"""What a run of `gamenight train` is to do."""

from dataclasses import dataclass
from typing import Any

from gamenight.core.training_config import TrainingConfig


@dataclass(frozen=True)
class Plan:
    rounds: int
    players: list[int]
    options: dict[str, Any]
    seed: int = 0
    learners: int = 8
    from_scratch: bool = False
    transfer_rounds: int = 0
    games: int = 0
    """In all its rounds together, if not as many as the game's course has."""

    @property
    def steps(self) -> int:
        return self.rounds + self.transfer_rounds

    def share(self, course: TrainingConfig) -> float:
        """A learner's games in a round, over those of the course."""
        usual = self.steps * self.learners * course.steps * course.games
        return self.games / usual if self.games else 1.0

    def size(self, course: TrainingConfig, steps: float) -> tuple[int, int]:
        """A learner's updates in a round of so many, and the deals for each, each played twice."""
        steps *= self.share(course)
        return max(1, round(steps)), max(1, int(min(1.0, steps) * course.games) // 2)

    def setting(self, course: TrainingConfig, number: int) -> tuple[int, dict[str, Any]]:
        """The player count and the options of a round's game. Given options beat the course's."""
        lap, turn = divmod(number, len(self.players))
        return self.players[turn], self.options or course.options[lap % len(course.options)]
