"""Links and pairing codes, as they really arrive."""

import json
import subprocess
from dataclasses import replace
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bigtwo.ai import LEVELS
from bigtwo.game.people import MAX_NAME
from bigtwo.game.terms import Mode, Terms
from bigtwo.net import codes
from bigtwo.net.invitations import Invitation, Preview, Reply
from bigtwo.net.problems import CodeError, JoinProblem
from bigtwo.net.sdp import MAX_CANDIDATES, Description, with_credentials
from bigtwo.rules import HONGKONG, PRESETS
from builder.tools import ROOT
from support.litter import LITTER

FINGERPRINT = ":".join(f"{byte:02X}" for byte in range(32))
SDP = f"""\
v=0\r
a=fingerprint:sha-256 {FINGERPRINT}\r
m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r
a=candidate:0 1 UDP 2122252543 0a1b2c3d-0000-4000-8000-123456789abc.local 50001 typ host\r
a=candidate:1 1 udp 2122194687 2001:db8::7 50002 typ host generation 0\r
a=candidate:2 1 tcp 1518280447 192.168.1.7 9 typ host tcptype active\r
a=candidate:3 1 udp 1686052607 203.0.113.7 50003 typ srflx raddr 0.0.0.0 rport 0\r
a=ice-ufrag:a+/Z\r
a=ice-pwd:0123456789abcdefghijklmn\r
"""
OFFER = Description.of(SDP)
TERMS = Terms(replace(HONGKONG, bombs=True, rounds=0).to_code(), "expert", hints=False)
PREVIEW = Preview(Mode.TABLE, TERMS._replace(seats=3, clock=30), "陳大文 <b>", "tiger")
INVITATION = Invitation("0123456789abcdef", "ab" * 16, PREVIEW, 3, OFFER, stun=False)
LINK = f"https://example.test/big-two/#{INVITATION.fragment()}"
REPLY = Reply("0a0b0c0d", OFFER)


def problem_with(parse, text):
    with pytest.raises(CodeError) as raised:
        parse(text)
    return raised.value.problem


@pytest.mark.parametrize("litter", LITTER)
def test_litter_changes_nothing(litter):
    assert Invitation.parse(litter(LINK)) == INVITATION
    assert Reply.parse(litter(REPLY.code())) == REPLY


def test_version_1_codes_still_read():
    old = Invitation.parse("join-1-AARE6AJDIVTYTK6N56V2XK5LVOV2XK5LVOV2XK5LVOVQQAIBCAABCGSQUCDRISI")
    preview = Preview(Mode.TABLE, TERMS)
    assert old == INVITATION._replace(preview=preview, offer=None, is_of_version_1=True)
    assert Invitation.parse(old.fragment()) == old
    assert Reply.parse(
        "REPLY-1-ABBAUCYMBUCGCKZPLIMDAMJSGM2DKNRXHA4WCYTDMRSWMZ3INFVG"
        "W3DNNYAACAQDAQCQMBYIBEFAWDANBYHRAEISCMKBKFQXDAMRUGY4DUPB7SGLBM"
    ) == REPLY._replace(answer=OFFER._replace(candidates=()))


def group_link(rules, level="expert", name="Mei"):
    preview = Preview(Mode.FRIEND, Terms(rules.to_code(), level), name, "rooster")
    return Invitation(INVITATION.table, INVITATION.secret, preview)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("preset", PRESETS.values(), ids=list(PRESETS))
def test_a_group_link_holds_any_preset_and_level_and_stays_short(preset, level):
    link = group_link(preset, level)
    assert Invitation.parse(link.fragment()) == link
    assert len(link.fragment()) <= 130


def test_the_longest_name_and_rules_fit():
    rules = replace(PRESETS["taiwan"], penalties=(7, 11, 12), dragon=True, target=999, rounds=999)
    link = group_link(rules, name="🀄" * MAX_NAME)
    assert Invitation.parse(link.fragment()) == link


