"""How a monster stands.

A duel, a brawl and a duel without cards play so differently that each has its own weights.
"""

from collections.abc import Mapping
from math import log, sqrt
from typing import Final, final

from gamenight.games.king_of_tokyo.engine import actions, steps
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.card import PERMANENT, Card
from gamenight.games.king_of_tokyo.engine.conditions import allows, in_reach
from gamenight.games.king_of_tokyo.engine.content import NO_CARD, Content
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.power import Power
from gamenight.games.king_of_tokyo.strategy.profiles import TRAITS, Profile, Worths, nearness
from gamenight.games.king_of_tokyo.strategy.reading import TURNS, is_a_weapon, lasting_worth
from gamenight.games.king_of_tokyo.strategy.shopping import wins_with
from gamenight.games.king_of_tokyo.strategy.standing import (
    GEAR,
    frailty,
    gear_of,
    kill_chance,
    punch,
)
from gamenight.games.king_of_tokyo.strategy.using import price_of
from gamenight.sdk import NOBODY, Signature, Things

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
TOKYO_HURT_BRINK: Final = _feature("tokyo_hurt_brink")
TOKYO_AMONG_HALE: Final = _feature("tokyo_among_hale")
TOKYO_HALE_VP: Final = _feature("tokyo_hale_vp")
TOKYO_HURT_VP: Final = _feature("tokyo_hurt_vp")
TOKYO_HALE_RIVAL_NEAR: Final = _feature("tokyo_hale_rival_near")
TOKYO_BRINK_RIVAL_NEAR: Final = _feature("tokyo_brink_rival_near")
TOKYO_FRAIL_AMONG_HURT: Final = _feature("tokyo_frail_among_hurt")
TOKYO_FRAIL_NEAR: Final = _feature("tokyo_frail_near")
DYING_LEADER: Final = _feature("dying_leader")
CLOSING_AMONG_HURT: Final = _feature("closing_among_hurt")
HURT: Final = _feature("hurt")
ROLLS_OUTSIDE_RACE: Final = _feature("rolls_outside_race")
ROLLS_OUTSIDE_VP_AMONG_FRAIL: Final = _feature("rolls_outside_vp_among_frail")
ROLLS_FRAIL_RIVAL_DYING: Final = _feature("rolls_frail_rival_dying")
ROLLS_CLOSING_AMONG_HALE: Final = _feature("rolls_closing_among_hale")
ROLLS_NEAR_AMONG_HURT: Final = _feature("rolls_near_among_hurt")
MAY_YIELD: Final = _feature("may_yield")
MAY_YIELD_FRAIL: Final = _feature("may_yield_frail")
DEATH_BY_POWERS: Final = _feature("death_by_powers")
PUNCH_AMONG_FRAIL: Final = _feature("punch_among_frail")
POISON_FRAIL: Final = _feature("poison_frail")
POISON_DEADLY: Final = _feature("poison_deadly")
POISON_IN_TOKYO: Final = _feature("poison_in_tokyo")
SHRINK_IN_TOKYO: Final = _feature("shrink_in_tokyo")
SHRINK_SQUARED: Final = _feature("shrink_squared")
SECOND_LIFE_FRAIL: Final = _feature("second_life_frail")
SECOND_LIFE_VP: Final = _feature("second_life_vp")
SHIELD_FRAIL: Final = _feature("wings_frail")
HEALING_FRAIL: Final = _feature("healing_frail")
ESCAPE_IN_TOKYO: Final = _feature("jets_in_tokyo")
POWERS_AMONG_FRAIL: Final = _feature("powers_among_frail")
ENERGY_AMONG_FRAIL: Final = _feature("energy_among_frail")
ENERGY_TO_SPEND: Final = _feature("energy_to_spend")
BARGAIN: Final = _feature("bargain")
BARGAIN_FIRST: Final = _feature("bargain_first")
WINNING_CARD: Final = _feature("winning_card")
WINNING_CARD_FIRST: Final = _feature("winning_card_first")

BRAWL: Final = len(_PER_TABLE)
DICE_DUEL: Final = 2 * BRAWL
ELIMINATED: Final = 3 * BRAWL
POWER_IN_DUEL: Final = ELIMINATED + 1
_TABLES: Final = ("duel", "brawl", "dice_duel")
_FEATURES: Final = {
    **{f"{table}_{name}": n for table in _TABLES for name, n in _PER_TABLE.items()},
    "eliminated": -20.0,
    **{f"duel_with_{power}": 0.0 for power in TRAITS},
}

