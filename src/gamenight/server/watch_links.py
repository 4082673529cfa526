"""A link for watching is a table's id, encrypted, so that whoever has it cannot take a seat."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from hashlib import sha256
from typing import NamedTuple

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESSIV

from gamenight.server import wire

_LINK = re.compile(r"[\w-]{48}", re.ASCII)


class WatchLinks:
    def __init__(self, secret: str) -> None:
        self._cipher = AESSIV(sha256(f"watch {secret}".encode()).digest())

    def of(self, table_id: str, edition: int) -> str:
        """What stands for the id in addresses. `edition` counts the links that were replaced."""
        plain = bytes.fromhex(table_id) + edition.to_bytes(4)
        return urlsafe_b64encode(self._cipher.encrypt(plain, None)).decode()

    def read(self, text: str) -> "Watching | None":
        if not _LINK.fullmatch(text):
            return None
        try:
            plain = self._cipher.decrypt(urlsafe_b64decode(text), None)
        except InvalidTag:
            return None
        return Watching(self, plain[:16].hex(), int.from_bytes(plain[16:]))


class Watching(NamedTuple):
    """Somebody has come to a table by its link for watching."""

    links: WatchLinks
    table_id: str
    edition: int

    def disguise(self, picture: wire.Picture) -> wire.Picture:
        """It then names no table's id."""
        following = picture["rematch"] and self.links.of(picture["rematch"], 0)
        own = self.links.of(self.table_id, self.edition)
        return {**picture, "id": own, "rematch": following, "watching": True}
