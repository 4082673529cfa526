"""The flow of the game: set-up, naming, the close of a round, and the end."""

from gamenight.games.tiny_towns.engine import cards as c
from gamenight.games.tiny_towns.engine import vocabulary as v
from gamenight.games.tiny_towns.engine.actions import NAME, PLACE
from gamenight.games.tiny_towns.engine.chest import Chest
from gamenight.games.tiny_towns.engine.content import Card
from gamenight.games.tiny_towns.engine.grid import differences
from gamenight.games.tiny_towns.engine.moments import happen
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
from gamenight.games.tiny_towns.engine.powers import has
from gamenight.games.tiny_towns.engine.shops import add_fetches, fetch, pay_out
from gamenight.games.tiny_towns.engine.town import IDLE, KEEPING, SOWING, Town
from gamenight.games.tiny_towns.engine.turn import act, begin, call_due
from gamenight.sdk import NOBODY, members


def set_up(s: Position) -> None:
    """TT-50 to TT-53."""
    options = s.setup.options
    s.mode = MODE_IDS.index(options["mode"])
    s.cards = [_in_play(s, colour) for colour in range(c.COMMON_COLOURS)]
    if s.content.has_coins and options["buildings"] == "random":
        _bring_in_coins(s)
    s.turns = [0] * s.players
    s.places = [0] * s.players
    if s.mode == STANDARD:
        s.builder = s.rng.below(s.players)
    else:
        s.unseen = s.content.deck
    monuments: list[int] = [card.bit for card in s.content.allowed(c.MONUMENT, s.mode == SOLO)]
    for _ in range(s.players):
        town = Town(s.content, s.cards)
        town.guarded = s.players > 1
        town.cavern = s.content.cavern if options["cavern"] else 0
        if s.content.has_coins:  # TT-202
            town.chest = Chest()
            town.chest.solo = s.mode == SOLO
        if s.content.has_seeds:  # TT-301
            town.step = SOWING
        if options["monuments"]:
            town.step = KEEPING
            for _ in range(s.content.monuments_dealt):
                town.dealt |= s.rng.take(monuments)
        s.towns.append(town)
    if s.listener:
        s.tell("setup", cards=s.cards)
    _ask_towns(s)
    _run(s)


def nameable(s: Position) -> list[int]:
    """TT-70, TT-124."""
    if s.mode == SOLO:
        return [NAME + resource for resource in range(c.RESOURCES) if resource in s.offer_row]
    moves = [NAME + resource for resource in members(s.towns[s.builder].may_name())]
    if s.content.has_coins:
        add_fetches(moves, s)
    return moves


def play(s: Position, seat: int, action: int) -> None:
    if s.phase == NAMING:
        if action >= PLACE:
            fetch(s, action)
            _tell_coins(s, seat, s.shown[seat])
            s.shown = s.towns.copy()
            return
        if s.mode == STANDARD:
            s.turns = s.turns.copy()
            s.turns[seat] += 1
        if s.listener:
            s.tell("name", seat, round=s.round, resource=action - NAME)
        _hand_out(s, action - NAME)
        return
    town = s.edit(seat)
    act(town, action)
    if s.phase == DEALING and s.listener and town.seed == c.NONE:
        s.tell("keep", seat, monument=town.monument)
    elif s.phase == CLOSING:
        _show(s, seat)
        s.shown = s.towns.copy()
    if town.step == IDLE:
        s.movers &= ~(1 << seat)
        _run(s)


def is_free_round(s: Position, number: int) -> bool:
    """TT-129."""
    return s.mode == TOWN_HALL and number % s.content.free_round_every == 0


def next_builder(s: Position, last: int) -> int:
    """Who takes the hammer from this seat (TT-66, TT-68); `NOBODY` if no one can name."""
    fort = NOBODY
    for offset in range(1, s.players + 1):
        seat = (last + offset) % s.players
        if s.places[seat] == 0 and s.shown[seat].may_name():
            if not has(s.shown[seat], v.SKIPS_NAMING):
                return seat
            fort = seat
    return fort


