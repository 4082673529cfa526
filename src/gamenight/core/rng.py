"""The source of all chance.

BLAKE2b in counter mode: the same on every platform, and no run of dice betrays the key.
One hash gives 64 bytes and a die takes about one, so it is fast as well.
"""

from __future__ import annotations

import os
from _blake2 import blake2b  # hashlib's own, without the wait for OpenSSL to load
from collections.abc import Callable
from typing import Final, final

KEY_BYTES: Final = 16
BLOCK_BYTES: Final = 64


@final
class Rng:
    """A stream of random numbers. `key` and `drawn` are its whole state."""

    def __init__(self, key: bytes, drawn: int = 0, block: bytes = b"") -> None:
        self.key = key
        self.drawn = drawn
        self._block = block
        self.script: Callable[[int], int] | None = None
        """If set, it answers each `below` in place of the stream: for explicit chance nodes."""

    def copy(self) -> Rng:
        return Rng(self.key, self.drawn, self._block)

    def __reduce__(self) -> tuple[object, ...]:
        return Rng, (self.key, self.drawn)

    def byte(self) -> int:
        at = self.drawn & (BLOCK_BYTES - 1)
        if at == 0 or len(self._block) == 0:
            if self.script is not None:
                return self.script(256)
            counter = self.drawn // BLOCK_BYTES
            self._block = blake2b(self.key + counter.to_bytes(8, "little")).digest()
        self.drawn += 1
        return self._block[at]

    def below(self, n: int) -> int:
        """A uniform integer in `range(n)`."""
        if n <= 1:
            if n < 1:
                raise ValueError("nothing to draw from")
            return 0
        if self.script is not None:
            return self.script(n)
        while True:
            value = self.byte()
            span = 256
            while span < n:
                value = value << 8 | self.byte()
                span <<= 8
            rest = value % n
            if value - rest + n <= span:  # else it fell in the last, incomplete lap
                return rest

    def die(self, faces: int = 6) -> int:
        """A roll from 1 to `faces`."""
        return self.below(faces) + 1

    def pick(self, items: list[int]) -> int:
        return items[self.below(len(items))]

    def take(self, pile: list[int]) -> int:
        """Remove and return a random item. The rest keep their order."""
        return pile.pop(self.below(len(pile)))

    def shuffle(self, items: list[int]) -> None:
        for i in range(len(items) - 1, 0, -1):
            j = self.below(i + 1)
            items[i], items[j] = items[j], items[i]

    def uniform(self) -> float:
        """A float in [0, 1), in steps of 2**-24. For bots: rules use whole numbers."""
        return (self.byte() << 16 | self.byte() << 8 | self.byte()) / 16777216.0

    def weighted(self, weights: list[float]) -> int:
        """An index, drawn in proportion to its weight. For bots."""
        left = self.uniform() * sum(weights)
        for i in range(len(weights) - 1):
            left -= weights[i]
            if left < 0:
                return i
        return len(weights) - 1

    def fork(self) -> Rng:
        """A new, independent stream."""
        self.byte()
        return Rng(_key(self.key + b"fork" + self.drawn.to_bytes(8, "little")))


def _key(material: bytes) -> bytes:
    return blake2b(material).digest()[:KEY_BYTES]


def seeded(seed: int | str, purpose: str = "game") -> Rng:
    """The stream for a seed; `7` and `"7"` are one seed. Purposes never share a stream."""
    return Rng(_key(f"{purpose}:{seed}".encode()))


def fresh_seed() -> int:
    """128 bits from the operating system, the source that `secrets` uses."""
    return int.from_bytes(os.urandom(KEY_BYTES), "little")
