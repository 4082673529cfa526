"""One player's town, and where its owner stands in the round."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine.cards import BANK, BLACK, MONUMENT, NONE
from gamenight.games.tiny_towns.engine.grid import (
    ALL,
    SQUARES,
    bit,
    chart,
    differences,
    erased,
    first,
    members,
    number_at,
)
from gamenight.games.tiny_towns.engine.patterns import ANY_MONUMENT, Lay, pattern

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
STEP_IDS: Final = (
    "idle", "keep", "take", "build", "site", "mark", "guild", "university", "reserve", "receive",
)  # fmt: skip

_BARE: Final[list[list[int]]] = [[] for _ in range(SQUARES)]
_NO_LAYS: Final[list[Lay]] = []


@final
class Town:
    """Positions share their towns, and towns their lists: copy either before changing it."""

    def __init__(self, cards: list[int]) -> None:
        self.cards = cards
        """The card in play of each common colour."""
        self.filled: i64 = 0
        """The squares with a cube."""
        self.cubes: i64 = 0
        """A chart of resource + 1."""
        self.built: i64 = 0
        """The squares with a building."""
        self.colours: i64 = 0
        """A chart of the buildings' colours."""
        self.held = _BARE
        """By square, the resources on the building: a mark, or stored cubes."""
        self.posts: i64 = 0
        """The trading posts that are old enough to use (TT-77)."""
        self.ready = _NO_LAYS
        """The finished patterns."""
        self.guarded = False
        """`ready` covers every monument, so that pausing to build betrays none (TT-93)."""
        self.dealt: i64 = 0
        """A bit for each of the two monuments that were dealt."""
        self.monument = NONE
        self.shrine = 0
        """The number of buildings when the shrine was constructed."""
        self.reserved: i64 = 0
        """The colours on the watch."""
        self.cavern = 0
        """How many more cubes may be set aside."""

        self.step = IDLE
        self.cube = NONE
        """The resource to take; any, if `NONE`."""
        self.foreign = False
        self.may_build = False
        self.pending = NONE
        """The colour of the building that waits for a site."""
        self.sites: i64 = 0
        """Where it may go; or, for the guild, what may be replaced."""
        self.changes = 0
        """How many more buildings the guild may replace."""
        self.raised: i64 = 0
        """The colours constructed in this round."""
        self.due: i64 = 0
        """The reserved colours that are now to be received."""

    def copy(self) -> Town:
        twin = Town(self.cards)
        twin.filled = self.filled
        twin.cubes = self.cubes
        twin.built = self.built
        twin.colours = self.colours
        twin.held = self.held
        twin.posts = self.posts
        twin.ready = self.ready
        twin.guarded = self.guarded
        twin.dealt = self.dealt
        twin.monument = self.monument
        twin.shrine = self.shrine
        twin.reserved = self.reserved
        twin.cavern = self.cavern
        twin.step = self.step
        twin.cube = self.cube
        twin.foreign = self.foreign
        twin.may_build = self.may_build
        twin.pending = self.pending
        twin.sites = self.sites
        twin.changes = self.changes
        twin.raised = self.raised
        twin.due = self.due
        return twin

    def empty(self) -> i64:
        return ALL & ~(self.filled | self.built)

    def of(self, colour: i64) -> i64:
        """The squares with a building of this colour."""
        return self.built & ~differences(self.colours, chart(colour, ALL))

    def card(self, colour: int) -> int:
        return self.monument if colour == MONUMENT else self.cards[colour]

    def card_at(self, square: i64) -> int:
        return self.card(number_at(self.colours, square)) if self.built >> square & 1 else NONE

    def cube_at(self, square: i64) -> int:
        return number_at(self.cubes, square) - 1

    def has(self, monument: int) -> bool:
        """Whether this monument stands in the town."""
        return self.monument == monument and self.of(MONUMENT) != 0

    def black(self, card: int) -> i64:
        """The squares with this black building."""
        return self.of(BLACK) if self.cards[BLACK] == card else 0

    def marks(self, card: int) -> i64:
        """A bit for each resource that marks a factory, or a bank."""
        resources: i64 = 0
        rest = self.black(card)
        while rest:
            for resource in self.held[first(rest)]:
                resources |= bit(resource)
            rest &= rest - 1
        return resources

    def may_name(self) -> i64:
        """The resources that are on none of the town's banks (TT-75)."""
        return ~self.marks(BANK) & 0b11111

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

    def hold(self, square: int, resources: list[int]) -> None:
        self.held = self.held.copy()
        self.held[square] = sorted(resources)

    def survey(self) -> None:
        """Find the finished patterns afresh."""
        self.ready = _NO_LAYS
        for square in members(self.filled):
            earlier = self.filled & (bit(square) - 1)
            self._notice_through(self.cube_at(square) * SQUARES + square, earlier)

    def _notice_through(self, spot: int, avoiding: i64) -> None:
        for card in self.cards:
            self._notice(pattern(card).through[spot], avoiding)
        if self.monument != NONE and self.of(MONUMENT) == 0:
            card = ANY_MONUMENT if self.guarded else self.monument
            self._notice(pattern(card).through[spot], avoiding)

    def _notice(self, lays: list[Lay], avoiding: i64) -> None:
        unusable = avoiding | ~(self.filled | self.posts)
        for lay in lays:
            if lay.area & unusable == 0 and self.fits(lay):
                self.ready = [*self.ready, lay]
