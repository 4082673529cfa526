"""Game records: the seed and moves that make a game again, and each position as it stood.

The positions let a record be shown even after a later release corrects a rule.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, get_args

from gamenight.core.errors import GameError, IllegalMove
from gamenight.core.formats import documents, saves
from gamenight.core.game import Game, load
from gamenight.core.messages import restored, say, stored
from gamenight.core.presenting.ending import RESIGNATION, CutShort, Ending
from gamenight.core.rng import fresh_seed, seeded
from gamenight.core.rules.events import Event
from gamenight.core.rules.result import Result
from gamenight.core.rules.state import State

KIND = "record"
VERSION = 3
"""Version 3 has a result that its last position does not give. Other records need only a save's."""


class Step(NamedTuple):
    """A move and the position after it. The first step, the set-up, has no seat or move."""

    seat: int | None
    move: str | None
    state: State
    events: Sequence[Event]
    reseed: str | None = None
    """The seed that chance was restarted from just before the move, after an undo.

    On the set-up, it says that the game began at that very position, taken from another game.
    """


class Record:
    """A game so far. `seats` gives each seat's `name`, and its `bot` level or None."""

    def __init__(
        self,
        seed: str,
        seats: Sequence[Mapping[str, Any]],
        steps: list[Step],
        ending: Ending | None = None,
    ) -> None:
        self.seed = seed
        self.seats = [{"name": seat["name"], "bot": seat.get("bot")} for seat in seats]
        self.steps = steps
        self._ending = ending

    @classmethod
    def start(
        cls,
        game: Game,
        seats: Sequence[Mapping[str, Any]],
        seed: int | str | None = None,
        options: Mapping[str, object] | None = None,
    ) -> Record:
        text = str(fresh_seed() if seed is None else seed)
        state, events = game.start(len(seats), text, options)
        return cls(text, seats, [Step(None, None, state, events)])

    @property
    def state(self) -> State:
        """The latest position. Move through `play`, not on it."""
        return self.steps[-1].state

    @property
    def names(self) -> list[str]:
        return [seat["name"] for seat in self.seats]

    @property
    def ending(self) -> Ending | None:
        """How the game ended, at its table if it had one. None while it goes on."""
        return self._ending or (Ending(self.state.result()) if self.state.is_over else None)

    @property
    def result(self) -> Result | None:
        """With any who resigned last. None if the game goes on, or ended without one."""
        return self.ending.result if self.ending else None

    def resignations(self) -> dict[int, int]:
        """For each seat that resigned, how many moves had been made by then."""
        told = ((number, event) for number, step in enumerate(self.steps) for event in step.events)
        gone = self.ending.resigned if self.ending else ()
        return {e.seat: at for at, e in told if e.kind == RESIGNATION and e.seat in gone}

    def summary(self) -> dict[str, Any]:
        """Its `house_rules`, `result` and `ending`, as JSON has them."""
        ending, result = self.ending, self.result
        return {
            "house_rules": self.state.game.house_rules(),
            "result": result._asdict() if result else None,
            "ending": ending
            and {
                "how": ending.how,
                "resigned": ending.resigned,
                "text": ending.sentence(self.state),
            },
        }

    def play(self, seat: int, action: int) -> Sequence[Event]:
        """Make a move and note it."""
        if self._ending:
            raise IllegalMove("The game is over. To play on from a position, copy its `state`.")
        state = self.state.copy()
        events = state.play(seat, action)
        self.steps.append(Step(seat, self.state.action_name(action), state, events))
        return events

    def replay(self) -> Iterator[State]:
        """Each position, made again from the seed and the moves by today's rules."""
        first, reseed = self.steps[0].state, self.steps[0].reseed
        if reseed is None:
            state = first.game.new(first.players, self.seed, first.options)
        else:
            state = first.copy()
            state.rng = seeded(reseed)
        yield state.copy()
        for step in self.steps[1:]:
            if step.reseed is not None:
                state.rng = seeded(step.reseed)
            assert step.seat is not None
            state.apply(step.seat, state.parse_action(step.move, step.seat))
            yield state.copy()

    def to_json(self) -> str:
        entries = []
        position: dict[str, Any] = {}
        for step in self.steps:
            snapshot = saves.snapshot(step.state)
            now = snapshot.pop("position")
            changes = {k: v for k, v in now.items() if k not in position or position[k] != v}
            changes |= dict.fromkeys(sorted(position.keys() - now.keys()))  # back at their start
            position = now
            entry = {"seat": step.seat, "move": step.move, "reseed": step.reseed}
            entries.append(
                {key: value for key, value in entry.items() if value is not None}
                | {"events": [event._asdict() for event in step.events]}
                | {"messages": [_without_text(event.text) for event in step.events]}
                | snapshot
                | {"changes": changes}
            )
        body = saves.header(self.state) | {
            "seats": self.seats,
            "seed": self.seed,
            **self.summary(),
            "start": entries[0],
            "moves": entries[1:],
        }
        if self._ending and (self._ending.how != "played" or self._ending.resigned):
            return documents.compact(documents.seal(KIND, VERSION, body))
        return saves.sealed_text(KIND, body)

    @classmethod
    def from_json(cls, text: str | bytes) -> Record:
        document = documents.read(KIND, VERSION, text)
        sealed = document.get("checksum") == documents.checksum(document)
        game = saves.game_of(load(document.get("game", "")), document, KIND)
        try:
            steps = list(_read_steps(game, document, sealed))
            ending = _read_ending(document, steps[-1].state) if document["version"] > 2 else None
            record = cls(str(document["seed"]), document["seats"], steps, ending)
            if [type(name) for name in record.names] != [str] * record.state.players:
                raise documents.Unreadable(say("damage-names"))
        except (GameError, KeyError, TypeError, ValueError, AttributeError) as error:
            documents.verify(KIND, document)
            raise error if type(error) is GameError else documents.damaged(KIND, error) from None
        if not sealed and not record._replays():
            documents.verify(KIND, document)
        return record

    def _replays(self) -> bool:
        """Whether the seed and the moves make every position.

        The checksum covers the names too, so this is how a record that had only its players
        renamed is told from a damaged one.
        """
        try:
            pairs = zip(self.replay(), self.steps, strict=True)
            return all(saves.alike(made, kept.state) for made, kept in pairs)
        except GameError:
            return False


