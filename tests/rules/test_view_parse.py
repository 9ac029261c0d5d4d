import pytest

from bigtwo import PASS, Rules, View
from bigtwo.rules.cards import NAMES

HAND = "4C 9D 9S 10H JD JC QS KD KH AC AS 2D 2S"
DRAGON = "3D 4C 5H 6S 7D 8C 9H 10S JD QC KH AS 2D"


@pytest.mark.parametrize(
    ("hand", "history", "cause"),
    [
        (HAND, [], "must hold 3D"),
        (HAND, ["5C"], "lowest 3"),
        (HAND, ["3D", "3D"], "3D was already played"),
        (HAND, ["3D 4C"], "not a play"),
        (HAND, ["3D", ""], "not a play"),
        (HAND, ["3D", "5D 5S"], "same number"),
        (HAND, ["3D", "6D", "5S"], "turn 3 .* does not beat"),
        (HAND, ["3D", "4C"], "4C is in the hand"),
        (HAND, ["3D", "pass", "pass", "pass", "pass"], "may not pass"),
        ("4C", ["3D"], "has 1 cards"),
        (HAND, "3D", "list of turns"),
    ],
)
def test_impossible_positions_name_their_cause(hand, history, cause):
    with pytest.raises(ValueError, match=cause):
        View.parse("classic", hand, history)


def test_scores_are_given_from_the_player_to_move():
    view = View.parse("classic", HAND, ["3D 3S", "PASS"], scores=[10, 20, 30, 40])
    assert (view.seat, view.scores) == (2, (30, 40, 10, 20))


@pytest.mark.parametrize(
    ("players", "hand", "history", "cause"),
    [
        (3, HAND, ["3D"], "with 3 players the one to move holds 17"),
        (3, NAMES[:17], [], "holds 18"),
        (3, NAMES[1:19], [], "must hold 3D"),
        (2, HAND, ["5C"], "nobody holds 4C"),
        (2, HAND, ["3S 4D 5D 6D 7D", "pass", "3D"], "nobody holds 3D"),
        (2, NAMES[4:16], ["5S", "pass"], "5S is in the hand"),
        (2, NAMES[4:16], ["8S", "pass"], "opener's lowest card"),
        (2, NAMES[27:40], [], "9S is too high"),
        (5, HAND, [], "players must be"),
    ],
)
def test_positions_impossible_for_that_many_players_name_their_cause(players, hand, history, cause):
    with pytest.raises(ValueError, match=cause):
        View.parse("classic", hand, history, players=players)


def test_a_dragon_has_no_turn():
    assert View.parse("classic", DRAGON).legal_plays()
    with pytest.raises(ValueError, match="dragon"):
        View.parse(Rules(dragon=True), DRAGON)


def test_the_round_number_says_whether_the_last_winner_leads():
    assert View.parse("canton", HAND, round_number=2).required == 0
    assert View.parse("canton", HAND, ["5C"]).seat == 1
    with pytest.raises(ValueError, match="lowest 3"):
        View.parse("canton", HAND, ["5C"], round_number=1)


def test_slips_with_an_obvious_meaning_are_read():
    view = View.parse("hongkong", HAND, ["3D 3S", "pass"], [1, 2, 3, -6])
    pair = view.position.pile
    assert View.parse("Hong Kong", HAND.split(), [pair, PASS], ("1", 2.0, 3, -6), "4") == view
    assert (
        View.parse(" hongkong", set(HAND.split()), iter([["3D", "3S"], "Pass"]), [1, 2, 3, -6])
        == view
    )
    assert View.parse("classic", DRAGON, None) == View.parse("classic", DRAGON)


@pytest.mark.parametrize("name", ["rules", "hand", "history", "scores", "players", "round_number"])
@pytest.mark.parametrize(
    "value", [{"a": 1}, [None], [[1]] * 4, "nonsense", b"3D", 2.5, True, object]
)
def test_other_slips_name_the_argument(name, value):
    with pytest.raises(ValueError, match=name):
        View.parse(**{"rules": "classic", "hand": HAND, "history": ["3D"], name: value})
