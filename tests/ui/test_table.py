import re
from dataclasses import replace

import pytest

from bigtwo.game.notation import replay
from bigtwo.rules import CLASSIC
from bigtwo.rules.cards import NAMES, cards_in, parse_cards
from bigtwo.rules.house import Flushes, SuitOrder
from support.screens import FakeDevice, Person, link_to
from support.tables import dealt, seated_at, staged

HAND = "3D 3S 4C 5H 6H 7S 8D 9H 9S JH QH QS 2S"


def after_turns(link, turns, **settings):
    person = Person(link, **settings)
    game = person.app.screens[-1].practice
    game.go_to(replay(game.round, turns))
    return person


@pytest.mark.parametrize(
    ("cards", "label"),
    [
        ("", "Play"),
        ("3D", "Play 3♦"),
        ("3D 3S", "Play pair of 3s"),
        ("3D 4C 5H 6H 7S", "Play straight, 7♠ high"),
        ("4C", "Must include 3♦"),
        ("3D 4C", "2 cards must share a rank"),
        ("3D 3S 9H 9S", "Four cards are never a play"),
        ("3D 3S 4C 5H 6H 7S", "Five cards at most"),
    ],
)
def test_the_play_button_names_the_selection_or_its_fault(cards, label):
    person = Person(link_to(HAND))
    person.pick(cards)
    button = person.control("play")
    assert (button.text, "aria-disabled" in button) == (label, not label.startswith("Play "))


@pytest.mark.parametrize(
    ("cards", "label"), [("9H 9S", "Needs a higher pair"), ("2S", "Needs 2 cards")]
)
def test_a_refused_answer_says_why_and_changes_nothing(cards, label):
    person = after_turns(link_to(HAND, "10D 10C"), "3D 3S,10D 10C,,,")
    person.pick(cards)
    person.tap("play")
    assert person.control("play").text == label
    assert len(person.hand) == 11


def test_refusals_follow_house_rules():
    person = Person(link_to(HAND, rules=replace(CLASSIC, flushes=Flushes.NONE)))
    person.pick("5H 6H 9H JH QH")
    assert person.control("play").text == "No flushes in these rules"
    taiwan = replace(CLASSIC, suit_order=SuitOrder.TAIWAN)
    person = Person(link_to("3C 3D", rules=taiwan))
    person.pick("3D")
    assert person.control("play").text == "Must include 3♣"


def test_the_last_card_rule_refuses_a_pass_with_its_reason():
    link = link_to(
        "3D 4D KH 5C 6C 7C 8C 10C JC QC 5H 6H 7H",
        "4C 4H 8D 8H 8S 9D 9H 9S 10D 10H JD JH 2S",
        "9C",
        rules=replace(CLASSIC, last_card=True),
    )
    turns = "3D,JD,,,,8D 8H 8S 4C 4H,,,,9D 9H 9S 10D 10H,,,,JH,,,"
    person = after_turns(link, turns)
    person.tap("pass")
    assert "Next player has one card: you must beat this" in person.scene.toast
    assert person.scene.state == "turn"


def test_every_legal_play_takes_two_taps():
    link = link_to("3D 3C 3H 4D 5D 6D 7D 7S 9D 9S QD QS 2S")
    plays = Person(link).match_view.view.legal_plays()
    assert {play.size for play in plays} == {1, 2, 3, 5}
    for play in plays:
        person = Person(link)
        person.tap("all-plays")
        person.tap("make", play)
        assert person.match_view.position.pile == play


def test_offers_are_named_and_narrow_to_the_cards_picked():
    person = after_turns(link_to(HAND, "4D 4H"), "3D 3S,4D 4H,,,")
    assert [offer.text for offer in person.find(data_action="offer")] == [
        "Pair of 9s",
        "Pair of queens",
    ]
    person.pick("QH")
    [offer] = person.find(data_action="offer")
    person.tap("offer", offer["data-value"])
    assert person.selected == {"QH", "QS"}


@pytest.mark.parametrize("grey_out", [True, False])
def test_cards_in_no_legal_play_are_greyed(grey_out):
    person = after_turns(link_to(HAND, "10D 10C"), "3D 3S,10D 10C,,,", grey_out=grey_out)
    greyed = {card["data-card"] for card in person.find(data_card=None, data_dim=None)}
    assert greyed == (set(person.hand) - {"QH", "QS"} if grey_out else set())


def test_sorting_goes_by_rank_then_suit_then_plan():
    person = Person(link_to(HAND))
    assert person.hand == HAND.split()
    person.tap("sort")
    assert "".join(card[-1] for card in person.hand) == "DDCHHHHHSSSSS"
    person.tap("sort")
    ranking = person.match_view.position.ranking
    assert ranking.play(sum(1 << NAMES.index(card) for card in person.hand[:5]))


def test_a_selection_made_while_waiting_stays_and_no_card_moves():
    person = Person(link_to(HAND))
    person.pick("3D")
    person.tap("play")
    assert person.scene.state == "waiting"
    person.pick("QH QS")
    order = person.hand
    person.wait("turn")
    assert (person.hand, person.selected) == (order, {"QH", "QS"})


