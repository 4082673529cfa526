"""What the experiments share: a table with forced deals, and games that outlive a kill."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, TypedDict

from gamenight.bots.guests import Forfeit, is_guest
from gamenight.core.errors import GameError
from gamenight.core.game import Game
from gamenight.core.messages import nearest
from gamenight.core.presenting.presenter import Fact
from gamenight.core.rules.state import State
from gamenight.lab.experiments.checkpoints import Checkpoint, kept_beside
from gamenight.lab.runs.games import Run, rounds_of
from gamenight.lab.runs.players import Bot, is_timed, names
from gamenight.lab.runs.repeats import Repeats, Sketch
from gamenight.lab.runs.simulation import refuse
from gamenight.lab.runs.workers import in_order

MOST_TABLES = 24
PROBES = 12
"""The games that show whether a table repeats itself."""

Deals = Mapping[int, str] | Iterable[tuple[int, str]]
"""Seats, each with the id of a faction, a map or a monument."""
File = str | PathLike[str]
Out = File | Checkpoint | None
"""A file to write; or the checkpoint of a run that this experiment is a part of."""
Progress = Callable[[int, int], object]
"""Is told the games that are done, and how many there will be."""


class Seat(TypedDict):
    bot: str
    place: int
    rank: int
    win: float
    score: int
    parts: dict[str, int]
    facts: list[list[str]]


class Outcome(TypedDict):
    length: int
    """In moves."""
    rounds: int
    """An older checkpoint's outcomes lack this, and their seats' `rank`."""
    seats: list[Seat]


class Table(NamedTuple):
    """A run, and what is dealt to which seat in each of its games."""

    run: Run
    deals: tuple[tuple[int, Fact], ...] = ()

    @classmethod
    def checked(
        cls,
        game: Game,
        bots: Sequence[Bot],
        options: Mapping[str, object] | None,
        seed: int,
        deals: Deals,
    ) -> "Table":
        specs = names(bots)
        for spec in filter(is_timed, specs):
            raise GameError(f"{spec} would not repeat; give simulations, such as hard@500.")
        run, forced = Run.checked(game, specs, options, seed), []
        start = run.new(0)
        known = {fact.value: fact for fact in start.game.arranger.deals(start)}
        for seat, name in listed(deals):
            if seat not in range(run.players):
                raise GameError(f"There is no seat {seat!r}; seats are 0 to {run.players - 1}.")
            if not known:
                raise GameError(f"With these options, {game.name} has no deal to force.")
            if name.strip().lower() not in known:
                raise GameError(f"{name!r} cannot be dealt in this game; {nearest(name, known)}.")
            forced.append((seat, known[name.strip().lower()]))
        return cls(run, tuple(forced))

    @classmethod
    def several(
        cls,
        game: Game,
        lineups: Sequence[Sequence[Bot]],
        options: Mapping[str, object] | None,
        seed: int,
        deals: Deals,
    ) -> list["Table"]:
        """Each with the seed after the last one's, so that they share no luck."""
        if isinstance(lineups, str) or not 1 <= len(lineups) <= MOST_TABLES:
            raise GameError(f"Give a list of 1 to {MOST_TABLES} tables, each with its bots.")
        deals = listed(deals)
        tables = [cls.checked(game, lineups[0], options, seed, deals)]
        for at, bots in enumerate(lineups[1:], 1):
            tables.append(cls.checked(game, bots, options, seed + at, deals))
            if tables[-1].run.bots in (table.run.bots for table in tables[:-1]):
                raise GameError(f"The table of {tables[-1].run.bots} is named twice.")
        return tables

    def play(
        self,
        number: int,
        watch: Callable[[State, int, int], object] | None = None,
        opening: Sequence[str] = (),
    ) -> Outcome:
        """`watch` sees each decision, with the seat and the action that it is about to play.

        The moves of an `opening` are played in place of the bots' first ones.
        """
        state, players = self.run.new(number), self.run.seat_players(number)
        presenter, pending, order, length = state.game.presenter, self.deals, None, 0
        while not state.is_over:
            order = order or presenter.turn_order(state)
            if pending:
                pending = tuple(
                    deal for deal in pending if not state.game.arranger.deal(state, *deal)
                )
            seat = state.to_act[0]
            action = players[seat].choose(state, seat)
            if length < len(opening):  # the bot was asked even so, to keep its own dice in step
                action = state.parse_action(opening[length], seat)
            if watch:
                watch(state, seat, action)
            state.apply(seat, action)
            length += 1
        result = state.result()
        seats = [
            Seat(
                bot=bot,
                place=1 + (order.index(seat) if order else seat),
                rank=result.ranks[seat],
                win=result.win_of(seat),
                score=result.scores[seat],
                parts=presenter.breakdown(state, seat),
                facts=[[fact.kind, fact.value] for fact in presenter.facts(state, seat)],
            )
            for seat, bot in enumerate(self.run.lineup(number))
        ]
        for seat, fact in self.deals:
            if [fact.kind, fact.value] not in seats[seat]["facts"]:
                raise Clash(f"Seat {seat} cannot have {fact.value} together with the other deals.")
        return Outcome(length=length, rounds=rounds_of(state, length), seats=seats)

    def sketch(self, outcome: Outcome) -> Sketch:
        """A forced deal belongs to its seat, so then the seats are told apart."""
        seats = (
            (seat["place"], f"{seat['bot']} {n * bool(self.deals)}", seat)
            for n, seat in enumerate(outcome["seats"])
        )
        return Sketch.of(outcome["length"], seats)

    def about(self) -> dict[str, Any]:
        """The head of an experiment's result."""
        return {
            "game": self.run.game,
            "modules": list(self.run.load().switched_on),
            "house_rules": self.run.load().house_rules(),
            "bots": self.run.bots.split(","),
            "options": json.loads(self.run.options),
            "deals": [{"seat": seat, "kind": f.kind, "value": f.value} for seat, f in self.deals],
            "seed": self.run.seed,
        }


