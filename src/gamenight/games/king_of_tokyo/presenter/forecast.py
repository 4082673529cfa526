"""What the coach counts in play-outs."""

from collections.abc import Callable

from gamenight.games.king_of_tokyo import say
from gamenight.games.king_of_tokyo.engine import steps
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.sdk import AMOUNT, Forecast, Measure

SHOPPING_ROUNDS = 3
"""A card takes a while to pay."""
_SHOPPING = (
    *(steps.BUYING, steps.SNATCHING, steps.SELLING, steps.COPYING, steps.RECOPYING),
    *(steps.CHOOSING, steps.DRESSING, steps.EVOLVING, steps.CLAIMING, steps.PICKING),
)


def forecast(now: Position, seat: int) -> Forecast:
    """Far enough for every rival to answer. Out of turn, the seat's own may come before theirs."""
    rounds = SHOPPING_ROUNDS if now.asked in _SHOPPING else 0 if now.active == seat else 2
    turns = rounds * now.living()

    def me(s: Position) -> Monster:
        return s.monsters[seat]

    def rivals(s: Position) -> list[Monster]:
        return [m for m in s.monsters if m.seat != seat and m.alive()]

    def reached(s: Position) -> bool:
        if turns:
            return s.turn > now.turn + turns
        return s.turn > now.turn and (s.active == seat or not me(s).alive())

    def wins(s: Position) -> bool:
        return s.is_over and seat in s.result().winners

    def outscored(s: Position) -> bool:
        return s.is_over and me(s).alive() and not wins(s)

    def lowest_life(s: Position) -> int:
        return min(_life(s.monsters[m.seat]) for m in rivals(now)) if standing else 0

    def chance(id: str, read: Callable[[Position], bool], good: bool = True) -> Measure:
        return Measure(say(id, turns=turns), read, good)

    def amount(id: str, read: Callable[[Position], int], good: bool = True) -> Measure:
        return Measure(say(id, turns=turns, amount=AMOUNT), read, good)

    standing = len(rivals(now))
    weakest = "measure-weakest-life" if standing > 1 else "measure-rival-life"
    leader = "measure-leader-vp" if now.players > 2 else "measure-rival-vp"
    measures = [
        chance("measure-won", wins),
        chance("measure-knocked-out", lambda s: not me(s).alive(), good=False),
        chance("measure-outscored", outscored, good=False),
        chance("measure-rival-knocked-out", lambda s: len(rivals(s)) < standing),
        amount("measure-vp", lambda s: me(s).vp),
        amount("measure-life", lambda s: _life(me(s))),
        amount(weakest, lowest_life, good=False),
        amount(leader, lambda s: max(m.vp for m in s.monsters if m.seat != seat), good=False),
    ]
    if now.with_cards:
        measures += [
            amount("measure-energy", lambda s: me(s).energy),
            amount("measure-cards", lambda s: len(me(s).cards.held)),
        ]
    return Forecast(reached, measures)


def _life(monster: Monster) -> int:
    return monster.life if monster.alive() else 0
