"""Decisions and moves, described for the player who faces them."""

from typing import NotRequired, TypedDict

from gamenight.games.kingsburg import say
from gamenight.games.kingsburg.engine import steps
from gamenight.games.kingsburg.engine.abilities import at_stake
from gamenight.games.kingsburg.engine.actions import DONATE, DONATE_TOKEN, erected, placed
from gamenight.games.kingsburg.engine.construction import price, projects
from gamenight.games.kingsburg.engine.content import Building
from gamenight.games.kingsburg.engine.dice import COLOURED, FIRST_WHITE, total
from gamenight.games.kingsburg.engine.goods import ONE_OF_EACH, SINGLES
from gamenight.games.kingsburg.engine.influence import may_boost, may_shift, shift_of
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.powers import Figures
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.secrets import known_enemy
from gamenight.games.kingsburg.engine.winter import soldier_price
from gamenight.games.kingsburg.presenter import abilities
from gamenight.games.kingsburg.presenter.catalog import advisor_card
from gamenight.games.kingsburg.presenter.notation import Kind, decode, die_names
from gamenight.games.kingsburg.presenter.view import Odds, lacking, odds
from gamenight.games.kingsburg.presenter.wording import (
    Things,
    advisor_name,
    building_name,
    cost,
    die_text,
    group_text,
    some_goods,
    spelled,
    things,
)
from gamenight.sdk import Decision, Message


class Move(TypedDict):
    label: Message
    kind: Kind
    note: NotRequired[Message]
    """What else it costs or brings, in a sentence."""
    gain: NotRequired[Things]
    pay: NotRequired[Things]
    advisor: NotRequired[int]
    dice: NotRequired[list[str]]
    token: NotRequired[bool]
    shift: NotRequired[int]
    envoy: NotRequired[bool]
    building: NotRequired[str]
    source: NotRequired[str]
    """The building whose ability it uses or answers."""
    effect: NotRequired[Message]
    """What the ability does, if `gain` does not say all of it."""
    affords: NotRequired[list[str]]
    """The buildings that the goods in hand would then pay for."""
    odds: NotRequired[Odds]
    """The battle, with this recruit."""


def decision(s: Position, seat: int) -> Decision:
    p = s.provinces[seat]
    if s.ability != steps.NOTHING:
        return abilities.decision(s, seat)
    if s.task == steps.BATTLE:
        enemy = s.content.enemies[s.fought[-1]]
        if p.outcome == steps.WIN:
            return Decision("battle-reward", say("ask-battle-reward", count=enemy.reward.any))
        return Decision("battle-loss", say("ask-battle-loss", goods=some_goods(enemy.penalty.any)))
    return Decision(steps.TASKS[s.task], _question(s, p))


def _question(s: Position, p: Province) -> Message:
    if s.task == steps.REWARD:
        number = s.groups[s.cursor].advisor
        card = advisor_card(s.content, number)
        if s.content.advisors[number].optional:
            return say("ask-offer", advisor=card["name"], terms=card["text"])
        return say("ask-reward", advisor=card["name"])
    if s.task == steps.DONATION:
        deal = s.content.deals.donation
        name = building_name(_source(s, p, deal))
        return say("ask-town-hall", building=name, vp=deal.best(p.built))
    if s.task == steps.REROLL:
        return say("ask-reroll", total=total(p.dice))
    if s.task == steps.RECRUIT:
        return say("ask-recruit", price=some_goods(soldier_price(s, p)))
    return say(f"ask-{steps.TASKS[s.task]}")


def _source(s: Position, p: Province, deal: Figures) -> Building:
    return s.content.sites[deal.source(p.built)]


def describe(s: Position, seat: int, action: int) -> Move:
    c, p = s.content, s.provinces[seat]
    kind, offset = decode(c, action)
    if s.ability != steps.NOTHING:
        return _answer(s, p, action)
    if kind == "pass":
        return Move(label=say(f"pass-{steps.TASKS[s.task]}"), kind=kind)
    if kind == "place":
        return _placement(s, p, action)
    if kind == "build":
        return _project(s, p, c.sites[offset])
    if kind == "chapel":
        b = _source(s, p, c.deals.reroll_all)
        label = say("move-chapel", building=building_name(b))
        return Move(label=label, kind=kind, dice=die_names(p.dice), source=b.id)
    if kind == "statue":
        b, dice = _source(s, p, c.deals.reroll_die), die_names(p.dice, 1 << FIRST_WHITE * offset)
        label = say("move-statue", building=building_name(b), die=die_text(dice[0]))
        return Move(label=label, kind=kind, dice=dice, source=b.id)
    if kind == "take":
        return _gift(s, p, offset)
    if kind == "trade":
        given = SINGLES[offset]
        pay, gain = things(given), things(ONE_OF_EACH - given)
        label = say("move-trade", pay=spelled(pay), gain=spelled(gain))
        affords = _affords(s, p, ONE_OF_EACH - given, given)
        return Move(label=label, kind=kind, pay=pay, gain=gain, affords=affords)
    if kind == "donate":
        pay = things(tokens=1) if action == DONATE_TOKEN else things(SINGLES[action - DONATE])
        gain = things(vp=c.deals.donation.best(p.built))
        return Move(
            label=say("move-donate", pay=spelled(pay), gain=spelled(gain)),
            kind=kind,
            pay=pay,
            gain=gain,
        )
    pay = things(offset)
    if kind == "lose":
        return Move(label=say("move-lose", pay=spelled(pay)), kind=kind, pay=pay)
    hired = Province(p.seat, p)
    hired.pay(offset)
    hired.soldiers += 1
    after = odds(s, known_enemy(s, p.seat), hired)
    label = say("move-recruit", pay=spelled(pay))
    return Move(label=label, kind=kind, pay=pay, gain=things(soldiers=1), odds=after)


