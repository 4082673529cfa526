"""The names of squares and moves: `place wood r1c1`, `build well r1c1 r1c2`, `site r1c2`."""

from typing import NamedTuple

from gamenight.games.tiny_towns.engine import actions
from gamenight.games.tiny_towns.engine.cards import COLOUR_IDS, NONE, RESOURCE_IDS
from gamenight.games.tiny_towns.engine.content import NO_CARD, Card, Content
from gamenight.games.tiny_towns.engine.grid import SQUARE_NAMES, SQUARES
from gamenight.games.tiny_towns.engine.position import Position
from gamenight.games.tiny_towns.engine.shops import fetched_by
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.sdk import NOBODY, members

_MODULAR = 1 << 20
"""Added to where a module's range starts, so that its kind is the same under any content."""
SOW = _MODULAR + actions.SOW
PAY = _MODULAR + actions.PAY
STOCK = _MODULAR + actions.STOCK
LAY = _MODULAR + actions.LAY
SELL = _MODULAR + actions.SELL
FETCH = _MODULAR + actions.FETCH

VERBS = {
    actions.DONE: "done",
    actions.NAME: "name",
    actions.PLACE: "place",
    actions.STORE: "store",
    actions.SWAP: "swap",
    actions.CAVERN: "cavern",
    actions.SITE: "site",
    actions.MARK: "mark",
    actions.REPLACE: "replace",
    actions.GAIN: "gain",
    actions.RESERVE: "reserve",
    actions.KEEP: "keep",
    actions.BUILD: "build",
    SOW: "sow",
    PAY: "pay",
    STOCK: "stock",
    LAY: "lay",
    SELL: "sell",
    FETCH: "fetch",
}


class Parts(NamedTuple):
    """An action, taken apart."""

    kind: int
    resource: int = NONE
    card: Card = NO_CARD
    squares: tuple[int, ...] = ()
    seat: int = NOBODY


def kind_of(action: int, content: Content) -> int:
    """The start of the action's range."""
    if action >= content.modular:
        return max(k for k in VERBS if k <= action - content.modular + _MODULAR)
    return actions.KEEP if action >= content.builds_end else max(k for k in VERBS if k <= action)


def parts(action: int, town: Town) -> Parts:
    kind = kind_of(action, town.content)
    if kind >= _MODULAR:
        return _modular_parts(action, kind, town)
    offset = action - kind
    which, square = divmod(offset, SQUARES)
    match kind:
        case actions.NAME | actions.MARK:
            return Parts(kind, resource=offset)
        case actions.PLACE | actions.SWAP:
            return Parts(kind, resource=which, squares=(square,))
        case actions.STORE | actions.SITE:
            return Parts(kind, squares=(square,))
        case actions.REPLACE | actions.GAIN:
            return Parts(kind, card=town.cards[which], squares=(square,))
        case actions.RESERVE:
            return Parts(kind, card=town.cards[offset])
        case actions.KEEP:
            return Parts(kind, card=town.content.kept_by(action))
        case actions.BUILD:
            area = tuple(members(town.content.area_of(action)))
            return Parts(kind, card=town.content.built_by(action), squares=area)
    return Parts(kind)


def _modular_parts(action: int, kind: int, town: Town) -> Parts:
    offset = action - town.content.modular + _MODULAR - kind
    if kind == FETCH:
        seat, resource, square = fetched_by(town, action)
        return Parts(kind, resource, squares=(square,), seat=seat)
    if kind == STOCK:
        return Parts(kind, resource=offset)
    return Parts(kind, squares=() if kind == PAY else (offset,))


def name(s: Position, action: int) -> str:
    return _spelt(parts(action, s.towns[0]))


def meaning(content: Content, action: int) -> str | None:
    """Without a position, a card that is not built or kept goes by its colour."""
    kind = kind_of(action, content)
    if kind in (actions.REPLACE, actions.GAIN):
        colour, square = divmod(action - kind, SQUARES)
        return f"{VERBS[kind]} {COLOUR_IDS[colour]} {SQUARE_NAMES[square]}"
    if kind == actions.RESERVE:
        return f"reserve {COLOUR_IDS[action - kind]}"
    try:
        return _spelt(parts(action, Town(content, [])))
    except IndexError:  # each card has room for more areas than most patterns cover
        return None


def _spelt(move: Parts) -> str:
    words = [VERBS[move.kind]]
    if move.resource != NONE:
        words.append(RESOURCE_IDS[move.resource])
    if move.card is not NO_CARD:
        words.append(move.card.id)
    if move.seat != NOBODY:
        words.append(str(move.seat))
    return " ".join(words + [SQUARE_NAMES[square] for square in move.squares])


def canonical(s: Position, text: str) -> str:
    """A pattern's squares may come in any order."""
    words = text.replace(",", " ").split()
    return " ".join(words[:2] + sorted(words[2:])) if words[:1] == ["build"] else text
