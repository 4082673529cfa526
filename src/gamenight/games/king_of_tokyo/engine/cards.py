"""All that lies before one monster. States share these objects, so none is ever changed."""

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.card import COMMON, COSTUME, PERMANENT
from gamenight.games.king_of_tokyo.engine.content import NO_CARD, Content
from gamenight.games.king_of_tokyo.engine.power import Power
from gamenight.sdk import ALWAYS, NONE, OWNER

_NO_POWERS: Final[list[Power]] = []


@final
class Held:
    def __init__(self, card: int, counters: int, copying: int) -> None:
        self.card = card
        self.counters = counters
        self.copying = copying


@final
class Cards:
    def __init__(
        self, every: list[Held], held: list[Held], owned: list[Held], powers: list[Power]
    ) -> None:
        self.every = every
        """By the cards' numbers."""
        self.owned = owned
        """Without those that all monsters have."""
        self.held = held
        """Only the power cards."""
        self.powers = powers
        """In the order in which they work: copied ones first (KT-56)."""
        self.moments: i64 = 0
        """A bit for each that they listen to; likewise for the next three."""
        self.numbers: i64 = 0
        self.anyones_numbers: i64 = 0
        self.actions: i64 = 0
        self.expires = False
        """One of them does not stay for good."""
        self.extra_life = 0
        self.at_any_time = _NO_POWERS
        for power in powers:
            if power.when == v.ANY_TIME and not power.opens_hand:
                self.at_any_time = [*self.at_any_time, power]
            if power.when != ALWAYS:
                self.moments |= 1 << power.when
            if power.action != NONE:
                self.actions |= 1 << power.action
            for change in power.ability.changes:
                self.anyones_numbers |= 1 << change.word
                if power.who == OWNER:
                    self.numbers |= 1 << change.word
                if change.word == v.LIFE_LIMIT:  # KT-56: it does not add up
                    self.extra_life = max(self.extra_life, change.n)
        self.undying: bool = self.numbers >> v.UNDYING & 1 == 1

    def find(self, card: int) -> Held | None:
        for held in self.every:
            if held.card == card:
                return held
        return None

    def counters(self, card: int) -> int:
        held = self.find(card)
        return 0 if held is None else held.counters

    def copying(self, card: int) -> int:
        held = self.find(card)
        return NO_CARD if held is None else held.copying

    def can(self, action: i64) -> bool:
        return self.actions >> action & 1 == 1

    def cheapest(self, move: int) -> Power | None:
        """Of the abilities that share a move."""
        best: Power | None = None
        for power in self.powers:
            if power.move == move and (best is None or power.price < best.price):
                best = power
        return best


NO_CARDS: Final = Cards([], [], [], [])


def laid_out(content: Content, held: list[Held]) -> Cards:
    powers: list[Power] = []
    for each in held:
        if each.copying != NO_CARD:
            _add_working(powers, content.carried(each.copying, each.card))
    for each in held:
        _add_working(powers, content.cards[each.card].powers)
    if not content.has_extras:
        return Cards(held, held, held, powers)
    cards = Cards(held, [], [], powers)
    for each in held:
        card = content.cards[each.card]
        if card.sort <= COSTUME:
            cards.held.append(each)
        if card.sort < COMMON:
            cards.owned.append(each)
        cards.expires = cards.expires or card.lasts != PERMANENT
    return cards


def _add_working(powers: list[Power], more: list[Power]) -> None:
    for power in more:
        if power.works_in_play:
            powers.append(power)
