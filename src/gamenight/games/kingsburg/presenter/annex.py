"""What a seat sees of extended content."""

from typing import TypedDict

from gamenight.games.kingsburg.engine import destiny, reserves
from gamenight.games.kingsburg.engine.influence import Reach, closed_doors
from gamenight.games.kingsburg.engine.position import Position
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.secrets import foe, is_pincer, known_second, threats
from gamenight.games.kingsburg.engine.steps import DEPLOYING, KEEPING, NOTHING, WINTER
from gamenight.games.kingsburg.presenter.odds import levies
from gamenight.games.kingsburg.presenter.wording import Things, things
from gamenight.sdk import NOBODY, members


class AnnexView(TypedDict):
    strips: list[int]
    """The rows whose strips are dealt, and may still be laid."""
    laid: list[int]
    governor: str | None
    dismissed: str | None
    store: Things
    soldier_tokens: list[int]
    playable: list[int]
    """The numbers among those that may be played this winter."""
    levies: list[int]
    """The soldiers from each of those, or from each face of the king's die."""
    chosen: bool
    """It has made its secret choice."""
    marks: list[int]
    may_roam: bool
    project: str | None
    """The building that is being paid for."""


class RealmView(TypedDict):
    turned: list[str]
    """The destiny card of each year so far."""
    destiny: str | None
    """The one that binds."""
    omen: int
    gifts: dict[str, Things]
    """By the advisor's number."""
    closed: list[int]
    last_year: int
    pincer: bool
    second_enemy: str | None
    """For a seat that has seen it."""
    threats: list[str]
    """The enemies that may attack, for all that this seat knows."""
    strengths: dict[str, int]
    """Of this year's enemies."""
    hand: list[str]
    """This seat's governors, until one is shown."""
    kept: str | None
    deployed: int | None
    """This seat's soldier token, until it is shown."""


def thing_id(s: Position, site: int) -> str | None:
    return None if site == NOTHING else s.content.things[site].id


def annex_view(s: Position, p: Province) -> AnnexView:
    c, annex = s.content, p.annex
    return AnnexView(
        strips=members(annex.strips),
        laid=[strip[0].row for strip in c.strips if not annex.barred & strip[0].bit],
        governor=thing_id(s, annex.governor),
        dismissed=thing_id(s, annex.dismissed),
        store=things(annex.store, tokens=annex.store_tokens),
        soldier_tokens=list(annex.reserves),
        playable=reserves.playable(s, p) if c.soldier_tokens else [],
        levies=list(levies(s, p)),
        chosen=annex.pick != NOTHING,
        marks=members(annex.marks),
        may_roam=Reach(s, p).roams,
        project=thing_id(s, annex.project),
    )


def realm_view(s: Position, seat: int) -> RealmView:
    c, realm = s.content, s.realm
    hand, pick = [], NOTHING
    if seat != NOBODY:
        hand, pick = s.provinces[seat].annex.hand, s.provinces[seat].annex.pick
    second, gifts = known_second(s, seat), {}
    for number in members(realm.gifts):
        goods, tokens = c.destiny(realm.destiny).gifts[number]
        gifts[str(number)] = things(goods, tokens=tokens)
    coming = [] if s.phase == WINTER else sorted(set(threats(s, seat)))
    return RealmView(
        turned=[c.things[card].id for card in realm.turned],
        destiny=thing_id(s, realm.destiny),
        omen=realm.omen,
        gifts=gifts,
        closed=members(closed_doors(s)),
        last_year=s.year if destiny.is_last_year(s) else c.years,
        pincer=is_pincer(s),
        second_enemy=None if second == NOTHING else c.enemies[second].id,
        threats=[c.enemies[card].id for card in coming],
        strengths={c.enemies[card].id: foe(s, card).strength for card in c.decks[s.year - 1]},
        hand=[c.things[card].id for card in hand],
        kept=thing_id(s, pick) if s.task == KEEPING else None,
        deployed=pick if s.task == DEPLOYING and pick != NOTHING else None,
    )
