"""One player's monster."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.king_of_tokyo.engine.cards import NO_CARDS, Cards
from gamenight.games.king_of_tokyo.engine.content import NO_CARD, Content

OUTSIDE: Final = 0
CITY: Final = 1
BAY: Final = 2
PLACE_IDS: Final = ("outside", "city", "bay")


@final
class Monster:
    def __init__(self, content: Content, seat: int, source: Monster | None = None) -> None:
        self.content = content
        self.seat = seat
        self.life: int = source.life if source else content.life
        self.vp: int = source.vp if source else 0
        self.energy: int = source.energy if source else content.energy
        self.place: int = source.place if source else OUTSIDE
        self.poison: int = source.poison if source else 0
        self.shrink: int = source.shrink if source else 0
        self.fell: int = source.fell if source else 0
        """0 while it lives; then 1 for the first to be eliminated, and so on."""

        self.cards: Cards = source.cards if source else NO_CARDS

        self.flying: bool = source.flying if source else False
        """It is shielded: no hit costs it life until the turn ends."""
        self.shield: int = source.shield if source else NO_CARD
        """The card that shields it, if that was not by the usual move."""
        self.incoming: int = source.incoming if source else 0
        """The hit that it faces in the damage event under way."""
        self.hearts: int = source.hearts if source else 0
        """Hearts assigned to it and not yet applied."""

        # Kept for reports; no rule reads these.
        self.dice_vp: int = source.dice_vp if source else 0
        self.tokyo_vp: int = source.tokyo_vp if source else 0
        self.bought: list[int] = source.bought if source else []
        """Copies share this list, so it is replaced and never changed."""

    def alive(self) -> bool:
        return self.fell == 0

    def stands(self) -> bool:
        """False from its last life until it is eliminated or reborn (KT-406)."""
        return self.life > 0 or self.cards.undying

    def in_tokyo(self) -> bool:
        return self.place != OUTSIDE

    def max_life(self) -> int:
        return self.content.life + self.cards.extra_life

    def holds(self, card: int) -> bool:
        return self.cards.find(card) is not None

    def listens(self, moment: i64) -> bool:
        return self.cards.moments >> moment & 1 == 1

    def has_powers(self) -> bool:
        return len(self.cards.powers) > 0
