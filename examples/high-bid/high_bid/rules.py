"""The rules, which rules.md gives in words."""

from __future__ import annotations

from gamenight.sdk import (
    NONE,
    Abilities,
    Ability,
    Data,
    Result,
    Seen,
    Setup,
    State,
    Term,
    ranked,
    value_of,
)
from high_bid.vocabulary import BID_UP_TO, POINTS, RIVALS, SCORING, VOCABULARY, WON


class Prize:
    def __init__(self, id: str, data: Data, abilities: list[Ability]) -> None:
        self.id, self.abilities = id, abilities
        self.name: str = data["name"] or id.replace("-", " ").title()
        self.points: int = data["points"]


class Content:
    def __init__(self, data: Data, ids: dict[str, list[str]]) -> None:
        self.num_actions: int = data["hand"]["cards"]
        self.abilities = Abilities(VOCABULARY)
        given = [(id, data["prizes"][id]) for id in ids["prizes"] if id in data["prizes"]]
        self.prizes = [
            Prize(id, each, self.abilities.add(each["abilities"], number))
            for number, (id, each) in enumerate(given)
        ]


class Auction(State):
    def __init__(self, setup: Setup, source: Auction | None = None) -> None:
        super().__init__(setup, source)
        self.content: Content = setup.content
        seats, cards = range(setup.players), range(1, self.content.num_actions + 1)
        self.hands: list[list[int]] = [list(source.hands[s] if source else cards) for s in seats]
        self.won: list[list[int]] = [source.won[s][:] if source else [] for s in seats]
        self.bids: list[int] = source.bids[:] if source else [0 for _ in seats]
        self.points: list[int] = source.points[:] if source else [0 for _ in seats]
        self.pile: list[int] = list(source.pile if source else range(len(self.content.prizes)))
        self.prize: int = source.prize if source else NONE

    def copy(self) -> Auction:
        return Auction(self.setup, self)

    def _start(self) -> None:
        self.prize = self.rng.take(self.pile)  # drawn when seen, so the pile hides nothing
        self.movers = (1 << self.players) - 1

    def _legal(self, seat: int) -> list[int]:
        return [card - 1 for card in self.hands[seat]]

    def _play(self, seat: int, action: int) -> None:
        self.bids[seat] = action + 1
        self.movers &= ~(1 << seat)
        if self.movers:
            return
        self._award()
        self.bids, self.prize = [0] * self.players, NONE
        if self.pile and self.hands[0]:
            self._start()
        else:
            self._finish()

    def _finish(self) -> None:
        for ability in self.content.abilities.at[SCORING]:
            for owner in (s for s in range(self.players) if ability.thing in self.won[s]):
                self._use(ability, owner)

    def _award(self) -> None:
        for seat, bid in enumerate(self.bids):
            self.hands[seat].remove(bid)
            self.tell("bid", seat, card=bid)
        if self.bids.count(max(self.bids)) > 1:
            self.tell("tie", prize=self.prize)
            return
        winner, prize = self.bids.index(max(self.bids)), self.content.prizes[self.prize]
        self.won[winner].append(self.prize)
        self._score(winner, prize.points, self.prize)
        for ability in prize.abilities:
            if ability.when == WON:
                self._use(ability, winner)

    def _use(self, ability: Ability, owner: int) -> None:
        if not all(self._holds(condition, owner) for condition in ability.conditions):
            return
        times = 1 if ability.count == NONE else ability.times(len(self.won[owner]))
        gain, lose, steal = (
            times * value_of(terms, POINTS) for terms in (ability.gain, ability.lose, ability.steal)
        )
        for seat in range(self.players):
            if (seat != owner) == (ability.who == RIVALS):
                self._score(seat, gain - lose, ability.thing)
                self._score(owner, -self._score(seat, -steal, ability.thing), ability.thing)

    def _holds(self, condition: Term, owner: int) -> bool:
        if condition.word == BID_UP_TO:
            return self.bids[owner] <= condition.n
        return (self.points[owner] < max(self.points)) == bool(condition.n)

    def _score(self, seat: int, points: int, prize: int) -> int:
        change = max(points, -self.points[seat])
        self.points[seat] += change
        if change:
            self.tell("gain" if change > 0 else "loss", seat, points=abs(change), prize=prize)
        return change

    def _redraw(self, seat: int) -> None:
        for other, bid in enumerate(self.bids):
            if bid and other != seat:
                self.bids[other] = self.rng.pick(self.hands[other])

    def _show(self, seen: Seen, seat: int) -> None:
        prizes, cards = range(len(self.content.prizes)), range(1, self.content.num_actions + 1)
        seen.seat("viewer", "Who is looking.", self.players, seat)
        seen.choice("prize", "The one on offer, from 1.", len(prizes), self.prize + 1)
        seen.count("bid", "The viewer's; 0 for none.", len(cards), self.bids[seat] * (seat >= 0))
        seen.count("pile", "1 for each prize to come.", 1)
        for prize in prizes:
            seen.add(prize in self.pile)
        for each in range(self.players):
            seen.of_seat("seats", each)
            seen.count("points", "So far.", 255, self.points[each])
            seen.count("hand", "1 for each card in it.", 1)
            for card in cards:
                seen.add(card in self.hands[each])
            seen.count("won", "1 for each prize.", 1)
            for prize in prizes:
                seen.add(prize in self.won[each])

    def _result(self) -> Result:
        return ranked(self.points, [(points,) for points in self.points])
