"""One player's monster."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.king_of_tokyo.engine import effects
from gamenight.games.king_of_tokyo.engine.content import NO_CARD, Card, Content
from gamenight.sdk import members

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

        self.cards: i64 = source.cards if source else i64(0)
        """A bit for each keep card that it holds."""
        self.copying: int = source.copying if source else NO_CARD
        """The target of its mimic."""
        self.powers: i64 = source.powers if source else i64(0)
        """A bit for each power of those cards."""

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
        limit = self.content.life
        if self.has(effects.EVEN_BIGGER):  # KT-56: it does not add up
            limit += max(self.figures(effects.EVEN_BIGGER))
        return limit

    def holds(self, card: int) -> bool:
        """Whether the card itself lies before this monster."""
        return card != NO_CARD and self.cards & self.content.cards[card].bit != 0

    def has(self, power: i64) -> bool:
        """Whether it has a power, by holding a card or through mimic."""
        return self.powers >> power & 1 == 1

    def copies(self, card: Card) -> int:
        """How often a card works for it: twice if it mimics its own (KT-56)."""
        return int(self.cards & card.bit != 0) + int(self.copying == card.number)

    def bonus(self, power: int) -> int:
        """The sum of a power's figures, where a power without one counts 1."""
        total = 0
        if self.has(power):
            for card in self.content.having[power]:
                total += self.copies(card) * card.amounts[power]
        return total

    def figures(self, power: int) -> list[int]:
        return [card.amounts[power] for card in self.content.having[power] if self.copies(card)]

    def price(self, power: int) -> int:
        """Of using a power that it has."""
        return min(self.figures(power))

    def affords(self, power: int) -> bool:
        return self.has(power) and self.energy >= self.price(power)

    def source(self, power: int) -> int:
        """The card that gives it a power, if one does."""
        if self.has(power):
            for card in self.content.having[power]:
                if self.copies(card) > 0:
                    return card.number
        return NO_CARD

    def held(self) -> list[Card]:
        return [self.content.keeps[place] for place in members(self.cards)]

    def refresh(self) -> None:
        """Call this after changing `cards` or `copying`."""
        self.powers = i64(0) if self.copying == NO_CARD else self.content.cards[self.copying].powers
        for card in self.held():
            self.powers |= card.powers
        self.life = min(self.life, self.max_life())  # KT-60
