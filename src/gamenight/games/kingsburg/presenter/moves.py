"""Decisions and moves, described for the player who faces them."""

from typing import NotRequired, TypedDict

from gamenight.core.presenting.presenter import Decision
from gamenight.core.presenting.words import listed, plural
from gamenight.games.kingsburg.engine import steps
from gamenight.games.kingsburg.engine.actions import DONATE, DONATE_TOKEN, erected, placed
from gamenight.games.kingsburg.engine.construction import projects
from gamenight.games.kingsburg.engine.content import Building, Power
from gamenight.games.kingsburg.engine.dice import COLOURED, FIRST_WHITE, total
from gamenight.games.kingsburg.engine.goods import ONE_OF_EACH, SINGLES
from gamenight.games.kingsburg.engine.influence import may_boost, may_shift, shift_of
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.secrets import known_enemy
from gamenight.games.kingsburg.presenter.catalog import advisor_card
from gamenight.games.kingsburg.presenter.notation import Kind, decode, die_names
from gamenight.games.kingsburg.presenter.view import Odds, lacking, odds
from gamenight.games.kingsburg.presenter.wording import Things, cost, dice_text, spelled, things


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
    steps.REROLL: "Keep the dice",
    steps.INFLUENCE: "Pass",
    steps.REWARD: "Decline",
    steps.BUILD: "Build nothing",
    steps.SECOND_BUILD: "Keep the envoy",
    steps.TOWN_HALL: "Pay nothing",
    steps.RECRUIT: "Done recruiting",
}


def decision(s: Position, seat: int) -> Decision:
    p = s.provinces[seat]
    if s.task == steps.BATTLE:
        enemy = s.content.enemies[s.fought[-1]]
        if p.outcome == steps.WIN:
            loot = "a good" if enemy.reward.any == 1 else "your goods"
            return Decision("battle-reward", f"You have won the battle. Take {loot}.")
        goods = plural(enemy.penalty.any, "good")
        return Decision("battle-loss", f"You have lost the battle. Give up {goods}.")
    return Decision(steps.TASKS[s.task], _question(s, p))


def _question(s: Position, p: Province) -> str:
    if s.task == steps.REWARD:
        number = s.groups[s.cursor].advisor
        card = advisor_card(s.content, number)
        if s.content.advisors[number].optional:
            return f"The {card['name']} has an offer. {card['text']}"
        return f"Choose your goods from the {card['name']}."
    if s.task == steps.TOWN_HALL:
        hall, vp = _source(s, p, s.content.buy_vp), s.content.buy_vp.best(p.built)
        return f"Your {hall} offers {vp} VP for a good or a token."
    price = plural(s.content.soldier_price(p.built), "good")
    return {
        steps.AID_GOOD: "The king sends aid. Take a good.",
        steps.REROLL: f"Your dice total {total(p.dice)}. Reroll, or keep them.",
        steps.INFLUENCE: "Place dice on the advisor whose number they add up to, or pass.",
        steps.BUILD: "Build one building, or save your goods.",
        steps.SECOND_BUILD: "Spend the envoy on a second building, or keep it.",
        steps.RECRUIT: f"Winter is near. Recruit soldiers for {price} each, or stop.",
    }[s.task]


def _source(s: Position, p: Province, power: Power) -> str:
    return s.content.sites[power.source(p.built)].name


def describe(s: Position, seat: int, action: int) -> Move:
    c, p = s.content, s.provinces[seat]
    kind, offset = decode(action)
    if kind == "pass":
        return Move(label=_PASSES[s.task], kind=kind)
    if kind == "place":
        return _placement(s, p, action)
    if kind == "build":
        return _project(s, p, c.sites[offset])
    if kind == "chapel":
        label = f"{_source(s, p, c.reroll_up_to)}: reroll all the dice"
        return Move(label=label, kind=kind, dice=die_names(p.dice))
    if kind == "statue":
        dice = die_names(p.dice, 1 << FIRST_WHITE * offset)
        label = f"{_source(s, p, c.reroll_alike)}: reroll a {dice_text(dice)}"
        return Move(label=label, kind=kind, dice=dice)
    if kind == "take":
        return _gift(s, p, offset)
    if kind == "trade":
        given = SINGLES[offset]
        pay, gain = things(given), things(ONE_OF_EACH - given)
        label = f"Trade {spelled(pay)} for {spelled(gain)}"
        affords = _affords(s, p, ONE_OF_EACH - given, given)
        return Move(label=label, kind=kind, pay=pay, gain=gain, affords=affords)
    if kind == "donate":
        pay = things(tokens=1) if action == DONATE_TOKEN else things(SINGLES[action - DONATE])
        gain = things(vp=c.buy_vp.best(p.built))
        return Move(label=f"Pay {spelled(pay)} for {spelled(gain)}", kind=kind, pay=pay, gain=gain)
    pay = things(offset)
    if kind == "lose":
        return Move(label=f"Give up {spelled(pay)}", kind=kind, pay=pay)
    after = odds(s, known_enemy(s, p.seat), p.built, p.soldiers + 1)
    label = f"Recruit a soldier for {spelled(pay)}"
    return Move(label=label, kind=kind, pay=pay, gain=things(soldiers=1), odds=after)


