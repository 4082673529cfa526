import subprocess
import sys

import pytest

from gamenight.lab.extras import MissingExtra, needs

EXTRAS = {
    "from gamenight.lab import appraise": "experiments",
    "from gamenight.lab import balance": "experiments",
    "from gamenight.lab import compare": "experiments",
    "import gamenight.lab.batch": "batch",
    "import gamenight.lab.bench.batches": "peers",
    "import gamenight.lab.bench.peers": "peers",
    "import gamenight.lab.gymnasium": "pettingzoo",
    "import gamenight.lab.learning.training": "train",
    "import gamenight.lab.pettingzoo": "pettingzoo",
    "import gamenight.lab.reports.page": "report",
    "import gamenight.lab.runs.parquet": "parquet",
}
if sys.version_info < (3, 15):
    EXTRAS["import gamenight.lab.openspiel"] = "openspiel"
BASE_INSTALL = """
import platform, sys, gamenight
absent = "catanatron gymnasium jax matplotlib numpy optuna pettingzoo pyarrow pyspiel scipy"
sys.modules |= dict.fromkeys(absent.split())
platform.machine = lambda: "arm64"
for line in sys.argv[1:]:
    try:
        exec(line)
    except gamenight.GameError as error:
        print(str(error).partition("run: ")[2])
"""


def test_on_a_base_install_each_part_names_the_one_extra_that_is_enough():
    said = subprocess.check_output([sys.executable, "-c", BASE_INSTALL, *EXTRAS], text=True)
    assert said.splitlines() == [f'pip install ".[{extra}]"' for extra in EXTRAS.values()]


@pytest.mark.parametrize(
    ("library", "cause"), [("pyspiel", "no wheel for Python 3.14"), ("jax", "Intel Macs")]
)
def test_where_an_extra_would_not_help_the_cause_is_named(library, cause, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(MissingExtra) as caught:
        patch.setattr("sys.version_info", (3, 14, 0))
        patch.setattr("sys.platform", "darwin")
        patch.setattr("platform.machine", lambda: "x86_64")
        with needs("peers"):
            raise ModuleNotFoundError(name=library)
    assert cause in str(caught.value)
    assert ".[peers]" not in str(caught.value)
