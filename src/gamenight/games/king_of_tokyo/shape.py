"""What content.toml, which explains each value, may hold."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from pydantic import Field

from gamenight.games.king_of_tokyo import say
from gamenight.games.king_of_tokyo.engine.card import (
    DURATIONS,
    MONSTERS,
    SIDES,
    TABLES,
    copy_id,
    is_kept,
)
from gamenight.games.king_of_tokyo.engine.power import ABILITIES_OF_A_CARD
from gamenight.games.king_of_tokyo.engine.vocabulary import VOCABULARY
from gamenight.sdk import VERBS, Data, HeadStart, Id, Table, Thing, ability_list, whole

MOST_CARDS = 500
MOST_THINGS = 100
"""Of each of a module's sorts."""
FEWEST_DISCARD_CARDS = 5
_MODULES = {
    "evolutions": ("evolving", "power-up"),
    "tiles": ("wickedness", "wickedness"),
    "costumes": ("dressing", "costumes"),
    "levels": ("tower", "tower"),
}
"""For each table of things, the table of its rules and the module that has both."""

Abilities: Any = ability_list(VOCABULARY, ABILITIES_OF_A_CARD)


Written = Mapping[str, Any]

_ONLY_CHOICES = ("rolling", "out-of-rolls", "rolled", "buying", "deadly-hit", "any-time")
_ON_A_DIE = ("reroll-die", "turn-die", "turn-dice")
_FOR_RIVALS = ("spare", "roll-to-hit", "target", "numb", "tribute")
_FOR_ANYONE = ("shield", "leave-tokyo", "extra-turn", "force-yield", "forfeit", *_FOR_RIVALS)
_OF_THE_CARD = {"counters", "this-card"}
_ABOUT_DICE = {"shows", "lacks", "triple", "alike", "claws-at-least"}
_FIXED = ("life-limit", "counters", "kept", "undying")


class Card(Thing):
    cost: int = whole(0, 99)
    copies: int = whole(0, 9, 1)
    abilities: Abilities = Field(default_factory=list)


class Holder(Thing):
    abilities: Abilities = Field(default_factory=list)


class Costume(Holder):
    cost: int = whole(0, 99)


class Evolution(Holder):
    monster: Literal[MONSTERS]  # type: ignore[valid-type]
    lasts: Literal[DURATIONS]  # type: ignore[valid-type]


class Tile(Holder):
    level: int = whole(1, 20)
    slot: int = whole(1, 20)
    side: Literal[SIDES]  # type: ignore[valid-type]


class Level(Holder):
    level: int = whole(1, 20)


class Evolving(Table):
    hearts: int = whole(1, 8)
    choices: int = whole(1, 4)


class Dressing(Table):
    choices: int = whole(1, 4)
    claws: int = whole(1, 20)


class Wickedness(Table):
    triples: list[Annotated[int, whole(0, 20)]] = Field(min_length=3, max_length=3)
    most: int = whole(1, 20)


class Tower(Table):
    ones: int = whole(1, 8)


Sides = Annotated[list[Annotated[int, whole(0, 3)]], Field(min_length=6, max_length=6)]


class Berserk(Table):
    claws: int = whole(1, 20)
    die_claws: Sides
    die_energy: Sides
    die_skulls: Sides


class Monster(Table):
    life: int = whole(1, 99)
    energy: int = whole(0, 99)


class Goal(Table):
    vp: int = whole(1, 200)
    turns: int = whole(1, 2000)


class Dice(Table):
    count: int = whole(1, 6)
    rolls: int = whole(1, 6)
    triples: list[Annotated[int, whole(0, 20)]] = Field(min_length=3, max_length=3)
    further: int = whole(0, 20)


class Tokyo(Table):
    enter_vp: int = whole(0, 20)
    hold_vp: int = whole(0, 20)
    duel_energy: int = whole(0, 20)
    bay_monsters: int = whole(3, 7)


class Market(Table):
    sweep: int = whole(0, 99)


class Powers(Table):
    battery_draw: int = whole(1, 20)
    hoard: int = whole(1, 99)


