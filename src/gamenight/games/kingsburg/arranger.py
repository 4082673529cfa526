"""Positions that are arranged for experiments."""

from gamenight.games.kingsburg.engine import governors, strips
from gamenight.games.kingsburg.engine.content import Building
from gamenight.games.kingsburg.engine.payments import price
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.steps import BUILD, KEEPING, LAYING, NOTHING
from gamenight.sdk import Arranger, Fact, bit, members, size


class KingsburgArranger(Arranger[Position]):
    def offer(self, s: Position, seat: int, fact: Fact) -> bool:
        arrange = {"building": _building, "governor": _governor, "strip": _strip}[fact.kind]
        if s.ability != NOTHING or not arrange(s, s.provinces[seat], fact.value):
            return False
        s.forget_moves()
        return True

    def prepare(self, s: Position, seat: int, fact: Fact) -> bool:
        if s.ability != NOTHING or not _row(s, s.provinces[seat], _named(s, fact.value)):
            return False
        s.forget_moves()
        return True

    def grant(self, s: Position, seat: int, fact: Fact) -> bool:
        p = s.provinces[seat]
        gold, wood, stone = price(s, p, _named(s, fact.value))
        p.gold, p.wood, p.stone = p.gold + gold, p.wood + wood, p.stone + stone
        s.forget_moves()
        return True


def _named(s: Position, id: str) -> Building:
    return next(b for b in s.content.buildings if b.id == id)


def _building(s: Position, p: Province, id: str) -> bool:
    """The province is given the row, and the goods that it lacks."""
    if not _row(s, p, b := _named(s, id)):
        return False
    gold, wood, stone = price(s, p, b)
    p.gold, p.wood, p.stone = max(p.gold, gold), max(p.wood, wood), max(p.stone, stone)
    return True


def _row(s: Position, p: Province, b: Building) -> bool:
    """A province big enough to have got so far is given the buildings before this one."""
    c = s.content
    if s.task != BUILD or p.annex.project != NOTHING:
        return False
    if p.built & b.bit or p.buildings < size(b.after):
        return False
    if p.annex.barred & b.bit:
        if not b.alternative or any(p.built & o.bit for o in c.buildings if o.row == b.row):
            return False
        p.annex.barred = strips.barred_with(c, p.annex.barred, b.row)
    for site in members(b.after & ~p.built):
        p.built |= c.sites[site].bit
        p.buildings += 1
        p.vp += c.sites[site].vp
    return True


def _governor(s: Position, p: Province, id: str) -> bool:
    """One that nobody was dealt takes the place of the first in the hand."""
    card = next(g.site for g in s.content.governors if g.id == id)
    free = card in governors.eligible(s) and all(card not in o.annex.hand for o in s.provinces)
    if s.task != KEEPING or not free:
        return False
    p.annex.hand = sorted([card, *p.annex.hand[1:]])
    return True


def _strip(s: Position, p: Province, id: str) -> bool:
    first = next(strip[0] for strip in s.content.strips if strip[0].id == id)
    if s.task != LAYING or not p.annex.barred & first.bit:
        return False
    p.annex.strips |= bit(first.row)
    return True


ARRANGER = KingsburgArranger
