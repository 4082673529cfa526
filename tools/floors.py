"""Runs a smoke test on the lowest version of each library that pyproject.toml allows.

python -m tools.floors
"""

import os
import subprocess
import sys

from tools.environment import ROOT, libraries

EXTRAS = [None, "lab", "postgres"]
TEST_TOOLS = ["httpx>=0.28", "pytest>=9"]


def main() -> int:
    """The libraries' own dependencies are today's, as they would be for a user."""
    uv, folder = [sys.executable, "-m", "uv", "--quiet"], ROOT / ".venv-floors"
    python = str(folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
    wanted = [name for extra in EXTRAS for name in libraries(extra)] + TEST_TOOLS
    env = os.environ | {"PYTHONPATH": str(ROOT / "src")}
    for command in (
        [*uv, "venv", "--clear", "--python", sys.executable, str(folder)],
        [*uv, "pip", "install", "--python", python, "--resolution", "lowest-direct", *wanted],
        [python, "-m", "pytest", "-q", "tests/packaging/smoke.py"],
    ):
        if status := subprocess.call(command, cwd=ROOT, env=env):
            return status
    return 0


if __name__ == "__main__":
    sys.exit(main())
