"""Finds the programs that the checks use."""

import os
import re
import shutil
import sys
from pathlib import Path

_CHROMIUMS = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
]
_NEWEST_MINOR = 30


def find_chromium() -> str | None:
    names = [os.environ.get("GAMENIGHT_CHROMIUM", ""), *_CHROMIUMS]
    return next(filter(None, map(shutil.which, names)), None)


def find_headless_shell() -> str | None:
    """Chromium without its windows, which takes two thirds of the time. It has no notifications."""
    return shutil.which("chromium-headless-shell")


def find_firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def find_webkit() -> str | None:
    """WebKitGTK's WebDriver. It has no headless mode, so it needs a virtual display."""
    return shutil.which("xvfb-run") and shutil.which("WebKitWebDriver")


def find_postgresql() -> Path | None:
    """The folder of PostgreSQL's server programs. Debian keeps them off the PATH."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    return next((Path(program).resolve().parent for program in found if program), None)


def newest_python() -> str | None:
    """The newest Python of pyenv or on the PATH, if it is newer than this one."""
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    found = {}
    for minor in range(_NEWEST_MINOR):
        program = shutil.which(f"python3.{minor}")
        if program and pyenv not in Path(program).parents:
            found[minor] = program
    for path in pyenv.glob("versions/*/bin/python"):
        if version := re.fullmatch(r"3\.(\d+)\.\d+", path.parents[1].name):
            found[int(version[1])] = str(path)
    return found[max(found)] if found and max(found) > sys.version_info.minor else None
