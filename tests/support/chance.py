"""Scripted chance for tests."""

from gamenight.core.rng import BLOCK_BYTES, Rng


def rigged(*draws):
    """A stream whose next `below(n)` calls give these values (at most 63; n from 2 to 256).

    A die showing 4 is the draw 3. After the script come zeros, then ordinary chance.
    """
    return Rng(b"rigged", 1, bytes([0, *draws]).ljust(BLOCK_BYTES, b"\0"))
