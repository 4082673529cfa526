"""Random play buys few cards, so these games start with all the keep cards dealt out."""

import random

import pytest

import gamenight
from gamenight.games.king_of_tokyo.engine.actions import KEEP_CARDS
from tests.games.king_of_tokyo.scenario import CARD, GAME, Scenario


def loaded(seed):
    rng = random.Random(seed)
    players = 2 + seed % 5
    table = Scenario(players, "heal tank frenzy")
    cards = rng.sample(list(CARD)[:KEEP_CARDS], KEEP_CARDS)
    for seat in range(players):
        table.seat(seat, " ".join(cards[seat::players]), energy=rng.randrange(25))
    table.start("123ECH").state.rng = GAME.new(2, seed).rng
    return table.state, rng


@pytest.mark.parametrize("seed", range(30))
def test_the_invariants_hold_and_every_move_has_words(seed):
    state, rng = loaded(seed)
    bot = gamenight.bot("normal", seed=seed)
    while not state.is_over:
        seat = state.to_act[0]
        action = rng.choice([rng.choice(state.legal(seat)), bot.choose(state, seat)])
        assert GAME.presenter.decision(state, seat).text
        assert GAME.presenter.describe(state, seat, action)["label"]
        assert state.parse_action(state.action_name(action)) == action
        if rng.random() < 0.1:
            assert GAME.from_json(state.to_json()).legal(seat) == state.legal(seat)
        state.play(seat, action)
        GAME.check(state, None)
