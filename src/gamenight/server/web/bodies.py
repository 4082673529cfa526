"""What clients send."""

import unicodedata
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from gamenight.core.messages import say
from gamenight.core.rules.state import MAX_PLAYERS
from gamenight.server.club.keeper import INVITATION_DAYS
from gamenight.server.limits import CHAT_LENGTH, NAME_LENGTH
from gamenight.server.tables.model import Asking
from gamenight.server.tables.names import as_seen

_DIRECTION_OVERRIDES = {"LRO", "RLO", "LRE", "RLE", "PDF", "LRI", "RLI", "FSI", "PDI"}


def _one_line(text: str) -> str:
    line = " ".join(text.split())
    if not line:
        raise ValueError(say("fault-blank"))
    for letter in line:
        control = unicodedata.category(letter) in ("Cc", "Cs")
        if control or unicodedata.bidirectional(letter) in _DIRECTION_OVERRIDES:
            raise ValueError(say("fault-control"))
    return line


def _visible(name: str) -> str:
    if not as_seen(name):
        raise ValueError(say("fault-invisible"))
    return name


Name = Annotated[
    str, Field(max_length=NAME_LENGTH), AfterValidator(_one_line), AfterValidator(_visible)
]
Title = Annotated[str, Field(max_length=60), AfterValidator(_one_line), AfterValidator(_visible)]
Id = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]
Word = Annotated[str, Field(max_length=200, pattern=r"^[^\x00]*$")]
Clock = Annotated[int, Field(ge=1, le=30 * 86_400, description="Seconds for each decision.")]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class NewSeat(Body):
    name: Name | None = None
    bot: Word | None = None
    player: Id | None = None
    open: bool = False

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        named = self.name is not None or self.bot is not None
        if self.open + named + (self.player is not None) != 1:
            kinds = '{"name": ...}, {"bot": ...}, {"player": ...} or {"open": true}'
            raise ValueError(f"is not understood: a seat is {kinds}")
        return self


class NewTable(Body):
    game: Word
    options: dict[str, Any] | None = None
    variant: dict[str, Any] | None = None
    seats: list[NewSeat] = Field(max_length=MAX_PLAYERS)
    hints: bool = True
    clock: Clock | None = None
    guided: bool = False
    listed: bool = False
    open_chat: bool = False


class NextGame(Body):
    """With no `game` it is a rematch, which keeps the options and the variant too."""

    game: Word | None = None
    options: dict[str, Any] | None = None
    variant: dict[str, Any] | None = None

    @model_validator(mode="after")
    def _has_a_game(self) -> Self:
        if self.game is None and (self.options or self.variant):
            raise ValueError("needs a game, to go with its options or variant")
        return self


class Variant(Body):
    """Changes to a game's content: the text of a variant file, and then values by path."""

    toml: str = ""
    variant: dict[str, Any] = {}
    players: int | None = None
    """The size of the table, for values that depend on it."""


class Copy(Body):
    """The dotted path of a card or other thing, under house rules."""

    path: Annotated[str, Field(max_length=100)]
    variant: dict[str, Any] = {}


class NewThing(Body):
    """The group, such as `cards`, that gets a thing of this name, under house rules."""

    group: Annotated[str, Field(max_length=100)]
    name: Annotated[str, Field(max_length=100)]
    variant: dict[str, Any] = {}


class Printing(Variant):
    language: Word = "en"


class KeptRules(Body):
    variant: dict[str, Any]


class NewRuleSet(Body):
    game: Word
    name: Title
    variant: dict[str, Any]


class RuleSetChange(Body):
    """Only the keys that are sent change."""

    name: Title | None = None
    variant: dict[str, Any] | None = None


class Tryout(Body):
    """`path` names a thing, as `cards.tank` does. Empty, it stands for all the house rules."""

    game: Word
    variant: dict[str, Any] = {}
    path: Word = ""
    players: int = Field(2, ge=2, le=MAX_PLAYERS)
    bot: Literal["easy", "normal"] = "normal"
    options: dict[str, Any] = {}


class NewTrial(Tryout):
    title: Title | None = Field(None, description="What to call it in your list.")


class Join(Body):
    name: Name | None = None


class Named(Body):
    name: Name


class NewPlayer(Body):
    name: Name | None = None
    invitation: Word | None = None


class Language(Body):
    language: Word


class Wish(Body):
    wanted: bool


class Ban(Body):
    banned: bool = True


class NewInvitation(Body):
    days: float = Field(INVITATION_DAYS, gt=0, le=3650)
    uses: int | None = Field(None, ge=1, le=10_000)
    note: Annotated[
        str, Field(max_length=100), AfterValidator(lambda text: text and _one_line(text))
    ] = ""


class LeagueGame(Body):
    game: Word
    variant: dict[str, Any] | None = None


class NewLeague(Body):
    name: Title
    games: list[LeagueGame] = Field(min_length=1, max_length=10)
    size: int = Field(4, ge=2, le=6, description="Seats at a table, where the game has so many.")
    rounds: int = Field(6, ge=1, le=52)
    days: float = Field(7, gt=0, le=365, description="From one round to the next.")
    clock: Clock | None = None
    listed: bool = False


class NextRound(Body):
    round: int | None = Field(None, description="If given, no other round is started.")


class Invite(Body):
    player: Id


class OtherSeat(Body):
    seat: int = Field(ge=0, lt=MAX_PLAYERS)


class Key(Body):
    key: Word


class HeldSeat(Body):
    table: Word
    token: Word


class Hide(Body):
    hidden: bool = True


class Endpoint(Body):
    endpoint: Annotated[str, Field(min_length=1, max_length=2000)]


class PushKeys(BaseModel):
    p256dh: Annotated[str, Field(pattern=r"^[A-Za-z0-9_=-]{1,200}$")]
    auth: Annotated[str, Field(pattern=r"^[A-Za-z0-9_=-]{1,200}$")]


class Subscription(Endpoint):
    model_config = ConfigDict(extra="ignore")
    keys: PushKeys


class Prompt(Body):
    prompt: Word


class Move(Prompt):
    move: Word


class Start(Body):
    bot: Word = "normal"


class Chat(Body):
    text: Annotated[str, Field(max_length=CHAT_LENGTH), AfterValidator(_one_line)]
    key: Word | None = Field(None, description="A seat's message with this key is said only once.")


class Answer(Body):
    agree: bool


class Absence(Body):
    away: bool


class WhenToAsk(Body):
    asking: Asking


class Settings(Body):
    """Only the keys that are sent change."""

    hints: bool | None = None
    clock: Clock | None = None
    paused: bool | None = None
    listed: bool | None = None
    open_chat: bool | None = None


class ToolInput(Body):
    text: Annotated[str, Field(max_length=4000)]


class Hello(Body):
    """On a socket: follow the seat of `token`, or `seat` of those that are already proved.

    `also` are the device's other seats. `shown` is a prompt that has reached the screen.
    """

    token: Word | None = None
    also: list[Word] = Field(default=[], max_length=MAX_PLAYERS)
    seat: int | None = None
    looking: bool | None = None
    shown: Word | None = None
    ping: bool = False
