"""A table as it is stored, and the draft through which it changes."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from hashlib import sha256
from math import exp
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from gamenight.core.formats.records import Step
from gamenight.core.game import Game, load
from gamenight.core.messages import Stored, say
from gamenight.core.presenting.ending import CutShort
from gamenight.core.rules.events import Event
from gamenight.core.rules.state import State
from gamenight.server.errors import Conflict, Forbidden
from gamenight.server.tables.names import as_seen

FORMAT = 3
CHAT = "table-chat"
Status = Literal["waiting", "playing", "over"]
Away = Literal["left", "clock", "chosen", "resigned"]
"""The person asked, ran out of time, was handed over by those waiting, or gave up for good."""
Asking = Literal["always", "playable", "urgent"]
"""Which chances to act out of turn a person is asked about: all, those at which they could do more
than pass, or those on which their game may hang."""
Mark = Literal[
    "rules",
    "guided",
    "early",
    "branch",
    "daily",
    "hints",
    "undo",
    "shared",
    "replaced",
    "stand-in",
    "removal",
]
"""Why a game is unrated: the first five for its table, and the others for one seat. An `early`
game began before there were ratings, and a `branch` from a position of another."""


class Seat(Struct, omit_defaults=True):
    name: str | None = None
    bot: str | None = None
    token_hash: str | None = None
    players: list[str] = []
    """Those who can open the seat: its owner, and then any that its token was passed on to."""
    lost: list[str] = []
    """Those of the players whom it was given back for. They keep it, should they turn up."""
    invited: bool = False
    """It is kept for somebody who has not come yet."""
    declined: bool = False
    """It is open because its invitation was turned down."""
    away: Away | None = None
    asking: Asking = "always"
    prompt: str | None = None
    asked_at: float = 0
    deadline: float | None = None
    watching_until: float = 0
    """When the seat's screen will have played out the bots' moves, at the latest."""
    moves: int = 0
    final_moves: int = 0
    """So many of them can no longer be taken back. Only a daily deal keeps count."""
    last_move: int = 0
    """The version of the last move that the person made themselves."""
    played_for: list[tuple[int, Stored]] = []
    """The version and label of each move that a bot has made for the person since."""
    stand_in_moves: int = 0
    marks: list[Mark] = []
    out_at: int = 0
    """The version at which it was knocked out of the game."""
    searches: int = 0
    log_simulations: float = 0
    """How often a bot searched for a move, and the sum of the logs of what it had for each."""
    points: float = 0
    wins: int = 0
    """From the earlier games of its game night."""

    @property
    def owner(self) -> str | None:
        """The one player whom the seat stands for, to friends and in ratings."""
        return self.players[0] if self.players else None

    @property
    def holders(self) -> list[str]:
        return [player for player in self.players if player not in self.lost]

    @property
    def simulations(self) -> float | None:
        """What its bot has had for a move, as a geometric mean."""
        return exp(self.log_simulations / self.searches) if self.searches else None

    @property
    def is_open(self) -> bool:
        return self.name is None

    @property
    def is_person(self) -> bool:
        """Somebody's seat, for as long as they have not resigned."""
        return self.name is not None and self.bot is None and self.away != "resigned"

    @property
    def is_present_person(self) -> bool:
        return self.is_person and self.away is None


class Vote(Struct):
    """A request to take back the journal entry `version`, and the later moves of `erases`."""

    seat: int
    version: int
    label: Stored
    waiting: list[int]
    erases: list[int]


class Abandoning(Struct):
    """A proposal to end the game with no result."""

    seat: int
    waiting: list[int]


class Recovery(Struct):
    """A request by `seat` to give the seat `lost` to whoever opens a link."""

    seat: int
    lost: int
    waiting: list[int]
    opens_at: float
    key_hash: str


class Retry(Struct):
    """The first decision is a second try: at the move `played`, where a review found a `better`."""

    played: str
    label: Stored
    better: str
    puzzle: bool = False


