"""The end of the game, and the ranking (KT-80 to KT-84, KT-92, KT-93)."""

from gamenight.games.king_of_tokyo.engine import vocabulary as v
from gamenight.games.king_of_tokyo.engine.conditions import number
from gamenight.games.king_of_tokyo.engine.limits import MOST_IDLE_TURNS
from gamenight.games.king_of_tokyo.engine.monster import Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.sdk import NOBODY, Result, ranked


def goal(s: Position, monster: Monster) -> int:
    """KT-408."""
    return max(1, s.content.winning_vp + number(s, monster, v.GOAL))


def _anyone_has_enough(s: Position) -> bool:
    plain, usual = s.extras is None, s.content.winning_vp
    for monster in s.monsters:  # noqa: SIM110
        if monster.vp >= (usual if plain else goal(s, monster)):
            return True
    return False


def champion(s: Position) -> int:
    """The monster that wins on VP or by an ability if the turn ends now, or `NOBODY`."""
    extras = s.extras
    if extras is not None and extras.winner != NOBODY:  # KT-307, KT-604
        return extras.winner
    if not _anyone_has_enough(s):
        return NOBODY
    best, most = NOBODY, 0
    for places in range(s.players):
        monster = s.after(places)
        if monster.vp > most and monster.alive() and monster.vp >= goal(s, monster):
            if places == 0:  # KT-81
                return monster.seat
            best = monster.seat
            most = monster.vp
    return best


def is_decided(s: Position) -> bool:
    if s.turn >= s.content.max_turns or s.out_of_moves() or s.idle_turns >= MOST_IDLE_TURNS:
        return True
    return s.living() <= 1 or champion(s) != NOBODY


def final_result(s: Position) -> Result:
    best = champion(s)
    keys: list[tuple[int, ...]] = [
        (1, int(m.seat == best), m.vp, m.life) if m.alive() or m.seat == best else (0, m.fell)
        for m in s.monsters
    ]
    return ranked(
        [monster.vp for monster in s.monsters], keys, won=s.living() > 0 or best != NOBODY
    )
