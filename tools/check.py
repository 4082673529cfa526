"""Installs what the checks need, and runs them all. `./test` calls this.

With arguments, it runs only pytest, on the compiled build, and passes them on.
"""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path

from tools import client
from tools.environment import REQUIREMENTS, ROOT, SOURCES, Environment, fingerprint
from tools.programs import find_chromium, find_postgresql, newest_python
from tools.run import libraries

ENGINE_TESTS = ["tests/core", "tests/games", "tests/conformance"]
PLAIN = {"PYTHONPATH": str(ROOT / "src")}
PYTEST = [
    "-m",
    "pytest",
    "-q",
    "-n",
    "auto",
    "--dist",
    "worksteal",
    "--durations=8",
    "--timeout=420",
]


class Checks:
    def __init__(self) -> None:
        self.failed: list[str] = []
        self.left_out: list[str] = []

    def run(self, title: str, *command: str, env: Mapping[str, str] = {}, cwd: Path = ROOT) -> None:
        print(f"\n== {title}", flush=True)
        started = time.monotonic()
        program = shutil.which(command[0]) or command[0]
        if subprocess.call([program, *command[1:]], cwd=cwd, env={**os.environ, **env}):
            self.failed.append(title)
        print(f"== {title}: {time.monotonic() - started:.0f} s", flush=True)

    def needing(self, find: Callable[[], object], packages: list[str], tests: str) -> list[str]:
        """Find a program or install it from Debian; else give pytest's flag to leave tests out."""
        if not find() and shutil.which("apt-get") and os.geteuid() == 0:
            print(f"Installing {' and '.join(packages)}", flush=True)
            quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
            for command in (["update"], ["install", "-y", "--no-install-recommends", *packages]):
                subprocess.call(["apt-get", "-qq", *command], env=quiet, stdout=subprocess.DEVNULL)
        if find():
            return []
        self.left_out.append(f"{tests}, as {packages[0]} is not installed")
        return [f"--ignore={tests}"]


def set_up() -> Environment:
    venv = Environment(".venv-test")
    wanted = [
        *libraries(None),
        *libraries("dev"),
        *([] if client.has_node() else [client.NODE_WHEEL]),
    ]
    install = venv.pip("--no-compile", *wanted)  # most of their modules are never imported
    venv.step("dev", "Installing the libraries", install, fingerprint(REQUIREMENTS))
    os.environ["PATH"] = os.pathsep.join([str(venv.scripts), os.environ["PATH"]])
    for leak in ("PYTHONDONTWRITEBYTECODE", "PYTHONPATH", "GAMENIGHT_WEB", "GAMENIGHT_DB"):
        os.environ.pop(leak, None)
    npm = [shutil.which("npm") or "npm", "--prefix", "web", "ci", "--no-audit", "--no-fund"]
    lock = fingerprint(["web/package-lock.json"]) if (client.WEB / "node_modules").exists() else ""
    venv.step("npm", "Installing the web tools", npm, lock)
    dist, sources = venv.folder / "dist", fingerprint(SOURCES)
    if not venv.is_done("built", sources):
        shutil.rmtree(dist, ignore_errors=True)
    build = [venv.python, "-m", "build", "--outdir", str(dist)]
    cache = {"GAMENIGHT_BUILD_DIR": str(venv.folder / "build")}
    venv.step("built", "Building an sdist, and a wheel from it", build, sources, cache)
    install = venv.pip("--no-deps", "--force-reinstall", *map(str, dist.glob("*.whl")))
    venv.step("package", "Installing the wheel", install, sources)
    return venv


def lint(checks: Checks) -> None:
    checks.run("ruff", "ruff", "check", ".")
    checks.run("ruff format", "ruff", "format", "--check", ".")
    checks.run("mypy --strict", "mypy", "src", "tools", "benchmarks", "examples")
    checks.run("import layers", "lint-imports", env=PLAIN)
    checks.run("web types", "python", "-m", "tools.webtypes")
    checks.run("Biome and tsc", "npm", "run", "--silent", "check", cwd=client.WEB)


def test_plain(checks: Checks, venv: Environment) -> None:
    checks.run("engine tests, plain", venv.python, *PYTEST, *ENGINE_TESTS, env=PLAIN)
    if python := newest_python():
        newest = Environment(".venv-newest", python)
        needs = newest.pip(
            "mypy-extensions", "pytest", "pytest-xdist", "pytest-timeout", "hypothesis"
        )
        newest.step("dev", "Installing pytest", needs, fingerprint(REQUIREMENTS))
        title = "engine tests, plain, on the newest Python"
        some = ["-k", "not random_game or 2p"]  # the rest differ only in the player count
        checks.run(title, newest.python, *PYTEST, *ENGINE_TESTS, *some, env=PLAIN)


def main(arguments: list[str]) -> None:
    venv, checks = set_up(), Checks()
    ignored = checks.needing(find_chromium, ["chromium", "fonts-dejavu-core"], "tests/browser")
    ignored += checks.needing(find_postgresql, ["postgresql"], "tests/postgresql")
    if not arguments:
        lint(checks)
        test_plain(checks, venv)
        checks.run("the lowest versions of the libraries", venv.python, "-m", "tools.floors")
    checks.run("tests, on the built wheel", venv.python, *PYTEST, *ignored, *arguments)
    for tests in checks.left_out:
        print(f"\n!!!!!!!! LEFT OUT: {tests} !!!!!!!!")
    if checks.failed or (checks.left_out and os.environ.get("CI")):
        sys.exit(f"\nFAILED: {'; '.join(checks.failed or ['CI may leave no tests out'])}")
    print("\nAll checks passed" + (", but for those left out." if checks.left_out else "."))


if __name__ == "__main__":
    main(sys.argv[1:])
