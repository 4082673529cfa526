"""Decisions and moves, in words."""

from typing import NotRequired, TypedDict

from gamenight.games.king_of_tokyo import say
from gamenight.games.king_of_tokyo.engine import actions, choices, steps
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.card import COMMON, PLAIN
from gamenight.games.king_of_tokyo.engine.conditions import allows, number, price
from gamenight.games.king_of_tokyo.engine.content import NO_CARD
from gamenight.games.king_of_tokyo.engine.damage import rescue, source
from gamenight.games.king_of_tokyo.engine.deck import sees_top
from gamenight.games.king_of_tokyo.engine.dice import (
    HANDS,
    faces,
    parts,
    size,
)
from gamenight.games.king_of_tokyo.engine.feats import dice_life
from gamenight.games.king_of_tokyo.engine.flow import offers
from gamenight.games.king_of_tokyo.engine.gains import life_gain
from gamenight.games.king_of_tokyo.engine.harm import full_hit
from gamenight.games.king_of_tokyo.engine.market import loot
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.power import Pending, Power
from gamenight.games.king_of_tokyo.engine.rolling import dice_count, has_wild
from gamenight.games.king_of_tokyo.presenter import extra_moves, outcomes, windows
from gamenight.games.king_of_tokyo.presenter.catalog import (
    WORDING,
    Face,
    a_face,
    card_name,
    card_text,
    card_with,
    dice_words,
    face_id,
    face_ids,
    place_name,
    power_text,
)
from gamenight.games.king_of_tokyo.presenter.notation import VERBS
from gamenight.games.king_of_tokyo.presenter.view import obstacle
from gamenight.sdk import NONE, SILENCE, Decision, Message, sentences, who

_ALLOWED_BY_A_NUMBER = {steps.SNATCHING: v.BUY_FRESH, steps.SELLING: v.SELL_CARDS}
_OF_ABILITIES = (
    *(actions.DWELL, actions.DRINK, actions.SMOKE, actions.PROBE, actions.CULL, actions.TWIST),
    *(actions.STRETCH, actions.SHIELD, actions.SURVIVE, actions.MEND, actions.FREEZE),
)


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
    wild: NotRequired[bool]
    """Whether a keep has the berserk die."""
    monster: NotRequired[int]
    brief: NotRequired[Message]
    """What tells it from the card's other moves."""
    aside: NotRequired[bool]
    """It is a module's, and beside the point of the decision."""


def decision(s: Position, seat: int) -> Decision:
    m = s.monsters[seat]
    secret = (s.asked == steps.BUYING and sees_top(s, seat)) or extra_moves.shows_a_secret(s, m)
    return Decision(steps.STEP_IDS[s.asked], _question(s, m), secret)


def _question(s: Position, m: Monster) -> Message:
    if s.asked == steps.PLAYING or (not m.incoming and windows.is_for_the_hand(s, m)):
        return extra_moves.hand_question(s, m)
    if s.asked in extra_moves.DECISIONS:
        return extra_moves.question(s, m)
    if m.incoming:
        hit = say("ask-hit", hit=_hit(s, m), origin=outcomes.hit_origin(s, m))
        if s.asked == steps.DEFENDING:
            shown = [offer.power for offer in offers(s, m) if not offer.power.from_hand]
            cards = dict.fromkeys(card_name(s, power.card) for power in shown)
            ask = say("ask-defend", cards=cards) if cards else extra_moves.hand_question(s, m)
            return sentences(hit, ask)
        return sentences(hit, say("ask-escape" if s.asked == steps.ESCAPING else "ask-save"))
    if s.asked in steps.IN_LINE:
        power = s.pending[0].power
        card = card_name(s, power.card)
        if s.content.cards[power.card].sort != PLAIN:
            return extra_moves.ability_question(s, s.pending[0])
        if power.is_novel:
            return say("ask-use", card=card, text=power_text(s.content, power))
        if s.asked != steps.PROBING:
            return say(f"ask-{steps.STEP_IDS[s.asked]}", card=card)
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
        case steps.BUYING if extra_moves.has_only_abilities(s, m):
            return say("ask-use-or-end")
        case steps.BUYING:
            return say("ask-buy", energy=m.energy)
    card = card_name(s, source(s, m, _ALLOWED_BY_A_NUMBER[s.asked]))
    return say(f"ask-{steps.STEP_IDS[s.asked]}", card=card)


def _hit(s: Position, m: Monster) -> int:
    """By the time of a rescue, any extra damage is in it."""
    return m.incoming if s.asked == steps.SURVIVING else full_hit(s, m)


