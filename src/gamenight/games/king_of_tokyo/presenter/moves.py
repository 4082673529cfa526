"""Decisions and moves, in words."""

from typing import NotRequired, TypedDict

from gamenight.core.presenting.presenter import Decision
from gamenight.core.presenting.words import plural, who
from gamenight.games.king_of_tokyo.engine import actions, effects, steps
from gamenight.games.king_of_tokyo.engine.content import NO_CARD
from gamenight.games.king_of_tokyo.engine.damage import rescue
from gamenight.games.king_of_tokyo.engine.deck import sees_top
from gamenight.games.king_of_tokyo.engine.dice import FACES, HANDS, ONE, THREE, die, parts, size
from gamenight.games.king_of_tokyo.engine.gains import life_gain
from gamenight.games.king_of_tokyo.engine.market import price
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.rolling import dice_count
from gamenight.games.king_of_tokyo.presenter import outcomes
from gamenight.games.king_of_tokyo.presenter.catalog import (
    PLACES,
    Face,
    a_face,
    card_name,
    card_text,
    dice_text,
    face_id,
    face_ids,
    power_name,
)
from gamenight.games.king_of_tokyo.presenter.notation import VERBS
from gamenight.games.king_of_tokyo.presenter.view import obstacle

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
    label: str
    verb: str
    """The first word of its name."""
    detail: str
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


def _card(s: Position, m: Monster, block: int) -> str:
    """The name of the card behind a move, or else behind the decision."""
    return power_name(m, _POWER_USED.get(block, _POWER_ASKED.get(s.asked, effects.MIMIC)))


def _question(s: Position, m: Monster) -> str:
    card = _card(s, m, -1)
    if m.incoming:
        hit = f"You face a hit of {m.incoming} from {outcomes.hit_origin(s, m)}."
        asks = {steps.JETTING: "Jet out of Tokyo?", steps.FLYING: f"Use your {card}?"}
        return f"{hit} {asks.get(s.asked, 'Pay to survive it?')}"
    if s.asked == steps.ROLLING and s.rolls_left:
        rolls = plural(s.rolls_left, "roll")
        return f"Keep the dice you like and roll the rest, or stop. {rolls} left."
    if s.asked == steps.ROLLING and len(s.moves(m.seat)) == 1:
        return "There is only one roll a turn. Take these dice."
    return {
        steps.MOVE_MIMIC: f"Keep your {card} as it is, or pay to copy another card.",
        steps.ROLLING: "You are out of rolls. Use a card, or take these dice.",
        steps.PROBING: f"Make {who(s.active)} reroll one die, or pass.",
        steps.MODIFYING: "Change a die with your cards, or take these dice.",
        steps.ORDERING: "Choose which comes first: your hearts or your claws.",
        steps.HEALING: f"Choose a use for a heart ({s.hearts_left} left).",
        steps.YIELDING: f"{who(s.active)} smashed you. Stay in {PLACES[m.place]}, or yield it?",
        steps.BUYING: f"Spend your {m.energy} energy on cards, or end your turn.",
        steps.SNATCHING: f"{card}: buy a card that was just turned up, or pass.",
        steps.COPYING: f"Choose a card for your {card} to copy.",
        steps.SELLING: f"{card}: sell any of your cards, or end your turn.",
        steps.FREEZING: f"{card}: take another turn with one die fewer?",
    }[s.asked]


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


def _words(s: Position, m: Monster, block: int, n: int) -> tuple[str, str]:
    """A move's label and detail."""
    if s.asked in (steps.ROLLING, steps.PROBING, steps.MODIFYING):
        return _dice_words(s, m, block, n)
    if s.asked in (steps.ORDERING, steps.HEALING):
        return _heart_words(s, m, block, n)
    if s.asked in (steps.JETTING, steps.FLYING, steps.SURVIVING, steps.YIELDING):
        return _defence_words(s, m, block)
    return _card_words(s, m, block, n)


def _dice_words(s: Position, m: Monster, block: int, n: int) -> tuple[str, str]:
    card = _card(s, m, block)
    match block:
        case actions.KEEP:
            rolled = plural(size(s.dice - HANDS[n]), "die", "dice")
            return f"Keep {dice_text(HANDS[n])}, roll {rolled}" if n else f"Roll {rolled}", ""
        case actions.DWELL:
            return "Reroll a 3", f"{card}: it is free, and uses no roll."
        case actions.DRINK:
            return "Buy another roll", f"{card} gives one more roll."
        case actions.SMOKE:
            return "Spend a smoke counter", f"{card} gives one more roll."
        case actions.PROBE:
            return f"Reroll {a_face(n)}", "If it lands on a heart, you lose the probe."
        case actions.CULL | actions.TWIST | actions.STRETCH:
            face, to = (n, ONE) if block == actions.CULL else divmod(n, FACES)
            label = f"{card}: turn {a_face(face)} to {a_face(to)}"
            return label, outcomes.outcome_text(s, s.dice - die(face) + die(to))
    label = "Leave the dice alone" if block == actions.PASS else "Take these dice"
    return label, outcomes.outcome_text(s, s.dice)


