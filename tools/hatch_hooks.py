"""Adds the web client, the compiled engines and `new-game`'s template to a wheel, and lists games.

They are built in a temporary folder, or in GAMENIGHT_BUILD_DIR to make the next build quick,
so no built file lands in the checkout. GAMENIGHT_PLAIN=1 leaves the engines uncompiled.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools import client, compile
from tools.environment import TEMPLATE

NEEDS = [*compile.NEEDS, "fluent-runtime>=0.4", "pydantic>=2.7"]


class Games(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        folders = sorted(Path(self.root).glob("src/gamenight/games/*/__init__.py"))
        names = [path.parent.name for path in folders]
        points = {name.replace("_", "-"): f"gamenight.games.{name}:GAME" for name in names}
        metadata["entry-points"] = {"gamenight.games": points}


class Build(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        return NEEDS if client.has_node() else [*NEEDS, client.NODE_WHEEL]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = TemporaryDirectory()
        if version == "editable":
            return
        folder = Path(os.environ.get("GAMENIGHT_BUILD_DIR") or self._scratch.name).resolve()
        include = build_data["force_include"]
        self.app.display_info("gamenight: building the web client")
        include[str(client.build_in(folder / "web"))] = "gamenight/client"
        include[str(Path(self.root, TEMPLATE))] = "gamenight/template"
        for cache in compile.check_content(folder / "content"):
            include[str(cache)] = cache.relative_to(folder / "content").as_posix()
        if os.environ.get("GAMENIGHT_PLAIN") or not compile.has_compiler():
            self.app.display_warning("gamenight: not compiling, so the engines run as plain Python")
            return
        self.app.display_info("gamenight: compiling the engines")
        for library in compile.compile_into(folder / "compiled", []):
            include[str(library)] = library.relative_to(folder / "compiled").as_posix()
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