USUAL_CARD: Final = 0.7
"""What one keep card counts for in `powers`."""
VP_IN_A_UNIT: Final = 8.0
"""About as many VP as add 1 to a monster's strength, early in a game."""

HEED: Final = 0.2
"""Training meets few cards with any one word, so what it learns of one is kept small."""

CLAW_ODDS: Final = [1.0, 0.962, 0.798, 0.5, 0.211, 0.052, 0.006]
"""The chance of at least so many claws, for a monster that tries (KT-E17)."""


@final
class Features:
    """Those of every game, and then those of this content's cards and modules."""

    def __init__(self, content: Content, learned: Mapping[str, float]) -> None:
        self.content = content
        self.cards = cards = [Profile(card) for card in content.cards]
        self.starts = starts = _FEATURES.copy()
        self.owning: list[list[tuple[int, float]]] = [[] for _ in cards]
        """By card, the places of its features, and their multiples."""
        self.in_duel: list[list[tuple[int, float]]] = [[] for _ in cards]
        self.in_brawl: list[list[tuple[int, float]]] = [[] for _ in cards]
        """Those that it has besides, at each sort of table."""
        usual = [card for card in content.keeps if cards[card.number].is_usual]
        known = Things(
            starts, "", [_signature(card, cards[card.number]) for card in usual], learned
        )
        for card, terms in zip(usual, known.terms, strict=True):
            self.owning[card.number] += terms
            traits = cards[card.number].traits
            self.in_duel[card.number] += [(POWER_IN_DUEL + each.number, 1.0) for each in traits]
        invented = [card for card in content.keeps if len(cards[card.number].invented) > 0]
        if len(invented) > 0:
            self._add_invented(invented, True, learned)
            self._add_invented(invented, False, learned)
        self.gear = len(starts)
        starts.update(GEAR if content.has_extras else {})

    def _add_invented(self, cards: list[Card], duel: bool, learned: Mapping[str, float]) -> None:
        table, first = _TABLES[0 if duel else 1], len(self.starts)
        self.starts.update({f"{table}_reading": 0.8, f"{table}_weapon_reading": 1.0})
        signatures: list[Signature] = []
        for card in cards:
            powers = self.cards[card.number].invented
            worths = [HEED * _read(card, [power], duel) for power in powers]
            signatures.append(Signature(card.id, [p.ability.written for p in powers], [], worths))
        corrections = Things(self.starts, "new.", signatures, learned)
        for card, terms in zip(cards, corrections.terms, strict=True):
            reading = _read(card, self.cards[card.number].invented, duel)
            besides = (self.in_duel if duel else self.in_brawl)[card.number]
            besides += [(first + int(is_a_weapon(card)), reading), *terms]

    def worths(self, weights: list[float]) -> Worths:
        """What each keep card adds to the evaluation."""
        worths = Worths(self.content, self.cards)
        for card in self.content.keeps:
            brawl = duel = sum([weights[place] * n for place, n in self.owning[card.number]], 0.0)
            if self.cards[card.number].is_usual:
                brawl += USUAL_CARD * (weights[BRAWL + POWERS] + weights[BRAWL + POWERS_LATE] / 4.0)
                duel += USUAL_CARD * (weights[POWERS] + weights[POWERS_LATE] / 4.0)
            for place, n in self.in_duel[card.number]:
                duel += weights[place] * n
            for place, n in self.in_brawl[card.number]:
                brawl += weights[place] * n
            worths.in_brawl[card.number] = VP_IN_A_UNIT * brawl
            worths.in_duel[card.number] = VP_IN_A_UNIT * duel
        return worths


def _signature(card: Card, profile: Profile) -> Signature:
    """Of what is not invented about it."""
    usual = [power.ability.written for power in card.powers if power not in profile.invented]
    return Signature(card.id + "_card" * (card.id in _FEATURES), usual)


def _read(card: Card, powers: list[Power], duel: bool) -> float:
    """Beyond a point, more makes little difference to who wins."""
    worth = lasting_worth(powers, card.counters, duel) / VP_IN_A_UNIT
    worth = worth if card.lasts == PERMANENT else worth / TURNS
    return worth / (1 + abs(worth) / 2)


