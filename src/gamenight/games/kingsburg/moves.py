"""Decisions and moves, described for the player who faces them."""

from __future__ import annotations

from typing import NotRequired, TypedDict

from gamenight.core.presenting.presenter import Decision
from gamenight.core.presenting.words import listed, plural
from gamenight.games.kingsburg.catalog import advisor_card, building_card
from gamenight.games.kingsburg.engine import tables
from gamenight.games.kingsburg.engine.actions import DONATE, DONATE_TOKEN, placed
from gamenight.games.kingsburg.engine.advisors import ADVISORS, ALCHEMIST, SMUGGLER
from gamenight.games.kingsburg.engine.buildings import BUILDINGS, COLUMNS, next_in_row
from gamenight.games.kingsburg.engine.construction import projects
from gamenight.games.kingsburg.engine.dice import COLOURED, EVERY_SLOT, FIRST_WHITE, total
from gamenight.games.kingsburg.engine.enemies import ENEMIES
from gamenight.games.kingsburg.engine.goods import SINGLES
from gamenight.games.kingsburg.engine.influence import may_boost, may_shift, shift_of
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.rewards import ONE_OF_EACH, soldiers_from
from gamenight.games.kingsburg.engine.secrets import known_enemy
from gamenight.games.kingsburg.engine.winter import soldier_price
from gamenight.games.kingsburg.notation import Kind, decode, die_names
from gamenight.games.kingsburg.view import Odds, lacking, odds
from gamenight.games.kingsburg.wording import (
    Things,
    advisor_name,
    building_name,
    cost,
    dice_text,
    spelled,
    things,
)


class Move(TypedDict):
    label: str
    kind: Kind
    note: NotRequired[str]
    """What else it costs or brings, in a sentence."""
    gain: NotRequired[Things]
    pay: NotRequired[Things]
    advisor: NotRequired[int]
    dice: NotRequired[list[str]]
    token: NotRequired[bool]
    shift: NotRequired[int]
    envoy: NotRequired[bool]
    building: NotRequired[str]
    affords: NotRequired[list[str]]
    """The buildings that the goods in hand would then pay for."""
    odds: NotRequired[Odds]
    """The battle, with this recruit."""


_PASSES = {
    tables.REROLL: "Keep the dice",
    tables.INFLUENCE: "Pass",
    tables.REWARD: "Decline",
    tables.BUILD: "Build nothing",
    tables.SECOND_BUILD: "Keep the envoy",
    tables.TOWN_HALL: "Pay nothing",
    tables.RECRUIT: "Done recruiting",
}


def decision(s: Position, p: Province) -> Decision:
    if s.task == tables.BATTLE:
        if p.outcome == tables.WIN:
            return Decision("battle-reward", "You have won the battle. Take a good.")
        goods = plural(ENEMIES[s.fought[-1]].steals_any, "good")
        return Decision("battle-loss", f"You have lost the battle. Give up {goods}.")
    return Decision(tables.TASKS[s.task], _question(s, p))


def _question(s: Position, p: Province) -> str:
    if s.task == tables.REWARD:
        advisor = s.groups[s.cursor].advisor
        if advisor in (ALCHEMIST, SMUGGLER):
            return f"The {advisor_name(advisor)} has an offer. {advisor_card(advisor)['text']}"
        return f"Choose your goods from the {advisor_name(advisor)}."
    price = plural(soldier_price(p.built), "good")
    return {
        tables.AID_GOOD: "The king sends aid. Take a good.",
        tables.REROLL: f"Your dice total {total(p.dice)}. Reroll, or keep them.",
        tables.INFLUENCE: "Place dice on the advisor whose number they add up to, or pass.",
        tables.BUILD: "Build one building, or save your goods.",
        tables.SECOND_BUILD: "Spend the envoy on a second building, or keep it.",
        tables.TOWN_HALL: "Your Town Hall offers 1 VP for a good or a token.",
        tables.RECRUIT: f"Winter is near. Recruit soldiers for {price} each, or stop.",
    }[s.task]


