"""Decisions and moves, described for the player who faces them."""

from typing import NotRequired, TypedDict

from gamenight.core.presenting.presenter import Decision
from gamenight.core.presenting.words import listed, plural, who
from gamenight.core.rules.bits import bit, size
from gamenight.core.rules.state import NOBODY
from gamenight.games.tiny_epic_kingdoms.engine import steps, tables
from gamenight.games.tiny_epic_kingdoms.engine.actions import PAY, swapped
from gamenight.games.tiny_epic_kingdoms.engine.economy import income
from gamenight.games.tiny_epic_kingdoms.engine.kingdom import Kingdom
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.strength import debt_payments, highest_bid
from gamenight.games.tiny_epic_kingdoms.engine.turns import performances
from gamenight.games.tiny_epic_kingdoms.engine.war import bid_debt, bid_limit, occupant
from gamenight.games.tiny_epic_kingdoms.presenter.catalog import (
    ACTION_TEXTS,
    ability_text,
    gain_text,
)
from gamenight.games.tiny_epic_kingdoms.presenter.notation import (
    Kind,
    decode,
    goods,
    region_name,
    side_id,
)
from gamenight.games.tiny_epic_kingdoms.presenter.reasons import (
    price,
    why_closed,
    why_stuck,
    why_unable,
    why_unreachable,
)
from gamenight.games.tiny_epic_kingdoms.presenter.view import Stock, phase, stock


class Trade(TypedDict):
    give: str
    take: str
    amount: int


class Move(TypedDict):
    label: str
    kind: Kind
    note: NotRequired[str]
    """Its cost or outcome, in a few words."""
    choice: NotRequired[str]
    """The id of the map, faction or action that it picks."""
    origin: NotRequired[int]
    target: NotRequired[int]
    war: NotRequired[bool]
    bid: NotRequired[int]
    payments: NotRequired[list[Stock]]
    """The ways to pay for a bid; none if it is free."""
    resources: NotRequired[Stock]
    trade: NotRequired[Trade]
    able: NotRequired[list[int]]
    """The seats that could perform a selected action, as things stand."""


_RESPONSES = {
    "patrol": "Patrol with a meeple to a region nearby",
    "quest": "Quest with a meeple to another card",
    "build": "Build your tower's next level",
    "research": "Research your next ability",
    "expand": "Expand with a new meeple beside a lone one",
    "trade": "Trade one resource for another",
}
_ORDERS = {
    "side": "Pick a side of your territory card as your home.",
    "faction": "Pick your faction.",
    "select": "Put a shield on an action. You go first, then the others may follow.",
    "second-patrol": "Patrol with a second meeple, or pass.",
    "leave": "You lost the war. Retreat, or return the meeple to your supply.",
}
_OCCASIONS = {
    tables.WIN: "for winning a war",
    tables.LOSE: "for losing a war",
    tables.CLEAR: "when the shields are cleared",
    tables.GRANT: "once, as you learn it",
}


def decision(s: Position, seat: int) -> Decision:
    step, k, kind = s.stack[-1], s.kingdoms[seat], phase(s)
    match step.op:
        case steps.RESPOND:
            otherwise = "pass" if seat == s.active else "collect instead"
            return Decision(
                tables.ACTIONS[s.action], f"{_RESPONSES[tables.ACTIONS[s.action]]}, or {otherwise}."
            )
        case steps.SET_DIE:
            role = "attack" if seat == s.responder else "defend"
            place = region_name(s, s.battlefield, seat)
            return Decision(kind, f"You {role} {place}. Set your war die in secret.", secret=True)
        case steps.PICK_START:
            settlers = "two meeples start" if s.content.start_meeples > 1 else "meeple starts"
            text = f"Pick the home region where your {settlers}."
        case steps.PICK_STOCK:
            text = f"Take any {plural(s.content.start_resources, 'resource')} to start with."
        case steps.PAY_COST:
            text = f"Choose how to pay {price(k, step.a)} to {tables.DEEDS[step.a]}."
        case steps.PICK_GAIN:
            text = f"{_why_gaining(s, k, step.a)}: take any {plural(step.b, 'resource')}."
        case steps.PAY_WAR:
            text = f"Choose how to pay {step.a} for the war."
        case steps.BE_ROBBED:
            text = f"{s.content.tokens[step.a].name}! Choose the resources that they take."
        case steps.FACE_DRAGON:
            token = s.content.tokens[step.a]
            text = f"A {token.name.lower()}! Pay {token.debt} for {token.points} VP, or flee"
            text += " and lose your food."
        case steps.LEAVE if k.population == 1:
            text = "You lost the war. Pick where your last meeple goes."
        case _:
            text = _ORDERS[kind]
    return Decision(kind, text)


def _why_gaining(s: Position, k: Kingdom, deed: int) -> str:
    if deed == tables.EXPLORE:
        return "The token that you found pays"
    if deed != tables.HARVEST:
        return f"Your magic pays {_OCCASIONS.get(deed) or f'when you {tables.DEEDS[deed]}'}"
    f = k.powers.figures
    sources = {
        "ruins": f.ruins_yield and k.lying,
        "your last meeple": f.last_meeple_yield and k.population == 1,
        "your magic": any(
            extra.gain.free and k.present() & s.board.place(extra.place, k.seat)
            for extra in k.powers.yields
        ),
    }
    return f"You collect from {listed(name for name, pays in sources.items() if pays)}"


