"""Every kind of event, with its fields; and how the game ended."""

from functools import partial
from typing import Any

from gamenight.games.king_of_tokyo import say
from gamenight.games.king_of_tokyo.engine import steps
from gamenight.games.king_of_tokyo.engine.content import NO_CARD
from gamenight.games.king_of_tokyo.engine.dice import faces
from gamenight.games.king_of_tokyo.engine.limits import MOST_MOVES
from gamenight.games.king_of_tokyo.engine.monster import OUTSIDE, PLACE_IDS
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.scoring import champion
from gamenight.games.king_of_tokyo.presenter.catalog import (
    Face,
    a_face,
    card_name,
    dice_words,
    face_id,
    face_ids,
    monster_name,
    place_name,
    wild_words,
)
from gamenight.games.king_of_tokyo.presenter.outcomes import hit_origin
from gamenight.games.king_of_tokyo.presenter.view import (
    Place,
    Snapshot,
    Standing,
    card_id,
    snapshot,
    standing,
)
from gamenight.sdk import (
    COUNT,
    FLAG,
    NOBODY,
    SEAT,
    SEATS,
    SILENCE,
    Message,
    Slot,
    declared,
    event,
    sentences,
    who,
)

_CAUSES = {steps.BY_DICE: "dice", steps.BY_ENTERING: "entering", steps.BY_HOLDING: "holding"}

CARD = Slot(str, card_id, card_name)
ANY_CARD = Slot(str | None, card_id)
CARDS = Slot(list[str], lambda s, cards: [card_id(s, card) for card in cards])
CAUSE = Slot(str, lambda s, n: _CAUSES.get(n) or card_id(s, n))
LOSS = Slot(int, lambda s, n: -n)
FACE = Slot(Face, lambda s, face: face_id(face), lambda s, face: a_face(face))
HAND = Slot(list[Face], lambda s, n: face_ids(n), lambda s, n: dice_words(faces(n)) or None)
FACES = Slot(
    list[Face], lambda s, shown: [*map(face_id, shown)], lambda s, shown: dice_words(shown)
)
PLACE = Slot(Place, lambda s, place: PLACE_IDS[place], lambda s, place: place_name(place))
MONSTER = Slot(Standing, lambda s, seat: standing(s, s.monsters[seat]))
TABLE = Slot(Snapshot, lambda s, _: snapshot(s))
"""As a spectator sees it just then. One move can end a turn and roll the next one's dice."""
NAMED_CARDS = Slot(
    list[str],
    lambda s, cards: [card_id(s, card) for card in cards],
    lambda s, cards: [card_name(s, card) for card in cards] or None,
)
_DICE = {"kept": HAND, "rolled": HAND, "rolls_left": COUNT}


def _gain(id: str, s: Position, e: Any) -> Message:
    cause = _CAUSES.get(e.cause, "card")
    card = card_name(s, e.cause) if cause == "card" else None
    return say(id, seat=who(e.seat), change=e.change, cause=cause, card=card)


def _tokens(id: str, s: Position, e: Any) -> Message:
    kinds = {"amount-poison": e.poison, "amount-shrink": e.shrink}
    tokens = [say(kind, value=n) for kind, n in kinds.items() if n]
    if e.card == NO_CARD:
        return say("event-cure", seat=who(e.seat), tokens=tokens)
    return say(id, seat=who(e.seat), tokens=tokens, card=card_name(s, e.card))


def _smash(s: Position, e: Any) -> Message:
    return SILENCE if e.targets else say("event-smash-nobody", seat=who(e.seat))


def _hit(s: Position, e: Any) -> Message:
    origin = hit_origin(s, s.monsters[e.seat])
    return say("event-hit", seat=who(e.seat), change=e.change, origin=origin, life=e.life)


def _cultists(s: Position, e: Any) -> Message:
    id = "event-cultists" if e.change > 0 else "event-cultists.spent"
    return say(id, seat=who(e.seat), count=abs(e.change))


def _shift(s: Position, e: Any) -> Message:
    if e.place == OUTSIDE:
        return say("event-shift-out", seat=who(e.seat))
    return say("event-shift", seat=who(e.seat), place=place_name(e.place))


def _buy(s: Position, e: Any) -> Message:
    seat, card = who(e.seat), card_name(s, e.card)
    if e.seller != NOBODY:
        return say("event-buy-held", seat=seat, card=card, seller=who(e.seller), price=e.price)
    return say(
        "event-buy-top" if e.card == s.top else "event-buy", seat=seat, card=card, price=e.price
    )


