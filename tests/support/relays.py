"""Relays for tests, each on a port of its own: mosquitto, nostr-relay, or our strict one."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

START_TIMEOUT = 60


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class RelayServer:
    """`start` after `kill` brings it back at the same address."""

    def __init__(self, protocol, folder, address="127.0.0.1", strict=None):
        """`strict` lists the options of `strict_relay.py`, to run that as the Nostr relay."""
        self._strict = strict
        self.protocol, self.address, self.port = protocol, address, free_port()
        self.url = f"ws://{address}:{self.port}/"
        self._folder = Path(folder)
        self._process = None

    def start(self):
        command = self._mosquitto() if self.protocol == "mqtt" else self._nostr_relay()
        with (self._folder / f"{self.protocol}.log").open("a") as log:
            self._process = subprocess.Popen(command, cwd=self._folder, stdout=log, stderr=log)
        deadline = time.monotonic() + START_TIMEOUT
        while not self._answers():
            assert self._process.poll() is None, f"{self.protocol} failed: see {self._folder}"
            assert time.monotonic() < deadline, f"{self.protocol} did not start"
            time.sleep(0.05)
        return self

    def kill(self):
        if self._process:
            self._process.kill()
            self._process.wait()
            self._process = None

    def _answers(self):
        with socket.socket() as probe:
            return probe.connect_ex((self.address, self.port)) == 0

    def _mosquitto(self):
        program = shutil.which("mosquitto", path=os.environ["PATH"] + os.pathsep + "/usr/sbin")
        assert program, "these tests need mosquitto, built with WebSockets"
        config = self._folder / "mosquitto.conf"
        config.write_text(
            f"listener {free_port()} 127.0.0.1\n"  # It will not start with WebSockets alone.
            f"listener {self.port} {self.address}\nprotocol websockets\nsocket_domain ipv4\n"
            "allow_anonymous true\nset_tcp_nodelay true\n"
        )
        return [program, "-c", config]

    def _nostr_relay(self):
        independent = shutil.which("nostr-relay")  # Optional: it needs an older Python.
        if self._strict is not None or not independent:
            program = Path(__file__).with_name("strict_relay.py")
            return [sys.executable, program, self.address, str(self.port), *(self._strict or ())]
        checks = ("is_not_too_large", "is_signed", "is_recent")
        settings = {
            "storage": {
                "sqlalchemy.url": "sqlite+aiosqlite:///nostr.sqlite3",
                "validators": [f"nostr_relay.validators.{check}" for check in checks],
            },
            "gunicorn": {"host": self.address, "port": self.port, "loglevel": "warning"},
        }
        config = self._folder / "nostr.yaml"
        config.write_text(json.dumps(settings))
        return [independent, "-c", config, "serve", "--use-uvicorn"]


def network_of(*relays):
    """The network.json that names these relays and no STUN server."""
    urls = {kind: [r.url for r in relays if r.protocol == kind] for kind in ("mqtt", "nostr")}
    return urls | {"ice": []}
