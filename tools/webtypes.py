"""Generates the web client's types (*.gen.ts) from the server's and the games' own."""

import json
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec
from typing_extensions import is_typeddict

from gamenight.core.presenting.narration import Kind
from gamenight.core.presenting.presenter import Presenter
from gamenight.core.registry import built_in_ids, load
from gamenight.server import wire

WEB = Path(__file__).resolve().parent.parent / "web"


def schema(types: Mapping[str, Any]) -> dict[str, Any]:
    roots, parts = msgspec.json.schema_components(list(types.values()))
    aliases = {name: root for name, root in zip(types, roots, strict=True) if name not in parts}
    return {"type": "object", "$defs": parts | aliases}


def game_schema(presenter: Presenter[Any]) -> dict[str, Any]:
    """With `GameEvent`, the union of its events, which TypeScript narrows by `kind`."""
    events = {each.__name__: each for each in map(Kind.wire_type, presenter.events.values())}
    whole = schema({**presenter.wire_types, **events})
    if events:
        whole["$defs"]["GameEvent"] = {"anyOf": [{"$ref": f"#/$defs/{name}"} for name in events]}
    return whole


def main() -> None:
    shell = {name: value for name, value in vars(wire).items() if is_typeddict(value)}
    files = {"src/kit/wire.gen.ts": schema(shell)}
    for game in built_in_ids():
        if (WEB / "src" / "games" / game).is_dir():
            files[f"src/games/{game}/types.gen.ts"] = game_schema(load(game).presenter)
    script = ["node", "scripts/types.mjs"]
    subprocess.run(script, input=json.dumps(files), text=True, cwd=WEB, check=True)


if __name__ == "__main__":
    main()
