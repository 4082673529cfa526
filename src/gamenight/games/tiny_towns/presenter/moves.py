"""Decisions and moves in words, with what each move would do."""

from typing import TypedDict

from gamenight.games.tiny_towns import say
from gamenight.games.tiny_towns.engine import actions as a
from gamenight.games.tiny_towns.engine import cards as c
from gamenight.games.tiny_towns.engine import town as steps
from gamenight.games.tiny_towns.engine import vocabulary as v
from gamenight.games.tiny_towns.engine.coins import capacity
from gamenight.games.tiny_towns.engine.constructing import constructions
from gamenight.games.tiny_towns.engine.content import Card
from gamenight.games.tiny_towns.engine.grid import SQUARE_NAMES, first
from gamenight.games.tiny_towns.engine.position import NAMING, SOLO, Position
from gamenight.games.tiny_towns.engine.powers import having
from gamenight.games.tiny_towns.engine.scoring import score
from gamenight.games.tiny_towns.engine.shops import bring_home
from gamenight.games.tiny_towns.engine.taking import is_bought, may_buy
from gamenight.games.tiny_towns.engine.tasks import left_to_reserve, takes_free_cube
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.games.tiny_towns.engine.turn import after, options, unmarked
from gamenight.games.tiny_towns.presenter import coin_moves, names
from gamenight.games.tiny_towns.presenter.names import noun, one
from gamenight.games.tiny_towns.presenter.notation import FETCH, SELL, VERBS, Parts, kind_of, parts
from gamenight.games.tiny_towns.presenter.view import resource_id
from gamenight.sdk import Decision, Message, members, seat_or_none


class Step(TypedDict):
    """What a move does, with what, and where."""

    kind: str
    resource: str | None
    card: str | None
    squares: list[int]


class Move(Step):
    label: Message
    points: int
    """The change in the town's score; for a construction, on its best square."""
    coins: int
    """The change in its chest, with any coin that comes as the round closes."""
    price: int
    """The coins that a cube costs."""
    rival: int | None
    """The seat whose cube it takes."""
    enables: list[str]
    """For a cube: the buildings whose patterns it finishes."""
    warning: Message | None
    """Why to think twice."""


def decision(s: Position, seat: int) -> Decision:
    if s.phase == NAMING:
        if s.mode == SOLO:
            return Decision("card", say("decide-card", count=len(s.offer_row)))
        fetches = s.moves(seat)[-1] >= a.PLACE
        return Decision("name", say("decide-name-or-fetch" if fetches else "decide-name"))
    town = s.towns[seat]
    order = coin_moves.order(town) or _order(town)
    return Decision(steps.STEP_IDS[town.step], order, secret=town.step == steps.KEEPING)


def _order(town: Town) -> Message:
    source = names.short(town.card(town.source))
    match town.step:
        case steps.KEEPING:
            return say("decide-keep", count=town.content.monuments_dealt)
        case steps.TAKING if takes_free_cube(town):
            return say("decide-free-cube", card=source)
        case steps.TAKING:
            return _order_to_take(town)
        case steps.BUILDING if len(options(town)) == 1:
            return say("decide-end")
        case steps.BUILDING if not town.empty():
            return say("decide-full")
        case steps.BUILDING:
            return say("decide-build")
        case steps.SITING:
            return say("decide-site", card=noun(town.card(town.pending)))
        case steps.MARKING if _to_mark(town).has(v.BARS):
            return say("decide-bar", card=noun(_to_mark(town)))
        case steps.MARKING:
            return say("decide-exchange", card=noun(_to_mark(town)))
        case steps.REPLACING:
            return say("decide-replace", monument=source, left=town.changes)
        case steps.GAINING:
            return say("decide-gain", monument=source)
        case steps.RESERVING:
            return say("decide-reserve", monument=source, left=left_to_reserve(town))
    due = [one(town.cards[colour]) for colour in members(town.due)]
    return say("decide-receive", monument=names.short(_watcher(town)), cards=due)


