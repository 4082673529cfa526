"""A small network that scores moves, quick enough for play-outs and with no need of NumPy.

A strategy says what is so of the position (`given`) and of each move (`fact`), leaving out what
is 0. A move's score is a weighted sum of its facts, plus one hidden layer that sees both.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import exp
from typing import Final, final

from gamenight.core.abilities.signature import Signature, terms
from gamenight.core.rng import Rng

HIDDEN: Final = 16
ROW: Final = 1 + HIDDEN
"""An input's numbers: its direct weight, then one for each hidden unit."""
OUTPUT: Final = 0
BIAS: Final = 1
"""The places of the two inputs that every network has."""
SUM: Final = -1
"""In place of the index of an input that is made of others."""


@final
class Eight:
    """Eight hidden units. mypyc keeps float attributes unboxed, and would box those of a list."""

    def __init__(self) -> None:
        self.a = self.b = self.c = self.d = self.e = self.f = self.g = self.h = 0.0

    def load(self, row: Sequence[float]) -> None:
        self.a, self.b, self.c, self.d, self.e, self.f, self.g, self.h = row

    def take(self, other: Eight) -> None:
        self.a, self.b, self.c, self.d = other.a, other.b, other.c, other.d
        self.e, self.f, self.g, self.h = other.e, other.f, other.g, other.h

    def add(self, other: Eight, times: float) -> None:
        self.a += times * other.a
        self.b += times * other.b
        self.c += times * other.c
        self.d += times * other.d
        self.e += times * other.e
        self.f += times * other.f
        self.g += times * other.g
        self.h += times * other.h

    def fire(self, out: Eight) -> float:
        total = _ramp(self.a) * out.a + _ramp(self.b) * out.b + _ramp(self.c) * out.c
        total += _ramp(self.d) * out.d + _ramp(self.e) * out.e + _ramp(self.f) * out.f
        return total + _ramp(self.g) * out.g + _ramp(self.h) * out.h


def _ramp(x: float) -> float:
    return x if x > 0.0 else 0.0


def blend(untrained: float, trained: float, skill: float) -> float:
    return (1 - skill) * untrained + skill * trained


def weighted_sum(values: list[float], weights: list[float]) -> float:
    total = 0.0
    for i in range(len(values)):
        total += values[i] * weights[i]
    return total


def softmax(scores: list[float]) -> list[float]:
    """Log odds as chances."""
    odds = _odds(scores)
    total = 0.0
    for each in odds:
        total += each
    return [each / total for each in odds]


def _odds(scores: list[float]) -> list[float]:
    top = scores[0]
    for score in scores:
        top = score if score > top else top
    return [exp(score - top) for score in scores]


@final
class Input:
    """One thing that a network can be told, and its weights."""

    def __init__(self, index: int, name: str) -> None:
        self.index = index
        self.name = name
        self.direct = 0.0
        self.low = Eight()
        self.high = Eight()
        self.parts: list[tuple[Input, float]] = []
        """If it is a `SUM`, the declared inputs that it is made of, and their multiples."""

    def load(self, row: Sequence[float]) -> None:
        self.direct = row[0]
        self.low.load(row[1:9])
        self.high.load(row[9:])

    def add_up(self) -> None:
        self.load([0.0] * ROW)
        for part, times in self.parts:
            self.direct += times * part.direct
            self.low.add(part.low, times)
            self.high.add(part.high, times)

    def weight(self) -> float:
        """The direct one. In a partial rebuild, mypyc cannot read another library's floats."""
        return self.direct


@final
class Tape:
    """Decisions, kept for training. Each is a row of what was given, then a row for each move."""

    def __init__(self) -> None:
        self.indices: list[int] = []
        self.values: list[float] = []
        self.row_lengths: list[int] = []
        self.moves: list[int] = []
        self.picks: list[int] = []
        self.scores: list[float] = []
        """Of the latest decision."""
        self.paused = False
        """While it is, nothing is kept, and the best move is picked."""
        self.forced = -1
        """The place in the next decision of the move that it must pick, to see what comes of it."""