def describe(s: Position, seat: int, action: int) -> Move:
    block, n = s.content.split(action)
    m = s.monsters[seat]
    if block in _OF_ABILITIES or block == actions.USE:
        return _use(s, m, choices.chosen(offers(s, m), action), action)
    label, detail = _words(s, m, block, n)
    move = Move(label=label, verb=VERBS[block], detail=detail, cost=_cost(s, m, block, n))
    match block:
        case actions.KEEP | actions.HOLD | actions.ROLL_WILD:
            move["keep"] = face_ids(s.dice if block == actions.ROLL_WILD else HANDS[n])
            if has_wild(s):
                move["wild"] = block == actions.HOLD
        case actions.CHOOSE:
            move["monster"] = n
        case actions.NAME:
            move["face"] = face_id(n)
        case actions.BUY | actions.SELL | actions.COPY | actions.PICK:
            move["card"] = s.content.cards[n].id
        case actions.RAY:
            move["using"], move["target"] = s.content.cards[source(s, m, v.HEART_FEE)].id, n
    return move


def _cost(s: Position, m: Monster, block: int, n: int) -> int:
    match block:
        case actions.BUY:
            return price(s, m, n)
        case actions.SWEEP:
            return s.content.sweep_price
        case actions.COPY:
            return s.pending[0].power.price
    return extra_moves.cost(s, m, block, n)


def _use(s: Position, m: Monster, offer: Pending, action: int) -> Move:
    power = offer.power
    uses = rescue(s, offer)[0] if s.asked == steps.SURVIVING else 1
    if power.changes_a_die():
        label, detail = _die_words(s, power, action)
    else:
        label, detail = extra_moves.ability_words(s, offer) or _ability_words(s, m, offer)
    other_prices = [
        WORDING.amount(name, uses * n)
        for name, n in power.ability.written.get("pay", {}).items()
        if name != "energy" and power.is_novel
    ]
    if other_prices:
        label = say("move-for", move=label, price=other_prices)
    verb = "play" if power.from_hand else VERBS[s.content.split(action)[0]]
    move = Move(label=label, verb=verb, detail=detail, cost=uses * power.price)
    move["using"] = s.content.cards[power.card].id
    busy = s.asked in (steps.ROLLING, steps.BUYING, steps.YIELDING)
    if busy and s.content.cards[power.card].sort != PLAIN and not power.changes_a_die():
        move["aside"] = True
        if s.content.cards[power.card].sort == COMMON:
            move["brief"] = WORDING.effect(power.ability.written)
    if power.changes_a_die():
        face, to = power.faces_of(action)
        move["face"] = face_id(face)
        if to != NONE:
            move["to"] = face_id(to)
    return move


def _die_words(s: Position, power: Power, action: int) -> tuple[Message, Message]:
    card, (face, to) = card_name(s, power.card), power.faces_of(action)
    if to != NONE:
        label = say("move-change", card=card, face=a_face(face), to=a_face(to))
        if power.action == v.TURN_DICE:
            label = say(
                "move-change-all", card=card, face=say(f"face-{face_id(face)}"), to=a_face(to)
            )
        return label, outcomes.outcome_text(s, choices.changed(s.dice, power, face, to))
    label = say("move-reroll", face=a_face(face))
    if power.is_novel:
        return label, say("card-says", card=card, text=power_text(s.content, power))
    return label, say(
        "move-reroll.free" if power.when == v.ROLLING else "move-reroll.risk", card=card
    )


def _ability_words(s: Position, m: Monster, offer: Pending) -> tuple[Message, Message]:
    power = offer.power
    card = card_name(s, power.card)
    label = say("move-use", card=card)
    if s.asked == steps.SURVIVING:
        return label, say("outcome-survive", life=m.life + rescue(s, offer)[1] - m.incoming)
    match power.move:
        case actions.DRINK:
            return say("move-buy-roll"), say("move-buy-roll.detail", card=card)
        case actions.SMOKE:
            return say("move-spend-counter"), say("move-buy-roll.detail", card=card)
        case actions.SHIELD:
            return label, say("outcome-shield", life=m.life)
        case actions.MEND:
            return label, say("outcome-heal", life=m.life + life_gain(s, m, 1))
        case actions.FREEZE:
            dice = dice_count(s, m, s.freeze_penalty + 1)
            return say("move-freeze"), say("move-freeze.detail", count=dice)
    return label, say("move-use.detail", effect=WORDING.effect(power.ability.written))


def _words(s: Position, m: Monster, block: int, n: int) -> tuple[Message, Message]:
    """A move's label and detail."""
    if block in extra_moves.BLOCKS or s.asked in extra_moves.DECISIONS:
        return extra_moves.words(s, m, block, n)
    if s.asked in (steps.ROLLING, steps.PROBING, steps.MODIFYING):
        return _dice_words(s, block, n)
    if s.asked in (steps.ORDERING, steps.HEALING):
        return _heart_words(s, m, block, n)
    if s.asked in (steps.ESCAPING, steps.DEFENDING, steps.SURVIVING, steps.YIELDING):
        return _defence_words(s, m, block)
    return _card_words(s, m, block, n)


