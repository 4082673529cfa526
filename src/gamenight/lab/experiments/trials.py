"""One experiment that a designer can ask for without knowing any: is this thing fair?

A thing that a seat can get is weighed against its peers. For any other, such as an enemy, the same
games are played with the change and without it. A trial goes in short steps with JSON between
them, so that whoever runs it can show its progress and stop it.
"""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from math import ceil
from statistics import fmean
from time import monotonic, process_time
from typing import Any

from gamenight.core.content import MODULES
from gamenight.core.errors import GameError
from gamenight.core.formats.documents import compact
from gamenight.core.game import load
from gamenight.core.messages import say
from gamenight.lab import stats
from gamenight.lab.experiments.pricing import FIRST_GAMES, GROWTH, MOST_GAMES, Pricing, Verdict
from gamenight.lab.experiments.study import Table
from gamenight.lab.experiments.weighing import Fork, Scales, Weighed

STEP_SECONDS = 1.0
FAIR_WINS = 0.05
FAIR_SCORE = 0.1
"""A thing is fair within so much of its peers: of the chance to win, or of the usual score."""
CLOSE_SCORE = 0.02
"""The aim for either side of a score's interval, as a share of the usual score."""
FEWEST = 10
"""No interval rests on fewer games."""

Findings = dict[str, Any]


def step(
    game: str,
    variant: Mapping[str, Any],
    path: str,
    bots: Sequence[str],
    options: Mapping[str, object],
    so_far: dict[str, Any] | None,
    seconds: float,
) -> dict[str, Any]:
    """Play for about a second. `so_far` is what the last step gave, and `seconds` is of CPU in all.

    The interval is looked at only at fixed numbers of games, so a trial that ends in time gives
    the same answer on any machine.
    """
    began, until = process_time(), monotonic() + STEP_SECONDS
    table = Table.checked(load(game).variant(variant), bots, options, 0, ())
    group, _, id = path.partition(".")
    scales, before = Scales.of(table, group, id), _before(table, path)
    if scales:
        play = partial(scales.play, before=before if scales.method == "choice" else None)
    elif before:
        play = partial(_compare, table, before)
    else:
        raise GameError(say("trial-unchanged"))
    kept = so_far or {"games": "[]", "aim": FIRST_GAMES, "spent": 0.0, "progress": 0.0}
    games, aim = list(map(Weighed.restored, json.loads(kept["games"]))), kept["aim"]
    while True:
        games.append(play(len(games)))
        if len(games) == aim or monotonic() > until:
            break
    findings, reach = _findings(scales, games)
    spent = kept["spent"] + process_time() - began
    done = spent >= seconds or (len(games) == aim and (reach <= 1 or aim == MOST_GAMES))
    nearness = min(len(games) / aim, 1 / max(1, reach) ** 2)
    return {
        "games": compact(games),  # as text, which costs the caller nothing to pass on
        "aim": min(MOST_GAMES, ceil(GROWTH * aim)) if len(games) == aim else aim,
        "spent": spent,
        "progress": 1.0 if done else min(0.99, max(kept["progress"], spent / seconds, nearness)),
        "findings": findings,
    }


def _before(table: Table, path: str) -> Table | None:
    """The table without the house rules under a path, if there are any."""
    game, about = table.run.load(), table.about()
    rules = game.house_rules()
    others = {p: now for p, now in rules.items() if path and not f"{p}.".startswith(f"{path}.")}
    if others == rules:
        return None
    game = load(game.id).variant({MODULES: list(game.switched_on)})
    with suppress(GameError):  # the others need these, so they go too
        game = game.variant(others)
    return Table.checked(game, about["bots"], about["options"], about["seed"], ())


def _compare(table: Table, before: Table, number: int) -> Weighed:
    ours, theirs = table.play(number), before.play(number)
    forks = [Fork.of_all(None, ours), Fork.of_all(0, theirs)]
    return Weighed(forks, ours["rounds"], 0, 0, 0, 0, theirs["rounds"])


def _findings(scales: Scales | None, games: list[Weighed]) -> tuple[Findings | None, float]:
    """With the interval's reach, as a multiple of the aim."""
    method = scales.method if scales else "rule"
    weighed = [game for game in games if len({fork.price is None for fork in game.forks}) == 2]
    if len(weighed) < FEWEST:
        return None, float("inf")
    length = _length(method, weighed)
    findings: Findings = {
        "method": method,
        "games": len(games),
        "rounds": fmean(game.rounds_before or game.rounds for game in games),
        "length": length and length._asdict(),
        "taken": _taken(games),
        **dict.fromkeys(("cost", "wins", "score", "verdict")),
    }
    if scales and method == "gift":
        found = Pricing(scales, games)
        if not found.cost:
            return None, float("inf")
        unit = scales.table.run.load().presenter.price_unit
        cost = {**found.cost, "now": found.now, "most": found.dearest, "unit": unit}
        return findings | {"cost": cost, "verdict": found.verdict}, found.reach
    if method in ("choice", "deal"):
        key, edge, fair, close = "wins", _against_peers(weighed, "wins"), FAIR_WINS, FAIR_WINS
    else:
        usual = max(1.0, abs(fmean(_own(game, "lead", peers=True) for game in weighed)))
        key, edge = "score", _against_peers(weighed, "lead")
        fair, close = FAIR_SCORE * usual, CLOSE_SCORE * usual
    reach = (edge.high - edge.value) / close if edge.high is not None else 0.0
    findings[key] = {**edge._asdict(), "fair": fair}
    return findings | {"verdict": _verdict(edge, fair, reach) if scales else None}, reach


def _length(method: str, games: list[Weighed]) -> stats.Estimate | None:
    """What it adds, in rounds. Passing a choice over for good says nothing of that."""
    if method == "gift":  # each fork is already a difference
        return _mean([_own(game, "rounds") for game in games])
    if method in ("deal", "draw"):
        return _against_peers(games, "rounds")
    changes = [game.rounds - game.rounds_before for game in games if game.rounds_before]
    return _mean(changes) if changes else None


def _verdict(edge: stats.Estimate, fair: float, reach: float) -> Verdict:
    value, low, high = edge
    if abs(value) > fair and (low is None or high is None or low > 0 or high < 0):
        return "strong" if value > 0 else "weak"
    within = low is not None and high is not None and -fair <= low and high <= fair
    return "fair" if within or reach <= 1 else "unclear"


def _taken(games: list[Weighed]) -> dict[str, Any] | None:
    offered, peers = sum(g.offered for g in games), sum(g.peers_offered for g in games)
    if not offered + peers:  # it is dealt, or nobody's
        return None
    usual = sum(g.peers_taken for g in games) / peers if peers else None
    return {"offered": offered, "taken": sum(g.taken for g in games), "usual": usual}


def _own(game: Weighed, measure: str, peers: bool = False) -> float:
    return fmean(getattr(f, measure) for f in game.forks if (f.price is not None) == peers)


def _against_peers(games: list[Weighed], measure: str) -> stats.Estimate:
    return _mean([_own(game, measure) - _own(game, measure, peers=True) for game in games])


def _mean(values: Sequence[float]) -> stats.Estimate:
    return stats.mean(sum(values), sum(value * value for value in values), len(values))