@final
class Tally:
    """Takes a monster's features: as a weighted sum, and one by one if asked to."""

    def __init__(
        self, features: Features, weights: list[float], worths: Worths, itemised: bool
    ) -> None:
        self.features = features
        self.worths = worths
        self.weights = weights
        self.items: list[float] = [0.0] * len(weights) if itemised else []
        self.total = 0.0
        self.table = 0

    def add(self, feature: int, value: float) -> None:
        self.total += self.weights[self.table + feature] * value
        if len(self.items) > 0:
            self.items[self.table + feature] += value


def _is_rolling(s: Position) -> bool:
    return steps.RECOPYING <= s.asked <= steps.MODIFYING


def next_roller(s: Position) -> Monster:
    """Whose dice are the next to count."""
    if _is_rolling(s):
        return s.me()
    return s.monsters[s.extra_turns[0]] if s.extra_turns else s.neighbour(s.regular, 1)


def _claw_odds(claws: int) -> float:
    return CLAW_ODDS[max(0, claws)] if claws < len(CLAW_ODDS) else 0.0


@final
class Shape:
    """Life and VP, on the scales that features are made of. For rivals: mean life and most VP."""

    def __init__(self) -> None:
        self.monsters = 0
        self.vp = 0
        self.frailty = self.dying = self.hurt = self.hale = 0.0
        self.progress = self.closing = self.brink = self.near = 0.0

    def include(self, life: int, vp: int) -> None:
        self.monsters += 1
        self.vp = max(self.vp, vp)
        share = 1 / self.monsters
        self.frailty += (frailty(life) - self.frailty) * share
        self.dying += (_claw_odds(life) - self.dying) * share
        self.hurt += (max(0, min(4, 7 - life)) / 4.0 - self.hurt) * share
        self.hale += (max(0, min(6, life - 7)) / 3.0 - self.hale) * share

    def aim_at(self, goal: int) -> None:
        self.vp = min(self.vp, goal)
        self.progress = self.vp / goal
        self.closing = self.progress * self.progress * self.progress
        self.brink = 2.0 / (goal - self.vp + 2)
        self.near = max(0, min(4, self.vp + 7 - goal)) / 4.0


def assess(s: Position, m: Monster, tally: Tally) -> None:
    if s.extras is not None:
        _add_extras(s, m, tally)
    if not m.alive():
        tally.add(ELIMINATED, 1.0)
        return
    roller = next_roller(s)
    holding = s.content.holding_vp if m.in_tokyo() and not s.variant else 0
    me, rivals = Shape(), Shape()
    me.include(m.life - m.incoming, m.vp + (holding if m is roller and not _is_rolling(s) else 0))
    for other in s.monsters:
        if other is not m and other.alive():
            rivals.include(other.life - other.incoming, other.vp)
    me.aim_at(s.content.winning_vp)
    rivals.aim_at(s.content.winning_vp)
    late = max(me.progress, rivals.progress)
    if len(m.cards.owned) > 0:
        _add_cards(m, 1.15 - late, rivals.monsters == 1, tally)

    tally.table = BRAWL if rivals.monsters > 1 else 0 if s.with_cards else DICE_DUEL
    _add_race(log(max(1, m.life - m.incoming)), me, rivals, late, tally)
    if m is roller:
        _add_turn(m, me, rivals, tally)
    elif in_reach(s, roller, m):
        odds = me.dying
        tally.add(DEATH_NOW, odds)
        tally.add(DEATH_LIKELY, odds * odds * odds)
        if roller.has_powers() or roller.shrink > 0:
            tally.add(DEATH_BY_POWERS, kill_chance(s, roller, m, m.life - m.incoming) - odds)
    if m.in_tokyo():
        wait = _wait(s, roller, m)
        _add_tokyo(me, rivals, wait, tally)
        tally.add(TOKYO_WINS, 1.0 if wait > 0 and me.vp + holding >= s.content.winning_vp else 0.0)
        tally.add(DEATH_SOON, _claw_odds(m.life) if m is roller else 0.0)
        if s.asked == steps.YIELDING and s.may_yield >> m.seat & 1:
            tally.add(MAY_YIELD, 1.0)
            tally.add(MAY_YIELD_FRAIL, me.hurt)
    if s.with_cards:
        _add_resources(s, m, late, me.frailty + rivals.frailty - 0.5, tally)
        _add_market(s, m, m is roller, rivals.monsters, 1.15 - late, tally)
        if m.poison + m.shrink > 0:
            _add_tokens(m, me, tally)
        if m.has_powers():
            _add_arms(s, m, me, rivals, tally)


