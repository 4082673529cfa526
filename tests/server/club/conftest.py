import pytest

from tests.support.club import Club
from tests.support.in_process import InProcess


@pytest.fixture(scope="package")
def club(tmp_path_factory):
    with Club(tmp_path_factory.mktemp("club") / "club.db") as running:
        yield running
        assert "Traceback" not in running.log, running.log


@pytest.fixture(scope="package")
def in_process(tmp_path_factory):
    with InProcess(tmp_path_factory.mktemp("app") / "db") as running:
        yield running


@pytest.fixture
def app(in_process):
    in_process.start_afresh()
    return in_process