class Table(Struct, kw_only=True, omit_defaults=True):
    format: int
    id: str
    game: str
    options: dict[str, Any]
    seats: list[Seat]
    seed: str
    status: Status
    variant: dict[str, Any] | None = None
    """Its house rules and modules, as `Game.changes` gives them."""
    version: int = 0
    host: int | None = None
    hints: bool = True
    guided: bool = False
    clock: int | None = None
    paused: bool = False
    stopped_at: float | None = None
    """Since when the clocks have stood still."""
    resting: bool = False
    """None of its people is playing, so no bot moves."""
    reseed: str | None = None
    """Chance was restarted from this seed, and the next move's entry has to say so."""
    settled: int = 0
    """No move before this version can be taken back: someone who made one has gone for good."""
    vote: Vote | None = None
    abandoning: Abandoning | None = None
    recovery: Recovery | None = None
    cut_short: CutShort | None = None
    marks: list[Mark] = []
    rematch: str | None = None
    retry: Retry | None = None
    listed: bool = False
    watch_link: int = 0
    """How often its link for watching has been replaced."""
    chat_open_from: int | None = None
    """Onlookers read what is said after this version."""
    barred: list[str] = []
    """Those who were removed, each as `barring` gives them."""
    games_before: int = 0
    """How many games of its game night have counted."""
    league: str | None = None
    daily: date | None = None

    def rules(self) -> Game:
        """The game that it will start. Once it has, its state says which that was."""
        game = load(self.game).variant(self.variant) if self.variant else load(self.game)
        return game.for_players(len(self.seats))

    @property
    def has_people(self) -> bool:
        return any(seat.bot is None for seat in self.seats)

    @property
    def has_fixed_terms(self) -> bool:
        """It is one of many that are compared, so its host cannot change how it is played."""
        return bool(self.league or self.daily)

    def people(self, but: Sequence[int] = ()) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if seat.is_person and n not in but]

    def players(self) -> set[str]:
        return {player for seat in self.seats for player in seat.players}

    def seats_of(self, player: str | None) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if player in seat.players]

    def owns(self, player: str) -> bool:
        return any(seat.owner == player for seat in self.seats)

    def seat_of(self, player: str) -> int:
        """The one that counts as theirs, of the seats that a player holds."""
        return min(self.seats_of(player), key=lambda n: self.seats[n].owner != player)

    def seat_with(self, hashed_token: str) -> int | None:
        return next((n for n, s in enumerate(self.seats) if s.token_hash == hashed_token), None)

    def bot_seats(self) -> list[int]:
        """The seats for which a bot has to move now."""
        if self.resting:
            return []
        return [n for n, seat in enumerate(self.seats) if seat.prompt and (seat.bot or seat.away)]

    def deadline(self) -> float | None:
        """When the next turn clock runs out."""
        if self.stopped_at is not None:
            return None
        return min((seat.deadline for seat in self.seats if seat.deadline), default=None)

    def mark(self, why: Mark, seat: int | None = None) -> None:
        marks = self.marks if seat is None else self.seats[seat].marks
        if why not in marks and self.status != "over":
            marks.append(why)


class Said(NamedTuple):
    """A chat message. Its sender's `key` tells a message that is sent again from a new one."""

    seat: int
    message: str
    player_id: str | None
    key: str | None


class Entry(NamedTuple):
    """A line of a table's journal. The set-up and each move keep the state that they led to."""

    version: int
    events: Sequence[Event]
    seat: int | None = None
    move: str | None = None
    prompt: str | None = None
    """The one that the move answered. A pass that the table made for its seat has none."""
    reseed: str | None = None
    state: str | None = None
    said: Said | None = None

    def step(self, game: Game) -> Step:
        return Step(
            self.seat, self.move, game.from_json(self.state or ""), self.events, self.reseed
        )


@dataclass
class Draft:
    """A private copy of a table. Storing it is one transaction; dropping it changes nothing."""

    table: Table
    state: State | None
    now: float
    """In running time, which stands still while no server is up."""
    connected: frozenset[int] = frozenset()
    """The seats that have a screen open."""
    entries: list[Entry] = field(default_factory=list)
    undone_from: int | None = None
    silenced: dict[int, list[str]] = field(default_factory=dict)
    """The seats whose chat is to be erased, each with the players whose own messages stay."""
    unsaid: int | None = None
    """The version of one chat message that is to be erased."""
    rematch: "Draft | None" = None
    """A new table that is stored with this change."""

    def write(self, events: Sequence[Event] = (), **move: Any) -> None:
        self.table.version += 1
        self.entries.append(Entry(self.table.version, events, **move))

    def announce(self, kind: str, seat: int | None, text: str, **data: object) -> None:
        self.write([Event(f"table-{kind}", seat, text, data)])

    def say(self, said: Said) -> None:
        self.write([chat_event(said.seat, said.message)], said=said)

    def playing(self) -> State:
        if self.state is None or self.table.status != "playing":
            over = self.table.status == "over"
            raise Conflict(say("game-over" if over else "refuse-not-started"))
        return self.state

    def require_lobby(self) -> None:
        if self.table.status != "waiting":
            raise Conflict(say("refuse-started"))

    def require_host(self, seat: int) -> None:
        if seat != self.table.host:
            raise Forbidden(say("refuse-not-host"))

    def require_own_terms(self) -> None:
        if self.table.has_fixed_terms:
            raise Forbidden(say("refuse-fixed-terms"))

    def require_welcome(self, player: str | None, name: str = "") -> None:
        if barring(player, name) in self.table.barred:
            raise Forbidden(say("refuse-removed"))

    def person(self, number: int) -> Seat:
        """A seat that has a say in the game."""
        if not 0 <= number < len(self.table.seats):
            raise Conflict(say("refuse-no-such-seat", number=number))
        seat = self.table.seats[number]
        if not seat.is_person:
            raise Conflict(say("refuse-resigned") if seat.away else say("refuse-no-person"))
        return seat


def chat_event(seat: int, message: str) -> Event:
    return Event(CHAT, seat, "", {"message": message})


def barring(player: str | None, name: str = "") -> str:
    """Somebody with no player is known only by name. As a hash, it may outlive being forgotten."""
    return token_hash(player or f"name {as_seen(name)}")[:24]


def new_id() -> str:
    return secrets.token_hex(16)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def token_hash(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
