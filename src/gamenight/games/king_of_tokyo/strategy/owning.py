"""Which card to copy, and which to sell."""

from typing import final

from gamenight.games.king_of_tokyo.engine import actions
from gamenight.games.king_of_tokyo.engine.content import NO_CARD
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.strategy.profiles import TRAITS, Worths
from gamenight.games.king_of_tokyo.strategy.standing import Briefing, Standing
from gamenight.sdk import Choice, Network


@final
class Copier:
    def __init__(self, net: Network, worths: Worths) -> None:
        self.worths = worths
        self.briefing = Briefing(net, worths.content)
        self.worth = net.input("worth", 2.0)
        self.stays = net.input("stays", 1.0)
        self.twice = net.input("twice", -0.5)
        self.powers = net.inputs("power", TRAITS)
        self.powers_twice = net.inputs("power_twice", TRAITS)

    def weigh(self, s: Position, me: Monster, moves: list[int]) -> Choice:
        at = Standing(s, me)
        c = self.briefing.open(s, me, at)
        now = me.cards.copying(s.pending[0].power.carrier)
        for action in moves:
            c.move(action)
            card = now if action == actions.PASS else actions.split(action)[1]
            if card != NO_CARD:
                twice = 1.0 if me.holds(card) else 0.0
                c.fact(self.worth, self.worths.of(card, at.rivals) / 4.0)
                c.fact(self.stays, 1.0 if action == actions.PASS else 0.0)
                c.fact(self.twice, twice)
                for power in self.worths.cards[card].traits:
                    c.fact(self.powers[power.number], power.strength)
                    c.fact(self.powers_twice[power.number], twice)
        return c


@final
class Seller:
    def __init__(self, net: Network, worths: Worths) -> None:
        self.worths = worths
        self.briefing = Briefing(net, worths.content)
        self.sale = net.input("sale", -3.0)
        self.proceeds = net.input("proceeds", 1.0)
        self.worth = net.input("worth", -1.0)
        self.used_up = net.input("used_up", 5.0)
        self.powers = net.inputs("power", TRAITS)

    def weigh(self, s: Position, me: Monster, moves: list[int]) -> Choice:
        at = Standing(s, me)
        c = self.briefing.open(s, me, at)
        c.move(actions.DONE)
        for action in moves[1:]:
            card = s.content.cards[actions.split(action)[1]]
            is_invented = len(self.worths.cards[card.number].invented) > 0
            if is_invented and self.worths.of(card.number, at.rivals) <= 0:
                return self.briefing.only(action)
            c.move(action)
            c.fact(self.sale, 1.0)
            c.fact(self.proceeds, min(card.cost, 12) / 4.0)
            c.fact(self.worth, self.worths.of(card.number, at.rivals) * at.time_left / 3.0)
            if card.counters > 0:
                c.fact(self.used_up, 1 - me.cards.counters(card.number) / card.counters)
            for power in self.worths.cards[card.number].traits:
                c.fact(self.powers[power.number], power.strength)
        return c
