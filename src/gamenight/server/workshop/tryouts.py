"""A position in which the designer has a thing at hand. It is found in a worker."""

from collections.abc import Mapping
from time import process_time
from typing import Any, NamedTuple

from gamenight.bots.levels import make_bot
from gamenight.core.game import Game
from gamenight.core.presenting.presenter import Fact
from gamenight.core.rules.state import State

SEAT = 0
SECONDS = 5.0
"""Of looking, after which the game starts as any other."""


class Tryout(NamedTuple):
    state: State
    name: str


def position(
    game: Game, path: str, players: int, options: Mapping[str, Any], seed: object
) -> Tryout | None:
    """The earliest in some game of bots. None for what no seat gets, or none was seen to."""
    group, _, id = path.partition(".")
    start, until, number = game.new(players, 0, options), process_time() + SECONDS, 0
    fact = start.game.arranger.fact(start, group, id)
    while fact and process_time() < until:
        number += 1
        if found := _at_hand(game.new(players, f"{seed}/{number}", options), fact):
            return Tryout(found, start.game.presenter.caption(fact).name)
    return None


def _at_hand(state: State, fact: Fact) -> State | None:
    arranger, presenter = state.game.arranger, state.game.presenter
    is_dealt = fact in arranger.deals(state)
    if not is_dealt and fact not in presenter.choices(state, SEAT):
        return None
    to_deal = fact if is_dealt else arranger.needs(state, fact)
    bot = make_bot("normal", seed=state.to_json())
    while not state.is_over:
        if to_deal and arranger.deal(state, SEAT, to_deal):
            if is_dealt:
                return state
            to_deal = None
        if not is_dealt and state.may_move(SEAT):
            world = arranged if arranger.offer(arranged := state.copy(), SEAT, fact) else state
            if not set(presenter.choices(world, SEAT)[fact]).isdisjoint(world.legal(SEAT)):
                return world
        seat = state.to_act[0]
        state.apply(seat, bot.choose(state, seat))
    return None
