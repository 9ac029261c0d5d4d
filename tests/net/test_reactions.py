"""Reactions reach everyone once, outside the log, and no faster than the limits."""

from bigtwo.game.report import Verdict
from bigtwo.game.terms import Mode
from bigtwo.net.reactions import BURST, NUDGE_EVERY, REACT_EVERY, Reacted, Reaction
from support.network import Network, Party


def test_a_reaction_reaches_every_screen_once_and_leaves_the_log_alone():
    party = Party(places=[None] * 5, network=Network(repeats=0.5, direct=False)).deal()
    party.play_until(party.agrees, players=[])
    party.host.game.pace = 3_600_000
    party.clock.run(2000)
    code, watcher = party.host.match_view.log_code, party.guests[-1]
    assert watcher.match_view.seat is None and watcher.link.reactions.send(Reaction.CLAP)
    party.clock.run(100)
    assert party.host.link.reactions.send(Reaction.NUDGE, to=watcher.match_view.me)
    party.clock.run(100)
    clap = Reacted(Reaction.CLAP, watcher.match_view.me)
    nudge = Reacted(Reaction.NUDGE, party.host.match_view.me, watcher.match_view.me)
    assert [device.reactions for device in party.devices] == [[clap, nudge]] * 6
    assert party.host.match_view.log_code == code


def test_the_tablet_can_nudge():
    party = Party(mode=Mode.TABLE)
    party.host.link.reactions.send(Reaction.NUDGE, to=party.guest.match_view.me)
    party.clock.run(100)
    assert party.guest.reactions == [Reacted(Reaction.NUDGE, None, party.guest.match_view.me)]


def test_the_sender_is_told_when_it_is_too_fast():
    party = Party()
    send, host = party.guest.link.reactions.send, party.host.match_view.me
    assert [send(Reaction.TEA) for _ in range(BURST + 1)] == [True] * BURST + [False]
    assert [send(Reaction.NUDGE, host), send(Reaction.NUDGE, host)] == [True, False]
    party.clock.run(REACT_EVERY)
    assert [send(Reaction.TEA), send(Reaction.NUDGE, host)] == [True, False]
    party.clock.run(NUDGE_EVERY)
    assert send(Reaction.NUDGE, host) and len(party.host.reactions) == BURST + 2


def test_the_host_limits_an_altered_page_and_names_the_true_sender():
    party = Party(places=[None, None]).deal()
    flooder, other = party.guests
    for _ in range(100):
        flooder.link._link.send_aside(Reacted(Reaction.LAUGH, by=other.match_view.me))
        flooder.link._link.send_aside(Reacted(Reaction.NUDGE, to=99))
        party.clock.run(100)
    assert set(other.reactions) == {Reacted(Reaction.LAUGH, flooder.match_view.me)}
    assert len(other.reactions) <= BURST + 1 + 10_000 // REACT_EVERY
    party.finish_round()
    assert other.match_view.verdict is Verdict.VERIFIED