def _in_play(s: Position, colour: int) -> Card:
    """TT-51, TT-122."""
    choice = s.setup.options["buildings"]
    pool = s.content.allowed(colour, s.mode == SOLO)
    if choice == "first-play":
        pool = [card for card in pool if card.first_play] or pool
    elif choice != "random":
        pool = [card for card in pool if card.id in choice]
    return pool[s.rng.below(len(pool)) if len(pool) > 1 else 0]


def _bring_in_coins(s: Position) -> None:
    """Draw some colours again, until enough of the cards in play deal in coins (TT-201)."""
    while len([card for card in s.cards if card.needs_fortune]) < s.content.coins.cards_in_play:
        pool = [
            card
            for old in s.cards
            for card in s.content.allowed(old.colour, s.mode == SOLO)
            if card.needs_fortune and not old.needs_fortune
        ]
        if not pool:
            return
        drawn = pool[s.rng.below(len(pool))]
        s.cards[drawn.colour] = drawn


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
        elif s.phase == DEALING:
            _show_seeds(s)
            _open_round(s)
        elif s.content.has_coins and pay_out(s):
            _call_in(s, watches=False)
        elif _close(s):
            _open_round(s)


def _show_seeds(s: Position) -> None:
    """TT-301."""
    if s.listener and s.content.has_seeds:
        for seat in range(s.players):
            s.tell("sow", seat, square=s.towns[seat].seed)


def _open_round(s: Position) -> None:
    s.round += 1
    if s.mode == TOWN_HALL:
        resource = c.NONE if is_free_round(s, s.round) else _turn_up_town_hall_card(s)
        if s.listener and resource == c.NONE:
            s.tell("free", round=s.round)
        elif s.listener:
            s.tell("card", round=s.round, resource=resource)
        _hand_out(s, resource)
        return
    if s.mode == SOLO:
        _refill_offer(s)
    s.phase = NAMING
    s.named = c.NONE
    s.shown = s.towns.copy()
    s.movers = 1 if s.mode == SOLO else 1 << s.builder


def _draw(s: Position) -> int:
    s.unseen = s.unseen.copy()
    return s.rng.take(s.unseen)


def _turn_up_town_hall_card(s: Position) -> int:
    """The face-down discards are the cards that never get drawn (TT-128)."""
    if len(s.unseen) == s.content.town_hall_discards:
        s.unseen = s.content.deck
        s.used = []
        if s.listener:
            s.tell("shuffle")
    s.used = [*s.used, _draw(s)]
    return s.used[-1]


def _refill_offer(s: Position) -> None:
    """TT-124."""
    if s.named == c.NONE:
        s.offer_row = [_draw(s) for _ in range(s.content.solo_offer)]
        return
    s.offer_row = s.offer_row.copy()
    s.used = [*s.used, s.named]
    slot = s.offer_row.index(s.named)
    s.offer_row[slot] = _draw(s) if s.unseen else s.used.pop(0)
    if s.listener:
        s.tell("refill", slot=slot, old=s.named, resource=s.offer_row[slot])


def _hand_out(s: Position, resource: int) -> None:
    """TT-55, TT-73, TT-131."""
    s.phase = PLAYING
    s.named = resource
    for seat in range(s.players):
        town = s.towns[seat]
        sits_out = s.places[seat] > 0
        if resource == c.NONE and not sits_out:
            sits_out = town.may_name() == 0 or (has(town, v.SKIPS_NAMING) and s.active() > 1)
        if not sits_out:
            begin(s.edit(seat), resource, resource != c.NONE and seat != s.builder)
            if s.listener:
                _tell_earnings(s, seat, town)
        elif town.raised:
            s.edit(seat).raised = 0
    _ask_towns(s)


