"""Decisions and moves, described for the player who faces them."""

from typing import NotRequired, TypedDict

from gamenight.games.tiny_epic_kingdoms import say
from gamenight.games.tiny_epic_kingdoms.engine import steps, tables
from gamenight.games.tiny_epic_kingdoms.engine.actions import PAY, swapped
from gamenight.games.tiny_epic_kingdoms.engine.economy import income
from gamenight.games.tiny_epic_kingdoms.engine.kingdom import Kingdom
from gamenight.games.tiny_epic_kingdoms.engine.opening import quick_stock, starting_resources
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.powers import ANYWHERE
from gamenight.games.tiny_epic_kingdoms.engine.strength import debt_payments, highest_bid
from gamenight.games.tiny_epic_kingdoms.engine.turns import performances
from gamenight.games.tiny_epic_kingdoms.engine.war import bid_debt, bid_limit, occupant
from gamenight.games.tiny_epic_kingdoms.presenter.catalog import ability_text
from gamenight.games.tiny_epic_kingdoms.presenter.notation import Kind, decode, side_id
from gamenight.games.tiny_epic_kingdoms.presenter.reasons import (
    price,
    why_closed,
    why_stuck,
    why_unable,
    why_unreachable,
)
from gamenight.games.tiny_epic_kingdoms.presenter.view import Stock, phase, stock
from gamenight.games.tiny_epic_kingdoms.presenter.wording import (
    WORDING,
    either,
    faction_name,
    gain_text,
    goods,
    region_name,
    some,
    token_name,
    token_noun,
)
from gamenight.sdk import NOBODY, SILENCE, Decision, Message, bit, sentences, size, who


class Trade(TypedDict):
    give: str
    take: str
    amount: int


class Move(TypedDict):
    label: Message
    kind: Kind
    note: NotRequired[Message]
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


def decision(s: Position, seat: int) -> Decision:
    step, k, kind = s.stack[-1], s.kingdoms[seat], phase(s)
    match step.op:
        case steps.RESPOND:
            kind = tables.ACTIONS[s.action]
            text = say(f"ask-{kind}" if seat == s.active else f"ask-{kind}.follow")
        case steps.SET_DIE:
            place = region_name(s, s.battlefield, seat)
            text = say("ask-attack" if seat == s.responder else "ask-defend", region=place)
        case steps.PICK_START:
            text = say("ask-start", meeples=s.content.start_meeples)
        case steps.PICK_STOCK:
            stock_size = starting_resources(s, s.kingdoms[seat])
            id = "ask-stock" if stock_size == s.content.start_resources else "ask-stock.handicap"
            text = say(id, gain=some("any", stock_size))
        case steps.PAY_COST:
            text = say("ask-cost", price=price(k, step.a), deed=tables.DEEDS[step.a])
        case steps.PICK_GAIN:
            text = say("ask-gain", reason=_why_gaining(s, k, step.a), gain=some("any", step.b))
        case steps.PAY_WAR:
            text = say("ask-pay", debt=step.a)
        case steps.BE_ROBBED:
            text = say("ask-bandits", token=token_name(s.content.tokens[step.a]))
        case steps.FACE_DRAGON:
            token = s.content.tokens[step.a]
            text = say("ask-dragon", token=token_noun(token), debt=token.debt, vp=token.points)
        case steps.USE_MAGIC:
            ability = k.powers.abilities[step.b]
            text = say(
                "ask-magic", level=ability.thing + 1, ability=WORDING.text([ability.written])
            )
        case steps.LEAVE if k.population == 1:
            text = say("ask-escape")
        case _:
            text = say(f"ask-{kind}")
    return Decision(kind, text, secret=step.op == steps.SET_DIE)


def _why_gaining(s: Position, k: Kingdom, deed: int) -> Message:
    if deed == tables.EXPLORE:
        return say("reason-token")
    if deed != tables.HARVEST:
        return say("reason-magic", deed=tables.DEEDS[deed])
    f = k.powers.figures
    sources = {
        "source-ruins": f.ruins_yield and k.lying,
        "source-last-meeple": f.last_meeple_yield and k.population == 1,
        "source-magic": any(
            extra.gain.free
            and (extra.place == ANYWHERE or k.present() & s.board.place(extra.place, k.seat))
            for extra in k.powers.yields
        ),
    }
    return say("reason-collect", sources=[say(id) for id, pays in sources.items() if pays])


