"""Films a few turns of King of Tokyo, for the README.

python -m tests.browser.film docs/play.webp
"""

import base64
import io
import sys
import time
from itertools import pairwise
from tempfile import TemporaryDirectory

from PIL import Image

from tests.browser.player import Player, chromium
from tests.support.server import Server, wait_for

SECONDS, SHORTEST_FRAME, WIDTH = 16, 0.08, 820


def main(out):
    frames = []
    with TemporaryDirectory() as folder, Server(f"{folder}/db") as server, chromium() as browser:
        table = server.table("king-of-tokyo", "Ada", *[{"bot": "normal"}] * 3)
        table.play(
            until=lambda picture: picture["version"] > 14 and picture["decision"]["kind"] == "roll"
        )
        player = Player(browser)
        player.sit(table)
        player.page.evaluate("localStorage['gamenight.v1.preferences'] = '{}'")
        player.page.emulate_media(reduced_motion="no-preference")
        player.page.reload()
        wait_for(lambda: player.decision(table))
        camera = player.context.new_cdp_session(player.page)

        def keep(frame):
            at = frame["metadata"]["timestamp"]
            if not frames or at - frames[-1][0] >= SHORTEST_FRAME:
                frames.append((at, frame["data"]))
            camera.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

        camera.on("Page.screencastFrame", keep)
        camera.send("Page.startScreencast", {"format": "jpeg", "quality": 92, "maxWidth": WIDTH})
        end = time.monotonic() + SECONDS
        while time.monotonic() < end:
            player.page.wait_for_timeout(900)
            if player.page.query_selector("[data-prompt]"):
                picture = player.decision(table)
                best = table.post(0, "hint", prompt=picture["prompt"]).json()["moves"][0]["name"]
                player.make(picture, best, lambda: player.page.wait_for_timeout(200))
        camera.send("Page.stopScreencast")
        player.page.wait_for_timeout(300)
    first, *rest = (Image.open(io.BytesIO(base64.b64decode(data))) for _, data in frames)
    held = [round(1000 * (after - at)) for (at, _), (after, _) in pairwise(frames)]
    first.save(out, save_all=True, append_images=rest, duration=[*held, 1500], loop=0, quality=60)


if __name__ == "__main__":
    main(sys.argv[1])
