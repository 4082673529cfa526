"""The actions that need `Extras`, and when each would do nothing (KT-213 to KT-224)."""

from gamenight.games.king_of_tokyo.engine import actions, deck, owning, steps, tokyo
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.conditions import price
from gamenight.games.king_of_tokyo.engine.dice import FACES
from gamenight.games.king_of_tokyo.engine.extras import NO_TASKS
from gamenight.games.king_of_tokyo.engine.gains import lose_vp, within_bounds
from gamenight.games.king_of_tokyo.engine.limits import MOST_BLOCKING_DICE
from gamenight.games.king_of_tokyo.engine.monster import OUTSIDE, Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.power import Pending, Power
from gamenight.sdk import NOBODY, NONE


def act(s: Position, pending: Pending, target: Monster) -> None:
    power, extras = pending.power, s.more()
    if is_futile(s, pending, target):
        return
    match power.action:
        case v.FLEE:
            tokyo.stay_or_yield(s, target, actions.YIELD)
            target.flying, target.shield = True, power.card
        case v.SPARE:
            s.gear(target).spared += power.amount
        case v.ROLL_TO_HIT:
            _roll_to_hit(s, pending, target)
        case v.TARGET:
            extras.target = target.seat
            if s.listener:
                s.tell("target", target.seat, source=pending.seat, card=power.card)
        case v.NUMB:
            s.gear(target).numbed_by, s.gear(target).numbed_with = pending.seat, power.key
            if s.listener:
                s.tell("numbed", target.seat, source=pending.seat, card=power.card)
        case v.FORCE_YIELD:
            tokyo.leave(s, target)
        case v.TAKE_PLACE:
            tokyo.enter_if_vacant(s, target)
            s.stack = [step for step in s.stack if step != steps.ENTER]
        case v.WAGER:
            extras.wagers = [*extras.wagers, power.key]
        case v.END_TURN:
            s.stack, extras.tasks = [steps.CLOSING], NO_TASKS
            s.pending = [each for each in s.pending if not each.power.asks]
        case v.FORFEIT:
            lose_vp(s, target, target.vp, power.card)
        case v.WIN:
            extras.winner, extras.won_with = target.seat, power.card
            if s.listener:
                s.tell("win", target.seat, card=power.card)
        case _ if power.action >= v.FIND_CARD:
            set_task(s, Pending(power, pending.seat, target.seat, 1))


def set_task(s: Position, task: Pending) -> None:
    """Its `rival` is whom it is done to."""
    s.more().tasks = [*s.more().tasks, task]
    s.stack.append(steps.TASK)


def is_futile(s: Position, pending: Pending, target: Monster) -> bool:
    power, extras = pending.power, s.more()
    match power.action:
        case v.FLEE:
            smashed = s.smashed >> target.seat & 1 == 1
            return not (smashed and target.in_tokyo()) or tokyo.is_pinned(s, target)
        case v.TARGET:
            return extras.target == target.seat
        case v.NUMB:
            away = [gear for gear in extras.gear if gear.numbed_with == power.key]
            return len(away) > 0 or s.gear(target).numbed_by != NOBODY
        case v.FORCE_YIELD:
            return not target.in_tokyo() or tokyo.is_pinned(s, target)
        case v.ENTER_TOKYO | v.TAKE_PLACE if power.when == v.VACANCY:
            return target.in_tokyo() or tokyo.vacancy(s) == OUTSIDE
        case v.END_TURN:
            return steps.FIRST_ROLL not in s.stack
        case v.WIN:
            return extras.winner != NOBODY
        case v.PLAY:
            return s.content.cards[power.card].copies_cards and _has_nothing_to_copy(
                s, target, power
            )
        case v.SWEEP_MARKET:
            return not s.with_cards
        case v.FIND_CARD | v.PICK_CARD:
            return not deck.can_spare(s)
        case v.RENT_CARD:
            return len(rentable(s, target, power)) == 0
        case v.SALVAGE:
            return len(s.discards) == 0
        case v.TRIBUTE:
            return target.vp + target.energy == 0
        case v.FREEZE_DIE:
            return s.dice == 0 or extras.ice != NONE
    return False


def _has_nothing_to_copy(s: Position, owner: Monster, play: Power) -> bool:
    for power in s.content.cards[play.card].powers:
        if power.action == v.COPY_EVOLUTION:
            return len(owning.copy_moves(s, owner, power)) == 0
    return False


def fee(s: Position, buyer: Monster, power: Power, card: int) -> int:
    """The price of a card that a task offers (KT-220, KT-221)."""
    if power.action == v.RENT_CARD:
        return (price(s, buyer, card) + 1) // 2
    return max(0, price(s, buyer, card) - power.amount) if power.action == v.SALVAGE else 0


def rentable(s: Position, buyer: Monster, power: Power) -> list[int]:
    if len(s.gear(buyer).rented) >= power.amount:
        return []
    keeps = [card for card in s.market if s.content.cards[card].keep]
    return sorted([card for card in keeps if fee(s, buyer, power, card) <= buyer.energy])


def _roll_to_hit(s: Position, pending: Pending, target: Monster) -> None:
    """KT-214."""
    faces = sorted([s.rng.below(FACES) for _ in range(min(pending.times, MOST_BLOCKING_DICE))])
    target.incoming += within_bounds(target.incoming, faces.count(pending.power.face))
    if s.listener:
        s.tell("trial", pending.seat, card=pending.power.card, rolled=faces)
