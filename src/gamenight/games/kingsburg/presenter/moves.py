"""Decisions and moves, described for the player who faces them."""

from typing import NotRequired, TypedDict

from gamenight.games.kingsburg import say
from gamenight.games.kingsburg.engine import deeds, governors, reserves, steps, strips
from gamenight.games.kingsburg.engine.abilities import at_stake
from gamenight.games.kingsburg.engine.actions import DONATE, DONATE_TOKEN, erected, placed
from gamenight.games.kingsburg.engine.construction import projects
from gamenight.games.kingsburg.engine.content import Building
from gamenight.games.kingsburg.engine.dice import COLOURED, total
from gamenight.games.kingsburg.engine.goods import ONE_OF_EACH, SINGLES
from gamenight.games.kingsburg.engine.influence import (
    TOKEN_PIPS,
    Reach,
    market_shift,
    shift_of,
)
from gamenight.games.kingsburg.engine.payments import paid_by, payments, price
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.powers import Figures
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.secrets import threats
from gamenight.games.kingsburg.engine.winter import loot, shares, soldier_price, tokens_paid
from gamenight.games.kingsburg.presenter import abilities
from gamenight.games.kingsburg.presenter.catalog import advisor_card
from gamenight.games.kingsburg.presenter.notation import (
    WITH_TOKEN,
    Kind,
    decode,
    die_names,
    statue_die,
)
from gamenight.games.kingsburg.presenter.odds import Odds, odds
from gamenight.games.kingsburg.presenter.prose import WORDING
from gamenight.games.kingsburg.presenter.wording import (
    Things,
    advisor_name,
    cost,
    die_text,
    group_text,
    some_goods,
    spelled,
    thing_name,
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
    helpers: NotRequired[list[Message]]
    """What a placement uses, if its shift is not just the market's."""
    building: NotRequired[str]
    source: NotRequired[str]
    """The building or the card whose ability it uses or answers."""
    governor: NotRequired[str]
    row: NotRequired[int]
    """Of a strip."""
    number: NotRequired[int]
    """Of a soldier token."""
    effect: NotRequired[Message]
    """What the ability does, if `gain` does not say all of it."""
    affords: NotRequired[list[str]]
    """The buildings that the goods in hand would then pay for."""
    odds: NotRequired[Odds]
    """The battle, with this recruit or this soldier token."""


def decision(s: Position, seat: int) -> Decision:
    p = s.provinces[seat]
    if s.ability != steps.NOTHING:
        return abilities.decision(s, seat)
    if s.task == steps.BATTLE:
        enemy = s.content.enemies[s.fought[-1]]
        if p.outcome == steps.WIN:
            count = enemy.reward.any * shares(s, p)
            return Decision("battle-reward", say("ask-battle-reward", count=count))
        return Decision("battle-loss", say("ask-battle-loss", goods=some_goods(enemy.penalty.any)))
    if p.annex.project != steps.NOTHING:
        name = thing_name(s.content.sites[p.annex.project])
        return Decision("payment", say("ask-payment", building=name))
    if s.task == steps.BUILD and p.annex.erected:
        return Decision("extra-build", say("ask-extra-build"))
    return Decision(steps.EVERY_TASK[s.task], _question(s, p), secret=s.task >= steps.KEEPING)


def _question(s: Position, p: Province) -> Message:
    if s.task == steps.REWARD:
        number = s.groups[s.cursor].advisor
        card = advisor_card(s.content, number)
        if s.content.advisors[number].optional:
            return say("ask-offer", advisor=card["name"], terms=card["text"])
        return say("ask-reward", advisor=card["name"])
    if s.task == steps.DONATION:
        deal = s.content.deals.donation
        name = thing_name(_source(s, p, deal))
        return say("ask-town-hall", building=name, vp=deal.best(p.built))
    if s.task == steps.REROLL:
        return say("ask-reroll", total=total(p.dice))
    if s.task == steps.RECRUIT:
        return say("ask-recruit", price=some_goods(soldier_price(s, p)))
    return say(f"ask-{steps.EVERY_TASK[s.task]}")


def _source(s: Position, p: Province, deal: Figures) -> Building:
    return s.content.sites[deal.source(p.built)]


def describe(s: Position, seat: int, action: int) -> Move:
    c, p = s.content, s.provinces[seat]
    kind, offset = decode(c, action)
    if s.ability != steps.NOTHING:
        return _answer(s, p, action)
    if kind in ("keep", "lay", "deploy", "pay"):
        return _module_move(s, p, action)
    if kind == "pass" and s.task == steps.LAYING:
        laid = any(row[0].alternative for row in strips.sheet(c, p))
        return Move(label=say("pass-strips", laid=laid), kind=kind)
    if kind == "pass" and s.task == steps.BUILD and p.annex.erected:
        return Move(label=say("pass-extra-build"), kind=kind)
    if kind == "pass":
        return Move(label=say(f"pass-{steps.EVERY_TASK[s.task]}"), kind=kind)
    if kind == "place":
        return _placement(s, p, action)
    if kind == "build":
        return _project(s, p, c.sites[offset])
    if kind == "chapel":
        b = _source(s, p, c.deals.reroll_all)
        label = say("move-chapel", building=thing_name(b))
        return Move(label=label, kind=kind, dice=die_names(p.dice), source=b.id)
    if kind == "statue":
        b, dice = _source(s, p, c.deals.reroll_die), [statue_die(p.dice, offset)]
        label = say("move-statue", building=thing_name(b), die=die_text(dice[0]))
        return Move(label=label, kind=kind, dice=dice, source=b.id)
    if kind == "take":
        return _gift(s, p, loot(s, p, action) if s.extended and s.task == steps.BATTLE else offset)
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
    pay = things(offset, tokens=tokens_paid(s, p, action))
    hired = Province(p.seat, p)
    hired.pay(offset)
    hired.soldiers += 1
    after = odds(s, threats(s, p.seat), hired)
    label = say("move-recruit", pay=spelled(pay))
    return Move(label=label, kind=kind, pay=pay, gain=things(soldiers=1), odds=after)


def _module_move(s: Position, p: Province, action: int) -> Move:
    c, (kind, offset) = s.content, decode(s.content, action)
    if kind == "keep":
        card = c.things[governors.kept(s, action)]
        return Move(label=say("move-keep", governor=thing_name(card)), kind=kind, governor=card.id)
    if kind == "lay":
        names = [thing_name(b) for b in strips.strip_of(c, offset)]
        return Move(label=say("move-lay", buildings=names), kind=kind, row=offset)
    if kind == "pay":
        pay = things(paid_by(s, p, c.sites[p.annex.project], action))
        return Move(label=say("move-pay", pay=spelled(pay)), kind=kind, pay=pay)
    gain = things(soldiers=reserves.soldiers_of(s, offset))
    after = odds(s, threats(s, p.seat), p, offset)
    label = say("move-deploy", number=offset, gain=spelled(gain))
    return Move(label=label, kind=kind, number=offset, gain=gain, odds=after)


def _deed(s: Position, p: Province, action: int) -> Move:
    """One of the ways to do an action of extended content."""
    c, (kind, offset), source = s.content, decode(s.content, action), abilities.source(s).id
    if kind == "mark":
        label = say("move-mark", advisor=advisor_name(c, offset + 1))
        return Move(label=label, kind=kind, advisor=offset + 1, source=source)
    if kind == "build":
        label = say("move-found", building=thing_name(c.sites[offset]))
        return Move(label=label, kind=kind, building=c.sites[offset].id, source=source)
    if kind == "set":
        dice = die_names(deeds.dice_set(p, s.power(), action), COLOURED)
        return Move(label=say("move-set", dice=dice), kind=kind, dice=dice, source=source)
    gain = abilities.as_things(deeds.taken(action))
    return Move(label=say("move-take", gain=spelled(gain)), kind=kind, gain=gain, source=source)


def _answer(s: Position, p: Province, action: int) -> Move:
    """To the ability that is under way."""
    (kind, offset), power, b = decode(s.content, action), s.power(), abilities.source(s)
    if kind == "pass":
        return Move(label=say("pass-ability"), kind=kind)
    if kind == "die":
        dice = die_names(p.dice, 1 << offset)
        label = say("move-die", die=die_text(dice[0]), face=abilities.new_face(power))
        return Move(label=label, kind=kind, dice=dice, source=b.id)
    if s.step_due() == steps.ACTING:
        return _deed(s, p, action)
    stake = abilities.as_things(at_stake(s, p, action))
    if kind == "lose":
        return Move(label=say("move-lose", pay=spelled(stake)), kind=kind, pay=stake, source=b.id)
    if kind == "take":
        label, after = say("move-take", gain=spelled(stake)), Province(p.seat, p)
        after.add(at_stake(s, p, action), 1)
        return Move(
            label=label, kind=kind, gain=stake, source=b.id, affords=_affords(s, after, 0, 0)
        )
    name, pay = abilities.owned(b, p.seat, p.seat), spelled(stake) if stake else None
    move = Move(label=say("move-use", building=name, pay=pay), kind=kind, source=b.id)
    if stake:
        move["pay"] = stake
    if abilities.only_gains(s) and not power.discards:
        move["gain"] = abilities.as_things(power.gain.times(s.times))
    else:
        move["effect"] = WORDING.effect(power.ability.written)
        if power.discards:
            move["effect"] = say("effect-discard", effect=move["effect"])
        move["label"] = say("move-use.spelt", use=move["label"], effect=move["effect"])
    return move


def helpers(token: int, shift: int, envoy: bool, way: int) -> list[Message]:
    """What a group uses besides dice."""
    market = market_shift(way, shift)
    if way == steps.STRETCHED:
        used = [say("helper-token.stretched", pips=TOKEN_PIPS + shift - market)]
    elif way == steps.ROAMED:
        used = [say("helper-roam")]
    else:
        used = [say("helper-token")] if token else []
    used += [say("helper-market", shift=f"{market:+}")] if market else []
    return used + ([say("helper-envoy")] if envoy else [])


def _placement(s: Position, p: Province, action: int) -> Move:
    slots, token, advisor = placed(action)
    dice = die_names(p.dice, slots)
    left = p.free & ~slots
    number = s.content.advisors[advisor].number
    way = Reach(s, p).way(slots, token, advisor, number)
    shift, envoy = shift_of(p, slots, token, number), bool(s.occupied >> advisor & 1)
    name = advisor_name(s.content, advisor)
    if used := helpers(token, shift, envoy, way):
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
    if way != steps.USUAL:
        move["helpers"] = used
    if left and not left & COLOURED:
        move["note"] = say("note-only-white")
    return move


def _project(s: Position, p: Province, b: Building) -> Move:
    pay = cost(price(s, p, b))
    ways = payments(s, p, b) if s.extended else []
    if len(ways) == 1:
        pay = things(paid_by(s, p, b, ways[0]))
    return Move(
        label=say(
            "move-build.choosing" if len(ways) > 1 else "move-build",
            building=thing_name(b),
            price=spelled(pay),
        ),
        kind="build",
        building=b.id,
        pay=pay,
        gain=things(vp=b.vp),
        envoy=s.task == steps.SECOND_BUILD,
    )


def _gift(s: Position, p: Province, goods: int) -> Move:
    advisor = s.content.advisors[s.groups[s.cursor].advisor if s.task == steps.REWARD else 0]
    gift = advisor.gift
    if goods == WITH_TOKEN:
        tokens = things(tokens=advisor.or_tokens)
        return Move(label=say("move-take", gain=spelled(tokens)), kind="take", gain=tokens)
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
