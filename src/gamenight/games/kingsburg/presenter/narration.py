"""Every kind of event, with its fields; and how the game ended."""

from typing import Any

from gamenight.games.kingsburg import say
from gamenight.games.kingsburg.engine import steps
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.scoring import standing
from gamenight.games.kingsburg.engine.secrets import foe, is_pincer
from gamenight.games.kingsburg.presenter.abilities import as_things, owned
from gamenight.games.kingsburg.presenter.annex import thing_id
from gamenight.games.kingsburg.presenter.catalog import destiny_card, enemy_card
from gamenight.games.kingsburg.presenter.moves import helpers
from gamenight.games.kingsburg.presenter.notation import die_names
from gamenight.games.kingsburg.presenter.wording import (
    Things,
    advisor_name,
    dice_text,
    enemy_name,
    group_text,
    listed,
    spelled,
    thing_name,
    things,
)
from gamenight.sdk import (
    COUNT,
    FLAG,
    NUMBERS,
    SEAT,
    SILENCE,
    Message,
    Slot,
    declared,
    event,
    has,
    members,
    sentences,
    who,
)


def _gain(told: tuple[int, int, int, int]) -> Things:
    goods, tokens, soldiers, vp = told
    return things(goods, tokens=tokens, soldiers=soldiers, vp=vp)


def _advisors(s: Position, mask: int) -> list[Message]:
    return [say("the-advisor", advisor=advisor_name(s.content, n), number=n) for n in members(mask)]


def _building(s: Position, site: int) -> Message:
    return thing_name(s.content.things[site])


def _foe(s: Position, card: int) -> Message:
    enemy = foe(s, card)
    return say("foe-of-strength", enemy=enemy_name(enemy), strength=enemy.strength)


ADVISOR = Slot(int, words=lambda s, n: advisor_name(s.content, n))
ADVISORS = Slot(
    list[int], lambda s, mask: members(mask), lambda s, mask: listed(_advisors(s, mask))
)
BUILDING = Slot(str, thing_id, _building)
BUILDINGS = Slot(
    list[str],
    lambda s, mask: [thing_id(s, site) for site in members(mask)],
    lambda s, mask: [say("the-building", building=_building(s, site)) for site in members(mask)],
)
ENEMY = Slot(str, lambda s, card: s.content.enemies[card].id, _foe)
GOODS = Slot(Things, lambda s, goods: things(goods), lambda s, goods: spelled(things(goods)))
GAIN = Slot(Things, lambda s, told: _gain(told), lambda s, told: spelled(_gain(told)))
"""Told as a bundle, tokens, soldiers and VP."""
THINGS = Slot(Things, lambda s, told: as_things(told), lambda s, told: spelled(as_things(told)))
TOKENS = Slot(int, words=lambda s, n: spelled(things(tokens=n)))
DICE = Slot(list[str], lambda s, dice: die_names(dice), lambda s, dice: dice_text(die_names(dice)))
ORDER = NUMBERS._replace(words=lambda s, order: map(who, order))
SEATS = Slot(
    list[int],
    lambda s, mask: members(mask),
    lambda s, mask: [who(seat) for seat in s.order if has(mask, seat)],
)
PHASE = Slot(str, lambda s, n: steps.PHASES[n])


def _phase(s: Position, e: Any) -> Message:
    if e.phase in (steps.SPRING, steps.SUMMER, steps.AUTUMN, steps.WINTER):
        return say("event-season", season=steps.PHASES[e.phase], year=e.year)
    return say("year", year=e.year) if e.phase == steps.KINGS_AID else SILENCE


def _place(s: Position, e: Any) -> Message:
    seat, dice = who(e.seat), group_text(die_names(e.dice))
    advisor = advisor_name(s.content, e.advisor)
    way = [g.way for g in s.groups if (g.seat, g.advisor) == (e.seat, e.advisor)][-1]
    if used := helpers(e.token, e.shift, e.envoy, way):
        return say("event-place.helped", seat=seat, dice=dice, advisor=advisor, helpers=used)
    return say("event-place", seat=seat, dice=dice, advisor=advisor)


def _enemy(s: Position, e: Any) -> Message:
    card = enemy_card(s.content.enemies[e.enemy])
    id = "event-enemy.of-two" if is_pincer(s) else "event-enemy"
    return sentences(say(id, enemy=_foe(s, e.enemy)), card["text"])


def _battle(s: Position, e: Any) -> Message:
    strength = foe(s, s.fought[-1]).strength
    score = {"seat": who(e.seat), "combat": e.combat, "strength": strength}
    if e.outcome == steps.DRAW:
        return say("event-battle.draw", **score)
    spoils = spelled(_gain(e.spoils))
    if e.outcome == steps.WIN:
        return say("event-battle.win", spoils=spoils, **score)
    ruin = None if e.ruin == steps.NOTHING else say("destroyed", building=_building(s, e.ruin))
    return sentences(say("event-battle.loss", spoils=spoils, **score), ruin)


def _whose(s: Position, e: Any) -> Message:
    return owned(s.content.things[e.building], e.owner, e.seat)


