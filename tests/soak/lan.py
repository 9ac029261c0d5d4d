"""A private LAN of network namespaces, with a browser in each. Needs root and iproute2.

The script that uses it runs in the switch's namespace, with the site and the relays, so nothing
here has a route to anywhere else.
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from bigtwo.cli import SiteServer
from builder.site import make_site
from builder.tools import OUT
from support import server
from support.devices import TIMEOUT_MS, Device
from support.people import with_settings
from support.relays import RelayServer, network_of

SUBNET = "10.77.0"
SWITCH = f"{SUBNET}.1"
INSIDE = "BIGTWO_LAN"
STUN_PORT = 3478
# A cone NAT keeps one outside port for all of a socket's peers. A symmetric one picks one for each.
NATS = {"cone": "masquerade", "symmetric": "masquerade fully-random"}
ROUTER = """table ip router {
    chain out { type nat hook postrouting priority srcnat; oifname "eth0" TRANSLATION; }
    chain in { type filter hook input priority filter; iifname "eth0" drop; }
    chain through { type filter hook forward priority filter; iifname "eth0" ct state new drop; }
}"""


def ip(command, given=""):
    arguments = ["ip", *command.split()]
    return subprocess.run(arguments, input=given.encode(), check=True, capture_output=True).stdout


def run_inside(main):
    """Build the site, then run this script again in a namespace of its own."""
    if INSIDE in os.environ:
        return main()
    make_site()
    name = f"bigtwo-{os.getpid()}"
    ip(f"netns add {name}")
    try:
        command = ["ip", "netns", "exec", name, sys.executable, *sys.argv]
        sys.exit(subprocess.run(command, env=os.environ | {INSIDE: name}).returncode)
    finally:
        for each in ip("netns list").decode().split():
            if each == name or each.startswith(f"{name}-"):
                ip(f"netns delete {each}")


class LanSite(server.Site):
    @property
    def url(self):
        return f"http://{SWITCH}:{self.port}{server.SUB_PATH}"

    def start(self):
        self._server = SiteServer((SWITCH, self.port), partial(server._Handler, self))
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, daemon=True).start()


class LanDevice(Device):
    def __init__(self, lan, number, size, flags=(), nat=None, **options):
        """With `nat`, one of `NATS`, the device sits behind a router of its own."""
        self.name, self._port = f"{os.environ[INSIDE]}-{number}", f"port{number}"
        self._host = 10 * number
        self._edge = f"{self.name}-router" if nat else self.name  # What is on the switch.
        ip(f"netns add {self._edge}")
        ip(f"link add {self._port} type veth peer name eth0 netns {self._edge}")
        ip(f"link set {self._port} master switch up")
        ip(f"-n {self._edge} link set eth0 up")
        self.change_address()
        if nat:
            self._go_behind_router(f"192.168.{number}", NATS[nat])
        ip(f"-n {self.name} link set lo up")
        launcher = lan.folder / self.name  # The headless shell cannot be told to trust an origin.
        launcher.write_text(
            f'#!/bin/sh\nexec ip netns exec {self.name} {shutil.which("chromium")} "$@"\n'
        )
        launcher.chmod(0o755)
        trusted = f"--unsafely-treat-insecure-origin-as-secure={lan.site.url.split('/games')[0]}"
        self.browser = lan.playwright.chromium.launch(
            executable_path=launcher, args=["--disable-quic", trusted, *flags]
        )
        super().__init__(self.browser, lan.site, size, reduced_motion="reduce", **options)

    def change_address(self):
        self._host = self._host // 10 * 10 + (self._host + 1) % 10
        ip(f"-n {self._edge} address flush dev eth0")
        ip(f"-n {self._edge} address add {SUBNET}.{self._host}/24 dev eth0")
        ip(f"-n {self._edge} route replace default via {SWITCH}")  # Or Chromium gathers nothing.

    def _go_behind_router(self, subnet, translation):
        ip(f"netns add {self.name}")
        ip(f"-n {self._edge} link add home type veth peer name eth0 netns {self.name}")
        for namespace, interface, host in ((self._edge, "home", 1), (self.name, "eth0", 2)):
            ip(f"-n {namespace} address add {subnet}.{host}/24 dev {interface}")
            ip(f"-n {namespace} link set {interface} up")
        ip(f"-n {self.name} route add default via {subnet}.1")
        ip(f"netns exec {self._edge} nft -f -", ROUTER.replace("TRANSLATION", translation))
        ip(f"netns exec {self._edge} tee /proc/sys/net/ipv4/ip_forward", "1")

    @contextmanager
    def cut_off(self):
        """Packets vanish, and the browser is not told."""
        ip(f"link set {self._port} nomaster")
        try:
            yield
        finally:
            ip(f"link set {self._port} master switch")

    @contextmanager
    def frozen(self):
        self._signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._signal(signal.SIGCONT)

    def _signal(self, which):
        for process in ip(f"netns pids {self.name}").split():
            with suppress(ProcessLookupError):
                os.kill(int(process), which)


class Lan(ExitStack):
    def __enter__(self):
        super().__enter__()
        ip("link set lo up")
        ip("link add switch address 02:00:00:00:00:01 type bridge mcast_snooping 0")
        ip(f"address add {SWITCH}/24 dev switch")
        ip("link set switch up")
        expect.set_options(timeout=TIMEOUT_MS)
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self.site = LanSite(shutil.copytree(OUT, self.folder / "site"))
        self.callback(self.site.stop)
        self.relays = [RelayServer(kind, self.folder, SWITCH) for kind in ("mqtt", "nostr")]
        for relay in self.relays:
            self.callback(relay.kill)
            relay.start()
        self.site.network = network_of(*self.relays)
        self.playwright = self.enter_context(sync_playwright())
        self.devices = []
        return self

    def start_stun(self):
        """Debian's coturn, as a STUN server alone."""
        options = f"-n --stun-only --no-cli --no-tls --no-dtls --no-tcp -L {SWITCH} -p {STUN_PORT}"
        files = ["--log-file", self.folder / "stun.log", "--pidfile", self.folder / "stun.pid"]
        files += ["--userdb", self.folder / "stun.db"]
        stun = subprocess.Popen(["turnserver", *options.split(), *files], stdout=subprocess.DEVNULL)
        self.callback(stun.wait)
        self.callback(stun.kill)
        self.site.network["ice"] = [{"urls": f"stun:{SWITCH}:{STUN_PORT}"}]

    def device(self, size="phone", settings=None, **options):
        device = LanDevice(self, len(self.devices) + 1, size, **options)
        self.devices.append(device)
        self.callback(device.browser.close)
        return with_settings(device, sound=False, **settings or {})
