"""An observation holds no secret, and all of the view that bears on play."""

import random
from contextlib import suppress
from functools import cache

import pytest

import gamenight
from gamenight.core.formats import saves
from gamenight.core.installed import built_in_ids

BESIDE_THE_PLAY = {
    # The deck's size follows from the other cards, and a fall from having no life. The dice that
    # were kept may be rolled again, and the turn's number matters only to the cap on turns.
    "king-of-tokyo": {"deck", "monsters.fell", "kept", "turn"},
    # A report of what is past, and whose step it is, which `to_act` says too.
    "tiny-epic-kingdoms": {"last_war", "stack.seat"},
}
every_game = pytest.mark.parametrize("game_id", built_in_ids())


@cache
def positions(game_id):
    game, rng, bot = gamenight.load(game_id), random.Random(1), gamenight.bot("easy", seed=1)
    states = [game.new(min(3, game.players[-1]), 1)]
    while not (state := states[-1].copy()).is_over:
        seat = rng.choice(state.to_act)
        state.apply(seat, bot.choose(state, seat))
        states.append(state)
    return states[:-1]


@every_game
def test_it_is_the_same_whatever_the_secrets_are(game_id):
    for number, state in enumerate(positions(game_id)):
        for seat in (None, *range(state.players)):
            assert state.resample(seat, number).observation(seat) == state.observation(seat)


def grafts(position, other):
    """The position with one field, or one field of one seat, as it is in the other."""
    for key, value in position.items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            for at, (ours, theirs) in enumerate(zip(value, other[key], strict=False)):
                for inner, graft in grafts(ours, theirs):
                    yield f"{key}.{inner}", position | {key: [*value[:at], graft, *value[at + 1 :]]}
        elif value != other[key]:
            yield key, position | {key: other[key]}


@every_game
def test_whatever_changes_the_view_changes_it(game_id):
    game, rng = gamenight.load(game_id), random.Random(0)
    states = positions(game_id)
    shown, observed = set(), set()
    for state in rng.sample(states, 30):
        save, seat = saves.header(state) | saves.snapshot(state), state.to_act[0]
        view, observation = state.view(seat), state.observation(seat)
        for field, position in grafts(
            save["position"], saves.snapshot(rng.choice(states))["position"]
        ):
            with suppress(Exception):  # most grafts make sense, and the others say nothing
                graft = saves.restore(game, save | {"position": position}, "save", sealed=True)
                if graft.view(seat) != view:
                    differs = graft.observation(seat) != observation
                    shown.add(field)
                    observed |= {field} if differs else set()
    assert len(observed) > 8
    assert shown - observed <= BESIDE_THE_PLAY.get(game_id, set())
