import pytest

from tests.support.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "games.db") as running:
        yield running
        assert "Traceback" not in running.log, running.log
