"""Positions that are arranged for experiments."""

from gamenight.games.kingsburg.engine.construction import price
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.steps import BUILD, NOTHING
from gamenight.sdk import Arranger, Fact, members, size


class KingsburgArranger(Arranger[Position]):
    def offer(self, s: Position, seat: int, fact: Fact) -> bool:
        """A province big enough to have got so far is given the row and the goods it lacks."""
        p, b = s.provinces[seat], next(b for b in s.content.buildings if b.id == fact.value)
        if s.task != BUILD or s.ability != NOTHING:
            return False
        if p.built & b.bit or p.buildings < size(b.after):
            return False
        for site in members(b.after & ~p.built):
            p.built |= s.content.sites[site].bit
            p.buildings += 1
            p.vp += s.content.sites[site].vp
        gold, wood, stone = price(s, p, b)
        p.gold, p.wood, p.stone = max(p.gold, gold), max(p.wood, wood), max(p.stone, stone)
        s.forget_moves()
        return True


ARRANGER = KingsburgArranger
