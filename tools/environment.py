"""A virtual environment that is set up step by step, each step only when its inputs changed."""

import hashlib
import os
import subprocess
import sys
import time
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
REQUIREMENTS = ["pyproject.toml", "constraints.txt"]
SOURCES = [*REQUIREMENTS, "src", "tools", "web"]
_NOT_SOURCE = {"__pycache__", "node_modules", "dist"}
_LOG_LINES = 40


def fingerprint(names: Iterable[str]) -> str:
    digest = hashlib.sha256()
    for name in names:
        files = [ROOT / name] if (ROOT / name).is_file() else []
        for folder, inner, leaves in os.walk(ROOT / name):
            inner[:] = sorted(set(inner) - _NOT_SOURCE)
            files += [Path(folder, leaf) for leaf in sorted(leaves) if not leaf.endswith(".gen.ts")]
        for file in files:
            digest.update(str(file).encode() + file.read_bytes())
    return digest.hexdigest()


class Environment:
    def __init__(self, name: str, python: str = sys.executable) -> None:
        self.folder = ROOT / name
        self.scripts = self.folder / ("Scripts" if os.name == "nt" else "bin")
        self.python = str(self.scripts / ("python.exe" if os.name == "nt" else "python"))
        if not os.path.exists(self.python) or not (self.folder / "made.done").exists():
            make = [python, "-m", "venv", "--clear", str(self.folder)]
            self.step("made", "Making a virtual environment", make, "")

    def pip(self, *arguments: str) -> list[str]:
        pinned = ["--constraint", str(ROOT / "constraints.txt"), "--disable-pip-version-check"]
        return [self.python, "-m", "pip", "install", *pinned, *arguments]

    def is_done(self, key: str, inputs: str) -> bool:
        stamp = self.folder / f"{key}.done"
        return bool(inputs) and stamp.exists() and stamp.read_text() == inputs

    def step(
        self, key: str, title: str, command: Sequence[str], inputs: str, env: Mapping[str, str] = {}
    ) -> None:
        """Run a command behind a line of progress, unless it last ran on the same inputs."""
        if self.is_done(key, inputs):
            return
        stamp = self.folder / f"{key}.done"
        stamp.unlink(missing_ok=True)
        started = time.monotonic()
        print(f"{title} ", end="", file=sys.stderr, flush=True)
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
                    print(".", end="", file=sys.stderr, flush=True)
        if process.returncode:
            sys.exit("\n".join(["failed:", *output.splitlines()[-_LOG_LINES:]]))
        print(f" {time.monotonic() - started:.0f} s", file=sys.stderr)
        stamp.write_text(inputs)
