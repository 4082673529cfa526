"""What each card, building, monument, faction or map causes."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from math import ceil
from statistics import NormalDist
from typing import Any, NamedTuple

from gamenight.core.arranger import Arranger
from gamenight.core.errors import GameError
from gamenight.core.formats.documents import write_text
from gamenight.core.game import Game
from gamenight.core.messages import nearest, say
from gamenight.core.presenting.presenter import Fact
from gamenight.core.rng import seeded
from gamenight.core.rules.state import State
from gamenight.lab.experiments import words
from gamenight.lab.experiments.forks import fork
from gamenight.lab.experiments.inference import Difference, mean_difference
from gamenight.lab.experiments.pages.appraisal import page
from gamenight.lab.experiments.study import (
    Clash,
    Deals,
    Out,
    Outcome,
    Progress,
    Study,
    Table,
    at_least,
)
from gamenight.lab.reports.names import caption, some_of
from gamenight.lab.runs.games import game_of
from gamenight.lab.stats import ALPHA, holm

ENOUGH = 30
"""A thing with fewer forks, or than a quarter of the games, has positions arranged for it."""
ARRANGED_ONE_IN = 4
ARRANGING_ROUNDS = 12
NEGLIGIBLE = {"wins": 0.03, "score": 1.0}
"""A thing is settled if its effect is clear, or is known to within this."""


class Trial(NamedTuple):
    thing: int
    wins: float
    score: int
    chosen: bool
    """The bot took it by itself."""


class Position(NamedTuple):
    state: State
    seat: int
    taking: list[int]
    chosen: bool


def appraise(
    game: str | Game,
    bots: Sequence[str],
    n: int,
    *,
    only: Sequence[str] = (),
    deals: Deals = (),
    seed: int = 0,
    options: Mapping[str, object] | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    out: Out = None,
    move_seconds: float | None = None,
    on_progress: Progress | None = None,
) -> dict[str, Any]:
    """In each of `n` games, fork once for each thing that could be taken, and force each deal.

    `only` limits it to some things, by their ids or their kinds.
    """
    at_least(2, n, "games")
    game = game_of(game)
    table = Table.checked(game, bots, options, seed, deals)
    start = table.run.new(0)
    prices, dealt = start.game.presenter.prices(start), start.game.arranger.deals(start)
    things = _picked([*dict.fromkeys([*prices, *dealt])], only, game)
    study = Study(table, jobs, cluster, move_seconds, on_progress)
    study.total = n
    trials, arranged = defaultdict[int, list[Trial]](list), Counter[int]()
    with study.writing(out, ".html", ["appraise", table, things]) as file:
        wanted, numbers = dict(enumerate(things)), range(n)
        least = max(ENOUGH, ceil(n / ARRANGED_ONE_IN))
        can_arrange = type(game.arranger).offer is not Arranger.offer
        for round_ in range(1 + ARRANGING_ROUNDS):
            work = partial(_trials, table, wanted, round_ > 0)
            for found in study.results(work, list(wanted), numbers):
                for trial in map(Trial._make, found):
                    trials[trial.thing].append(trial)
                    arranged[trial.thing] += round_ > 0
            wanted = {i: f for i, f in wanted.items() if len(trials[i]) < least and f not in dealt}
            if not wanted or not can_arrange or round_ == ARRANGING_ROUNDS:
                break
            numbers = range(numbers.stop, numbers.stop + max(4, least))
            study.total += len(numbers)
        repeats = study.repeats(table, n)
        measure = "wins" if table.run.players > 1 else "score"
        rows: list[dict[str, Any]] = [
            {"kind": fact.kind, "name": fact.value, "price": prices.get(fact)}
            | _figures(trials[i], arranged[i], fact in dealt, measure, repeats.found)
            for i, fact in enumerate(things)
        ]
        for row, p in zip(rows, holm([row["p"] for row in rows]), strict=True):
            row.update(p=p, clear=p < ALPHA)
        rows.sort(key=lambda row: (row["kind"], -row[measure]["value"] if row["trials"] else 999))
        result = table.about() | {"games": n, "measure": measure, "things": rows}
        result |= {"price_unit": game.presenter.price_unit, "note": repeats.note}
        verdict = [repeats.note] if repeats.note else _summary(start.game, rows, measure)
        result["more_games"] = more = None if repeats.note else _more_games(rows, measure, n)
        if more:
            near = "3 percentage points" if measure == "wins" else "a point"
            verdict.append(
                f"About {more:,} more games would settle the rest, or pin them to within {near}."
            )
        result["summary"] = verdict + _shortfalls(start.game, rows, least if can_arrange else 0)
        if file:
            write_text(file, page(start.game, result))
    return result


def _picked(things: list[Fact], only: Sequence[str], game: Game) -> list[Fact]:
    if not things:
        raise GameError(f"With these options, {game.name} has nothing to take or to deal.")
    names = [name.strip().lower() for name in (only.split(",") if isinstance(only, str) else only)]
    known = dict.fromkeys([*(fact.kind for fact in things), *(fact.value for fact in things)])
    for name in names:
        if name not in known:
            raise GameError(f"There is no {name!r} to appraise; {nearest(name, known)}.")
    return [fact for fact in things if not names or fact.kind in names or fact.value in names]


def positions(
    table: Table, things: dict[int, Fact], arrange: bool, number: int
) -> tuple[Outcome, dict[int, Position]]:
    """Plays a game, and draws for each thing one of the positions in which it could be taken."""
    run, rng = table.run, seeded(f"{table.run.seed}/{number}", "appraise")
    start = run.new(number)
    presenter, dealt = start.game.presenter, start.game.arranger.deals(start)
    ways = [
        {a: i for i, f in things.items() if f not in dealt for a in choices.get(f, ())}
        for choices in (presenter.choices(start, seat) for seat in range(run.players))
    ]
    chances, picked = Counter[int](), dict[int, Position]()

    def consider(state: State, seat: int, action: int, only: int | None) -> None:
        """Each of a thing's chances in the game is as likely to be the one that is forked."""
        moves, taking = state.moves(seat), defaultdict[int, list[int]](list)
        for move in moves:
            if move in ways[seat] and only in (None, ways[seat][move]):
                taking[ways[seat][move]].append(move)
        for thing, some in taking.items():
            chances[thing] += len(some) < len(moves)
            if len(some) < len(moves) and rng.below(chances[thing]) == 0:
                picked[thing] = Position(state.copy(), seat, some, action in some)

    def watch(state: State, seat: int, action: int) -> None:
        if not arrange:
            return consider(state, seat, action, None)
        for thing, fact in things.items():
            if state.game.arranger.offer(world := state.copy(), seat, fact):
                consider(world, seat, action, thing)
        return None

    return table.play(number, watch), picked


