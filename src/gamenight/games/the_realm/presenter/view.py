"""What everyone sees: nothing is hidden (RM-55). A cell is `20 * y + x`."""

from typing import Literal, TypedDict

from gamenight.games.the_realm.engine.claims import inhabitants
from gamenight.games.the_realm.engine.grid import NOWHERE, cell_of
from gamenight.games.the_realm.engine.player import Holding, Player
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.roads import is_blocked
from gamenight.games.the_realm.engine.scoring import growth_bonus, named_parts
from gamenight.games.the_realm.engine.terms import (
    CLAIM_IDS,
    ENDINGS,
    HOSTILE,
    NO_TILE,
    NOT_ENDED,
    TILE_IDS,
)
from gamenight.games.the_realm.engine.upkeep import boost, date, months_to_anniversary
from gamenight.games.the_realm.presenter.notation import rows
from gamenight.games.the_realm.presenter.reasons import why_no_promotion, why_no_settling
from gamenight.sdk import Message


class Claim(TypedDict):
    seat: int
    how: str
    month: int
    growth: int
    due_in: int | None
    """Months until its next anniversary, if that brings anything."""


class Inhabitants(TypedDict):
    population: int
    hunters: int


class SiteView(TypedDict):
    id: str
    kind: str
    cell: int
    linked: list[int]
    repelled: bool
    claim: Claim | None
    village: Inhabitants | None


class PlayerView(TypedDict):
    score: int
    parts: dict[str, int]
    officials: int
    hunters: int
    engineers: int
    villagers: int
    population: int
    boost: int
    """The Villagers that a new year would bring now."""
    growth_bonus: int
    """What the end of the game would add now."""
    tiles: int
    village: int | None
    latest: int | None
    ends: list[int]
    blocked: bool
    cannot_settle: Message | None
    cannot_promote: Message | None


class View(TypedDict):
    month: int
    year: int
    month_of_year: int
    active: int
    step: Literal["build", "claim", "over"]
    tile: str | None
    board: list[str]
    """Rows of letters: `.` empty, `#` Mira, `*` a site, or one of the catalog's `pieces`."""
    sites: list[SiteView]
    players: list[PlayerView]
    build_from_sites: bool
    ending: str | None


def view(s: Position, viewer: int) -> View:
    year, month_of_year = date(s)
    held = {holding.site: (p.seat, holding) for p in s.seats for holding in p.holdings}
    return {
        "month": s.month,
        "year": year,
        "month_of_year": month_of_year,
        "active": s.active,
        "step": "over" if s.is_over else "claim" if s.tile == NO_TILE else "build",
        "tile": None if s.tile == NO_TILE else TILE_IDS[s.tile],
        "board": rows(s.cells),
        "sites": [_site(s, site, held.get(site)) for site in range(s.content.sites)],
        "players": [_player(s, p) for p in s.seats],
        "build_from_sites": s.sites_are_pieces,
        "ending": None if s.ending == NOT_ENDED else ENDINGS[s.ending],
    }


def _site(s: Position, site: int, held: tuple[int, Holding] | None) -> SiteView:
    village: Inhabitants | None = None
    if site < s.content.villages:
        population, hunters = inhabitants(s.content.kinds[site], held[1] if held else None)
        village = {"population": population, "hunters": hunters}
    return {
        "id": s.content.site_ids[site],
        "kind": s.content.kinds[site].id,
        "cell": s.land.sites[site],
        "linked": [p.seat for p in s.seats if p.links >> site & 1],
        "repelled": bool(s.repelled >> site & 1),
        "claim": _claim(s, *held) if held else None,
        "village": village,
    }


def _claim(s: Position, seat: int, holding: Holding) -> Claim:
    pays = holding.how != HOSTILE and not s.is_over
    return {
        "seat": seat,
        "how": CLAIM_IDS[holding.how],
        "month": holding.month,
        "growth": holding.growth,
        "due_in": months_to_anniversary(s, holding) if pays else None,
    }


def _player(s: Position, p: Player) -> PlayerView:
    return {
        "score": p.score,
        "parts": named_parts(s, p),
        "officials": p.officials,
        "hunters": p.hunters,
        "engineers": p.engineers,
        "villagers": p.villagers,
        "population": p.population(),
        "boost": boost(s, p),
        "growth_bonus": growth_bonus(s, p),
        "tiles": p.tiles,
        "village": None if p.village == NOWHERE else p.village,
        "latest": None if p.latest == NOWHERE else p.latest,
        "ends": [cell_of(end) for end in p.ends],
        "blocked": is_blocked(p),
        "cannot_settle": why_no_settling(s, p),
        "cannot_promote": why_no_promotion(p),
    }
