"""Builds gamenight if its source has changed, then starts it. `./run` calls this."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from tools import client
from tools.builds import Build
from tools.environment import REQUIREMENTS, ROOT, Environment, fingerprint, libraries, locked, say

NEED_SPEED = {"appraise", "balance", "bench", "compare", "price", "simulate", "tournament", "train"}
CAN_WAIT = "pywebpush"
"""It is a quarter of pip's time, so a server starts without it and the compiling installs it."""


def serves(arguments: list[str]) -> bool:
    name = arguments[0] if arguments and not arguments[0].startswith("-") else "serve"
    return name == "serve" and not {"--help", "--version"} & set(arguments)


def extras_for(arguments: list[str]) -> list[str]:
    """The optional libraries that this command line is going to need."""
    words = " ".join([*arguments, os.environ.get("GAMENIGHT_DB", "")])
    wanted = {
        "report": arguments[:1] == ["report"],
        "experiments": arguments[:1] in (["compare"], ["appraise"], ["price"], ["balance"]),
        "train": arguments[:1] == ["train"],
        "parquet": any(word.lower().endswith(".parquet") for word in arguments),
        "cluster": any(word.partition("=")[0] == "--cluster" for word in arguments),
        "peers": "--peers" in arguments,
        "postgres": "postgresql://" in words or "postgres://" in words,
    }
    return [extra for extra, needed in wanted.items() if needed]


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
            if serves(arguments) and build.wants_compiling and not venv.is_done("base", pinned):
                first = [name for name in libraries(None) if not name.startswith(CAN_WAIT)]
                install = venv.pip("--no-compile", *first)
                venv.step("first", "Installing the libraries", install, pinned)
            else:
                venv.install(None, "Installing the libraries")
            for extra in extras_for(arguments):
                venv.install(extra, f"Installing the {extra} libraries")
            if web:
                say("Building the web client")
                web.result()
        build.make_plain()
    return build


def main(arguments: list[str]) -> None:
    build = set_up(arguments)
    name = "".join(arguments[:1])
    compiler = [build.venv.python, "-m", "tools.builds", build.folder.name]
    if build.wants_compiling and not {"--help", "--version"} & set(arguments):
        if name in NEED_SPEED:
            say(f"`{name}` needs the compiled engines, so it waits: about two minutes, once.")
            subprocess.call(compiler, cwd=ROOT)
        elif serves(arguments):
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