def _add_extras(s: Position, m: Monster, tally: Tally) -> None:
    for i, amount in enumerate(gear_of(s, m)):
        tally.add(tally.features.gear + i, amount)
    if s.more().winner not in (NOBODY, m.seat):
        tally.add(ELIMINATED, 1.0)


def _add_race(life: float, me: Shape, rivals: Shape, late: float, tally: Tally) -> None:
    tally.add(LIFE, life)
    tally.add(FRAILTY, me.frailty)
    tally.add(HURT, me.hurt)
    tally.add(VP, me.progress)
    tally.add(CLOSING, me.closing)
    tally.add(BRINK, me.brink)
    tally.add(CROWNED, 1.0 if me.progress == 1.0 else 0.0)
    tally.add(LIFE_LATE, life * late * late)
    tally.add(FRAILTY_LATE, me.frailty * late * late)
    tally.add(FRAIL_LEADER, me.frailty * me.closing)
    tally.add(VP_AMONG_FRAIL, me.progress * (me.frailty + rivals.frailty))
    tally.add(DYING_LEADER, me.dying * me.progress)
    tally.add(CLOSING_AMONG_FRAIL, me.closing * rivals.frailty)
    tally.add(CLOSING_AMONG_HURT, me.closing * rivals.hurt)
    tally.add(CLOSING_LATE, me.closing * rivals.progress)


def _add_turn(m: Monster, me: Shape, rivals: Shape, tally: Tally) -> None:
    tally.add(ROLLS, 1.0)
    tally.add(ROLLS_CLOSING, me.closing)
    tally.add(ROLLS_BRINK, me.brink)
    tally.add(ROLLS_FRAIL_RIVAL_DYING, me.frailty * rivals.dying)
    tally.add(ROLLS_CLOSING_AMONG_HALE, me.closing * rivals.hale)
    tally.add(ROLLS_NEAR_AMONG_HURT, me.near * rivals.hurt)
    if m.in_tokyo():
        tally.add(ROLLS_IN_TOKYO, 1.0)
        tally.add(ROLLS_FRAIL_IN_TOKYO, me.frailty)
    else:
        tally.add(ROLLS_FRAIL, me.frailty)
        tally.add(ROLLS_OUTSIDE_RACE, me.progress * rivals.closing)
        tally.add(ROLLS_OUTSIDE_VP_AMONG_FRAIL, me.progress * rivals.frailty)


def _add_tokyo(me: Shape, rivals: Shape, wait: int, tally: Tally) -> None:
    tally.add(TOKYO, 1.0)
    tally.add(TOKYO_FRAIL, me.frailty)
    tally.add(TOKYO_CLOSING, me.closing)
    tally.add(TOKYO_AMONG_FRAIL, rivals.frailty)
    tally.add(TOKYO_AMONG_HALE, rivals.hale)
    tally.add(TOKYO_WAIT, wait / 3.0)
    tally.add(TOKYO_WAIT_FRAIL, wait * me.frailty)
    tally.add(TOKYO_HURT_BRINK, me.hurt * me.brink)
    tally.add(TOKYO_HURT_VP, me.hurt * me.progress)
    tally.add(TOKYO_HALE_VP, me.hale * me.progress)
    tally.add(TOKYO_HALE_RIVAL_NEAR, me.hale * rivals.near)
    tally.add(TOKYO_BRINK_RIVAL_NEAR, me.brink * rivals.near)
    tally.add(TOKYO_FRAIL_AMONG_HURT, me.frailty * rivals.hurt)
    tally.add(TOKYO_FRAIL_NEAR, me.frailty * me.near)


def _wait(s: Position, roller: Monster, m: Monster) -> int:
    """The rivals' turns before the monster's own."""
    turns = 0
    for distance in range((m.seat - roller.seat) % s.players):
        turns += int(s.monsters[(roller.seat + distance) % s.players].alive())
    return turns


