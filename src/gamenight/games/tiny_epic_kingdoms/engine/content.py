"""content.toml as the rules read it. A faction, a map or a token is its number."""

from typing import Any, Final, final

from gamenight.games.tiny_epic_kingdoms.engine.actions import NUM_ACTIONS, joining
from gamenight.games.tiny_epic_kingdoms.engine.board import Territory
from gamenight.games.tiny_epic_kingdoms.engine.figures import Figures
from gamenight.games.tiny_epic_kingdoms.engine.powers import Gain, Powers, is_plain
from gamenight.games.tiny_epic_kingdoms.engine.tables import MAX_MAGIC
from gamenight.games.tiny_epic_kingdoms.engine.vocabulary import SCORING, VOCABULARY
from gamenight.sdk import ALWAYS, Abilities, head_starts

Data = dict[str, Any]

TABLE_SIZES: Final = ("", "", "two", "three", "four", "five")
_REMOVED: Final[Data] = {"card": "", "grid": [], "terrains": {}, "rivers": []}


def _name(data: Data, name: str) -> str:
    return str(data.get("name") or name.replace("-", " ").title())


@final
class Faction:
    def __init__(self, name: str, data: Data, figures: Figures) -> None:
        self.id = name
        self.name = _name(data, name)
        abilities = Abilities(VOCABULARY)
        for level in range(MAX_MAGIC):
            abilities.add(data.get(f"level{level + 1}", []), level)
        self.powers = Powers(abilities.every, 0, figures)
        handicaps = [data.get("handicap", {}).get(size, {}) for size in TABLE_SIZES]
        self.extra_vp: list[int] = [each.get("vp", 0) for each in handicaps]
        """Its handicap, by the number of players (TEK-89)."""
        self.extra_resources: list[int] = [each.get("resources", 0) for each in handicaps]


@final
class Token:
    """What the finder gains, loses, must pay to fight, and scores for keeping the token."""

    def __init__(self, name: str, data: Data) -> None:
        self.id = name
        self.name = _name(data, name)
        self.copies: int = data.get("copies", 0)
        self.more_for_five: int = data.get("more_for_five", 0)
        self.gain = Gain(*[data.get("gain", {}).get(r, 0) for r in ("ore", "mana", "food", "any")])
        self.loss: int = data.get("loss", 0)
        self.debt: int = data.get("debt", 0)
        self.points: int = data.get("points", 0)
        self.fort: bool = data.get("fort", False)


@final
class Content(Figures):
    """Its lists have a stand-in for each thing that a variant has removed."""

    def __init__(self, data: Data, ids: dict[str, list[str]]) -> None:
        super().__init__(data)
        self.head_starts: list[int] = head_starts(data)
        self.no_powers = Powers([], 0, self)
        self.factions = [Faction(n, data["factions"].get(n, {}), self) for n in ids["factions"]]
        every = [a for f in self.factions for a in f.powers.abilities]
        self.has_triggers = any(a.when not in (ALWAYS, SCORING) and not is_plain(a) for a in every)
        """Whether any ability is a step of its own. Only then do observations tell of those."""
        self.playable = [n for n, name in enumerate(ids["factions"]) if name in data["factions"]]
        self.num_actions: int = max(NUM_ACTIONS, joining(len(self.factions) - 1) + 1)
        self.tokens = [Token(name, data["tokens"].get(name, {})) for name in ids["tokens"]]
        self.most_tokens = max([t.copies + t.more_for_five for t in self.tokens], default=0)
        self.maps = [Territory(name, data["maps"].get(name, _REMOVED)) for name in ids["maps"]]
        self.cards: dict[str, list[int]] = {}
        """The maps on each card, its front first."""
        for number, land in enumerate(self.maps):
            if land.card:
                self.cards.setdefault(land.card, []).append(number)

    def sides(self, number: int) -> list[int]:
        """The maps on the card that has this one."""
        return self.cards[self.maps[number].card]

    def pool(self, players: int) -> list[int]:
        """TEK-73, sorted."""
        copies = [t.copies + (t.more_for_five if players == 5 else 0) for t in self.tokens]
        return [kind for kind, n in enumerate(copies) for _ in range(n)]
