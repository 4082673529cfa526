"""Every kind of event, with its fields and its sentence; and how the game ended."""

from typing import Any

from gamenight.core.presenting.old_narration import COUNT, SEAT, Sentence, Slot, declared, event
from gamenight.core.presenting.words import listed, plural, spelled_out
from gamenight.core.rules.bits import members, size
from gamenight.games.tiny_epic_kingdoms.engine import tables
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.scoring import standing
from gamenight.games.tiny_epic_kingdoms.engine.turns import performances
from gamenight.games.tiny_epic_kingdoms.presenter.catalog import ability_text, token_text
from gamenight.games.tiny_epic_kingdoms.presenter.notation import goods, journey, region_name
from gamenight.games.tiny_epic_kingdoms.presenter.view import Clash, Stock, clash, stock

_TIE_BREAKS = ("the most meeples", "the higher tower", "the higher magic", "the most resources")


def _why_over(s: Position) -> str:
    return {
        tables.TRIGGERED: "The last round is over.",
        tables.STALLED: f"Nobody has made progress for {plural(s.content.idle_rounds, 'round')}.",
        tables.ROUND_CAP: f"The game has reached its limit of {plural(s.round, 'round')}.",
    }[s.ending]


GOODS = Slot(Stock, lambda s, n: stock(n), lambda s, n: goods(n), (stock(0),))
DEED = Slot(str, lambda s, n: tables.DEEDS[n], lambda s, n: tables.DEEDS[n])
REGION = Slot(int, words=region_name)
REGIONS = Slot(list[int], lambda s, mask: members(mask))
MAP = Slot(str, lambda s, n: s.content.maps[n].id, lambda s, n: "AB"[s.content.sides(n).index(n)])
FACTION = Slot(str, lambda s, n: s.content.factions[n].id, lambda s, n: s.content.factions[n].name)
TOKEN = Slot(
    str, lambda s, n: s.content.tokens[n].id, lambda s, n: s.content.tokens[n].name.lower()
)


def _own(sentence: str) -> Sentence:
    """With regions named as their seat would: `forest B`, if it is at home."""
    return lambda s, e: sentence.replace(
        "{origin}", region_name(s, getattr(e, "origin", 0), e.seat)
    ).replace("{target}", region_name(s, getattr(e, "target", 0), e.seat))


def _income(verb: str) -> Sentence:
    def sentence(s: Position, e: Any) -> str:
        cause = "" if e.action in (tables.HARVEST, tables.EXPLORE) else " by magic"
        said = "collects" if verb == "gains" and e.action == tables.HARVEST else verb
        return f"{{seat}} {said} {{gained}}{cause}."

    return sentence


def _pass(s: Position, e: Any) -> str:
    able = performances(s, s.kingdoms[e.seat], e.action)
    return "{seat} does not {action}." if able else "{seat} cannot {action}."


def _clear(s: Position, e: Any) -> str:
    opener = "" if e.opener == e.seat else " with {opener}"
    return f"{{seat}} clears the shields. Round {{round}} begins{opener}."


def _trigger(s: Position, e: Any) -> str:
    k = s.kingdoms[e.seat]
    feat = f"{spelled_out(k.population)} meeples"
    feat = "mastered magic" if k.magic == tables.MAX_MAGIC else feat
    feat = "finished their tower" if k.tower == s.content.max_tower else feat
    return f"{{seat}} has {feat}: this is the last round."


def _research(s: Position, e: Any) -> str:
    ability = ability_text(s.kingdoms[e.seat].powers, e.level - 1)
    return f'{{seat}} learns magic level {{level}} for {{paid}}: "{ability}"'


def _move(s: Position, e: Any) -> str:
    verb = journey(e.origin, e.target)
    back = "home " if verb == "quest" and e.target // tables.CARD_SIZE == e.seat else ""
    start, end = (region_name(s, region, e.seat) for region in (e.origin, e.target))
    return f"{{seat}} {verb}s from {start} {back}to {end}."


