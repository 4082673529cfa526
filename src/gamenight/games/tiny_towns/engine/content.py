"""content.toml as the rules read it."""

from typing import Any, Final, final

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine.actions import AREAS_PER_CARD, BUILD, KEEP
from gamenight.games.tiny_towns.engine.cards import (
    COLOUR_IDS,
    MONUMENT,
    NONE,
    POWER_IDS,
    RESOURCE_IDS,
    RULE_IDS,
)
from gamenight.games.tiny_towns.engine.patterns import Pattern, laid_out
from gamenight.sdk import bit, mask_of, members

Data = dict[str, Any]

_REMOVED: Final[Data] = {"name": "", "pattern": ""}
_FIRST_MONUMENT: Final = 25
_FIRST_ADDED: Final = 40
"""The released buildings are numbered first, then the released monuments, then the rest."""


def title(key: str, name: str) -> str:
    words = [word if word in ("of", "the") else word.title() for word in key.split("-")]
    return name or " ".join([words[0].title(), *words[1:]])


def spelling(name: str) -> str:
    """A name without its case, spaces, punctuation or leading article."""
    return "".join(filter(str.isalnum, name.casefold().removeprefix("the ").removeprefix("the-")))


def by_count(points: list[int], n: i64) -> i64:
    """The last entry stands for any higher count too."""
    return points[min(n, len(points)) - 1] if n > 0 and points else 0


@final
class Card:
    """A building or a monument."""

    def __init__(self, number: int, key: str, data: Data) -> None:
        self.number = number
        self.id = key
        self.name = title(key, data["name"]) if key else ""
        self.data = data
        self.colour: int = COLOUR_IDS.index(data.get("colour", "monument"))
        self.shape: str = data["pattern"]
        self.solo: bool = data.get("solo", False)
        self.first_play: bool = data.get("first_play", False)
        self.each: i64 = data.get("each", 0)
        self.points: list[int] = data.get("points", [])
        self.by_order: list[int] = data.get("by_order", [])
        self.by_place: list[int] = data.get("by_place", [])
        bonus = data.get("bonus") or {}
        self.rule: i64 = RULE_IDS.index(bonus["rule"]) if bonus else NONE
        self.bonus: i64 = bonus.get("points", 0)
        self.neighbours: i64 = mask_of([COLOUR_IDS.index(c) for c in bonus.get("colours", [])])
        self.needs: i64 = bonus.get("cottages", 0)
        self.powers: i64 = mask_of([n for n, power in enumerate(POWER_IDS) if data.get(power)])
        self.feeds: i64 = data.get("feeds", 0)
        self.stores: i64 = data.get("stores", 0)
        self.replaces: i64 = data.get("replaces", 0)
        self.reserves: i64 = data.get("reserves", 0)
        self.cottages: i64 = data.get("cottages", 0)
        self.uneven = [0, *self.points] != sorted([0, *self.points])
        """One more of it may lower its points."""
        self.bit: i64 = 0
        """A monument's bit in a set of monuments."""
        self.keep = NONE
        """The action that keeps a monument."""
        self._pattern: Pattern | None = None

    def pattern(self) -> Pattern:
        if self._pattern is None:
            self._pattern = laid_out(self.number, self.colour, self.shape)
        return self._pattern


NO_CARD: Final = Card(NONE, "", _REMOVED)


@final
class Content:
    def __init__(self, data: Data, ids: dict[str, list[str]]) -> None:
        game, deck = data["game"], data["deck"]
        self.empty_square: i64 = game["empty_square"]
        self.monuments_dealt: int = game["monuments_dealt"]
        self.cavern: int = game["cavern"]
        self.solo_offer: int = game["solo_offer"]
        self.town_hall_discards: int = game["town_hall_discards"]
        self.free_round_every: int = game["free_round_every"]
        self.deck = [n for n, name in enumerate(RESOURCE_IDS) for _ in range(deck.get(name, 0))]
        ranks = [(rank["least"], title(key, rank["name"])) for key, rank in data["ranks"].items()]
        self.ranks: list[tuple[int, str]] = sorted(ranks, reverse=True)
        self.lowest_rank: str = game["lowest_rank"]

        keys = [(table, key) for table in ("buildings", "monuments") for key in ids[table]]
        added = len(ids["buildings"])
        end = added + _FIRST_ADDED - _FIRST_MONUMENT
        keys[_FIRST_MONUMENT:end] = keys[added:end] + keys[_FIRST_MONUMENT:added]
        self.numbered = [Card(n, k, data[t].get(k, _REMOVED)) for n, (t, k) in enumerate(keys)]
        """With a stand-in for each card that a variant has removed."""
        self.cards = [card for card in self.numbered if card.shape]
        self.monuments = [self.numbered[n] for n, (t, _) in enumerate(keys) if t == "monuments"]
        """By their bits, stand-ins included."""
        self.builds_end = BUILD + len(keys) * AREAS_PER_CARD
        keeps = [*range(KEEP, BUILD), *range(self.builds_end, self.builds_end + len(keys))]
        for n, card in enumerate(self.monuments):
            card.bit = bit(n)
            card.keep = keeps[n]
        self.num_actions: int = max(self.builds_end, self.monuments[-1].keep + 1)
        self._by_colour = [[c for c in self.cards if c.colour == n] for n in range(MONUMENT + 1)]
        self._any_monument: Pattern | None = None

    def allowed(self, colour: int, solo: bool) -> list[Card]:
        """TT-123."""
        return [card for card in self._by_colour[colour] if card.solo or not solo]

    def among(self, monuments: i64) -> list[Card]:
        return [self.monuments[n] for n in members(monuments)]

    def kept_by(self, action: int) -> Card:
        return self.monuments[action - (KEEP if action < BUILD else self.builds_end - BUILD + KEEP)]

    def built_by(self, action: int) -> Card:
        return self.numbered[(action - BUILD) // AREAS_PER_CARD]

    def area_of(self, action: int) -> i64:
        return self.built_by(action).pattern().areas[(action - BUILD) % AREAS_PER_CARD]

    def any_monument(self) -> Pattern:
        """The patterns of all the monuments together."""
        if self._any_monument is None:
            lays = [lay for card in self._by_colour[MONUMENT] for lay in card.pattern().lays]
            self._any_monument = Pattern(lays, [])
        return self._any_monument

    def rank(self, total: int) -> str:
        """TT-127."""
        return next((name for least, name in self.ranks if total >= least), self.lowest_rank)
