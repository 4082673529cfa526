"""A monster's standing, as every one of its decisions sees it."""

from typing import Final, final

from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.conditions import claw_total, number
from gamenight.games.king_of_tokyo.engine.content import Content
from gamenight.games.king_of_tokyo.engine.dice import CLAW, die
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.resolving import scorch
from gamenight.games.king_of_tokyo.engine.rolling import dice_count, roll_count
from gamenight.games.king_of_tokyo.strategy.odds import at_least
from gamenight.sdk import OWNER, Choice, Network

HALE: Final = 14
"""More life than this makes no difference to a decision."""
GEAR: Final = {"in_hand": 0.25, "cultists": 0.1, "wickedness": 0.08, "berserk": 0.2}
"""What the modules give a monster to hold, and first guesses at their weights in the evaluation."""


def gear_of(s: Position, monster: Monster) -> list[float]:
    gear = s.gear(monster)
    held = [min(len(gear.hand), 4), min(gear.cultists, 8), gear.wickedness - gear.claimed]
    return [float(n) for n in held] + [1.0 if gear.berserk else 0.0]


def progress(monster: Monster) -> float:
    """How near it is to winning on VP, from 0 to 1."""
    return min(1.0, float(monster.vp) / float(monster.content.winning_vp))


def frailty(life: int) -> float:
    return 2.0 / (max(1, life) + 1)


def extra_claws(s: Position, monster: Monster) -> int:
    """What its powers add to a smash."""
    return 0 if not monster.has_powers() else claw_total(s, monster, die(CLAW)) - 1


def punch(s: Position, monster: Monster) -> float:
    """How much harder than a bare monster it hits in a usual turn."""
    if not monster.has_powers() and monster.shrink == 0 and s.content.shared_numbers == 0:
        return 0.0
    total = float(extra_claws(s, monster))
    if monster.listens(v.SMASH):
        for power in monster.cards.powers:
            if power.when == v.SMASH and power.who != OWNER and not power.is_choice:
                total += power.hit
    total += 0.4 * (dice_count(s, monster, 0) - monster.content.dice)
    return total + 0.5 * number(s, monster, v.MORE_ROLLS)


def kill_chance(s: Position, attacker: Monster, target: Monster, life: int) -> float:
    """In one turn, if the attacker can reach a target with this much life, and tries."""
    needed = life - extra_claws(s, attacker) - scorch(s, attacker, target)
    rolls = roll_count(s, attacker)
    return at_least(max(1, needed), dice_count(s, attacker, 0), rolls)


@final
class Standing:
    def __init__(self, s: Position, me: Monster) -> None:
        self.rivals = 0
        self.lead = 0.0
        """The progress of the rival with the most VP."""
        self.least_life = HALE
        self.rival_energy = 0
        self.rival_punch = 0.0
        for other in s.monsters:
            if other is not me and other.alive():
                self.rivals += 1
                self.lead = max(self.lead, progress(other))
                self.least_life = min(self.least_life, other.life)
                self.rival_energy = max(self.rival_energy, other.energy)
                self.rival_punch += punch(s, other)
        self.duel = 1.0 if self.rivals == 1 else 0.0
        self.progress = progress(me)
        self.frailty = frailty(me.life)
        self.time_left = 1.0 - max(self.lead, self.progress)
        """Roughly the share of the game still to play."""


@final
class Briefing:
    """Opens a network's decisions with the standing."""

    def __init__(self, net: Network, content: Content) -> None:
        self.net = net
        self.duel = net.input("duel")
        self.crowd = net.input("crowd")
        self.no_cards = net.input("no_cards")
        self.tokyo = net.input("in_tokyo")
        self.life = net.input("life")
        self.frailty = net.input("frailty")
        self.progress = net.input("progress")
        self.brink = net.input("brink")
        self.energy = net.input("energy")
        self.punch = net.input("punch")
        self.tokens = net.input("tokens")
        self.rival_progress = net.input("rival_progress")
        self.rival_brink = net.input("rival_brink")
        self.rival_life = net.input("rival_life")
        self.rival_frailty = net.input("rival_frailty")
        self.rival_energy = net.input("rival_energy")
        self.rival_punch = net.input("rival_punch")
        self.gear = net.inputs("gear", list(GEAR) if content.has_extras else [])

    def only(self, move: int) -> Choice:
        """A decision that needs no thought."""
        c = Choice(self.net)
        c.move(move)
        return c

    def open(self, s: Position, me: Monster, at: Standing) -> Choice:
        c = Choice(self.net)
        c.given(self.duel, at.duel)
        c.given(self.crowd, (at.rivals - 1) / 2.0)
        c.given(self.no_cards, 0.0 if s.with_cards else 1.0)
        c.given(self.tokyo, 1.0 if me.in_tokyo() else 0.0)
        c.given(self.life, (min(me.life, HALE) - 6) / 3.0)
        c.given(self.frailty, 2 * at.frailty - 0.6)
        c.given(self.progress, 3 * at.progress - 1)
        c.given(self.brink, max(0.0, 6 * at.progress - 4))
        c.given(self.energy, min(me.energy, 12) / 4.0 if s.with_cards else 0.0)
        c.given(self.punch, min(3.0, punch(s, me)))
        c.given(self.tokens, min(4, me.poison + me.shrink) / 2.0)
        c.given(self.rival_progress, 3 * at.lead - 1)
        c.given(self.rival_brink, max(0.0, 6 * at.lead - 4))
        c.given(self.rival_life, (at.least_life - 6) / 3.0)
        c.given(self.rival_frailty, 2 * frailty(at.least_life) - 0.6)
        c.given(self.rival_energy, min(at.rival_energy, 12) / 4.0 if s.with_cards else 0.0)
        c.given(self.rival_punch, min(3.0, at.rival_punch))
        if s.extras is not None:
            for i, amount in enumerate(gear_of(s, me)):
                c.given(self.gear[i], min(2.0, amount / 2.0))
        return c