def _dice_words(s: Position, block: int, n: int) -> tuple[Message, Message]:
    match block:
        case actions.KEEP if n:
            kept = dice_words(faces(HANDS[n]))
            return say("move-keep", kept=kept, count=size(s.dice - HANDS[n]) + has_wild(s)), SILENCE
        case actions.KEEP:
            return say("move-roll", count=size(s.dice) + has_wild(s)), SILENCE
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
            patient, each = s.monsters[n], number(s, m, v.HEART_FEE)
            fee = max(0, min(each, patient.energy - each * patient.hearts))
            return say("move-ray", seat=who(n)), say("move-ray.detail", seat=who(n), fee=fee)
    healed = life_gain(s, m, dice_life(s, m.hearts + 1))
    if m.in_tokyo() or healed == life_gain(s, m, dice_life(s, m.hearts)):
        why = say("outcome-no-healing" if m.in_tokyo() else "move-waste-heart.detail")
        return say("move-waste-heart"), why
    return say("move-heal"), say("outcome-heal", life=m.life + healed)


def _defence_words(s: Position, m: Monster, block: int) -> tuple[Message, Message]:
    match block:
        case actions.STAY:
            return say("move-stay", place=place_name(m.place)), outcomes.staying(s, m)
        case actions.YIELD:
            return say("move-yield", place=place_name(m.place)), outcomes.yielding(s, m)
    return say("move-take-hit"), outcomes.taking(s, m, _hit(s, m))


def _card_words(s: Position, m: Monster, block: int, n: int) -> tuple[Message, Message]:
    match block:
        case actions.BUY if _is_loot(s, n):
            return say("move-steal", card=card_name(s, n)), say("move-steal.detail")
        case actions.BUY:
            return say("move-buy", card=card_name(s, n)), outcomes.purchase_warning(s, m, n)
        case actions.SELL:
            cost = s.content.cards[n].cost
            return say("move-sell", card=card_name(s, n)), say("move-sell.detail", energy=cost)
        case actions.COPY:
            return say("move-copy", card=card_name(s, n)), card_text(s.content.cards[n])
        case actions.SWEEP:
            return say("move-sweep"), say("move-sweep.detail")
        case actions.PASS if s.asked == steps.RECOPYING:
            copier = s.pending[0].power.carrier
            label, card = say("move-leave-copy", card=card_name(s, copier)), m.cards.copying(copier)
            if card == NO_CARD:
                return label, say("move-leave-copy.blank")
            return label, say("move-leave-copy.detail", card=card_name(s, card))
        case actions.PASS if s.asked == steps.USING:
            return say("move-pass"), say(
                "move-pass.unused", card=card_name(s, s.pending[0].power.card)
            )
        case actions.PASS if s.asked == steps.SNATCHING:
            return say("move-pass"), say("move-pass.detail", seat=who(s.active))
    return say("move-done"), say("move-done.detail", energy=m.energy)


def _is_loot(s: Position, card: int) -> bool:
    return s.extras is not None and card in loot(s)


def why_not(s: Position, seat: int, action: int) -> Message | None:
    block, n = s.content.split(action)
    m = s.monsters[seat]
    if block == actions.USE and n < len(s.content.uses):
        power = s.content.uses[n]
        return say("card-says", card=card_name(s, power.card), text=power_text(s.content, power))
    if block in _OF_ABILITIES and m.cards.cheapest(block) is None:
        return say("refuse-needs-card", card=card_with(s.content, block))
    if block == actions.KEEP and s.asked == steps.ROLLING:
        if not s.rolls_left:
            return say("refuse-no-roll")
        if HANDS[n] not in parts(s.dice):
            return say("refuse-other-dice", dice=dice_words(faces(s.dice)))
        return say("refuse-keep-all")
    if block == actions.BUY and n < len(s.content.cards):
        held = any(o.holds(n) for o in s.monsters if o is not m)
        seen = n in s.market or (n == s.top and sees_top(s, seat))
        on_offer = seen or _is_loot(s, n) or (held and allows(s, m, v.BUY_HELD))
        return obstacle(s, m, n) if on_offer else say("refuse-not-for-sale", card=card_name(s, n))
    if block == actions.SWEEP and s.asked == steps.BUYING and m.energy < s.content.sweep_price:
        return say("refuse-sweep", energy=s.content.sweep_price)
    if block == actions.YIELD:
        return say("refuse-yield")
    return None
