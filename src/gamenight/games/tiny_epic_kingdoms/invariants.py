"""What holds in every position (TEK-65 to TEK-70)."""

from gamenight.games.tiny_epic_kingdoms.engine.kingdom import Kingdom
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.steps import FACE_DRAGON, PAY_WAR
from gamenight.games.tiny_epic_kingdoms.engine.strength import war_chest
from gamenight.games.tiny_epic_kingdoms.engine.tables import CARD_SIZE, NOT_ENDED, NOWHERE
from gamenight.sdk import NOBODY, bit, require, size


def check(s: Position, before: Position | None) -> None:
    seats = [k.seat for k in s.kingdoms]
    require(seats == list(range(s.players)), "TEK-1", "every seat has one kingdom")
    for k in s.kingdoms:
        _check_kingdom(s, k)
    _check_regions(s)
    _check_flow(s)
    if s.round > 0 and s.setup.options["exploration"]:
        _check_tokens(s)
    if before is not None:
        _check_change(s, before)


def _check_kingdom(s: Position, k: Kingdom) -> None:
    c, stocks = s.content, (k.ore, k.mana, k.food)
    require(all(0 <= n <= c.max_stock for n in stocks), "TEK-65", "stocks are within the limit")
    require(min(s.round, 1) <= k.population <= c.max_population, "TEK-65", "population is in range")
    require(k.population == k.meeples_in(k.present()), "TEK-65", "population counts the meeples")
    require(not k.present() & ~s.board.everywhere, "TEK-66", "meeples are on the maps")
    require(not k.lying & ~s.board.ruins, "TEK-66", "only meeples in ruins lie")
    sound = not k.paired & ~k.present() and not k.standing & k.lying & ~k.paired
    require(sound, "TEK-66", "each meeple either stands or lies")


def _check_regions(s: Position) -> None:
    once, twice = s.neutrals, 0
    for regions in (mask for k in s.kingdoms for mask in (k.present(), k.paired)):
        require(not twice & regions, "TEK-66", "no region holds more than two meeples")
        twice |= once & regions
        once |= regions
    if s.players == 2 and s.round > 0:
        one, other = s.kingdoms
        mixed = twice & ~one.paired & ~other.paired & ~_at_war(s)
        require(not mixed, "TEK-67", "two players share no region")
        neutrals = size(s.neutrals) + one.captives + other.captives
        require(neutrals == CARD_SIZE, "TEK-67", "there are five neutrals")


def _check_flow(s: Position) -> None:
    unplaced = s.content.shields - size(s.shields)
    require(unplaced >= 0, "TEK-68", "no shield too many is placed")
    require(s.is_over == (s.ending != NOT_ENDED), "TEK-70", "someone can move until the end")
    require(not s.is_over or unplaced == 0, "TEK-68", "the last round is complete")
    for step in s.stack:
        payable = step.op != PAY_WAR or step.a <= war_chest(s.kingdoms[step.seat])
        require(payable, "TEK-70", "a revealed bid is payable")


def _check_tokens(s: Position) -> None:
    unturned = s.face_down & s.rivals(NOBODY) & ~_at_war(s)
    require(not unturned, "TEK-69", "no meeple sits on a face-down token")
    pending = sum(step.op == FACE_DRAGON for step in s.stack)
    seen = size(s.forts) + sum(len(k.kept) for k in s.kingdoms) + s.discarded + pending
    whole = seen + len(s.pool) == len(s.content.pool(s.players))
    require(whole and size(s.face_down) <= len(s.pool), "TEK-69", "no token is lost or made")


def _check_change(s: Position, before: Position) -> None:
    for now, then in zip(s.kingdoms, before.kingdoms, strict=True):
        steady = 0 <= now.tower - then.tower <= 1 and 0 <= now.magic - then.magic <= 1
        require(steady, "TEK-65", "tower and magic rise one level at a time")
    require(s.triggered or not before.triggered, "TEK-57", "the end stays triggered")


def _at_war(s: Position) -> int:
    return 0 if s.battlefield == NOWHERE else bit(s.battlefield)
