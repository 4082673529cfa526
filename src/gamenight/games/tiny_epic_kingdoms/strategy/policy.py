"""The quick policy: take the most appealing move, and bid by rule of thumb."""

from gamenight.core.rng import Rng
from gamenight.core.rules.bits import size
from gamenight.games.tiny_epic_kingdoms.engine.actions import BID
from gamenight.games.tiny_epic_kingdoms.engine.observation import bidding
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.strength import bonus
from gamenight.games.tiny_epic_kingdoms.engine.tables import FLAG
from gamenight.games.tiny_epic_kingdoms.engine.war import at_stake, bid_debt, bid_limit
from gamenight.games.tiny_epic_kingdoms.strategy.appeal import Judge
from gamenight.games.tiny_epic_kingdoms.strategy.knobs import Knobs
from gamenight.games.tiny_epic_kingdoms.strategy.outlook import Outlook


def choose(s: Position, seat: int, knobs: Knobs, blur: float, thorough: bool, rng: Rng) -> int:
    """The best move, each being misjudged by up to `blur` points."""
    judge = Judge(Outlook(s, knobs), s.kingdoms[seat])
    if bidding(s):
        return BID + _bid(s, judge, rng)
    moves = s.moves(seat)
    best = moves[0]
    most = -1e9
    for move in moves if thorough else judge.shortlist(moves):
        appeal = judge.appeal(move) + blur * rng.byte() / 255
        if appeal > most:
            best, most = move, appeal
    return best


def ranking(s: Position, seat: int, knobs: Knobs) -> list[tuple[float, int]]:
    """Each move after its appeal, the best first."""
    judge = Judge(Outlook(s, knobs), s.kingdoms[seat])
    return sorted([(judge.appeal(move), move) for move in s.moves(seat)], reverse=True)


def useful_bids(s: Position, seat: int) -> list[int]:
    """The flag, and the bids from the highest free one up to the lowest that is sure to win."""
    highest = min(bid_limit(s, seat), _sure_bid(s, seat))
    free = bonus(s, s.kingdoms[seat], s.battlefield, seat == s.responder)
    return [FLAG, *range(max(1, min(free, highest)), highest + 1)]


def _sure_bid(s: Position, seat: int) -> int:
    if seat == s.responder:
        return bid_limit(s, s.defender) + 1
    return max(1, bid_limit(s, s.responder))


def _bid(s: Position, judge: Judge, rng: Rng) -> int:
    seat = judge.k.seat
    bids = useful_bids(s, seat)
    stake = judge.knobs.resolve * float(size(at_stake(s))) * (1 + 0.04 * judge.outlook.turns)
    stake *= 2 if at_stake(s) & s.board.capitals else 1
    top = len(bids) - 1
    while top > 0 and judge.war_price(bid_debt(s, seat, bids[top])) > stake:
        top -= 1
    if bids[top] >= _sure_bid(s, seat):
        if top == 0 or rng.uniform() >= judge.knobs.thrift:
            return bids[top]
    elif seat == s.defender and rng.below(4) > 0:  # outgunned: mostly save the resources
        return bids[1] if top > 0 and bid_debt(s, seat, bids[1]) == 0 else FLAG
    elif rng.below(2) == 0:
        return bids[top]
    return bids[1 + rng.below(top)] if top > 0 else FLAG
