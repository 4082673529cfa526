"""Everything on the table."""

from __future__ import annotations

from typing import Final

from gamenight.games.king_of_tokyo.engine.content import NO_CARD, Content
from gamenight.games.king_of_tokyo.engine.extras import Extras, Gear
from gamenight.games.king_of_tokyo.engine.limits import MOST_MOVES
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.power import Pending
from gamenight.games.king_of_tokyo.engine.steps import BY_DICE, OVER
from gamenight.sdk import NOBODY, Setup, State

MARKET_SLOTS: Final = 3
NO_KEYS: Final[list[int]] = []
NOTHING_PENDING: Final[list[Pending]] = []


class Position(State):
    """Fields that name several monsters are bit masks of seats."""

    def __init__(self, setup: Setup, source: Position | None = None) -> None:
        super().__init__(setup, source)
        self.content: Content = setup.content
        self.with_cards: bool = source.with_cards if source else setup.options["power_cards"]
        self.variant: bool = source.variant if source else setup.options["two_player_variant"]
        self.monsters: list[Monster] = [
            Monster(self.content, seat, source.monsters[seat] if source else None)
            for seat in range(self.players)
        ]

        # Whose turn it is, and how far it has come.
        self.first: int = source.first if source else 0
        self.turn: int = source.turn if source else 0
        self.moves_made: int = source.moves_made if source else 0
        self.idle_turns: int = source.idle_turns if source else 0
        """Those begun since the last move."""
        self.needs_a_move = False
        """Only during the set-up: the game would otherwise be over before anybody has moved."""
        self.active: int = source.active if source else 0
        self.regular: int = source.regular if source else 0
        """Who had the last regular turn."""
        self.extra_turns: list[int] = source.extra_turns.copy() if source else []
        self.freeze_penalty: int = source.freeze_penalty if source else 0
        self.frozen: bool = source.frozen if source else False
        """The active monster goes again, with one die fewer."""
        self.stack: list[int] = source.stack.copy() if source else []
        """The steps to come; the last runs first."""
        self.asked: int = source.asked if source else OVER

        # The dice.
        self.dice: int = source.dice if source else 0
        self.kept: int = source.kept if source else 0
        """The dice that sat out the last roll."""
        self.rolls_left: int = source.rolls_left if source else 0
        self.culls: int = source.culls if source else 0
        """The moves of the block `CULL` in this turn, which observations show."""
        self.added_claws: int = source.added_claws if source else 0
        self.hearts_left: int = source.hearts_left if source else 0

        # Damage.
        self.attacker: int = source.attacker if source else NOBODY
        self.cause: int = source.cause if source else BY_DICE
        self.smashed: int = source.smashed if source else 0
        self.may_yield: int = source.may_yield if source else 0
        self.yielded: int = source.yielded if source else 0
        self.did_harm: bool = source.did_harm if source else False
        """The active monster has cost someone life this turn."""

        # The cards. Both piles are sorted: a card is drawn when someone first sees it.
        self.deck: list[int] = source.deck.copy() if source else []
        self.discards: list[int] = source.discards.copy() if source else []
        self.market: list[int] = source.market.copy() if source else []
        self.top: int = source.top if source else NO_CARD
        """The card of the deck that is known to lie on top, to the `peekers`."""
        self.peekers: int = source.peekers if source else 0
        self.resolving: int = source.resolving if source else NO_CARD
        self.fresh: int = source.fresh if source else 0
        """A bit for each market slot that may be bought from out of turn."""
        self.passed: int = source.passed if source else 0
        self.buy_actions: int = source.buy_actions if source else 0

        # Abilities, by their keys. Copies share these lists, so they are replaced, never changed.
        self.pending: list[Pending] = source.pending if source else NOTHING_PENDING
        """The line of KT-97. While one of them is asked about, it is the first."""
        self.spent: list[int] = source.spent if source else NO_KEYS
        """Those that have reached their limit."""
        self.tried: list[int] = source.tried if source else NO_KEYS
        """The choices that have been made against the present hit."""
        self.set_off: list[int] = source.set_off if source else NO_KEYS
        """A mark for each time that one was set off in the present chain (KT-102)."""

        self.extras: Extras | None = None
        if self.content.has_extras:
            self.extras = Extras(self.players, source.extras if source else None)

    def more(self) -> Extras:
        """The extras, for a rule that comes up only with them."""
        extras = self.extras
        assert extras is not None
        return extras

    def gear(self, monster: Monster) -> Gear:
        return self.more().gear[monster.seat]

    def me(self) -> Monster:
        """The active monster."""
        return self.monsters[self.active]

    def after(self, places: int) -> Monster:
        """The monster, living or not, so many seats after the active one."""
        seat = self.active + places
        return self.monsters[seat if seat < self.players else seat - self.players]

    def living(self) -> int:
        total = 0
        for monster in self.monsters:
            if monster.alive():
                total += 1
        return total

    def neighbour(self, seat: int, direction: int) -> Monster:
        """The nearest living monster clockwise (1) or anticlockwise (-1), or the seat's own."""
        for distance in range(1, self.players):
            monster = self.monsters[(seat + direction * distance) % self.players]
            if monster.alive():
                return monster
        return self.monsters[seat]

    def take_pending(self, place: int = 0) -> Pending:
        taken, rest = self.pending[place], NOTHING_PENDING
        if len(self.pending) > 1:
            rest = self.pending.copy()
            rest.pop(place)
        self.pending = rest
        return taken

    def out_of_moves(self) -> bool:
        """KT-92."""
        return self.moves_made >= MOST_MOVES

    def ask(self, monster: Monster, decision: int, moves: list[int]) -> None:
        self.asked = decision
        self.offer(monster.seat, moves)
