"""Decisions and moves in words, with what each move would do."""

from typing import TypedDict

from gamenight.core.presenting.presenter import Decision
from gamenight.core.presenting.words import listed, spelled_out
from gamenight.core.rules.bits import members
from gamenight.games.tiny_towns.engine import actions as a
from gamenight.games.tiny_towns.engine import cards as c
from gamenight.games.tiny_towns.engine import town as steps
from gamenight.games.tiny_towns.engine.content import Card
from gamenight.games.tiny_towns.engine.grid import SQUARE_NAMES, count
from gamenight.games.tiny_towns.engine.position import NAMING, SOLO, Position
from gamenight.games.tiny_towns.engine.scoring import score
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.games.tiny_towns.engine.turn import after, options
from gamenight.games.tiny_towns.presenter.catalog import noun, one
from gamenight.games.tiny_towns.presenter.notation import VERBS, Parts, kind_of, parts
from gamenight.games.tiny_towns.presenter.view import resource_id


class Step(TypedDict):
    """What a move does, with what, and where."""

    kind: str
    resource: str | None
    card: str | None
    squares: list[int]


class Move(Step):
    label: str
    points: int
    """The change in the town's score; for a construction, on its best square."""
    enables: list[str]
    """For a cube: the buildings whose patterns it finishes."""
    warning: str | None
    """Why to think twice."""


def decision(s: Position, seat: int) -> Decision:
    if s.phase == NAMING:
        if s.mode == SOLO:
            n = len(s.offer_row)
            cards = f"one of the {spelled_out(n)} resource cards" if n > 1 else "the resource card"
            return Decision("card", f"Choose {cards}.")
        return Decision("name", "As Master Builder, name a resource for everyone.")
    town = s.towns[seat]
    return Decision(steps.STEP_IDS[town.step], _order(town), secret=town.step == steps.KEEPING)


def _order(town: Town) -> str:
    black, monument = noun(town.cards[c.BLACK]), _short(town.monument)
    match town.step:
        case steps.KEEPING:
            return f"Keep one of your {spelled_out(town.content.monuments_dealt)} monuments."
        case steps.TAKING:
            return _order_to_take(town)
        case steps.BUILDING if len(options(town)) == 1:
            return "You have nothing to build. End your round."
        case steps.BUILDING if not town.empty():
            return "Your town is full: build to make room, or finish it for good."
        case steps.BUILDING:
            return "Build a finished pattern, or leave it for later."
        case steps.SITING:
            return f"Choose a square for your {noun(town.card(town.pending))}."
        case steps.MARKING if town.black(c.BARS):
            return f"Mark your {black} with a resource that you will never name again."
        case steps.MARKING:
            return f"Mark your {black} with a resource to exchange when others name it."
        case steps.REPLACING:
            left = town.changes
            return f"Pick a card, then a building for your {monument} to replace ({left} left)."
        case steps.GAINING:
            return f"Your {monument} gives a free building: pick its card, then a square."
        case steps.RESERVING:
            left = town.monument.reserves - count(town.reserved)
            return f"Pick a card for your {monument} to reserve ({left} left)."
    due = listed(one(town.cards[colour]) for colour in members(town.due))
    return f"Your {monument} brings you {due}: choose an empty square."


def _short(monument: Card) -> str:
    """`guild`, `statue`: the last word of a name, or the one before `of`."""
    return monument.name.partition(" of ")[0].rpartition(" ")[2].lower()


def _order_to_take(town: Town) -> str:
    if town.cube == c.NONE:
        return "In this free round, pick any resource and an empty square."
    cube = c.RESOURCE_IDS[town.cube]
    moves = [parts(action, town) for action in options(town)]
    helpers = [noun(town.card_at(m.squares[0])) for m in moves if m.kind in (a.STORE, a.SWAP)]
    if moves[-1].kind == a.CAVERN:
        helpers.append("cavern")
    ways = [f"use your {listed(dict.fromkeys(helpers), 'or')}"] if helpers else []
    if town.foreign and town.marks(c.EXCHANGES) >> town.cube & 1:
        ways.insert(0, f"pick another resource for your {noun(town.cards[c.BLACK])}")
    return ", or ".join([f"Place {cube} on an empty square", *ways]) + "."


def describe(s: Position, seat: int, action: int) -> Move:
    town = s.towns[seat]
    move = parts(action, town)
    later = town if move.kind == a.NAME else after(town, action)
    rival_halls, place = s.rival_halls(seat), s.place(seat)
    now = score(town, rival_halls, place)
    outcomes = [after(later, site) for site in options(later)] if move.kind == a.BUILD else [later]
    finished = [lay.action for lay in later.ready if lay not in town.ready]
    enabled = [card for card in _buildable(later, finished) if move.kind == a.PLACE]
    return {
        "label": _label(town, move),
        **step(town, move),
        "points": max(score(outcome, rival_halls, place) for outcome in outcomes) - now,
        "enables": [card.id for card in enabled],
        "warning": _warning(town) if action == a.DONE else None,
    }


