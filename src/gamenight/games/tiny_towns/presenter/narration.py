"""Every kind of event, with its fields and its sentence; and how the game ended."""

from collections.abc import Iterator
from typing import Any

from gamenight.core.presenting.old_narration import COUNT, SEAT, Slot, declared, event
from gamenight.core.presenting.words import listed, plural
from gamenight.core.rules.bits import members
from gamenight.games.tiny_towns.engine import cards as c
from gamenight.games.tiny_towns.engine.actions import CAVERN, STORE
from gamenight.games.tiny_towns.engine.grid import SQUARE_NAMES, SQUARES, differences
from gamenight.games.tiny_towns.engine.position import SOLO, Position
from gamenight.games.tiny_towns.engine.state import TinyTownsState
from gamenight.games.tiny_towns.engine.town import IDLE, TAKING, Town
from gamenight.games.tiny_towns.engine.turn import after, options
from gamenight.games.tiny_towns.presenter.catalog import noun, one
from gamenight.games.tiny_towns.presenter.moves import Step, step
from gamenight.games.tiny_towns.presenter.notation import parts

TIE_BREAKS = ("fewer turns as Master Builder", "fewer empty squares", "more cottages")


def _retrace(town: Town, goal: Town) -> list[Step] | None:
    """Moves that lead from one picture of a town to the next, as no save keeps them."""
    if town.looks() == goal.looks():
        return []
    final = town.of(c.MONUMENT) or not (goal.monument.replaces and goal.of(c.MONUMENT))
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


def _deeds(old: Town, new: Town) -> list[str]:
    """What the difference between two pictures of a town shows."""
    raised = members((new.built & ~old.built) | differences(old.colours, new.colours))
    deeds = list(_cube_deeds(old, new, raised))
    for square in raised:
        card, where = new.card_at(square), SQUARE_NAMES[square]
        if old.built >> square & 1:
            deeds.append(f"turns the {noun(old.card_at(square))} at {where} into {one(card)}")
        else:
            deeds.append(f"{'receives' if old.due else 'builds'} {one(card)} on {where}")
        if new.held[square]:
            deeds[-1] += f" (marked {c.RESOURCE_IDS[new.held[square][0]]})"
    if new.reserved & ~old.reserved:
        deeds.append(f"reserves {listed(one(new.cards[n]) for n in members(new.reserved))}")
    return deeds


def _cube_deeds(old: Town, new: Town, raised: list[int]) -> Iterator[str]:
    if new.cavern < old.cavern:
        yield f"sets the {c.RESOURCE_IDS[old.cube]} aside in the cavern"
    for square in range(SQUARES):
        if new.held[square] != old.held[square] and square not in raised:
            building = f"the {noun(new.card_at(square))} at {SQUARE_NAMES[square]}"
            if new.card_at(square).powers & c.MARKED:
                yield f"marks {building} with {c.RESOURCE_IDS[new.held[square][0]]}"
            else:
                yield f"stores the {c.RESOURCE_IDS[old.cube]} on {building}"
    for square in members(new.filled & ~old.filled):
        yield f"places {c.RESOURCE_IDS[new.cube_at(square)]} on {SQUARE_NAMES[square]}"


def _changed(s: Position, e: Any) -> str:
    return "{seat} {steps}." if _deeds(*e.steps) else ""


def _named(s: Position, e: Any) -> str:
    return "Round {round}: {seat} %s {resource}." % ("chooses" if s.mode == SOLO else "names")


RESOURCE = Slot(str, lambda s, n: c.RESOURCE_IDS[n], lambda s, n: c.RESOURCE_IDS[n])
MONUMENT = Slot(str, lambda s, card: card.id, lambda s, card: card.name)
CARDS = Slot(list[str], lambda s, ns: [n.id for n in ns], lambda s, ns: listed(map(noun, ns)))
CHANGED = Slot(list[int], lambda s, mask: members(mask))
STEPS = Slot(list[Step], lambda s, two: _retrace(*two) or [], lambda s, two: listed(_deeds(*two)))
"""Told as a town before and after."""

EVENTS = declared(
    event("setup", "In play: {cards}.", cards=CARDS),
    event("keep", "{seat} keeps {monument}.", monument=MONUMENT).secret(),
    event("hammer", previous=SEAT),
    event("name", _named, round=COUNT, resource=RESOURCE),
    event("card", "Round {round}: the card shows {resource}.", round=COUNT, resource=RESOURCE),
    event("free", "Round {round} is free: each picks their own resource.", round=COUNT),
    event("shuffle", "The resource cards are shuffled again."),
    event("refill", slot=COUNT, old=RESOURCE, resource=RESOURCE),
    event("place", _changed, squares=CHANGED, steps=STEPS),
    event("build", _changed, squares=CHANGED, steps=STEPS),
    event(
        "complete", "{seat} completes their town with {points:point}.", points=COUNT, place=COUNT
    ),
)


def ending(s: TinyTownsState) -> str:
    standings = sorted((s.standing(seat) for seat in range(s.players)), reverse=True)
    best = standings[0]
    if s.mode == SOLO:
        rank = s.content.rank(best[0])
        return f"The town is complete with {plural(best[0], 'point')}: {rank}."
    if best[0] > standings[1][0]:
        return "Every town is complete."
    for tie_break, ours, theirs in zip(TIE_BREAKS, best[1:], standings[1][1:], strict=True):
        if ours != theirs:
            return f"Every town is complete. The tie on {best[0]} is decided by {tie_break}."
    return f"Every town is complete. No tie-break parts the towns on {best[0]}: they share the win."