def _token(s: Position, e: Any) -> str:
    return "{seat} turns up a token: {token}. " + token_text(s.content, s.content.tokens[e.token])


def _reveal(s: Position, e: Any) -> str:
    ours, theirs = (bid or "the white flag" for bid in (s.attack_bid, s.defence_bid))
    return f"The dice: {{seat}} shows {ours}, {{{s.defender}}} shows {theirs}."


def _victory(s: Position, e: Any) -> str:
    places = listed(region_name(s, region, e.seat) for region in members(e.regions))
    broken = " Their alliance is over." if size(e.regions) > 1 else ""
    return f"{{seat}} beats {{loser}} and holds {places}.{broken}"


def _parting(s: Position, e: Any) -> str:
    """After a war, the victory has said it."""
    return "" if s.leaving else "{seat} and {ally} share no region now: their alliance is over."


_WAY = {"origin": REGION, "target": REGION, "paid": GOODS}
EVENTS = declared(
    event("side", "{seat} picks side {map} as their home.", map=MAP),
    event("faction", "{seat} leads the {faction}.", faction=FACTION),
    event("start", _own("{seat} starts in {target}."), target=REGION, meeples=COUNT),
    event("first", "{seat} goes first."),
    event("select", "{seat} selects {action}.", action=DEED),
    event("pass", _pass, action=DEED),
    event("clear", _clear, round=COUNT, opener=SEAT),
    event("trigger", _trigger),
    event("gain", _income("gains"), gained=GOODS, action=DEED, regions=REGIONS),
    event("take", _income("takes"), gained=GOODS, action=DEED),
    event("build", "{seat} builds tower level {level} for {paid}.", paid=GOODS, level=COUNT),
    event("research", _research, paid=GOODS, level=COUNT),
    event("expand", _own("{seat} expands in {target} for {paid}."), paid=GOODS, target=REGION),
    event("trade", "{seat} trades {paid} for {gained}.", paid=GOODS, gained=GOODS),
    event("stand", _own("{seat} stands a meeple up in {target}."), target=REGION),
    event("move", _move, **_WAY),
    event("token", _token, token=TOKEN, target=REGION),
    event("robbed", "{seat} loses {paid} to the {token}.", paid=GOODS, token=TOKEN),
    event("flee", "{seat} flees from the {token} and loses {paid}.", paid=GOODS, token=TOKEN),
    event("slay", "{seat} slays the {token} for {paid}.", paid=GOODS, token=TOKEN),
    event("war", "{seat} attacks {defender}!", defender=SEAT, target=REGION),
    event("reveal", _reveal, clash=Slot(Clash, lambda s, war: clash(war))),
    event("pay", "{seat} pays {paid} for the war.", paid=GOODS),
    event("capture", "{seat} captures the neutral in {target}.", target=REGION),
    event("peace", "{seat} and {ally} make peace, and share {target}.", ally=SEAT, target=REGION),
    event("victory", _victory, loser=SEAT, target=REGION, regions=REGIONS),
    event("alliance-over", _parting, ally=SEAT, regions=REGIONS),
    event("retreat", _own("{seat} retreats from {origin} to {target}[ for {paid}]."), **_WAY),
    event("escape", _own("{seat} escapes from {origin} to {target}."), **_WAY),
    event("disband", _own("{seat} loses the meeple in {origin}."), origin=REGION),
    event("end", lambda s, e: _why_over(s), ending=Slot(str, lambda s, n: tables.ENDINGS[n])),
)


def ending(s: Position) -> str:
    """Why the game ended, and the tie-break that decided it."""
    best, second = sorted((standing(s, k) for k in s.kingdoms), reverse=True)[:2]
    if best[0] != second[0]:
        return _why_over(s)
    for rule, ours, theirs in zip(_TIE_BREAKS, best[1:], second[1:], strict=True):
        if ours != theirs:
            return f"{_why_over(s)} The tie goes to {rule}."
    return f"{_why_over(s)} No tie-break separates the winners."