def _trials(table: Table, things: dict[int, Fact], arrange: bool, number: int) -> list[Trial]:
    run, (outcome, picked) = table.run, positions(table, things, arrange, number)
    start, usual = run.new(number), outcome["seats"]
    dealt = start.game.arranger.deals(start)
    trials = [
        Trial(thing, *fork(run, number, state, seat, taking, things[thing]), chosen)
        for thing, (state, seat, taking, chosen) in picked.items()
    ]
    seat = number // run.players % run.players  # the bots move on with each game
    for thing, fact in things.items():
        if fact in dealt:
            with suppress(Clash):
                deals = (seat, fact), *table.deals
                got, had = table._replace(deals=deals).play(number)["seats"][seat], usual[seat]
                trials.append(
                    Trial(thing, got["win"] - had["win"], got["score"] - had["score"], False)
                )
    return trials


def _figures(
    trials: list[Trial], arranged: int, dealt: bool, main: str, repeated: bool
) -> dict[str, Any]:
    natural = trials[: len(trials) - arranged]
    figures: dict[str, Any] = {
        "how": "dealt" if dealt else "forked",
        "trials": len(trials),
        "arranged": arranged,
        "p": 1.0,
        "chosen": None if dealt or not natural else sum(t.chosen for t in natural) / len(natural),
    }
    for measure in ("wins", "score"):
        gains = [getattr(trial, measure) for trial in trials]
        known = gains and measure in (main, "score")  # a game for one is always won
        found = mean_difference(gains, measure == "wins") if known else None
        if found and repeated:
            found = Difference.unknown(found.estimate.value)
        figures[measure] = found and found.estimate._asdict()
        if found and measure == main:
            figures["p"] = found.p
    return figures


def _name(game: Game, row: dict[str, Any]) -> str:
    return caption(game, row["kind"], row["name"]).name


def _summary(game: Game, rows: list[dict[str, Any]], measure: str) -> list[str]:
    lines, clear = [], [row for row in rows if row["clear"]]
    unit = "the chance of winning, in percentage points" if measure == "wins" else "the score"
    for sign, verb in ((1, "raise"), (-1, "lower")):
        some = [row for row in clear if sign * row[measure]["value"] > 0]
        some.sort(key=lambda row: -sign * row[measure]["value"])
        names = [f"{_name(game, r)} {words.interval(r[measure], measure == 'wins')}" for r in some]
        if names:
            lines.append(f"These {verb} {unit}: {some_of(names)}.")
    if unclear := sum(bool(row["trials"]) for row in rows) - len(clear):
        allowing = f"allowing for {say('count-comparisons', count=len(rows))}"
        figures = say("count-figures", count=unclear)
        start = "The other" if clear else "Nothing has a clear effect yet: the"
        lines.append(f"{start} {figures} could be noise, {allowing}.")
    return lines


def _more_games(rows: list[dict[str, Any]], measure: str, n: int) -> int:
    """Until each unclear figure, if it stayed where it is, would be clear or known closely."""
    normal, needed = NormalDist(), [0.0]
    stricter = normal.inv_cdf(1 - ALPHA / 2 / len(rows)) / normal.inv_cdf(1 - ALPHA / 2)
    for row in rows:
        if row["trials"] and not row["clear"] and row[measure]["low"] is not None:
            value, low, high = (row[measure][key] for key in ("value", "low", "high"))
            aim = max(abs(value) / stricter, NEGLIGIBLE[measure])
            trials = row["trials"] * ((high - low) / 2 / aim) ** 2
            needed.append(trials * (ARRANGED_ONE_IN if row["arranged"] else n / row["trials"]) - n)
    return int(float(f"{ceil(max(needed)):.2g}"))


def _shortfalls(game: Game, rows: list[dict[str, Any]], least: int) -> list[str]:
    lines = []
    if few := [
        _name(game, row) for row in rows if row["how"] == "forked" and 0 < row["trials"] < least
    ]:
        lines.append(
            f"Fewer than {least} positions could be arranged for {say('list', items=few)}."
        )
    if never := [_name(game, row) for row in rows if not row["trials"]]:
        lines.append(f"No game gave a chance to take {say('list', items=never)}.")
    return lines
