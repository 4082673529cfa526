"""How the seats that had each faction, monument or bot fared: against whom, and by what points."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import permutations
from statistics import fmean
from typing import NamedTuple

from gamenight.lab import stats

MOST_SEATS = 0.8
"""A kind tells seats apart if such a share of them has just one of it."""
Pair = tuple[str, str, str]
"""A kind, and two of its values."""


class Holder(NamedTuple):
    """A seat at the end of a game."""

    rank: int
    parts: Mapping[str, int]
    had: Iterable[tuple[str, str]]
    """Kinds, each with a value."""


class Matchup(NamedTuple):
    ahead: stats.Estimate
    games: int
    p: float
    """Against an even match, and not yet corrected for the number of pairs."""


class Holders:
    """Counts that do not grow with the number of games."""

    def __init__(self) -> None:
        self.seats = defaultdict[str, Counter[str]](Counter)
        """By kind, in the order in which they came up, and by value."""
        self._all = 0
        self._sole = Counter[str]()
        self._points = defaultdict[tuple[str, str], Counter[str]](Counter)
        self._meetings = defaultdict[tuple[str, str, str], list[float]](lambda: [0.0, 0])

    def add(self, game: Sequence[Holder]) -> None:
        ranks = defaultdict[str, list[tuple[str, int]]](list)
        for seat in game:
            self._all += 1
            had = dict.fromkeys(seat.had)
            of_kind = Counter(kind for kind, _ in had)
            for kind, value in had:
                self.seats[kind][value] += 1
                self._points[kind, value].update(seat.parts)
                if of_kind[kind] == 1:
                    self._sole[kind] += 1
                    ranks[kind].append((value, seat.rank))
        met = defaultdict[tuple[str, str, str], list[float]](list)
        for kind, sitters in ranks.items():
            for (one, ours), (other, theirs) in permutations(sitters, 2):
                if one != other:
                    met[kind, one, other].append((ours < theirs) + (ours == theirs) / 2)
        for pair, results in met.items():  # a game is one observation, however many seats meet
            self._meetings[pair][0] += fmean(results)
            self._meetings[pair][1] += 1

    def telling_apart(self, kinds: Container[str]) -> list[str]:
        """Those of which a seat has just one, and not every seat the same: factions, say."""
        sole = (kind for kind in self.seats if self._sole[kind] >= MOST_SEATS * self._all)
        return [kind for kind in sole if kind in kinds and len(self.seats[kind]) > 1]

    def matchups(self, kind: str) -> dict[tuple[str, str], Matchup]:
        """How often one finished ahead of another at the same table. A tie counts half."""
        return {
            (one, other): Matchup(
                stats.rate(n, int(of)), int(of), stats.binomial_p(n, int(of), 0.5)
            )
            for (each, one, other), (n, of) in self._meetings.items()
            if each == kind
        }

    def pairs(self, kinds: Iterable[str]) -> dict[Pair, float]:
        """Each pair that met, once, with the one that was ahead first; and its `p`."""
        return {
            (kind, one, other): matchup.p
            for kind in kinds
            for (one, other), matchup in self.matchups(kind).items()
            if (round(matchup.ahead.value, 9), one) > (0.5, other)
        }

    def points(self, kind: str) -> dict[str, dict[str, float]]:
        """For each value, the mean of each part of the score."""
        return {
            value: {part: total / seats for part, total in self._points[kind, value].items()}
            for value, seats in self.seats[kind].items()
        }
