"""Measures the rating of each level of bot in a game, by duels against the level below."""

from collections.abc import Callable, Mapping, Sequence
from math import hypot, log, sqrt
from typing import Any, NamedTuple

from gamenight.bots.ratings import ELO, START
from gamenight.lab.runs.tournament import Tournament
from gamenight.lab.stats import Z


class Rating(NamedTuple):
    value: float
    error: float = 0.0

    def plus(self, gap: "Rating") -> "Rating":
        return Rating(self.value + gap.value, hypot(self.error, gap.error))

    def interval(self) -> dict[str, int]:
        value, spread = self.value, Z * self.error
        return {"value": round(value), "low": round(value - spread), "high": round(value + spread)}


def gap(wins: float, games: int) -> Rating:
    """The lead that so many wins show. Half a game more for each side keeps a sweep finite."""
    won, lost = wins + 0.5, games - wins + 0.5
    return Rating(ELO * log(won / lost), ELO * sqrt(1 / won + 1 / lost))


def rising_line(efforts: Sequence[int], gaps: Sequence[Rating]) -> list[float]:
    """Each gap on a line over log(effort), by weighted least squares. More effort never harms."""
    points = [(log(n), g.value, g.error**-2) for n, g in zip(efforts, gaps, strict=True)]
    total = sum(weight for _, _, weight in points)
    mid_x, mid_y = (sum(point[axis] * point[2] for point in points) / total for axis in (0, 1))
    spread = sum(weight * (x - mid_x) ** 2 for x, _, weight in points)
    together = sum(weight * (x - mid_x) * (y - mid_y) for x, y, weight in points)
    slope = max(0.0, together / spread) if len(points) > 1 else 0.0
    return [mid_y + slope * (x - mid_x) for x, _, _ in points]


def measure(
    game: str,
    games: int,
    hard: Mapping[int, int],
    seed: int,
    jobs: int | None,
    advance: Callable[[int], object],
) -> dict[str, Any]:
    """`hard` gives, for each number of simulations a move, how many games to play."""

    def duels(bot: str, rival: str, count: int) -> Rating:
        event = Tournament(game, [bot, rival], 2, {}, seed)
        event.play(count, jobs, None, advance)
        return gap(event.wins[bot], count)

    easy = Rating(START)
    levels = {level: easy.plus(duels(level, "easy", games)) for level in ("random", "normal")}
    efforts, normal = sorted(hard), levels["normal"]
    gaps = [duels(f"hard@{effort}", "normal", hard[effort]) for effort in efforts]
    return {
        "levels": {
            level: rating.interval()
            for level, rating in sorted({**levels, "easy": easy}.items(), key=lambda pair: pair[1])
        },
        "hard": [
            {"simulations": effort, **normal.plus(lead).interval()}
            | {"fitted": round(normal.value + fitted)}
            for effort, lead, fitted in zip(efforts, gaps, rising_line(efforts, gaps), strict=True)
        ],
    }
