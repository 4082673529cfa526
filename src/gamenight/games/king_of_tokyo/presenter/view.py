"""What a seat sees. Only the deck's top card can differ from a spectator's view (KT-54)."""

from typing import Literal, TypedDict

from gamenight.games.king_of_tokyo.engine import steps
from gamenight.games.king_of_tokyo.engine.content import NO_CARD
from gamenight.games.king_of_tokyo.engine.deck import sees_top
from gamenight.games.king_of_tokyo.engine.market import price
from gamenight.games.king_of_tokyo.engine.monster import PLACE_IDS, Monster
from gamenight.games.king_of_tokyo.engine.position import Position
from gamenight.games.king_of_tokyo.engine.powers import counters
from gamenight.games.king_of_tokyo.engine.tokyo import bay_open
from gamenight.games.king_of_tokyo.presenter.catalog import MONSTERS, Face, face_ids
from gamenight.games.king_of_tokyo.presenter.outcomes import Outcome, outcome

Place = Literal["outside", "city", "bay"]

_DICE_MAY_CHANGE = (steps.ROLLING, steps.PROBING, steps.MODIFYING)


class HeldCard(TypedDict):
    card: str
    counters: int
    copying: str | None


class MonsterView(TypedDict):
    name: str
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


class Offer(TypedDict):
    """A card for sale. The price and the obstacle are those of whoever may buy next."""

    card: str
    price: int
    fresh: bool
    obstacle: str | None


class View(TypedDict):
    turn: int
    active: int
    asked: str
    deciding: int | None
    extra_turns: list[int]
    monsters: list[MonsterView]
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


def view(s: Position, seat: int) -> View:
    return {
        "turn": s.turn,
        "active": s.active,
        "asked": steps.STEP_IDS[s.asked],
        "deciding": None if s.is_over else s.to_act[0],
        "extra_turns": list(s.extra_turns),
        "monsters": [monster_view(s, monster) for monster in s.monsters],
        "bay_open": bay_open(s),
        "variant": s.variant,
        "kept": face_ids(s.kept),
        "rolled": face_ids(s.dice - s.kept),
        "rolls_left": s.rolls_left,
        "hearts_left": s.hearts_left,
        "outcome": outcome(s, s.dice) if s.asked in _DICE_MAY_CHANGE else None,
        "market": [None if card == NO_CARD else _offer(s, card) for card in s.market],
        "top": _offer(s, s.top) if sees_top(s, seat) else None,
        "resolving": card_id(s, s.resolving),
        "deck": len(s.deck),
        "discards": [s.content.cards[card].id for card in s.discards],
    }


def card_id(s: Position, card: int) -> str | None:
    return None if card == NO_CARD else s.content.cards[card].id


def monster_view(s: Position, monster: Monster) -> MonsterView:
    return {
        "name": MONSTERS[monster.seat],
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
                "card": card.id,
                "counters": counters(s, card.number),
                "copying": card_id(s, monster.copying) if card.number == s.content.mimic else None,
            }
            for card in monster.held()
        ],
    }


def _offer(s: Position, card: int) -> Offer:
    buyer = s.monsters[s.to_act[0]] if s.asked == steps.SNATCHING else s.me()
    return {
        "card": s.content.cards[card].id,
        "price": price(buyer, card),
        "fresh": _is_fresh(s, card),
        "obstacle": obstacle(s, buyer, card),
    }


def _is_fresh(s: Position, card: int) -> bool:
    return card in s.market and bool(s.fresh >> s.market.index(card) & 1)


def obstacle(s: Position, buyer: Monster, card: int) -> str | None:
    """Why a card that is on offer cannot be bought now."""
    if s.asked not in (steps.BUYING, steps.SNATCHING):
        return "Cards are bought after the dice are resolved."
    if s.asked == steps.SNATCHING and not _is_fresh(s, card):
        return "Opportunist buys only a card that was just turned up."
    if price(buyer, card) > buyer.energy:
        return f"It takes {price(buyer, card) - buyer.energy} more energy."
    return None
