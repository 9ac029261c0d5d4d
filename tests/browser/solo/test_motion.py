"""Animations are cheap, end by themselves, and can be skipped or turned off."""

from itertools import count

import pytest

from bigtwo.game.notation import replay
from bigtwo.game.terms import Mode
from bigtwo.rules import TAIWAN
from support.layout import drawn, show, show_without_python
from support.tables import dealt, played_until, seated_at, staged

STRAIGHT, QUADS = "3C 4H 5C 6S 7D", "KD KC KH KS 8D"
CHEAP = {"opacity", "transform", "translate", "scale", "rotate"}
OF_ANY_KEYFRAME = {"offset", "computedOffset", "easing", "composite"}
ANIMATIONS = """document.getAnimations().map(({ animationName, effect }) => ({
    name: animationName ?? effect.target.classList[0],
    moves: effect.getKeyframes().flatMap(Object.keys),
    end: Math.min(effect.getComputedTiming().endTime, 1e9),
}))"""
RUNNING = "document.getAnimations().filter((each) => each.playState === 'running').length"


def is_stamped(played):
    return max(played.position.counts) >= 10


def moments(**staging):
    """One table, drawn at each of its great moments in turn."""
    start = dealt(f"{STRAIGHT} 9S", f"{QUADS} 2S", rules=TAIWAN)
    bombed = replay(start, f"{STRAIGHT},{QUADS},")
    swept = replay(bombed, ",,,")
    last_card = played_until(swept, lambda position: 1 in position.counts[1:])
    endings = (played_until(dealt("3C", rules=TAIWAN, seed=seed)) for seed in count())
    end = next(each for each in endings if each.position.winner == 0 and is_stamped(each))
    rounds = start, replay(start, STRAIGHT + ","), bombed, swept, last_card, end
    staging |= {"earlier": 2}
    matches = [staged(each, **staging) for each in rounds]
    return [drawn(seated_at(it)) for it in (*matches, staged(end, match_over=True, **staging))]


@pytest.mark.parametrize("staging", [{}, {"me": None, "mode": Mode.TABLE}], ids=["phone", "tablet"])
def test_each_moment_moves_only_by_transforms_and_opacity_and_comes_to_rest(new_device, staging):
    device = new_device("tablet" if staging else "phone")
    show_without_python(device)
    seen = [each for scene in moments(**staging) for each in show(device, scene, ANIMATIONS)]
    moved = {name for each in seen for name in each["moves"]}
    assert moved - OF_ANY_KEYFRAME <= CHEAP
    assert max(each["end"] for each in seen) < 4000
    wanted = {"card", "land", "shake", "lying", "throb", "burst", "roll", "chip", "stamp", "rise"}
    assert wanted <= {each["name"] for each in seen}


def test_any_tap_skips_to_the_end_of_a_result(new_device):
    phone = new_device("phone")
    show_without_python(phone)
    *_, before, result, _ = moments()
    show(phone, before)
    stretch = "document.getAnimations().map((each) => each.updatePlaybackRate(0.001)).length"
    assert show(phone, result, stretch) > 10
    phone.page.touchscreen.tap(195, 300)
    assert phone.page.evaluate(RUNNING) == 0


def test_nothing_moves_for_a_player_who_asks_for_less_motion(phone):
    show_without_python(phone)
    assert {show(phone, scene, RUNNING) for scene in moments()} == {0}
