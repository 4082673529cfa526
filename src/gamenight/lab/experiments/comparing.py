"""A variant against the shipped game, on the same seeds."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from gamenight.core.content import MODULES
from gamenight.core.errors import GameError
from gamenight.core.formats.documents import write_text
from gamenight.core.game import Game, load
from gamenight.core.messages import say
from gamenight.lab.experiments import words
from gamenight.lab.experiments.measures import Tally
from gamenight.lab.experiments.pages.comparison import page
from gamenight.lab.experiments.paths import changes_for
from gamenight.lab.experiments.study import (
    Deals,
    Out,
    Outcome,
    Progress,
    Study,
    Table,
    at_least,
    listed,
)
from gamenight.lab.experiments.switching import Pair, Switch, holder
from gamenight.lab.reports.holders import Holder, Holders
from gamenight.lab.reports.names import BOT
from gamenight.lab.runs.games import game_of
from gamenight.lab.runs.players import names
from gamenight.lab.runs.repeats import NOTE, Repeats
from gamenight.lab.stats import ALPHA, Estimate, holm

MOST_STEPS = 50
HEADLINES = ("length", "rounds", "score")

Effects = list[dict[str, Any]]


def compare(
    game: str | Game,
    bots: Sequence[str],
    n: int,
    *,
    sweep: tuple[str, Sequence[Any]] | None = None,
    without: str | None = None,
    variant_bots: Sequence[str] | None = None,
    deals: Deals = (),
    seed: int = 0,
    options: Mapping[str, object] | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    out: Out = None,
    move_seconds: float | None = None,
    on_progress: Progress | None = None,
) -> dict[str, Any]:
    """Play `n` games of the variant and of the shipped game, and say what differs.

    With a `sweep`, a path and its values, the variant is played with each of them in turn.
    `without` names abilities: the game as given is then compared with itself without them.
    `variant_bots` play the variant's side; one name fills every seat.
    Modules are on for both sides, unless they are all that differs.
    """
    at_least(2, n, "games")
    game = game_of(game)
    deals = listed(deals)
    table = Table.checked(game, bots, options, seed, deals)
    players, theirs = table.run.players, _lineup(variant_bots, table) if variant_bots else bots
    path, steps = (sweep[0], list(sweep[1])) if sweep else ("", [None])
    if not 1 <= len(steps) <= MOST_STEPS:
        raise GameError(f"A sweep has 1 to {MOST_STEPS} values, not {len(steps)}.")
    if sweep and without is not None:
        raise GameError("Sweep a value or switch an ability off, but not both in one run.")
    switch = None if without is None else Switch.named(game, players, without)
    if switch:
        base, arms = game, [switch.off(game, players)]
    else:
        base = _shipped(game, with_modules=bool(sweep or game.house_rules()))
        arms = [
            game.variant(changes_for(game.content(), {path: v})) if sweep else game for v in steps
        ]
    known = {k: v for k, v in (options or {}).items() if k.replace("-", "_") in base.options}
    tables = [Table.checked(arm, theirs, options, seed, deals) for arm in arms]
    tables.insert(0, Table.checked(base, bots, known, seed, deals))
    study = Study(table, jobs, cluster, move_seconds, on_progress, tables)
    start = table.run.new(0)
    thing = switch and start.game.arranger.fact(start, switch.group, switch.id)
    study.total = 2 * n if thing else n
    with study.writing(out, ".html", ["compare", tables]) as file:
        by_seat = bool(deals) or any(arm.head_start for arm in arms)
        tallies, holders = [Tally(players, by_seat) for _ in arms], Holders()
        repeats = [Repeats() for _ in tables]
        for outcomes in study.results(partial(_play, tables), "games", range(n)):
            for seen, outcome in zip(repeats, outcomes, strict=True):
                seen.add(table.sketch(outcome))
            for tally, outcome in zip(tallies, outcomes[1:], strict=True):
                tally.add(outcomes[0], outcome)
            if file and not sweep:
                holders.add(_holders(outcomes[1]))
        result: dict[str, Any] = table.about() | {"games": n}
        if variant_bots:
            result["variant_bots"] = tables[1].about()["bots"]
        if switch:
            work = thing and partial(holder, tables[0], tables[1], thing)
            found = study.results(work, "holders", range(n)) if work else ()
            pairs = [*map(Pair._make, filter(None, found))]
            for pair in pairs:
                tallies[0].add_holder(pair)
            result["without"] = switch.about(start.game, arms[0].for_players(players))
            result["without"] |= {"games": len(pairs), "shared": sum(p.shared for p in pairs)}
        result["effects"] = effects = [
            effect | ({"at": step} if sweep else {})
            for step, tally, arm, seen in zip(steps, tallies, tables[1:], repeats[1:], strict=True)
            for effect in tally.effects(arm == tables[0], seen.found or repeats[0].found)
        ]
        _correct(effects)
        result["sweep"] = {"path": path, "values": steps} if sweep else None
        result["note"] = NOTE if any(seen.found for seen in repeats) else None
        worth = _worth(result["without"], effects) if switch and not result["note"] else []
        summary = _summary(start.game, effects, path, n)
        if worth and summary:
            summary[0] = f"Over all seats: {summary[0]}"
        notes = [result["note"], _other_bots(result)]
        result["summary"] = [*filter(None, notes), *worth, *summary]
        if file:
            write_text(file, page(start, result, holders))
    return result


def _lineup(bots: Sequence[str], table: Table) -> list[str]:
    given, players = names(bots), table.run.players
    if len(given) not in (1, players):
        raise GameError(
            f"The variant needs one bot for all seats or {players} for them, not {len(given)}."
        )
    return given * (players // len(given))


def _other_bots(result: dict[str, Any]) -> str | None:
    ours, theirs = result["bots"], result.get("variant_bots", result["bots"])
    if ours == theirs:
        return None
    return (
        f"One side is played by {words.lineup(ours)} and the other by {words.lineup(theirs)}, "
        "so what differs is the work of the bots as well as of any rules."
    )


def _shipped(game: Game, with_modules: bool) -> Game:
    shipped = load(game.id)
    return (
        shipped.variant({MODULES: game.switched_on})
        if with_modules and game.switched_on
        else shipped
    )


def _play(tables: list[Table], number: int) -> list[Outcome]:
    played = {table: table.play(number) for table in dict.fromkeys(tables)}
    return [played[table] for table in tables]


def _holders(outcome: Outcome) -> list[Holder]:
    return [
        Holder(
            seat["rank"], seat["parts"], [(BOT, seat["bot"]), *((k, v) for k, v in seat["facts"])]
        )
        for seat in outcome["seats"]
        if "rank" in seat
    ]


def _correct(effects: Effects) -> None:
    """An ability's worth is the question that was asked, so it gets half of the chance of error."""
    families = [[e for e in effects if (e["measure"] in words.HOLDERS) == own] for own in (0, 1)]
    shares = sum(map(bool, families))
    for family in families:
        for effect, p in zip(
            family, holm([shares * effect["p"] for effect in family]), strict=True
        ):
            effect.update(p=p, changed=p < ALPHA)


