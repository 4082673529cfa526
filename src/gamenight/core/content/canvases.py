"""Values that the editor paints on a grid: `pattern: Annotated[Label, pattern(CUBES, 4)]`."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from pydantic import Field


class Brush(NamedTuple):
    """`word` is a key with a `field-` message, and `colour` a light one, as in CSS."""

    word: str
    colour: str


def pattern(brushes: Mapping[str, Brush], size: int) -> Any:
    """For a text such as `-H/BG`: a letter for each square, `/` between rows and `-` for a gap."""
    return _canvas("pattern", brushes=_listed(brushes), width=size, height=size)


def regions(
    kinds: str,
    colours: Mapping[str, str],
    borders: str,
    others: Mapping[str, Brush],
    most: tuple[int, int],
) -> Any:
    """For rows of letters, `most` across and down, in which each letter is a region.

    The thing's key `kinds` gives each region's letter one of `colours`, and its key `borders` lists
    pairs of letters. `others` are the squares of no region.
    """
    size = {"width": most[0], "height": most[1]}
    keys = {"kinds": kinds, "borders": borders}
    return _canvas("regions", brushes=_listed(others), colours=dict(colours), **keys, **size)


def places(size: int, closed: Iterable[tuple[int, int]]) -> Any:
    """For a list of squares such as `"2,17"`, on a board that the group's things share."""
    return _canvas("places", width=size, height=size, closed=[f"{x},{y}" for x, y in closed])


def _listed(brushes: Mapping[str, Brush]) -> list[dict[str, str]]:
    return [{"letter": letter, **brush._asdict()} for letter, brush in brushes.items()]


def _canvas(form: str, **settings: Any) -> Any:
    return Field(json_schema_extra={"canvas": {"form": form, **settings}})
