"""Saved states: readable, versioned JSON."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from gamenight.core.errors import GameError
from gamenight.core.formats import documents
from gamenight.core.formats.fields import Bits, Int, Object
from gamenight.core.rng import Rng
from gamenight.core.rules.state import State

KIND = "save"
VERSION = 1


def snapshot(state: State) -> dict[str, Any]:
    """All that changes from move to move."""
    return {
        "to_act": list(state.to_act),
        "chance": {"key": state.rng.key.hex(), "drawn": state.rng.drawn},
        "position": Object(object, state.game.schema.fields).save(state),
    }


def header(state: State) -> dict[str, Any]:
    """All that never changes."""
    return {
        "game": state.game.id,
        "game_version": state.game.schema.version,
        "players": state.players,
        "options": state.options,
    }


def dumps(state: State) -> str:
    return documents.compact(documents.seal(KIND, VERSION, header(state) | snapshot(state)))


def loads(game: Any, text: str) -> State:
    document = documents.read(KIND, VERSION, text)
    if document.get("game") != game.id:
        raise GameError(f"This save is of {document.get('game')!r:.40}, not of {game.id!r}.")
    documents.check_version(KIND, document.get("game_version"), game.schema.version)
    return restore(game, document, KIND, sealed=documents.verify(KIND, document))


def restore(game: Any, data: Mapping[str, Any], kind: str, sealed: bool) -> State:
    """The state for a header and a snapshot.

    Only unsealed data must pass the invariants: what a release wrote has to open even
    after a later one corrects a rule.
    """
    schema = game.schema
    try:
        position = data["position"]
        for older in range(data["game_version"], schema.version):
            position = schema.upgrades[older](position)
        setup = game.setup(data["players"], data["options"])
        state: State = Object(lambda: game.make_state(setup), schema.fields).load(position)
        state.movers = Bits(range(state.players)).load(data["to_act"])
        chance = data["chance"]
        state.rng = Rng(bytes.fromhex(chance["key"]), Int(0).load(chance["drawn"]))
        if schema.rebuild:
            schema.rebuild(state)
        if not sealed:
            _try_out(state)
    except KeyError as error:
        raise documents.damaged(kind, f"{error} is missing") from None
    except Exception as error:
        raise documents.damaged(kind, error) from None
    return state


def _try_out(state: State) -> None:
    state.game.check(state, None)
    for seat in range(state.players):
        state.view(seat)
    if not all(state.legal(seat) for seat in state.to_act):
        raise ValueError("a seat is to act but has no legal move")
