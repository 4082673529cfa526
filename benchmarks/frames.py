"""How smoothly a table plays its moves out, on a phone whose CPU is slowed four times.

python -m benchmarks.frames [GAME ...] [--seconds 30] [--size phone] [--slowdown 4]

It watches the largest table of each game at the normal speed, in the built client, and times every
frame during which something moves. The target is 95% of them under 33 ms. Chromium draws without a
GPU here, so the machine's other cores stand in for one: run it on a quiet machine.
"""

import argparse
import importlib
import statistics
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import gamenight
from gamenight.core.installed import built_in_ids

TARGET_MS = 33
MOVES = 20
"""Seat 0's. With the bots' answers, they last longer than any trace."""
TRACE = """seconds => new Promise(done => {
    const [frames, end] = [[], performance.now() + 1000 * seconds];
    const note = (last, moving) => requestAnimationFrame(now => {
        const moves = document.getAnimations().length > 0;
        if (last && (moving || moves)) frames.push(now - last);
        now < end ? note(now, moves) : done(frames);
    });
    note(0, false);
})"""


def trace(server: Any, player: Any, game: str, seconds: float, slowdown: float) -> list[float]:
    bots = [{"bot": "easy"}] * (gamenight.load(game).players[-1] - 1)
    table = server.table(game, "Ada", *bots)
    player.page.goto(f"{server.url}/t/{table.id}")
    player.page.wait_for_selector(".board")
    table.play(MOVES)
    devtools = player.context.new_cdp_session(player.page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    frames: list[float] = player.page.evaluate(TRACE, seconds)
    player.context.close()
    return frames


def main() -> None:
    players = importlib.import_module("tests.browser.player")
    servers = importlib.import_module("tests.support.server")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=built_in_ids())
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--size", choices=players.SIZES, default="phone")
    parser.add_argument("--slowdown", type=float, default=4)
    args = parser.parse_args()
    with (
        TemporaryDirectory() as scratch,
        servers.Server(Path(scratch, "db")) as server,
        players.chromium() as browser,
    ):
        for game in args.games:
            player = players.Player(browser, args.size, speed="normal")
            frames = trace(server, player, game, args.seconds, args.slowdown)
            smooth = sum(frame < TARGET_MS for frame in frames) / len(frames)
            slow = statistics.quantiles(frames, n=20)[-1]
            print(
                f"{game}: {smooth:.1%} of {len(frames)} frames under {TARGET_MS} ms; "
                f"95th percentile {slow:.0f} ms, longest {max(frames):.0f} ms"
            )


if __name__ == "__main__":
    main()
