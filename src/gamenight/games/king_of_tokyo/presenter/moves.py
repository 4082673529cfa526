"""Decisions and moves, in words."""

from typing import NotRequired, TypedDict

from gamenight.games.king_of_tokyo import say
from gamenight.games.king_of_tokyo.engine import actions, effects, steps
from gamenight.games.king_of_tokyo.engine.content import NO_CARD
from gamenight.games.king_of_tokyo.engine.damage import rescue
from gamenight.games.king_of_tokyo.engine.deck import sees_top
from gamenight.games.king_of_tokyo.engine.dice import (
    FACES,
    HANDS,
    ONE,
    THREE,
    die,
    faces,
    parts,
    size,
)
from gamenight.games.king_of_tokyo.engine.gains import life_gain
from gamenight.games.king_of_tokyo.engine.market import price
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.rolling import dice_count
from gamenight.games.king_of_tokyo.presenter import outcomes
from gamenight.games.king_of_tokyo.presenter.catalog import (
    Face,
    a_face,
    card_name,
    card_text,
    dice_words,
    face_id,
    face_ids,
    place_name,
    power_name,
)
from gamenight.games.king_of_tokyo.presenter.notation import VERBS
from gamenight.games.king_of_tokyo.presenter.view import obstacle
from gamenight.sdk import SILENCE, Decision, Message, sentences, who

_POWER_USED = {
    actions.DWELL: effects.BACKGROUND_DWELLER,
    actions.DRINK: effects.ENERGY_DRINK,
    actions.SMOKE: effects.SMOKE_CLOUD,
    actions.FLY: effects.WINGS,
    actions.SURVIVE: effects.RAPID_HEALING,
    actions.FREEZE: effects.FREEZE_TIME,
    actions.RAPID_HEAL: effects.RAPID_HEALING,
    actions.RAY: effects.HEALING_RAY,
    actions.PROBE: effects.PSYCHIC_PROBE,
    actions.CULL: effects.HERD_CULLER,
    actions.TWIST: effects.PLOT_TWIST,
    actions.STRETCH: effects.STRETCHY,
}
_POWER_ASKED = {
    steps.MOVE_MIMIC: effects.MIMIC,
    steps.COPYING: effects.MIMIC,
    steps.FLYING: effects.WINGS,
    steps.SNATCHING: effects.OPPORTUNIST,
    steps.SELLING: effects.METAMORPH,
    steps.FREEZING: effects.FREEZE_TIME,
}


class Move(TypedDict):
    label: Message
    verb: str
    """The first word of its name."""
    detail: Message
    """What it leads to."""
    cost: int
    keep: NotRequired[list[Face]]
    face: NotRequired[Face]
    card: NotRequired[str]
    """The card that is bought, sold or copied."""
    using: NotRequired[str]
    """The card that allows the move."""
    to: NotRequired[Face]
    target: NotRequired[int]


def decision(s: Position, seat: int) -> Decision:
    secret = s.asked == steps.BUYING and sees_top(s, seat)
    return Decision(steps.STEP_IDS[s.asked], _question(s, s.monsters[seat]), secret)


def _card(s: Position, m: Monster, block: int) -> Message:
    """The name of the card behind a move, or else behind the decision."""
    return power_name(m, _POWER_USED.get(block, _POWER_ASKED.get(s.asked, effects.MIMIC)))


def _question(s: Position, m: Monster) -> Message:
    if m.incoming:
        hit = say("ask-hit", hit=m.incoming, origin=outcomes.hit_origin(s, m))
        if s.asked == steps.FLYING:
            return sentences(hit, say("ask-wings", card=_card(s, m, -1)))
        return sentences(hit, say("ask-jets" if s.asked == steps.JETTING else "ask-save"))
    match s.asked:
        case steps.ROLLING if s.rolls_left:
            return say("ask-roll", count=s.rolls_left)
        case steps.ROLLING:
            return say("ask-only-roll" if len(s.moves(m.seat)) == 1 else "ask-out-of-rolls")
        case steps.PROBING:
            return say("ask-probe", seat=who(s.active))
        case steps.MODIFYING:
            return say("ask-modify")
        case steps.ORDERING:
            return say("ask-order")
        case steps.HEALING:
            return say("ask-heart", count=s.hearts_left)
        case steps.YIELDING:
            return say("ask-yield", seat=who(s.active), place=place_name(m.place))
        case steps.BUYING:
            return say("ask-buy", energy=m.energy)
    return say(f"ask-{steps.STEP_IDS[s.asked]}", card=_card(s, m, -1))


