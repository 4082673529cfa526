import gc
import os
import re

import pytest

pytest.register_assert_rewrite("tests.server.walk")

# At Python's own threshold, a quarter of a worker's time goes to looking for garbage.
gc.set_threshold(50_000)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Leave out what is marked `slow`.")


def pytest_collection_modifyitems(config, items):
    def waits(item):
        slow = item.get_closest_marker("slow")
        kept = slow and slow.kwargs.get("but")
        return slow and not (kept and re.search(kept, item.callspec.id))

    if config.getoption("--quick"):
        config.hook.pytest_deselected(items=list(filter(waits, items)))
        items[:] = [item for item in items if not waits(item)]


def pytest_collection_finish():
    gc.freeze()  # the libraries and the tests themselves


@pytest.fixture(scope="session", autouse=True)
def deal_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("deals") / "deal"
    os.environ["DEAL_FILE"] = str(path)
    return path


@pytest.fixture(autouse=True)
def fixed_deals(deal_file, request):
    """Each test has deals of its own, whatever ran before it. DEAL=n picks others."""
    deal_file.write_text(request.node.nodeid + os.environ.get("DEAL", ""), encoding="utf-8")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    from tests.support.server import Server  # the engine tests run without its libraries

    with Server(tmp_path_factory.mktemp("server") / "games.db") as running:
        yield running
        assert "Traceback" not in running.log, running.log
