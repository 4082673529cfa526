"""Saved states: readable, versioned JSON."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from gamenight.core.content import BASE, VERSION_1
from gamenight.core.errors import GameError
from gamenight.core.formats import documents
from gamenight.core.formats.fields import Bits, Int
from gamenight.core.messages import say
from gamenight.core.rng import Rng
from gamenight.core.rules.state import State

KIND = "save"
VERSION = 2
"""Version 2 adds `variant`. Without one, a save or a record is still written as version 1."""


def snapshot(state: State) -> dict[str, Any]:
    """All that changes from move to move."""
    game = state.game
    return {
        "to_act": list(state.to_act),
        "chance": {"key": state.rng.key.hex(), "drawn": state.rng.drawn},
        "position": game.schema.of(lambda: game.make_state(state.setup)).save(state),
    }


def alike(made: State, kept: State) -> bool:
    """Whether a replay has arrived at a stored position."""
    one, other = snapshot(made), snapshot(kept)
    for name in made.game.schema.late:
        other["position"][name] = one["position"][name]
    return one == other


def header(state: State) -> dict[str, Any]:
    """All that never changes."""
    changes = state.game.changes
    return {
        "game": state.game.id,
        "game_version": state.game.schema.version,
        "players": state.players,
        "options": state.options,
    } | ({"variant": changes} if len(changes) > 1 else {})


def sealed_text(kind: str, body: Mapping[str, Any]) -> str:
    return documents.compact(documents.seal(kind, VERSION if "variant" in body else 1, body))


def game_of(game: Any, document: Mapping[str, Any], kind: str) -> Any:
    """The game with the content that a document was played with."""
    documents.check_version(kind, document.get("game_version"), game.schema.version)
    changes = document.get("variant", {})
    if not isinstance(changes, dict):
        raise documents.damaged(kind, say("damage-variant"))
    return game.variant({BASE: VERSION_1, **changes})


def dumps(state: State) -> str:
    return sealed_text(KIND, header(state) | snapshot(state))


def loads(game: Any, text: str) -> State:
    document = documents.read(KIND, VERSION, text)
    if document.get("game") != game.id:
        raise GameError(f"This save is of {document.get('game')!r:.40}, not of {game.id!r}.")
    game = game_of(game, document, KIND)
    return restore(game, document, KIND, sealed=documents.verify(KIND, document))


def restore(game: Any, data: Mapping[str, Any], kind: str, sealed: bool) -> State:
    """The state for a header and a snapshot.

    Only unsealed data must pass the invariants: what a release wrote has to open even
    after a later one corrects a rule.
    """
    try:
        setup = game.setup(data["players"], data["options"])
        schema = setup.game.schema
        position = data["position"]
        for older in range(data["game_version"], schema.version):
            position = schema.upgrades[older](position)
        state: State = schema.of(lambda: game.make_state(setup)).load(position)
        state.movers = Bits(range(state.players)).load(data["to_act"])
        chance = data["chance"]
        state.rng = Rng(bytes.fromhex(chance["key"]), Int(0).load(chance["drawn"]))
        if schema.rebuild:
            schema.rebuild(state)
        if not sealed:
            _try_out(state)
    except Exception as error:
        raise documents.damaged(kind, error) from None
    return state


def _try_out(state: State) -> None:
    state.game.check(state, None)
    for seat in range(state.players):
        state.view(seat)
    if not all(state.legal(seat) for seat in state.to_act):
        raise documents.Unreadable(say("damage-stuck"))