def _worth(without: dict[str, Any], effects: Effects) -> list[str]:
    name, games = without["name"], without["games"]
    own = {e["measure"]: e for e in effects if e["measure"] in words.HOLDERS}
    if not own:
        return [f"In these games no seat was dealt {name} or took it, so it has no holder."]

    def gain(measure: str) -> str:
        value, low, high = words.scaled(own[measure]["difference"], words.is_share(measure))
        ends = () if low is None or high is None else (0 - high, 0 - low)
        return Estimate(0 - value, *ends).written("+.1f")

    gains = [f"{gain(words.HOLDER_SCORE)} points"]
    if wins := own.get(words.HOLDER_WINS):
        gains.insert(0, f"{gain(words.HOLDER_WINS)} percentage points of wins")
    lines = [
        f"To the seat that has it, the worth of {without['ability']} is {' and '.join(gains)}."
    ]
    if wins:
        with_it, without_it, _ = words.sides(wins)
        lines.append(
            f"In {games:,} games, that seat won {with_it} with it and {without_it} without, which "
            f"{'is more than luck explains' if wins['changed'] else 'could be noise'}."
        )
    if 2 * without["shared"] > games:
        lines.append(
            f"Rivals mostly had {name} too. It is off for them as well, so go by the points."
        )
    return lines


def _summary(game: Game, effects: Effects, path: str, n: int) -> list[str]:
    effects = [e for e in effects if e["measure"] not in words.HOLDERS]
    if not (effects := [effect for effect in effects if effect["difference"]["low"] is not None]):
        return []
    if not any(effect["difference"]["value"] for effect in effects):
        return [f"No difference at all: every measure is the same in the {n:,} pairs of games."]
    allowing = f"allowing for {say('count-comparisons', count=len(effects))}"
    if not (changed := [effect for effect in effects if effect["changed"]]):
        return [f"Nothing changed by more than luck explains in {n:,} pairs of games, {allowing}."]
    in_rounds = [effect.get("at") for effect in changed if effect["measure"] == "rounds"]
    changed = [e for e in changed if e["measure"] != "length" or e.get("at") not in in_rounds]
    changed.sort(key=lambda effect: (effect["measure"] not in HEADLINES, effect["p"]))
    noise = sum(not e["changed"] and e["difference"]["value"] != 0 for e in effects)
    lines = [
        (f"With {path} = {words.shown(e['at'])}: " if path else "") + words.change(game, e)
        for e in changed
    ]
    return [
        *lines,
        f"The other {say('count-differences', count=noise)} could be noise, {allowing}.",
    ]
