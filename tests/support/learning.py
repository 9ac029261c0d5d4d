"""Players who learn: their calendar, their way of playing, and the rounds behind them."""

from datetime import UTC, datetime, timedelta
from functools import cache
from random import Random

from bigtwo.ai import choose, review
from bigtwo.ai.coach.play_outs import play_out
from bigtwo.rules import HONGKONG
from bigtwo.session.practice import lone_match
from bigtwo.ui import lazy
from lab.deals import dealt_round
from support.screens import FakeDevice, Person


class DatedDevice(FakeDevice):
    """Its date follows its clock and its time zone."""

    def __init__(self, seed=0, utc="2027-01-04T12:00", zone=0, **options):
        super().__init__(seed, **options)
        self.set_clock(utc, zone)

    def set_clock(self, utc, zone=0):
        """`zone` is in hours east."""
        self._utc, self._zone = datetime.fromisoformat(utc).replace(tzinfo=UTC), zone

    def pass_days(self, days):
        self._utc += timedelta(days)

    def now(self):
        return int(self._utc.timestamp())

    def today(self):
        return str((self._utc + timedelta(hours=self._zone)).date())

    def utc_offset(self):
        return 60 * self._zone


def make(person, play):
    if play.size:
        person.tap("all-plays")
        person.tap("make", play)
    else:
        person.tap("pass")


def play_as(person, level):
    """Finish the round on the table, with the moves of a machine."""
    while person.wait("turn", "round-over", "match-over") == "turn":
        make(person, choose(person.match_view.view, level))
    person.idle(1000)


def follow_hints(person):
    while person.wait("turn", "round-over", "match-over") == "turn":
        person.tap("hint")
        person.tap("pass" if person.find(data_hint="pass") else "play")
    person.idle(1000)


@cache
def round_by(level, seed, rules=HONGKONG, players=4):
    """A finished round, with this level in seat 0 against Hard."""
    levels = [level, *["hard"] * (players - 1)]
    *_, finished = play_out(dealt_round(rules, Random(seed), players), levels, seed)
    return finished


def with_history(level, rounds, /, device=None, **settings):
    """Someone at the home page, with this many graded rounds of a level's play behind them."""
    person = Person("", device or DatedDevice(), **settings)
    for seed in range(rounds):
        person.device.spawn(lazy.grade_round(person.app, round_by(level, seed), 0))
        person.device.finish_tasks()
    return person


def reviewing(finished, device=None, names=(), **settings):
    person = Person("", device, **settings)
    lazy.open_review(person.app, lone_match(finished, 0, "hard", names))
    return person


def solve(person, right=True):
    """Answer the puzzle on the table with Expert's move, or with its trap."""
    person.wait("turn")
    attempt = person.app.screens[-1].attempt
    trap = attempt.puzzle.trap_in(attempt.view)
    make(person, review.judge(attempt.view, trap).better if right else trap)


def rating(person):
    return int(person.find(data_rating=None)[0]["data-rating"])


def moved_to(giver, taker):
    """Export from one device, and import on the other."""
    giver.app.go("#record")
    giver.idle(100)
    giver.tap("export")
    giver.idle(100)
    taker.device.file = giver.device.downloads[-1].encode()
    taker.app.go("#record")
    taker.tap("import")
    assert taker.find(id="outcome", role="status")
