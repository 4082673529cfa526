"""What the server sends. The web client's types are generated from these."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from gamenight.server.tables.model import Away, Status


class Problem(TypedDict):
    detail: str


class Health(TypedDict):
    status: Literal["ok"]
    version: str


class OptionInfo(TypedDict):
    label: str
    help: str
    default: bool | str
    values: list[bool | str]
    groups: list[list[str]]
    players: list[int]


class GameInfo(TypedDict):
    id: str
    name: str
    blurb: str
    designer: str
    minutes: int
    players: list[int]
    usual_players: int
    options: dict[str, OptionInfo]
    first_game: dict[str, Any]
    tools: list[str]


class GameDetails(GameInfo):
    catalog: Any


class Rulebook(TypedDict):
    markdown: str
    html: str


class SeatKey(TypedDict):
    seat: int
    token: NotRequired[str]


class Created(TypedDict):
    id: str
    seats: list[SeatKey]


class Rematch(TypedDict):
    id: str


class Invitation(TypedDict):
    url: str
    qr: str
    local: bool


class SeatInfo(TypedDict):
    name: str | None
    bot: str | None
    away: Away | None
    seconds_left: float | None


class Question(TypedDict):
    kind: str
    text: str
    secret: bool


class Outcome(TypedDict):
    scores: list[int]
    ranks: list[int]
    winners: list[int]
    ending: str
    breakdown: list[dict[str, int]]


class UndoRequest(TypedDict):
    seat: int
    label: str
    waiting: list[int]


class Picture(TypedDict):
    """A table as one seat, or a spectator, sees it."""

    id: str
    game: str
    version: int
    status: Status
    seat: int | None
    view: Any
    to_act: list[int]
    prompt: str | None
    decision: Question | None
    moves: list[dict[str, Any]]
    result: Outcome | None
    private: bool
    seats: list[SeatInfo]
    options: dict[str, Any]
    host: int | None
    hints: bool
    guided: bool
    clock: int | None
    paused: bool
    can_undo: bool
    undo: UndoRequest | None
    rematch: str | None


class TableEvent(TypedDict):
    kind: str
    seat: int | None
    text: str
    data: Any


class PictureFrame(Picture):
    """`log` replaces the client's log; it comes with the first frame for a seat."""

    type: Literal["picture"]
    events: list[TableEvent]
    log: NotRequired[list[TableEvent]]


class PresenceFrame(TypedDict):
    type: Literal["presence"]
    connected: list[int]
    spectators: int


class Suggestion(TypedDict):
    name: str
    label: str
    chance: float


class Hint(TypedDict):
    moves: list[Suggestion]


class Moment(TypedDict):
    view: Any
    to_act: list[int]
    events: list[TableEvent]
    scores: list[int]
    chances: list[float]


class Replay(TypedDict):
    game: str
    seats: list[SeatInfo]
    moments: list[Moment]
    result: Outcome | None


class MistakeInfo(TypedDict):
    move: int
    seat: int
    played: Suggestion
    better: Suggestion


class ReviewInfo(TypedDict):
    mistakes: list[MistakeInfo]
