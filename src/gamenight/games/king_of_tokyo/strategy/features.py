"""How a monster stands.

A duel, a brawl and a duel without cards play so differently that each has its own weights.
"""

from math import log, sqrt
from typing import Final, final

from gamenight.core.rules.bits import members
from gamenight.games.king_of_tokyo.engine import steps
from gamenight.games.king_of_tokyo.engine.content import NO_CARD
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.resolving import in_reach

_PER_TABLE: Final[dict[str, float]] = {}


def _feature(name: str, start: float = 0.0) -> int:
    _PER_TABLE[name] = start
    return len(_PER_TABLE) - 1


LIFE: Final = _feature("life", 0.5)
FRAILTY: Final = _feature("frailty", -2.0)
VP: Final = _feature("vp", 2.0)
CLOSING: Final = _feature("closing", 2.0)
BRINK: Final = _feature("brink", 1.0)
CROWNED: Final = _feature("crowned", 6.0)
LIFE_LATE: Final = _feature("life_late")
FRAILTY_LATE: Final = _feature("frailty_late")
FRAIL_LEADER: Final = _feature("frail_leader")
VP_AMONG_FRAIL: Final = _feature("vp_among_frail")
CLOSING_AMONG_FRAIL: Final = _feature("closing_among_frail")
CLOSING_LATE: Final = _feature("closing_late")
TOKYO: Final = _feature("tokyo", 0.2)
TOKYO_FRAIL: Final = _feature("tokyo_frail", -0.5)
TOKYO_CLOSING: Final = _feature("tokyo_closing")
TOKYO_AMONG_FRAIL: Final = _feature("tokyo_among_frail")
TOKYO_WAIT: Final = _feature("tokyo_wait")
TOKYO_WAIT_FRAIL: Final = _feature("tokyo_wait_frail")
TOKYO_WINS: Final = _feature("tokyo_wins", 1.0)
ROLLS: Final = _feature("rolls", 0.3)
ROLLS_IN_TOKYO: Final = _feature("rolls_in_tokyo")
ROLLS_FRAIL: Final = _feature("rolls_frail")
ROLLS_FRAIL_IN_TOKYO: Final = _feature("rolls_frail_in_tokyo")
ROLLS_CLOSING: Final = _feature("rolls_closing")
ROLLS_BRINK: Final = _feature("rolls_brink")
DEATH_NOW: Final = _feature("death_now", -1.0)
DEATH_LIKELY: Final = _feature("death_likely")
DEATH_SOON: Final = _feature("death_soon", -0.5)
ENERGY: Final = _feature("energy", 0.3)
ENERGY_LATE: Final = _feature("energy_late")
POISON: Final = _feature("poison", -0.3)
SHRINK: Final = _feature("shrink", -0.3)
EXTRA_TURNS: Final = _feature("extra_turns", 0.4)
POWERS: Final = _feature("powers", 0.5)
POWERS_LATE: Final = _feature("powers_late")

BRAWL: Final = len(_PER_TABLE)
DICE_DUEL: Final = 2 * BRAWL
ELIMINATED: Final = 3 * BRAWL
CARD: Final = ELIMINATED + 1
_TABLES: Final = ("duel", "brawl", "dice_duel")
FEATURES: Final = {
    **{f"{table}_{name}": n for table in _TABLES for name, n in _PER_TABLE.items()},
    "eliminated": -20.0,
}
"""A feature for each keep card follows these."""

CLAW_ODDS: Final = [1.0, 0.962, 0.798, 0.5, 0.211, 0.052, 0.006]
"""The chance of at least so many claws, for a monster that tries (KT-E17)."""


@final
class Tally:
    """Takes a monster's features: as a weighted sum, and one by one if asked to."""

    def __init__(self, weights: list[float], keep_worths: list[float], itemised: bool) -> None:
        self.keep_worths = keep_worths
        self.weights = weights
        self.items: list[float] = [0.0] * len(weights) if itemised else []
        self.total = 0.0
        self.table = 0

    def add(self, feature: int, value: float) -> None:
        self.total += self.weights[self.table + feature] * value
        if len(self.items) > 0:
            self.items[self.table + feature] = value


def _is_rolling(s: Position) -> bool:
    return steps.MOVE_MIMIC <= s.asked <= steps.MODIFYING


def next_roller(s: Position) -> Monster:
    """Whose dice are the next to count."""
    if _is_rolling(s):
        return s.me()
    return s.monsters[s.extra_turns[0]] if s.extra_turns else s.neighbour(s.regular, 1)


def _frailty(monster: Monster) -> float:
    return 2.0 / (max(1, monster.life - monster.incoming) + 1)


