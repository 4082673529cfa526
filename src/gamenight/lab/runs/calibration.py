"""Measures the rating of each level of bot in a game, by duels against the level below."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from math import hypot, log, sqrt
from typing import Any, NamedTuple

from gamenight.bots.ladder import LADDER, SIMULATIONS, measured, skill_of
from gamenight.bots.ratings import ELO, START
from gamenight.lab.runs.spacing import adjusted_skills, even_skills, spec
from gamenight.lab.runs.tournament import Tournament
from gamenight.lab.stats import Z

MATCHES = [
    ("level-2", "easy"),
    ("level-1", "level-2"),
    ("random", "level-1"),
    *((high, low) for low, high in pairwise(LADDER[1:-1])),
    ("normal", "level-6"),
]
"""Each bot, and the rival that it is rated against: a near one, since a sweep says little."""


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
    respace: bool = False,
    adjust: bool = False,
) -> dict[str, Any]:
    """`hard` gives, for each number of simulations a move, how many games to play."""

    def duels(bot: str, rival: str, count: int, seed: int = seed) -> Rating:
        event = Tournament(game, [bot, rival], 2, {}, seed)
        event.play(count, jobs, None, advance)
        return gap(event.wins[bot], count)

    def lead(bot: str, rival: str) -> float:
        """On other deals than the ratings'."""
        usual = min(hard, key=lambda effort: abs(log(effort / SIMULATIONS)))
        return duels(bot, rival, hard[usual] if bot == "hard" else games // 2, seed + 1).value

    below_hard = LADDER[:-1]
    if respace:
        found = even_skills(lead)
    elif adjust:
        found = adjusted_skills(measured(game))
    else:
        found = [skill_of(game, level) for level in below_hard]
    skills = dict(zip(below_hard, found, strict=True))
    levels = {"easy": Rating(START)}
    for bot, rival in MATCHES:
        ours, theirs = (spec(skills[each]) if each in skills else each for each in (bot, rival))
        ahead = Rating(0) if ours == theirs else duels(ours, theirs, games)
        levels[bot] = levels[rival].plus(ahead)
    efforts, top = sorted(hard), levels[below_hard[-1]]
    gaps = [duels(f"hard@{effort}", spec(found[-1]), hard[effort]) for effort in efforts]
    return {
        "skills": skills,
        "levels": {
            level: rating.interval()
            for level, rating in sorted(levels.items(), key=lambda pair: pair[1])
        },
        "hard": [
            {"simulations": effort, **top.plus(ahead).interval()}
            | {"fitted": round(top.value + fitted)}
            for effort, ahead, fitted in zip(efforts, gaps, rising_line(efforts, gaps), strict=True)
        ],
    }