def describe(s: Position, seat: int, action: int) -> Move:
    kind, n, origin, target = decode(action)
    k = s.kingdoms[seat]
    move = Move(label=SILENCE, kind=kind)
    if origin != tables.NOWHERE:
        move["origin"] = origin
    if target != tables.NOWHERE:
        move["target"] = target
    start, end = (region_name(s, r, seat) if r != tables.NOWHERE else "" for r in (origin, target))
    match kind:
        case "pass":
            move["label"] = say("move-pass")
        case "collect":
            move["label"] = say("move-collect", gain=gain_text(income(s.board, k)))
        case "build" | "research":
            deed = tables.ACTIONS.index(kind)
            move["label"] = say(f"move-{kind}", price=price(k, deed))
            move["note"] = _outcome(k, deed)
        case "use":
            written = k.powers.abilities[s.stack[-1].b].written
            move["label"] = effect = WORDING.effect(written)
            if cost := WORDING.price(written):
                move["label"] = say("move-use", effect=effect, price=cost)
        case "flee":
            move["label"] = say("move-flee", value=k.food)
        case "side":
            move["choice"] = side_id(s, n)
            move["label"] = say("move-side", side="AB"[n])
        case "faction":
            move["choice"] = s.content.factions[n].id
            move["label"] = faction_name(s.content.factions[n])
        case "select":
            move["choice"] = tables.ACTIONS[n]
            move["label"] = say("move-select", action=tables.ACTIONS[n])
            move["note"] = _preview(s, k, n)
            move["able"] = [other.seat for other in s.kingdoms if performances(s, other, n)]
        case "bid":
            _describe_bid(s, k, n, move)
        case "trade":
            given, taken, amount = swapped(action)
            move["trade"] = Trade(
                give=tables.RESOURCES[given], take=tables.RESOURCES[taken], amount=amount
            )
            pay, gain = (some(tables.RESOURCES[each], amount) for each in (given, taken))
            move["label"] = say("move-trade", pay=pay, gain=gain)
        case "take" | "pay":
            move["resources"] = stock(n)
            move["label"] = say(f"move-{kind}", goods=goods(n))
            if s.stack[-1].op == steps.PICK_STOCK and n == quick_stock(s, k):
                move["note"] = say("note-good-start")
        case "patrol" | "quest":
            move["label"] = say(f"move-{kind}", origin=start, target=end)
            _describe_entry(s, k, target, move)
        case "start":
            move["label"] = say("move-start", target=end)
        case "escape":
            move["label"] = say("move-escape", target=end)
        case "stand":
            move["label"] = say("move-stand", origin=start)
        case "expand":
            move["label"] = say("move-expand", target=end)
            move["note"] = say("note-cost", price=price(k, tables.EXPAND))
        case "disband":
            move["label"] = say("move-disband", origin=start)
        case "retreat":
            move["label"] = say("move-retreat", origin=start, target=end)
            move["note"] = say("note-cost", price=price(k, tables.RETREAT))
    return move


def _outcome(k: Kingdom, deed: int) -> Message:
    f = k.powers.figures
    track, level = (f.tower_points, k.tower) if deed == tables.BUILD else (f.magic_points, k.magic)
    vp = f"{track[level + 1] - track[level]:+}"
    if deed == tables.BUILD:
        return say("note-build", level=level + 1, vp=vp)
    return sentences(say("note-research", vp=vp), ability_text(k.powers, level))


def _preview(s: Position, k: Kingdom, action: int) -> Message:
    if why := why_unable(s, k, action):
        return why
    if action in (tables.BUILD, tables.RESEARCH, tables.EXPAND):
        return say("note-cost", price=price(k, action))
    return say(f"action-{tables.ACTIONS[action]}.text")


def _describe_bid(s: Position, k: Kingdom, bid: int, move: Move) -> None:
    owed = bid_debt(s, k.seat, bid)
    payments = [payment - PAY for payment in debt_payments(k, owed)] if owed else []
    move["bid"] = bid
    move["payments"] = [stock(payment) for payment in payments]
    move["label"] = say("move-flag") if bid == tables.FLAG else say("move-bid", bid=bid)
    attacking = k.seat == s.responder
    rival_limit = bid_limit(s, s.defender if attacking else s.responder)
    note = say("note-cost", price=either(map(goods, payments))) if payments else say("note-free")
    if bid == tables.FLAG:
        note = sentences(note, say("note-flag" if s.players > 2 else "note-flag.duel"))
    elif bid - attacking >= rival_limit:
        note = sentences(note, say("note-unbeatable"))
    move["note"] = note


def _describe_entry(s: Position, k: Kingdom, target: int, move: Move) -> None:
    rival = occupant(s, target, k.seat)
    if rival != NOBODY:
        ours, theirs = (highest_bid(s, x, target, x is k) for x in (k, s.kingdoms[rival]))
        move["war"] = True
        move["note"] = say("note-war", rival=who(rival), ours=ours, theirs=theirs)
    elif s.neutrals & bit(target):
        move["war"] = True
        prize, cost = s.content.neutral_points, size(s.neutrals)
        move["note"] = say("note-capture", vp=prize, cost=cost)
    elif s.face_down & bit(target):
        move["note"] = say("note-token")


def why_not(s: Position, seat: int, action: int) -> Message | None:
    kind, n, origin, target = decode(action)
    k, op = s.kingdoms[seat], s.stack[-1].op
    if max(origin, target) >= s.board.size:
        return say("why-no-region")
    if op == steps.PICK_ACTION and kind == "select":
        return say("why-shielded", action=say(f"action-{tables.ACTIONS[n]}"))
    if op == steps.SET_DIE and kind == "bid":
        return say("why-bid-limit", limit=bid_limit(s, seat))
    if op not in (steps.RESPOND, steps.PATROL_AGAIN):
        return None
    if kind == "collect":
        return say("why-no-collecting")
    if kind == "pass":
        return say("why-no-passing")
    if kind not in tables.ACTIONS:
        return None
    if kind != tables.ACTIONS[s.action]:
        return say("why-other-action", action=tables.ACTIONS[s.action])
    if kind in ("patrol", "quest"):
        stuck = why_stuck(s, k, origin)
        return stuck or why_closed(s, k, target) or why_unreachable(s, k, origin, target)
    if kind == "trade":
        return say("why-bad-trade")
    return why_unable(s, k, s.action) or why_closed(s, k, target)
