"""The fields of a game in progress."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from gamenight.games.kingsburg.engine.annex import NO_REALM, Annex, Realm
from gamenight.games.kingsburg.engine.content import Content
from gamenight.games.kingsburg.engine.powers import Power
from gamenight.games.kingsburg.engine.province import Province
from gamenight.games.kingsburg.engine.steps import (
    AID_GOOD,
    DESTINED,
    KINGS_AID,
    NOTHING,
    REWARD,
    USUAL,
)
from gamenight.games.kingsburg.engine.vocabulary import SEASON_END
from gamenight.sdk import NOBODY, Setup, State, bit, has

_NONE: Final[list[list[int]]] = []


@final
class Group:
    """Dice on an advisor. Copies of a state share their groups, so a group is never changed."""

    def __init__(
        self, advisor: i64 = 0, seat: i64 = 0, slots: i64 = 0, token: i64 = 0, way: i64 = USUAL
    ) -> None:
        self.advisor: i64 = advisor
        self.seat: i64 = seat
        self.slots: i64 = slots
        self.token: i64 = token
        self.way: i64 = way


class Position(State):
    """Copies share every list but `provinces` and `groups`: replace them, never change them."""

    def __init__(self, setup: Setup, source: Position | None = None) -> None:
        super().__init__(setup, source)
        self.content: Content = setup.content
        self.provinces: list[Province] = (
            [Province(seat) for seat in range(setup.players)]
            if source is None
            else [Province(p.seat, p) for p in source.provinces]
        )
        self.market_per_group: bool = source.market_per_group if source else _each(setup, "market")
        self.token_per_group: bool = source.token_per_group if source else _each(setup, "token")

        self.year: i64 = i64(1) if source is None else source.year
        self.phase: i64 = i64(KINGS_AID) if source is None else source.phase
        self.task: i64 = i64(AID_GOOD) if source is None else source.task
        self.order: list[int] = [] if source is None else source.order
        self.waiting: i64 = i64(0) if source is None else source.waiting
        """The seats that are not done with the task."""
        self.cursor: i64 = i64(0) if source is None else source.cursor
        """Who decides: a place in `order`, or in `groups` while rewards are paid."""

        self.aided: i64 = i64(NOBODY) if source is None else source.aided
        self.envoy: i64 = i64(NOBODY) if source is None else source.envoy
        self.groups: list[Group] = [] if source is None else source.groups.copy()
        """In the order of payment (KB-46)."""
        self.neutral: list[int] = [] if source is None else source.neutral
        """The five blocking dice of a game for two."""
        self.occupied: i64 = i64(0) if source is None else source.occupied
        """A bit for each advisor with a group or blocking dice."""

        self.enemy: i64 = i64(NOTHING) if source is None else source.enemy
        """This year's card while it is face down. It is drawn when someone first sees it."""
        self.peeked: i64 = i64(0) if source is None else source.peeked
        self.fought: list[int] = [] if source is None else source.fought
        """The cards turned up so far."""
        self.kings_die: i64 = i64(0) if source is None else source.kings_die

        self.triggers: list[list[int]] = _NONE if source is None else source.triggers
        """The moments whose abilities are still to come, each with the arguments of `queue`."""
        self.heard: i64 = i64(0) if source is None else source.heard
        """How many abilities of the first one's moment have had their turn."""
        self.ability: i64 = i64(NOTHING) if source is None else source.ability
        """The one that is under way."""
        self.times: i64 = i64(0) if source is None else source.times
        """How often its amounts apply."""
        self.steps: list[list[int]] = _NONE if source is None else source.steps
        """What is left of it: each a step, and the seat that takes it."""

        self.extended: bool = self.content.extended
        self.realm: Realm = NO_REALM
        if self.extended:
            self.realm = Realm(None if source is None else source.realm)
            if source is None:
                for p in self.provinces:
                    p.annex = Annex()

    def power(self) -> Power:
        return self.content.powers[self.ability]

    def owner(self) -> Province:
        """Of the ability that is under way."""
        return self.provinces[self.triggers[0][1]]

    def step_due(self) -> i64:
        return self.steps[0][0]

    def fire(self, moment: int, p: Province, figure: i64 = 0, site: i64 = NOTHING) -> None:
        """A moment has come for a player. The abilities follow before play goes on (KB-130)."""
        if self.extended:
            if p.built & self.content.listeners[moment] != 0 or self._listens(
                p.annex.governor, moment
            ):
                self.queue(moment, p.seat, figure, site, NOBODY)
            if moment != SEASON_END:  # that comes player by player, and destiny after all of them
                self.fire_destiny(moment, bit(p.seat), figure)
        elif p.built & self.content.listeners[moment] != 0:
            self.queue(moment, p.seat, figure, site, NOBODY)

    def fire_among(self, moment: int, seats: i64, figure: i64 = 0, rival: i64 = NOBODY) -> None:
        """The same for several players, in turn order."""
        listeners: i64 = self.content.listeners[moment]
        if self.extended:
            if len(self.content.at[moment]) > 0:
                self._fire_with_cards(moment, seats, figure, rival)
        elif listeners != 0:
            for seat in self.order:
                if seats & bit(seat) != 0 and self.provinces[seat].built & listeners != 0:
                    self.queue(moment, seat, figure, NOTHING, rival)

    def _fire_with_cards(self, moment: int, seats: i64, figure: i64, rival: i64) -> None:
        listeners: i64 = self.content.listeners[moment]
        for seat in self.order:
            if has(seats, seat):
                p = self.provinces[seat]
                if p.built & listeners != 0 or self._listens(p.annex.governor, moment):
                    self.queue(moment, seat, figure, NOTHING, rival)
        self.fire_destiny(moment, seats, figure, rival)

    def fire_destiny(self, moment: int, seats: i64, figure: i64 = 0, rival: i64 = NOBODY) -> None:
        """The destiny card's abilities are every player's, and come last (KB-262)."""
        if self._listens(self.realm.destiny, moment):
            for seat in self.order:
                if has(seats, seat):
                    self.queue(moment, seat, figure, DESTINED, rival)

    def _listens(self, card: i64, moment: int) -> bool:
        return card != NOTHING and has(self.content.things[card].moments, moment)

    def queue(self, moment: int, seat: i64, figure: i64, site: i64, rival: i64) -> None:
        """`figure` is an advisor's number, a column or a strength; `site` is built or destroyed."""
        trigger: list[int] = [moment, seat, figure, site, rival]
        self.triggers = [*self.triggers, trigger]

    def decider(self) -> Province:
        if self.ability != NOTHING:
            return self.provinces[self.steps[0][1]]
        if self.task == REWARD:
            return self.provinces[self.groups[self.cursor].seat]
        return self.provinces[self.order[self.cursor]]

    def begin(self, task: i64, seats: i64) -> None:
        """Give a task to some seats, in turn order."""
        self.task = task
        self.waiting = seats
        self.cursor = -1
        self.pass_on()

    def everyone(self) -> i64:
        return bit(self.players) - 1

    def finish(self, p: Province) -> None:
        """The player is done with the task."""
        self.waiting &= ~bit(p.seat)
        self.pass_on()

    def pass_on(self) -> None:
        """Go round to the next seat that is waiting, if there is one."""
        if self.waiting != 0:
            order, cursor, last = self.order, self.cursor, i64(len(self.order)) - 1
            while True:
                cursor = cursor + 1 if cursor < last else 0
                if self.waiting & bit(order[cursor]) != 0:
                    self.cursor = cursor
                    return


def _each(setup: Setup, helper: str) -> bool:
    return bool(setup.options[f"{helper}_limit"] == "per-group")
