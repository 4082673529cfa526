"""Builds and installs gamenight if its source has changed, then starts it. `./run` calls this."""

import os
import subprocess
import sys
import tomllib

from tools.environment import REQUIREMENTS, ROOT, SOURCES, Environment, fingerprint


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


def main(arguments: list[str]) -> None:
    venv = Environment(".venv")
    for extra in (None, *extras_for(arguments)):
        title = f"Installing the {extra} libraries" if extra else "Installing the libraries"
        venv.step(extra or "base", title, venv.pip(*libraries(extra)), fingerprint(REQUIREMENTS))
    venv.step(
        "package",
        "Building the web client and the engines (a few minutes, the first time)",
        venv.pip("--no-deps", "--force-reinstall", "."),
        fingerprint(SOURCES),
        {"GAMENIGHT_BUILD_DIR": str(venv.folder / "build")},
    )
    os.chdir(os.environ.get("GAMENIGHT_CALLED_FROM", "."))
    command = [venv.python, "-m", "gamenight", *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(venv.python, command)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