@final
class Network:
    """With less `skill` than 1 it has only that share of its training, and `blur`s every pick."""

    def __init__(
        self, name: str, rows: Mapping[str, Sequence[float]], skill: float = 1.0, blur: float = 0.0
    ) -> None:
        self.name = name
        self._rows = rows
        self._skill = skill
        self.blur = blur
        self.declared: list[Input] = []
        self._sums: list[Input] = []
        self.is_critic = False
        """Whether it judges the seats' chances, and picks no move."""
        self.tape: Tape | None = None
        """Set in training, when picks are drawn by their scores and recorded."""
        self.input("(output)")
        self.input("(bias)")
        self.output, self.bias = self.declared[OUTPUT], self.declared[BIAS]

    def input(self, name: str, start: float = 0.0) -> Input:
        """Declare an input. Until it is trained, it counts `start` for each unit of its value."""
        declared = Input(len(self.declared), name)
        if name in self._rows:
            direct, *hidden = self._rows[name]
            if declared.index == OUTPUT:
                hidden = [self._skill * weight for weight in hidden]
            declared.load([blend(start, direct, self._skill), *hidden])
        else:
            declared.direct = start
        self.declared.append(declared)
        return declared

    def inputs(self, name: str, kinds: Sequence[object]) -> list[Input]:
        """An input for each kind, such as each phase."""
        return [self.input(f"{name}.{kind}") for kind in kinds]

    def things(self, name: str, things: Sequence[Signature]) -> list[Input]:
        """An input for each card or building, which goes by what it does."""
        parts: dict[str, Input] = {}
        found: list[Input] = []
        for each in terms(f"{name}.", things, self._rows):
            whole = Input(SUM, name)
            for part, times in each.items():
                if part not in parts:
                    parts[part] = self.input(part)
                whole.parts.append((parts[part], times))
            whole.add_up()
            found.append(whole)
        self._sums += found
        return found

    def load(self, rows: list[list[float]]) -> None:
        """In training: a row for each declared input."""
        for i in range(len(rows)):
            self.declared[i].load(rows[i])
        for whole in self._sums:
            whole.add_up()


@final
class Choice:
    """One decision: all that is `given`, then each `move` and its `fact`s, and then a `pick`.

    Scores are log odds in training, so a lead of 3 is all but decisive. Keep values near -3..3.
    """

    def __init__(self, network: Network) -> None:
        self._network = network
        tape = network.tape
        self._tape = None if tape is None or tape.paused else Tape()
        self._given_low, self._given_high = Eight(), Eight()
        self._low, self._high = Eight(), Eight()
        self._direct = 0.0
        self._moves: list[int] = []
        self._scores: list[float] = []
        self._open_row()
        self.given(network.bias, 1.0)

    def given(self, what: Input, value: float) -> None:
        """Something that is so whichever move is made. It must come before the first move."""
        if value != 0.0:
            self._given_low.add(what.low, value)
            self._given_high.add(what.high, value)
            self._record(what, value)

    def move(self, move: int) -> None:
        self._score_last()
        self._moves.append(move)
        self._low.take(self._given_low)
        self._high.take(self._given_high)
        self._direct = 0.0
        self._open_row()

    def fact(self, what: Input, value: float) -> None:
        """Something about the latest move."""
        if value != 0.0:
            self._direct += value * what.direct
            self._low.add(what.low, value)
            self._high.add(what.high, value)
            self._record(what, value)

    def pick(self, rng: Rng, blur: float = 0.0) -> int:
        """The best move, each being misjudged by up to `blur`."""
        tape = self._network.tape
        if tape is not None and (not tape.paused or tape.forced >= 0):
            return self.draw(rng)
        self._score_last()
        blur += self._network.blur
        best = 0
        most = -1e30
        for i in range(len(self._scores)):
            score = self._scores[i] + (blur * float(rng.byte()) / 255 if blur > 0 else 0.0)
            if score > most:
                best, most = i, score
        return self._moves[best]

    def draw(self, rng: Rng) -> int:
        """A move drawn by the odds of its score: for choices that must not be predictable."""
        tape = self._network.tape
        if tape is not None and tape.forced >= 0:
            drawn, tape.forced = tape.forced, -1
        else:
            self._score_last()
            drawn = rng.weighted(_odds(self._scores))
            self._keep(drawn)
        return self._moves[drawn]

    def chances(self) -> list[float]:
        """Each move's share of the odds."""
        self._score_last()
        self._keep(-1)
        return softmax(self._scores)

    def ranking(self) -> list[tuple[float, int]]:
        """Each move after its score, the best first."""
        self._score_last()
        pairs = [(self._scores[i], self._moves[i]) for i in range(len(self._moves))]
        return sorted(pairs, reverse=True)

    def _keep(self, pick: int) -> None:
        tape, kept = self._network.tape, self._tape
        if tape is not None and kept is not None and len(self._moves) > 1:
            tape.indices.extend(kept.indices)
            tape.values.extend(kept.values)
            tape.row_lengths.extend(kept.row_lengths)
            tape.moves.append(len(self._moves))
            tape.picks.append(pick)
            tape.scores = self._scores

    def _score_last(self) -> None:
        if len(self._scores) < len(self._moves):
            out = self._network.output
            self._scores.append(self._direct + self._low.fire(out.low) + self._high.fire(out.high))

    def _open_row(self) -> None:
        if self._tape is not None:
            self._tape.row_lengths.append(0)

    def _record(self, what: Input, value: float) -> None:
        tape = self._tape
        if tape is None:
            return
        if what.index == SUM:
            for part, times in what.parts:
                self._record(part, times * value)
        else:
            tape.indices.append(what.index)
            tape.values.append(value)
            tape.row_lengths[-1] += 1
