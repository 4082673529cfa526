"""Everything that a game builds on, ours or yours; see "Adding a game" in the manual.

`sdk.pyi` lists the names. Each is imported when first asked for, so that a game's rules load
without the presenter, the bots or the content's checker.
"""

import os
from typing import Any

with open(os.path.join(os.path.dirname(__file__), "sdk.pyi"), encoding="utf-8") as _stub:
    _HOMES = {words[3]: words[1] for words in map(str.split, _stub) if words[:1] == ["from"]}

__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"gamenight.sdk has no {name}")
    globals()[name] = found = getattr(__import__(_HOMES[name], fromlist=[name]), name)
    return found


def __dir__() -> list[str]:
    return __all__