def describe(s: Position, seat: int, action: int) -> Move:
    block, n = actions.split(action)
    m = s.monsters[seat]
    label, detail = _words(s, m, block, n)
    move = Move(label=label, verb=VERBS[block], detail=detail, cost=_cost(s, m, block, n))
    if block in _POWER_USED:
        move["using"] = s.content.cards[m.source(_POWER_USED[block])].id
    match block:
        case actions.KEEP:
            move["keep"] = face_ids(HANDS[n])
        case actions.BUY | actions.SELL | actions.COPY:
            move["card"] = s.content.cards[n].id
        case actions.TWIST | actions.STRETCH:
            move["face"], move["to"] = face_id(n // FACES), face_id(n % FACES)
        case actions.CULL:
            move["face"], move["to"] = face_id(n), face_id(ONE)
        case actions.PROBE:
            move["face"] = face_id(n)
        case actions.DWELL:
            move["face"] = face_id(THREE)
        case actions.RAY:
            move["target"] = n
    return move


def _cost(s: Position, m: Monster, block: int, n: int) -> int:
    match block:
        case actions.BUY:
            return price(m, n)
        case actions.SWEEP:
            return s.content.sweep_price
        case actions.SURVIVE:
            return rescue(m)[0]
        case actions.COPY if s.asked == steps.MOVE_MIMIC:
            return m.price(effects.MIMIC)
        case actions.DRINK | actions.FLY | actions.RAPID_HEAL | actions.STRETCH:
            return m.price(_POWER_USED[block])
    return 0


def _words(s: Position, m: Monster, block: int, n: int) -> tuple[Message, Message]:
    """A move's label and detail."""
    if s.asked in (steps.ROLLING, steps.PROBING, steps.MODIFYING):
        return _dice_words(s, m, block, n)
    if s.asked in (steps.ORDERING, steps.HEALING):
        return _heart_words(s, m, block, n)
    if s.asked in (steps.JETTING, steps.FLYING, steps.SURVIVING, steps.YIELDING):
        return _defence_words(s, m, block)
    return _card_words(s, m, block, n)


def _dice_words(s: Position, m: Monster, block: int, n: int) -> tuple[Message, Message]:
    match block:
        case actions.KEEP if n:
            kept = dice_words(faces(HANDS[n]))
            return say("move-keep", kept=kept, count=size(s.dice - HANDS[n])), SILENCE
        case actions.KEEP:
            return say("move-roll", count=size(s.dice)), SILENCE
        case actions.DWELL:
            return say("move-dweller"), say("move-dweller.detail", card=_card(s, m, block))
        case actions.DRINK:
            return say("move-drink"), say("move-drink.detail", card=_card(s, m, block))
        case actions.SMOKE:
            return say("move-smoke"), say("move-smoke.detail", card=_card(s, m, block))
        case actions.PROBE:
            return say("move-probe", face=a_face(n)), say("move-probe.detail")
        case actions.CULL | actions.TWIST | actions.STRETCH:
            face, to = (n, ONE) if block == actions.CULL else divmod(n, FACES)
            label = say("move-change", card=_card(s, m, block), face=a_face(face), to=a_face(to))
            return label, outcomes.outcome_text(s, s.dice - die(face) + die(to))
    label = say("move-leave-dice" if block == actions.PASS else "move-stop")
    return label, outcomes.outcome_text(s, s.dice)


def _heart_words(s: Position, m: Monster, block: int, n: int) -> tuple[Message, Message]:
    match block:
        case actions.HEARTS_FIRST:
            return say("move-hearts-first"), say("move-hearts-first.detail")
        case actions.CLAWS_FIRST:
            return say("move-claws-first"), say("move-claws-first.detail")
        case actions.CURE_POISON:
            return say("move-cure-poison"), say("move-cure-poison.detail", count=m.poison)
        case actions.CURE_SHRINK:
            return say("move-cure-shrink"), say("move-cure-shrink.detail", count=m.shrink)
        case actions.RAY:
            patient, each = s.monsters[n], m.price(effects.HEALING_RAY)
            fee = max(0, min(each, patient.energy - each * patient.hearts))
            return say("move-ray", seat=who(n)), say("move-ray.detail", seat=who(n), fee=fee)
    healed = life_gain(m, m.hearts + 1)
    if m.in_tokyo() or healed == life_gain(m, m.hearts):
        why = say("outcome-no-healing" if m.in_tokyo() else "move-waste-heart.detail")
        return say("move-waste-heart"), why
    return say("move-heal"), say("outcome-heal", life=m.life + healed)


def _defence_words(s: Position, m: Monster, block: int) -> tuple[Message, Message]:
    match block:
        case actions.STAY:
            return say("move-stay", place=place_name(m.place)), outcomes.staying(s, m)
        case actions.YIELD:
            return say("move-yield", place=place_name(m.place)), outcomes.yielding(s, m)
        case actions.FLY:
            return say("move-use", card=_card(s, m, block)), say("outcome-wings", life=m.life)
        case actions.SURVIVE:
            left = m.life + rescue(m)[1] - m.incoming
            return say("move-use", card=_card(s, m, block)), say("outcome-survive", life=left)
    return say("move-take-hit"), outcomes.taking(m, m.incoming)


def _card_words(s: Position, m: Monster, block: int, n: int) -> tuple[Message, Message]:
    match block:
        case actions.BUY:
            return say("move-buy", card=card_name(s, n)), outcomes.purchase_warning(m, n)
        case actions.SELL:
            cost = s.content.cards[n].cost
            return say("move-sell", card=card_name(s, n)), say("move-sell.detail", energy=cost)
        case actions.COPY:
            return say("move-copy", card=card_name(s, n)), card_text(s.content, s.content.cards[n])
        case actions.SWEEP:
            return say("move-sweep"), say("move-sweep.detail")
        case actions.RAPID_HEAL:
            life = m.life + life_gain(m, 1)
            return say("move-use", card=_card(s, m, block)), say("outcome-heal", life=life)
        case actions.FREEZE:
            dice = dice_count(m, s.freeze_penalty + 1)
            return say("move-freeze"), say("move-freeze.detail", count=dice)
        case actions.PASS if s.asked == steps.MOVE_MIMIC:
            label = say("move-leave-mimic", card=_card(s, m, block))
            if m.copying == NO_CARD:
                return label, say("move-leave-mimic.blank")
            return label, say("move-leave-mimic.detail", card=card_name(s, m.copying))
        case actions.PASS if s.asked == steps.SNATCHING:
            return say("move-pass"), say("move-pass.detail", seat=who(s.active))
    return say("move-done"), say("move-done.detail", energy=m.energy)


def why_not(s: Position, seat: int, action: int) -> Message | None:
    block, n = actions.split(action)
    m = s.monsters[seat]
    if block in _POWER_USED and not m.has(_POWER_USED[block]):
        return say("refuse-needs-card", card=power_name(m, _POWER_USED[block]))
    if block == actions.KEEP and s.asked == steps.ROLLING:
        if not s.rolls_left:
            return say("refuse-no-roll")
        if HANDS[n] not in parts(s.dice):
            return say("refuse-other-dice", dice=dice_words(faces(s.dice)))
        return say("refuse-keep-all")
    if block == actions.BUY and n < len(s.content.cards):
        held = any(o.holds(n) for o in s.monsters if o is not m)
        seen = n in s.market or (n == s.top and sees_top(s, seat))
        on_offer = seen or (held and m.has(effects.PARASITIC_TENTACLES))
        return obstacle(s, m, n) if on_offer else say("refuse-not-for-sale", card=card_name(s, n))
    if block == actions.SWEEP and s.asked == steps.BUYING and m.energy < s.content.sweep_price:
        return say("refuse-sweep", energy=s.content.sweep_price)
    if block == actions.YIELD:
        return say("refuse-yield")
    return None
