"""Builds gamenight if its source has changed, then starts it. `./run` calls this."""

import os
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor

from tools import client
from tools.builds import Build
from tools.environment import REQUIREMENTS, ROOT, Environment, fingerprint, locked, say

NEED_SPEED = {"appraise", "balance", "bench", "compare", "simulate", "tournament", "train"}


def extras_for(arguments: list[str]) -> list[str]:
    """The optional libraries that this command line is going to need."""
    words = " ".join([*arguments, os.environ.get("GAMENIGHT_DB", "")])
    wanted = {
        "report": arguments[:1] == ["report"],
        "experiments": arguments[:1] in (["compare"], ["appraise"], ["balance"]),
        "train": arguments[:1] == ["train"],
        "parquet": any(word.lower().endswith(".parquet") for word in arguments),
        "cluster": any(word.partition("=")[0] == "--cluster" for word in arguments),
        "peers": "--peers" in arguments,
        "postgres": "postgresql://" in words or "postgres://" in words,
    }
    return [extra for extra, needed in wanted.items() if needed]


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


def set_up(arguments: list[str]) -> Build:
    """The libraries and the web client, side by side. The engines are not compiled yet."""
    with locked("set-up", waiting="Another ./run is setting gamenight up; waiting for it."):
        venv = Environment(".venv")
        build, pinned = Build(venv), fingerprint(REQUIREMENTS)
        with ThreadPoolExecutor(1) as beside:
            if not build.plain.exists() and not client.has_node():
                venv.step("node", "Installing Node.js", venv.pip(client.NODE_WHEEL), pinned)
                os.environ["PATH"] = os.pathsep.join([str(venv.scripts), os.environ["PATH"]])
            web = None if build.plain.exists() else beside.submit(build.make_client)
            for extra in (None, *extras_for(arguments)):
                title = f"Installing the {extra} libraries" if extra else "Installing the libraries"
                venv.step(
                    extra or "base", title, venv.pip("--no-compile", *libraries(extra)), pinned
                )
            if web:
                say("Building the web client")
                web.result()
        build.make_plain()
    return build


def main(arguments: list[str]) -> None:
    build = set_up(arguments)
    name = arguments[0] if arguments and not arguments[0].startswith("-") else "serve"
    compiler = [build.venv.python, "-m", "tools.builds", build.folder.name]
    if build.wants_compiling and not {"--help", "--version"} & set(arguments):
        if name in NEED_SPEED:
            say(f"`{name}` needs the compiled engines, so it waits: about two minutes, once.")
            subprocess.call(compiler, cwd=ROOT)
        elif name == "serve":
            say("You can play at once. The engines compile meanwhile, and make the bots stronger.")
            lowly = getattr(subprocess, "IDLE_PRIORITY_CLASS", 0)
            subprocess.Popen(
                [*compiler, str(os.getpid())],
                cwd=ROOT,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                creationflags=lowly,
            )
    paths = [str(build.compiled), str(build.plain), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    os.environ["GAMENIGHT_COMPILED"] = str(build.compiled)
    os.chdir(os.environ.get("GAMENIGHT_CALLED_FROM", "."))
    command = [build.venv.python, "-m", "gamenight", *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(build.venv.python, command)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
