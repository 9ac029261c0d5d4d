"""The coach's screens for a player with 1,000 matches, a year of daily deals and 100 puzzles."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import cycle, islice
from statistics import median

from playwright.sync_api import Page

from bench.inputs import backup_file
from bench.play import SETTLE_MS, play_rounds
from bench.rig import Figure, Rig, action, ms, tap
from bench.screens import import_record
from bigtwo.ai import review
from bigtwo.ai.coach.facts import Idea
from bigtwo.ai.coach.play_outs import play_out
from bigtwo.ai.coach.puzzle_making import from_mistake
from bigtwo.ai.coach.rating import Evidence
from bigtwo.game.deal_link import Deal
from bigtwo.storage import grades, puzzles
from bigtwo.storage.backup import Backup
from bigtwo.storage.deals import DEALS, Moment, PlayedDeal
from lab.coach.reasons import mistakes

REASON = "#review .verdict, #review .board"
PUZZLE = "#hand [data-card]"
THINKING_MS = 4000  # A quick solver's time for a puzzle, in which the next ones are made.


def measure(rig: Rig) -> Iterator[Figure]:
    with rig.phone(pace="fast") as phone:
        page = rig.visit(phone, "#record")
        for file in (backup_file(1000), _learning()):
            import_record(page, file)
            tap(page, action("done"))
        page.close()
        page = rig.open(phone, "#solo")
        yield _figure("Review of the round just played", [*_reviews(page, rig.runs(8))], "300 ms")
        page.close()
        page = rig.open(phone, "#record")
        times = [*_past_reviews(page, rig.runs(20))]
        yield _figure("Review from the record (the first loads Expert)", times, "300 ms")
        tabs = [("learn", "#learn"), ("menu", "#menu .rating")] * 3
        yield _figure("Learn and home tabs", [tap(page, action(tab), it) for tab, it in tabs])
        tap(page, action("puzzles"), "#puzzles")
        own = [*_puzzles(page, action("own"), 1)]
        yield Figure("A puzzle from the player's own rounds", ms(*own), "200 ms")
        page.wait_for_timeout(THINKING_MS)
        yield _figure("Next puzzle", [*_puzzles(page, action("mixed"), rig.runs(12))], "200 ms")
        tiles = (f'[data-value="{idea}"]' for idea in Idea)
        times = [time for tile in tiles for time in _puzzles(page, tile, rig.runs(4))]
        yield _figure("Next puzzle about a chosen idea", times, "200 ms")


def _figure(name: str, times: list[float], goal: str = "") -> Figure:
    measured = ms(times[0], median(times), max(times[1:] or times))
    return Figure(f"{name}: first / median / worst of the rest, of {len(times)}", measured, goal)


def _reviews(page: Page, count: int) -> Iterator[float]:
    for _ in range(count):
        play_rounds(page, 1)
        page.wait_for_timeout(SETTLE_MS)
        yield tap(page, action("review"), REASON)
        tap(page, action("back"))
        tap(page, f"{action('next')}, {action('start')}")


def _past_reviews(page: Page, count: int) -> Iterator[float]:
    for number in range(count):
        page.locator(action("match")).nth(number).tap()
        yield tap(page, action("review"), REASON)
        tap(page, action("back"), "#record")


def _puzzles(page: Page, tile: str, count: int) -> Iterator[float]:
    yield tap(page, tile, PUZZLE)
    for _ in range(count - 1):
        page.wait_for_timeout(THINKING_MS)
        tap(page, action("offer") + ":first-child")
        tap(page, action("play"), "[data-right]")
        yield tap(page, action("next"), PUZZLE)
    tap(page, action("back"), "#puzzles")


def _learning() -> bytes:
    """A backup with as many grades and puzzles as are kept, and a year of daily deals."""
    backup, today = Backup(), date.today()
    evidence = cycle(Evidence.of([(cost, 170, 140, 120, 0)] * 8) for cost in range(40, 200, 7))
    backup.items[grades.GRADES.name] = [
        grades.GradedRound(
            f"{number:012x}", number, "ggmgggbg", next(evidence), 80, (Idea.THE_LEAD,)
        )
        for number in range(grades.KEPT)
    ]
    found = filter(None, (review.at_once(from_mistake(each)) for _round, each in mistakes()))
    backup.items[puzzles.PUZZLES.name] = [
        puzzles.OwnPuzzle(puzzle, str(today), 0) for puzzle in islice(found, puzzles.KEPT)
    ]
    for day in (str(today - timedelta(ago)) for ago in range(1, 366)):
        deal = Deal.daily(day)
        *_, finished = play_out(deal.start(), ["easy"] * len(deal.hands))
        backup.items[DEALS.name].append(PlayedDeal.of(deal, day).after(finished, Moment(1, day)))
    return "\n".join(backup.lines()).encode()
