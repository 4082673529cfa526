"""One game of a run. It depends on the run and its number alone, so any process can play it."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from math import ceil
from typing import Any, NamedTuple

from gamenight.bots.guests import Forfeit, Player
from gamenight.core.content import BASE, VERSION_1
from gamenight.core.content.game import KEPT_VARIANTS
from gamenight.core.errors import GameError
from gamenight.core.formats.documents import compact
from gamenight.core.formats.records import Record
from gamenight.core.game import Game, load
from gamenight.core.presenting.presenter import Fact
from gamenight.core.rules.state import State
from gamenight.lab.editions import edition
from gamenight.lab.runs.players import Bot, Named, joined, make_player, names, objects_of

VERSION = 2
"""A row of the content of release 0.1.0 has version 1, and no variant."""
RELEASED = {BASE: VERSION_1}
TURN_ORDER = "turn_order"
Row = dict[str, Any]


class Run(NamedTuple):
    """`bots` are in seat order for game 0; each later game moves them one seat on."""

    game: str
    options: str
    bots: str
    seed: int
    variant: str = ""
    """The game's `changes` as JSON, if there are any."""

    @classmethod
    def checked(
        cls, game: str | Game, bots: Sequence[Bot], options: Mapping[str, object] | None, seed: int
    ) -> "Run":
        if type(seed) is not int or not 0 <= seed < 2**63:
            raise GameError(f"A run's seed is a whole number from 0 to 2**63 - 1, not {seed!r}.")
        specs = names(bots)
        for spec in specs:
            make_player(spec, "")
        game = game_of(game)
        settled = compact(game.setup(len(specs), options).options)
        return cls(game.id, settled, joined(specs), seed, variant_text(game.changes))

    @classmethod
    def of(cls, row: Mapping[str, Any]) -> "Run":
        variant = row["variant"] if row.get("version", 1) > 1 else ""
        return cls(row["game"], row["options"], row["bots"], row["seed"], variant)

    def load(self) -> Game:
        return _game(self.game, self.variant)

    @property
    def players(self) -> int:
        return self.bots.count(",") + 1

    def lineup(self, number: int) -> list[str]:
        bots = [Named.carrying(name, objects_of(self.bots)) for name in self.bots.split(",")]
        return [bots[(seat - number) % len(bots)] for seat in range(len(bots))]

    def seat_players(self, number: int) -> list[Player]:
        seats = enumerate(self.lineup(number))
        return [make_player(spec, f"{self.seed}/{number}/{seat}") for seat, spec in seats]

    def new(self, number: int) -> State:
        return self.load().new(self.players, f"{self.seed}/{number}", json.loads(self.options))


def game_of(game: str | Game, variant: Mapping[str, object] | None = None) -> Game:
    found = game if isinstance(game, Game) else edition(game)
    return found.variant(variant) if variant else found


def variant_text(changes: Mapping[str, Any]) -> str:
    return "" if changes == RELEASED else compact(dict(sorted(changes.items())))


@lru_cache(maxsize=KEPT_VARIANTS)
def _game(game: str, variant: str) -> Game:
    return load(game).variant(json.loads(variant) if variant else RELEASED)


def play(state: State, players: list[Player], move: Callable[[int, int], object]) -> int:
    """Play to the end through `move`, and count the moves."""
    length = 0
    while not state.is_over:
        seat = state.to_act[0]
        move(seat, players[seat].choose(state, seat))
        length += 1
    return length


def rounds_of(state: State, moves: int) -> int:
    """In a game that does not count its rounds, one is as many moves as there are seats."""
    return int(state.game.presenter.rounds(state)) or ceil(moves / state.players)


def rows_of(run: Run, number: int) -> list[Row]:
    """One row for each seat."""
    state = run.new(number)
    presenter, order = state.game.presenter, None
    legal: list[set[int]] = [set() for _ in range(run.players)]

    def move(seat: int, action: int) -> None:
        nonlocal order
        order = order or presenter.turn_order(state)
        legal[seat].update(state.moves(seat))
        state.apply(seat, action)

    try:
        length = play(state, run.seat_players(number), move)
    except Forfeit as error:
        raise GameError(f"In game {number}, {error}") from None
    result, rows = state.result(), []
    for seat, bot in enumerate(run.lineup(number)):
        facts = [_place(order, seat), *presenter.facts(state, seat)]
        had, offered = set(facts), dict[str, list[str]]()
        for fact, actions in presenter.choices(state, seat).items():
            if fact in had or not legal[seat].isdisjoint(actions):
                offered.setdefault(fact.kind, []).append(fact.value)
        parts = presenter.breakdown(state, seat)
        rows.append(
            {
                "version": VERSION if run.variant else 1,
                **run._asdict(),
                "bots": str(run.bots),
                "number": number,
                "seat": seat,
                "bot": str(bot),
                "score": result.scores[seat],
                "rank": result.ranks[seat],
                "win": result.win_of(seat),
                "length": length,
                "rounds": rounds_of(state, length),
                "breakdown": [{"part": part, "points": points} for part, points in parts.items()],
                "facts": [fact._asdict() for fact in facts],
                "offered": [{"kind": kind, "values": values} for kind, values in offered.items()],
            }
        )
    return rows


def place_of(row: Row) -> int | None:
    """The seat's place in the turn order, from 1."""
    return next((int(f["value"]) for f in row["facts"] if f["kind"] == TURN_ORDER), None)


def add_turn_order(rows: list[Row]) -> None:
    """For a game that was stored without it. It is drawn from the seed, whatever the moves."""
    state = Run.of(rows[0]).new(rows[0]["number"])
    while not state.is_over and (order := state.game.presenter.turn_order(state)) is None:
        state.apply(state.to_act[0], state.legal(state.to_act[0])[0])
    for row in rows:
        row["facts"].insert(0, _place(order, row["seat"])._asdict())


def _place(order: Sequence[int] | None, seat: int) -> Fact:
    return Fact(TURN_ORDER, str(1 + (order.index(seat) if order else seat)), True)


def remake(row: Mapping[str, Any]) -> Record:
    """Play a row's game again, as a record."""
    run, number = Run.of(row), row["number"]
    seats = [{"name": f"{n}: {bot}", "bot": bot} for n, bot in enumerate(run.lineup(number))]
    record = Record.start(run.load(), seats, f"{run.seed}/{number}", json.loads(run.options))
    state = run.new(number)

    def move(seat: int, action: int) -> None:
        state.apply(seat, action)
        record.play(seat, action)

    length = play(state, run.seat_players(number), move)
    if (length, state.result().scores[row["seat"]]) != (row["length"], row["score"]):
        raise GameError(
            f"Game {number} now goes differently: the rules or the bots have changed since the run."
        )
    return record
