"""For designers and researchers: simulate, report, rate, train and measure."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from gamenight.lab.extras import needs
from gamenight.lab.learning.checking import against_shipped
from gamenight.lab.runs.games import remake
from gamenight.lab.runs.simulation import simulate
from gamenight.lab.runs.tournament import tournament

if TYPE_CHECKING:
    from gamenight.lab.experiments.across import across
    from gamenight.lab.experiments.appraising import appraise
    from gamenight.lab.experiments.balancing import balance
    from gamenight.lab.experiments.comparing import compare
    from gamenight.lab.experiments.pricing import price

_EXPERIMENTS = {
    "across": "across",
    "appraise": "appraising",
    "balance": "balancing",
    "compare": "comparing",
    "price": "pricing",
}


def __getattr__(name: str) -> Any:
    """The experiments need heavy libraries, so each is imported when it is first used."""
    if name not in _EXPERIMENTS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    with needs("experiments"):
        return getattr(import_module(f"{__name__}.experiments.{_EXPERIMENTS[name]}"), name)


__all__ = [
    "across",
    "against_shipped",
    "appraise",
    "balance",
    "compare",
    "price",
    "remake",
    "simulate",
    "tournament",
]
