"""War, from the attack to the last retreat (TEK-37 to TEK-52)."""

from gamenight.games.tiny_epic_kingdoms.engine import actions, steps, tables
from gamenight.games.tiny_epic_kingdoms.engine.board import card_around
from gamenight.games.tiny_epic_kingdoms.engine.economy import affords, trigger
from gamenight.games.tiny_epic_kingdoms.engine.exploration import explore
from gamenight.games.tiny_epic_kingdoms.engine.kingdom import Kingdom
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.strength import debt, highest_bid
from gamenight.games.tiny_epic_kingdoms.engine.tables import FORD
from gamenight.sdk import NOBODY, bit, members, size


def occupant(s: Position, region: int, besides: int) -> int:
    """The seat, other than `besides`, with a meeple in the region; or `NOBODY`."""
    for other in s.kingdoms:
        if other.seat != besides and other.present() & bit(region):
            return other.seat
    return NOBODY


def attack(s: Position, k: Kingdom, region: int) -> None:
    s.battlefield = region
    s.defender = occupant(s, region, k.seat)
    if s.defender == NOBODY:  # TEK-50, TEK-51
        s.push(steps.CAPTURE, k.seat, region)
        _bill(s, k.seat, size(s.neutrals))
    else:
        s.push(steps.SET_DIE, k.seat)
        if s.listener:
            s.tell("war", k.seat, defender=s.defender, target=region)


def capture(s: Position, k: Kingdom, region: int) -> None:
    s.neutrals &= ~bit(region)
    k.captives += 1
    k.wins += 1
    s.last_progress = s.round
    if s.listener:
        s.tell("capture", k.seat, target=region)
    s.push(steps.END_WAR, k.seat)
    s.push(steps.REWARD, k.seat, tables.WIN)


def bid_limit(s: Position, seat: int) -> int:
    return highest_bid(s, s.kingdoms[seat], s.battlefield, seat == s.responder)


def bid_debt(s: Position, seat: int, bid: int) -> int:
    return debt(s, s.kingdoms[seat], s.battlefield, seat == s.responder, bid)


def bid_of(s: Position, seat: int) -> int:
    if seat == s.responder:
        return s.attack_bid
    return s.defence_bid if seat == s.defender else tables.NO_BID


def bids(s: Position, seat: int) -> list[int]:
    return [actions.BID + bid for bid in range(bid_limit(s, seat) + 1)]


def set_die(s: Position, seat: int, bid: int) -> None:
    if seat == s.responder:
        s.attack_bid = bid
    else:
        s.defence_bid = bid


def reveal(s: Position) -> None:
    """TEK-38: the attacker pays first."""
    s.last_war = [s.battlefield, s.responder, s.defender, s.attack_bid, s.defence_bid, victor(s)]
    if s.listener:
        s.tell("reveal", s.responder, clash=s.last_war)
    s.push(steps.DECIDE_WAR)
    _bill(s, s.defender, s.defence_bid)
    _bill(s, s.responder, s.attack_bid)


def _bill(s: Position, seat: int, bid: int) -> None:
    owed = bid_debt(s, seat, bid)
    if owed > 0:
        s.push(steps.PAY_WAR, seat, owed)


def victor(s: Position) -> int:
    """TEK-39 and TEK-52; `NOBODY` for peace."""
    if s.attack_bid == tables.FLAG and s.defence_bid == tables.FLAG and s.players > 2:
        return NOBODY
    return s.responder if s.attack_bid > s.defence_bid else s.defender


def at_stake(s: Position) -> int:
    """TEK-47: the region entered, and all others that the two share."""
    return s.kingdoms[s.responder].present() & s.kingdoms[s.defender].present()


def decide_war(s: Position) -> None:
    winner = victor(s)
    s.push(steps.END_WAR, s.responder)
    if winner == NOBODY:
        if s.listener:
            s.tell("peace", s.responder, ally=s.defender, target=s.battlefield)
        return
    loser = s.responder + s.defender - winner
    s.kingdoms[winner].wins += 1
    s.leaving = at_stake(s)
    if s.listener:
        s.tell("victory", winner, loser=loser, target=s.battlefield, regions=s.leaving)
        if size(s.leaving) > 1:
            s.tell("alliance-over", winner, ally=loser, regions=s.leaving & ~bit(s.battlefield))
    s.push(steps.REWARD, loser, tables.LOSE)
    s.push(steps.REWARD, winner, tables.WIN)
    s.push(steps.LEAVE, loser)


def end_war(s: Position, attacker: Kingdom) -> None:
    region = s.battlefield
    s.battlefield = tables.NOWHERE
    s.defender = NOBODY
    s.attack_bid = tables.NO_BID
    s.defence_bid = tables.NO_BID
    s.leaving = 0
    explore(s, attacker, region)  # TEK-74


def refuges(s: Position, k: Kingdom, region: int) -> int:
    """TEK-41 and TEK-42: where a retreat may lead, the food aside."""
    near = s.board.neighbours(region, k.powers.gaits & FORD != 0)
    return near & ~k.paired & ~s.rivals(k.seat) & ~s.neutrals


def nearest_empty(s: Position, region: int) -> int:
    """TEK-44."""
    vacant = s.vacant()
    reached = 0
    frontier = bit(region)
    while frontier != 0:
        reached |= frontier
        for inside in members(frontier):
            frontier |= s.board.adjacent[inside]
        frontier &= ~reached
        if frontier & vacant:
            return frontier & vacant
    return vacant & s.board.edge & ~card_around(region) or vacant


def exits(s: Position, k: Kingdom) -> list[int]:
    """The loser's options; none if a last meeple has nowhere to go."""
    regions = members(s.leaving)
    found = actions.block(actions.DISBAND, s.leaving) if k.population > 1 else []
    if affords(k, tables.RETREAT):
        for origin in regions:
            for target in members(refuges(s, k, origin)):
                found.append(actions.fall_back(origin, target))
    return found or actions.block(actions.ESCAPE, nearest_empty(s, regions[0]))  # TEK-43


def leave(s: Position, k: Kingdom, action: int) -> None:
    if action < actions.FALL_BACK:
        _vacate(s, k, action - actions.DISBAND, tables.NOWHERE)
        if s.listener:
            s.tell("disband", k.seat, origin=action - actions.DISBAND)
    elif action < actions.ESCAPE:
        origin, target = actions.fallen_back(action)
        s.push(steps.PAY_COST, k.seat, tables.RETREAT, actions.route(origin, target))
    else:
        origin = members(s.leaving)[0]
        _vacate(s, k, origin, action - actions.ESCAPE)
        if s.listener:
            s.tell("escape", k.seat, origin=origin, target=action - actions.ESCAPE, paid=0)
        explore(s, k, action - actions.ESCAPE)


def retreat(s: Position, k: Kingdom, payment: int, origin: int, target: int) -> None:
    _vacate(s, k, origin, target)
    if s.listener:
        s.tell("retreat", k.seat, origin=origin, target=target, paid=payment)
    trigger(s, k, tables.RETREAT)
    explore(s, k, target)


def _vacate(s: Position, k: Kingdom, origin: int, target: int) -> None:
    k.lift(origin)
    if target != tables.NOWHERE:
        k.place(target, s.board.ruins)
    if k.seat == s.responder and origin == s.moved:
        s.moved = target
        s.moved_lies = target != tables.NOWHERE and s.board.ruins & bit(target) != 0
    s.leaving &= ~bit(origin)
    if s.leaving != 0:
        s.push(steps.LEAVE, k.seat)
