"""What the coach counts in play-outs."""

from gamenight.games.tiny_epic_kingdoms import say
from gamenight.games.tiny_epic_kingdoms.engine.kingdom import Kingdom
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.scoring import points
from gamenight.sdk import AMOUNT, Forecast, Measure


def forecast(now: Position, seat: int) -> Forecast:
    """Up to the end of the next round, so that every action can come up once more."""
    last = now.round + 1

    def me(s: Position) -> Kingdom:
        return s.kingdoms[seat]

    def tower(level: int) -> Measure:
        return Measure(
            say("measure-tower", round=last, level=level), lambda s: me(s).tower >= level
        )

    def magic(level: int) -> Measure:
        return Measure(
            say("measure-magic", round=last, level=level), lambda s: me(s).magic >= level
        )

    def best_rival(s: Position) -> int:
        return max(points(s, k) for k in s.kingdoms if k.seat != seat)

    measures = [
        *(tower(me(now).tower + more) for more in (1, 2)),
        *(magic(me(now).magic + more) for more in (1, 2)),
        Measure(say("measure-won", round=last), lambda s: s.is_over and seat in s.result().winners),
        Measure(say("measure-war", round=last), lambda s: me(s).wins > me(now).wins),
        Measure(say("measure-meeples", round=last, amount=AMOUNT), lambda s: me(s).population),
        Measure(
            say("measure-capital", round=last), lambda s: me(s).present() & s.board.capitals != 0
        ),
    ]
    totals = [
        Measure(say("measure-points", round=last, amount=AMOUNT), lambda s: points(s, me(s))),
        Measure(say("measure-rival", round=last, amount=AMOUNT), best_rival, good=False),
        Measure(
            say("measure-resources", round=last, amount=AMOUNT),
            lambda s: me(s).ore + me(s).mana + me(s).food,
        ),
    ]
    return Forecast(lambda s: s.round > last, measures, totals)
