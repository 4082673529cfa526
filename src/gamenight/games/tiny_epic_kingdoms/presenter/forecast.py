"""What the coach counts in play-outs."""

from gamenight.core.presenting.forecast import Forecast, Measure
from gamenight.games.tiny_epic_kingdoms.engine.kingdom import Kingdom
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.scoring import points


def forecast(now: Position, seat: int) -> Forecast:
    """Up to the end of the next round, so that every action can come up once more."""
    last = now.round + 1
    when = f"by the end of round {last}"

    def me(s: Position) -> Kingdom:
        return s.kingdoms[seat]

    def tower(level: int) -> Measure:
        return Measure(
            f"{when} you reach level {level} of the tower", lambda s: me(s).tower >= level
        )

    def magic(level: int) -> Measure:
        return Measure(f"{when} you reach level {level} of magic", lambda s: me(s).magic >= level)

    def best_rival(s: Position) -> int:
        return max(points(s, k) for k in s.kingdoms if k.seat != seat)

    measures = [
        *(tower(me(now).tower + more) for more in (1, 2)),
        *(magic(me(now).magic + more) for more in (1, 2)),
        Measure(f"{when} you have won", lambda s: s.is_over and seat in s.result().winners),
        Measure(f"{when} you win a war", lambda s: me(s).wins > me(now).wins),
        Measure(f"{when} you have # meeples", lambda s: me(s).population),
        Measure(f"{when} you hold a capital", lambda s: me(s).present() & s.board.capitals != 0),
    ]
    totals = [
        Measure(f"{when} you have # points", lambda s: points(s, me(s))),
        Measure(f"{when} the leading rival has # points", best_rival, good=False),
        Measure(f"{when} you hold # resources", lambda s: me(s).ore + me(s).mana + me(s).food),
    ]
    return Forecast(lambda s: s.round > last, measures, totals)