def describe(s: Position, p: Province, action: int) -> Move:
    kind, offset = decode(action)
    if kind == "pass":
        return Move(label=_PASSES[s.task], kind=kind)
    if kind == "place":
        return _placement(s, p, action)
    if kind == "build":
        return _project(s, p, offset)
    if kind == "chapel":
        dice = die_names(p.dice, EVERY_SLOT)
        return Move(label="Chapel: reroll all the dice", kind=kind, dice=dice)
    if kind == "statue":
        dice = die_names(p.dice, 1 << FIRST_WHITE * offset)
        return Move(label=f"Statue: reroll a {dice_text(dice)}", kind=kind, dice=dice)
    if kind == "take":
        return _gift(s, p, offset)
    if kind == "trade":
        given = SINGLES[offset]
        pay, gain = things(given), things(ONE_OF_EACH - given)
        label = f"Trade {spelled(pay)} for {spelled(gain)}"
        affords = _affords(p, ONE_OF_EACH - given, given)
        return Move(label=label, kind=kind, pay=pay, gain=gain, affords=affords)
    if kind == "donate":
        pay = donation(action)
        return Move(label=f"Pay {spelled(pay)} for 1 VP", kind=kind, pay=pay, gain=things(vp=1))
    pay = things(offset)
    if kind == "lose":
        return Move(label=f"Give up {spelled(pay)}", kind=kind, pay=pay)
    after = odds(s.year, known_enemy(s, p.seat), p.built, p.soldiers + 1)
    label = f"Recruit a soldier for {spelled(pay)}"
    return Move(label=label, kind=kind, pay=pay, gain=things(soldiers=1), odds=after)


def donation(action: int) -> Things:
    return things(tokens=1) if action == DONATE_TOKEN else things(SINGLES[action - DONATE])


def reward(p: Province, number: int, goods: int) -> Things:
    """What an advisor gives, besides a peek."""
    advisor = ADVISORS[number]
    soldiers = soldiers_from(number, p.built)
    return things(goods, tokens=advisor.tokens, soldiers=soldiers, vp=max(0, advisor.vp))


def helpers(s: Position, p: Province, action: int) -> str:
    """` with a +2 token and the market (-1)`, for a placement that is about to be made."""
    slots, token, advisor = placed(action)
    shift = shift_of(p, slots, token, advisor)
    used = ["a +2 token"] * token + [f"the market ({shift:+})"] * abs(shift)
    used += ["the envoy"] * (s.occupied >> advisor & 1)
    return f" with {listed(used)}" if used else ""


def _placement(s: Position, p: Province, action: int) -> Move:
    slots, token, advisor = placed(action)
    dice = die_names(p.dice, slots)
    left = p.free & ~slots
    move = Move(
        label=f"{dice_text(dice, ' + ')} on the {advisor_name(advisor)}{helpers(s, p, action)}",
        kind="place",
        advisor=advisor,
        dice=dice,
        token=token == 1,
        shift=shift_of(p, slots, token, advisor),
        envoy=bool(s.occupied >> advisor & 1),
    )
    if left and not left & COLOURED:
        move["note"] = "This leaves only white dice, which cannot be placed alone."
    return move


def _project(s: Position, p: Province, site: int) -> Move:
    card, price = building_card(site), cost(p.built, site)
    return Move(
        label=f"Build the {card['name']} for {spelled(price)}",
        kind="build",
        building=card["id"],
        pay=price,
        gain=things(vp=card["vp"]),
        envoy=s.task == tables.SECOND_BUILD,
    )


def _gift(s: Position, p: Province, goods: int) -> Move:
    move = Move(label=f"Take {spelled(things(goods))}", kind="take", gain=things(goods))
    move["affords"] = _affords(p, goods, 0)
    if s.task == tables.REWARD and s.groups[s.cursor].advisor == SMUGGLER:
        move["pay"] = advisor_card(SMUGGLER)["price"]
        move["label"] += f" for {spelled(move['pay'])}"
    return move


def _affords(p: Province, gained: int, paid: int) -> list[str]:
    after = p.copy()
    after.gain(gained)
    after.pay(paid)
    return [BUILDINGS[decode(action).offset].id for action in projects(after)[1:]]


def why_not(s: Position, p: Province, action: int) -> str | None:
    kind, offset = decode(action)
    if kind == "place" and s.task == tables.INFLUENCE:
        return _why_unreachable(s, p, action)
    if kind == "build" and s.task in (tables.BUILD, tables.SECOND_BUILD):
        if p.built >> offset & 1:
            return f"You already have the {building_name(offset)}."
        first = next_in_row(p.built, offset // COLUMNS)
        if first != offset:
            return f"The {building_name(first)} comes first in that row."
        return f"You lack {spelled(lacking(p, offset))} for the {building_name(offset)}."
    return None


def _why_unreachable(s: Position, p: Province, action: int) -> str:
    slots, token, advisor = placed(action)
    if slots & ~p.free:
        return "Those dice are not in your hand."
    if not slots & COLOURED:
        return "A group needs a coloured die."
    if token and not may_boost(s, p):
        return "You have no +2 token that you may use."
    shift = shift_of(p, slots, token, advisor)
    if abs(shift) > may_shift(s, p):
        return f"The group makes {advisor - shift}, and the {advisor_name(advisor)} is {advisor}."
    if s.occupied >> advisor & 1 and s.envoy != p.seat:
        return f"The {advisor_name(advisor)} is occupied."
    return "Of two equal dice, the first is placed first."
