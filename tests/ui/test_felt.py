"""The seats and the pile, with their sounds: what everyone at the table may know."""

from dataclasses import replace

import pytest

from bigtwo.game.notation import replay
from bigtwo.game.terms import Mode
from bigtwo.rules import CLASSIC, HONGKONG, TAIWAN
from bigtwo.ui.sounds import TONES
from bigtwo.ui.table.reactions import machine_reaction
from support.tables import dealt, played_until, seated_at, staged

STRAIGHT, QUADS = "3D 4H 5C 6S 7D", "KD KC KH KS 8D"


def seat(person, number):
    return person.find(id=f"seat-{number}")[0]


def lying(person, size):
    return [play["aria-label"] for play in person.find(class_=f"lying {size}") if is_seen(play)]


def is_seen(element):
    return "data-to" not in element


@pytest.mark.parametrize(
    ("players", "sides"),
    [(2, "bottom top"), (3, "bottom left right"), (4, "bottom left top right")],
)
def test_seats_lie_round_the_table_from_each_players_own(players, sides):
    for me in range(players):
        person = seated_at(staged(dealt("3D", players=players), me=me))
        found = (seat(person, (me + step) % players)["class"] for step in range(players))
        assert [each.split()[1] for each in found] == sides.split()


def test_last_plays_and_passes_lie_before_their_seats_until_the_sweep():
    played = dealt("3D 3C", "6D 6C", "", "JC JH", turns="3D 3C,6D 6C,,JC JH")
    person = seated_at(staged(played))
    assert lying(person, "large") == ["jack of clubs, jack of hearts"]
    assert [cards[0] for cards in lying(person, "small")] == ["3", "6"]
    assert "Pass" in seat(person, 2).text
    person.app.screens[-1].show(staged(replay(played, ",,,")))
    assert (lying(person, "large"), lying(person, "small")) == ([], [])
    assert not any(map(is_seen, person.find(class_="passed")))
    assert "Monkey leads" in person.text


def test_a_seat_shows_the_cost_of_its_count_and_only_the_own_hand_shows_doublings():
    twos = dealt("3C 2D 2C", "2H 2S", rules=TAIWAN)
    person = seated_at(staged(twos))
    assert [badge.text for badge in person.find(class_="times")] == ["×2", "×2", "×2", "×8"]
    person.pick("2D")
    assert "×4 after this" in person.text


def test_machines_react_now_and_then_to_what_a_spectator_sees_and_people_never_do():
    turns, reactions = 0, set()
    for seed in range(20):
        played = dealt("3D", seed=seed)
        while played.position.winner is None:
            match = staged(played)
            reactions.add((seed, machine_reaction(match)))
            assert machine_reaction(match) == machine_reaction(match._replace(seat=None, hand=0))
            assert machine_reaction(staged(played, names="ABCD")) is None
            turns, made = turns + 1, len(played.position.history)
            played = played_until(played, lambda now, made=made: len(now.history) > made)
    assert 0 not in {reaction.seat for _, reaction in reactions if reaction}
    assert turns / 30 < len(reactions) - 20 < turns / 5


@pytest.mark.parametrize("muted", [True, False])
def test_reactions_can_be_turned_off(muted):
    played = dealt(STRAIGHT, QUADS, turns=f"{STRAIGHT},{QUADS}")
    person = seated_at(staged(played), mute_reactions=muted)
    assert bool(person.find(class_="bubble paper")) != muted


@pytest.mark.parametrize(
    ("turns", "unbeatable"),
    [("3D,2S", True), ("3D,2H", False), ("3D,2S,,,,4D,2H", True), ("3D 3C,2H 2S", True)],
)
def test_a_play_is_unbeatable_only_if_the_play_so_far_shows_it(turns, unbeatable):
    holder = "2H" if turns.endswith("4D,2H") else ""
    played = dealt("3D 3C", "4D 2S" if holder else "2H 2S", holder, turns=turns)
    assert ("Unbeatable" in seated_at(staged(played, me=1)).text) == unbeatable


def test_a_two_is_not_unbeatable_while_a_bomb_may_be_out():
    played = dealt("3C", "2S", rules=replace(TAIWAN, clockwise=True), turns="3C,2S")
    assert "Unbeatable" not in seated_at(staged(played)).text


def test_a_last_card_shows_even_on_a_seat_whose_player_is_missing():
    played = played_until(dealt("3D"), lambda position: 1 in position.counts)
    low = played.position.counts.index(1)
    match = staged(played, me=(low + 1) % 4, names="ABCD")
    players = tuple(each._replace(missing=True, machine=True) for each in match.players)
    shown = seat(seated_at(match._replace(players=players)), low)
    assert "last-card" in shown["class"]
    assert "Last card" in shown.text
    assert "Missing" in shown.text


@pytest.mark.parametrize(
    ("rules", "before", "turn", "sounds"),
    [
        (HONGKONG, "", "3D", ["play"]),
        (HONGKONG, "", STRAIGHT, ["five"]),
        (HONGKONG, "3D", "", ["pass"]),
        (HONGKONG, "3D", "2S", ["play", "unbeatable"]),
        (HONGKONG, "3D,2S,,", "", ["pass", "sweep"]),
        (replace(CLASSIC, bombs=TAIWAN.bombs), "3D", QUADS, ["bomb"]),
    ],
)
def test_each_moment_has_its_sound(rules, before, turn, sounds):
    played = dealt(STRAIGHT, f"{QUADS} 2S", rules=rules, turns=before)
    person = seated_at(staged(played, me=3))
    person.device.sounds.clear()
    person.app.screens[-1].show(staged(replay(played, turn + ","), me=3))
    assert person.device.sounds == sounds
    assert all(TONES[sound] for sound in sounds)


def test_the_bench_sees_every_seat_and_no_hand():
    person = seated_at(staged(dealt("3D"), me=4, names="ABCDE", mode=Mode.FRIEND))
    assert len(person.find(class_="plate")) == 4
    assert (len(person.find(id="hand")), person.hand) == (1, [])


def test_a_tablet_shows_each_card_and_caption_to_both_ends():
    person = seated_at(staged(dealt(STRAIGHT, turns=STRAIGHT), me=None, mode=Mode.TABLE))
    assert [index.text for index in person.find(class_="turned")] == list("34567")
    assert person.text.count("Straight, 7♦ high") == 2
    assert person.find(id="hand") == []