def describe(s: Position, seat: int, action: int) -> Move:
    kind, n, origin, target = decode(action)
    k = s.kingdoms[seat]
    move = Move(label=kind.title(), kind=kind)
    if origin != tables.NOWHERE:
        move["origin"] = origin
    if target != tables.NOWHERE:
        move["target"] = target
    start, end = (region_name(s, r, seat) if r != tables.NOWHERE else "" for r in (origin, target))
    match kind:
        case "collect":
            move["label"] = f"Collect {gain_text(income(s.board, k))}"
        case "build" | "research":
            deed = tables.ACTIONS.index(kind)
            move["label"] = f"{kind.title()} for {price(k, deed)}"
            move["note"] = _outcome(k, deed)
        case "flee":
            move["label"] = f"Flee and lose {k.food} food"
        case "side":
            move["choice"] = side_id(s, n)
            move["label"] = f"Side {'AB'[n]}"
        case "faction":
            move["choice"] = s.content.factions[n].id
            move["label"] = s.content.factions[n].name
        case "select":
            move["choice"] = tables.ACTIONS[n]
            move["label"] = f"Select {tables.ACTIONS[n]}"
            move["note"] = _preview(s, k, n)
            move["able"] = [other.seat for other in s.kingdoms if performances(s, other, n)]
        case "bid":
            _describe_bid(s, k, n, move)
        case "trade":
            given, taken, amount = swapped(action)
            move["trade"] = Trade(
                give=tables.RESOURCES[given], take=tables.RESOURCES[taken], amount=amount
            )
            move["label"] = (
                f"Trade {amount} {tables.RESOURCES[given]} for {amount} {tables.RESOURCES[taken]}"
            )
        case "take" | "pay":
            move["resources"] = stock(n)
            move["label"] = f"{kind.title()} {goods(n)}"
            if s.stack[-1].op == steps.PICK_STOCK and n == s.content.quick_start:
                move["note"] = "A good start"
        case "patrol" | "quest":
            move["label"] = f"{kind.title()} from {start} to {end}"
            _describe_entry(s, k, target, move)
        case "start":
            move["label"] = f"Start in {end}"
        case "escape":
            move["label"] = f"Escape to {end}"
        case "stand":
            move["label"] = f"Stand up in {start}"
        case "expand":
            move["label"] = f"Expand in {end}"
            move["note"] = f"Costs {price(k, tables.EXPAND)}."
        case "disband":
            move["label"] = f"Give up the meeple in {start}"
        case "retreat":
            move["label"] = f"Retreat from {start} to {end}"
            move["note"] = f"Costs {price(k, tables.RETREAT)}."
    return move


def _outcome(k: Kingdom, deed: int) -> str:
    f = k.powers.figures
    track, level = (f.tower_points, k.tower) if deed == tables.BUILD else (f.magic_points, k.magic)
    gained = f"{track[level + 1] - track[level]:+} VP."
    if deed == tables.BUILD:
        return f"Tower level {level + 1}: {gained}"
    return f"{gained} {ability_text(k.powers, level)}"


def _preview(s: Position, k: Kingdom, action: int) -> str:
    if why := why_unable(s, k, action):
        return why
    if action in (tables.BUILD, tables.RESEARCH, tables.EXPAND):
        return f"Costs {price(k, action)}."
    return ACTION_TEXTS[tables.ACTIONS[action]]


def _describe_bid(s: Position, k: Kingdom, bid: int, move: Move) -> None:
    owed = bid_debt(s, k.seat, bid)
    payments = [payment - PAY for payment in debt_payments(k, owed)] if owed else []
    move["bid"] = bid
    move["payments"] = [stock(payment) for payment in payments]
    move["label"] = "White flag" if bid == tables.FLAG else f"Bid {bid}"
    attacking = k.seat == s.responder
    rival_limit = bid_limit(s, s.defender if attacking else s.responder)
    note = f"Costs {', or '.join(map(goods, payments))}." if payments else "Free."
    if bid == tables.FLAG:
        both = "make peace" if s.players > 2 else "leave the defender the winner"
        note += f" It loses to any number; two flags {both}."
    elif bid - attacking >= rival_limit:
        note += " It cannot be beaten."
    move["note"] = note


def _describe_entry(s: Position, k: Kingdom, target: int, move: Move) -> None:
    rival = occupant(s, target, k.seat)
    if rival != NOBODY:
        ours, theirs = (highest_bid(s, x, target, x is k) for x in (k, s.kingdoms[rival]))
        move["war"] = True
        move["note"] = f"War with {who(rival)}: you can bid up to {ours}, they up to {theirs}."
    elif s.neutrals & bit(target):
        move["war"] = True
        prize, cost = s.content.neutral_points, size(s.neutrals)
        move["note"] = f"Capture the neutral for {prize} VP, in a war that costs {cost}."
    elif s.face_down & bit(target):
        move["note"] = "Turns up the token."


def why_not(s: Position, seat: int, action: int) -> str | None:
    kind, n, origin, target = decode(action)
    k, op = s.kingdoms[seat], s.stack[-1].op
    if max(origin, target) >= s.board.size:
        return "There is no such region in this game."
    if op == steps.PICK_ACTION and kind == "select":
        return f"{tables.ACTIONS[n].title()} already has a shield."
    if op == steps.SET_DIE and kind == "bid":
        return f"You can bid at most {bid_limit(s, seat)}."
    if op not in (steps.RESPOND, steps.PATROL_AGAIN):
        return None
    if kind == "collect":
        return "Only a follower may collect, and only instead of the action."
    if kind == "pass":
        return "A follower performs the action or collects."
    if kind not in tables.ACTIONS:
        return None
    if kind != tables.ACTIONS[s.action]:
        return f"The selected action is {tables.ACTIONS[s.action]}."
    if kind in ("patrol", "quest"):
        stuck = why_stuck(s, k, origin)
        return stuck or why_closed(s, k, target) or why_unreachable(s, k, origin, target)
    if kind == "trade":
        return "You must hold what you give, and have room for what you take."
    return why_unable(s, k, s.action) or why_closed(s, k, target)
