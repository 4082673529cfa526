"""The save format."""

from functools import partial
from typing import Any

from gamenight.games.king_of_tokyo.engine import actions, vocabulary
from gamenight.games.king_of_tokyo.engine.card import MONSTERS
from gamenight.games.king_of_tokyo.engine.cards import Cards, Held, laid_out
from gamenight.games.king_of_tokyo.engine.content import NO_CARD, USUAL_COUNTERS, Content
from gamenight.games.king_of_tokyo.engine.dice import FACE_IDS, MAX_DICE, die, faces
from gamenight.games.king_of_tokyo.engine.extras import Extras, Gear
from gamenight.games.king_of_tokyo.engine.limits import MOST_AMOUNT, MOST_COUNTERS, MOST_EXTRA_TURNS
from gamenight.games.king_of_tokyo.engine.monster import PLACE_IDS, Monster
from gamenight.games.king_of_tokyo.engine.position import MARKET_SLOTS, Position
from gamenight.games.king_of_tokyo.engine.power import Pending
from gamenight.games.king_of_tokyo.engine.steps import BY_SKULL, STEP_IDS
from gamenight.sdk import NOBODY, Bits, Flag, Int, ListOf, Name, Object, Schema, Unreadable

_SEAT = Int(0, 5)
_SEATS = Bits(range(6))
_COUNT = Int(0)
_COUNTED = ("moves_made", "idle_turns")


class _Hand:
    """Dice, saved as the list of their faces."""

    _faces = ListOf(Name(FACE_IDS))

    def save(self, value: int) -> list[str]:
        return self._faces.save(faces(value))

    def load(self, data: object) -> int:
        shown = self._faces.load(data)
        if len(shown) > MAX_DICE or -1 in shown:
            raise Unreadable(f"{data!r:.40} is not a hand of dice")
        return sum(die(face) for face in shown)


class _Cards:
    """A card is saved as its id, unless it has counters or copies another."""

    def __init__(self, content: Content, card: Name) -> None:
        self._content, self._card = content, card
        fields: Any = {"card": card, "counters": Int(0, MOST_COUNTERS), "copying": card}
        self._held = Object(lambda: Held(NO_CARD, 0, NO_CARD), fields)

    def save(self, value: Cards) -> list[Any]:
        return [
            self._held.save(held)
            if held.counters or held.copying != NO_CARD
            else self._card.save(held.card)
            for held in value.every
        ]

    def load(self, data: Any) -> Cards:
        if isinstance(data, list):
            plain = {"counters": 0, "copying": None}
            data = [each if isinstance(each, dict) else {"card": each, **plain} for each in data]
        held = ListOf(self._held).load(data)
        return laid_out(self._content, sorted(held, key=lambda each: each.card))


class _Key:
    """An ability's key."""

    def __init__(self, content: Content) -> None:
        self._content = content

    def save(self, value: int) -> int:
        return value

    def load(self, data: Any) -> int:
        try:
            return self._content.power(_COUNT.load(data)).key
        except IndexError:
            raise Unreadable(f"{data!r:.40} is not an ability") from None


class _Pending:
    """Saved as a row of numbers, since a line can be long."""

    def __init__(self, content: Content) -> None:
        self._content = content

    def save(self, value: Pending) -> list[int]:
        return [value.power.key, value.seat, value.rival, value.times]

    def load(self, data: Any) -> Pending:
        key, seat, rival, times = data
        power = self._content.power(_Key(self._content).load(key))
        times = Int(0, MOST_AMOUNT).load(times)
        return Pending(power, _SEAT.load(seat), Int(NOBODY, 5).load(rival), times)


def _rebuild(state: Position) -> None:
    for seat, monster in enumerate(state.monsters):
        monster.seat = seat


def _with_counts(position: dict[str, Any]) -> dict[str, Any]:
    """Version 1 counted no moves, but each extra turn in its endless line took one."""
    line = position["extra_turns"]
    counts = {"moves_made": len(line), "idle_turns": 0, "extra_turns": line[:MOST_EXTRA_TURNS]}
    return position | counts


