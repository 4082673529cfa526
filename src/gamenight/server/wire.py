"""What the server sends. The web client's types are generated from these."""

from typing import Annotated, Any, Literal, NotRequired

from msgspec import Meta
from typing_extensions import TypedDict

from gamenight.core.presenting.ending import CutShort
from gamenight.server.players.standing import Call
from gamenight.server.tables.model import Asking, Away, Mark, Status

Text = Annotated[str, Meta(extra_json_schema={"tsType": "Text"})]
"""Words for a player: English for a program, and a message for a client that asks for those."""


class Problem(TypedDict):
    detail: Text


class Health(TypedDict):
    status: Literal["ok"]
    version: str


class OptionInfo(TypedDict):
    label: Text
    help: Text
    default: bool | str
    values: list[bool | str]
    groups: list[list[str]]
    players: list[int]


class ModuleInfo(TypedDict):
    name: Text
    help: Text


class HeadStartRange(TypedDict):
    """The points that a set-up first offers, and the most."""

    usual: int
    most: int


class GameInfo(TypedDict):
    """`board` names the files of a plug-in's own board, which are under `/boards/{id}/`."""

    id: str
    name: str
    blurb: Text
    designer: str
    minutes: int
    players: list[int]
    usual_players: int
    options: dict[str, OptionInfo]
    modules: dict[str, ModuleInfo]
    first_game: dict[str, Any]
    tools: list[str]
    board: list[str]
    has_content: bool
    head_start_points: HeadStartRange | None


class Difference(TypedDict):
    """A house rule. `shipped` is null for what it adds, and `value` for what it removes."""

    path: str
    shipped: Any
    value: Any


class Look(TypedDict):
    """A designer's icon, as an SVG path on a square of 24, and line. Either may be empty."""

    icon: str
    flavour: str


class CardSquare(TypedDict):
    colour: str
    label: Text
    region: str


class CardFigure(TypedDict):
    label: Text
    value: str


class Card(TypedDict):
    """A thing as it is printed."""

    name: Text
    kind: Text
    paragraphs: list[Text]
    figures: list[CardFigure]
    colour: str
    diagram: list[list[CardSquare | None]]
    rivers: list[str]


class CardChange(TypedDict):
    before: Card | None
    after: Card | None


class HeadStart(TypedDict):
    seat: int
    points: int


class GameDetails(GameInfo):
    """`added_by` has, for each module, the paths of the content that it alone has.

    `bots` has each level's rating. `changed_cards` and `looks` go by a thing's path.
    """

    bots: dict[str, int]
    switched_on: list[str]
    added_by: dict[str, list[str]]
    catalog: Any
    house_rules: list[Difference]
    changed_cards: dict[str, CardChange]
    looks: dict[str, Look]
    head_start: HeadStart | None


class VariantDetails(GameDetails):
    content: dict[str, Any]


class VariantFile(TypedDict):
    toml: str


class CardSheets(TypedDict):
    html: str


class Content(TypedDict):
    content: dict[str, Any]
    schema: dict[str, Any]


class IconChoice(TypedDict):
    id: str
    name: Text
    drawing: str


class Phrase(TypedDict):
    """A word to choose. `written` is its part of an ability, with values to start from."""

    key: str
    word: str
    text: Text
    written: dict[str, Any]
    details: list[str]


class AbilityMoment(TypedDict):
    """`phrases` are the places of those that fit it, and `needs` has what must come with some."""

    when: str | None
    text: Text
    phrases: list[int]
    needs: dict[str, dict[str, Any]]


class Palette(TypedDict):
    """`cards` go by a thing's path, and `moments` by its group."""

    cards: dict[str, Card]
    icons: list[IconChoice]
    phrases: list[Phrase]
    moments: dict[str, list[AbilityMoment]]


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


class Link(TypedDict):
    """A private link, and its QR code as a data URL."""

    url: str
    qr: str


class Invitation(Link):
    local: bool


class SeatInfo(TypedDict):
    """A clock's `seconds_left` start to run after `starts_in`, unless it is stopped."""

    name: str | None
    bot: str | None
    away: Away | None
    invited: bool
    declined: bool
    seconds_left: float | None
    starts_in: float


class Question(TypedDict):
    kind: str
    text: Text
    secret: bool


class Outcome(TypedDict):
    scores: list[int]
    ranks: list[int]
    winners: list[int]
    ending: Text
    how: Literal["played", CutShort]
    resigned: list[int]
    breakdown: list[dict[str, int]]


class UndoRequest(TypedDict):
    seat: int
    label: Text
    waiting: list[int]
    erases: list[int]


