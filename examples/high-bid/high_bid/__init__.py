"""High Bid: a whole game for gamenight, with content, abilities, messages, a module and a board."""

from typing import TYPE_CHECKING, Any, ClassVar

from gamenight.sdk import (
    ContentGame,
    Data,
    ListOf,
    Messages,
    Module,
    Name,
    Presenter,
    Schema,
    Setup,
    require,
)
from high_bid.rules import Auction, Content
from high_bid.vocabulary import VOCABULARY

if TYPE_CHECKING:
    from gamenight.sdk import Table

say = Messages("high-bid", __file__)


class HighBid(ContentGame):
    id = "high-bid"
    name = "High Bid"
    players = range(2, 5)
    minutes = 2
    messages = say
    vocabulary = VOCABULARY
    modules: ClassVar = {
        "stakes": Module(say.later("module-stakes"), say.later("module-stakes.help"))
    }

    def make_shape(self) -> "type[Table]":
        from high_bid.shape import Shape

        return Shape

    def make_content(self, data: Data, ids: dict[str, list[str]]) -> Content:
        return Content(data, ids)

    def make_state(self, setup: Setup) -> Auction:
        return Auction(setup)

    def make_presenter(self) -> Presenter[Any]:
        from high_bid.presenter import AuctionPresenter

        return AuctionPresenter(self.compiled)

    def make_schema(self) -> Schema:
        prize = Name([prize.id for prize in self.compiled.prizes])
        # The constructor's other fields are saved as they are.
        return Schema(1, {"pile": ListOf(prize), "prize": prize}, derived=["content"])

    def check(self, state: Auction, before: Auction | None) -> None:
        require(min(state.points) >= 0, "HB-4", "nobody has fewer than no points")


GAME = HighBid()
