"""A worker process. It answers one line of JSON with another, and ends with its input.

So it also ends when the server is killed. An answer is a letter and then JSON: R for a
result, E for a refusal's sentence, X for a crash's traceback.
"""

import json
import os
import signal
import sys
import traceback

from gamenight.core.errors import GameError
from gamenight.core.formats.documents import compact
from gamenight.server.workers.jobs import JOBS


def main() -> None:
    for meant_for_the_server in (signal.SIGINT, signal.SIGTERM):
        signal.signal(meant_for_the_server, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(int(sys.argv[1]))
    answers, sys.stdout = sys.stdout, sys.stderr  # a stray print must not look like an answer
    for line in sys.stdin:
        try:
            job, arguments = json.loads(line)
            answer = "R" + compact(JOBS[job](**arguments))
        except GameError as error:
            answer = "E" + compact(str(error))
        except Exception:
            answer = "X" + compact(traceback.format_exc())
        try:
            print(answer, file=answers, flush=True)
        except OSError:
            os._exit(0)


if __name__ == "__main__":
    main()
