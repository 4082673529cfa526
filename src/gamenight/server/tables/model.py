"""A table as it is stored, and the draft through which it changes."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel

from gamenight.core.rules.events import Event
from gamenight.core.rules.state import State
from gamenight.server.errors import Conflict, Forbidden

FORMAT = 1
Status = Literal["waiting", "playing", "over"]
Away = Literal["left", "clock", "disconnected"]


class Seat(BaseModel):
    name: str | None = None
    bot: str | None = None
    token_hash: str | None = None
    away: Away | None = None
    """Why a bot minds this person's seat."""
    prompt: str | None = None
    deadline: float | None = None
    moves: int = 0

    @property
    def is_open(self) -> bool:
        return self.name is None

    @property
    def is_present_person(self) -> bool:
        return self.token_hash is not None and self.away is None


class Vote(BaseModel):
    """A request to take back the journal entry `version`."""

    seat: int
    version: int
    label: str
    waiting: list[int]


class Table(BaseModel):
    format: int = FORMAT
    id: str
    game: str
    options: dict[str, Any]
    seats: list[Seat]
    seed: str
    version: int = 0
    status: Status = "waiting"
    host: int | None = None
    hints: bool = True
    guided: bool = False
    clock: int | None = None
    paused_at: float | None = None
    reseed: str | None = None
    """Chance was restarted from this seed, and the next move's entry has to say so."""
    vote: Vote | None = None
    rematch: str | None = None

    def seat_of(self, token: str) -> int:
        wanted = token_hash(token)
        for number, seat in enumerate(self.seats):
            if secrets.compare_digest(seat.token_hash or "", wanted):
                return number
        raise Forbidden("This token belongs to no seat at this table.")

    def bot_seats(self) -> list[int]:
        """The seats for which a bot has to move now."""
        return [n for n, seat in enumerate(self.seats) if seat.prompt and (seat.bot or seat.away)]

    def deadline(self) -> float | None:
        """When the next turn clock runs out."""
        running = [seat.deadline for seat in self.seats if seat.deadline and not self.paused_at]
        return min(running, default=None)


class Entry(NamedTuple):
    """A line of a table's journal. The set-up and each move keep the state that they led to."""

    version: int
    events: Sequence[Event]
    seat: int | None = None
    move: str | None = None
    prompt: str | None = None
    reseed: str | None = None
    state: str | None = None


@dataclass
class Draft:
    """A private copy of a table. Storing it is one transaction; dropping it changes nothing."""

    table: Table
    state: State | None
    now: float
    entries: list[Entry] = field(default_factory=list)
    undone_from: int | None = None

    def write(self, events: Sequence[Event] = (), **move: Any) -> None:
        self.table.version += 1
        self.entries.append(Entry(self.table.version, events, **move))

    def announce(self, kind: str, seat: int | None, text: str, **data: object) -> None:
        self.write([Event(f"table-{kind}", seat, text, data)])

    def playing(self) -> State:
        if self.state is None or self.table.status != "playing":
            over = self.table.status == "over"
            raise Conflict("The game is over." if over else "The game has not started yet.")
        return self.state

    def require_host(self, seat: int) -> None:
        if seat != self.table.host:
            raise Forbidden("Only the host can do that.")


def new_id() -> str:
    return secrets.token_hex(16)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def token_hash(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
