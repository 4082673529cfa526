"""Buying cards, and sweeping the market."""

from typing import final

from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.actions import BUY, MEND, SHIELD, SWEEP, split
from gamenight.games.king_of_tokyo.engine.card import Card
from gamenight.games.king_of_tokyo.engine.conditions import allows, price, times_for
from gamenight.games.king_of_tokyo.engine.gains import life_gain
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.owning import holder
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.power import Pending
from gamenight.games.king_of_tokyo.engine.resolving import foreseen
from gamenight.games.king_of_tokyo.engine.scoring import goal
from gamenight.games.king_of_tokyo.strategy.knobs import Knobs
from gamenight.games.king_of_tokyo.strategy.priors import WIN, life_worth, vp_worth
from gamenight.games.king_of_tokyo.strategy.profiles import TRAITS, Profile, Worths, nearness
from gamenight.games.king_of_tokyo.strategy.standing import Briefing, Standing, frailty
from gamenight.games.king_of_tokyo.strategy.using import price_of, use_worth
from gamenight.sdk import NOBODY, NONE, Choice, Network, Signature, value_of


def is_suicide(buyer: Monster, card: Profile) -> bool:
    return card.hit_self >= buyer.life and not buyer.flying


def hoard(monster: Monster) -> int:
    """The energy for each of which one of its abilities gives something; 0 if none does."""
    for power in monster.cards.powers:
        if power.ability.count == v.PER_ENERGY and len(power.ability.gain) > 0:
            return power.ability.every
    return 0


def _points(s: Position, buyer: Monster, card: Profile) -> int:
    enters = card.seize and not buyer.in_tokyo() and not s.variant
    fame = foreseen(s, buyer, v.BUY, s.dice, v.VP, buyer)
    return card.vp + fame + (s.content.entry_vp if enters else 0)


def _is_blank(s: Position, buyer: Monster, card: Profile) -> bool:
    gains = _points(s, buyer, card) + card.energy + life_gain(s, buyer, card.heal)
    acts = len(card.traits) + len(card.invented) > 0 or card.seize or card.extra_turn or card.storm
    return not acts and gains + card.drain + card.hit_others == 0


def _is_crowned_by(s: Position, buyer: Monster, card: Profile) -> bool:
    reaches = buyer.vp + _points(s, buyer, card) >= goal(s, buyer)
    return reaches and card.hit_self + buyer.poison < buyer.life


def wins_with(s: Position, buyer: Monster, card: Profile) -> bool:
    """On VP, or by a hit that no rival outlives unless it is warded off."""
    if card.hit_others == 0 or card.hit_self >= buyer.life:
        return _is_crowned_by(s, buyer, card)
    for rival in s.monsters:
        if rival is not buyer and rival.life > card.hit_others:
            return _is_crowned_by(s, buyer, card)
    return True


