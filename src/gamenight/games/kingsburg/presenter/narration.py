"""Every kind of event, with its fields and its sentence; and how the game ended."""

from typing import Any

from gamenight.core.presenting.old_narration import (
    COUNT,
    FLAG,
    NUMBERS,
    SEAT,
    Slot,
    declared,
    event,
)
from gamenight.core.presenting.words import listed, ordinal, spelled_out, who
from gamenight.core.rules.bits import has, members
from gamenight.core.rules.state import NOBODY
from gamenight.games.kingsburg.engine import steps
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.scoring import standing
from gamenight.games.kingsburg.presenter.catalog import PHASE_TEXTS, enemy_card
from gamenight.games.kingsburg.presenter.moves import helpers
from gamenight.games.kingsburg.presenter.notation import die_names
from gamenight.games.kingsburg.presenter.view import building_id
from gamenight.games.kingsburg.presenter.wording import Things, dice_text, spelled, things


def _gain(told: tuple[int, int, int, int]) -> Things:
    goods, tokens, soldiers, vp = told
    return things(goods, tokens=tokens, soldiers=soldiers, vp=vp)


ADVISOR = Slot(int, words=lambda s, n: s.content.advisors[n].name)
ADVISORS = Slot(
    list[int],
    lambda s, mask: members(mask),
    lambda s, mask: listed(f"the {s.content.advisors[n].name} ({n})" for n in members(mask)),
)
BUILDING = Slot(str, building_id, lambda s, site: s.content.sites[site].name)
BUILDINGS = Slot(
    list[str],
    lambda s, mask: [building_id(s, site) for site in members(mask)],
    lambda s, mask: listed(f"the {s.content.sites[site].name}" for site in members(mask)),
)
ENEMY = Slot(
    str,
    lambda s, card: s.content.enemies[card].id,
    lambda s, card: "{0.name} of strength {0.strength}".format(s.content.enemies[card]),
)
GOODS = Slot(Things, lambda s, goods: things(goods), lambda s, goods: spelled(things(goods)))
GAIN = Slot(Things, lambda s, told: _gain(told), lambda s, told: spelled(_gain(told)))
"""Told as a bundle, tokens, soldiers and VP."""
TOKENS = Slot(int, words=lambda s, n: spelled(things(tokens=n)))
DICE = Slot(list[str], lambda s, dice: die_names(dice), lambda s, dice: dice_text(die_names(dice)))
GROUP = DICE._replace(words=lambda s, dice: dice_text(die_names(dice), " + "))
ORDER = NUMBERS._replace(words=lambda s, order: ", ".join(map(who, order)))
SEATS = Slot(
    list[int],
    lambda s, mask: members(mask),
    lambda s, mask: listed(who(seat) for seat in s.order if has(mask, seat)),
)
PHASE = Slot(str, lambda s, n: steps.PHASES[n], lambda s, n: PHASE_TEXTS[n][0])


def _phase(s: Position, e: Any) -> str:
    if e.phase in (steps.SPRING, steps.SUMMER, steps.AUTUMN, steps.WINTER):
        return "{phase} of year {year}"
    return "Year {year}" if e.phase == steps.KINGS_AID else ""


def _aid(s: Position, e: Any) -> str:
    gift = "a good each" if e.seat == NOBODY else "a white die for the spring"
    return f"The king aids {{seats}} with {gift}."


def _envoy(s: Position, e: Any) -> str:
    if e.seat == NOBODY:
        return "The neediest players are tied, so the envoy stays at court."
    return "The king sends his envoy to {seat}."


def _place(s: Position, e: Any) -> str:
    return "{seat} places {dice} on the {advisor}" + helpers(e.token, e.shift, e.envoy) + "."


def _enemy(s: Position, e: Any) -> str:
    return "You see the enemy: {enemy}. " + enemy_card(s.content.enemies[e.enemy])["text"]


