"""The few facts that open a WebRTC data channel. The rest of an SDP comes from a template."""

import re
from ipaddress import ip_address
from typing import Final, NamedTuple

from bigtwo.net.codes import Reader, counted

MAX_CANDIDATES: Final = 6
_CREDENTIAL: Final = r"[A-Za-z0-9+/_=-]{4,255}"
_MDNS: Final = r"([0-9a-f]{8})-([0-9a-f]{4})-([0-9a-f]{4})-([0-9a-f]{4})-([0-9a-f]{12})\.local"
_ADDRESS_BYTES: Final = (4, 16, 16)
_IPV4, _NAME, _IPV6 = range(3)


class Candidate(NamedTuple):
    family: int
    address: bytes
    port: int

    def line(self, foundation: int, rank: int) -> str:
        if self.family == _NAME:
            digits = self.address.hex()
            cuts = (0, 8), (8, 12), (12, 16), (16, 20), (20, 32)
            host = "-".join(digits[start:end] for start, end in cuts) + ".local"
        else:
            host = str(ip_address(self.address))
        priority = 2_122_260_223 - 256 * rank
        return f"candidate:{foundation * 10 + rank} 1 udp {priority} {host} {self.port} typ host"


class Description(NamedTuple):
    user: str
    password: str
    fingerprint: bytes
    candidates: tuple[Candidate, ...]

    @staticmethod
    def of(sdp: str) -> Description:
        def field(pattern: str) -> str:
            if found := re.search(rf"^a={pattern}\s*$", sdp, re.MULTILINE | re.IGNORECASE):
                return found[1]
            raise ValueError(f"the SDP lacks {pattern}")

        lines = re.findall(r"^a=candidate:\S+ 1 (?i:udp) \d+ (\S+) (\d+) typ (\w+)", sdp, re.M)
        # A device with many interfaces still keeps the address that the world sees.
        ranked = {
            found: (kind == "host", found.family)
            for host, port, kind in lines
            if (found := _candidate(host, int(port)))
        }
        kept = sorted(ranked, key=ranked.__getitem__)[:MAX_CANDIDATES]
        return Description(
            field(f"ice-ufrag:({_CREDENTIAL})"),
            field(f"ice-pwd:({_CREDENTIAL})"),
            bytes.fromhex(field(r"fingerprint:sha-256 ([0-9a-f:]{95})").replace(":", "")),
            tuple(sorted(kept, key=lambda each: not ranked[each][0])),
        )

    def sdp(self, is_offer: bool) -> str:
        # An answerer that waits to be called outlasts a slow person; one that calls gives up.
        setup = "active" if is_offer else "passive"
        lines = (
            "v=0",
            "o=- 1 1 IN IP4 0.0.0.0",
            "s=-",
            "t=0 0",
            "a=group:BUNDLE 0",
            "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
            "c=IN IP4 0.0.0.0",
            "a=mid:0",
            f"a=ice-ufrag:{self.user}",
            f"a=ice-pwd:{self.password}",
            "a=ice-options:trickle",
            f"a=fingerprint:sha-256 {self.fingerprint.hex(':').upper()}",
            f"a=setup:{setup}",
            "a=sctp-port:5000",
            *(f"a={line}" for line in self.candidate_lines(1)),
        )
        return "".join(line + "\r\n" for line in lines)

    def candidate_lines(self, foundation: int) -> list[str]:
        return [each.line(foundation, rank) for rank, each in enumerate(self.candidates)]

    def pack(self) -> bytes:
        packed = b"".join(counted(text.encode()) for text in self[:2])
        addresses = (
            bytes([each.family]) + each.address + each.port.to_bytes(2) for each in self.candidates
        )
        return packed + self.fingerprint + b"".join(addresses)

    @staticmethod
    def unpack(packed: bytes) -> Description:
        """Raises ValueError."""
        reader = Reader(packed)
        user, password = (reader.counted().decode("ascii") for _ in range(2))
        if not re.fullmatch(f"{_CREDENTIAL} {_CREDENTIAL}", f"{user} {password}"):
            raise ValueError("those are not ICE credentials")
        fingerprint = reader.take(32)
        candidates: list[Candidate] = []
        while reader.rest:
            family = reader.number(1)
            if family >= len(_ADDRESS_BYTES) or len(candidates) == MAX_CANDIDATES:
                raise ValueError("those are not ICE candidates")
            address = reader.take(_ADDRESS_BYTES[family])
            candidates.append(Candidate(family, address, reader.number(2)))
        return Description(user, password, fingerprint, tuple(candidates))


def with_credentials(sdp: str, user: str, password: str) -> str:
    sdp = re.sub(r"(?m)^a=ice-ufrag:\S+", f"a=ice-ufrag:{user}", sdp)
    return re.sub(r"(?m)^a=ice-pwd:\S+", f"a=ice-pwd:{password}", sdp)


def _candidate(host: str, port: int) -> Candidate | None:
    if name := re.fullmatch(_MDNS, host.lower()):
        return Candidate(_NAME, bytes.fromhex("".join(name.groups())), port)
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return Candidate(_IPV4 if address.version == 4 else _IPV6, address.packed, port)
