import re

import pytest

from bigtwo.rules.cards import NAMES, card_set
from support.wandering import Crowd


def cards_shown(scene):
    names = re.findall(r'data-(?:card|travel)="(\w+)"', scene.screen)
    return card_set(map(NAMES.index, names))


@pytest.mark.parametrize("seed", range(6))
def test_no_run_of_taps_breaks_a_screen_shows_a_hand_or_fails_an_audit(seed):
    crowd, looks_at_a_round = Crowd(seed), 0
    for _ in range(600):
        crowd.step()
        for person in crowd.people:
            scene, screen = person.scene, person.app.screens[-1]
            ids = re.findall(r' id="([^"]+)"', scene.screen + scene.sheet)
            assert sorted(ids) == sorted(set(ids)), crowd.done[-10:]
            assert 'data-audit="failed"' not in scene.screen, crowd.done[-10:]
            assert "<b>阿明" not in scene.screen + scene.sheet + scene.toast + scene.spoken
            if {"session", "table"} <= vars(screen).keys() and (
                position := person.match_view.position
            ):
                looks_at_a_round += 1
                assert not cards_shown(scene) & ~person.match_view.hand & ~position.played
    assert looks_at_a_round > 100
