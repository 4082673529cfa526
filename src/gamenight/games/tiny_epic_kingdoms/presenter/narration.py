"""Every kind of event, with its fields; and how the game ended."""

from typing import Any

from gamenight.games.tiny_epic_kingdoms import say
from gamenight.games.tiny_epic_kingdoms.engine import tables
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.scoring import standing
from gamenight.games.tiny_epic_kingdoms.engine.turns import performances
from gamenight.games.tiny_epic_kingdoms.presenter.catalog import ability_text, token_text
from gamenight.games.tiny_epic_kingdoms.presenter.notation import journey
from gamenight.games.tiny_epic_kingdoms.presenter.view import Clash, Stock, clash, stock
from gamenight.games.tiny_epic_kingdoms.presenter.wording import (
    faction_name,
    goods,
    handicap_text,
    region_name,
    token_noun,
)
from gamenight.sdk import (
    COUNT,
    SEAT,
    SILENCE,
    Message,
    Sentence,
    Slot,
    declared,
    event,
    members,
    sentences,
    size,
    who,
)

_TIE_BREAKS = ("meeples", "tower", "magic", "resources")


def _why_over(s: Position) -> Message:
    if s.ending == tables.STALLED:
        return say("ending-stalled", rounds=s.content.idle_rounds)
    if s.ending == tables.ROUND_CAP:
        return say("ending-round-cap", rounds=s.round)
    return say("ending-triggered")


GOODS = Slot(Stock, lambda s, n: stock(n), lambda s, n: goods(n))
DEED = Slot(str, lambda s, n: tables.DEEDS[n], lambda s, n: tables.DEEDS[n])
REGION = Slot(int, words=region_name)
REGIONS = Slot(list[int], lambda s, mask: members(mask))
MAP = Slot(str, lambda s, n: s.content.maps[n].id, lambda s, n: "AB"[s.content.sides(n).index(n)])
FACTION = Slot(
    str, lambda s, n: s.content.factions[n].id, lambda s, n: faction_name(s.content.factions[n])
)
TOKEN = Slot(str, lambda s, n: s.content.tokens[n].id, lambda s, n: token_noun(s.content.tokens[n]))


def _own(s: Position, e: Any, id: str) -> Message:
    """With regions named as their seat would: `forest B`, if it is at home."""
    told = vars(e)
    words = {end: region_name(s, told[end], e.seat) for end in ("origin", "target") if end in told}
    if "paid" in say.bundle.variables(id):
        words["paid"] = goods(e.paid)
    return say(id, seat=who(e.seat), **words)


def _local(id: str) -> Sentence:
    return lambda s, e: _own(s, e, id)


def _pass(s: Position, e: Any) -> Message:
    id = "event-pass" if performances(s, s.kingdoms[e.seat], e.action) else "event-unable"
    return say(id, seat=who(e.seat), action=tables.DEEDS[e.action])


def _clear(s: Position, e: Any) -> Message:
    if e.opener == e.seat:
        return say("event-clear", seat=who(e.seat), round=e.round)
    return say("event-clear.opener", seat=who(e.seat), round=e.round, opener=who(e.opener))


def _trigger(s: Position, e: Any) -> Message:
    k, seat = s.kingdoms[e.seat], who(e.seat)
    if k.tower == s.content.max_tower:
        return say("event-trigger.tower", seat=seat)
    if k.magic == tables.MAX_MAGIC:
        return say("event-trigger.magic", seat=seat)
    return say("event-trigger.meeples", seat=seat, count=k.population)


def _research(s: Position, e: Any) -> Message:
    ability = ability_text(s.kingdoms[e.seat].powers, e.level - 1)
    paid = goods(e.paid)
    return say("event-research", seat=who(e.seat), level=e.level, paid=paid, ability=ability)


def _magic(e: Any) -> Message:
    id = "event-magic.paid" if e.paid else "event-magic"
    return say(id, seat=who(e.seat), level=e.level, paid=goods(e.paid))


def _glory(e: Any) -> Message:
    return say("event-glory" if e.vp > 0 else "event-glory.lost", seat=who(e.seat), vp=abs(e.vp))


