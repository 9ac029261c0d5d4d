from playwright.sync_api import expect

from support.playing import (
    card,
    control,
    finish_round,
    hand,
    hurry,
    seed_deals,
    take_hint,
    take_offer,
    tap,
)

LEARNER_PLAYS = ["3D", "9S", "4C 4H", "QD QS", "5S 6H 7C 8S 9D", "", "2S", "KH"]


def test_the_tour_with_the_learner_making_every_play(phone):
    page = phone.open()
    tap(phone, "tour", "autoplay")
    plays = list(LEARNER_PLAYS)
    while page.locator(".narration").count():
        if page.locator('[data-step="task"]').count():
            cards = plays.pop(0).split()
            for name in cards:
                card(phone, name).tap()
            tap(phone, "play" if cards else "pass")
        else:
            tap(phone, "forward")
    assert (plays, len(hand(phone))) == ([], 13)
    assert page.url.endswith("#solo")


def test_review_retry_shared_deal_export_and_import(phone, new_device, tmp_path):
    page = phone.open()
    seed_deals(phone)
    tap(phone, "start")
    dealt = hand(phone)
    hurry(phone)
    finish_round(phone)
    expect(page.locator("[data-quality]")).to_be_visible()
    result = page.locator("#result").inner_text()

    tap(phone, "review")
    expect(page.locator("[data-graded]")).to_be_visible()
    expect(page.locator(".candidate").first).to_contain_text("go out first")
    tap(phone, "retry")
    page.go_back()
    expect(page.locator("#review")).to_be_visible()
    tap(phone, "retry")
    finish_round(phone)
    expect(page.locator("#result")).to_contain_text("This time")
    page.keyboard.press("Escape")
    expect(page.locator("#review")).to_be_visible()
    tap(phone, "back")
    assert page.locator("#result").inner_text() == result

    tap(phone, "share-deal")
    friend = new_device("tablet", reduced_motion="reduce")
    friend.open(page.locator("[data-deal]").get_attribute("data-deal"))
    assert hand(friend) == dealt
    hurry(friend)
    finish_round(friend)
    expect(friend.page.locator("#compared dt")).to_have_text(["You", "Sender", "Expert"])

    tap(phone, "close-sheet", "menu", "leave", "record")
    line = control(phone, "match").inner_text()
    with page.expect_download() as download:
        tap(phone, "export")
    resaved = tmp_path / "record.txt"
    resaved.write_text(download.value.path().read_text(), "utf-8-sig", newline="\r\n")
    tap(friend, "menu", "leave", "record")
    with friend.page.expect_file_chooser() as chooser:
        tap(friend, "import")
    chooser.value.set_files(resaved)
    expect(friend.page.locator("#outcome")).to_contain_text("Added 1 round.")
    tap(friend, "done")
    assert control(friend, "match").inner_text() == line
    tap(friend, "match", "review")
    expect(friend.page.locator("[data-graded]")).to_be_visible()


def test_the_daily_deal_in_its_time_zone_and_then_a_puzzle(new_device):
    phone = new_device("phone", timezone_id="Asia/Hong_Kong", reduced_motion="reduce")
    phone.page.clock.set_system_time("2027-01-04T17:00:00Z")
    page = phone.open()
    expect(control(phone, "daily")).to_contain_text("5 January")
    tap(phone, "daily")
    hurry(phone)
    phone.wait_for_state("turn")
    take_hint(phone)
    finish_round(phone)
    expect(page.locator("[data-quality]")).to_be_visible()
    tap(phone, "calendar")
    expect(page.locator("[data-streak]")).to_contain_text("1 day in a row")
    expect(page.locator("dd").last).to_contain_text("pt")
    assert phone.accessibility_violations() == []

    tap(phone, "back")
    expect(page.locator("[data-rating]")).to_be_visible()
    tap(phone, "puzzles", "mixed")
    phone.wait_for_state("turn")
    take_offer(phone)
    expect(page.locator("[data-right]")).to_be_visible()
    assert phone.accessibility_violations() == []
    tap(phone, "next")
    phone.wait_for_state("turn")
    page.go_back()
    expect(page.locator("#puzzles")).to_be_visible()