def test_the_page_reads_the_same_preview_before_python_is_up():
    links = [
        INVITATION.fragment(),
        group_link(HONGKONG).fragment().lower() + ").",
        INVITATION.fragment()[:30],
        "join-2-AAAAAAAA",
        "solo",
    ]
    script = """
        const { previewOf } = await import(process.argv[1]);
        console.log(JSON.stringify(process.argv.slice(2).map((link) => previewOf(`#${link}`))));"""
    module = (ROOT / "static/js/page/invitation.js").read_text("utf-8")
    command = ["node", "--input-type=module", "-e", script, f"data:text/javascript,{quote(module)}"]
    table, group, *others = json.loads(subprocess.check_output([*command, *links]))
    assert table == {
        "name": PREVIEW.name,
        "face": "tiger",
        "mode": "table",
        "preset": "",
        "level": "expert",
        "hints": False,
        "seats": 3,
        "clock": 30,
    }
    assert (group["name"], group["preset"], group["hints"]) == ("Mei", "hongkong", True)
    assert others == [None] * 3


def test_every_cut_of_a_link_is_called_cut():
    for end in range(LINK.index("#") + len("#join"), len(LINK) - 1):
        assert problem_with(Invitation.parse, LINK[:end]) is JoinProblem.CUT


@pytest.mark.parametrize(
    ("parse", "text", "problem"),
    [
        (Invitation.parse, "hello", JoinProblem.NO_CODE),
        (Invitation.parse, LINK + " " * 10_000, JoinProblem.TOO_LONG),
        (Invitation.parse, LINK.replace("join-2", "join-3"), JoinProblem.NEWER),
        (Invitation.parse, LINK[:60] + LINK[60:].replace("A", "B", 1), JoinProblem.CUT),
        (Invitation.parse, REPLY.code(), JoinProblem.IS_REPLY),
        (Reply.parse, LINK, JoinProblem.IS_INVITATION),
    ],
)
def test_a_refusal_names_its_cause(parse, text, problem):
    assert problem_with(parse, text) is problem


@given(st.one_of(st.text(), st.text("JOINREPLY-1A7%25#", max_size=200)), st.sampled_from([1, 50]))
def test_any_text_is_refused_with_a_cause(text, times):
    for parse in (Invitation.parse, Reply.parse):
        assert problem_with(parse, text * times) in JoinProblem


@given(st.integers(0, 200), st.integers(0, 5), st.binary(max_size=8))
def test_any_content_with_a_good_checksum_is_refused_or_safe_to_use(at, cut, inserted):
    content = codes._checked(INVITATION.fragment().rpartition("-")[2]).rest
    try:
        found = Invitation.parse(
            codes.write_code("join", content[:at] + inserted + content[at + cut :])
        )
    except CodeError as error:
        assert error.problem is JoinProblem.CUT
    else:
        assert Invitation.parse(found.fragment()) == found
        if found.offer:
            lines = found.offer.sdp(is_offer=True).splitlines()
            assert len(lines) == 14 + len(found.offer.candidates)


def test_a_description_keeps_what_a_connection_needs():
    rebuilt = Description.unpack(OFFER.pack()).sdp(is_offer=True)
    for kept in (FINGERPRINT, "ice-ufrag:a+/Z", "2001:db8::7 50002", "203.0.113.7 50003"):
        assert kept in rebuilt
    assert "0a1b2c3d-0000-4000-8000-123456789abc.local 50001" in rebuilt
    assert "192.168.1.7" not in rebuilt


def test_a_device_with_many_interfaces_keeps_its_public_address():
    crowded = "".join(f"a=candidate:9 1 udp 1 10.0.{n}.1 5000 typ host\r\n" for n in range(20))
    description = Description.of(crowded + SDP)
    assert len(description.candidates) == MAX_CANDIDATES
    assert "203.0.113.7" in description.sdp(is_offer=False)


def test_an_offer_can_be_repeated_with_an_earlier_ones_credentials():
    repeated = Description.of(with_credentials(SDP, "user", "p/+" * 8))
    assert repeated == OFFER._replace(user="user", password="p/+" * 8)
