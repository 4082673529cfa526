"""Every kind of event, with its fields and its sentence; and how the game ended."""

from typing import Any

from gamenight.core.presenting.old_narration import COUNT, FLAG, SEAT, SEATS, Slot, declared, event
from gamenight.core.presenting.words import listed, plural, spelled_out, who
from gamenight.core.rules.state import NOBODY
from gamenight.games.king_of_tokyo.engine import steps
from gamenight.games.king_of_tokyo.engine.limits import MOST_MOVES
from gamenight.games.king_of_tokyo.engine.monster import OUTSIDE, PLACE_IDS
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.scoring import champion
from gamenight.games.king_of_tokyo.presenter.catalog import (
    PLACES,
    Face,
    a_face,
    card_name,
    dice_text,
    face_id,
    face_ids,
)
from gamenight.games.king_of_tokyo.presenter.outcomes import hit_origin
from gamenight.games.king_of_tokyo.presenter.view import (
    MonsterView,
    Place,
    View,
    card_id,
    monster_view,
    view,
)

_CAUSES = {
    steps.BY_DICE: ("dice", "from the dice"),
    steps.BY_ENTERING: ("entering", "for entering Tokyo"),
    steps.BY_HOLDING: ("holding", "for holding Tokyo"),
}

CARD = Slot(str, card_id, card_name)
CARDS = Slot(list[str], lambda s, cards: [card_id(s, card) for card in cards])
CAUSE = Slot(
    str,
    lambda s, n: _CAUSES[n][0] if n in _CAUSES else card_id(s, n),
    lambda s, n: _CAUSES[n][1] if n in _CAUSES else f"from {card_name(s, n)}",
)
LOSS = Slot(int, lambda s, n: -n)
FACE = Slot(Face, lambda s, face: face_id(face), lambda s, face: a_face(face))
HAND = Slot(list[Face], lambda s, hand: face_ids(hand), lambda s, hand: dice_text(hand))
FACES = Slot(
    list[Face],
    lambda s, faces: [face_id(face) for face in faces],
    lambda s, faces: " ".join(f"[{face_id(face)}]" for face in faces),
)
PLACE = Slot(Place, lambda s, place: PLACE_IDS[place], lambda s, place: PLACES[place])
MONSTER = Slot(MonsterView, lambda s, seat: monster_view(s, s.monsters[seat]))
TABLE = Slot(View, lambda s, _: view(s, NOBODY))
"""As a spectator sees it just then. One move can end a turn and roll the next one's dice."""
_DICE = {"kept": HAND, "rolled": HAND, "rolls_left": COUNT}


def _tokens(e: Any) -> str:
    kinds = {"poison token": e.poison, "shrink token": e.shrink}
    return listed(plural(n, kind) for kind, n in kinds.items() if n)


def _die(s: Position, e: Any) -> str:
    return "{seat} uses {card}: {face} %s {to}." % ("is rerolled to" if e.by_chance else "becomes")


def _hit(s: Position, e: Any) -> str:
    return "{seat} takes {change} from " + hit_origin(s, s.monsters[e.seat]) + ": {life} life left."


def _shift(s: Position, e: Any) -> str:
    return "{seat} must leave Tokyo." if e.place == OUTSIDE else "{seat} moves to {place}."


def _bay_closes(s: Position, e: Any) -> str:
    return f"With fewer than {spelled_out(s.content.bay_crowd)} monsters left, Tokyo Bay closes."


def _buy(s: Position, e: Any) -> str:
    origin = " off the deck" if e.card == s.top else "[ from {seller}]"
    return "{seat} buys {card}" + origin + " for {price} energy."


def _mimic(s: Position) -> str:
    return "{seat}'s " + card_name(s, s.content.mimic)