def _to_mark(town: Town) -> Card:
    return town.card_at(first(unmarked(town)))


def _watcher(town: Town) -> Card:
    """A card that reserves, and one that still stands if there is any."""
    standing = [town.card_at(square) for square in members(town.built)]
    return next((card for card in standing + town.cards if card.does(v.RESERVE)), town.monument)


def _order_to_take(town: Town) -> Message:
    if town.cube == c.NONE:
        return say("decide-free")
    cube = names.resource(town.cube)
    moves = [parts(action, town) for action in options(town)]
    storing = (a.STORE, a.SWAP, SELL)
    helpers = [noun(town.card_at(m.squares[0])) for m in moves if m.kind in storing]
    if any(move.kind == a.CAVERN for move in moves):
        helpers.append(say("cavern-noun"))
    stores = [*dict.fromkeys(helpers)]
    exchanging = [n for n in members(having(town, v.EXCHANGES)) if town.cube in town.held[n]]
    if town.foreign and may_buy(town) and not exchanging:
        price = town.content.coins.resource_price
        if stores:
            return say("decide-take.or-buy-or-store", resource=cube, count=price, stores=stores)
        return say("decide-take.or-buy", resource=cube, count=price)
    if not (town.foreign and exchanging):
        if stores:
            return say("decide-take.or-store", resource=cube, stores=stores)
        return say("decide-take", resource=cube)
    factory = noun(town.card_at(exchanging[0]))
    if stores:
        return say("decide-take.or-both", resource=cube, card=factory, stores=stores)
    return say("decide-take.or-exchange", resource=cube, card=factory)


def describe(s: Position, seat: int, action: int) -> Move:
    town = s.towns[seat]
    move = parts(action, town)
    later = town.copy() if s.phase == NAMING else after(town, action)
    if move.kind == FETCH:
        bring_home(later, action)
    rivals, place = s.rivals(seat), s.place(seat)
    now = score(town, rivals, place)
    best = max(_outcomes(later), key=lambda outcome: score(outcome, rivals, place))
    bought = move.kind == a.PLACE and is_bought(town, move.resource)
    finished = [lay.action for lay in later.ready if lay not in town.ready]
    enabled = [card for card in _buildable(later, finished) if move.kind == a.PLACE]
    return {
        "label": coin_moves.label(town, move) or _label(town, move),
        **step(town, move),
        "points": score(best, rivals, place) - now,
        "coins": _coins(best) - _coins(town),
        "price": s.content.coins.resource_price if bought else 0,
        "rival": seat_or_none(move.seat),
        "enables": [card.id for card in enabled],
        "warning": _warning(town) if action == a.DONE else None,
    }


def _outcomes(town: Town) -> list[Town]:
    """The town, with any building that is on its way put up in every possible manner."""
    if town.pending == c.NONE:
        return [town]
    return [each for action in options(town) for each in _outcomes(after(town, action))]


def _coins(town: Town) -> int:
    return min(capacity(town), town.chest.coins + town.chest.due) if town.chest else 0


def step(town: Town, move: Parts) -> Step:
    return {
        "kind": VERBS[move.kind],
        "resource": resource_id(move.resource),
        "card": (town.card(town.pending) if move.kind == a.SITE else move.card).id or None,
        "squares": list(move.squares),
    }


def _buildable(town: Town, among: list[int] | None = None) -> list[Card]:
    builds = constructions(town)[1:] if town.step in (steps.BUILDING, steps.DOUBLING) else []
    return [*dict.fromkeys(town.content.built_by(b) for b in builds if among is None or b in among)]


def _warning(town: Town) -> Message | None:
    if town.empty() or not _buildable(town):
        return None
    return say("warning-full", cards=map(one, _buildable(town)))


