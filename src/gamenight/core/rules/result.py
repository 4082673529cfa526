"""How a game came out."""

from collections.abc import Sequence
from typing import NamedTuple


class Result(NamedTuple):
    """Scores and ranks by seat (1 is best; ties share), and the seats that won."""

    scores: tuple[int, ...]
    ranks: tuple[int, ...]
    winners: tuple[int, ...]

    def win_of(self, seat: int) -> float:
        """1, 0, or the seat's share of a shared win."""
        return 1 / len(self.winners) if seat in self.winners else 0.0


def ranked(scores: Sequence[int], keys: Sequence[tuple[int, ...]], won: bool = True) -> Result:
    """Rank the seats by `keys`, highest first. With `won` false, nobody wins."""
    ranks = tuple([1 + len([other for other in keys if other > key]) for key in keys])
    winners = tuple([seat for seat, rank in enumerate(ranks) if rank == 1 and won])
    return Result(tuple(scores), ranks, winners)
