"""How much each move would add to the mover's worth."""

from typing import Final, final

from gamenight.games.tiny_epic_kingdoms.engine import actions, magic
from gamenight.games.tiny_epic_kingdoms.engine.actions import amounts, ends, fallen_back, swapped
from gamenight.games.tiny_epic_kingdoms.engine.counts import times
from gamenight.games.tiny_epic_kingdoms.engine.economy import (
    can_advance,
    cost,
    cost_payments,
    income,
    purse,
    room,
)
from gamenight.games.tiny_epic_kingdoms.engine.kingdom import Kingdom
from gamenight.games.tiny_epic_kingdoms.engine.powers import Gain, Powers, gain_of
from gamenight.games.tiny_epic_kingdoms.engine.scoring import points
from gamenight.games.tiny_epic_kingdoms.engine.steps import FACE_DRAGON
from gamenight.games.tiny_epic_kingdoms.engine.strength import (
    debt,
    debt_payments,
    highest_bid,
    war_chest,
)
from gamenight.games.tiny_epic_kingdoms.engine.tables import (
    BUILD,
    CARD_SIZE,
    EXPAND,
    FOOD,
    GRANT,
    HARVEST,
    NOWHERE,
    PATROL,
    QUEST,
    RESEARCH,
    RETREAT,
    TRADE,
    WIN,
)
from gamenight.games.tiny_epic_kingdoms.engine.turns import performances, steps_to_end
from gamenight.games.tiny_epic_kingdoms.engine.war import occupant
from gamenight.games.tiny_epic_kingdoms.strategy.outlook import Outlook
from gamenight.sdk import NOBODY, Ability, bit, members, size

HOPELESS: Final = -3.0
"""The score of an attack that the defender can be sure to repel."""


