"""The quick policies: the learned one, and a beginner's."""

from typing import Final, final

from gamenight.games.tiny_epic_kingdoms.engine.actions import BID, START
from gamenight.games.tiny_epic_kingdoms.engine.content import Content
from gamenight.games.tiny_epic_kingdoms.engine.observation import bidding
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.steps import PICK_FACTION, PICK_SIDE, PICK_START
from gamenight.games.tiny_epic_kingdoms.strategy.appeal import Judge
from gamenight.games.tiny_epic_kingdoms.strategy.bidding import Bidder, beginners_bid
from gamenight.games.tiny_epic_kingdoms.strategy.knobs import Knobs
from gamenight.games.tiny_epic_kingdoms.strategy.outlook import Outlook
from gamenight.games.tiny_epic_kingdoms.strategy.senses import Inputs, Senses
from gamenight.games.tiny_epic_kingdoms.strategy.settling import Settler
from gamenight.sdk import Choice, Dial, Rng

BEGINNERS_BLUR: Final = 0.6
"""In points."""


@final
class Policy:
    def __init__(self, dial: Dial, content: Content) -> None:
        self.knobs = Knobs(dial)
        self._inputs = Inputs(dial.network("moves"), content)
        self._bidder = Bidder(dial.network("bids"))
        self._settler = Settler(dial.network("homes"))

    def choose(self, s: Position, seat: int, blur: float, thorough: bool, rng: Rng) -> int:
        step = s.stack[-1].op
        if step == PICK_FACTION:  # players like to meet them all
            return rng.pick(s.moves(seat))
        if step == PICK_SIDE:
            return self._settler.choice(s, seat).draw(rng)
        if bidding(s):
            return BID + self._bidder.bid(s, _judge(s, seat, self.knobs), rng)
        return self.choice(s, seat, thorough).pick(rng, blur)

    def choice(self, s: Position, seat: int, thorough: bool) -> Choice:
        """For any decision but a faction or a bid."""
        if s.stack[-1].op in (PICK_SIDE, PICK_START):
            return self._settler.choice(s, seat)
        judge = _judge(s, seat, self.knobs)
        senses = Senses(self._inputs, judge)
        for move in s.moves(seat) if thorough else judge.shortlist(s.moves(seat)):
            senses.describe(move)
        return senses.choice


def beginners_move(s: Position, seat: int, knobs: Knobs, rng: Rng) -> int:
    """The move of most appeal, each being misjudged."""
    moves = s.moves(seat)
    if s.stack[-1].op == PICK_START:
        barren = s.board.ruins | s.board.capitals
        return rng.pick([move for move in moves if not barren >> (move - START) & 1] or moves)
    if s.stack[-1].op in (PICK_SIDE, PICK_FACTION):
        return rng.pick(moves)
    judge = _judge(s, seat, knobs)
    if bidding(s):
        return BID + beginners_bid(s, judge, rng)
    best = moves[0]
    most = -1e9
    for move in judge.shortlist(moves):
        appeal = judge.appeal(move) + BEGINNERS_BLUR * rng.byte() / 255
        if appeal > most:
            best, most = move, appeal
    return best


def _judge(s: Position, seat: int, knobs: Knobs) -> Judge:
    return Judge(Outlook(s, knobs), s.kingdoms[seat])