EVENTS = declared(
    event("turn", extra=FLAG, monster=MONSTER),
    event("turn-end", table=TABLE),
    event("roll", **_DICE),
    event("no-dice"),
    event("extra-roll", card=CARD, count=COUNT),
    event("use", card=CARD),
    event("claws", change=COUNT, card=CARD),
    event("counters", card=CARD, count=COUNT),
    event("die", card=CARD, face=FACE, to=FACE, by_chance=FLAG, **_DICE),
    event("final-dice", **_DICE),
    event("vp", partial(_gain, "event-vp"), change=COUNT, cause=CAUSE),
    event("energy", partial(_gain, "event-energy"), change=COUNT, cause=CAUSE),
    event("heal", partial(_gain, "event-heal"), change=COUNT, cause=CAUSE),
    event("lose-vp", change=LOSS, card=CARD),
    event("lose-energy", change=LOSS, card=CARD),
    event("lose-life", change=LOSS, card=CARD),
    event("spend", change=LOSS, card=CARD),
    event("smash", _smash, change=COUNT, targets=SEATS),
    event("hit", _hit, change=LOSS, source=SEAT, life=COUNT),
    event("block", damage=COUNT, card=CARD),
    event("camouflage", card=CARD, rolled=FACES, cancelled=COUNT),
    event(
        "tokens",
        partial(_tokens, "event-tokens"),
        poison=COUNT,
        shrink=COUNT,
        source=SEAT,
        card=CARD,
    ),
    event("cure", partial(_tokens, "event-shed"), poison=COUNT, shrink=COUNT, card=ANY_CARD),
    event("enter", place=PLACE),
    event("stay", place=PLACE),
    event("yield", place=PLACE),
    event("shift", _shift, origin=PLACE, place=PLACE),
    event("bay-closes", lambda s, e: say("event-bay-closes", count=s.content.bay_crowd)),
    event("reborn", life=COUNT, card=CARD),
    event("eliminated"),
    event("sweep", cards=CARDS, price=COUNT),
    event("reshuffle", cards=COUNT),
    event("reveal", card=CARD, slot=COUNT),
    event("peek", card=CARD).secret(),
    event("buy", _buy, card=CARD, price=COUNT, seller=SEAT, slot=Slot(int | None)),
    event("sell", card=CARD, price=COUNT),
    event("discard", card=CARD),
    event("mimic", card=CARD, copier=CARD),
    event("blank", card=CARD, copier=CARD),
    event("become", monster=Slot(int, words=lambda s, kind: monster_name(kind))),
    event("evolve", discarded=NAMED_CARDS),
    event("evolution", card=CARD).secret(),
    event("play", card=CARD),
    event("take", card=CARD),
    event("turn-up", cards=NAMED_CARDS),
    event("trial", card=CARD, rolled=FACES),
    event("target", source=SEAT, card=CARD),
    event("numbed", source=SEAT, card=CARD),
    event("numb", face=FACE, target=SEAT),
    event("ice", face=FACE),
    event("win", card=CARD),
    event("wickedness", change=COUNT, total=COUNT),
    event("cultists", _cultists, change=COUNT, card=CARD),
    event("climb", card=CARD, source=SEAT),
    event("berserk"),
    event("calm"),
    event("wild", side=Slot(int, words=lambda s, side: wild_words(s.content, side))),
)


def _stopped(s: Position, winners: list[str]) -> Message:
    if s.out_of_moves():
        return say("ending-moves", count=MOST_MOVES, winners=winners)
    if s.turn >= s.content.max_turns:
        return say("ending-turns", count=s.content.max_turns, winners=winners)
    return say("ending-idle", count=s.idle_turns, winners=winners)


def ending(s: Position) -> Message:
    goal = s.content.winning_vp
    winners = [who(seat) for seat in s.result().winners]
    if s.extras is not None and s.extras.winner != NOBODY:
        return say("ending-card", seat=winners[0], card=card_name(s, s.extras.won_with))
    if s.living() == 0:
        return say("ending-nobody")
    if s.living() == 1:
        return say("ending-last-standing", seat=winners[0])
    best = champion(s)
    if best == NOBODY:
        return _stopped(s, winners)
    reached = say("ending-vp", seat=who(best), vp=s.monsters[best].vp)
    if sum(m.alive() and m.vp >= goal for m in s.monsters) == 1:
        return reached
    rule = say("ending-tie-active" if best == s.active else "ending-tie-most", goal=goal)
    return sentences(reached, rule)