def _add_cards(m: Monster, time_left: float, duel: bool, tally: Tally) -> None:
    besides = tally.features.in_duel if duel else tally.features.in_brawl
    for held in m.cards.owned:
        _add_card(held.card, time_left, besides[held.card], tally)
        if held.copying != NO_CARD:
            twice = m.holds(held.copying)
            _add_card(held.copying, time_left, [] if twice else besides[held.copying], tally)


def _add_card(
    number: int, time_left: float, besides: list[tuple[int, float]], tally: Tally
) -> None:
    for place, n in tally.features.owning[number]:
        tally.add(place, n * time_left)
    for place, n in besides:
        tally.add(place, n * time_left)


def _add_resources(s: Position, m: Monster, late: float, frail: float, tally: Tally) -> None:
    energy = sqrt(m.energy + 9.0) - 3.0
    tally.add(ENERGY, energy)
    tally.add(ENERGY_LATE, energy * late)
    tally.add(ENERGY_AMONG_FRAIL, energy * frail)
    if s.asked == steps.BUYING and m.seat == s.active:
        tally.add(ENERGY_TO_SPEND, energy)
    if len(s.extra_turns) > 0:
        tally.add(EXTRA_TURNS, float(s.extra_turns.count(m.seat)))
    if len(m.cards.owned) > 0:
        working = 0
        for held in m.cards.owned:
            card = held.card if held.copying == NO_CARD else held.copying
            is_idle = held.copying == NO_CARD and s.content.cards[card].copies_cards
            working += int(tally.worths.cards[card].is_usual and not is_idle)
        powers = USUAL_CARD * working
        tally.add(POWERS, powers)
        tally.add(POWERS_LATE, powers * late)
        tally.add(POWERS_AMONG_FRAIL, powers * frail)


def _add_market(
    s: Position, m: Monster, rolls: bool, rivals: int, time_left: float, tally: Tally
) -> None:
    bargain = winning = 0.0
    for number in s.market:
        card = tally.worths.cards[number]
        near = 0.0 if number == NO_CARD else nearness(m, card)
        if near > 0 and card.keep:
            bargain = max(bargain, near * (tally.worths.of(number, rivals) - card.cost))
        elif near > winning and wins_with(s, m, card):
            winning = near
    first = m.seat == s.active if s.asked == steps.BUYING else rolls
    tally.add(BARGAIN_FIRST if first else BARGAIN, min(10.0, bargain) * time_left / VP_IN_A_UNIT)
    tally.add(WINNING_CARD_FIRST if first else WINNING_CARD, winning * winning)


def _add_tokens(m: Monster, me: Shape, tally: Tally) -> None:
    tally.add(POISON, float(m.poison))
    tally.add(POISON_FRAIL, m.poison * me.frailty)
    tally.add(POISON_DEADLY, 1.0 if m.poison >= m.life else 0.0)
    tally.add(SHRINK, float(m.shrink))
    tally.add(SHRINK_SQUARED, min(m.shrink, 6) * min(m.shrink, 6) / 4.0)
    if m.in_tokyo():
        tally.add(POISON_IN_TOKYO, float(m.poison))
        tally.add(SHRINK_IN_TOKYO, float(m.shrink))


def _add_arms(s: Position, m: Monster, me: Shape, rivals: Shape, tally: Tally) -> None:
    tally.add(PUNCH_AMONG_FRAIL, punch(s, m) * (rivals.hurt - 0.25))
    if m.cards.can(v.REVIVE):
        tally.add(SECOND_LIFE_FRAIL, me.frailty - 0.25)
        tally.add(SECOND_LIFE_VP, me.progress - 0.25)
    _add_uses(m, actions.SHIELD, SHIELD_FRAIL, me, tally)
    _add_uses(m, actions.SURVIVE, HEALING_FRAIL, me, tally)
    if m.in_tokyo() and allows(s, m, v.ESCAPE):
        tally.add(ESCAPE_IN_TOKYO, me.frailty)


def _add_uses(m: Monster, move: int, feature: int, me: Shape, tally: Tally) -> None:
    price = price_of(m, move)
    if price > 0:
        tally.add(feature, sqrt(m.energy // price) * me.frailty)