def helpers(token: int, shift: int, envoy: bool) -> str:
    """` with a +2 token and the market (-1)`"""
    used = ["a +2 token"] * token + [f"the market ({shift:+})"] * abs(shift)
    used += ["the envoy"] * envoy
    return f" with {listed(used)}" if used else ""


def _placement(s: Position, p: Province, action: int) -> Move:
    slots, token, advisor = placed(action)
    dice = die_names(p.dice, slots)
    left = p.free & ~slots
    shift, envoy = shift_of(p, slots, token, advisor), bool(s.occupied >> advisor & 1)
    name = s.content.advisors[advisor].name
    move = Move(
        label=f"{dice_text(dice, ' + ')} on the {name}{helpers(token, shift, envoy)}",
        kind="place",
        advisor=advisor,
        dice=dice,
        token=token == 1,
        shift=shift,
        envoy=envoy,
    )
    if left and not left & COLOURED:
        move["note"] = "This leaves only white dice, which cannot be placed alone."
    return move


def _project(s: Position, p: Province, b: Building) -> Move:
    price = cost(s.content, p.built, b)
    return Move(
        label=f"Build the {b.name} for {spelled(price)}",
        kind="build",
        building=b.id,
        pay=price,
        gain=things(vp=b.vp),
        envoy=s.task == steps.SECOND_BUILD,
    )


def _gift(s: Position, p: Province, goods: int) -> Move:
    gift = s.content.advisors[s.groups[s.cursor].advisor if s.task == steps.REWARD else 0].gift
    goods += gift.sure
    label = f"Take {spelled(things(goods))}" if goods else "Accept"
    move = Move(label=label, kind="take", gain=things(goods), affords=_affords(s, p, goods, 0))
    if gift.vp < 0:
        move["pay"] = things(vp=-gift.vp)
        move["label"] += f" for {spelled(move['pay'])}"
    return move


def _affords(s: Position, p: Province, gained: int, paid: int) -> list[str]:
    after = Province(p.seat, p)
    after.gain(gained)
    after.pay(paid)
    return [s.content.sites[erected(action)].id for action in projects(s, after)[1:]]


def why_not(s: Position, seat: int, action: int) -> str | None:
    c, p = s.content, s.provinces[seat]
    kind, offset = decode(action)
    if kind == "place" and s.task == steps.INFLUENCE:
        return _why_unreachable(s, p, action)
    if kind == "build" and s.task in (steps.BUILD, steps.SECOND_BUILD):
        b = c.sites[offset]
        if b not in c.buildings:
            return f"This game has no {b.name}."
        if p.built & b.bit:
            return f"You already have the {b.name}."
        first = next(each for each in c.buildings if each.row == b.row and each.is_next(p.built))
        if first is not b:
            return f"The {first.name} comes first in that row."
        return f"You lack {spelled(lacking(c, p, b))} for the {b.name}."
    return None


def _why_unreachable(s: Position, p: Province, action: int) -> str:
    slots, token, advisor = placed(action)
    name = s.content.advisors[advisor].name
    if not name:
        return f"This game has no advisor {advisor}."
    if slots & ~p.free:
        return "Those dice are not in your hand."
    if not slots & COLOURED:
        return "A group needs a coloured die."
    if token and not may_boost(s, p):
        return "You have no +2 token that you may use."
    shift = shift_of(p, slots, token, advisor)
    if abs(shift) > may_shift(s, p):
        return f"The group makes {advisor - shift}, and the {name} is {advisor}."
    if s.occupied >> advisor & 1 and s.envoy != p.seat:
        return f"The {name} is occupied."
    return "Of two equal dice, the first is placed first."