def step(town: Town, move: Parts) -> Step:
    return {
        "kind": VERBS[move.kind],
        "resource": resource_id(move.resource),
        "card": (town.card(town.pending) if move.kind == a.SITE else move.card).id or None,
        "squares": list(move.squares),
    }


def _buildable(town: Town, among: list[int] | None = None) -> list[Card]:
    builds = options(town)[1:] if town.step == steps.BUILDING else []
    return [*dict.fromkeys(town.content.built_by(b) for b in builds if among is None or b in among)]


def _warning(town: Town) -> str | None:
    if town.empty() or not _buildable(town):
        return None
    could = listed(map(one, _buildable(town)), "or")
    return f"Your town is full, so this ends your game. You could build {could} and play on."


def _label(town: Town, move: Parts) -> str:
    resource = resource_id(move.resource)
    where = listed(SQUARE_NAMES[square] for square in move.squares)
    match move.kind:
        case a.NAME:
            return f"Name {resource}"
        case a.PLACE:
            return f"Place {resource} on {where}"
        case a.STORE:
            store = noun(town.card_at(move.squares[0]))
            return f"Store the {resource_id(town.cube)} on the {store} at {where}"
        case a.SWAP:
            store = noun(town.cards[c.BLACK])
            return f"Swap the {resource_id(town.cube)} for {resource} from the {store} at {where}"
        case a.CAVERN:
            return f"Set the {resource_id(town.cube)} aside in the cavern"
        case a.SITE:
            return f"Put the {noun(town.card(town.pending))} on {where}"
        case a.MARK:
            return f"Mark the {noun(town.cards[c.BLACK])} with {resource}"
        case a.REPLACE:
            old = noun(town.card_at(move.squares[0]))
            return f"Replace the {old} at {where} with {one(move.card)}"
        case a.GAIN:
            return f"Put {one(move.card)} on {where}"
        case a.RESERVE:
            return f"Reserve {one(move.card)}"
        case a.KEEP:
            return f"Keep {move.card.name}"
        case a.BUILD:
            return f"Build {one(move.card)} from {where}"
    if town.step == steps.REPLACING:
        return "Replace no more"
    return "End my round" if town.empty() else "Finish my town"


def why_not(s: Position, seat: int, action: int) -> str | None:
    town = s.towns[seat]
    kind = kind_of(action, s.content)
    if s.phase == NAMING:
        if kind != a.NAME:
            return None
        if s.mode == SOLO:
            return "No card of that resource is face up (TT-124)."
        return "That resource marks one of your banks (TT-75)."
    if kind == a.BUILD:
        return _why_not_build(town, s.content.built_by(action))
    move = parts(action, town)
    taken = move.squares and not town.empty() >> move.squares[0] & 1
    if town.step == steps.TAKING:
        return _why_not_take(town, move, bool(taken))
    if kind == a.SITE and town.step == steps.SITING:
        return "A building goes on a square that one of its cubes came from (TT-60, TT-62)."
    if kind == a.MARK and town.step == steps.MARKING:
        return "That resource marks another of your banks (TT-75)."
    if kind == a.REPLACE and town.step == steps.REPLACING:
        return "The guild changes a common building, once, into another colour (TT-80, TT-84)."
    if kind == a.GAIN and taken and town.step in (steps.GAINING, steps.RECEIVING):
        return "That square is not empty."
    if kind == a.KEEP and town.step == steps.KEEPING:
        return "You were not dealt that monument (TT-53)."
    return None


def _why_not_take(town: Town, move: Parts, taken: bool) -> str | None:
    if move.kind == a.PLACE:
        if taken:
            return f"{SQUARE_NAMES[move.squares[0]]} is not empty (TT-55)."
        if town.cube == c.NONE:
            return "That resource marks one of your banks (TT-130)."
        return f"The cube to place is {c.RESOURCE_IDS[town.cube]} (TT-55)."
    if move.kind not in (a.STORE, a.SWAP, a.CAVERN):
        return None
    if not town.foreign:
        return "A cube that you chose yourself must be placed (TT-73)."
    if move.kind == a.CAVERN:
        return "You have no room in a cavern (TT-121)."
    if move.kind == a.SWAP:
        return "A swap brings a different resource out of a warehouse (TT-78)."
    return "No building on that square has room for a cube (TT-78, TT-79)."


def _why_not_build(town: Town, card: Card) -> str | None:
    if town.step == steps.TAKING:
        return "Take the cube first, then build (TT-57)."
    if town.step != steps.BUILDING:
        return None
    if card not in (*town.cards, town.monument):
        return f"{card.name} is not a card that you can build (TT-58)."
    if card is town.monument and town.of(c.MONUMENT):
        return "A monument is constructed only once (TT-58)."
    if card.powers & c.BARS and not town.may_name():
        return "A town has at most five banks (TT-75)."
    return f"Those squares do not hold the pattern of {one(card)} (TT-59)."
