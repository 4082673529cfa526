"""What the coach counts in play-outs."""

from gamenight.games.tiny_towns import say
from gamenight.games.tiny_towns.engine.cards import MONUMENT
from gamenight.games.tiny_towns.engine.content import NO_CARD
from gamenight.games.tiny_towns.engine.feeding import best_feeding, homes
from gamenight.games.tiny_towns.engine.grid import SQUARES, count, differences
from gamenight.games.tiny_towns.engine.patterns import Lay
from gamenight.games.tiny_towns.engine.position import DEALING, Position
from gamenight.games.tiny_towns.engine.town import KEEPING, Town
from gamenight.games.tiny_towns.presenter.names import one
from gamenight.sdk import AMOUNT, Forecast, Measure, Message

ROUNDS = 6
NEAR = 2


def forecast(now: Position, seat: int) -> Forecast:
    """A monument is kept for the whole game, so that choice is played out to the end."""
    whole = now.phase == DEALING
    rounds = None if whole else ROUNDS

    def mine(s: Position) -> Town:
        return s.towns[seat]

    def building(colour: int) -> Measure:
        words = say("measure-build", rounds=rounds, card=_building(now, colour))
        had = count(mine(now).of(colour))
        return Measure(words, lambda s: count(mine(s).of(colour)) > had)

    def hungry(s: Position) -> bool:
        return homes(mine(s)) & ~best_feeding(mine(s), s.rivals(seat), s.place(seat)) != 0

    def best_rival(s: Position) -> int:
        return max(s.total(other, seat) for other in range(s.players) if other != seat)

    measures = [
        *map(building, range(MONUMENT + 1)),
        Measure(say("measure-unfed", rounds=rounds), hungry, good=False),
    ]
    totals = [
        Measure(say("measure-score", rounds=rounds, amount=AMOUNT), lambda s: s.total(seat, seat)),
        Measure(
            say("measure-buildings", rounds=rounds, amount=AMOUNT), lambda s: count(mine(s).built)
        ),
    ]
    if not whole:
        measures.append(
            Measure(say("measure-full", rounds=rounds), lambda s: s.places[seat] > 0, False)
        )
        totals.append(
            Measure(
                say("measure-free", rounds=rounds, amount=AMOUNT), lambda s: count(mine(s).empty())
            )
        )
    if now.content.has_coins:
        totals.append(
            Measure(say("measure-coins", rounds=rounds, amount=AMOUNT), lambda s: mine(s).coins())
        )
    if now.players > 1:
        totals.append(
            Measure(say("measure-rival", rounds=rounds, amount=AMOUNT), best_rival, good=False)
        )
    at_once = _at_once(now, seat)
    return Forecast(lambda s: not whole and s.round > now.round + ROUNDS, measures, totals, at_once)


def _building(now: Position, colour: int) -> Message:
    return say("your-monument") if colour == MONUMENT else one(now.cards[colour])


def _at_once(now: Position, seat: int) -> list[Measure]:
    """What a player can see in the town itself, the most telling first."""

    def near(colour: int, cubes: int) -> Measure:
        words = say("measure-short", count=cubes, card=_building(now, colour))
        return Measure(words, lambda s: _lacking(s.towns[seat], colour) <= cubes)

    def size(s: Position) -> int:
        return sum(map(str.isalpha, s.towns[seat].monument.shape))

    def room(s: Position) -> int:
        colours = range(MONUMENT + 1)
        return len({lay.action for colour in colours for lay in _open_lays(s.towns[seat], colour)})

    if now.phase == DEALING:
        keeping = now.towns[seat].step == KEEPING
        return [Measure(say("measure-size", amount=AMOUNT), size, good=False)] * keeping
    return [
        Measure(say("measure-score-now", amount=AMOUNT), lambda s: s.total(seat, seat)),
        *(near(colour, cubes) for cubes in range(1, NEAR + 1) for colour in range(MONUMENT + 1)),
        Measure(say("measure-room", amount=AMOUNT), room),
    ]


def _open_lays(town: Town, colour: int) -> list[Lay]:
    """The ways to lay the colour's pattern that no building or wrong cube is in the way of."""
    if colour == MONUMENT and (town.monument is NO_CARD or town.of(MONUMENT)):
        return []
    blocked = town.built & ~town.posts
    return [
        lay
        for lay in town.card(colour).pattern().lays
        if not lay.area & (blocked | differences(town.cubes, lay.cubes) & town.filled)
    ]


def _lacking(town: Town, colour: int) -> int:
    """The fewest cubes that would finish a pattern which is begun."""
    begun = [lay for lay in _open_lays(town, colour) if lay.area & town.filled]
    return min((count(lay.area & town.empty()) for lay in begun), default=SQUARES)
