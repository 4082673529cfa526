"""What holds in every position (RM-69)."""

from gamenight.games.the_realm.engine.grid import (
    ALL_SIDES,
    EMPTY,
    NOWHERE,
    PIECE,
    SITE,
    WALL,
    cell_of,
    neighbour,
    opposite,
    sides_of,
)
from gamenight.games.the_realm.engine.player import Player
from gamenight.games.the_realm.engine.position import Position
from gamenight.games.the_realm.engine.scoring import parts
from gamenight.games.the_realm.engine.terms import (
    ALL_CLAIMED,
    HOSTILE,
    NO_TILE,
    NOT_ENDED,
    PASSIVE,
    WORKED,
)
from gamenight.sdk import require

_SCENERY = bytes(content & (SITE | WALL) for content in range(256))


def check(s: Position, before: Position | None) -> None:
    require([p.seat for p in s.seats] == [0, 1], "RM-14", "there are two players")
    require(s.cells.translate(_SCENERY) == s.land.cells, "RM-69d", "Mira and the sites stay put")
    _check_flow(s)
    _check_sites(s)
    for p in s.seats:
        _check_people(s, p)
        _check_roads(s, p)
        earned = p.score - s.content.head_starts[p.seat]
        require(earned == sum(parts(s, p)), "RM-69c", "a score is the sum of its parts")
    if before is not None:
        _check_change(s, before)


def _check_flow(s: Position) -> None:
    require(1 <= s.month <= s.content.last_month, "RM-69i", "time does not run over")
    movers = 1 << s.active if s.ending == NOT_ENDED else 0
    require(s.movers == movers, "RM-69i", "the active player is to act until the end")
    require((s.unclaimed == 0) == (s.ending == ALL_CLAIMED), "RM-64", "the last claim ends it")


def _check_sites(s: Position) -> None:
    claimed = sorted(holding.site for p in s.seats for holding in p.holdings)
    listed = [site for site in range(s.content.sites) if not s.unclaimed >> site & 1]
    require(claimed == listed, "RM-69g", "a claimed site has one owner")
    for p in s.seats:
        for h in p.holdings:
            require(p.links >> h.site & 1, "RM-69g", "an owner is linked to the site")
            ways = (PASSIVE, HOSTILE) if h.site < s.content.villages else (WORKED,)
            require(h.how in ways, "RM-46", "villages are allied and resources are worked")
            require(h.month <= s.month, "RM-18", "no claim lies in the future")
            years = (s.month - h.month) // s.content.year if h.how == PASSIVE else 0
            most = years * s.content.rise(p.resources())
            least = years * s.content.growth
            require(least <= h.growth <= most, "RM-69h", "only passive allies grow, year by year")


def _check_people(s: Position, p: Player) -> None:
    require(min(p.hunters, p.engineers, p.villagers) >= 0, "RM-69a", "no count is negative")
    first = Player(s.content)
    expected = first.population() + p.boosted - p.fallen
    for h in p.holdings:
        if h.how != HOSTILE:
            expected -= s.content.kinds[h.site].people
        if h.how == WORKED:
            expected += s.content.kinds[h.site].yearly * ((s.month - h.month) // s.content.year)
    require(p.population() == expected, "RM-69b", "everyone is accounted for")
    if p.village == NOWHERE:
        unpromoted = p.hunters <= first.hunters and p.engineers <= first.engineers
        require(unpromoted, "RM-69f", "nobody is promoted without a Main Village")


def _check_roads(s: Position, p: Player) -> None:
    villages = s.cells.count(PIECE << p.seat | ALL_SIDES)
    require(villages == (p.village != NOWHERE), "RM-69f", "there is at most one Main Village")
    require(not villages or p.tiles >= s.content.tiles_before_settling, "RM-69f", "roads first")
    has_built = p.seat < s.active or (p.seat == s.active and s.tile == NO_TILE)
    steps = s.month - 1 + has_built
    require(p.tiles + villages + p.passes == steps, "RM-69e", "each turn has one build step")
    ends: dict[int, int] = {}
    for cell in [cell for cell, content in enumerate(s.cells) if content & PIECE << p.seat]:
        for side in range(4):
            if s.cells[cell] >> side & 1 and s.cells[end := neighbour(cell, side)] == EMPTY:
                ends[end] = ends.get(end, 0) | 1 << opposite(side)
    kept = [(cell_of(end), sides_of(end)) for end in p.ends]
    require(kept == sorted(ends.items()), "RM-31", "open ends are where arms point")


def _check_change(s: Position, before: Position) -> None:
    if s.cells != before.cells:
        kept = all(
            was in (now, EMPTY, SITE) for was, now in zip(before.cells, s.cells, strict=True)
        )
        require(kept, "RM-69d", "nothing placed ever changes")
    for p, was in zip(s.seats, before.seats, strict=True):
        require(p.score >= was.score, "RM-69c", "a score never falls")
        now, then = ([(h.site, h.how, h.month) for h in each.holdings] for each in (p, was))
        require(now[: len(then)] == then, "RM-69d", "nothing claimed ever changes")
