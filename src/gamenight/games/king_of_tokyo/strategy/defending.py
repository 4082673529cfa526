"""Answers to a hit: whether to yield Tokyo, and whether to pay for a shield."""

from typing import Final, final

from gamenight.games.king_of_tokyo.engine import actions
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.conditions import allows, in_reach
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.strategy.knobs import Knobs
from gamenight.games.king_of_tokyo.strategy.profiles import TRAITS, Worths
from gamenight.games.king_of_tokyo.strategy.standing import (
    Briefing,
    Standing,
    frailty,
    kill_chance,
    progress,
)
from gamenight.games.king_of_tokyo.strategy.using import price_of
from gamenight.sdk import Choice, Network

LIFE_UNIT: Final = 4.0
"""The yield knobs count life in fours, so that all knobs are of a size."""
LIVES: Final = 9
PLACE_TRAITS: Final = [
    "jets",
    "it_has_a_child",
    "wings",
    "rapid_healing",
    "camouflage",
    "armor_plating",
    "burrowing",
    "urbavore",
    "nova_breath",
    "regeneration",
]
"""Those that bear on where a monster is best off, as the weights name them."""


@final
class Yielder:
    def __init__(self, net: Network, knobs: Knobs, worths: Worths) -> None:
        self.worths = worths
        self.knobs = knobs
        self.briefing = Briefing(net, worths.content)
        self.thumb = net.input("rule_of_thumb", 2.0)
        self.stay = net.inputs("stay", ["brawl", "duel", "dice_duel"])
        self.duel_life = net.inputs("duel_life", list(range(1, LIVES + 1)))
        self.brawl_life = net.inputs("brawl_life", list(range(1, LIVES + 1)))
        self.attackers = net.input("attackers")
        self.attackers_frail = net.input("attackers_frail")
        self.hit = net.input("hit")
        self.danger = net.input("danger")
        self.later_danger = net.input("later_danger")
        self.holds_to_win = net.input("holds_to_win")
        self.closing = net.input("closing")
        self.heir_frailty = net.input("heir_frailty")
        self.heir_closing = net.input("heir_closing")
        self.heir_holds_to_win = net.input("heir_holds_to_win")
        self.heir_killed = net.input("heir_killed")
        self.tokens = net.input("stay_with_tokens")
        self.traits = [TRAITS.index(name) for name in PLACE_TRAITS]
        self.trait_inputs = net.inputs("power", PLACE_TRAITS)
        self.heir_escapes = net.input("heir_jets")

    def weigh(self, s: Position, me: Monster) -> Choice:
        at, heir, k = Standing(s, me), s.me(), self.knobs
        life = me.life - me.incoming
        goal = s.content.winning_vp
        holding, entry = (0, 0) if s.variant else (s.content.holding_vp, s.content.entry_vp)
        if life <= 0:
            return self.briefing.only(actions.YIELD)
        if heir.vp < goal <= heir.vp + entry and not heir.in_tokyo():
            return self.briefing.only(actions.STAY)
        if me.cards.can(v.FORFEIT) and me.listens(v.LEAVE) and me.vp > 2 * (4 - life):
            return self.briefing.only(actions.STAY)
        c = self.briefing.open(s, me, at)
        c.move(actions.YIELD)
        attackers = 0
        danger = 0.0
        for places in range(1, (me.seat - s.active) % s.players):
            if s.after(places).alive() and in_reach(s, s.after(places), me):
                attackers += 1
                danger += (1 - danger) * kill_chance(s, s.after(places), me, life)
        needed = k.duel_yield if at.rivals == 1 else k.crowd_yield
        needed += attackers * k.yield_per_attacker - k.late_courage * at.progress
        margin = life - me.incoming - me.poison - LIFE_UNIT * needed
        wins = me.vp + holding >= goal
        if wins:
            margin = 4.0 * (life - attackers) - 2
        c.move(actions.STAY)
        c.fact(self.thumb, max(-2.0, min(2.0, margin / 4.0)))
        c.fact(self.stay[0 if at.rivals > 1 else 1 if s.with_cards else 2], 1.0)
        c.fact((self.duel_life if at.rivals == 1 else self.brawl_life)[min(life, LIVES) - 1], 1.0)
        c.fact(self.attackers, attackers / 2.0)
        c.fact(self.attackers_frail, attackers * frailty(life))
        c.fact(self.hit, min(me.incoming, 6) / 2.0)
        c.fact(self.danger, 2 * danger)
        c.fact(self.later_danger, 2 * kill_chance(s, heir, me, life - me.poison))
        c.fact(self.holds_to_win, 2 * (1 - danger) if wins else 0.0)
        c.fact(self.closing, 2 * at.progress * at.progress)
        c.fact(self.heir_frailty, 2 * frailty(heir.life))
        c.fact(self.heir_closing, 2 * progress(heir) * progress(heir))
        c.fact(self.heir_holds_to_win, 2.0 if heir.vp + entry + holding >= goal else 0.0)
        c.fact(self.heir_killed, 2 * kill_chance(s, me, heir, heir.life))
        c.fact(self.tokens, float(min(3, me.poison + me.shrink)))
        c.fact(self.heir_escapes, 1.0 if allows(s, heir, v.ESCAPE) else 0.0)
        if me.has_powers():
            for i in range(len(self.traits)):
                c.fact(self.trait_inputs[i], 1.0 if self.worths.has(me, self.traits[i]) else 0.0)
        return c


@final
class Shielder:
    def __init__(self, net: Network, worths: Worths) -> None:
        self.briefing = Briefing(net, worths.content)
        self.price = net.input("price", -3.0)
        self.hit = net.input("hit", 3.0)
        self.relief = net.input("relief", 3.0)
        self.last_flight = net.input("last_flight")
        self.pinned = net.input("pinned")

    def weigh(self, s: Position, me: Monster) -> Choice:
        c = self.briefing.open(s, me, Standing(s, me))
        if me.incoming < me.life:
            c.move(actions.PASS)
        c.move(actions.SHIELD)
        fee = price_of(me, actions.SHIELD)
        c.fact(self.price, min(fee, 6) / 2.0)
        c.fact(self.hit, min(me.incoming, 6) / 2.0)
        c.fact(self.relief, 4 * (frailty(me.life - me.incoming) - frailty(me.life)))
        c.fact(self.last_flight, 1.0 if me.energy < 2 * fee else 0.0)
        c.fact(self.pinned, 1.0 if me.in_tokyo() else 0.0)
        return c
