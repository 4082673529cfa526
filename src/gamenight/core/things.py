"""An evaluation's features for having things, such as cards or buildings."""

from collections.abc import Collection, Sequence
from typing import final

from gamenight.core.abilities.signature import Signature, terms


@final
class Things:
    """Adds their names to `features`, which gives each feature its starting weight."""

    def __init__(
        self,
        features: dict[str, float],
        prefix: str,
        things: Sequence[Signature],
        learned: Collection[str],
    ) -> None:
        found = terms(prefix, things, learned)
        for each in found:
            for name in each:
                features.setdefault(name, 0.0)
        places = {name: place for place, name in enumerate(features)}
        self.terms = [[(places[name], n) for name, n in each.items()] for each in found]
        """For each thing, the places of its features, and their multiples."""

    def add(self, values: list[float], thing: int, value: float) -> None:
        for place, times in self.terms[thing]:
            values[place] += times * value
