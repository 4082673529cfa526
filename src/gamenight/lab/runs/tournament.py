"""Round robins, with ratings."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from itertools import combinations
from typing import Any, NamedTuple

from gamenight.core.errors import GameError
from gamenight.lab import stats
from gamenight.lab.extras import needs
from gamenight.lab.runs.games import Run, play
from gamenight.lab.runs.players import Forfeit
from gamenight.lab.runs.workers import in_order

with needs("tournament"):
    from openskill.models import PlackettLuce


class Outcome(NamedTuple):
    bots: list[str]
    ranks: list[int]
    winners: list[int]
    forfeit: tuple[str, str] | None = None
    """The bot that forfeited, and why."""


def pairings(
    game: str, bots: list[str], players: int, options: Mapping[str, object], seed: int
) -> list[Run]:
    if len(set(bots)) != len(bots) or len(bots) < max(2, players):
        raise GameError(f"This tournament needs at least {max(2, players)} bots, all different.")
    return [Run.checked(game, list(group), options, seed) for group in combinations(bots, players)]


def tournament(
    runs: list[Run], games: int, jobs: int | None, advance: Callable[[int], object]
) -> dict[str, Any]:
    """Each pairing plays `games` games, seats rotated. They take turns, so none is rated last."""
    model = PlackettLuce(tau=0.0)  # a bot's skill does not drift
    ratings = {bot: model.rating() for run in runs for bot in run.lineup(0)}
    played, forfeits = Counter[str](), Counter[str]()
    wins = dict.fromkeys(ratings, 0.0)
    causes: dict[str, str] = {}
    for outcomes in in_order(partial(_play, runs), range(games * len(runs)), jobs):
        for bots, ranks, winners, forfeit in outcomes:
            rated = model.rate([[ratings[bot]] for bot in bots], ranks=[float(r) for r in ranks])
            ratings |= {bot: team[0] for bot, team in zip(bots, rated, strict=True)}
            played.update(bots)
            for seat in winners:
                wins[bots[seat]] += 1 / len(winners)
            if forfeit:
                forfeits[forfeit[0]] += 1
                causes.setdefault(*forfeit)
        advance(len(outcomes))
    standings = [
        {
            "bot": bot,
            "rating": rating.mu,
            "uncertainty": rating.sigma,
            "games": played[bot],
            "wins": stats.rate(wins[bot], played[bot])._asdict(),
            "forfeits": forfeits[bot],
            "first_forfeit": causes.get(bot),
        }
        for bot, rating in sorted(ratings.items(), key=lambda item: -item[1].mu)
    ]
    return {"game": runs[0].game, "seed": runs[0].seed, "standings": standings}


def _play(runs: list[Run], numbers: range) -> list[Outcome]:
    return [_one_game(runs[n % len(runs)], n // len(runs)) for n in numbers]


def _one_game(run: Run, number: int) -> Outcome:
    state, bots = run.new(number), run.lineup(number)
    try:
        play(state, run.seat_players(number), state.apply)
    except Forfeit as error:
        guilty, seats = state.to_act[0], range(run.players)
        ranks = [run.players if seat == guilty else 1 for seat in seats]
        others = [seat for seat in seats if seat != guilty]
        return Outcome(bots, ranks, others, (bots[guilty], str(error)))
    return Outcome(bots, list(state.result().ranks), list(state.result().winners))
