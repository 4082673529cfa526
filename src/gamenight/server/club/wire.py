"""What the club's routes send. The web client's types are generated from these too."""

from typing import Literal

from typing_extensions import TypedDict

from gamenight.server.tables.model import Status
from gamenight.server.wire import Person, SeatInfo

Door = Literal["open", "members"]
Action = Literal[
    "invite",
    "withdraw",
    "ban",
    "unban",
    "link",
    "appoint",
    "dismiss",
    "end",
    "delete-member",
    "delete-message",
    "delete-table",
    "delete-league",
    "start-round",
    "close-league",
]


class Club(TypedDict):
    """`turn_alerts` says whether the host has named a destination for those."""

    door: Door
    turn_alerts: bool


class Welcome(TypedDict):
    """The member whom a link lets back in; null for an invitation."""

    name: str | None


class ClubTable(TypedDict):
    """For a game that is being played, `id` is that of its link for watching."""

    id: str
    game: str
    seats: list[SeatInfo]
    modules: list[str]
    house_rules: bool
    yours: bool
    updated_at: float


class ClubTables(TypedDict):
    tables: list[ClubTable]
    playing: list[ClubTable]


class Members(TypedDict):
    members: list[Person]


class Blocked(TypedDict):
    blocked: list[Person]


class DailyResult(Person):
    """`margin` is the lead over the bot; in a solo game, the score."""

    rank: int
    won: bool
    margin: int
    score: int
    streak: int


class Daily(TypedDict):
    """`table` is the caller's try, if that is still there."""

    day: str
    game: str
    solo: bool
    ends_at: float
    tried: bool
    table: str | None
    finished: bool
    streak: int
    results: list[DailyResult]


class LeagueGameInfo(TypedDict):
    game: str
    modules: list[str]
    house_rules: bool


class LeagueSummary(TypedDict):
    id: str
    name: str
    games: list[LeagueGameInfo]
    status: Status
    round: int
    rounds: int
    members: int
    signed_up: bool


class Leagues(TypedDict):
    leagues: list[LeagueSummary]


class LeagueSeat(TypedDict):
    """`points` is null while the game goes on, and for a player who has been forgotten."""

    name: str
    points: float | None
    won: bool


class LeagueTable(TypedDict):
    """`id` is given only to those who sit there."""

    id: str | None
    over: bool
    seats: list[LeagueSeat]


class Round(TypedDict):
    game: str
    tables: list[LeagueTable]
    byes: list[str]


class LeaguePlace(Person):
    rank: int
    points: float
    wins: int
    played: int
    dropped: bool


class LeagueInfo(LeagueSummary):
    """`yours` says that the caller may start its rounds, close it and delete it."""

    size: int
    days: float
    clock: int | None
    listed: bool
    next_at: float | None
    yours: bool
    standings: list[LeaguePlace]
    played: list[Round]


class Puzzle(TypedDict):
    """`cost` is the chance of winning that the decision gave away."""

    table: str
    move: int
    game: str
    cost: float
    finished_at: float


class Puzzles(TypedDict):
    """`unreviewed` counts the recent games that may hold more."""

    puzzles: list[Puzzle]
    solved: int
    unreviewed: int


class NewInvitation(TypedDict):
    id: str
    key: str
    link: str
    expires_at: float


class ShownInvitation(NewInvitation):
    qr: str


class OpenInvitation(TypedDict):
    """`member` names the one whom it lets back in, if it is such a link."""

    id: str
    note: str
    member: str | None
    uses_left: int | None
    expires_at: float


class KeptMember(Person):
    keeper: bool
    banned: bool
    joined_at: float | None


class KeptTable(TypedDict):
    id: str
    game: str
    status: Literal[Status, "damaged"]
    seats: list[str | None]
    updated_at: float


class KeptMessage(TypedDict):
    number: int
    name: str | None
    player: str | None
    text: str


class LoggedAction(TypedDict):
    """`by` and `member` are null if there was none, or they have been forgotten."""

    at: float
    action: Action
    from_page: bool
    by: str | None
    member: str | None
    subject: str | None
