"""What a run shows, in sentences."""

from collections.abc import Mapping
from typing import NamedTuple

from gamenight.core.messages import say
from gamenight.core.presenting.presenter import in_words
from gamenight.lab import stats
from gamenight.lab.reports.balance import Balance, Rate
from gamenight.lab.reports.holders import Pair
from gamenight.lab.reports.names import BOT, SEAT, caption, some_of
from gamenight.lab.runs.games import TURN_ORDER


class Findings(NamedTuple):
    """What luck does not explain, allowing for all the `comparisons`."""

    rates: Mapping[str, list[Rate]]
    """By kind, of those whose win rates show cause."""
    pairs: list[Pair]
    comparisons: int


def findings(run: Balance) -> Findings:
    if run.run.players == 1 or run.repeats.found:
        return Findings({}, [], 0)
    kinds = [("table", kind) for kind in (BOT, TURN_ORDER, SEAT)]
    kinds += [("dealt", kind) for kind in run.kinds("dealt")]
    rates = [(k, rate) for how, k in kinds if len(own := run.rates(how, k)) > 1 for rate in own]
    pairs = run.holders.pairs(run.rivals())
    ps = [stats.binomial_p(r.wins.value * r.seats, r.seats, 1 / run.run.players) for _, r in rates]
    is_clear = [p < stats.ALPHA for p in stats.holm([*ps, *pairs.values()])]
    found: dict[str, list[Rate]] = {}
    for (kind, rate), clear in zip(rates, is_clear, strict=False):
        if clear:
            found.setdefault(kind, []).append(rate)
    beats = [pair for pair, clear in zip(pairs, is_clear[len(rates) :], strict=True) if clear]
    return Findings(found, beats, len(is_clear))


def sentences(run: Balance, found: Findings) -> list[str]:
    lines = [run.repeats.note] if run.repeats.note else _fairness(run, found)
    unit, lengths = ("rounds", run.rounds) if run.has_rounds else ("moves", run.moves)
    length = f"{min(lengths)}" if len(lengths) == 1 else str(run.mean(lengths))
    unit = unit.removesuffix("s") if length == "1" else unit
    lines.append(f"A game lasts {length} {unit}, and a seat scores {run.mean_score()}.")
    for kind in run.kinds("chosen"):
        never = [rate.name for rate in run.rates("chosen", kind) if rate.offered and not rate.seats]
        if never:
            names = some_of([caption(run.game, kind, value).name for value in never])
            lines.append(f"Offered but never taken ({kind.replace('_', ' ')}): {names}.")
    return lines


def _fairness(run: Balance, found: Findings) -> list[str]:
    if not found.comparisons:
        return []
    lines, fair = [], 1 / run.run.players
    for kind, clear in found.rates.items():
        rates = sorted(clear, key=lambda rate: -abs(rate.wins.value - fair))
        halves: list[str] = []
        for sign, how in ((1, "above"), (-1, "below")):
            if side := [rate for rate in rates if sign * (rate.wins.value - fair) > 0]:
                names = [
                    f"{caption(run.game, kind, r.name).name} ({r.wins.value:.0%})" for r in side
                ]
                share = "it" if halves else f"a fair share of {fair:.0%}"
                halves.append(f"{how} {share} for {some_of(names)}")
        lines.append(f"{in_words(kind)} matters: wins are {', and '.join(halves)}.")
    for kind in dict.fromkeys(kind for kind, *_ in found.pairs):
        met = run.holders.matchups(kind)
        pairs = [(one, other) for each, one, other in found.pairs if each == kind]
        pair = max(pairs, key=lambda pair: met[pair].ahead.low or 0.0)
        one, other = (caption(run.game, kind, value).name for value in pair)
        lines.append(
            f"The most one-sided pairing by {kind.replace('_', ' ')} is {one}, ahead of {other} "
            f"in {met[pair].ahead.percent()} of their games."
        )
    allowing = f"allowing for {say('count-comparisons', count=found.comparisons)}"
    if lines:
        return [*lines, f"Any other gap could be noise, {allowing}."]
    return [
        f"In {run.games:,} games, no bot, no place at the table and nothing that was dealt wins "
        f"more or less than luck explains, {allowing}."
    ]
