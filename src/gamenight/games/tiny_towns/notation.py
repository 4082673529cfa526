"""The names of squares and moves: `place wood r1c1`, `build well r1c1 r1c2`, `site r1c2`."""

from typing import NamedTuple

from gamenight.games.tiny_towns.engine import actions
from gamenight.games.tiny_towns.engine.cards import CARD_IDS, FIRST_MONUMENT, NONE, RESOURCE_IDS
from gamenight.games.tiny_towns.engine.grid import SIDE, SQUARES, members
from gamenight.games.tiny_towns.engine.patterns import area_built_from, card_built_by

SQUARE_NAMES = [f"r{square // SIDE + 1}c{square % SIDE + 1}" for square in range(SQUARES)]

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
}


class Parts(NamedTuple):
    """An action, taken apart."""

    kind: int
    resource: int = NONE
    card: int = NONE
    squares: tuple[int, ...] = ()


def parts(action: int, in_play: list[int]) -> Parts:
    kind = actions.kind_of(action)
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
            return Parts(kind, card=in_play[which], squares=(square,))
        case actions.RESERVE:
            return Parts(kind, card=in_play[offset])
        case actions.KEEP:
            return Parts(kind, card=FIRST_MONUMENT + offset)
        case actions.BUILD:
            area = tuple(members(area_built_from(action)))
            return Parts(kind, card=card_built_by(action), squares=area)
    return Parts(kind)


def name(action: int, in_play: list[int]) -> str:
    move = parts(action, in_play)
    words = [VERBS[move.kind]]
    if move.resource != NONE:
        words.append(RESOURCE_IDS[move.resource])
    if move.card != NONE:
        words.append(CARD_IDS[move.card])
    return " ".join(words + [SQUARE_NAMES[square] for square in move.squares])


def canonical(text: str) -> str:
    """A pattern's squares may come in any order."""
    words = text.replace(",", " ").split()
    return " ".join(words[:2] + sorted(words[2:])) if words[:1] == ["build"] else text
