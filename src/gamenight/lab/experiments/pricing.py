"""The fair price of one thing: the cost at which the shipped things are worth as much as it is.

A thing's worth is what a seat gains by getting it for nothing. The shipped things' worths lie
about a line over their prices, and the fair price is where that line reaches this thing's worth.
So neither its present cost nor the bots' liking for it counts.
"""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any, Literal

from gamenight.core.arranger import Arranger
from gamenight.core.errors import GameError
from gamenight.core.game import Game
from gamenight.core.messages import nearest
from gamenight.lab.experiments.calibrating import Calibration, Sample
from gamenight.lab.experiments.study import Progress, Study, Table, at_least
from gamenight.lab.experiments.weighing import Scales, Weighed
from gamenight.lab.runs.games import game_of

FIRST_GAMES, MOST_GAMES = 60, 12_000
CLOSE = 1.0
"""The aim for either side of the interval, in units of cost."""
DEAREST = 3
"""No price is named beyond so many times that of the dearest shipped thing."""
GROWTH = 1.4
"""Of the number of games, from one look at the interval to the next."""

Verdict = Literal["strong", "weak", "fair", "unclear"]


class Pricing:
    """What some games say of a price. `cost` is empty while they have too few forks."""

    def __init__(self, scales: Scales, games: Sequence[Weighed]) -> None:
        by_score = all(fork.by_score for game in games for fork in game.forks)
        self.measure = "lead" if by_score else "wins"
        self.line = Calibration(
            [[Sample(f.price, getattr(f, self.measure)) for f in game.forks] for game in games]
        )
        start = scales.table.run.new(0)
        self.now = int(start.game.presenter.prices(start)[scales.thing])
        self.dearest = DEAREST * max(scales.peers)
        self.cost = self.line.cost(self.dearest) if self.line.is_known else {}

    @property
    def reach(self) -> float:
        """Of the interval's longer side, as a multiple of the aim."""
        cost = self.cost
        return max(cost["value"] - cost["low"], cost["high"] - cost["value"]) / CLOSE

    @property
    def verdict(self) -> Verdict:
        """A thing can be seen to stand out before its price is known."""
        _, low, high = self.line.excess(self.now)
        assert low is not None and high is not None
        if (low > 0 or high < 0) and abs(self.now - self.cost["value"]) > CLOSE / 2:
            return "strong" if low > 0 else "weak"
        if self.cost["high"] == 0 and high < 0:
            return "weak"
        return "fair" if self.reach <= 1 else "unclear"


def price(
    game: str | Game,
    thing: str,
    bots: Sequence[str],
    n: int | None = None,
    *,
    seed: int = 0,
    options: Mapping[str, object] | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    move_seconds: float | None = None,
    on_progress: Progress | None = None,
) -> dict[str, Any]:
    """Without `n`, it plays until the interval is within one unit either way, or cannot be."""
    if n is not None:
        at_least(2, n, "games")
    game = game_of(game)
    table = Table.checked(game, bots, options, seed, ())
    scales, study = _scales(table, thing), Study(table, jobs, cluster, move_seconds, on_progress)
    fact, games = scales.thing, list[Weighed]()
    study.total = n or FIRST_GAMES
    while len(games) < study.total:
        numbers = range(len(games), study.total)
        games += map(Weighed.restored, study.results(scales.play, fact, numbers))
        found = Pricing(scales, games)
        if not found.cost:
            raise GameError(
                f"These games give too few chances to take {fact.value}, or things like it."
            )
        close = found.reach <= 1
        if n is None and not close and len(games) * found.line.least_growth(CLOSE) <= MOST_GAMES:
            study.total = min(MOST_GAMES, ceil(GROWTH * len(games)))
    result = table.about() | {"thing": fact.value, "kind": fact.kind, "games": len(games)}
    result |= {"price": found.now, "price_unit": game.presenter.price_unit, "cost": found.cost}
    result |= {"close": close, "verdict": found.verdict, "measure": found.measure}
    result |= {"worth": found.line.worth, "worth_of_a_unit": found.line.slope}
    name = game.presenter.caption(fact).name
    return result | {"summary": _summary(result, name, found.dearest, chosen_games=n is not None)}


def _scales(table: Table, thing: str) -> Scales:
    start = table.run.new(0)
    game, name = start.game, thing.strip().lower()
    priced = [f.value for f, cost in game.presenter.prices(start).items() if cost is not None]
    if not priced or type(game.arranger).grant is Arranger.grant:
        raise GameError(f"Nothing in {game.name} can be priced with these options; try appraise.")
    if name not in priced:
        raise GameError(f"There is no {name!r} with a price; {nearest(name, priced)}.")
    for group in game.content():
        if (scales := Scales.of(table, group, name)) and scales.method == "gift":
            return scales
    raise GameError(f"There are no shipped things at two prices to weigh {name} against.")


def _summary(result: dict[str, Any], name: str, dearest: int, chosen_games: bool) -> list[str]:
    cost, now, unit = result["cost"], result["price"], result["price_unit"]
    if cost["high"] == 0:
        return [f"{name} is too weak for any price: even at 0, it lags the shipped things."]
    if cost["low"] == dearest:
        return [f"{name} is too strong for any price up to {dearest} {unit}."]
    value, low, high = cost["value"], cost["low"], cost["high"]
    lines = [f"A fair price for {name} is {value:.1f} {unit} ({low:.1f} to {high:.1f})."]
    if result["verdict"] != "unclear":
        judged = {"strong": "too strong", "weak": "too weak", "fair": "fair"}[result["verdict"]]
        lines.append(f"At {now}, it is {judged}.")
    if not result["close"]:
        lines.append(f"After {result['games']} games, that is not within one unit either way.")
        lines.append(
            "More would narrow it." if chosen_games else f"{MOST_GAMES} would not get there."
        )
    return lines
