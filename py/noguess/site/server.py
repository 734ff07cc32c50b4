"""Serve a fresh build to this machine."""

import contextlib
import functools
import tempfile
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from noguess.site.assemble import write_site


class SiteHandler(SimpleHTTPRequestHandler):
    """A quiet static file server."""

    # Windows takes types from its registry, where .js is often text/plain.
    extensions_map = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}  # noqa: RUF012

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, *_: Any, **__: Any) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 128  # A page asks for all its modules at once.


def serve(port: int, config: Path | None = None, *, all_puzzles: bool = False) -> None:
    """Build the site and serve it on localhost until interrupted. Port 0 takes any free one."""
    with tempfile.TemporaryDirectory(prefix="noguess-") as folder, _listen(port, folder) as server:
        write_site(Path(folder), config, all_puzzles=all_puzzles)
        print(f"Serving noguess at http://localhost:{server.server_port}/ (Ctrl-C stops it)", flush=True)
        server.serve_forever()


def _listen(port: int, folder: str) -> SiteServer:
    try:
        return SiteServer(("127.0.0.1", port), functools.partial(SiteHandler, directory=folder))
    except (OSError, OverflowError) as error:
        raise OSError(f"Could not listen on port {port} ({error}). Choose another with --port.") from error