@final
class Shopper:
    def __init__(self, net: Network, knobs: Knobs, worths: Worths) -> None:
        self.knobs = knobs
        self.worths = worths
        self.briefing = Briefing(net, worths.content)
        self.thumb = net.input("rule_of_thumb", 2.0)
        self.price = net.inputs("price", ["brawl", "duel"])
        self.price_early = net.input("price_early")
        self.savings = net.input("savings")
        self.reserve = net.input("reserve")
        self.forgone = net.input("forgone")
        self.denies = net.input("denies")
        self.robs = net.input("robs")
        self.sweep = net.input("sweep")
        self.sweep_savings = net.input("sweep_savings")
        self.sweep_loses = net.input("sweep_loses")
        self.sweep_denies = net.input("sweep_denies")
        self.keep = net.input("keep")
        self.worth = net.input("worth")
        self.powers = net.inputs("power", TRAITS)
        self.powers_early = net.inputs("power_early", TRAITS)
        self.powers_in_duel = net.inputs("power_in_duel", TRAITS)
        self.vp = net.inputs("vp", ["brawl", "duel"])
        self.vp_late = net.input("vp_late")
        self.gains_energy = net.input("gains_energy")
        self.life = net.input("gains_life")
        self.relief = net.input("relief")
        self.hits = net.inputs("hits", ["brawl", "duel"])
        self.weakens = net.input("weakens")
        self.drains = net.input("drains")
        self.seize = net.inputs("seize", ["from_outside", "from_tokyo"])
        self.extra_turn = net.input("extra_turn")
        self.storm = net.input("storm")
        new = [worths.cards[n] for n in worths.content.deck if len(worths.cards[n].invented) > 0]
        sorts = ["once", "kept"] if len(new) > 0 else []
        self.invented = net.inputs("invented", sorts)
        self.invented_profit = [net.input(f"invented_profit.{sort}", 6.0) for sort in sorts]
        signatures = [Signature("", [p.ability.written for p in card.invented]) for card in new]
        inputs = net.things("new", signatures)
        self.inventions = {card.number: inputs[i] for i, card in enumerate(new)}

    def thrift(self, at: Standing) -> float:
        """What an energy that is not spent is worth."""
        return self.knobs.thrift * (0.3 + at.time_left)

    def profit(self, s: Position, buyer: Monster, number: int, at: Standing) -> float:
        """A card's worth less its price, by rule of thumb."""
        card, k = self.worths.cards[number], self.knobs
        if is_suicide(buyer, card):
            return -WIN
        if wins_with(s, buyer, card):
            return WIN
        worth = _points(s, buyer, card) * vp_worth(buyer, k)
        worth -= (price(s, buyer, number) - card.energy) * k.thrift * (0.3 + at.time_left)
        for power in card.invented:
            times = times_for(s, buyer, power, s.dice, 0) if power.when == v.BOUGHT else NONE
            if times != NONE:
                once = use_worth(s, Pending(power, buyer.seat, NOBODY, times), k)
                worth += max(0.0, once) if power.is_choice else once
        if s.extras is not None:
            worth += self._robbery(s, buyer, number, at)
        if card.keep:
            worth += self.worths.of(number, at.rivals) * k.keep_card * (0.15 + at.time_left)
            if (
                card.heal + card.hit_self + card.hit_others + card.drain == 0
                and not card.extra_turn
            ):
                return worth
        worth += k.extra_turn if card.extra_turn else 0.0
        for healed in range(life_gain(s, buyer, card.heal)):
            worth += life_worth(buyer.life + healed, k)
        for lost in range(card.hit_self):
            worth -= life_worth(buyer.life - lost - 1, k)
        for rival in s.monsters:
            if rival is not buyer and rival.alive():
                harm = min(rival.vp, card.drain) * vp_worth(rival, k)
                worth += (harm + card.hit_others * life_worth(rival.life - 1, k)) / at.rivals
                worth += k.kill if card.hit_others >= rival.life else 0.0
        return worth

    def _robbery(self, s: Position, buyer: Monster, number: int, at: Standing) -> float:
        """What its loss would do to the rival that has a card."""
        rival = holder(s, number)
        if rival is None or rival is buyer:
            return 0.0
        if rival.life == 0 and _keeps_standing(s.content.cards[number]):
            return WIN if at.rivals == 1 else 2 * self.knobs.kill
        return self.worths.of(number, at.rivals) * at.time_left / max(1, at.rivals)

    def weigh(self, s: Position, buyer: Monster, moves: list[int]) -> Choice:
        """A buyer's or an opportunist's moves; the first of them declines."""
        at = Standing(s, buyer)
        has_won = at.rivals == 0 or (buyer.vp >= goal(s, buyer) and buyer.poison < buyer.life)
        for action in moves:
            if action >= BUY:
                card = self.worths.cards[split(action)[1]]
                is_gift = card.cost == 0 and card.vp > 0
                if _is_crowned_by(s, buyer, card) and (is_gift or not has_won):
                    return self.briefing.only(action)
        all_poor = max(buyer.energy, at.rival_energy) <= s.content.sweep_price + 1
        if has_won or (all_poor and moves[-1] == SWEEP):
            return self.briefing.only(moves[0])
        profits = [self.profit(s, buyer, card, at) for card in s.market]
        c = self.briefing.open(s, buyer, at)
        c.move(moves[0])
        for action in moves:
            if action >= BUY:
                card = self.worths.cards[split(action)[1]]
                if not is_suicide(buyer, card) and not _is_blank(s, buyer, card):
                    c.move(action)
                    self._purchase(c, s, buyer, at, card, profits)
            elif action == SWEEP:
                c.move(action)
                self._sweep(c, s, buyer, at, profits)
            elif action == MEND:
                c.move(action)
                fee = price_of(buyer, MEND)
                cost = fee * self.knobs.thrift * (0.3 + at.time_left)
                c.fact(self.thumb, _squashed(life_worth(buyer.life, self.knobs) - cost))
                self._pay(c, buyer, at, fee)
                self._heal(c, buyer, life_gain(s, buyer, 1))
        return c

    def _pay(self, c: Choice, buyer: Monster, at: Standing, paid: int) -> None:
        share = min(paid, 16) / 4.0
        c.fact(self.price[1 if at.rivals == 1 else 0], share)
        c.fact(self.price_early, share * at.time_left)
        c.fact(self.savings, min(buyer.energy - paid, 12) / 4.0)
        if _drains(buyer, SHIELD, paid) or _drains(buyer, MEND, paid):
            c.fact(self.reserve, 1.0)
        each = hoard(buyer)
        if each > 0:
            c.fact(self.reserve, min(2, buyer.energy // each - (buyer.energy - paid) // each))

    def _heal(self, c: Choice, buyer: Monster, life: int) -> None:
        c.fact(self.life, max(-3.0, min(3.0, life / 3.0)))
        c.fact(self.relief, 4 * (frailty(buyer.life) - frailty(buyer.life + life)))

    def _sweep(
        self, c: Choice, s: Position, buyer: Monster, at: Standing, profits: list[float]
    ) -> None:
        left = buyer.energy - s.content.sweep_price
        c.fact(self.thumb, min(0.01, (left - 4.9) / 4.0))
        c.fact(self.sweep, 1.0)
        c.fact(self.sweep_savings, min(left, 8) / 4.0)
        self._pay(c, buyer, at, s.content.sweep_price)
        loses = denies = 0.0
        for slot in range(len(profits)):
            card = self.worths.cards[s.market[slot]]
            loses = max(loses, profits[slot] * nearness(buyer, card))
            denies = max(denies, self._threat(s, buyer, at, card))
        c.fact(self.sweep_loses, _squashed(loses))
        c.fact(self.sweep_denies, denies)

    def _threat(self, s: Position, buyer: Monster, at: Standing, card: Profile) -> float:
        """How much a rival stands to gain from a card."""
        most = 0.0
        for rival in s.monsters:
            if rival is not buyer and rival.alive():
                near = nearness(rival, card)
                if near > 0:
                    most = max(most, near * _squashed(self.profit(s, rival, card.number, at)))
        return most

    def _purchase(
        self,
        c: Choice,
        s: Position,
        buyer: Monster,
        at: Standing,
        card: Profile,
        profits: list[float],
    ) -> None:
        paid = price(s, buyer, card.number)
        profit = _squashed(self.profit(s, buyer, card.number, at))
        c.fact(self.thumb, profit)
        if card.number in self.inventions:
            c.fact(self.invented[int(card.keep)], 1.0)
            c.fact(self.invented_profit[int(card.keep)], profit)
            c.fact(self.inventions[card.number], 1.0)
        self._pay(c, buyer, at, paid)
        forgone = 0.0
        for slot in range(len(profits)):
            other = self.worths.cards[s.market[slot]]
            if other is not card and other.cost > buyer.energy - paid + card.energy:
                forgone = max(forgone, profits[slot] * nearness(buyer, other))
        c.fact(self.forgone, _squashed(forgone))
        if card.number in s.market:
            c.fact(self.denies, self._threat(s, buyer, at, card))
        elif card.number != s.top or not allows(s, buyer, v.BUY_TOP):
            c.fact(self.robs, 1.0)
        points = min(_points(s, buyer, card), 9) / 3.0
        c.fact(self.vp[1 if at.rivals == 1 else 0], points)
        c.fact(self.vp_late, 2 * points * at.progress * at.progress)
        if card.keep:
            self._keep(c, at, card)
        else:
            self._discard(c, s, buyer, at, card)

    def _keep(self, c: Choice, at: Standing, card: Profile) -> None:
        c.fact(self.keep, 1.0)
        c.fact(self.worth, _squashed(self.worths.of(card.number, at.rivals) * at.time_left))
        for power in card.traits:
            c.fact(self.powers[power.number], power.strength)
            c.fact(self.powers_early[power.number], power.strength * (2 * at.time_left - 1))
            c.fact(self.powers_in_duel[power.number], power.strength * at.duel)

    def _discard(self, c: Choice, s: Position, buyer: Monster, at: Standing, card: Profile) -> None:
        c.fact(self.gains_energy, min(card.energy, 16) / 4.0)
        self._heal(c, buyer, life_gain(s, buyer, card.heal) - card.hit_self)
        c.fact(self.hits[1 if at.rivals == 1 else 0], min(card.hit_others, 9) / 3.0)
        weakens = drains = 0.0
        for rival in s.monsters:
            if rival is not buyer and rival.alive():
                weakens += frailty(rival.life - card.hit_others) - frailty(rival.life)
                drains = max(drains, min(rival.vp, card.drain) * rival.vp / s.content.winning_vp)
        c.fact(self.weakens, 4 * weakens / at.rivals)
        c.fact(self.drains, min(3.0, drains / 2.0))
        if card.seize:
            c.fact(self.seize[1 if buyer.in_tokyo() else 0], 1.0)
        c.fact(self.extra_turn, 1.0 if card.extra_turn else 0.0)
        c.fact(self.storm, min(at.rival_energy, 12) / 4.0 if card.storm else 0.0)


def _keeps_standing(card: Card) -> bool:
    return any(value_of(power.ability.changes, v.UNDYING) > 0 for power in card.powers)


def _drains(buyer: Monster, move: int, paid: int) -> bool:
    return buyer.energy - paid < price_of(buyer, move) <= buyer.energy


def _squashed(worth: float) -> float:
    return 4 * worth / (7 + abs(worth))
