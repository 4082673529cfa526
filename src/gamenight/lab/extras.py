"""Heavy libraries are optional; a missing one is named with its install command."""

from collections.abc import Iterator
from contextlib import contextmanager

from gamenight.core.errors import GameError


class MissingExtra(GameError, ImportError):
    """An optional library is not installed."""


@contextmanager
def needs(extra: str) -> Iterator[None]:
    """Wrap the imports that an extra provides."""
    try:
        yield
    except ModuleNotFoundError as error:
        library = (error.name or "").partition(".")[0]
        raise MissingExtra(
            f"This needs {library}, which is not installed. In gamenight's folder, run: "
            f'pip install ".[{extra}]"'
        ) from None
