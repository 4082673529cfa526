"""What a move reports."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class Event(NamedTuple):
    """Something that happened: `text` is for the log (or empty), `data` for animation."""

    kind: str
    seat: int | None
    text: str
    data: Mapping[str, Any] = {}
    only: int | None = None
    """The one seat that may see it; everyone, if None."""

    def visible_to(self, seat: int | None) -> bool:
        return self.only is None or self.only == seat