def _with_abilities(c: Content, cards: _Cards, old: dict[str, Any]) -> dict[str, Any]:
    """Version 2 had fields for particular cards, and no line of abilities."""
    ids = [None if card == NO_CARD else c.cards[card].id for card in c.counted[:USUAL_COUNTERS]]
    counts = [old.get(f"{name}_counters", 0) for name in ("battery", "smoke", "mimic")]
    counters = dict(zip(ids, counts, strict=True))

    def held(id: str, monster: dict[str, Any]) -> dict[str, Any]:
        copying = monster["copying"] if id == ids[-1] else None
        return {"card": id, "counters": counters.get(id, 0), "copying": copying}

    monsters = [m | {"cards": [held(id, m) for id in m["cards"]]} for m in old["monsters"]]
    powers = [cards.load(monster["cards"]).powers for monster in monsters]
    active, asked = old["active"], old["asked"]
    seats = [(active + places) % len(monsters) for places in range(len(monsters))]
    move, moment, askers, step = {
        "probe": (actions.PROBE, vocabulary.RIVAL_ROLLED, seats[1:], ["modify"]),
        "freeze": (actions.FREEZE, vocabulary.AFTER_TURN, seats[:1], ["next-turn"]),
        "move-mimic": (actions.COPY, vocabulary.TURN_START, seats[:1], []),
        "mimic-target": (actions.COPY, vocabulary.BOUGHT, seats, []),
    }.get(asked, (0, 0, [], []))
    pending = [
        [power.key, seat, active if asked == "probe" else NOBODY, 1]
        for seat in askers
        for power in powers[seat]
        if (power.move, power.when) == (move, moment)
        and not (asked == "probe" and c.cards[power.carrier].id in old["probed"])
    ]
    spent = [power.key for power in powers[active] if power.move == actions.CULL][: old["culls"]]
    stack = old["stack"] + step
    return old | {"monsters": monsters, "pending": pending, "spent": spent, "stack": stack}


def _extras(c: Content, card: Name) -> Object:
    cards, face, anyone = ListOf(card), Name(FACE_IDS), Int(NOBODY, 5)
    gear: Any = {
        "kind": Name(MONSTERS),
        **dict.fromkeys(["deck", "hand", "discards", "rented"], cards),
        **dict.fromkeys(["cultists", "wickedness"], _COUNT),
        "numbed_by": anyone,
    }
    fields: Any = {
        "gear": ListOf(Object(Gear, gear, derived=[])),
        **dict.fromkeys(["wardrobe", "tiles", "offered"], cards),
        "tasks": ListOf(_Pending(c)),
        **dict.fromkeys(["winner", "target", "iced_by"], anyone),
        "won_with": card,
        **dict.fromkeys(["ice", "numb"], face),
        "wild": Int(-1, 5),
        "wagers": ListOf(_Key(c)),
    }
    return Object(lambda: Extras(0), fields, derived=[])


def schema(c: Content) -> Schema:
    card = Name([each.id for each in c.cards])
    cards = _Cards(c, card)
    monster = Object(
        lambda: Monster(c, 0),
        {
            **dict.fromkeys(["life", "vp", "energy", "poison", "shrink", "fell"], _COUNT),
            "place": Name(PLACE_IDS),
            "cards": cards,
            "flying": Flag(),
            **dict.fromkeys(["incoming", "hearts", "dice_vp", "tokyo_vp"], _COUNT),
            "bought": ListOf(card),
        },
        derived=["content", "seat"],
    )
    return Schema(
        3,
        {
            "monsters": ListOf(monster),
            **dict.fromkeys(["first", "active", "regular"], _SEAT),
            **dict.fromkeys(["turn", *_COUNTED], _COUNT),
            "extra_turns": ListOf(_SEAT),
            "freeze_penalty": Int(0, MAX_DICE),
            "stack": ListOf(Name(STEP_IDS)),
            "asked": Name(STEP_IDS),
            "dice": _Hand(),
            "kept": _Hand(),
            **dict.fromkeys(["rolls_left", "hearts_left"], Int(0, 255)),
            "culls": _COUNT,
            "attacker": Int(-1, 5),
            "cause": Int(BY_SKULL, len(c.cards) - 1),
            **dict.fromkeys(["smashed", "may_yield", "yielded", "peekers", "passed"], _SEATS),
            "did_harm": Flag(),
            **dict.fromkeys(["deck", "discards", "market"], ListOf(card)),
            "top": card,
            "resolving": card,
            "fresh": Bits(range(MARKET_SLOTS)),
            "buy_actions": _COUNT,
            "pending": ListOf(_Pending(c)),
            "spent": ListOf(_Key(c)),
            **({"extras": _extras(c, card)} if c.has_extras else {}),
        },
        _rebuild,
        upgrades={1: _with_counts, 2: partial(_with_abilities, c, cards)},
        late=(*_COUNTED, "spent"),
        derived=["content", "with_cards", "variant", "needs_a_move", "extras"],
    )
