"""The king's aid, reward and envoy."""

from typing import Final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine import vocabulary as words
from gamenight.games.kingsburg.engine.actions import TAKE
from gamenight.games.kingsburg.engine.conditions import amended, enjoys
from gamenight.games.kingsburg.engine.goods import chosen
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.steps import AID_GOOD
from gamenight.sdk import NOBODY, bit

AID_CHOICES: Final[list[int]] = [TAKE + 1, TAKE + 5, TAKE + 25]  # a stone, a wood, a gold


def neediest(s: Position) -> i64:
    """The seats with the fewest buildings and, among those, the fewest goods (KB-21)."""
    poorest = s.provinces[0]
    seats: i64 = 0
    for p in s.provinces:
        ahead = p.buildings - poorest.buildings
        if ahead == 0:
            ahead = p.goods() - poorest.goods()
        if ahead < 0:
            poorest = p
            seats = 0
        if ahead <= 0:
            seats |= bit(p.seat)
    return seats


def _sole(s: Position, seats: i64) -> i64:
    for p in s.provinces:
        if seats == bit(p.seat):
            return p.seat
    return NOBODY


def _favoured(s: Position) -> i64:
    """The seats that get the aid in place of the neediest (KB-160)."""
    return sum([bit(p.seat) for p in s.provinces if enjoys(s, p, s.content.more.favoured)])


def send_aid(s: Position) -> None:
    seats = _favoured(s) if s.extended else i64(0)
    if seats == 0:
        seats = neediest(s)
    s.aided = _sole(s, seats)
    if s.listener:
        s.tell("aid", s.aided, seats=seats)
    s.begin(AID_GOOD, seats if s.aided == NOBODY else 0)


def take_aid(s: Position, p: Province, action: i64) -> None:
    p.gain(chosen(action - TAKE))
    if s.listener:
        s.tell("aid-good", p.seat, gain=chosen(action - TAKE))
    s.finish(p)


def give_reward(s: Position) -> None:
    vp = amended(s, s.content.kings_reward, s.content.more.kings_reward)
    if vp == 0 and s.content.kings_reward > 0:
        if s.listener:
            s.tell("no-reward")
        return
    most: i64 = 0
    for p in s.provinces:
        most = max(most, p.buildings)
    seats: i64 = 0
    for p in s.provinces:
        if p.buildings == most:
            p.vp += vp
            p.vp_king += vp
            seats |= bit(p.seat)
    if s.listener:
        s.tell("kings-reward", _sole(s, seats), seats=seats, vp=vp)
    s.fire_among(words.KINGS_FAVOUR, seats)


def send_envoy(s: Position) -> None:
    holder = s.envoy
    s.envoy = _sole(s, neediest(s))
    if s.listener:
        s.tell("envoy", s.envoy, previous=holder)
