"""Drawing only reads."""

import pytest

from bigtwo.ui.app import App
from bigtwo.ui.regions import forget_regions
from support.wandering import ADDRESSES, Crowd

NOT_STATE = {"_scene", "_controls"}  # The drawing itself.


def state_of(thing, seen):
    """All that can be reached from an object of the game, but for the engine's caches."""
    if isinstance(thing, dict | list | set):
        items = thing.items() if isinstance(thing, dict) else enumerate(thing)
        return [(key, state_of(value, seen)) for key, value in items if key not in NOT_STATE]
    module = type(thing).__module__
    is_ours = module.startswith("bigtwo.") and not module.startswith("bigtwo.rules")
    if not is_ours or not hasattr(thing, "__dict__") or id(thing) in seen:
        return thing
    seen.add(id(thing))
    return thing, state_of(vars(thing), seen)


@pytest.mark.parametrize("seed", [11, 12])
def test_every_screen_draws_the_same_twice_and_changes_nothing(seed, monkeypatch):
    draw, screens = App._draw, set()

    def draw_twice(app):
        def state():
            device = app.device
            return state_of(app, set()), device.store.keys(""), len(device.tasks), device.sounds[:]

        before, scene = state(), draw(app)
        forget_regions()  # So a region that reads more than its inputs shows up too.
        assert draw(app) == scene
        assert state() == before
        screens.add(type(app.screens[-1]))
        return scene

    monkeypatch.setattr(App, "_draw", draw_twice)
    crowd = Crowd(seed)
    for _ in range(300):
        crowd.step()
    visitor = crowd.people[2]
    for address in ADDRESSES:
        visitor.app.go(address)
        visitor.idle(1000)
    visitor.app.go("#daily")
    visitor.finish_round()
    visitor.tap("review")
    visitor.tap("retry")
    visitor.idle(1000)
    assert len(screens) >= 9
