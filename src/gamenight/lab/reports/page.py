"""A balance report: one self-contained HTML page, for one run or for two side by side."""

import json
from collections.abc import Sequence

from gamenight.core.errors import GameError
from gamenight.core.presenting.presenter import Caption, in_words
from gamenight.lab.reports import charts, heat, intervals, markup
from gamenight.lab.reports.balance import Balance, Rate
from gamenight.lab.reports.markup import Html, card, group, html, tag
from gamenight.lab.reports.names import BOT, SEAT, caption
from gamenight.lab.reports.verdict import Findings, findings, sentences
from gamenight.lab.runs.games import TURN_ORDER
from gamenight.lab.stats import Estimate

TABLE = (
    "Bars are 95% intervals, n counts seats, and the dashed line is a fair share of wins. A filled "
    "dot is further from it than luck explains. A shared win counts as its share."
)
DEALT = (
    "These came by chance, so a win rate with a filled dot is caused by the thing itself, as these "
    "bots play it."
)
CHOSEN = html(
    "These were chosen, so ",
    tag("b", "a win rate shows no cause"),
    ": a seat that is already ahead can afford more, and lasts long enough to take it. ",
    tag("i", "Offered"),
    " counts the seats for which taking it was a legal move at some point.",
)
Runs = dict[Balance, Findings]


def page(balances: Sequence[Balance]) -> str:
    if len({run.run.game for run in balances}) > 1:
        raise GameError("These runs are of different games, so they cannot be compared.")
    runs, first = {run: findings(run) for run in balances}, balances[0]
    several = len(runs) > 1
    body = [markup.verdict(sentences(run, runs[run]), run.name * several) for run in runs]
    seats_matter = any(
        SEAT in runs[run].rates or (run.game and run.game.head_start) for run in runs
    )
    table = [
        card("Bots", _rates(runs, "table", BOT)),
        card("Turn-order advantage", _rates(runs, "table", TURN_ORDER)),
        card("Seats", _rates(runs, "table", SEAT) if seats_matter else Html()),
    ]
    body += [
        group("The table", TABLE, table),
        group("Dealt at random", DEALT, _kinds(runs, "dealt")),
    ]
    for run, found in runs.items():
        of, clear = f" in {run.name}" * several, None if run.repeats.found else found.pairs
        body.append(heat.matchups(run.game, run.holders, run.rivals(), clear, of))
        chosen = run.kinds("chosen") if run.run.players == 1 else []  # for want of win rates
        kinds = [*dict.fromkeys([*run.rivals(), *run.kinds("dealt"), *chosen])]
        body.append(heat.points(run.game, run.holders, kinds, of))
    body.append(group("Scores and length", "", _spreads(balances)))
    body.append(group("Chosen", CHOSEN, _kinds(runs, "chosen")))
    body += [tag("h2", "The games"), tag("section", _overview(balances))]
    if several:
        body.insert(len(runs), tag("p", *(html(_key(run, n), " ") for n, run in enumerate(runs))))
    title = f"{first.game.name if first.game else first.run.game}: balance report"
    return markup.document(title, *body)


def _key(run: Balance, series: int) -> Html:
    return html(tag("span", "●", style=f"color: {charts.COLOURS[series]}"), f" {run.name}")


def _overview(runs: Sequence[Balance]) -> Html:
    return markup.facts(
        {
            "Run": [_key(run, series) for series, run in enumerate(runs)],
            "Games": [f"{run.games:,}, seed {run.run.seed}" for run in runs],
            "Bots": [run.run.bots.replace(",", ", ") for run in runs],
            "Options": [markup.options(json.loads(run.run.options)) for run in runs],
            "Modules": [markup.modules(run.game) if run.game else "" for run in runs],
            "House rules": [
                markup.changes(run.game, run.game.house_rules()) if run.game else run.run.variant
                for run in runs
            ],
            "Mean score": [run.mean_score() for run in runs],
            "Mean rounds": [run.mean(run.rounds) if run.has_rounds else "" for run in runs],
            "Mean moves": [run.mean(run.moves) for run in runs],
        }
    )


def _spreads(runs: Sequence[Balance]) -> list[Html]:
    in_rounds = all(run.has_rounds for run in runs)
    lengths = [run.rounds if in_rounds else run.moves for run in runs]
    means = [{part: n / run.scores.total() for part, n in run.parts.items() if n} for run in runs]
    parts = sorted({p: None for own in means for p in own}, key=lambda p: -means[0].get(p, 0))
    rows = [
        intervals.Row(
            Caption(in_words(part)),
            [
                intervals.Mark(Estimate(own.get(part, 0)), f"{own.get(part, 0):.1f}", True, series)
                for series, own in enumerate(means)
            ],
        )
        for part in parts
    ]
    sources = intervals.chart(rows if len(rows) > 1 else [], "Mean points a seat", "{:g}")
    return [
        card("Scores", charts.spread([run.scores for run in runs], "Score")),
        card("Game length", charts.spread(lengths, "Rounds" if in_rounds else "Moves")),
        card("Where points come from", sources),
    ]


def _kinds(runs: Runs, how: str) -> list[Html]:
    kinds = dict.fromkeys(kind for run in runs for kind in run.kinds(how))
    return [
        card(
            in_words(kind),
            _rates(runs, how, kind),
            wide=any(len(run.rates(how, kind)) > intervals.LONG for run in runs),
        )
        for kind in kinds
    ]


def _rates(runs: Runs, how: str, kind: str) -> Html:
    """Nothing, if every seat wins its fair share whatever it has, as when all have the same."""
    rates = {run: {rate.name: rate for rate in run.rates(how, kind)} for run in runs}
    every = [rate for own in rates.values() for rate in own.values()]
    if all(
        run.run.players == 1 or (rate.seats and abs(rate.wins.value * run.run.players - 1) < 1e-9)
        for run, own in rates.items()
        for rate in own.values()
    ):
        return Html()
    if kind not in (SEAT, TURN_ORDER):
        every.sort(key=lambda rate: (not rate.seats, -rate.wins.value, -(rate.offered or 0)))
    rows = []
    for value in dict.fromkeys(rate.name for rate in every):
        having = [
            (n, run, own[value]) for n, (run, own) in enumerate(rates.items()) if value in own
        ]
        marks = [
            _mark(rate, how == "chosen" or rate in runs[run].rates.get(kind, ()), series)
            for series, run, rate in having
        ]
        rows.append(intervals.Row(caption(having[-1][1].game, kind, value), marks))
    return intervals.chart(rows, "Win rate", "{:.0%}", [1 / run.run.players for run in runs])


def _mark(rate: Rate, clear: bool, series: int) -> intervals.Mark:
    note = f"{rate.wins.value:.1%}, n={rate.seats:,}" if rate.seats else "never taken"
    note += "" if rate.offered is None else f", offered {rate.offered:,}"
    return intervals.Mark(rate.wins if rate.seats else None, note, clear, series)
