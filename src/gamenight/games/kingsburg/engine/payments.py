"""What a building costs, and the ways to pay for it."""

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.actions import MOST_STAND_INS, beyond_price, payment
from gamenight.games.kingsburg.engine.conditions import change, enjoys
from gamenight.games.kingsburg.engine.content import Building
from gamenight.games.kingsburg.engine.goods import bundle
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province


def price(s: Position, p: Province, b: Building) -> tuple[i64, i64, i64]:
    """The gold, wood and stone that a building costs, after any discount (KB-52)."""
    off = b.discounts
    if p.built & off.sites == 0 and not off.vary:
        return b.gold, b.wood, b.stone
    return b.cost_less(change(s, p, off.gold), change(s, p, off.wood), change(s, p, off.stone))


def rebate(s: Position, p: Province, b: Building) -> i64:
    """The goods of the player's choice that come off the price (KB-158)."""
    return i64(enjoys(s, p, b.discounts.any) and price(s, p, b) != (0, 0, 0))


def payments(s: Position, p: Province, b: Building) -> list[int]:
    """The ways that the player can afford, with any rebate and stand-ins for gold (KB-158)."""
    gold, wood, stone = price(s, p, b)
    off, more = rebate(s, p, b), s.content.more
    moves: list[int] = []
    if p.goods() + off < gold + wood + stone:
        return moves
    most_wood = min(p.wood - wood, i64(MOST_STAND_INS) if enjoys(s, p, more.wood_for_gold) else 0)
    most_stone = min(
        p.stone - stone, i64(MOST_STAND_INS) if enjoys(s, p, more.stone_for_gold) else 0
    )
    for w in range(-min(off, wood), most_wood + 1):
        for st in range(-min(off, stone), most_stone + 1):
            if (w >= 0 or st >= 0) and 0 <= gold - off - w - st <= p.gold:
                moves.append(payment(w, st))
    return moves


def can_pay(s: Position, p: Province, b: Building) -> bool:
    gold, wood, stone = price(s, p, b)
    if p.gold >= gold and p.wood >= wood and p.stone >= stone:
        return True
    near = s.extended and max(0, wood - p.wood) + max(0, stone - p.stone) <= 1
    return near and p.goods() + 1 >= gold + wood + stone and len(payments(s, p, b)) > 0


def paid_by(s: Position, p: Province, b: Building, action: i64) -> i64:
    """The bundle of a payment."""
    gold, wood, stone = price(s, p, b)
    w, st = beyond_price(action)
    return bundle(gold - rebate(s, p, b) - w - st, wood + w, stone + st)
