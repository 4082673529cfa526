"""Compiles the engines with mypyc.

    python tools/compile.py [GAME ...]

mirrors the package into build/compiled and compiles it there, only the named games if any
are given. Run it with PYTHONPATH=build/compiled. A second run redoes only what changed.
"""

import filecmp
import os
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
HOT = {
    "core": [
        "abilities/ability",
        "columns",
        "critic",
        "general_strategy",
        "network",
        "rng",
        "rules/bits",
        "rules/seen",
        "rules/state",
        "strategy",
        "things",
    ],
    "bots": ["baseline", "lockstep", "playouts", "rehearsal", "search", "tree"],
}
HOT_IN_A_GAME = ["engine", "strategy"]
NEEDS = ["setuptools>=75", "mypy~=2.5.0"]
_MARK = "one part is compiled"

SETUP = """
from mypyc.build import mypycify
from setuptools import setup
from setuptools.command.build_ext import build_ext

class Counting(build_ext):
    def build_extension(self, module):
        super().build_extension(module)
        if module.name.endswith("__mypyc"):
            print("\\n{mark}", flush=True)

groups = {groups!r}
modules = mypycify(
    ["--follow-imports=silent", *(path for paths, _ in groups for path in paths)],
    separate=groups, opt_level="2", debug_level="0",
)
setup(name="gamenight", packages=[], ext_modules=modules, cmdclass=dict(build_ext=Counting))
"""


def has_compiler() -> bool:
    """Whether a C extension can be built here: that takes a compiler and Python's headers."""
    probe = "import setuptools as s; s.setup(name='p', ext_modules=[s.Extension('p', ['p.c'])])"
    with TemporaryDirectory() as folder:
        Path(folder, "p.c").write_text(
            "#include <Python.h>\nPyMODINIT_FUNC PyInit_p(void) { return 0; }\n"
        )
        command = [sys.executable, "-c", probe, "build_ext"]
        return subprocess.run(command, cwd=folder, capture_output=True, check=False).returncode == 0


def groups(package: Path, games: list[str]) -> list[tuple[list[str], str]]:
    """A library each for the core, the search and every game, so they compile side by side."""
    found = {part: [package / part / f"{name}.py" for name in HOT[part]] for part in HOT}
    for game in sorted((package / "games").iterdir()):
        if not games or game.name.replace("_", "-") in games or game.name in games:
            found[game.name] = [
                path
                for folder in HOT_IN_A_GAME
                for path in sorted((game / folder).glob("*.py"))
                if path.name != "__init__.py"
            ]
    return [
        ([path.relative_to(package.parent).as_posix() for path in paths], f"gamenight._{name}")
        for name, paths in found.items()
        if paths
    ]


def mirror(source: Path, target: Path) -> None:
    """Make `target` hold the files of `source`, leaving alone those that it already has."""
    for path in source.rglob("*"):
        copy = target / path.relative_to(source)
        if path.is_file() and "__pycache__" not in path.parts:
            if copy.exists() and filecmp.cmp(path, copy, shallow=False):
                continue
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
    for copy in list(target.rglob("*.py")):
        if not (source / copy.relative_to(target)).exists():
            for stale in copy.parent.glob(f"{copy.stem}.*"):
                stale.unlink()


def check_content(folder: Path) -> list[Path]:
    """Check each game's content in a copy of the package, and return the caches that this made."""
    mirror(ROOT / "src" / "gamenight", folder / "gamenight")
    code = "import gamenight.core.installed as i; [i.find(g).content() for g in i.built_in_ids()]"
    subprocess.run([sys.executable, "-c", code], cwd=folder, check=True)
    return list(folder.glob("gamenight/games/*/__pycache__/content.cache"))


def compile_into(
    folder: Path,
    games: list[str],
    source: Path = ROOT / "src" / "gamenight",
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> list[Path]:
    """Compile a copy of the package in `folder`, and return the libraries."""
    mirror(source, folder / "gamenight")
    parts = groups(folder / "gamenight", games)
    (folder / "setup.py").write_text(SETUP.format(groups=parts, mark=_MARK))
    cache = folder / ".mypy_cache"
    resuming = cache.exists()
    try:
        _build(folder, len(parts), progress)
    except subprocess.CalledProcessError as failure:
        if not resuming or failure.returncode < 0:  # a signal means that somebody stopped it
            raise
        shutil.rmtree(cache)  # mypyc can crash on its cache where a clean build passes
        _build(folder, len(parts), progress)
    return libraries(folder)


def _build(folder: Path, parts: int, progress: Callable[[int, int], None]) -> None:
    jobs = str(os.cpu_count() or 1)
    command = [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace", "--parallel", jobs]
    said, done = "", 0
    progress(done, parts)
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
    ) as compiler:
        for line in compiler.stdout or ():
            if _MARK in line:
                progress(done := done + 1, parts)
            else:
                said += line
    if compiler.returncode:
        failure = subprocess.CalledProcessError(compiler.returncode, command, said)
        failure.add_note(said)
        raise failure


def libraries(folder: Path) -> list[Path]:
    return list((folder / "gamenight").rglob(f"*{sysconfig.get_config_var('EXT_SUFFIX')}"))


if __name__ == "__main__":
    try:
        compile_into(ROOT / "build" / "compiled", sys.argv[1:])
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.output)
