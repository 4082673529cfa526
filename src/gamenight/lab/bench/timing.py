"""Times games and calls, in processor time."""

from collections.abc import Callable, Iterator
from time import process_time

POSITIONS = 20
"""The cost of a call is averaged over so many mid-game states."""

Measure = Callable[[float], dict[str, float]]
"""Works for about so many seconds, and gives figures by name."""


def time_games(
    name: str, play: Callable[[int], int], seeds: Iterator[int], seconds: float
) -> dict[str, float]:
    started, games, choices = process_time(), 0, 0
    while (spent := process_time() - started) < seconds or not games:
        choices += play(next(seeds))
        games += 1
    return {f"{name}_choices_per_s": choices / spent, f"{name}_games_per_s": games / spent}


def time_calls(name: str, calls: list[Callable[[], object]], seconds: float) -> dict[str, float]:
    started, made, batch = process_time(), 0, calls * 50
    while (spent := process_time() - started) < seconds / 4 or not made:
        for call in batch:
            call()
        made += len(batch)
    return {name: 1e6 * spent / made}
