"""The fair price of one thing: the cost at which the shipped things are worth as much as it is.

A thing's worth is what a seat gains by getting it for nothing. The shipped things' worths lie
about a line over their prices, and the fair price is where that line reaches this thing's worth.
So neither its present cost nor the bots' liking for it counts.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from math import ceil
from typing import Any, NamedTuple

from gamenight.core.arranger import Arranger
from gamenight.core.errors import GameError
from gamenight.core.game import Game
from gamenight.core.messages import nearest
from gamenight.core.presenting.presenter import Fact
from gamenight.core.rng import Rng, seeded
from gamenight.core.rules.result import Result
from gamenight.core.rules.state import State
from gamenight.lab.experiments.calibrating import Calibration, Sample
from gamenight.lab.experiments.forks import play_on
from gamenight.lab.experiments.study import Progress, Study, Table, at_least
from gamenight.lab.runs.games import game_of

FORKS = 3
"""In each game, for the thing and for as many shipped ones."""
FIRST_GAMES, MOST_GAMES = 60, 12_000
CLOSE = 1.0
"""The aim for either side of the interval, in units of cost."""
DEAREST = 3
"""No price is named beyond so many times that of the dearest shipped thing."""


class Fork(NamedTuple):
    price: int | None
    """None for the thing itself."""
    wins: float
    lead: int
    by_score: bool
    """Both branches were won by the highest score."""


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
    start = table.run.new(0)
    prices = {f: p for f, p in start.game.presenter.prices(start).items() if p is not None}
    fact, shipped = _picked(start.game, prices, thing)
    study, work = (
        Study(table, jobs, cluster, move_seconds, on_progress),
        partial(_forks, table, fact, shipped),
    )
    games: list[list[Fork]] = []
    study.total = n or FIRST_GAMES
    while len(games) < study.total:
        numbers = range(len(games), study.total)
        games += [list(map(Fork._make, found)) for found in study.results(work, fact, numbers)]
        measure = "lead" if all(fork.by_score for forks in games for fork in forks) else "wins"
        line = Calibration(
            [[Sample(f.price, getattr(f, measure)) for f in forks] for forks in games]
        )
        if not line.is_known:
            raise GameError(
                f"These games give too few chances to take {fact.value}, or things like it."
            )
        cost = line.cost(DEAREST * max(shipped))
        close = max(cost["value"] - cost["low"], cost["high"] - cost["value"]) <= CLOSE
        if n is None and not close and len(games) * line.least_growth(CLOSE) <= MOST_GAMES:
            study.total = min(MOST_GAMES, ceil(1.4 * len(games)))
    unit = game.presenter.price_unit
    result = table.about() | {"thing": fact.value, "kind": fact.kind, "games": len(games)}
    result |= {"price": prices[fact], "price_unit": unit, "cost": cost, "close": close}
    result |= {"measure": measure, "worth": line.worth, "worth_of_a_unit": line.slope}
    return result | {
        "summary": _summary(result, DEAREST * max(shipped), chosen_games=n is not None)
    }


def _picked(game: Game, prices: dict[Fact, int], thing: str) -> tuple[Fact, dict[int, list[Fact]]]:
    """The thing, and by price those of its kind that no house rule has touched."""
    if not prices or type(game.arranger).grant is Arranger.grant:
        raise GameError(f"Nothing in {game.name} can be priced with these options; try appraise.")
    by_id, name = {fact.value: fact for fact in prices}, thing.strip().lower()
    if name not in by_id:
        raise GameError(f"There is no {name!r} with a price; {nearest(name, by_id)}.")
    changed = {name, *(part for path in game.house_rules() for part in path.split("."))}
    shipped = defaultdict[int, list[Fact]](list)
    for fact, cost in prices.items():
        if fact.kind == by_id[name].kind and fact.value not in changed:
            shipped[cost].append(fact)
    if len(shipped) < 2:
        raise GameError(f"There are no shipped things at two prices to weigh {name} against.")
    return by_id[name], dict(shipped)


def _forks(table: Table, thing: Fact, shipped: dict[int, list[Fact]], number: int) -> list[Fork]:
    """Each price is drawn as often as any other, as the rare ones say most about the slope."""
    rng, decisions = seeded(f"{table.run.seed}/{number}", "price"), list[tuple[State, int]]()
    table.play(number, lambda state, seat, _: decisions.append((state.copy(), seat)))
    costs = [sorted(shipped)[rng.below(len(shipped))] for _ in range(FORKS)]
    wanted: list[tuple[Fact, int | None]] = [(thing, None)] * FORKS
    wanted += [(shipped[cost][rng.below(len(shipped[cost]))], cost) for cost in costs]
    forks = []
    for at, (fact, cost) in enumerate(wanted):
        if found := _position(decisions, fact, rng):
            given, without, seat, taking = found
            ends = [
                play_on(
                    table.run, number, world, seat, taking, world is given, f"{fact.value}/{at}"
                )
                for world in (given, without)
            ]
            wins, leads = zip(*(_standing(end, seat) for end in ends), strict=True)
            by_score = all(end.scores[s] == max(end.scores) for end in ends for s in end.winners)
            forks.append(Fork(cost, wins[0] - wins[1], leads[0] - leads[1], by_score))
    return forks


def _position(
    decisions: list[tuple[State, int]], fact: Fact, rng: Rng
) -> tuple[State, State, int, list[int]] | None:
    """Any of those at which it can be given: with the gift and without, the seat and its moves."""
    order = list(range(len(decisions)))
    rng.shuffle(order)
    for state, seat in (decisions[at] for at in order):
        arranger = state.game.arranger
        if arranger.prepare(without := state.copy(), seat, fact) and arranger.grant(
            given := without.copy(), seat, fact
        ):
            ways = state.game.presenter.choices(given, seat).get(fact, ())
            if set(ways) & set(given.legal(seat)):
                return given, without, seat, list(ways)
    return None


def _standing(end: Result, seat: int) -> tuple[float, int]:
    best_rival = max((score for n, score in enumerate(end.scores) if n != seat), default=0)
    return (seat in end.winners) / max(1, len(end.winners)), end.scores[seat] - best_rival


def _summary(result: dict[str, Any], dearest: int, chosen_games: bool) -> list[str]:
    cost, now, unit, name = result["cost"], result["price"], result["price_unit"], result["thing"]
    if cost["high"] == 0:
        return [f"{name} is too weak for any price: even at 0, it lags the shipped things."]
    if cost["low"] == dearest:
        return [f"{name} is too strong for any price up to {dearest} {unit}."]
    value, low, high = cost["value"], cost["low"], cost["high"]
    lines = [f"A fair price for {name} is {value:.1f} {unit} ({low:.1f} to {high:.1f})."]
    if not low <= now <= high and abs(now - value) > 0.5:
        lines.append(f"At {now}, it is too {'strong' if now < low else 'weak'}.")
    elif result["close"]:
        lines.append(f"At {now}, it is fair.")
    if not result["close"]:
        lines.append(f"After {result['games']} games, that is not within one unit either way.")
        lines.append(
            "More would narrow it." if chosen_games else f"{MOST_GAMES} would not get there."
        )
    return lines
