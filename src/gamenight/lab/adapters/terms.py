"""What the adapters to other libraries agree on: a game's name, and what it pays."""

from gamenight.core.game import Game
from gamenight.core.rules.result import Result


def short_name(game: Game) -> str:
    return f"gamenight_{game.id.replace('-', '_')}"


def registered_id(game_id: str) -> str:
    return f"gamenight/{game_id}-v0"


def rewards(result: Result) -> list[float]:
    """Zero-sum: 1 for a sole winner, 0 when all or none win. A solo game pays its score."""
    players, winners = len(result.scores), result.winners
    if players == 1:
        return [float(result.scores[0])]
    if not winners:
        return [0.0] * players
    shares = [(seat in winners) / len(winners) for seat in range(players)]
    return [(share * players - 1) / (players - 1) for share in shares]
