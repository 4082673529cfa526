"""The end of the game, and the ranking (KT-80 to KT-84, KT-92, KT-93)."""

from gamenight.games.king_of_tokyo.engine.limits import MOST_IDLE_TURNS
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.sdk import NOBODY, Result, ranked


def champion(s: Position) -> int:
    """The living monster that wins on VP if the turn ends now, or `NOBODY`."""
    best = NOBODY
    most = s.content.winning_vp - 1
    for places in range(s.players):
        monster = s.after(places)
        if monster.vp > most and monster.alive():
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
        (1, int(m.seat == best), m.vp, m.life) if m.alive() else (0, m.fell) for m in s.monsters
    ]
    return ranked([monster.vp for monster in s.monsters], keys, won=s.living() > 0)
