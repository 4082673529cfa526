"""Set-up, and how turns start and end (KT-8 to KT-12, KT-38, KT-39)."""

from typing import Final

from gamenight.games.king_of_tokyo.engine.actions import DONE, FREEZE, PASS, SELL
from gamenight.games.king_of_tokyo.engine.cards import (
    ALL_CARDS,
    BATTERY_DRAW,
    BATTERY_MONSTER,
    CARDS,
    ENERGY_HOARDER,
    FREEZE_TIME,
    HERBIVORE,
    HOARD,
    METAMORPH,
    MIMIC,
    ROOTING_FOR_THE_UNDERDOG,
    SOLAR_POWERED,
)
from gamenight.games.king_of_tokyo.engine.damage import suffer_poison
from gamenight.games.king_of_tokyo.engine.deck import draw
from gamenight.games.king_of_tokyo.engine.dice import ONE, count
from gamenight.games.king_of_tokyo.engine.gains import gain_energy, reward, score, take_energy
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import MARKET_SLOTS, Position
from gamenight.games.king_of_tokyo.engine.powers import (
    discard,
    offer_to_move_mimic,
    spend_counters,
)
from gamenight.games.king_of_tokyo.engine.scoring import is_decided
from gamenight.games.king_of_tokyo.engine.steps import FIRST_ROLL, FREEZING, OVER, SELLING
from gamenight.games.king_of_tokyo.engine.tokyo import hold

FREEZE_OR_NOT: Final = [PASS, FREEZE]


def set_up(s: Position) -> None:
    if s.with_cards:
        s.deck = list(range(ALL_CARDS))
        s.market = [draw(s) for _ in range(MARKET_SLOTS)]
    s.first = s.regular = s.rng.below(s.players)
    start_turn(s, s.first, False)


def start_turn(s: Position, seat: int, extra: bool) -> None:
    s.turn += 1
    s.active = seat
    s.dice = s.kept = s.probed = s.culls = s.yielded = s.buy_actions = 0
    s.did_harm = False
    for monster in s.monsters:
        monster.flying = False
    s.tell("turn", seat, int(extra))
    me = s.me()
    if me.copying == BATTERY_MONSTER:
        _drain_battery(s, me, MIMIC)
    if me.holds(BATTERY_MONSTER):
        _drain_battery(s, me, BATTERY_MONSTER)
    if me.in_tokyo():
        hold(s, me)
    s.stack.append(FIRST_ROLL)
    offer_to_move_mimic(s)


def _drain_battery(s: Position, me: Monster, card: int) -> None:
    take_energy(s, me, BATTERY_DRAW, BATTERY_MONSTER)
    spend_counters(s, me, card, BATTERY_DRAW)


def sell_moves(s: Position) -> list[int]:
    return [DONE, *[SELL + card for card in s.me().held()]]


def offer_to_sell(s: Position) -> None:
    if s.me().has(METAMORPH):
        s.ask(s.me(), SELLING, sell_moves(s))
    else:
        end_turn(s)


def sell(s: Position, me: Monster, action: int) -> None:
    if action == DONE:
        end_turn(s)
        return
    card = action - SELL
    me.energy += CARDS[card].cost
    s.tell("sell", me.seat, card)
    discard(s, me, card)
    offer_to_sell(s)


def is_underdog(s: Position, me: Monster) -> bool:
    return all(other is me or not other.alive() or other.vp > me.vp for other in s.monsters)


def end_turn(s: Position) -> None:
    me = s.me()
    if me.has(ROOTING_FOR_THE_UNDERDOG) and is_underdog(s, me):
        reward(s, me, ROOTING_FOR_THE_UNDERDOG)
    score(s, me, me.energy // HOARD * me.bonus(ENERGY_HOARDER), ENERGY_HOARDER)
    if not s.did_harm:  # KT-59
        reward(s, me, HERBIVORE)
    if me.energy == 0:
        gain_energy(s, me, me.bonus(SOLAR_POWERED), SOLAR_POWERED)
    s.stack.append(FREEZING)
    suffer_poison(s, me)


def offer_to_freeze(s: Position) -> None:
    """KT-68."""
    if s.me().has(FREEZE_TIME) and count(s.dice, ONE) >= 3:
        s.ask(s.me(), FREEZING, FREEZE_OR_NOT)
    else:
        next_turn(s, False)


def next_turn(s: Position, frozen: bool) -> None:
    if is_decided(s):
        s.asked = OVER
        return
    s.freeze_penalty = s.freeze_penalty + 1 if frozen else 0
    if frozen:
        start_turn(s, s.active, True)
    elif s.extra_turns:  # KT-67
        start_turn(s, s.extra_turns.pop(0), True)
    else:
        s.regular = s.neighbour(s.regular, 1).seat
        start_turn(s, s.regular, False)
