"""Installs what the checks need, and runs them. `./test` calls this.

`--all` adds what is slow and seldom breaks: other versions of Python and of the libraries, PyTorch,
fresh installs, other browsers, and the tests' remaining games and sizes. With `--game ID`, it runs
that game's own tests on the plain source, with no build. With other arguments, it runs only pytest,
on the compiled build, and passes them on.
"""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryFile

from tools import client
from tools.environment import REQUIREMENTS, ROOT, SOURCES, Environment, fingerprint, libraries
from tools.programs import (
    find_chromium,
    find_firefox,
    find_headless_shell,
    find_postgresql,
    find_webkit,
    newest_python,
)

ENGINE_TESTS = ["tests/core", "tests/games", "tests/conformance"]
ENGINE_TESTS_NEED = ["pytest", "pytest-xdist", "pytest-timeout", "hypothesis", "grimp"]
COMPILED_ONLY = [
    *("well_played", "each_value_is_refused", "all_modules_together", "a_random_set"),
    *("random_variant", "random_abilities", "test_rulebooks", "test_designing", "every_language"),
]
"""Long searches for a fault that would be the same fault in plain Python."""
PLAIN = {"PYTHONPATH": str(ROOT / "src")}
TORCH = ["torch==2.13.0", "sb3-contrib"]
"""Where pip would fetch gigabytes, point it to the CPU build."""
PYTEST = [
    "-m",
    "pytest",
    "-q",
    "-n",
    str((os.cpu_count() or 1) + 1),  # many tests spend their time waiting for a server
    "--dist",
    "worksteal",
    "--durations=12",
    "--timeout=420",
]


def install_missing(find: Callable[[], object], packages: list[str]) -> None:
    if not find() and shutil.which("apt-get") and os.geteuid() == 0:
        print(f"Installing {' and '.join(packages)}", flush=True)
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        for command in (["update"], ["install", "-y", "--no-install-recommends", *packages]):
            subprocess.call(["apt-get", "-qq", *command], env=quiet, stdout=subprocess.DEVNULL)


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

    def run_beside(self, title: str, *command: str) -> Callable[[], None]:
        """Start a check that keeps only one core busy. What this gives waits, and then reports."""
        output = TemporaryFile("w+", errors="replace")  # noqa: SIM115 - `report` closes it
        process = subprocess.Popen(command, cwd=ROOT, stdout=output, stderr=subprocess.STDOUT)

        def report() -> None:
            if process.wait():
                self.failed.append(title)
            with output:
                output.seek(0)
                print(f"\n== {title}\n{output.read()}", flush=True)

        return report

    def needing(self, find: Callable[[], object], packages: list[str], tests: str) -> list[str]:
        """Find a program or install it from Debian; else give pytest's flag to leave tests out."""
        install_missing(find, packages)
        if find():
            return []
        self.left_out.append(f"{tests}, as {packages[0]} is not installed")
        return [f"--ignore={tests}"]


def set_up() -> Environment:
    venv, pinned = Environment(".venv-test"), fingerprint(REQUIREMENTS)
    node = [] if client.has_node() else [client.NODE_WHEEL]
    venv.step("uv", "Installing uv", venv.pip("uv"), pinned)
    install = uv(venv, venv, *libraries(None), *libraries("dev"), *node)
    venv.step("dev", "Installing the libraries", install, pinned)
    os.environ["PATH"] = os.pathsep.join([str(venv.scripts), os.environ["PATH"]])
    for leak in ("PYTHONDONTWRITEBYTECODE", "PYTHONPATH", "GAMENIGHT_WEB", "GAMENIGHT_DB"):
        os.environ.pop(leak, None)
    npm = [shutil.which("npm") or "npm", "--prefix", "web", "ci", "--no-audit", "--no-fund"]
    lock = fingerprint(["web/package-lock.json"]) if (client.WEB / "node_modules").exists() else ""
    venv.step("npm", "Installing the web tools", npm, lock)
    return venv


def uv(venv: Environment, into: Environment, *wanted: str) -> list[str]:
    pinned = ["--constraint", str(ROOT / "constraints.txt")]
    return [venv.python, "-m", "uv", "pip", "install", "--python", into.python, *pinned, *wanted]


def build_wheel(venv: Environment) -> None:
    """From an sdist, so that both are tested."""
    dist, sources = venv.folder / "dist", fingerprint(SOURCES)
    if not venv.is_done("built", sources):
        shutil.rmtree(dist, ignore_errors=True)
    build = [venv.python, "-m", "build", "--installer=uv", "--outdir", str(dist)]
    venv.step("built", "", build, sources, {"GAMENIGHT_BUILD_DIR": str(venv.folder / "build")})


