"""A virtual environment that is set up step by step, each step only when its inputs changed."""

import hashlib
import os
import re
import sqlite3
import subprocess
import sys
import time
import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
REQUIREMENTS = ["pyproject.toml", "constraints.txt"]
TEMPLATE = "examples/high-bid"
"""What `gamenight new-game` copies."""
SOURCES = [*REQUIREMENTS, "src", "tools", "web", TEMPLATE]
_NOT_SOURCE = {"__pycache__", "node_modules", "dist"}
_LOG_LINES = 40


def say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


@contextmanager
def locked(name: str, waiting: str = "", patience: float = float("inf")) -> Iterator[None]:
    """One process at a time. SQLite's lock works on every system, and ends with its holder."""
    (ROOT / "build").mkdir(exist_ok=True)
    deadline = time.monotonic() + patience
    with closing(sqlite3.connect(ROOT / "build" / f"{name}.lock", timeout=0.2)) as lock:
        while not lock.in_transaction:
            try:
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorname != "SQLITE_BUSY":
                    raise
                if time.monotonic() > deadline:
                    raise TimeoutError from None
                if waiting:
                    say(waiting)
                waiting = ""
        yield


def fingerprint(names: Iterable[str], within: Path | None = None) -> str:
    """Of these files and folders, and of where they are: at all, or else `within` a folder."""
    digest = hashlib.sha256()
    for name in names:
        files = [ROOT / name] if (ROOT / name).is_file() else []
        for folder, inner, leaves in os.walk(ROOT / name):
            inner[:] = sorted(set(inner) - _NOT_SOURCE)
            files += [Path(folder, leaf) for leaf in sorted(leaves) if not leaf.endswith(".gen.ts")]
        for file in files:
            place = file.relative_to(within) if within else file
            digest.update(str(place).encode() + file.read_bytes())
    return digest.hexdigest()


def libraries(extra: str | None) -> list[str]:
    """What pyproject.toml asks for, read here so that installing it needs no build."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    found = []
    for name in project["optional-dependencies"][extra] if extra else project["dependencies"]:
        if name.startswith("gamenight["):
            found += [n for inner in name[10:-1].split(",") for n in libraries(inner.strip())]
        else:
            found.append(name)
    return found


def _minor_version(python: str) -> str:
    ask = [python, "-I", "-S", "-c", "import sys; print(*sys.version_info[:2], sep='.')"]
    return subprocess.check_output(ask, text=True, stderr=subprocess.DEVNULL).strip()


class Environment:
    """It keeps the Python that made it, whichever runs this, unless `python` names another.

    So switching Pythons costs neither the builds nor what the user has installed. It is made
    again, empty, once that Python is gone or has become another minor version.
    """

    def __init__(self, name: str, python: str | None = None) -> None:
        self.folder = ROOT / name
        self.scripts = self.folder / ("Scripts" if os.name == "nt" else "bin")
        self.python = str(self.scripts / ("python.exe" if os.name == "nt" else "python"))
        if not self._is_sound(python):
            make = [python or sys.executable, "-m", "venv", "--clear", str(self.folder)]
            self.step("made", "Making a virtual environment", make, "")

    @property
    def site_packages(self) -> Path:
        if os.name == "nt":
            return self.folder / "Lib" / "site-packages"
        return next(self.folder.glob("lib/*/site-packages"))

    def _is_sound(self, wanted: str | None) -> bool:
        try:
            (self.folder / "made.done").stat()
            settings = (self.folder / "pyvenv.cfg").read_text(encoding="utf-8")
            made = re.findall(r"^version = (\d+\.\d+)", settings, re.MULTILINE)
            return all([_minor_version(each)] == made for each in (self.python, wanted) if each)
        except (OSError, subprocess.CalledProcessError):
            return False

    def pip(self, *arguments: str) -> list[str]:
        pinned = ["--constraint", str(ROOT / "constraints.txt"), "--disable-pip-version-check"]
        return [self.python, "-m", "pip", "install", *pinned, *arguments]

    def install(self, extra: str | None, title: str) -> None:
        command = self.pip("--no-compile", *libraries(extra))
        self.step(extra or "base", title, command, fingerprint(REQUIREMENTS))

    def is_done(self, key: str, inputs: str) -> bool:
        stamp = self.folder / f"{key}.done"
        return bool(inputs) and stamp.exists() and stamp.read_text() == inputs

    def step(
        self, key: str, title: str, command: Sequence[str], inputs: str, env: Mapping[str, str] = {}
    ) -> None:
        """Run a command behind a line of progress, unless it last ran on the same inputs.

        With no title it runs in silence, beside something else.
        """
        if self.is_done(key, inputs):
            return
        stamp = self.folder / f"{key}.done"
        stamp.unlink(missing_ok=True)
        started = time.monotonic()

        def show(text: str) -> None:
            print(text if title else "", end="", file=sys.stderr, flush=True)

        show(f"{title} ")
        with subprocess.Popen(
            command,
            cwd=ROOT,
            env={**os.environ, **env},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as process:
            while True:
                try:
                    output = process.communicate(timeout=2)[0].decode(errors="replace")
                    break
                except subprocess.TimeoutExpired:
                    show(".")
        if process.returncode:
            sys.exit("\n".join(["failed:", *output.splitlines()[-_LOG_LINES:]]))
        show(f" {time.monotonic() - started:.0f} s\n")
        stamp.write_text(inputs)
