"""The built-in games, one folder each.

`gamenight.games` names both this package and the function that lists every game, so the
package is callable.
"""

import sys
from types import ModuleType

from gamenight.core.installed import game_ids


class _CallablePackage(ModuleType):
    def __call__(self) -> list[str]:
        """The ids of all installed games, sorted."""
        return game_ids()


sys.modules[__name__].__class__ = _CallablePackage
