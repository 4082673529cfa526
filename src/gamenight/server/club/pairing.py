"""Makes a league's round: who meets whom, who has a bye, and who takes which seat."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import combinations, permutations, product
from math import ceil
from random import Random

_SECOND_BYE, _BLOCKED = 1_000, 1_000_000
_EFFORT = 400
"""Divided by the number of players, how many shuffles are improved."""


class History:
    """What earlier rounds gave each player. Their tables list players by seat."""

    def __init__(self, tables: Iterable[dict[int, str]], byes: Iterable[str]) -> None:
        self.met, self.sat = Counter[frozenset[str]](), Counter[tuple[str, int]]()
        self.byes = Counter(byes)
        for table in tables:
            self.met.update(map(frozenset, combinations(table.values(), 2)))
            self.sat.update((player, seat) for seat, player in table.items())


def pair(
    players: Sequence[str],
    least: int,
    most: int,
    history: History,
    blocks: Collection[tuple[str, str]],
    rng: Random,
) -> tuple[list[list[str]], list[str]]:
    """The tables, each in the order of its seats, and the byes.

    Tables are as even in size as can be, and hold those who have met least. Nobody sits with a
    player who has blocked them: if there is no other way, they have a bye.
    """
    count = min(ceil(len(players) / most), len(players) // least)
    seated = min(len(players), count * most)
    apart = set(map(frozenset, blocks))

    def cost(group: Sequence[str], is_byes: bool) -> int:
        if is_byes:
            return _SECOND_BYE * sum(history.byes[player] for player in group)
        pairs = map(frozenset, combinations(group, 2))
        return sum(history.met[each] ** 2 + _BLOCKED * (each in apart) for each in pairs)

    def improved() -> tuple[int, list[list[str]]]:
        order = rng.sample(players, len(players))
        groups = [*(order[start:seated:count] for start in range(count)), order[seated:]]
        costs = [cost(group, at == count) for at, group in enumerate(groups)]
        swapped = True
        while swapped:
            swapped = False
            for (a, one), (b, other) in combinations(enumerate(groups), 2):
                for i, j in (
                    product(range(len(one)), range(len(other))) if costs[a] + costs[b] else ()
                ):
                    one[i], other[j] = other[j], one[i]
                    after = cost(one, False), cost(other, b == count)
                    if sum(after) < costs[a] + costs[b]:
                        (costs[a], costs[b]), swapped = after, True
                    else:
                        one[i], other[j] = other[j], one[i]
        return sum(costs), groups

    _, (*groups, byes) = min(improved() for _ in range(max(1, _EFFORT // len(players))))
    tables = []
    for group in groups:
        welcome = [one for one in group if not any((other, one) in blocks for other in group)]
        playing = welcome if len(welcome) >= least else []
        byes += [player for player in group if player not in playing]
        tables += [_seated(playing, history)] if playing else []
    return tables, byes


def _seated(players: Sequence[str], history: History) -> list[str]:
    """In the seats that they have had least."""

    def repeats(order: Sequence[str]) -> int:
        return sum(history.sat[player, seat] for seat, player in enumerate(order))

    return list(min(permutations(players), key=repeats))