def _faction(s: Position, e: Any) -> Message:
    faction = s.content.factions[e.faction]
    joined = say("event-faction", seat=who(e.seat), faction=faction_name(faction))
    return sentences(joined, handicap_text(faction, s.players))


def _move(s: Position, e: Any) -> Message:
    if journey(e.origin, e.target) == "patrol":
        return _own(s, e, "event-patrol")
    return _own(
        s, e, "event-quest.home" if e.target // tables.CARD_SIZE == e.seat else "event-quest"
    )


def _retreat(s: Position, e: Any) -> Message:
    return _own(s, e, "event-retreat" if e.paid else "event-retreat.free")


def _token(s: Position, e: Any) -> Message:
    token = s.content.tokens[e.token]
    found = say("event-token", seat=who(e.seat), token=token_noun(token))
    return sentences(found, token_text(s.content, token))


def _reveal(s: Position, e: Any) -> Message:
    attack, defence = (bid or say("the-white-flag") for bid in (s.attack_bid, s.defence_bid))
    seat, defender = who(e.seat), who(s.defender)
    return say("event-reveal", seat=seat, attack=attack, defender=defender, defence=defence)


def _victory(s: Position, e: Any) -> Message:
    places = [region_name(s, region, e.seat) for region in members(e.regions)]
    won = say("event-victory", seat=who(e.seat), loser=who(e.loser), regions=places)
    return sentences(won, say("event-victory.allies") if size(e.regions) > 1 else None)


def _parting(s: Position, e: Any) -> Message:
    """After a war, the victory has said it."""
    return SILENCE if s.leaving else say("event-alliance-over", seat=who(e.seat), ally=who(e.ally))


_WAY = {"origin": REGION, "target": REGION, "paid": GOODS}
EVENTS = declared(
    event("side", map=MAP),
    event("faction", _faction, faction=FACTION),
    event("start", _local("event-start"), target=REGION, meeples=COUNT),
    event("first"),
    event("select", action=DEED),
    event("pass", _pass, action=DEED),
    event("clear", _clear, round=COUNT, opener=SEAT),
    event("trigger", _trigger),
    event("gain", gained=GOODS, action=DEED, regions=REGIONS),
    event("take", gained=GOODS, action=DEED),
    event("magic", lambda s, e: _magic(e), level=COUNT, paid=GOODS),
    event("drained", paid=GOODS),
    event("glory", lambda s, e: _glory(e), vp=COUNT),
    event("build", paid=GOODS, level=COUNT),
    event("research", _research, paid=GOODS, level=COUNT),
    event("expand", _local("event-expand"), paid=GOODS, target=REGION),
    event("trade", paid=GOODS, gained=GOODS),
    event("stand", _local("event-stand"), target=REGION),
    event("move", _move, **_WAY),
    event("token", _token, token=TOKEN, target=REGION),
    event("robbed", paid=GOODS, token=TOKEN),
    event("flee", paid=GOODS, token=TOKEN),
    event("slay", paid=GOODS, token=TOKEN),
    event("war", defender=SEAT, target=REGION),
    event("reveal", _reveal, clash=Slot(Clash, lambda s, war: clash(war))),
    event("pay", paid=GOODS),
    event("capture", target=REGION),
    event("peace", ally=SEAT, target=REGION),
    event("victory", _victory, loser=SEAT, target=REGION, regions=REGIONS),
    event("alliance-over", _parting, ally=SEAT, regions=REGIONS),
    event("retreat", _retreat, **_WAY),
    event("escape", _local("event-escape"), **_WAY),
    event("disband", _local("event-disband"), origin=REGION),
    event("end", lambda s, e: _why_over(s), ending=Slot(str, lambda s, n: tables.ENDINGS[n])),
)


def ending(s: Position) -> Message:
    """Why the game ended, and the tie-break that decided it."""
    best, second = sorted((standing(s, k) for k in s.kingdoms), reverse=True)[:2]
    if best[0] != second[0]:
        return _why_over(s)
    for rule, ours, theirs in zip(_TIE_BREAKS, best[1:], second[1:], strict=True):
        if ours != theirs:
            return sentences(_why_over(s), say("ending-tie", rule=rule))
    return sentences(_why_over(s), say("ending-shared"))
