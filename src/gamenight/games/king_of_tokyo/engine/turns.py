"""Set-up, and how turns start and end (KT-8 to KT-12, KT-38, KT-39)."""

from typing import Final

from gamenight.games.king_of_tokyo.engine import effects, powers
from gamenight.games.king_of_tokyo.engine.actions import DONE, FREEZE, PASS, split
from gamenight.games.king_of_tokyo.engine.damage import suffer_poison
from gamenight.games.king_of_tokyo.engine.deck import draw
from gamenight.games.king_of_tokyo.engine.dice import ONE, count
from gamenight.games.king_of_tokyo.engine.gains import gain_energy, reward, take_energy
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import MARKET_SLOTS, Position
from gamenight.games.king_of_tokyo.engine.scoring import is_decided
from gamenight.games.king_of_tokyo.engine.steps import FIRST_ROLL, FREEZING, OVER, SELLING, TURN_END
from gamenight.games.king_of_tokyo.engine.tokyo import hold

FREEZE_OR_NOT: Final = [PASS, FREEZE]


def set_up(s: Position) -> None:
    if s.with_cards:
        s.deck = s.content.deck.copy()
        s.market = [draw(s) for _ in range(MARKET_SLOTS)]
    s.first = s.regular = s.rng.below(s.players)
    start_turn(s, s.first, False)


def start_turn(s: Position, seat: int, extra: bool) -> None:
    s.turn += 1
    s.idle_turns += 1
    s.active = seat
    s.dice = s.kept = s.probed = s.culls = s.yielded = s.buy_actions = 0
    s.did_harm = False
    for monster in s.monsters:
        monster.flying = False
    if s.listener:
        s.tell("turn", seat, extra=extra, monster=seat)
    me = s.me()
    if me.has(effects.BATTERY_MONSTER):
        if me.copying == s.content.battery:
            _drain_battery(s, me, s.content.mimic)
        if me.holds(s.content.battery):
            _drain_battery(s, me, s.content.battery)
    if me.in_tokyo():
        hold(s, me)
    s.stack.append(FIRST_ROLL)
    powers.offer_to_move_mimic(s)


def _drain_battery(s: Position, me: Monster, card: int) -> None:
    drawn = min(s.content.battery_draw, powers.counters(s, card))
    take_energy(s, me, drawn, s.content.battery)
    powers.spend_counters(s, me, card, drawn)


def sell_moves(s: Position) -> list[int]:
    return [DONE, *[card.sell for card in s.me().held()]]


def offer_to_sell(s: Position) -> None:
    if s.me().has(effects.METAMORPH):
        s.ask(s.me(), SELLING, sell_moves(s))
    else:
        end_turn(s)


def sell(s: Position, me: Monster, action: int) -> None:
    if action == DONE:
        end_turn(s)
        return
    card = s.content.cards[split(action)[1]]
    me.energy += card.cost
    if s.listener:
        s.tell("sell", me.seat, card=card.number, price=card.cost)
    powers.discard(s, me, card.number)
    offer_to_sell(s)


def is_underdog(s: Position, me: Monster) -> bool:
    return all(other is me or not other.alive() or other.vp > me.vp for other in s.monsters)


def end_turn(s: Position) -> None:
    me = s.me()
    if me.has(effects.UNDERDOG) and is_underdog(s, me):
        reward(s, me, effects.UNDERDOG)
    reward(s, me, effects.ENERGY_HOARDER, me.energy // s.content.hoard)
    if not s.did_harm:  # KT-59
        reward(s, me, effects.HERBIVORE)
    if me.energy == 0:
        gain_energy(s, me, me.bonus(effects.SOLAR_POWERED), me.source(effects.SOLAR_POWERED))
    s.stack.append(FREEZING)
    suffer_poison(s, me)


def offer_to_freeze(s: Position) -> None:
    """KT-68."""
    if s.me().has(effects.FREEZE_TIME) and count(s.dice, ONE) >= 3:
        s.ask(s.me(), FREEZING, FREEZE_OR_NOT)
    else:
        next_turn(s, False)


def next_turn(s: Position, frozen: bool) -> None:
    if is_decided(s):
        s.asked = OVER
        return
    s.asked = TURN_END
    if s.listener:
        s.tell("turn-end", s.active, table=None)
    s.freeze_penalty = s.freeze_penalty + 1 if frozen else 0
    if frozen:
        start_turn(s, s.active, True)
    elif s.extra_turns:  # KT-67
        start_turn(s, s.extra_turns.pop(0), True)
    else:
        s.regular = s.neighbour(s.regular, 1).seat
        start_turn(s, s.regular, False)
