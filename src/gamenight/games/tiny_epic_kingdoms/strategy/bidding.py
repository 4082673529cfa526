"""War bids for the quick policy. They are drawn, as a bid that can be foreseen can be beaten."""

from typing import final

from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.strength import bonus
from gamenight.games.tiny_epic_kingdoms.engine.tables import FLAG
from gamenight.games.tiny_epic_kingdoms.engine.war import at_stake, bid_debt, bid_limit
from gamenight.games.tiny_epic_kingdoms.strategy.move_scores import MoveScores
from gamenight.sdk import Choice, Network, Rng, size


def useful_bids(s: Position, seat: int) -> list[int]:
    """The flag, and the bids from the highest free one up to the lowest that is sure to win."""
    highest = min(bid_limit(s, seat), _sure_bid(s, seat))
    free = bonus(s, s.kingdoms[seat], s.battlefield, seat == s.responder)
    return [FLAG, *range(max(1, min(free, highest)), highest + 1)]


def _sure_bid(s: Position, seat: int) -> int:
    if seat == s.responder:
        return bid_limit(s, s.defender) + 1
    return max(1, bid_limit(s, s.responder))


def _stake(s: Position, scores: MoveScores) -> float:
    stake = scores.knobs.resolve * float(size(at_stake(s))) * (1 + 0.04 * scores.outlook.turns)
    return 2 * stake if at_stake(s) & s.board.capitals else stake


@final
class Bidder:
    def __init__(self, net: Network) -> None:
        self.network = net
        self.attacking = net.input("attacking")
        self.duel = net.input("two_players")
        self.turns = net.input("turns_left")
        self.stronger = net.input("stronger")
        self.needed = net.input("sure_bid")
        self.price = net.input("price", -2.0)
        self.reach = net.input("stake_times_reach", 1.0)
        self.sure = net.input("stake_if_sure", 0.5)
        self.flag = net.input("flag")
        self.lowest = net.input("lowest")
        self.highest = net.input("highest")
        self.debt = net.input("debt")

    def bid(self, s: Position, scores: MoveScores, rng: Rng) -> int:
        seat = scores.k.seat
        bids, sure, stake = useful_bids(s, seat), _sure_bid(s, seat), _stake(s, scores)
        choice = Choice(self.network)
        choice.given(self.attacking, 1.0 if seat == s.responder else -1.0)
        choice.given(self.duel, 1.0 if s.players == 2 else 0.0)
        choice.given(self.turns, scores.outlook.turns / 20 - 1)
        choice.given(self.stronger, 1.0 if bids[-1] >= sure else -1.0)
        choice.given(self.needed, sure / 4 - 1)
        for bid in bids:
            owed = bid_debt(s, seat, bid)
            choice.move(bid)
            choice.fact(self.price, scores.war_price(owed) if owed > 0 else 0.0)
            choice.fact(self.debt, owed / 4)
            choice.fact(self.reach, stake * bid / sure)
            choice.fact(self.sure, stake if bid >= sure else 0.0)
            if bid == FLAG:
                choice.fact(self.flag, 1.0)
            elif bid == bids[-1]:
                choice.fact(self.highest, 1.0)
            elif bid == bids[1]:
                choice.fact(self.lowest, 1.0)
        return choice.draw(rng)


def beginners_bid(s: Position, scores: MoveScores, rng: Rng) -> int:
    seat = scores.k.seat
    bids, stake = useful_bids(s, seat), _stake(s, scores)
    top = len(bids) - 1
    while top > 0 and scores.war_price(bid_debt(s, seat, bids[top])) > stake:
        top -= 1
    if top == 0 or (seat == s.defender and bids[top] < _sure_bid(s, seat)):
        return FLAG
    return bids[top] if rng.below(3) > 0 else bids[1 + rng.below(top)]
