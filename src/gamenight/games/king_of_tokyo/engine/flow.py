"""Sends each step, decision and answer to its rule."""

from gamenight.games.king_of_tokyo.engine import (
    choices,
    damage,
    dealing,
    evolving,
    falling,
    feats,
    market,
    playing,
    resolving,
    rolling,
    steps,
    tasks,
    tokyo,
    triggers,
    turns,
)
from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.power import Pending


def advance(s: Position) -> None:
    """Run steps until someone must decide. The stack runs out only when the game ends."""
    extras = s.extras
    while s.movers == 0 and s.stack:
        if extras is not None and extras.shaken and steps.DAMAGE not in s.stack:
            extras.shaken = False
            falling.fall_if_down(s)
        elif len(s.pending) == 0 or s.stack[-1] == steps.DAMAGE:  # KT-97
            run(s, s.stack.pop())
        elif s.pending[0].power.opens_hand:
            playing.open_window(s)
        else:
            choices.take_next(s)
    if len(s.set_off) > 0:
        triggers.close_chain(s)
    if extras is not None and s.movers != 0:
        seat = s.first_mover()
        further = playing.further_offers(s, s.monsters[seat])
        if len(further) > 0:
            s.offer(seat, choices.with_offers(s, s.moves(seat), further))


def run(s: Position, step: int) -> None:
    match step:
        case steps.FIRST_ROLL:
            rolling.first_roll(s)
        case steps.SCORE_DICE:
            resolving.score_dice(s)
        case steps.MODIFYING:
            rolling.offer_to_modify(s)
        case steps.HEALING:
            resolving.offer_hearts(s)
        case steps.SMASH:
            resolving.smash(s)
        case steps.DAMAGE:
            damage.resolve_hits(s)
        case steps.YIELDING:
            tokyo.offer_to_yield(s)
        case steps.ENTER:
            tokyo.must_enter(s)
        case steps.REPLACING:
            tokyo.replace(s)
        case steps.BUYING:
            market.offer_to_buy(s)
        case steps.RESTOCK:
            market.restock(s)
        case steps.SELLING:
            turns.offer_to_sell(s)
        case steps.TURN_END:
            turns.end_turn(s)
        case steps.FREEZING:
            turns.after_turn(s)
        case steps.NEXT_TURN:
            turns.next_turn(s)
        case steps.ROLLING:
            rolling.offer_to_roll(s)
        case steps.PLAN:
            resolving.offer_orders(s)
        case steps.POISON:
            damage.suffer_poison(s, s.me())
        case _:
            _run_extra(s, step)


def _run_extra(s: Position, step: int) -> None:
    match step:
        case steps.FEATS:
            feats.earn(s)
        case steps.CHARGE:
            resolving.charge(s)
        case steps.VACANT:
            tokyo.offer_vacancy(s)
        case steps.CLOSING:
            turns.close_turn(s)
        case steps.LAST_CALL:
            playing.last_call(s)
        case steps.CLAIMING:
            feats.offer_tiles(s)
        case steps.AIM:
            resolving.aim(s)
        case steps.SKULL:
            feats.suffer_skulls(s)
        case steps.TASK:
            tasks.begin(s)
        case steps.EVOLVING:
            evolving.evolve(s, s.me() if s.turn > 0 else dealing.next_served(s))
        case steps.CHOOSING:
            dealing.offer_monsters(s)
        case steps.DRESSING:
            dealing.offer_costumes(s)
        case steps.BEGIN:
            dealing.begin(s)


def options(s: Position, monster: Monster) -> list[int]:
    moves = own_moves(s, monster)
    if s.extras is None:
        return moves
    return choices.with_offers(s, moves, playing.further_offers(s, monster))