class Clash(GameError):
    """Two forced deals that exclude each other."""


class Study:
    """Plays numbered games. With a checkpoint, each is kept, and none is ever played twice."""

    def __init__(
        self,
        table: Table,
        jobs: int | None,
        cluster: str | None,
        move_seconds: float | None,
        on_progress: Progress | None,
        others: Sequence[Table] = (),
    ) -> None:
        """`others` are its tables with other bots."""
        bots = [bot for each in (table, *others) for bot in each.run.lineup(0)]
        self.total = 0
        """The games to come, as far as they are known."""
        self._done = 0
        self._how = jobs, cluster, move_seconds if any(map(is_guest, bots)) else None
        self._on_progress = on_progress
        self._checkpoint: Checkpoint | None = None

    @contextmanager
    def writing(self, out: Out, ending: str, plan: object) -> Iterator[Path | None]:
        """Keep a checkpoint until the block has run, and give it the file to write, if any.

        `plan` identifies the experiment.
        """
        if out is None or isinstance(out, Checkpoint):
            self._checkpoint = out and out.part(plan)
            yield None
        else:
            with kept_beside(Path(out), ending, plan) as self._checkpoint:
                yield Path(out)

    def results(self, work: Callable[[int], Any], job: object, numbers: range) -> Iterator[Any]:
        """What `work` gives for each number, as JSON data. `job` says which work it is."""
        name, todo, kept = [job, numbers.start], iter(numbers), self._checkpoint
        for batch in kept.recalled(name) if kept else ():
            yield from self._counted(batch[: len(list(islice(todo, len(batch))))])
        if not (rest := range(next(todo, numbers.stop), numbers.stop)):
            return
        with ExitStack() as stack:
            batches = stack.enter_context(closing(in_order(work, rest, *self._how, refuse)))
            try:
                for batch in batches:
                    if kept:
                        kept.add(name, batch)
                    yield from self._counted(batch)
            except Forfeit as error:
                raise GameError(f"The experiment has stopped: {error}") from None

    def repeats(self, table: Table, most: int) -> Repeats:
        """Plays a few games, up to `most`, to see whether they are one game over and over."""
        repeats, numbers = Repeats(), range(min(most, PROBES))
        self.total += len(numbers)
        for outcome in self.results(table.play, ["repeats", table], numbers):
            repeats.add(table.sketch(outcome))
        return repeats

    def _counted(self, batch: list[Any]) -> list[Any]:
        self._done += len(batch)
        if self._on_progress:
            self._on_progress(self._done, self.total)
        return batch


def listed(deals: Deals) -> list[tuple[int, str]]:
    return list(deals.items() if isinstance(deals, Mapping) else deals)


def at_least(least: int, n: object, what: str) -> None:
    if type(n) is not int or n < least:
        raise GameError(f"The number of {what} must be {least} or more, not {n!r}.")
