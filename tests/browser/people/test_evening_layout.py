"""The evening's screens at their most crowded, drawn in memory and laid out in a browser."""

import pytest

from bigtwo.game.entries import Move
from bigtwo.rules import CANTON, CLASSIC
from support.evenings import Gathering
from support.layout import drawn, misfits_of, show_without_python
from support.world import first_play

LONG_NAMES = [f"Wolfgang Wimmerman {letter}" for letter in "ABCDEFGHIJK"]


def after(viewer, *taps):
    """What they see after these taps, which open sheets or the tray. Those are closed again."""
    viewer.app.toast("")
    for tap in taps:
        viewer.tap(*tap.split())
    scene = drawn(viewer)
    viewer.app.close_sheets()
    if viewer.has("react"):
        viewer.tap("reactions")
    return scene


def among_friends(names):
    """Each scene's name, and the scene."""
    group = Gathering(5, names, rules=CANTON, clock=600, chip_value=50)
    host, first, second, *_, watcher = group.everyone
    group.play_until(lambda: len(host.match_view.position.history) >= 3)
    group.play_to_the_turn_of(first)
    for viewer, reaction in ((second, "bad-cards"), (watcher, "laugh"), (first, "smirk")):
        viewer.tap("reactions")
        viewer.tap("react", reaction)
    group.clock.run(200)
    yield "tray", after(host, "reactions")
    yield "turn", after(first)
    yield "bench", after(watcher)
    yield "menu", after(watcher, "menu")
    first.radio.online = False
    group.clock.run(15_000)
    yield "missing", after(host)
    yield "remedies", after(host, f"remedies {first.match_view.me}")
    first.radio.online = True
    group.play(3)
    host.tap("next")
    second.tap("next")
    group.clock.run(200)
    yield "result-host", after(host)
    yield "result-guest", after(first)
    yield "result-tray", after(first, "reactions")
    host.tap("finish")
    host.tap("confirm")
    yield "tonight", after(host)
    yield "value", after(host, "chip-value")
    yield "sending", after(host, "send-result")
    host.tap("play-on")
    group.clock.run(200)
    first.tap("start")
    yield "podium-ready", after(first)
    host.tap("start")
    yield "podium-host", after(host)
    session = host.session
    session.set_terms(host.match_view.next_terms._replace(rules=CLASSIC.to_code()))
    host.tap("deal")
    group.clock.run(1000)
    yield "last-result", after(watcher, "menu", "last-result")
    mover = next(each for each in group.guests if each.match_view.seat is not None)
    mover.tap("menu")
    mover.tap("tonight")
    group.play_to_the_turn_of(mover)
    yield "tonight-called-back", after(mover)
    mover.app.pop()
    session.host.dealer.move(Move(first_play(mover.match_view), "forged"))
    session.set_network(session.network)
    group.clock.run(1000)
    yield "stopped", after(mover)
    yield "stopped-host", after(host)
    yield "stopped-details", after(host, "details")


def round_a_tablet(names):
    group = Gathering(3, names, address="#table", rules=CANTON)
    tablet, late = group.host, group.arrive()
    yield "tablet-newcomer", after(tablet)
    tablet.tap("offer-hand", late.match_view.me)
    tablet.tap("give-hand", tablet.find(data_action="give-hand")[0]["data-value"])
    group.arrive()
    yield "tablet-handover", after(tablet)
    group.play(2).clock.run(12_000)
    group.guests[0].tap("next")
    group.wait()
    yield "tablet-result", after(tablet)
    tablet.session.finish()
    yield "tablet-podium", after(tablet)


@pytest.fixture(scope="module")
def scenes():
    return dict((*among_friends(LONG_NAMES), *round_a_tablet(LONG_NAMES)))


@pytest.fixture
def still(new_device):
    return new_device("phone", reduced_motion="reduce")


@pytest.mark.parametrize("pages", [False, True], ids=["table", "tonight"])
def test_nothing_is_cut_or_covered(still, scenes, pages):
    chosen = {name: scene for name, scene in scenes.items() if ("page tonight" in scene) == pages}
    assert len(chosen) > 1
    misfits = misfits_of(still, chosen, may_scroll=pages)
    assert misfits == []


def test_axe_finds_nothing(still, scenes):
    show_without_python(still)
    for name in ("tray", "remedies", "result-host", "tonight-called-back", "value", "stopped"):
        still.page.evaluate("(scene) => bigtwoPage.show(scene)", scenes[name])
        assert (name, still.accessibility_violations()) == (name, [])
