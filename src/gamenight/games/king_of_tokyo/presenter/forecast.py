"""What the coach counts in play-outs."""

from gamenight.core.presenting.forecast import Forecast, Measure
from gamenight.games.king_of_tokyo.engine import steps
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position

SHOPPING_ROUNDS = 3
"""A card takes a while to pay."""
_SHOPPING = (steps.BUYING, steps.SNATCHING, steps.SELLING, steps.COPYING, steps.MOVE_MIMIC)


def forecast(now: Position, seat: int) -> Forecast:
    """Far enough for every rival to answer. Out of turn, the seat's own may come before theirs."""
    rounds = SHOPPING_ROUNDS if now.asked in _SHOPPING else 0 if now.active == seat else 2
    turns = rounds * now.living()
    when = f"within {turns} turns" if turns else "by your next turn"
    then = f"{turns} turns from now" if turns else when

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

    standing = len(rivals(now))
    weakest = "the weakest rival" if standing > 1 else "your rival"
    leader = "the leading rival" if now.players > 2 else "your rival"
    measures = [
        Measure(f"{when} you have won", wins),
        Measure(f"{when} you are knocked out", lambda s: not me(s).alive(), good=False),
        Measure(f"{when} a rival has won on points", outscored, good=False),
        Measure(f"{when} a rival is knocked out", lambda s: len(rivals(s)) < standing),
        Measure(f"{then} you have # VP", lambda s: me(s).vp),
        Measure(f"{then} you have # life", lambda s: _life(me(s))),
        Measure(f"{then} {weakest} has # life", lowest_life, good=False),
        Measure(
            f"{then} {leader} has # VP",
            lambda s: max(m.vp for m in s.monsters if m.seat != seat),
            good=False,
        ),
    ]
    if now.with_cards:
        measures += [
            Measure(f"{then} you have # energy", lambda s: me(s).energy),
            Measure(f"{then} you hold # cards", lambda s: len(me(s).held())),
        ]
    return Forecast(reached, measures)


def _life(monster: Monster) -> int:
    return monster.life if monster.alive() else 0
