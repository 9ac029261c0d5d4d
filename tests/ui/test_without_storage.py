"""While storage is full or blocked, a match lasts as long as the page."""

import pytest

from support.screens import FakeDevice, Person


@pytest.mark.parametrize("fault", ["full", "blocked"])
def test_the_match_outlasts_the_main_menu(fault):
    device = FakeDevice()
    setattr(device.store, fault, True)
    person = Person("#solo", device)
    person.wait("turn")
    person.move()
    person.wait("turn")
    before = person.match_view
    person.tap("menu")
    assert "kept only until this page is closed" in person.text
    person.tap("leave")
    person.tap("start")
    assert (person.match_view, device.store.disk.values) == (before, {})
