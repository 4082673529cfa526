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
from gamenight.core.messages import stored
from gamenight.server.encoding import encode
from gamenight.server.workers.jobs import JOBS


def main() -> None:
    for meant_for_the_server in (signal.SIGINT, signal.SIGTERM):
        signal.signal(meant_for_the_server, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(int(sys.argv[1]))
    answers, sys.stdout = sys.stdout.buffer, sys.stderr  # a stray print is no answer
    for line in sys.stdin:
        try:
            job, arguments = json.loads(line)
            messages = arguments.pop("messages", False)
            answer = b"R" + encode(JOBS[job](**arguments), messages)
        except GameError as error:
            answer = b"E" + json.dumps(stored(error.message)).encode()
        except Exception:
            answer = b"X" + json.dumps(traceback.format_exc()).encode()
        try:
            answers.write(answer + b"\n")
            answers.flush()
        except OSError:
            os._exit(0)


if __name__ == "__main__":
    main()