def _label(town: Town, move: Parts) -> Message:
    cube = town.cube if move.kind in (a.STORE, a.CAVERN) else move.resource
    resource = None if cube == c.NONE else names.resource(cube)
    where = [SQUARE_NAMES[square] for square in move.squares]
    match move.kind:
        case a.NAME:
            return say("move-name", resource=resource)
        case a.PLACE:
            return say("move-place", resource=resource, square=where)
        case a.STORE:
            store = noun(town.card_at(move.squares[0]))
            return say("move-store", resource=resource, card=store, square=where)
        case a.SWAP:
            old, store = names.resource(town.cube), noun(town.card_at(move.squares[0]))
            return say("move-swap", old=old, resource=resource, card=store, square=where)
        case a.CAVERN:
            return say("move-cavern", resource=resource)
        case a.SITE:
            return say("move-site", card=noun(town.card(town.pending)), square=where)
        case a.MARK:
            return say("move-mark", card=noun(_to_mark(town)), resource=resource)
        case a.REPLACE:
            old = noun(town.card_at(move.squares[0]))
            return say("move-replace", old=old, square=where, card=one(move.card))
        case a.GAIN:
            return say("move-gain", card=one(move.card), square=where)
        case a.RESERVE:
            return say("move-reserve", card=one(move.card))
        case a.KEEP:
            return say("move-keep", monument=names.name(move.card))
        case a.BUILD:
            return say("move-build", card=one(move.card), squares=where)
    if town.step == steps.REPLACING:
        return say("move-stop-replacing")
    return say("move-end-round") if town.empty() else say("move-finish")


def why_not(s: Position, seat: int, action: int) -> Message | None:
    town = s.towns[seat]
    kind = kind_of(action, s.content)
    if kind != a.BUILD and (why := coin_moves.why_not(town, parts(action, town))):
        return why
    if s.phase == NAMING:
        if kind != a.NAME:
            return None
        if s.mode == SOLO:
            return say("refuse-not-face-up")
        return say("refuse-barred")
    if kind == a.BUILD:
        return _why_not_build(town, s.content.built_by(action))
    move = parts(action, town)
    taken = move.squares and not town.empty() >> move.squares[0] & 1
    if town.step == steps.TAKING:
        return _why_not_take(town, move, bool(taken))
    if kind == a.SITE and town.step == steps.SITING:
        return say("refuse-site")
    if kind == a.MARK and town.step == steps.MARKING:
        return say("refuse-mark")
    if kind == a.REPLACE and town.step == steps.REPLACING:
        return say("refuse-replace")
    if kind == a.GAIN and taken and town.step in (steps.GAINING, steps.RECEIVING):
        return say("refuse-gain")
    if kind in (a.GAIN, a.RESERVE) and town.step in (steps.GAINING, steps.RESERVING):
        return say("refuse-not-on-offer")
    if kind == a.KEEP and town.step == steps.KEEPING:
        return say("refuse-keep")
    return None


def _why_not_take(town: Town, move: Parts, taken: bool) -> Message | None:
    if move.kind == a.PLACE:
        if taken:
            return say("refuse-taken", square=SQUARE_NAMES[move.squares[0]])
        if town.cube == c.NONE:
            return say("refuse-barred-free")
        return say("refuse-other-cube", resource=names.resource(town.cube))
    if move.kind not in (a.STORE, a.SWAP, a.CAVERN):
        return None
    if not town.foreign:
        return say("refuse-own-cube")
    if move.kind == a.CAVERN:
        return say("refuse-cavern")
    if move.kind == a.SWAP:
        return say("refuse-swap")
    return say("refuse-store")


def _why_not_build(town: Town, card: Card) -> Message | None:
    if town.step == steps.TAKING:
        return say("refuse-build-early")
    if town.step != steps.BUILDING:
        return None
    if card not in (*town.cards, town.monument):
        return say("refuse-card", card=names.name(card))
    if card is town.monument and town.of(c.MONUMENT):
        return say("refuse-second-monument")
    if card.has(v.BARS) and not town.may_name():
        return say("refuse-sixth-bank")
    return coin_moves.why_not_build(town, card) or say("refuse-pattern", card=one(card))
