"""A variant against the shipped game, on the same seeds."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from gamenight.core.content import MODULES
from gamenight.core.errors import GameError
from gamenight.core.game import Game, load
from gamenight.core.messages import say
from gamenight.lab import stats
from gamenight.lab.experiments import pages, words
from gamenight.lab.experiments.inference import Difference, Paired
from gamenight.lab.experiments.paths import changes_for
from gamenight.lab.experiments.study import Deals, File, Outcome, Progress, Study, Table, at_least
from gamenight.lab.runs.games import game_of
from gamenight.lab.runs.repeats import NOTE, Repeats
from gamenight.lab.stats import ALPHA, holm

MOST_STEPS = 50
PLAIN = ("length", "score", "winning_score", "margin")

Counts = dict[str, list[float]]
"""For each measure, what one game adds to its numerator and to its denominator."""


def compare(
    game: str | Game,
    bots: Sequence[str],
    n: int,
    *,
    sweep: tuple[str, Sequence[Any]] | None = None,
    deals: Deals = (),
    seed: int = 0,
    options: Mapping[str, object] | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    out: File | None = None,
    move_seconds: float | None = None,
    on_progress: Progress | None = None,
) -> dict[str, Any]:
    """Play `n` games of the variant and of the shipped game, and say what differs.

    With a `sweep`, a path and its values, the variant is played with each of them in turn.
    Modules are on for both sides, unless they are all that differs.
    """
    at_least(2, n, "games")
    game = game_of(game)
    path, steps = (sweep[0], list(sweep[1])) if sweep else ("", [None])
    if not 1 <= len(steps) <= MOST_STEPS:
        raise GameError(f"A sweep has 1 to {MOST_STEPS} values, not {len(steps)}.")
    arms = [game.variant(changes_for(game.content(), {path: v})) if sweep else game for v in steps]
    deals = list(deals.items() if isinstance(deals, Mapping) else deals)
    table, *tables = (Table.checked(each, bots, options, seed, deals) for each in (game, *arms))
    shipped = load(game.id)
    if game.switched_on and (sweep or game.house_rules()):
        shipped = shipped.variant({MODULES: game.switched_on})
    known = {k: v for k, v in (options or {}).items() if k.replace("-", "_") in shipped.options}
    tables.insert(0, Table.checked(shipped, bots, known, seed, deals))
    head_start = any(arm.head_start for arm in arms)
    study = Study(table, jobs, cluster, move_seconds, on_progress)
    study.total = n
    with study.writing(out, ".html", ["compare", tables]):
        tallies = [defaultdict[str, Paired](Paired) for _ in arms]
        repeats = [Repeats() for _ in tables]
        for base, *others in study.results(partial(_play, tables), "games", range(n)):
            for seen, outcome in zip(repeats, (base, *others), strict=True):
                seen.add(table.sketch(outcome))
            ours = _counts(base, table, head_start)
            for tally, other in zip(tallies, others, strict=True):
                _add(tally, ours, _counts(other, table, head_start), table.run.players)
        effects: list[dict[str, Any]] = [
            effect | ({"at": step} if sweep else {})
            for step, tally, arm, seen in zip(steps, tallies, tables[1:], repeats[1:], strict=True)
            for effect in _effects(
                tally, n, table.run.players, arm == tables[0], seen.found or repeats[0].found
            )
        ]
        for effect, p in zip(effects, holm([effect["p"] for effect in effects]), strict=True):
            effect.update(p=p, changed=p < ALPHA)
        result = table.about() | {"games": n, "effects": effects}
        result["sweep"] = {"path": path, "values": steps} if sweep else None
        result["note"] = NOTE if any(seen.found for seen in repeats) else None
        result["summary"] = [*filter(None, [result["note"]]), *_summary(effects, path, n)]
        if out:
            pages.write(out, pages.comparison(result))
    return result


def _play(tables: list[Table], number: int) -> list[Outcome]:
    played = {table: table.play(number) for table in dict.fromkeys(tables)}
    return [played[table] for table in tables]


def _counts(outcome: Outcome, table: Table, head_start: bool) -> Counts:
    seats, counts = outcome["seats"], defaultdict[str, list[float]](lambda: [0.0, 0.0])

    def count(measure: str, value: float) -> None:
        counts[measure][0] += value
        counts[measure][1] += 1

    best, *rest = sorted(seats, key=lambda seat: (-seat["win"], -seat["score"]))
    count("length", outcome["length"])
    if rest:
        count("winning_score", best["score"])
        count("margin", best["score"] - rest[0]["score"])
    for number, seat in enumerate(seats):
        count("score", seat["score"])
        for part, points in seat["parts"].items():
            count(f"points:{part}", points)
        ways = [f"{kind}:{value}" for kind, value in dict.fromkeys(map(tuple, seat["facts"]))]
        for way in ways:
            count(f"taken:{way}", 1)
        ways += [f"turn_order:{seat['place']}"]
        ways += [f"seat:{number}"] * bool(table.deals or head_start)
        ways += [f"bot:{seat['bot']}"] * any(other["bot"] != seat["bot"] for other in seats)
        for way in ways if rest else []:
            count(f"wins:{way}", seat["win"])
    return counts


def _add(tally: dict[str, Paired], base: Counts, variant: Counts, players: int) -> None:
    for measure in {**base, **variant}:
        ours, theirs = (counts.get(measure, [0, 0]) for counts in (base, variant))
        if measure.startswith(("taken:", "points:")):
            ours, theirs = [ours[0], players], [theirs[0], players]
        tally[measure].add(ours, theirs)


def _effects(
    tally: dict[str, Paired], n: int, players: int, same: bool, repeated: bool
) -> list[dict[str, Any]]:
    """Only the `same` content is known to make no difference; other content may yet make one."""
    effects = []
    for measure in sorted(tally, key=lambda m: (PLAIN.index(m) if m in PLAIN else 9, m)):
        paired = tally[measure]
        if measure.startswith(("taken:", "points:")):
            paired.add([0, players], [0, players], times=n - int(paired.sums[1]) // players)
        if sides := paired.sides():
            estimate, p = paired.difference(words.is_share(measure))
            if repeated:
                estimate, p = Difference.unknown(estimate.value)
            elif same:
                estimate = stats.Estimate(0.0, 0.0, 0.0)
            effect = {"measure": measure, "base": sides[0], "variant": sides[1]}
            effects.append(effect | {"difference": estimate._asdict(), "p": p})
    return effects


def _summary(effects: list[dict[str, Any]], path: str, n: int) -> list[str]:
    if not (effects := [effect for effect in effects if effect["difference"]["low"] is not None]):
        return []
    if not any(effect["difference"]["value"] for effect in effects):
        return [f"No difference at all: every measure is the same in the {n:,} pairs of games."]
    changed = [effect for effect in effects if effect["changed"]]
    changed.sort(key=lambda effect: (effect["measure"] not in PLAIN[:2], effect["p"]))
    noise = sum(not e["changed"] and e["difference"]["value"] != 0 for e in effects)
    lines = [
        (f"With {path} = {words.shown(e['at'])}: " if path else "") + words.change(e)
        for e in changed
    ]
    allowing = f"allowing for {say('count-comparisons', count=len(effects))}"
    if not changed:
        return [f"Nothing changed by more than luck explains in {n:,} pairs of games, {allowing}."]
    return [
        *lines,
        f"The other {say('count-differences', count=noise)} could be noise, {allowing}.",
    ]