def test_a_dragged_order_outlasts_a_play_and_a_reload():
    person = Person("#solo")
    person.wait("turn")
    first, last = person.hand[0], person.hand[-1]
    person.tap("card", last, text=first)
    order = person.hand
    assert order[:2] == [last, first]
    person.move()
    person = person.reloaded()
    assert person.hand == [card for card in order if card in person.hand]


def test_three_automatic_passes_give_the_lead_back():
    person = after_turns(link_to(HAND.replace("2S", "2D"), "2S"), "3D,2S,", auto_pass=True)
    states = set()
    person.device.clock.run_until(
        lambda: states.add(person.scene.state) or len(person.match_view.position.history) == 5
    )
    position = person.match_view.position
    assert [str(play) for _, play in position.history[2:]] == ["pass"] * 3
    assert (position.turn, position.pile.size, states) == (1, 0, {"waiting"})


def test_a_hint_selects_its_play_and_gives_a_reason():
    person = Person(link_to(HAND))
    person.tap("hint")
    [hint] = person.find(data_hint=None)
    assert set(hint["data-hint"].split()) == person.selected
    assert "3D" in person.selected
    assert "Hard" not in hint.text


def test_a_hint_that_waits_for_expert_says_so_and_is_dropped_if_the_turn_passes():
    person = Person(link_to(HAND))
    for action, value in (("card", "3D"), ("hint", "")):
        person.app.handle(action, value)
    assert "Fetching Expert" in person.app.scene().screen
    person.app.handle("play")
    person.app.scene()
    assert (person.find(data_hint=None), person.selected) == ([], set())


def test_hints_play_a_whole_round_and_a_chosen_pass_shows_the_cheapest_play():
    chosen_passes = 0
    for seed in range(50):
        person = Person("#solo", FakeDevice(seed))
        while person.wait("turn", "round-over") == "turn":
            person.tap("hint")
            [hint] = person.find(data_hint=None)
            passes, legal = hint["data-hint"] == "pass", person.match_view.view.legal_plays()
            assert bool(person.find(data_action="cheapest")) == (passes and len(legal) > 1)
            chosen_passes += passes and len(legal) > 1
            person.tap("pass" if passes else "play")
        if chosen_passes:
            break
    assert chosen_passes


@pytest.mark.parametrize("weights", [None, b"damaged"])
def test_without_expert_hard_hints_and_plays_openly(weights):
    device = FakeDevice()
    device.weights = weights
    person = Person("#solo", device, level="expert")
    person.wait("turn")
    person.move()
    person.wait("turn")
    person.tap("hint")
    assert "From Hard" in person.find(data_hint=None)[0].text
    assert "Hard plays this round" in person.text


def test_the_screen_shows_no_card_that_another_player_holds():
    person = Person("#solo", tracker=True)
    while person.wait("turn", "round-over") == "turn":
        hidden = {NAMES[card] for card in cards_in(person.match_view.view.unseen)}
        values = {word for e in person.elements for value in e.values() for word in value.split()}
        assert not hidden & values
        person.move()


def test_the_tracker_lists_the_cards_still_out():
    person = after_turns(link_to(HAND, "10D 10C"), "3D 3S,10D 10C,,,", tracker=True)
    [tracker] = person.find(class_="tracker")
    still_out = tracker["aria-label"].removeprefix("Still out: ").split(", ")
    assert len(still_out) == 37
    assert "10 of hearts" in still_out
    assert {"10 of clubs", "2 of spades"}.isdisjoint(still_out)


def test_play_so_far_groups_turns_into_tricks():
    person = after_turns(link_to(HAND, "10D 10C"), "3D 3S,10D 10C,,,QH QS,,,,")
    person.tap("history")
    assert [e.tag for e in person.elements].count("ol") == 1
    person.tap("close-sheet")
    person.pick("4C")
    person.tap("play")
    person.tap("history")
    assert [e.tag for e in person.elements].count("ol") == 2


@pytest.mark.parametrize(("clockwise", "next_seat"), [(True, "left"), (False, "right")])
def test_the_next_player_sits_where_play_goes(clockwise, next_seat):
    person = Person(link_to(HAND, rules=replace(CLASSIC, clockwise=clockwise)))
    assert next_seat in person.find(id="seat-1")[0]["class"].split()


def test_plays_and_the_turn_are_announced_and_keys_read_out_the_table():
    person = after_turns(link_to(HAND, "10D 10C"), "")
    person.pick("3D 3S")
    person.app.handle("key", "Enter")
    assert "You: pair of 3s, 11 cards left." in person.scene.spoken
    person.wait("turn")
    assert "Your turn." in person.scene.spoken
    assert person.device.sounds[-1] == "turn"
    for key, heard in {"1": "Your hand: 4 of clubs, 5 of hearts", "3": "You, 11 cards"}.items():
        person.app.handle("key", key)
        assert heard in person.scene.spoken


