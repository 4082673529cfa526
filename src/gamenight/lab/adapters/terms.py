"""What the adapters to other libraries agree on: a game's name, and what it pays."""

from gamenight.core.installed import game_ids
from gamenight.core.rules.result import Result
from gamenight.lab.editions import editions


def short_name(name: str) -> str:
    """Of a game or an edition. The first edition's is the game's."""
    return f"gamenight_{name.removesuffix('-v0').replace('-', '_')}"


def every_edition() -> list[str]:
    return [name for game_id in game_ids() for name in editions(game_id)]


def rewards(result: Result) -> list[float]:
    """Zero-sum: 1 for a sole winner, 0 when all or none win. A solo game pays its score."""
    players, winners = len(result.scores), result.winners
    if players == 1:
        return [float(result.scores[0])]
    if not winners:
        return [0.0] * players
    shares = [(seat in winners) / len(winners) for seat in range(players)]
    return [(share * players - 1) / (players - 1) for share in shares]
