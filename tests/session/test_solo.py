"""A solo match, and that it is never lost."""

from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import bigtwo.ai
from bigtwo.game.deal import hands_of
from bigtwo.game.report import Verdict
from bigtwo.game.terms import Mode
from bigtwo.rules import CLASSIC, HONGKONG
from bigtwo.session.host_session import HostSession
from bigtwo.storage import saves
from bigtwo.storage.saves import UnreadableSaveError
from bigtwo.storage.store import Trouble
from support.world import World, first_play, is_to_move

KEY = "match/solo"


def start(world, rules=CLASSIC, level="easy"):
    return HostSession.start(world, Mode.SOLO, rules, level, lambda: None)


def resume(world):
    return HostSession.resume(world, Mode.SOLO, lambda: None)


def take_turn(world, game):
    world.clock.run_until(lambda: is_to_move(game.match_view) or game.match_view.round_over)
    if not game.match_view.round_over:
        game.play(first_play(game.match_view))


def finish_round(world, game):
    while not game.match_view.round_over:
        take_turn(world, game)


@pytest.mark.parametrize("rules", [CLASSIC, HONGKONG, replace(CLASSIC, winner_leads=True)])
def test_a_match_is_played_to_its_end_and_then_another(rules):
    world = World()
    game = start(world, rules)
    while True:
        assert saves.is_unfinished(world.store, Mode.SOLO)
        finish_round(world, game)
        assert game.match_view.verdict is Verdict.VERIFIED
        assert hands_of(game.match_view.report.deal) == game.match_view.revealed.dealt
        if game.match_view.winner is not None:
            break
        totals = game.match_view.totals
        game.next_round()
        assert game.match_view.scores == totals
    assert not saves.is_unfinished(world.store, Mode.SOLO)
    ended = game.match_view
    game.next_round()
    assert (game.match_view.number, game.match_view.scores, game.match_view.score_sheet()) == (
        1,
        (0, 0, 0, 0),
        [],
    )
    assert game.match_view.match != ended.match


def test_a_reload_after_any_move_gives_the_same_table():
    world = World(1)
    game = start(world)
    while game.match_view.number < 3:
        before = game.match_view
        game.close()
        game = resume(world)
        assert game.match_view == before
        if before.round_over:
            game.next_round()
        elif is_to_move(before):
            game.play(first_play(before))
        else:
            world.clock.run(game.pace)


def test_nothing_is_scheduled_while_the_player_thinks_and_a_double_tap_plays_once():
    world = World(2)
    game = start(world)
    world.clock.run_until(lambda: is_to_move(game.match_view))
    assert world.clock.idle
    turns, cards = len(game.match_view.position.history), first_play(game.match_view)
    game.play(cards)
    game.play(cards)
    assert len(game.match_view.position.history) == turns + 1


def test_an_endless_match_grows_by_a_short_line_a_round():
    world = World(3)
    game = start(world, replace(HONGKONG, rounds=0))
    sizes = []
    for _ in range(30):
        finish_round(world, game)
        game.next_round()
        sizes.append(sum(map(len, world.store.data.values())))
    assert sizes[-1] - sizes[0] < 30 * 24 + 400


def test_the_newest_tab_takes_over_and_the_older_one_writes_no_more():
    world = World(4)
    older = start(world)
    world.clock.run_until(lambda: is_to_move(older.match_view))
    newer = resume(world)
    saved = world.store.get(KEY)
    older.play(first_play(older.match_view))
    assert (older.trouble, older.closed, world.store.get(KEY)) == (Trouble.OTHER_TAB, True, saved)
    finish_round(world, newer)
    assert newer.trouble is None
    saves.discard(world.store, Mode.SOLO)
    assert newer.trouble is Trouble.OTHER_TAB
    assert resume(world) is None


@pytest.mark.parametrize("trouble", [Trouble.FULL, Trouble.BLOCKED])
def test_play_goes_on_without_storage_and_is_saved_once_it_is_back(trouble):
    world = World(5)
    setattr(world.store, trouble, True)
    game = start(world)
    finish_round(world, game)
    assert game.trouble is trouble
    setattr(world.store, trouble, False)
    game.next_round()
    assert game.trouble is None
    assert resume(world).match_view == game.match_view


def test_a_match_goes_on_after_the_machines_change(monkeypatch):
    world = World(6)
    game = start(world)
    take_turn(world, game)
    take_turn(world, game)
    game.close()
    monkeypatch.setattr(bigtwo.ai, "VERSION", "later")
    game = resume(world)
    finish_round(world, game)
    assert game.match_view.verdict is Verdict.VERIFIED


def test_hard_plays_openly_when_expert_cannot_be_loaded():
    world = World(7)
    world.unloadable = {"expert"}
    game = start(world, level="expert")
    finish_round(world, game)
    assert (game.match_view.level, game.match_view.fallback) == ("expert", "hard")
    game.next_round()
    assert game.match_view.fallback == ""


def test_a_version_1_save_opens():
    world = World()
    world.store.set(KEY, (Path(__file__).parent / "saves/solo-1.txt").read_text("utf-8").strip())
    game = resume(world)
    assert (game.match_view.number, game.match_view.hand.bit_count()) == (2, 11)
    finish_round(world, game)
    assert game.match_view.verdict is Verdict.VERIFIED


def saved_world():
    world = World(10)
    game = start(world)
    take_turn(world, game)
    game.close()
    return world


def test_a_newer_save_is_kept_aside():
    world = saved_world()
    newer = "3" + world.store.get(KEY)[1:]
    world.store.set(KEY, newer)
    with pytest.raises(UnreadableSaveError) as raised:
        resume(world)
    assert (raised.value.trouble, saves.kept_aside(world.store)) == (Trouble.NEWER, [newer])


@given(st.integers(1, 900), st.integers(0, 400), st.text(max_size=5))
def test_a_damaged_save_is_kept_aside(at, cut, inserted):
    world = saved_world()
    whole = world.store.get(KEY)
    damaged = whole[:at] + inserted + whole[at + cut :]
    world.store.set(KEY, damaged)
    if damaged != whole:
        with pytest.raises(UnreadableSaveError):
            resume(world)
        assert saves.kept_aside(world.store) == [damaged]
        assert resume(world) is None