def _heart_words(s: Position, m: Monster, block: int, n: int) -> tuple[str, str]:
    match block:
        case actions.HEARTS_FIRST:
            return "Hearts first", "Use your hearts, then smash."
        case actions.CLAWS_FIRST:
            return "Claws first", "Smash, then use your hearts from wherever you stand by then."
        case actions.CURE_POISON:
            return "Remove a poison token", f"You have {m.poison}; each costs 1 life a turn."
        case actions.CURE_SHRINK:
            return "Remove a shrink token", f"You have {m.shrink}; each costs you a die."
        case actions.RAY:
            patient, each = s.monsters[n], m.price(effects.HEALING_RAY)
            fee = max(0, min(each, patient.energy - each * patient.hearts))
            return f"Heal {who(n)}", f"{who(n)} heals 1 and pays you {fee} energy."
    healed = life_gain(m, m.hearts + 1)
    if m.in_tokyo() or healed == life_gain(m, m.hearts):
        why = "Hearts do not heal in Tokyo." if m.in_tokyo() else "You have no more life to heal."
        return "Leave it unused", why
    return "Heal yourself", f"You go up to {m.life + healed} life."


def _defence_words(s: Position, m: Monster, block: int) -> tuple[str, str]:
    card = _card(s, m, block)
    match block:
        case actions.STAY:
            return f"Stay in {PLACES[m.place]}", outcomes.staying(s, m)
        case actions.YIELD:
            return f"Yield {PLACES[m.place]}", outcomes.yielding(s, m)
        case actions.FLY:
            return f"Use {card}", f"Stay on {m.life} life, safe until this turn ends."
        case actions.SURVIVE:
            left = m.life + rescue(m)[1] - m.incoming
            return f"Use {card}", f"You survive on {left} life."
    return "Take the hit", outcomes.taking(m, m.incoming)


def _card_words(s: Position, m: Monster, block: int, n: int) -> tuple[str, str]:
    card = _card(s, m, block)
    match block:
        case actions.BUY:
            return f"Buy {card_name(s, n)}", outcomes.purchase_warning(m, n)
        case actions.SELL:
            return (
                f"Sell {card_name(s, n)}",
                f"Discard it and gain {s.content.cards[n].cost} energy.",
            )
        case actions.COPY:
            return f"Copy {card_name(s, n)}", card_text(s.content, s.content.cards[n])
        case actions.SWEEP:
            return "Sweep the market", "Discard all three cards and turn up new ones."
        case actions.RAPID_HEAL:
            return f"Use {card}", f"You go up to {m.life + life_gain(m, 1)} life."
        case actions.FREEZE:
            dice = plural(dice_count(m, s.freeze_penalty + 1), "die", "dice")
            return "Take another turn", f"You roll {dice}."
        case actions.PASS if s.asked == steps.MOVE_MIMIC:
            blank = m.copying == NO_CARD
            return (
                f"Leave {card} as it is",
                f"It copies {'nothing' if blank else card_name(s, m.copying)}.",
            )
        case actions.PASS if s.asked == steps.SNATCHING:
            return "Pass", f"{who(s.active)} goes on buying."
    return "End turn", f"You keep {m.energy} energy."


def why_not(s: Position, seat: int, action: int) -> str | None:
    block, n = actions.split(action)
    m = s.monsters[seat]
    if block in _POWER_USED and not m.has(_POWER_USED[block]):
        return f"That needs {power_name(m, _POWER_USED[block])}."
    if block == actions.KEEP and s.asked == steps.ROLLING:
        if not s.rolls_left:
            return "There is no roll left."
        if HANDS[n] not in parts(s.dice):
            return f"The dice show {dice_text(s.dice)}."
        return "To keep every die, stop."
    if block == actions.BUY and n < len(s.content.cards):
        held = any(o.holds(n) for o in s.monsters if o is not m)
        seen = n in s.market or (n == s.top and sees_top(s, seat))
        on_offer = seen or (held and m.has(effects.PARASITIC_TENTACLES))
        return obstacle(s, m, n) if on_offer else f"{card_name(s, n)} is not for sale."
    if block == actions.SWEEP and s.asked == steps.BUYING and m.energy < s.content.sweep_price:
        return f"A sweep costs {s.content.sweep_price} energy."
    if block == actions.YIELD:
        return "A monster may yield only when a smash has just hurt it in Tokyo."
    return None