def own_moves(s: Position, monster: Monster) -> list[int]:
    """The decision's, without evolutions and what may be done at any time."""
    match s.asked:
        case steps.ROLLING:
            return rolling.roll_moves(s)
        case steps.BUYING:
            return market.buy_moves(s)
        case steps.YIELDING | steps.ESCAPING:
            return tokyo.STAY_OR_YIELD
        case steps.HEALING:
            return resolving.heart_moves(s)
        case steps.MODIFYING:
            return rolling.modify_moves(s)
        case steps.ORDERING:
            return resolving.ORDERS
        case steps.DEFENDING:
            return damage.defence_moves(s, monster)
        case steps.SURVIVING:
            return damage.rescue_moves(s, monster)
        case steps.SNATCHING:
            return market.snatch_moves(s, monster)
        case steps.SELLING:
            return turns.sell_moves(s)
        case steps.CHOOSING:
            return dealing.monster_moves(s)
        case steps.DRESSING | steps.EVOLVING:
            return evolving.pick_moves(s, s.more().offered)
        case steps.PLAYING:
            return playing.ONLY_PASS
        case steps.CLAIMING:
            return feats.tile_moves(s)
        case steps.PICKING | steps.NAMING | steps.GIVING:
            return tasks.moves(s)
    return choices.pending_moves(s)


def offers(s: Position, m: Monster) -> list[Pending]:
    """The abilities among the moves of the decision."""
    own = _own_offers(s, m)
    return own if s.extras is None else own + playing.further_offers(s, m)


def _own_offers(s: Position, m: Monster) -> list[Pending]:
    match s.asked:
        case steps.ROLLING:
            return rolling.roll_offers(s)
        case steps.MODIFYING:
            return rolling.modify_offers(s)
        case steps.BUYING:
            return choices.offers(s, m, v.BUYING)
        case steps.DEFENDING:
            return choices.offers(s, m, v.HIT)
        case steps.SURVIVING:
            return damage.rescues(s, m)
    return s.pending[:1] if s.asked in steps.IN_LINE else []


def answer(s: Position, monster: Monster, action: int) -> None:
    if s.content.first_use <= action < s.content.first_extra:
        power = s.content.uses[action - s.content.first_use]
        if power.from_hand or power.when == v.ANY_TIME:
            _interject(s, choices.chosen(playing.further_offers(s, monster), action), action)
            return
    _count_move(s)
    match s.asked:
        case steps.ROLLING:
            rolling.roll_on(s, action)
        case steps.BUYING:
            market.shop(s, monster, action)
        case steps.YIELDING:
            tokyo.stay_or_yield(s, monster, action)
        case steps.HEALING:
            resolving.assign_heart(s, monster, action)
        case steps.MODIFYING:
            rolling.modify(s, action)
        case steps.ORDERING:
            resolving.plan_the_rest(s, action)
        case steps.ESCAPING:
            damage.answer_escape(s, monster, action)
        case steps.DEFENDING:
            damage.answer_defence(s, monster, action)
        case steps.SURVIVING:
            damage.answer_rescue(s, monster, action)
        case steps.SNATCHING:
            market.snatch(s, monster, action)
        case steps.SELLING:
            turns.sell(s, monster, action)
        case steps.CHOOSING:
            dealing.become(s, monster, s.content.split(action)[1])
        case steps.DRESSING:
            dealing.dress(s, monster, s.content.split(action)[1])
        case steps.EVOLVING:
            evolving.keep(s, monster, s.content.split(action)[1])
        case steps.CLAIMING:
            feats.claim(s, monster, action)
        case steps.PICKING | steps.NAMING | steps.GIVING:
            tasks.answer(s, action)
        case _:
            choices.answer_pending(s, action)


def _count_move(s: Position) -> None:
    s.movers = s.idle_turns = 0
    s.moves_made += 1


def _interject(s: Position, offer: Pending, action: int) -> None:
    """KT-207: the decision comes up again afterwards."""
    _count_move(s)
    if s.asked == steps.DEFENDING:
        damage.defend_with(s, offer, action)
        return
    if s.asked in (steps.ROLLING, steps.MODIFYING, steps.BUYING):
        s.stack.append(s.asked)
    choices.use(s, offer, action)
