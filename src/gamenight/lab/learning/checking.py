"""Whether trained weights play better than the shipped ones."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from functools import partial
from math import ceil
from os import PathLike
from pathlib import Path
from statistics import fmean
from typing import Any

from gamenight.bots.guests import Player
from gamenight.bots.levels import make_bot
from gamenight.bots.tuned import from_bytes, from_file
from gamenight.core.errors import GameError
from gamenight.core.game import Game
from gamenight.core.messages import say
from gamenight.core.rules.result import Result
from gamenight.lab import stats
from gamenight.lab.runs.games import game_of, play
from gamenight.lab.runs.simulation import refuse
from gamenight.lab.runs.workers import in_order


def against_shipped(
    game: str | Game,
    weights: str | PathLike[str],
    n: int = 2000,
    *,
    players: Sequence[int] = (),
    seed: int = 0,
    options: Mapping[str, object] | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    on_progress: Callable[[int, int], object] | None = None,
) -> dict[str, Any]:
    """Play about `n` games of one `normal` bot with these weights among ones with the shipped.

    It plays each deal from every seat, so that luck cancels, and a deal is one observation. The
    deals take turns at the sizes in `players`, and their seeds are none that training uses.
    """
    if type(n) is not int or n < 1:
        raise GameError(f"The number of games must be 1 or more, not {n!r}.")
    game, _ = game_of(game), from_file(weights)  # which names the file if it is bad
    counts = sorted(
        {game.setup(count, options).players for count in players or [game.usual_players]}
    )
    counts = [count for count in counts if count > 1] or counts  # wins, if there are any to count
    solo = counts == [1]
    laps = max(2, ceil(n / (2 if solo else sum(counts))))
    work = partial(_gain, game, Path(weights).read_bytes(), counts, dict(options or {}), seed)
    gains, deals = list[float](), laps * len(counts)
    with closing(in_order(work, range(deals), jobs, cluster, None, refuse)) as batches:
        for batch in batches:
            gains += batch
            if on_progress:
                on_progress(len(gains), deals)
    gain = stats.mean(sum(gains), sum(each * each for each in gains), deals)
    result: dict[str, Any] = {"games": laps * (2 if solo else sum(counts)), "players": counts}
    result |= {"measure": "score" if solo else "wins", "gain": gain._asdict()}
    result["better"] = gain.low is not None and gain.low > 0
    result["worse"] = gain.high is not None and gain.high < 0
    return result | {"summary": _summary(result, gain)}


def _gain(
    game: Game,
    weights: bytes,
    counts: list[int],
    options: dict[str, object],
    seed: int,
    number: int,
) -> float:
    """In one deal: its wins beyond a fair share, or alone its score beyond the shipped bot's."""
    players, deal = counts[number % len(counts)], f"check/{seed}/{number}"

    def played(trained: int | None) -> Result:
        bots: list[Player] = [
            make_bot(
                "normal",
                seed=f"{deal}/{seat}",
                tuned=from_bytes(weights) if seat == trained else None,
            )
            for seat in range(players)
        ]
        play(state := game.new(players, deal, options), bots, state.apply)
        return state.result()

    if players == 1:
        return played(0).scores[0] - played(None).scores[0]
    ends = map(played, range(players))
    return fmean(end.win_of(seat) - bool(end.winners) / players for seat, end in enumerate(ends))


def _summary(result: dict[str, Any], gain: stats.Estimate) -> list[str]:
    if result["better"] or result["worse"]:
        verdict = f"It plays {'better' if result['better'] else 'worse'} than the shipped weights."
    else:
        verdict = "These games do not show that it plays better or worse than the shipped weights."
    games = f"In {result['games']:,} games on fresh seeds"
    if result["measure"] == "score":
        return [verdict, f"{games}, it scored {gain.written('+.1f')} points beside them."]
    points = stats.Estimate._make(n and 100 * n for n in gain).written("+.1f")
    sizes = say("list", items=map(str, result["players"]))
    return [
        verdict,
        f"{games}, at tables of {sizes}, its wins were {points} percentage points from a "
        "fair share.",
    ]
