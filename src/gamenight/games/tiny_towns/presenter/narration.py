"""Every kind of event, with its fields and its sentence; and how the game ended."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from gamenight.games.tiny_towns import say
from gamenight.games.tiny_towns.engine import cards as c
from gamenight.games.tiny_towns.engine import vocabulary as v
from gamenight.games.tiny_towns.engine.actions import BUILD, CAVERN, GAIN, PLACE, REPLACE, STORE
from gamenight.games.tiny_towns.engine.grid import SQUARE_NAMES, SQUARES, differences
from gamenight.games.tiny_towns.engine.position import SOLO, Position
from gamenight.games.tiny_towns.engine.state import TinyTownsState
from gamenight.games.tiny_towns.engine.town import IDLE, TAKING, Town
from gamenight.games.tiny_towns.engine.turn import after, options
from gamenight.games.tiny_towns.presenter import names
from gamenight.games.tiny_towns.presenter.moves import Step, step
from gamenight.games.tiny_towns.presenter.names import noun, one
from gamenight.games.tiny_towns.presenter.notation import SELL, Parts, parts
from gamenight.sdk import COUNT, SEAT, Message, Slot, declared, event, members, who

TIE_BREAKS = ("ending-fewer-turns", "ending-fewer-empty", "ending-more-cottages")


def _steps(old: Town, new: Town) -> list[Step]:
    """Where actions can set each other off there are too many ways to try, so what changed."""
    if not old.content.chains:
        return _retrace(old, new) or []
    moves = [Parts(PLACE, new.cube_at(n), squares=(n,)) for n in members(new.filled & ~old.filled)]
    if new.cavern < old.cavern:
        moves.append(Parts(CAVERN, old.cube))
    for n in members(old.built) if old.cube != c.NONE else []:
        if len(new.held[n]) != len(old.held[n]) and new.card_at(n) is old.card_at(n):
            kind = STORE if len(new.held[n]) > len(old.held[n]) else SELL
            moves.append(Parts(kind, old.cube, squares=(n,)))
    used = tuple(members(old.filled & ~new.filled))
    for n in members(new.built & ~old.built | differences(old.colours, new.colours)):
        if used and not old.built >> n & 1:
            moves.append(Parts(BUILD, c.NONE, new.card_at(n), used))
            used = ()
        moves.append(Parts(REPLACE if old.built >> n & 1 else GAIN, c.NONE, new.card_at(n), (n,)))
    return [step(old, move) for move in moves]


def _retrace(town: Town, goal: Town) -> list[Step] | None:
    """Moves that lead from one picture of a town to the next, as no save keeps them."""
    if town.looks() == goal.looks():
        return []
    final = town.of(c.MONUMENT) or not (goal.monument.does(v.REPLACE) and goal.of(c.MONUMENT))
    for action in options(town) if town.step != IDLE else []:
        later, move = after(town, action), parts(action, town)
        raised = later.built & ~town.built | differences(town.colours, later.colours)
        wrong = raised & ~goal.built or (
            final and raised & differences(later.colours, goal.colours)
        )
        lacking = later.step != TAKING and goal.filled & differences(later.cubes, goal.cubes)
        if not (wrong or lacking) and (rest := _retrace(later, goal)) is not None:
            held = move._replace(resource=town.cube) if move.kind in (STORE, CAVERN) else move
            return [step(town, held), *rest]
    return None


def _deeds(old: Town, new: Town) -> list[Message]:
    """What the difference between two pictures of a town shows."""
    raised = members((new.built & ~old.built) | differences(old.colours, new.colours))
    deeds = [*_cube_deeds(old, new, raised), *(_raising(old, new, square) for square in raised)]
    if reserved := new.reserved & ~old.reserved:
        deeds.append(say("deed-reserve", cards=[one(new.cards[n]) for n in members(reserved)]))
    if old.chest and new.chest and (laid := new.chest.laid & ~old.chest.laid):
        deeds.append(say("deed-lay", squares=[SQUARE_NAMES[square] for square in members(laid)]))
    return deeds


def _raising(old: Town, new: Town, square: int) -> Message:
    card, where = one(new.card_at(square)), SQUARE_NAMES[square]
    if old.built >> square & 1:
        deed = say("deed-replace", old=noun(old.card_at(square)), card=card, square=where)
    else:
        deed = say("deed-receive" if old.due else "deed-build", card=card, square=where)
    held = new.held[square]
    if held and new.card_at(square).sells:
        return say("deed-stocked", deed=deed, resources=map(names.resource, held))
    return say("deed-marked", deed=deed, resource=names.resource(held[0])) if held else deed


def _cube_deeds(old: Town, new: Town, raised: list[int]) -> Iterator[Message]:
    if new.cavern < old.cavern:
        yield say("deed-cavern", resource=names.resource(old.cube))
    for square in range(SQUARES):
        if new.card_at(square).sells and square not in raised:
            yield from _trade(old, new, square)
        elif new.held[square] not in ([], old.held[square]) and square not in raised:
            card, where = new.card_at(square), SQUARE_NAMES[square]
            marked = card.marked
            cube = names.resource(new.held[square][0] if marked else old.cube)
            yield say(
                "deed-mark" if marked else "deed-store",
                resource=cube,
                card=noun(card),
                square=where,
            )
    for square in members(new.filled & ~old.filled):
        cube = names.resource(new.cube_at(square))
        yield say("deed-place", resource=cube, square=SQUARE_NAMES[square])


def _trade(old: Town, new: Town, square: int) -> Iterator[Message]:
    was, now = Counter(old.held[square]), Counter(new.held[square])
    card, where = noun(new.card_at(square)), SQUARE_NAMES[square]
    for sold in was - now:
        yield say("deed-sell", resource=names.resource(sold), card=card, square=where)
    if stocked := [*map(names.resource, (now - was).elements())]:
        yield say("deed-stock", resources=stocked, card=card, square=where)


def _changed(s: Position, e: Any) -> str:
    deeds = _deeds(*e.steps)
    return say("event-deeds", seat=who(e.seat), deeds=deeds) if deeds else ""


def _named(s: Position, e: Any) -> Message:
    return say(
        "event-choose" if s.mode == SOLO else "event-name",
        round=e.round,
        seat=who(e.seat),
        resource=names.resource(e.resource),
    )


def _earned(s: Position, e: Any) -> Message:
    id = "event-earn" if e.points > 0 else "event-forfeit"
    return say(id, seat=who(e.seat), points=abs(e.points), card=names.name(e.card))


def _coins(s: Position, e: Any) -> Message:
    if e.spent and e.won:
        spent, won = say("coins", count=e.spent), say("coins", count=e.won)
        return say("event-coins-both", seat=who(e.seat), spent=spent, won=won)
    id = "event-coins-won" if e.won else "event-coins-spent"
    return say(id, seat=who(e.seat), count=e.won or e.spent)


def _fetched(s: Position, e: Any) -> Message:
    return say(
        "event-fetch",
        seat=who(e.seat),
        resource=names.resource(e.resource),
        card=noun(s.towns[e.rival].card_at(e.shop)),
        rival=who(e.rival),
        square=SQUARE_NAMES[e.square],
    )


SQUARE = Slot(int, words=lambda s, n: SQUARE_NAMES[n])
RESOURCE = Slot(str, lambda s, n: c.RESOURCE_IDS[n], lambda s, n: names.resource(n))
CARD = Slot(str, lambda s, card: card.id, lambda s, card: names.name(card))
CARDS = Slot(list[str], lambda s, ns: [n.id for n in ns], lambda s, ns: map(noun, ns))
CHANGED = Slot(list[int], lambda s, mask: members(mask))
STEPS = Slot(list[Step], lambda s, two: _steps(*two))
"""Told as a town before and after."""

EVENTS = declared(
    event("setup", cards=CARDS),
    event("keep", monument=CARD).secret(),
    event("hammer", previous=SEAT),
    event("name", _named, round=COUNT, resource=RESOURCE),
    event("card", round=COUNT, resource=RESOURCE),
    event("free", round=COUNT),
    event("shuffle"),
    event("refill", slot=COUNT, old=RESOURCE, resource=RESOURCE),
    event("place", _changed, squares=CHANGED, steps=STEPS),
    event("build", _changed, squares=CHANGED, steps=STEPS),
    event("earn", _earned, card=CARD, points=COUNT),
    event("complete", points=COUNT, place=COUNT),
    event("coins", _coins, spent=COUNT, won=COUNT),
    event("fetch", _fetched, rival=SEAT, shop=SQUARE, resource=RESOURCE, square=SQUARE),
    event("sow", square=SQUARE),
    event("sprout", square=SQUARE),
    event("tree", square=SQUARE),
)


def ending(s: TinyTownsState) -> Message:
    standings = sorted((s.standing(seat) for seat in range(s.players)), reverse=True)
    best = standings[0]
    if s.mode == SOLO:
        return say("ending-solo", points=best[0], rank=names.rank(s.content.rank(best[0])))
    if best[0] > standings[1][0]:
        return say("ending-complete")
    for tie_break, ours, theirs in zip(TIE_BREAKS, best[1:], standings[1][1:], strict=True):
        if ours != theirs:
            return say(tie_break, points=best[0])
    return say("ending-shared", points=best[0])