def install_wheel(venv: Environment) -> None:
    wheels = map(str, (venv.folder / "dist").glob("*.whl"))
    install = venv.pip("--no-deps", "--force-reinstall", *wheels)
    venv.step("package", "Installing the wheel", install, fingerprint(SOURCES))


def lint(checks: Checks) -> None:
    checks.run("ruff", "ruff", "check", ".")
    checks.run("ruff format", "ruff", "format", "--check", ".")
    checks.run("mypy --strict", "mypy", "src", "tools", "benchmarks", "examples")
    checks.run("import layers", "lint-imports", env=PLAIN)
    checks.run("messages", "python", "-m", "tools.messages", env=PLAIN)
    checks.run("languages", "python", "-m", "tools.languages", env=PLAIN)
    checks.run("web types", "python", "-m", "tools.webtypes", env=PLAIN)
    checks.run("Biome and tsc", "npm", "run", "--silent", "check", cwd=client.WEB)
    checks.run("the client's unit tests", "npm", "--silent", "test", cwd=client.WEB)


def test_plain(checks: Checks, venv: Environment) -> None:
    """On the newest Python that is here. These and the slow ones run compiled on this one."""
    longest = " or ".join(COMPILED_ONLY)
    runner, some = venv, ["--quick", "-k", f"(not random_game or 2p) and not ({longest})"]
    if python := newest_python():
        runner = Environment(".venv-newest", python)
        needs = [*libraries(None), *ENGINE_TESTS_NEED]
        runner.step("dev", "Installing pytest", uv(venv, runner, *needs), fingerprint(REQUIREMENTS))
    checks.run("engine tests, plain", runner.python, *PYTEST, *ENGINE_TESTS, *some, env=PLAIN)


def test_one_game(venv: Environment, game: str) -> int:
    folder = Path("tests", "games", game.replace("-", "_"))
    if not (ROOT / folder).is_dir():
        sys.exit(f"There are no tests in {folder}. Give --game a game's id, such as kingsburg.")
    chosen = ["-k", f"{folder.name} and not test_bots and not contract or {game}-2p"]
    tests = [str(folder), "tests/conformance/test_every_game.py"]
    return subprocess.call([venv.python, *PYTEST, *tests, *chosen], env={**os.environ, **PLAIN})


def find_programs(checks: Checks, everything: bool) -> list[str]:
    install_missing(find_headless_shell, ["chromium-headless-shell"])
    ignored = checks.needing(find_chromium, ["chromium", "fonts-dejavu-core"], "tests/browser")
    if everything:
        ignored += checks.needing(
            lambda: find_firefox() and find_webkit(),
            ["firefox-esr", "webkit2gtk-driver", "xvfb", "xauth"],
            "tests/browser/test_other_browsers.py",
        )
    return ignored + checks.needing(find_postgresql, ["postgresql"], "tests/postgresql")


def main(arguments: list[str]) -> None:
    venv, checks = set_up(), Checks()
    if arguments[:1] == ["--game"]:
        sys.exit(test_one_game(venv, "".join(arguments[1:2])))
    everything = "--all" in arguments
    arguments = [argument for argument in arguments if argument != "--all"]
    with ThreadPoolExecutor(1) as beside:
        print("Building the wheel meanwhile", flush=True)
        building = beside.submit(build_wheel, venv)
        ignored = find_programs(checks, everything)
        if not arguments:
            lint(checks)
        if everything and not arguments:
            title = "the lowest versions of the libraries"
            report = checks.run_beside(title, venv.python, "-m", "tools.floors")
            test_plain(checks, venv)
            report()
        building.result()
    install_wheel(venv)
    if everything:
        install = venv.pip("--no-compile", *TORCH)
        venv.step("torch", "Installing PyTorch", install, fingerprint(REQUIREMENTS))
    elif not arguments:
        arguments = ["--quick"]
    checks.run("tests, on the built wheel", venv.python, *PYTEST, *ignored, *arguments)
    for tests in checks.left_out:
        print(f"\n!!!!!!!! LEFT OUT: {tests} !!!!!!!!")
    if checks.failed or (checks.left_out and os.environ.get("CI")):
        sys.exit(f"\nFAILED: {'; '.join(checks.failed or ['CI may leave no tests out'])}")
    print("\nAll checks passed" + (", but for those left out." if checks.left_out else "."))


if __name__ == "__main__":
    main(sys.argv[1:])
