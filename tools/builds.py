"""The builds that `./run` starts: one folder for each state of the source, never changed again.

Its `plain` package is ready in seconds. `compiled` appears beside it whole, by a rename, so a
process that starts at any moment finds one or the other, and a running one is never disturbed.

    python -m tools.builds FOLDER [PARENT]

compiles one, and gives up when the process PARENT ends.
"""

import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from tools import compile
from tools.environment import (
    REQUIREMENTS,
    ROOT,
    SOURCES,
    TEMPLATE,
    Environment,
    fingerprint,
    locked,
    say,
)

KEPT = 5
"""The latest builds stay, since a server may still be running on one."""
SMOKE_TEST = """
import gamenight
from gamenight.core.installed import built_in_ids
for game in built_in_ids():
    state = gamenight.load(game).new(seed=0)
    gamenight.bot("hard", simulations=2).choose(state, state.to_act[0])
"""
PLAIN_FOR_NOW = "They run as plain Python, several times slower."


class Build:
    def __init__(self, venv: Environment, name: str | None = None) -> None:
        self.venv, self.work = venv, venv.folder / "build"
        self.folder = venv.folder / "builds" / (name or fingerprint(SOURCES)[:12])
        self.plain, self.compiled = self.folder / "plain", self.folder / "compiled"
        self.failure = self.folder / "failed.log"

    @property
    def wants_compiling(self) -> bool:
        skipped = self.failure.exists() or os.environ.get("GAMENIGHT_PLAIN")
        return not self.compiled.exists() and not skipped

    def make_client(self) -> None:
        command = [self.venv.python, "-m", "tools.client", str(self.work / "web")]
        self.venv.step("client", "", command, fingerprint(["web", "tools/client.py"]))

    def make_plain(self) -> None:
        """If the engines' source is as it was last compiled, that build is ready at once too."""
        if not self.plain.exists():
            draft = _fresh(self.folder / "plain.part")
            caches = shutil.ignore_patterns("__pycache__", "*.so")
            shutil.copytree(ROOT / "src" / "gamenight", draft / "gamenight", ignore=caches)
            shutil.copytree(self.work / "web" / "dist", draft / "gamenight" / "client")
            shutil.copytree(ROOT / TEMPLATE, draft / "gamenight" / "template", ignore=caches)
            draft.rename(self.plain)
            with suppress(TimeoutError), locked("compile", patience=0):
                if self.venv.is_done("compiled", self._engines()):
                    self._publish()
        self.folder.touch()
        for old in sorted(self.folder.parent.iterdir(), key=os.path.getmtime)[:-KEPT]:
            shutil.rmtree(old, ignore_errors=True)
        self._offer()

    def compile(self) -> None:
        with locked("set-up"):
            self.venv.install(None, "")
        with locked("compile", waiting="Another ./run is compiling the engines; waiting for it."):
            if not self.wants_compiling:
                return
            if not self.venv.is_done("compiled", self._engines()) and not self._run_mypyc():
                return
            self._publish()
        say("The engines are compiled.")

    def _run_mypyc(self) -> bool:
        setuptools, mypy = (self.venv.pip("--no-compile", name) for name in compile.NEEDS)
        with locked("set-up"):
            self.venv.step("setuptools", "", setuptools, fingerprint(REQUIREMENTS))
        if not compile.has_compiler():
            say(f"There is no C compiler with Python's headers for the engines. {PLAIN_FOR_NOW}")
            return False
        with locked("set-up"):
            self.venv.step("mypy", "", mypy, fingerprint(REQUIREMENTS))
        done, work = self.venv.folder / "compiled.done", self.work / "compiled"
        done.unlink(missing_ok=True)
        for resuming in (True, False) if work.exists() else (False,):
            if not resuming:  # an interrupted compiler may have left half a file
                shutil.rmtree(work, ignore_errors=True)
            try:
                compile.compile_into(work, [], self.plain / "gamenight", _show)
                smoke = [sys.executable, "-c", SMOKE_TEST]
                subprocess.run(smoke, cwd=work, check=True, capture_output=True, text=True)
            except subprocess.CalledProcessError as failure:
                if failure.returncode in (-signal.SIGINT, -signal.SIGTERM):
                    return False
                said = f"{failure.output}\n{failure.stderr or ''}"
            else:
                done.write_text(self._engines())
                return True
        self.failure.write_text(said, encoding="utf-8")
        say(f"The engines did not compile. {PLAIN_FOR_NOW} Delete {self.failure} to try again.")
        return False

    def _engines(self) -> str:
        """A fingerprint of all the Python that compiled code can depend on."""
        package = self.plain / "gamenight"
        files = [
            path for part in (*compile.HOT, "games") for path in package.glob(f"{part}/**/*.py")
        ]
        return fingerprint(sorted(map(str, files)), package) + fingerprint(
            [*REQUIREMENTS, "tools/compile.py"]
        )

    def _publish(self) -> None:
        draft, work = _fresh(self.folder / "compiled.part"), self.work / "compiled"
        shutil.copytree(self.plain / "gamenight", draft / "gamenight")
        for library in compile.libraries(work):
            shutil.copy(library, draft / library.relative_to(work))
        draft.rename(self.compiled)

    def _offer(self) -> None:
        """Let the environment's own Python import the latest build, for a user's scripts."""
        packages = self.venv.site_packages
        lines = (os.path.relpath(path, packages) for path in (self.compiled, self.plain))
        (packages / "gamenight.pth").write_text("\n".join(lines))
        for installed in packages.glob("gamenight-*.dist-info"):  # which would come first
            shutil.rmtree(packages / "gamenight", ignore_errors=True)
            shutil.rmtree(installed)


def _fresh(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    return folder


def _show(done: int, total: int) -> None:
    say(f"Compiling the engines: {done} of {total} parts.")


def _follow(parent: int) -> None:
    """Ends our compilers too: we lead a process group of our own."""
    while os.getppid() == parent:
        time.sleep(0.5)
    os.killpg(0, signal.SIGTERM)


if __name__ == "__main__":
    if sys.argv[2:] and os.name != "nt":
        os.nice(19)
        os.setpgid(0, 0)
        threading.Thread(target=_follow, args=[int(sys.argv[2])], daemon=True).start()
    with suppress(KeyboardInterrupt):
        Build(Environment(".venv"), sys.argv[1]).compile()
