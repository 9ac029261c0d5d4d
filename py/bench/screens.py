"""Each feature of the page, from the tap until it is on screen."""

from collections.abc import Iterator
from statistics import median
from time import perf_counter

from playwright.sync_api import Page

from bench.inputs import backup_file, saved_match
from bench.play import play_rounds, wait_for_my_move
from bench.rig import Figure, Rig, action, ms, tap

SHEET = "dialog[open] .sheet"
CLOSE = action("close-sheet")
BACK = f"{action('back')}, {action('leave')}"
# The name, the button, what shows once it is ready, and the way back.
Feature = tuple[str, str, str, str]
FROM_HOME: list[Feature] = [
    ("New match", "new-match", SHEET, CLOSE),
    ("Settings", "settings", SHEET, CLOSE),
    ("Open a link", "open-deal", SHEET, CLOSE),
    ("The daily deal", "daily", "#hand [data-card]", ""),
    ("A lobby with its invitation", "friend", "svg.qr", ""),
]
FROM_LEARN: list[Feature] = [
    ("Rules", "rules", SHEET, CLOSE),
    ("The tour", "tour", action("chapters"), ""),
]
AT_A_TURN: list[Feature] = [
    ("Hint", "hint", "[data-hint]", action("close-hint")),
    ("All plays", "all-plays", SHEET, CLOSE),
    ("Play so far", "history", SHEET, CLOSE),
    ("Score sheet", "scores", SHEET, CLOSE),
]
AFTER_A_ROUND: list[Feature] = [
    ("Review, graded", "review", "[data-graded]", BACK),
    ("Sharing the deal", "share-deal", SHEET, CLOSE),
    ("The fair deal, explained", "fairness", SHEET, CLOSE),
]
GOALS = {"review": "300 ms", "record": "200 ms"}


def measure(rig: Rig) -> Iterator[Figure]:
    with rig.phone() as phone:
        page = rig.visit(phone)
        yield from (opening(page, feature) for feature in FROM_HOME)
        page.close()
        page = rig.open(phone, "#learn")
        yield from (opening(page, feature) for feature in FROM_LEARN)
    for rounds in (20, 200):
        with rig.phone(saved_match(rounds), pace="fast") as phone:
            page = rig.visit(phone, "#solo")
            wait_for_my_move(page)
            page.wait_for_timeout(2000)  # as a player looks at the hand, Expert loads
            yield from (opening(page, each, f", {rounds} rounds") for each in AT_A_TURN)
            play_rounds(page, 1)
            yield from (opening(page, each, f", {rounds} rounds") for each in AFTER_A_ROUND)
    for matches in (100, 1000):
        with rig.phone() as phone:
            yield from record(rig, rig.visit(phone, "#record"), matches)


def opening(page: Page, feature: Feature, detail: str = "") -> Figure:
    name, button, ready, back = feature
    times = []
    for _ in range(4):
        times.append(tap(page, action(button) + ":visible:not(#for-keyboards *)", ready))
        if back:
            tap(page, back)
        else:
            page.go_back()
        page.wait_for_timeout(300)
    measured = ms(times[0], median(times[1:]))
    return Figure(f"{name}{detail}: first time / again", measured, GOALS.get(button, ""))


def import_record(page: Page, file: bytes) -> float:
    page.evaluate("bench.time('change', '#outcome:not(:empty)')")
    with page.expect_file_chooser() as chooser:
        page.locator(action("import")).tap()
    chooser.value.set_files({"name": "record.txt", "mimeType": "text/plain", "buffer": file})
    return float(page.evaluate("bench.result()"))


def record(rig: Rig, page: Page, matches: int) -> Iterator[Figure]:
    file, detail = backup_file(matches), f", {matches:,} matches"
    yield Figure(f"Import{detail} ({len(file) / 1e6:.1f} MB)", ms(import_record(page, file)))
    tap(page, action("done"))
    started = perf_counter()
    with page.expect_download():
        page.locator(action("export")).tap()
    yield Figure(f"Export{detail}", ms(1000 * (perf_counter() - started)))
    page.close()
    yield opening(
        rig.open(page.context), ("The record", "record", "#backup", action("menu")), detail
    )