@final
class MoveScores:
    """Weighs one kingdom's moves at one decision."""

    def __init__(self, outlook: Outlook, k: Kingdom) -> None:
        self.outlook = outlook
        self.s = outlook.s
        self.knobs = outlook.knobs
        self.k = k
        self.now = outlook.worth(k)
        self.after = k
        """The kingdom as the move last weighed would leave it."""

    def score(self, move: int) -> float:
        self.after = self.k
        if move == actions.PASS:
            return 0.0
        if move == actions.USE:
            after = self.k.copy()
            harm = self._use(after, after.powers.abilities[self.s.stack[-1].b])
            return self._gain(after) + harm / (self.s.players - 1)
        if actions.SELECT <= move < actions.BID:
            return self._selection(move - actions.SELECT)
        if actions.MOVE <= move < actions.DISBAND:
            origin, target = ends(move - actions.MOVE)
            return self._march(origin, target)
        if move in (actions.RAISE_TOWER, actions.STUDY):
            return self._purchase(BUILD if move == actions.RAISE_TOWER else RESEARCH, NOWHERE)
        if actions.RECRUIT <= move < actions.SWAP:
            return self._purchase(EXPAND, move - actions.RECRUIT)
        return self._gain(self._after(move))

    def shortlist(self, moves: list[int]) -> list[int]:
        """Leave out the trades and the quests that can hardly be the best."""
        last = moves[-1]
        if actions.SWAP <= last < actions.MOVE:
            return [move for move in moves if move < actions.SWAP or self._fills_a_need(move)]
        if len(moves) > 12 and actions.MOVE <= last < actions.DISBAND:
            spare = self._most_dispensable(moves)
            return [m for m in moves if m < actions.MOVE or ends(m - actions.MOVE)[0] == spare]
        return moves

    def _fills_a_need(self, trade: int) -> bool:
        given, taken, n = swapped(trade)
        k = self.k
        if n == 1 and k.powers.rewards[TRADE].total() > 0:
            return True
        short = cost(k, BUILD + taken) - k.held(taken)
        surplus = k.held(given) - (cost(k, BUILD + given) if room(k, BUILD + given) > 0 else 0)
        return n in (short, surplus)

    def _most_dispensable(self, moves: list[int]) -> int:
        origins = 0
        for move in moves:
            if move >= actions.MOVE:
                origins |= bit(ends(move - actions.MOVE)[0])
        best = NOWHERE
        most = -1e9
        for origin in members(origins):
            after = self.k.copy()
            after.lift(origin)
            worth = self.outlook.worth(after)
            if worth > most:
                best, most = origin, worth
        return best

    def _gain(self, after: Kingdom) -> float:
        self.after = after
        return self.outlook.worth(after) - self.now

    def _after(self, move: int) -> Kingdom:
        """The kingdom after a move that touches nothing else."""
        after = self.k.copy()
        if move == actions.COLLECT:
            _receive(after, income(self.s.board, after))
            self._reward(after, after.powers, HARVEST)
        elif move >= actions.PAY:
            after.pay(move - actions.PAY)
            if self.s.stack[-1].op == FACE_DRAGON:
                after.kept = [*after.kept, self.s.stack[-1].a]
        elif move >= actions.TAKE:
            ore, mana, food = amounts(move - actions.TAKE)
            after.gain(ore, mana, food)
        elif move >= actions.DISBAND:
            self._withdraw(after, move)
        elif move >= actions.SWAP:
            given, taken, n = swapped(move)
            after.adjust(given, -n)
            after.adjust(taken, n)
            self._reward(after, after.powers, TRADE)
        elif move >= actions.STAND:
            after.stand(move - actions.STAND)
            self._reward(after, after.powers, PATROL)
        else:  # fleeing
            after.food = 0
        return after

    def _reward(self, after: Kingdom, powers: Powers, deed: int) -> None:
        """What a deed brings for certain. No war is under way yet, so none is asked about."""
        _receive(after, powers.rewards[deed])
        for ability in powers.triggers[deed]:
            at_war = deed == WIN and len(ability.conditions) > 0
            if not at_war and len(magic.uses(self.s, after, ability)) == 1:
                self._use(after, ability)

    def _use(self, after: Kingdom, ability: Ability) -> float:
        """Gives what it takes from the worth of all the rivals."""
        n, harm = times(self.s, after, ability), 0.0
        after.pay(magic.within(after, gain_of(ability.pay, 1)))
        for k in magic.affected(self.s, after, ability):
            other = after if k.seat == after.seat else k.copy()
            other.pay(magic.within(other, gain_of(ability.lose, n)))
            other.pay(loot := magic.within(other, gain_of(ability.steal, n)))
            ore, mana, food = amounts(loot)
            after.gain(ore, mana, food)
            _receive(other, gain_of(ability.gain, n))
            other.glory += magic.glory(ability, n)
            if other is not after:
                harm += self.outlook.worth(k) - self.outlook.worth(other)
        return harm

    def _withdraw(self, after: Kingdom, move: int) -> None:
        if move < actions.FALL_BACK:
            after.lift(move - actions.DISBAND)
            return
        origin, target = members(self.s.leaving)[0], move - actions.ESCAPE
        if move < actions.ESCAPE:
            origin, target = fallen_back(move)
            self._pay(after, cost_payments(after, RETREAT))
        after.lift(origin)
        after.place(target, self.s.board.ruins)

    def _pay(self, after: Kingdom, payments: list[int]) -> None:
        """Make the payment that hurts least."""
        best = payments[0]
        if len(payments) > 1:
            most = -1e9
            for payment in payments:
                trial = after.copy()
                trial.pay(payment - actions.PAY)
                left = self.outlook.worth(trial)
                if left > most:
                    best, most = payment, left
        after.pay(best - actions.PAY)

    def _purchase(self, deed: int, region: int) -> float:
        after = self.k.copy()
        payments = cost_payments(after, deed)
        if deed == BUILD:
            after.tower += 1
        elif deed == EXPAND:
            after.place(region, self.s.board.ruins)
        else:
            after.magic += 1
            after.powers = after.powers.next_level()
        self._pay(after, payments)
        self._reward(after, self.k.powers, deed)
        if deed == RESEARCH:
            self._reward(after, after.powers, GRANT)
        score = self._gain(after)
        if self.outlook.next_prize(self.k, deed) > 0:
            score += self.knobs.buying
        if self.outlook.rounds > 0 and steps_to_end(after) == 0:
            score += self.knobs.haste * self._lead(after)
        return score

    def _lead(self, after: Kingdom) -> int:
        best = 0
        for other in self.s.kingdoms:
            if other.seat != after.seat:
                best = max(best, points(self.s, other))
        return points(self.s, after) - best

    def _march(self, origin: int, target: int) -> float:
        s = self.s
        after = self.k.copy()
        after.lift(origin)
        after.place(target, s.board.ruins)
        score = self.knobs.curiosity if s.face_down & bit(target) else 0.0
        rival = occupant(s, target, after.seat)
        if s.neutrals & bit(target):
            after.captives += 1
            self._win(after, debt(s, after, target, True, size(s.neutrals)))
        elif rival != NOBODY:
            enough = highest_bid(s, s.kingdoms[rival], target, False) + 1
            if highest_bid(s, after, target, True) < enough:
                return HOPELESS
            likely = max(1, int(self.knobs.war_cost * enough + 0.5))
            self._win(after, debt(s, after, target, True, min(enough, likely)))
            score += self.knobs.spite / (s.players - 1) - self.knobs.caution
            if s.board.capitals & bit(target):  # it will not be shared
                score += s.content.capital_points - s.content.shared_capital_points
        deed = PATROL if origin // CARD_SIZE == target // CARD_SIZE else QUEST
        self._reward(after, after.powers, deed)
        return score + self._gain(after)

    def _win(self, after: Kingdom, owed: int) -> None:
        self._pay(after, debt_payments(after, owed))
        after.wins += 1
        self._reward(after, after.powers, WIN)

    def war_price(self, owed: int) -> float:
        """What paying a debt would take from the kingdom's worth."""
        after = self.k.copy()
        self._pay(after, debt_payments(after, min(owed, war_chest(after))))
        return -self._gain(after)

    def _selection(self, action: int) -> float:
        """What the action does for the selector, less what it does for the followers."""
        s = self.s
        best, after = 0.0, self.k
        moves = performances(s, self.k, action)
        if len(moves) > 0:
            for move in self.shortlist(moves):
                score = self.score(move)
                if score > best:
                    best, after = score, self.after
        self.after = after
        knobs = self.knobs
        if action == TRADE:
            return best + knobs.trading
        if action <= QUEST:
            return best + knobs.marching
        for other in s.kingdoms:
            if other.seat != self.k.seat and can_advance(other, action):
                edge = self.outlook.next_prize(other, action) - knobs.waste
                best -= knobs.denial * edge / (s.players - 1)
        if len(moves) == 0 and room(self.k, action) > 0:  # its chance this round is gone
            best -= knobs.forfeit * self.outlook.next_prize(self.k, action)
        return best


def _receive(k: Kingdom, gain: Gain) -> None:
    """Free resources go, one by one, to the purchase that is nearest."""
    k.gain(gain.ore, gain.mana, gain.food)
    for _ in range(gain.free):
        best = NOWHERE
        nearest = 99
        for resource in range(FOOD + 1):
            deed = BUILD + resource
            ore, mana, food = purse(k, deed)
            short = cost(k, deed) - ore - mana - food
            distance = 30 if room(k, deed) == 0 else short if short > 0 else 10 - short
            if k.held(resource) < k.powers.figures.max_stock and distance < nearest:
                best, nearest = resource, distance
        if best != NOWHERE:
            k.adjust(best, 1)
