"""What `compare` counts in each pair of games, and the effects that those counts show."""

from collections import defaultdict
from typing import Any

from gamenight.lab import stats
from gamenight.lab.experiments import words
from gamenight.lab.experiments.inference import Difference, Paired
from gamenight.lab.experiments.study import Outcome
from gamenight.lab.experiments.switching import Pair

_ORDER = {measure: place for place, measure in enumerate(words.PLAIN)}
_OF_ALL_SEATS = ("taken:", "points:")
"""A game that lacks one of these has it at 0."""

Counts = dict[str, list[float]]
"""For each measure, what one game adds to its numerator and to its denominator."""


class Tally:
    """Of one variant against the base game. With `by_seat`, each seat's wins are told apart."""

    def __init__(self, players: int, by_seat: bool) -> None:
        self._players, self._by_seat = players, by_seat
        self._measures = defaultdict[str, Paired](Paired)
        self._games = 0

    def add(self, base: Outcome, variant: Outcome) -> None:
        self._games += 1
        counts = self._counts(base), self._counts(variant)
        for measure in counts[0] | counts[1]:
            ours, theirs = (each.get(measure, [0, 0]) for each in counts)
            if measure.startswith(_OF_ALL_SEATS):
                ours, theirs = [ours[0], self._players], [theirs[0], self._players]
            self._measures[measure].add(ours, theirs)

    def add_holder(self, pair: Pair) -> None:
        self._measures[words.HOLDER_SCORE].add([pair.base["score"], 1], [pair.variant["score"], 1])
        if self._players > 1:
            self._measures[words.HOLDER_WINS].add([pair.base["win"], 1], [pair.variant["win"], 1])

    def effects(self, same: bool, repeated: bool) -> list[dict[str, Any]]:
        """Only the `same` content is known to make no difference; other content may yet."""
        effects = []
        for measure in sorted(self._measures, key=lambda m: (_ORDER.get(m, len(_ORDER)), m)):
            paired, none = self._measures[measure], [0, self._players]
            if measure.startswith(_OF_ALL_SEATS):
                paired.add(none, none, times=self._games - int(paired.sums[1]) // self._players)
            if sides := paired.sides():
                estimate, p = paired.difference(words.is_share(measure))
                if repeated:
                    estimate, p = Difference.unknown(estimate.value)
                elif same:
                    estimate = stats.Estimate(0.0, 0.0, 0.0)
                effect = {"measure": measure, "base": sides[0], "variant": sides[1]}
                effects.append(effect | {"difference": estimate._asdict(), "p": p})
        return effects

    def _counts(self, outcome: Outcome) -> Counts:
        seats, counts = outcome["seats"], defaultdict[str, list[float]](lambda: [0.0, 0.0])

        def count(measure: str, value: float) -> None:
            counts[measure][0] += value
            counts[measure][1] += 1

        best, *rest = sorted(seats, key=lambda seat: (-seat["win"], -seat["score"]))
        count("length", outcome["length"])
        if "rounds" in outcome:
            count("rounds", outcome["rounds"])
        if rest:
            count("winning_score", best["score"])
            count("margin", best["score"] - rest[0]["score"])
        for number, seat in enumerate(seats):
            count("score", seat["score"])
            for part, points in seat["parts"].items():
                count(f"points:{part}", points)
            ways = [f"{kind}:{value}" for kind, value in dict.fromkeys(map(tuple, seat["facts"]))]
            for way in ways:
                count(f"taken:{way}", 1)
            ways += [f"turn_order:{seat['place']}"]
            ways += [f"seat:{number}"] * self._by_seat
            ways += [f"bot:{seat['bot']}"] * any(other["bot"] != seat["bot"] for other in seats)
            for way in ways if rest else []:
                count(f"wins:{way}", seat["win"])
        return counts
