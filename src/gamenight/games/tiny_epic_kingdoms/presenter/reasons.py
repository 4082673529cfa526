"""Why a kingdom may not do something, in words for its player."""

from gamenight.games.tiny_epic_kingdoms import say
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
from gamenight.games.tiny_epic_kingdoms.engine.strength import highest_bid
from gamenight.games.tiny_epic_kingdoms.engine.tables import ROAM
from gamenight.games.tiny_epic_kingdoms.engine.turns import performances
from gamenight.games.tiny_epic_kingdoms.presenter.wording import resource_name, some
from gamenight.sdk import Message, bit, size


def price(k: Kingdom, deed: int) -> Message:
    """`3 ore`, or `3 ore or mana`."""
    accepted = k.powers.swaps[deed] | bit(currency(deed))
    first, *others = (name for i, name in enumerate(tables.RESOURCES) if accepted & bit(i))
    amount = some(first, cost(k, deed))
    return say("any-of", items=[amount, *map(resource_name, others)]) if others else amount


def why_unable(s: Position, k: Kingdom, action: int) -> Message | None:
    if performances(s, k, action):
        return None
    if action in (tables.PATROL, tables.QUEST):
        return say("why-all-stuck")
    if action == tables.TRADE:
        return say("why-no-trade")
    if room(k, action) == 0:
        if action == tables.EXPAND:
            return say("why-all-in-play", count=s.content.max_population)
        return say("why-tower-complete" if action == tables.BUILD else "why-all-learned")
    if not affords(k, action):
        return say(
            "why-short", price=price(k, action), short=cost(k, action) - sum(purse(k, action))
        )
    return say("why-none-alone")


def why_stuck(s: Position, k: Kingdom, origin: int) -> Message | None:
    """Why no patrol or quest, whichever is selected, may start in a region."""
    here = bit(origin)
    if not k.present() & here:
        return say("why-no-meeple")
    if not unmoved(s, k).present() & here:
        return say("why-just-patrolled")
    if not mobile(unmoved(s, k)) & here:
        return say("why-lying")
    if s.action == tables.QUEST and not reach(s.board, k, origin, tables.QUEST):
        return say("why-inner-origin")
    if not reach(s.board, k, origin, s.action) & enterable(s, k):
        return say("why-stuck")
    return None


def why_closed(s: Position, k: Kingdom, target: int) -> Message | None:
    """Why no patrol, quest or expansion, whichever is selected, may end in a region."""
    here = bit(target)
    if full(s) & here:
        return say("why-full")
    if s.action == tables.EXPAND:
        return None if lone_meeples(s, k) & here else say("why-not-alone")
    if s.action == tables.QUEST and not (s.board.edge & here or k.powers.gaits & ROAM):
        return say("why-inner-target")
    if s.neutrals & here:
        needed, limit = size(s.neutrals), highest_bid(s, k, target, True)
        return say("why-too-weak", cost=needed, limit=limit) if limit < needed else None
    if not s.rivals(k.seat) & here or enterable(s, k) & here:
        return None
    if k.population == 1:
        return say("why-last-attacker")
    return say("why-last-defender")


def why_unreachable(s: Position, k: Kingdom, origin: int, target: int) -> Message | None:
    if reach(s.board, k, origin, s.action) & bit(target):
        return None
    if s.action == tables.QUEST:
        return say("why-same-card")
    if s.board.bordering[origin] & bit(target):
        return say("why-river")
    return say("why-too-far")