class AbandonRequest(TypedDict):
    seat: int
    waiting: list[int]


class RecoveryRequest(TypedDict):
    seat: int
    lost: int
    waiting: list[int]
    opens_in: int


class SecondTry(TypedDict):
    """`label` is the move that the seat's first replaces; `moves` counts those that it has made."""

    label: Text
    moves: int
    puzzle: bool


class NightPlace(TypedDict):
    """`gained` is the part of the `points` that this game gave."""

    rank: int
    points: float
    wins: int
    gained: float


class Night(TypedDict):
    """The standing of a game night after so many `games`, by seat."""

    games: int
    seats: list[NightPlace]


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
    has_moved: bool
    undo: UndoRequest | None
    rematch: str | None
    yours: list[int]
    stopped: bool
    resting: bool
    played_for_you: list[Text]
    abandon: AbandonRequest | None
    recovery: RecoveryRequest | None
    marks: list[Mark]
    retry: SecondTry | None
    asking: Asking | None
    listed: bool
    open_chat: bool
    watching: bool
    league: str | None
    daily: Literal["today", "past"] | None
    night: Night | None


class TableEvent(TypedDict):
    kind: str
    seat: int | None
    text: Text
    data: Any


class PictureFrame(Picture):
    """`log` replaces the client's log; it comes with the first frame for a seat. Its last `recent`
    events are those of the seat's latest move and after."""

    type: Literal["picture"]
    events: list[TableEvent]
    log: NotRequired[list[TableEvent]]
    recent: NotRequired[int]


class PresenceFrame(TypedDict):
    type: Literal["presence"]
    connected: list[int]
    spectators: int
    absent: list[int]


class MissedMove(TypedDict):
    version: int
    view: Any
    to_act: list[int]
    events: list[TableEvent]


class Missed(TypedDict):
    """The position that the seat last moved to, and each one since."""

    moves: list[MissedMove]


class Suggestion(TypedDict):
    name: str
    label: Text
    chance: float


class Plan(Suggestion):
    """`steps` is the whole turn, from this move on, each as a picture's `moves` would have it."""

    steps: list[dict[str, Any]]


class Hint(TypedDict):
    """`why` is about the first of the `moves`, and `note` about all their chances."""

    moves: list[Plan]
    why: Text
    note: Text


class Verdict(TypedDict):
    """`why` speaks for the move that `explains` names."""

    grade: Literal["best", "better", "same", "worse"]
    text: Text
    tried: Suggestion
    played: Suggestion
    better: Suggestion
    explains: Literal["tried", "better"]
    why: Text


class Moment(TypedDict):
    view: Any
    to_act: list[int]
    events: list[TableEvent]
    scores: list[int]
    chances: list[float]


class Replay(TypedDict):
    game: str
    details: GameDetails
    seats: list[SeatInfo]
    moments: list[Moment]
    result: Outcome | None


class MistakeInfo(TypedDict):
    move: int
    seat: int
    played: Suggestion
    better: Plan
    why: Text


class ReviewInfo(TypedDict):
    mistakes: list[MistakeInfo]


class PlayerKey(TypedDict):
    id: str
    token: str


class Person(TypedDict):
    id: str
    name: str


class Me(Person):
    push_key: str
    keeper: bool
    alerts: bool
    language: str | None


class Friends(TypedDict):
    friends: list[Person]


class ListedTable(TypedDict):
    """`asks` is all that the table wants of the player; `won` is null without a result."""

    id: str
    game: str
    status: Status
    your_turn: bool
    invited: bool
    asks: list[Call]
    seats: list[SeatInfo]
    yours: list[int]
    to_act: list[int]
    host: int | None
    won: bool | None
    only_yours: bool
    marks: list[Mark]
    updated_at: float


class TablePage(TypedDict):
    """`next` is the address of the page after this one."""

    tables: list[ListedTable]
    next: str | None


class RatingPoint(TypedDict):
    at: float
    rating: int


class Tally(TypedDict):
    played: int
    ahead: int
    behind: int


class Rivalry(Person, Tally):
    pass


class LevelTally(Tally):
    bot: str


class GameStats(TypedDict):
    """`bots` has each level's rating in this game, and `levels` the rated games against each."""

    game: str
    played: int
    won: int
    rated: int
    best_score: int | None
    rating: int | None
    deviation: int | None
    provisional: bool
    bots: dict[str, int]
    match: str
    levels: list[LevelTally]
    history: list[RatingPoint]
    rivals: list[Rivalry]


class Stats(TypedDict):
    games: list[GameStats]


class KeptRules(TypedDict):
    variant: dict[str, Any]
