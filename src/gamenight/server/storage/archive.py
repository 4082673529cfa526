"""A finished game's entries as one zlib stream, each line of which is a JSON list of entries.

One position is nearly the last, and so they compress to a twelfth when packed together.
"""

import zlib
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import json

from gamenight.core.messages import restored, stored
from gamenight.core.rules.events import Event
from gamenight.server.encoding import encode
from gamenight.server.tables.model import Entry

_PACKED_AT_ONCE = 1024


def pack(entries: Iterable[Entry]) -> bytes:
    packer, packed = zlib.compressobj(9), bytearray()
    for e in entries:
        line = [(e.version, plain(e.events), e.seat, e.move, e.prompt, e.reseed, e.state)]
        packed += packer.compress(encode(line) + b"\n")
    return bytes(packed + packer.flush())


def unpack(packed: bytes) -> Iterator[Entry]:
    for line in _lines(packed):
        for version, told, *rest in json.decode(line):
            yield Entry(version, events(told), *rest)


def plain(told: Iterable[Event]) -> list[dict[str, Any]]:
    return [{**event._asdict(), "text": stored(event.text)} for event in told]


def events(told: Iterable[dict[str, Any]]) -> list[Event]:
    return [Event(**{**event, "text": restored(event["text"])}) for event in told]


def _lines(packed: bytes) -> Iterator[bytes]:
    unpacker, line = zlib.decompressobj(), bytearray()
    for at in range(0, len(packed), _PACKED_AT_ONCE):
        *ends, rest = unpacker.decompress(packed[at : at + _PACKED_AT_ONCE]).split(b"\n")
        for end in ends:
            yield bytes(line + end)
            line.clear()
        line += rest
    if line:
        yield bytes(line)
