"""The fields of a game in progress."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from gamenight.games.tiny_towns.engine.cards import NONE
from gamenight.games.tiny_towns.engine.content import Card, Content
from gamenight.games.tiny_towns.engine.grid import count, first
from gamenight.games.tiny_towns.engine.points import RIVAL_COINS, UNBEATEN, with_rivals
from gamenight.games.tiny_towns.engine.scoring import score
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.sdk import NOBODY, Setup, State

STANDARD: Final = 0
TOWN_HALL: Final = 1
SOLO: Final = 2
MODE_IDS: Final = ("standard", "town-hall", "solo")

DEALING: Final = 0
NAMING: Final = 1
PLAYING: Final = 2
CLOSING: Final = 3
"""The round's moves are revealed, and the watch's owner receives buildings (TT-72)."""
OVER: Final = 4
PHASE_IDS: Final = ("dealing", "naming", "playing", "closing", "over")


class Position(State):
    """Copies share every list but `towns`: replace a list rather than change it."""

    def __init__(self, setup: Setup, source: Position | None = None) -> None:
        super().__init__(setup, source)
        self.content: Content = setup.content
        self.mode: int = STANDARD if source is None else source.mode
        self.cards: list[Card] = [] if source is None else source.cards
        """The card in play of each common colour."""
        self.phase: int = DEALING if source is None else source.phase
        self.round: int = 0 if source is None else source.round
        self.builder: int = NOBODY if source is None else source.builder
        self.named: int = NONE if source is None else source.named
        """The round's resource; `NONE` before it is named, and in a free round."""
        self.towns: list[Town] = [] if source is None else source.towns.copy()
        self.shown: list[Town] = [] if source is None else source.shown
        """The towns as the other players see them (TT-91)."""
        self.turns: list[int] = [] if source is None else source.turns
        """Each seat's turns as Master Builder."""
        self.places: list[int] = [] if source is None else source.places
        """Each seat's finishing place; 0 while it is active."""
        self.unseen: list[int] = [] if source is None else source.unseen
        """The resource cards not yet turned up, sorted."""
        self.offer_row: list[int] = [] if source is None else source.offer_row
        """Solo: the cards face up."""
        self.used: list[int] = [] if source is None else source.used
        """The cards played, oldest first: under the pile in solo, discarded in Town Hall."""

    def edit(self, seat: int) -> Town:
        """The seat's town, as a copy that this position alone holds."""
        town = self.towns[seat].copy()
        self.towns[seat] = town
        return town

    def seen(self, seat: int, viewer: int) -> Town:
        return self.towns[seat] if seat == viewer else self.shown[seat]

    def active(self) -> int:
        """How many towns are not complete."""
        return len([place for place in self.places if place == 0])

    def rivals(self, seat: int) -> i64:
        """The right neighbour's buildings of the colours that abilities compare, and its coins."""
        if self.players == 1:
            return UNBEATEN
        neighbour = self.shown[(seat - 1) % self.players]
        rivals = with_rivals(0, RIVAL_COINS, neighbour.coins())
        colours = self.content.compared
        while colours:
            rivals = with_rivals(rivals, first(colours), count(neighbour.of(first(colours))))
            colours &= colours - 1
        return rivals

    def place(self, seat: int) -> int:
        """The seat's finishing place, or the one that it would take now (TT-86)."""
        return self.places[seat] or 1 + self.players - self.active()

    def total(self, seat: int, viewer: int) -> int:
        earned = score(self.seen(seat, viewer), self.rivals(seat), self.place(seat))
        return earned + self.content.head_starts[seat]  # TT-150
