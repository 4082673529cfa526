"""One player's monster."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.king_of_tokyo.engine.cards import CARDS, EVEN_BIGGER, KEEP_CARDS, NO_CARD

FULL_LIFE: Final = 10

OUTSIDE: Final = 0
CITY: Final = 1
BAY: Final = 2
PLACE_IDS: Final = ("outside", "city", "bay")


@final
class Monster:
    def __init__(self, seat: int, source: Monster | None = None) -> None:
        self.seat = seat
        self.life: int = source.life if source else FULL_LIFE
        self.vp: int = source.vp if source else 0
        self.energy: int = source.energy if source else 0
        self.place: int = source.place if source else OUTSIDE
        self.poison: int = source.poison if source else 0
        self.shrink: int = source.shrink if source else 0
        self.fell: int = source.fell if source else 0
        """0 while it lives; then 1 for the first to be eliminated, and so on."""

        self.cards: i64 = source.cards if source else 0
        """A bit for each keep card that it holds."""
        self.copying: int = source.copying if source else NO_CARD
        """The target of its mimic."""
        self.powers: i64 = source.powers if source else 0
        """`cards` and `copying` together."""

        self.flying: bool = source.flying if source else False
        """Its wings are on."""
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

    def in_tokyo(self) -> bool:
        return self.place != OUTSIDE

    def max_life(self) -> int:
        return FULL_LIFE + CARDS[EVEN_BIGGER].amount if self.has(EVEN_BIGGER) else FULL_LIFE

    def holds(self, card: i64) -> bool:
        """Whether the keep card itself lies before this monster."""
        return self.cards >> card & 1 == 1

    def has(self, card: i64) -> bool:
        """Whether it has the keep card's effect, by holding it or through mimic."""
        return self.powers >> card & 1 == 1

    def copies(self, card: int) -> int:
        if not self.has(card):
            return 0
        return 2 if self.copying == card and self.holds(card) else 1

    def bonus(self, card: int) -> int:
        """The card's amount for each copy (KT-56); 0 without the card."""
        return self.copies(card) * CARDS[card].amount if self.has(card) else 0

    def held(self) -> list[int]:
        return [card for card in range(KEEP_CARDS) if self.holds(card)]

    def refresh(self) -> None:
        """Call this after changing `cards` or `copying`."""
        self.powers = self.cards
        if self.copying != NO_CARD:
            self.powers |= 1 << self.copying
        self.life = min(self.life, self.max_life())  # KT-60
