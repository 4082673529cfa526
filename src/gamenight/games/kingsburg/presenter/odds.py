"""How the coming battle may end."""

from functools import lru_cache
from typing import TypedDict

from gamenight.games.kingsburg.engine import reserves, winter
from gamenight.games.kingsburg.engine.conditions import change, enjoys
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.secrets import foe
from gamenight.games.kingsburg.engine.steps import DRAW, LOSS, WIN

_FACES = (1, 2, 3, 4, 5, 6)


class Odds(TypedDict):
    """The coming battle, counted over the king's die and the cards that it may be."""

    win: int
    draw: int
    loss: int


def levies(s: Position, p: Province) -> tuple[int, ...]:
    """The soldiers from each face of the king's die, or from each token, in rising order."""
    if s.content.soldier_tokens:
        return tuple(reserves.soldiers_of(s, token) for token in reserves.playable(s, p))
    return (fixed,) if (fixed := reserves.fixed_die(s)) else _FACES


def odds(s: Position, cards: list[int], p: Province, token: int | None = None) -> Odds:
    """With any die of the player's own. A soldier token is the highest, unless one is given."""
    sent = levies(s, p)
    if s.content.soldier_tokens:
        sent = (sent[-1] if token is None else reserves.soldiers_of(s, token),)
    if enjoys(s, p, s.content.more.own_die):
        sent = tuple(reserves.with_own_die(s, levy, die) for levy in sent for die in _FACES)
    return _counted(tuple(_fight(s, p, card) for card in cards), sent).copy()


def prospect(s: Position, card: int, p: Province) -> Odds:
    """Against one card, counted over the `levies`."""
    return _counted((_fight(s, p, card),), levies(s, p)).copy()


def _fight(s: Position, p: Province, card: int) -> tuple[int, bool]:
    enemy = foe(s, card)
    lead = p.soldiers + p.annex.rally + change(s, p, enemy.battle) - enemy.strength
    return lead, change(s, p, enemy.draws_win) > 0


@lru_cache(maxsize=1024)
def _counted(fights: tuple[tuple[int, bool], ...], sent: tuple[int, ...]) -> Odds:
    outcomes = [winter.outcome(lead + levy, draws) for lead, draws in fights for levy in sent]
    return Odds(win=outcomes.count(WIN), draw=outcomes.count(DRAW), loss=outcomes.count(LOSS))
