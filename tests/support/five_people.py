"""Five people on one link play a whole evening, and the test keeps its own score."""

from collections import Counter
from typing import NamedTuple

from PIL import Image
from playwright.sync_api import expect

from bigtwo.rules import HONGKONG
from support import people
from support.playing import control, hand, tap


class Plan(NamedTuple):
    """By the number of the evening's round. Eve arrives late, and Bo leaves early."""

    rounds: int
    arrives_in: int
    reloads_in: dict[int, str]
    rules_change_after: int
    leaves_after: int


READ_RESULT = """(lines) => lines.map((line) => ({
    name: line.dataset.person,
    total: Number(line.dataset.total),
    played: !line.matches(".resting"),
    left: line.matches(".won") ? 0 : line.querySelectorAll("[data-shown]").length,
}))"""


def chips_won(cards_left, everyone_pays_everyone):
    """Hong Kong's scoring, written out again."""
    costs = {name: n * (1 + (n >= 8) + (n >= 10) + (n == 13)) for name, n in cards_left.items()}
    if everyone_pays_everyone:
        return {name: sum(other - cost for other in costs.values()) for name, cost in costs.items()}
    return {name: -cost or sum(costs.values()) for name, cost in costs.items()}


def result_on(device):
    return device.page.locator("[data-person]").evaluate_all(READ_RESULT)


def reload_mid_round(device, others):
    if cards := hand(device):
        people.autoplay(*others)
        device.wait_for_state("turn")
    device.reload()
    device.wait_for_state("turn" if cards else "waiting")
    assert hand(device) == cards


def get_ready(devices):
    """Those who sit out tap first, since the deal does not wait for them."""
    sits_out = "You sit out"
    for device in sorted(devices, key=lambda it: sits_out not in it.page.inner_text(".next-up")):
        device.page.locator('[data-action="next"]:not([aria-disabled])').tap()


def sent_text(device):
    tap(device, "send-result")
    return device.page.inner_text(".result-text")


def figures_under(text, title):
    [part] = [each for each in text.replace("−", "-").split("\n\n") if each.startswith(title)]
    return {name: float(n) for name, n in (line.split("  ") for line in part.splitlines()[1:])}


def play_evening(person, plan):
    """`person(**settings)` makes a device. Gives the evening as text, and as a picture."""

    def phone(**settings):
        device = person(**settings)
        # Five devices that each grade every round would take most of the time.
        device.context.route("**/expert.bin", lambda route: route.fulfill(status=404))
        return device

    host = people.host(phone(name="Ann", rules=HONGKONG.to_code()), "friend")
    link, here = people.invitation(host), {"Ann": host}
    for name in ("Bo", "Cy", "Di"):
        here[name] = people.sit_down(phone(), link, name)
        people.expect_route(here[name], "direct")
    tap(host, "start")
    match, evening, played = Counter(), Counter(), Counter()

    for number in range(1, plan.rounds + 1):
        is_second_match = number > plan.rules_change_after
        if number == plan.arrives_in:
            here["Eve"] = people.sit_down(phone(), link, "Eve")
        for device in here.values():
            people.expect_round(device, number - plan.rules_change_after * is_second_match)
            expect(device.page.locator(".whose-turn")).not_to_have_text("Dealing…")
        seated = {name for name, device in here.items() if len(hand(device)) == 13}
        assert len(seated) == 4 and not any(hand(here[name]) for name in here.keys() - seated)
        if name := plan.reloads_in.get(number):
            reload_mid_round(here[name], [here[other] for other in here if other != name])
        people.finish_round(*here.values())

        cards_left = {line["name"]: line["left"] for line in result_on(host) if line["played"]}
        assert cards_left.keys() == seated
        for tally in (match, evening):
            tally.update(chips_won(cards_left, is_second_match))
        played.update(seated)
        for device in here.values():
            assert {line["name"]: line["total"] for line in result_on(device)} == dict(match)

        if number == plan.rules_change_after:
            tap(host, "finish", "confirm", "play-on", "set-up", "preset canton", "start")
            match.clear()
        elif number < plan.rounds:
            if number == plan.leaves_after:
                tap(here.pop("Bo"), "menu", "leave-table", "confirm")
            get_ready(here.values())

    assert len(played) == 5 and "Bo" not in seated
    return settle_up(host, here, evening)


def settle_up(host, here, evening):
    tap(host, "finish", "confirm", "chip-value", "usual-value 50")
    for name, device in here.items():
        if device is not host:
            tap(device, "tonight")
        expect(device.page.locator("#tonight")).to_contain_text("0.50 a chip")
        verified = "This device verified every round"
        assert verified in device.page.inner_text(".checks") or name == "Eve"
    [text] = {sent_text(device) for device in here.values()}
    assert figures_under(text, "Chips") == dict(evening)
    for debt, amount in figures_under(text, "Settle up").items():
        payer, payee = debt.split(" pays ")
        evening.update({payer: 2 * amount, payee: -2 * amount})
    assert set(evening.values()) == {0}

    with host.page.expect_download() as download:
        control(host, "send-picture").tap()
    picture = Image.open(download.value.path())
    assert picture.format == "PNG" and len(picture.getcolors(1 << 20)) > 1000
    return text, picture
