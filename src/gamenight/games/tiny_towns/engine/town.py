"""One player's town, and where its owner stands in the round."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine.cards import ANY_RESOURCE, MONUMENT, NONE
from gamenight.games.tiny_towns.engine.chest import Chest
from gamenight.games.tiny_towns.engine.content import NO_CARD, Card, Content
from gamenight.games.tiny_towns.engine.grid import (
    ALL,
    SQUARES,
    chart,
    differences,
    erased,
    first,
    number_at,
)
from gamenight.games.tiny_towns.engine.patterns import Lay
from gamenight.games.tiny_towns.engine.vocabulary import BARS
from gamenight.sdk import bit, members

# What the owner is asked.
IDLE: Final = 0
KEEPING: Final = 1
TAKING: Final = 2
BUILDING: Final = 3
SITING: Final = 4
MARKING: Final = 5
REPLACING: Final = 6
GAINING: Final = 7
RESERVING: Final = 8
RECEIVING: Final = 9
SOWING: Final = 10
SPROUTING: Final = 11
PAYING: Final = 12
STOCKING: Final = 13
LAYING: Final = 14
DOUBLING: Final = 15
STEP_IDS: Final = (
    "idle", "keep", "take", "build", "site", "mark", "guild", "university", "reserve", "receive",
    "sow", "sprout", "pay", "stock", "lay", "second-cube",
)  # fmt: skip

_BARE: Final[list[list[int]]] = [[] for _ in range(SQUARES)]
_NO_LAYS: Final[list[Lay]] = []
_NO_POINTS: Final = [0] * (MONUMENT + 1)
_NO_ACTIONS: Final[list[list[int]]] = []


def step_ids(content: Content) -> list[str]:
    """Those that can come up. The modules' are last."""
    return list(STEP_IDS if content.expanded else STEP_IDS[:SOWING])


