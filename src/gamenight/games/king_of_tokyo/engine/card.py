"""One thing that has abilities: a power card, or a module's costume, evolution, tile and so on."""

from typing import Any, Final, final

from mypy_extensions import i64

from gamenight.games.king_of_tokyo.engine import actions
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.limits import MOST_COUNTERS
from gamenight.games.king_of_tokyo.engine.power import Power
from gamenight.sdk import NONE, Ability, value_of

Data = dict[str, Any]

# Sorts. The first two are power cards, and every monster has all of the last two.
PLAIN: Final = 0
COSTUME: Final = 1
EVOLUTION: Final = 2
TILE: Final = 3
LEVEL: Final = 4
COMMON: Final = 5
HAND: Final = 6
TABLES: Final = ("cards", "costumes", "evolutions", "tiles", "levels", "cultists")
"""Where the content has each sort."""

MONSTERS: Final = ("emberjaw", "squidlock", "toadstomp", "mothilda", "clank", "snowball")
SIDES: Final = ("orange", "green")

# How long an evolution stays in play (KT-206).
NOW: Final = 0
FOR_A_TURN: Final = 1
FOR_A_ROUND: Final = 2
PERMANENT: Final = 3
DURATIONS: Final = ("now", "turn", "round", "game")

_SMALL_WORDS: Final = ("a", "for", "from", "in", "of", "the", "to", "with")
_AT_ANY_TIME: Final[Data] = {"when": "any-time", "do": "play"}


def copy_id(kind: str, copy: int) -> str:
    return kind if copy == 1 else f"{kind}-{copy}"


def is_kept(abilities: list[Data]) -> bool:
    """KT-96."""
    return any(ability.get("when") != "bought" for ability in abilities)


def _with_figures(ability: Data, figures: Data) -> Data:
    """With those that it leaves to the content's `powers`."""
    if ability.get("do") == "draw-energy" and not ability.get("with"):
        ability = {**ability, "with": {"amount": figures["battery_draw"]}}
    if "per" in ability and ability["per"]["count"] == "hoards":
        every = ability["per"].get("every", 1) * figures["hoard"]
        ability = {**ability, "per": {**ability["per"], "count": "energy", "every": every}}
    return ability


@final
class Card:
    def __init__(
        self, number: int, sort: int, kind: str, copy: int, data: Data, figures: Data
    ) -> None:
        self.number = number
        self.sort = sort
        self.kind = kind
        """The id that the copies of a card share."""
        self.id = copy_id(kind, copy)
        name = " ".join([w if w in _SMALL_WORDS else w.capitalize() for w in kind.split("-")])
        self.name: str = data["name"] or name[0].upper() + name[1:]
        self.present: bool = copy <= data.get("copies", 1)
        self.cost: int = data.get("cost", 0)
        self.monster: int = MONSTERS.index(data["monster"]) if "monster" in data else NONE
        self.lasts: int = DURATIONS.index(data.get("lasts", "game"))
        self.level: int = data.get("level", 0)
        self.slot: int = data.get("slot", 0)
        self.side: int = SIDES.index(data["side"]) if "side" in data else NONE

        self.written: list[Data] = data["abilities"] if self.present else []
        self.keep: bool = is_kept(self.written) if sort in (PLAIN, TILE) else self.lasts != NOW
        if sort == EVOLUTION and self.keep and "play" not in [a.get("do") for a in self.written]:
            self.written = [_AT_ANY_TIME, *self.written]
        self.powers: list[Power] = []
        self.ways: list[Power] = []
        """Those by which it is played from a hand."""
        self.cues: i64 = 0
        """A bit for the moment of each."""
        self.counters = 0
        """Those that it comes with."""
        self.gains_counters = self.copies_cards = False
        for index, written in enumerate(self.written):
            self._read(index, _with_figures(written, figures))
        self.buy = actions.on_card(actions.BUY, number)
        self.sell = actions.on_card(actions.SELL, number)
        self.copy = actions.on_card(actions.COPY, number)

    def _read(self, index: int, written: Data) -> None:
        from_hand = self.sort == EVOLUTION and (not self.keep or written.get("do") == "play")
        if from_hand and not written.get("pay") and written["when"] != "fall":
            written = {**written, "may": True}
        ability = Ability(v.VOCABULARY, written, self.number, index)
        power = Power(ability, index, self.number, from_hand)
        self.powers.append(power)
        if from_hand:
            self.ways.append(power)
            self.cues |= 1 << power.when
        self.counters = min(MOST_COUNTERS, self.counters + value_of(ability.changes, v.STORE))
        self.gains_counters = self.gains_counters or value_of(ability.gain, v.COUNTERS) > 0
        self.copies_cards = self.copies_cards or power.copies
