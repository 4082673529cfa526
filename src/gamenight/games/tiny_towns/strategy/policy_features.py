"""What a network is told of a town, and of how one way to finish the round differs from another."""

from typing import Final, final

from gamenight.games.tiny_towns.engine.cards import COLOUR_IDS, RESOURCE_IDS
from gamenight.games.tiny_towns.engine.content import Card, Content
from gamenight.games.tiny_towns.engine.town import step_ids
from gamenight.sdk import Input, Network, Signature

POINT_SCORE: Final = 4.0
"""What a point of the evaluator's estimate adds to a move's score, before training."""
TRAITS: Final = (
    "score", "complete", "built", "built_early", "built_by_namer", "cubes", "strays", "dead",
    "strays_inside", "cubes_inside", "built_inside", "built_in_corners", "cut_off", "border",
    "largest_patch", "open_lays", "open_colours", "monument_open", "patterns", "nearest",
    "no_slack", "slack_of_1", "slack_of_2", "dumps", "no_dump", "welcome", "finishing", "foreseen",
    "foreseen_finish", "cornered", *[f"wants.{resource}" for resource in RESOURCE_IDS],
)  # fmt: skip


def signatures(cards: list[Card]) -> list[Signature]:
    return [Signature(card.id, card.written, [COLOUR_IDS[card.colour]]) for card in cards]


@final
class PolicyFeatures:
    def __init__(self, net: Network, content: Content) -> None:
        cards = signatures(content.numbered)
        self.network = net
        self.step = net.inputs("step", step_ids(content))
        self.room = net.input("room")
        self.tight = net.input("tight")
        self.say = net.input("say")
        self.names_next = net.input("names_next")
        self.by_cards = net.input("by_cards")
        self.in_play = net.things("in_play", cards)

        self.value = net.input("value", POINT_SCORE)
        self.traits: list[Input] = [net.input(trait) for trait in TRAITS]
        self.builds = net.things("builds", cards)
        self.repeats = net.things("repeats", cards)
        self.begun = net.things("begun", cards)
        self.helps_leader = net.input("helps_leader", -1.0)
        self.helps_in_duel = net.input("helps_in_duel", -2.0)
        self.helps = net.input("helps")
        self.finishes = net.input("finishes")
        self.ends = net.input("ends")
        self.coins = net.inputs("coins", ["early", "late"] if content.has_coins else [])

    def liking(self, card: int) -> tuple[float, float]:
        """What the network has learned of a card, in points: for each building, and each pair."""
        each, pairs = self.builds[card], self.repeats[card]
        return each.weight() / POINT_SCORE, pairs.weight() / POINT_SCORE / 2