def _battle(s: Position, e: Any) -> str:
    score = f"{e.combat} to {s.content.enemies[s.fought[-1]].strength}"
    return {
        steps.DRAW: "{seat} draws, %s.",
        steps.WIN: "{seat} wins, %s, and gains {spoils}.",
        steps.LOSS: "{seat} is beaten, %s, and loses {spoils}.[ The {ruin} is destroyed.]",
    }[e.outcome] % score


EVENTS = declared(
    event("phase", _phase, phase=PHASE, year=COUNT),
    event("aid", _aid, seats=SEATS),
    event("aid-good", "{seat} takes {gain}.", gain=GOODS),
    event("kings-reward", "The king rewards {seats} with {vp} VP for the most buildings.",
          seats=SEATS, vp=COUNT),
    event("envoy", _envoy, previous=SEAT),
    event("block", "Neutral dice block {advisors}.", dice=NUMBERS, advisors=ADVISORS),
    event("guild", "{seat} gains {gold} gold from {buildings}.", buildings=BUILDINGS, gold=COUNT),
    event("roll", "{seat} rolls {dice} (total {total}).", dice=DICE, total=COUNT),
    event("reroll", "{seat} rerolls with the {building}: {dice} (total {total}).",
          building=BUILDING, old=DICE, dice=DICE, total=COUNT),
    event("order", "The turn order is {order}.", order=ORDER),
    event("place", _place, advisor=ADVISOR, dice=GROUP, token=FLAG, shift=COUNT, envoy=FLAG),
    event("pass", "{seat} passes, leaving {dice}.", dice=DICE),
    event("reward", "{seat} gets {gain} from the {advisor}[ for {price} VP].",
          advisor=ADVISOR, gain=GAIN, price=COUNT),
    event("trade", "{seat} trades {pay} for {gain} with the {advisor}.",
          advisor=ADVISOR, pay=GOODS, gain=GOODS),
    event("decline", "{seat} takes nothing from the {advisor}.", advisor=ADVISOR),
    event("peek", "{seat} looks at this year's enemy."),
    event("enemy", _enemy, enemy=ENEMY).secret(),
    event("build", "{seat} builds the {building}[ ({vp} VP)][ with the envoy{envoy}].",
          building=BUILDING, pay=GOODS, vp=COUNT, envoy=FLAG),
    event("idle", "{seat} builds nothing."),
    event("inn", "{seat} gains {tokens} from {buildings}.", buildings=BUILDINGS, tokens=TOKENS),
    event("embassy", "{seat} gains {vp} VP from {buildings}.", buildings=BUILDINGS, vp=COUNT),
    event("donate", "{seat} pays the {building} [{pay}][{tokens}] for {vp} VP.",
          building=BUILDING, pay=GOODS, tokens=TOKENS, vp=COUNT),
    event("recruit", "{seat} recruits a soldier for {pay}.", pay=GOODS),
    event("invasion", "{enemy} attack. The king's die adds {die} to each army.",
          enemy=ENEMY, die=COUNT),
    event("battle", _battle,
          outcome=Slot(str, lambda s, n: steps.OUTCOMES[n]), combat=COUNT,
          spoils=GAIN, ruin=BUILDING._replace(wire=str | None)),
    event("hero", "{seat} is the strongest winner, and gains {vp} VP.", vp=COUNT),
    event("cathedral", "{seat} gains {vp} VP from {buildings}.", buildings=BUILDINGS, vp=COUNT),
    event("end", lambda s, e: f"The {ordinal(s.year)} winter is over."),
)  # fmt: skip


def ending(s: Position) -> str:
    first, second = sorted((standing(p) for p in s.provinces), reverse=True)[:2]
    over = f"{spelled_out(s.year).capitalize()} {'years have' if s.year > 1 else 'year has'} passed"
    if first[0] != second[0]:
        return f"{over}, and the most victory points win."
    if first == second:
        return f"{over}. Points, goods and buildings are tied: the win is shared."
    more = "goods" if first[1] != second[1] else "buildings"
    return f"{over}. The tie on points goes to the player with more {more}."
