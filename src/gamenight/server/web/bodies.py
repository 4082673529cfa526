"""What clients send."""

import unicodedata
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from gamenight.core.rules.state import MAX_PLAYERS
from gamenight.server.limits import CHAT_LENGTH, NAME_LENGTH

_DIRECTION_OVERRIDES = {"LRO", "RLO", "LRE", "RLE", "PDF", "LRI", "RLI", "FSI", "PDI"}


def _one_line(text: str) -> str:
    line = " ".join(text.split())
    if not line:
        raise ValueError("it must not be blank")
    for letter in line:
        control = unicodedata.category(letter) in ("Cc", "Cs")
        if control or unicodedata.bidirectional(letter) in _DIRECTION_OVERRIDES:
            raise ValueError("it must not hold control characters")
    return line


Name = Annotated[str, Field(max_length=NAME_LENGTH), AfterValidator(_one_line)]
Word = Annotated[str, Field(max_length=200, pattern=r"^[^\x00]*$")]
Clock = Annotated[int, Field(ge=1, le=604_800, description="Seconds for each decision.")]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class NewSeat(Body):
    name: Name | None = None
    bot: Word | None = None
    open: bool = False

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if self.open == (self.name is not None or self.bot is not None):
            raise ValueError('a seat is {"name": ...}, {"bot": ...} or {"open": true}')
        return self


class NewTable(Body):
    game: Word
    options: dict[str, Any] | None = None
    seats: list[NewSeat] = Field(max_length=MAX_PLAYERS)
    hints: bool = True
    clock: Clock | None = None
    guided: bool = False


class Join(Body):
    name: Name


class Prompt(Body):
    prompt: Word


class Move(Prompt):
    move: Word


class Start(Body):
    bot: Word = "normal"


class Chat(Body):
    text: Annotated[str, Field(max_length=CHAT_LENGTH), AfterValidator(_one_line)]


class Answer(Body):
    agree: bool


class Absence(Body):
    away: bool


class Settings(Body):
    """Only the keys that are sent change."""

    hints: bool | None = None
    clock: Clock | None = None
    paused: bool | None = None


class ToolInput(Body):
    text: Annotated[str, Field(max_length=4000)]


class Hello(Body):
    """On a socket: follow the seat of `token`. `also` are the device's other seats."""

    token: Word | None = None
    also: list[Word] = Field(default=[], max_length=MAX_PLAYERS)
    ping: bool = False
