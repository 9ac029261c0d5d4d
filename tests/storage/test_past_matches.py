"""The record: what release 1.1 wrote, and one match that goes on on two devices."""

import asyncio
from itertools import permutations

import pytest

from bigtwo.game.deal import hands_of
from bigtwo.game.terms import Mode
from bigtwo.rules import CLASSIC, Round
from bigtwo.session.practice import lone_match
from bigtwo.storage.record import (
    Record,
    add_round,
    entries_for,
    read_rounds,
    read_summaries,
    rules_of,
)
from bigtwo.storage.transfer import whole_record
from support.releases import made_by_1_1
from support.screens import FakeDevice


def listed(device):
    summaries = asyncio.run(read_summaries(device))
    return {each: asyncio.run(read_rounds(device, each.match.id)) for each in summaries}


def match_played(*choices):
    """A round for each choice, which is the place among the legal plays that everyone takes."""
    rounds, scores = [], ()
    for number, choice in enumerate(choices, 1):
        played = Round.start(CLASSIC, hands_of(str(number)), scores, number)
        while played.position.winner is None:
            plays = played.view(played.position.turn).legal_plays()
            played = played.after(plays[choice % len(plays)])
        match, past = entries_for(lone_match(played, 0, "easy"), played, 0, time=number)
        rounds.append(past._replace(match="a" * 16))
        scores = played.totals()
    return match._replace(id="a" * 16, mode=Mode.SOLO), rounds


def ways(record):
    return sorted([past.turns for _, past in sorted(it.items())] for it in record.rounds.values())


@pytest.mark.parametrize("mode", ["solo", "friend"])
def test_the_record_of_release_1_1_opens_whole_and_goes_on(mode):
    device, old = FakeDevice(), made_by_1_1(mode)["host"]["record"]
    device.archive = dict(old)
    matches = listed(device)
    assert len(matches) + sum(map(len, matches.values())) == len(old)
    for summary, rounds in matches.items():
        assert rounds[-1].replayed(rules_of(summary.match.rules)).totals() == summary.totals

    summary, [first] = next(iter(matches.items()))
    asyncio.run(add_round(device, summary.match, first))
    assert device.archive == old
    asyncio.run(add_round(device, summary.match, first._replace(number=2, scores=first.totals)))
    assert next(iter(listed(device))).rounds == 2
    assert len(listed(device)) == len(matches)
    assert device.archive.items() >= old.items()


def test_one_match_continued_in_two_ways_never_mixes_its_rounds_in_any_order_of_imports():
    (match, here), (_, there) = match_played(0, 0, 0), match_played(0, 1, 1, 1)
    for files in permutations([here[:1], here, there[:2], there]):
        record = Record()
        for rounds in (*files, *files):
            record.add(match, rounds)
        assert record.added == 6
        assert ways(record) in [
            sorted([past.turns for past in each] for each in pair)
            for pair in ((here, there[1:]), (here[1:], there))
        ]


def test_playing_on_after_an_import_leaves_the_other_way_as_it_ended():
    (match, here), (_, there) = match_played(0, 0, 0), match_played(0, 1, 1, 1)
    device = FakeDevice()
    for past in here:
        asyncio.run(add_round(device, match, past))
    before = listed(device)
    for past in there:
        asyncio.run(add_round(device, match, past))
    after = listed(device)
    assert all(after.pop(summary) == rounds for summary, rounds in before.items())
    assert [(each.rounds, each.totals) for each in after] == [(3, there[-1].totals)]

    copy, record = Record(), asyncio.run(whole_record(device))
    for key, each in record.matches.items():
        copy.add(each, list(record.rounds[key].values()))
    assert ways(copy) == ways(record)


def test_a_round_gains_its_grade_once():
    (match, [past]), device = match_played(0), FakeDevice()
    for quality in (None, 70, 20, None):
        asyncio.run(add_round(device, match, past._replace(quality=quality)))
    assert [each.quality for each in listed(device)] == [70]
