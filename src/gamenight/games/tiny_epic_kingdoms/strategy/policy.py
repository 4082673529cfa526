"""The quick policies: the learned one, and a beginner's."""

from typing import Final, final

from gamenight.games.tiny_epic_kingdoms.engine.actions import BID, START
from gamenight.games.tiny_epic_kingdoms.engine.content import Content
from gamenight.games.tiny_epic_kingdoms.engine.observation import bidding
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.steps import PICK_FACTION, PICK_SIDE, PICK_START
from gamenight.games.tiny_epic_kingdoms.strategy.bidding import Bidder, beginners_bid
from gamenight.games.tiny_epic_kingdoms.strategy.knobs import Knobs
from gamenight.games.tiny_epic_kingdoms.strategy.move_features import Inputs, MoveFeatures
from gamenight.games.tiny_epic_kingdoms.strategy.move_scores import MoveScores
from gamenight.games.tiny_epic_kingdoms.strategy.outlook import Outlook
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
            return BID + self._bidder.bid(s, _scores(s, seat, self.knobs), rng)
        return self.choice(s, seat, thorough).pick(rng, blur)

    def choice(self, s: Position, seat: int, thorough: bool) -> Choice:
        """For any decision but a faction or a bid."""
        if s.stack[-1].op in (PICK_SIDE, PICK_START):
            return self._settler.choice(s, seat)
        scores = _scores(s, seat, self.knobs)
        features = MoveFeatures(self._inputs, scores)
        for move in s.moves(seat) if thorough else scores.shortlist(s.moves(seat)):
            features.describe(move)
        return features.choice


def beginners_move(s: Position, seat: int, knobs: Knobs, rng: Rng) -> int:
    """The move of most score, each being misjudged."""
    moves = s.moves(seat)
    if s.stack[-1].op == PICK_START:
        barren = s.board.ruins | s.board.capitals
        return rng.pick([move for move in moves if not barren >> (move - START) & 1] or moves)
    if s.stack[-1].op in (PICK_SIDE, PICK_FACTION):
        return rng.pick(moves)
    scores = _scores(s, seat, knobs)
    if bidding(s):
        return BID + beginners_bid(s, scores, rng)
    best = moves[0]
    most = -1e9
    for move in scores.shortlist(moves):
        score = scores.score(move) + BEGINNERS_BLUR * rng.byte() / 255
        if score > most:
            best, most = move, score
    return best


def _scores(s: Position, seat: int, knobs: Knobs) -> MoveScores:
    return MoveScores(Outlook(s, knobs), s.kingdoms[seat])
