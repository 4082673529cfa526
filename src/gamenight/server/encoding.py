"""JSON for a client. A program gets English, and our page each message's id and arguments."""

from typing import Any

from msgspec import json

from gamenight.core.messages import Message, stored


def _english(value: object) -> str:
    if not isinstance(value, Message):
        raise TypeError(f"{type(value).__name__} is not JSON-ready")
    return str(value)


def _message(value: object) -> Any:
    return stored(value) if isinstance(value, Message) else _english(value)


_ENCODERS = {False: json.Encoder(enc_hook=_english), True: json.Encoder(enc_hook=_message)}


def encode(data: object, messages: bool = False) -> bytes:
    return _ENCODERS[messages].encode(data)
