"""Names and amounts in words, for people."""

from collections.abc import Iterable
from functools import reduce

from gamenight.games.tiny_epic_kingdoms import say
from gamenight.games.tiny_epic_kingdoms.engine.actions import amounts
from gamenight.games.tiny_epic_kingdoms.engine.board import LETTERS
from gamenight.games.tiny_epic_kingdoms.engine.content import Faction, Token
from gamenight.games.tiny_epic_kingdoms.engine.position import Position
from gamenight.games.tiny_epic_kingdoms.engine.powers import Gain
from gamenight.games.tiny_epic_kingdoms.engine.tables import CARD_SIZE, RESOURCES, TERRAINS
from gamenight.games.tiny_epic_kingdoms.engine.vocabulary import VOCABULARY
from gamenight.sdk import Message, Wording, who

WORDING = Wording(VOCABULARY, say)


def faction_name(faction: Faction) -> Message:
    return say.name(f"faction-{faction.id}", faction.name)


def token_name(token: Token) -> Message:
    return say.name(f"token-{token.id}", token.name)


def token_noun(token: Token) -> Message:
    """Its name inside a sentence."""
    name = token_name(token)
    return say(f"token-{token.id}.noun") if name.id else name


def region_name(s: Position, region: int, home: int = -1) -> Message:
    """`{1}'s forest B`; just `forest B` on the card of the seat `home`."""
    card, index = divmod(region, CARD_SIZE)
    terrain, letter = say(f"terrain-{TERRAINS[s.board.terrain[region]]}.noun"), LETTERS[index]
    if card == home:
        return say("region-at-home", terrain=terrain, letter=letter)
    if card < s.players:
        return say("region-of-seat", seat=who(card), terrain=terrain, letter=letter)
    return say("region-lost", terrain=terrain, letter=letter)


def listed(items: Iterable[Message]) -> Message:
    """`a, b and c`, or `nothing`."""
    parts = list(items)
    if len(parts) == 1:
        return parts[0]
    return say("all-of", items=parts) if parts else say("nothing")


def either(choices: Iterable[Message]) -> Message:
    """`a and b, or c`."""
    return reduce(lambda first, second: say("either", first=first, second=second), choices)


def resource_name(resource: str) -> Message:
    return say(f"resource-{resource}")


def some(resource: str, count: int) -> Message:
    """`2 ore`, or `any 2 resources`."""
    return say(f"amount-{resource}", value=count)


def goods(bundle: int) -> Message:
    """`2 ore and 1 mana`, or `nothing`."""
    return listed(some(r, n) for r, n in zip(RESOURCES, amounts(bundle), strict=True) if n)


def gain_text(gain: Gain) -> Message:
    """`2 ore, 1 food and any 1 resource`."""
    counts = {"ore": gain.ore, "mana": gain.mana, "food": gain.food, "any": gain.free}
    return listed(some(resource, n) for resource, n in counts.items() if n)


def handicap_text(faction: Faction, players: int) -> Message | None:
    """TEK-89."""
    extras = {"vp": faction.extra_vp[players], "resources": faction.extra_resources[players]}
    parts = [say(f"handicap-{k}{'.fewer' * (n < 0)}", count=abs(n)) for k, n in extras.items() if n]
    return say("handicap", players=players, parts=parts) if parts else None
