"""How the contest for advisors would end after a placement.

Each player keeps to a few plausible splits of its dice. In a duel both sides choose by minimax,
and may give up a little to block the other. In a crowd each just secures its best split.
"""

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.actions import PASS, placed
from gamenight.games.kingsburg.engine.dice import COLOURED
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.strategy.evaluation import HOPELESS, Evaluation
from gamenight.games.kingsburg.strategy.splits import Split, Splitter
from gamenight.sdk import bit

SACRIFICE: Final = 0.7
"""The share of the splitter's margin that a player may give up to block."""


@final
class Hand:
    """One player's splits that agree with what it has placed, the best first."""

    def __init__(self, splitter: Splitter) -> None:
        self.splitter = splitter
        self.vacant: i64 = splitter.empty.vacant
        self.sacrifice = SACRIFICE * splitter.margin
        self.splits: list[Split] = []
        for split in splitter.found:
            if split.rough >= splitter.floor:
                self._file(split)
        self.placed: i64 = 0
        self.best = self.splits[0]
        self.worth = self.best.worth
        """Of the best split, without the groups that have lost their advisors."""
        self.reach: i64 = 0
        """The free advisors that its good splits would visit."""

    def _file(self, split: Split) -> None:
        split.worth = self.splitter.harvest(split.haul, split.envoy)[0] - split.cost
        at = len(self.splits)
        while at > 0 and self.splits[at - 1].worth < split.worth:
            at -= 1
        self.splits.insert(at, split)

    def place(self, action: i64, advisor: i64) -> None:
        self.splits = [split for split in self.splits if split.has(action)]
        self.placed |= bit(advisor)

    def replan(self, taken: i64) -> None:
        self.worth = HOPELESS
        self.reach = 0
        for split in self.splits:
            if split.worth < self.worth - self.sacrifice:
                break
            visits = self.vacant & ~split.vacant
            self.reach |= visits & ~taken
            if split.worth > self.worth:
                lost = visits & taken & ~self.placed
                worth = split.worth if lost == 0 else self._without(split, lost)
                if worth > self.worth:
                    self.best, self.worth = split, worth

    def _without(self, split: Split, lost: i64) -> float:
        haul = split.haul
        group = split
        while group.earlier is not None:
            if lost >> group.advisor & 1 != 0:
                haul -= self.splitter.gifts[group.advisor]
            group = group.earlier
        return self.splitter.harvest(haul, split.envoy)[0] - split.cost

    def wants(self, taken: i64) -> i64:
        return self.vacant & ~self.best.vacant & ~taken

    def openings(self, taken: i64, threatened: i64, coveted: i64) -> list[Split]:
        """Its best split's groups that a rival might take, and any that would block the rival."""
        groups: list[Split] = []
        _add_groups(groups, self.best, self.wants(taken) & threatened)
        if len(groups) == 0:
            _add_groups(groups, self.best, self.wants(taken) & -self.wants(taken))
        for split in self.splits:
            if coveted == 0 or split.worth < self.worth - self.sacrifice:
                break
            _add_groups(groups, split, self.vacant & ~split.vacant & coveted)
        return groups


def _add_groups(groups: list[Split], split: Split, advisors: i64) -> None:
    group = split
    while advisors != 0 and group.earlier is not None:
        if advisors >> group.advisor & 1 != 0:
            known = False
            for other in groups:
                known = known or other.action == group.action
            if not known:
                groups.append(group)
        group = group.earlier


@final
class Contest:
    """The hands are in the order of play, from the player who is to place."""

    def __init__(self, splitter: Splitter, s: Position) -> None:
        self.hands = [Hand(splitter)]
        self._duel = s.players == 2
        self._spite = 1 / float(s.players - 1)
        ours = splitter.evaluation
        for turn in range(1, s.players):
            rival = s.provinces[s.order[(s.cursor + turn) % s.players]]
            if s.waiting & bit(rival.seat) != 0 and rival.free & COLOURED != 0:
                evaluation = Evaluation(ours.all_plans, s, rival, ours.season)
                evaluation.card = min(evaluation.card, ours.card)  # only a card that both have seen
                self.hands.append(Hand(Splitter(evaluation, s, splitter.margin)))

    def after(self, action: i64) -> float:
        """The player's worth in VP, less its rivals' mean."""
        if action != PASS:
            return self._try(0, action, placed(action)[2], 0, HOPELESS, -HOPELESS)
        empty = self.hands[0].splitter.empty
        lead = self.hands[0].splitter.harvest(empty.haul, empty.envoy)[0]
        for hand in self.hands[1:]:
            lead -= self._spite * hand.splits[0].worth
        return lead

    def _try(
        self, turn: i64, action: i64, advisor: i64, taken: i64, low: float, high: float
    ) -> float:
        hand = self.hands[turn]
        splits, before = hand.splits, hand.placed
        hand.place(action, advisor)
        lead = self._play_on(turn, taken | bit(advisor), low, high)
        hand.splits, hand.placed = splits, before
        return lead

    def _play_on(self, turn: i64, taken: i64, low: float, high: float) -> float:
        lead = 0.0
        reached: i64 = 0
        contested: i64 = 0
        wanted: i64 = 0
        for hand in self.hands:
            hand.replan(taken)
            lead += hand.worth if hand is self.hands[0] else -self._spite * hand.worth
            reach = hand.reach if self._duel else hand.wants(taken)
            contested |= reached & reach
            reached |= reach
            wanted |= hand.wants(taken)
        if contested & wanted == 0:
            return lead
        while True:
            turn = (turn + 1) % len(self.hands)
            hand = self.hands[turn]
            if hand.wants(taken) != 0:
                break
        coveted = self.hands[1 - turn].wants(taken) if self._duel else i64(0)
        for group in hand.openings(taken, contested, coveted):
            lead = self._try(turn, group.action, group.advisor, taken, low, high)
            if not self._duel:
                return lead
            low, high = (max(low, lead), high) if turn == 0 else (low, min(high, lead))
            if low >= high:
                break
        return low if turn == 0 else high
