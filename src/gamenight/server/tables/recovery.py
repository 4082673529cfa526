"""Giving a lost seat back with a one-time link, without making it a way to peek at a rival.

Another person asks for the link. It opens only when all the others have agreed and the seat's
owner has had time to refuse, and the log tells of each step.
"""

import hmac

from gamenight.core.messages import say, who
from gamenight.server.errors import Conflict, Forbidden
from gamenight.server.limits import Limits
from gamenight.server.tables import clock
from gamenight.server.tables.model import Draft, Recovery, new_token, token_hash


def request(draft: Draft, number: int, lost: int, token: str, limits: Limits) -> str:
    """Gives the link's key. On one person's word alone, the owner gets far longer.

    The key follows from the asker's `token`, so they can be shown it again though it is not stored.
    """
    draft.playing()
    table, asker = draft.table, draft.person(number)
    if number == lost or set(asker.players) & set(draft.person(lost).players):
        raise Conflict(say("refuse-own-seat"))
    if asked := table.recovery:
        if (asked.seat, asked.lost) != (number, lost):
            raise Conflict(say("refuse-recovery-open"))
        key = _key(token, table.id, asked.opens_at)
        if asked.key_hash != token_hash(key):  # they asked with another token
            asked.key_hash = token_hash(key)
            draft.write()
        return key
    others = table.people(but=[number, lost])
    vouched = any(not set(table.seats[n].players) & set(asker.players) for n in others)
    wait = limits.recovery_seconds if vouched else limits.lone_recovery_seconds
    key = _key(token, table.id, draft.now + wait)
    table.recovery = Recovery(number, lost, others, draft.now + wait, token_hash(key))
    draft.announce("recovery", number, say("recovery-ask", seat=who(number), lost=who(lost)))
    return key


def answer(draft: Draft, number: int, agree: bool) -> None:
    """Anybody's no ends it, the owner's and the asker's too."""
    draft.person(number)
    asked = draft.table.recovery
    if asked is None:
        raise Conflict(say("refuse-no-recovery"))
    if not agree:
        draft.table.recovery = None
        draft.announce("recovery", number, say("recovery-refused", seat=who(number)))
    elif number in asked.waiting:
        asked.waiting.remove(number)
        draft.announce("recovery", number, say("recovery-agreed", seat=who(number)))


def redeem(draft: Draft, key: str, player: str | None, seated: bool) -> tuple[int, str]:
    """Gives the seat and its new token. The owner's player, if it turns up, keeps the seat too."""
    table, asked = draft.table, draft.table.recovery
    if asked is None or asked.key_hash != token_hash(key):
        raise Forbidden(say("refuse-link-void"))
    if seated:
        raise Forbidden(say("refuse-link-not-yours"))
    if player:
        draft.require_welcome(player)
    if asked.waiting:
        raise Conflict(say("refuse-link-unagreed"))
    if draft.now < asked.opens_at:
        minutes = int(asked.opens_at - draft.now) // 60 + 1
        wait = clock.in_words(60 * minutes if minutes < 90 else 3600 * round(minutes / 60))
        raise Conflict(say("refuse-link-early", time=wait))
    seat, token = table.seats[asked.lost], new_token()
    seat.token_hash, table.recovery = token_hash(token), None
    seat.lost, seat.players = seat.players, [*filter(None, [player]), *seat.players]
    table.mark("replaced", asked.lost)
    text = say("recovery-opened", lost=who(asked.lost), seat=who(asked.seat))
    draft.announce("recovery", asked.lost, text)
    return asked.lost, token


def _key(token: str, table_id: str, opens_at: float) -> str:
    return hmac.digest(token.encode(), f"{table_id}/{opens_at}".encode(), "sha256")[:24].hex()
