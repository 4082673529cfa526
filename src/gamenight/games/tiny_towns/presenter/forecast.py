"""What the coach counts in play-outs."""

from gamenight.core.presenting.forecast import Forecast, Measure
from gamenight.games.tiny_towns.engine.cards import MONUMENT
from gamenight.games.tiny_towns.engine.feeding import best_feeding, homes
from gamenight.games.tiny_towns.engine.grid import count
from gamenight.games.tiny_towns.engine.position import DEALING, Position
from gamenight.games.tiny_towns.engine.town import Town
from gamenight.games.tiny_towns.presenter.catalog import one

ROUNDS = 6


def forecast(now: Position, seat: int) -> Forecast:
    """A monument is kept for the whole game, so that choice is played out to the end."""
    whole = now.phase == DEALING
    when = "in the end" if whole else f"within {ROUNDS} rounds"
    then = when if whole else f"in {ROUNDS} rounds"

    def mine(s: Position) -> Town:
        return s.towns[seat]

    def building(colour: int) -> Measure:
        what = "your monument" if colour == MONUMENT else one(now.cards[colour])
        had = count(mine(now).of(colour))
        return Measure(f"{when} you build {what}", lambda s: count(mine(s).of(colour)) > had)

    def hungry(s: Position) -> bool:
        return homes(mine(s)) & ~best_feeding(mine(s)) != 0

    def best_rival(s: Position) -> int:
        return max(s.total(other, seat) for other in range(s.players) if other != seat)

    measures = [
        *map(building, range(MONUMENT + 1)),
        Measure(f"{then} a cottage of yours is unfed", hungry, good=False),
    ]
    totals = [
        Measure(f"{then} your town scores # points", lambda s: s.total(seat, seat)),
        Measure(f"{then} you have # buildings", lambda s: count(mine(s).built)),
    ]
    if not whole:
        measures.append(Measure(f"{when} your town is full", lambda s: s.places[seat] > 0, False))
        totals.append(Measure(f"{then} you have # free squares", lambda s: count(mine(s).empty())))
    if now.players > 1:
        totals.append(Measure(f"{then} the leading rival scores # points", best_rival, good=False))
    return Forecast(lambda s: not whole and s.round > now.round + ROUNDS, measures, totals)
