"""The `bigtwo` command: serve the game, or export it as a static site."""

import argparse
import signal
import sys
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from bigtwo.export import export

PACKAGED_SITE = Path(__file__).with_name("site")
# A browser keeps saved matches by port, so the game comes back to the same one.
USUAL_PORT = 8222


class SiteHandler(SimpleHTTPRequestHandler):
    # Browsers insist on these types, and some systems' own tables have them wrong.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def parse_request(self) -> bool:
        understood = super().parse_request()
        if understood:  # Another release may have older files, so their dates prove nothing.
            del self.headers["If-Modified-Since"]
        return understood

    def handle(self) -> None:
        with suppress(ConnectionError):  # the page was closed in the middle of a download
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Keep the terminal quiet."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # where it would share a port that is in use


def listen(site: Path, port: int | None) -> SiteServer:
    handler = partial(SiteHandler, directory=str(site))
    wanted = USUAL_PORT if port is None else port
    try:
        return SiteServer(("127.0.0.1", wanted), handler)
    except OSError as error:
        if port is not None:
            sys.exit(f"bigtwo: cannot use port {port}: {cause(error)}. Choose another with --port.")
    print(f"Port {USUAL_PORT} is in use. Matches saved there will not show on another port.")
    return listen(site, 0)


def serve(site: Path, port: int | None, open_browser: bool) -> None:
    with listen(site, port) as server, suppress(KeyboardInterrupt):
        url = f"http://localhost:{server.server_port}/"
        print(f"Big Two is at {url} (Ctrl+C stops it)", flush=True)
        if open_browser:
            # Some browsers' launchers return only when the window closes.
            Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.serve_forever()


def export_site(site: Path, folder: Path) -> None:
    # So that being told to stop undoes the export, as Ctrl+C does.
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        kept = export(site, folder.expanduser())
    except (OSError, RuntimeError, ValueError) as error:  # pathlib raises all three at odd paths
        sys.exit(f"bigtwo: cannot export to {shown(folder)}: {cause(error)}")
    except KeyboardInterrupt:
        sys.exit("bigtwo: the export was interrupted")
    finally:
        signal.signal(signal.SIGTERM, usual)
    note = ", with its network.json as it was" if kept else ""
    print(f"The site is in {shown(folder)}{note}")


def shown(path: Path) -> str:
    """A path on one line, in characters that the terminal has."""
    text = str(path) if str(path).isprintable() else ascii(str(path))
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "backslashreplace").decode(encoding)


def cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def port_number(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="bigtwo", description="Serve Big Two and open it.")
    parser.add_argument("--port", type=port_number, help=f"default {USUAL_PORT}; 0 takes any")
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")
    commands = parser.add_subparsers(dest="command")
    exporting = commands.add_parser("export", help="write the static site, for any web host")
    exporting.add_argument("folder", metavar="DIR", type=Path)
    return parser.parse_args(arguments)


def main(arguments: Sequence[str] | None = None, site: Path = PACKAGED_SITE) -> None:
    options = parse(arguments)
    if not (site / "index.html").exists():
        sys.exit("This copy holds no built site. In a checkout, run: python3 build/play.py")
    if options.command == "export":
        export_site(site, options.folder)
    else:
        serve(site, options.port, not options.no_open)
