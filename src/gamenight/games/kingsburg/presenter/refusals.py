"""Why a move is refused."""

from gamenight.games.kingsburg import say
from gamenight.games.kingsburg.engine import steps
from gamenight.games.kingsburg.engine.actions import placed
from gamenight.games.kingsburg.engine.dice import COLOURED
from gamenight.games.kingsburg.engine.influence import (
    Reach,
    closed_doors,
    doors_of,
    may_boost,
    shift_of,
)
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.presenter.notation import decode
from gamenight.games.kingsburg.presenter.view import lacking
from gamenight.games.kingsburg.presenter.wording import advisor_name, spelled, thing_name
from gamenight.sdk import Message, has


def why_not(s: Position, seat: int, action: int) -> Message | None:
    c, p = s.content, s.provinces[seat]
    kind, offset = decode(c, action)
    if s.ability != steps.NOTHING or p.annex.project != steps.NOTHING:
        return None
    if kind == "place" and s.task == steps.INFLUENCE:
        return _why_unreachable(s, p, action)
    if kind == "build" and s.task in (steps.BUILD, steps.SECOND_BUILD) and offset < len(c.sites):
        b = c.sites[offset]
        if b not in c.buildings:
            return say("why-no-building", building=thing_name(b))
        if p.annex.barred & b.bit:
            return say("why-other-sheet", building=thing_name(b))
        if p.built & b.bit:
            return say("why-built", building=thing_name(b))
        taken = p.built | p.annex.barred
        first = next(each for each in c.buildings if each.row == b.row and each.is_next(taken))
        if first is not b:
            return say("why-row-order", building=thing_name(first))
        return say("why-lacking", goods=spelled(lacking(s, p, b)), building=thing_name(b))
    return None


def _why_unreachable(s: Position, p: Province, action: int) -> Message:
    slots, token, advisor = placed(action)
    name = advisor_name(s.content, advisor)
    if not name:
        return say("why-no-advisor", number=advisor)
    if not has(doors_of(s, p), advisor):
        return say("why-closed" if has(closed_doors(s), advisor) else "why-reserved", advisor=name)
    if slots & ~p.free:
        return say("why-not-in-hand")
    if not slots & COLOURED:
        return say("why-only-white")
    if token and not may_boost(s, p):
        return say("why-no-token")
    number = s.content.advisors[advisor].number
    if Reach(s, p).way(slots, token, advisor, number) == steps.NOTHING:
        total = number - shift_of(p, slots, token, number)
        return say("why-wrong-total", total=total, advisor=name, number=number)
    if s.occupied >> advisor & 1 and s.envoy != p.seat:
        return say("why-occupied", advisor=name)
    return say("why-equal-dice")
