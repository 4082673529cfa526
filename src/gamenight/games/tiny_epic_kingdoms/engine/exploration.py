"""Turning up exploration tokens (TEK-73 to TEK-83)."""

from gamenight.games.tiny_epic_kingdoms.engine.actions import FLEE, PAY, bundle
from gamenight.games.tiny_epic_kingdoms.engine.content import Token
from gamenight.games.tiny_epic_kingdoms.engine.economy import mixes, receive, trigger
from gamenight.games.tiny_epic_kingdoms.engine.kingdom import Kingdom
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.steps import BE_ROBBED, FACE_DRAGON
from gamenight.games.tiny_epic_kingdoms.engine.strength import debt_payments
from gamenight.games.tiny_epic_kingdoms.engine.tables import EXPLORE
from gamenight.sdk import bit


def explore(s: Position, k: Kingdom, region: int) -> None:
    """Resolve the token, if any, in a region that a meeple has just reached."""
    if s.face_down & bit(region) == 0:
        return
    s.face_down &= ~bit(region)
    s.pool = s.pool.copy()
    kind = s.rng.take(s.pool)
    token = s.content.tokens[kind]
    if s.listener:
        s.tell("token", k.seat, token=kind, target=region)
    trigger(s, k, EXPLORE)
    if token.fort:
        s.forts |= bit(region)
    elif token.debt > 0:
        s.push(FACE_DRAGON, k.seat, kind)
    elif token.points > 0:
        k.kept = [*k.kept, kind]
    else:
        s.discarded += 1
    if token.loss > 0:
        s.push(BE_ROBBED, k.seat, kind)
    if token.gain.total() > 0:
        receive(s, k, token.gain, EXPLORE)


def losses(k: Kingdom, token: Token) -> list[int]:
    """TEK-82."""
    return mixes(PAY, min(token.loss, k.ore + k.mana + k.food), k.ore, k.mana, k.food)


def dragon_options(k: Kingdom, token: Token) -> list[int]:
    return [FLEE, *debt_payments(k, token.debt)]


def face_dragon(s: Position, k: Kingdom, kind: int, action: int) -> None:
    """TEK-83."""
    payment = bundle(0, 0, k.food) if action == FLEE else action - PAY
    k.pay(payment)
    if action == FLEE:
        s.discarded += 1
        if s.listener:
            s.tell("flee", k.seat, paid=payment, token=kind)
    else:
        k.kept = [*k.kept, kind]
        if s.listener:
            s.tell("slay", k.seat, paid=payment, token=kind)
