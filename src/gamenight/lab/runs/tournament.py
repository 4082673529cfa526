"""Round robins, with ratings."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from functools import partial
from itertools import combinations
from math import sqrt
from typing import Any, NamedTuple

from gamenight.bots.guests import Forfeit, is_guest
from gamenight.core.errors import GameError
from gamenight.core.game import Game
from gamenight.core.messages import say
from gamenight.lab import stats
from gamenight.lab.runs.bradley_terry import BradleyTerry
from gamenight.lab.runs.clocks import Stall
from gamenight.lab.runs.games import Run
from gamenight.lab.runs.players import Bot, names
from gamenight.lab.runs.repeats import NOTE, Repeats, Sketch, play_and_sketch
from gamenight.lab.runs.workers import in_order

AVERAGE, SCALE = 25.0, 25 / 6 * sqrt(2)
"""TrueSkill's units: the average rating, and the points for each unit of log-odds."""
STALLS_ALLOWED = 3
"""After so many, a bot forfeits its other games unplayed, so that nobody waits for each."""


class Outcome(NamedTuple):
    bots: list[str]
    ranks: list[int]
    winners: list[int]
    forfeit: tuple[str, str] | None = None
    """The bot that forfeited, and why."""
    sketch: Sketch | None = None


class Tournament:
    """Its `result` holds the games that were played, also if `play` was interrupted."""

    def __init__(
        self,
        game: str | Game,
        entrants: Sequence[Bot],
        players: int,
        options: Mapping[str, object],
        seed: int,
    ) -> None:
        bots = names(entrants)
        if len(set(bots)) != len(bots) or len(bots) < max(2, players):
            raise GameError(
                f"This tournament needs at least {max(2, players)} bots, all different."
            )
        groups = combinations(bots, players)
        self.pairings = [Run.checked(game, list(group), options, seed) for group in groups]
        self.played = 0
        self._model = BradleyTerry([str(bot) for bot in bots])
        self._games, self._forfeits = Counter[str](), Counter[str]()
        self.wins = dict.fromkeys(bots, 0.0)
        self._causes: dict[str, str] = {}
        self._repeats = defaultdict[frozenset[str], Repeats](Repeats)

    def play(
        self,
        games: int,
        jobs: int | None,
        move_seconds: float | None,
        advance: Callable[[int], object],
    ) -> None:
        """Each pairing plays `games`, each deal from every seat so that its luck cancels.

        The pairings take turns, so that a run that is stopped has played them all alike.
        """
        stalls: list[Stall] = []
        work, numbers = partial(_play, self.pairings, stalls), range(games * len(self.pairings))
        limit = move_seconds if any(map(is_guest, self.wins)) else None
        with closing(in_order(work, numbers, jobs, None, limit, stalls.append)) as batches:
            for outcomes in batches:
                for outcome in outcomes:
                    self._count(outcome)
                advance(len(outcomes))

    def _count(self, outcome: Outcome) -> None:
        bots, ranks, winners, forfeit, sketch = outcome
        if sketch:
            self._repeats[frozenset(bots)].add(sketch)
        self._model.add(bots, ranks, only=forfeit[0] if forfeit else None)
        self._games.update(bots)
        self.played += 1
        for seat in winners:
            self.wins[bots[seat]] += 1 / len(winners)
        if forfeit:
            self._forfeits[forfeit[0]] += 1
            self._causes.setdefault(*forfeit)

    def result(self) -> dict[str, Any]:
        repeated = {bot for pair, seen in self._repeats.items() if seen.found for bot in pair}
        standings = [
            {
                "bot": bot,
                "rating": AVERAGE + SCALE * strength,
                "uncertainty": None if bot in repeated else SCALE * error,
                "games": self._games[bot],
                "wins": stats.rate(self.wins[bot], self._games[bot])._asdict()
                | ({"low": None, "high": None} if bot in repeated else {}),
                "forfeits": self._forfeits[bot],
                "first_forfeit": self._causes.get(bot),
            }
            for bot, (strength, error) in sorted(
                self._model.fit().items(), key=lambda row: -row[1][0]
            )
        ]
        first = self.pairings[0]
        note = f"{say('list', items=sorted(repeated))}: {NOTE}" if repeated else None
        return {"game": first.game, "seed": first.seed, "standings": standings, "note": note}


def tournament(
    game: str | Game,
    bots: Sequence[Bot],
    n: int = 100,
    *,
    players: int = 2,
    seed: int = 0,
    options: Mapping[str, object] | None = None,
    jobs: int | None = None,
    move_seconds: float | None = None,
) -> dict[str, Any]:
    """Play `n` games for each group of `players` bots, and return the `standings`."""
    if type(n) is not int or n < 1:
        raise GameError(f"The number of games must be 1 or more, not {n!r}.")
    event = Tournament(game, bots, players, options or {}, seed)
    event.play(n, jobs, move_seconds, lambda games: None)
    return event.result()


def _play(runs: list[Run], stalls: list[Stall], index: int) -> Outcome:
    run, number = runs[index % len(runs)], index // len(runs)
    state, bots = run.new(number // run.players), [str(bot) for bot in run.lineup(number)]
    for stall in stalls:
        out = sum(s.bot == stall.bot and s.number < index for s in stalls) >= STALLS_ALLOWED
        if stall.number == index or (out and stall.bot in bots):
            return _forfeited(bots, stall.bot, f"{stall.bot} {stall.cause}.")
    try:
        sketch = play_and_sketch(state, run.seat_players(number), bots)
    except Forfeit as error:
        return _forfeited(bots, bots[state.to_act[0]], str(error))
    return Outcome(bots, list(state.result().ranks), list(state.result().winners), sketch=sketch)


def _forfeited(bots: list[str], guilty: str, cause: str) -> Outcome:
    ranks = [len(bots) if bot == guilty else 1 for bot in bots]
    others = [seat for seat, bot in enumerate(bots) if bot != guilty]
    return Outcome(bots, ranks, others, (guilty, cause))
