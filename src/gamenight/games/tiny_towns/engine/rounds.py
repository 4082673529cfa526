"""The flow of the game: set-up, naming, the close of a round, and the end."""

from typing import Final

from gamenight.core.rules.state import NOBODY
from gamenight.games.tiny_towns.engine.actions import NAME
from gamenight.games.tiny_towns.engine.cards import (
    BLUE,
    CARD_IDS,
    CARDS_PER_RESOURCE,
    CAVERN_PLACES,
    COMMON_COLOURS,
    COTTAGE,
    FIRST_MONUMENT,
    FIRST_PLAY,
    FORT,
    MONUMENT,
    NONE,
    NOT_IN_SOLO,
    RESOURCES,
    cards_of,
)
from gamenight.games.tiny_towns.engine.grid import bit, members
from gamenight.games.tiny_towns.engine.position import (
    CLOSING,
    DEALING,
    MODE_IDS,
    NAMING,
    OVER,
    PLAYING,
    SOLO,
    STANDARD,
    TOWN_HALL,
    Position,
)
from gamenight.games.tiny_towns.engine.town import IDLE, KEEPING, Town
from gamenight.games.tiny_towns.engine.turn import act, begin, call_due

DECK: Final = [resource for resource in range(RESOURCES) for _ in range(CARDS_PER_RESOURCE)]
SOLO_OFFER: Final = 3
TOWN_HALL_DISCARDS: Final = 5
FREE_ROUND_EVERY: Final = 3


def set_up(s: Position) -> None:
    """TT-50 to TT-53."""
    options = s.setup.options
    s.mode = MODE_IDS.index(options["mode"])
    s.cards = _cards_in_play(s)
    s.turns = [0] * s.players
    s.places = [0] * s.players
    if s.mode == STANDARD:
        s.builder = s.rng.below(s.players)
    else:
        s.unseen = DECK
    monuments = allowed(s, MONUMENT)
    for _ in range(s.players):
        town = Town(s.cards)
        town.guarded = s.players > 1
        town.cavern = CAVERN_PLACES if options["cavern"] else 0
        if options["monuments"]:
            town.step = KEEPING
            town.dealt = bit(s.rng.take(monuments) - FIRST_MONUMENT)
            town.dealt |= bit(s.rng.take(monuments) - FIRST_MONUMENT)
        s.towns.append(town)
    s.tell("setup")
    _ask_towns(s)
    _run(s)


def allowed(s: Position, colour: int) -> list[int]:
    """The cards of a colour that this game may use (TT-123)."""
    return [card for card in cards_of(colour) if s.mode != SOLO or card not in NOT_IN_SOLO]


def nameable(s: Position) -> list[int]:
    """TT-70, TT-124."""
    if s.mode == SOLO:
        return [NAME + resource for resource in range(RESOURCES) if resource in s.offer_row]
    return [NAME + resource for resource in members(s.towns[s.builder].may_name())]


def play(s: Position, seat: int, action: int) -> None:
    if s.phase == NAMING:
        if s.mode == STANDARD:
            s.turns = s.turns.copy()
            s.turns[seat] += 1
        s.tell("name", seat, action - NAME)
        _hand_out(s, action - NAME)
        return
    town = s.edit(seat)
    act(town, action)
    if s.phase == DEALING:
        s.tell("keep", seat, town.monument)
    elif s.phase == CLOSING:
        s.tell("reveal", seat)
        s.shown = s.towns.copy()
    if town.step == IDLE:
        s.movers &= ~(1 << seat)
        _run(s)


def is_free_round(s: Position, number: int) -> bool:
    """TT-129."""
    return s.mode == TOWN_HALL and number % FREE_ROUND_EVERY == 0


def next_builder(s: Position, last: int) -> int:
    """Who takes the hammer from this seat (TT-66, TT-68); `NOBODY` if no one can name."""
    fort = NOBODY
    for offset in range(1, s.players + 1):
        seat = (last + offset) % s.players
        if s.places[seat] == 0 and s.shown[seat].may_name():
            if not s.shown[seat].has(FORT):
                return seat
            fort = seat
    return fort