def _without_text(text: str) -> dict[str, Any] | None:
    """An event's message. It stands beside the event, where earlier releases pass it over."""
    message = stored(text)
    return None if isinstance(message, str) else {"id": message["id"], "args": message["args"]}


def _read_steps(game: Game, document: Mapping[str, Any], sealed: bool) -> Iterator[Step]:
    position: dict[str, Any] = {}
    to_act: Sequence[int | None] = [None]
    for entry in [document["start"], *document["moves"]]:
        position = position | entry["changes"]
        state = saves.restore(game, {**entry, **document, "position": position}, KIND, sealed)
        seat, move = entry.get("seat"), entry.get("move")
        if seat not in to_act or isinstance(move, str) != (seat is not None):
            raise documents.Unreadable(say("damage-turn"))
        events = [Event(**event) for event in entry["events"]]
        if not all(isinstance(event.text, str) for event in events):
            raise documents.Unreadable(say("damage-event"))
        for at, message in enumerate(entry.get("messages", [])[: len(events)]):
            if message:
                text = restored({**message, "text": events[at].text})
                events[at] = events[at]._replace(text=text)
        yield Step(seat, move, state, events, entry.get("reseed"))
        to_act = state.to_act


def _read_ending(document: Mapping[str, Any], last: State) -> Ending:
    how, resigned = document["ending"]["how"], tuple(document["ending"]["resigned"])
    given, seats = document["result"], range(last.players)
    result = given and Result(*(tuple(given[key]) for key in Result._fields))
    scores, ranks, winners = result or (seats, seats, ())
    if not (
        (how in get_args(CutShort) or (how == "played" and last.is_over))
        and bool(result) == (how in ("played", "resigned"))
        and all(type(number) is int for number in (*scores, *ranks, *winners, *resigned))
        and len(scores) == len(ranks) == last.players
        and {*winners, *resigned} <= set(seats)
    ):
        raise documents.Unreadable(say("damage-ending"))
    return Ending(result or None, how, resigned)
