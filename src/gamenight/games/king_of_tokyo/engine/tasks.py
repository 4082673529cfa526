"""The actions that take a step of their own, most of them for a decision (KT-218 to KT-223)."""

from gamenight.games.king_of_tokyo.engine import actions, deck, deeds, market, steps
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.dice import FACES, count
from gamenight.games.king_of_tokyo.engine.evolving import pick_moves
from gamenight.games.king_of_tokyo.engine.extras import NOTHING
from gamenight.games.king_of_tokyo.engine.gains import gain_energy, lose_energy, lose_vp, score
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.piles import insort, minus, plus
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.power import Pending
from gamenight.sdk import NOBODY, NONE


def current(s: Position) -> Pending:
    return s.more().tasks[-1]


def begin(s: Position) -> None:
    task = current(s)
    owner, target, action = s.monsters[task.seat], s.monsters[task.rival], task.power.action
    lapsed = action != v.NUMB and deeds.is_futile(s, task, target)
    if lapsed or not owner.alive() or not target.alive():
        _finish(s)
    elif action == v.FIND_CARD:
        _find(s, owner, _finish(s))
    elif action == v.TRIBUTE:
        _ask(s, target, steps.GIVING)
    elif action in (v.NUMB, v.FREEZE_DIE):
        _ask(s, owner, steps.NAMING)
    else:
        s.more().offered = _turn_up(s, owner, task)
        _ask(s, owner, steps.PICKING)


def _ask(s: Position, monster: Monster, decision: int) -> None:
    allowed = moves(s)
    if len(allowed) > 1:
        s.ask(monster, decision, allowed)
    else:
        answer(s, allowed[0])


def moves(s: Position) -> list[int]:
    task, c = current(s), s.content
    owner, power, cards = s.monsters[task.seat], task.power, s.more().offered
    match power.action:
        case v.TRIBUTE:
            giver = s.monsters[task.rival]
            return [c.extra(actions.GIVE, n) for n in (0, 1) if (giver.vp if n else giver.energy)]
        case v.NUMB:
            return [c.extra(actions.NAME, face) for face in range(FACES)]
        case v.FREEZE_DIE:
            return [c.extra(actions.NAME, face) for face in range(FACES) if count(s.dice, face) > 0]
        case v.PICK_CARD:
            return pick_moves(s, cards)
    affordable = [card for card in cards if deeds.fee(s, owner, power, card) <= owner.energy]
    return [actions.PASS, *pick_moves(s, affordable)]


def _finish(s: Position) -> Pending:
    extras, task = s.more(), current(s)
    extras.tasks, extras.offered = extras.tasks[:-1], NOTHING
    return task


def answer(s: Position, action: int) -> None:
    extras, n = s.more(), s.content.split(action)[1]
    cards, task = extras.offered, _finish(s)
    owner, target, power = s.monsters[task.seat], s.monsters[task.rival], task.power
    if action == actions.PASS:
        return
    match power.action:
        case v.TRIBUTE if n == 0:
            gain_energy(s, owner, lose_energy(s, target, 1, power.card), power.card)
        case v.TRIBUTE:
            score(s, owner, lose_vp(s, target, 1, power.card), power.card)
        case v.NUMB:
            extras.numb = n
            s.gear(target).numbed_by, s.gear(target).numbed_with = NOBODY, NONE
            if s.listener:
                s.tell("numb", owner.seat, face=n, target=target.seat)
        case v.FREEZE_DIE:
            extras.ice, extras.iced_by = n, owner.seat
            if s.listener:
                s.tell("ice", owner.seat, face=n)
        case v.PICK_CARD:
            for card in minus(cards, n):
                insort(s.deck, card)
            _take(s, owner, n)
        case _:
            market.purchase(s, owner, s.content.cards[n], deeds.fee(s, owner, power, n))
            if power.action == v.RENT_CARD and owner.holds(n):
                s.gear(owner).rented = plus(s.gear(owner).rented, n)


def _turn_up(s: Position, owner: Monster, task: Pending) -> list[int]:
    power = task.power
    if power.action == v.RENT_CARD:
        return deeds.rentable(s, owner, power)
    cards = [s.rng.pick(s.discards)] if power.action == v.SALVAGE else []
    while power.action == v.PICK_CARD and len(cards) < power.amount and deck.can_spare(s):
        insort(cards, deck.draw(s))
    if s.listener:
        s.tell("turn-up", owner.seat, cards=cards)
    return cards


def _find(s: Position, owner: Monster, task: Pending) -> None:
    """KT-219."""
    passed: list[int] = []
    found = NONE
    for _ in range(len(s.deck)):
        card = s.content.cards[deck.draw(s)]
        if card.keep and card.cost <= task.power.amount:
            found = card.number
            break
        passed.append(card.number)
        insort(s.discards, card.number)
    if len(passed) > 0 and s.listener:
        s.tell("turn-up", owner.seat, cards=passed)
    if found != NONE:
        _take(s, owner, found)


def _take(s: Position, monster: Monster, number: int) -> None:
    if s.listener:
        s.tell("take", monster.seat, card=number)
    card = s.content.cards[number]
    market.receive(s, monster, card, card.counters)
