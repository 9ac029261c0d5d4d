"""A static host that acts as GitHub Pages does: it gzips, and lets browsers cache."""

import gzip
import json
import threading
from functools import cache, partial
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

from bigtwo.cli import SiteHandler, SiteServer
from builder.tools import Files


@cache
def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)


class Host:
    def __init__(self, files: Files) -> None:
        self.files = files
        self.network: dict[str, list[Any]] = {"mqtt": [], "nostr": [], "ice": []}
        self.sent: dict[str, int] = {}  # Bytes by path.
        for content in files.values():
            gzipped(content)
        server = SiteServer(("127.0.0.1", 0), partial(_Handler, self))
        self.url = f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, daemon=True).start()


class _Handler(SiteHandler):
    def __init__(self, host: Host, *arguments: Any) -> None:
        self.host = host
        super().__init__(*arguments)

    def do_GET(self) -> None:  # noqa: N802
        path = urlsplit(self.path).path.removeprefix("/") or "index.html"
        files = self.host.files | {"network.json": json.dumps(self.host.network).encode()}
        if path not in files:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        body = gzipped(files[path])
        self.host.sent[path] = self.host.sent.get(path, 0) + len(body)
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        self.wfile.write(body)