def _answer(s: Position, p: Province, action: int) -> Move:
    """To the ability that is under way."""
    (kind, offset), power, b = decode(s.content, action), s.power(), abilities.source(s)
    if kind == "pass":
        return Move(label=say("pass-ability"), kind=kind)
    if kind == "die":
        dice = die_names(p.dice, 1 << offset)
        label = say("move-die", die=die_text(dice[0]), face=abilities.new_face(power))
        return Move(label=label, kind=kind, dice=dice, source=b.id)
    stake = abilities.as_things(at_stake(s, p, action))
    if kind == "lose":
        return Move(label=say("move-lose", pay=spelled(stake)), kind=kind, pay=stake, source=b.id)
    if kind == "take":
        label, after = say("move-take", gain=spelled(stake)), Province(p.seat, p)
        after.add(at_stake(s, p, action), 1)
        return Move(
            label=label, kind=kind, gain=stake, source=b.id, affords=_affords(s, after, 0, 0)
        )
    name, pay = building_name(b), spelled(stake) if stake else None
    move = Move(label=say("move-use", building=name, pay=pay), kind=kind, source=b.id)
    if stake:
        move["pay"] = stake
    if abilities.only_gains(s):
        move["gain"] = abilities.as_things(power.gain.times(s.times))
    else:
        move["effect"] = abilities.WORDING.effect(power.ability.written)
        move["label"] = say("move-use.spelt", use=move["label"], effect=move["effect"])
    return move


def helpers(token: int, shift: int, envoy: bool) -> list[Message]:
    """What a group uses besides dice."""
    used = [say("helper-token")] if token else []
    used += [say("helper-market", shift=f"{shift:+}")] if shift else []
    return used + ([say("helper-envoy")] if envoy else [])


def _placement(s: Position, p: Province, action: int) -> Move:
    slots, token, advisor = placed(action)
    dice = die_names(p.dice, slots)
    left = p.free & ~slots
    shift, envoy = shift_of(p, slots, token, advisor), bool(s.occupied >> advisor & 1)
    name = advisor_name(s.content, advisor)
    if used := helpers(token, shift, envoy):
        label = say("move-place.helped", dice=group_text(dice), advisor=name, helpers=used)
    else:
        label = say("move-place", dice=group_text(dice), advisor=name)
    move = Move(
        label=label,
        kind="place",
        advisor=advisor,
        dice=dice,
        token=token == 1,
        shift=shift,
        envoy=envoy,
    )
    if left and not left & COLOURED:
        move["note"] = say("note-only-white")
    return move


def _project(s: Position, p: Province, b: Building) -> Move:
    pay = cost(price(s, p, b))
    return Move(
        label=say("move-build", building=building_name(b), price=spelled(pay)),
        kind="build",
        building=b.id,
        pay=pay,
        gain=things(vp=b.vp),
        envoy=s.task == steps.SECOND_BUILD,
    )


def _gift(s: Position, p: Province, goods: int) -> Move:
    gift = s.content.advisors[s.groups[s.cursor].advisor if s.task == steps.REWARD else 0].gift
    goods += gift.sure
    label = say("move-take", gain=spelled(things(goods))) if goods else say("move-accept")
    move = Move(label=label, kind="take", gain=things(goods), affords=_affords(s, p, goods, 0))
    if gift.vp < 0:
        move["pay"] = things(vp=-gift.vp)
        pay, gain = spelled(move["pay"]), spelled(move["gain"])
        move["label"] = say("move-take-for" if goods else "move-accept-for", gain=gain, pay=pay)
    return move


def _affords(s: Position, p: Province, gained: int, paid: int) -> list[str]:
    after = Province(p.seat, p)
    after.gain(gained)
    after.pay(paid)
    return [s.content.sites[erected(action)].id for action in projects(s, after)[1:]]


def why_not(s: Position, seat: int, action: int) -> Message | None:
    c, p = s.content, s.provinces[seat]
    kind, offset = decode(c, action)
    if s.ability != steps.NOTHING:
        return None
    if kind == "place" and s.task == steps.INFLUENCE:
        return _why_unreachable(s, p, action)
    if kind == "build" and s.task in (steps.BUILD, steps.SECOND_BUILD):
        b = c.sites[offset]
        if b not in c.buildings:
            return say("why-no-building", building=building_name(b))
        if p.built & b.bit:
            return say("why-built", building=building_name(b))
        first = next(each for each in c.buildings if each.row == b.row and each.is_next(p.built))
        if first is not b:
            return say("why-row-order", building=building_name(first))
        return say("why-lacking", goods=spelled(lacking(s, p, b)), building=building_name(b))
    return None


def _why_unreachable(s: Position, p: Province, action: int) -> Message:
    slots, token, advisor = placed(action)
    name = advisor_name(s.content, advisor)
    if not name:
        return say("why-no-advisor", number=advisor)
    if slots & ~p.free:
        return say("why-not-in-hand")
    if not slots & COLOURED:
        return say("why-only-white")
    if token and not may_boost(s, p):
        return say("why-no-token")
    shift = shift_of(p, slots, token, advisor)
    if abs(shift) > may_shift(s, p):
        return say("why-wrong-total", total=advisor - shift, advisor=name, number=advisor)
    if s.occupied >> advisor & 1 and s.envoy != p.seat:
        return say("why-occupied", advisor=name)
    return say("why-equal-dice")
