"""Serves the web client."""

import mimetypes
import os
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles

import gamenight
from gamenight.core.languages import languages
from gamenight.core.messages import Messages
from gamenight.server.errors import NotFound
from gamenight.server.web.guard import POLICY

SHELL = Messages("shell", __file__)
"""The words of the page itself."""
PAGES = (
    *("/", "/me", "/t/{table}", "/new/{game}", "/games/{game}/{page}"),
    *("/replay", "/replay/{table}", "/room/{table}"),
    *("/club", "/club/{page}", "/club/{page}/{league}", "/join"),
    "/rules/{set}",
)
TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
"""Python asks Windows' registry, where another program may have made scripts plain text."""


def serve_client(app: FastAPI, base_path: str) -> None:
    built = Path(os.environ.get("GAMENIGHT_WEB") or Path(gamenight.__file__).with_name("client"))

    async def page() -> Response:
        if not (built / "index.html").is_file():
            raise NotFound("The web client is not built. Start gamenight with ./run.")
        html = (built / "index.html").read_text(encoding="utf-8")
        maps = re.findall('<script type="importmap">(.*?)</script>', html)
        hashes = [f"'sha256-{b64encode(sha256(m.encode()).digest()).decode()}'" for m in maps]
        policy = POLICY.replace("script-src 'self'", " ".join(["script-src 'self'", *hashes]))
        html = html.replace('<base href="/"', f'<base href="{base_path}/"')
        html = html.replace('data-languages="en"', f'data-languages="{" ".join(languages())}"')
        return HTMLResponse(html, headers={"Content-Security-Policy": policy})

    for extension, kind in TYPES.items():
        mimetypes.add_type(kind, extension)
    for path in PAGES:
        app.add_api_route(path, page, methods=["GET", "HEAD"], include_in_schema=False)
    if built.is_dir():
        files = StaticFiles(directory=built)
        for entry in built.iterdir():
            route = f"/{entry.name}/{{file}}" if entry.is_dir() else f"/{entry.name}"
            app.add_route(route, files, ["GET", "HEAD"], include_in_schema=False)  # type: ignore[arg-type]
