"""Turns a faction's abilities into the figures that the rules read (TEK-10 to TEK-25)."""

from __future__ import annotations

from typing import Final, final

from gamenight.games.tiny_epic_kingdoms.engine.factions import FACTION_IDS, FACTIONS
from gamenight.games.tiny_epic_kingdoms.engine.tables import (
    DEEDS,
    MANA_WORTH,
    ORE_WORTH,
    PLACES,
    RESOURCES,
)

ATTACK: Final = 8
DEFEND: Final = 9
ALWAYS: Final = 10
OCCASIONS: Final = (*PLACES, "attack", "defend", "always")

FORD: Final = 1
STRIDE: Final = 2
ROAM: Final = 4
TWICE: Final = 8
NIMBLE: Final = 16
GAITS: Final = ("ford", "stride", "roam", "twice", "nimble")

OCCUPIED: Final = 8
KINDS: Final = 9
PAIRS: Final = 10
MEEPLES: Final = 11
TOWER: Final = 12
MANA_HELD: Final = 13
SETS: Final = 14
WINS: Final = 15
UNCHALLENGED: Final = 16
COUNTS: Final = (
    *PLACES,
    *("regions", "kinds", "pairs", "meeples", "tower", "mana", "sets", "wins", "unchallenged"),
)


@final
class Gain:
    """Resources to receive. The owner picks the type of each `free` one."""

    def __init__(self, ore: int = 0, mana: int = 0, food: int = 0, free: int = 0) -> None:
        self.ore = ore
        self.mana = mana
        self.food = food
        self.free = free

    def add(self, other: Gain) -> None:
        self.ore += other.ore
        self.mana += other.mana
        self.food += other.food
        self.free += other.free

    def total(self) -> int:
        return self.ore + self.mana + self.food + self.free


@final
class Yield:
    def __init__(self, gain: Gain, place: int) -> None:
        self.gain = gain
        self.place = place


@final
class Term:
    """A war bonus of `n` on an occasion, or a point for every `n` of a count."""

    def __init__(self, subject: int, n: int) -> None:
        self.subject = subject
        self.n = n


@final
class Powers:
    """All that the first `level` of some abilities add up to. Shared, so never changed."""

    def __init__(self, abilities: list[str], level: int) -> None:
        self.abilities = abilities
        self.level = level
        self.grant = Gain()
        """What the newest ability alone grants."""
        self.yields: list[Yield] = []
        self.rewards = [Gain() for _ in DEEDS]
        self.discounts = [0] * len(DEEDS)
        self.swaps = [0] * len(DEEDS)
        """For each deed, a bit for each further resource that may pay for it."""
        self.bonuses: list[Term] = []
        self.ore_worth = ORE_WORTH
        self.mana_worth = MANA_WORTH
        self.food_worth = 0
        self.gaits = 0
        self.scores: list[Term] = []
        self._next: Powers | None = None
        for ability in abilities[:level]:
            self._learn(ability.split())

    def next_level(self) -> Powers:
        if self._next is None:
            self._next = Powers(self.abilities, self.level + 1)
        return self._next

    def _learn(self, words: list[str]) -> None:
        hook, subject, last = words[0], words[1], words[-1]
        self.grant = Gain()
        if hook == "grant":
            self.grant = _gain(subject, int(last))
        elif hook == "yield":
            self.yields.append(Yield(_gain(subject, 1), PLACES.index(last)))
        elif hook == "on":
            self.rewards[DEEDS.index(subject)].add(_gain(words[2], int(last)))
        elif hook == "cheap":
            self.discounts[DEEDS.index(subject)] += int(last)
        elif hook == "swap":
            self.swaps[DEEDS.index(subject)] |= 1 << RESOURCES.index(last)
        elif hook == "war":
            self.bonuses.append(Term(OCCASIONS.index(subject), int(last)))
        elif hook == "worth":
            worth = _gain(subject, int(last))
            self.ore_worth = worth.ore or self.ore_worth
            self.mana_worth = worth.mana or self.mana_worth
            self.food_worth = worth.food or self.food_worth
        elif hook == "move":
            self.gaits |= 1 << GAITS.index(subject)
        elif hook == "score":
            counted, _, divisor = subject.partition("/")
            self.scores.append(Term(COUNTS.index(counted), int(divisor or "1")))
        else:
            raise ValueError(f"{hook!r} is not a hook")


def _gain(resource: str, n: int) -> Gain:
    amounts = [0, 0, 0, 0]
    amounts[(*RESOURCES, "any").index(resource)] = n
    return Gain(amounts[0], amounts[1], amounts[2], amounts[3])


NO_POWERS: Final = Powers([], 0)
_UNLEARNED: Final[dict[int, Powers]] = {-1: NO_POWERS}


def powers_of(faction: int, level: int) -> Powers:
    if faction not in _UNLEARNED:
        _UNLEARNED[faction] = Powers(FACTIONS[FACTION_IDS[faction]].split("; "), 0)
    powers = _UNLEARNED[faction]
    for _ in range(level):
        powers = powers.next_level()
    return powers