def _transfer(kind: str) -> Any:
    def line(s: Position, e: Any) -> Message:
        things = spelled(as_things(e.things))
        return say(f"event-{kind}", seat=who(e.seat), things=things, building=_whose(s, e))

    return event(kind, line, building=BUILDING, owner=COUNT, things=THINGS)


def _use(s: Position, e: Any) -> Message:
    pay = spelled(as_things(e.pay)) if e.pay.size() else None
    whose = owned(s.content.things[e.building], e.seat, e.seat)
    return say("event-use", seat=who(e.seat), building=whose, pay=pay)


def _lookout(s: Position, e: Any) -> Message:
    return say("event-lookout", seat=who(e.seat), building=_whose(s, e))


def _lend(s: Position, e: Any) -> Message:
    return say("event-lend", seat=who(e.seat), building=_whose(s, e))


def _destiny(s: Position, e: Any) -> Message:
    card = destiny_card(s.content, s.content.destiny(e.binding))
    again = say("event-destiny.again", card=card["name"]) if e.card != e.binding else None
    return sentences(say("event-destiny", card=_building(s, e.card)), again, card["text"])


def _ruin(s: Position, e: Any) -> Message:
    return say("event-ruin", seat=who(e.seat), ruin=_building(s, e.ruin), building=_whose(s, e))


EVENTS = declared(
    event("phase", _phase, phase=PHASE, year=COUNT),
    event("aid", seats=SEATS),
    event("aid-good", gain=GOODS),
    event("kings-reward", seats=SEATS, vp=COUNT),
    event("envoy", previous=SEAT),
    event("block", dice=NUMBERS, advisors=ADVISORS),
    event("guild", buildings=BUILDINGS, gold=COUNT),
    event("roll", dice=DICE, total=COUNT),
    event("reroll", building=BUILDING, old=DICE, dice=DICE, total=COUNT),
    event("order", order=ORDER),
    event("place", _place, advisor=ADVISOR, dice=DICE, token=FLAG, shift=COUNT, envoy=FLAG),
    event("pass", dice=DICE),
    event("reward", advisor=ADVISOR, gain=GAIN, price=COUNT),
    event("trade", advisor=ADVISOR, pay=GOODS, gain=GOODS),
    event("decline", advisor=ADVISOR),
    event("peek"),
    event("enemy", _enemy, enemy=ENEMY).secret(),
    event("build", building=BUILDING, pay=GOODS, vp=COUNT, envoy=FLAG),
    event("idle"),
    event("inn", buildings=BUILDINGS, tokens=TOKENS),
    event("embassy", buildings=BUILDINGS, vp=COUNT),
    event("donate", building=BUILDING, pay=GOODS, tokens=COUNT, vp=COUNT),
    event("recruit", pay=GOODS),
    event("invasion", enemy=ENEMY, die=COUNT),
    event(
        "battle",
        _battle,
        outcome=Slot(str, lambda s, n: steps.OUTCOMES[n]),
        combat=COUNT,
        spoils=GAIN,
        ruin=BUILDING._replace(wire=str | None),
    ),
    event("hero", vp=COUNT),
    event("cathedral", buildings=BUILDINGS, vp=COUNT),
    event("use", _use, building=BUILDING, pay=THINGS),
    *map(_transfer, ("gain", "loss", "theft")),
    event("turn-die", building=BUILDING, old=DICE, dice=DICE, total=COUNT),
    event("lookout", _lookout, building=BUILDING, owner=COUNT),
    event("ruin", _ruin, building=BUILDING, owner=COUNT, ruin=BUILDING),
    event("strip", buildings=BUILDINGS),
    event("lay", buildings=BUILDINGS),
    event("chosen"),
    event("governor", card=BUILDING),
    event("dismiss", card=BUILDING),
    event("destiny", _destiny, card=BUILDING, binding=BUILDING),
    event("doom", card=BUILDING),
    event("omen", card=BUILDING, die=COUNT),
    event("no-reward"),
    event("gift", advisor=ADVISOR, gain=GAIN),
    event("mark", advisor=ADVISOR),
    event("fog"),
    event("lend", _lend, building=BUILDING, owner=COUNT),
    event("set-dice", building=BUILDING, old=DICE, dice=DICE, total=COUNT),
    event("move-group", building=BUILDING, left=ADVISOR, advisor=ADVISOR),
    event("found", building=BUILDING, source=BUILDING),
    event("token-recruit", pay=GAIN),
    event("rally", building=BUILDING, bonus=COUNT),
    event("soldier-token", token=COUNT, soldiers=COUNT),
    event("pincer", first=ENEMY, second=ENEMY),
    event("own-die", die=COUNT, soldiers=COUNT),
    event("escape", building=BUILDING),
    event("token-score", vp=COUNT),
    event("end", lambda s, e: say("event-end", year=s.year)),
)


def ending(s: Position) -> Message:
    first, second = sorted((standing(p) for p in s.provinces), reverse=True)[:2]
    if first[0] != second[0]:
        return say("ending-points", years=s.year)
    if first == second:
        return say("ending-shared", years=s.year)
    return say("ending-goods" if first[1] != second[1] else "ending-buildings", years=s.year)
