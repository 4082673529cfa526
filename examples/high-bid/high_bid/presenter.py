"""What people see."""

from collections.abc import Mapping
from typing import Any

from gamenight.sdk import (
    COUNT,
    Decision,
    Message,
    Presenter,
    PrintedCard,
    RuleRow,
    Slot,
    Wording,
    declared,
    event,
)
from high_bid import say
from high_bid.rules import Auction, Prize
from high_bid.vocabulary import VOCABULARY


def name_of(prize: Prize) -> Message:
    return say.name(f"prize-{prize.id}", prize.name)


PRIZE = Slot(str, lambda s, n: s.content.prizes[n].id, lambda s, n: name_of(s.content.prizes[n]))


class AuctionPresenter(Presenter[Auction]):
    events = declared(
        event("bid", card=COUNT),
        event("tie", prize=PRIZE),
        event("gain", points=COUNT, prize=PRIZE),
        event("loss", points=COUNT, prize=PRIZE),
    )

    def view(self, state: Auction, seat: int) -> dict[str, Any]:
        def ids(numbers: list[int]) -> list[str]:
            return [self.content.prizes[number].id for number in numbers]

        return {
            "prize": None if state.is_over else self.content.prizes[state.prize].id,
            "to_come": ids(state.pile),
            "seats": [
                {"points": state.points[s], "cards": state.hands[s][:], "won": ids(state.won[s])}
                for s in range(state.players)
            ],
            "your_bid": state.bids[seat] or None if seat >= 0 else None,
        }

    def catalog(self) -> dict[str, Any]:
        wording = Wording(VOCABULARY, say)
        return {
            prize.id: {
                "name": name_of(prize),
                "points": prize.points,
                "text": wording.text(a.written for a in prize.abilities) if prize.abilities else "",
            }
            for prize in self.content.prizes
        }

    def cards(self) -> list[PrintedCard]:
        return [
            PrintedCard(
                id, prize["name"], "", [prize["text"]], [(say("field-points"), prize["points"])]
            )
            for id, prize in self.catalog().items()
        ]

    def rule_tables(self, data: Mapping[str, Any]) -> dict[str, list[RuleRow]]:
        rows = [
            RuleRow(
                f"prizes.{id}", {"Prize": p["name"], "Points": p["points"], "Effect": p["text"]}
            )
            for id, p in self.catalog().items()
        ]
        return {"prizes": rows}

    def name(self, state: Auction, action: int) -> str:
        return f"bid {action + 1}"

    def describe(self, state: Auction, seat: int, action: int) -> dict[str, Any]:
        return {"label": say("move-bid", card=action + 1), "card": action + 1}

    def decision(self, state: Auction, seat: int) -> Decision:
        prize = name_of(self.content.prizes[state.prize])
        return Decision("bid", say("ask-bid", prize=prize), secret=True)

    def rounds(self, state: Auction) -> int:
        return len(self.content.prizes) - len(state.pile)

    def scores(self, state: Auction) -> list[int]:
        return state.points[:]