def _reveal(s: Position) -> None:
    """TT-64."""
    s.phase = CLOSING
    if s.content.listens(v.NEIGHBOUR_BUILT) and s.players > 1:
        for seat in range(s.players):
            if s.places[seat] == 0 and _raised_next_door(s, seat):
                happen(s.edit(seat), v.NEIGHBOUR_BUILT, _raised_next_door(s, seat))
    if s.content.has_coins:
        pay_out(s)
    _call_in(s, watches=True)


def _call_in(s: Position, watches: bool) -> None:
    """Show the moves. Then come a filled chest's gift (TT-239), and the watch's (TT-82)."""
    for seat in range(s.players):
        _show(s, seat)
    for seat in range(s.players):
        reserved = s.shown[seat].reserved if watches else 0
        if (reserved or len(s.towns[seat].waiting) > 0) and s.places[seat] == 0:
            call_due(s.edit(seat), reserved & _raised_next_door(s, seat))
    _ask_towns(s)


def _raised_next_door(s: Position, seat: int) -> int:
    return s.towns[(seat + 1) % s.players].raised | s.towns[(seat - 1) % s.players].raised


def _show(s: Position, seat: int) -> None:
    """Tell what has changed in a town since the others last saw it (TT-91)."""
    if s.listener and s.shown[seat].looks() != s.towns[seat].looks():
        old, new = s.shown[seat], s.towns[seat]
        raised = new.built & ~old.built | differences(old.colours, new.colours)
        squares = raised | new.filled & ~old.filled
        if raised:
            s.tell("build", seat, squares=squares, steps=(old, new))
        else:
            s.tell("place", seat, squares=squares, steps=(old, new))
        if old.seed != c.NONE and new.built >> old.seed & 1 and not old.built >> old.seed & 1:
            s.tell("sprout", seat, square=old.seed)
    if s.listener:
        _tell_earnings(s, seat, s.shown[seat])


def _tell_earnings(s: Position, seat: int, old: Town) -> None:
    new = s.towns[seat]
    for colour in range(c.MONUMENT + 1):
        points = new.earned[colour] - old.earned[colour]
        if s.listener and points:
            s.tell("earn", seat, card=new.card(colour), points=points)
    _tell_coins(s, seat, old)


def _tell_coins(s: Position, seat: int, old: Town) -> None:
    was, now = old.chest, s.towns[seat].chest
    if s.listener and was is not None and now is not None:
        spent, won = now.spent() - was.spent(), now.won - was.won
        if spent or won:
            s.tell("coins", seat, spent=spent, won=won)


def _close(s: Position) -> bool:
    """Complete the full towns and pass the hammer; say whether the game goes on."""
    if s.content.listens(v.ROUND_END):
        for seat in range(s.players):
            if s.places[seat] == 0:
                happen(s.edit(seat), v.ROUND_END, s.towns[seat].raised)
        if s.content.has_coins:
            pay_out(s)
        for seat in range(s.players):
            _show(s, seat)
        s.shown = s.towns.copy()
    place = 1 + s.players - s.active()  # TT-86
    for seat in range(s.players):
        if s.places[seat] == 0 and s.towns[seat].empty() == 0:  # TT-65
            _complete(s, seat, place)
    if s.mode == STANDARD:
        last = s.builder
        s.builder = next_builder(s, last)
        if s.listener and s.builder != NOBODY:
            s.tell("hammer", s.builder, previous=last)
        for seat in range(s.players):
            if s.builder == NOBODY and s.places[seat] == 0:  # TT-68
                _complete(s, seat, place)
    if s.active() == 0:  # TT-110
        s.phase = OVER
    return s.phase != OVER


def _complete(s: Position, seat: int, place: int) -> None:
    s.places = s.places.copy()
    s.places[seat] = place
    if s.listener and s.towns[seat].has_tree():
        s.tell("tree", seat, square=s.towns[seat].seed)
    if s.listener:
        s.tell("complete", seat, points=s.total(seat, seat), place=place)
