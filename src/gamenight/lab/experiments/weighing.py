"""Games that weigh one thing against the shipped things of its kind.

The thing and its peers get the same treatment, which is one of four. A `gift` is had for nothing
in one branch of a position, and not at all in the other. A `choice` is taken in one branch, and
passed over in the other. A `deal` is forced on a seat from the start. A `draw` is in play for
all seats, in one game and not in the next.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from statistics import fmean
from typing import Literal, NamedTuple

from gamenight.core.arranger import Arranger
from gamenight.core.content import PLAYERS
from gamenight.core.errors import GameError
from gamenight.core.messages import say
from gamenight.core.presenting.presenter import Fact
from gamenight.core.rng import Rng, seeded
from gamenight.core.rules.result import Result
from gamenight.core.rules.state import State
from gamenight.lab.experiments.forks import play_on
from gamenight.lab.experiments.study import Clash, Outcome, Table

FORKS = 3
"""In each game, for the thing and for as many shipped ones."""
DEALS = 200
"""So many set-ups are tried for one that has the thing in play."""
_APART = 10**7
"""Between the numbers of the set-ups that are tried for one game."""

Method = Literal["gift", "choice", "deal", "draw"]
Decisions = list[tuple[State, int]]


class Fork(NamedTuple):
    """What a seat gained. A deal has no other branch, so it is what the seat got."""

    price: int | None
    """None for the thing itself, and 0 for a peer that has no price."""
    wins: float
    lead: float
    rounds: int
    by_score: bool = True
    """Both branches were won by the highest score."""

    @classmethod
    def of_all(cls, price: int | None, outcome: Outcome) -> "Fork":
        """A whole game, with a seat's mean score for its lead."""
        return cls(price, 0, fmean(seat["score"] for seat in outcome["seats"]), outcome["rounds"])


class Weighed(NamedTuple):
    """One game. Left to themselves, so many seats could take the thing, and did; likewise peers."""

    forks: list[Fork]
    rounds: int
    offered: int
    taken: int
    peers_offered: int
    peers_taken: int
    rounds_before: int | None = None
    """Of the same game without the house rules that make or change the thing."""

    @classmethod
    def restored(cls, data: Sequence[object]) -> "Weighed":
        """From JSON."""
        game = cls._make(data)
        return game._replace(forks=list(map(Fork._make, game.forks)))