class Shape(Table):
    monster: Monster
    goal: Goal
    dice: Dice
    tokyo: Tokyo
    market: Market
    powers: Powers
    cards: dict[Id, Card] = Field(max_length=MOST_CARDS)
    evolving: Evolving | None = None
    evolutions: dict[Id, Evolution] = Field({}, max_length=MOST_THINGS)
    wickedness: Wickedness | None = None
    tiles: dict[Id, Tile] = Field({}, max_length=MOST_THINGS)
    dressing: Dressing | None = None
    costumes: dict[Id, Costume] = Field({}, max_length=MOST_THINGS)
    cultists: dict[Id, Holder] = Field({}, max_length=8)
    tower: Tower | None = None
    levels: dict[Id, Level] = Field({}, max_length=8)
    berserk: Berserk | None = None
    head_start: HeadStart | None = None

    def check(self) -> None:
        self._check_cards()
        self._check_modules()
        if self.head_start:
            points, goal = self.head_start.points, self._nearest_goal()
            say.require(points < goal, "refuse-head-start", points=points, goal=goal)

    def blank(self, group: str) -> Data:
        income = {"abilities": [{"when": "turn-start", "gain": {"energy": 1}}]}
        own: dict[str, Data] = {
            "cards": {"cost": 4},
            "costumes": {"cost": 4},
            "evolutions": {"lasts": "game"},
            "tiles": {"slot": min(20, 1 + max((t.slot for t in self.tiles.values()), default=0))},
            "levels": {"level": min(20, len(self.levels) + 1)},
        }
        return income | own.get(group, {})

    def allows(self, group: str, part: Data) -> bool:
        if any("cultists" in part.get(verb, ()) for verb in VERBS):
            return bool(self.cultists)
        if group == "cultists" and (part.get("when") == "bought" or "limit" in part):
            return False
        needs = {"copy-evolution": bool(self.evolving), "play": group == "evolutions"}
        return needs.get(part.get("do", ""), True)

    def _nearest_goal(self) -> int:
        """KT-105: a costume is worn from the start, and may need fewer VP."""
        changes = (
            sum(each.model_dump().get("change", {}).get("goal", 0) for each in costume.abilities)
            for costume in self.costumes.values()
        )
        return max(1, self.goal.vp + min([0, *changes]))

    def _things(self) -> Iterator[tuple[str, str, Any]]:
        return ((t, id, thing) for t in TABLES for id, thing in getattr(self, t).items())

    def _check_modules(self) -> None:
        for table, (rules, module) in _MODULES.items():
            on = getattr(self, rules) or not getattr(self, table)
            say.require(on, "refuse-needs-module", path=table, word=rules, module=module)
        paths = {copy_id(id, n): f"cards.{id}" for id in self.cards for n in range(1, 10)}
        for table, id, thing in self._things():
            path = f"{table}.{id}"
            other = paths.setdefault(id, path)
            say.require(other == path, "refuse-same-id", path=path, other=other)
            abilities = [ability.model_dump() for ability in thing.abilities]
            path += ".abilities"
            if any("cultists" in each.get(verb, ()) for each in abilities for verb in VERBS):
                on = self.cultists
                say.require(
                    on, "refuse-needs-module", path=path, word="cultists", module="cultists"
                )
            if "copy-evolution" in (each.get("do") for each in abilities):
                word, on = "copy-evolution", self.evolving
                say.require(on, "refuse-needs-module", path=path, word=word, module="power-up")
            _check_thing(table, thing, abilities, path)

    def _check_cards(self) -> None:
        copies = discards = 0
        for name, card in self.cards.items():
            for copy in (copy_id(name, n) for n in range(2, 10)):
                free = copy not in self.cards
                say.require(free, "refuse-id-of-copy", path=f"cards.{copy}", card=name)
            abilities = [ability.model_dump() for ability in card.abilities]
            copies += card.copies
            discards += 0 if is_kept(abilities) else card.copies
        say.require(copies <= MOST_CARDS, "refuse-many-cards", path="cards", most=MOST_CARDS)
        lasts = discards >= FEWEST_DISCARD_CARDS
        say.require(lasts, "refuse-few-discard-cards", path="cards", least=FEWEST_DISCARD_CARDS)


def _check_thing(table: str, thing: Any, abilities: list[Data], path: str) -> None:
    """What its abilities need of its sort."""
    fleeting = table == "evolutions" and thing.lasts == "now"
    for ability in abilities:
        when, action = ability.get("when"), ability.get("do")
        if action == "play":
            fits = table == "evolutions" and not fleeting and when != "bought"
            say.require(fits, "refuse-play", path=path)
        if fleeting:
            revives = action in ("revive", "start-over") and not ability.keys() & {"gain", "lose"}
            fits = when not in (None, "bought", "deadly-hit") and (when != "fall" or revives)
            say.require(fits, "refuse-no-way-to-play", path=path)
        if table == "cultists":
            say.require(when != "bought" and "limit" not in ability, "refuse-common", path=path)
    say.require(table != "costumes" or is_kept(abilities), "refuse-not-kept", path=path)
    lies = table in ("evolutions", "levels") or is_kept(abilities)
    stays = _check_card(abilities, path)
    say.require(lies or not stays, "refuse-not-kept", path=path)
    say.require(not (stays and (fleeting or table == "cultists")), "refuse-not-in-play", path=path)