def _claw_odds(claws: int) -> float:
    return CLAW_ODDS[max(0, claws)] if claws < len(CLAW_ODDS) else 0.0


def assess(s: Position, m: Monster, tally: Tally) -> None:
    if not m.alive():
        tally.add(ELIMINATED, 1.0)
        return
    goal = s.content.winning_vp
    rivals = 0
    rival_vp = 0
    rival_frailty = 0.0
    for other in s.monsters:
        if other is not m and other.alive():
            rivals += 1
            rival_vp = max(rival_vp, min(other.vp, goal))
            rival_frailty += _frailty(other)
    rival_frailty /= max(1, rivals)
    roller = next_roller(s)
    holding = s.content.holding_vp if m.in_tokyo() and not s.variant else 0
    vp = min(goal, m.vp + (holding if m is roller and not _is_rolling(s) else 0))
    late = max(vp, rival_vp) / goal
    _add_cards(m, 1.15 - late, tally)

    tally.table = BRAWL if rivals > 1 else 0 if s.with_cards else DICE_DUEL
    progress = vp / goal
    closing = progress * progress * progress
    brink = 2.0 / (goal - vp + 2)
    frailty = _frailty(m)
    life = log(max(1, m.life - m.incoming))
    tally.add(LIFE, life)
    tally.add(FRAILTY, frailty)
    tally.add(VP, progress)
    tally.add(CLOSING, closing)
    tally.add(BRINK, brink)
    tally.add(CROWNED, 1.0 if vp == goal else 0.0)
    tally.add(LIFE_LATE, life * late * late)
    tally.add(FRAILTY_LATE, frailty * late * late)
    tally.add(FRAIL_LEADER, frailty * closing)
    tally.add(VP_AMONG_FRAIL, progress * (frailty + rival_frailty))
    tally.add(CLOSING_AMONG_FRAIL, closing * rival_frailty)
    tally.add(CLOSING_LATE, closing * rival_vp / goal)
    if m is roller:
        tally.add(ROLLS, 1.0)
        tally.add(ROLLS_IN_TOKYO, 1.0 if m.in_tokyo() else 0.0)
        tally.add(ROLLS_FRAIL_IN_TOKYO if m.in_tokyo() else ROLLS_FRAIL, frailty)
        tally.add(ROLLS_CLOSING, closing)
        tally.add(ROLLS_BRINK, brink)
    elif in_reach(roller, m):
        odds = _claw_odds(m.life - m.incoming)
        tally.add(DEATH_NOW, odds)
        tally.add(DEATH_LIKELY, odds * odds * odds)
    if m.in_tokyo():
        wait = _wait(s, roller, m)
        tally.add(TOKYO, 1.0)
        tally.add(TOKYO_FRAIL, frailty)
        tally.add(TOKYO_CLOSING, closing)
        tally.add(TOKYO_AMONG_FRAIL, rival_frailty)
        tally.add(TOKYO_WAIT, wait / 3)
        tally.add(TOKYO_WAIT_FRAIL, wait * frailty)
        tally.add(TOKYO_WINS, 1.0 if wait > 0 and vp + holding >= goal else 0.0)
        tally.add(DEATH_SOON, _claw_odds(m.life) if m is roller else 0.0)
    if s.with_cards:
        _add_resources(s, m, late, tally)


def _wait(s: Position, roller: Monster, m: Monster) -> int:
    """The rivals' turns before the monster's own."""
    turns = 0
    for distance in range((m.seat - roller.seat) % s.players):
        turns += int(s.monsters[(roller.seat + distance) % s.players].alive())
    return turns


def _add_cards(m: Monster, time_left: float, tally: Tally) -> None:
    if m.cards != 0:
        for place in members(_working(m)):
            tally.add(CARD + place, m.copies(m.content.keeps[place]) * time_left)


def _working(m: Monster) -> int:
    return m.cards if m.copying == NO_CARD else m.cards | m.content.cards[m.copying].bit


def _add_resources(s: Position, m: Monster, late: float, tally: Tally) -> None:
    energy = sqrt(m.energy + 9.0) - 3.0
    powers = 0.0
    if m.cards != 0:
        for place in members(_working(m)):
            card = m.content.keeps[place]
            if card.number != s.content.mimic:
                powers += m.copies(card) * tally.keep_worths[card.number] / 5
    tally.add(ENERGY, energy)
    tally.add(ENERGY_LATE, energy * late)
    tally.add(POISON, float(m.poison))
    tally.add(SHRINK, float(m.shrink))
    tally.add(EXTRA_TURNS, float(s.extra_turns.count(m.seat)))
    tally.add(POWERS, powers)
    tally.add(POWERS_LATE, powers * late)
