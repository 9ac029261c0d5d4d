"""Tests of the network in real pages, with no screen in between. See `screenless_page.py`."""

from pathlib import Path

from bigtwo.game.report import Verdict

IN_PAGE = Path(__file__).with_name("screenless_page.py").read_text("utf-8")


def start(device):
    device.open()
    device.python("from bigtwo.web.load import add_pack; await add_pack('people')")
    device.python(IN_PAGE)
    return device


def deal(host):
    host.python("ends[0].session.deal()")


def assert_round_is_verified(*devices):
    for device in devices:
        device.python("play()")
    results = [tuple(each) for device in devices for each in device.python("await results()")]
    assert set(results) == {(Verdict.VERIFIED, results[0][1])}
