"""Turns observations into what a network takes, by their game's layout."""

from collections.abc import Mapping

from gamenight.core.game import Game
from gamenight.core.rules.layout import Field
from gamenight.lab.extras import needs

with needs("batch"):
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

WIDE = 16
"""A count that can pass this also gets a logarithm, or its usual values would all be near 0."""


class Encoder:
    """Gives `float32` rows in 0..1: counts scaled, then masks unpacked, then choices one-hot.

    The acting seat's fields come first, and seats are counted from it. `viewer` alone keeps its
    seat's number, for the fields that name a seat inside some other choice.
    """

    def __init__(
        self, game: Game, players: int | None = None, options: Mapping[str, object] | None = None
    ) -> None:
        self._players = game.usual_players if players is None else players
        fields = game.layout(self._players, options)
        each = [(field, field.start + n) for field in fields for n in range(field.size)]
        tops = np.array([field.top for field, _ in each])
        counts = [at for field, at in each if field.kind == "count"]
        flags = [
            (at, 1 << bit)
            for field, at in each
            if field.kind in ("bits", "seats")
            for bit in range(field.top.bit_length())
        ]
        choices = [at for field, at in each if field.kind in ("choice", "seat")]
        self._counts, self._scale = np.array(counts, int), 1 / np.maximum(tops[counts], 1)
        self._wide = self._counts[tops[counts] > WIDE]
        self._log_scale = 1 / np.log1p(tops[self._wide])
        self._flags = np.array([at for at, _ in flags], int)
        self._bits = np.array([bit for _, bit in flags], np.uint8)
        self._choices = np.array(choices, int)
        self._ends = np.cumsum([len(counts), len(self._wide), len(flags)])
        edges = self._ends[-1] + np.cumsum([0, *(tops[choices] + 1)])
        self._starts, self.size = edges[:-1], int(edges[-1])
        """`size` is the number of columns."""
        self._orders = [_order(fields, seat, self._players) for seat in range(self._players)]
        self._seats = [at for f, at in each if f.kind == "seat" and f.name != "viewer"]
        self._groups = [at for field, at in each if field.kind == "seats"]

    def __call__(self, observations: ArrayLike, seats: ArrayLike) -> NDArray[np.float32]:
        """For rows of `state.observation(seat)`, and each row's seat."""
        seen, acting = np.array(observations, np.uint8), np.asarray(seats)
        for seat in range(1, self._players):
            rows = np.flatnonzero(acting == seat)
            seen[rows] = self._from(seen[rows], seat)
        coded = np.zeros((len(seen), self.size), np.float32)
        counted, logged, flagged = self._ends
        coded[:, :counted] = seen[:, self._counts] * self._scale.astype(np.float32)
        coded[:, counted:logged] = np.log1p(seen[:, self._wide], dtype=np.float32) * self._log_scale
        np.minimum(coded[:, :logged], 1, out=coded[:, :logged])  # against rounding
        coded[:, logged:flagged] = seen.take(self._flags, axis=1) & self._bits != 0
        first = np.arange(len(seen))[:, None] * self.size
        coded.reshape(-1)[first + self._starts + seen.take(self._choices, axis=1)] = 1
        return coded

    def _from(self, seen: NDArray[np.uint8], seat: int) -> NDArray[np.uint8]:
        seen, n = seen.take(self._orders[seat], axis=1), self._players
        named, groups = seen[:, self._seats].astype(int), seen[:, self._groups].astype(int)
        seen[:, self._seats] = np.where(named, (named - 1 - seat) % n + 1, 0)
        seen[:, self._groups] = (groups >> seat | groups << n - seat) & (1 << n) - 1
        return seen


def _order(fields: list[Field], acting: int, players: int) -> list[int]:
    """For each byte, the byte that takes its place when the seats are turned."""
    own = [
        [f.start + n for f in fields if f.seat == seat for n in range(f.size)]
        for seat in range(players)
    ]
    order = list(range(sum(field.size for field in fields)))
    for seat in range(players):
        for at, source in zip(own[seat], own[(seat + acting) % players], strict=True):
            order[at] = source
    return order