def test_muting_silences_everything():
    person = Person("#solo", sound=False)
    person.finish_round()
    assert person.device.sounds == []


def rows_of(person):
    cards = person.find(data_card=None)
    end = next(place for place, card in enumerate(cards, 1) if "data-ends-row" in card)
    return person.hand[:end], person.hand[end:]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_rows_never_split_a_rank_or_a_planned_play(players):
    for seed in range(15):
        person = seated_at(staged(dealt("3D", players=players, seed=seed)))
        upper, lower = rows_of(person)
        assert upper[-1][:-1] != lower[0][:-1]
        assert max(len(upper), len(lower)) <= 11  # The most that static/css/dock.css lays out.
        for _ in range(2):
            person.tap("sort")
        upper, lower = rows_of(person)
        assert not person.find(data_card=upper[-1], data_joined=None)
        assert max(len(upper), len(lower)) <= 11


def test_playing_part_of_a_planned_group_plans_again():
    played = dealt("3D 4C 5H 6H 7S 9H 9S JH JC QH QS KC 2S")
    person = seated_at(staged(played), sort="plan")
    person.app.screens[-1].show(staged(replay(played, "3D,")))
    ranking, group = played.position.ranking, []
    for card in person.find(data_card=None):
        group.append(card["data-card"])
        if "data-joined" not in card:
            assert ranking.play(parse_cards(" ".join(group)))
            group = []


def test_a_drop_on_a_card_that_has_left_the_hand_does_nothing():
    person = after_turns(link_to(HAND), "3D,")
    order = person.hand
    person.tap("card", "2S", text="3D")
    assert person.hand == order


def test_a_refusal_goes_with_the_next_legal_move():
    person = Person(link_to(HAND))
    person.tap("pass")
    assert person.scene.toast
    person.pick("3D")
    person.tap("play")
    assert not person.scene.toast


@pytest.mark.parametrize("taken", [True, False])
def test_play_sets_its_cards_off_in_one_frame_and_moves_in_the_next(taken):
    person = Person(link_to(HAND)) if taken else seated_at(staged(dealt(HAND)))
    person.pick("3D")
    next_frame = []
    person.device.after_frame = next_frame.append
    person.tap("play")
    assert (person.scene.state, len(person.hand)) == ("waiting", 12)
    assert [card["data-travel"] for card in person.find(data_leaving=None)] == ["3D"]
    next_frame.pop()()
    assert person.find(data_leaving=None) == []
    assert (person.scene.state, len(person.hand)) == (("waiting", 12) if taken else ("turn", 13))


def test_a_hint_can_be_closed():
    person = Person(link_to(HAND))
    person.tap("hint")
    person.tap("close-hint")
    assert (person.find(data_hint=None), "3D" in person.selected) == ([], True)


def test_suits_are_coloured_wherever_the_table_names_a_card():
    person = after_turns(link_to(HAND, "4D"), "3D,4D,,,")
    person.pick("9H")
    for action in ("sort", "hint", "history"):
        person.tap(action)
        html = person.scene.sheet or person.scene.screen
        assert not re.search(r'(?<!class="suit [DCHS]">)[♦♣♥♠]', re.sub('title="[^"]*"', "", html))
    assert person.scene.screen.count('class="suit ') >= 3


def passing_ahead(*later):
    """The moves of a player who asks to pass on a 4, while these turns bring the turn round."""
    played = dealt(HAND, "4D", "5D", rules=CLASSIC, turns="3D,4D")
    person = seated_at(staged(played))
    person.tap("pass-ahead")
    table = person.app.screens[-1]
    for turn in later:
        played = replay(played, turn + ",")
        table.show(staged(played))
    person.idle(1000)
    return person, table.moves


def test_a_pass_ahead_is_made_on_the_turn_without_calling_the_player():
    person, moves = passing_ahead("", "")
    assert (moves, person.device.vibrations, "turn" in person.device.sounds) == ([0], 0, False)


def test_a_pass_ahead_is_withdrawn_when_the_pile_changes():
    person, moves = passing_ahead("5D", "")
    assert (moves, person.scene.state, person.device.vibrations) == ([], "turn", 1)


@pytest.mark.parametrize("change_of_mind", ["pass-ahead", "card 9H"])
def test_a_pass_ahead_can_be_taken_back(change_of_mind):
    person, moves = passing_ahead("")
    person.tap(*change_of_mind.split())
    person.app.screens[-1].show(staged(dealt(HAND, "4D", "5D", rules=CLASSIC, turns="3D,4D,,")))
    person.idle(1000)
    assert (moves, person.scene.state) == ([], "turn")


@pytest.mark.parametrize("vibrate", [True, False])
def test_the_phone_vibrates_once_for_each_turn(vibrate):
    person = after_turns(link_to(HAND), "3D,", vibrate=vibrate)
    before = person.device.vibrations
    person.wait("turn")
    person.pick("2S")
    assert person.device.vibrations - before == vibrate