def _check_card(abilities: list[Data], path: str) -> bool:
    """KT-104. True if its abilities need the card itself to stay in play."""

    def has(word: str, *keys: str) -> bool:
        return any(word in ability.get(key, ()) for ability in abilities for key in keys)

    deeds = {ability.get("do") for ability in abilities}
    counts = {ability.get("per", {}).get("count") for ability in abilities}
    gets = has("counters", "change", "gain")
    needs = has("counters", "pay", "lose") or "draw-energy" in deeds or "counters" in counts
    copies = bool(deeds & {"copy-card", "copy-evolution"})
    stays = gets or copies or has("this-card", "lose")
    say.require(gets or not needs, "refuse-no-counters", path=path)
    say.require(not (gets and copies), "refuse-copier-with-counters", path=path)
    return stays


def fault(ability: Written) -> str | None:
    """Why the rules could not do what its text says, if they could not."""
    checks = (_of_choices, _of_targets, _of_moments, _of_numbers)
    return next((found for check in checks for found in check(ability)), None)


def _amounts(ability: Written) -> set[str]:
    return {name for verb in ("gain", "lose", "steal") for name in ability.get(verb, ())}


def _of_choices(ability: Written) -> Iterator[str]:
    action, details = ability.get("do"), ability.get("with", {})
    if not ability.get("pay") and not ability.get("may") and action != "play":
        if ability.get("when") in _ONLY_CHOICES:
            yield say("fault-needs-choice", word=ability["when"])
        if action in (*_ON_A_DIE, "absorb"):
            yield say("fault-needs-choice", word=action)
    if "to" in details and details["to"] == details.get("face"):
        yield say("fault-apart", word="face", other="to")
    if "or-to" in details and details.get("to") in (None, details["or-to"]):
        yield say("fault-apart", word="or-to", other="to")
    if action in ("roll-to-hit", "absorb") and _amounts(ability):
        yield say("fault-apart", word=action, other=min(_amounts(ability)))
    if action in _ON_A_DIE and "rolls" in _amounts(ability):
        yield say("fault-apart", word=action, other="rolls")


def _of_targets(ability: Written) -> Iterator[str]:
    who, amounts = ability.get("who", "owner"), _amounts(ability)
    roller = "that-rival" if ability.get("when", "").startswith("rival-") else "owner"
    for word in sorted(amounts & {"rolls", "claws"}):
        if who != roller:
            yield say("fault-needs-who", word=word, who=roller)
    if who != "owner" and "do" in ability and ability["do"] not in _FOR_ANYONE:
        yield say("fault-apart", word=ability["do"], other="who")
    if who in ("owner", "everyone") and ability.get("do") in _FOR_RIVALS:
        yield say("fault-needs-rival", word=ability["do"])
    if who != "owner" and amounts and amounts <= _OF_THE_CARD and "do" not in ability:
        yield say("fault-apart", word=min(amounts), other="who")
    if who == "everyone" and ability.get("steal"):
        yield say("fault-apart", word="steal", other=who)
    if ability.get("per", {}).get("count") == "their-energy":
        if who == "owner":
            yield say("fault-needs-rival", word="their-energy")
        if "counters" in amounts:
            yield say("fault-apart", word="their-energy", other="counters")
    if "per" in ability and "this-card" in amounts:
        yield say("fault-apart", word="this-card", other="per")


def _of_moments(ability: Written) -> Iterator[str]:
    when, who, amounts = ability.get("when"), ability.get("who", "owner"), _amounts(ability)
    if when == "hit" and "life" in ability.get("lose", ()):
        yield say("fault-hit-in-a-hit")
    heals = amounts == {"life"} and who == "owner" and "life" not in ability.get("pay", ())
    if when == "deadly-hit" and not heals:
        yield say("fault-rescue")
    if when == "fall" and amounts:
        if who in ("owner", "everyone"):
            yield say("fault-needs-rival", word=when)
        if amounts & _OF_THE_CARD:
            yield say("fault-apart", word=when, other=min(amounts & _OF_THE_CARD))


def _of_numbers(ability: Written) -> Iterator[str]:
    changes = ability.get("change", {})
    for name, value in (*changes.items(), *ability.get("lose", {}).items()):
        if not value:
            yield say("fault-nought", word=name)
    extras = [key for key in ("if", "per", "who") if ability.get(key, "owner") != "owner"]
    for name, value in changes.items():
        if name in _FIXED and extras:
            yield say("fault-apart", word=name, other=extras[0])
        if value is True and "per" in ability:
            yield say("fault-apart", word=name, other="per")
    counts_dice = ability.get("per", {}).get("count") == "dice"
    reads_dice = counts_dice or _ABOUT_DICE & ability.get("if", {}).keys()
    if changes and reads_dice and (changes.keys() != {"claws"} or "who" in extras):
        yield say("fault-lasting-dice")
