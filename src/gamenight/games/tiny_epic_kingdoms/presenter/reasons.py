"""Why a kingdom may not do something, in words for its player."""

from gamenight.core.presenting.words import listed, spelled_out
from gamenight.core.rules.bits import bit, size
from gamenight.games.tiny_epic_kingdoms.engine import tables
from gamenight.games.tiny_epic_kingdoms.engine.economy import (
    affords,
    cost,
    currency,
    lone_meeples,
    purse,
    room,
)
from gamenight.games.tiny_epic_kingdoms.engine.kingdom import Kingdom
from gamenight.games.tiny_epic_kingdoms.engine.movement import (
    enterable,
    full,
    mobile,
    reach,
    unmoved,
)
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.powers import ROAM
from gamenight.games.tiny_epic_kingdoms.engine.strength import highest_bid
from gamenight.games.tiny_epic_kingdoms.engine.turns import performances

_COMPLETE = {
    tables.BUILD: "The tower is complete.",
    tables.RESEARCH: "Every ability is learned.",
    tables.EXPAND: "All {} meeples are in play.",
}


def price(k: Kingdom, deed: int) -> str:
    """`3 ore`, or `3 ore or mana`."""
    accepted = k.powers.swaps[deed] | bit(currency(deed))
    names = [name for i, name in enumerate(tables.RESOURCES) if accepted & bit(i)]
    return f"{cost(k, deed)} {listed(names, 'or')}"


def why_unable(s: Position, k: Kingdom, action: int) -> str | None:
    if performances(s, k, action):
        return None
    if action in (tables.PATROL, tables.QUEST):
        return "No meeple has anywhere to go."
    if action == tables.TRADE:
        return "There is nothing to trade, or no room for it."
    if room(k, action) == 0:
        return _COMPLETE[action].format(spelled_out(s.content.max_population))
    if not affords(k, action):
        return f"Costs {price(k, action)}: {cost(k, action) - sum(purse(k, action))} short."
    return "No meeple is alone in its region."


def why_stuck(s: Position, k: Kingdom, origin: int) -> str | None:
    """Why no patrol or quest, whichever is selected, may start in a region."""
    here = bit(origin)
    if not k.present() & here:
        return "You have no meeple there."
    if not unmoved(s, k).present() & here:
        return "That meeple has just patrolled."
    if not mobile(unmoved(s, k)) & here:
        return "A lying meeple must stand up first, which takes a patrol."
    if s.action == tables.QUEST and not reach(s.board, k, origin, tables.QUEST):
        return "A quest cannot start in an inner region."
    if not reach(s.board, k, origin, s.action) & enterable(s, k):
        return "That meeple has nowhere to go."
    return None


def why_closed(s: Position, k: Kingdom, target: int) -> str | None:
    """Why no patrol, quest or expansion, whichever is selected, may end in a region."""
    here = bit(target)
    if full(s) & here:
        return "That region already holds two meeples."
    if s.action == tables.EXPAND:
        return None if lone_meeples(s, k) & here else "You need a lone meeple of yours there."
    if s.action == tables.QUEST and not (s.board.edge & here or k.powers.gaits & ROAM):
        return "A quest cannot end in an inner region."
    if s.neutrals & here:
        needed, limit = size(s.neutrals), highest_bid(s, k, target, True)
        return f"That war costs {needed}, and you can muster {limit}." if limit < needed else None
    if not s.rivals(k.seat) & here or enterable(s, k) & here:
        return None
    if k.population == 1:
        return "Your last meeple may not attack."
    return "A player's last meeple may not be attacked."


def why_unreachable(s: Position, k: Kingdom, origin: int, target: int) -> str | None:
    if reach(s.board, k, origin, s.action) & bit(target):
        return None
    if s.action == tables.QUEST:
        return "A quest must end on another card."
    if s.board.bordering[origin] & bit(target):
        return "A river is in the way."
    return "A patrol must end in an adjacent region."
