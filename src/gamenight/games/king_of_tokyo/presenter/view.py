"""What a seat sees. Only the deck's top card and its evolutions can be its secret (KT-54)."""

from typing import Literal, NotRequired, TypedDict

from gamenight.games.king_of_tokyo import say
from gamenight.games.king_of_tokyo.engine import steps
from gamenight.games.king_of_tokyo.engine.conditions import price
from gamenight.games.king_of_tokyo.engine.content import NO_CARD
from gamenight.games.king_of_tokyo.engine.deck import sees_top
from gamenight.games.king_of_tokyo.engine.monster import PLACE_IDS, Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.tokyo import bay_open
from gamenight.games.king_of_tokyo.presenter.catalog import Face, face_ids, kind_of, monster_name
from gamenight.games.king_of_tokyo.presenter.extras import (
    ExtrasView,
    GearView,
    extras_view,
    gear_view,
)
from gamenight.games.king_of_tokyo.presenter.outcomes import Outcome, outcome
from gamenight.sdk import NOBODY, Message

Place = Literal["outside", "city", "bay"]

_DICE_MAY_CHANGE = (steps.ROLLING, steps.PROBING, steps.MODIFYING)


class HeldCard(TypedDict):
    card: str
    counters: int
    copying: str | None


class Standing(TypedDict):
    alive: bool
    place: Place
    life: int
    max_life: int
    vp: int
    energy: int
    poison: int
    shrink: int
    flying: bool
    incoming: int
    hearts: int
    cards: list[HeldCard]
    gear: NotRequired[GearView]


class MonsterView(Standing):
    name: Message


class Offer(TypedDict):
    """A card for sale. The price and the obstacle are those of whoever may buy next."""

    card: str
    price: int
    fresh: bool
    obstacle: Message | None


class _Table(TypedDict):
    turn: int
    active: int
    asked: str
    deciding: int | None
    extra_turns: list[int]
    bay_open: bool
    variant: bool
    kept: list[Face]
    rolled: list[Face]
    rolls_left: int
    hearts_left: int
    outcome: Outcome | None
    market: list[Offer | None]
    top: Offer | None
    resolving: str | None
    deck: int
    discards: list[str]
    extras: NotRequired[ExtrasView]


class View(_Table):
    monsters: list[MonsterView]


class Snapshot(_Table):
    """A spectator's view without its words, for an event's data."""

    monsters: list[Standing]


def view(s: Position, seat: int) -> View:
    monsters: list[MonsterView] = [
        {"name": monster_name(kind_of(s, m.seat)), **standing(s, m)} for m in s.monsters
    ]
    return {**_table(s, seat), "monsters": monsters}


def snapshot(s: Position) -> Snapshot:
    table = _table(s, NOBODY)
    for offer in filter(None, table["market"]):
        offer["obstacle"] = None
    return {**table, "outcome": None, "monsters": [standing(s, m) for m in s.monsters]}


def _table(s: Position, seat: int) -> _Table:
    table: _Table = {
        "turn": s.turn,
        "active": s.active,
        "asked": steps.STEP_IDS[s.asked],
        "deciding": None if s.is_over else s.to_act[0],
        "extra_turns": list(s.extra_turns),
        "bay_open": bay_open(s),
        "variant": s.variant,
        "kept": face_ids(s.kept),
        "rolled": face_ids(s.dice - s.kept),
        "rolls_left": s.rolls_left,
        "hearts_left": s.hearts_left,
        "outcome": outcome(s, s.dice) if _dice_may_change(s) else None,
        "market": [None if card == NO_CARD else _offer(s, card) for card in s.market],
        "top": _offer(s, s.top) if sees_top(s, seat) else None,
        "resolving": card_id(s, s.resolving),
        "deck": len(s.deck),
        "discards": [s.content.cards[card].id for card in s.discards],
    }
    if s.extras is not None:
        table["extras"] = extras_view(s, seat)
    return table


def _dice_may_change(s: Position) -> bool:
    before_they_count = s.extras is not None and steps.MODIFYING in s.stack[-1:]
    return s.asked in _DICE_MAY_CHANGE or (s.asked == steps.USING and before_they_count)


def card_id(s: Position, card: int) -> str | None:
    return None if card == NO_CARD else s.content.cards[card].id


def standing(s: Position, monster: Monster) -> Standing:
    shown: Standing = {
        "alive": monster.alive(),
        "place": PLACE_IDS[monster.place],
        "life": monster.life,
        "max_life": monster.max_life(),
        "vp": monster.vp,
        "energy": monster.energy,
        "poison": monster.poison,
        "shrink": monster.shrink,
        "flying": monster.flying,
        "incoming": monster.incoming,
        "hearts": monster.hearts,
        "cards": [
            {
                "card": s.content.cards[held.card].id,
                "counters": held.counters,
                "copying": card_id(s, held.copying),
            }
            for held in monster.cards.owned
        ],
    }
    if s.extras is not None:
        shown["gear"] = gear_view(s, monster)
    return shown


def _offer(s: Position, card: int) -> Offer:
    buyer = s.monsters[s.to_act[0]] if s.asked == steps.SNATCHING else s.me()
    return {
        "card": s.content.cards[card].id,
        "price": price(s, buyer, card),
        "fresh": _is_fresh(s, card),
        "obstacle": obstacle(s, buyer, card),
    }


def _is_fresh(s: Position, card: int) -> bool:
    return card in s.market and bool(s.fresh >> s.market.index(card) & 1)


def obstacle(s: Position, buyer: Monster, card: int) -> Message | None:
    """Why a card that is on offer cannot be bought now."""
    if s.asked not in (steps.BUYING, steps.SNATCHING):
        return say("refuse-buy-early")
    if s.asked == steps.SNATCHING and not _is_fresh(s, card):
        return say("refuse-not-fresh")
    if price(s, buyer, card) > buyer.energy:
        return say("refuse-too-dear", energy=price(s, buyer, card) - buyer.energy)
    return None
