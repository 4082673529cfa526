"""The things that have abilities: what buildings share with governors and destiny cards."""

from typing import Any, final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.goods import bundle
from gamenight.games.kingsburg.engine.powers import Power

Data = dict[str, Any]


def goods_of(data: Data) -> i64:
    return bundle(data.get("gold", 0), data.get("wood", 0), data.get("stone", 0))


def name_of(data: Data, otherwise: str) -> str:
    return str(data.get("name") or otherwise.replace("-", " ").title())


class Thing:
    def __init__(self, site: i64, kind: str, name: str, data: Data) -> None:
        self.site: i64 = site
        """Its number: buildings come first, then governors and then destiny cards."""
        self.kind = kind
        self.id = name
        self.name = name_of(data, name)
        self.powers: list[Power] = []
        self.moments: i64 = 0
        """Those of its abilities, a bit for each."""


@final
class Governor(Thing):
    """One that a variant has removed has no `data`, and suits no table."""

    def __init__(self, site: i64, name: str, data: Data) -> None:
        super().__init__(site, "governor", name, data)
        self.exists = len(data) > 0
        self.least: i64 = data.get("least", 0)
        self.store: i64 = goods_of(data.get("store", {}))
        self.store_tokens: i64 = data.get("store", {}).get("tokens", 0)
        self.doors: i64 = 0
        """Those of its own advisors."""


@final
class Destiny(Thing):
    """One that a variant has removed has no copies."""

    def __init__(self, site: i64, name: str, data: Data) -> None:
        super().__init__(site, "destiny", name, data)
        self.copies: i64 = data.get("copies", 0)
        self.repeats: bool = data.get("repeats", False)
        self.fatal: bool = data.get("fatal", False)
        self.gifts: dict[int, tuple[int, int]] = {
            gift["advisor"]: (goods_of(gift), gift["tokens"]) for gift in data.get("gifts", [])
        }
        """By advisor, a bundle and tokens."""
