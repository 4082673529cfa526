"""Events for the log and the table. A round's moves are told at its close (TT-91)."""

from collections.abc import Iterator
from typing import TypedDict

from gamenight.core.presenting.words import listed, plural, who
from gamenight.core.rules.events import Event
from gamenight.games.tiny_towns.catalog import noun, one, title
from gamenight.games.tiny_towns.engine import cards as c
from gamenight.games.tiny_towns.engine.grid import SQUARES, differences, members
from gamenight.games.tiny_towns.engine.position import SOLO, Position
from gamenight.games.tiny_towns.engine.state import TinyTownsState
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.games.tiny_towns.notation import SQUARE_NAMES

TIE_BREAKS = ("fewer turns as Master Builder", "fewer empty squares", "more cottages")


class EventData(TypedDict, total=False):
    squares: list[int]
    """The squares of the seat's town that changed."""


def narrate(s: Position, kind: str, seat: int, value: int) -> Iterator[Event]:
    match kind:
        case "setup":
            yield Event(kind, None, f"In play: {listed(map(noun, s.cards))}.")
        case "keep":
            yield Event(kind, seat, f"{who(seat)} keeps {title(value)}.", only=seat)
        case "name":
            verb = "chooses" if s.mode == SOLO else "names"
            yield Event(kind, seat, f"Round {s.round}: {who(seat)} {verb} {c.RESOURCE_IDS[value]}.")
        case "card" if value == c.NONE:
            yield Event("free", None, f"Round {s.round} is free: each picks their own resource.")
        case "card":
            yield Event(kind, None, f"Round {s.round}: the card shows {c.RESOURCE_IDS[value]}.")
        case "shuffle":
            yield Event(kind, None, "The resource cards are shuffled again.")
        case "reveal":
            yield from _changes(seat, s.shown[seat], s.towns[seat], s.named)
        case "complete":
            points = plural(s.total(seat, seat), "point")
            yield Event(kind, seat, f"{who(seat)} completes their town with {points}.")


def _changes(seat: int, old: Town, new: Town, named: int) -> Iterator[Event]:
    """What the difference between two pictures of a town shows."""
    raised = members((new.built & ~old.built) | differences(old.colours, new.colours))
    deeds = list(_cube_deeds(old, new, named, raised))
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
    if deeds:
        data: EventData = {"squares": sorted(raised + members(new.filled & ~old.filled))}
        yield Event("build" if raised else "place", seat, f"{who(seat)} {listed(deeds)}.", data)


def _cube_deeds(old: Town, new: Town, named: int, raised: list[int]) -> Iterator[str]:
    if new.cavern < old.cavern:
        yield f"sets the {c.RESOURCE_IDS[named]} aside in the cavern"
    for square in range(SQUARES):
        if new.held[square] != old.held[square] and square not in raised:
            building = f"the {noun(new.card_at(square))} at {SQUARE_NAMES[square]}"
            if new.card_at(square) in (c.FACTORY, c.BANK):
                yield f"marks {building} with {c.RESOURCE_IDS[new.held[square][0]]}"
            else:
                yield f"stores the {c.RESOURCE_IDS[named]} on {building}"
    for square in members(new.filled & ~old.filled):
        yield f"places {c.RESOURCE_IDS[new.cube_at(square)]} on {SQUARE_NAMES[square]}"


def ending(s: TinyTownsState) -> str:
    standings = sorted((s.standing(seat) for seat in range(s.players)), reverse=True)
    best = standings[0]
    if s.mode == SOLO:
        return f"The town is complete with {plural(best[0], 'point')}: {c.solo_rank(best[0])}."
    if best[0] > standings[1][0]:
        return "Every town is complete."
    for tie_break, ours, theirs in zip(TIE_BREAKS, best[1:], standings[1][1:], strict=True):
        if ours != theirs:
            return f"Every town is complete. The tie on {best[0]} is decided by {tie_break}."
    return f"Every town is complete. No tie-break parts the towns on {best[0]}: they share the win."