EVENTS = declared(
    event("turn", lambda s, e: "{seat} takes an extra turn." if e.extra else "It is {seat}'s turn.",
          extra=FLAG, monster=MONSTER),
    event("turn-end", table=TABLE),
    event("roll", "{seat} [keeps {kept} and ]rolls {rolled}.", **_DICE),
    event("no-dice", "{seat} has no dice to roll."),
    event("extra-roll", "{seat} uses {card} for another roll.", card=CARD),
    event("die", _die, card=CARD, face=FACE, to=FACE, by_chance=FLAG, **_DICE),
    event("final-dice", **_DICE),
    event("vp", "{seat} scores {change} VP {cause}.", change=COUNT, cause=CAUSE),
    event("energy", "{seat} gains {change} energy {cause}.", change=COUNT, cause=CAUSE),
    event("heal", "{seat} heals {change} life {cause}.", change=COUNT, cause=CAUSE),
    event("lose-vp", "{seat} loses {change} VP to {card}.", change=LOSS, card=CARD),
    event("lose-energy", "{seat} loses {change} energy to {card}.", change=LOSS, card=CARD),
    event("spend", change=LOSS, card=CARD),
    event("smash", lambda s, e: "" if e.targets else "{seat}'s claws find nobody to smash.",
          change=COUNT, targets=SEATS),
    event("hit", _hit, change=LOSS, source=SEAT, life=COUNT),
    event("block", "{seat} avoids a hit of {damage} with {card}.", damage=COUNT, card=CARD),
    event("camouflage", "{seat}'s {card} rolls {rolled} and cancels {cancelled}.",
          card=CARD, rolled=FACES, cancelled=COUNT),
    event("tokens", lambda s, e: "{seat} gets " + _tokens(e) + ".",
          poison=COUNT, shrink=COUNT, source=SEAT),
    event("cure", lambda s, e: "{seat} removes " + _tokens(e) + ".", poison=COUNT, shrink=COUNT),
    event("enter", "{seat} enters {place}.", place=PLACE),
    event("stay", "{seat} stays in {place}.", place=PLACE),
    event("yield", "{seat} yields {place}.", place=PLACE),
    event("shift", _shift, origin=PLACE, place=PLACE),
    event("bay-closes", _bay_closes),
    event("reborn", "{seat} falls, but it has a child, which starts afresh.", life=COUNT),
    event("eliminated", "{seat} is eliminated."),
    event("sweep", "{seat} sweeps the market.", cards=CARDS, price=COUNT),
    event("reshuffle", "The discards are shuffled into a new deck.", cards=COUNT),
    event("reveal", "{card} is turned up.", card=CARD, slot=COUNT),
    event("peek", "{seat} sees {card} on top of the deck.", card=CARD).secret(),
    event("buy", _buy, card=CARD, price=COUNT, seller=SEAT, slot=Slot(int | None)),
    event("sell", "{seat} sells {card} for {price} energy.", card=CARD, price=COUNT),
    event("discard", "{seat}'s {card} is used up.", card=CARD),
    event("mimic", lambda s, e: _mimic(s) + " copies {card}.", card=CARD),
    event("blank", lambda s, e: "With {card} gone, " + _mimic(s) + " is blank.", card=CARD),
)  # fmt: skip


def _limit(s: Position) -> str:
    if s.out_of_moves():
        return f"{MOST_MOVES:,} moves"
    if s.turn >= s.content.max_turns:
        return plural(s.content.max_turns, "turn")
    return f"{s.idle_turns} turns with nothing to decide"


def ending(s: Position) -> str:
    goal = s.content.winning_vp
    winners = listed(who(seat) for seat in s.result().winners)
    if s.living() == 0:
        return "No monster is left standing, so nobody wins."
    if s.living() == 1:
        return f"{winners} is the last monster standing."
    best = champion(s)
    if best == NOBODY:
        return f"Play stops after {_limit(s)}: the most VP, then life, go to {winners}."
    reached = f"{winners} rules Tokyo with {s.monsters[best].vp} victory points."
    if sum(m.alive() and m.vp >= goal for m in s.monsters) == 1:
        return reached
    rule = "the active one" if best == s.active else "the most VP, then seat order,"
    return f"{reached} Among monsters on {goal} or more, {rule} wins."
