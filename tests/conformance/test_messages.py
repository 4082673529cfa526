"""All that our games give a player to read is a message, down to its last argument."""

import re

import pytest

import gamenight
from gamenight.conformance import variants
from gamenight.core.installed import built_in_ids
from gamenight.core.languages import languages, translated
from gamenight.core.messages import Message
from gamenight.core.rng import seeded
from gamenight.server.pictures import game_details

NOT_WORDS = re.compile(r"[^A-Za-z]*|[a-z0-9_:./+-]+|[A-Z0-9 .-]+|[A-Oa-o.#*]{20}")
"""Figures and seats' places, ids, and a map's letters. The browser's test finds the rest."""


def words_in(value, path):
    """The path and the text of whatever reads as words but is no message."""
    if isinstance(value, Message) and value.id:
        yield from words_in(value.args, f"{path} > {value.id}")
    elif isinstance(value, str):
        if not NOT_WORDS.fullmatch(value):
            yield re.sub(r"\.\d+", "", path), str(value)
    elif isinstance(value, dict | list | tuple):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from words_in(part, f"{path}.{key}")


def every_message(value):
    if isinstance(value, Message):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from every_message(part)


def messages_in(value):
    parts = value.values() if isinstance(value, dict) else value if type(value) is list else ()
    return (isinstance(value, Message) and bool(value.id)) or any(map(messages_in, parts))


def texts_of_a_game(game, players, options, seed):
    presenter, rng = game.presenter, seeded(seed, "messages")
    state, events = game.start(players, seed, options)
    while True:
        for event in events:
            assert not messages_in(event.data), f"the data of {event.kind} has words"
            yield f"event {event.kind}", [event.text, event.data]
        if state.is_over:
            yield "ending", [presenter.ending(state), state.view(None)]
            return
        seat = rng.pick(list(state.to_act))
        action = rng.pick(state.legal(seat))
        yield "move", dict(presenter.describe(state, seat, action))
        yield "decision", presenter.decision(state, seat).text
        if rng.below(5) == 0:
            yield "view", state.view(seat)
            forecast = presenter.forecast(state, seat)
            yield "measure", [each.words for part in forecast[1:] for each in part]
            if (other := rng.below(game.num_actions)) not in state.legal(seat):
                yield "refusal", presenter.why_not(state, seat, other)
        events = state.play(seat, action)


@pytest.mark.parametrize("game_id", built_in_ids())
def test_every_text_of_a_game_is_a_message_that_every_language_can_word(game_id):
    game = gamenight.load(game_id)
    details = {k: v for k, v in game_details(game).items() if k not in ("name", "designer")}
    found = dict(words_in(details, "game"))
    said = {*every_message(details)}
    for seed, (players, options) in enumerate(variants(game)):
        for what, texts in texts_of_a_game(game, players, options, seed):
            found.update(words_in(texts, what))
            said.update(every_message(texts))
    assert found == {}
    for message in {
        (each.id, *map(type, each.args.values())): each for each in sorted(said)
    }.values():
        for tag in languages():
            assert bool(translated(message, tag)) == bool(message), (tag, message.id)