def _cards_in_play(s: Position) -> list[int]:
    choice = s.setup.options["buildings"]
    if choice == "first-play":
        return FIRST_PLAY
    if choice == "random":
        return [COTTAGE] + [s.rng.pick(allowed(s, c)) for c in range(BLUE + 1, COMMON_COLOURS)]
    return [CARD_IDS.index(card) for card in choice]


def _ask_towns(s: Position) -> None:
    s.shown = s.towns.copy()
    s.movers = 0
    for seat in range(s.players):
        if s.towns[seat].step != IDLE:
            s.movers |= 1 << seat


def _run(s: Position) -> None:
    """Run on until somebody has to decide (TT-64)."""
    while s.movers == 0 and s.phase != OVER:
        if s.phase == PLAYING:
            _reveal(s)
        elif s.phase == DEALING or _close(s):
            _open_round(s)


def _open_round(s: Position) -> None:
    s.round += 1
    if s.mode == TOWN_HALL:
        resource = NONE if is_free_round(s, s.round) else _turn_up_town_hall_card(s)
        s.tell("card", NOBODY, resource)
        _hand_out(s, resource)
        return
    if s.mode == SOLO:
        _refill_offer(s)
    s.phase = NAMING
    s.named = NONE
    s.shown = s.towns.copy()
    s.movers = 1 if s.mode == SOLO else 1 << s.builder


def _draw(s: Position) -> int:
    s.unseen = s.unseen.copy()
    return s.rng.take(s.unseen)


def _turn_up_town_hall_card(s: Position) -> int:
    """The five face-down discards are the cards that never get drawn (TT-128)."""
    if len(s.unseen) == TOWN_HALL_DISCARDS:
        s.unseen = DECK
        s.used = []
        s.tell("shuffle")
    s.used = [*s.used, _draw(s)]
    return s.used[-1]


def _refill_offer(s: Position) -> None:
    """TT-124."""
    if s.named == NONE:
        s.offer_row = [_draw(s) for _ in range(SOLO_OFFER)]
        return
    s.offer_row = s.offer_row.copy()
    s.used = [*s.used, s.named]
    s.offer_row[s.offer_row.index(s.named)] = _draw(s) if s.unseen else s.used.pop(0)


def _hand_out(s: Position, resource: int) -> None:
    """TT-55, TT-73, TT-131."""
    s.phase = PLAYING
    s.named = resource
    for seat in range(s.players):
        town = s.towns[seat]
        sits_out = s.places[seat] > 0
        if resource == NONE and not sits_out:
            sits_out = town.may_name() == 0 or (town.has(FORT) and s.active() > 1)
        if not sits_out:
            begin(s.edit(seat), resource, resource != NONE and seat != s.builder)
        elif town.raised:
            s.edit(seat).raised = 0
    _ask_towns(s)


def _reveal(s: Position) -> None:
    """Show the round's moves, and call in what is due to the watch (TT-82)."""
    s.phase = CLOSING
    for seat in range(s.players):
        s.tell("reveal", seat)
    for seat in range(s.players):
        if s.shown[seat].reserved and s.places[seat] == 0:
            left = s.towns[(seat + 1) % s.players]
            right = s.towns[(seat - 1) % s.players]
            call_due(s.edit(seat), s.shown[seat].reserved & (left.raised | right.raised))
    _ask_towns(s)


def _close(s: Position) -> bool:
    """Complete the full towns and pass the hammer; say whether the game goes on."""
    place = 1 + s.players - s.active()  # TT-86
    for seat in range(s.players):
        if s.places[seat] == 0 and s.towns[seat].empty() == 0:  # TT-65
            _complete(s, seat, place)
    if s.mode == STANDARD:
        s.builder = next_builder(s, s.builder)
        for seat in range(s.players):
            if s.builder == NOBODY and s.places[seat] == 0:  # TT-68
                _complete(s, seat, place)
    if s.active() == 0:  # TT-110
        s.phase = OVER
    return s.phase != OVER


def _complete(s: Position, seat: int, place: int) -> None:
    s.places = s.places.copy()
    s.places[seat] = place
    s.tell("complete", seat)
