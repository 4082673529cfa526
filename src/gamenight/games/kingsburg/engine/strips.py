"""Alternative rows: dealing the strips, and laying them on a province (KB-221 to KB-223)."""

from typing import Final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.actions import LAY, PASS
from gamenight.games.kingsburg.engine.content import Building, Content, sites_of
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.sdk import bit, has, members

MOST_DEALS: Final = 50
"""House rules may leave too few strips for any deal to serve everyone."""


def strip_of(c: Content, row: i64) -> list[Building]:
    return next(strip for strip in c.strips if strip[0].row == row)


def barred_with(c: Content, barred: i64, row: i64) -> i64:
    """The buildings that are off a sheet, once this strip is laid on it."""
    covered = next(each for each in c.rows if each[0].row == row)
    return barred & ~sites_of(strip_of(c, row)) | sites_of(covered)


def sheet(c: Content, p: Province) -> list[list[Building]]:
    """The player's rows, from the top."""
    rows = [row for row in c.rows_in_play if p.annex.barred & row[0].bit == 0]
    return sorted(rows, key=lambda row: row[0].row)


def deal(s: Position) -> None:
    c = s.content
    for p in s.provinces:
        p.annex.barred = sum([sites_of(strip) for strip in c.every_strip])
    each = min(int(c.strips_dealt), len(c.strips))
    for _ in range(MOST_DEALS):
        if _deal_once(s, each):
            break
    if s.listener:
        for seat in s.order:
            for row in members(s.provinces[seat].annex.strips):
                s.tell("strip", seat, buildings=sites_of(strip_of(c, row)))


def _deal_once(s: Position, each: int) -> bool:
    """Whether everyone got so many different strips."""
    pile = [int(strip[0].row) for strip in s.content.strips] * int(s.content.strip_copies)
    served = True
    for seat in s.order:
        annex = s.provinces[seat].annex
        annex.strips = 0
        for _ in range(each):
            others = [row for row in pile if not has(annex.strips, row)]
            if len(others) == 0:
                served = False
            else:
                row = s.rng.pick(others)
                pile.remove(row)
                annex.strips |= bit(row)
    return served


def choices(p: Province) -> list[int]:
    return [PASS, *[LAY + row for row in members(p.annex.strips)]]


def lay(s: Position, p: Province, action: i64) -> None:
    if action == PASS:
        p.annex.strips = 0
        s.finish(p)
        return
    row = action - LAY
    p.annex.strips &= ~bit(row)
    p.annex.barred = barred_with(s.content, p.annex.barred, row)
    if s.listener:
        s.tell("lay", p.seat, buildings=sites_of(strip_of(s.content, row)))
