import time
from itertools import combinations

from playwright.sync_api import expect

from support.playing import card, hand, hurry, selected, tap
from support.screens import link_to

HAND = "3D 4C 5H 6H 7S 8D 9D 9H JH QH QS KC 2S"


def boxes(device):
    return [card(device, name).bounding_box() for name in hand(device)]


def centre(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def overlap(one, other):
    return all(
        min(one[start] + one[size], other[start] + other[size]) > max(one[start], other[start])
        for start, size in (("x", "width"), ("y", "height"))
    )


def centre_of(device, name):
    return centre(card(device, name).bounding_box())


def drag(device, start, end, hold=0):
    """`hold` is the seconds for which the finger rests first."""
    touch, now = device.context.new_cdp_session(device.page), time.time() - hold
    path = [
        (start[0] + (end[0] - start[0]) * n / 4, start[1] + (end[1] - start[1]) * n / 4)
        for n in range(5)
    ]
    for step, (x, y) in enumerate(path):
        kind = "touchMove" if step else "touchStart"
        when = now + (hold + step / 100 if step else 0)
        event = {"type": kind, "touchPoints": [{"x": x, "y": y}], "timestamp": when}
        touch.send("Input.dispatchTouchEvent", event)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_cards_are_big_and_stay_put_while_neighbours_are_picked_and_machines_play(new_device):
    phone = new_device("phone")
    phone.open(link_to(HAND))
    places = boxes(phone)
    assert min(min(box["width"], box["height"]) for box in places) >= 44
    assert not any(overlap(one, other) for one, other in combinations(places, 2))
    for box in places[:5]:
        phone.page.touchscreen.tap(*centre(box))
    assert (selected(phone), boxes(phone)) == (HAND.split()[:5], places)

    tap(phone, "play")
    card(phone, "QH").tap()
    places = boxes(phone)
    phone.wait_for_state("turn")
    assert (selected(phone), boxes(phone)) == (["QH"], places)


def test_a_played_card_travels_from_the_hand_to_the_pile(new_device):
    phone = new_device("phone")
    phone.context.add_init_script("""{
        const { animate } = Element.prototype;
        Element.prototype.animate = function ([start], timing) {
            (window.starts ??= {})[this.parentNode.dataset.travel] = start;
            return animate.call(this, [start], timing);
        };
    }""")
    phone.open(link_to(HAND))
    card(phone, "3D").tap()
    tap(phone, "play")
    start = phone.page.evaluate("starts['3D']")
    left, down = (float(part.removesuffix("px")) for part in start["translate"].split())
    assert (left < -100, down > 100, start["opacity"]) == (True, True, 1)


def test_a_swipe_picks_the_cards_that_it_crosses_and_a_second_puts_them_back(phone):
    phone.open(link_to(HAND))
    picked = phone.page.locator('#hand [aria-pressed="true"]')
    drag(phone, centre_of(phone, "3D"), centre_of(phone, "7S"))
    expect(picked).to_have_count(5)
    assert (selected(phone), hand(phone)) == (HAND.split()[:5], HAND.split())
    drag(phone, centre_of(phone, "7S"), centre_of(phone, "5H"))
    expect(picked).to_have_count(2)
    card(phone, "7S").tap()
    assert selected(phone) == ["3D", "4C", "7S"]


def test_enter_plays_a_hint_whichever_button_had_the_focus(new_device):
    desktop = new_device("desktop", has_touch=False, reduced_motion="reduce")
    page = desktop.open(link_to(HAND))
    page.locator('[data-action="scores"]').click()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.keyboard.press("h")
    expect(page.locator("[data-hint]")).to_be_visible()
    page.keyboard.press("Enter")
    assert "3D" not in hand(desktop)


def test_a_dragged_card_keeps_its_place_through_a_play_and_a_reload(phone):
    phone.open(link_to(HAND))
    drag(phone, centre_of(phone, "7S"), centre_of(phone, "8D"), hold=0.5)
    expect(phone.page.locator('[data-card="8D"] + [data-card="7S"]')).to_be_visible()
    x, y = centre_of(phone, "3D")
    drag(phone, (x, y), (x, y - 12))  # A slipped finger is still a tap.
    expect(card(phone, "3D")).to_have_attribute("aria-pressed", "true")
    tap(phone, "play")
    phone.wait_for_state("turn")
    phone.reload()
    assert hand(phone)[:5] == ["4C", "5H", "6H", "8D", "7S"]


def test_suits_selection_playability_and_the_turn_differ_without_colour(phone):
    phone.open(link_to(HAND))

    def look(name):
        return card(phone, name).evaluate("""(slot) => {
            const face = slot.firstElementChild, style = getComputedStyle(face);
            const [red, green, blue] = style.backgroundColor.match(/\\d+/g).map(Number);
            const shape = getComputedStyle(face, "::after").content;
            return { shape, grey: (red + green + blue) / 3, lift: style.transform };
        }""")

    assert look("9D")["shape"] != look("9H")["shape"]
    assert look("3D")["grey"] - look("KC")["grey"] > 50
    resting = look("3D")["lift"]
    card(phone, "3D").tap()
    assert look("3D")["lift"] != resting
    expect(phone.page.locator(".to-play > .whose-turn")).to_have_text("Your turn")
    tap(phone, "play")
    expect(phone.page.locator(".status.to-play")).to_have_count(0)


def test_sound_comes_back_after_the_browser_has_suspended_it(phone):
    phone.context.add_init_script("""
        window.AudioContext = class extends AudioContext {
            constructor() { super(); window.audio = this; }
        };""")
    phone.open(link_to(HAND))
    card(phone, "3D").tap()
    phone.page.wait_for_function("() => window.audio?.state === 'running'")
    phone.page.evaluate("audio.suspend()")
    card(phone, "4C").tap()
    phone.page.wait_for_function("() => audio.state === 'running'")


def test_a_round_by_keyboard_alone_in_chinese(new_device):
    desktop = new_device("desktop", locale="zh-HK", has_touch=False, reduced_motion="reduce")
    page = desktop.open(link_to(HAND))
    press, spoken = page.keyboard.press, page.locator("#spoken")
    expect(page.locator("html")).to_have_attribute("lang", "zh-HK")
    for key in ("ArrowRight", "Shift+ArrowRight", "Space"):
        press(key)
    assert (hand(desktop)[:2], selected(desktop)) == (["4C", "3D"], ["3D"])
    expect(page.get_by_role("button", name="階磚3", pressed=True)).to_be_focused()
    press("Enter")
    expect(spoken).to_contain_text("你：階磚3，剩 12 張。")
    expect(page.locator("#hand :focus")).to_have_count(1)
    press("1")
    expect(spoken).to_contain_text("你的手牌：梅花4、紅心5")
    press("r")
    expect(page.get_by_role("dialog")).to_contain_text("計分")
    press("Escape")
    expect(page.locator("body")).not_to_contain_text("五張牌型")
    press("f")
    page.wait_for_function("() => document.fullscreenElement !== null")

    hurry(desktop)
    while desktop.wait_for_state("turn", "round-over") == "turn":
        press("h")
        press("p" if page.locator("[data-hint]").get_attribute("data-hint") == "pass" else "Enter")
    expect(spoken).to_contain_text("贏咗呢鋪")
    expect(page.locator('[data-action="next"]:not([aria-disabled])')).to_be_focused()
    press("Enter")
    assert len(hand(desktop)) == 13
