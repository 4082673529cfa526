"""The fields of a game in progress."""

from __future__ import annotations

from gamenight.games.tiny_epic_kingdoms.engine.board import NO_BOARD, Board
from gamenight.games.tiny_epic_kingdoms.engine.content import Content
from gamenight.games.tiny_epic_kingdoms.engine.kingdom import Kingdom
from gamenight.games.tiny_epic_kingdoms.engine.steps import Step
from gamenight.games.tiny_epic_kingdoms.engine.tables import NO_BID, NOT_ENDED, NOWHERE
from gamenight.sdk import NOBODY, Setup, State


class Position(State):
    """Copies share `maps`, `board`, `last_war` and `pool`: replace them, never change them."""

    def __init__(self, setup: Setup, source: Position | None = None) -> None:
        super().__init__(setup, source)
        self.content: Content = setup.content
        self.kingdoms: list[Kingdom] = (
            [Kingdom(seat, self.content.no_powers) for seat in range(setup.players)]
            if source is None
            else [kingdom.copy() for kingdom in source.kingdoms]
        )
        self.stack: list[Step] = [] if source is None else source.stack.copy()
        self.maps: list[int] = [] if source is None else source.maps
        """The map of each seat's home, then that of the Lost Kingdom."""
        self.board: Board = NO_BOARD if source is None else source.board
        self.neutrals: int = 0 if source is None else source.neutrals

        self.round: int = 0 if source is None else source.round
        self.shields: int = 0 if source is None else source.shields
        self.action: int = -1 if source is None else source.action
        self.active: int = NOBODY if source is None else source.active
        self.responder: int = NOBODY if source is None else source.responder
        self.moved: int = NOWHERE if source is None else source.moved
        """Where the meeple that the responder has just patrolled with is now (TEK-22)."""
        self.moved_lies: bool = False if source is None else source.moved_lies
        self.last_progress: int = 0 if source is None else source.last_progress
        self.triggered: bool = False if source is None else source.triggered
        self.ending: int = NOT_ENDED if source is None else source.ending

        self.battlefield: int = NOWHERE if source is None else source.battlefield
        """The responder is the attacker. Against a neutral, the defender is nobody."""
        self.defender: int = NOBODY if source is None else source.defender
        self.attack_bid: int = NO_BID if source is None else source.attack_bid
        self.defence_bid: int = NO_BID if source is None else source.defence_bid
        self.leaving: int = 0 if source is None else source.leaving
        """The regions that the loser has yet to leave."""
        self.last_war: list[int] = [] if source is None else source.last_war
        """The region, the attacker, the defender, their bids and the winner, as last revealed."""

        self.pool: list[int] = [] if source is None else source.pool
        """The tokens that nobody has seen, sorted. One is drawn when a token is turned up."""
        self.face_down: int = 0 if source is None else source.face_down
        self.forts: int = 0 if source is None else source.forts
        self.discarded: int = 0 if source is None else source.discarded

    def push(self, op: int, seat: int = 0, a: int = 0, b: int = 0) -> None:
        self.stack.append(Step(op, seat, a, b))

    def lay(self, maps: list[int]) -> None:
        self.maps = maps
        self.board = Board([self.content.maps[number] for number in maps])

    def rivals(self, seat: int) -> int:
        """The regions where another player has a meeple."""
        regions = 0
        for other in self.kingdoms:
            if other.seat != seat:
                regions |= other.present()
        return regions

    def vacant(self) -> int:
        """The accessible regions without any meeple."""
        return self.board.everywhere & ~self.rivals(NOBODY) & ~self.neutrals
