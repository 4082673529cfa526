"""Starts servers by forking a process that has their imports done, which are most of a start."""

import multiprocessing
import os
import sys

CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()


class Forked:
    """`python -m tests.support.deals ARGUMENTS`, with as much of `Popen` as the tests use."""

    def __init__(self, arguments, env, log):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tests.support.deals", "gamenight.server.launch"])
        reading, writing = context.Pipe(duplex=False)
        self._process = context.Process(target=_run, args=(arguments, env, writing, log))
        self._process.start()
        self.pid, self.kill = self._process.pid, self._process.kill
        self.stdout = os.fdopen(os.dup(reading.fileno()))
        reading.close()
        writing.close()

    def send_signal(self, number):
        os.kill(self.pid, number)

    def wait(self, timeout=None):
        self._process.join(timeout)
        assert self._process.exitcode is not None, "the server has not stopped"
        return self._process.exitcode


def _run(arguments, env, output, log):
    from tests.support import deals

    os.dup2(output.fileno(), 1)
    os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND), 2)
    sys.stdout = os.fdopen(1, "w")  # the inherited one takes itself for a file
    os.environ.clear()
    os.environ.update(env)
    sys.argv[1:] = arguments
    deals.run()
