import pytest


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    from tests.support.server import Server  # the engine tests run without its libraries

    with Server(tmp_path_factory.mktemp("server") / "games.db") as running:
        yield running
        assert "Traceback" not in running.log, running.log