class Scales(NamedTuple):
    table: Table
    thing: Fact
    method: Method
    peers: dict[int, list[Fact]]
    """The things of its kind that no house rule has touched; for a gift, by price."""

    @classmethod
    def of(cls, table: Table, group: str, id: str) -> "Scales | None":
        """For a thing of the content. None if no seat gets it, or it has no peer."""
        start = table.run.new(0)
        game, arranger = start.game, start.game.arranger
        if (thing := arranger.fact(start, group, id)) is None:
            if usually := arranger.fact(game.new(start.players, 0), group, id):
                raise _not_in_play(table, usually)
            return None
        changed = {tuple(_without_size(path.split("."))[:2]) for path in game.house_rules()}
        others = (key for key in game.content()[group] if (group, key) not in changed)
        facts = (arranger.fact(start, group, key) for key in others if key != id)
        peers = [fact for fact in facts if fact and fact.kind == thing.kind]
        prices, by_price = game.presenter.prices(start), defaultdict[int, list[Fact]](list)
        for fact, price in prices.items():
            if fact in peers and price is not None:
                by_price[price].append(fact)
        if thing.kind in arranger.common:
            scales = cls(table, thing, "draw", {0: peers})
            return scales if scales._set_up(0, in_play=False) is not None else None
        if thing in arranger.deals(start):
            return cls(table, thing, "deal", {0: peers}) if peers else None
        can_grant = type(arranger).grant is not Arranger.grant
        if can_grant and prices[thing] is not None and len(by_price) > 1:
            return cls(table, thing, "gift", dict(by_price))
        return cls(table, thing, "choice", {0: peers}) if peers else None

    def play(self, number: int, before: Table | None = None) -> Weighed:
        if (found := number if self.method == "deal" else self._set_up(number, True)) is None:
            raise _not_in_play(self.table, self.thing)
        number, start = found, self.table.run.new(found)
        rng = seeded(f"{self.table.run.seed}/{number}", "price")
        seats = [start.game.presenter.choices(start, seat) for seat in range(start.players)]
        things = {self.thing, *(fact for some in self.peers.values() for fact in some)}
        ways = [{a: f for f in things for a in choices.get(f, ())} for choices in seats]
        decisions, offered, taken = Decisions(), set[tuple[int, Fact]](), set[tuple[int, Fact]]()

        def watch(state: State, seat: int, action: int) -> None:
            decisions.append((state.copy(), seat))
            offered.update((seat, ways[seat][a]) for a in state.moves(seat) if a in ways[seat])
            if action in ways[seat]:
                taken.add((seat, ways[seat][action]))

        needed = start.game.arranger.needs(start, self.thing)
        deals = ((start.to_act[0], needed),) if needed else ()
        outcome = self.table._replace(deals=deals).play(number, watch)
        if self.method == "deal":
            forks = list(self._deals(number, rng))
        elif self.method == "draw":
            other = self._set_up(number, in_play=False)
            forks = [Fork.of_all(None, outcome)]
            forks += [] if other is None else [Fork.of_all(0, self.table.play(other))]
        else:
            in_play = {p: [f for f in some if f in seats[0]] for p, some in self.peers.items()}
            forks = list(self._forks(number, decisions, in_play, rng))
        could, did = (sum(fact == self.thing for _, fact in some) for some in (offered, taken))
        peers = len(offered) - could, len(taken) - did
        was = before and before._replace(deals=deals).play(number)["rounds"]
        return Weighed(forks, outcome["rounds"], could, did, *peers, was)

    def _set_up(self, number: int, in_play: bool) -> int | None:
        """The number of a game that has the thing in play, or that lacks it."""
        for tried in range(number, number + DEALS * _APART, _APART):
            start = self.table.run.new(tried)
            if in_play == (self.thing in start.game.presenter.choices(start, 0)):
                return tried
        return None

    def _deals(self, number: int, rng: Rng) -> Iterator[Fork]:
        players, peers = self.table.run.players, self.peers[0]
        seat = number // players % players  # the bots move on with each game
        for price, fact in ((None, self.thing), (0, peers[rng.below(len(peers))])):
            with suppress(Clash):
                outcome = self.table._replace(deals=((seat, fact),)).play(number)
                yield Fork(price, outcome["seats"][seat]["win"], 0, outcome["rounds"])

    def _forks(
        self, number: int, decisions: Decisions, peers: dict[int, list[Fact]], rng: Rng
    ) -> Iterator[Fork]:
        """Each price is drawn as often as any other, as the rare ones say most about the slope."""
        prices = sorted(price for price, some in peers.items() if some)
        costs = [prices[rng.below(len(prices))] for _ in range(FORKS)] if prices else []
        wanted: list[tuple[Fact, int | None]] = [(self.thing, None)] * FORKS
        wanted += [(peers[cost][rng.below(len(peers[cost]))], cost) for cost in costs]
        for at, (fact, cost) in enumerate(wanted):
            if found := self._position(decisions, fact, rng):
                worlds, seat, taking = found
                name = f"{fact.value}/{at}"
                branches = [
                    play_on(self.table.run, number, world, seat, taking, takes, name, fact)
                    for world, takes in zip(worlds, (True, False), strict=True)
                ]
                ends, rounds = zip(*branches, strict=True)
                wins, leads = zip(*(_standing(end, seat) for end in ends), strict=True)
                by_score = all(
                    end.scores[s] == max(end.scores) for end in ends for s in end.winners
                )
                gains = wins[0] - wins[1], leads[0] - leads[1], rounds[0] - rounds[1]
                yield Fork(cost, *gains, by_score)

    def _position(
        self, decisions: Decisions, fact: Fact, rng: Rng
    ) -> tuple[tuple[State, State], int, list[int]] | None:
        """Any of those at which it can be had: the two branches' starts, the seat and its moves.

        Only these moves are closed in the other branch, since closing the way to every copy of a
        thing would measure more than one of it.
        """
        order = list(range(len(decisions)))
        rng.shuffle(order)
        for state, seat in (decisions[at] for at in order):
            arranger, without = state.game.arranger, state.copy()
            if self.method == "choice":
                given = without = without if arranger.offer(without, seat, fact) else state
            elif not (
                arranger.prepare(without, seat, fact)
                and arranger.grant(given := without.copy(), seat, fact)
            ):
                continue
            legal = given.legal(seat)
            ways = sorted(set(state.game.presenter.choices(given, seat).get(fact, ())) & set(legal))
            if ways and (self.method == "gift" or len(ways) < len(legal)):
                return (given, without), seat, ways
        return None


def _not_in_play(table: Table, thing: Fact) -> GameError:
    return GameError(say("trial-not-in-play", name=table.run.load().presenter.caption(thing).name))


def _without_size(keys: list[str]) -> list[str]:
    return keys[2:] if keys[0] == PLAYERS else keys


def _standing(end: Result, seat: int) -> tuple[float, int]:
    best_rival = max((score for n, score in enumerate(end.scores) if n != seat), default=0)
    return end.win_of(seat), end.scores[seat] - best_rival
