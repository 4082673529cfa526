"""A small plug-in: one file, with no content, no locale file and no board.

Everyone holds the cards 1 to 5. Five times, a prize from 1 to 5 is turned up and all bid a
card in secret. The sole highest bid takes the prize; bid cards are spent. Most points wins.
"""

from __future__ import annotations

from typing import Any

from gamenight.sdk import (
    COUNT,
    Decision,
    Game,
    Int,
    ListOf,
    Presenter,
    Result,
    Schema,
    Setup,
    State,
    declared,
    event,
    ranked,
    require,
)

CARDS = [1, 2, 3, 4, 5]


class Auction(State):
    def __init__(self, setup: Setup, source: Auction | None = None) -> None:
        super().__init__(setup, source)
        seats = range(setup.players)
        self.hands: list[list[int]] = [(source.hands[s] if source else CARDS)[:] for s in seats]
        self.bids: list[int] = source.bids[:] if source else [0 for _ in seats]
        self.points: list[int] = source.points[:] if source else [0 for _ in seats]
        self.pile: list[int] = (source.pile if source else CARDS)[:]
        self.prize: int = source.prize if source else 0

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
        for bidder, bid in enumerate(self.bids):
            won = self.prize if bid == max(self.bids) and self.bids.count(bid) == 1 else 0
            self.points[bidder] += won
            self.hands[bidder].remove(bid)
            self.tell("bid", bidder, card=bid, won=won)
        self.bids = [0] * self.players
        if self.pile:
            self._start()

    def _redraw(self, seat: int) -> None:
        for other, bid in enumerate(self.bids):
            if bid and other != seat:
                self.bids[other] = self.rng.pick(self.hands[other])

    def _observe(self, seat: int) -> list[int]:
        held = [int(card in cards) for cards in [*self.hands, self.pile] for card in CARDS]
        return [seat + 1, self.prize, self.bids[seat] if seat >= 0 else 0, *self.points, *held]

    def _result(self) -> Result:
        return ranked(self.points, [(points,) for points in self.points])


class AuctionPresenter(Presenter[Auction]):
    events = declared(event("bid", "{seat} bids {card} and takes {won}.", card=COUNT, won=COUNT))

    def view(self, state: Auction, seat: int) -> dict[str, Any]:
        return {
            "prize": state.prize,
            "prizes_to_come": state.pile[:],
            "seats": [
                {"points": state.points[s], "cards": state.hands[s][:]}
                for s in range(state.players)
            ],
            "your_bid": state.bids[seat] or None if seat >= 0 else None,
        }

    def name(self, state: Auction, action: int) -> str:
        return f"bid {action + 1}"

    def decision(self, state: Auction, seat: int) -> Decision:
        return Decision("bid", f"Bid a card for the prize of {state.prize}.", secret=True)

    def scores(self, state: Auction) -> list[int]:
        return state.points[:]


class PlainBid(Game):
    id = "plain-bid"
    name = "Plain Bid"
    blurb = "Five prizes, five cards: outguess the table."
    players = range(2, 5)
    num_actions = len(CARDS)
    minutes = 2

    def make_state(self, setup: Setup) -> Auction:
        return Auction(setup)

    def make_presenter(self) -> AuctionPresenter:
        return AuctionPresenter()

    def make_schema(self) -> Schema:
        numbers = ListOf(Int(0, 15))
        lists = {"hands": ListOf(numbers), "bids": numbers, "points": numbers, "pile": numbers}
        return Schema(1, {**lists, "prize": Int(1, 5)})

    def check(self, state: Auction, before: Auction | None) -> None:
        require(sum(state.points) + sum(state.pile) <= 15, "HB-1", "no prize is paid twice")


GAME = PlainBid()
