"""What clients send."""

import unicodedata
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from gamenight.core.messages import say
from gamenight.core.rules.state import MAX_PLAYERS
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


class Variant(Body):
    """Changes to a game's content: the text of a variant file, and then values by path."""

    toml: str = ""
    variant: dict[str, Any] = {}


class Copy(Body):
    """The dotted path of a card or other thing, under house rules."""

    path: Annotated[str, Field(max_length=100)]
    variant: dict[str, Any] = {}


class KeptRules(Body):
    variant: dict[str, Any]


class Join(Body):
    name: Name | None = None


class Named(Body):
    name: Name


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
