"""Run by strength.py on release 0.2.0: it referees, and plays the release's bots.

For each game, a line of JSON gives the set-up. It answers with a line for each decision of
seat `ours`, holding the save and wanting an action, and then one with the result.
"""

import json
import sys
import time

import gamenight
from gamenight.bots.levels import bot_from_spec


def main() -> None:
    for line in sys.stdin:
        game, seed, options, ours, specs = json.loads(line)
        state = gamenight.load(game).new(len(specs), seed, options)
        bots = [bot_from_spec(spec, f"{seed}/{ours}/{seat}") for seat, spec in enumerate(specs)]
        seconds, moves = 0.0, 0
        while not state.is_over:
            seat = state.to_act[0]
            if len(state.legal(seat)) == 1:
                action = state.legal(seat)[0]
            elif seat == ours:
                print(json.dumps({"save": state.to_json()}), flush=True)
                action = int(sys.stdin.readline())
            else:
                started = time.process_time()
                action = bots[seat].choose(state, seat)
                seconds, moves = seconds + time.process_time() - started, moves + 1
            state.apply(seat, action)
        result = state.result()
        print(json.dumps({"end": [result.winners, result.scores, seconds, moves]}), flush=True)


if __name__ == "__main__":
    main()