@final
class Town:
    """Positions share their towns, and towns their lists: copy either before changing it."""

    def __init__(self, content: Content, cards: list[Card], old: Town | None = None) -> None:
        self.content = content
        self.cards = cards
        """The card in play of each common colour."""
        self.filled: i64 = i64(0) if old is None else old.filled
        """The squares with a cube."""
        self.cubes: i64 = i64(0) if old is None else old.cubes
        """A chart of resource + 1."""
        self.built: i64 = i64(0) if old is None else old.built
        """The squares with a building."""
        self.colours: i64 = i64(0) if old is None else old.colours
        """A chart of the buildings' colours."""
        self.powers: i64 = i64(0) if old is None else old.powers
        """A bit for each power that a building here has, whatever the conditions."""
        self.earned: list[int] = _NO_POINTS if old is None else old.earned
        """By colour, the points that abilities gave or took in play."""
        self.held: list[list[int]] = _BARE if old is None else old.held
        """By square, the resources on the building: a mark, or stored cubes."""
        self.posts: i64 = i64(0) if old is None else old.posts
        """The buildings that stand for any cube in this round (TT-77)."""
        self.ready: list[Lay] = _NO_LAYS if old is None else old.ready
        """The finished patterns."""
        self.guarded: bool = False if old is None else old.guarded
        """`ready` covers every monument, so that pausing to build betrays none (TT-93)."""
        self.dealt: i64 = i64(0) if old is None else old.dealt
        """A bit for each monument that was dealt."""
        self.monument: Card = NO_CARD if old is None else old.monument
        self.shrine: int = 0 if old is None else old.shrine
        """The number of buildings when a monument that scores by it was constructed."""
        self.reserved: i64 = i64(0) if old is None else old.reserved
        """The colours that a neighbour's construction would bring."""
        self.cavern: int = 0 if old is None else old.cavern
        """How many more cubes may be set aside."""
        self.seed: int = NONE if old is None else old.seed
        """Its square, until it is built on."""
        chest = None if old is None else old.chest
        self.chest: Chest | None = None if chest is None else Chest(chest)

        self.step: int = IDLE if old is None else old.step
        self.cube: int = NONE if old is None else old.cube
        """The resource to take; any, if `NONE`."""
        self.foreign: bool = False if old is None else old.foreign
        self.may_build: bool = False if old is None else old.may_build
        self.pending: int = NONE if old is None else old.pending
        """The colour of the building that waits for a site."""
        self.sites: i64 = i64(0) if old is None else old.sites
        """Where it may go; or what may be replaced."""
        self.changes: int = 0 if old is None else old.changes
        """How many more buildings may be replaced."""
        self.raised: i64 = i64(0) if old is None else old.raised
        """The colours constructed in this round."""
        self.due: i64 = i64(0) if old is None else old.due
        """The reserved colours that are now to be received."""
        self.source: int = MONUMENT if old is None else old.source
        """The colour of the card whose action is under way."""
        self.task: int = 0 if old is None else old.task
        """Which of that card's actions it is."""
        self.reserved_before: int = 0 if old is None else old.reserved_before
        """How many cards were reserved when it began."""
        self.waiting: list[list[int]] = _NO_ACTIONS if old is None else old.waiting
        """The actions that come after it, each as a `source`, a `task` and a square."""

    def copy(self) -> Town:
        return Town(self.content, self.cards, self)

    def empty(self) -> i64:
        return ALL & ~(self.filled | self.built)

    def of(self, colour: i64) -> i64:
        """The squares with a building of this colour."""
        return self.built & ~differences(self.colours, chart(colour, ALL))

    def card(self, colour: i64) -> Card:
        return self.monument if colour == MONUMENT else self.cards[colour]

    def card_at(self, square: i64) -> Card:
        return self.card(number_at(self.colours, square)) if self.built >> square & 1 else NO_CARD

    def cube_at(self, square: i64) -> int:
        return number_at(self.cubes, square) - 1

    def colours_with(self, power: i64) -> i64:
        """The colours among which to look for a power."""
        return i64(self.content.bearers[power]) if self.powers >> power & 1 else i64(0)

    def bearing(self, power: i64) -> i64:
        """The buildings whose card has a power. `powers.having` minds its conditions too."""
        squares: i64 = 0
        colours = self.colours_with(power)
        while colours:
            if self.card(first(colours)).has(power):
                squares |= self.of(first(colours))
            colours &= colours - 1
        return squares

    def looks(self) -> tuple[object, ...]:
        """All that the other players can see change, but for the chest."""
        laid = i64(0) if self.chest is None else self.chest.laid
        return self.cubes, self.built, self.colours, self.held, self.reserved, self.cavern, laid

    def coins(self) -> i64:
        return i64(0) if self.chest is None else self.chest.coins

    def has_tree(self) -> bool:
        """TT-303."""
        return self.seed != NONE and self.built == ALL & ~bit(self.seed)

    def marks(self, rest: i64) -> i64:
        """A bit for each resource on these buildings."""
        resources: i64 = 0
        while rest:
            for resource in self.held[first(rest)]:
                resources |= bit(resource)
            rest &= rest - 1
        return resources

    def may_name(self) -> i64:
        """The resources that no building bars (TT-75)."""
        return ~self.marks(self.bearing(BARS)) & ANY_RESOURCE

    def fits(self, lay: Lay) -> bool:
        """Whether the pattern is finished. A post is any cube, but one must be real (TT-76)."""
        real = lay.area & ~self.posts
        return differences(self.cubes, lay.cubes) & real == 0 and real != 0

    def put_cube(self, resource: i64, square: i64) -> None:
        self.filled |= bit(square)
        self.cubes |= chart(resource + 1, bit(square))
        self._notice_through(resource * SQUARES + square, 0)

    def clear_cubes(self, area: i64) -> None:
        self.filled &= ~area
        self.cubes = erased(self.cubes, area)
        self.ready = [lay for lay in self.ready if self.fits(lay)]

    def put_building(self, colour: i64, square: i64) -> None:
        self.built |= bit(square)
        self.colours = erased(self.colours, bit(square)) | chart(colour, bit(square))
        self.powers |= self.card(colour).powers

    def take_stock(self) -> None:
        """Find the buildings' powers afresh."""
        self.powers = 0
        for square in members(self.built):
            self.powers |= self.card_at(square).powers

    def hold(self, square: int, resources: list[int]) -> None:
        self.held = self.held.copy()
        self.held[square] = sorted(resources)

    def release(self, square: int, resource: int) -> None:
        rest = self.held[square].copy()
        rest.remove(resource)
        self.hold(square, rest)

    def survey(self) -> None:
        """Find the finished patterns afresh."""
        self.ready = _NO_LAYS
        for square in members(self.filled):
            earlier = self.filled & (bit(square) - 1)
            self._notice_through(self.cube_at(square) * SQUARES + square, earlier)

    def _notice_through(self, spot: int, avoiding: i64) -> None:
        for card in self.cards:
            self._notice(card.pattern().through[spot], avoiding)
        if self.monument is not NO_CARD and self.of(MONUMENT) == 0:
            pattern = self.content.any_monument() if self.guarded else self.monument.pattern()
            self._notice(pattern.through[spot], avoiding)

    def _notice(self, lays: list[Lay], avoiding: i64) -> None:
        unusable = avoiding | ~(self.filled | self.posts)
        for lay in lays:
            if lay.area & unusable == 0 and self.fits(lay):
                self.ready = [*self.ready, lay]
