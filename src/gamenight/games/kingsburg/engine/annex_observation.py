"""The fields that extended content adds to an observation. Things count from 1, with 0 for none."""

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.actions import ADVISOR_COUNT
from gamenight.games.kingsburg.engine.goods import amounts
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.secrets import known_second
from gamenight.games.kingsburg.engine.steps import DEPLOYING, KEEPING, MOVED, NOTHING
from gamenight.sdk import NOBODY, Seen


def show(s: Position, seen: Seen, viewer: i64) -> None:
    c = s.content
    seen.of_the_table()
    seen.count("strength", "The enemy's, in the latest battle.", 255, s.realm.strength)
    if len(c.destinies) > 0:
        _show_destiny(s, seen, viewer)
    _show_secrets(s, seen, viewer)
    for p in s.provinces:
        seen.of_seat("provinces", p.seat)
        _show_sheet(s, seen, p)
        _show_season(s, seen, p)
        if len(c.governors) > 0:
            _show_governor(s, seen, p)
        if len(c.destinies) > 0:
            seen.count("vp_destiny", "VP from destiny cards.", 255, p.annex.vp_destiny)
        if len(c.soldier_tokens) > 0:
            text = "The soldier tokens left of each number, from 0."
            seen.count("soldier_tokens", text, len(c.soldier_tokens))
            for number in range(c.soldier_tokens[-1] + 1):
                seen.add(p.annex.reserves.count(number))


def _mask(seen: Seen, name: str, text: str, width: i64, mask: i64) -> None:
    seen.bits(name, text)
    for byte in range((width + 7) // 8):
        seen.add(mask >> 8 * byte & 255)


def _from_1(number: i64, first: i64) -> i64:
    return 0 if number == NOTHING else number - first + 1


def _show_destiny(s: Position, seen: Seen, viewer: i64) -> None:
    c, realm = s.content, s.realm
    first, cards = c.destinies[0].site, len(c.destinies)
    seen.choice("destiny", "The card that binds.", cards, _from_1(realm.destiny, first))
    seen.choice("destinies", "The card turned up in each year.", cards)
    start = seen.zeros(c.years)
    for year, card in enumerate(realm.turned):
        seen.put(start + year, _from_1(card, first))
    seen.count("omen", "The die rolled for the card this season.", 6, realm.omen)
    _mask(seen, "gifts", "The advisors with a gift, from 1.", ADVISOR_COUNT, realm.gifts >> 1)
    seen.seats("peeked_twice", "Who has seen the second enemy.", s.players, realm.peeked)
    text = "The second enemy card, from 1; 0 unless seen."
    seen.choice("second_enemy", text, len(c.enemies), known_second(s, viewer) + 1)


def _show_secrets(s: Position, seen: Seen, viewer: i64) -> None:
    c = s.content
    pick = i64(NOTHING) if viewer == NOBODY else s.provinces[viewer].annex.pick
    if len(c.governors) > 0:
        first, cards = c.governors[0].site, len(c.governors)
        hand: list[int] = [] if viewer == NOBODY else s.provinces[viewer].annex.hand
        seen.choice("hand", "The governors that the viewer may keep.", cards)
        for card in hand:
            seen.add(_from_1(card, first))
        seen.zeros(c.governors_dealt - len(hand))
        kept = _from_1(pick, first) if s.task == KEEPING else i64(0)
        seen.choice("kept", "The viewer's choice of them, until all are shown.", cards, kept)
    if len(c.soldier_tokens) > 0:
        text = "The viewer's soldier token plus 1, until all are shown."
        played = pick + 1 if s.task == DEPLOYING else i64(0)
        seen.choice("deployed", text, c.soldier_tokens[-1] + 1, played)


def _show_sheet(s: Position, seen: Seen, p: Province) -> None:
    c, annex = s.content, p.annex
    _mask(seen, "built", "A bit for each building.", len(c.sites), p.built)
    if len(c.strips) > 0:
        _mask(
            seen, "barred", "The buildings that are not on its sheet.", len(c.sites), annex.barred
        )
        _mask(seen, "strips", "The rows, from 0, whose strips it may still lay.", 9, annex.strips)
    seen.count("vp_waived", "VP of buildings that did not score.", 255, annex.vp_waived)
    seen.choice("project", "The building that is being paid for.", len(c.sites), annex.project + 1)


def _show_season(s: Position, seen: Seen, p: Province) -> None:
    annex = p.annex
    _mask(
        seen, "marks", "The advisors that it has marked, from 1.", ADVISOR_COUNT, annex.marks >> 1
    )
    seen.bits("lent", "A lent white die: 1 in place of a VP, 2 of a good.", 2, annex.lent)
    text = "The thing that lowered its dice."
    seen.choice("worsened", text, len(s.content.things), annex.worsened + 1)
    seen.count("roamed", "1 if a die has roamed this season.", 1, i64(annex.roamed))
    moved = any(group.seat == p.seat and group.way == MOVED for group in s.groups)
    seen.count("moved", "1 if a group has been moved this season.", 1, i64(moved))
    seen.count("erected", "The buildings paid for this season.", 3, annex.erected)
    seen.count("rally", "What it has added for this winter's battle.", 255, annex.rally)
    seen.count("levy", "Its soldiers from a die or a token in the latest battle.", 6, annex.levy)
    seen.count("own_die", "Its own die in that battle.", 6, annex.own_die)
    seen.count("spared", "1 if it escaped that battle's penalty.", 1, i64(annex.spared))


def _show_governor(s: Position, seen: Seen, p: Province) -> None:
    annex, first, cards = p.annex, s.content.governors[0].site, len(s.content.governors)
    seen.choice("governor", "The one who serves.", cards, _from_1(annex.governor, first))
    seen.choice("dismissed", "The one who is discarded.", cards, _from_1(annex.dismissed, first))
    seen.count("store", "The gold, wood, stone and tokens on the governor.", 20)
    gold, wood, stone = amounts(annex.store)
    seen.add(gold, wood, stone, annex.store_tokens)
    seen.count("vp_governor", "VP from governors.", 255, annex.vp_governor)
