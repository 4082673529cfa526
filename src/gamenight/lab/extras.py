"""Heavy libraries are optional; a missing one is named with its install command."""

import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from gamenight.core.errors import GameError


class MissingExtra(GameError, ImportError):
    """An optional library is not installed."""


@contextmanager
def needs(extra: str) -> Iterator[None]:
    """Wrap the imports that an extra provides. Of nested extras, the outer one is named."""
    try:
        yield
    except (ModuleNotFoundError, MissingExtra) as error:
        library = (error.name or "").partition(".")[0]
        missing = MissingExtra(_advice(library, extra))
        missing.name = library
        raise missing from None


def _advice(library: str, extra: str) -> str:
    """The extras leave a library out where it has no wheel, so there they would not help."""
    intel_mac = (sys.platform, platform.machine()) == ("darwin", "x86_64")
    last = 13 if intel_mac else 14
    if library == "pyspiel" and sys.version_info[1] > last:
        return (
            f"This needs OpenSpiel, which has no wheel for Python 3.{last + 1} or newer on this "
            f"system. Use Python 3.{last}, or build it with: pip install open_spiel"
        )
    if library in ("jax", "pgx") and intel_mac:
        return "This needs Pgx and JAX, and JAX no longer runs on Intel Macs."
    return (
        f"This needs {'OpenSpiel' if library == 'pyspiel' else library}, which is not installed. "
        f'In gamenight\'s folder, run: pip install ".[{extra}]"'
    )
